//! Characters one at a time, with their line and column, however long the line is.

use std::io;

use crate::text::{EXCERPT_BYTES, Place, Source, first_char, to_plain};

/// How far ahead a decision may look.
const LOOKAHEAD_BYTES: usize = 512;

pub struct Cursor<'a> {
    pub source: Source<'a>,
    line: u64,
    column: u64,
    legacy: bool,
}

/// Quotation marks carry no meaning around a name, a number or a list.
pub fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '"' | '\'' | '`')
}

fn decode(mut bytes: &[u8], mut legacy: bool) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (c, length) = first_char(bytes, &mut legacy)?;
        bytes = &bytes[length..];
        Some(c)
    })
}

fn plain(c: char) -> char {
    match c {
        '\r' => '\n',
        '!'..='~' | ' ' => c,
        _ => to_plain(c),
    }
}

impl<'a> Cursor<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, line: 1, column: 1, legacy: false }
    }

    /// The next character in its plain form. Every line end is `\n`.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<char>> {
        Ok(match self.source.fill(4)? {
            [byte, ..] if byte.is_ascii() => Some(plain(char::from(*byte))),
            bytes => first_char(bytes, &mut self.legacy).map(|(c, _)| plain(c)),
        })
    }

    /// Consumes one character, or one CRLF.
    #[inline]
    pub fn bump(&mut self) -> io::Result<()> {
        let (length, ends_line) = match self.source.fill(4)? {
            [b'\r', b'\n', ..] => (2, true),
            [byte, ..] if byte.is_ascii() => (1, matches!(byte, b'\r' | b'\n')),
            bytes => (first_char(bytes, &mut self.legacy).map_or(0, |(_, length)| length), false),
        };
        self.source.consume(length);
        if ends_line {
            (self.line, self.column) = (self.line + 1, 1);
        } else {
            self.column += 1;
        }
        Ok(())
    }

    pub fn bump_by(&mut self, characters: usize) -> io::Result<()> {
        (0..characters).try_for_each(|_| self.bump())
    }

    pub fn skip_while(&mut self, skips: impl Fn(char) -> bool) -> io::Result<()> {
        while self.peek()?.is_some_and(&skips) {
            self.bump()?;
        }
        Ok(())
    }

    /// Stops before the line's end.
    pub fn skip_line(&mut self) -> io::Result<()> {
        self.skip_while(|c| c != '\n')
    }

    /// The text that comes next, in plain form.
    pub fn ahead(&mut self) -> io::Result<String> {
        Ok(decode(self.source.peek(LOOKAHEAD_BYTES)?, self.legacy).map(plain).collect())
    }

    /// Accounts for `tops` that the fast path consumed, each followed by the ASCII `gap`.
    pub fn passed(&mut self, tops: u64, gap: &[u8]) -> io::Result<()> {
        let is_line_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
        if let Some(indent) = gap.iter().rev().position(is_line_end) {
            let pairs = gap.windows(2).filter(|pair| pair == b"\r\n").count();
            self.line +=
                tops * (gap.iter().filter(|byte| is_line_end(byte)).count() - pairs) as u64;
            self.column = 1 + indent as u64;
        } else {
            self.column += tops * (1 + gap.len() as u64);
        }
        self.source.finish_line_end()
    }

    /// The place of the next `width` characters.
    pub fn place(&mut self, width: usize) -> io::Result<Place> {
        let is_line_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
        let rest = self.source.peek(EXCERPT_BYTES)?.split(is_line_end).next().unwrap_or_default();
        let rest: String = decode(rest, self.legacy).collect();
        let before = self.source.history().rsplit(is_line_end).next().unwrap_or_default();
        let before = if self.legacy {
            decode(before, true).collect()
        } else {
            String::from_utf8_lossy(before)
        };
        Ok(Place::new(self.line, self.column, &before, &rest, width))
    }
}
