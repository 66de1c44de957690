//! Runs a whole program, a process for each case.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::language::Unit;
use super::launch::Launch;
use super::process::{Exit, Process, Stop};
use super::source::Source;
use super::workspace::Workspace;
use super::{
    Case, Cost, Description, End, InputMethod, Limits, Mode, OldRunner, Outcome, PrepareError,
    Reply, SetupError, command, crash, project,
};

/// Runs `launch` once in `folder`. Its one reply is its whole output. Standard output and standard
/// error follow as they were, however it ended.
pub fn run(
    workspace: &Workspace,
    launch: &Launch,
    folder: &Path,
    stdin: Option<&str>,
    limits: &Limits,
) -> Result<(Outcome, String, String), SetupError> {
    // A file, as a judge gives it: a program may map it, seek in it or open `/dev/stdin`.
    let as_file = |text: &str| {
        let path = workspace.scratch().join("stdin");
        workspace.write(&path, text.as_bytes())?;
        File::open(path).map_err(SetupError::scratch)
    };
    let input = stdin.map(as_file).transpose()?;
    let command = launch.command(workspace, folder, limits);
    let ran = Process::run(command, input, &launch.watched(limits));
    let ran = ran.map_err(|error| launch.failed(&error))?;
    let output = String::from_utf8_lossy(&ran.answer).into_owned();
    let tail = |text: &str| crash::tail(text, workspace);
    let (end, prints) = match ran.stop {
        Stop::Answered | Stop::Exited(Exit::Code(0)) => {
            match crash::of_thread(&ran.prints, workspace).filter(|_| output.trim().is_empty()) {
                Some(crashed) => crashed,
                None => (End::Answered(vec![Reply::Printed(output.clone())]), tail(&ran.prints)),
            }
        }
        Stop::Exited(exit) => crash::of_exit(exit, &ran.prints, workspace),
        Stop::Time => (End::TimeLimit, tail(&ran.prints)),
        Stop::Memory => (End::MemoryLimit, tail(&ran.prints)),
        Stop::Output => (End::OutputLimit, tail(&output)),
    };
    Ok((Outcome { end, time: ran.time, peak_memory: ran.peak_memory, prints }, output, ran.prints))
}

/// A program on standard input and output, whose whole output is its answer.
pub struct Stdin {
    description: Description,
    source: Option<Source>,
    launch: Launch,
    sanitized: Option<Launch>,
    folder: PathBuf,
    workspace: Workspace,
}

impl Stdin {
    pub fn from_source(source: &Source) -> Result<Self, PrepareError> {
        let workspace = Workspace::new(source.folder())?;
        let language = source.language;
        let launch = (language.program)(&Unit::alone(&workspace, source, &Default::default()))?;
        let description = Description {
            language: Some(language.name),
            has_sanitizer: language.has_sanitizer,
            ..described(language.program_cost)
        };
        let (folder, source) = (workspace.copy_of(source.folder()), Some(source.clone()));
        Ok(Self { description, source, launch, sanitized: None, folder, workspace })
    }

    pub fn from_command(words: &[std::ffi::OsString]) -> Result<Self, SetupError> {
        let (workspace, launch) = project::command_in_copy(words)?;
        let folder = workspace.copy_of(Path::new(""));
        let description = described(command::cost(&launch));
        Ok(Self { description, source: None, launch, sanitized: None, folder, workspace })
    }
}

fn described(cost: Cost) -> Description {
    Description { style: InputMethod::Stdin, parts: vec![1], cost, ..Description::default() }
}

impl OldRunner for Stdin {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        let launch = match &self.source {
            Some(source) if mode == Mode::Sanitized => self.sanitized.get_or_insert_with(|| {
                // Without the sanitizers' libraries there is merely less to say about a failure.
                let built = (source.language.program)(&Unit::alone(
                    &self.workspace,
                    source,
                    &super::Conditions { sanitizers: true },
                ));
                built.unwrap_or_else(|_| self.launch.clone())
            }),
            _ => &self.launch,
        };
        let (mut outcome, output, _) =
            run(&self.workspace, launch, &self.folder, Some(case.text), limits)?;
        if self.source.is_none() {
            command::refuse_if_unstarted(&outcome)?;
        }
        crash::refuse_missing_module(&outcome.end)?;
        // It may have printed the right answer first, as a `void main` does.
        if matches!(outcome.end, End::Crashed(_)) && !output.trim().is_empty() {
            outcome.prints =
                crash::tail(&format!("{}\n", output.trim_end()), &self.workspace) + &outcome.prints;
        }
        Ok(outcome)
    }
}
