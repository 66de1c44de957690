//! Builds a program in its project's scratch copy, by the project's own means.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::model::{Conditions, Cost};
use crate::run::build_error::BuildError;
use crate::run::command;
use crate::run::error::{PrepareError, SetupError};
use crate::run::language::{self, Embedding, Source, Unit};
use crate::run::launch::Launch;
use crate::run::tree::{self, Tree};
use crate::run::workspace::Workspace;

#[derive(Clone)]
pub struct Program {
    launch: Launch,
    /// None for a command.
    recipe: Option<Recipe>,
    pub cost: Cost,
    /// Whether it is a command, which may be a build tool.
    pub builds_itself: bool,
    /// The user's folders whose copies are on the class path.
    pub resources: Vec<PathBuf>,
    /// The user's files that the source compiles in.
    pub embedded: Vec<PathBuf>,
}

#[derive(Clone)]
struct Recipe {
    /// The main one first.
    sources: Arc<[Source]>,
    tree: Arc<Tree>,
    conditions: Conditions,
}

impl Recipe {
    /// `embedded` are the user's files whose copies the build is to hold.
    fn build(&self, workspace: &Workspace, embedded: &[PathBuf]) -> Result<Launch, PrepareError> {
        let (main, siblings) = (&self.sources[0], &self.sources[1..]);
        let unit = Unit { workspace, main, siblings, conditions: &self.conditions };
        (main.language.project)(&unit, &self.tree, &copies(workspace, embedded)?)
    }
}

/// The copies of compiled-in files. One that the user does not have is empty.
fn copies(workspace: &Workspace, files: &[PathBuf]) -> Result<Vec<PathBuf>, SetupError> {
    let copies: Vec<_> = files.iter().map(|file| workspace.copy_of(file)).collect();
    copies.iter().filter(|copy| !copy.exists()).try_for_each(|copy| workspace.write(copy, b""))?;
    Ok(copies)
}

impl Program {
    fn new(launch: Launch, cost: Cost) -> Self {
        let (resources, embedded) = (Vec::new(), Vec::new());
        Self { launch, recipe: None, cost, builds_itself: false, resources, embedded }
    }

    /// A compiled-in file is made one that is read at run time, so that one build serves every
    /// case. If the compiler refuses that, the source is built as written, once for each case.
    pub fn from_sources(
        workspace: &Workspace,
        sources: &[Source],
        tree: &Tree,
        conditions: &Conditions,
    ) -> Result<Self, PrepareError> {
        let (language, tree) = (sources[0].language, Arc::new(tree.clone()));
        let mut program = Self::new(Launch::default(), language.program_cost);
        program.resources = (language.resources)(&sources[0], &tree);
        let recipe = Recipe { sources: sources.into(), tree, conditions: conditions.clone() };
        if let Some(Embedding { is_used_in, names, rewrite }) = language.embedding
            && sources.iter().any(|source| is_used_in(&source.code))
        {
            for source in sources {
                let files = names(&source.code)
                    .into_iter()
                    .map(|it| tree::normal(&source.folder().join(it)));
                program.embedded.extend(files.filter(|path| !path.is_dir()));
            }
            copies(workspace, &program.embedded)?;
            let sources = sources.iter().zip(rewrite(sources)).map(|(it, text)| it.with_text(text));
            let recipe = Recipe { sources: sources.collect(), ..recipe.clone() };
            if !recipe.sources.iter().any(|source| is_used_in(&source.code)) {
                match recipe.build(workspace, &[]) {
                    Err(PrepareError::Compile(_)) => {}
                    built => {
                        let launch =
                            built?.set(Embedding::MIRROR, workspace.copy_of(Path::new("/")));
                        return Ok(Self { launch, recipe: Some(recipe), ..program });
                    }
                }
            }
            program.cost = Cost::Rebuild;
        }
        Ok(Self {
            launch: recipe.build(workspace, &program.embedded)?,
            recipe: Some(recipe),
            ..program
        })
    }

    /// The command, with the copies in place of the user's files that it names.
    pub fn from_command(
        workspace: &Workspace,
        words: &[OsString],
        tree: &Tree,
    ) -> Result<Self, SetupError> {
        let mut launch = command::launch(workspace, words)?;
        // The command may write to these, so they are copied wherever they are, and however large.
        let data: Vec<PathBuf> =
            launch.arguments.iter().map(PathBuf::from).filter(|it| command::is_data(it)).collect();
        for file in data.iter().filter(|file| !workspace.copy_of(file).exists()) {
            tree::copy_file(workspace, file, &workspace.copy_of(file))?;
        }
        let to_copy = |word: &mut OsString| {
            let paths = std::env::split_paths(word).map(|path| {
                let is_ours = path.starts_with(&tree.root) || data.contains(&path);
                let is_copied = is_ours && workspace.copy_of(&path).exists();
                if is_copied { workspace.copy_of(&path) } else { path }
            });
            *word =
                std::env::join_paths(paths.collect::<Vec<_>>()).unwrap_or_else(|_| word.clone());
        };
        // An interpreter in a virtual environment is in no copy, and so stays where it is.
        // So does a read-only program, whose copy is not executable.
        if Path::new(&launch.program).metadata().is_ok_and(|it| !it.permissions().readonly()) {
            to_copy(&mut launch.program);
        }
        launch.arguments.iter_mut().for_each(to_copy);
        let cost = command::cost(&launch);
        let launch =
            language::ALL.iter().fold(launch, |launch, it| (it.command)(launch, workspace, tree));
        Ok(Self { builds_itself: true, ..Self::new(launch, cost) })
    }

    /// How to start it on the files that the copy holds now.
    pub fn launch(&self, workspace: &Workspace) -> Result<Launch, SetupError> {
        let Some(recipe) = self.recipe.as_ref().filter(|_| self.cost == Cost::Rebuild) else {
            return Ok(self.launch.clone());
        };
        recipe.build(workspace, &self.embedded).map_err(|error| match error {
            PrepareError::Setup(error) => error,
            PrepareError::Compile(log) => BuildError::RefusesOtherInput(log).into(),
        })
    }

    /// Whether it works in a copy of its scratch folder. A program that is kept in that folder
    /// has the folder's path compiled in.
    pub fn is_movable(&self, workspace: &Workspace) -> bool {
        let holds_path =
            !self.builds_itself && Path::new(&self.launch.program).starts_with(workspace.scratch());
        !holds_path && self.cost != Cost::Rebuild && !self.launch.shares_build_folder
    }

    /// The same program for `to`, which holds a copy of the scratch folder of `from`.
    pub fn moved(&self, from: &Workspace, to: &Workspace) -> Self {
        Self { launch: self.launch.moved(from, to), ..self.clone() }
    }
}
