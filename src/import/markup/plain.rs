//! A page as bare lines.
//!
//! A table's row becomes one line with tabs between its cells, as it does when it is copied.

use html5gum::Token;

use super::html::{tokens, visible};
use crate::import::pattern::pattern;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    /// How deep in nested lists it is. Only the order of depths has a meaning.
    pub depth: usize,
}

/// The lines of a statement. Blank ones are kept only inside a sample.
pub fn lines(text: &str) -> Vec<Line> {
    let text: String = text.replace("\r\n", "\n").chars().filter_map(visible).collect();
    let is_html = pattern!(r"(?i)</(p|li|td|h[1-6]|code)>").is_match(&text);
    let mut lines = if is_html { html(&text) } else { text.lines().map(markdown).collect() };
    lines.retain(|line| !pattern!(r"^[-:=*_\t ]*-{3}[-:\t ]*$").is_match(&line.text));
    lines
}

/// A line's letters and digits, in lower case.
pub fn gist(line: &str) -> String {
    line.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn markdown(line: &str) -> Line {
    let bullet = pattern!(r"^([ \t]*)(?:[*•◦·▪○] +|- +|[0-9]{1,2}\. +)").captures(line);
    let (depth, rest) = match &bullet {
        Some(bullet) => (bullet[1].len() + 1, &line[bullet[0].len()..]),
        None => (0, line),
    };
    let rest = pattern!(r"<sup>([^<]*)</sup>").replace_all(rest, "^($1)");
    let rest = pattern!(r"`([^`]*)`").replace_all(&rest, "$1");
    let text = match rest.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|')) {
        Some(row) => {
            let cells = pattern!(r#"(?:"[^"|]*"|"[^" ]*"|\\\||[^|])+"#).find_iter(row);
            let cells = cells.map(|cell| cell.as_str().trim().replace("\\|", "|"));
            cells.collect::<Vec<_>>().join("\t")
        }
        None => rest.trim_end().to_owned(),
    };
    Line { text, depth }
}

#[derive(Default)]
struct Page {
    lines: Vec<Line>,
    line: String,
    depth: usize,
    /// The cells so far of the row that is open.
    cells: Option<Vec<String>>,
    in_sample: bool,
    /// Inside a paragraph or an item, a line end is a blank. Outside, the text is Markdown.
    in_block: bool,
}

fn html(text: &str) -> Vec<Line> {
    let mut page = Page::default();
    for token in tokens(text) {
        match token {
            Token::StartTag(tag) => page.tag(&tag.name, true),
            Token::EndTag(tag) => page.tag(&tag.name, false),
            Token::String(text) => page.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.end_line();
    page.lines
}

impl Page {
    fn tag(&mut self, name: &[u8], opens: bool) {
        match name {
            b"sup" => self.line += if opens { "^(" } else { ")" },
            b"td" | b"th" if !opens => {
                let cell = std::mem::take(&mut self.line).trim().replace('\t', " ");
                self.cells.get_or_insert_default().push(cell);
            }
            b"tr" if opens => {
                self.end_line();
                self.cells = Some(Vec::new());
            }
            b"tr" | b"table" => {
                self.line += &self.cells.take().unwrap_or_default().join("\t");
                self.end_line();
            }
            b"ul"
            | b"ol"
            | b"pre"
            | b"p"
            | b"li"
            | b"br"
            | b"hr"
            | b"div"
            | [b'h', b'1'..=b'6'] => {
                self.end_line();
                match name {
                    b"ul" | b"ol" if opens => self.depth += 1,
                    b"ul" | b"ol" => self.depth = self.depth.saturating_sub(1),
                    b"pre" => self.in_sample = opens,
                    b"br" | b"hr" | b"div" => {}
                    _ => self.in_block = opens,
                }
            }
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        for c in text.chars().filter_map(visible) {
            match c {
                '\n' if self.in_sample && self.cells.is_none() => {
                    let text = std::mem::take(&mut self.line);
                    self.lines.push(Line { text, depth: self.depth });
                }
                '\n' if self.in_block => self.line.push(' '),
                '\n' => self.end_line(),
                _ => self.line.push(c),
            }
        }
    }

    /// A cell stays in one piece.
    fn end_line(&mut self) {
        if self.cells.is_some() {
            self.line.push(' ');
            return;
        }
        let text = std::mem::take(&mut self.line);
        let text = pattern!(r"\^\((\w+)\)").replace_all(&text, "^$1");
        if !text.trim().is_empty() {
            let plain = Line { text: text.trim().to_owned(), depth: self.depth };
            self.lines.push(if self.in_block || self.depth > 0 || text.contains('\t') {
                plain
            } else {
                markdown(&text)
            });
        }
    }
}
