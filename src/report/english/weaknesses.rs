//! What a pass does not show, and how to make it show more.

use super::notes::note;
use super::quantities::listed;
use super::references::{disputes, dropped};
use super::unfinished;
use crate::check::{Note, Reach, Weakness};
use crate::puzzle::Puzzle;
use crate::text::{grouped, plural, quoted};

const MOST_GUESSES: usize = 4;

/// What a person reads in the place of `pass`, where no answer could be judged.
pub const UNJUDGED: &str = "no crash, answers not judged";

pub fn weakness(weakness: &Weakness, puzzle: &Puzzle) -> String {
    let unit = puzzle.unit;
    let number = |number: &usize| grouped(*number as u64);
    let in_part =
        |part: &Option<usize>| part.map(|it| format!(" in part {it}")).unwrap_or_default();
    let of_examples = |missing: &[String]| {
        let answers = listed(missing.iter().take(3).map(|it| quoted(it)), "or");
        format!("{answers}, which the examples have")
    };
    match weakness {
        Weakness::OneAnswer { part, answer, count, cases, missing } => {
            let share = if count == cases { "All".into() } else { format!("{} of", number(count)) };
            let answer = if answer.is_empty() {
                "an empty answer".into()
            } else {
                format!("the answer {}", quoted(answer))
            };
            let none = if missing.is_empty() {
                String::new()
            } else {
                format!(", and none had {}", of_examples(missing))
            };
            format!(
                "{share} {} generated cases had {answer}{}{none}. To test other answers, name a \
                 generator that aims for them, or give such an input with --case.",
                number(cases),
                in_part(part)
            )
        }
        Weakness::MissingAnswers { part, missing } => format!(
            "No generated case{} had the answer {}. Name a generator that aims for it, or give such \
             an input with --case.",
            in_part(part),
            of_examples(missing)
        ),
        Weakness::LengthNotReached { name, reached, most } => format!(
            "The length of {} may be up to {}, but was at most {} in every case. If it can be \
             longer, name a generator that makes it so.",
            quoted(name),
            number(most),
            number(reached)
        ),
        Weakness::GuessedSize { line: None, comment } => format!(
            "The largest size is a guess ({comment}), so the judge's inputs may be larger. Keep the \
             draft, and write the statement's bound in it."
        ),
        Weakness::GuessedSize { line: Some(line), comment } => format!(
            "The largest size is a guess (puzzle.toml:{line}: {comment}), so the judge's inputs may \
             be larger. Write the statement's bound there, and delete the mark."
        ),
        Weakness::Guesses(all) => {
            let rest = all.len().saturating_sub(MOST_GUESSES);
            let rest = (rest > 0).then(|| format!("and {rest} more"));
            let shown = Vec::from_iter(all.iter().take(MOST_GUESSES).cloned().chain(rest));
            format!(
                "Every generated case keeps what the description only guesses, and the judge's may \
                 not: {}. Hold each against the statement.",
                shown.join("; ")
            )
        }
        Weakness::Repeats { repeats, cases } => format!(
            "The generator repeats itself: {} draws gave an input that had been tried, so only {} \
             ran. If more inputs exist, name a generator that draws them from its seed.",
            number(repeats),
            plural(*cases as u64, "case")
        ),
        Weakness::NeedsChecker { equal, unjudged } => needs_checker(*equal, *unjudged, puzzle),
        Weakness::Noted(Note::Dropped(found)) => dropped(found, true),
        Weakness::Unfinished(found) => unfinished::search(found, unit),
        Weakness::ReferencesDisagree(found) => disputes(found),
        Weakness::Noted(noted @ Note::Unverified { reach, .. }) if *reach != Reach::NoReference => {
            format!("{} Give a faster program as a further --reference.", note(noted, unit))
        }
        Weakness::Noted(noted) => note(noted, unit),
    }
}

fn needs_checker(equal: usize, unjudged: usize, puzzle: &Puzzle) -> String {
    let keep =
        puzzle.draft.as_ref().map(|it| format!("keep the draft with `{}`, ", it.keep_command));
    format!(
        "This task has many right answers, so only crashes and limits were checked: {} equalled the \
         expected one, and {} differed and could not be judged. To have them judged, {}write a \
         program that accepts any right answer, and name it in puzzle.toml, as in \
         `checker = \"checker.py\"`.",
        plural(equal as u64, "answer"),
        grouped(unjudged as u64),
        keep.unwrap_or_default(),
    )
}
