//! The variables of a source, where each can be seen, and what it holds.

use std::collections::HashSet;
use std::ops::Range;

use regex::regex;
use tree_sitter::Node;

use super::expressions::{BLOCKS, INDEXING, MEMBERS, ancestors, is, is_field, within};
use crate::run::code::parsed::Code;

/// A template may have dozens. The nearest ones are tried.
const MOST_RIVALS: usize = 16;

/// What lies between a name and the node that binds it.
const PATTERNS: &[&str] = &[
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
    "list_splat_pattern",
    "array_pattern",
    "array_declarator",
    "pointer_declarator",
    "reference_declarator",
    "structured_binding_declarator",
];
const PARAMETER_LISTS: &[&str] =
    &["parameters", "lambda_parameters", "formal_parameters", "inferred_parameters"];
pub const FUNCTIONS: &[&str] = &[
    "function_definition",
    "method_declaration",
    "constructor_declaration",
    "function_declaration",
    "function_expression",
    "method_definition",
    "arrow_function",
    "lambda",
    "lambda_expression",
];
const COMPREHENSIONS: &[&str] = &[
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
];
const LOOPS: &[&str] =
    &["for_statement", "for_in_statement", "enhanced_for_statement", "for_range_loop"];

pub struct Variable<'a> {
    pub name: &'a str,
    at: usize,
    pub scope: Range<usize>,
    /// Whether it can be used before the place where it is bound.
    is_hoisted: bool,
    /// As declared, with `[]` for each dimension. It is empty where that does not say.
    ty: String,
    /// Whether it has a value from the start.
    pub is_set: bool,
}

pub struct Variables<'a> {
    all: Vec<Variable<'a>>,
    /// The names that are indexed, iterated or asked for a member somewhere.
    containers: HashSet<&'a str>,
}

impl<'a> Variables<'a> {
    pub fn of(code: &'a Code, root: Node, is_indented: bool) -> Self {
        let mut names = within(root, |_| true);
        names.retain(|it| it.kind() == "identifier");
        let is_container = |it: &&Node| {
            let parent = it.parent().unwrap_or(root);
            let is_first = parent.child(0) == Some(**it);
            let is_method = parent.kind() == "method_invocation" && is_field(**it, &["object"]);
            (is_first && (is(parent, INDEXING) || is(parent, MEMBERS)))
                || is_method
                || (is(parent, LOOPS) && is_field(**it, &["right", "value"]))
                || code.bare[..it.start_byte()].ends_with("len(")
        };
        Self {
            containers: names.iter().filter(is_container).map(|it| code.text_of(*it)).collect(),
            all: names.iter().filter_map(|it| bound(code, *it, is_indented)).collect(),
        }
    }

    /// Those that can be seen at a byte, the innermost and nearest first, each name once.
    fn visible(&self, at: usize) -> Vec<&Variable<'a>> {
        let is_seen = |it: &&Variable| it.scope.contains(&at) && (it.is_hoisted || it.at <= at);
        let mut found = Vec::from_iter(self.all.iter().filter(is_seen));
        found.sort_by_key(|it| (it.scope.len(), it.at > at, it.at.abs_diff(at)));
        let mut names = HashSet::new();
        found.retain(|it| names.insert(it.name));
        found
    }

    pub fn named(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        self.visible(at).into_iter().find(|it| it.name == name)
    }

    /// Those that could stand in its place. One that `is_assigned` must be of the same function, or
    /// Python would make it so.
    pub fn rivals(&self, own: &Variable, at: usize, is_assigned: bool) -> Vec<&'a str> {
        let fits = |it: &&Variable| match own.ty.is_empty() || it.ty.is_empty() {
            _ if it.name == own.name || (is_assigned && !it.is_set) => false,
            true if is_assigned => it.scope == own.scope,
            true => own.ty == it.ty || self.is_number(own) == self.is_number(it),
            false => own.ty == it.ty || (self.is_number(own) && self.is_number(it)),
        };
        let mut found = Vec::from_iter(self.visible(at).into_iter().filter(fits));
        found.sort_by_key(|it| self.is_number(own) != self.is_number(it));
        found.into_iter().map(|it| it.name).take(MOST_RIVALS).collect()
    }

    pub fn numbers(&self, at: usize) -> Vec<&'a str> {
        let numbers = self.visible(at).into_iter().filter(|it| self.is_number(it) && it.is_set);
        numbers.map(|it| it.name).take(MOST_RIVALS).collect()
    }

    pub fn is_number(&self, variable: &Variable) -> bool {
        match variable.ty.is_empty() {
            true => !self.containers.contains(variable.name),
            false => is_number_type(&variable.ty),
        }
    }

    /// Whether what so many indexes lead to may be a number.
    pub fn holds_numbers(&self, variable: &Variable, depth: usize) -> bool {
        let item = variable.ty.trim_end_matches("[]");
        match (variable.ty.len() - item.len()) / 2 {
            0 => !item.eq_ignore_ascii_case("string") && !item.contains("bool"),
            dimensions => dimensions == depth && is_number_type(item),
        }
    }
}

pub fn is_number_type(ty: &str) -> bool {
    regex!(
        r"^(?:(?:(?:un)?signed|long|short|int|double|float|u?ll|lint|LL|u?int\d+_t|[iu]\d\d|size_t|Integer|Long|Double) ?)+$"
    )
    .is_match(ty)
}

/// The variable that this name introduces, if it does.
fn bound<'a>(code: &'a Code, name: Node, is_indented: bool) -> Option<Variable<'a>> {
    let (mut whole, mut dimensions) = (name, 0);
    while let Some(outer) = whole.parent().filter(|it| is(*it, PATTERNS)) {
        if is_field(whole, &["size"]) {
            return None;
        }
        dimensions += usize::from(is(outer, &["array_declarator", "pointer_declarator"]));
        whole = outer;
    }
    let binder = whole.parent()?;
    let binds = match binder.kind() {
        "assignment" | "for_statement" | "for_in_clause" | "for_in_statement" => "left",
        "variable_declarator" | "formal_parameter" | "enhanced_for_statement" => "name",
        "default_parameter" | "typed_default_parameter" | "named_expression" => "name",
        "init_declarator" | "declaration" | "parameter_declaration" | "for_range_loop" => {
            "declarator"
        }
        "arrow_function" => "parameter",
        "typed_parameter" => "",
        _ if is(binder, PARAMETER_LISTS) => "",
        _ => return None,
    };
    let value = binder.child_by_field_name("value").or(binder.child_by_field_name("right"));
    let is_function = value.is_some_and(|it| is(it, FUNCTIONS));
    if is_function || !(binds.is_empty() || is_field(whole, &[binds])) {
        return None;
    }

    let declaration = if binder.kind().ends_with("declarator") { binder.parent()? } else { binder };
    let written = if is_indented { "" } else { code.field(declaration, "type") };
    let ty = match written {
        "" => String::new(),
        "auto" | "var" => {
            let made = value.filter(|it| it.kind() == "object_creation_expression");
            made.map_or("", |it| code.field(it, "type")).to_owned()
        }
        _ => {
            let after = code.field(binder, "dimensions").matches('[').count();
            regex!(r"\s+(\W)").replace_all(written, "$1").into_owned()
                + &"[]".repeat(dimensions + after)
        }
    };
    let holds = |it: &Node| {
        is(*it, FUNCTIONS)
            || is(*it, COMPREHENSIONS)
            || it.parent().is_none()
            || (!is_indented && (is(*it, BLOCKS) || is(*it, LOOPS) || it.kind() == "class_body"))
    };
    let scope = ancestors(whole).find(holds)?;
    let is_plain_local = declaration.kind() == "local_variable_declaration" && value.is_none();
    Some(Variable {
        name: code.text_of(name),
        at: if is(binder, LOOPS) || ty.is_empty() { name.start_byte() } else { binder.end_byte() },
        scope: scope.byte_range(),
        is_hoisted: is_indented || scope.kind() == "class_body" || scope.kind() == "program",
        ty,
        is_set: !is_plain_local,
    })
}
