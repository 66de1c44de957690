//! Proposes edits to numbers that a source works out: one more or less, a modulus, a rounding, a
//! limit, or a wider type.

use std::collections::HashSet;

use regex::regex;
use tree_sitter::Node;

use super::edit::EditKind;
use super::expressions::{
    ADDING, ARGUMENTS, ASSIGNMENTS, Binary, CALLS, CHOICES, COMPARISONS, DECLARATORS, INDEXING,
    MEMBERS, MULTIPLYING, NUMBERS, UNARY, callee, is, is_atom, is_result, is_value, needs_brackets,
    parts,
};
use super::propose::{Proposer, replace, wrap};

const MOST_MODULI: usize = 3;
/// Deeper expressions are taken for no numbers.
const DEEPEST: usize = 40;

/// What the source takes remainders by, or names as a modulus, and the statement's.
pub fn moduli(proposer: &Proposer) -> Vec<String> {
    let bare = &proposer.code.bare;
    let named = regex!(r"\b((?i:mod|modulo|modulus))\b\s*[=\d]").captures_iter(bare);
    let used = regex!(r"%=?\s*([A-Za-z_]\w*|\d\d+)\b").captures_iter(bare);
    let mut seen = HashSet::new();
    let found = named.chain(used).map(|it| it[1].to_owned()).filter(|it| seen.insert(it.clone()));
    found.take(MOST_MODULI).chain(proposer.facts.modulus.map(|it| it.to_string())).collect()
}

impl Proposer<'_> {
    pub fn visit_number(&mut self, node: Node, moduli: &[String]) {
        self.widen(node);
        let Some(parent) = node.parent().filter(|_| is_value(node) && self.is_number(node, 0))
        else {
            return;
        };
        let (own, outer) = (Binary::operation(node), Binary::operation(parent));
        let is_literal = |it: Node| {
            is(it, NUMBERS) || (is(it, UNARY) && parts(it).iter().all(|it| is(*it, NUMBERS)))
        };
        let is_term = outer.is_some_and(|it| it.is(ADDING));
        let is_compared = outer.is_some_and(|it| it.is(COMPARISONS));
        if node.kind() == "parenthesized_expression" || is_literal(node) {
            return;
        }
        // Changing the constant, the whole sum or the other side comes to the same.
        let has_offset = own.is_some_and(|it| it.is(ADDING) && is_literal(it.right));
        let is_mirrored =
            outer.is_some_and(|it| is_compared && (it.left == node || is_literal(it.right)));
        if !is_term && !has_offset && !is_mirrored {
            self.follow(EditKind::OffByOne, node, ADDING, "+ 1");
            self.follow(EditKind::OffByOne, node, ADDING, "- 1");
        }
        let is_bound = is_compared
            || parent.kind() == "dimensions_expr"
            || (is(parent, ARGUMENTS)
                && parent.parent().and_then(callee).is_some_and(|it| self.text(it) == "range"));
        if is_bound && !is_mirrored {
            self.follow(EditKind::Doubling, node, MULTIPLYING, "* 2");
        }

        let is_reduced = own.is_some_and(|it| it.is(&["%"]));
        let is_input = regex!(r"input|next[A-Z]|read").is_match(self.text(node));
        let is_result = is_result(node) && !is_input;
        if !is_reduced && (is_result || (own.is_some() && outer.is_none_or(Binary::is_test))) {
            let is_seen = |it: &&String| {
                self.variables.named(it, node.start_byte()).is_some()
                    || !it.starts_with(char::is_lowercase)
                    || self.code.bare.contains(&format!("define {it}"))
            };
            for modulus in Vec::from_iter(moduli.iter().filter(is_seen)) {
                self.follow(EditKind::Modulus, node, MULTIPLYING, &format!("% {modulus}"));
            }
        }
        self.round(node, is_result && !is(parent, ASSIGNMENTS) && !is(parent, DECLARATORS));
        self.limit(node, parent);
    }

    /// Puts an operator, which is one of `operators`, and its operand after the node.
    fn follow(&mut self, kind: EditKind, node: Node, operators: &[&str], rest: &str) {
        let is_tight = is_atom(node)
            || Binary::operation(node)
                .is_some_and(|it| it.is(MULTIPLYING) || it.is(operators) || it.is(&["**"]));
        let [inner, outer] = [!is_tight, needs_brackets(node, operators)].map(usize::from);
        let after = format!("{} {rest}{}", ")".repeat(inner), ")".repeat(outer));
        self.add(kind, wrap(node, node, &"(".repeat(inner + outer), &after));
    }

    fn round(&mut self, node: Node, is_answer: bool) {
        let division = Binary::operation(node).filter(|it| it.is(&["/", "//"]));
        let real = regex!(r"(?:^|[^/])/(?:[^/]|$)|\b(?:pow|sqrt|log\w*|ceil|floor)\b|\d\.\d");
        let is_whole = node.parent().and_then(Binary::operation).is_none_or(Binary::is_test);
        let is_real =
            real.is_match(self.text(node)) && (is_whole || is(node, CALLS) || division.is_some());
        for [before, after] in self.editing.roundings.iter().filter(|_| is_real || is_answer) {
            let (open, close) =
                if after.is_empty() && !is_atom(node) { ("(", ")") } else { ("", *after) };
            self.add(EditKind::Rounding, wrap(node, node, &format!("{before}{open}"), close));
        }
        let Some(Binary { left, right, .. }) = division else { return };
        if is_atom(right) {
            let less = self.text(right).parse::<u64>().map(|it| it.saturating_sub(1).to_string());
            let less = less.unwrap_or_else(|_| format!("{} - 1", self.text(right)));
            self.add(EditKind::Rounding, wrap(left, left, "(", &format!(" + {less})")));
        }
        if self.editing.widening.is_some() {
            self.add(EditKind::Rounding, wrap(left, left, "1.0 * ", ""));
        }
    }

    fn limit(&mut self, node: Node, parent: Node) {
        let math = self.editing.math;
        if Binary::operation(node).is_some_and(|it| it.is(&["-"])) {
            self.add(EditKind::Limit, wrap(node, node, &format!("{math}abs("), ")"));
            self.add(EditKind::Limit, wrap(node, node, &format!("{math}max(0, "), ")"));
        }
        let assignment = Binary::of(parent, ASSIGNMENTS).filter(|it| it.is(&["="]));
        let is_read = regex!(r"input|next[A-Z]|read|m(?:in|ax)\(").is_match(self.text(node));
        if let Some(Binary { left, .. }) = assignment.filter(|it| is_atom(it.left) && !is_read) {
            for name in ["max", "min"] {
                let before = format!("{math}{name}({}, ", self.text(left));
                self.add(EditKind::Limit, wrap(node, node, &before, ")"));
            }
        }
    }

    fn widen(&mut self, node: Node) {
        let Some(widening) = &self.editing.widening else { return };
        let product = Binary::operation(node).filter(|it| it.is(&["*", "+", "<<"]));
        if let Some(Binary { left, .. }) = product.filter(|_| self.is_number(node, 0)) {
            if self.text(left).bytes().all(|it| it.is_ascii_digit()) {
                self.add(
                    EditKind::WiderValue,
                    [replace(left, self.text(left).to_owned() + widening.suffix)],
                );
            } else if is_atom(left) {
                self.add(EditKind::WiderValue, wrap(left, left, widening.cast, ""));
            }
        }
        let declarations = ["local_variable_declaration", "field_declaration", "declaration"];
        let head = match node.child_by_field_name("body") {
            _ if is(node, &declarations) => node.byte_range(),
            Some(body)
                if node.kind() == "method_declaration" || node.kind() == "function_definition" =>
            {
                node.start_byte()..body.start_byte()
            }
            _ => return,
        };
        let bare = &self.code.bare[head.clone()];
        if regex!(r"\b(?:main|long\s+int)\b").is_match(bare) {
            return;
        }
        let wide = |word: regex::Match| {
            let [_, wide] = widening.words.iter().find(|it| it[0] == word.as_str())?;
            Some((head.start + word.start()..head.start + word.end(), (*wide).to_owned()))
        };
        let pieces = Vec::from_iter(regex!(r"\w+").find_iter(bare).filter_map(wide));
        self.add(EditKind::WiderType, pieces);
    }

    /// Whether it may be a number, as far as its text and the declarations show.
    fn is_number(&self, node: Node, depth: usize) -> bool {
        let inner = |it: Node| depth < DEEPEST && self.is_number(it, depth + 1);
        let variable = |it: Node| self.variables.named(self.text(it), it.start_byte());
        if let Some(operation) = Binary::operation(node) {
            !operation.is_test() && inner(operation.left) && inner(operation.right)
        } else if node.kind() == "identifier" {
            let is_constant = || !self.text(node).contains(char::is_lowercase);
            variable(node).map_or_else(is_constant, |it| self.variables.is_number(it))
        } else if is(node, INDEXING) {
            let bases =
                std::iter::successors(Some(node), |it| it.child(0).filter(|_| is(*it, INDEXING)));
            let bases = Vec::from_iter(bases);
            let base = bases.last().and_then(|it| variable(*it));
            !self.text(node).contains(':')
                && base.is_none_or(|it| self.variables.holds_numbers(it, bases.len() - 1))
        } else if is(node, CALLS) {
            let others = regex!(
                r"^(?:input|split|map|list|range|sorted|reversed|str|set|zip|tuple|dict|join|enumerate|deque|defaultdict|Counter|r?strip|trim|next|nextLine|read[lL]ine|substr\w*|to[A-Z]\w*|contains\w*|equals|is[A-Z]\w*|\w+With|append|format|valueOf|r?begin|r?end|empty|make_pair)$"
            );
            callee(node).is_some_and(|it| !others.is_match(self.text(it)))
        } else if is(node, UNARY) || is(node, CHOICES) || node.kind() == "parenthesized_expression"
        {
            !regex!(r"^(?:!|not\b)").is_match(self.text(node))
                && parts(node).pop().is_some_and(inner)
        } else {
            is(node, NUMBERS)
                || node.kind() == "cast_expression"
                || (is(node, MEMBERS) && !self.text(node).starts_with("System."))
        }
    }
}
