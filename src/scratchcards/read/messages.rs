//! What the reader says about a line.

use std::ops::Range;

use super::line::{Cause, Fault};
use crate::Diagnostic;
use crate::text::{Place, Words, decode_fragment, plural, quoted};

const FORM: &str = "a card looks like `Card 1: 41 48 83 | 83 86 6`";

/// A line as stored, and its number.
#[derive(Clone, Copy)]
pub struct At<'a>(pub &'a [u8], pub u64);

impl At<'_> {
    /// The place of some columns, and their text.
    fn find(self, columns: Range<usize>) -> (Place, String) {
        let text = decode_fragment(self.0);
        let start = text.char_indices().nth(columns.start).map_or(text.len(), |(at, _)| at);
        let (before, rest) = text.split_at(start);
        let place = Place::new(self.1, columns.start as u64 + 1, before, rest, columns.len());
        (place, quoted(&rest.chars().take(columns.len()).collect::<String>()))
    }

    fn say(self, columns: Range<usize>, cause: impl Into<Words>, help: &str) -> Diagnostic {
        Diagnostic::new(cause).with_place(self.find(columns).0).with_help(help)
    }

    /// The better message for a line that belongs to another kind of file.
    fn foreign(self) -> Option<Diagnostic> {
        let line = self.0.trim_ascii();
        let is_list = line.contains(&b'[') || line.iter().all(|byte| b"01 ,\t".contains(byte));
        let has_tops = is_list && line.iter().filter(|byte| b"01".contains(byte)).count() >= 2;
        let (cause, help) = if line.contains(&0) {
            ("this is not text, or is UTF-16 with no byte-order mark", "save the file as UTF-8")
        } else if has_tops && !line.contains(&b'|') && !line.contains(&b':') {
            (
                "this looks like an input for mountain, not scratchcards",
                "name the puzzle `mountain`",
            )
        } else {
            return None;
        };
        Some(self.say(0..self.0.len(), cause, help))
    }

    pub fn fault(self, Fault(cause, columns): Fault) -> Diagnostic {
        let found =
            if columns.is_empty() { "nothing".into() } else { self.find(columns.clone()).1 };
        let (cause, help) = match cause {
            Cause::NoCardWord => match self.foreign() {
                Some(fault) => return fault,
                None => (format!("expected `Card`, found {found}"), FORM),
            },
            Cause::NoId => (format!("expected the card's number, found {found}"), FORM),
            Cause::NoColon => {
                (format!("expected a colon after the card's number, found {found}"), FORM)
            }
            Cause::NoBar => {
                ("expected a bar between the winning and the held numbers".into(), FORM)
            }
            Cause::SecondBar => ("a card has only one bar".into(), "put each card on its own line"),
            Cause::NotANumber if found.to_lowercase().contains("card") => {
                ("a second card starts on this line".into(), "put each card on its own line")
            }
            Cause::NotANumber => {
                (format!("{found} is not a number"), "a card holds whole numbers from 0 up")
            }
            Cause::TooLarge => (
                format!("{found} is too large"),
                "numbers go up to 18446744073709551615 (2^64 − 1)",
            ),
            Cause::Thousands => (
                format!("{found} is either one number or several"),
                "drop commas between thousands, or put a space after each comma",
            ),
        };
        self.say(columns, cause, help)
    }

    pub fn not_a_card(self) -> Diagnostic {
        self.say(
            0..self.0.len(),
            "this line is not a card",
            "remove it, or start it with # to make it a comment",
        )
    }

    pub fn no_cards(self) -> Diagnostic {
        let cause = format!("no cards here; the input starts {}", self.find(0..self.0.len()).1);
        self.foreign().unwrap_or_else(|| self.say(0..self.0.len(), cause, FORM))
    }

    pub fn too_long(self) -> Diagnostic {
        self.say(
            0..0,
            "this line is longer than 1 MiB, the limit for a card",
            "put each card on its own line",
        )
    }

    pub fn out_of_order(self, columns: Range<usize>, id: u64, previous: Option<u64>) -> Diagnostic {
        let order = match previous {
            Some(previous) => format!("card {id} follows card {previous}"),
            None => format!("the first card is card {id}"),
        };
        self.say(
            columns,
            format!("{order}; cards are taken in file order"),
            "check that no line was lost or repeated",
        )
    }

    pub fn odd_count(
        self,
        columns: Range<usize>,
        side: &str,
        count: usize,
        usual: usize,
    ) -> Diagnostic {
        let count = plural(count as u64, &format!("{side} number"));
        self.say(
            columns,
            format!("{count} where earlier cards have {usual}"),
            "check that no line was cut short",
        )
    }

    pub fn cut_number(self) -> Diagnostic {
        let cause = "the last number is out of line with the columns, and may have lost a digit";
        self.say(self.0.len() - 1..self.0.len(), cause, "check that the input was not cut short")
    }
}

pub fn empty() -> Diagnostic {
    Diagnostic::new("the input is empty").with_help(FORM)
}
