//! The mountain puzzle explained: the recurrence's steps, where they outgrow a machine's numbers,
//! what each method visits, and some tilings to look at.

mod ascii;
mod drawing;
mod figure;
mod gallery;
mod json;
mod page;
mod sample;
mod tables;
mod terminal;
mod words;
mod worked;

use std::io::{self, Write};

use super::{Explanation, Lang, Terminal};
pub use gallery::Selection;
pub use sample::tiled;
pub use worked::Mountain;

/// The most tops explained. The sample of tilings takes 24 bytes for each.
pub const MAX_TOPS: usize = 10_000_000;

impl Explanation for Mountain {
    fn terminal(&self, terminal: &mut Terminal<'_>, source: Option<&str>) -> io::Result<()> {
        terminal::write(self, terminal, source)
    }

    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write(self, out)
    }

    fn json_caveat(&self) -> Option<String> {
        json::caveat(self)
    }

    fn figure(&self, lang: Lang, source: Option<&str>) -> String {
        figure::render(self, lang, source)
    }

    fn page(&self, lang: Lang, source: Option<&str>) -> String {
        page::render(self, lang, source)
    }
}
