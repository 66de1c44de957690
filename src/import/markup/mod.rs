//! Turns HTML, Markdown and pasted text into what a reader of the page sees.
//!
//! `plain` gives bare lines, for pages that have no formulas. `marked` keeps formulas, code and
//! samples apart, and `copied` finds the formulas again in text that has lost its markup.

mod copied;
mod html;
mod marked;
mod plain;

pub use copied::Copied;
pub use marked::{Block, blocks, quote};
pub use plain::{Line, gist, lines};
