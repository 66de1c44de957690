//! Goes through the kinds of cases in order, and stops at the first that fails.

use std::collections::HashSet;
use std::iter::Enumerate;
use std::slice;

use super::exhaustive::Exhaustive;
use super::guided;
use super::job::{Job, Kind};
use super::ladder::Ladder;
use super::passes::Passed;
use super::queue::{Queue, Source};
use super::workload;
use crate::check::budget::Budget;
use crate::check::findings::{CheckError, Note, Result, Suspect, Tally, Unfinished};
use crate::check::options::Remembered;
use crate::check::plan;
use crate::check::trial::{Failure, RunConfig, TestCase, Tester, Trial, fingerprint, if_generated};
use crate::puzzle::{CaseName, Example};
use crate::run::{InputMethod, Mode};

/// The search's share of the budget. The rest is kept for shrinking a failure that comes late.
const SEARCH: f64 = 5.0 / 6.0;
/// The share of that for trying every small input.
const EXHAUSTIVE: f64 = 0.2;
/// The share of the rest for growing inputs, where guided ones are to follow.
const BLIND: f64 = 0.4;
/// The share of what is left then for the cases that were put off. They get the end of the time too.
const PUT_OFF: f64 = 0.3;
/// After so many random cases, a guided one is worth more than another of those.
const ENOUGH_DRAWN: usize = 400;

/// With fewer cases than this, none is spared for the puzzle's corners.
const FEW_CASES: usize = 50;

pub struct Searched<'a> {
    pub outcome: Result<Passed, Box<Failure>>,
    pub tally: Tally,
    /// The configuration to go on with. It allows more time if the solution is slow but right.
    pub config: RunConfig<'a>,
}

impl Searched<'_> {
    pub fn unfinished(&self) -> Option<Unfinished> {
        self.outcome.as_ref().ok()?.unfinished
    }
}

struct Search<'s, 'a, 'c> {
    tester: &'s mut Tester<'a>,
    config: RunConfig<'c>,
    share: Budget,
    cases: usize,
    /// How many guided cases come on top of those. None if they are to be among them.
    added: Option<usize>,
    queue: Queue,
    tried: HashSet<u64>,
    /// Those that have not run yet.
    examples: Enumerate<slice::Iter<'c, Example>>,
    /// An example that failed, and may do so without blame.
    off_layout: Option<CaseName>,
    /// Remembered inputs that were slow, and wait for the cheaper cases.
    slow_remembered: Vec<Trial>,
    is_finished: bool,
}

type Found = Result<Option<Failure>>;

/// Runs about `cases` cases, or the default number, on every part. It is an error if the time ends
/// before any has passed, or while a given input has not.
pub fn search<'c>(
    tester: &mut Tester,
    config: RunConfig<'c>,
    cases: Option<usize>,
) -> Result<Searched<'c>> {
    let (cost, method) = (tester.cost(config), tester.description().method);
    let can_guide = config.puzzle.cases.description().is_some() && config.pinned_size.is_none();
    let added = if can_guide && cases.is_none() { plan::guided_cases(cost, method) } else { 0 };
    let blind = cases.unwrap_or_else(|| plan::default_cases(cost, method));
    let planned = blind + added;
    let (log, notes) = (tester.log(), tester.log().notes().len());
    let mut walk = Search {
        queue: Queue::new(tester, config, planned),
        tester,
        config: RunConfig { only_part: None, ..config },
        share: config.budget.share(SEARCH),
        cases: blind,
        added: Some(added).filter(|_| !can_guide || cases.is_none()),
        tried: HashSet::new(),
        examples: config.puzzle.cases.examples.iter().enumerate(),
        off_layout: None,
        slow_remembered: Vec::new(),
        is_finished: false,
    };
    let found = config.budget.unless_halted(walk.run())?.flatten();
    if walk.queue.is_stale(walk.tester, config) && !(found.is_some() && config.budget.is_over()) {
        log.keep_first(notes);
        return search(tester, config, cases);
    }
    let Search {
        config,
        queue: Queue { tally, mut passed, unconfirmed, set_aside, .. },
        is_finished,
        slow_remembered,
        ..
    } = walk;
    if let Some(failure) = found {
        return Ok(Searched { outcome: Err(Box::new(failure)), tally, config });
    }
    let maximum = *config.puzzle.cases.sizes.end();
    let short = passed.largest_size.filter(|&size| size < maximum && config.pinned_size.is_none());
    if !is_finished {
        let unsettled = set_aside.len() + slow_remembered.len();
        let (cutoff, cases) = (config.budget.cutoff(), tally.cases() - unsettled);
        let reached = short.map(|size| (size, maximum));
        // A given input counts first, though an example is followed up after the small ones.
        let slow = set_aside.into_iter().min_by_key(|it| !matches!(it, Suspect::SlowGiven(_)));
        let suspect = unconfirmed.map(Suspect::Unconfirmed).or(slow);
        let unfinished = Unfinished { cutoff, cases, planned, reached, suspect };
        if passed.largest_size.is_none() || !matches!(suspect, None | Some(Suspect::Slow(_))) {
            return Err(CheckError::Unfinished(unfinished));
        }
        passed.unfinished = Some(unfinished);
    } else if config.puzzle.cases.generator.is_none() {
        log.note(Note::NoGenerator);
    } else if let Some(reached) = short.filter(|_| !config.puzzle.is_inferred()) {
        log.note(Note::MaximumNotReached { reached, maximum });
    }
    Ok(Searched { outcome: Ok(passed), tally, config })
}

impl<'c> Search<'_, '_, 'c> {
    fn run(&mut self) -> Found {
        let mut slow_own = None;
        if let Some(own) = self.config.own {
            let trial = self.try_given(own.clone(), Kind::Own, Mode::Warm)?;
            if trial.hit_limit() {
                self.queue.set_aside.push(Suspect::SlowGiven(trial.size));
                slow_own = Some(trial);
            } else if !trial.passed() {
                return Ok(Some(Failure::new(trial)));
            }
        }

        if let Some(failure) = self.remembered()? {
            return Ok(Some(failure));
        }

        // A failing example waits: a smaller input may fail too, and is the better report.
        let mut suspect = self.next_failing_example()?;
        let is_final =
            |it: &mut Trial| !it.hit_limit() && it.case.is_kept_whole(self.config.puzzle);
        if let Some(trial) = suspect.take_if(is_final) {
            return Ok(Some(Failure::new(trial)));
        }
        let smaller = if_generated(self.exhaustive(suspect.as_ref().map(|it| it.size)));
        if let Some(failure) = self.config.budget.unless_halted(smaller)?.flatten() {
            let failed_example = suspect.and_then(|trial| Failure::new(trial).failed_example);
            return Ok(Some(Failure { failed_example, ..failure }));
        }
        while let Some(trial) = suspect {
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(failure));
            }
            suspect = self.next_failing_example()?;
        }

        let heavy = workload::inputs(self.tester, self.config, self.cases);
        let has_room = self.config.pinned_size.is_none() && self.cases >= FEW_CASES;
        let corners = if has_room { &self.config.puzzle.cases.corners[..] } else { &[] };
        let left = self.cases.saturating_sub(self.queue.tally.cases());
        let is_complete =
            self.queue.tally.exhaustive_through >= Some(*self.config.puzzle.cases.sizes.end());
        let within = if has_room && self.added.is_none() && !is_complete { left / 2 } else { 0 };
        let guided = if is_complete { 0 } else { self.added.unwrap_or(within) };
        let share = if guided > 0 { self.share.share(BLIND) } else { self.share };
        let mut ladder = self.ladder(heavy.len() + corners.len() + within, share);
        if let Some(failure) = self.climb(&mut ladder)? {
            return Ok(Some(failure));
        }
        let (config, mut corners) = (self.config, corners.iter().cloned().map(TestCase::new));
        let mut corners = || Ok(corners.next().map(|case| Job::new(config, case, Kind::Extreme)));
        if let Some(failure) = self.try_all(&mut corners)? {
            return Ok(Some(failure));
        } else if self.queue.is_stale(self.tester, self.config) {
            return Ok(None);
        }
        if let Some(failure) = self.heavy_inputs(&heavy, slow_own)? {
            return Ok(Some(failure));
        }
        if let Some(failure) = self.resume(&mut ladder, self.share.share(PUT_OFF), ENOUGH_DRAWN)? {
            return Ok(Some(failure));
        } else if self.config.pinned_size.is_none() {
            let (room, tried) = ((guided, self.share), ladder.tried.clone());
            if let Some(failure) =
                guided::search(self.tester, &mut self.queue, &mut self.config, room, tried)?
            {
                return Ok(Some(failure));
            }
        }
        if let Some(failure) = self.resume(&mut ladder, self.share, usize::MAX)? {
            return Ok(Some(failure));
        }
        while let Some(trial) = self.slow_remembered.pop() {
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(failure));
            }
        }
        if let Some(example) = self.off_layout.take() {
            self.tester.log().note(Note::FailsOffLayoutExample(example));
        }
        self.queue.passed.coverage.repeats = ladder.repeats;
        // The time may have ended among the small inputs, with no other case to come.
        let has_generator = config.puzzle.cases.generator.is_some();
        self.is_finished = (ladder.is_finished() || !has_generator) && !config.budget.is_over();
        Ok(None)
    }

    /// An earlier counterexample that still fails. If an example does too, the search goes on as if
    /// there were none: a published answer is the better evidence.
    fn remembered(&mut self) -> Found {
        let (config, examples) = (self.config, &self.config.puzzle.cases.examples);
        let is_due = |it: &&Remembered| {
            config.pinned_size.is_none() && examples.iter().all(|example| example.input != it.input)
        };
        for earlier in config.options.remembered.iter().filter(is_due) {
            let job = Job::new(config, TestCase::new(earlier.input.clone()), Kind::Remembered);
            let mode = if earlier.open.is_some() { Mode::FreshProcess } else { Mode::Warm };
            let trial = self.queue.run(self.tester, self.config, &Job { mode, ..job })?;
            if trial.passed() {
                continue;
            } else if trial.hit_limit() && earlier.open.is_none() {
                // Under other limits, or for another solution, its wait may take the whole budget.
                self.slow_remembered.push(trial);
                continue;
            }
            for example in examples.iter().filter(|it| !it.is_off_layout) {
                let case = TestCase::example(example, config.line_ends);
                if !self
                    .tester
                    .run(RunConfig { mode: Mode::FreshProcess, ..config }, &case)?
                    .passed()
                {
                    return Ok(None);
                }
            }
            if let Some(failure) = self.judge(trial)? {
                self.tester.log().note(Note::Remembered);
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// Goes on through the examples, as far as one that fails or is slow.
    fn next_failing_example(&mut self) -> Result<Option<Trial>> {
        while let Some((index, example)) = self.examples.next() {
            let size = self.config.puzzle.format.size(&example.input);
            if self.config.pinned_size.is_some_and(|pinned| pinned != size) {
                continue;
            }
            let case = TestCase::example(example, self.config.line_ends);
            let mode = if index < plan::COMPARED_EXAMPLES { Mode::Compared } else { Mode::Warm };
            let trial = self.try_given(case, Kind::Example, mode)?;
            if !trial.passed() && !example.is_off_layout {
                return Ok(Some(trial));
            } else if !trial.passed() {
                self.off_layout = Some(example.name.clone());
            }
        }
        Ok(None)
    }

    /// Every small input up to the size `through`, in up to 80% of the cases.
    fn exhaustive(&mut self, through: Option<usize>) -> Found {
        if self.config.pinned_size.is_some() {
            return Ok(None);
        }
        let sizes = &self.config.puzzle.cases.sizes;
        // The count of sizes is bounded too, since some may have no input at all.
        let last = sizes.start().saturating_add(self.cases).min(*sizes.end());
        let last = through.map_or(last, |size| size.min(last));
        let room = (self.cases - self.cases / 5).saturating_sub(self.queue.tally.cases());
        let (mut tried, share) = (std::mem::take(&mut self.tried), self.share.share(EXHAUSTIVE));
        let mut inputs = Exhaustive::new(self.config, share, &mut tried, last, room);
        while let Some(trial) = self.next_suspect(&mut || inputs.draw())? {
            let input = trial.case.input.clone();
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(Failure {
                    is_simplest: failure.trial.case.input == input,
                    ..failure
                }));
            }
        }
        self.queue.tally.exhaustive_through = inputs.through;
        self.tried = tried;
        Ok(None)
    }

    /// It gets the cases that are left beyond those `reserved`.
    fn ladder(&mut self, reserved: usize, share: Budget) -> Ladder<'c> {
        let tally = &self.queue.tally;
        let cases = self.cases.saturating_sub(tally.cases() + reserved);
        // A program meets each style as it would on the judge: a kept runtime's code is optimised,
        // and needs less time and less stack.
        let is_function = self.tester.description().method == InputMethod::Function;
        let fresh = if is_function { 0 } else { plan::OPENING.len() };
        let tried = std::mem::take(&mut self.tried);
        Ladder::new(self.config, share, tried, (cases, fresh), tally.exhaustive_through)
    }

    /// The inputs with more work than their size says, and the user's own if it was slow.
    fn heavy_inputs(&mut self, heavy: &[TestCase], slow_own: Option<Trial>) -> Found {
        let raised = if_generated(workload::raise(self.tester, self.config, heavy))?;
        self.queue.tally.random += raised.cases;
        if let Some(trial) = raised.failing {
            return Ok(Some(Failure::new(trial)));
        }
        let Some(own) = slow_own else { return Ok(None) };
        let mut failure = None;
        if let Some(note) = workload::excuse(self.config, raised.pace, &own) {
            self.queue.tally.own = 0;
            self.tester.log().note(note);
        } else {
            let trial = self.tester.run(self.config.strict(), &own.case)?;
            failure = (!trial.passed()).then(|| Failure::new(trial));
        }
        self.queue.set_aside.clear();
        Ok(failure)
    }

    fn try_given(&mut self, case: TestCase, kind: Kind, mode: Mode) -> Result<Trial> {
        self.tried.insert(fingerprint(&case.input));
        self.queue.run(self.tester, self.config, &Job { mode, ..Job::new(self.config, case, kind) })
    }

    fn next_suspect(&mut self, source: &mut Source) -> Result<Option<Trial>> {
        self.queue.next_suspect(self.tester, self.config, source)
    }

    /// Runs the ladder's cases that are due, if the puzzle can draw any.
    fn climb(&mut self, ladder: &mut Ladder) -> Found {
        match self.config.puzzle.cases.generator {
            Some(_) => self.try_all(&mut || ladder.draw()),
            None => Ok(None),
        }
    }

    /// Runs those that it put off, until the `share` ends or so many `random` cases have run in all.
    fn resume(&mut self, ladder: &mut Ladder, share: Budget, random: usize) -> Found {
        while self.queue.tally.random < random
            && !self.queue.is_stale(self.tester, self.config)
            && ladder.resume(share, &self.queue.passed)
        {
            if let Some(failure) = self.climb(ladder)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn try_all(&mut self, source: &mut Source) -> Found {
        while let Some(trial) = self.next_suspect(source)? {
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn judge(&mut self, trial: Trial) -> Found {
        self.queue.judge(self.tester, &mut self.config, trial)
    }
}
