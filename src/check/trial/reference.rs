//! Asks one reference program for answers.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::case::{TestCase, fingerprint};
use super::config::RunConfig;
use super::jit::{Jit, Request};
use super::memo::Memo;
use super::nonsense::{is_like, is_nonsense};
use super::reach::{Lesson, Reach};
use super::runners::Runners;
use super::text::CaseText;
use crate::check::budget::Budget;
use crate::check::findings::{CheckError, ReferenceFault, Result};
use crate::check::plan;
use crate::model::{Conditions, Cost, Limits, LineEnds, Reply, Returned, Text, Value, Variant};
use crate::puzzle::{Example, Puzzle, compare};
use crate::run::{Build, Case, End, Keeping, Mode, Outcome, Trace};
use crate::spec::Style;
use crate::sync::lock;

/// What a reference may take when it is built to show an overflow.
const WATCHED_TIME: Duration = Duration::from_secs(10);

/// What a cut may take beyond twice the time of the input that it is cut from.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct Reference {
    /// Its path.
    pub name: String,
    runners: Runners,
    pub build: Box<dyn Build>,
    jit: Jit,
    /// What it may take for one case.
    time: Duration,
    /// False once it has contradicted an example in a warm runtime.
    can_stay_warm: AtomicBool,
    reach: Mutex<Reach>,
    /// What the examples alone showed.
    first_reach: Reach,
    memo: Mutex<Memo>,
    /// Where every input is cut from the user's: its answers to that one.
    own_answers: Vec<Reply>,
    /// Whether its answer to part 1 of a cut counts, whatever it does in part 2.
    pub(super) excuses_part_2: AtomicBool,
}

impl Reference {
    /// What it may take for an input that is to be shrunk.
    pub const OWN_TIME: Duration = Duration::from_secs(120);

    /// It gets so much `time` for the user's `own` input. A cut of that is taken to be invalid if it
    /// needs much longer than that did.
    pub fn for_cuts(
        puzzle: &Puzzle,
        name: String,
        build: Box<dyn Build>,
        own: &TestCase,
        time: Duration,
    ) -> Result<Self> {
        let mut reference = Self::new(puzzle, name, build, time, Budget::unlimited())?;
        let (replies, taken) =
            reference.run_alone(puzzle, own, time, ReferenceFault::RefusesInput)?;
        lock(&reference.memo).insert(fingerprint(&own.input), &replies, true, taken);
        reference.first_reach = Reach::of_cuts();
        reference.start_over();
        Ok(Self { time: taken * 2 + PATIENCE, own_answers: replies, ..reference })
    }

    /// Holds it to the examples before anything is held to it, until its `share` of the budget ends.
    /// It gets so much `time` for a case.
    pub fn new(
        puzzle: &Puzzle,
        name: String,
        build: Box<dyn Build>,
        time: Duration,
        share: Budget,
    ) -> Result<Self> {
        let (runners, reach, first_reach, memo) = Default::default();
        let mut reference = Self {
            name,
            runners,
            jit: Jit::default(),
            build,
            time,
            can_stay_warm: true.into(),
            reach,
            first_reach,
            memo,
            own_answers: Vec::new(),
            excuses_part_2: false.into(),
        };
        for (index, example) in puzzle.cases.examples.iter().enumerate() {
            if index > 0 && share.is_over() {
                break;
            }
            let mode = if index < plan::COMPARED_EXAMPLES { Mode::Compared } else { Mode::Warm };
            if reference.contradiction(puzzle, example, mode)?.is_some() {
                reference.can_stay_warm.store(false, Relaxed);
                if let Some(fault) = reference.contradiction(puzzle, example, mode)? {
                    return Err(CheckError::reference(&reference.name, fault));
                }
            }
        }
        reference.first_reach = lock(&reference.reach).clone();
        Ok(reference)
    }

    /// With the line ends that it was seen to take.
    fn text(&self, puzzle: &Puzzle, case: &TestCase) -> CaseText {
        let line_ends = self.build.description().line_ends.unwrap_or(LineEnds::USUAL);
        CaseText::new(puzzle, &case.input, None, line_ends)
    }

    /// Its `replies`, with one that is unread for each part that it does not answer.
    fn by_part(&self, puzzle: &Puzzle, replies: Vec<Reply>) -> Vec<Reply> {
        let mut all = vec![Reply::Unread; puzzle.signature.functions.len()];
        self.build
            .description()
            .parts
            .iter()
            .zip(replies)
            .for_each(|(part, it)| all[part - 1] = it);
        all
    }

    /// Its `replies` by part, if they can be the right answers to the case.
    fn if_sound(&self, puzzle: &Puzzle, case: &TestCase, replies: &[Reply]) -> Option<Vec<Reply>> {
        let all = self.by_part(puzzle, replies.to_vec());
        let is_usual = self
            .own_answers
            .iter()
            .zip(&all)
            .all(|(own, it)| is_like(puzzle, &case.input, own, it));
        (is_sound(puzzle, case, replies) && is_usual).then_some(all)
    }

    /// Its answer to part 1 by itself, if that is enough and can be right.
    fn part_1_alone(&self, puzzle: &Puzzle, case: &TestCase, ran: &Outcome) -> Option<Vec<Reply>> {
        let first = match &ran.end {
            // Where one answer is missing, the other may be that to either part.
            End::Answered(all) => {
                all.first().filter(|_| all.iter().all(|it| !compare::text(it).is_empty()))
            }
            _ => ran.part_1.as_ref(),
        };
        let first = first.filter(|_| self.excuses_part_2.load(Relaxed))?;
        is_like(puzzle, &case.input, self.own_answers.first()?, first)
            .then(|| self.by_part(puzzle, vec![first.clone()]))
    }

    /// Forgets all but its answers, so that another check goes as a first one would.
    pub fn start_over(&self) {
        *lock(&self.reach) = self.first_reach.clone();
    }

    pub fn learn(&self, lesson: Lesson) {
        lock(&self.reach).learn(lesson);
    }

    /// Whether running out of time at this size would now count as a hang.
    pub fn is_easy(&self, size: usize) -> bool {
        lock(&self.reach).is_easy(size)
    }

    pub fn end_search(&self) {
        lock(&self.reach).hangs.end_search();
    }

    /// It grows whenever the reference proves to afford less.
    pub fn setbacks(&self) -> usize {
        lock(&self.reach).setbacks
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
        let values = puzzle.format.arguments(values);
        let case = case_for(&*self.build, &values, &text);
        let run = |variant| {
            let build = description.variants.contains(&variant).then_some(&self.build)?;
            let conditions = Conditions { variant, ..puzzle.conditions().for_helper() };
            let mut runner = build.rebuild(&conditions).ok()?.runner().ok()?;
            runner.run(&case, &limits(puzzle, WATCHED_TIME), Mode::FreshProcess).ok()
        };
        run(Variant::Sanitized).is_some_and(|it| !it.overflows().is_empty())
            || run(Variant::Widened)
                .is_some_and(|it| matches!(&it.end, End::Answered(wide) if self.by_part(puzzle, wide.clone()) != replies))
    }

    /// The answers, however long they take.
    pub fn wait_for(&self, puzzle: &Puzzle, input: &[Value]) -> Result<Vec<Reply>> {
        let (case, time) = (TestCase::new(input.to_vec()), Duration::from_hours(24));
        Ok(self.run_alone(puzzle, &case, time, ReferenceFault::FailsToSolve)?.0)
    }

    /// Its answers in a process of its own, and how long they took. Having none is this `fault`.
    fn run_alone(
        &self,
        puzzle: &Puzzle,
        case: &TestCase,
        time: Duration,
        fault: fn(End) -> ReferenceFault,
    ) -> Result<(Vec<Reply>, Duration)> {
        let (text, values) = (self.text(puzzle, case), puzzle.format.arguments(&case.input));
        let (asked, limits) = (case_for(&*self.build, &values, &text), limits(puzzle, time));
        let outcome = self.runners.run(0, &*self.build, &asked, &limits, Mode::FreshProcess)?;
        match outcome.end {
            End::Answered(replies) if replies.iter().all(is_usable) => {
                Ok((self.by_part(puzzle, replies), outcome.time))
            }
            end => Err(CheckError::reference(&self.name, fault(end))),
        }
    }

    /// One quick run, perhaps `on` another build of it, from which it learns nothing but the answer.
    /// Answers that cannot be right are unread.
    pub(super) fn glance(
        &self,
        on: Option<(&dyn Build, &Runners)>,
        config: RunConfig,
        case: &TestCase,
    ) -> Result<(End, Trace)> {
        let usual = lock(&self.reach).hangs.patience(self.time, config.size_of(case));
        let key = on.is_none().then(|| fingerprint(&case.input));
        let known = key.and_then(|key| lock(&self.memo).get(key, false));
        if let Some((replies, _)) = known.filter(|it| it.1 <= usual) {
            return Ok((End::Answered(replies), Trace::new()));
        }
        let is_warm = self.can_stay_warm.load(Relaxed) && self.build.stays_warm();
        let mode = if is_warm { config.mode } else { Mode::FreshProcess };
        let (text, values) =
            (self.text(config.puzzle, case), config.puzzle.format.arguments(&case.input));
        let (puzzle, worker) = (config.puzzle, config.worker);
        let asked = &case_for(on.map_or(&*self.build, |it| it.0), &values, &text);
        let outcome = match on {
            Some((build, runners)) => {
                let limits = limits(puzzle, usual.max(config.allowed.time));
                runners.run(worker, build, asked, &limits, mode)?
            }
            None => {
                let (limits, usual) = (limits(puzzle, usual), (&*self.build, &self.runners));
                self.jit.run(&Request {
                    puzzle,
                    usual,
                    worker,
                    case: asked,
                    limits,
                    mode,
                    is_sure: false,
                })?
            }
        };
        if let Some(replies) = self.part_1_alone(puzzle, case, &outcome) {
            return Ok((End::Answered(replies), outcome.trace));
        }
        let End::Answered(replies) = &outcome.end else { return Ok((outcome.end, outcome.trace)) };
        let Some(replies) = self.if_sound(puzzle, case, replies) else {
            return Ok((End::Answered(vec![Reply::Unread]), outcome.trace));
        };
        if let Some(key) = key.filter(|_| !self.is_on_jit()) {
            lock(&self.memo).insert(key, &replies, false, outcome.time.min(usual));
        }
        Ok((End::Answered(replies), outcome.trace))
    }

    /// Whether it has moved to its judge's faster runtime.
    pub fn is_on_jit(&self) -> bool {
        self.jit.is_in_use()
    }

    fn contradiction(
        &self,
        puzzle: &Puzzle,
        example: &Example,
        mode: Mode,
    ) -> Result<Option<ReferenceFault>> {
        let text = example.text.clone().unwrap_or_else(|| puzzle.format.print(&example.input));
        let case = TestCase::example(example, LineEnds::USUAL);
        let (answers, lesson) = self.answers(0, puzzle, &case, None, mode)?;
        if let Some(Lesson::Answered(_, Some(time))) = lesson {
            lock(&self.reach).hangs.record_example(time);
        }
        lesson.into_iter().for_each(|lesson| self.learn(lesson));
        for (expected, actual) in example.answers.iter().zip(&answers.unwrap_or_default()).rev() {
            if ![expected, actual].contains(&&Reply::Unread)
                && !puzzle.judge.accepts(&text, expected, actual)?
            {
                let pair = [(expected.clone(), actual.clone())];
                let leeway = puzzle.judge.leeway_for(compare::Leeway::NONE, &pair);
                let [expected, actual] = [expected, actual].map(compare::text);
                let example = example.name.clone();
                return Ok(Some(ReferenceFault::Contradicts { example, expected, actual, leeway }));
            }
        }
        Ok(None)
    }

    /// There are none if it cannot afford the input, or hangs on it. The lesson counts once it is
    /// [learnt](Self::learn).
    pub fn answers(
        &self,
        worker: usize,
        puzzle: &Puzzle,
        case: &TestCase,
        style: Option<Style>,
        mode: Mode,
    ) -> Result<(Option<Vec<Reply>>, Option<Lesson>)> {
        let input = &case.input;
        let (size, key) = (puzzle.format.size(input), fingerprint(input));
        let mode = if self.can_stay_warm.load(Relaxed) { mode } else { Mode::FreshProcess };
        let mut is_fresh = mode == Mode::FreshProcess || !self.build.stays_warm();
        let is_sure = mode == Mode::FreshProcess && style.is_none();
        let Some(time) = lock(&self.reach).time_for(size, style, is_sure, self.time) else {
            return Ok((None, None));
        };
        // The start of a process would pass for a cost where the other runs have none.
        let is_usual = mode != Mode::FreshProcess || self.cost(Mode::Warm) == self.cost(mode);
        let answered = |taken| Some(Lesson::Answered(size, is_usual.then_some(taken)));
        let too_costly = Some(Lesson::TooCostly(style, size));
        match lock(&self.memo).get(key, is_fresh) {
            // What happens to be remembered must not change which cases are verified.
            Some((_, taken)) if taken > time => return Ok((None, too_costly)),
            Some((known, taken)) => return Ok((Some(known), answered(taken))),
            None => {}
        }
        let may_hang = case.may_be_dropped(puzzle) && self.is_easy(size);
        let mut limits = limits(puzzle, time);
        if may_hang && !is_sure {
            let Some(shorter) = lock(&self.reach).time_to_hang(size, style, time) else {
                return Ok((None, Some(Lesson::Skipped)));
            };
            limits.time = if is_usual { shorter } else { time };
        }
        let (text, values) = (self.text(puzzle, case), puzzle.format.arguments(input));
        let (usual, asked) =
            ((&*self.build, &self.runners), &case_for(&*self.build, &values, &text));
        let request = Request { puzzle, usual, worker, case: asked, limits, mode, is_sure };
        let was_on_jit = self.is_on_jit();
        let mut outcome = self.jit.run(&request)?;
        is_fresh |= mode == Mode::Compared && self.build.keeping() != Keeping::Never;
        let is_worth_a_retry = mode != Mode::FreshProcess && self.first_reach.retries_a_crash();
        if is_worth_a_retry && matches!(outcome.end, End::Crashed(_)) {
            let (limits, mode) = (Limits { time, ..limits }, Mode::FreshProcess);
            (outcome, is_fresh) = (self.jit.run(&Request { limits, mode, ..request })?, true);
        }
        // An answer of the faster runtime's is asked for again before it blames anyone.
        is_fresh &= is_sure || !self.is_on_jit();
        if was_on_jit && !self.is_on_jit() {
            *lock(&self.memo) = Memo::default();
        }
        match outcome.end {
            End::Answered(ref replies)
                if let Some(replies) = self.if_sound(puzzle, case, replies) =>
            {
                lock(&self.memo).insert(key, &replies, is_fresh, outcome.time.min(time));
                Ok((Some(replies), answered(outcome.time)))
            }
            _ if let Some(replies) = self.part_1_alone(puzzle, case, &outcome) => {
                Ok((Some(replies), answered(outcome.time)))
            }
            End::TimeLimit | End::MemoryLimit if may_hang => {
                Ok((None, Some(Lesson::Hung(style, size))))
            }
            End::TimeLimit | End::MemoryLimit => Ok((None, too_costly)),
            End::Crashed(it) if it.kind.is_too_deep() && self.first_reach.is_deep(size) => {
                Ok((None, too_costly))
            }
            end => Err(CheckError::reference(
                &self.name,
                ReferenceFault::Fails { end, input: text.to_string(), size },
            )),
        }
    }
}

/// A reference is asked for every part that it answers.
fn case_for<'c>(build: &'c dyn Build, values: &'c [Value], text: &'c dyn Text) -> Case<'c> {
    Case {
        values,
        text,
        parts: &build.description().parts,
        expected: None,
        choice: Default::default(),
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

/// Whether these can be the right answers to the case.
fn is_sound(puzzle: &Puzzle, case: &TestCase, replies: &[Reply]) -> bool {
    replies.iter().all(is_usable) && !(case.may_be_dropped(puzzle) && is_nonsense(puzzle, replies))
}

/// A function that prints its answer, or falls off its end, returns `None` or `undefined`.
pub fn is_usable(reply: &Reply) -> bool {
    match reply {
        Reply::Returned(Returned::Other(text)) => text != "None" && text != "undefined",
        _ => *reply != Reply::Unread,
    }
}
