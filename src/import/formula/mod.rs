//! Formulas, and the sentences that hold them.
//!
//! `tex` brings a formula to one spelling, `token` splits a line, and `parser` reads terms and
//! comparisons. A [`Sentence`] is what is left: words, with one character for each formula.

mod parser;
mod sentence;
mod term;
mod tex;
mod token;

pub use parser::items;
pub use sentence::{Piece, Sentence, expand};
pub use term::{Chain, Name, Relation, Term};
pub use tex::{readable, simplify};
