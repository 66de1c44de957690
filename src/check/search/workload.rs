//! Raises a puzzle's second measure of work towards a real input's, while the solution keeps up.
//!
//! A solution whose time follows that measure is slow but right, and such a puzzle has no judge's
//! time limit. So a limit broken here gets a note, unless the user set the limit.

use std::time::Duration;

use crate::check::findings::{Activity, Note, Result};
use crate::check::trial::{RunConfig, TestCase, Tester, Trial};
use crate::model::Cost;
use crate::spec::Style;

/// A time below this may be noise.
const NOTICEABLE: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct Raised {
    /// How many inputs gave an answer or crashed.
    pub cases: usize,
    /// Seconds for each unit of work, where the time was seen to follow the work.
    pub pace: Option<f64>,
    pub failing: Option<Trial>,
}

/// The heavier inputs, if the puzzle has them and there are cases enough.
pub fn inputs(tester: &Tester, config: RunConfig, cases: usize) -> Vec<TestCase> {
    let source = &config.puzzle.cases;
    let is_real = |size: &usize| source.real_sizes.as_ref().is_some_and(|it| it.contains(size));
    let size = config.pinned_size.or(config.own_size().filter(is_real)).or(source.usual_size());
    let (Some(workload), Some(size), 8..) = (&source.workload, size, cases) else {
        return Vec::new();
    };
    let mut series = (workload.series)(size, &mut config.rng(size, usize::MAX >> 40));
    if tester.cost(config) == Cost::Rebuild {
        series.drain(..series.len().saturating_sub(1));
    }
    series.into_iter().map(TestCase::new).collect()
}

/// Runs the inputs in order, until one fails or the next would be too slow.
pub fn raise(tester: &mut Tester, config: RunConfig, inputs: &[TestCase]) -> Result<Raised> {
    let (Some(workload), Some(heaviest)) = (&config.puzzle.cases.workload, inputs.last()) else {
        return Ok(Raised::default());
    };
    let fixed = tester.probe(config, config.size_of(heaviest), Style::Min, 0)?.outcome.time;
    let (unit, mut cases, mut pace, mut reached) = (workload.unit, 0, None, None);
    for case in inputs {
        let work = (workload.of)(&case.input);
        if pace.is_some_and(|pace| pace * work as f64 > config.allowed.time.as_secs_f64()) {
            break;
        }
        tester.log().tell(Activity::RaisingWork { unit, work });
        let trial = tester.run(config, case)?;
        let beyond = trial.outcome.time.saturating_sub(fixed);
        if trial.hit_limit() {
            pace = pace.or(Some(beyond.as_secs_f64() / work as f64));
            break;
        }
        cases += 1;
        if !trial.passed() {
            return Ok(Raised { cases, pace, failing: Some(trial) });
        }
        pace = (beyond > NOTICEABLE.max(fixed)).then(|| beyond.as_secs_f64() / work as f64);
        reached = Some(work);
    }

    let (work, mut failing) = ((workload.of)(&heaviest.input), None);
    if let Some(time) = pace.map(|pace| Duration::from_secs_f64(pace * work as f64)) {
        tester.log().note(Note::TimeFollowsWork { unit, work, time, reached });
        if config.options.time_limit.is_some_and(|limit| time > limit) {
            failing = Some(tester.run(config.strict(), heaviest)?).filter(|trial| !trial.passed());
        }
    }
    if failing.is_some() {
        tester.log().note(Note::FailingWork { unit, work });
    }
    Ok(Raised { cases, pace, failing })
}

/// A note, if the user's own input is slow only for its work, and is better left unrun.
pub fn excuse(config: RunConfig, pace: Option<f64>, own: &Trial) -> Option<Note> {
    let work = (config.puzzle.cases.workload.as_ref()?.of)(&own.case.input);
    let (needed, limit) = (Duration::from_secs_f64(pace? * work as f64), config.limits().time);
    // An input that the user named is worth a wait. One that was only found is not.
    let wait = if config.options.case.is_some() { limit / 2 } else { Duration::ZERO };
    let limit = Duration::from_secs((needed * 3).max(limit * 2).as_secs().next_multiple_of(10));
    let is_excused =
        config.options.time_limit.is_none() && needed > wait.max(config.allowed.time / 2);
    is_excused.then_some(Note::OwnInputUnchecked { needed, limit })
}
