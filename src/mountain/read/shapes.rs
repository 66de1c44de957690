//! Pairs each list of tops with its n, and decides what a list without one means.

use super::Sink;
use super::cursor::Cursor;
use super::list::{self, List, Notation, not_a_top};
use super::words::{self, Word};
use crate::text::{Place, Warnings, grouped, plural};
use crate::{Diagnostic, Error, Limit};

/// Answers wait until the whole input has proved good, so their number bounds memory.
const MOST_SHAPES: usize = 100_000;

/// A run of 0s and 1s this long cannot be n.
pub const BIT_STRING_DIGITS: usize = 20;
pub const FORMS: &str = "give the tops as [1, 1, 0, 1], or n on one line and the tops on the next";
const SETTLE: &str = "brackets settle it: put [ ] around the tops";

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
    let cause = format!("n is {} but there {verb} {}", grouped(n), plural(count, "top"));
    let help = "check that the whole list was pasted; if this is no n, put [ ] around the tops";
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
            0 => Diagnostic::new("the list has no tops")
                .with_help("a shape has at least one, such as [0]"),
            2 if list.first_gap.has_semicolon => {
                Diagnostic::new("this is either two tops, or one top repeated")
                    .with_help("put a comma between tops")
            }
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
            let fault = Diagnostic::new("these numbers belong to no shape").with_place(start);
            return Err(fault
                .with_help("where there are several shapes, put [ ] around the tops of each")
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
        let side = if is_before { "before the first" } else { "after the last" };
        self.warnings.add(|| {
            Diagnostic::new(format!(
                "a separator stands {side} of these tops, so one may be missing"
            ))
            .with_place(start.clone())
            .with_help("put n first, or put [ ] around the tops")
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
                    let cause = format!("this is either n = 1 with [{second}], or [1, {second}]");
                    return Err(Diagnostic::new(cause).with_place(start).with_help(SETTLE));
                }
                (list.count, list.head[0]) = (1, list.head[1]);
                self.n = Some((1, start));
            }
        }
        let Some(place) = list.first_break.take() else { return Ok(()) };
        if list.first_piece.is_some_and(|digits| digits < BIT_STRING_DIGITS as u64) {
            let fault = Diagnostic::new("this is either one bit string in pieces, or several");
            return Err(fault
                .with_place(place)
                .with_help("put n first, or run the pieces together"));
        }
        if list.shares_line || !list.first_gap.has_line_end {
            let cause =
                format!("these lines are read as one shape of {}", plural(list.count, "top"));
            let help = "if they are several shapes, put [ ] around the tops of each";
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
    let cause = format!("{n} is no top, so it is taken as n, but no tops follow it");
    Diagnostic::new(cause).with_place(place).with_help(FORMS)
}

pub fn never_closed(place: Place) -> Error {
    let fault = Diagnostic::new("this bracket is never closed").with_place(place);
    fault.with_help("the input may have been cut short; paste the whole of it").into()
}
