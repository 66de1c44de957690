//! The call of a C function, or of the functions that stand for a class. The types come from their
//! signatures' text.

use std::fmt::Write;

use regex::regex;

use super::call::{Call, append, dispatch};
use super::parameters::{Declared, Role, roles};
use crate::model::{Class, Parameter, Type};
use crate::run::build_error::BuildError;
use crate::run::code::{Code, Function};
use crate::run::language::harness::Entry;
use crate::run::names::plain;

/// What is passed for the pointers through which a function tells the size of its result.
const SIZES: &str = "puzzlebench_status puzzlebench_length = -1, *puzzlebench_columns = 0;\n";

pub fn appended(code: &Code, entries: &[Entry]) -> Result<String, BuildError> {
    let call =
        |it: &Entry| it.class().map_or_else(|| of_function(it), |class| of_class(code, it, class));
    Ok(append(code, "", &entries.iter().map(call).collect::<Result<Vec<_>, _>>()?))
}

fn variable(declared: &Declared, name: &str) -> String {
    let stars = "*".repeat(declared.depth + usize::from(declared.is_node));
    format!("{} {stars}{name}", declared.scalar)
}

fn description(Declared { scalar, depth, is_node, .. }: &Declared) -> String {
    match (is_node, scalar.ends_with("ListNode")) {
        (false, _) => format!("PUZZLEBENCH_TYPE({scalar}, {depth})"),
        (true, true) => format!("PUZZLEBENCH_NODE_TYPE({scalar}, {depth}, 1, next, next)"),
        (true, false) => format!("PUZZLEBENCH_NODE_TYPE({scalar}, {depth}, 2, left, right)"),
    }
}

/// A function's arguments, once `statements` have taken them from the request.
struct Arguments {
    statements: String,
    passed: Vec<String>,
    /// The variable of each of the puzzle's fields.
    fields: Vec<(String, Declared)>,
    /// Whether the function says how long its result is.
    is_sized: bool,
    /// The words that come from the solution.
    borrowed: String,
}

fn arguments(
    function: &Function,
    arity: usize,
    fields: &[Parameter],
) -> Result<Arguments, BuildError> {
    let roles = roles(function, arity, fields);
    let roles = roles.ok_or_else(|| BuildError::NoFunction(function.name.clone()))?;
    let (mut statements, mut passed, mut taken) = (SIZES.to_owned(), Vec::new(), Vec::new());
    let (mut borrowed, mut lengths) =
        (format!("{} {}", function.prefix, function.name), String::new());
    for (index, (parameter, role)) in function.parameters.iter().zip(&roles).enumerate() {
        let (declared, name) = (Declared::new(parameter, true), format!("puzzlebench_{index}"));
        passed.push(match role {
            Role::Length(depth) => format!("{lengths}.at[{depth}]"),
            Role::Columns => format!("{lengths}.columns"),
            Role::ResultLength => "&puzzlebench_length".into(),
            Role::ResultColumns => "&puzzlebench_columns".into(),
            Role::Argument if declared.depth > 0 => format!("(void *){name}"),
            Role::Argument => name.clone(),
        });
        if *role != Role::Argument {
            continue;
        } else if regex!(r"[\])]\s*\[").is_match(parameter) {
            return Err(BuildError::FixedRows(function.name.clone(), parameter.clone()));
        }
        let _ = write!(borrowed, " {}", declared.scalar);
        let _ = writeln!(
            statements,
            "{};\npuzzlebench_lengths {name}_lengths;\npuzzlebench_take(&{name}, {}, &{name}_lengths);",
            variable(&declared, &name),
            description(&declared),
        );
        if declared.depth > 0 {
            lengths = format!("{name}_lengths");
        }
        taken.push((name, declared));
    }
    let is_sized = roles.contains(&Role::ResultLength);
    Ok(Arguments { statements, passed, fields: taken, is_sized, borrowed })
}

/// The statement that makes a call, and the one that gives its result. Without `is_sized`, the
/// request says how much of an array to read.
fn call_and_give(function: &Function, passed: &[String], is_sized: bool) -> [String; 2] {
    let result = Declared::new(&function.prefix, false);
    let call = format!("{}({});\n", function.name, passed.join(", "));
    if result.scalar == "void" && result.depth == 0 {
        return [call, "puzzlebench_give_null();\n".into()];
    }
    let (cast, ty) = (if result.depth > 0 { "(void *)" } else { "" }, description(&result));
    let give = match is_sized {
        true => {
            format!("_sized(&puzzlebench_result, {ty}, puzzlebench_length, puzzlebench_columns)")
        }
        false => format!("(&puzzlebench_result, {ty})"),
    };
    let variable = variable(&result, "puzzlebench_result");
    [format!("{variable} = {cast}{call}"), format!("puzzlebench_give{give};\n")]
}

fn of_function(entry: &Entry) -> Result<Call, BuildError> {
    let function = &entry.function;
    let Arguments { mut statements, passed, fields, is_sized, borrowed } =
        arguments(function, entry.arity, &entry.fields)?;
    let changed = entry.changed().map(|place| (&fields[place], &entry.fields[place].ty));
    if changed.is_none() && Declared::new(&function.prefix, false).scalar == "void" {
        return Err(BuildError::ReturnsNothing(function.name.clone()));
    }
    let [call, give] = call_and_give(function, &passed, is_sized || changed.is_some());
    let _ = write!(statements, "puzzlebench_start();\n{call}puzzlebench_stop();\n");
    statements += &match changed {
        None => give,
        Some(((name, declared), ty)) => {
            // The rows of a list of strings end by themselves.
            let has_rows = *ty != Type::list(Type::Str);
            let columns = if has_rows { &format!("{name}_lengths.columns") } else { "0" };
            format!(
                "puzzlebench_give_count('l', 2);\n{give}\
                 puzzlebench_give_sized(&{name}, {}, {name}_lengths.at[0], {columns});\n",
                description(declared)
            )
        }
    };
    Ok(Call { at: function.at, statements, borrowed })
}

/// `LRUCache` is made by `lRUCacheCreate`, and `lRUCacheGet` takes it as its first argument.
fn of_class(code: &Code, entry: &Entry, class: &Class) -> Result<Call, BuildError> {
    let find = |method: &str| {
        let wanted = plain(&format!("{}{method}", class.name));
        let found = code.functions(&|name| plain(name) == wanted).into_iter().next();
        found.ok_or_else(|| BuildError::NoFunction(format!("{}{method}", class.name)))
    };
    let (create, fields) = (find("Create")?, &entry.fields[..entry.arity - 1]);
    let Arguments { statements, passed, mut borrowed, .. } =
        arguments(&create, fields.len(), fields)?;
    let mut methods = Vec::new();
    for method in &class.methods {
        let mut function = find(&method.name)?;
        function.parameters.drain(..function.parameters.len().min(1));
        let mut taken = arguments(&function, method.parameters.len(), &method.parameters)?;
        taken.passed.insert(0, "puzzlebench_it".into());
        let call = call_and_give(&function, &taken.passed, true).concat();
        methods.push((method.name.as_str(), taken.statements + &call));
        let _ = write!(borrowed, " {}", taken.borrowed);
    }
    let statements = format!(
        "{statements}puzzlebench_start();\nvoid *puzzlebench_it = {}({});\n{}",
        create.name,
        passed.join(", "),
        dispatch(methods.into_iter())
    );
    Ok(Call { at: create.at, statements, borrowed })
}
