//! Why an input may be invalid.

use crate::check::Warning;
use crate::puzzle::{Doubt, Puzzle};
use crate::text::plural;

/// How many warnings fit a screen beside the counterexample.
const MOST_SHOWN: usize = 6;

const START: &str = "The input may be invalid:";

pub const MANY_ANSWERS: &str = "set `many_answers = true` or name a `checker` in puzzle.toml";

pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        _ if let Some(sentence) = doubt.on_answers() => format!(
            "Another answer may be right too. The statement says: {sentence} If so, {MANY_ANSWERS}."
        ),
        Doubt::Unread { line: Some(line), comment } => {
            format!("{START} puzzle.toml:{line} leaves out a constraint: {comment}")
        }
        Doubt::Unread { line: None, comment } => {
            format!("{START} check it against this line of the statement: {comment}")
        }
        Doubt::Guessed { line: Some(line), comment } => {
            format!("{START} puzzle.toml:{line} has a guess, not a constraint: {comment}")
        }
        Doubt::Guessed { line: None, comment } => {
            format!("{START} the draft has a guess, not a constraint: {comment}")
        }
        Doubt::NoValidator => "A shrunk input may be invalid: it keeps the description, but no \
                               `validator` holds it to the generator's own rules."
            .into(),
    }
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::Doubt(it) => doubt(it),
        Warning::ReferenceFailed(count) => format!(
            "{START} the reference failed on {}, so the draft may have missed a constraint. Check \
             the input against the statement.",
            plural(*count as u64, "other input")
        ),
    }
}

/// The first few of these sentences about the puzzle's doubts, and a count of the rest.
pub fn first_few(all: impl ExactSizeIterator<Item = String>, puzzle: &Puzzle) -> Vec<String> {
    let count = all.len();
    let shown = if count > MOST_SHOWN { MOST_SHOWN - 1 } else { count };
    let place =
        if puzzle.draft.is_some() { "the draft; keep it to read them" } else { "puzzle.toml" };
    let rest = (shown < count).then(|| format!("{} more are marked in {place}.", count - shown));
    all.take(shown).chain(rest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_doubts_are_counted() {
        let puzzle = crate::puzzle::open("scratchcards").unwrap();
        let few = |count| first_few((0..count).map(|it: usize| it.to_string()), &puzzle);
        assert_eq!(few(6), ["0", "1", "2", "3", "4", "5"]);
        assert_eq!(few(9)[4..], ["4", "4 more are marked in puzzle.toml."]);
    }
}
