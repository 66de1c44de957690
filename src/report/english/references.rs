//! How far the references can be trusted.

use super::crashes::crash_message;
use super::quantities::listed;
use crate::check::{Degeneracy, Disputes, Dropped, Response};
use crate::text::{grouped, plural, quoted, shell_word};

/// What a person reads in the place of `wrong-answer`, where one reference is all the evidence.
pub fn differs_from(reference: &str) -> String {
    format!("differs from {reference}")
}

fn response(name: &str, response: &Response) -> String {
    match response {
        Response::Answer(answer) => format!("{name} gives {}", quoted(answer)),
        Response::Crash(crash) => format!("{name} crashes with {}", quoted(&crash_message(crash))),
        Response::Hang => format!("{name} does not end in time"),
        Response::Overflow => format!("{name} overflows"),
        Response::Nothing => format!("{name} gives no answer"),
    }
}

/// A weakness if they `are_most` of the generated inputs, and otherwise a note.
pub fn dropped(dropped: &Dropped, are_most: bool) -> String {
    let skipped = match dropped.skipped {
        0 => String::new(),
        count => format!(", with {} more like those it hung on", grouped(count as u64)),
    };
    let (start, end) = match are_most {
        true => (
            "Most generated inputs were dropped. ",
            " Add the constraint that such inputs break to the description, or name a generator.",
        ),
        false => ("", ""),
    };
    format!(
        "{start}The reference fails on {}, which {} dropped as likely invalid{skipped}. On {}, {}.{end}",
        plural(dropped.failed as u64, "input"),
        if dropped.failed == 1 { "was" } else { "were" },
        quoted(dropped.input.trim_end()),
        response(&dropped.reference, &dropped.response),
    )
}

pub fn disputes(disputes: &Disputes) -> String {
    let has_answer = disputes.responses.iter().any(|it| matches!(it.1, Response::Answer(_)));
    format!(
        "{} on {}, where nobody is blamed. On {}, {}. Fix the reference that is wrong, or the \
         description if that input is invalid.",
        if has_answer { "The references disagree" } else { "A reference fails" },
        plural(disputes.count as u64, "input"),
        quoted(disputes.input.trim_end()),
        listed(disputes.responses.iter().map(|(name, it)| response(name, it)), "and"),
    )
}

pub fn degenerate(kind: Degeneracy, is_second: bool, reference: &str) -> String {
    let input = if is_second { "The second input" } else { "The input" };
    let what = match kind {
        Degeneracy::SmallestSize => "has the smallest size",
        Degeneracy::AllEqual => "has all its values equal",
        Degeneracy::AtBounds => "has every value at a bound",
    };
    format!(
        "{input} {what}, and even accepted solutions are often wrong on such inputs. For a second \
         opinion, give --reference {} --reference ANOTHER.",
        shell_word(reference)
    )
}
