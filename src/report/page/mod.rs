//! A report as one self-contained HTML page.
//!
//! Its sentences are the screen's rows, so the two cannot disagree. The page adds what a terminal
//! has no room for: drawings, the whole source and a plot.

mod document;
mod draw;
mod excerpt;
mod inputs;
mod plot;
mod rows;
mod source;

pub use document::render;
