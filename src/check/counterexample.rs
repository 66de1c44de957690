//! Turns a failure into what a report shows of it.

use super::findings::{Counterexample, Difference, Warning, Why};
use super::trial::{Failure, RunConfig, Tester};
use super::{calls, why};
use crate::model::Reply;
use crate::puzzle::compare;
use crate::run::Crash;

pub fn of(
    tester: &Tester,
    config: RunConfig,
    failure: &Failure,
    crash: Option<Crash>,
    warnings: Vec<Warning>,
) -> Counterexample {
    let trial = &failure.trial;
    let has_parts = config.puzzle.signature.functions.len() > 1;
    let part = trial.failing_part();
    // Where both are results, literals show a difference in type or structure.
    let spell = |reply: &Reply| match (reply, part.and_then(|part| trial.actual(part))) {
        (Reply::Returned(value), Some(Reply::Returned(_)) | None) => value.to_string(),
        _ => compare::text(reply),
    };
    let lines: Option<Vec<String>> =
        config.parts.iter().map(|&it| trial.expected(it).map(compare::text)).collect();
    let found = Counterexample {
        why: Why::default(),
        size: trial.size,
        is_minimal: failure.is_minimal,
        is_published: trial.case.name.is_some() && trial.case.is_kept_whole(config.puzzle),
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
        expected_output: lines.map(|lines| lines.join("\n") + "\n"),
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
