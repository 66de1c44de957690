//! What the user should know of how the program was run.

use std::path::{Path, PathBuf};

use super::paths::{Content, Evidence};
use super::sandbox::{Sandbox, TYPED_NAME};
use super::search::Detected;
use crate::model::Cost;
use crate::run::{Delivery, InputChannel, Note, names};

/// `parts` is how many the program is expected to answer.
pub fn notes(
    found: &Detected,
    sandbox: &Sandbox,
    evidence: &Evidence,
    supplied: &[PathBuf],
    parts: usize,
) -> Vec<Note> {
    let shown = |path: &Path| PathBuf::from(sandbox.workspace.shown(path));
    let (first, embedded) = (&found.routes[0], &sandbox.program.embedded);
    let (mut channels, mut files) = (first.read.clone(), Vec::new());
    for channel in &mut channels {
        if let InputChannel::File(path) = channel {
            files.push(path.clone());
            *path = shown(path);
            // It added a folder or an extension to the name that it was told.
            if path.to_string_lossy().contains(TYPED_NAME) {
                *channel = InputChannel::Prompt;
            }
        }
    }
    let delivery = match files.iter().any(|file| embedded.contains(file)) {
        true if sandbox.program.cost == Cost::Rebuild => Delivery::BuiltForEachCase,
        true => Delivery::BuiltOnce,
        false if files.is_empty() => Delivery::Direct,
        false => Delivery::File(shown(&first.invocation.folder)),
    };
    let arguments = found.routes.iter().map(|route| route.invocation.arguments.clone()).collect();
    let mut notes = vec![match &channels[..] {
        _ if !found.is_proven => Note::StopsOnAnyInput,
        [] if first.is_constant => Note::ReadsUnseenChannel,
        [] => Note::ReadsUnknownChannel,
        [InputChannel::Aocd] => Note::ReadsAocd,
        _ => Note::Reads { channels, arguments, delivery },
    }];
    notes.extend(match &first.invocation.answer_file {
        Some(file) => Some(Note::WritesAnswerFile(shown(file))),
        None => sandbox
            .written()
            .find(|file| names::says_answer(file) && !names::is_log(file))
            .map(|file| Note::IgnoredOutputFile(shown(&file))),
    });
    notes.extend(files.iter().filter_map(|file| match evidence.content(file) {
        Content::Other { is_empty: false } => Some(Note::InvalidOwnInput(shown(file))),
        Content::Example if !evidence.is_example(file) => {
            Some(Note::OwnInputIsExample(shown(file)))
        }
        _ => None,
    }));
    if let Some(file) = supplied.iter().find(|file| !embedded.contains(file)) {
        let name = file.file_name().unwrap_or_default();
        notes.push(Note::ExampleSupplied(name.display().to_string()));
    }
    if found
        .routes
        .iter()
        .any(|route| route.is_constant && route.should_vary && !route.read.is_empty())
    {
        notes.push(Note::ConstantAnswers);
    }
    let guesses = found.routes.iter().flat_map(|it| &it.places).flat_map(|it| it.guesses.clone());
    notes.extend(guesses.map(|(part, line)| Note::GuessedAnswerLine { part, line }));
    notes.extend(first.places.iter().filter_map(|it| it.second.clone()).map(Note::SecondAnswer));
    if found.is_proven && found.routes.iter().any(|route| route.places.is_none()) {
        notes.push(Note::AnswersUnchecked);
    }
    let answered: Vec<usize> = found.routes.iter().flat_map(|route| route.parts()).collect();
    let unanswered = (1..=parts).filter(|part| !answered.is_empty() && !answered.contains(part));
    notes.extend(unanswered.map(Note::PartNotPrinted));
    notes
}
