//! A built program in its scratch folder.

use std::path::{Path, PathBuf};

use super::kept::Keeper;
use super::language::{Source, Unit};
use super::launch::Launch;
use super::program::{ProgramRun, Start};
use super::workspace::Workspace;
use super::{Mode, PrepareError, SetupError};
use crate::model::{Conditions, Limits, Text};

pub struct Executable {
    // Declared first, so that its process has ended before the workspace is removed.
    pub keeper: Keeper,
    pub launch: Launch,
    /// Its working folder, inside the scratch folder.
    folder: PathBuf,
    pub workspace: Workspace,
}

impl Executable {
    /// It will start in the copy of the user's `folder`.
    pub fn new(launch: Launch, workspace: Workspace, folder: &Path) -> Self {
        Self { keeper: Keeper::of(&launch), launch, folder: workspace.copy_of(folder), workspace }
    }

    /// A program that stays where it is, and starts in an empty folder.
    pub fn in_place(launch: Launch) -> Result<Self, SetupError> {
        let workspace = Workspace::new(Path::new(""))?;
        Ok(Self { keeper: Keeper::of(&launch), launch, folder: workspace.temporary(), workspace })
    }

    /// Builds the source as a judge would, without the rest of its project.
    pub fn alone(source: &Source, conditions: &Conditions) -> Result<Self, PrepareError> {
        let workspace = Workspace::new(source.folder())?;
        let launch = (source.language.program)(&Unit::alone(&workspace, source, conditions))?;
        Ok(Self::new(launch, workspace, source.folder()))
    }

    pub fn duplicate(&self) -> Result<Self, SetupError> {
        let workspace = self.workspace.duplicate()?;
        let (launch, folder) = (
            self.launch.moved(&self.workspace, &workspace),
            self.workspace.moved(&self.folder, &workspace),
        );
        Ok(Self { keeper: self.keeper.duplicate(), launch, folder, workspace })
    }

    pub fn run(
        &mut self,
        arguments: &[String],
        stdin: &dyn Text,
        limits: &Limits,
        mode: Mode,
    ) -> Result<ProgramRun, SetupError> {
        let Self { keeper, launch, folder, workspace } = self;
        let (stdin, limits) = (Some(stdin), *limits);
        let start =
            Start { workspace, launch, arguments, folder, stdin, answer_file: None, limits };
        keeper.run(&start, mode)
    }
}
