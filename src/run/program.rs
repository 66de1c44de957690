//! One run of a program to its end.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use super::launch::Launch;
use super::process::{Exit, Process, Stop, Watched, limit_file_size};
use super::workspace::Workspace;
use super::{Crash, End, Outcome, SetupError, crash};
use crate::model::{Limits, Reply, Text};

/// A program that writes without end must not fill the disk. A build tool's files fit.
const LARGEST_FILE: usize = 1 << 30;
/// The same where it is known to write an answer, and perhaps a log beside it.
const LARGEST_LOG: usize = 64 << 20;

/// A program's two streams as it wrote them, however it ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    pub standard: String,
    /// Go's `println` and `log`, and most loggers, put answers here.
    pub errors: String,
}

#[derive(Clone, Debug)]
pub struct ProgramRun {
    /// Its one reply is its whole standard output.
    pub outcome: Outcome,
    pub output: Output,
    /// Its exit status, unless a signal or a limit ended it.
    pub status: Option<i32>,
    /// Of the runtime, where that is known.
    version: Option<String>,
}

impl ProgramRun {
    /// An error if it crashed for want of a library or a newer runtime.
    pub fn refuse_lack(&self) -> Result<(), SetupError> {
        crash::refuse_lack(&self.outcome.end, self.version.as_deref())
    }

    pub fn ended_well(&self) -> bool {
        matches!(self.outcome.end, End::Answered(_))
    }

    pub fn crash(&self) -> Option<&Crash> {
        if let End::Crashed(crash) = &self.outcome.end { Some(crash) } else { None }
    }
}

/// At most so many bytes of a regular file.
pub fn read_start(path: &Path, most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = path.is_file().then(|| File::open(path).ok())??;
    file.take(most as u64).read_to_end(&mut bytes).ok().map(|_| bytes)
}

/// A program, and all that one run of it is given.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub workspace: &'a Workspace,
    pub launch: &'a Launch,
    /// They follow those of the launch.
    pub arguments: &'a [String],
    pub folder: &'a Path,
    pub stdin: Option<&'a dyn Text>,
    /// What it writes here stands for its standard output, and all that it prints counts as prints.
    pub answer_file: Option<&'a Path>,
    pub limits: Limits,
}

impl Start<'_> {
    /// Runs it in a process of its own.
    pub fn run(&self) -> Result<ProgramRun, SetupError> {
        let (workspace, limits) = (self.workspace, self.limits.for_program());
        // A file, as a judge gives it: a program may map it, seek in it or open `/dev/stdin`.
        let as_file = |text: &dyn Text| {
            let path = workspace.scratch().join("stdin");
            workspace.write_text(&path, text)?;
            File::open(path).map_err(SetupError::scratch)
        };
        let input = self.stdin.map(as_file).transpose()?;
        if let Some(file) = self.answer_file {
            // An earlier answer must not pass for this one, nor have this one appended to it.
            let _ = std::fs::remove_file(file);
        }
        let ran = Process::run(self.command(), input, &self.launch.watched(&limits));
        let mut ran = ran.map_err(|error| self.launch.failed(&error))?;
        if let Some(file) = self.answer_file {
            let written = read_start(file, limits.output.saturating_add(1)).unwrap_or_default();
            let printed = std::mem::replace(&mut ran.answer, written);
            ran.prints.insert_str(0, &crash::tail(&String::from_utf8_lossy(&printed), workspace));
            if ran.answer.len() > limits.output {
                ran.stop = Stop::Output;
            }
        }
        Ok(self.conclude(ran))
    }

    pub fn command(&self) -> Command {
        let mut command =
            self.launch.command(self.workspace, self.folder, &self.limits.for_program());
        command.args(self.arguments);
        let largest = if self.answer_file.is_some() { LARGEST_LOG } else { LARGEST_FILE };
        limit_file_size(&mut command, self.limits.output.saturating_add(1).max(largest) as u64);
        command
    }

    /// What came of a run that was seen to go so.
    pub fn conclude(&self, ran: Watched) -> ProgramRun {
        let workspace = self.workspace;
        let output = String::from_utf8(ran.answer)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        let tail = |text: &str| crash::tail(text, workspace);
        let (end, prints) = match ran.stop {
            Stop::Answered | Stop::Exited(Exit::Code(0)) => {
                let died = crash::of_thread(&ran.prints, workspace);
                died.filter(|_| output.trim().is_empty()).unwrap_or_else(|| {
                    (End::Answered(vec![Reply::Printed(output.clone())]), tail(&ran.prints))
                })
            }
            Stop::Exited(exit) => crash::of_exit(exit, &ran.prints, workspace),
            Stop::Time => (End::TimeLimit, tail(&ran.prints)),
            Stop::Memory => (End::MemoryLimit, tail(&ran.prints)),
            Stop::Output => (End::OutputLimit, tail(&output)),
        };
        let stack = self.launch.stack(&self.limits.for_program());
        ProgramRun {
            outcome: Outcome {
                end,
                time: ran.time,
                peak_memory: ran.peak_memory,
                stack,
                prints,
                trace: Vec::new(),
                part_1: None,
            },
            output: Output { standard: output, errors: ran.prints },
            status: if let Stop::Exited(Exit::Code(code)) = ran.stop { Some(code) } else { None },
            version: self.launch.version.clone(),
        }
    }
}
