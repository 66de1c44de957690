//! Puts findings, refusals and progress into words, for the screen, a page and JSON. No other part
//! of a check chooses any.

pub mod json;
mod listing;
mod notation;
pub mod page;
pub mod screen;
mod sheet;
pub mod words;
