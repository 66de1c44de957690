//! Raises a puzzle's second measure of work towards a real input's, while the solution keeps up.
//!
//! A solution whose time follows that measure is slow but right, and such a puzzle has no judge's
//! time limit. So a limit broken here gets a note, unless the user set the limit.

use std::time::Duration;

use super::session::Session;
use super::trial::{Subject, Trial};
use super::words;
use crate::puzzle::Fault;
use crate::run::Cost;
use crate::spec::Style;
use crate::text::grouped;

/// A time below this may be noise.
const NOTICEABLE: Duration = Duration::from_millis(60);

/// Seconds for each unit of work, where the time was seen to follow the work.
pub type Pace = Option<f64>;

/// The heavier inputs, if the puzzle has them and there are cases enough.
pub fn inputs(session: &Session, cases: usize) -> Vec<Subject> {
    let own = session.own.as_ref().map(|own| session.puzzle.size(&own.input));
    let is_real =
        |size: &usize| session.about().real_sizes.as_ref().is_some_and(|it| it.contains(size));
    let size = session.pinned_size.or(own.filter(is_real)).or(session.about().usual_size());
    let (Some(workload), Some(size), 8..) = (session.puzzle.workload(), size, cases) else {
        return Vec::new();
    };
    let mut series = workload.series(size, &mut session.rng(size, usize::MAX >> 40));
    if session.cost() == Cost::Rebuild {
        series.drain(..series.len().saturating_sub(1));
    }
    series.into_iter().map(Subject::new).collect()
}

/// Runs the inputs in order. The inner error is a trial that failed.
pub fn raise(
    session: &mut Session,
    inputs: Vec<Subject>,
) -> Result<Result<Pace, Box<Trial>>, Fault> {
    let (Some(workload), Some(heaviest)) = (session.puzzle.workload(), inputs.last()) else {
        return Ok(Ok(None));
    };
    let (real_work, size) = (workload.of(&heaviest.input), session.puzzle.size(&heaviest.input));
    let fixed = session.probe(size, Style::Min, 0)?.outcome.time;
    let (mut pace, mut reached) = (None, None);
    for subject in &inputs {
        let work = workload.of(&subject.input);
        if pace.is_some_and(|pace| pace * work as f64 > session.patience.as_secs_f64()) {
            break;
        }
        session.tell(&format!("{} {}", grouped(work), workload.unit()));
        let trial = session.run(subject, session.quick())?;
        if !trial.passed() && !trial.hit_limit() {
            session.tally.random += 1;
            return Ok(Err(Box::new(trial)));
        }
        let beyond = trial.outcome.time.saturating_sub(fixed);
        if trial.hit_limit() {
            pace = pace.or(Some(beyond.as_secs_f64() / work as f64));
            break;
        }
        pace = (beyond > NOTICEABLE.max(fixed)).then(|| beyond.as_secs_f64() / work as f64);
        session.tally.random += 1;
        reached = Some(work);
    }

    let unit = workload.unit();
    if let Some(pace) = pace {
        let real = words::time(Duration::from_secs_f64(pace * real_work as f64));
        let stop = match reached {
            Some(work) if work == real_work => String::new(),
            Some(work) => format!(" Cases stopped at {} {unit}.", grouped(work)),
            None => " Cases kept that number low.".to_owned(),
        };
        session.note(format!(
            "Its time grows with the number of {unit}: about {real} for a real input's {}.{stop}",
            grouped(real_work)
        ));
    }
    if session.options.time_limit.is_some()
        && pace.is_some_and(|pace| pace * real_work as f64 > session.limits().time.as_secs_f64())
    {
        let trial = session.run(heaviest, session.strict())?;
        if !trial.passed() {
            session.note(format!("The failing input has {} {unit}.", grouped(real_work)));
            return Ok(Err(Box::new(trial)));
        }
    }
    Ok(Ok(pace))
}

/// Whether the user's own input is slow only for its work, and is better left unrun. Notes it if so.
pub fn excuses(session: &mut Session, pace: Pace, own: &Trial) -> bool {
    let (Some(workload), Some(pace)) = (session.puzzle.workload(), pace) else { return false };
    let needed = Duration::from_secs_f64(pace * workload.of(&own.subject.input) as f64);
    // An input that the user named is worth a wait. One that was only found is not.
    let wait =
        if session.options.case.is_some() { session.limits().time / 2 } else { Duration::ZERO };
    if session.options.time_limit.is_some() || needed <= wait.max(session.patience / 2) {
        return false;
    }
    session.tally.own = 0;
    session.note(format!(
        "Your own input went unchecked, as it would take about {}. To wait for it, add --time-limit {}.",
        words::time(needed),
        (needed * 3).max(session.limits().time * 2).as_secs().next_multiple_of(10)
    ));
    true
}
