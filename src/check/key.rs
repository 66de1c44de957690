//! The answer key: the puzzle's own solver, a reference program, or nothing.
//!
//! A reference is often a brute force. Once it runs out of time on some style of input, it is not
//! asked about that style at that size or above, and those cases go unverified.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use super::oracle::Lender;
use super::{plan, words};
use crate::puzzle::{Fault, Puzzle, compare};
use crate::run::{
    self, Case, Cost, CrashKind, End, Limits, Mode, OldRunner, PrepareError, Reply, Returned,
    Target,
};
use crate::spec::{Style, Value};
use crate::text::quoted;

/// What a reference may take for one case, and what it may take once it has proved slow.
const PATIENCE: Duration = Duration::from_secs(2);
const LATER_PATIENCE: Duration = Duration::from_millis(300);

/// A stack overflow from this size on is a brute force's limit. Below, it is a fault.
const DEEP: usize = 100;

pub struct Key<'a> {
    puzzle: &'a dyn Puzzle,
    reference: Option<Reference>,
    /// The time that the reference has taken so far, beyond what its kind costs anyway.
    pub spent: Duration,
}

struct Reference {
    name: String,
    runner: Box<dyn OldRunner>,
    mode: Mode,
    /// For each style of input, the smallest size that it could not afford.
    beyond: HashMap<Option<Style>, usize>,
    largest_answered: Option<usize>,
}

impl<'a> Key<'a> {
    pub fn new(puzzle: &'a dyn Puzzle) -> Self {
        Self { puzzle, reference: None, spent: Duration::ZERO }
    }

    pub fn with_program(
        puzzle: &'a dyn Puzzle,
        path: &Path,
        progress: &mut dyn FnMut(&str),
    ) -> Result<Self, Fault> {
        let name = path.display().to_string();
        let options = run::Options::new(puzzle.about().signature.clone(), Limits::default());
        let lender = Lender::new(puzzle, Key::new(puzzle));
        let runner =
            match run::prepare(&Target::Source(path.into()), &options, &lender, &mut |step| {
                progress(&crate::report::english::run_step(&step))
            }) {
                Ok(runner) => runner,
                Err(PrepareError::Compile(log)) => {
                    return Err(at_fault(&name, &format!("does not compile:\n{}", log.trim_end())));
                }
                Err(PrepareError::Setup(unable)) => {
                    let (cause, help) = crate::report::english::setup_error(&unable);
                    return Err(Fault::new(
                        format!("cannot run the reference {name}: {cause}"),
                        help,
                    ));
                }
            };
        Self::with_runner(puzzle, name, runner)
    }

    /// Holds the reference to the examples before anything is held to the reference.
    pub fn with_runner(
        puzzle: &'a dyn Puzzle,
        name: String,
        runner: Box<dyn OldRunner>,
    ) -> Result<Self, Fault> {
        if runner.description().parts.len() < puzzle.about().signature.functions.len() {
            return Err(at_fault(&name, "does not answer every part"));
        }
        let beyond = HashMap::new();
        let reference = Reference {
            name: name.clone(),
            runner,
            mode: Mode::Warm,
            beyond,
            largest_answered: None,
        };
        let mut key = Self { reference: Some(reference), ..Self::new(puzzle) };
        for example in &puzzle.about().examples {
            let text = example.text.clone().unwrap_or_else(|| puzzle.print(&example.input));
            let mut contradiction = None;
            for _ in 0..2 {
                let answers = key.answers(&example.input, None)?.unwrap_or_default();
                contradiction = None;
                for (expected, actual) in example.answers.iter().zip(answers) {
                    if !puzzle.accepts(&text, expected, &actual)? {
                        contradiction = Some((compare::text(expected), compare::text(&actual)));
                    }
                }
                if contradiction.is_none() {
                    break;
                }
                key.distrust_warm();
            }
            if let Some((expected, actual)) = contradiction {
                let (expected, actual) = (quoted(&expected), quoted(&actual));
                let what =
                    format!("contradicts {}: it gives {actual}, not {expected}", example.name);
                return Err(at_fault(&name, &what));
            }
        }
        Ok(key)
    }

    /// The right answer to each part, if it can be had. `style` is how the input was generated.
    pub fn answers(
        &mut self,
        input: &[Value],
        style: Option<Style>,
    ) -> Result<Option<Vec<Reply>>, Fault> {
        let Some(reference) = &mut self.reference else { return Ok(self.puzzle.solve(input)) };
        let size = self.puzzle.size(input);
        if !reference.may_afford(size, style) {
            return Ok(None);
        }
        let text = self.puzzle.print(input);
        let parts = reference.runner.description().parts.clone();
        let case = Case { values: input, text: &text, parts: &parts, expected: None };
        let is_quick = style.is_some() || reference.mode == Mode::Warm;
        let is_slow = is_quick && !reference.beyond.is_empty();
        let time = if is_slow { LATER_PATIENCE } else { PATIENCE };
        let limits = Limits { time, ..Limits::default() };
        let mut outcome = reference.runner.run(&case, &limits, reference.mode)?;
        if reference.mode == Mode::Warm && matches!(outcome.end, End::Crashed(_)) {
            outcome = reference.runner.run(&case, &limits, Mode::FreshProcess)?;
        }
        // Finding the limit of a style is paid for once, and must not thin out the cases below it.
        if style.is_none() || matches!(outcome.end, End::Answered(_)) {
            let usual = plan::usual_times(reference.runner.description().cost, reference.mode).0;
            self.spent += outcome.time.saturating_sub(usual);
        }
        let input = || format!("{} ({})", quoted(text.trim_end()), words::size(size, None));
        let what = match outcome.end {
            End::Answered(replies) if replies.contains(&Reply::Unread) => {
                "returns an array, whose length C does not tell".to_owned()
            }
            End::Answered(replies) if replies.iter().any(is_nothing) => {
                format!("returns nothing on {}", input())
            }
            End::Answered(replies) => {
                reference.largest_answered = reference.largest_answered.max(Some(size));
                return Ok(Some(replies));
            }
            End::Crashed(crash) if crash.kind != CrashKind::StackOverflow || size < DEEP => {
                let line = crash.line.as_ref().map(|line| format!(" at line {}", line.number));
                format!(
                    "crashes{} on {}: {}",
                    line.unwrap_or_default(),
                    input(),
                    crate::report::english::crash_message(&crash)
                )
            }
            End::OutputLimit => format!("prints without end on {}", input()),
            End::Crashed(_) | End::TimeLimit | End::MemoryLimit => {
                let beyond = reference.beyond.entry(style).or_insert(size);
                *beyond = size.min(*beyond);
                return Ok(None);
            }
        };
        let doubts = words::doubts(&self.puzzle.about().doubts);
        let what = match doubts.as_slice() {
            [] => what,
            _ => format!("{what}\n{}", doubts.join("\n")),
        };
        Err(at_fault(&reference.name, &what))
    }

    /// As [`answers`](Self::answers), from a process of the reference's own.
    pub fn fresh_answers(&mut self, input: &[Value]) -> Result<Option<Vec<Reply>>, Fault> {
        let swap = |key: &mut Self, mode| {
            key.reference.as_mut().map_or(mode, |it| std::mem::replace(&mut it.mode, mode))
        };
        let usual = swap(self, Mode::FreshProcess);
        let answers = self.answers(input, None);
        swap(self, usual);
        answers
    }

    /// The reference's answers, however long they take.
    pub fn answer_in_any_time(&mut self, input: &[Value]) -> Result<Vec<Reply>, Fault> {
        let Some(Reference { name, runner, .. }) = &mut self.reference else {
            return Ok(self.puzzle.solve(input).unwrap_or_default());
        };
        let (text, parts) = (self.puzzle.print(input), runner.description().parts.clone());
        let case = Case { values: input, text: &text, parts: &parts, expected: None };
        let memory = self.puzzle.about().limits.memory.max(Limits::default().memory);
        let limits = Limits { time: Duration::from_hours(24), memory };
        let what = match runner.run(&case, &limits, Mode::FreshProcess)?.end {
            End::Answered(replies) if replies.iter().any(is_nothing) => {
                "returns nothing".to_owned()
            }
            End::Answered(replies) if !replies.contains(&Reply::Unread) => return Ok(replies),
            End::Answered(_) => "returns an array, whose length C does not tell".to_owned(),
            End::Crashed(crash) => {
                format!(
                    "crashes: {}\n{}",
                    crate::report::english::crash_message(&crash),
                    crate::report::english::crash_trace(&crash).join("\n")
                )
            }
            End::TimeLimit => "takes more than a day".to_owned(),
            End::MemoryLimit => "runs out of memory".to_owned(),
            End::OutputLimit => "prints without end".to_owned(),
        };
        let cause = format!("the reference {name} {}", what.trim_end());
        Err(Fault::new(cause, "fix the reference, or give it a smaller input"))
    }

    pub fn distrust_warm(&mut self) {
        if let Some(reference) = &mut self.reference {
            reference.mode = Mode::FreshProcess;
        }
    }

    pub fn is_program(&self) -> bool {
        self.reference.is_some()
    }

    /// What one answer costs.
    pub fn cost(&self) -> Cost {
        self.reference.as_ref().map_or(Cost::Call, |it| it.runner.description().cost)
    }

    /// The reference program's path.
    pub fn name(&self) -> Option<&str> {
        Some(&self.reference.as_ref()?.name)
    }

    /// The largest size that a reference program has answered.
    pub fn reach(&self) -> Option<usize> {
        self.reference.as_ref()?.largest_answered
    }
}

/// What a function gives when it prints its answer, or falls off its end.
fn is_nothing(reply: &Reply) -> bool {
    matches!(reply, Reply::Returned(Returned::Other(text)) if text == "None" || text == "undefined")
}

impl Reference {
    fn may_afford(&self, size: usize, style: Option<Style>) -> bool {
        match style {
            Some(_) => self.beyond.get(&style).is_none_or(|&beyond| size < beyond),
            None => {
                Some(size) <= self.largest_answered || self.beyond.values().all(|&it| size < it)
            }
        }
    }
}

fn at_fault(name: &str, what: &str) -> Fault {
    Fault::new(
        format!("the reference {name} {what}"),
        "the puzzle is at fault, not the solution: fix the reference or the puzzle's description, \
         or name another program with --reference",
    )
}
