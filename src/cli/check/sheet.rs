//! Labelled rows that fit a screen. Everything that goes in is made safe to print here.

use std::fmt::Write;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::text::{plural, printable};

const MARGIN: usize = 12;
/// A card in the official layout has 116 characters, and has to show whole.
const LONGEST_LINE: usize = 120;

pub struct Sheet {
    text: String,
    /// The columns that prose may take after the margin.
    width: usize,
    wants_gap: bool,
}

/// Which lines of a long text matter.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
}

impl Sheet {
    pub fn new(headline: &str, style: Style, rest: &str) -> Self {
        let terminal = terminal_size::terminal_size_of(std::io::stdout());
        let columns = terminal.map_or(100, |(width, _)| usize::from(width.0).clamp(50, 100));
        let text = format!("{style}{headline}{style:#}: {}\n", printable(rest));
        Self { text, width: columns - MARGIN, wants_gap: true }
    }

    /// Leaves an empty line before the next row, if there is one.
    pub fn gap(&mut self) {
        self.wants_gap = true;
    }

    /// One line as it is, such as a command.
    pub fn line(&mut self, label: &str, style: Style, text: &str) {
        if std::mem::take(&mut self.wants_gap) {
            self.text.push('\n');
        }
        let dim = if label.is_empty() { Style::new() } else { Style::new().dimmed() };
        let (text, width) = (printable(text), MARGIN - 2);
        let _ = writeln!(self.text, "  {dim}{label:<width$}{dim:#}{style}{text}{style:#}");
    }

    /// Sentences, wrapped at blanks.
    pub fn prose(&mut self, mut label: &str, text: &str) {
        let mut line = String::new();
        for word in text.split_whitespace() {
            if !line.is_empty() && line.width() + 1 + word.width() > self.width {
                self.line(std::mem::take(&mut label), Style::new(), &std::mem::take(&mut line));
            }
            line.extend([if line.is_empty() { "" } else { " " }, word]);
        }
        self.line(label, Style::new(), &line);
    }

    /// Somebody else's text, cut to a few short lines.
    pub fn block(&mut self, mut label: &str, text: &str, keep: Keep) {
        let (Keep::First(most) | Keep::Last(most)) = keep;
        let count = text.lines().count();
        // Saying that one line is left out would take a line too.
        let hidden = if count > most + 1 { count - most } else { 0 };
        let skipped = if matches!(keep, Keep::Last(_)) { hidden } else { 0 };
        let mut lines: Vec<_> = text.lines().skip(skipped).take(count - hidden).map(cut).collect();
        match keep {
            _ if hidden == 0 => {}
            Keep::First(_) => lines.push(format!("… and {}", plural(hidden as u64, "more line"))),
            Keep::Last(_) => lines.insert(0, "…".to_owned()),
        }
        for line in lines {
            self.line(std::mem::take(&mut label), Style::new(), &line);
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// Whether [`Sheet::block`] shows all of this text.
pub fn fits(text: &str, lines: usize) -> bool {
    text.lines().count() <= lines + 1 && text.lines().all(|it| it.chars().count() <= LONGEST_LINE)
}

fn cut(line: &str) -> String {
    let line = line.replace('\t', "    ");
    match line.chars().count() {
        ..=LONGEST_LINE => line,
        count => {
            let (start, end) = (line.chars().take(50), line.chars().skip(count - 15));
            start.chain(" … ".chars()).chain(end).collect()
        }
    }
}
