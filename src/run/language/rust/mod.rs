//! Rust. The harness is a module added to the solution's copy, and the compiler infers the types.
//! A solution with a `static` gets a process for each call.

mod call;
mod embedding;
mod lack;
mod project;

use std::path::PathBuf;

use regex::regex;

use super::definition::{Built, Language, Unit, in_either_dialect};
use super::harness::{Entry, Harness};
use super::marks::Marks;
use crate::model::Variant;
use crate::run::cache::{Compilation, Dependency, Finished, OUT, make_rules};
use crate::run::code::{Code, Grammar};
use crate::run::language::failure::{self, CrashLog, ErrorClass};
use crate::run::launch::Launch;
use crate::run::wire::Encoding;

pub static RUST: Language = Language {
    reads_stdin: |bare| regex!(r"\b(?:stdin|proconio|from_raw_fd)\b").is_match(bare),
    variants: &[Variant::Widened],
    widen,
    is_void: |_, function| !function.suffix.starts_with("->"),
    report,
    manifests: &[project::MANIFEST],
    sources: |main, tree| main.closure(|source, so_far| project::needs(source, so_far, tree)),
    project: project::build,
    embedding: Some(embedding::EMBEDDING),
    slow_commands: &["cargo"],
    start_failures: &["could not find `Cargo.toml`"],
    command: project::with_target_dir,
    ..Language::new("Rust", &["rs"], &GRAMMAR, program, harness)
};

const GRAMMAR: Grammar = Grammar {
    quoted: &["string_literal", "raw_string_literal", "char_literal"],
    functions: &["function_item"],
    owners: &["impl_item", "mod_item"],
    ..Grammar::new(|| tree_sitter_rust::LANGUAGE.into())
};

/// The library takes and gives `u32` in places, so that is widened only where there is no `i32`.
fn widen(code: &Code) -> String {
    let signed = regex!(r"(?:\b|\d_?)i(32)\b");
    let narrow = if signed.is_match(&code.bare) { signed } else { regex!(r"(?:\b|\d_?)u(32)\b") };
    code.replaced(narrow, "64")
}

fn program(unit: &Unit) -> Built<Launch> {
    build(unit, &unit.main.code.text, Vec::new(), &Marks::of(unit.conditions))
}

fn build(unit: &Unit, text: &str, own: Vec<PathBuf>, marks: &Marks) -> Built<Launch> {
    let (workspace, folder) = (unit.workspace, unit.folder());
    let mut rustc = Launch::find(&["rustc"], "Rust")?;
    let version = rustc.clone().with(["--version", "--verbose"]).ask(workspace, &folder)?;
    rustc.version = Some(version.clone());
    let copy = workspace.place(&unit.main.path, None, text)?;
    // As a judge builds it: optimised, and so with arithmetic that wraps.
    let flags = [
        "-O",
        "--cap-lints=allow",
        "--crate-name=solution",
        "--crate-type=bin",
        "-Cstrip=debuginfo",
        "--emit=dep-info,link",
    ];
    let rustc = marks.set_variables(rustc).with(flags).with(marks.cfg);
    let rustc = rustc.with(["--out-dir", OUT]).with([unit.relative(&copy)]);
    let inputs: Vec<_> = unit.place(unit.siblings)?.into_iter().chain(own).chain([copy]).collect();
    let built = in_either_dialect(["2021", "2024"], |edition| {
        Compilation {
            environment: &["RUSTC_"],
            reads: Some(&dependencies),
            lack: Some(&|log| lack::in_log(log, &version)),
            ..Compilation::new(rustc.clone().with(["--edition", edition]), &folder, inputs.clone())
        }
        .run(workspace)
    })?;
    Ok(marks.set_variables(Launch::new(built.join("solution")).set("RUST_BACKTRACE", "0")))
}

/// The modules, included files and variables that rustc lists. It lists none that it did not find.
fn dependencies(run: &Finished) -> Option<Vec<Dependency>> {
    let absent = regex!("couldn't read|file not found for module|environment variable");
    if run.refusal.as_ref().is_some_and(|log| absent.is_match(log)) {
        return None;
    }
    let listed = std::fs::read_to_string(run.out.join("solution.d")).ok()?;
    let files = make_rules(&listed).into_iter().flatten().map(Dependency::File);
    let variables = regex!(r"(?m)^# env-dep:([^=\n]+)").captures_iter(&listed);
    Some(files.chain(variables.map(|found| Dependency::Variable(found[1].to_owned()))).collect())
}

fn harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    let code = &unit.main.code;
    let mains =
        code.functions(&|name| name == "main").into_iter().filter(|it| it.owners.is_empty());
    let mut text = code.edited(mains.map(|main| (main.at..main.at, "puzzlebench_".to_owned())));
    text += &call::appendix(unit, entries);
    let own = ["puzzlebench_harness.rs", "puzzlebench_nodes.rs"].map(|it| unit.folder().join(it));
    unit.workspace.write(&own[0], include_bytes!("harness.rs"))?;
    unit.workspace.write(&own[1], include_bytes!("puzzlebench_nodes.rs"))?;
    let has_state =
        !unit.siblings.is_empty() || regex!(r"(?:^|[^'])\bstatic\b").is_match(&code.bare);
    Ok(Harness {
        is_reusable: !has_state,
        ..Harness::new(build(unit, &text, own.into(), &Marks::NONE)?, Encoding::Tagged)
    })
}

fn report(text: &str) -> Option<CrashLog> {
    let fatal = regex!(
        r"\n?thread '.*'.* has (overflowed its stack)|memory allocation of \d+ bytes failed"
    );
    if let Some(found) = fatal.captures(text) {
        let class = if found.get(1).is_some() {
            ErrorClass::StackOverflow
        } else {
            ErrorClass::OutOfMemory
        };
        let (start, message) = (found.get_match().start(), "stack overflow".to_owned());
        return Some(CrashLog {
            start,
            reason: failure::said(&message),
            class,
            frames: Vec::new(),
        });
    }
    let panic =
        regex!(r"\n?thread '.*'.* panicked at (?<file>.+):(?<line>\d+):\d+:\n(?<message>.*)");
    let found = panic.captures(text)?;
    let signs: [(ErrorClass, &[&str]); 1] =
        [(ErrorClass::OutOfBounds, &["index out of bounds", "out of range for slice"])];
    let (start, message) = (found.get_match().start(), found["message"].to_owned());
    let frames = failure::frames(panic, found.get_match().as_str());
    Some(CrashLog {
        start,
        class: failure::classify(&message, &signs),
        reason: failure::said(&message),
        frames,
    })
}
