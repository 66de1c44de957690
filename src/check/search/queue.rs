//! Runs jobs in order, several at once where they allow it, and records those that pass.

use std::collections::VecDeque;
use std::time::Instant;

use super::job::{Job, Kind};
use super::limits::{self, Slow};
use super::passes::Passed;
use super::seeds::Seeds;
use crate::check::findings::{Activity, Phase, Result, Suspect, Tally};
use crate::check::trial::{Attempt, Expected, Failure, RunConfig, Tester, Trial, in_order};
use crate::run::Mode;

pub type Source<'s> = dyn FnMut() -> Result<Option<Job>> + Send + 's;

pub struct Queue {
    pub tally: Tally,
    pub passed: Passed,
    /// The size of a case that has failed, and is yet to run again.
    pub unconfirmed: Option<usize>,
    pub seeds: Seeds,
    /// The cases that were set aside as slow, and have not passed since.
    pub set_aside: Vec<Suspect>,
    pub planned: usize,
    pub started: Instant,
    /// How many programs had lost their kept runtime when it began.
    fallbacks: usize,
    /// Jobs that were drawn ahead, or why one could not be.
    waiting: VecDeque<Result<Job>>,
}

impl Queue {
    pub fn new(tester: &Tester, config: RunConfig, planned: usize) -> Self {
        let (passed, fallbacks) = (Passed::new(config), tester.fallbacks(config.puzzle).len());
        Self {
            tally: Tally::default(),
            passed,
            unconfirmed: None,
            seeds: Seeds::default(),
            set_aside: Vec::new(),
            planned,
            started: Instant::now(),
            fallbacks,
            waiting: VecDeque::new(),
        }
    }

    /// Whether a program has since lost its kept runtime, so that the passes so far prove nothing.
    pub fn is_stale(&self, tester: &Tester, config: RunConfig) -> bool {
        tester.fallbacks(config.puzzle).len() > self.fallbacks
    }

    /// Runs the source's jobs up to the next that does not pass. No other is running then.
    pub fn next_suspect(
        &mut self,
        tester: &mut Tester,
        config: RunConfig,
        source: &mut Source,
    ) -> Result<Option<Trial>> {
        while !self.is_stale(tester, config) {
            let is_shared = config.options.jobs > 1 && config.mode == Mode::Warm;
            let attempt = if is_shared { self.run_together(tester, config, source) } else { None };
            let Some(job) =
                self.waiting.pop_front().map_or_else(&mut *source, |job| job.map(Some))?
            else {
                break;
            };
            let trial = self.finish(tester, config, &job, attempt)?;
            if !trial.passed() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// Drops the jobs that were drawn ahead of the last suspect.
    pub fn forget_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Runs one job alone.
    pub fn run(&mut self, tester: &mut Tester, config: RunConfig, job: &Job) -> Result<Trial> {
        self.finish(tester, config, job, None)
    }

    /// Counts a job that has passed on traced builds, whose time says nothing.
    pub fn count_scouted(&mut self, tester: &Tester, config: RunConfig, job: &Job, trial: &Trial) {
        self.tell(tester, job);
        self.count(job, trial);
        self.passed.coverage.record(config, trial);
    }

    /// Turns a trial into a failure, unless it passed or was only slow. Later cases then get the whole
    /// time limit.
    pub fn judge(
        &mut self,
        tester: &mut Tester,
        config: &mut RunConfig,
        trial: Trial,
    ) -> Result<Option<Failure>> {
        if !trial.hit_limit() {
            return Ok((!trial.passed()).then(|| Failure::new(trial)));
        }
        let is_smallest = self.tally.exhaustive_through.map_or(0, |size| size + 1) >= trial.size;
        let kind = if trial.case.name.is_some() { Suspect::SlowGiven } else { Suspect::Slow };
        self.set_aside.push(kind(trial.size));
        match limits::follow_up(tester, *config, trial, is_smallest)? {
            Slow::Fails(failure) => Ok(Some(*failure)),
            Slow::Passes(trial) => {
                self.set_aside.pop();
                *config = config.with_time(config.limits().time);
                if !trial.is_dropped {
                    self.passed.record(*config, &trial, true, None);
                }
                Ok(None)
            }
        }
    }

    /// Records passes up to a job that needs more, and leaves that one first in the queue. Returns
    /// its attempt, if it has had one that counts: an error may be a neighbour's doing, and what
    /// a fresh process shows, a failure or a long time, is taken only from a run alone.
    fn run_together(
        &mut self,
        tester: &Tester,
        config: RunConfig,
        source: &mut Source,
    ) -> Option<Attempt> {
        let workers = (config.options.jobs, self.started);
        let (mut waiting, mut last) = (std::mem::take(&mut self.waiting), None);
        let draw = || {
            match waiting.pop_front().or_else(|| config.budget.enforce(&mut *source).transpose())? {
                Ok(job) if !job.runs_alone(config) => return Some((job.weight(config), job)),
                other => waiting.push_front(other),
            }
            None
        };
        let work = |worker, job: &Job| {
            tester.attempt(RunConfig { worker, ..job.config(config) }, &job.case).ok()
        };
        let take = |job: &Job, attempt: Option<Attempt>| {
            let Some(attempt) = attempt.filter(|it| tester.still_holds(it)) else { return false };
            let (trial, is_fresh) = (&attempt.trial, job.mode == Mode::FreshProcess);
            if !trial.passed() && !trial.hit_limit() {
                self.unconfirmed = Some(trial.size);
            }
            if is_fresh && (!trial.passed() || self.passed.stands_out(trial)) {
                return false;
            } else if !trial.passed() || self.is_stale(tester, config) {
                last = Some(attempt);
                return false;
            }
            self.tell(tester, job);
            self.record(config, job, &tester.enter(attempt), false);
            true
        };
        let untaken = in_order(workers, draw, work, take);
        self.waiting = untaken.into_iter().map(Ok).chain(waiting).collect();
        last
    }

    fn finish(
        &mut self,
        tester: &mut Tester,
        usual: RunConfig,
        job: &Job,
        attempt: Option<Attempt>,
    ) -> Result<Trial> {
        self.tell(tester, job);
        let config = job.config(usual);
        let mut trial =
            tester.enter(attempt.map_or_else(|| tester.attempt(config, &job.case), Ok)?);
        // A reference that was too slow in a hurry may still object, given its whole time.
        let answers = tester.answers();
        let may_object =
            answers.has_several() || (answers.drops_inputs() && trial.expected.is_none());
        if !trial.passed() && !trial.hit_limit() && may_object {
            self.unconfirmed = Some(trial.size);
            let surely = RunConfig { expected: Expected::Surely, ..config.finishing() };
            let again = tester.run(surely, &job.case)?;
            trial = if again.is_disputed { again } else { trial };
        }
        self.unconfirmed = None;
        self.record(usual, job, &trial, true);
        Ok(trial)
    }

    fn tell(&self, tester: &Tester, job: &Job) {
        let (number, phase) = (self.tally.cases() + 1, job.kind.phase());
        let planned = self.planned.max(number);
        tester.log().tell(Activity::Case { phase, number, planned, size: job.size });
    }

    fn count(&mut self, job: &Job, trial: &Trial) {
        job.kind.count(&mut self.tally);
        if trial.passed() {
            self.tally.unverified += usize::from(!trial.is_verified());
            self.tally.disputed += usize::from(trial.is_disputed);
            self.tally.unjudged += usize::from(trial.is_unjudged);
        }
    }

    fn record(&mut self, config: RunConfig, job: &Job, trial: &Trial, ran_alone: bool) {
        self.tally.exhaustive_through = self.tally.exhaustive_through.max(job.through);
        if trial.is_dropped {
            self.tally.dropped += 1;
            return;
        }
        self.count(job, trial);
        if trial.passed() {
            self.passed.record(config, trial, ran_alone, job.draw.filter(|_| job.is_huge(config)));
            if !trial.is_disputed && job.kind != Kind::Mutated {
                self.seeds.record(config, trial, job.kind.phase() == Phase::Given);
            }
        }
    }
}
