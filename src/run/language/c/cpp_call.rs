//! The call of a C++ function or class. The types come from the compiler.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::call::{Call, append, dispatch};
use crate::model::Class;
use crate::run::code::{Code, Function};
use crate::run::language::harness::Entry;

pub fn appended(code: &Code, entries: &[Entry]) -> String {
    let arities = entries.iter().flat_map(|entry| match entry.class() {
        Some(class) => class.methods.iter().map(|it| it.parameters.len()).collect(),
        None => vec![entry.arity],
    });
    let pickers: String = arities.collect::<BTreeSet<_>>().into_iter().map(pickers).collect();
    let call =
        |it: &Entry| it.class().map_or_else(|| of_function(it), |class| of_class(code, it, class));
    let calls: Vec<_> = entries.iter().map(call).collect();
    append(code, &format!("namespace puzzlebench {{\n{pickers}}}\n"), &calls)
}

/// Templates with so many parameters, which pick an entry out from helpers that overload its name.
fn pickers(arity: usize) -> String {
    let types: Vec<_> = (0..arity).map(|index| format!("Puzzlebench{index}")).collect();
    let declared: String = types.iter().map(|name| format!(", class {name}")).collect();
    let (types, mut text) = (types.join(", "), String::new());
    let (owner, member) = (", class PuzzlebenchOwner", "PuzzlebenchOwner::");
    for (owner, member, suffix) in [("", "", ""), (owner, member, ""), (owner, member, " const")] {
        let _ = writeln!(
            text,
            "template <puzzlebench_status PuzzlebenchHow, class PuzzlebenchResult{owner}{declared}, \
             class... PuzzlebenchObject> void puzzlebench_pick{arity}(\
             PuzzlebenchResult ({member}*puzzlebench_it)({types}){suffix}, \
             PuzzlebenchObject... puzzlebench_object) \
             {{ puzzlebench::call<PuzzlebenchHow>(puzzlebench_it, puzzlebench_object...); }}"
        );
    }
    text
}

/// A function's first parameters, without their default values.
fn first_parameters(function: &Function, count: usize) -> String {
    let declared = function.parameters.iter().take(count);
    declared.map(|it| it.split('=').next().unwrap_or(it)).collect::<Vec<_>>().join(", ")
}

fn of_function(entry: &Entry) -> Call {
    let (function, arity) = (&entry.function, entry.arity);
    let (at, path) = (function.at, function.path("::"));
    let how = entry.changed().map_or("puzzlebench::UNCHANGED".into(), |place| place.to_string());
    if function.takes_exactly(arity) {
        let statements = format!("puzzlebench::puzzlebench_pick{arity}<{how}>(&::{path});\n");
        return Call { at, statements, borrowed: path };
    }
    let callee = match path.rsplit_once("::") {
        Some((owner, name)) if owner.ends_with("Solution") => format!("(new ::{owner}())->{name}"),
        _ => format!("::{path}"),
    };
    let borrowed = format!("{path} {}", first_parameters(function, arity));
    Call { at, statements: by_name(&callee, function, arity, &how), borrowed }
}

/// A call that does not go by the function's address, and so may leave default arguments out.
fn by_name(callee: &str, function: &Function, arity: usize, how: &str) -> String {
    format!(
        "puzzlebench::call_as<{how}>((void (*)({}))0, \
         [&](auto &&...puzzlebench_each) {{ return {callee}(puzzlebench_each...); }});\n",
        first_parameters(function, arity)
    )
}

fn of_class(code: &Code, entry: &Entry, class: &Class) -> Call {
    let name = &entry.function.name;
    let constructors = code.definitions(&|it| it == name);
    let constructor = constructors.iter().find(|it| it.takes_with_defaults(entry.arity - 1));
    let parameters =
        constructor.map(|it| first_parameters(it, entry.arity - 1)).unwrap_or_default();
    let methods = class.methods.iter().map(|method| {
        let (arity, path) = (method.parameters.len(), format!("&::{name}::{}", method.name));
        let mut defined = code.functions(&|it| it == method.name);
        defined.retain(|it| it.owners.last() == Some(name) && it.takes_with_defaults(arity));
        let (how, callee) = ("puzzlebench::UNTIMED", format!("puzzlebench_it->{}", method.name));
        let call =
            match defined.first().filter(|_| !defined.iter().any(|it| it.takes_exactly(arity))) {
                Some(function) => by_name(&callee, function, arity, how),
                None => format!(
                    "puzzlebench::puzzlebench_pick{arity}<{how}>({path}, puzzlebench_it);\n"
                ),
            };
        (method.name.as_str(), call)
    });
    let statements = format!(
        "puzzlebench_start();\nauto puzzlebench_it = puzzlebench::make<::{name}>((void (*)({parameters}))0);\n{}",
        dispatch(methods)
    );
    Call {
        at: constructor.map_or(0, |it| it.at),
        statements,
        borrowed: format!("{name} {parameters}"),
    }
}
