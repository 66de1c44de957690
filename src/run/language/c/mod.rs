//! C and C++. They share a harness in C, which forks for each call. A call made from the
//! solution's own signature is appended to its copy.

mod build;
mod c_call;
mod call;
mod compiler;
mod cpp_call;
mod editing;
mod features;
mod flags;
mod lack;
mod libraries;
mod parameters;
mod preamble;
mod precompiled;
mod project;
mod reads;
mod report;
mod standard;
mod widen;

use regex::regex;

use self::build::{CPP_EXTENSIONS, Kind, build};
use super::definition::{Built, Language, Unit};
use super::harness::{Entry, Harness};
use crate::model::Variant;
use crate::run::code::{Function, Grammar, Tracing};
use crate::run::wire::Encoding;

pub static CPP: Language = Language {
    reads_stdin: |bare| {
        regex!(r"\b(?:w?cin|stdin|STDIN_FILENO|scanf(?:_s)?|getchar\w*|gets)\b|\bread\s*\(\s*0\b|\bmmap\b").is_match(bare)
    },
    headers: &["h", "hpp"],
    variants: &[Variant::Sanitized, Variant::Padded, Variant::Widened],
    widen: widen::widen,
    tracing: Some(&TRACING),
    editing: Some(&editing::EDITING),
    takes: Function::takes_with_defaults,
    report: report::read,
    manifests: &["CMakeLists.txt"],
    sources: |main, tree| main.closure(|source, _| project::needs(source, tree)),
    project: project::build,
    start_failures: &["No rule to make target"],
    ..Language::new(
        "C++",
        CPP_EXTENSIONS,
        &GRAMMAR,
        |unit| build(unit, &unit.main.code.text, Kind::Program),
        |unit, entries| harness(unit, &cpp_call::appended(&unit.main.code, entries)),
    )
};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    grammar: &Grammar { parser: || tree_sitter_c::LANGUAGE.into(), ..GRAMMAR },
    takes: |function, arity| parameters::roles(function, arity, &[]).is_some(),
    harness: c_harness,
    // One reader serves both.
    report: |_| None,
    ..CPP
};

const GRAMMAR: Grammar = Grammar {
    quoted: &["string_literal", "char_literal"],
    unquoted: &["raw_string_content"],
    unparsed: &["preproc_arg"],
    functions: &["function_definition"],
    parameters: "parameter_list",
    owners: &[
        "class_specifier",
        "struct_specifier",
        "namespace_definition",
        "linkage_specification",
    ],
    ..Grammar::new(|| tree_sitter_cpp::LANGUAGE.into())
};

const TRACING: Tracing = Tracing {
    condition: ["((", ") ? puzzlebench_count(@, 1) : puzzlebench_count(@, 0))"],
    comparison: [
        [" puzzlebench_operand(@, 0, ", ")"],
        [" puzzlebench_operand(@, 1, ", ")"],
        [" puzzlebench_comparison(@, ", ")"],
    ],
    each: (&["for_range_loop"], "body", ["{ puzzlebench_count(@, 1); ", " }"]),
    case: " puzzlebench_count(@, 1);",
    only_functions: true,
    pace: 5,
};

fn harness(unit: &Unit, text: &str) -> Built<Harness> {
    Ok(Harness::new(build(unit, text, Kind::Harness)?, Encoding::Tagged))
}

fn c_harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    Ok(Harness {
        needs_shape: true,
        ..harness(unit, &c_call::appended(&unit.main.code, entries)?)?
    })
}
