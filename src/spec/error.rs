//! What goes wrong in a description or an input, and where.

use std::fmt;
use std::ops::Range;

use crate::text::{Words, say};

/// A range of bytes in the text that was being read.
pub type Span = Range<usize>;

/// A mistake in a description, or in an input held against one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub span: Option<Span>,
    pub cause: Words,
    pub help: Option<Words>,
}

impl Error {
    pub(super) fn new(cause: Words) -> Self {
        Self { span: None, cause, help: None }
    }

    pub(super) fn at(span: &Span, cause: Words, help: Words) -> Self {
        Self { span: Some(span.clone()), cause, help: Some(help) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cause.english())
    }
}

/// The choice that `word` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    choices
        .into_iter()
        .filter(|_| length <= 64)
        .map(|choice| {
            let lower = choice.to_lowercase();
            let shortened = length.min(lower.len()) >= 3
                && (word.starts_with(&lower) || lower.starts_with(&word));
            (if shortened { 1 } else { strsim::osa_distance(&word, &lower) }, choice)
        })
        .filter(|&(distance, _)| distance < length && distance <= length.div_ceil(3))
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, choice)| choice)
}

pub fn did_you_mean(meant: &str) -> Words {
    say!("did you mean `{meant}`?", "혹시 `{meant}`인가요?")
}

pub fn use_one_of(names: &[&str]) -> Words {
    say!("use one of {names}", "다음 중 하나를 쓰세요: {names}", names = names.join(", "))
}

/// `text`, cut short enough to quote in a message.
pub(super) fn brief(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 item", "2 items", for the English of a sentence.
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
