//! A program on standard input and output, whose whole output is its answer.

use std::ffi::OsString;
use std::sync::Arc;

use super::executable::Executable;
use super::instance::Instance;
use super::kept::{Keeper, Record};
use super::language::{Source, Unit};
use super::program::ProgramRun;
use super::workspace::Workspace;
use super::{
    Case, Description, End, InputMethod, Mode, Outcome, PrepareError, Runner, SetupError, command,
    crash, project,
};
use crate::model::{Conditions, Cost, Limits};

pub struct StdinInstance {
    description: Description,
    /// None for a command.
    source: Option<Arc<Source>>,
    executable: Executable,
}

impl StdinInstance {
    pub fn from_source(source: &Source, conditions: &Conditions) -> Result<Self, PrepareError> {
        let description = Description {
            language: Some(source.language.name),
            variants: source.language.variants,
            ..described(source.language.program_cost)
        };
        let executable = Executable::alone(source, conditions)?;
        Ok(Self { description, source: Some(Arc::new(source.clone())), executable })
    }

    pub fn from_command(words: &[OsString]) -> Result<Self, SetupError> {
        let executable = project::command_in_copy(words)?;
        let description = described(command::cost(&executable.launch));
        Ok(Self { description, source: None, executable })
    }
}

fn described(cost: Cost) -> Description {
    Description { method: InputMethod::Stdin, parts: vec![1], cost, ..Description::default() }
}

impl Instance for StdinInstance {
    fn description(&self) -> &Description {
        &self.description
    }

    fn workspace(&self) -> &Workspace {
        &self.executable.workspace
    }

    fn record(&self) -> Option<Arc<Record>> {
        self.executable.keeper.record()
    }

    fn end_processes(&mut self) {
        self.executable.keeper.end_process();
    }

    fn duplicate(&self) -> Result<Box<dyn Instance>, SetupError> {
        let (description, source) = (self.description.clone(), self.source.clone());
        Ok(Box::new(Self { description, source, executable: self.executable.duplicate()? }))
    }

    fn recompile(&mut self, conditions: &Conditions) -> Result<(), PrepareError> {
        if let Some(source) = &self.source {
            let source = source.under(conditions, true);
            let unit = Unit::alone(&self.executable.workspace, &source, conditions);
            self.executable.launch = (source.language.program)(&unit)?;
            self.executable.keeper = Keeper::of(&self.executable.launch);
        }
        Ok(())
    }

    fn is_movable(&self) -> bool {
        !self.executable.launch.shares_build_folder
    }
}

impl Runner for StdinInstance {
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        let ran = self.executable.run(&[], case.text, limits, mode)?;
        ran.refuse_lack()?;
        let ProgramRun { mut outcome, output, .. } = ran;
        if self.source.is_none() {
            command::refuse_if_unstarted(&outcome)?;
        }
        // It may have printed the right answer first, as a `void main` does.
        if matches!(outcome.end, End::Crashed(_)) && !output.standard.trim().is_empty() {
            let printed = format!("{}\n", output.standard.trim_end());
            outcome.prints.insert_str(0, &crash::tail(&printed, &self.executable.workspace));
        }
        Ok(outcome)
    }
}
