//! Labelled rows that fit a screen. Everything that goes in is made safe to print here.

use std::fmt::Write;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::text::{Lang, Words, grouped, printable, say};

const MARGIN: usize = 12;
/// A card in the official layout has 116 characters, and has to show whole.
const LONGEST_LINE: usize = 120;

pub struct Sheet {
    lang: Lang,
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
    /// The first lines and the last two.
    Ends(usize),
}

impl Sheet {
    pub fn new(lang: Lang, headline: Words, style: Style, rest: Words) -> Self {
        let (headline, rest) = (headline.get(lang), rest.get(lang));
        let terminal = terminal_size::terminal_size_of(std::io::stdout());
        let columns = terminal.map_or(100, |(width, _)| usize::from(width.0).clamp(50, 100));
        let text = format!("{style}{}{style:#}: {}\n", printable(headline), printable(rest));
        Self { lang, text, width: columns - MARGIN, wants_gap: true }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Leaves an empty line before the next row, if there is one.
    pub fn gap(&mut self) {
        self.wants_gap = true;
    }

    /// One line as it is, such as a command.
    pub fn line(&mut self, label: Words, style: Style, text: Words) {
        self.row(label.get(self.lang), style, text.get(self.lang));
    }

    fn row(&mut self, label: &str, style: Style, text: &str) {
        if std::mem::take(&mut self.wants_gap) {
            self.text.push('\n');
        }
        let dim = if label.is_empty() { Style::new() } else { Style::new().dimmed() };
        // A Korean letter takes two columns, which `{:<10}` would count as one.
        let (text, padding) =
            (printable(text), " ".repeat((MARGIN - 2).saturating_sub(label.width())));
        let _ = writeln!(self.text, "  {dim}{label}{padding}{dim:#}{style}{text}{style:#}");
    }

    /// Sentences, wrapped at blanks.
    pub fn prose(&mut self, label: Words, text: Words) {
        let (mut label, text) = (label.get(self.lang), text.get(self.lang));
        let mut line = String::new();
        for word in text.split_whitespace() {
            if !line.is_empty() && line.width() + 1 + word.width() > self.width {
                self.row(std::mem::take(&mut label), Style::new(), &std::mem::take(&mut line));
            }
            line.extend([if line.is_empty() { "" } else { " " }, word]);
        }
        self.row(label, Style::new(), &line);
    }

    /// Somebody else's text, cut to a few short lines.
    pub fn block(&mut self, label: Words, text: Words, keep: Keep) {
        let (mut label, text) = (label.get(self.lang), text.get(self.lang));
        let (first, last) = match keep {
            Keep::First(most) => (most, 0),
            Keep::Last(most) => (0, most),
            Keep::Ends(most) => (most - 2, 2),
        };
        let count = text.lines().count();
        // Saying that one line is left out would take a line too.
        let hidden = if count > first + last + 1 { count - first - last } else { 0 };
        let mut lines: Vec<_> = text.lines().take(first).map(cut).collect();
        if hidden > 0 {
            let (s, hidden) = (if hidden == 1 { "" } else { "s" }, grouped(hidden as u64));
            lines.push(say!(self.lang, "… {hidden} more line{s}", "… {hidden}줄 생략"));
        }
        lines.extend(text.lines().skip(first + hidden).map(cut));
        for line in lines {
            self.row(std::mem::take(&mut label), Style::new(), &line);
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// The start of a line that says the most there, such as `file:line: source`.
pub fn start_of(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE - 1) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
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
