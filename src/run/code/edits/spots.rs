//! Finds the pieces of a source that can be swapped for others while it runs: simple statements, and
//! the expressions in declarations and in the heads of `if` and of loops.

use std::ops::Range;

use regex::regex;
use tree_sitter::Node;

use super::editing::Editing;
use super::expressions::{
    ARGUMENTS, ASSIGNMENTS, BLOCKS, Binary, COMPARISONS, DECLARATORS, ancestors, is, is_table,
    parts, within,
};
use super::variables::{FUNCTIONS, is_number_type};
use crate::run::code::parsed::Code;

const SIMPLE: &[&str] = &[
    "expression_statement",
    "return_statement",
    "break_statement",
    "continue_statement",
    "pass_statement",
    "raise_statement",
    "assert_statement",
    "delete_statement",
];
const CONDITIONAL: &[&str] =
    &["if_statement", "elif_clause", "while_statement", "do_statement", "for_statement"];

#[derive(Clone, Debug)]
pub struct Spot {
    pub range: Range<usize>,
    /// Counted from 1.
    pub lines: Range<usize>,
    pub form: Form,
    /// It is a declared variable's first value, which a compiler may need to be constant.
    pub is_initial: bool,
}

#[derive(Clone, Debug)]
pub enum Form {
    Statement,
    /// Python's statements of one line. `indent` is theirs, or that which they get on a new line.
    Line {
        indent: String,
        starts_line: bool,
    },
    /// `cast` gives each alternative the same type.
    Expression {
        cast: String,
    },
}

pub struct Finder<'a> {
    pub code: &'a Code,
    pub editing: &'a Editing,
    pub is_indented: bool,
    /// Whether code outside functions is left alone.
    pub only_functions: bool,
}

impl Finder<'_> {
    /// In the order of the text, outer ones first.
    pub fn spots(&self, root: Node) -> Vec<Spot> {
        let is_marked = |it: Node| matches!(self.code.text_of(it), "constexpr" | "consteval");
        let is_open = |it: Node| {
            !it.is_error() && !is_table(it) && !it.children(&mut it.walk()).any(is_marked)
        };
        let mut spots = Vec::new();
        for node in within(root, is_open) {
            if !self.only_functions || ancestors(node).any(|it| is(it, FUNCTIONS)) {
                self.visit(node, &mut spots);
            }
        }
        spots.sort_by_key(|it| (it.range.start, !it.range.end));
        spots
    }

    fn visit(&self, node: Node, spots: &mut Vec<Spot>) {
        let field = |name| node.child_by_field_name(name);
        let mut expression = |it: Option<Node>, cast: &str| {
            let it = it.filter(|it| !it.has_error() && it.is_named() && !is(*it, FUNCTIONS));
            spots.extend(it.map(|it| spot(it, it, Form::Expression { cast: cast.into() })));
        };
        if is(node, CONDITIONAL) {
            expression(self.condition(node), self.editing.truth);
            let first = field("init").or(field("initializer")).filter(|it| is(*it, ASSIGNMENTS));
            expression(first.and_then(|it| it.child_by_field_name("right")), "");
            if !self.editing.needs_casts {
                expression(field("update").or(field("increment")), "");
            }
        }
        match node.kind() {
            "for_statement" | "for_in_statement" => expression(field("right"), ""),
            "enhanced_for_statement" => expression(field("value"), ""),
            _ if is(node, DECLARATORS) => spots.extend(self.initial_values(node)),
            _ if self.is_indented && is(node, BLOCKS) => spots.extend(self.lines(node)),
            _ if self.is_indented || !is(node, SIMPLE) => {}
            _ => match self.macro_call(node) {
                // The first argument of `rep(i, n)` is a name.
                Some((arguments, true)) => {
                    parts(arguments).into_iter().skip(1).for_each(|it| expression(Some(it), ""));
                }
                None if self.is_statement(node) => spots.push(spot(node, node, Form::Statement)),
                _ => {}
            },
        }
    }

    /// A compiler follows a constant and a pattern's variable through a condition, not a call.
    fn condition<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let whole = node.child_by_field_name("condition")?;
        let inner = match whole.kind() {
            "condition_clause" => whole.child_by_field_name("value")?,
            "parenthesized_expression" if !self.is_indented => parts(whole).pop()?,
            _ => whole,
        };
        let is_odd = regex!(r"^(?i:true|false|\d+|;)$|\b(?:instanceof|__name__)\b");
        (inner.kind() != "declaration" && !is_odd.is_match(self.code.text_of(inner)))
            .then_some(inner)
    }

    /// In C++, a grammar that does not know a type reads a declaration as a comparison or a product.
    fn is_statement(&self, node: Node) -> bool {
        let first = node.named_child(0).filter(|_| node.kind() == "expression_statement");
        let misread = |it: Binary| it.is(COMPARISONS) || it.is(&["*", "&"]);
        !node.has_error()
            && !first.is_some_and(|it| it.kind() == "string" || it.kind() == "identifier")
            && !first.and_then(Binary::operation).is_some_and(misread)
            && node.parent().is_none_or(|it| it.kind() != "switch_rule")
    }

    /// The arguments of a macro that the statement calls, and whether that is a loop. Another may
    /// declare a variable, which braces would hide.
    fn macro_call<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, bool)> {
        let call = node.named_child(0).filter(|it| it.kind() == "call_expression")?;
        let name = self.code.field(call, "function");
        let mut macros = regex!(r"(?m)^\s*#\s*define\s+(\w+)(.*)").captures_iter(&self.code.bare);
        let is_loop = macros.find(|it| it[1] == *name)?[2].contains("for");
        Some((call.child_by_field_name("arguments")?, is_loop))
    }

    fn initial_values(&self, declarator: Node) -> Vec<Spot> {
        let (Some(value), Some(declaration)) =
            (declarator.child_by_field_name("value"), declarator.parent())
        else {
            return Vec::new();
        };
        let words = &self.code.bare[declaration.start_byte()..declarator.start_byte()];
        let is_typed = self.editing.widening.is_some();
        let is_constant = regex!(r"\b(?:const|final)\b").is_match(words)
            && !self.code.text_of(value).contains(|it: char| it.is_lowercase());
        let is_static =
            words.contains("static") && (words.contains("final") || self.only_functions);
        let is_indirect = declarator.child_by_field_name("declarator");
        let is_indirect =
            is_indirect.is_some_and(|it| is(it, &["array_declarator", "pointer_declarator"]));
        if is_typed && (is_constant || is_static || is_indirect) {
            return Vec::new();
        }
        let ty = self.code.field(declaration, "type");
        let is_scalar = declarator.named_child(0).is_some_and(|it| it.kind() == "identifier")
            && declarator.child_by_field_name("dimensions").is_none()
            && !is(value, ARGUMENTS);
        let is_cast =
            is_scalar && (is_number_type(ty) || matches!(ty, "char" | "byte" | "Character"));
        let cast = if is_cast { format!("({ty})") } else { String::new() };
        let values = match value.kind() {
            _ if is_table(value) => Vec::new(),
            "arrow_function" => Vec::from_iter(value.child_by_field_name("body")),
            _ if is(value, ARGUMENTS) || value.kind() == "array_initializer" => parts(value),
            _ => vec![value],
        };
        let is_plain = |it: &Node| {
            let lists = ["initializer_list", "array_initializer", "class", "method_reference"];
            let has_lambda =
                within(*it, |_| true).iter().any(|it| it.kind() == "lambda_expression");
            !(it.has_error()
                || has_lambda
                || [FUNCTIONS, BLOCKS, &lists].iter().any(|kinds| is(*it, kinds)))
        };
        let form = Form::Expression { cast };
        let initial = |it| Spot { is_initial: true, ..spot(it, it, form.clone()) };
        values.into_iter().filter(is_plain).map(initial).collect()
    }

    fn lines(&self, block: Node) -> Vec<Spot> {
        let text = &self.code.text;
        let before = |at: usize| text[..at].rsplit('\n').next().unwrap_or_default();
        let statements = parts(block);
        let lines = statements.chunk_by(|a, b| a.end_position().row == b.start_position().row);
        let is_simple = |it: &Node| is(*it, SIMPLE) && self.is_statement(*it);
        let line = |line: &[Node]| {
            let (first, last) = (*line.first()?, *line.last()?);
            let starts_line = before(first.start_byte()).trim().is_empty();
            let indent = match starts_line {
                true => before(first.start_byte()).to_owned(),
                false => format!("{} ", before(block.parent()?.start_byte())),
            };
            Some(spot(first, last, Form::Line { indent, starts_line }))
        };
        lines.filter(|it| it.iter().all(is_simple)).filter_map(line).collect()
    }
}

fn spot(first: Node, last: Node, form: Form) -> Spot {
    let lines = first.start_position().row + 1..last.end_position().row + 2;
    Spot { range: first.start_byte()..last.end_byte(), lines, form, is_initial: false }
}
