//! Cuts a line into clauses, and rewrites a bound in words as the comparison that it means.

use super::names::{Names, REFERENCE};
use crate::import::fact::{Kind, Place};
use crate::import::pattern::pattern;

/// A line's sentences, without the words that only promise them.
pub fn clauses(line: &str) -> Vec<String> {
    let promise = pattern!(concat!(
        r"(?i)^(?:note(?::| that) |also,? )*(?:it(?: is|'s) guaranteed",
        r"|you are guaranteed|you (?:may|can) assume",
        r"|(?:the )?(?:given )?(?:inputs?|test ?cases?) (?:is|are|will be",
        r"|has been) (?:generated|given|chosen)",
        r"(?: such| so| in (?:such )?a way)?)(?: that)?:? *"
    ));
    let gloss = pattern!(concat!(
        r"(?:,? \(?|\. )(?:i\.e\.|e\.g\.|[Tt]hat is,|[Ii]n other words).*| \(",
        r"(?:inclusive|0-indexed|excluding the quotes)\)|,? inclusive| from left to right| from top to bottom"
    ));
    let line = gloss.replace_all(line, "");
    let line = pattern!(r"([^.' ]\.|'\.) +([A-Za-z])|; ").replace_all(&line, "$1\n$2");
    let clause = |sentence: &str| {
        let text = promise.replace(sentence.trim(), "");
        let text =
            pattern!(r"\b(is|are) guaranteed to be|will (?:always )?(be)").replace_all(&text, "is");
        text.trim_end_matches(['.', ' ', ',']).to_owned()
    };
    let clauses = line.lines().map(clause).filter(|it| !it.is_empty());
    clauses.flat_map(|it| unfold(&it).map_or_else(|| vec![it], Vec::from)).collect()
}

/// Whether the clause restricts nothing: it allows, explains, or speaks to the solver.
pub fn is_idle(clause: &str) -> bool {
    pattern!(concat!(
        r"(?i)^(?:answers? within|(?:can|could) you|you (?:may|can|must|should) ",
        r"(?:only |not )?(?:use|return|solve|modify)",
        r"|do not |please |the recursive approach|see:|note that the space)",
        r"|^(?:there|the \w+|\w+) (?:may|can|might|could) (?:be|contain|have) ",
        r"(?:multiple|duplicate|repeated|empty|cycles|self|two|more than)",
        r"|not necessarily|^all [\w ]+ are integers$|^\w+ is an integer$|^\w+ != null$",
        r"|^\w+(?:\[\w\])* is (?:either )?true or false$|^\w+ is a boolean$"
    ))
    .is_match(clause)
}

/// A comparison without a tail such as "for all valid i". To keep it for every item only narrows.
pub fn without_quantifier(clause: &str) -> &str {
    let tail = pattern!(r",? \(?(?:for (?:all|each|every|any|[ij01])|where [ij]\b|if i != j)");
    &clause[..tail.find(clause).map_or(clause.len(), |it| it.start())]
}

/// "nums contains distinct integers from 1 to n" is two constraints in one.
fn unfold(clause: &str) -> Option<[String; 2]> {
    let both = pattern!(concat!(
        r"^(\w+) (?:consists of|contains) (?:(?:distinct|unique) \w+ ((?:from|in the range) .*)",
        r"|every integer (from .*) exactly once)$"
    ));
    let (_, [list, range]) = both.captures(clause)?.extract();
    Some([
        format!("the values of {list} are distinct"),
        format!("the values of {list} are {range}"),
    ])
}

/// The comparisons that a sentence on a range means.
pub fn comparisons(names: &Names, clause: &str) -> Option<Vec<String>> {
    let range = pattern!(concat!(
        r"^(.+?) (?:(?:is|are|lies?|has a value|have values) )?(?:an? (?:integer",
        r"|number) )?(?:(?:(?:in |within )?the (?:inclusive )?range(?: of)?|between|in)",
        r" \[([^,]+?)(?:, ?|\.\.)(.+)\]|(?:between|from|in the range",
        r"(?: from)?) (.+?) (?:and|to) (.+))$"
    ));
    let bound = pattern!(concat!(
        r"^(.+?) (?:(?:is |are )?(at most|less than or equal to|no more than|(?:does",
        r"|do|will) not exceed|doesn't exceed|won't exceed)",
        r"|(?:is|are) (at least|greater than or equal to)|(?:is|are) (less than)|",
        r"(?:is|are|==|equals)(?: exactly| equal to)?) (.+)$"
    ));
    let (subject, before, after) = if let Some(found) = range.captures(clause) {
        let (_, [subject, least, most]) = found.extract();
        (subject, format!("{least} <= "), format!(" <= {most}"))
    } else {
        let found = bound.captures(clause)?;
        // In "x is unique", the last word is no name.
        let is_value = !pattern!("^[a-zA-Z]{3,}$").is_match(&found[5])
            || names.meanings.contains_key(&found[5]);
        is_value.then_some(())?;
        let sign =
            [" <= ", " >= ", " < "].into_iter().zip(2..).find(|it| found.get(it.1).is_some());
        (
            found.get(1)?.as_str(),
            String::new(),
            format!("{}{}", sign.map_or(" == ", |it| it.0), &found[5]),
        )
    };
    Some(measures(names, subject)?.iter().map(|it| format!("{before}{it}{after}")).collect())
}

/// A noun phrase as snippets: "the length of s" is `s.length`.
fn measures(names: &Names, subject: &str) -> Option<Vec<String>> {
    let nodes = pattern!(r"(?i)^(?:the )?(?:total )?number of (?:the )?nodes(?: (?:in|of) (.*))?$");
    if let Some(found) = nodes.captures(subject) {
        let lists = containers(names, found.get(1).map_or("", |it| it.as_str()));
        let length = |it: &Place| {
            format!("{}{}.length", names.table.names[it.field], "[i]".repeat(it.path.len()))
        };
        return (!lists.is_empty()).then(|| lists.iter().map(length).collect());
    }
    let values = pattern!(concat!(
        r"(?i)^(?:each node(?:'s value)?|(?:the |each )?values? (?:of|in) (?:each|the",
        r"|every) (?:node|tree)s?(?: in the \w+)?|both of the given trees will)$"
    ));
    if values.is_match(subject) {
        return Some(vec!["Node.val".into()]);
    }
    let phrase = pattern!(concat!(
        r"^(?:[Tt]he |[Ee]ach |[Aa]ll )*(?:(sum of (?:all )?(?:the )?lengths? of|total length of)",
        r"|(sum of)|(length of|size of))? ?(?:all |each |the )*",
        r"(?:(?:elements?|values?|integers?|strings?|words) (?:of|in) )?",
        r"({R}(?:(?:,| and|, and) {R})*)(?: over all \w+)?$"
    ).replace("{R}", REFERENCE));
    let found = phrase.captures(subject)?;
    let measure = |name: &str| {
        let is_list = names.places_of(name).is_some_and(|it| names.table.is_list(&it[0]));
        let item = if is_list { format!("{name}[i]") } else { name.to_owned() };
        match (1..=3).find(|&it| found.get(it).is_some()) {
            Some(1) => format!("sum({item}.length)"),
            Some(2) => format!("sum({item})"),
            Some(_) if pattern!("(?:each|all) ").is_match(subject) => format!("{item}.length"),
            Some(_) => format!("{name}.length"),
            None => item,
        }
    };
    Some(pattern!(", and | and |, ").split(&found[4]).map(measure).collect())
}

/// The trees and linked lists that words such as "the tree" or "both lists" mean.
pub fn containers(names: &Names, words: &str) -> Vec<Place> {
    let [trees, lists] = [Kind::Tree, Kind::Linked].map(|it| names.of_kind(it));
    let all = [&trees[..], &lists[..]].concat();
    let is_named =
        |it: &&Place| words.split([' ', ',']).any(|word| word == names.table.names[it.field]);
    let named = Vec::from_iter(all.iter().filter(is_named).cloned());
    match () {
        _ if !named.is_empty() => named,
        _ if words.contains("tree") && !words.contains("list") => trees,
        _ if words.contains("list") && !words.contains("tree") => lists,
        _ => all,
    }
}
