//! The tops themselves: 0s and 1s, and the gaps between them.

use super::cursor::{Cursor, is_blank};
use super::stride::{LONGEST_GAP, Spaced};
use super::{Sink, words};
use crate::text::{Place, quoted, say};
use crate::{Diagnostic, Error};

/// How the tops are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// Inside brackets: `1, 1, 0, 1`, where `true` and `false` also count.
    Bracketed,
    /// Apart, with no brackets.
    Apart,
    /// Run together: `1101`, perhaps cut into pieces of one length.
    Joined,
}

/// What came between two tops.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    bytes: u64,
    pub commas: u64,
    commas_on_line: u64,
    pub has_semicolon: bool,
    pub has_line_end: bool,
}

impl Gap {
    /// Whether it ends a line without a comma to say that the list goes on.
    pub fn is_bare_line_end(&self) -> bool {
        self.has_line_end && self.commas != 1
    }
}

/// A list that has been read. Only once it has a third top do the first two go to the sink: until
/// then, the first may turn out to be n.
#[derive(Default)]
pub struct List {
    pub count: u64,
    pub head: [bool; 2],
    pub first_gap: Gap,
    pub last_gap: Gap,
    /// Whether two tops after the first share a line.
    pub shares_line: bool,
    /// Where a line, or a piece of a bit string, first began afresh.
    pub first_break: Option<Place>,
    /// The lengths of the first piece of a bit string, once it has ended, and of the current one.
    pub first_piece: Option<u64>,
    piece: u64,
}

/// Reads tops up to the first character that is neither a top nor part of a gap. After `n` tops,
/// a new line may also start with the next shape's n.
pub fn read(
    cursor: &mut Cursor,
    sink: &mut impl Sink,
    notation: Notation,
    n: Option<u64>,
) -> Result<List, Error> {
    let mut list = List::default();
    let mut gap = Gap::default();
    let mut next_skim = 3;
    loop {
        let start = cursor.source.offset();
        read_gap(cursor, &mut gap)?;
        gap.bytes += cursor.source.offset() - start;
        let next = match peek_top(cursor, notation) {
            Err(Error::Input(_)) if n == Some(list.count) && gap.has_line_end => None,
            next => next?,
        };
        let Some((top, width)) = next else {
            return Ok(List { last_gap: gap, ..list });
        };
        list.note_gap(cursor, gap, notation)?;

        if list.count >= next_skim && (notation != Notation::Joined || gap.bytes == 0) {
            // The fast path ends just after a gap like this one, so `gap` stays true.
            let tops = skim(cursor, sink, gap)?;
            list.count += tops;
            list.piece += tops;
            // Whatever stopped it lies within the next 64 tops.
            next_skim = list.count + 64;
            if tops > 0 {
                continue;
            }
        }
        match list.count {
            0 | 1 => list.head[list.count as usize] = top,
            2 => {
                [list.head[0], list.head[1], top].into_iter().try_for_each(|top| sink.push(top))?
            }
            _ => sink.push(top)?,
        }
        list.count += 1;
        list.piece += 1;
        cursor.bump_by(width)?;
        gap = Gap::default();
    }
}

fn read_gap(cursor: &mut Cursor, gap: &mut Gap) -> Result<(), Error> {
    while let Some(c) = cursor.peek()? {
        match c {
            '\n' => (gap.has_line_end, gap.commas_on_line) = (true, 0),
            ',' | ';' => {
                gap.commas += 1;
                gap.commas_on_line += 1;
                gap.has_semicolon |= c == ';';
            }
            '#' | '/' | '`' | '~' if words::is_comment(&cursor.ahead()?) => {
                cursor.skip_line()?;
                continue;
            }
            _ if is_blank(c) => {}
            _ => break,
        }
        cursor.bump()?;
    }
    Ok(())
}

/// The next top and its width in characters. A number that is no top is an error.
fn peek_top(cursor: &mut Cursor, notation: Notation) -> Result<Option<(bool, usize)>, Error> {
    match *cursor.source.peek(2)? {
        [b'0' | b'1', b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.']
            if notation != Notation::Joined =>
        {
            Err(not_a_top(cursor)?.into())
        }
        [b'2'..=b'9', ..] => Err(not_a_top(cursor)?.into()),
        [digit @ (b'0' | b'1'), ..] => Ok(Some((digit == b'1', 1))),
        [b't' | b'T' | b'f' | b'F', ..] if notation == Notation::Bracketed => {
            Ok(words::boolean(&cursor.ahead()?))
        }
        _ => Ok(None),
    }
}

/// The error for whatever comes next, where a top should.
pub fn not_a_top(cursor: &mut Cursor) -> Result<Diagnostic, Error> {
    let ahead = cursor.ahead()?;
    let found = words::token(&ahead);
    let help = if found.starts_with(['.', '…']) {
        say!(
            "the list was shortened for display; paste the whole of it",
            "화면에 표시하느라 줄인 리스트입니다. 전체를 붙여 넣으세요"
        )
    } else {
        say!(
            "write the tops as 0s and 1s, such as [1, 1, 0, 1]",
            "tops는 [1, 1, 0, 1]처럼 0과 1로 적으세요"
        )
    };
    let fault = Diagnostic::new(say!(
        "a top is 0 or 1, not {found}",
        "tops의 원소는 0 또는 1이어야 하는데 {found}입니다",
        found = quoted(found)
    ));
    Ok(fault.with_place(cursor.place(found.chars().count())?).with_help(help))
}

impl List {
    /// Checks and records the gap before a top. Noting the same gap twice changes nothing, which
    /// is why the fast path need not note its own.
    fn note_gap(&mut self, cursor: &mut Cursor, gap: Gap, notation: Notation) -> Result<(), Error> {
        // Spreadsheets pad the end of a line with commas.
        let commas = if notation == Notation::Bracketed { gap.commas } else { gap.commas_on_line };
        if commas > u64::from(self.count > 0) {
            let fault = Diagnostic::new(say!(
                "a top is missing before this one",
                "이 원소 앞에 원소가 하나 빠졌습니다"
            ))
            .with_place(cursor.place(1)?);
            return Err(fault
                .with_help(say!(
                    "fill the empty place with 0 or 1, or remove a separator",
                    "빈자리에 0이나 1을 넣거나 구분자를 지우세요"
                ))
                .into());
        }
        if self.count == 0 {
            return Ok(());
        }
        if self.count == 1 {
            self.first_gap = gap;
        } else {
            self.shares_line |= !gap.has_line_end;
        }
        let is_break = match notation {
            Notation::Bracketed => false,
            Notation::Apart => gap.is_bare_line_end(),
            Notation::Joined => gap.bytes > 0,
        };
        if is_break && self.first_break.is_none() {
            self.first_break = Some(cursor.place(1)?);
        }
        if is_break && notation == Notation::Joined {
            if self.piece != *self.first_piece.get_or_insert(self.piece) {
                let fault = Diagnostic::new(say!(
                    "the pieces of this bit string differ in length",
                    "비트 문자열 조각들의 길이가 서로 다릅니다"
                ));
                let help = say!(
                    "run all the tops together, or put a space after each",
                    "원소를 모두 붙여 쓰거나 하나씩 띄어 쓰세요"
                );
                return Err(fault.with_place(cursor.place(1)?).with_help(help).into());
            }
            self.piece = 0;
        }
        Ok(())
    }
}

/// Hands over to the fast path if the gap just read can repeat, and returns the tops it took.
fn skim(cursor: &mut Cursor, sink: &mut impl Sink, gap: Gap) -> Result<u64, Error> {
    let Some(level) = cursor.source.tuning().simd else { return Ok(0) };
    if gap.bytes > LONGEST_GAP as u64 {
        return Ok(0);
    }
    let history = cursor.source.history();
    let gap = history[history.len() - gap.bytes as usize..].to_vec();
    if !gap.iter().all(|byte| b" \t\r\n,;\"'".contains(byte)) {
        return Ok(0);
    }
    let pattern = Spaced::new(&gap, level, sink.folds_modulo());
    let units =
        cursor.source.skim(&pattern, |stretch| sink.push_stretch(stretch).map_err(Error::from))?;
    if units > 0 {
        cursor.passed(64 * units, &gap)?;
    }
    Ok(64 * units)
}
