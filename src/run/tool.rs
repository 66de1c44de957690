//! A program that helps to judge, such as a generator: it takes arguments, and its exit status
//! means something.

use std::path::{Path, PathBuf};

use super::language::{Language, Unit};
use super::launch::Launch;
use super::source::Source;
use super::workspace::Workspace;
use super::{Cost, Crash, CrashKind, End, Limits, PrepareError, SetupError, program};

pub struct Tool {
    launch: Launch,
    folder: PathBuf,
    workspace: Workspace,
}

#[derive(Clone, Debug)]
pub enum Ending {
    /// With what it printed.
    Succeeded(String),
    Failed(ToolFailure),
    /// It ran out of this, and so decided nothing.
    Exhausted(Resource),
}

/// What is most likely to say why a tool failed.
#[derive(Clone, Debug)]
pub enum ToolFailure {
    /// The last line that it printed.
    Said(String),
    /// It crashed at a line of its own, or printed nothing.
    Crashed(Box<Crash>),
}

#[derive(Clone, Copy, Debug)]
pub enum Resource {
    Stack,
    Time,
    Memory,
    Output,
}

impl Tool {
    /// Builds a source file. Any other file is taken for an executable.
    pub fn prepare(path: &Path) -> Result<Self, PrepareError> {
        if Language::of(path).is_none() {
            let program = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
            let workspace = Workspace::new(Path::new(""))?;
            let folder = workspace.temporary();
            return Ok(Self { launch: Launch::new(program), folder, workspace });
        }
        let source = Source::open(path)?;
        let workspace = Workspace::new(source.folder())?;
        let launch =
            (source.language.program)(&Unit::alone(&workspace, &source, &Default::default()))?;
        Ok(Self { launch, folder: workspace.copy_of(source.folder()), workspace })
    }

    /// What one run of the program at `path` costs.
    pub fn cost(path: &Path) -> Cost {
        Language::of(path).map_or(Cost::Interpreter, |language| language.program_cost)
    }

    /// Saves `text` in the scratch folder, and gives its path for an argument.
    pub fn file(&self, name: &str, text: &str) -> Result<String, SetupError> {
        Ok(self.workspace.supply(name, text)?.display().to_string())
    }

    pub fn run(
        &self,
        arguments: &[String],
        input: &str,
        limits: &Limits,
    ) -> Result<Ending, SetupError> {
        let launch = self.launch.clone().with(arguments);
        let (outcome, output, _) =
            program::run(&self.workspace, &launch, &self.folder, Some(input), limits)?;
        Ok(match outcome.end {
            End::Answered(_) => Ending::Succeeded(output),
            End::Crashed(crash) if crash.kind == CrashKind::StackOverflow => {
                Ending::Exhausted(Resource::Stack)
            }
            End::Crashed(crash) => {
                let mut lines = output.lines().chain(outcome.prints.lines()).map(str::trim);
                Ending::Failed(match (&crash.line, lines.rfind(|line| !line.is_empty())) {
                    (None, Some(said)) => ToolFailure::Said(said.chars().take(200).collect()),
                    _ => ToolFailure::Crashed(Box::new(crash)),
                })
            }
            End::TimeLimit => Ending::Exhausted(Resource::Time),
            End::MemoryLimit => Ending::Exhausted(Resource::Memory),
            End::OutputLimit => Ending::Exhausted(Resource::Output),
        })
    }
}
