//! A page as lines of prose and verbatim blocks. A formula stands between `$` signs and code
//! between backticks, however the page marks them.

use html5gum::{StartTag, Token};

use super::copied::rejoin_scripts;
use super::html::{tokens, visible};
use crate::import::pattern::pattern;
use crate::text::Words;

/// What stands in a line for a formula that cannot be read.
const PICTURE: &str = "(a formula in a picture)";

/// A line of the page, for a message. Only what was put in its place is translated.
pub fn quote(line: &str) -> Words {
    Words::each(|lang| line.replace(PICTURE, lang.pick(PICTURE, "(그림으로 된 수식)")))
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// One line. It is empty where text without markup has a blank line.
    Text(String),
    /// A sample, or the format of an input.
    Verbatim(String),
}

pub fn blocks(text: &str) -> Vec<Block> {
    let text = rejoin_scripts(&text.replace("\r\n", "\n"));
    let text: String = text.chars().filter_map(visible).collect();
    let unseen = pattern!(r"(?is)<(?:script|style)\b([^>]*)>(.*?)</(?:script|style)>");
    let text = unseen.replace_all(&text, |found: &regex::Captures| {
        let is_formula = found[1].contains("math/tex");
        if is_formula { format!("${}$", found[2].replace('<', "&lt;")) } else { String::new() }
    });
    let (mut page, mut start) = (Page::default(), 0);
    let fences =
        pattern!(r"(?ms)^ *(?:```|~~~)+ *([A-Za-z]*)([0-9]*)[^\n`]*\n(.*?)^ *(?:```|~~~)+ *$");
    for fence in fences.captures_iter(&text) {
        let (whole, [label, number, inside]) = fence.extract();
        page.read(&text[start..fence.get_match().start()]);
        start = fence.get_match().start() + whole.len();
        if matches!(label, "input" | "output") {
            page.blocks.push(Block::Text(format!("{label} #{number}")));
        }
        // A page that has HTML may have escaped its samples too.
        let unescaped = || inside.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        page.blocks.push(Block::Verbatim(if text.contains("</p>") {
            unescaped()
        } else {
            inside.into()
        }));
    }
    page.read(&text[start..]);
    page.blocks
}

#[derive(Default)]
struct Page {
    blocks: Vec<Block>,
    line: String,
    /// The open elements, each with the text that closes it.
    open: Vec<(Vec<u8>, Role)>,
    is_quoting: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A line end inside is a blank.
    Paragraph,
    Division,
    Verbatim,
    Formula,
    /// The source of a formula that has been drawn.
    Source,
    Code,
    Script,
    Hidden,
    Other,
}

impl Page {
    fn read(&mut self, text: &str) {
        for token in tokens(text) {
            match token {
                Token::StartTag(tag) => self.start(&tag),
                Token::EndTag(tag) => self.end(&tag.name),
                Token::String(text) => self.text(&String::from_utf8_lossy(&text)),
                _ => {}
            }
        }
        self.end_line();
    }

    fn is_in(&self, role: Role) -> bool {
        self.open.iter().any(|it| it.1 == role)
    }

    fn is_hidden(&self) -> bool {
        self.is_in(Role::Hidden) && !self.is_in(Role::Source)
    }

    fn start(&mut self, tag: &StartTag<()>) {
        let class = tag.attributes.get(&b"class"[..]).map(|it| String::from_utf8_lossy(it));
        let has =
            |name: &str| class.iter().flat_map(|it| it.split(' ')).any(|it| it.starts_with(name));
        let is_marked = self.is_in(Role::Formula) || self.is_in(Role::Code);
        let role = match &tag.name[..] {
            b"br" | b"hr" => return self.break_line(),
            // What the picture says is lost, so its sentence must not pass for read.
            b"img" if has("tex-formula") => return self.line += &format!(" {PICTURE} "),
            b"img" | b"input" | b"link" | b"meta" => return,
            b"annotation" => Role::Source,
            b"s" | b"del" | b"strike" | b"head" | b"button" | b"select" => Role::Hidden,
            _ if ["katex", "MathJax", "btn", "div-btn", "input-output-copier"]
                .into_iter()
                .any(has) =>
            {
                Role::Hidden
            }
            b"sub" | b"sup" => Role::Script,
            b"pre" | b"blockquote" => Role::Verbatim,
            _ if is_marked => Role::Other,
            b"var" => Role::Formula,
            _ if has("tex-span") => Role::Formula,
            b"code" | b"tt" if !self.is_in(Role::Verbatim) => Role::Code,
            _ if has("tex-font-style-tt") => Role::Code,
            b"p" | b"li" | b"tr" | [b'h', b'1'..=b'6'] => Role::Paragraph,
            b"div" | b"section" | b"ul" | b"ol" | b"table" => Role::Division,
            _ => Role::Other,
        };
        match role {
            Role::Source if !self.is_in(Role::Formula) => self.line.push('$'),
            _ if self.is_hidden() => {}
            Role::Script => self.line += if &tag.name[..] == b"sub" { "_{" } else { "^{" },
            _ => self.edge(role),
        }
        // Deeper elements cannot be told apart in reasonable time, and no page has them.
        if self.open.len() < 200 {
            self.open.push((tag.name.to_vec(), role));
        }
    }

    fn end(&mut self, name: &[u8]) {
        let Some(at) = self.open.iter().rposition(|it| it.0 == name) else { return };
        while self.open.len() > at
            && let Some((_, role)) = self.open.pop()
        {
            match role {
                Role::Source if !self.is_in(Role::Formula) => self.line.push('$'),
                _ if self.is_hidden() => {}
                Role::Script => self.line.push('}'),
                Role::Verbatim => self.blocks.push(Block::Verbatim(std::mem::take(&mut self.line))),
                _ => self.edge(role),
            }
        }
    }

    /// Marks where an element starts or ends.
    fn edge(&mut self, role: Role) {
        match role {
            Role::Formula => self.line.push('$'),
            Role::Code => self.line.push('`'),
            Role::Paragraph | Role::Division | Role::Verbatim
                if !self.line.is_empty() && !self.line.ends_with('\n') =>
            {
                self.break_line();
            }
            _ => {}
        }
    }

    fn break_line(&mut self) {
        if self.is_in(Role::Verbatim) { self.line.push('\n') } else { self.end_line() }
    }

    fn text(&mut self, text: &str) {
        if self.is_hidden() {
            return;
        }
        let is_flowing =
            self.is_in(Role::Paragraph) && !self.is_in(Role::Verbatim) || self.is_in(Role::Formula);
        for c in text.chars().filter_map(visible) {
            match c {
                '\n' if is_flowing => self.line.push(' '),
                '\n' => self.break_line(),
                _ => self.line.push(c),
            }
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        let line = pattern!(r"\${3,}|\\[()]").replace_all(&line, "$$");
        // `$$` opens a displayed formula, unless it is where two formulas meet.
        let is_displayed = line.find('$').is_some_and(|at| line[at..].starts_with("$$"));
        let line = if is_displayed { line.replace("$$", "$") } else { line.into_owned() };
        // In a sample, `>` is a letter.
        let quoted = line
            .strip_prefix('>')
            .filter(|it| self.is_quoting || it.starts_with(' ') && it.contains(['$', '`']));
        let was_quoting = std::mem::replace(&mut self.is_quoting, quoted.is_some());
        match (quoted, self.blocks.last_mut()) {
            (Some(line), Some(Block::Verbatim(text))) if was_quoting => {
                *text += &format!("{}\n", line.trim())
            }
            (Some(line), _) => self.blocks.push(Block::Verbatim(format!("{}\n", line.trim()))),
            (None, _) => self.blocks.push(Block::Text(line)),
        }
    }
}
