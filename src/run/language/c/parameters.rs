//! Tells which parameters of a C function are the puzzle's fields, and which are lengths.

use std::collections::BTreeMap;

use regex::regex;

use crate::model::{Parameter, Type};
use crate::run::code::Function;

/// A scalar type under some pointers, and the name that is declared with it.
#[derive(Debug, PartialEq, Eq)]
pub struct Declared {
    pub scalar: String,
    /// The scalar is a pointer to this type, which `depth` does not count.
    pub is_node: bool,
    pub depth: usize,
    name: String,
}

impl Declared {
    pub fn new(text: &str, is_named: bool) -> Self {
        let is_node = regex!(r"\b(?:List|Tree)Node\b").is_match(text);
        let depth = text.matches(['*', '[']).count().saturating_sub(is_node.into());
        let noise = regex!(
            r"\[[^\]]*\]|\*|\b(?:const|static|inline|extern|register|volatile|restrict|__restrict)\b"
        );
        let plain = noise.replace_all(text, " ");
        let mut words: Vec<&str> = plain.split_whitespace().collect();
        let name = words.pop_if(|_| is_named).unwrap_or_default().to_lowercase();
        Self { scalar: words.join(" "), is_node, depth, name }
    }

    /// The role that LeetCode's signatures give a pointer of this name.
    fn as_sizes(&self) -> Option<Role> {
        let is_result = regex!(r"^ret\w*sizes?$").is_match(&self.name);
        match self.depth {
            1 if is_result => Some(Role::ResultLength),
            2 if is_result || self.name == "columnsizes" => Some(Role::ResultColumns),
            1 if regex!(r"col(?:umn)?sizes?$").is_match(&self.name) => Some(Role::Columns),
            _ => None,
        }
    }

    /// How well it suits a field. Its shape counts for more than any names.
    fn as_field(&self, field: &Parameter) -> u32 {
        let has_shape = match field.ty {
            Type::List(_) | Type::Calls(_) => self.depth > 0,
            Type::Linked | Type::Tree | Type::Node => self.is_node,
            Type::Str => self.depth > 0 || self.scalar == "char",
            Type::Int | Type::Float | Type::Bool => self.depth == 0,
        };
        1000 * u32::from(has_shape) + 3 * u32::from(field.name.eq_ignore_ascii_case(&self.name))
    }

    /// How much it looks like a length of `array`.
    fn as_length_of(&self, array: &Self) -> u32 {
        let sounds_so = regex!("(?:len|length|rows|cols|size|count)$").is_match(&self.name);
        let is_named_after = sounds_so && self.name.starts_with(&array.name);
        u32::from(sounds_so)
            + 2 * u32::from(self.scalar == "size_t")
            + 4 * u32::from(is_named_after)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Argument,
    /// The length, at this depth, of the last array before it.
    Length(usize),
    /// The length of each row of that array.
    Columns,
    /// Where the function puts the length of its result.
    ResultLength,
    /// Where it puts the length of each row of its result.
    ResultColumns,
}

/// What each parameter is for, if the function can take `arity` arguments. Of all the ways to
/// assign them, it is the one that suits the names and the `fields` best. In a tie, lengths come
/// as early as they can.
pub fn roles(function: &Function, arity: usize, fields: &[Parameter]) -> Option<Vec<Role>> {
    let declared: Vec<_> = function.parameters.iter().map(|it| Declared::new(it, true)).collect();
    // The best way so far, by how many arguments it has taken, and lengths of the last array.
    let mut best = BTreeMap::from([((0, 0), (0, Vec::new()))]);
    let mut array: Option<&Declared> = None;
    for parameter in &declared {
        let is_field = fields.iter().any(|it| it.name.eq_ignore_ascii_case(&parameter.name));
        let sizes = parameter.as_sizes().filter(|_| !is_field);
        for ((taken, lengths), (score, roles)) in std::mem::take(&mut best) {
            let mut offer = |state, gain: u32, role| {
                let way = (score + gain, [&roles[..], &[role]].concat());
                if best.get(&state).is_none_or(|other| *other < way) {
                    best.insert(state, way);
                }
            };
            if let Some(role) = sizes.filter(|it| *it != Role::Columns || array.is_some()) {
                offer((taken, lengths), 2000, role);
            }
            if taken < arity {
                let gain = fields.get(taken).map_or(0, |field| parameter.as_field(field));
                let lengths = if parameter.depth > 0 { 0 } else { lengths };
                offer((taken + 1, lengths), gain, Role::Argument);
            }
            if let Some(array) =
                array.filter(|it| parameter.depth == 0 && !parameter.is_node && lengths < it.depth)
            {
                offer((taken, lengths + 1), parameter.as_length_of(array), Role::Length(lengths));
            }
        }
        array = Some(parameter).filter(|it| it.depth > 0 && sizes.is_none()).or(array);
    }
    best.into_iter().filter(|((taken, _), _)| *taken == arity).map(|it| it.1).max().map(|it| it.1)
}

#[cfg(test)]
mod tests {
    use super::Role::{Argument, Length};
    use super::*;

    fn function(list: &str) -> Function {
        Function { parameters: list.split(", ").map(str::to_owned).collect(), ..<_>::default() }
    }

    fn roles_in(list: &str, arity: usize) -> Option<Vec<Role>> {
        roles(&function(list), arity, &[])
    }

    /// A field that ends in `[]` is a list, and any other a number.
    fn roles_for(list: &str, fields: &[&str]) -> Vec<Role> {
        let field = |text: &&str| match text.strip_suffix("[]") {
            Some(name) => Parameter { name: name.into(), ty: Type::List(Type::Int.into()) },
            None => Parameter { name: text.to_string(), ty: Type::Int },
        };
        roles(&function(list), fields.len(), &Vec::from_iter(fields.iter().map(field))).unwrap()
    }

    #[test]
    fn lengths_are_told_from_arguments_by_name_and_else_by_place() {
        let table = "int** a, size_t a_rows, size_t a_cols, int k";
        assert_eq!(roles_in(table, 2).unwrap(), [Argument, Length(0), Length(1), Argument]);
        let text = "const char* s, int n, int v[], size_t v_len";
        assert_eq!(roles_in(text, 3).unwrap(), [Argument, Argument, Argument, Length(0)]);
        assert_eq!(roles_in("int n, int *t, int m", 2).unwrap(), [Argument, Argument, Length(0)]);
        assert_eq!(roles_in("int *t, int n, int k", 2).unwrap(), [Argument, Length(0), Argument]);
        assert_eq!(roles_in("int n, int t[]", 2).unwrap(), [Argument, Argument]);
        assert_eq!(roles_in("int a, int b, int c", 2), None);
    }

    #[test]
    fn pointers_to_sizes_are_no_arguments() {
        let list = "int** grid, int gridSize, int* gridColSize, int k, int* returnSize, \
                    int** returnColumnSizes";
        let sizes = [Role::Columns, Argument, Role::ResultLength, Role::ResultColumns];
        assert_eq!(roles_in(list, 2).unwrap(), [&[Argument, Length(0)][..], &sizes].concat());
        assert_eq!(roles_in("struct ListNode* head, int k", 1), None);
    }

    #[test]
    fn a_field_that_sounds_like_a_length_is_none() {
        assert_eq!(
            roles_for("int a[], int size, int b[], int m", &["x[]", "k", "y[]"]),
            [Argument, Argument, Argument, Length(0)]
        );
        assert_eq!(
            roles_for("int a[], int count, int n", &["a[]", "count"]),
            [Argument, Argument, Length(0)]
        );
        assert_eq!(
            roles_for("int a[], int n, int count", &["a[]", "count"]),
            [Argument, Length(0), Argument]
        );
    }
}
