//! Builds a program in its project's scratch copy, by the project's own means.

mod embedded;
mod native;
pub mod siblings;
mod surroundings;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::tree::{self, Tree};
use crate::run::code::Syntax;
use crate::run::language::Unit;
use crate::run::launch::Launch;
use crate::run::source::Source;
use crate::run::workspace::Workspace;
use crate::run::{Conditions, Cost, PrepareError, SetupError, command};
use native::Crate;
pub use surroundings::copy_node_packages;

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
    sources: Vec<Source>,
    cargo: Option<Crate>,
    conditions: Conditions,
}

impl Recipe {
    /// `embedded` are the copies of compiled-in files, if the build is to hold them.
    fn build(&self, workspace: &Workspace, embedded: &[PathBuf]) -> Result<Launch, PrepareError> {
        let (main, siblings) = (&self.sources[0], &self.sources[1..]);
        if let Some(cargo) = &self.cargo {
            return cargo.build(workspace, &self.sources, embedded);
        } else if main.language.syntax == Syntax::Go {
            return native::go(workspace, &self.sources, embedded);
        }
        // A build is kept under its sources, so those have to change with what they compile in.
        let mut main = main.clone();
        for file in embedded {
            let bytes = std::fs::read(file).unwrap_or_default();
            main.code.text += &format!("\n// {:?}", String::from_utf8_lossy(&bytes));
        }
        (main.language.program)(&Unit {
            workspace,
            main: &main,
            siblings,
            conditions: &self.conditions,
        })
    }
}

impl Program {
    fn new(launch: Launch, cost: Cost) -> Self {
        Self {
            launch,
            recipe: None,
            cost,
            builds_itself: false,
            resources: Vec::new(),
            embedded: Vec::new(),
        }
    }

    pub fn from_sources(
        workspace: &Workspace,
        sources: &[Source],
        tree: &Tree,
        conditions: &Conditions,
    ) -> Result<Self, PrepareError> {
        let (main, syntax) = (&sources[0], sources[0].language.syntax);
        let mut recipe =
            Recipe { sources: sources.to_vec(), cargo: None, conditions: conditions.clone() };
        let mut program = Self::new(Launch::default(), main.language.program_cost);
        if syntax == Syntax::Rust
            && let Some(folder) = tree.nearest("Cargo.toml")
        {
            let inputs = tree.with_extension(&["rs", "toml"]).map(|file| workspace.copy_of(file));
            recipe.cargo = Crate::find(workspace, main, folder, inputs.collect())?;
        }
        program.launch = match syntax {
            Syntax::Python => {
                surroundings::python(recipe.build(workspace, &[])?, workspace, sources, tree)
            }
            Syntax::JavaScript => {
                surroundings::copy_node_packages(workspace, sources)?;
                recipe.build(workspace, &[])?
            }
            Syntax::Jvm => {
                program.resources = surroundings::resource_folders(main, tree);
                surroundings::with_class_path(
                    recipe.build(workspace, &[])?,
                    workspace,
                    &program.resources,
                )
            }
            Syntax::C => build_c(workspace, &mut recipe, tree)?,
            Syntax::Go | Syntax::Rust => program.build_with_files(workspace, &mut recipe)?,
        };
        Ok(Self { recipe: Some(recipe), ..program })
    }

    fn build_with_files(
        &mut self,
        workspace: &Workspace,
        recipe: &mut Recipe,
    ) -> Result<Launch, PrepareError> {
        if !recipe.sources.iter().any(embedded::is_used_in) {
            return recipe.build(workspace, &[]);
        }
        self.embedded = recipe.sources.iter().flat_map(embedded::files).collect();
        for copy in self.embedded_copies(workspace).iter().filter(|copy| !copy.exists()) {
            workspace.write(copy, b"")?;
        }
        if let Some(sources) = embedded::rewritten(&recipe.sources) {
            let written = std::mem::replace(&mut recipe.sources, sources);
            match recipe.build(workspace, &[]) {
                Ok(launch) => {
                    return Ok(launch.set(embedded::MIRROR, workspace.copy_of(Path::new("/"))));
                }
                Err(PrepareError::Compile(_)) => recipe.sources = written,
                Err(unable) => return Err(unable),
            }
        }
        self.cost = Cost::Rebuild;
        recipe.build(workspace, &self.embedded_copies(workspace))
    }

    fn embedded_copies(&self, workspace: &Workspace) -> Vec<PathBuf> {
        self.embedded.iter().map(|file| workspace.copy_of(file)).collect()
    }

    /// The command, with the copies in place of the user's files that it names.
    pub fn from_command(
        workspace: &Workspace,
        words: &[OsString],
        sources: &[Source],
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
        launch
            .variables
            .iter_mut()
            .filter(|(name, _)| *name == "CLASSPATH")
            .for_each(|it| to_copy(&mut it.1));
        let scripts: Vec<Source> =
            sources.iter().filter(|it| it.language.syntax == Syntax::JavaScript).cloned().collect();
        surroundings::copy_node_packages(workspace, &scripts)?;
        if tree.nearest("Cargo.toml").is_some() {
            launch = launch.set("CARGO_TARGET_DIR", native::target_folder(workspace, &tree.root));
        }
        let cost = command::cost(&launch);
        let launch = surroundings::with_python_path(launch, workspace, &[]);
        Ok(Self { builds_itself: true, ..Self::new(launch, cost) })
    }

    /// How to start it on the files that the copy holds now.
    pub fn launch(&self, workspace: &Workspace) -> Result<Launch, SetupError> {
        let Some(recipe) = &self.recipe else { return Ok(self.launch.clone()) };
        if self.cost == Cost::Rebuild {
            let copies = self.embedded_copies(workspace);
            for copy in copies.iter().filter(|copy| !copy.exists()) {
                workspace.write(copy, b"")?;
            }
            return recipe.build(workspace, &copies).map_err(|error| match error {
                PrepareError::Setup(unable) => unable,
                PrepareError::Compile(log) => SetupError::new(
                    format!("it does not build with another input compiled in:\n{log}"),
                    "read the input at run time, or take no size from it at compile time",
                ),
            });
        }
        Ok(self.launch.clone())
    }

    /// Whether it works in a copy of its scratch folder. A program that is kept in that folder
    /// has the folder's path compiled in.
    pub fn is_movable(&self, workspace: &Workspace) -> bool {
        let holds_path =
            !self.builds_itself && Path::new(&self.launch.program).starts_with(workspace.scratch());
        !holds_path && self.cost != Cost::Rebuild && !command::shares_build_folder(&self.launch)
    }

    /// The same program for `to`, which holds a copy of the scratch folder of `from`.
    pub fn moved(&self, from: &Workspace, to: &Workspace) -> Self {
        Self { launch: self.launch.moved(from, to), ..self.clone() }
    }
}

/// What a header declares may be defined under any name. The linker says when that is so.
fn build_c(
    workspace: &Workspace,
    recipe: &mut Recipe,
    tree: &Tree,
) -> Result<Launch, PrepareError> {
    surroundings::forward_headers(workspace, &recipe.sources, tree)?;
    match recipe.build(workspace, &[]) {
        Err(PrepareError::Compile(log)) if log.to_lowercase().contains("undefined ") => {
            let folders =
                super::paths::distinct(recipe.sources.iter().map(|it| it.folder().to_owned()));
            let mut helpers: Vec<Source> = folders
                .iter()
                .flat_map(|it| siblings::helpers_in(it, &recipe.sources[0]))
                .collect();
            helpers.retain(|it| recipe.sources.iter().all(|own| own.path != it.path));
            surroundings::forward_headers(workspace, &helpers, tree)?;
            recipe.sources.extend(helpers);
            recipe.build(workspace, &[]).map_err(|_| PrepareError::Compile(log))
        }
        built => built,
    }
}
