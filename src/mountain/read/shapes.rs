//! Pairs each list of tops with its n, and decides what a list without one means.

use super::Sink;
use super::cursor::Cursor;
use super::list::{self, List, Notation, not_a_top};
use super::words::{self, Word};
use crate::text::{Place, Warnings, Words, grouped, plural, say};
use crate::{Diagnostic, Error, Limit};

/// Answers wait until the whole input has proved good, so their number bounds memory.
const MOST_SHAPES: usize = 100_000;

/// A run of 0s and 1s this long cannot be n.
pub const BIT_STRING_DIGITS: usize = 20;
pub fn forms() -> Words {
    say!(
        "give the tops as [1, 1, 0, 1], or n on one line and the tops on the next",
        "tops를 [1, 1, 0, 1]처럼 적거나, 첫 줄에 n, 다음 줄에 tops를 적으세요"
    )
}

pub struct Shapes<S: Sink> {
    sink: S,
    shapes: Vec<S::Output>,
    warnings: Warnings,
    /// An n whose tops have yet to come.
    n: Option<(u64, Place)>,
    /// The length of the last list if it had no n, which may still follow under its name.
    unconfirmed: Option<u64>,
}

fn check_n(n: u64, place: Place, count: u64) -> Result<(), Diagnostic> {
    if n == count {
        return Ok(());
    }
    let verb = if count == 1 { "is" } else { "are" };
    let cause = say!(
        "n is {n} but there {verb} {tops}",
        "n은 {n}인데 tops의 원소는 {found}개입니다",
        n = grouped(n),
        tops = plural(count, "top"),
        found = grouped(count)
    );
    let help = say!(
        "check that the whole list was pasted; if this is no n, put [ ] around the tops",
        "리스트 전체를 붙여 넣었는지 확인하세요. 이 값이 n이 아니라면 tops를 [ ]로 감싸세요"
    );
    Err(Diagnostic::new(cause).with_place(place).with_help(help))
}

impl<S: Sink> Shapes<S> {
    pub fn new(sink: S) -> Self {
        Self { sink, shapes: Vec::new(), warnings: Warnings::default(), n: None, unconfirmed: None }
    }

    pub fn has_n(&self) -> bool {
        self.n.is_some()
    }

    pub fn set_n(&mut self, n: u64, place: Place, is_named: bool) -> Result<(), Diagnostic> {
        if let Some(count) = self.unconfirmed.take().filter(|_| is_named) {
            return check_n(n, place, count);
        }
        self.n.replace((n, place)).map_or(Ok(()), |(n, place)| Err(no_tops_for(n, place)))
    }

    /// Reads the tops after an opening bracket, and the closing one.
    pub fn read_bracketed(
        &mut self,
        cursor: &mut Cursor,
        closer: char,
        opener: Place,
    ) -> Result<(), Error> {
        let list = list::read(cursor, &mut self.sink, Notation::Bracketed, None)?;
        match cursor.peek()? {
            Some(c) if c == closer => cursor.bump()?,
            Some(']' | '}' | ')') | None => return Err(never_closed(opener)),
            Some(_) => return Err(not_a_top(cursor)?.into()),
        }
        let fault = match list.count {
            0 => Diagnostic::new(say!("the list has no tops", "리스트가 비어 있습니다")).with_help(
                say!(
                    "a shape has at least one, such as [0]",
                    "[0]처럼 원소가 하나 이상 있어야 합니다"
                ),
            ),
            2 if list.first_gap.has_semicolon => Diagnostic::new(say!(
                "this is either two tops, or one top repeated",
                "원소 두 개인지, 한 원소의 반복인지 알 수 없습니다"
            ))
            .with_help(say!("put a comma between tops", "원소 사이에 쉼표를 넣으세요")),
            _ => return self.end_shape(&list),
        };
        Err(fault.with_place(opener).into())
    }

    /// Reads tops that have no brackets, starting with a number of `first_digits` digits.
    /// Returns whether their line has ended.
    pub fn read_bare(
        &mut self,
        cursor: &mut Cursor,
        first_digits: usize,
        is_named: bool,
    ) -> Result<bool, Error> {
        let start = cursor.place(first_digits)?;
        if !self.shapes.is_empty() && !self.has_n() && !is_named {
            let fault = Diagnostic::new(say!(
                "these numbers belong to no shape",
                "어느 모양에도 속하지 않는 수입니다"
            ))
            .with_place(start);
            return Err(fault
                .with_help(say!(
                    "where there are several shapes, put [ ] around the tops of each",
                    "모양이 여러 개라면 각각의 tops를 [ ]로 감싸세요"
                ))
                .into());
        }
        let follows_comma = matches!(cursor.source.history().trim_ascii_end(), [.., b',' | b';']);
        let notation = if first_digits > 1 { Notation::Joined } else { Notation::Apart };
        let n = self.n.as_ref().map(|(n, _)| *n);
        let mut list = list::read(cursor, &mut self.sink, notation, n)?;

        // Unless n shows that the list is whole, a stray word may be a mistyped top.
        let is_whole = n == Some(list.count);
        let ahead = cursor.ahead()?;
        let is_known = matches!(words::meaning(words::word(&ahead)), Word::N | Word::Result);
        let is_end = ahead.is_empty() || ahead.starts_with(['}', ')', '|']) || is_known;
        if !(is_end || is_whole && list.last_gap.has_line_end) {
            return Err(not_a_top(cursor)?.into());
        }
        if !self.has_n() {
            if !is_named && (follows_comma || list.last_gap.commas > 0) {
                self.warn_of_empty_cell(follows_comma, &start);
            }
            self.settle_without_n(&mut list, notation, is_named, start)?;
        }
        self.end_shape(&list)?;
        Ok(list.last_gap.has_line_end)
    }

    /// With no n and no brackets, nothing shows whether a separator at either end had a top.
    fn warn_of_empty_cell(&mut self, is_before: bool, start: &Place) {
        let side = if is_before {
            say!("before the first", "첫 원소 앞")
        } else {
            say!("after the last", "마지막 원소 뒤")
        };
        self.warnings.add(|| {
            Diagnostic::new(say!(
                "a separator stands {side} of these tops, so one may be missing",
                "{side}에 구분자가 있어서 원소가 하나 빠졌을 수 있습니다"
            ))
            .with_place(start.clone())
            .with_help(say!(
                "put n first, or put [ ] around the tops",
                "n을 먼저 적거나 tops를 [ ]로 감싸세요"
            ))
        });
    }

    /// A leading 0 or 1 may be a top or n, and separate lines may be one shape or several.
    fn settle_without_n(
        &mut self,
        list: &mut List,
        notation: Notation,
        is_named: bool,
        start: Place,
    ) -> Result<(), Diagnostic> {
        let stands_alone = list.first_gap.is_bare_line_end();
        if notation == Notation::Apart && !is_named {
            if stands_alone && list.shares_line {
                return check_n(list.head[0].into(), start, list.count - 1);
            }
            if list.count == 2 && list.head[0] {
                let second = u8::from(list.head[1]);
                if !stands_alone {
                    let cause = say!(
                        "this is either n = 1 with [{second}], or [1, {second}]",
                        "n = 1인 [{second}]인지, [1, {second}]인지 알 수 없습니다"
                    );
                    return Err(Diagnostic::new(cause).with_place(start).with_help(say!(
                        "brackets settle it: put [ ] around the tops",
                        "tops를 [ ]로 감싸면 분명해집니다"
                    )));
                }
                (list.count, list.head[0]) = (1, list.head[1]);
                self.n = Some((1, start));
            }
        }
        let Some(place) = list.first_break.take() else { return Ok(()) };
        if list.first_piece.is_some_and(|digits| digits < BIT_STRING_DIGITS as u64) {
            let fault = Diagnostic::new(say!(
                "this is either one bit string in pieces, or several",
                "비트 문자열 하나를 나눈 것인지, 여러 개인지 알 수 없습니다"
            ));
            return Err(fault.with_place(place).with_help(say!(
                "put n first, or run the pieces together",
                "n을 먼저 적거나 조각을 모두 붙여 쓰세요"
            )));
        }
        if list.shares_line || !list.first_gap.has_line_end {
            let cause = say!(
                "these lines are read as one shape of {tops}",
                "이 줄들을 원소가 {count}개인 모양 하나로 읽었습니다",
                tops = plural(list.count, "top"),
                count = grouped(list.count)
            );
            let help = say!(
                "if they are several shapes, put [ ] around the tops of each",
                "모양이 여러 개라면 각각의 tops를 [ ]로 감싸세요"
            );
            self.warnings.add(|| Diagnostic::new(cause).with_place(place).with_help(help));
        }
        Ok(())
    }

    fn end_shape(&mut self, list: &List) -> Result<(), Error> {
        self.unconfirmed = self.n.is_none().then_some(list.count);
        if let Some((n, place)) = self.n.take() {
            check_n(n, place, list.count)?;
        }
        if self.shapes.len() == MOST_SHAPES {
            return Err(Limit::Shapes.into());
        }
        if list.count <= 2 {
            list.head[..list.count as usize].iter().try_for_each(|&top| self.sink.push(top))?;
        }
        self.shapes.push(self.sink.finish()?);
        Ok(())
    }

    pub fn finish(self) -> Result<(Vec<S::Output>, Vec<Diagnostic>), Diagnostic> {
        match self.n {
            Some((n, place)) => Err(no_tops_for(n, place)),
            None => Ok((self.shapes, self.warnings.finish())),
        }
    }
}

fn no_tops_for(n: u64, place: Place) -> Diagnostic {
    let cause = say!(
        "{n} is no top, so it is taken as n, but no tops follow it",
        "{n} 값은 tops의 원소가 될 수 없어서 n으로 읽었는데, 뒤에 tops가 없습니다"
    );
    Diagnostic::new(cause).with_place(place).with_help(forms())
}

pub fn never_closed(place: Place) -> Error {
    let fault = Diagnostic::new(say!("this bracket is never closed", "괄호가 닫히지 않았습니다"))
        .with_place(place);
    fault
        .with_help(say!(
            "the input may have been cut short; paste the whole of it",
            "입력이 중간에 잘렸을 수 있습니다. 전체를 붙여 넣으세요"
        ))
        .into()
}
