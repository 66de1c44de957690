//! Puts findings, refusals and progress into words, for the screen and for JSON. No other part of a
//! check chooses any.

pub mod json;
mod listing;
mod notation;
pub mod screen;
mod sheet;
pub mod words;
