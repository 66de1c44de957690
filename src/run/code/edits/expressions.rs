//! What the five grammars' expressions have in common.

use tree_sitter::Node;

pub use crate::run::code::parsed::parts;

pub const COMPARISONS: &[&str] = &["<", "<=", "==", "!=", ">=", ">", "===", "!=="];
pub const LOGICAL: &[&str] = &["and", "or", "&&", "||"];
pub const ADDING: &[&str] = &["+", "-"];
pub const MULTIPLYING: &[&str] = &["*", "/", "//", "%"];

pub const BINARY: &[&str] =
    &["binary_operator", "boolean_operator", "comparison_operator", "binary_expression"];
pub const UNARY: &[&str] = &["unary_operator", "not_operator", "unary_expression"];
pub const ASSIGNMENTS: &[&str] = &[
    "assignment",
    "augmented_assignment",
    "assignment_expression",
    "augmented_assignment_expression",
];
pub const DECLARATORS: &[&str] = &["variable_declarator", "init_declarator"];
pub const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
pub const ARGUMENTS: &[&str] = &["argument_list", "arguments"];
pub const INDEXING: &[&str] = &["subscript", "subscript_expression", "array_access"];
pub const MEMBERS: &[&str] =
    &["attribute", "field_access", "field_expression", "member_expression"];
pub const CHOICES: &[&str] = &["conditional_expression", "ternary_expression"];
pub const SEQUENCES: &[&str] =
    &["tuple", "list", "expression_list", "array", "array_initializer", "initializer_list"];
pub const NUMBERS: &[&str] = &[
    "integer",
    "float",
    "number",
    "number_literal",
    "decimal_integer_literal",
    "decimal_floating_point_literal",
];
pub const BLOCKS: &[&str] =
    &["block", "compound_statement", "statement_block", "module", "program"];

pub fn is(node: Node, kinds: &[&str]) -> bool {
    kinds.contains(&node.kind())
}

/// Whether it is a list so long that it was pasted, and not typed.
pub fn is_table(node: Node) -> bool {
    (is(node, SEQUENCES) || is(node, &["set", "dictionary", "object"]))
        && node.named_child_count() > 64
}

pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// Itself and every node inside it that a walk `enters`, outer ones first.
pub fn within<'t>(node: Node<'t>, enters: impl Fn(Node) -> bool) -> Vec<Node<'t>> {
    let (mut found, mut stack) = (Vec::new(), vec![node]);
    while let Some(node) = stack.pop() {
        found.push(node);
        if enters(node) {
            let start = stack.len();
            stack.extend(node.children(&mut node.walk()).filter(|it| !it.is_extra()));
            stack[start..].reverse();
        }
    }
    found
}

pub fn is_field(node: Node, names: &[&str]) -> bool {
    let has = |parent: Node| {
        let of =
            |name| parent.children_by_field_name(name, &mut parent.walk()).any(|it| it == node);
        names.iter().copied().any(of)
    };
    node.parent().is_some_and(has)
}

/// The operands and the operator of an operation or an assignment.
#[derive(Clone, Copy)]
pub struct Binary<'t> {
    pub left: Node<'t>,
    pub operator: Node<'t>,
    pub right: Node<'t>,
}

impl<'t> Binary<'t> {
    pub fn of(node: Node<'t>, kinds: &[&str]) -> Option<Self> {
        let node = Some(node).filter(|it| is(*it, kinds))?;
        let all = Vec::from_iter(node.children(&mut node.walk()).filter(|it| !it.is_extra()));
        let [left, operator, right] = all[..] else { return None };
        Some(Self { left, operator, right })
    }

    pub fn operation(node: Node<'t>) -> Option<Self> {
        Self::of(node, BINARY)
    }

    pub fn is(self, operators: &[&str]) -> bool {
        is(self.operator, operators)
    }

    /// Whether its result is a truth value.
    pub fn is_test(self) -> bool {
        self.is(COMPARISONS) || self.is(LOGICAL) || self.is(&["in", "not in", "is", "is not"])
    }
}

/// The function or the method that a call names.
pub fn callee(call: Node) -> Option<Node> {
    let whole = call.child_by_field_name("function").or(call.child_by_field_name("name"))?;
    if is(whole, MEMBERS) || whole.kind() == "qualified_identifier" {
        return parts(whole).pop();
    }
    Some(whole)
}

/// Whether it needs no brackets as an operand.
pub fn is_atom(node: Node) -> bool {
    [CALLS, INDEXING, MEMBERS, NUMBERS, &["identifier", "parenthesized_expression"]]
        .iter()
        .any(|kinds| is(node, kinds))
}

/// Whether an operation with one of these operators, put in the node's place, needs brackets.
pub fn needs_brackets(node: Node, operators: &[&str]) -> bool {
    let Some(parent) = node.parent() else { return false };
    match Binary::operation(parent) {
        Some(outer) if outer.is_test() => false,
        Some(outer) if outer.is(ADDING) && operators == MULTIPLYING => false,
        Some(outer) => !(outer.is(operators) && outer.left == node),
        None => is(parent, UNARY) || parent.kind() == "cast_expression",
    }
}

/// Whether the program goes on to use its value, and not its place or its members.
pub fn is_value(node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| node.is_named()) else { return false };
    let holders = [
        "slice",
        "subscript_argument_list",
        "dimensions_expr",
        "return_statement",
        "parenthesized_expression",
    ];
    if is(parent, ASSIGNMENTS) {
        is_field(node, &["right"])
    } else if is(parent, INDEXING) {
        is_field(node, &["subscript", "index"])
    } else if is(parent, DECLARATORS) || is(parent, &["keyword_argument", "cast_expression"]) {
        is_field(node, &["value"])
    } else if is(parent, &["list_comprehension", "generator_expression", "array_declarator"]) {
        is_field(node, &["body", "size"])
    } else if is(parent, SEQUENCES) {
        is_value(parent)
    } else {
        [BINARY, ARGUMENTS, CHOICES, &holders].iter().any(|kinds| is(parent, kinds))
    }
}

/// Whether its value is stored, returned, or given to a call that stands alone, as `print` does.
pub fn is_result(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let stands_alone = |it: Node| it.kind() == "expression_statement";
    let is_printed = match Binary::operation(parent) {
        Some(shift) if shift.is(&["<<"]) && shift.right == node => {
            ancestors(node).find(|it| !is(*it, BINARY)).is_some_and(stands_alone)
        }
        _ => is(parent, ARGUMENTS) && ancestors(parent).nth(1).is_some_and(stands_alone),
    };
    is_printed || [ASSIGNMENTS, DECLARATORS, &["return_statement"]].iter().any(|it| is(parent, it))
}
