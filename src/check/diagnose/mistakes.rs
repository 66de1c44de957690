//! Matches a solution's answers against the puzzle's known wrong solvers.

use crate::check::findings::{Cause, Diagnosis};
use crate::check::trial::{Failure, Flaw, RunConfig, Tester, Trial};
use crate::model::Cost;
use crate::puzzle::{WrongSolver, compare};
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

/// Fewer wrong answers than this could agree with a wrong solver by chance.
const ENOUGH: usize = 3;

pub fn test(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Diagnosis {
    let Some(Flaw::Wrong { part }) = failure.trial.flaw else { return Ok(None) };
    let known = config.puzzle.hints.mistakes.iter();
    let mut suspects: Vec<_> =
        known.map(|(mistake, solvers)| (*mistake, Vec::from_iter(solvers))).collect();
    let mut wrong = 0;
    let mut weigh = |trial: &Trial| {
        let Some(actual) = trial.actual(part) else { return true };
        wrong += usize::from(!trial.passed());
        // The tolerance lets `14.0` be 14.
        let agrees = |solver: &&WrongSolver| {
            let answers = solver(&trial.case.input);
            answers.get(part - 1).is_some_and(|it| compare::agree(it, actual, Some(1e-14)))
        };
        suspects.retain_mut(|(_, solvers)| {
            solvers.retain(agrees);
            !solvers.is_empty()
        });
        !suspects.is_empty()
    };

    let count = if tester.cost(config) == Cost::Rebuild { 4 } else { PROBES.len() };
    let mut is_open = weigh(&failure.trial);
    for (index, &(size, style)) in PROBES[..count].iter().enumerate() {
        is_open = is_open && weigh(&tester.probe(config, size, style, index)?);
    }
    let (&[(mistake, _)], ENOUGH..) = (suspects.as_slice(), wrong) else { return Ok(None) };
    Ok(Some(Cause::KnownMistake { mistake, failures: wrong }))
}
