//! Reads shapes as people paste them, in one pass and constant memory.
//!
//! This file walks what stands around the tops: n, names, calls, table cells and titles. Whatever
//! it does not know is an error, and so is anything that could be two different shapes.

mod cursor;
mod list;
mod shapes;
mod sink;
mod stride;
mod words;

pub use sink::Sink;
pub use stride::Stretch;

use crate::text::{Place, Source, quoted, say};
use crate::{Diagnostic, Error};
use cursor::{Cursor, is_blank};
use shapes::{BIT_STRING_DIGITS, Shapes, forms, never_closed};
use words::{Word, after_gap, digits, is_assignment, is_opener};

const DEEPEST_NESTING: usize = 32;

/// What the sink makes of each shape, and the warnings.
pub fn read<S: Sink>(source: Source, sink: S) -> Result<(Vec<S::Output>, Vec<Diagnostic>), Error> {
    let mut reader = Reader {
        cursor: Cursor::new(source),
        shapes: Shapes::new(sink),
        open: Vec::new(),
        label: None,
        line: Line::Fresh,
        first_skipped: None,
    };
    while let Some(c) = reader.cursor.peek()? {
        reader.step(c)?;
    }
    reader.finish()
}

/// What the current line has held so far.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Fresh,
    Begun,
    /// A list has ended; in a table's row, its result may follow.
    AfterList {
        may_have_result: bool,
    },
}

struct Reader<'a, S: Sink> {
    cursor: Cursor<'a>,
    shapes: Shapes<S>,
    /// Brackets around arguments, fields or rows, each with the character that closes it.
    open: Vec<(char, Place)>,
    /// The name whose value comes next.
    label: Option<Word>,
    line: Line,
    first_skipped: Option<Diagnostic>,
}

fn closer(opener: char) -> char {
    match opener {
        '[' => ']',
        '{' => '}',
        _ => ')',
    }
}

impl<S: Sink> Reader<'_, S> {
    fn step(&mut self, c: char) -> Result<(), Error> {
        if c == '\n' {
            self.line = Line::Fresh;
            return Ok(self.cursor.bump()?);
        }
        if matches!(c, '#' | '/' | '`' | '~') && words::is_comment(&self.cursor.ahead()?) {
            return self.skip_line();
        }
        if is_blank(c) || matches!(c, ',' | ';' | '|') {
            if matches!(self.line, Line::AfterList { .. })
                && matches!(self.cursor.source.peek(1)?, b"\t" | b"|")
            {
                self.line = Line::AfterList { may_have_result: true };
            }
            return Ok(self.cursor.bump()?);
        }
        let ahead = self.cursor.ahead()?;
        if self.line == Line::Fresh {
            if words::is_prose(ahead.lines().next().unwrap_or_default()) {
                return self.skip_line();
            }
            self.line = Line::Begun;
        }
        if let (Line::AfterList { .. }, Some(width)) = (self.line, words::result_sign(&ahead)) {
            self.label = Some(Word::Result);
            return Ok(self.cursor.bump_by(width)?);
        }
        match c {
            '0'..='9' => self.number(&ahead),
            '[' | '{' | '(' => self.opener(c, &ahead[1..]),
            _ if self.open.last().is_some_and(|(closer, _)| *closer == c) => {
                self.open.pop();
                Ok(self.cursor.bump()?)
            }
            // `&` borrows a Rust slice; `= ` may follow a type; `> ` quotes in Markdown.
            _ if self.line == Line::Begun && (c == '&' || is_assignment(c)) => {
                Ok(self.cursor.bump()?)
            }
            _ if c.is_alphabetic() => self.word(&ahead),
            _ => Err(self.unexpected(&ahead)?.into()),
        }
    }

    fn skip_line(&mut self) -> Result<(), Error> {
        let ahead = self.cursor.ahead()?;
        if let Some(fault) = self.other_puzzle(&ahead)? {
            return Err(fault.into());
        }
        if self.first_skipped.is_none() {
            let line = ahead.lines().next().unwrap_or_default();
            let fault = Diagnostic::new(say!(
                "no tops here; the input starts {line}",
                "tops를 찾을 수 없습니다. 입력의 첫 줄: {line}",
                line = quoted(line)
            ));
            self.first_skipped =
                Some(fault.with_place(self.cursor.place(line.len())?).with_help(forms()));
        }
        Ok(self.cursor.skip_line()?)
    }

    fn other_puzzle(&mut self, ahead: &str) -> Result<Option<Diagnostic>, Error> {
        let line = ahead.lines().next().unwrap_or_default();
        if !(line.to_ascii_lowercase().starts_with("card") && line.contains('|')) {
            return Ok(None);
        }
        let fault = Diagnostic::new(say!(
            "this looks like an input for scratchcards, not mountain",
            "mountain이 아니라 scratchcards의 입력 같습니다"
        ));
        Ok(Some(fault.with_place(self.cursor.place(4)?).with_help(say!(
            "name the puzzle `scratchcards`",
            "문제를 `scratchcards`로 지정하세요"
        ))))
    }

    fn unexpected(&mut self, ahead: &str) -> Result<Diagnostic, Error> {
        if let Some(fault) = self.other_puzzle(ahead)? {
            return Ok(fault);
        }
        let found = words::token(ahead);
        let help = match found.chars().next() {
            _ if ahead.contains('\0') => {
                say!(
                    "the file is not text, or is UTF-16 with no byte-order mark; save it as UTF-8",
                    "텍스트 파일이 아니거나 BOM이 없는 UTF-16입니다. UTF-8로 저장하세요"
                )
            }
            Some('*' | '+' | '.' | '[') => say!(
                "code is not run; write out every top",
                "코드는 실행하지 않습니다. 원소를 모두 풀어서 적으세요"
            ),
            _ => forms(),
        };
        let fault = Diagnostic::new(say!(
            "{found} is not part of a shape",
            "입력에 올 수 없는 내용입니다: {found}",
            found = quoted(found)
        ));
        Ok(fault.with_place(self.cursor.place(found.chars().count())?).with_help(help))
    }

    fn number(&mut self, ahead: &str) -> Result<(), Error> {
        let number = digits(ahead);
        let next = after_gap(&ahead[number.len()..]);
        let label = self.label.take();
        match (label, self.line) {
            (Some(Word::N), _) => return self.n(number, true),
            (Some(Word::Result), _) | (None, Line::AfterList { may_have_result: true }) => {
                self.line = Line::AfterList { may_have_result: false };
                return Ok(self.cursor.skip_while(|c| c.is_ascii_digit())?);
            }
            (Some(Word::Tops), _) => {}
            (Some(_), _) | (None, Line::AfterList { .. }) => {
                return Err(self.unexpected(ahead)?.into());
            }
            (None, _) if self.shapes.has_n() || number.len() >= BIT_STRING_DIGITS => {}
            (None, _) => {
                let precedes_list = next.starts_with(is_opener)
                    || !matches!(words::meaning(words::word(next)), Word::Unknown | Word::Result);
                let precedes_tops =
                    number.len() > 1 && next.starts_with(|c: char| c.is_ascii_digit());
                if precedes_list || precedes_tops || !number.trim_matches(['0', '1']).is_empty() {
                    return self.n(number, false);
                }
            }
        }
        let ended_line = self.shapes.read_bare(&mut self.cursor, number.len(), label.is_some())?;
        let may_have_result = self.cursor.peek()? == Some('|');
        self.line = if ended_line { Line::Fresh } else { Line::AfterList { may_have_result } };
        Ok(())
    }

    fn n(&mut self, number: &str, is_named: bool) -> Result<(), Error> {
        let place = self.cursor.place(number.len())?;
        let Ok(n) = number.parse() else {
            return Err(Diagnostic::new(say!("n is too large", "n이 너무 큽니다"))
                .with_place(place)
                .with_help(forms())
                .into());
        };
        self.shapes.set_n(n, place, is_named)?;
        Ok(self.cursor.bump_by(number.len())?)
    }

    /// A bracket holds the tops if they start it, and otherwise what surrounds them.
    fn opener(&mut self, opener: char, after: &str) -> Result<(), Error> {
        let inside = after_gap(after);
        let after_number = after_gap(&inside[digits(inside).len()..]).trim_start_matches('&');
        let starts_with_n = after_number.starts_with(is_opener)
            || words::meaning(words::word(after_number)) != Word::Unknown;
        let is_type = after.starts_with(']')
            && after[1..].trim_start().starts_with(|c: char| c.is_alphabetic() || "={".contains(c));
        let holds_tops = inside.starts_with(|c: char| c.is_ascii_digit() || "-#/.".contains(c))
            || words::boolean(inside).is_some()
            || inside.starts_with(closer(opener));

        let place = self.cursor.place(1)?;
        if is_type {
            return Ok(self.cursor.bump_by(2)?);
        }
        if holds_tops && !starts_with_n {
            if matches!(self.label.take(), Some(Word::N | Word::Result)) {
                let fault = Diagnostic::new(say!(
                    "a list stands where a number should",
                    "수가 와야 할 자리에 리스트가 있습니다"
                ))
                .with_place(place);
                return Err(fault.with_help(forms()).into());
            }
            let may_have_result = self.shapes.has_n();
            self.cursor.bump()?;
            self.shapes.read_bracketed(&mut self.cursor, closer(opener), place)?;
            self.line = Line::AfterList { may_have_result };
            if self.cursor.peek()?.is_some_and(is_opener) {
                // An index or a call, and no second list.
                let ahead = self.cursor.ahead()?;
                return Err(self.unexpected(&ahead)?.into());
            }
            return Ok(());
        }
        if self.open.len() == DEEPEST_NESTING {
            let fault = Diagnostic::new(say!(
                "brackets nest more than {DEEPEST_NESTING} deep",
                "괄호의 중첩이 {DEEPEST_NESTING}단계를 넘습니다"
            ));
            return Err(fault.with_place(place).with_help(forms()).into());
        }
        self.open.push((closer(opener), place));
        self.line = Line::Begun;
        self.label = None;
        Ok(self.cursor.bump()?)
    }

    fn word(&mut self, ahead: &str) -> Result<(), Error> {
        let word = words::word(ahead);
        let (meaning, after) = (words::meaning(word), &ahead[word.len()..]);
        let is_name = after
            .trim_start_matches(|c| is_blank(c) || matches!(c, '[' | ']'))
            .starts_with(is_assignment);
        let inside = after.get(1..).unwrap_or_default().trim_start();
        let size = digits(inside);
        let after_size = inside[size.len()..].trim_start_matches([' ', ',']);

        if after.starts_with('[') && !size.is_empty() && !word.ends_with('!') {
            // `int tops[4] = {…}` states n. `tops[0] = 1` and `new int[1]` are no lists.
            if !after_size.replace([' ', '\n'], "").starts_with("]={") {
                return Err(self.unexpected(ahead)?.into());
            }
            self.cursor.bump_by(word.chars().count() + 1)?;
            self.cursor.skip_while(|c| c == ' ')?;
            if self.shapes.has_n() {
                self.cursor.bump_by(size.len())?;
            } else {
                self.n(size, false)?;
            }
            return Ok(self.cursor.skip_while(|c| c != '{')?);
        }
        if word == "Solution" && after.starts_with("().") {
            return Ok(self.cursor.bump_by("Solution().".len())?);
        }
        if let Some(element) = after
            .strip_prefix('[')
            .and_then(|rest| rest.split_once(']'))
            .map(|(element, _)| element)
            && words::meaning(element) == Word::Filler
        {
            // Python's `list[int]`.
            return Ok(self.cursor.bump_by(word.chars().count() + element.chars().count() + 2)?);
        }
        // `vector<int>(1, 0)` and `Array(1)` are not the tops that they seem to list.
        let takes_numbers = after.trim_start().starts_with('(')
            && after_gap(after.trim_start().get(1..).unwrap_or_default())
                .starts_with(|c: char| c.is_ascii_digit())
            && !after_size.starts_with(|c: char| {
                is_opener(c) || c.is_alphabetic() || matches!(c, '\n' | '&')
            });
        let is_field = is_name && self.open.last().is_some_and(|(closer, _)| *closer == '}');
        if meaning == Word::Unknown && !is_name || takes_numbers && meaning != Word::ListMaker {
            return Err(self.unexpected(ahead)?.into());
        }
        self.cursor.bump_by(word.chars().count())?;
        if is_name || matches!(self.line, Line::AfterList { .. }) {
            self.line = Line::Begun;
        }
        match meaning {
            // Another field of a JSON object.
            Word::Unknown if is_field => self.cursor.skip_while(|c| !",[{}\n".contains(c))?,
            Word::Filler | Word::ListMaker => {}
            Word::N | Word::Tops if !is_name && after.starts_with([',', ')']) => {}
            _ => self.label = Some(meaning),
        }
        Ok(())
    }

    fn finish(mut self) -> Result<(Vec<S::Output>, Vec<Diagnostic>), Error> {
        if let Some((_, place)) = self.open.pop() {
            return Err(never_closed(place));
        }
        let (shapes, warnings) = self.shapes.finish()?;
        if !shapes.is_empty() {
            return Ok((shapes, warnings));
        }
        let is_empty = self.cursor.source.history().trim_ascii().is_empty();
        let cause = if is_empty {
            say!("the input is empty", "입력이 비어 있습니다")
        } else {
            say!("no tops here", "tops를 찾을 수 없습니다")
        };
        Err(self.first_skipped.unwrap_or_else(|| Diagnostic::new(cause).with_help(forms())).into())
    }
}
