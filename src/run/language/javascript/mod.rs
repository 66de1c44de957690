//! JavaScript on Node.js. A harness wraps the file in a function, and runs it for every case.

mod editing;
mod lack;
mod project;
mod script;

use std::path::PathBuf;

use regex::regex;

use super::definition::{Built, Language, Source, Unit};
use super::harness::{Entry, Harness};
use super::marks::Marks;
use crate::model::{Cost, Judge, Runtime};
use crate::run::cache::Compilation;
use crate::run::code::{Code, Function, Grammar, words};
use crate::run::language::failure::{self, CrashLog, ErrorClass};
use crate::run::launch::{Heap, Launch};
use crate::run::tree::has_extension;
use crate::run::wire::Encoding;

pub static JAVASCRIPT: Language = Language {
    reads_stdin: |bare| regex!(r"\bstdin\b|\bread(?:File)?Sync\s*\(\s*0\b").is_match(bare),
    is_script: true,
    program_cost: Cost::Interpreter,
    // A function may leave out parameters that it does not use.
    takes: |function, arity| (1..=arity).any(|fewer| function.takes_with_defaults(fewer)),
    editing: Some(&editing::EDITING),
    is_void,
    report,
    lack_in_crash: lack::in_crash,
    manifests: &["package.json"],
    sources: |main, _| main.closure(|source, _| project::imported_files(source)),
    copy_packages: project::copy_packages,
    import_failures: &["Cannot find module", "Cannot find package"],
    runtime_commands: &[("node", Runtime::Node), ("nodejs", Runtime::Node)],
    start_failures: &["Cannot find module"],
    ..Language::new("JavaScript", &["js", "mjs", "cjs"], &GRAMMAR, program, harness)
};

pub(super) const GRAMMAR: Grammar = Grammar {
    quoted: &["string", "template_string"],
    unquoted: &["regex_pattern"],
    functions: &["function_declaration", "generator_function_declaration", "function_expression"],
    lambdas: &["arrow_function", "function_expression"],
    parameters: "formal_parameters",
    ..Grammar::new(|| tree_sitter_javascript::LANGUAGE.into())
};

/// Its type or the comment before it says what it returns. Without either, its body does.
fn is_void(code: &Code, function: &Function) -> bool {
    let typed = function.suffix.strip_prefix(':').and_then(|it| words(it).next());
    let has_block = function.body.is_some_and(|at| code.bare[at..].starts_with('{'));
    match typed.or(code.documented_result(function)) {
        Some(result) => result == "void",
        None => has_block && !code.returns_a_value(function),
    }
}

/// What was compiled from another language gets a name that Node.js runs.
fn place(unit: &Unit, source: &Source, text: &str) -> Built<PathBuf> {
    let is_compiled = !has_extension(&source.path, JAVASCRIPT.extensions);
    let name = is_compiled.then(|| format!("{}.js", source.stem()));
    Ok(unit.workspace.place(&source.path, name.as_deref(), text)?)
}

/// Node.js, with the path of the checked copy of the solution.
fn checked(unit: &Unit) -> Built<(Launch, PathBuf)> {
    let mut node = Launch::find(&["node", "nodejs"], "Node.js")?;
    let (workspace, main, folder) = (unit.workspace, unit.main, unit.folder());
    let version = node.clone().with(["--version"]).ask(workspace, &folder)?;
    node.version = Some(version.clone());
    unit.siblings.iter().try_for_each(|it| place(unit, it, &it.code.text).map(drop))?;
    // Without this, a `package.json` above the scratch folder would decide what kind of file it is.
    let kind = if script::is_module(&main.code) { "module" } else { "commonjs" };
    let package = workspace.scratch().join("package.json");
    workspace.write(&package, format!(r#"{{"type": "{kind}"}}"#).as_bytes())?;
    let copy = place(unit, main, &main.code.text)?;
    let compiler = node.clone().with(["--check"]).with([unit.relative(&copy)]);
    // In a project's copy, a nearer one decides.
    let packages = folder.ancestors().take_while(|it| it.starts_with(workspace.scratch()));
    let inputs = packages.map(|it| it.join("package.json")).filter(|it| it.is_file());
    let built = Compilation {
        environment: &["NODE_OPTIONS"],
        lack: Some(&|log| lack::in_syntax_error(without_stack(log), &version, &main.code)),
        ..Compilation::new(compiler, &folder, inputs.chain([copy.clone()]).collect())
    }
    .run(workspace);
    built.map_err(|error| error.edit_log(|log| without_stack(log).replace("file://", "")))?;
    if unit.is_traced() {
        let calls = workspace.supply("trace.cjs", include_str!("trace.cjs"))?;
        node = unit.with_trace(node).with(["--require"]).with([calls]);
    }
    let heap = Heap::Collected { flag: "--max-old-space-size={}", runtime: 96 << 20 };
    Ok((node.heap(heap).runtime(Runtime::Node), copy))
}

fn without_stack(log: &str) -> &str {
    log.split("\n    at ").next().unwrap_or(log)
}

fn program(unit: &Unit) -> Built<Launch> {
    let ((node, copy), marks) = (checked(unit)?, Marks::of(unit.conditions));
    let script = unit.workspace.supply("program.js", &script::for_program(&unit.main.code))?;
    let kept = supply_harness(unit, "kept.cjs", include_str!("kept.cjs"))?;
    let node = marks.set_variables(node).keep_by([kept, script], &[]);
    Ok(node.with([copy]).with(marks.node_arguments))
}

fn supply_harness(unit: &Unit, name: &str, text: &str) -> Built<PathBuf> {
    unit.workspace.supply("channel.cjs", include_str!("channel.cjs"))?;
    Ok(unit.workspace.supply(name, text)?)
}

fn harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    let (node, copy) = checked(unit)?;
    let names: Vec<&str> = entries.iter().map(|entry| entry.function.name.as_str()).collect();
    let script = script::for_harness(&unit.main.code, entries);
    place(unit, unit.main, &script)?;
    unit.workspace.supply("leetcode.cjs", include_str!("leetcode.cjs"))?;
    unit.workspace.supply("queues.cjs", include_str!("queues.cjs"))?;
    let harness = supply_harness(unit, "harness.cjs", include_str!("harness.cjs"))?;
    let judge = unit.conditions.judge.map_or("none", Judge::name);
    let importer = if unit.siblings.is_empty() { &unit.main.path } else { &copy };
    let launch = node.with([&harness, &copy, importer]).with([judge]).with(names);
    Ok(Harness::new(launch, Encoding::Json))
}

fn report(text: &str) -> Option<CrashLog> {
    if let Some(start) =
        text.find("<--- Last few GCs").or(text.find("JavaScript heap out of memory"))
    {
        return Some(CrashLog {
            start,
            reason: None,
            class: ErrorClass::OutOfMemory,
            frames: vec![],
        });
    }
    let thrown =
        regex!(r"(?m)^(\w*(?:Error|Exception)\b.*)\n(?:.*\n){0,20}?    at ").captures(text)?;
    let at = thrown.get_match().start();
    // Node.js first quotes the line that threw.
    let quote = regex!(r"(?m)^.+:\d+\n.*\n.*\^.*\n+\z").find(&text[..at]);
    let frame =
        regex!(r"(?m)^    at (?:[^(\n]*\()?(?:file://)?(?<file>/.+?):(?<line>\d+):\d+\)?(?: \{)?$");
    let signs: [(ErrorClass, &[&str]); 2] = [
        (ErrorClass::StackOverflow, &["Maximum call stack size exceeded"]),
        (ErrorClass::OutOfMemory, &["Array buffer allocation failed"]),
    ];
    let (message, frames) = (thrown[1].to_owned(), failure::frames(frame, &text[at..]));
    let mut class = failure::classify(&message, &signs);
    // Spreading a long array into a call overflows the stack too, with no recursion at all.
    let repeats = |(index, frame)| frames[..index].contains(frame);
    if class == ErrorClass::StackOverflow && !frames.iter().enumerate().any(repeats) {
        class = ErrorClass::Other;
    }
    Some(CrashLog {
        start: quote.map_or(at, |quote| quote.start()),
        reason: failure::said(&message),
        class,
        frames,
    })
}
