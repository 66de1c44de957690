//! Go. The harness is a package of its own that calls by reflection. Go cannot fork, so a solution
//! with package-level variables gets a process for each call.

mod lack;
mod leetcode;
mod project;

use std::path::PathBuf;

use regex::regex;

use super::definition::{Built, Language, Source, Unit};
use super::harness::{Entry, Harness};
use super::marks::Marks;
use crate::model::{Runtime, Variant};
use crate::run::cache::{self, Compilation, OUT};
use crate::run::code::Grammar;
use crate::run::language::failure::{self, CrashLog, ErrorClass};
use crate::run::launch::Launch;
use crate::run::wire::Encoding;

pub static GO: Language = Language {
    reads_stdin: |bare| regex!(r"\bStdin\b|\bScan(?:f|ln)?\s*\(").is_match(bare),
    functions: |code, wanted| {
        code.functions(wanted).into_iter().filter(|it| it.prefix.ends_with("func")).collect()
    },
    is_void: |_, function| function.suffix.is_empty(),
    variants: &[Variant::Widened],
    widen: |code| code.replaced(regex!(r"\bu?int(32)\b"), "64"),
    report,
    manifests: &["go.mod", "go.work"],
    sources: |main, tree| main.closure(|source, so_far| project::needs(source, so_far, tree)),
    project: project::build,
    embedding: Some(project::EMBEDDING),
    // They are declared without their dash.
    flags: |code| {
        let names = code.captures(regex!(r#"\bflag\.\w+\((?:&[\w.]+,\s*)?"([^"]+)""#));
        names.map(|name| format!("-{name}")).collect()
    },
    slow_commands: &["go"],
    start_failures: &["go.mod file not found"],
    ..Language::new("Go", &["go"], &GRAMMAR, program, harness)
};

const GRAMMAR: Grammar = Grammar {
    quoted: &["interpreted_string_literal", "raw_string_literal", "rune_literal"],
    functions: &["function_declaration"],
    parameters: "parameter_list",
    ..Grammar::new(|| tree_sitter_go::LANGUAGE.into())
};

/// What decides a build besides its files, the version first.
const SETTINGS: [&str; 9] = [
    "GOVERSION",
    "GOROOT",
    "GOOS",
    "GOARCH",
    "GOAMD64",
    "GOARM",
    "GOARM64",
    "GOEXPERIMENT",
    "GOFLAGS",
];

/// The judge's files have no package line, and an author's may have any, valid or not.
fn in_main_package(Source { code, .. }: &Source) -> String {
    match regex!(r"(?m)^[ \t]*package[ \t]+[^\s;]+").find(&code.bare) {
        Some(line) => code.edited([(line.range(), "package main".to_owned())]),
        None => format!("package main; {}", code.text),
    }
}

fn program(unit: &Unit) -> Built<Launch> {
    let launch = build(unit, in_main_package(unit.main), Vec::new())?;
    Ok(Marks::of(unit.conditions).set_variables(launch))
}

/// `own` are files of ours in the folder: the first is in the main package.
fn build(unit: &Unit, text: String, own: Vec<PathBuf>) -> Built<Launch> {
    let (workspace, folder) = (unit.workspace, unit.folder());
    let mut go = Launch::find(&["go"], "Go")?.set("GOTOOLCHAIN", "local").set("GOPROXY", "off");
    go =
        go.set("GOWORK", "off").set("GO111MODULE", "on").set("GOFLAGS", "").set("CGO_ENABLED", "0");
    // Go refuses to build without a cache of its own, which it keeps beside ours.
    let is_homeless = ["XDG_CACHE_HOME", "HOME"].iter().all(|it| std::env::var_os(it).is_none());
    if std::env::var_os("GOCACHE").is_none() && (is_homeless || !cache::is_writable()) {
        go = go.set("GOCACHE", workspace.temporary());
    }
    // Unlike the environment, this has the settings that `go env -w` has saved.
    let version = go.clone().with(["env"]).with(SETTINGS).ask(workspace, workspace.scratch())?;
    // Without a version, the module would be held to the language of 2021.
    let language = regex!(r"^.*?go(\d+\.\d+)").captures(&version);
    let language = language.as_ref().map_or("1.15", |found| &found[1]);
    let module = folder.join("go.mod");
    workspace.write(&module, format!("module solution\n\ngo {language}\n").as_bytes())?;
    go.version = Some(version.clone());

    // The tool skips or refuses files by their names, such as `_a.go` and `a_test.go`.
    let is_plain = regex!(r"^[A-Za-z0-9]+\.go$").is_match(&unit.main.name());
    let beside = unit.siblings.iter().filter(|sibling| sibling.folder() == unit.main.folder());
    let placed =
        beside.map(|sibling| workspace.place(&sibling.path, None, &in_main_package(sibling)));
    let mut sources = placed.collect::<Result<Vec<_>, _>>()?;
    sources.push(workspace.place(&unit.main.path, (!is_plain).then_some("solution0.go"), &text)?);
    sources.extend(own.first().cloned());
    let go = go.with(["build", "-trimpath", "-o", &format!("{OUT}/program")]);
    let go = go.with(sources.iter().map(|copy| unit.relative(copy)));
    let inputs = sources.into_iter().chain(own).chain([module]).collect();
    let built = Compilation {
        // Go lists no embedded files, so such a build is left to its own cache.
        reads: Some(&|_| {
            (!unit.codes().into_iter().any(project::EMBEDDING.is_used_in)).then(Vec::new)
        }),
        lack: Some(&|log| lack::in_log(log, &version, unit)),
        setup_faults: lack::SETUP_FAULTS,
        ..Compilation::new(go, &folder, inputs)
    }
    .run(workspace)
    .map_err(|error| error.edit_log(|log| log.replace("# command-line-arguments\n", "")))?;
    Ok(Launch::new(built.join("program")).runtime(Runtime::Growing))
}

fn harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    let code = &unit.main.code;
    let name =
        |entry: &Entry| entry.class().map_or(entry.function.name.clone(), |_| "Constructor".into());
    let names: Vec<String> = entries.iter().map(name).collect();
    // Elsewhere a result of bytes is one of small numbers.
    let has_letters = unit.conditions.is_leetcode()
        || entries.iter().any(|it| it.in_place.is_some() || it.class().is_some());
    let call = format!(
        "package main\n\nimport puzzlebench \"solution/puzzlebench\"\n\nfunc main() {{ puzzlebench.Serve({has_letters}, {}) }}\n",
        names.join(", ")
    );
    let mut own = Vec::new();
    for (name, text) in [
        ("puzzlebench_call.go", &*call),
        ("puzzlebench/harness.go", include_str!("harness.go")),
        ("puzzlebench/nodes.go", include_str!("nodes.go")),
    ] {
        own.push(unit.folder().join(name));
        unit.workspace.write(&unit.folder().join(name), text.as_bytes())?;
    }
    // A leftover `main` stays, under another name: it may be all that uses an import.
    let renamed =
        code.main_function().map(|main| (main.at..main.at + "main".len(), "_".to_owned()));
    let text = in_main_package(&unit.main.with_text(code.edited(renamed)));
    let text = leetcode::supplied(unit, &text);
    let has_state = !unit.siblings.is_empty()
        || !code.is_parsed()
        || code.outer_nodes(&["var"]).next().is_some();
    Ok(Harness { is_reusable: !has_state, ..Harness::new(build(unit, text, own)?, Encoding::Json) })
}

fn report(text: &str) -> Option<CrashLog> {
    let heading =
        regex!(r"(?m)^(?:runtime: goroutine stack exceeds.*\n.*\n)?(?:panic|fatal error): (.*)");
    let found = heading.captures(text)?;
    let start = found.get_match().start();
    let stack = regex!(r"(?m)^goroutine \d+ .*:\n(?:.+\n)+").find(&text[start..])?;
    let frame = regex!(r"(?m)^\t(?:solution/|command-line-arguments/)?(?<file>.+):(?<line>\d+)");
    let signs: [(ErrorClass, &[&str]); 3] = [
        (ErrorClass::StackOverflow, &["stack overflow"]),
        (ErrorClass::OutOfMemory, &["out of memory"]),
        (ErrorClass::OutOfBounds, &["index out of range", "slice bounds out of range"]),
    ];
    let message = found[1].trim_start_matches("runtime error: ").to_owned();
    let (class, frames) =
        (failure::classify(&message, &signs), failure::frames(frame, stack.as_str()));
    Some(CrashLog { start, reason: failure::said(&message), class, frames })
}
