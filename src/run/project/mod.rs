//! Runs a program where it sits in its project, with no edit to it.
//!
//! The project is copied to a scratch folder and built there. The source and the project's files
//! only suggest how the input gets in and where the answers come out; runs on inputs with known
//! answers decide. The user's own files are read and never written.

mod answer_file;
mod answers;
mod arguments;
mod attempt;
mod build;
mod copy;
mod files;
mod imports;
mod instance;
mod missing;
mod notes;
mod paths;
mod picture;
mod probe_style;
mod prompt;
mod recording;
mod refusal;
mod root;
mod route;
mod sandbox;
mod search;
mod study;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::command::current_folder;
use super::instance::Instance;
use super::language::Source;
use super::request::Request;
use super::{Description, InputMethod, Note, Options, PrepareError, ProjectError, Step};
use crate::model::{Cost, Limits};
use crate::run::distinct::distinct;
use crate::run::names;
use answers::Clues;
use build::Program;
use instance::{Project, ProjectInstance};
use paths::{Content, Evidence};
use recording::Player;
use sandbox::Sandbox;
use search::{Detected, RouteSearch};

pub use answers::{is_blank, names_a_part};
pub use copy::{command_in_copy, named, names_a_neighbour, source_in_copy};
pub use imports::{copy_imports, siblings_beside, siblings_of};
pub use missing::lacks_something;
pub use paths::absolute_literals;
pub use picture::{are_drawn_alike, is_picture, is_stroke};
pub use recording::Recording;

pub fn prepare(request: &mut Request) -> Result<Box<dyn Instance>, PrepareError> {
    let here = current_folder()?;
    let words = request.target.words();
    (request.progress)(Step::CopyingProject);
    let tree = copy::list(request.source, request.options.root.as_deref(), &here)?;
    let mains: Vec<Source> = request.source.cloned().into_iter().chain(named(words)).collect();
    let (workspace, sources) = copy::make(&tree, &mains)?;
    let program = match request.source {
        Some(source) => {
            (request.progress)(Step::Building(source.name()));
            Program::from_sources(&workspace, &sources, &tree, &request.options.conditions)?
        }
        None => Program::from_command(&workspace, words, &tree)?,
    };

    (request.progress)(Step::FindingInputAndAnswers);
    let evidence = Evidence::gather(&tree, &sources, &program, request.probe_source);
    let is_real_input =
        |text: &String| matches!(evidence.content(text.as_ref()), Content::Input(_));
    if let Some(path) =
        paths::absolute_literals(&sources[..sources.len().min(1)]).into_iter().find(is_real_input)
    {
        return Err(ProjectError::AbsolutePath(path).into());
    }
    let mut sandbox = Sandbox::new(workspace, program, &evidence.examples)?;
    let recording = request.options.recording.clone();
    sandbox.player = recording.map(|it| Player::new(it, format!("{:?}", request.target)));
    if request.options.conditions.is_helper && request.probe_source.are_cuts() {
        sandbox.is_excused = match request.options.part {
            Some(2) => |ran| refusal::asserts_after_printing(ran, 2),
            _ => |ran| refusal::asserts_after_printing(ran, 1),
        };
    }
    let mut search = RouteSearch {
        clues: clues(request, &evidence, mains.last(), &sources),
        limits: study_limits(request.options, &sandbox.program),
        sandbox: &mut sandbox,
        evidence: &evidence,
        sources: &sources,
        options: request.options,
        probe_source: request.probe_source,
        here: &here,
        folders: if words.is_empty() { evidence.folders(&here) } else { vec![here.clone()] },
        command: request
            .source
            .is_none()
            .then(|| words.iter().map(|it| it.to_string_lossy().into()).collect()),
        supplied: Vec::new(),
    };
    let found = search.run()?;
    let mut judge = request.options.conditions.judge;
    if judge.is_some() && !search.needs_its_files(&found.routes[0])? {
        judge = None;
    }
    let supplied = search.supplied;
    let answer_file = found.routes[0].invocation.answer_file.as_ref();
    let mut description = describe(request, &found, &sandbox, &evidence, &supplied);
    let is_picked =
        found.routes.iter().flat_map(|it| &it.places).any(answers::Places::is_one_value);
    let has_one_answer = request.options.signature.functions.len() == 1;
    if is_picked
        && has_one_answer
        && request.options.answer_pattern.is_none()
        && request.source.is_some_and(Source::reads_stdin)
    {
        description.notes.push(Note::PartOfOutput);
    }
    let is_guarded = sources.iter().any(|source| source.code.text.contains("ONLINE_JUDGE"));
    description.notes.extend(judge.map(|judge| Note::NeedsFiles { judge, is_guarded }));
    sandbox.settle(answer_file);
    if let [route] = &found.routes[..]
        && route.uses_standard_streams()
        && sandbox.program.cost != Cost::Rebuild
    {
        sandbox.keep_runtime()?;
    }
    let (routes, has_failed) = (found.routes, false.into());
    let project = Arc::new(Project { description, routes, tree, sources, has_failed });
    Ok(Box::new(ProjectInstance { project, sandbox }))
}

fn clues(
    request: &Request,
    evidence: &Evidence,
    main: Option<&Source>,
    sources: &[Source],
) -> Clues {
    let parts = request.options.signature.functions.len();
    let in_name = main.and_then(|main| {
        let [folder, above] =
            [0, 1].map(|up| main.folder().ancestors().nth(up).map(names::stem).unwrap_or_default());
        answers::part_in_name(&main.stem(), &folder)
            .or_else(|| answers::part_in_name(&folder, &above))
    });
    Clues {
        parts,
        wanted: request.options.part,
        likely_part: request.options.part.or(in_name).filter(|part| *part <= parts),
        examples: evidence.examples.iter().map(|example| example.answers.clone()).collect(),
        echoes: Vec::new(),
        pattern: request.options.answer_pattern.clone(),
        are_cuts: request.probe_source.are_cuts(),
        is_reference: request.options.conditions.is_helper,
        is_whole: request.options.conditions.judge.is_some()
            || request.source.is_some_and(|source| !source.reads_input())
                && sources.iter().any(Source::reads_stdin),
    }
}

/// For one run while the program is being studied. A hang costs several of these.
fn study_limits(options: &Options, program: &Program) -> Limits {
    let (limits, wait) = (&options.limits, options.trial_time * 3 / 2);
    let may_compile = program.builds_itself && program.cost >= Cost::VirtualMachine;
    let time = if may_compile { Duration::from_secs(300) } else { limits.time.min(wait) };
    Limits { time, ..*limits }
}

fn describe(
    request: &Request,
    found: &Detected,
    sandbox: &Sandbox,
    evidence: &Evidence,
    supplied: &[PathBuf],
) -> Description {
    let (first, all) = (&found.routes[0], request.options.signature.functions.len());
    let mut parts = distinct(found.routes.iter().flat_map(|route| route.parts()));
    parts.sort_unstable();
    if parts.is_empty() {
        parts = (1..=all).collect();
    }
    let expected = if request.options.part.is_some() { 0 } else { all };
    Description {
        language: request.source.map(|source| source.language.name),
        method: if first.uses_standard_streams() {
            InputMethod::Stdin
        } else {
            InputMethod::Project
        },
        entry: None,
        parts,
        cost: sandbox.program.cost,
        variants: request.source.map_or(&[], |source| source.language.variants),
        notes: notes::notes(found, sandbox, evidence, supplied, expected),
        own_input: evidence.own_input(&first.read),
        works_on: first.works_on.clone(),
        line_ends: Some(first.line_ends),
    }
}
