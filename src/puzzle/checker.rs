//! A program that says whether an answer is right, where an input has several right ones.
//!
//! A checker that is broken, or called in the wrong way, refuses everything. So a refusal counts
//! only if the checker accepts a right output.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::error::{ProgramFault, PuzzleError, Result};
use super::program::PuzzleProgram;
use super::protocol::{Finding, Protocol};
use crate::run::{Keeping, Mode, ToolFailure, ToolRun};

pub struct Checker {
    program: Arc<PuzzleProgram>,
    pub protocol: Protocol,
    answer_files: Vec<AnswerFile>,
    has_accepted: AtomicBool,
}

/// An example whose `.ans` is written for the checker, and need not be a right output.
pub struct AnswerFile {
    pub input: String,
    pub answer: String,
    /// The `.out` beside it.
    pub output: Option<String>,
}

pub enum Checked {
    Accepted,
    /// With its reason, if it gave one.
    Refused(Option<ToolFailure>),
}

impl Checker {
    pub fn new(
        program: Arc<PuzzleProgram>,
        protocol: Protocol,
        answer_files: Vec<AnswerFile>,
    ) -> Self {
        Self { program, protocol, answer_files, has_accepted: false.into() }
    }

    /// The example that `expected` is the `.ans` of.
    pub fn answer_file(&self, input: &str, expected: &str) -> Option<&AnswerFile> {
        let mut files = self.answer_files.iter();
        files.find(|file| file.input == input && file.answer.trim_end() == expected.trim_end())
    }

    pub fn check(&self, input: &str, expected: &str, actual: &str) -> Result<Checked> {
        let run = self.run(self.protocol, input, expected, actual)?;
        let (finding, said) = (self.protocol.finding(&run), self.protocol.message(&run));
        if let Finding::Right = finding {
            self.has_accepted.store(true, Ordering::Relaxed);
            return Ok(Checked::Accepted);
        }
        if self.protocol == Protocol::Oj && Protocol::is_testlib(&run) {
            return Err(self.speaks(Protocol::Testlib, said));
        }
        let full_points = self.try_right_output(input, expected)?;
        let [input, expected, actual] = [input, expected, actual].map(str::to_owned);
        let why = said.clone().unwrap_or_else(|| run.failure());
        Err(self.program.blame(match (finding, full_points) {
            (Finding::Points(points), Some(full)) if points == full => {
                return Ok(Checked::Accepted);
            }
            (Finding::Points(points), Some(full)) if points > full => {
                ProgramFault::ScoresAboveExpected { input, points, full }
            }
            (Finding::JuryFault, _) => ProgramFault::BlamesJury { input, expected, actual, why },
            (Finding::Failed, _) => {
                ProgramFault::FailsToCheck { input, actual, status: run.status, why }
            }
            _ => return Ok(Checked::Refused(said)),
        }))
    }

    /// Makes sure that it accepts a right output. Gives that output's points, if it scores.
    fn try_right_output(&self, input: &str, expected: &str) -> Result<Option<f64>> {
        let file = self.answer_file(input, expected);
        let output = file.and_then(|file| file.output.as_deref());
        let right = output.unwrap_or(expected);
        let run = self.run(self.protocol, input, expected, right)?;
        let may_be_no_output = file.is_some() && output.is_none();
        match self.protocol.finding(&run) {
            Finding::Right => return Ok(None),
            Finding::Points(points) => return Ok(Some(points)),
            _ if may_be_no_output && self.accepts_anything_right()? => return Ok(None),
            _ => {}
        }
        // The two others are called alike, so one run tries both.
        let other = if self.protocol == Protocol::Kattis { Protocol::Oj } else { Protocol::Kattis };
        if let Ok(again) = self.run(other, input, expected, right)
            && let Finding::Right = other.finding(&again)
        {
            let is_testlib = Protocol::is_testlib(&again);
            return Err(self.speaks(if is_testlib { Protocol::Testlib } else { other }, None));
        }
        let why = self.protocol.message(&run).unwrap_or_else(|| run.failure());
        let has_answer_files = !self.answer_files.is_empty();
        let fault = ProgramFault::RefusesExpected { input: input.into(), why, has_answer_files };
        Err(self.program.blame(fault))
    }

    /// Whether it has accepted an output to any input, or accepts an example's `.out`.
    fn accepts_anything_right(&self) -> Result<bool> {
        if self.has_accepted.load(Ordering::Relaxed) {
            return Ok(true);
        }
        let mut files = self.answer_files.iter();
        let Some((file, output)) = files.find_map(|it| Some((it, it.output.as_ref()?))) else {
            return Ok(false);
        };
        let run = self.run(self.protocol, &file.input, &file.answer, output)?;
        Ok(matches!(self.protocol.finding(&run), Finding::Right))
    }

    /// Only an acceptance is taken on the word of a kept runtime.
    fn run(
        &self,
        protocol: Protocol,
        input: &str,
        expected: &str,
        actual: &str,
    ) -> Result<ToolRun> {
        let (arguments, stdin) = protocol.checker_call(input, expected, actual);
        let run = self.program.run(&arguments, stdin, Mode::Warm)?;
        match protocol.finding(&run) {
            Finding::Right => Ok(run),
            _ if self.program.keeping() != Keeping::Kept => Ok(run),
            _ => self.program.run(&arguments, stdin, Mode::Compared),
        }
    }

    fn speaks(&self, spoken: Protocol, said: Option<ToolFailure>) -> PuzzleError {
        self.program.blame(ProgramFault::OtherProtocol { declared: self.protocol, spoken, said })
    }
}
