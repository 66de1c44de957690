//! An input drawn by the form of each field.
//!
//! Each drawing is given the other input's field too, to mark what differs and to share its scale.
//! It shows a bounded window, so its size does not follow the input's.

mod built_in;
mod fields;
mod graph;
mod grid;
mod list;
mod network;
mod sketch;
mod table;
mod tree;
mod window;

pub use fields::input;
