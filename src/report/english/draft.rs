//! A puzzle that was drafted in memory, and so has no file to point at.

use super::quantities::{listed, memory, time};
use crate::model::Limits;
use crate::puzzle::{Doubt, Puzzle};
use crate::text::{Diagnostic, plural};

/// Where it came from, its judge and `limits`, and its marks.
pub fn draft_summary(puzzle: &Puzzle, limits: Limits) -> String {
    let count = |is_kind: fn(&Doubt) -> bool| puzzle.doubts.iter().filter(|it| is_kind(it)).count();
    let marks = [
        (count(|it| matches!(it, Doubt::Unread { .. })), "unread line"),
        (count(|it| matches!(it, Doubt::Guessed { .. })), "guessed point"),
    ];
    let marks = marks.into_iter().filter(|it| it.0 > 0).map(|(count, it)| plural(count as u64, it));
    let marks = if puzzle.has_marks() { listed(marks, "and") } else { "no marks".into() };
    let judge = puzzle.site.map(|judge| format!("{}, ", judge.name())).unwrap_or_default();
    let mut examples = plural(puzzle.cases.examples.len() as u64, "example");
    let added = puzzle.draft.as_ref().map(|it| it.added_examples).filter(|&it| it > 0);
    examples.extend(added.map(|it| format!(" (the last {it} from test/)")));
    let (time, memory) = (time(limits.time), memory(limits.memory));
    format!("from {}: {judge}{time}, {memory}, {examples}, {marks}", puzzle.name)
}

/// An error about a draft, which `keep_command` writes. One with a place quotes the text there.
pub fn draft_error(error: Diagnostic, keep_command: &str) -> Diagnostic {
    let quote = error.place.map(|place| format!("\nthe draft has: {}", place.excerpt.trim()));
    let keep = format!("to get the draft as a puzzle.toml that you can edit, run: {keep_command}");
    let help = Vec::from_iter(error.help.into_iter().chain([keep])).join("\n      ");
    Diagnostic::new(error.cause + &quote.unwrap_or_default()).with_help(help)
}
