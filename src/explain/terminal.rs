//! Writes headings, paragraphs and tables no wider than the terminal.
//!
//! Lines are always composed in colour, which is stripped where it does not belong. So nothing
//! may depend on colour alone: a match is bracketed and a rhombus is lettered.

use std::io::{self, Write};

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::Excerpt;
use super::lang::Lang;
use super::table::{Layout, Rich, Row, Table, Tone};

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
const MATCH: Style = AnsiColor::Yellow.on_default().bold();
/// The narrowest layout: a terminal narrower still wraps the lines itself.
const MIN_WIDTH: usize = 24;
/// Longer lines of prose are hard to read.
const PROSE_WIDTH: usize = 100;
/// Running text in a narrower column goes under its row instead.
const MIN_FLOW_WIDTH: usize = 20;
const GUTTER: &str = "  ";

pub struct Terminal<'a> {
    out: &'a mut dyn Write,
    colour: bool,
    pub width: usize,
    pub lang: Lang,
    /// Show every item of a long input.
    pub all: bool,
}

impl<'a> Terminal<'a> {
    pub fn new(out: &'a mut dyn Write, width: usize, colour: bool, lang: Lang, all: bool) -> Self {
        Self { out, colour, width: width.max(MIN_WIDTH), lang, all }
    }

    /// The rows to show of a table that has `len`.
    pub fn rows(&self, len: usize) -> Excerpt {
        if self.all { Excerpt::whole(len) } else { Excerpt::new(len, 20, 10, 4) }
    }

    pub fn line(&mut self, line: &str) -> io::Result<()> {
        if self.colour {
            writeln!(self.out, "{}", line.trim_end())
        } else {
            writeln!(self.out, "{}", strip_str(line).to_string().trim_end())
        }
    }

    pub fn blank(&mut self) -> io::Result<()> {
        self.line("")
    }

    pub fn title(&mut self, title: &str) -> io::Result<()> {
        self.styled(BOLD, title)
    }

    pub fn heading(&mut self, heading: &str) -> io::Result<()> {
        self.blank()?;
        self.styled(BOLD, heading)?;
        self.styled(FAINT, &"─".repeat(display_width(heading).min(self.width)))
    }

    pub fn paragraph(&mut self, prose: &str) -> io::Result<()> {
        self.styled(Style::new(), &paint(&Rich::prose(prose)))
    }

    /// Wraps `text` and writes each line in `style`.
    pub fn styled(&mut self, style: Style, text: &str) -> io::Result<()> {
        wrap(text, self.width.min(PROSE_WIDTH))
            .iter()
            .try_for_each(|line| self.line(&format!("{style}{line}{style:#}")))
    }

    pub fn fits(&self, table: &Table) -> bool {
        self.column_widths(table).is_some()
    }

    /// The table in columns if they fit, else one short record per row.
    pub fn table(&mut self, table: &Table) -> io::Result<()> {
        self.blank()?;
        let widths = self.column_widths(table);
        if let Some(widths) = &widths {
            let titles = table.columns.iter().map(|(_, title)| Rich::toned(Tone::Strong, title));
            self.columns(table, widths, &titles.collect::<Vec<_>>())?;
        }
        table.rows.iter().try_for_each(|row| match (row, &widths) {
            (Row::Remark(text), _) => self.styled(FAINT, text),
            (Row::Cells { cells, .. }, Some(widths)) => self.columns(table, widths, cells),
            (Row::Cells { cells, .. }, None) => self.record(table, cells),
        })
    }

    fn column_widths(&self, table: &Table) -> Option<Vec<usize>> {
        let mut widths: Vec<usize> = table.columns.iter().map(|c| display_width(c.1)).collect();
        for row in &table.rows {
            if let Row::Cells { cells, .. } = row {
                for (width, cell) in widths.iter_mut().zip(cells) {
                    *width = display_width(&paint(cell)).max(*width);
                }
            }
        }
        let (last, others) = widths.split_last_mut()?;
        let room = self.width.checked_sub(others.iter().map(|w| w + GUTTER.len()).sum())?;
        if table.columns.last()?.0 == Layout::Flow && room >= MIN_FLOW_WIDTH {
            *last = room;
        }
        (*last <= room).then_some(widths)
    }

    fn columns(&mut self, table: &Table, widths: &[usize], cells: &[Rich]) -> io::Result<()> {
        let mut line = String::new();
        for ((&(layout, _), &width), cell) in table.columns.iter().zip(widths).zip(cells) {
            let text = paint(cell);
            let padding = " ".repeat(width.saturating_sub(display_width(&text)));
            line += &match layout {
                Layout::Number => format!("{padding}{text}{GUTTER}"),
                Layout::Label => format!("{text}{padding}{GUTTER}"),
                Layout::Flow => {
                    wrap(&text, width).join(&format!("\n{}", " ".repeat(display_width(&line))))
                }
            };
        }
        self.line(&line)
    }

    fn record(&mut self, table: &Table, cells: &[Rich]) -> io::Result<()> {
        for (i, ((_, title), cell)) in table.columns.iter().zip(cells).enumerate() {
            let (indent, style) = if i == 0 { ("", BOLD) } else { (GUTTER, FAINT) };
            let field = format!("{style}{title}:{style:#} {}", paint(cell));
            for line in wrap(&field, self.width - indent.len()) {
                self.line(&format!("{indent}{line}"))?;
            }
        }
        Ok(())
    }
}

/// Breaks `text` at spaces, which suits Korean too and keeps `--all` in one piece.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

fn paint(text: &Rich) -> String {
    text.0
        .iter()
        .map(|(tone, text)| match tone {
            Tone::Plain => text.clone(),
            Tone::Faint => format!("{FAINT}{text}{FAINT:#}"),
            Tone::Strong | Tone::Code => format!("{BOLD}{text}{BOLD:#}"),
            Tone::Match => format!("{MATCH}[{text}]{MATCH:#}"),
        })
        .collect()
}
