//! Runs the program in the scratch copy, with a text at each place where it may look for one.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use super::build::Program;
use crate::model::Limits;
use crate::run::executable::{ProgramRun, run_program};
use crate::run::workspace::Workspace;
use crate::run::{InputChannel, Probe, SetupError};
use crate::run::{language, names, tree};

/// In an argument, the case's file.
pub const INPUT: &str = "{input}";

/// How the program is started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    /// The user's folder whose copy is the working directory.
    pub folder: PathBuf,
    pub arguments: Vec<String>,
}

/// A program in the scratch copy of its project.
pub struct Sandbox {
    pub program: Program,
    /// Whether to undo what each run writes. It is off once runs are seen to write nothing.
    pub undoes_writes: bool,
    pub has_written: bool,
    /// The files that hold a case instead of what the user has there.
    planted: Vec<PathBuf>,
    pub workspace: Workspace,
}

impl Sandbox {
    pub fn new(
        workspace: Workspace,
        program: Program,
        examples: &[Probe],
    ) -> Result<Self, SetupError> {
        let row = |example: &Probe| [vec![example.text.clone()], example.answers.clone()].concat();
        let rows = serde_json::json!(examples.iter().map(row).collect::<Vec<_>>());
        let folder = workspace.stand_ins();
        for (name, text) in language::ALL.iter().flat_map(|it| it.stand_ins) {
            workspace.write(&folder.join(name), text.as_bytes())?;
        }
        workspace.write(&folder.join("examples.json"), rows.to_string().as_bytes())?;
        Ok(Self {
            program,
            undoes_writes: true,
            has_written: false,
            planted: Vec::new(),
            workspace,
        })
    }

    pub fn duplicate(&self) -> Result<Self, SetupError> {
        let workspace = self.workspace.duplicate()?;
        let program = self.program.moved(&self.workspace, &workspace);
        Ok(Self { program, planted: self.planted.clone(), workspace, ..*self })
    }

    /// Runs with the same text at every channel.
    pub fn run(
        &mut self,
        invocation: &Invocation,
        channels: &[InputChannel],
        text: &str,
        limits: &Limits,
    ) -> Result<ProgramRun, SetupError> {
        let feed: Vec<_> = channels.iter().map(|channel| (channel, Some(text))).collect();
        self.run_with(invocation, &feed, limits)
    }

    /// A channel with no text has no file.
    pub fn run_with(
        &mut self,
        invocation: &Invocation,
        feed: &[(&InputChannel, Option<&str>)],
        limits: &Limits,
    ) -> Result<ProgramRun, SetupError> {
        self.plant(feed)?;
        let stdin =
            feed.iter().find(|(channel, _)| **channel == InputChannel::Stdin).and_then(|it| it.1);
        let mut launch = self.program.launch(&self.workspace)?;
        launch.arguments.extend(invocation.arguments.iter().map(OsString::from));
        let case = self.case_file();
        for argument in &mut launch.arguments {
            if let Some(text) = argument.to_str().filter(|text| text.contains(INPUT)) {
                *argument = text.replace(INPUT, &case.to_string_lossy()).into();
            }
        }
        let folder = self.workspace.copy_of(&invocation.folder);
        self.workspace.make_folder(&folder)?;
        let before = self.undoes_writes.then(|| self.write_times());
        let ran = run_program(&self.workspace, &launch, &folder, stdin, limits)?;
        if let Some(before) = before {
            self.undo_writes(&before)?;
        }
        Ok(ran)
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
                InputChannel::Aocd => self.workspace.stand_ins().join("case.txt"),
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
    pub fn unplant_all(&mut self) -> Result<(), SetupError> {
        self.plant(&[])
    }

    /// Makes the copy of `path` what the user has there, or nothing.
    pub fn restore(&self, path: &Path) -> Result<(), SetupError> {
        let copy = self.workspace.copy_of(path);
        let _ = std::fs::remove_file(&copy);
        if path.is_file() { tree::copy_file(&self.workspace, path, &copy) } else { Ok(()) }
    }

    /// When each file of the copy was last written. A build tool's folders are left out.
    fn write_times(&self) -> BTreeMap<PathBuf, Option<SystemTime>> {
        let is_watched = |entry: &walkdir::DirEntry| {
            let is_folder = entry.file_type().is_dir();
            !(is_folder && self.program.builds_itself && names::is_generated(entry.path()))
        };
        let walk = |root| WalkDir::new(root).min_depth(1).into_iter().filter_entry(is_watched);
        let roots = [self.workspace.copy_of(Path::new("/")), self.workspace.temporary()];
        let files =
            roots.into_iter().flat_map(walk).flatten().filter(|it| !it.file_type().is_dir());
        let modified = |file: &walkdir::DirEntry| file.metadata().ok()?.modified().ok();
        files.map(|file| (file.path().to_owned(), modified(&file))).collect()
    }

    /// A program may save its parsed input or its last answer, and must not find it in the next case.
    fn undo_writes(
        &mut self,
        before: &BTreeMap<PathBuf, Option<SystemTime>>,
    ) -> Result<(), SetupError> {
        let after = self.write_times();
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
