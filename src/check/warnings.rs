//! Why a counterexample may be an invalid input, or its answer a right one.

use super::findings::{Dropped, Note, Warning};
use super::trial::{Flaw, Trial};
use crate::model::{Arguments, Judge};
use crate::puzzle::{Doubt, Puzzle};

/// Every reason, the likeliest first. A draft's example is valid, but its answer may be one of many.
pub fn warnings(puzzle: &Puzzle, trial: &Trial, dropped: Option<&Dropped>) -> Vec<Warning> {
    let is_valid = trial.case.is_published(puzzle);
    let mut doubts = puzzle.doubts.clone();
    doubts.retain(|doubt| match doubt.on_answers() {
        Some(_) => matches!(trial.flaw, Some(Flaw::Wrong { .. })) && puzzle.judge.checker.is_none(),
        None => !is_valid && !is_idle_power(puzzle, doubt, trial),
    });
    doubts.sort_by_cached_key(|doubt| rank(puzzle, doubt, trial.size));
    let is_input_mark = |it: &Doubt| it.is_mark() && it.on_answers().is_none();
    // With a mark, that is the likely reason for the reference's failures too.
    let unexplained = dropped.filter(|_| !is_valid && !doubts.iter().any(is_input_mark));
    let failures = unexplained.map(|dropped| Warning::ReferenceFailed(dropped.failed));
    doubts.into_iter().map(Warning::Doubt).chain(failures).collect()
}

/// AtCoder lists every constraint under one heading. Other judges leave some to the story.
pub fn story_note(puzzle: &Puzzle, trial: &Trial, warnings: &[Warning]) -> Option<Note> {
    let is_exposed = puzzle.draft.is_some() && puzzle.site != Some(Judge::AtCoder);
    let is_generated = trial.case.name.is_none() && !trial.case.is_published(puzzle);
    (is_exposed && is_generated && warnings.is_empty()).then_some(Note::StoryUnread)
}

/// Whether `105` is a power cannot matter to an input whose text and numbers add up to less.
fn is_idle_power(puzzle: &Puzzle, doubt: &Doubt, trial: &Trial) -> bool {
    let Doubt::Guessed { comment, .. } = doubt else { return false };
    let flat = regex::regex!(r"^([0-9]+) is 10\^[0-9]+, flattened by copying$")
        .captures(comment.english());
    let Some(flat) = flat.and_then(|it| it[1].parse().ok()).filter(|&it| trial.size < it) else {
        return false;
    };
    let text = puzzle.format.print(&trial.case.input);
    let numbers = text.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
    text.len() < flat && numbers.map(f64::abs).sum::<f64>() < flat as f64
}

/// Generated inputs ignore an unread line, while a guess is at least true of every example. A guess
/// at the largest size matters only to an input that is large.
fn rank(puzzle: &Puzzle, doubt: &Doubt, size: usize) -> u8 {
    let is_size = puzzle.cases.guessed_size.as_ref() == Some(doubt);
    match doubt {
        _ if doubt.on_answers().is_some() => 0,
        _ if is_size && size > puzzle.cases.sizes.end() / 2 => 0,
        Doubt::Unread { comment, .. } if names_a_field(puzzle, comment.english()) => 1,
        Doubt::Unread { .. } => 2,
        Doubt::Guessed { .. } if !is_size => 3,
        Doubt::Guessed { .. } | Doubt::NoValidator | Doubt::Inferred(_) => 4,
    }
}

/// `A_i` names the field `a`, and the article `a` does not.
fn names_a_field(puzzle: &Puzzle, comment: &str) -> bool {
    let Arguments::Fields(fields) = &puzzle.signature.arguments else { return false };
    let words = comment.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let mut names = words.filter(|&word| word != "a").flat_map(|word| {
        [Some(word), word.rsplit_once('_').map(|(name, _index)| name)].into_iter().flatten()
    });
    names.any(|name| fields.iter().any(|field| field.name.eq_ignore_ascii_case(name)))
}
