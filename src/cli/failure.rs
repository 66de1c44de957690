//! How a command ends: its exit status, and the message when it could not do its job.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;

/// The process's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// The thing judged is at fault: the solution for `check`, the input for `validate`.
    AtFault = 1,
    /// puzzlebench could not do the job.
    Unable = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command could not do its job.
#[derive(Debug)]
pub enum Failure {
    /// A cause, and what to do next.
    Message { cause: String, help: Option<String> },
    /// Writing to standard output failed.
    Output(io::Error),
}

impl Failure {
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Message { cause: cause.into(), help: Some(help.into()) }
    }

    /// Prints the failure to standard error. A closed pipe is no failure.
    pub fn report(self) -> Status {
        let (cause, help) = match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::Success;
            }
            Self::Output(error) => (format!("cannot write the output: {error}"), None),
            Self::Message { cause, help } => (cause, help),
        };
        let red = AnsiColor::Red.on_default().bold();
        let mut stderr = anstream::stderr();
        let _ = writeln!(stderr, "{red}error{red:#}: {cause}");
        if let Some(help) = help {
            let _ = writeln!(stderr, "help: {help}");
        }
        Status::Unable
    }
}
