//! Finds the places where a source decides something, and wraps each in a call that counts.
//!
//! The edit only inserts text within lines, so line numbers hold. It need not suit every program:
//! one that no longer builds, or that answers otherwise, goes without a trace.

use tree_sitter::Node;

use super::grammar::Grammar;
use super::parsed::{Code, parts};

type Kinds = &'static [&'static str];
/// The text before and after a piece of code. `@` stands for the number of the site.
type Wrap = [&'static str; 2];

/// How a language's sources are made to count. `run/trace.rs` says what the calls record.
pub struct Tracing {
    pub condition: Wrap,
    /// A comparison's left operand, its right one, and the whole of it.
    pub comparison: [Wrap; 3],
    /// Nodes that loop with no condition, the field of theirs to wrap, and how.
    pub each: (Kinds, &'static str, Wrap),
    /// The statement that follows a label in a `switch`.
    pub case: &'static str,
    /// Whether only the code in functions runs, so that what is outside may have to be constant.
    pub only_functions: bool,
    /// About how many nanoseconds a traced program takes for each count.
    pub pace: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub kind: SiteKind,
    pub line: usize,
    /// The condition, the comparison or the label, on one line.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// It `has_else` if some code runs only when it is false.
    Condition {
        has_else: bool,
    },
    Comparison,
    /// The body of a loop over items.
    Each,
    /// A label of the `switch` whose body starts at this byte.
    Case {
        switch: usize,
    },
}

const CONDITIONAL: Kinds = &[
    "if_statement",
    "elif_clause",
    "while_statement",
    "do_statement",
    "for_statement",
    "conditional_expression",
    "ternary_expression",
    "if_clause",
];
const COMPARISONS: Kinds = &["<", "<=", "==", "!=", ">=", ">"];
/// What a compiler must work out itself.
const CONSTANT: Kinds =
    &["template_argument_list", "array_declarator", "static_assert_declaration", "switch_label"];

impl Code {
    /// The text that counts, and its sites in the order of their numbers.
    pub fn traced(&self, grammar: &Grammar, tracing: &Tracing) -> (String, Vec<Site>) {
        let mut edit = Edit { code: self, tracing, sites: Vec::new(), wraps: Vec::new() };
        let mut stack = Vec::from_iter(self.root().map(|root| (root, !tracing.only_functions)));
        while let Some((node, is_live)) = stack.pop() {
            if grammar.quoted.contains(&node.kind()) || edit.is_constant(node) {
                continue;
            } else if is_live {
                edit.visit(node);
            }
            let opens = grammar.functions.contains(&node.kind()) || node.kind().contains("lambda");
            let body = node.child_by_field_name("body").filter(|_| opens);
            let directive = node.child_by_field_name("condition");
            let directive = directive.filter(|_| node.kind().starts_with("preproc"));
            let inner = parts(node).into_iter().rev().filter(|it| Some(*it) != directive);
            stack.extend(inner.map(|child| (child, is_live || Some(child) == body)));
        }
        (edit.text(), edit.sites)
    }
}

struct Edit<'a> {
    code: &'a Code,
    tracing: &'a Tracing,
    sites: Vec<Site>,
    /// The start and end of each piece to wrap, how, and for which site. Outer ones come first.
    wraps: Vec<(usize, usize, Wrap, usize)>,
}

impl Edit<'_> {
    fn is_constant(&self, node: Node) -> bool {
        let is_marked = |it: Node| {
            let word = self.code.text_of(it);
            matches!(word, "constexpr" | "consteval")
                || (word == "static" && node.kind() == "declaration")
        };
        CONSTANT.contains(&node.kind())
            || node.is_error()
            || node.children(&mut node.walk()).take(4).any(is_marked)
    }

    fn visit(&mut self, node: Node) {
        let (kinds, field, wrap) = self.tracing.each;
        if kinds.contains(&node.kind()) {
            // A macro such as `rep(i, n)` reads as a broken statement, whose end is not known.
            let is_whole = |it: &Node| !it.has_error() || self.code.text_of(*it).starts_with('{');
            let is_plain = !self.code.text_of(node).starts_with("async");
            if let Some(piece) =
                node.child_by_field_name(field).filter(|it| is_whole(it) && is_plain)
            {
                self.add(SiteKind::Each, node, [(piece, wrap)]);
            }
        } else if CONDITIONAL.contains(&node.kind()) {
            self.condition(node);
        } else if matches!(node.kind(), "binary_expression" | "comparison_operator") {
            self.comparisons(node);
        } else if matches!(node.kind(), "case_statement" | "switch_block_statement_group") {
            let colon = node.children(&mut node.walk()).filter(|it| it.kind() == ":").last();
            if let Some(colon) = colon {
                let switch = node.parent().map_or(0, |it| it.start_byte());
                self.add(SiteKind::Case { switch }, node, [(colon, ["", self.tracing.case])]);
                let label = &self.code.text[node.start_byte()..colon.start_byte()];
                self.sites.last_mut().into_iter().for_each(|site| site.text = one_line(label));
            }
        }
    }

    fn condition(&mut self, node: Node) {
        let unnamed = || parts(node).get(usize::from(node.kind() != "if_clause")).copied();
        let is_unnamed = matches!(node.kind(), "if_clause" | "conditional_expression");
        let found =
            node.child_by_field_name("condition").or_else(|| unnamed().filter(|_| is_unnamed));
        let condition = found.and_then(|it| match it.kind() {
            "condition_clause" => it.child_by_field_name("value"),
            "parenthesized_expression" => parts(it).pop(),
            _ => Some(it),
        });
        // A compiler follows a constant and a pattern's variable through a condition, not a call.
        let is_plain = |it: &Node| {
            let text = self.code.text_of(*it);
            !it.has_error()
                && it.kind() != "declaration"
                && !regex::regex!(r"^(?i:true|false|\d+)$|\b(?:instanceof|__name__)\b")
                    .is_match(text)
        };
        if let Some(condition) = condition.filter(is_plain) {
            let is_last = node.kind() != "elif_clause" || node.next_named_sibling().is_none();
            let has_else = !is_last
                || node.child_by_field_name("consequence").is_some_and(|it| self.jumps(it))
                || node.kind().ends_with("expression")
                || (node.kind() == "if_statement"
                    && node.child_by_field_name("alternative").is_some());
            let kind = SiteKind::Condition { has_else };
            self.add(kind, condition, [(condition, self.tracing.condition)]);
        }
    }

    /// Whether a body ends by leaving, so that what follows it is its `else`.
    fn jumps(&self, body: Node) -> bool {
        let is_block = matches!(body.kind(), "block" | "compound_statement");
        let last = if is_block { parts(body).pop() } else { Some(body) };
        let jump =
            regex::regex!(r"^(?:return|break|continue|goto|raise|throw|(?:sys\.|System\.)?exit)\b");
        last.is_some_and(|it| jump.is_match(self.code.text_of(it)))
    }

    /// Python's `a < b < c` is two.
    fn comparisons(&mut self, node: Node) {
        let all = Vec::from_iter(node.children(&mut node.walk()).filter(|it| !it.is_extra()));
        // In C++, these are a template's brackets that the grammar has misread.
        let is_statement = node.parent().is_some_and(|it| it.kind() == "expression_statement");
        let is_odd = |it: &Node| {
            it.child_by_field_name("operator").is_some_and(|it| COMPARISONS.contains(&it.kind()))
                || matches!(
                    self.code.text_of(*it),
                    "null" | "NULL" | "nullptr" | "None" | "__name__"
                )
        };
        if node.has_error() || is_statement || all.iter().any(is_odd) {
            return;
        }
        let [left, right, whole] = self.tracing.comparison;
        for three in all.windows(3).filter(|three| COMPARISONS.contains(&three[1].kind())) {
            // Where the whole is wrapped, a 0 may be a null pointer, and goes without saying.
            let is_said = |it: &(Node, Wrap)| whole[0].is_empty() || self.code.text_of(it.0) != "0";
            let pieces = [(node, whole), (three[0], left), (three[2], right)];
            let pieces = Vec::from_iter(pieces.into_iter().filter(is_said));
            self.add(SiteKind::Comparison, node, pieces);
        }
    }

    fn add<'t>(
        &mut self,
        kind: SiteKind,
        node: Node,
        pieces: impl IntoIterator<Item = (Node<'t>, Wrap)>,
    ) {
        let number = self.sites.len();
        let pieces = pieces.into_iter();
        self.wraps.extend(pieces.map(|(it, wrap)| (it.start_byte(), it.end_byte(), wrap, number)));
        let text = if kind == SiteKind::Each { "" } else { self.code.text_of(node) };
        self.sites.push(Site { kind, line: node.start_position().row + 1, text: one_line(text) });
    }

    fn text(&self) -> String {
        let mut inserts = Vec::new();
        for (order, &(start, end, [before, after], number)) in self.wraps.iter().enumerate() {
            // At one place, what ends comes first, from the inside out.
            inserts.push(((start, true, !end, order), before, number));
            inserts.push(((end, false, !start, !order), after, number));
        }
        inserts.sort_unstable();
        let insert = |((at, ..), text, number): ((usize, _, _, _), &str, usize)| {
            (at..at, text.replace('@', &number.to_string()))
        };
        self.code.edited(inserts.into_iter().map(insert))
    }
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
