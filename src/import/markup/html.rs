//! The tags and text of a page, or of Markdown with some HTML in it.

use html5gum::{Token, Tokenizer};

use crate::import::pattern::pattern;
use crate::text::is_invisible;

pub fn tokens(text: &str) -> Vec<Token> {
    // Markdown lets a `<` that opens no tag stand for itself, as in `0<n`.
    let tag =
        pattern!(r"^(?:!--|!(?i:doctype)|/?[a-zA-Z][a-zA-Z0-9-]*(?:[ \n][^<>]*=[^<>]*| ?/)?>)");
    let escape = |piece| if tag.is_match(piece) { "<" } else { "&lt;" };
    let mut pieces = text.split('<');
    let first = pieces.next().unwrap_or_default();
    let text: String = [first].into_iter().chain(pieces.flat_map(|p| [escape(p), p])).collect();
    Tokenizer::new(&text).flatten().collect()
}

/// The character with one kind of blank and of line end, unless it cannot be seen.
pub fn visible(c: char) -> Option<char> {
    match c {
        '\r' | '\n' => Some('\n'),
        '\t' => Some(c),
        _ if is_invisible(c) => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}
