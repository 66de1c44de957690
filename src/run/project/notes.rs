//! Says what was found, a sentence for each thing.

use std::path::{Path, PathBuf};

use super::paths::{Content, Evidence};
use super::search::Found;
use super::stage::{Inlet, Stage};
use crate::run::Cost;

pub fn notes(
    found: &Found,
    stage: &Stage,
    evidence: &Evidence,
    supplied: &[PathBuf],
    parts: usize,
) -> Vec<String> {
    let shown = |path: &Path| match stage.workspace.shown(path) {
        here if here.is_empty() => "the current folder".to_owned(),
        path => path,
    };
    let first = &found.routes[0];
    let mut notes = Vec::new();
    let name = |inlet: &Inlet| match inlet {
        Inlet::File(path) => shown(path),
        Inlet::Argument => "the file named in its arguments".to_owned(),
        Inlet::Stdin => "standard input".to_owned(),
        Inlet::Aocd => "aocd".to_owned(),
    };
    let mut way = first.read.iter().map(name).collect::<Vec<_>>().join(" and ");
    let files = first
        .read
        .iter()
        .filter_map(|it| if let Inlet::File(path) = it { Some(path) } else { None });
    let is_embedded = files.clone().any(|file| stage.program.embedded.contains(file));
    let calls: Vec<_> = found.routes.iter().map(|route| route.call.arguments.join(" ")).collect();
    let calls: Vec<_> =
        calls.iter().filter(|it| !it.is_empty()).map(|it| format!("`{it}`")).collect();
    if !calls.is_empty() {
        way += &format!(", and is run with {}", calls.join(" and with "));
    }
    notes.push(match &first.read[..] {
        _ if !found.is_proven => "It stops before it reads any input.".to_owned(),
        [] => "Its output follows the input, which it takes from one of several places.".to_owned(),
        [Inlet::Aocd] => {
            "It reads from aocd. A stand-in served each case, and nothing was submitted.".to_owned()
        }
        _ if is_embedded && stage.program.cost == Cost::Rebuild => {
            format!("It compiles in {way}. A scratch copy was built with each case there.")
        }
        _ if is_embedded => format!(
            "It compiles in {way}. A scratch copy was built once, to read each case from there."
        ),
        _ if files.clone().next().is_some() => {
            format!(
                "It reads {way}. Each case went there in a scratch copy, run from {}.",
                shown(&first.call.folder)
            )
        }
        _ => format!("It reads {way}."),
    });
    for file in files {
        match evidence.content(file) {
            Content::Other { is_empty: false } => notes.push(format!(
                "Your {} is no valid input, so it was not run. `puzzlebench validate` says why.",
                shown(file)
            )),
            Content::Example if !evidence.is_example(file) => {
                notes.push(format!("Your {} holds the example, not a real input.", shown(file)));
            }
            _ => {}
        }
    }
    if let Some(file) = supplied.iter().find(|file| !stage.program.embedded.contains(file)) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        notes.push(format!("There is no {name}, so its copy held the statement's example."));
    }
    if found.routes.iter().any(|route| route.is_constant) {
        notes.push("It opens its input, but gave the same answer to each one tried.".to_owned());
    }
    for (part, line) in found.routes.iter().flat_map(|it| &it.places).flat_map(|it| it.guesses()) {
        notes.push(format!(
            "Part {part} is read where one run printed `{line}`. If that is not its answer, add \
             --answer-pattern or --part."
        ));
    }
    if found.is_proven && found.routes.iter().any(|route| route.places.is_none()) {
        notes.push(
            "It failed before its answers could be found, so they went unchecked.".to_owned(),
        );
    }
    let answered: Vec<usize> = found.routes.iter().flat_map(|route| route.parts()).collect();
    for part in (1..=parts).filter(|part| !answered.is_empty() && !answered.contains(part)) {
        notes.push(format!("It prints no answer to part {part}, so that part was not checked."));
    }
    notes
}
