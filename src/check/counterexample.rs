//! Turns a failure into what a report shows of it.

use super::findings::{Counterexample, Difference, Warning, Why};
use super::trial::{Failure, RunConfig, Tester};
use super::{calls, why};
use crate::model::Reply;
use crate::puzzle::{CaseName, UNKNOWN, compare};
use crate::run::Crash;

pub fn of(
    tester: &Tester,
    config: RunConfig,
    failure: &Failure,
    crash: Option<Crash>,
    warnings: Vec<Warning>,
) -> Counterexample {
    let trial = &failure.trial;
    let has_parts = config.puzzle.signature.has_parts();
    let part = trial.failing_part();
    // Where both are results, literals show a difference in type or structure.
    let spell = |reply: &Reply| match (reply, part.and_then(|part| trial.actual(part))) {
        (Reply::Returned(value), Some(Reply::Returned(_)) | None) => value.to_string(),
        _ => compare::text(reply),
    };
    let lines: Option<Vec<String>> =
        config.parts.iter().map(|&it| trial.expected(it).map(compare::text)).collect();
    // A folder reads a saved answer back, and has to know which part a line is.
    let is_read_back = has_parts && config.puzzle.format.description().is_some();
    let line = |part| trial.expected(part).map_or(UNKNOWN.into(), compare::text);
    let as_example = (is_read_back && trial.expected.is_some()).then(|| vec![line(1), line(2)]);
    let found = Counterexample {
        why: Why::default(),
        size: trial.size,
        is_minimal: failure.is_minimal,
        is_published: trial.case.name.is_some() && trial.case.is_kept_whole(config.puzzle),
        is_own: trial.case.name == Some(CaseName::Own),
        warnings,
        wrong_call: calls::first_wrong(config, trial),
        earlier: Vec::new(),
        origin: failure.origin.clone(),
        references: trial.references.clone(),
        part: part.filter(|_| has_parts),
        expected: match part {
            Some(part) => trial.expected(part).map(spell),
            None => lines.as_ref().map(|lines| lines.join("\n")),
        },
        actual: part.and_then(|part| trial.actual(part)).map(spell),
        expected_output: as_example.or(lines).map(|lines| lines.join("\n") + "\n"),
        crash: crash.or_else(|| trial.crash().cloned()),
        last_within: failure.runs_by_size().last().copied(),
        second: failure.second.as_ref().map(|it| &it.trial).and_then(|second| {
            let (expected, actual) = (spell(second.expected(part?)?), spell(second.actual(part?)?));
            Some(Difference { input: second.text.to_string(), size: second.size, expected, actual })
        }),
        checker_message: trial.checker_message.clone(),
        prints: trial.outcome.prints.clone(),
        input: trial.text.to_string(),
    };
    Counterexample { why: why::describe(tester, config, trial, &found), ..found }
}
