//! Reads a sample's tokens by a layout.

use super::part::{Kind, POSITION, Part, Slot, look_up};
use crate::import::examples::Sample;
use crate::import::formula::{Name, Term};

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// From its start to the end of its line.
    pub rest_of_line: &'a str,
    pub starts_line: bool,
}

/// What one part of a layout read.
pub enum Cell<'a> {
    Token(Token<'a>),
    List(Vec<Vec<Cell<'a>>>),
    Choice(usize, Vec<Cell<'a>>),
}

pub fn tokens(samples: &[Sample]) -> Vec<Vec<Token<'_>>> {
    fn of_line(line: &str) -> impl Iterator<Item = Token<'_>> {
        let (mut rest, mut starts_line) = (line.trim(), true);
        std::iter::from_fn(move || {
            let text = rest.split_whitespace().next()?;
            let token = Token { text, rest_of_line: rest, starts_line };
            (rest, starts_line) = (rest[text.len()..].trim_start(), false);
            Some(token)
        })
    }
    samples.iter().map(|sample| sample.input.lines().flat_map(of_line).collect()).collect()
}

impl Cell<'_> {
    /// None if it has no token.
    pub fn starts_line(&self) -> Option<bool> {
        match self {
            Self::Token(token) => Some(token.starts_line),
            Self::List(items) => items.iter().flatten().find_map(Self::starts_line),
            Self::Choice(_, cells) => cells.first()?.starts_line(),
        }
    }
}

pub struct Reader<'a, 'p> {
    pub rest: &'a [Token<'a>],
    /// The integers that a count can name here.
    pub known: Vec<(&'p Slot, i128)>,
    position: i128,
    /// How many more items may be read, which bounds lists of empty lists.
    fuel: usize,
}

impl<'a, 'p> Reader<'a, 'p> {
    pub fn new(tokens: &'a [Token<'a>]) -> Self {
        Self { rest: tokens, known: Vec::new(), position: 0, fuel: 4 * tokens.len() + 4 }
    }

    /// None unless the layout ends where the sample does.
    pub fn whole(tokens: &'a [Token<'a>], parts: &'p [Part]) -> Option<Vec<Cell<'a>>> {
        let mut reader = Self::new(tokens);
        reader.parts(parts).filter(|_| reader.rest.is_empty())
    }

    pub fn count(&self, count: &Term) -> Option<usize> {
        let value_of = |name: &Name| match name.base.as_str() {
            POSITION => Some(self.position),
            _ => look_up(&self.known, name, i128::checked_mul),
        };
        count.evaluate(&value_of)?.try_into().ok()
    }

    pub fn parts(&mut self, parts: &'p [Part]) -> Option<Vec<Cell<'a>>> {
        parts.iter().map(|part| self.part(part)).collect()
    }

    fn part(&mut self, part: &'p Part) -> Option<Cell<'a>> {
        match part {
            Part::Tag(tag) => {
                self.rest.split_off_first().filter(|it| it.text == tag).map(|it| Cell::Token(*it))
            }
            Part::Value(slot) => {
                let mut token = *self.rest.split_off_first()?;
                match &slot.kind {
                    Kind::Letters(count) if self.count(count)? != token.text.chars().count() => {
                        return None;
                    }
                    Kind::Line => {
                        token.text = token.rest_of_line;
                        self.rest =
                            &self.rest[self.rest.iter().take_while(|it| !it.starts_line).count()..];
                    }
                    _ => self.known.extend(token.text.parse().map(|number| (slot, number))),
                }
                Some(Cell::Token(token))
            }
            Part::List(list) => {
                let count = self.count(&list.count)?;
                self.fuel = self.fuel.checked_sub(count)?;
                let (known, position) = (self.known.len(), self.position);
                let items = (0..count).map(|at| {
                    self.position = at as i128;
                    let item = self.parts(&list.item);
                    self.known.truncate(known);
                    item
                });
                let items = items.collect::<Option<_>>()?;
                self.position = position;
                Some(Cell::List(items))
            }
            Part::Choice(rows) => {
                let tag = Part::Tag(self.rest.first()?.text.into());
                let chosen = rows.iter().position(|row| row.first() == Some(&tag))?;
                Some(Cell::Choice(chosen, self.parts(&rows[chosen])?))
            }
        }
    }
}
