//! Runs a program where it sits in its project, with no edit to it.
//!
//! The project is copied to a scratch folder and built there. The source and the project's files
//! only suggest how the input gets in and where the answers come out; runs on inputs with known
//! answers decide. The user's own files are read and never written.

mod answers;
mod arguments;
mod attempt;
mod build;
mod imports;
mod missing;
mod names;
mod notes;
mod paths;
mod refusal;
mod root;
mod runner;
mod search;
mod shape;
mod stage;
mod study;
mod tree;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::choose::Request;
use super::command::current_folder;
use super::launch::Launch;
use super::source::Source;
use super::workspace::Workspace;
use super::{Cost, Description, InputMethod, Limits, OldRunner, PrepareError, SetupError, Target};
use super::{ProjectError, Step};
use crate::run::InputChannel;
use answers::Clues;
use build::{Program, siblings};
use paths::{Content, Evidence};
use runner::InProject;
use search::{Found, Search};
use stage::Stage;
use tree::Tree;

pub use imports::{copy_imports, siblings_of};

/// The wait for one run while the program is being studied. A hang costs several of these.
const PATIENCE: Duration = Duration::from_secs(3);

pub fn prepare(request: &mut Request) -> Result<Box<dyn OldRunner>, PrepareError> {
    let here = current_folder()?;
    let words: &[OsString] = if let Target::Command(words) = request.target { words } else { &[] };
    (request.progress)(Step::CopyingProject);
    let tree = list(request, &here)?;
    let mains: Vec<Source> = request.source.cloned().into_iter().chain(named(words)).collect();
    let sources: Vec<Source> =
        mains.iter().flat_map(|main| siblings::closure(main, &tree)).collect();
    let workspace = Workspace::new(&tree.root)?;
    tree.copy(&workspace, &sources)?;
    let program = match request.source {
        Some(source) => {
            (request.progress)(Step::Building(source.name()));
            Program::from_sources(&workspace, &sources, &tree)?
        }
        None => Program::from_command(&workspace, words, &sources, &tree)?,
    };

    (request.progress)(Step::FindingInputAndAnswers);
    let evidence = Evidence::gather(&tree, &sources, &program, request.oracle);
    let is_real_input =
        |text: &String| matches!(evidence.content(text.as_ref()), Content::Input(_));
    if let Some(path) =
        paths::absolute_literals(&sources[..sources.len().min(1)]).into_iter().find(is_real_input)
    {
        return Err(ProjectError::AbsolutePath(path).into());
    }
    let mut stage = Stage::new(workspace, program, &evidence.examples)?;
    let mut search = Search {
        clues: clues(request, &evidence, mains.last()),
        limits: study_limits(&request.options.limits, &stage.program),
        stage: &mut stage,
        evidence: &evidence,
        sources: &sources,
        options: request.options,
        oracle: request.oracle,
        here: &here,
        folders: if words.is_empty() { evidence.folders(&here) } else { vec![here.clone()] },
        command: request
            .source
            .is_none()
            .then(|| words.iter().map(|it| it.to_string_lossy().into()).collect()),
        supplied: Vec::new(),
    };
    let found = search.run()?;
    let supplied = search.supplied;
    stage.sweeps = stage.has_written;
    let description = describe(request, &found, &stage, &evidence, &supplied);
    Ok(Box::new(InProject {
        description,
        routes: found.routes,
        has_failed: false,
        conditions: Default::default(),
        stage,
    }))
}

/// A command that starts in a copy of the project around the current folder.
pub fn command_in_copy(words: &[OsString]) -> Result<(Workspace, Launch), SetupError> {
    let here = current_folder()?;
    let tree = Tree::list(root::find(&here, &here, 0), here);
    let sources: Vec<Source> =
        named(words).flat_map(|main| siblings::closure(&main, &tree)).collect();
    let workspace = Workspace::new(&tree.root)?;
    tree.copy(&workspace, &sources)?;
    let launch = Program::from_command(&workspace, words, &sources, &tree)?.launch(&workspace)?;
    Ok((workspace, launch))
}

/// The source files among a command's words.
pub fn named(words: &[OsString]) -> impl Iterator<Item = Source> {
    words.iter().filter_map(|word| Source::open(word.as_ref()).ok())
}

fn list(request: &Request, here: &Path) -> Result<Tree, SetupError> {
    let home = request.source.map_or(here, Source::folder);
    let levels = |text: &str| text.matches("..").count() * usize::from(!text.contains("..."));
    let levels_up = request.source.iter().flat_map(|it| it.code.literals()).map(levels).max();
    let root = match &request.options.root {
        Some(root) => root::given(root, home)?,
        None => root::find(home, here, levels_up.unwrap_or(0)),
    };
    Ok(Tree::list(root, home.to_owned()))
}

fn clues(request: &Request, evidence: &Evidence, main: Option<&Source>) -> Clues {
    let parts = request.options.signature.functions.len();
    let in_name = main.and_then(|main| {
        let folder = || answers::part_in_name(&names::stem(main.folder()));
        answers::part_in_name(&main.stem()).or_else(folder)
    });
    Clues {
        parts,
        wanted: request.options.part,
        likely_part: request.options.part.or(in_name).filter(|part| *part <= parts),
        examples: evidence.examples.iter().map(|example| example.answers.clone()).collect(),
        pattern: request.options.answer_pattern.clone(),
    }
}

fn study_limits(limits: &Limits, program: &Program) -> Limits {
    let may_compile = program.builds_itself && program.cost >= Cost::VirtualMachine;
    let time = if may_compile { Duration::from_secs(300) } else { limits.time.min(PATIENCE) };
    Limits { time, ..*limits }
}

fn describe(
    request: &Request,
    found: &Found,
    stage: &Stage,
    evidence: &Evidence,
    supplied: &[PathBuf],
) -> Description {
    let (first, all) = (&found.routes[0], request.options.signature.functions.len());
    let mut parts = paths::distinct(found.routes.iter().flat_map(|route| route.parts()));
    parts.sort_unstable();
    if parts.is_empty() {
        parts = (1..=all).collect();
    }
    let expected = if request.options.part.is_some() { 0 } else { all };
    Description {
        language: request.source.map(|source| source.language.name),
        style: if first.read == [InputChannel::Stdin] {
            InputMethod::Stdin
        } else {
            InputMethod::Project
        },
        parts,
        cost: stage.program.cost,
        has_sanitizer: request.source.is_some_and(|source| source.language.has_sanitizer),
        notes: notes::notes(found, stage, evidence, supplied, expected),
        own_input: evidence.own_input(&first.read),
        works_on: first.works_on.clone(),
    }
}
