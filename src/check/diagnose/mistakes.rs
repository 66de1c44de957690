//! Matches a solution's answers against the puzzle's known wrong solvers.

use super::indexes::bad_index;
use crate::check::findings::{Cause, Diagnosis};
use crate::check::trial::{Failure, Flaw, RunConfig, Tester, Trial};
use crate::model::{Cost, Reply};
use crate::puzzle::{WrongAnswers, WrongSolver, compare};
use crate::spec::Style;

/// Long inputs come first: two different wrong solvers all but never agree on one.
const PROBES: [(usize, Style); 12] = [
    (200, Style::Random),
    (99, Style::Random),
    (40, Style::Max),
    (60, Style::Few),
    (25, Style::Random),
    (30, Style::Ascending),
    (20, Style::Min),
    (15, Style::Equal),
    (12, Style::Random),
    (8, Style::Random),
    (5, Style::Few),
    (3, Style::Random),
];

/// How many more probes a solution that crashes gets.
const SHORT: usize = 18;

/// Fewer wrong answers than this could agree with a wrong solver by chance.
const ENOUGH: usize = 3;

/// A bad index may be only the symptom of a mistake. Then the solution crashes on just those inputs
/// on which the wrong solver overruns, and has that solver's answers on the others.
pub fn test(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Diagnosis {
    let (failing, known) = (&failure.trial, &config.puzzle.hints.mistakes);
    let has_crashed = bad_index(failing).is_some();
    if known.is_empty() || !has_crashed && !matches!(failing.flaw, Some(Flaw::Wrong { .. })) {
        return Ok(None);
    }
    let mut suspects: Vec<_> =
        known.iter().map(|(mistake, solvers)| (*mistake, Vec::from_iter(solvers))).collect();
    let (mut wrong, mut crashes, mut answered) = (0, 0, 0);
    let mut weigh = |trial: &Trial| {
        let is_crash = has_crashed && trial.flaw == failing.flaw;
        let actual = trial.parts.iter().filter_map(|&part| Some((part, trial.actual(part)?)));
        let actual = Vec::from_iter(actual.filter(|it| *it.1 != Reply::Unread));
        crashes += usize::from(is_crash);
        answered += usize::from(trial.crash().is_none() && !trial.hit_limit());
        wrong += usize::from(!actual.is_empty() && !trial.passed());
        let agrees = |solver: &&WrongSolver| {
            let WrongAnswers { replies, overruns } = solver(&trial.case.input);
            // The tolerance lets `14.0` be 14.
            let is_same =
                |&(part, it): &(usize, _)| compare::agree(&replies[part - 1], it, Some(1e-14));
            actual.iter().all(is_same) && (!has_crashed || overruns == is_crash)
        };
        suspects.retain_mut(|(_, solvers)| {
            solvers.retain(agrees);
            !solvers.is_empty()
        });
        !suspects.is_empty()
    };

    let mut is_open = weigh(failing);
    let count = if tester.cost(config) == Cost::Rebuild { 4 } else { PROBES.len() };
    // Few long inputs get past a crash.
    let short = (0..SHORT).map(|index| (1 + index % 3, Style::Random));
    let short = short.filter(|_| has_crashed && count == PROBES.len());
    for (index, (size, style)) in PROBES[..count].iter().copied().chain(short).enumerate() {
        is_open = is_open && weigh(&tester.probe(config, size, style, index)?);
    }
    let is_shown = wrong + crashes >= ENOUGH && answered >= ENOUGH;
    let (&[(mistake, _)], true) = (suspects.as_slice(), is_shown) else { return Ok(None) };
    Ok(Some(Cause::KnownMistake { mistake, failures: wrong + crashes, has_crashed }))
}
