//! A report as JSON. Every field is always there, and null where it has no value.

use std::path::Path;

use serde_json::{Value, json};

use super::words::{self, crash_message, crash_trace};
use crate::check::{
    Branch, Cause, Counterexample, FieldGrowth, FirstDifference, Law, Lines, Place, Report,
    Suggested, Unreached, Usage, Weakness,
};
use crate::model::Judge;
use crate::puzzle::{Doubt, Drafted, Puzzle};
use crate::run::InputMethod;

pub fn render(report: &Report, puzzle: &Puzzle, saved: Option<&Path>) -> Value {
    let (cause, solution) = (report.cause.as_ref(), report.solution.as_ref());
    let (evidence, advice) = cause.map(|cause| words::cause(cause, puzzle.unit)).unzip();
    let style = solution.map(|solution| match solution.method {
        InputMethod::Function => "function",
        InputMethod::Stdin => "stdin",
        InputMethod::Project => "project",
    });
    let mut growth = report.growth.map(|growth| match growth.law {
        Law::Polynomial { exponent } => json!({ "exponent": rounded(exponent) }),
        Law::Exponential { factor } => json!({ "factor": rounded(factor) }),
    });
    if let (Some(growth), Some(Cause::FollowsValue { field, .. })) = (&mut growth, cause) {
        growth["field"] = json!(field);
    }
    let by_field =
        |it: &FieldGrowth| json!({ "field": it.field, "exponent": rounded(it.exponent) });
    let answers = report.weaknesses.iter().find_map(|weakness| match weakness {
        Weakness::NeedsChecker { equal, unjudged } => {
            Some(json!({ "equal": equal, "unjudged": unjudged }))
        }
        _ => None,
    });
    let suggested = report.suggested.as_ref().filter(|it| !matches!(it, Suggested::NotAsked));
    json!({
        "verdict": report.verdict.name(),
        "cause": cause.map(|cause| cause.name()),
        "evidence": evidence,
        "advice": advice,
        "cases": report.tally.cases(),
        "counterexample": report.counterexample.as_ref().map(|it| counterexample(it, saved)),
        "suggestion": suggested.and_then(Suggested::edit).map(|it| {
            json!({ "line": it.line, "before": it.before, "after": it.after, "cases": it.cases })
        }),
        "edits": suggested.map(|it| edits(it, puzzle)),
        "compiler_log": report.compiler_log,
        "language": solution.and_then(|solution| solution.language),
        "style": style,
        "entry": solution.and_then(|solution| solution.entry.as_ref()),
        "parts": solution.map(|solution| &solution.parts),
        "kinds": report.tally,
        "dropped": report.dropped,
        "many_answers": answers,
        "description": puzzle.draft.as_ref().map(|draft| description(draft, puzzle, report)),
        "at_maximum": report.at_maximum.map(usage),
        "growth": growth,
        "growth_by_field": Vec::from_iter(report.by_field.iter().map(by_field)),
        "unreached": report.unreached.as_ref().map(unreached),
        "notes": Vec::from_iter(report.notes.iter().map(|it| words::note(it, puzzle.unit))),
        "weaknesses": Vec::from_iter(report.weaknesses.iter().map(|it| words::weakness(it, puzzle))),
    })
}

fn description(draft: &Drafted, puzzle: &Puzzle, report: &Report) -> Value {
    let (mut unread, mut guessed) = (Vec::new(), Vec::new());
    for doubt in &puzzle.doubts {
        match doubt {
            Doubt::Unread { comment, .. } => unread.push(comment),
            Doubt::Guessed { comment, .. } => guessed.push(comment),
            Doubt::NoValidator | Doubt::Inferred(_) => {}
        }
    }
    json!({
        "input": draft.description,
        "judge": puzzle.site.map(Judge::name),
        "time_limit": report.limits.time.as_secs_f64(),
        "memory_limit": report.limits.memory >> 20,
        "examples": puzzle.cases.examples.len(),
        "unread": unread,
        "guessed": guessed,
        "keep": draft.keep_command,
    })
}

fn counterexample(found: &Counterexample, saved: Option<&Path>) -> Value {
    let crash = found.crash.as_ref();
    json!({
        "input": found.input,
        "size": found.size,
        "minimal": found.is_minimal,
        "part": found.part,
        "expected": found.expected,
        "actual": found.actual,
        "checker": found.checker_message.as_ref().map(words::tool_failure),
        "error": crash.map(crash_message),
        "line": crash.and_then(|crash| Some(crash.line.as_ref()?.number)),
        "trace": crash.map(crash_trace),
        "prints": found.prints,
        "doubts": Vec::from_iter(found.warnings.iter().map(words::warning)),
        "references": found.references,
        "second": found.second.as_ref().map(|it| {
            json!({ "input": it.input, "size": it.size, "expected": it.expected, "actual": it.actual })
        }),
        "difference": found.why.difference.as_ref().map(|it| difference(it, found)),
        "nearby": found.why.nearby.as_ref().map(|it| json!({ "input": it.input, "answer": it.answer })),
        "patterns": Vec::from_iter(found.why.patterns.iter().map(words::pattern)),
        "lines": found.why.lines.as_ref().map(lines),
        "call": found.wrong_call,
        "earlier": found.earlier,
        "saved": saved.map(Path::to_string_lossy),
    })
}

fn difference(difference: &FirstDifference, found: &Counterexample) -> Value {
    let (line, token, index) = match &difference.place {
        Place::Whole => (Some(&1), Some(&1), None),
        Place::Token { line, token } => (Some(line), Some(token), None),
        Place::Index(path) => (None, None, Some(path)),
    };
    let [expected, actual] = [(0, &found.expected), (1, &found.actual)].map(|(side, text)| {
        text.as_ref()?.get(difference.spans[side].clone()).filter(|it| !it.is_empty())
    });
    let item = difference.item.as_ref().map(|it| json!({ "field": it.field, "index": it.index }));
    json!({ "line": line, "token": token, "index": index, "item": item, "expected": expected, "actual": actual })
}

fn edits(suggested: &Suggested, puzzle: &Puzzle) -> Value {
    let weaknesses = suggested.edit().into_iter().flat_map(|it| &it.weaknesses);
    let weaknesses = Vec::from_iter(weaknesses.map(|it| words::weakness(it, puzzle)));
    json!({ "summary": words::suggested(suggested), "weaknesses": weaknesses })
}

fn lines(lines: &Lines) -> Value {
    let run = lines.run.iter().filter(|it| *it.1).map(|it| it.0);
    let only_failing = lines.suspects.iter().map(|it| it.0);
    json!({ "run": Vec::from_iter(run), "only_failing": Vec::from_iter(only_failing) })
}

fn unreached(unreached: &Unreached) -> Value {
    let branch =
        |it: &Branch| json!({ "line": it.line, "text": it.text, "never": it.never.name() });
    json!({ "runs": unreached.cases, "branches": Vec::from_iter(unreached.branches.iter().map(branch)) })
}

fn usage(usage: Usage) -> Value {
    json!({ "size": usage.size, "seconds": usage.time.as_secs_f64(), "bytes": usage.memory })
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
