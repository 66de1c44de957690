//! Asks one reference program for answers.
//!
//! A reference is often a brute force. Once it runs out of time on some style of input, it is not
//! asked about that style at that size or above.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::case::fingerprint;
use super::memo::Memo;
use super::runners::Runners;
use super::text::CaseText;
use crate::check::findings::{CheckError, ReferenceFault, Result};
use crate::check::plan;
use crate::model::{Conditions, Cost, Limits, LineEnds, Reply, Returned, Text, Value, Variant};
use crate::puzzle::{Example, Input, Puzzle, compare};
use crate::run::{Build, Case, End, Keeping, Mode, Outcome};
use crate::spec::Style;
use crate::sync::lock;

/// What a reference may take for one case once it has proved slow.
const HURRIED_TIME: Duration = Duration::from_millis(300);
/// What it may take when it is built to show an overflow.
const WATCHED_TIME: Duration = Duration::from_secs(10);

/// A stack overflow from this size on is a brute force's limit. Below, it is a fault.
const DEEP: usize = 100;

pub struct Reference {
    /// Its path.
    pub name: String,
    runners: Runners,
    pub build: Box<dyn Build>,
    /// What it may take for one case.
    time: Duration,
    /// False once it has contradicted an example in a warm runtime.
    can_stay_warm: AtomicBool,
    reach: Mutex<Reach>,
    memo: Mutex<Memo>,
}

#[derive(Default)]
struct Reach {
    largest_answered: Option<usize>,
    /// For each style of input, the smallest size that it could not afford.
    beyond: HashMap<Option<Style>, usize>,
}

impl Reference {
    /// Holds it to the examples before anything is held to it. It gets so much `time` for a case.
    pub fn new(
        puzzle: &Puzzle,
        name: String,
        build: Box<dyn Build>,
        time: Duration,
    ) -> Result<Self> {
        if build.description().parts.len() < puzzle.signature.functions.len() {
            return Err(CheckError::reference(&name, ReferenceFault::MissesPart));
        }
        let (runners, reach, memo) = Default::default();
        let reference =
            Self { name, runners, build, time, can_stay_warm: true.into(), reach, memo };
        for (index, example) in puzzle.cases.examples.iter().enumerate() {
            let mode = if index < plan::COMPARED_EXAMPLES { Mode::Compared } else { Mode::Warm };
            if reference.contradiction(puzzle, example, mode)?.is_some() {
                reference.can_stay_warm.store(false, Relaxed);
                if let Some(fault) = reference.contradiction(puzzle, example, mode)? {
                    return Err(CheckError::reference(&reference.name, fault));
                }
            }
        }
        Ok(reference)
    }

    pub fn largest_answered(&self) -> Option<usize> {
        lock(&self.reach).largest_answered
    }

    /// What one answer costs.
    pub fn cost(&self, mode: Mode) -> Cost {
        self.build.cost(if self.can_stay_warm.load(Relaxed) { mode } else { Mode::FreshProcess })
    }

    /// Whether a build with wider integers answers this input otherwise than with `replies`, or one
    /// that watches its arithmetic reports an overflow.
    pub fn overflows(&self, puzzle: &Puzzle, values: &[Value], replies: &[Reply]) -> bool {
        let (text, description) = (puzzle.format.print(values), self.build.description());
        let case = Case { values, text: &text, parts: &description.parts, expected: None };
        let run = |variant| {
            let build = description.variants.contains(&variant).then_some(&self.build)?;
            let conditions = Conditions { variant, ..puzzle.conditions().for_helper() };
            let mut runner = build.rebuild(&conditions).ok()?.runner().ok()?;
            runner.run(&case, &limits(puzzle, WATCHED_TIME), Mode::FreshProcess).ok()
        };
        run(Variant::Sanitized).is_some_and(|it| !it.overflows().is_empty())
            || run(Variant::Widened)
                .is_some_and(|it| matches!(it.end, End::Answered(wide) if wide != replies))
    }

    /// The answers, however long they take.
    pub fn wait_for(&self, puzzle: &Puzzle, input: &[Value]) -> Result<Vec<Reply>> {
        let (text, limits) = (puzzle.format.print(input), limits(puzzle, Duration::from_hours(24)));
        match self.run(0, input, &text, &limits, Mode::FreshProcess)?.end {
            End::Answered(replies) if replies.iter().all(is_usable) => Ok(replies),
            end => Err(CheckError::reference(&self.name, ReferenceFault::FailsToSolve(end))),
        }
    }

    fn run(
        &self,
        worker: usize,
        values: &[Value],
        text: &dyn Text,
        limits: &Limits,
        mode: Mode,
    ) -> Result<Outcome> {
        let case = Case { values, text, parts: &self.build.description().parts, expected: None };
        Ok(self.runners.run(worker, &*self.build, &case, limits, mode)?)
    }

    fn contradiction(
        &self,
        puzzle: &Puzzle,
        example: &Example,
        mode: Mode,
    ) -> Result<Option<ReferenceFault>> {
        let text = example.text.clone().unwrap_or_else(|| puzzle.format.print(&example.input));
        let answers = self.answers(0, puzzle, &Arc::new(example.input.clone()), None, mode)?;
        for (expected, actual) in example.answers.iter().zip(&answers.unwrap_or_default()).rev() {
            if !puzzle.judge.accepts(&text, expected, actual)? {
                let pair = [(expected.clone(), actual.clone())];
                let leeway = puzzle.judge.leeway_for(compare::Leeway::NONE, &pair);
                let [expected, actual] = [expected, actual].map(compare::text);
                let example = example.name.clone();
                return Ok(Some(ReferenceFault::Contradicts { example, expected, actual, leeway }));
            }
        }
        Ok(None)
    }

    /// There are none if it cannot afford the input.
    pub fn answers(
        &self,
        worker: usize,
        puzzle: &Puzzle,
        input: &Arc<Input>,
        style: Option<Style>,
        mode: Mode,
    ) -> Result<Option<Vec<Reply>>> {
        let (size, key) = (puzzle.format.size(input), fingerprint(input));
        let mode = if self.can_stay_warm.load(Relaxed) { mode } else { Mode::FreshProcess };
        let mut is_fresh = mode == Mode::FreshProcess || !self.build.stays_warm();
        if let Some(known) = lock(&self.memo).get(key, is_fresh) {
            return Ok(Some(known));
        }
        let Some(time) = self.time_for(size, style, mode) else { return Ok(None) };
        let text = CaseText::new(puzzle, input, None, LineEnds::USUAL);
        let (limits, started) = (limits(puzzle, time), Instant::now());
        let mut outcome = self.run(worker, input, &text, &limits, mode)?;
        is_fresh |= mode == Mode::Compared && self.build.keeping() != Keeping::Never;
        if mode != Mode::FreshProcess && matches!(outcome.end, End::Crashed(_)) {
            (outcome, is_fresh) =
                (self.run(worker, input, &text, &limits, Mode::FreshProcess)?, true);
        }
        let is_too_deep =
            matches!(&outcome.end, End::Crashed(it) if it.kind.is_too_deep() && size >= DEEP);
        let mut reach = lock(&self.reach);
        match outcome.end {
            End::Answered(replies) if replies.iter().all(is_usable) => {
                reach.largest_answered = reach.largest_answered.max(Some(size));
                lock(&self.memo).insert(key, &replies, is_fresh, started.elapsed());
                Ok(Some(replies))
            }
            end if is_too_deep || matches!(end, End::TimeLimit | End::MemoryLimit) => {
                let beyond = reach.beyond.entry(style).or_insert(size);
                *beyond = size.min(*beyond);
                Ok(None)
            }
            end => Err(CheckError::reference(
                &self.name,
                ReferenceFault::Fails { end, input: text.to_string(), size },
            )),
        }
    }

    /// The time that it gets for such an input, unless it has shown that it cannot afford one.
    fn time_for(&self, size: usize, style: Option<Style>, mode: Mode) -> Option<Duration> {
        let Reach { largest_answered, beyond } = &*lock(&self.reach);
        let may_afford = match style {
            Some(_) => beyond.get(&style).is_none_or(|&beyond| size < beyond),
            None => Some(size) <= *largest_answered || beyond.values().all(|&it| size < it),
        };
        let is_hurried = (style.is_some() || mode != Mode::FreshProcess) && !beyond.is_empty();
        may_afford.then_some(if is_hurried { HURRIED_TIME } else { self.time })
    }
}

/// A reference never gets less memory or output than a solution does.
fn limits(puzzle: &Puzzle, time: Duration) -> Limits {
    let (own, helper) = (puzzle.limits, Limits::HELPER);
    Limits {
        time,
        memory: own.memory.max(helper.memory),
        output: own.output.max(helper.output),
        ..helper
    }
}

/// A function that prints its answer, or falls off its end, returns `None` or `undefined`.
fn is_usable(reply: &Reply) -> bool {
    match reply {
        Reply::Returned(Returned::Other(text)) => text != "None" && text != "undefined",
        _ => *reply != Reply::Unread,
    }
}
