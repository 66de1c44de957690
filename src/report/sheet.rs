//! Labelled rows, which a screen and a page both show. All of it is made safe to print here.

use std::fmt::Write;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::listing::{LONGEST_LINE, Listing, left_out};
use crate::text::{Lang, Words, printable};

const MARGIN: usize = 12;

pub struct Sheet {
    pub headline: Words,
    style: Style,
    /// What follows the headline.
    pub subject: Words,
    pub rows: Vec<Row>,
    /// That of the rows to come.
    pub topic: Topic,
    wants_gap: bool,
}

pub struct Row {
    /// Empty if it goes on from the row before.
    pub label: Words,
    pub content: Content,
    pub topic: Topic,
    has_gap: bool,
}

/// What a row is about, which decides its place on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Weakness,
    Compiler,
    /// The cases of a pass.
    Cases,
    /// Time and memory, and how they grow.
    Cost,
    Input,
    Answers,
    Nearby,
    Cause,
    Patterns,
    /// The lines of the solution that ran, or did not.
    Lines,
    Edit,
    /// A second failing input.
    Second,
    Notes,
    Draft,
    /// A command or a flag to try next.
    Next,
}

pub enum Content {
    /// One line as it is, such as a command.
    Line(Style, Words),
    /// Sentences, wrapped at blanks. Backticks mark code.
    Prose(Words),
    /// Somebody else's text, of which a screen shows a few short lines.
    Block(Words, Keep),
    Listing(Listing),
}

/// Which lines of a long text matter.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
}

impl Sheet {
    pub fn new(headline: Words, style: Style, subject: Words) -> Self {
        Self { headline, style, subject, rows: Vec::new(), topic: Topic::Notes, wants_gap: true }
    }

    /// Leaves an empty line before the next row, if there is one.
    pub fn gap(&mut self) {
        self.wants_gap = true;
    }

    fn add(&mut self, label: Words, content: Content) {
        let has_gap = std::mem::take(&mut self.wants_gap);
        self.rows.push(Row { label, content, topic: self.topic, has_gap });
    }

    pub fn line(&mut self, label: Words, style: Style, text: Words) {
        self.add(label, Content::Line(style, text));
    }

    pub fn prose(&mut self, label: Words, text: Words) {
        self.add(label, Content::Prose(text));
    }

    pub fn block(&mut self, label: Words, text: Words, keep: Keep) {
        if !text.is_empty() {
            self.add(label, Content::Block(text, keep));
        }
    }

    pub fn listing(&mut self, label: Words, listing: Listing) {
        self.add(label, Content::Listing(listing));
    }

    /// The text for a terminal.
    pub fn print(&self, lang: Lang) -> String {
        let terminal = terminal_size::terminal_size_of(std::io::stdout());
        let columns = terminal.map_or(100, |(width, _)| usize::from(width.0).clamp(50, 100));
        let [headline, subject] = [&self.headline, &self.subject].map(|it| printable(it.get(lang)));
        let mut out = format!("{0}{headline}{0:#}: {subject}\n", self.style);
        for row in &self.rows {
            out.extend(row.has_gap.then_some('\n'));
            let (style, lines) = match &row.content {
                Content::Line(style, text) => (*style, vec![text.get(lang).to_owned()]),
                Content::Prose(text) => (Style::new(), wrapped(text.get(lang), columns - MARGIN)),
                Content::Block(text, keep) => (Style::new(), kept(text.get(lang), *keep, lang)),
                Content::Listing(listing) => {
                    (Style::new(), listing.lines().iter().map(|it| it.get(lang).into()).collect())
                }
            };
            let mut label = row.label.get(lang);
            for line in lines {
                let dim = if label.is_empty() { Style::new() } else { Style::new().dimmed() };
                // A Korean letter takes two columns, which `{:<10}` would count as one.
                let padding = " ".repeat((MARGIN - 2).saturating_sub(label.width()));
                let text = printable(&line);
                let _ = writeln!(out, "  {dim}{label}{padding}{dim:#}{style}{text}{style:#}");
                label = "";
            }
        }
        out
    }
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for found in regex::regex!(r"(\s*)(\S+)").captures_iter(text) {
        let (_, [gap, word]) = found.extract();
        // Several blanks may be what a quoted answer differs in.
        let gap = if gap.trim_start_matches(' ').is_empty() { gap } else { " " };
        match lines.last_mut().filter(|line| line.width() + gap.len() + word.width() <= width) {
            Some(line) => line.extend([gap, word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

fn kept(text: &str, keep: Keep, lang: Lang) -> Vec<String> {
    let (first, last) = match keep {
        Keep::First(most) => (most, 0),
        Keep::Last(most) => (0, most),
    };
    let count = text.lines().count();
    // Saying that one line is left out would take a line too.
    let hidden = if count > first + last + 1 { count - first - last } else { 0 };
    let cut = |line| Listing::new(line, 1).lines().pop().unwrap_or_default();
    let gap = (hidden > 0).then(|| left_out(hidden));
    let lines = text.lines().take(first).map(cut).chain(gap);
    let lines = lines.chain(text.lines().skip(first + hidden).map(cut));
    lines.map(|it| it.get(lang).to_owned()).collect()
}

/// The start of a line that says the most there, such as `file:line: source`.
pub fn start_of(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE - 1) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}
