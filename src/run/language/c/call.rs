//! Writes the call that is appended to a C or C++ solution.
//!
//! It is compiled under the solution's macros, such as `#define int long long`, so every name in
//! it is our own.

use std::fmt::Write;

use regex::regex;

use crate::run::build_error::BuildError;
use crate::run::code::Function;
use crate::run::language::definition::Entry;

fn dispatch(calls: impl Iterator<Item = String>) -> String {
    let case = |(index, call)| format!("if (puzzlebench_function() == {index}) {{\n{call}}}\n");
    format!(
        "void puzzlebench_call(void) {{\n{}}}\n",
        calls.enumerate().map(case).collect::<String>()
    )
}

/// The types come from the compiler. Templates with as many parameters as the puzzle passes pick
/// the entry out from helpers that overload its name.
pub fn in_cpp(entries: &[Entry]) -> String {
    let arity = entries.first().map_or(0, |entry| entry.arity);
    let types: Vec<_> = (0..arity).map(|index| format!("Puzzlebench{index}")).collect();
    let declared: String = types.iter().map(|name| format!(", class {name}")).collect();
    let (types, mut text) = (types.join(", "), String::new());
    let (owner, member) = (", class PuzzlebenchOwner", "PuzzlebenchOwner::");
    for (owner, member, suffix) in [("", "", ""), (owner, member, ""), (owner, member, " const")] {
        let _ = writeln!(
            text,
            "template <class PuzzlebenchResult{owner}{declared}> void puzzlebench_pick(\
             PuzzlebenchResult ({member}*puzzlebench_it)({types}){suffix}) {{ call(puzzlebench_it); }}"
        );
    }
    let calls = entries.iter().map(|Entry { function, .. }| {
        format!("puzzlebench::puzzlebench_pick(&::{});\n", function.path("::"))
    });
    format!("#undef call\nnamespace puzzlebench {{\n{text}}}\n{}", dispatch(calls))
}

/// A scalar type under some pointers.
#[derive(Debug, PartialEq, Eq)]
struct Declared {
    scalar: String,
    depth: usize,
}

impl Declared {
    fn new(text: &str, is_named: bool) -> Self {
        let depth = text.matches(['*', '[']).count();
        let noise = regex!(
            r"\[[^\]]*\]|\*|\b(?:const|static|inline|extern|register|volatile|restrict|__restrict)\b"
        );
        let plain = noise.replace_all(text, " ");
        let mut words: Vec<&str> = plain.split_whitespace().collect();
        words.truncate(words.len().saturating_sub(usize::from(is_named)));
        Self { scalar: words.join(" "), depth }
    }

    fn variable(&self, name: &str) -> String {
        format!("{} {}{name}", self.scalar, "*".repeat(self.depth))
    }

    fn description(&self) -> String {
        format!("PUZZLEBENCH_TYPE({}, {})", self.scalar, self.depth)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Argument,
    /// The length, at this depth, of the array before it.
    Length(usize),
}

/// What each parameter is for, if the function can take `arity` arguments.
pub fn roles(function: &Function, arity: usize) -> Option<Vec<Role>> {
    let parameters = &function.parameters;
    let sounds_like_length = regex!(r"(?i)\bsize_t\b|(?:len|length|rows|cols|size|count)$");
    [true, false].into_iter().find_map(|by_name| {
        let mut surplus = parameters.len().checked_sub(arity)?;
        let (mut roles, mut depths) = (Vec::new(), 0..0);
        for parameter in parameters {
            let depth = Declared::new(parameter, true).depth;
            let may_be =
                depth == 0 && surplus > 0 && (!by_name || sounds_like_length.is_match(parameter));
            match depths.next().filter(|_| may_be) {
                Some(depth) => {
                    surplus -= 1;
                    roles.push(Role::Length(depth));
                }
                None => {
                    depths = 0..depth;
                    roles.push(Role::Argument);
                }
            }
        }
        (surplus == 0).then_some(roles)
    })
}

pub fn in_c(entries: &[Entry]) -> Result<String, BuildError> {
    let calls: Result<Vec<_>, _> = entries.iter().map(c_call).collect();
    Ok(dispatch(calls?.into_iter()))
}

fn c_call(Entry { function, arity, .. }: &Entry) -> Result<String, BuildError> {
    let (mut text, mut arguments, mut lengths) = (String::new(), Vec::new(), String::new());
    let roles = roles(function, *arity).unwrap_or_default();
    for (index, (parameter, role)) in function.parameters.iter().zip(roles).enumerate() {
        if let Role::Length(depth) = role {
            arguments.push(format!("{lengths}[{depth}]"));
            continue;
        }
        if regex!(r"[\])]\s*\[").is_match(parameter) {
            return Err(BuildError::FixedRows(function.name.clone(), parameter.clone()));
        }
        let (declared, name) = (Declared::new(parameter, true), format!("puzzlebench_{index}"));
        lengths = format!("{name}_lengths");
        let _ = writeln!(
            text,
            "{};\npuzzlebench_size {lengths}[{}] = {{0}};\npuzzlebench_take(&{name}, {}, {lengths});",
            declared.variable(&name),
            declared.depth + 1,
            declared.description(),
        );
        arguments.push(if declared.depth > 0 { format!("(void *){name}") } else { name });
    }
    let result = Declared::new(&function.prefix, false);
    if result.scalar == "void" {
        return Err(BuildError::ReturnsNothing(function.name.clone()));
    }
    let _ = writeln!(
        text,
        "puzzlebench_start();\n{} = {}{}({});\npuzzlebench_stop();\npuzzlebench_give(&puzzlebench_result, {});",
        result.variable("puzzlebench_result"),
        if result.depth > 0 { "(void *)" } else { "" },
        function.name,
        arguments.join(", "),
        result.description(),
    );
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::Role::{Argument, Length};
    use super::*;

    fn roles_in(list: &str, arity: usize) -> Option<Vec<Role>> {
        let parameters = list.split(", ").map(str::to_owned).collect();
        roles(&Function { parameters, ..Function::default() }, arity)
    }

    #[test]
    fn lengths_are_told_from_arguments_by_name_and_else_by_place() {
        let table = "int** a, size_t a_rows, size_t a_cols, int k";
        assert_eq!(roles_in(table, 2).unwrap(), [Argument, Length(0), Length(1), Argument]);
        let text = "const char* s, int n, int v[], size_t v_len";
        assert_eq!(roles_in(text, 3).unwrap(), [Argument, Argument, Argument, Length(0)]);
        assert_eq!(roles_in("int n, int *t, int m", 2).unwrap(), [Argument, Argument, Length(0)]);
        assert_eq!(roles_in("int n, int t[]", 2).unwrap(), [Argument, Argument]);
        assert_eq!(roles_in("int a, int b, int c", 2), None);
    }
}
