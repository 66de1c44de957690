//! The input language: one description from which reading, printing, validating, generating,
//! enumerating, mutating and shrinking all follow.
//!
//! `token`, `syntax` and `lower` turn the text into the tree in `schema`, and `admit` refuses what
//! cannot be worked with. Each operation is then a walk over that tree. `docs/puzzle-format.md`
//! is the reference for the language.

mod admit;
mod alphabet;
mod bigint;
mod binary_tree;
mod brackets;
mod calls;
mod cells;
mod cursor;
mod declared;
mod description;
mod enumerate;
mod error;
mod expr;
mod flat;
mod forms;
mod generate;
mod graph;
mod grid;
mod interval;
mod items;
mod layout;
mod lengths;
pub mod literal;
mod lower;
mod mutate;
mod names;
mod parents;
mod print;
mod read;
mod repeats;
mod rules;
mod scalar;
mod schema;
mod scope;
mod shrink;
mod size;
mod steps;
mod sums;
mod survey;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
mod token;
mod validate;

use crate::model::Value;
use crate::text::say;

pub use bigint::is_plain_integer;
pub use description::{Field, Spec};
pub use error::{Error, did_you_mean, nearest, use_one_of};
pub use expr::Operator;
pub use forms::{Edge, Form, Formed, Network, Table, TreeNode};
pub use generate::{Purpose, Rng, Style};
pub use graph::is_tree;
pub use lengths::Sequence;
pub use mutate::{Clues, Enlargement, Extent, PEAKS, Shaping};
pub use shrink::Decision;

impl Spec {
    /// Parses a description, and refuses one for which no input is found.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut spec = Self::parse_untried(text)?;
        spec.try_out().map(|()| spec)
    }

    /// Looks for a valid input. The error points at the constraint that no draw could meet.
    pub fn try_out(&mut self) -> Result<(), Error> {
        admit::find_an_input(self)
    }

    /// Parses a description whose inputs may be too rare to find by chance.
    pub fn parse_untried(text: &str) -> Result<Self, Error> {
        admit::admit(lower::input(text, &syntax::parse(text)?)?, text)
    }

    /// A valid input, as near to `size` as the description allows.
    pub fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Vec<Value>, Error> {
        self.generate_for(Purpose::Search, size, style, rng)
    }

    /// Like [`generate`](Self::generate), or with the draws that `gen` is promised to keep.
    pub fn generate_for(
        &self,
        purpose: Purpose,
        size: usize,
        style: Style,
        rng: &mut Rng,
    ) -> Result<Vec<Value>, Error> {
        let size = (size as u64).clamp(*self.sizes.start(), *self.sizes.end());
        generate::input(self, size, style, purpose, rng)
            .or_else(|| self.fallback.clone())
            .ok_or_else(|| {
                let help = say!(
                    "loosen its conditions, or name a `generator` program",
                    "조건을 완화하거나 `generator` 프로그램을 지정하세요"
                );
                Error {
                    help: Some(help),
                    ..Error::new(say!(
                        "no input was found that meets the description",
                        "입력 명세에 맞는 입력을 찾지 못했습니다"
                    ))
                }
            })
    }

    /// Every input of exactly this size, simplest first, unless there are more than `budget` or
    /// they are too costly to find.
    pub fn enumerate(&self, size: usize, budget: usize) -> Option<Vec<Vec<Value>>> {
        enumerate::inputs(self, size as u64, budget)
    }

    /// The simplest input that `decide` kept. It is asked only about valid inputs that are simpler
    /// than the last one that it kept, and never twice about one. Many candidates in a row may be
    /// invalid, so `is_late` is asked before each is built, and ends the search as a stop does.
    pub fn shrink(
        &self,
        input: Vec<Value>,
        is_late: &dyn Fn() -> bool,
        decide: &mut dyn FnMut(&[Value]) -> Decision,
    ) -> Vec<Value> {
        shrink::input(self, input, is_late, decide)
    }
}
