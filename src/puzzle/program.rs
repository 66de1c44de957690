//! The programs that say what the input language cannot: a validator, a generator and a checker.
//!
//! Each is built when it is first needed. Whatever goes wrong in one is the puzzle's fault.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use super::error::{ProgramFault, PuzzleError, Result, Role};
use crate::model::{Cost, Limits};
use crate::run::{Argument, Keeping, Mode, PrepareError, Tool, ToolRun};
use crate::text::say;

const LIMITS: Limits = Limits { time: Duration::from_secs(30), ..Limits::HELPER };

pub struct PuzzleProgram {
    role: Role,
    pub path: PathBuf,
    /// The arguments that follow those of each call.
    flags: Vec<String>,
    tool: OnceLock<Result<Tool, PrepareError>>,
}

impl PuzzleProgram {
    pub fn new(role: Role, path: PathBuf, flags: Vec<String>) -> Self {
        Self { role, path, flags, tool: OnceLock::new() }
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// What a warm run costs. One that is not yet built is taken to need a process for each.
    pub fn cost(&self) -> Cost {
        if self.keeping() == Keeping::Kept { Cost::Call } else { Tool::cost(&self.path) }
    }

    pub fn keeping(&self) -> Keeping {
        self.tool.get().and_then(|tool| tool.as_ref().ok()).map_or(Keeping::Never, Tool::keeping)
    }

    pub fn blame(&self, fault: ProgramFault) -> PuzzleError {
        PuzzleError::Program { role: self.role, path: self.path.clone(), fault: Box::new(fault) }
    }

    /// Whether it is a script of Checktestdata, the language of many of Kattis's validators.
    pub fn is_checktestdata(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension == "ctd")
    }

    /// Builds it now. A failure is reported when it is first needed.
    pub fn build(&self) -> &Result<Tool, PrepareError> {
        self.tool.get_or_init(|| match self.is_checktestdata() {
            true => Tool::interpreted(
                &["checktestdata", "pyctd"],
                say!("the Python package checktestdata", "Python 패키지 checktestdata"),
                &self.path,
            ),
            false => Tool::prepare(&self.path),
        })
    }

    pub fn run(&self, arguments: &[Argument], input: &str, mode: Mode) -> Result<ToolRun> {
        let tool =
            self.build().as_ref().map_err(|it| self.blame(ProgramFault::Unbuilt(it.clone())))?;
        let flags = self.flags.iter().map(|flag| Argument::Word(flag));
        let arguments: Vec<_> = arguments.iter().copied().chain(flags).collect();
        tool.run(&arguments, input, &LIMITS, mode)?
            .map_err(|it| self.blame(ProgramFault::RunsOutOf(it)))
    }

    /// As a generator: what it prints.
    pub fn generate(&self, seed: u32, size: usize, mode: Mode) -> Result<String> {
        let words = [seed.to_string(), size.to_string()];
        let run = self.run(&words.each_ref().map(|word| Argument::Word(word)), "", mode)?;
        match run.status {
            Some(0) => Ok(run.output),
            _ => Err(self.blame(ProgramFault::FailsToGenerate { seed, size, why: run.failure() })),
        }
    }
}
