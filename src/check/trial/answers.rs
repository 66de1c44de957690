//! Gets right answers: from the puzzle's own solver, from reference programs, or from nowhere.
//!
//! An answer is known if every reference that can afford the input gives it. If one gives another
//! answer or crashes, the input is *disputed*: a reference is wrong on it, or it is invalid in a way
//! that the description leaves out. Either way it is no ground for blaming a solution.
//!
//! Where the description may admit invalid inputs, one that no reference answers, and one of them
//! crashes, hangs or answers nonsense on, is *dropped*: it is disputed, and the solution does not
//! even run on it.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::case::{TestCase, fingerprint};
use super::config::Expected;
use super::drops::{Drops, Reason};
use super::reach::Lesson;
use super::reference::{Reference, is_usable};
use crate::check::findings::{
    CheckError, Disputes, Dropped, Reach, ReferenceFault, Response, Result,
};
use crate::model::{Cost, Reply, Value};
use crate::puzzle::{Puzzle, Solver, compare};
use crate::run::{End, Mode};
use crate::sync::lock;

pub struct AnswerSource<'a> {
    puzzle: &'a Puzzle,
    /// With none, the puzzle's own solver answers.
    references: Vec<Arc<Reference>>,
    disputed: Mutex<HashSet<u64>>,
    disputes: Mutex<Option<Disputes>>,
    drops: Mutex<Drops>,
    /// A reference has been seen to overflow, so each answer that blames the solution is suspect.
    drops_overflows: AtomicBool,
}

/// What asking for one input's answers showed. It counts once it is [entered](AnswerSource::enter).
#[derive(Default)]
pub struct Findings {
    /// The references' setbacks until then, if they were asked.
    setbacks: Option<usize>,
    /// By the reference's index.
    lessons: Vec<(usize, Lesson)>,
    dispute: Option<Dispute>,
    /// The fingerprint of an input that has just been dropped.
    drop: Option<(u64, Reason)>,
}

/// An input that has just been found to be disputed.
struct Dispute {
    fingerprint: u64,
    input: String,
    responses: Vec<(String, Response)>,
}

/// What is known about the right answers to one input.
#[derive(Default)]
pub struct Answers {
    /// One for each part.
    pub replies: Option<Vec<Reply>>,
    /// The reference programs that gave them.
    pub references: Vec<String>,
    pub is_disputed: bool,
    pub is_dropped: bool,
    pub findings: Findings,
}

impl Answers {
    /// Answers that rest on no reference.
    pub fn certain(replies: Option<Vec<Reply>>) -> Self {
        Self { replies, ..Self::default() }
    }

    fn disputed(findings: Findings) -> Self {
        Self { is_disputed: true, findings, ..Self::default() }
    }

    fn dropped(findings: Findings) -> Self {
        Self { is_dropped: true, ..Self::disputed(findings) }
    }
}

impl<'a> AnswerSource<'a> {
    pub fn new(puzzle: &'a Puzzle, references: Vec<Arc<Reference>>) -> Self {
        let (disputed, disputes, drops, drops_overflows) = Default::default();
        Self { puzzle, references, disputed, disputes, drops, drops_overflows }
    }

    /// For another search, with the same references.
    pub fn like(other: &Self) -> Self {
        let drops_overflows = other.drops_overflows.load(Relaxed).into();
        Self { drops_overflows, ..Self::new(other.puzzle, other.references.clone()) }
    }

    /// The puzzle's own solver, if it has one built in.
    pub fn built_in(puzzle: &'a Puzzle) -> Self {
        Self::new(puzzle, Vec::new())
    }

    /// That every reference fails on the input is an error, unless they `are_excused` or the input
    /// may be dropped.
    pub fn get(
        &self,
        worker: usize,
        case: &TestCase,
        how: Expected,
        are_excused: bool,
    ) -> Result<Answers> {
        let input = &case.input;
        let (style, mode) = match how {
            Expected::Unneeded => return Ok(Answers::default()),
            Expected::Quickly(mode) => (case.style, mode),
            Expected::Surely => (None, Mode::FreshProcess),
        };
        if let ([], Some(Solver::BuiltIn(solve))) = (&*self.references, &self.puzzle.judge.solver) {
            return Ok(Answers::certain(solve(input)));
        }
        let stays_refused = self.has_any() && !self.excuses_part_2();
        if stays_refused && lock(&self.disputed).contains(&fingerprint(input)) {
            return Ok(Answers::disputed(Findings::default()));
        }
        let may_drop = self.has_any() && case.may_be_dropped(self.puzzle);
        if may_drop && stays_refused && lock(&self.drops).has_failed(fingerprint(input)) {
            return Ok(Answers::dropped(Findings::default()));
        }

        let (mut answered, mut failed) = (Vec::new(), Vec::new());
        let mut findings = Findings { setbacks: Some(self.setbacks()), ..Findings::default() };
        for (index, reference) in self.references.iter().enumerate() {
            match reference.answers(worker, self.puzzle, case, style, mode) {
                Ok((replies, lesson)) => {
                    answered.extend(replies.map(|it| (reference.name.clone(), it)));
                    findings.lessons.extend(lesson.map(|it| (index, it)));
                }
                Err(CheckError::Reference { name, fault }) => failed.push((name, *fault)),
                Err(error) => return Err(error),
            }
        }
        if may_drop
            && answered.is_empty()
            && let Some(reason) = self.reason_to_drop(input, &failed, &findings.lessons)
        {
            findings.drop = Some((fingerprint(input), reason));
            return Ok(Answers::dropped(findings));
        }
        if !failed.is_empty() && failed.len() == self.references.len() && !are_excused {
            let (name, fault) = failed.swap_remove(0);
            return Err(CheckError::reference(&name, fault));
        }
        if !failed.is_empty() || !self.agree(input, &answered)? {
            findings.dispute = Some(self.dispute(input, answered, failed));
            return Ok(Answers::disputed(findings));
        }
        let (references, replies): (_, Vec<_>) = answered.into_iter().unzip();
        Ok(Answers { references, findings, ..Answers::certain(replies.into_iter().next()) })
    }

    pub fn start_dropping_overflows(&self) {
        self.drops_overflows.store(true, Relaxed);
    }

    /// Whether from now on a cut counts if a program fails on it only after part 1. No other part may
    /// then be asked for.
    pub fn excuse_part_2(&self, is_excused: bool) {
        self.references().for_each(|it| it.excuses_part_2.store(is_excused, Relaxed));
    }

    pub fn excuses_part_2(&self) -> bool {
        self.references().any(|it| it.excuses_part_2.load(Relaxed))
    }

    /// The same answers, unless a reference got them by an overflow that drops the input. Asking
    /// costs runs of other builds, so it is for answers that the solution contradicts.
    pub fn unless_overflowed(&self, case: &TestCase, mut answers: Answers) -> Answers {
        let is_suspect = self.drops_overflows.load(Relaxed) && case.may_be_dropped(self.puzzle);
        let Some(replies) = answers.replies.as_ref().filter(|_| is_suspect) else { return answers };
        let mut references = answers.references.iter().filter_map(|name| self.named(name));
        let Some(culprit) = references.find(|it| it.overflows(self.puzzle, &case.input, replies))
        else {
            return answers;
        };
        let (reference, input) = (culprit.name.clone(), self.puzzle.format.print(&case.input));
        let reason = Reason::Failed { reference, response: Response::Overflow, input };
        answers.findings.drop = Some((fingerprint(&case.input), reason));
        Answers::dropped(answers.findings)
    }

    fn reason_to_drop(
        &self,
        input: &[Value],
        failed: &[(String, ReferenceFault)],
        lessons: &[(usize, Lesson)],
    ) -> Option<Reason> {
        let crashed = failed.first().map(|(name, fault)| (name.clone(), response(fault)));
        let hung = lessons.iter().find(|(_, lesson)| matches!(lesson, Lesson::Hung(..)));
        let hung = hung.map(|&(index, _)| (self.references[index].name.clone(), Response::Hang));
        match crashed.or(hung) {
            Some((reference, response)) => {
                Some(Reason::Failed { reference, response, input: self.puzzle.format.print(input) })
            }
            None => {
                lessons.iter().any(|it| matches!(it.1, Lesson::Skipped)).then_some(Reason::Skipped)
            }
        }
    }

    /// Each answer is judged against the other, since a checker may accept one that beats what it
    /// was told to expect. A checker that objects to the expected answer itself is at fault only if
    /// it does so both ways round.
    fn agree(&self, input: &[Value], answered: &[(String, Vec<Reply>)]) -> Result<bool> {
        let Some(((_, first), others)) = answered.split_first() else { return Ok(true) };
        for (one, other) in others.iter().flat_map(|(_, replies)| first.iter().zip(replies)) {
            if one == other || [one, other].contains(&&Reply::Unread) {
                continue;
            }
            let (judge, text) = (&self.puzzle.judge, self.puzzle.format.print(input));
            match (judge.accepts(&text, one, other), judge.accepts(&text, other, one)) {
                (Ok(true), Ok(true)) => {}
                (Err(error), Err(_)) => return Err(error.into()),
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn dispute(
        &self,
        input: &[Value],
        answered: Vec<(String, Vec<Reply>)>,
        failed: Vec<(String, ReferenceFault)>,
    ) -> Dispute {
        let answers = answered.into_iter().map(|(name, replies)| (name, answer(&replies)));
        let failures = failed.into_iter().map(|(name, fault)| (name, response(&fault)));
        let responses = answers.chain(failures).collect();
        Dispute {
            fingerprint: fingerprint(input),
            input: self.puzzle.format.print(input),
            responses,
        }
    }

    fn setbacks(&self) -> usize {
        self.references().map(Reference::setbacks).sum()
    }

    /// Whether the references would still be asked as they were then, with the same time.
    pub fn still_holds(&self, findings: &Findings) -> bool {
        let is_hang_by_now = |&(index, lesson): &(usize, Lesson)| matches!(lesson, Lesson::TooCostly(_, size) if self.references[index].is_easy(size));
        findings.setbacks.is_none_or(|then| then == self.setbacks())
            && !(self.drops_inputs() && findings.lessons.iter().any(is_hang_by_now))
    }

    /// A dispute is counted, and kept to show if its input is the shortest.
    pub fn enter(&self, findings: Findings) {
        findings.lessons.into_iter().for_each(|(index, it)| self.references[index].learn(it));
        findings.drop.into_iter().for_each(|(input, why)| lock(&self.drops).add(input, why));
        let Some(Dispute { fingerprint, input, responses }) = findings.dispute else { return };
        let (mut disputed, mut disputes) = (lock(&self.disputed), lock(&self.disputes));
        disputed.insert(fingerprint);
        match disputes.as_mut().filter(|known| known.input.len() <= input.len()) {
            Some(known) => known.count = disputed.len(),
            None => *disputes = Some(Disputes { count: disputed.len(), input, responses }),
        }
    }

    /// The inputs disputed so far, if there are any.
    pub fn disputes(&self) -> Option<Disputes> {
        lock(&self.disputes).clone()
    }

    /// The inputs dropped so far, if there are any.
    pub fn dropped(&self) -> Option<Dropped> {
        lock(&self.drops).summary()
    }

    /// Whether a reference's failure on a generated input drops that input.
    pub fn drops_inputs(&self) -> bool {
        self.has_any() && self.puzzle.may_admit_invalid()
    }

    /// What one answer costs.
    pub fn cost(&self, mode: Mode) -> Cost {
        self.references().map(|reference| reference.cost(mode)).max().unwrap_or(Cost::Call)
    }

    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.references.iter().map(Arc::as_ref)
    }

    pub fn named(&self, name: &str) -> Option<&Reference> {
        self.references().find(|reference| reference.name == name)
    }

    pub fn has_any(&self) -> bool {
        !self.references.is_empty()
    }

    pub fn has_several(&self) -> bool {
        self.references.len() > 1
    }

    pub fn reach(&self) -> Reach {
        match self.references().map(Reference::largest_answered).max() {
            None => Reach::NoReference,
            Some(None) => Reach::Nothing,
            Some(Some(size)) if size < *self.puzzle.cases.sizes.end() => Reach::UpTo(size),
            Some(Some(_)) => Reach::Maximum,
        }
    }
}

fn response(fault: &ReferenceFault) -> Response {
    match fault {
        ReferenceFault::Fails { end: End::Crashed(crash), .. } => {
            Response::Crash(Box::new(crash.clone()))
        }
        ReferenceFault::Fails { end: End::Answered(replies), .. }
            if replies.iter().all(is_usable) =>
        {
            answer(replies)
        }
        _ => Response::Nothing,
    }
}

fn answer(replies: &[Reply]) -> Response {
    let known = replies.iter().filter(|it| **it != Reply::Unread);
    Response::Answer(Vec::from_iter(known.map(compare::text)).join("\n"))
}
