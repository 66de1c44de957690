//! Runs the program in the scratch copy, with a text at each place where it may look for one.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::answers::Output;
use super::build::Program;
use super::{names, tree};
use crate::run::workspace::Workspace;
use crate::run::{Crash, End, InputChannel, Limits, Outcome, Probe, SetupError, program};

/// In an argument, the case's file.
pub const INPUT: &str = "{input}";

/// How the program is started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The user's folder whose copy is the working directory.
    pub folder: PathBuf,
    pub arguments: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Ran {
    pub outcome: Outcome,
    pub output: Output,
}

impl Ran {
    pub fn ended_well(&self) -> bool {
        matches!(self.outcome.end, End::Answered(_))
    }

    pub fn crash(&self) -> Option<&Crash> {
        if let End::Crashed(crash) = &self.outcome.end { Some(crash) } else { None }
    }
}

pub struct Stage {
    pub program: Program,
    /// Whether to undo what each run writes. It is off once runs are seen to write nothing.
    pub sweeps: bool,
    pub has_written: bool,
    /// The files that hold a case instead of what the user has there.
    planted: Vec<PathBuf>,
    pub workspace: Workspace,
}

impl Stage {
    pub fn new(
        workspace: Workspace,
        program: Program,
        examples: &[Probe],
    ) -> Result<Self, SetupError> {
        let row = |example: &Probe| [vec![example.text.clone()], example.answers.clone()].concat();
        let rows = serde_json::json!(examples.iter().map(row).collect::<Vec<_>>());
        let folder = stand_ins(&workspace);
        workspace.write(&folder.join("aocd.py"), include_bytes!("aocd.py"))?;
        workspace.write(&folder.join("examples.json"), rows.to_string().as_bytes())?;
        Ok(Self { program, sweeps: true, has_written: false, planted: Vec::new(), workspace })
    }

    /// Runs with the same text at every channel.
    pub fn run(
        &mut self,
        call: &Call,
        channels: &[InputChannel],
        text: &str,
        limits: &Limits,
    ) -> Result<Ran, SetupError> {
        let feed: Vec<_> = channels.iter().map(|channel| (channel, Some(text))).collect();
        self.run_with(call, &feed, limits)
    }

    /// A channel with no text has no file.
    pub fn run_with(
        &mut self,
        call: &Call,
        feed: &[(&InputChannel, Option<&str>)],
        limits: &Limits,
    ) -> Result<Ran, SetupError> {
        self.plant(feed)?;
        let stdin =
            feed.iter().find(|(channel, _)| **channel == InputChannel::Stdin).and_then(|it| it.1);
        let mut launch = self.program.launch(&self.workspace)?;
        launch.arguments.extend(call.arguments.iter().map(OsString::from));
        let case = self.case_file();
        for argument in &mut launch.arguments {
            if let Some(text) = argument.to_str().filter(|text| text.contains(INPUT)) {
                *argument = text.replace(INPUT, &case.to_string_lossy()).into();
            }
        }
        let folder = self.workspace.copy_of(&call.folder);
        self.workspace.make_folder(&folder)?;
        let before = self.sweeps.then(|| self.survey());
        let (outcome, standard, errors) =
            program::run(&self.workspace, &launch, &folder, stdin, limits)?;
        if let Some(before) = before {
            self.sweep(&before)?;
        }
        Ok(Ran { outcome, output: Output { standard, errors } })
    }

    /// Prints as a report shows them: with no scratch path and no blank line.
    pub fn shown(&self, prints: &str) -> String {
        let prints = prints.replace(&*self.case_file().to_string_lossy(), INPUT);
        prints.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect()
    }

    fn case_file(&self) -> PathBuf {
        self.workspace.scratch().join("case").join("input.txt")
    }

    fn plant(&mut self, feed: &[(&InputChannel, Option<&str>)]) -> Result<(), SetupError> {
        let mut planted = Vec::new();
        for (channel, _) in feed {
            if let InputChannel::File(path) = channel {
                planted.push(path.clone());
            }
        }
        let earlier = std::mem::replace(&mut self.planted, planted);
        for path in earlier.iter().filter(|path| !self.planted.contains(path)) {
            self.restore(path)?;
        }
        for (channel, text) in feed {
            let copy = match channel {
                InputChannel::File(path) => self.workspace.copy_of(path),
                InputChannel::Argument => self.case_file(),
                InputChannel::Aocd => stand_ins(&self.workspace).join("case.txt"),
                InputChannel::Stdin => continue,
            };
            // A guessed place may be a folder, or lie below a file.
            if copy.is_dir() || copy.ancestors().skip(1).any(Path::is_file) {
                continue;
            }
            match text {
                Some(text) => self.workspace.write(&copy, text.as_bytes())?,
                None => drop(std::fs::remove_file(copy)),
            }
        }
        Ok(())
    }

    /// Takes the cases out of the copy.
    pub fn uproot(&mut self) -> Result<(), SetupError> {
        self.plant(&[])
    }

    /// Makes the copy of `path` what the user has there, or nothing.
    pub fn restore(&self, path: &Path) -> Result<(), SetupError> {
        let copy = self.workspace.copy_of(path);
        let _ = std::fs::remove_file(&copy);
        if path.is_file() { tree::copy_file(&self.workspace, path, &copy) } else { Ok(()) }
    }

    /// When each file of the copy was last written. A build tool's own folders are its business.
    fn survey(&self) -> BTreeMap<PathBuf, Option<SystemTime>> {
        let mut files = BTreeMap::new();
        let mut folders = vec![self.workspace.copy_of(Path::new("/")), self.workspace.temporary()];
        while let Some(folder) = folders.pop() {
            for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
                let (path, Ok(file)) = (entry.path(), entry.metadata()) else { continue };
                if !file.is_dir() {
                    files.insert(path, file.modified().ok());
                } else if !(self.program.builds_itself && names::is_generated(&path)) {
                    folders.push(path);
                }
            }
        }
        files
    }

    /// A program that saves its parsed input or its last answer must not meet that in the next case.
    fn sweep(&mut self, before: &BTreeMap<PathBuf, Option<SystemTime>>) -> Result<(), SetupError> {
        let after = self.survey();
        let touched =
            before.keys().chain(after.keys()).filter(|it| before.get(*it) != after.get(*it));
        for copy in touched {
            self.has_written = true;
            match self.workspace.original_of(copy).filter(|_| before.contains_key(copy)) {
                Some(original) => self.restore(&original)?,
                None => drop(std::fs::remove_file(copy)),
            }
        }
        Ok(())
    }
}

/// The folder that comes first on Python's path.
pub fn stand_ins(workspace: &Workspace) -> PathBuf {
    workspace.scratch().join("stand-ins")
}
