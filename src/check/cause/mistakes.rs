//! Matches a solution's answers against the puzzle's known wrong solvers.

use super::Named;
use crate::check::report::Cause;
use crate::check::session::Session;
use crate::check::trial::Trial;
use crate::puzzle::{WrongSolver, compare};
use crate::run::Cost;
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

pub fn name(session: &mut Session, failing: &Trial, part: usize) -> Named {
    let mut suspects = session.puzzle.mistakes();
    let mut wrong = 0;
    let mut weigh = |trial: &Trial| {
        let Some(actual) = trial.actual(part) else { return true };
        wrong += usize::from(!trial.passed());
        // The tolerance lets `14.0` be 14.
        let agrees = |solver: &WrongSolver| {
            let answers = solver(&trial.subject.input);
            answers.get(part - 1).is_some_and(|it| compare::agree(it, actual, Some(1e-14)))
        };
        suspects.retain_mut(|mistake| {
            mistake.solvers.retain(agrees);
            !mistake.solvers.is_empty()
        });
        !suspects.is_empty()
    };

    let count = if session.cost() == Cost::Rebuild { 4 } else { PROBES.len() };
    let mut is_open = weigh(failing);
    for (index, &(size, style)) in PROBES[..count].iter().enumerate() {
        is_open = is_open && weigh(&session.probe(size, style, index)?);
    }
    let ([mistake], ENOUGH..) = (suspects.as_slice(), wrong) else { return Ok(None) };
    Ok(Some(Cause {
        name: mistake.name,
        evidence: format!(
            "On all {wrong} failing inputs tried, its answer is that of a solver that {}.",
            mistake.habit
        ),
        advice: mistake.advice.to_owned(),
    }))
}
