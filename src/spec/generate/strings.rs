//! Draws strings: of free letters, of balanced brackets, and of the digits of a long integer.

use super::draw::Spread;
use super::{Drawn, Generator, Stuck, Style};
use crate::model::{Ints, Value, ValueRef};
use crate::spec::bigint::BigRange;
use crate::spec::brackets::balanced;
use crate::spec::error::Span;
use crate::spec::schema::{Role, Str};
use crate::spec::steps::Steps;

impl Generator<'_> {
    pub(super) fn string<'s>(&mut self, string: &Str, lengths: Steps, span: &'s Span) -> Drawn<'s> {
        let (lo, hi) = (i128::from(lengths.lo), i128::from(lengths.hi));
        Ok(Value::Str(match &string.role {
            Role::Brackets => {
                let lengths = Steps::new(lo + lo % 2, hi, 2).ok_or(Stuck(span))?;
                let len = self.length(lengths, u64::MAX, span)?;
                self.brackets(string, len, span)
            }
            Role::Number(range) => {
                let len = self.length(lengths, u64::MAX, span)?;
                self.number(range, len, span).ok_or(Stuck(span))?
            }
            Role::Plain if !(string.marks.is_empty() && string.some.is_empty()) => {
                let least = (string.marks.len() + string.some.len()) as i128;
                let lengths = Steps::new(lo.max(least), hi, 1).ok_or(Stuck(span))?;
                let mut letters = Vec::from_iter(self.letters(string, lengths, span)?.chars());
                for (mark, at) in self.marks(string, letters.len()).ok_or(Stuck(span))? {
                    let known = letters.iter().position(|&it| string.distinct && it == mark);
                    letters.swap(at, known.unwrap_or(at));
                    letters[at] = mark;
                }
                letters.into_iter().collect()
            }
            Role::Plain | Role::GridRow { .. } => self.letters(string, lengths, span)?,
        }))
    }

    fn letters<'s>(&mut self, string: &Str, lengths: Steps, span: &'s Span) -> Drawn<'s, String> {
        let letters = string.alphabet.letters();
        let steps = Steps::positions(letters.len());
        let most = if string.distinct { letters.len() as u64 } else { u64::MAX };
        let len = self.length(lengths, most, span)?;
        if !string.distinct && matches!((self.spread, self.style), (Spread::Uniform, Style::Random))
        {
            let mut text = String::with_capacity(len);
            (0..len).for_each(|_| text.push(letters[self.dice.below(letters.len())]));
            return Ok(text);
        }
        let picks: Ints = if string.distinct {
            self.distinct_ints(steps, len)
        } else {
            let (spread, from) = (self.spread, self.position);
            (from..from + len).map(|at| self.dice.draw(spread, steps, span.start, at)).collect()
        };
        let picks = self.arranged(picks.into(), None);
        let picks = picks.view().iter().filter_map(ValueRef::as_int);
        Ok(picks.map(|pick| letters[pick as usize]).collect())
    }

    /// A different cell for each `once` and `some` letter: half of the time, two of them far apart.
    pub(super) fn marks(&mut self, string: &Str, cells: usize) -> Option<Vec<(char, usize)>> {
        let count = string.marks.len() + string.some.len();
        if count > cells {
            return None;
        }
        let mut chosen = Vec::new();
        if count >= 2 && self.dice.one_in(2) {
            chosen.extend([0, cells - 1]);
        }
        while chosen.len() < count {
            let cell = self.dice.below(cells);
            if !chosen.contains(&cell) {
                chosen.push(cell);
            }
        }
        self.dice.shuffle(&mut chosen);
        Some(string.marks.iter().chain(&string.some).copied().zip(chosen).collect())
    }

    fn brackets(&mut self, string: &Str, len: usize, span: &Span) -> String {
        let kinds = Steps::positions(string.alphabet.letters().len() / 2);
        let (style, cap) = (self.shape(), 1 + self.dice.below(len / 2 + 1));
        balanced(&string.alphabet, len, |at, depth| {
            let closes = match style {
                Style::Min | Style::Equal => true,
                Style::Max | Style::Ascending => false,
                Style::Alternating => depth >= 2,
                Style::Ends => depth >= len / 4,
                Style::Descending => at % (2 * cap) >= cap,
                Style::Few => depth >= 3 || self.dice.one_in(2),
                // With this chance, every balanced sequence is as likely.
                Style::Random | Style::Mixed | Style::Small => {
                    let (depth, left) = (depth as u64, (len - at) as u64);
                    self.dice.up_to(2 * left * (depth + 1) - 1) < depth * (left + depth + 2)
                }
            };
            2 * self.dice.draw(self.spread, kinds, span.start, at) as usize + usize::from(closes)
        })
    }

    /// A number of `len` digits. Each digit is free once the number has parted from both ends.
    fn number(&mut self, range: &BigRange, len: usize, span: &Span) -> Option<String> {
        let has_len = |(least, most): &(&str, &str)| (least.len()..=most.len()).contains(&len);
        let signs = [true, false].map(|it| Some((it, range.magnitudes(it).filter(has_len)?)));
        let signs = Vec::from_iter(signs.into_iter().flatten());
        let sign = self.draw(Steps::positions(signs.len().max(1)), span.start + 1);
        let (negative, (least, most)) = *signs.get(sign as usize)?;
        let spread = match self.spread {
            Spread::End(upper) => Spread::End(upper != negative),
            other => other,
        };
        let mut ends = [least, most].map(|end| (end.len() == len).then_some(end.as_bytes()));
        let mut text = String::from(if negative { "-" } else { "" });
        for at in 0..len {
            let [lo, hi] = ends.map(|end| end.map(|digits| i64::from(digits[at] - b'0')));
            let (lo, hi) = (lo.unwrap_or((at == 0).into()), hi.unwrap_or(9));
            let digit =
                b'0' + self.dice.draw(spread, Steps { lo, hi, step: 1 }, span.start, at) as u8;
            ends = ends.map(|end| end.filter(|digits| digits[at] == digit));
            text.push(digit.into());
        }
        Some(text)
    }
}
