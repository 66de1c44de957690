//! How to start something: a compiler, a harness or the user's program.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::process::{Exit, Process, Stop, largest_stack, largest_thread_stack, set_stack};
use super::workspace::Workspace;
use super::{BuildError, SetupError};
use crate::model::{Limits, Runtime};
use crate::text::Words;

/// The most that `-Xss` takes. Node.js fails to start with 2 GiB.
const LARGEST_FLAG_STACK: u64 = 1 << 30;
/// What Node.js needs of the system's stack beyond the part that it lets a script fill.
const NODE_STACK_MARGIN: u64 = 1 << 20;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub heap: Heap,
    pub runtime: Runtime,
    /// For a compiler behind a version manager, whose file stays the same when it changes.
    pub version: Option<String>,
    /// Whether it may build into a folder of the cache, where two copies would replace each
    /// other's programs.
    pub shares_build_folder: bool,
    /// For a program whose language has a harness that runs it many times in one process.
    pub harness: Option<KeptHarness>,
}

/// What puts that harness in front of a program.
#[derive(Clone, Debug)]
pub struct KeptHarness {
    /// How many of the launch's arguments come before these.
    at: usize,
    pub arguments: Vec<OsString>,
    pub variables: &'static [(&'static str, &'static str)],
}

/// Who holds a solution to its memory limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Heap {
    /// The watch on resident memory.
    #[default]
    Watched,
    /// A collector fills whatever heap it may have, so its `flag` carries the limit, in MiB, at
    /// `{}`. The watch allows so many bytes for the `runtime` on top.
    Collected { flag: &'static str, runtime: u64 },
    /// The sanitizer's shadow memory and guard zones are not the solution's.
    Sanitized,
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    /// The first of `names` that is on the `PATH`. `package` says what provides it.
    pub fn find(names: &[&'static str], package: &'static str) -> Result<Self, SetupError> {
        Self::find_described(names, Words::verbatim(package))
    }

    /// As [`Self::find`], for a package that takes more than its name to tell.
    pub fn find_described(names: &[&'static str], package: Words) -> Result<Self, SetupError> {
        names
            .iter()
            .find_map(|name| on_path(name.as_ref()))
            .map(Self::new)
            .ok_or_else(|| BuildError::NotOnPath(names[0], package).into())
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    pub fn set(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// A kept runtime has these arguments here, and these variables too.
    pub fn keep_by(
        self,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        variables: &'static [(&'static str, &'static str)],
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self {
            harness: Some(KeptHarness { at: self.arguments.len(), arguments, variables }),
            ..self
        }
    }

    /// How to start the kept runtime.
    pub fn kept(&self) -> Option<Self> {
        let mut launch = self.clone();
        let KeptHarness { at, arguments, variables } = launch.harness.take()?;
        launch.arguments.splice(at..at, arguments);
        Some(variables.iter().fold(launch, |launch, (name, value)| launch.set(name, value)))
    }

    pub fn heap(self, heap: Heap) -> Self {
        Self { heap, ..self }
    }

    pub fn runtime(self, runtime: Runtime) -> Self {
        Self { runtime, ..self }
    }

    /// The bytes of stack that it gets: what the limits ask for, as far as this system allows. None
    /// for the runtime's default.
    pub fn stack(&self, limits: &Limits) -> Option<u64> {
        let wanted = limits.stack.bytes(self.runtime, limits.memory)?;
        let largest = match self.runtime {
            // It runs `main` in a thread of its own, which the hard limit does not bind.
            Runtime::Jvm => LARGEST_FLAG_STACK.min(largest_thread_stack()),
            Runtime::Node => {
                LARGEST_FLAG_STACK.min(largest_stack().saturating_sub(NODE_STACK_MARGIN))
            }
            Runtime::Native | Runtime::Growing => largest_stack(),
        };
        // macOS takes only whole pages.
        Some(wanted.min(largest) & !0x3FFF).filter(|bytes| *bytes > 0)
    }

    /// The same for a copy of the scratch folder: every path inside `from` leads into `to`.
    pub fn moved(&self, from: &Workspace, to: &Workspace) -> Self {
        let (from, to) = (from.scratch().to_string_lossy(), to.scratch().to_string_lossy());
        let mut launch = self.clone();
        let values = launch.variables.iter_mut().map(|(_, value)| value);
        let kept = launch.harness.iter_mut().flat_map(|harness| &mut harness.arguments);
        for word in values.chain(kept).chain(&mut launch.arguments).chain([&mut launch.program]) {
            if let Some(text) = word.to_str() {
                *word = text.replace(&*from, &to).into();
            }
        }
        launch
    }

    pub fn name(&self) -> String {
        Path::new(&self.program).file_name().unwrap_or(&self.program).display().to_string()
    }

    pub fn command(&self, workspace: &Workspace, folder: &Path, limits: &Limits) -> Command {
        let mut command = Command::new(&self.program);
        if let Heap::Collected { flag, .. } = self.heap {
            command.arg(flag.replace("{}", &(limits.memory >> 20).max(16).to_string()));
        }
        if let Some(bytes) = self.stack(limits) {
            match self.runtime {
                Runtime::Jvm => _ = command.arg(format!("-Xss{}k", bytes >> 10)),
                Runtime::Node => {
                    command.arg(format!("--stack-size={}", bytes >> 10));
                    set_stack(&mut command, bytes + NODE_STACK_MARGIN);
                }
                Runtime::Native | Runtime::Growing => set_stack(&mut command, bytes),
            }
        }
        command.args(&self.arguments).current_dir(folder).env("PWD", folder);
        command.env("TMPDIR", workspace.temporary()).env("NO_COLOR", "1").env_remove("FORCE_COLOR");
        // Without its token, nothing can submit an answer to a generated input.
        command.env_remove("AOC_SESSION").env("AOCD_DIR", workspace.temporary());
        command.env("AOCD_CONFIG_DIR", workspace.temporary());
        command.envs(self.variables.iter().map(|(name, value)| (name, value)));
        command
    }

    /// The limits for the watch on this process.
    pub fn watched(&self, limits: &Limits) -> Limits {
        let memory = match self.heap {
            Heap::Watched => limits.memory,
            Heap::Collected { runtime, .. } => limits.memory.saturating_add(runtime),
            Heap::Sanitized => limits.memory.saturating_mul(3).saturating_add(512 << 20),
        };
        Limits { memory, ..*limits }
    }

    /// Runs a tool for what it prints.
    pub fn ask(&self, workspace: &Workspace, folder: &Path) -> Result<String, SetupError> {
        let limits = Limits { time: std::time::Duration::from_secs(120), ..Limits::default() };
        let ran = Process::run(self.command(workspace, folder, &limits), None, &limits);
        let ran = ran.map_err(|error| self.failed(&error))?;
        if ran.stop == Stop::Exited(Exit::Code(0)) {
            return Ok(String::from_utf8_lossy(&ran.answer).trim().to_owned());
        }
        Err(BuildError::ToolFailed(self.name(), workspace.unmirror_text(ran.prints.trim())).into())
    }

    pub fn failed(&self, error: &io::Error) -> SetupError {
        match error.kind() {
            io::ErrorKind::TimedOut => SetupError::Halted,
            _ => BuildError::CannotStart(self.name(), error.to_string()).into(),
        }
    }
}

/// Links are not followed: a version manager tells by the name what is wanted of it.
pub fn on_path(name: &OsStr) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}
