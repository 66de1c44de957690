//! A place in an input's text, moved on by tokens and lines.

use super::error::Span;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r')
}

impl<'a> Cursor<'a> {
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    pub fn skip_blanks(&mut self) {
        while self.peek().is_some_and(is_blank) {
            self.at += 1;
        }
    }

    /// Whether only blanks are left on this line.
    pub fn line_is_over(&self) -> bool {
        let mut ahead = *self;
        ahead.skip_blanks();
        matches!(ahead.peek(), None | Some(b'\n'))
    }

    pub fn input_is_over(&self) -> bool {
        self.at == self.text.len()
    }

    /// Moves to the start of the next line, if only blanks are left on this one.
    pub fn end_line(&mut self) -> bool {
        let over = self.line_is_over();
        if over {
            self.skip_blanks();
            self.at = (self.at + 1).min(self.text.len());
        }
        over
    }

    pub fn skip_blank_lines(&mut self) {
        while !self.input_is_over() && self.end_line() {}
    }

    /// The next run of non-blanks on this line, which is empty at the line's end.
    pub fn token(&mut self) -> (&'a str, Span) {
        self.skip_blanks();
        let start = self.at;
        while self.peek().is_some_and(|byte| !is_blank(byte) && byte != b'\n') {
            self.at += 1;
        }
        (&self.text[start..self.at], start..self.at)
    }

    /// The next token, if it is an integer of at most 18 digits, which cannot overflow.
    #[inline]
    pub fn short_int(&mut self) -> Option<i64> {
        let bytes = self.text.as_bytes();
        let mut at = self.at + usize::from(self.peek() == Some(b' '));
        let negative = bytes.get(at) == Some(&b'-');
        at += usize::from(negative);
        let (start, mut number) = (at, 0i64);
        while let Some(digit @ 0..=9) = bytes.get(at).map(|byte| byte.wrapping_sub(b'0')) {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        let ends = bytes.get(at).is_none_or(|&byte| is_blank(byte) || byte == b'\n');
        (ends && (1..=18).contains(&(at - start))).then(|| {
            self.at = at;
            if negative { -number } else { number }
        })
    }

    /// What is left of this line, without the one space that follows an earlier token.
    pub fn rest_of_line(&mut self) -> &'a str {
        let starts_line = self.at == 0 || self.text.as_bytes()[self.at - 1] == b'\n';
        let rest = &self.text[self.at..];
        let line = &rest[..rest.find('\n').unwrap_or(rest.len())];
        self.at += line.len();
        let line = line.trim_end_matches('\r');
        if starts_line { line } else { line.strip_prefix([' ', '\t']).unwrap_or(line) }
    }

    /// The next token, if it is a string in double quotes, as JSON writes it.
    pub fn quoted(&mut self) -> Option<String> {
        self.skip_blanks();
        let rest = self.text[self.at..].starts_with('"').then(|| &self.text[self.at..])?;
        let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let string = strings.next()?.ok()?;
        self.at += strings.byte_offset();
        Some(string)
    }
}
