//! Reads sentences with formulas into facts about a layout.
//!
//! A fact counts only if the samples keep it. Taking a fact can only narrow the inputs, so the
//! danger lies in what is not taken: a sentence with any such part is not whole, and gets a mark.

mod bounds;
mod conditions;
mod graphs;
mod items;
mod letters;
mod meanings;
mod names;
mod phrases;
mod reader;
mod relations;
mod remainder;
mod subjects;
mod texts;

pub use reader::{Role, read};
pub use texts::Texts;
