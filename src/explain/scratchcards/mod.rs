//! The scratchcards explained: each card's matches and points, and the cascade of copies.

mod chart;
mod figure;
mod json;
mod page;
mod tables;
mod terminal;
mod words;
mod worked;

use std::io::{self, Write};

use super::{Explanation, Lang, Terminal};
pub use worked::Scratchcards;

impl Explanation for Scratchcards {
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
