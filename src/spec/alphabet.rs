//! The letters of a string, written as in `"a-zA-Z0-9_ "`.

use std::collections::HashMap;

use crate::text::{Words, say};

/// Letters in the order written; shrinking takes the first for the simplest.
#[derive(Clone, Debug)]
pub struct Alphabet {
    letters: Vec<char>,
    ascii: Box<[Option<u32>; 128]>,
    others: HashMap<char, u32>,
    /// As the description spells it.
    pub text: String,
}

/// Room for all of Hangul and the common Chinese characters.
const MAX_LETTERS: usize = 1 << 16;

impl Alphabet {
    fn empty(text: &str) -> Self {
        let ascii = Box::new([None; 128]);
        Self { letters: Vec::new(), ascii, others: HashMap::new(), text: text.to_owned() }
    }

    /// A `-` between two letters or digits is a range; so is ` -~` or `!-~`, for all of ASCII.
    /// Any other `-` stands for itself, as in `"+-*/"`.
    pub fn parse(text: &str) -> Result<Self, Words> {
        let mut alphabet = Self::empty(text);
        let chars: Vec<char> = text.chars().collect();
        let mut rest = &chars[..];
        let mut written = 0;
        while let Some(&first) = rest.first() {
            let (last, width) = match *rest {
                [' ' | '!', '-', '~', ..] => ('~', 3),
                [_, '-', last, ..] if first.is_alphanumeric() && last.is_alphanumeric() => {
                    if last < first || !(first..=last).all(char::is_alphanumeric) {
                        return Err(say!(
                            "`{first}-{last}` is not a run of letters or digits",
                            "`{first}-{last}` 구간은 연속한 문자나 숫자가 아닙니다"
                        ));
                    }
                    (last, 3)
                }
                _ => (first, 1),
            };
            written += (first..=last).count();
            if written > MAX_LETTERS {
                return Err(say!(
                    "the alphabet has more than {MAX_LETTERS} letters",
                    "문자 집합의 문자가 {MAX_LETTERS}개를 넘습니다"
                ));
            }
            (first..=last).for_each(|letter| alphabet.add(letter));
            rest = &rest[width..];
        }
        if alphabet.letters.is_empty() {
            return Err(say!("the alphabet is empty", "문자 집합이 비어 있습니다"));
        }
        Ok(alphabet)
    }

    /// The same alphabet without `letters`, unless nothing would be left.
    pub fn without(&self, letters: &[char]) -> Option<Self> {
        let mut rest = Self::empty(&self.text);
        self.letters.iter().filter(|c| !letters.contains(c)).for_each(|&c| rest.add(c));
        (!rest.letters.is_empty()).then_some(rest)
    }

    fn add(&mut self, letter: char) {
        if self.position(letter).is_none() {
            let position = self.letters.len() as u32;
            match self.ascii.get_mut(letter as usize) {
                Some(slot) => *slot = Some(position),
                None => _ = self.others.insert(letter, position),
            }
            self.letters.push(letter);
        }
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// Whether `text` is all ASCII, and of this alphabet.
    pub fn has_ascii(&self, text: &str) -> bool {
        let known = |byte: u8| self.ascii[usize::from(byte & 0x7F)].is_some();
        text.is_ascii() && text.bytes().fold(true, |all, byte| all & known(byte))
    }

    pub fn position(&self, letter: char) -> Option<usize> {
        let position = match self.ascii.get(letter as usize) {
            Some(&position) => position,
            None => self.others.get(&letter).copied(),
        };
        position.map(|position| position as usize)
    }
}
