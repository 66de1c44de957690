//! Runs a case on traced builds of the solution and of a reference, to see what it makes them do.
//!
//! A scout only ever says that a case passed. Anything else is a doubt, for the usual builds to
//! settle, so no verdict rests on an edited source.

use std::collections::HashSet;
use std::sync::Mutex;
use std::thread;

use super::case::TestCase;
use super::config::RunConfig;
use super::reference::{Reference, is_usable};
use super::result::Trial;
use super::runners::Runners;
use super::tester::Tester;
use crate::check::findings::Result;
use crate::model::{Conditions, Variant};
use crate::run::{Build, End, Mode, Site, Trace};
use crate::sync::lock;

/// A program that counts for so many nanoseconds on a small input is better run as it is.
const HEAVIEST_START: u64 = 20_000_000;

#[derive(Default)]
pub struct Scout {
    solution: Option<Traced>,
    reference: Option<Traced>,
    /// The index of the reference that it asks.
    asked: usize,
    /// The workers that have run a case. A runtime's first one counts its start as well.
    warm: Mutex<HashSet<usize>>,
}

struct Traced {
    runners: Runners,
    build: Box<dyn Build>,
    sites: Vec<Site>,
    /// Nanoseconds for each count.
    pace: u64,
}

/// What a run showed.
pub enum Sighting {
    Passed(Box<Seen>),
    /// The solution failed, or was slow. Its trace holds as far as it went.
    Doubt(Box<Trial>),
    ReferenceFails,
    ReferenceIsSlow,
}

pub struct Seen {
    pub trial: Trial,
    pub reference: Trace,
    /// About how long the solution's counts took, and then the reference's, in nanoseconds. Unlike
    /// a time, it is the same in every run.
    pub work: [u64; 2],
}

impl Traced {
    fn new(usual: &dyn Build, conditions: Conditions) -> Option<Self> {
        let (sites, pace) = Some(usual.sites()).filter(|it| !it.0.is_empty())?;
        let build = usual.rebuild(&Conditions { variant: Variant::Traced, ..conditions }).ok()?;
        Some(Self { runners: Runners::default(), build, sites, pace })
    }

    fn parts(&self) -> (&dyn Build, &Runners) {
        (&*self.build, &self.runners)
    }

    fn work(&self, trace: &Trace) -> u64 {
        trace
            .iter()
            .flat_map(|it| it.outcomes)
            .fold(0, u64::saturating_add)
            .saturating_mul(self.pace)
    }
}

impl Scout {
    /// It traces each program whose traced build is right, and quick, on a `small` case that has
    /// passed. It asks the reference that has answered the largest input.
    pub fn new(tester: &Tester, config: RunConfig, small: Option<&TestCase>) -> (Self, Trace) {
        let all = tester.answers().references().enumerate();
        let best = all.max_by_key(|(index, it)| (it.largest_answered(), !index));
        let (asked, reference) = best.unzip();
        let mut scout = Self { asked: asked.unwrap_or(0), ..Self::default() };
        let Some(small) = small else { return (scout, Trace::new()) };
        let small = &TestCase { answers: None, ..small.clone() };
        let conditions = config.puzzle.conditions();
        let of_reference = || {
            let build = || Traced::new(&*reference?.build, conditions.clone().for_helper());
            config.budget.enforce(build)
        };
        let (solution, reference) = thread::scope(|scope| {
            let other = thread::Builder::new().spawn_scoped(scope, of_reference).ok();
            (
                Traced::new(tester.build_in_use(), conditions.clone()),
                other.and_then(|it| it.join().ok()?),
            )
        });
        let works = |scout: &Self, side: usize| match scout.run_once(tester, config, small) {
            Ok(Sighting::Passed(seen)) if seen.work[side] < HEAVIEST_START => {
                Some(seen.trial.outcome.trace)
            }
            _ => None,
        };
        scout.reference = reference;
        if scout.reference.is_some() && works(&scout, 1).is_none() {
            scout.reference = None;
        }
        scout.solution = solution;
        let first = scout.solution.as_ref().and_then(|_| works(&scout, 0));
        scout.solution.take_if(|_| first.is_none());
        lock(&scout.warm).insert(config.worker);
        (scout, first.unwrap_or_default())
    }

    /// The solution's sites, if it is traced.
    pub fn sites(&self) -> &[Site] {
        self.solution.as_ref().map_or(&[], |it| &it.sites)
    }

    pub fn untraced(&self) -> Self {
        Self { asked: self.asked, ..Self::default() }
    }

    pub fn is_tracing(&self) -> bool {
        self.solution.is_some() || self.reference.is_some()
    }

    pub fn pace(&self) -> u64 {
        self.solution.as_ref().map_or(0, |it| it.pace)
    }

    /// Any number of threads may do this at once.
    pub fn run(&self, tester: &Tester, config: RunConfig, case: &TestCase) -> Result<Sighting> {
        if self.is_tracing() && lock(&self.warm).insert(config.worker) {
            self.run_once(tester, config, case)?;
        }
        self.run_once(tester, config, case)
    }

    fn run_once(&self, tester: &Tester, config: RunConfig, case: &TestCase) -> Result<Sighting> {
        let (mut known, mut trace) = (case.clone(), Trace::new());
        let reference = tester.answers().references().nth(self.asked);
        if let Some(reference) = reference.filter(|_| config.needs_answers()) {
            match self.ask(reference, config, case)? {
                (End::TimeLimit | End::MemoryLimit, _) => return Ok(Sighting::ReferenceIsSlow),
                (End::Answered(replies), counts) if replies.iter().any(is_usable) => {
                    (known.answers, trace) = (Some(replies), counts);
                }
                _ => return Ok(Sighting::ReferenceFails),
            }
        }
        let mode =
            if tester.build_in_use().stays_warm() { config.mode } else { Mode::FreshProcess };
        let on = self.solution.as_ref().map(Traced::parts);
        let trial = tester.attempt_with(on, RunConfig { mode, ..config }, &known)?.trial;
        let trial = Trial { case: case.clone(), ..trial };
        if !trial.passed() {
            return Ok(Sighting::Doubt(Box::new(trial)));
        }
        let sides = [(&self.solution, &trial.outcome.trace), (&self.reference, &trace)];
        let work = sides.map(|(side, trace)| side.as_ref().map_or(0, |it| it.work(trace)));
        Ok(Sighting::Passed(Box::new(Seen { trial, reference: trace, work })))
    }

    fn ask(
        &self,
        reference: &Reference,
        config: RunConfig,
        case: &TestCase,
    ) -> Result<(End, Trace)> {
        let on = self.reference.as_ref().map(Traced::parts);
        config.budget.enforce(|| reference.glance(on, config, case))
    }
}
