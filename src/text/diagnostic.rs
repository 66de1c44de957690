//! A message about a place in some text: line, column, a short excerpt, the cause and what to do.

use std::fmt;
use std::ops::Range;

use super::{Words, grouped, printable, say};

/// Characters of an excerpt before the marked text, within it, and after it.
const CONTEXT: usize = 30;

/// Bytes on each side of a place that are enough to fill an excerpt.
pub const EXCERPT_BYTES: usize = 4 * (2 * CONTEXT + 4);

/// An error or a warning about the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) cause: Words,
    pub(crate) help: Option<Words>,
    pub(crate) place: Option<Box<Place>>,
}

/// Where a diagnostic points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
    /// The nearby part of the line, safe to print.
    pub excerpt: String,
    /// The bytes of `excerpt` to underline.
    pub marked: Range<usize>,
}

impl Place {
    /// The place of the first `width` characters of `rest`, which follows `before` on its line.
    pub fn new(line: u64, column: u64, before: &str, rest: &str, width: usize) -> Self {
        let shown = |text: &str| printable(&text.replace('\t', " ")).into_owned();
        let after = |text: &str, chars| text.char_indices().nth(chars).map(|(at, _)| at);

        let mut excerpt = match before.char_indices().nth_back(CONTEXT - 1) {
            Some((start, _)) if start > 0 => format!("…{}", shown(&before[start..])),
            _ => shown(before),
        };
        let (marked, rest) = rest.split_at(after(rest, width.min(CONTEXT)).unwrap_or(rest.len()));
        let start = excerpt.len();
        excerpt += &shown(marked);
        let marked = start..excerpt.len();
        excerpt += &match after(rest, CONTEXT) {
            Some(end) => format!("{}…", shown(&rest[..end])),
            None => shown(rest),
        };
        Self { line, column, excerpt, marked }
    }

    /// The place of the bytes `span` of a whole text.
    pub fn in_text(text: &str, span: Range<usize>) -> Self {
        let (before, rest) = text.split_at(text.floor_char_boundary(span.start));
        let lone_returns = before.matches('\r').count() - before.matches("\r\n").count();
        let line = 1 + before.matches('\n').count() + lone_returns;
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let rest = rest.split(['\n', '\r']).next().unwrap_or_default();
        let width = rest[..rest.floor_char_boundary(span.len())].chars().count();
        Self::new(line as u64, before.chars().count() as u64 + 1, before, rest, width)
    }
}

impl Diagnostic {
    /// A diagnostic about the input as a whole.
    pub(crate) fn new(cause: Words) -> Self {
        Self { cause, help: None, place: None }
    }

    /// A diagnostic about the bytes `span` of `text`.
    pub(crate) fn at(text: &str, span: Range<usize>, cause: Words) -> Self {
        Self::new(cause).with_place(Place::in_text(text, span))
    }

    pub(crate) fn with_place(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub(crate) fn with_help(self, help: Words) -> Self {
        Self { help: Some(help), ..self }
    }

    /// The cause after its line and column.
    pub(crate) fn words(&self) -> Words {
        let cause = &self.cause;
        match self.place.as_deref() {
            Some(Place { line, column, .. }) => say!(
                "line {line}, column {column}: {cause}",
                "{line}번째 줄 {column}번째 칸: {cause}"
            ),
            None => cause.clone(),
        }
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        self.cause.english()
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_ref().map(Words::english)
    }

    /// The line, counted from 1, unless the message is about the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> Option<u64> {
        self.place.as_ref().map(|place| place.column)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().english())
    }
}

impl std::error::Error for Diagnostic {}

/// The first few warnings about an input, and a count of the rest.
#[derive(Default)]
pub struct Warnings {
    kept: Vec<Diagnostic>,
    left_out: u64,
}

impl Warnings {
    const KEPT: usize = 5;

    pub fn add(&mut self, warning: impl FnOnce() -> Diagnostic) {
        if self.kept.len() < Self::KEPT {
            self.kept.push(warning());
        } else {
            self.left_out += 1;
        }
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        if self.left_out > 0 {
            self.kept.push(Diagnostic::new(say!(
                "{count} more not shown",
                "{count}개는 생략했습니다",
                count = grouped(self.left_out)
            )));
        }
        self.kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_any_way_and_columns_count_characters() {
        let text = "a\r\nb\rc\n값 = x\n";
        let start = text.find('x').unwrap();
        let place = Place::in_text(text, start..start + 1);
        assert_eq!((place.line, place.column), (4, 5));
        assert_eq!((&*place.excerpt, &place.excerpt[place.marked.clone()]), ("값 = x", "x"));
    }

    #[test]
    fn a_long_line_gives_a_short_excerpt() {
        let text = format!("{}X{}", "a".repeat(5000), "b".repeat(5000));
        let place = Place::in_text(&text, 5000..5001);
        assert_eq!(place.excerpt, format!("…{}X{}…", "a".repeat(30), "b".repeat(30)));
        assert_eq!(place.column, 5001);
    }
}
