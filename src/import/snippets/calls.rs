//! Sentences on the calls of a design problem: how many there are, and which may come when.

use super::names::Names;
use crate::import::examples::Design;
use crate::import::fact::{CallRule, Expr, Fact, Place};
use crate::import::pattern::pattern;

/// The facts, and whether they are all that the clause says.
pub fn read(names: &Names, design: &Design, clause: &str) -> Option<(Vec<Fact>, bool)> {
    let words = Vec::from_iter(clause.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let methods = || 0..design.methods.len();
    let name = |method: usize| design.methods[method].name.as_str();
    let named = Vec::from_iter(methods().filter(|&it| words.contains(&name(it))));
    let rules = |rules: Vec<CallRule>| Vec::from_iter(rules.into_iter().map(Fact::Calls));

    let count = pattern!(concat!(
        r"(?i)at most ([0-9][0-9^* ,]*?) (?:total |function )*(?:calls|operations|times|queries)",
        r"|number of (?:\w+ )?(?:calls|operations).* (?:exceed|at most|<=) ([0-9][0-9^* ,]*)$"
    ));
    if let Some(found) = count.captures(clause) {
        let [Expr::Number(most @ 1..)] = names.exprs_of(found.extract::<1>().1[0])?[..] else {
            return None;
        };
        let method = <[usize; 1]>::try_from(named).ok().filter(|_| methods().len() > 1);
        return Some((rules(vec![CallRule::Most(method.map(|[it]| it), most)]), true));
    }
    if pattern!("^At least one call").is_match(clause) {
        return Some((Vec::new(), true));
    }
    let needs_items = pattern!(
        r"(?i)non-?empty|at least one (?:element|number|item)|calls to .* (?:are|is) valid"
    );
    if needs_items.is_match(clause) {
        let adder = methods()
            .find(|&it| pattern!("^(?:push|add|insert|en[qQ]|append)").is_match(name(it)))?;
        let removes =
            |it: usize| pattern!("^(?:pop|remove|de[qQ]|poll|delete|erase)").is_match(name(it));
        let rule = |&it: &usize| {
            if removes(it) { CallRule::Takes(it, adder) } else { CallRule::After(it, adder) }
        };
        let found = Vec::from_iter(named.iter().filter(|&&it| it != adder).map(rule));
        let is_whole = !found.is_empty() && methods().all(|it| !removes(it) || named.contains(&it));
        return Some((rules(found), is_whole));
    }
    let fields = || design.shared..names.table.names.len();
    let is_named =
        |it: &usize| words.iter().any(|word| word.trim_end_matches('s') == names.table.names[*it]);
    let is_time = |it: &usize| {
        pattern!("^(?:t|time|timestamp|currentTime)$").is_match(&names.table.names[*it])
    };
    if pattern!("increasing|non-decreasing|chronological|strictly larger").is_match(clause) {
        let field = fields()
            .find(|it| is_named(it) && is_time(it))
            .or(fields().find(is_named))
            .or(fields().find(is_time))?;
        let strict = clause.contains("strictly").then_some(CallRule::Distinct(field));
        return Some((rules([CallRule::Sorted(field)].into_iter().chain(strict).collect()), true));
    }
    let [field] = Vec::from_iter(fields().filter(is_named))[..] else { return None };
    let is_single = !names.table.is_list(&Place::field(field));
    (is_single && pattern!(r"\b(?:unique|distinct)\b").is_match(clause))
        .then(|| (rules(vec![CallRule::Distinct(field)]), true))
}
