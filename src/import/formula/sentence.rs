//! A sentence with one character in place of each formula, so that short patterns can match its
//! grammar: `$N$ is between $1$ and $10^5$` becomes `◻ is between ◻ and ◻`.

use super::parser::{MAX_TOKENS, Parser};
use super::term::{Chain, Term};
use super::tex::readable;
use super::token::{Kind, tokenize};
use crate::import::pattern::pattern;

/// Where the private-use characters of each kind of piece start.
const NAMES: u32 = 0xE000;
const TERMS: u32 = 0xE400;
const CODES: u32 = 0xE800;
const CHAINS: u32 = 0xEC00;

/// A pattern for sentences, in which `{N}` is a name, `{E}` any term but code, `{C}` code, `{V}`
/// either, and `{R}` a chain of relations. Word boundaries are those of ASCII.
pub fn expand(pattern: &str) -> String {
    pattern
        .replace("{N}", r"[\x{E000}-\x{E3FF}]")
        .replace("{E}", r"[\x{E000}-\x{E7FF}]")
        .replace("{C}", r"[\x{E800}-\x{EBFF}]")
        .replace("{V}", r"[\x{E000}-\x{EBFF}]")
        .replace("{R}", r"[\x{EC00}-\x{EFFF}]")
        .replace(r"\b", r"(?-u:\b)")
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Term(Term),
    Chain(Chain),
}

#[derive(Clone, Debug)]
pub struct Sentence {
    /// As a mark quotes it.
    pub quote: String,
    /// In lower case. A piece of a formula that was not understood is `¿`.
    pub text: String,
    pieces: Vec<Piece>,
}

impl Sentence {
    /// The sentences of a line.
    pub fn split(line: &str) -> Vec<Self> {
        let ends = pattern!(r#"`[^`]+`|\$[^$]*\$|["'«].["'»]|\.\.+|(?:i\.e|e\.g)\.|(\.\)? +|。)"#);
        let ends = ends.captures_iter(line).filter_map(|found| found.get(1));
        let ends =
            ends.map(|end| end.end()).filter(|&end| !line[end..].starts_with(char::is_lowercase));
        let mut start = 0;
        let cut = |end| &line[std::mem::replace(&mut start, end)..end];
        let sentences = ends.chain([line.len()]).map(cut).filter(|it| !it.trim().is_empty());
        sentences.map(Self::new).collect()
    }

    pub fn new(text: &str) -> Self {
        let tokens = tokenize(text);
        let mut sentence = Self { quote: readable(text), text: String::new(), pieces: Vec::new() };
        let mut parser = Parser::new(&tokens);
        while let Some(token) = parser.rest.first() {
            if token.follows_blank && !sentence.text.is_empty() {
                sentence.text.push(' ');
            }
            let chain = parser.attempt(Parser::chain).map(Piece::Chain);
            if let Some(piece) = chain.or_else(|| parser.attempt(Parser::sum).map(Piece::Term)) {
                let mark = sentence.add(piece);
                sentence.text.push(mark);
                continue;
            }
            match token.kind {
                Kind::Word(ref word) => sentence.text += word,
                Kind::Mark('\u{E000}'..='\u{F8FF}') => sentence.text.push('¿'),
                Kind::Mark(c) => sentence.text.push(c),
                Kind::Sign(c) if "(),;:.<≤=≠≥>⇒".contains(c) => sentence.text.push(c),
                _ => sentence.text.push('¿'),
            }
            parser.rest = &parser.rest[1..];
        }
        if tokens.len() > MAX_TOKENS {
            sentence.text += " ≤";
        }
        sentence
    }

    /// The character that stands for a further piece.
    pub fn add(&mut self, piece: Piece) -> char {
        let kind = match piece {
            Piece::Term(Term::Name(_)) => NAMES,
            Piece::Term(Term::Code(_)) => CODES,
            Piece::Term(_) => TERMS,
            Piece::Chain(_) => CHAINS,
        };
        self.pieces.push(piece);
        char::from_u32(kind + self.pieces.len() as u32 - 1).unwrap_or('¿')
    }

    pub fn piece(&self, mark: char) -> Option<&Piece> {
        let offset = (mark as u32).checked_sub(NAMES).filter(|&offset| offset < 0x1000)?;
        self.pieces.get(offset as usize % 0x400)
    }

    pub fn term(&self, mark: char) -> Option<&Term> {
        if let Piece::Term(term) = self.piece(mark)? { Some(term) } else { None }
    }

    pub fn chain(&self, mark: char) -> Option<&Chain> {
        if let Piece::Chain(chain) = self.piece(mark)? { Some(chain) } else { None }
    }

    /// The terms in a stretch of the text.
    pub fn terms(&self, text: &str) -> Vec<&Term> {
        text.chars().filter_map(|mark| self.term(mark)).collect()
    }

    pub fn chains(&self, text: &str) -> Vec<&Chain> {
        text.chars().filter_map(|mark| self.chain(mark)).collect()
    }
}
