//! Which pieces of the solution the failing cases and the passing ones run.

use std::collections::HashMap;

use super::samples::Samples;
use crate::check::findings::Lines;
use crate::check::trial::{Edited, RunConfig, Tester, Trial, bulk, fingerprint};
use crate::run::{Choice, Editor};

const MOST_FAILING: usize = 60;
const MOST_PASSING: usize = 180;
/// Once no line is left to suspect, so many runs are enough to put edits in order.
const ORDERING_RUNS: usize = 80;
/// With fewer passing cases, that none runs a line says little.
const FEWEST_PASSING: usize = 10;
/// A run that hangs is stopped after so many visits to one spot.
const HANG_VISITS: u64 = 20_000;
const LONG_INPUT: usize = 5_000;

/// A build that counts how often each spot runs.
pub struct Follower {
    editor: Editor,
    build: Edited,
}

pub struct Coverage {
    pub editor: Editor,
    /// For each failing case, the counterexample first, whether each spot ran.
    failing: Vec<Vec<bool>>,
    passing: Vec<Vec<bool>>,
    /// By an input's fingerprint, how often the busiest spot ran.
    visits: HashMap<u64, u64>,
}

impl Follower {
    pub fn new(tester: &Tester, config: RunConfig) -> Option<Self> {
        let follower = |editor: Editor| {
            let (text, spots) = (editor.switched(&[]).text, Some(editor.spot_count()));
            Some(Self { build: Edited::new(tester, config, &text, spots).ok()?, editor })
        };
        let editor = tester.build_in_use().editor().filter(|_| !config.budget.is_over())?;
        follower(editor.clone()).or_else(|| follower(editor.cautious()))
    }

    /// There is none if counting changes what the solution does.
    pub fn follow(self, samples: &Samples) -> Option<Coverage> {
        let Samples { tester, config, .. } = *samples;
        let share = config.budget.bounded_share(0.05);
        let (mut visits, mut sides) = (HashMap::new(), [Vec::new(), Vec::new()]);
        let failing = samples.failing.iter().take(samples.affordable(MOST_FAILING).max(1));
        let passing = samples.passing.iter().take(samples.affordable(MOST_PASSING).max(1));
        let run = |trial: &Trial, most_visits| {
            let choice = Choice { edit: None, most_visits };
            let config = RunConfig { choice, ..config.with_time(config.allowed.time * 4) };
            self.build.run(tester, config, &trial.as_answered()).ok()
        };
        let counts =
            |run: &Trial| Vec::from_iter(run.outcome.trace.iter().map(|it| it.outcomes[1]));
        // A hang is stopped well past the work that every run starts with.
        let hang_visits = || {
            let usual =
                samples.passing.first().and_then(|it| counts(&run(it, None)?).into_iter().max());
            2 * usual.unwrap_or(0) + HANG_VISITS
        };
        for (index, trial) in in_turns(failing, passing).into_iter().enumerate() {
            let is_suspect = |spot: usize| {
                sides[0].iter().all(|it: &Vec<bool>| it[spot])
                    && sides[1].iter().all(|it| !it[spot])
            };
            let has_enough = index >= if config.options.suggest { ORDERING_RUNS } else { 1 };
            if has_enough && !(0..self.editor.spot_count()).any(is_suspect) {
                break;
            } else if index > 0 && (share.is_over() || is_long(trial)) {
                continue;
            }
            let again = run(trial, trial.hit_limit().then(hang_visits))?;
            if again.hit_limit() && index > 0 {
                continue;
            } else if again.passed() != trial.passed() || again.hit_limit() {
                return None;
            }
            let counts = counts(&again);
            visits.insert(fingerprint(&trial.case.input), counts.iter().copied().max()?);
            sides[usize::from(trial.passed())]
                .push(Vec::from_iter(counts.iter().map(|&it| it > 0)));
        }
        let [failing, passing] = sides;
        let has_run = failing.first()?.contains(&true);
        has_run.then_some(Coverage { editor: self.editor, failing, passing, visits })
    }
}

/// Whether a copy that counts might take too long on it.
pub fn is_long(trial: &Trial) -> bool {
    trial.hit_limit() || bulk(&trial.case.input) > LONG_INPUT
}

/// One of the first, and then three of the second, so that an early end leaves some of both.
fn in_turns<'a>(
    first: impl Iterator<Item = &'a Trial>,
    second: impl Iterator<Item = &'a Trial>,
) -> Vec<&'a Trial> {
    let first = first.enumerate().map(|(index, it)| (3 * index, it));
    let mut all = Vec::from_iter(first.chain(second.enumerate()));
    all.sort_by_key(|it| it.0);
    all.into_iter().map(|it| it.1).collect()
}

impl Coverage {
    pub fn lines(&self) -> Lines {
        let (failing, passing) = (self.failing.len(), self.passing.len());
        let is_suspect =
            |&spot: &usize| passing >= FEWEST_PASSING && self.runs(spot) == (failing, 0);
        let code = |spot| self.editor.text_of(spot).lines().next().unwrap_or_default().to_owned();
        let suspects = (0..self.editor.spot_count()).filter(is_suspect);
        let mut suspects = Vec::from_iter(suspects.map(|it| (self.editor.line_of(it), code(it))));
        suspects.dedup_by_key(|it| it.0);
        Lines { run: self.editor.lines_run(|spot| self.has_run(spot)), suspects, failing, passing }
    }

    /// Whether the counterexample runs it.
    pub fn has_run(&self, spot: usize) -> bool {
        self.failing[0][spot]
    }

    /// How many failing cases run it, and how many passing ones.
    fn runs(&self, spot: usize) -> (usize, usize) {
        let count = |side: &[Vec<bool>]| side.iter().filter(|it| it[spot]).count();
        (count(&self.failing), count(&self.passing))
    }

    /// Ochiai's measure of how well running a spot goes with failing, from 0 to 1.
    pub fn suspicion(&self, spot: usize) -> f64 {
        let (failing, passing) = self.runs(spot);
        failing as f64 / ((self.failing.len() * (failing + passing)).max(1) as f64).sqrt()
    }

    pub fn most_visits(&self, trial: &Trial) -> Option<u64> {
        self.visits.get(&fingerprint(&trial.case.input)).copied()
    }
}
