//! The steps that say why, in order.

use std::thread;

use super::coverage::{Coverage, Follower};
use super::samples::Samples;
use super::{difference, nearby, patterns};
use crate::check::findings::{Activity, Counterexample, Why};
use crate::check::trial::{Failure, RunConfig, Tester, Trial};

/// The share of the time that these steps may take.
const SHARE: f64 = 0.15;

/// The runs that were made, which later steps can hold an edit to.
pub struct Explored {
    /// The counterexample is the first.
    pub failing: Vec<Trial>,
    pub passing: Vec<Trial>,
    pub coverage: Option<Coverage>,
}

/// What needs no other run of the solution.
pub fn describe(tester: &Tester, config: RunConfig, trial: &Trial, found: &Counterexample) -> Why {
    let spec = config.puzzle.format.description();
    let mut line_names = spec.map(|it| it.line_names(&trial.case.input)).unwrap_or_default();
    let words = |line: &str| line.split_whitespace().count();
    let printed = config.puzzle.format.print(&trial.case.input);
    // An example may be laid out otherwise than the description prints it.
    if !printed.lines().map(words).eq(found.input.lines().map(words)) {
        line_names.clear();
    }
    let config = RunConfig { budget: config.budget.bounded_share(SHARE), ..config };
    Why {
        line_names,
        difference: difference::first(tester, config, trial, found),
        ..Why::default()
    }
}

pub fn explore(tester: &Tester, config: RunConfig, failure: &Failure, why: &mut Why) -> Explored {
    tester.log().tell(Activity::Comparing);
    let (trial, budget) = (&failure.trial, config.budget.bounded_share(SHARE));
    let config = RunConfig { excuses_references: true, ..config.glancing(trial.usual_time()) };
    let mut samples = Samples::new(tester, config, budget, failure);
    let follower = thread::scope(|scope| {
        let build = || Follower::new(tester, config);
        let is_spare = config.options.jobs > 1;
        let other =
            is_spare.then(|| thread::Builder::new().spawn_scoped(scope, build).ok()).flatten();
        nearby::search(&mut samples);
        samples.run_examples();
        why.patterns = patterns::find(&mut samples);
        other.map_or_else(build, |it| it.join().ok()?)
    });
    why.nearby = nearby::nearest(&samples);
    let coverage = follower.and_then(|it| it.follow(&samples));
    why.lines = coverage.as_ref().map(Coverage::lines);
    Explored { failing: samples.failing, passing: samples.passing, coverage }
}
