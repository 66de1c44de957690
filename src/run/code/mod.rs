//! Reads source code with tree-sitter: its comments, its strings and the functions that it defines.
//!
//! A language describes its syntax as a [`Grammar`], which lists kinds of nodes. The walks over the
//! tree are the same for all.

mod definitions;
mod edits;
mod grammar;
mod parsed;
mod recovery;
mod sites;

pub use definitions::children;
pub use edits::{Edit, EditKind, Editing, Editor, Facts, RIVALS_OF_C, Widening};
pub use grammar::{Function, Grammar};
pub use parsed::{Code, words};
pub use sites::{Site, SiteKind, Tracing};
