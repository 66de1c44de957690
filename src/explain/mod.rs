//! Shows why an answer is what it is: in the terminal, as JSON, as a figure and as a page.
//!
//! Each puzzle has a folder that gathers the solver's steps once, keeps its sentences in `words`
//! and its tables in `tables`, and has one file for each of the four forms. The files here know
//! the forms but no puzzle.

mod count;
mod excerpt;
mod figure;
mod lang;
pub mod mountain;
mod page;
pub mod scratchcards;
mod table;
mod terminal;

use std::io::{self, Write};

use count::Count;
use excerpt::Excerpt;
pub use lang::Lang;
pub use page::frame;
pub use terminal::Terminal;

/// One input of one puzzle, explained. `source` is the name of the input's file, if it has one.
pub trait Explanation {
    fn terminal(&self, terminal: &mut Terminal<'_>, source: Option<&str>) -> io::Result<()>;

    /// Writes one line of JSON.
    fn json(&self, out: &mut dyn Write) -> io::Result<()>;

    /// What the JSON gives up to stay a manageable size, if anything.
    fn json_caveat(&self) -> Option<String>;

    /// A stand-alone SVG document.
    fn figure(&self, lang: Lang, source: Option<&str>) -> String;

    /// A self-contained HTML document.
    fn page(&self, lang: Lang, source: Option<&str>) -> String;
}

/// A description of the input after the name of its file, made safe to print and valid in XML.
fn subtitle(source: Option<&str>, description: &str) -> String {
    match source {
        Some(name) => format!("{}: {description}", crate::text::printable(name)),
        None => description.into(),
    }
}

/// A JSON array written straight from the iterator that the closure makes.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: serde::Serialize>> serde::Serialize for Streamed<F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
