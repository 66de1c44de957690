//! A puzzle, a solution and an answer key, held together so that any input can be tried.

use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::form::Form;
use super::key::Key;
use super::report::Tally;
use super::trial::{Flaw, Subject, Trial};
use super::{Options, plan, words};
use crate::puzzle::{About, Fault, Puzzle, compare};
use crate::run::{Case, Cost, Description, End, Limits, Mode, OldRunner, Reply};
use crate::spec::{Rng, Style};

pub struct Session<'a> {
    pub puzzle: &'a dyn Puzzle,
    pub options: &'a Options,
    pub key: Key<'a>,
    runner: Box<dyn OldRunner>,
    progress: &'a mut dyn FnMut(&str),
    /// The parts being run. After a failure it is the part at fault alone.
    pub parts: Vec<usize>,
    pub form: Form,
    /// The user's own input.
    pub own: Option<Subject>,
    /// The one size that every input keeps, for a solution that assumes it.
    pub pinned_size: Option<usize>,
    /// The usual mode. It stops being warm once a warm failure has not repeated.
    pub mode: Mode,
    /// A case that takes longer is set aside as slow, rather than run to the time limit.
    pub patience: Duration,
    pub tally: Tally,
    pub notes: Vec<String>,
    spent: Duration,
}

/// How to run a trial.
#[derive(Clone, Copy)]
pub struct Terms {
    pub mode: Mode,
    pub limits: Limits,
    pub answers: Answers,
}

/// Where a trial's expected answers come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    /// Nowhere: only crashes and limits matter.
    Unneeded,
    Key,
    /// The key, with a reference program in a process of its own.
    FreshKey,
}

impl<'a> Session<'a> {
    pub fn new(
        puzzle: &'a dyn Puzzle,
        options: &'a Options,
        key: Key<'a>,
        runner: Box<dyn OldRunner>,
        progress: &'a mut dyn FnMut(&str),
    ) -> Self {
        let limit = options.limits(puzzle.about()).time;
        let mut session = Self {
            puzzle,
            options,
            key,
            progress,
            parts: Vec::new(),
            form: Form::USUAL,
            own: None,
            pinned_size: None,
            mode: Mode::Warm,
            patience: (limit / 8).max(Duration::from_millis(500)).min(limit),
            tally: Tally::default(),
            notes: runner
                .description()
                .notes
                .iter()
                .map(crate::report::english::run_note)
                .collect(),
            spent: Duration::ZERO,
            runner,
        };
        session.parts = session.checked_parts();
        session
    }

    pub fn about(&self) -> &'a About {
        self.puzzle.about()
    }

    pub fn description(&self) -> &Description {
        self.runner.description()
    }

    pub fn checked_parts(&self) -> Vec<usize> {
        self.options.part.map_or_else(|| self.description().parts.clone(), |part| vec![part])
    }

    pub fn limits(&self) -> Limits {
        self.options.limits(self.about())
    }

    /// What a case costs in the usual mode.
    pub fn cost(&self) -> Cost {
        let cost = self.description().cost.max(self.about().overhead).max(self.key.cost());
        if self.mode == Mode::Warm { cost } else { cost.max(Cost::Interpreter) }
    }

    /// The time that runs have taken beyond what their kind costs anyway. Budgets count this, so a
    /// busy machine does not change which cases an ordinary solution gets.
    pub fn spent(&self) -> Duration {
        self.spent
    }

    pub fn size_words(&self, size: usize) -> String {
        words::size(size, self.about().unit)
    }

    pub fn tell(&mut self, doing: &str) {
        (self.progress)(doing);
    }

    pub fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// A stream that depends on the seed and its arguments alone, whatever ran before.
    pub fn rng(&self, size: usize, index: usize) -> Rng {
        let place = ((size as u64) << 24) ^ index as u64;
        Rng::seed_from_u64(self.options.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ place)
    }

    /// The `index`th input of this size and style.
    pub fn generate(&self, size: usize, style: Style, index: usize) -> Result<Subject, Fault> {
        let mut rng = self.rng(size, index);
        let sizes = &self.about().sizes;
        let size = self.pinned_size.unwrap_or(size.clamp(*sizes.start(), *sizes.end()));
        let input = self.puzzle.generate(size, style, &mut rng)?;
        Ok(Subject { style: Some(style), ..Subject::new(input) })
    }

    /// The usual mode, with the usual patience.
    pub fn quick(&self) -> Terms {
        let limits = Limits { time: self.patience, ..self.limits() };
        Terms { mode: self.mode, limits, answers: Answers::Key }
    }

    /// What a verdict rests on: a process of its own, and the whole time limit.
    pub fn strict(&self) -> Terms {
        Terms { mode: Mode::FreshProcess, limits: self.limits(), answers: Answers::FreshKey }
    }

    /// Generates an input and tries it quickly.
    pub fn probe(&mut self, size: usize, style: Style, index: usize) -> Result<Trial, Fault> {
        self.run(&self.generate(size, style, index)?, self.quick())
    }

    pub fn run(&mut self, subject: &Subject, terms: Terms) -> Result<Trial, Fault> {
        let input = subject.input.as_slice();
        let key_spent = self.key.spent;
        let expected = match (&subject.answers, terms.answers) {
            (Some(answers), _) => Some(answers.clone()),
            (None, Answers::Unneeded) => None,
            (None, Answers::Key) => self.key.answers(input, subject.style)?,
            (None, Answers::FreshKey) => self.key.fresh_answers(input)?,
        };
        let text = match &subject.text {
            Some(text) => text.clone(),
            None => self.form.apply(self.puzzle.print(input)),
        };
        let shape = expected.as_ref().and_then(|all| all.get(self.parts[0] - 1)).map(compare::text);
        let case =
            Case { values: input, text: &text, parts: &self.parts, expected: shape.as_deref() };
        let start = Instant::now();
        let outcome = self.runner.run(&case, &terms.limits, terms.mode)?;
        self.charge(outcome.time, start.elapsed(), terms.mode, text.len());

        self.spent += self.key.spent - key_spent;

        let flaw = match &outcome.end {
            End::Answered(replies) => self.first_wrong(&text, expected.as_deref(), replies)?,
            End::Crashed(crash) => Some(Flaw::of_crash(crash)),
            End::TimeLimit => Some(Flaw::Time),
            End::MemoryLimit => Some(Flaw::Memory),
            End::OutputLimit => Some(Flaw::Output),
        };
        let (size, parts) = (self.puzzle.size(input), self.parts.clone());
        let subject = subject.clone();
        Ok(Trial { subject, size, text, mode: terms.mode, parts, expected, outcome, flaw })
    }

    fn first_wrong(
        &self,
        text: &str,
        expected: Option<&[Reply]>,
        replies: &[Reply],
    ) -> Result<Option<Flaw>, Fault> {
        for (&part, actual) in self.parts.iter().zip(replies) {
            if let Some(expected) = expected.and_then(|answers| answers.get(part - 1))
                && *actual != Reply::Unread
                && !self.puzzle.accepts(text, expected, actual)?
            {
                return Ok(Some(Flaw::Wrong { part }));
            }
        }
        Ok(None)
    }

    /// Processor time counts in full. Time on the clock counts for a quarter, and only far past the
    /// usual: it catches a solution that sleeps, or works while it loads.
    fn charge(&mut self, processor: Duration, clock: Duration, mode: Mode, bytes: usize) {
        let (usual, usual_clock) = plan::usual_times(self.description().cost, mode);
        // An interpreter takes up to a millisecond to parse a thousand bytes.
        let parsing = Duration::from_millis((bytes as u64 / 1000).min(50));
        let beyond = |time: Duration, usual| time.saturating_sub(usual + parsing);
        self.spent += beyond(processor, usual).max(beyond(clock, usual_clock) / 4);
    }
}
