//! The part of the reworking walk that cuts strings and turns their letters.

use super::restore;
use super::rework::Rework;
use crate::spec::bigint::BigRange;
use crate::spec::brackets::balanced;
use crate::spec::repeats::QuickSet;
use crate::spec::schema::{Role, Str};
use crate::spec::scope::Id;
use crate::spec::steps::Steps;

impl Rework<'_> {
    pub(super) fn string(
        &mut self,
        string: &Str,
        text: &str,
        lengths: Steps,
        schema: Id,
    ) -> String {
        let is_negative = matches!(string.role, Role::Number(_)) && text.starts_with('-');
        let mut letters = Vec::from_iter(text.chars().skip(is_negative.into()));
        let mut last_cut = 0;
        for (at, width) in self.cuts(letters.len(), lengths, schema, 0) {
            letters.drain(at..at + width);
            last_cut = at;
        }
        match &string.role {
            Role::Number(range) => self.number(range, is_negative, &letters, schema),
            Role::Brackets => {
                if letters.len() % 2 == 1 {
                    letters.remove(last_cut.min(letters.len() - 1));
                }
                let turned = self.letters(string, letters, schema);
                let kinds =
                    Vec::from_iter(turned.chars().filter_map(|it| string.alphabet.position(it)));
                balanced(&string.alphabet, kinds.len() & !1, |at, _| kinds[at])
            }
            Role::Plain => {
                let mut text = [self.letters(string, letters, schema)];
                restore::marks(string, &mut text);
                std::mem::take(&mut text[0])
            }
            Role::GridRow { .. } => self.letters(string, letters, schema),
        }
    }

    pub(super) fn letters(&mut self, string: &Str, letters: Vec<char>, schema: Id) -> String {
        let alphabet = string.alphabet.letters();
        let mut seen = QuickSet::default();
        let turn = |letter| match string.alphabet.position(letter) {
            Some(at) => {
                alphabet
                    [self.dial(at as i64, Steps::positions(alphabet.len()), schema, false) as usize]
            }
            None => letter,
        };
        letters.into_iter().map(turn).filter(|&c| !string.distinct || seen.insert(c)).collect()
    }

    fn number(
        &mut self,
        range: &BigRange,
        is_negative: bool,
        digits: &[char],
        schema: Id,
    ) -> String {
        let is_negative = self.dial(is_negative.into(), Steps::positions(2), schema + 1, true) == 1;
        let mut text = String::from(if is_negative { "-" } else { "" });
        for (at, digit) in digits.iter().enumerate() {
            let lo = i64::from(at == 0 && (is_negative || digits.len() > 1));
            let digit = digit.to_digit(10).unwrap_or(0).into();
            text.push(
                (b'0' + self.dial(digit, Steps { lo, hi: 9, step: 1 }, schema, false) as u8).into(),
            );
        }
        range.clamp(&text).to_owned()
    }
}
