//! Splits a line whose formulas stand between `$` signs. Prose and formulas come in one stream,
//! since authors close a formula and go on with it, as in `$a$, $b$ ≤ $9$`.

use super::tex::simplify;
use crate::import::pattern::pattern;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Word(String),
    /// Prose that is no word: punctuation, or a Japanese character.
    Mark(char),
    Code(String),
    Name(String),
    Number(i128),
    Real(f64),
    Sign(char),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub follows_blank: bool,
    /// It is in the same formula as the token before it, so the two may be a product.
    pub continues: bool,
}

const NUMBERS: [&str; 11] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

pub fn tokenize(line: &str) -> Vec<Token> {
    // Authors put quotes around code, code around formulas, and a formula around each three digits.
    let line = pattern!(r#"["'“«‘]?`["']?([^`]+?)["']?`["'”»’]?"#).replace_all(
        line,
        |found: &regex::Captures| {
            if found[1].matches('$').count() > 1 {
                found[1].to_owned()
            } else {
                format!("`{}`", &found[1])
            }
        },
    );
    let line = &*pattern!(r"([0-9])\$ \$([0-9]{3})").replace_all(&line, "$1 $2");
    let mut lexer =
        Lexer { tokens: Vec::new(), follows_blank: false, has_code: line.contains('`') };
    let mut at = 0;
    for span in pattern!(r"`[^`]+`|\$[^$]*\$").find_iter(line) {
        lexer.read(&line[at..span.start()], false);
        match span.as_str().strip_prefix('$') {
            Some(formula) => lexer.read(formula.trim_end_matches('$'), true),
            None => lexer.push(Kind::Code(span.as_str().trim_matches('`').into()), false),
        }
        at = span.end();
    }
    lexer.read(&line[at..], false);
    lexer.tokens
}

struct Lexer {
    tokens: Vec<Token>,
    follows_blank: bool,
    /// The line marks its code, so its quotes hold something else.
    has_code: bool,
}

impl Lexer {
    fn push(&mut self, kind: Kind, continues: bool) {
        let follows_blank = std::mem::take(&mut self.follows_blank);
        self.tokens.push(Token { kind, follows_blank, continues });
    }

    fn read(&mut self, text: &str, is_formula: bool) {
        let text = simplify(&text.replace(['—', '–'], if is_formula { "-" } else { "—" }));
        let (mut rest, known) = (text.as_str(), self.tokens.len());
        while let Some(first) = rest.chars().next() {
            let is_script =
                matches!(self.tokens.last(), Some(it) if matches!(it.kind, Kind::Sign('^' | '_')));
            let (kind, width) = match first {
                _ if first.is_whitespace() || first == '~' && is_formula => {
                    self.follows_blank = true;
                    rest = &rest[first.len_utf8()..];
                    continue;
                }
                '0'..='9' => number(rest, is_script),
                'α'..='ω' => (Kind::Name(first.into()), first.len_utf8()),
                'a'..='z' | 'A'..='Z' => word(rest, is_formula, is_script),
                '`' if let Some(end) = rest[1..].find('`') => {
                    (Kind::Code(rest[1..=end].into()), end + 2)
                }
                '"' | '\'' | '“' | '«' | '‘'
                    if !is_formula
                        && !self.has_code
                        && let Some(code) = quotation(rest) =>
                {
                    code
                }
                _ if is_formula || "≤<≥>=≠∈…⋮,".contains(first) => {
                    (Kind::Sign(first), first.len_utf8())
                }
                _ => (Kind::Mark(first), first.len_utf8()),
            };
            self.push(kind, is_formula && self.tokens.len() > known);
            rest = &rest[width..];
        }
    }
}

/// A short text in quotes. An apostrophe has no partner so near.
fn quotation(text: &str) -> Option<(Kind, usize)> {
    let quoted = pattern!(r#"^(?:["“«]([^"”»]{1,20})["”»]|['‘]([^' ]{1,12})')"#).captures(text)?;
    let (whole, [inside]) = quoted.extract();
    Some((Kind::Code(inside.into()), whole.len()))
}

fn word(text: &str, is_formula: bool, is_script: bool) -> (Kind, usize) {
    let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    // In `a_ib_i`, a script is one letter. In `x_max` it is meant to be all of them.
    let width = if is_script && text[letters..].starts_with('_') { 1 } else { letters };
    let lower = text[..width].to_lowercase();
    let is_word = !is_formula || ["and", "or", "if", "for", "all", "is"].contains(&&text[..width]);
    let kind = match NUMBERS.iter().zip(2..).find(|it| *it.0 == lower) {
        Some((_, number)) => Kind::Number(number),
        None if is_word => Kind::Word(lower),
        None => Kind::Name(text[..width].into()),
    };
    (kind, width)
}

/// Digits may come in groups of three. `1≤n≤100,100≤m` has none, and neither has an index.
fn number(text: &str, is_script: bool) -> (Kind, usize) {
    let plain = pattern!(r"^[0-9]+(?:\.[0-9]+)?(?:e[0-9]{1,2})?");
    let grouped =
        pattern!(r"^([0-9]{1,3}(?:(?:, *| +)000|[, ] ?[0-9]{3})+)(?:[^0-9]|$)").captures(text);
    let grouped = grouped.and_then(|found| found.get(1)).filter(|digits| {
        let starts_chain = text[digits.end()..].trim_start().starts_with(['≤', '<']);
        let is_list = digits.as_str().contains(", ");
        !is_script && (digits.as_str().ends_with("000") || !starts_chain && !is_list)
    });
    let digits = grouped.or_else(|| plain.find(text)).map_or("0", |it| it.as_str());
    let bare = digits.replace([',', ' '], "");
    let real: f64 = bare.parse().unwrap_or(f64::MAX);
    let kind = match bare.parse() {
        Ok(number) => Kind::Number(number),
        Err(_) if real.fract() == 0.0 && real < 1e19 => Kind::Number(real as i128),
        Err(_) => Kind::Real(real),
    };
    (kind, digits.len())
}
