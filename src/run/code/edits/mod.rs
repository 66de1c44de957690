//! Small edits to a source, and a copy of it that holds many of them and runs one.
//!
//! `spots` finds the pieces that can be switched, `propose` the edits, and `switch` writes the copy.
//! An edit need not compile: the compiler has the last word.

mod constants;
mod edit;
mod editing;
mod editor;
mod expressions;
mod numbers;
mod propose;
mod spots;
mod switch;
mod variables;

pub use edit::{Edit, EditKind, Facts};
pub use editing::{Editing, RIVALS_OF_C, Widening};
pub use editor::Editor;
