//! C and C++. They share a harness in C, which forks for each call. A call made from the
//! solution's own signature is appended to its copy.

mod call;
mod report;

use std::path::PathBuf;

use super::{Built, Harness, Language, Unit, in_any_dialect};
use crate::run::cache::{Build, OUT};
use crate::run::code::Syntax;
use crate::run::entry::{self, Entry};
use crate::run::launch::{Heap, Launch};
use crate::run::source::Source;
use crate::run::wire::Encoding;
use crate::run::{Cost, SetupError};

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    syntax: Syntax::C,
    program_cost: Cost::Call,
    has_sanitizer: true,
    functions: entry::reachable,
    takes: entry::takes_exactly,
    program: |unit| build(unit, &unit.main.code.text, &[]),
    harness: |unit, entries| harness(unit, &call::in_cpp(entries)),
    report: report::read,
};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    takes: |function, arity| call::roles(function, arity).is_some(),
    harness: c_harness,
    // One reader serves both.
    report: |_| None,
    ..CPP
};

const SANITIZERS: [&str; 5] = [
    "-fsanitize=address,bounds,signed-integer-overflow",
    "-fno-sanitize-recover=all",
    // An overflow may be harmless, and must not hide a bad index after it.
    "-fsanitize-recover=signed-integer-overflow",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];

fn is_cpp(source: &Source) -> bool {
    source.language.name == CPP.name
}

fn c_harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    Ok(Harness { needs_shape: true, ..harness(unit, &call::in_c(entries)?)? })
}

fn harness(unit: &Unit, call: &str) -> Built<Harness> {
    let workspace = unit.workspace;
    let mut headers = vec![workspace.supply("harness.h", include_str!("harness.h"))?];
    if is_cpp(unit.main) {
        headers.push(workspace.supply("call.hpp", include_str!("call.hpp"))?);
    }
    let text = format!("{}\n\n#line 1 \"puzzlebench-call.c\"\n{call}", unit.main.code.text);
    Ok(Harness::new(build(unit, &text, &headers)?, Encoding::Tagged))
}

/// With `headers` of ours it builds a harness, and without them a program.
fn build(unit: &Unit, text: &str, headers: &[PathBuf]) -> Built<Launch> {
    let (workspace, folder) = (unit.workspace, unit.folder());
    let (compiler, dialects) = if is_cpp(unit.main) {
        (Launch::find(&["g++", "clang++", "c++"], "g++ or clang++")?, ["gnu++20", "gnu++17"])
    } else {
        (Launch::find(&["gcc", "clang", "cc"], "gcc or clang")?, ["gnu17", "gnu2x"])
    };
    let compiler = compiler.set("LC_ALL", "C").with(["-w", "-g1", "-DONLINE_JUDGE"]);
    let compiler = match unit.conditions.sanitizers {
        true => compiler.with(["-O0"]).with(SANITIZERS),
        false => compiler.with(["-O2"]),
    };
    let objects = own_objects(unit, &compiler, headers)?;

    // A cached program outlives the scratch folder, so its line table must not name it.
    let compiler = compiler.with([format!("-fdebug-prefix-map={}=.", folder.display())]);
    let copy = workspace.place(unit.main, None, text)?;
    let mut inputs = unit.place_siblings()?;
    let included = place_included(unit)?;
    let is_compiled = |copy: &&PathBuf| Language::of(copy).is_some() && !included.contains(copy);
    let others: Vec<_> =
        inputs.iter().filter(is_compiled).map(|copy| unit.relative(copy)).collect();
    inputs.extend(included.iter().chain(headers).chain([&copy]).cloned());

    let mut compiler = compiler.with(["-o", &format!("{OUT}/program")]);
    if let Some(header) = headers.last() {
        compiler = compiler.with(["-Dmain=puzzlebench_unused_main", "-include"]).with([header]);
    }
    // The addresses that a crash prints are then those of the file.
    let fixed = cfg!(target_os = "linux").then_some("-no-pie");
    let language = if is_cpp(unit.main) { "c++" } else { "c" };
    let compiler =
        compiler.with(["-x", language]).with([unit.relative(&copy)]).with(["-x", "none"]);
    let compiler = compiler.with(others).with(objects).with(fixed).with(["-lm", "-pthread"]);
    let built = in_any_dialect(&dialects, |dialect| {
        let compiler = compiler.clone().with([format!("-std={dialect}")]);
        Build::new(compiler, &folder, inputs.clone()).run(workspace)
    })?;
    let launch = Launch::new(built.join("program"));
    Ok(match unit.conditions.sanitizers {
        true => launch
            .heap(Heap::Sanitized)
            .set("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never:print_legend=0")
            .set("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
        false => launch,
    })
}

/// Our part of the program, which is compiled once for all solutions.
fn own_objects(unit: &Unit, compiler: &Launch, headers: &[PathBuf]) -> Built<Vec<PathBuf>> {
    let files = [
        ("fatal.c", include_str!("fatal.c"), !unit.conditions.sanitizers),
        ("harness.c", include_str!("harness.c"), !headers.is_empty()),
        ("arrays.c", include_str!("arrays.c"), !headers.is_empty() && !is_cpp(unit.main)),
    ];
    let object = |(name, text, _): (&str, &str, bool)| {
        let source = unit.workspace.supply(name, text)?;
        let compiler = compiler.clone().with(["-x", "c", "-c", "-o", &format!("{OUT}/own.o")]);
        let inputs =
            headers.iter().take(usize::from(name != "fatal.c")).chain([&source]).cloned().collect();
        let build = Build::new(compiler.with([&source]), unit.workspace.scratch(), inputs);
        Ok(build.run(unit.workspace)?.join("own.o"))
    };
    files.into_iter().filter(|(.., needed)| *needed).map(object).collect()
}

/// Copies the files that `#include "..."` reaches, and returns the copies.
fn place_included(unit: &Unit) -> Result<Vec<PathBuf>, SetupError> {
    let mut pending: Vec<Source> = unit.siblings.iter().chain([unit.main]).cloned().collect();
    let mut copies = vec![unit.workspace.copy_of(&unit.main.path)];
    while let Some(source) = pending.pop() {
        for include in
            regex::regex!(r#"#\s*include\s*"([^"\n]+)""#).captures_iter(&source.code.text)
        {
            let path = source.folder().join(&include[1]);
            if !copies.contains(&unit.workspace.copy_of(&path))
                && let Ok(header) = Source::open_as(&path, source.language)
            {
                // It goes where the directive looks, even if that is a link to somewhere else.
                let header = Source { path, ..header };
                copies.push(unit.workspace.place(&header, None, &header.code.text)?);
                pending.extend((copies.len() < 500).then_some(header));
            }
        }
    }
    Ok(copies.split_off(1))
}
