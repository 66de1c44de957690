//! JavaScript on Node.js. The harness wraps the file in a function, and runs it for every call.

use std::path::PathBuf;

use regex::regex;

use super::{Built, Harness, Language, Unit, Wanted};
use crate::run::Cost;
use crate::run::cache::Build;
use crate::run::code::{self, Code, Function, Syntax};
use crate::run::crash::{self, Fault, Report};
use crate::run::entry::{self, Entry};
use crate::run::launch::{Heap, Launch};
use crate::run::source::Source;
use crate::run::wire::Encoding;

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    syntax: Syntax::JavaScript,
    program_cost: Cost::Interpreter,
    has_sanitizer: false,
    functions,
    // A function may leave out parameters that it does not use.
    takes: |function, arity| (1..=arity).any(|fewer| entry::takes_with_defaults(function, fewer)),
    program,
    harness,
    report,
};

fn functions(source: &Source, wanted: Wanted) -> Vec<Function> {
    let code = &source.code;
    let mut found = code.functions(wanted);
    let assigned = regex!(r"(\w+)\s*=\s*(?:async\s*)?(?:(function\b[\s\w]*)?\(|(\w+)\s*=>)");
    for definition in assigned.captures_iter(&code.bare).filter(|found| wanted(&found[1])) {
        let (at, end) = (definition.get_match().start(), definition.get_match().end());
        let parameters = match definition.get(3) {
            Some(only) => Some(only.as_str()),
            None => code.closing(end - 1).and_then(|close| {
                let is_arrow = code.bare[close + 1..].trim_start().starts_with("=>");
                (is_arrow || definition.get(2).is_some()).then(|| &code.bare[end..close])
            }),
        };
        found.extend(parameters.map(|list| Function {
            name: definition[1].to_owned(),
            at,
            parameters: code::split_parameters(list),
            scopes: code.scopes(at),
            ..Function::default()
        }));
    }
    found.retain(|function| function.scopes.is_empty());
    found
}

fn is_module(code: &Code) -> bool {
    regex!(r#"(?m)^\s*(?:import\s*[\w{*"']|export\s)"#).is_match(&code.bare)
}

/// Node.js, with the path of the checked copy of the solution.
fn checked(unit: &Unit) -> Built<(Launch, PathBuf)> {
    let node = Launch::find(&["node", "nodejs"], "Node.js")?;
    let (workspace, main, folder) = (unit.workspace, unit.main, unit.folder());
    unit.place_siblings()?;
    // Without this, a `package.json` above the scratch folder would decide what kind of file it is.
    let kind = if is_module(&main.code) { "module" } else { "commonjs" };
    let package = workspace.scratch().join("package.json");
    workspace.write(&package, format!(r#"{{"type": "{kind}"}}"#).as_bytes())?;
    let copy = workspace.place(main, None, &main.code.text)?;
    let compiler = node.clone().with(["--check"]).with([unit.relative(&copy)]);
    let built = Build::new(compiler, &folder, vec![copy.clone(), package]).run(workspace);
    let without_stack =
        |log: &str| log.split("\n    at ").next().unwrap_or(log).replace("file://", "");
    built.map_err(|error| error.edit_log(without_stack))?;
    Ok((node.heap(Heap::Node), copy))
}

fn program(unit: &Unit) -> Built<Launch> {
    let (node, copy) = checked(unit)?;
    Ok(node.with([copy]))
}

fn harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    let (node, copy) = checked(unit)?;
    let names: Vec<&str> = entries.iter().map(|entry| entry.function.name.as_str()).collect();
    let script = as_script(&without_trials(&guarded(&unit.main.code, entries), &names));
    unit.workspace.place(unit.main, None, &script)?;
    let harness = unit.workspace.supply("harness.cjs", include_str!("harness.cjs"))?;
    let importer = if unit.siblings.is_empty() { &unit.main.path } else { &copy };
    let launch = node.with([&harness, &copy, importer]).with(names);
    Ok(Harness::new(launch, Encoding::Json))
}

/// Makes each entry return at once while the top level runs, however a leftover test reaches it.
fn guarded(code: &Code, entries: &[Entry]) -> Code {
    let body = |Entry { function, .. }: &Entry| {
        let header = regex!(r"\A\w+\s*(?:=\s*(?:async\s*)?(?:function\b[\s\w]*)?)?\(");
        let open = function.at + header.find(&code.bare[function.at..])?.end() - 1;
        let after = code.closing(open)? + 1;
        Some(after + regex!(r"\A\s*(?:=>\s*)?\{").find(&code.bare[after..])?.end())
    };
    let mut bodies: Vec<usize> = entries.iter().filter_map(body).collect();
    bodies.sort_unstable();
    let mut text = code.text.clone();
    for &start in bodies.iter().rev() {
        text.insert_str(start, "if (puzzlebenchTopLevel.skipsCalls) return;");
    }
    Code::new(text, Syntax::JavaScript)
}

/// Blanks the top-level statements that try the solution out: they would leave their traces in its
/// global state, and take its time.
fn without_trials(code: &Code, names: &[&str]) -> Code {
    let mut text = code.text.clone();
    let statements: Vec<_> =
        regex!(r"(?m)(?:^|;)[ \t]*([\w.]+)\s*\(").captures_iter(&code.bare).collect();
    for statement in statements.iter().rev() {
        let (Some(callee), open) = (statement.get(1), statement.get_match().end() - 1) else {
            continue;
        };
        let Some(close) = code.closing(open) else { continue };
        let before = &code.bare[..callee.start()];
        let depth = before.matches(['(', '[', '{']).count() as isize
            - before.matches([')', ']', '}']).count() as isize;
        let continues = regex!(r"[-+*/%=>?:,&|.]\s*\z").is_match(before);
        let is_whole =
            regex!(r"\A[ \t]*(?:;|\n\s*[^\s.?{]|\s*\z)").is_match(&code.bare[close + 1..]);
        let calls = regex!(r"(\w+)\s*\(").captures_iter(&code.bare[callee.start()..close]);
        if depth == 0
            && !continues
            && is_whole
            && calls.into_iter().any(|call| names.contains(&&call[1]))
        {
            code::overwrite(&mut text, callee.start()..close + 1, ";");
        }
    }
    Code::new(text, Syntax::JavaScript)
}

/// A module's text as the body of a function, line for line.
fn as_script(code: &Code) -> String {
    let mut text = code.text.clone();
    let statement = regex!(
        r#"(?m)\A#!.*|^[ \t]*(?:import\s+(?<names>[\w\s{},*$]+?)\s*from\s*(?<from>["'][^"']*["'])|export\s*\{[^}]*\}|export\s+(?:default\s+)?)|(?<url>\bimport\.meta\.url)"#
    );
    let found: Vec<_> = statement.captures_iter(&code.bare).collect();
    for found in found.iter().rev() {
        let with = match (found.name("names"), found.name("from")) {
            (Some(names), Some(from)) => {
                let names = names.as_str().replace('\n', " ");
                let names = regex!(r"\*\s*as\s+").replace(&names, "").replace(" as ", ": ");
                let module = format!(" = require({})", &code.text[from.range()]);
                let both = regex!(r"^(\w+)\s*,")
                    .replace(&names, |first: &regex::Captures| format!("{}{module},", &first[1]));
                format!("const {both}{module}")
            }
            _ if found.name("url").is_some() => "`file://${__filename}`".to_owned(),
            _ => String::new(),
        };
        code::overwrite(&mut text, found.get_match().range(), &with);
    }
    text
}

fn report(text: &str) -> Option<Report> {
    if let Some(start) =
        text.find("<--- Last few GCs").or(text.find("JavaScript heap out of memory"))
    {
        return Some(Report { start, reason: None, fault: Fault::OutOfMemory, frames: vec![] });
    }
    let thrown =
        regex!(r"(?m)^(\w*(?:Error|Exception)\b.*)\n(?:.*\n){0,20}?    at ").captures(text)?;
    let at = thrown.get_match().start();
    // Node.js first quotes the line that threw.
    let quote = regex!(r"(?m)^.+:\d+\n.*\n.*\^.*\n+\z").find(&text[..at]);
    let frame =
        regex!(r"(?m)^    at (?:[^(\n]*\()?(?:file://)?(?<file>/.+?):(?<line>\d+):\d+\)?(?: \{)?$");
    let signs: [(Fault, &[&str]); 2] = [
        (Fault::StackOverflow, &["Maximum call stack size exceeded"]),
        (Fault::OutOfMemory, &["Array buffer allocation failed"]),
    ];
    let (message, frames) = (thrown[1].to_owned(), crash::frames(frame, &text[at..]));
    let mut fault = crash::fault(&message, &signs);
    // Spreading a long array into a call overflows the stack too, with no recursion at all.
    let repeats = |(index, frame)| frames[..index].contains(frame);
    if fault == Fault::StackOverflow && !frames.iter().enumerate().any(repeats) {
        fault = Fault::Other;
    }
    Some(Report {
        start: quote.map_or(at, |quote| quote.start()),
        reason: crash::said(&message),
        fault,
        frames,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(text: &str) -> Code {
        Code::new(text.into(), Syntax::JavaScript)
    }

    #[test]
    fn only_whole_top_level_trials_are_blanked() {
        let kept = "const g = x =>\n  f(x);\nfunction f(n) {\n  f(n - 1);\n}\ninit();\n";
        let text = format!("{kept}console.log(f(\n1))\nf(2);");
        assert_eq!(without_trials(&code(&text), &["f"]).text, format!("{kept};\n\n;;"));
    }

    #[test]
    fn a_module_becomes_a_script_with_the_same_lines() {
        let module =
            "import fs, {\n a as b } from 'fs';\nexport default function f() {}\nexport { f };";
        let script = "const fs = require('fs'), {  a: b } = require('fs')\n;\nfunction f() {}\n;";
        assert_eq!(as_script(&code(module)), script);
    }
}
