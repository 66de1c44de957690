//! A program that helps to judge, such as a generator: it takes arguments, and its exit status
//! means something.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use super::executable::Executable;
use super::kept::Record;
use super::language::{self, Source};
use super::launch::Launch;
use super::program::{ProgramRun, read_start};
use super::{Crash, CrashReason, End, Keeping, Mode, PrepareError, SetupError, project};
use crate::model::{Conditions, Cost, Limits};
use crate::sync::lock;
use crate::text::Words;

/// In characters.
const LONGEST_MESSAGE: usize = 400;

/// It may be called from several threads at once.
pub struct Tool {
    pool: Pool,
    /// The source, if it was built without its project.
    lone_source: Option<Source>,
    /// Built when a run first misses a file or a module. None if that build fails.
    in_project: OnceLock<Option<Pool>>,
}

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Word(&'a str),
    /// The path of a file with this text.
    File {
        name: &'a str,
        text: &'a str,
    },
    /// The path of an empty folder, with a separator at its end. The first of these files that the
    /// tool writes there is read back.
    Folder {
        notes: &'a [&'a str],
    },
}

/// A run that ended by itself.
#[derive(Clone, Debug)]
pub struct ToolRun {
    /// None if a signal ended it, or one of its threads died.
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
    /// What it wrote in its [`Argument::Folder`].
    note: String,
    /// The end of its standard error, without a stack trace.
    prints: String,
    crash: Option<Box<Crash>>,
}

impl ToolRun {
    /// Where it crashed, or else the last line that it printed.
    pub fn last_words(&self) -> Option<ToolFailure> {
        let mut lines = self.output.lines().chain(self.prints.lines()).map(str::trim);
        let said = lines.rfind(|line| !line.is_empty());
        match (self.crash.as_ref(), said) {
            (Some(crash), _) if crash.line.is_some() => Some(ToolFailure::Crashed(crash.clone())),
            (_, Some(said)) => Some(ToolFailure::Said(said.chars().take(200).collect())),
            (Some(crash), None) if !matches!(crash.reason, CrashReason::Exit(_)) => {
                Some(ToolFailure::Crashed(crash.clone()))
            }
            _ => None,
        }
    }

    /// As [`Self::last_words`], for a tool whose message may have several lines.
    pub fn whole_message(&self) -> Option<ToolFailure> {
        let has_trace = self.crash.as_ref().is_some_and(|crash| crash.line.is_some());
        let errors = if has_trace { "" } else { &self.errors };
        let Some(text) = [&self.note, errors].into_iter().find(|it| !it.trim().is_empty()) else {
            return self.last_words();
        };
        let words: Vec<&str> = text.split_whitespace().take(LONGEST_MESSAGE).collect();
        Some(ToolFailure::Said(words.join(" ").chars().take(LONGEST_MESSAGE).collect()))
    }

    /// Its last words, or else how it ended.
    pub fn failure(&self) -> ToolFailure {
        let ending = || self.crash.clone().map_or(ToolFailure::Silent, ToolFailure::Crashed);
        self.last_words().unwrap_or_else(ending)
    }
}

/// What is most likely to say why a tool failed.
#[derive(Clone, Debug)]
pub enum ToolFailure {
    /// Its message, on one line.
    Said(String),
    /// It crashed at a line of its own, or printed nothing.
    Crashed(Box<Crash>),
    /// It exited with status 0, and printed nothing.
    Silent,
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
        if language::of(path).is_none() {
            return Self::in_place(language::launch_any(absolute(path)));
        }
        // Most tools are one file, and copying their project would only cost time.
        let source = language::open(path)?;
        if project::names_a_neighbour(&source)
            && let Ok(executable) = project::source_in_copy(&source)
        {
            return Ok(Self::new(executable, None));
        }
        match Executable::alone(&source, &Conditions::default().for_helper()) {
            Err(error) if error.is_refusal() => {
                let in_project = project::source_in_copy(&source);
                Ok(Self::new(in_project.map_err(|second| error.or_from_project(second))?, None))
            }
            alone => Ok(Self::new(alone?, Some(source))),
        }
    }

    /// A script that the first of `commands` to be installed runs. `package` provides them.
    pub fn interpreted(
        commands: &[&'static str],
        package: Words,
        script: &Path,
    ) -> Result<Self, PrepareError> {
        Self::in_place(Launch::find_described(commands, package)?.with([absolute(script)]))
    }

    fn in_place(launch: Launch) -> Result<Self, PrepareError> {
        Ok(Self::new(Executable::in_place(launch)?, None))
    }

    fn new(executable: Executable, lone_source: Option<Source>) -> Self {
        Self { pool: Pool::new(executable), lone_source, in_project: OnceLock::new() }
    }

    /// What one run of the program at `path` costs in a process of its own.
    pub fn cost(path: &Path) -> Cost {
        language::of(path).map_or(Cost::Interpreter, |language| language.program_cost)
    }

    pub fn keeping(&self) -> Keeping {
        let pool = self.in_project.get().and_then(Option::as_ref).unwrap_or(&self.pool);
        pool.record.as_deref().map_or(Keeping::Never, Record::keeping)
    }

    /// The error within is what it ran out of, so that it decided nothing.
    pub fn run(
        &self,
        arguments: &[Argument],
        input: &str,
        limits: &Limits,
        mode: Mode,
    ) -> Result<Result<ToolRun, Resource>, SetupError> {
        let call = |executable: &mut Executable| call(executable, arguments, input, limits, mode);
        let known = self.in_project.get().and_then(Option::as_ref);
        let (mut ran, mut note) = known.unwrap_or(&self.pool).run(&call)?;
        if let (None, Some(source)) = (known, &self.lone_source)
            && project::lacks_something(&ran)
            && let Some(pool) =
                self.in_project.get_or_init(|| project::source_in_copy(source).ok().map(Pool::new))
        {
            (ran, note) = pool.run(&call)?;
        }
        ran.refuse_lack()?;
        let crash = match ran.outcome.end {
            End::Answered(_) => None,
            End::Crashed(crash) if !crash.kind.is_too_deep() => Some(Box::new(crash)),
            End::Crashed(_) => return Ok(Err(Resource::Stack)),
            End::TimeLimit => return Ok(Err(Resource::Time)),
            End::MemoryLimit => return Ok(Err(Resource::Memory)),
            End::OutputLimit => return Ok(Err(Resource::Output)),
        };
        let status = if crash.is_some() { ran.status.filter(|&it| it != 0) } else { Some(0) };
        let (output, errors, prints) = (ran.output.standard, ran.output.errors, ran.outcome.prints);
        Ok(Ok(ToolRun { status, output, errors, note, prints, crash }))
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// One run, and the note that it left.
fn call(
    executable: &mut Executable,
    arguments: &[Argument],
    input: &str,
    limits: &Limits,
    mode: Mode,
) -> Result<(ProgramRun, String), SetupError> {
    let workspace = &executable.workspace;
    let folder = workspace.scratch().join("feedback");
    let (mut words, mut names) = (Vec::new(), &[][..]);
    for &argument in arguments {
        words.push(match argument {
            Argument::Word(word) => word.to_owned(),
            Argument::File { name, text } => workspace.supply(name, text)?.display().to_string(),
            Argument::Folder { notes } => {
                // Tools append to their notes, so the last call's must go.
                let _ = std::fs::remove_dir_all(&folder);
                workspace.make_folder(&folder)?;
                names = notes;
                folder.join("").display().to_string()
            }
        });
    }
    let ran = executable.run(&words, &input, limits, mode)?;
    let notes = names.iter().filter_map(|name| read_start(&folder.join(name), 4 * LONGEST_MESSAGE));
    let note = notes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok((ran, note.into_iter().find(|note| !note.trim().is_empty()).unwrap_or_default()))
}

type ToolCall<'a> = dyn Fn(&mut Executable) -> Result<(ProgramRun, String), SetupError> + 'a;

/// A scratch folder for each call that is under way.
struct Pool {
    original: Mutex<Executable>,
    idle_duplicates: Mutex<Vec<Executable>>,
    record: Option<Arc<Record>>,
}

impl Pool {
    fn new(executable: Executable) -> Self {
        let record = executable.keeper.record();
        Self { original: Mutex::new(executable), idle_duplicates: Mutex::default(), record }
    }

    fn run(&self, call: &ToolCall) -> Result<(ProgramRun, String), SetupError> {
        if let Ok(mut original) = self.original.try_lock() {
            return call(&mut original);
        }
        let idle = lock(&self.idle_duplicates).pop();
        let mut duplicate = idle.map_or_else(|| lock(&self.original).duplicate(), Ok)?;
        let ran = call(&mut duplicate);
        lock(&self.idle_duplicates).push(duplicate);
        ran
    }
}
