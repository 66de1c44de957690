//! Moves a slow reference to the faster runtime that its judge offers.
//!
//! An accepted program was often accepted on that one, and on the usual one it would answer few
//! cases, or none of the large ones. The two can differ, as in the order of a set, so the usual one
//! has the last word wherever it can afford one.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::runners::Runners;
use crate::model::{Conditions, Limits, Variant};
use crate::puzzle::{Example, Puzzle};
use crate::run::{Build, Case, End, Mode, Outcome, SetupError};

/// A run that takes so long is worth one on the other runtime.
const SLOW: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Jit {
    /// Set by the first slow run, to a build if that did better.
    build: OnceLock<Option<Box<dyn Build>>>,
    runners: Runners,
    /// It has since given another answer than the usual runtime.
    is_refuted: AtomicBool,
}

/// One run of a reference, on whichever runtime.
pub struct Request<'r> {
    pub puzzle: &'r Puzzle,
    pub usual: (&'r dyn Build, &'r Runners),
    pub worker: usize,
    pub case: &'r Case<'r>,
    pub limits: Limits,
    pub mode: Mode,
    /// Whether a verdict may rest on its answer.
    pub is_sure: bool,
}

impl Jit {
    fn build(&self) -> Option<&dyn Build> {
        self.build.get()?.as_deref().filter(|_| !self.is_refuted.load(Relaxed))
    }

    pub fn is_in_use(&self) -> bool {
        self.build().is_some()
    }

    /// Runs the case on the runtime that has done better. Only the usual one can show a failure, since
    /// the other may just lack a package.
    pub fn run(&self, request: &Request) -> Result<Outcome, SetupError> {
        let Request { usual: (usual, runners), worker, case, limits, mode, .. } = *request;
        let quick = match self.build().and_then(|it| self.answer(it, request, case, limits.time)) {
            Some(quick) if !request.is_sure => return Ok(quick),
            quick => quick,
        };
        let outcome = runners.run(worker, usual, case, &limits, mode)?;
        Ok(match (quick, &outcome.end) {
            (Some(quick), End::Answered(_)) => {
                self.is_refuted.fetch_or(quick.end != outcome.end, Relaxed);
                outcome
            }
            (Some(quick), _) => quick,
            (None, End::Answered(_)) if outcome.time >= SLOW => {
                self.try_once(request, outcome.time / 2, Some(&outcome.end));
                outcome
            }
            (None, End::TimeLimit) if limits.time >= SLOW => {
                self.try_once(request, limits.time, None).unwrap_or(outcome)
            }
            (None, _) => outcome,
        })
    }

    /// Takes it into use if it answers in this `time`, as is `known`, and contradicts no example.
    fn try_once(&self, request: &Request, time: Duration, known: Option<&End>) -> Option<Outcome> {
        let (puzzle, usual, mut answer) = (request.puzzle, request.usual.0, None);
        self.build.get_or_init(|| {
            let conditions =
                Conditions { variant: Variant::Jit, ..puzzle.conditions().for_helper() };
            let has_jit = usual.description().variants.contains(&Variant::Jit);
            conditions.judge.filter(|judge| judge.offers_jit() && has_jit)?;
            let build = usual.rebuild(&conditions).ok()?;
            answer = self.answer(&*build, request, request.case, time).filter(|it| {
                known.is_none_or(|known| *known == it.end)
                    && !puzzle
                        .cases
                        .examples
                        .iter()
                        .any(|it| self.contradicts(&*build, request, it))
            });
            answer.is_some().then_some(build)
        });
        answer
    }

    fn contradicts(&self, build: &dyn Build, request: &Request, example: &Example) -> bool {
        let Request { puzzle, limits, .. } = *request;
        let text = example.text.clone().unwrap_or_else(|| puzzle.format.print(&example.input));
        let case = Case { values: &example.input, text: &text, ..*request.case };
        let Some(Outcome { end: End::Answered(replies), .. }) =
            self.answer(build, request, &case, limits.time)
        else {
            return false;
        };
        let mut pairs = example.answers.iter().zip(&replies);
        !pairs.all(|(expected, it)| puzzle.judge.accepts(&text, expected, it).unwrap_or(false))
    }

    /// The run, if it gives an answer. The runtime is kept only while the usual one may be.
    fn answer(
        &self,
        build: &dyn Build,
        request: &Request,
        case: &Case,
        time: Duration,
    ) -> Option<Outcome> {
        let mode = if request.usual.0.stays_warm() { request.mode } else { Mode::FreshProcess };
        let limits = Limits { time, ..request.limits };
        let outcome = self.runners.run(request.worker, build, case, &limits, mode).ok()?;
        matches!(outcome.end, End::Answered(_)).then_some(outcome)
    }
}
