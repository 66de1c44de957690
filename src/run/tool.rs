//! A program that helps to judge, such as a generator: it takes arguments, and its exit status
//! means something.

use std::path::Path;
use std::sync::{Mutex, OnceLock};

use super::executable::{Executable, ProgramRun};
use super::language::{self, Source};
use super::workspace::Workspace;
use super::{Crash, CrashKind, End, PrepareError, SetupError, project};
use crate::model::{Conditions, Cost, Limits};
use crate::sync::lock;

/// It may be called from several threads at once.
pub struct Tool {
    pool: Pool,
    /// The source, if it was built without its project.
    lone_source: Option<Source>,
    /// Built when a run first misses a file or a module. None if that build fails.
    in_project: OnceLock<Option<Pool>>,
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
    /// Builds a source file. Any other file is taken for an executable, and runs from where it is.
    pub fn prepare(path: &Path) -> Result<Self, PrepareError> {
        let tool = |executable, lone_source| Self {
            pool: Pool::new(executable),
            lone_source,
            in_project: OnceLock::new(),
        };
        if language::of(path).is_none() {
            let program = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
            let launch = language::launch_any(program);
            let workspace = Workspace::new(Path::new(""))?;
            return Ok(tool(Executable { launch, folder: workspace.temporary(), workspace }, None));
        }
        // Most tools are one file, and copying their project would only cost time.
        let source = language::open(path)?;
        if project::names_a_neighbour(&source)
            && let Ok(executable) = project::source_in_copy(&source)
        {
            return Ok(tool(executable, None));
        }
        match Executable::alone(&source, &Conditions::default()) {
            Err(error @ PrepareError::Compile(_)) => {
                Ok(tool(project::source_in_copy(&source).or(Err(error))?, None))
            }
            alone => Ok(tool(alone?, Some(source))),
        }
    }

    /// What one run of the program at `path` costs.
    pub fn cost(path: &Path) -> Cost {
        language::of(path).map_or(Cost::Interpreter, |language| language.program_cost)
    }

    pub fn run(
        &self,
        arguments: &[String],
        input: &str,
        limits: &Limits,
    ) -> Result<Ending, SetupError> {
        self.call(&|executable| executable.run(arguments, input, limits))
    }

    /// Saves each text under its name, and passes the files' paths as the arguments.
    pub fn run_on_files(
        &self,
        files: &[(&str, &str)],
        limits: &Limits,
    ) -> Result<Ending, SetupError> {
        self.call(&|executable| {
            let save = |(name, text): &(&str, &str)| {
                Ok(executable.workspace.supply(name, text)?.display().to_string())
            };
            let paths: Result<Vec<_>, SetupError> = files.iter().map(save).collect();
            executable.run(&paths?, "", limits)
        })
    }

    fn call(&self, call: &ToolCall) -> Result<Ending, SetupError> {
        let known = self.in_project.get().and_then(Option::as_ref);
        let mut ran = known.unwrap_or(&self.pool).run(call)?;
        if let (None, Some(source)) = (known, &self.lone_source)
            && project::lacks_something(&ran)
            && let Some(pool) =
                self.in_project.get_or_init(|| project::source_in_copy(source).ok().map(Pool::new))
        {
            ran = pool.run(call)?;
        }
        let (outcome, output) = (ran.outcome, ran.output.standard);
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

type ToolCall<'a> = dyn Fn(&Executable) -> Result<ProgramRun, SetupError> + 'a;

/// A scratch folder for each call that is under way.
struct Pool {
    original: Mutex<Executable>,
    idle_duplicates: Mutex<Vec<Executable>>,
}

impl Pool {
    fn new(executable: Executable) -> Self {
        Self { original: Mutex::new(executable), idle_duplicates: Mutex::default() }
    }

    fn run(&self, call: &ToolCall) -> Result<ProgramRun, SetupError> {
        if let Ok(original) = self.original.try_lock() {
            return call(&original);
        }
        let idle = lock(&self.idle_duplicates).pop();
        let duplicate = idle.map_or_else(|| lock(&self.original).duplicate(), Ok)?;
        let ran = call(&duplicate);
        lock(&self.idle_duplicates).push(duplicate);
        ran
    }
}
