//! Proposes edits to operators, names, literals, arguments and statements.

use std::ops::Range;

use regex::regex;
use tree_sitter::Node;

use super::constants;
use super::edit::{Edit, EditKind, Facts, word_count};
use super::editing::Editing;
use super::expressions::{
    ARGUMENTS, ASSIGNMENTS, BINARY, BLOCKS, Binary, CALLS, COMPARISONS, INDEXING, LOGICAL, MEMBERS,
    MULTIPLYING, NUMBERS, UNARY, ancestors, callee, is, is_field, is_value, parts, within,
};
use super::variables::{FUNCTIONS, Variables};
use crate::run::code::parsed::Code;

/// A longer list of arguments or items is a table, whose order is no slip.
const MOST_SWAPPED: usize = 6;

pub type Piece = (Range<usize>, String);

pub struct Proposer<'a> {
    pub code: &'a Code,
    pub editing: &'a Editing,
    pub facts: &'a Facts,
    pub variables: Variables<'a>,
    pub is_indented: bool,
    pub edits: Vec<Edit>,
}

pub fn replace(node: Node, with: impl Into<String>) -> Piece {
    (node.byte_range(), with.into())
}

pub fn wrap(first: Node, last: Node, before: &str, after: &str) -> Vec<Piece> {
    let (start, end) = (first.start_byte(), last.end_byte());
    vec![(start..start, before.to_owned()), (end..end, after.to_owned())]
}

impl<'a> Proposer<'a> {
    pub fn text(&self, node: Node) -> &'a str {
        self.code.text_of(node)
    }

    pub fn add(&mut self, kind: EditKind, pieces: impl IntoIterator<Item = Piece>) {
        let text = &self.code.text;
        let mut pieces = Vec::from_iter(pieces.into_iter().filter(|it| text[it.0.clone()] != it.1));
        pieces.sort_by_key(|(range, _)| range.start);
        let of = |(range, with): &Piece| word_count(&text[range.clone()]).max(word_count(with));
        let size =
            if kind == EditKind::Swap { 1 } else { pieces.iter().map(of).sum::<usize>().max(1) };
        let edit = Edit { kind, line: 0, pieces, size, spot: None };
        if !edit.pieces.is_empty() && !text[edit.range()].contains('\n') {
            let line = 1 + text[..edit.range().start].matches('\n').count();
            self.edits.push(Edit { line, ..edit });
        }
    }

    pub fn visit(&mut self, node: Node, is_quoted: bool) {
        if is_quoted {
            self.string(node);
        } else if node.kind() == "preproc_arg" {
            let text = self.text(node).trim_end();
            let range = node.start_byte()..node.start_byte() + text.len();
            for (kind, with) in constants::for_number(text, self.facts) {
                self.add(kind, [(range.clone(), with)]);
            }
        } else if is(node, NUMBERS) {
            self.number(node);
        } else if node.child_count() == 0 || is(node, &["not in", "is not"]) {
            self.token(node);
        } else if let Some(operation) = Binary::operation(node) {
            self.operation(node, operation);
        } else if is(node, UNARY) {
            let operand = parts(node).pop().filter(|it| !is(*it, NUMBERS));
            let sign = operand.map(|it| (node.start_byte()..it.start_byte(), String::new()));
            self.add(EditKind::Removal, sign);
        } else if is(node, ARGUMENTS) || is(node, &["tuple", "expression_list", "pattern_list"]) {
            self.arguments(node);
        }
        self.statement(node);
    }

    fn token(&mut self, node: Node) {
        let (text, Some(parent)) = (self.text(node), node.parent()) else { return };
        let at = node.start_byte();
        let is_member = is(parent, MEMBERS) && parent.child(0) != Some(node);
        let is_named = is_member || is_field(node, &["name"]);
        if let Some(own) = self.variables.named(text, at).filter(|_| !is_named) {
            let is_target = is(parent, ASSIGNMENTS) && is_field(node, &["left"]);
            let is_bound = !is_target
                && (is_field(node, &["declarator"])
                    || regex!("pattern|parameter|declarator$").is_match(parent.kind())
                    || (parent.kind().starts_with("for") && is_field(node, &["left"])));
            // In Python, to assign to another outer variable would make it the function's own.
            let function = ancestors(node).find(|it| is(*it, FUNCTIONS));
            let is_outer =
                self.is_indented && function.is_some_and(|it| it.byte_range() != own.scope);
            if (!is_bound || is_value(node)) && ((own.is_set && !is_outer) || !is_target) {
                for name in self.variables.rivals(own, at, is_target) {
                    self.add(EditKind::Variable, [replace(node, name)]);
                }
            }
            return;
        }
        let uses =
            [BINARY, ASSIGNMENTS, &["update_expression", "break_statement", "continue_statement"]];
        let is_called = |it: Node| is(it, CALLS) && callee(it) == Some(node);
        let is_used = match node.is_named() {
            true => is_member || is_called(parent) || is_value(node),
            false => uses.iter().any(|kinds| is(parent, kinds)) && !self.is_stream(parent),
        };
        let kind = match text {
            _ if COMPARISONS.contains(&text) => EditKind::Comparison,
            _ if node.is_named() => EditKind::Name,
            _ => EditKind::Operator,
        };
        if text == "break" && ancestors(node).any(|it| is(it, FUNCTIONS)) {
            self.add(kind, [replace(node, "return")]);
        }
        let has_one = node.next_sibling().is_some_and(|it| self.text(it) == "1");
        for group in
            self.editing.rivals.iter().copied().flatten().filter(|it| is_used && it.contains(&text))
        {
            let rivals = group.iter().filter(|it| !(has_one && MULTIPLYING.contains(it)));
            rivals.for_each(|rival| self.add(kind, [replace(node, *rival)]));
        }
    }

    /// Whether it is C++'s reading or printing, or joins strings.
    fn is_stream(&self, node: Node) -> bool {
        let has_text = |it: Binary| {
            it.is(&["+"]) && [it.left, it.right].iter().any(|it| self.text(*it).ends_with('"'))
        };
        Binary::operation(node).is_some_and(|it| {
            has_text(it)
                || (it.is(&["<<", ">>"])
                    && regex!(r"^(?:std::)?c(?:in|out|err)\b").is_match(self.text(node)))
        })
    }

    fn number(&mut self, literal: Node) {
        let is_negated = |it: &Node| is(*it, UNARY) && self.text(*it).starts_with('-');
        let node = literal.parent().filter(is_negated).unwrap_or(literal);
        let outer = node.parent().and_then(Binary::operation).filter(|it| !it.is_test());
        for (kind, with) in constants::for_number(self.text(node), self.facts) {
            // `n + 0` and `n * 1` read better without the operand, which is another edit.
            let is_idle = outer.is_some_and(|it| {
                with.starts_with('-') || with == "0" || (with == "1" && it.is(&["*", "/", "//"]))
            });
            if !is_idle {
                self.add(kind, [replace(node, with)]);
            }
        }
        let is_size = node.parent().is_some_and(|it| it.kind() == "array_declarator");
        if is_value(node) && !is_size {
            for name in self.variables.numbers(node.start_byte()) {
                self.add(EditKind::VariableForConstant, [replace(node, name)]);
            }
        }
    }

    fn string(&mut self, node: Node) {
        let is_inside = |it: &&Range<usize>| node.byte_range().contains(&it.start);
        let Some(range) = self.code.strings.iter().find(is_inside).filter(|_| is_value(node))
        else {
            return;
        };
        let own = &self.code.text[range.clone()];
        for (kind, with) in constants::for_string(own, self.code.literals(), self.facts) {
            self.add(kind, [(range.clone(), with)]);
        }
    }

    fn operation(&mut self, node: Node, operation: Binary) {
        let Binary { left, right, .. } = operation;
        let assigns = within(node, |_| true).iter().any(|it| is(*it, ASSIGNMENTS));
        if self.is_stream(node) || assigns {
            return;
        }
        if operation.is(LOGICAL) || !operation.is_test() {
            let is_one = self.text(right) == "1" && operation.is(&["+", "-"]);
            let kind = if is_one { EditKind::OffByOne } else { EditKind::Removal };
            self.add(kind, [(left.end_byte()..node.end_byte(), String::new())]);
            self.add(EditKind::Removal, [(node.start_byte()..right.start_byte(), String::new())]);
        }
        if operation.is(&["-", "/", "//", "%", "**", "<<", "in", "not in"]) {
            self.swap(left, right);
        }
        // `(a < b) + 1` is only a way to write `true`.
        let is_alike = |inner: &Binary| {
            inner.is(LOGICAL) == operation.is(LOGICAL) && (inner.is_test() || !operation.is_test())
        };
        let differs = |inner: &Binary| !(inner.is(&["+"]) && operation.is(&["+", "-"]));
        if let Some(inner) = Binary::operation(left).filter(is_alike).filter(differs) {
            self.add(EditKind::Operator, wrap(inner.right, right, "(", ")"));
        }
        if let Some(inner) = Binary::operation(right).filter(is_alike) {
            self.add(EditKind::Operator, wrap(left, inner.left, "(", ")"));
        }
        // Java compares objects by identity.
        let is_text = |it: Node| it.kind() == "string_literal";
        if self.editing.needs_casts
            && operation.is(&["==", "!="])
            && (is_text(left) || is_text(right))
        {
            let not = if operation.is(&["!="]) { "!" } else { "" };
            let between = (left.end_byte()..right.start_byte(), ".equals(".to_owned());
            self.add(EditKind::Name, wrap(left, right, not, ")").into_iter().chain([between]));
        }
    }

    fn swap(&mut self, one: Node, other: Node) {
        self.add(EditKind::Swap, [replace(one, self.text(other)), replace(other, self.text(one))]);
    }

    fn arguments(&mut self, list: Node) {
        let mut items = parts(list);
        items.retain(|it| it.kind() != "keyword_argument");
        let name = list.parent().and_then(callee).map_or("", |it| self.text(it));
        if items.len() <= MOST_SWAPPED && !["min", "max", "printf", "scanf", "map"].contains(&name)
        {
            items.windows(2).for_each(|pair| self.swap(pair[0], pair[1]));
        }
        match items[..] {
            [only]
                if name == "print" && self.is_indented && !is(only, &["list_splat", "string"]) =>
            {
                self.add(EditKind::Name, wrap(only, only, "*", ""));
            }
            [first, second] if name == "range" => {
                let start = (first.start_byte()..second.start_byte(), String::new());
                self.add(EditKind::Removal, [start]);
            }
            [only] if name == "range" => self.add(EditKind::OffByOne, wrap(only, only, "1, ", "")),
            _ => {}
        }
    }

    fn statement(&mut self, node: Node) {
        let is_among_others = node.parent().is_some_and(|it| is(it, BLOCKS) && parts(it).len() > 1);
        let is_call = node.kind() == "expression_statement"
            && node.named_child(0).is_some_and(|it| is(it, CALLS) || is(it, BINARY));
        let shares_line = |it: Option<Node>| {
            it.is_some_and(|it| {
                !it.is_extra() && it.end_position().row == node.start_position().row
            })
        };
        // Without an assignment or a jump, a compiler may object far from here.
        let is_free = self.editing.widening.is_none()
            && is(node, &["expression_statement", "break_statement", "continue_statement"]);
        if (is_call || is_free)
            && is_among_others
            && !shares_line(node.prev_named_sibling())
            && !shares_line(node.next_named_sibling())
        {
            self.add(EditKind::Removal, [replace(node, "")]);
        }
        if self.is_indented
            && let Some(keyword) = node.child(0)
        {
            let is_open = |it: Node| it.kind() == "if_statement" && !self.text(it).contains("else");
            if node.kind() == "elif_clause" {
                self.add(EditKind::Operator, [replace(keyword, "if")]);
            } else if node.kind() == "if_statement"
                && node.prev_named_sibling().is_some_and(is_open)
            {
                self.add(EditKind::Operator, [replace(keyword, "elif")]);
            }
        }
        let is_condition = node.parent().is_some_and(|it| {
            is_field(node, &["condition"])
                || (is(it, &["parenthesized_expression", "condition_clause"])
                    && is_field(it, &["condition"]))
                || Binary::operation(it).is_some_and(|it| it.is(LOGICAL))
        });
        if is_condition && (is(node, CALLS) || is(node, INDEXING) || node.kind() == "identifier") {
            self.add(EditKind::Operator, wrap(node, node, self.editing.not, ""));
        }
    }
}
