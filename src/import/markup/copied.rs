//! Finds the formulas in text that was copied from a browser.
//!
//! Copying flattens `10^5` to `105` and `a_i` to `ai`. It may break the line around each formula or
//! script, and give a formula two or three times, once for each way in which the page holds it.

use std::collections::BTreeSet;

use crate::import::examples::Sample;
use crate::import::formula::simplify;
use crate::import::pattern::pattern;

/// The most characters of one formula that is looked for twice.
const MAX_FORMULA: usize = 120;

/// So many repeated names, or one repeated comparison, are no chance.
const SURE: usize = 4;

/// Puts back the scripts and fractions that KaTeX's copy has on lines of their own, before a
/// zero-width space.
pub fn rejoin_scripts(text: &str) -> String {
    let mut text = text.to_owned();
    if text.contains("\n\u{200B}") || pattern!("[≤≦<] ?(?:[0-9]× ?)?10 \n[0-9]").is_match(&text)
    {
        let power = pattern!("((?-u:\\b)(?:10|2)|[≤×][A-Za-z]) \n([−0-9A-Za-z]{1,6})\n(?: |(\n))");
        text = power.replace_all(&text, "$1^{$2}$3").into_owned();
        for _ in 0..3 {
            let script = pattern!("([A-Za-z′]) \n([^\n]+)\n\u{200B}(?:\n |(\n))");
            text = script.replace_all(&text, "${1}_{$2}$3").into_owned();
        }
        let fraction = pattern!(" \n([^\n]+)\n([^\n]+)\n\u{200B}\n ?");
        text = fraction.replace_all(&text, "\\frac{$2}{$1}").into_owned();
    }
    text
}

/// What copying did to one page.
pub struct Copied {
    has_repeats: bool,
    /// No index has kept its sign.
    is_flat: bool,
    /// The names that have an index somewhere.
    lists: BTreeSet<String>,
    /// The signs that the samples have, which may stand in the prose with no quotes.
    signs: BTreeSet<char>,
}

impl Copied {
    /// `text` is the part of the page that describes the input.
    pub fn of(text: &str, samples: &[Sample]) -> Self {
        let signs = samples
            .iter()
            .flat_map(|it| it.input.chars())
            .filter(|it| "#.?@_!()*+".contains(*it))
            .collect();
        let has_repeats = without_repeats(text).1;
        let text = simplify(&if has_repeats { without_repeats(text).0 } else { text.into() });
        let indexed = pattern!(concat!(
            r"(?:^|[^A-Za-z_\\])([A-Za-z]{1,9})1",
            r"|(?:^|[^A-Za-z_\\])([A-Za-z])(?:[0-9]|(?:i|j|ij)(?-u:\b))",
            r"|[≤<] ?([a-z]{2,4})i ?[≤<]"
        ));
        let lists = indexed.captures_iter(&text).map(|it| it.extract::<1>().1[0].to_owned());
        Self {
            has_repeats,
            is_flat: !pattern!("[A-Za-z]_[{0-9A-Za-z]").is_match(&text),
            lists: lists.collect(),
            signs,
        }
    }

    /// The lines of prose, whole again and with `$` around their formulas.
    pub fn prose(&self, text: &str) -> Vec<String> {
        let text = self.once(text);
        let text = pattern!(r"( )\n|(-)\n|\n( |[),.;]|-th)").replace_all(&text, "$1$2$3");
        let text = pattern!(r"([0-9]) ([0-9]{3})\b").replace_all(&text, "$1$2");
        let text = pattern!(r"([0-9]) (000)\b").replace_all(&text, "$1$2");
        // A flattened fraction has its denominator first or last, with no sign.
        let pairs = pattern!(r"2?([A-Za-z] ?\([A-Za-z] ?[-+] ?1\))2?");
        let halved = |found: &regex::Captures| {
            if found[0].len() > found[1].len() {
                format!("{}/2", &found[1])
            } else {
                found[0].to_owned()
            }
        };
        let text = pairs.replace_all(&text, halved);
        text.lines().map(|line| marked(&self.indexed(line, false), &self.signs)).collect()
    }

    /// The lines of a format block, each as one formula.
    pub fn format(&self, text: &str) -> String {
        let text = self.once(text).replace(" \n", " ");
        text.lines().map(|line| format!("${}$\n", self.indexed(line, true))).collect()
    }

    fn once(&self, text: &str) -> String {
        let text = if self.has_repeats { without_repeats(text).0 } else { text.into() };
        simplify(&text.replace('–', "—"))
    }

    /// `line` with a sign before each index. In a format block, every name of a list has one.
    fn indexed(&self, line: &str, is_format: bool) -> String {
        if !self.is_flat {
            return line.into();
        }
        let index = pattern!(concat!(
            r"^(?:[0-9]+[A-Z]?|[A-Za-z]{1,2}[0-9]?)(?: ?[-+] ?1)?",
            r"(?:, ?(?:[0-9]+|[A-Za-z]{1,2}[0-9]?)(?:-1)?)?"
        ));
        let (mut out, mut rest) = (String::new(), line);
        while let Some(first) = rest.chars().next() {
            let starts_word = !out.ends_with(|c: char| c.is_ascii_alphabetic());
            let base =
                self.lists.iter().filter(|it| rest.starts_with(*it)).max_by_key(|it| it.len());
            let found = base.filter(|_| starts_word).and_then(|base| {
                let whole = index.find(&rest[base.len()..])?.as_str();
                Some((base, own_index(base, whole, &out, &rest[base.len()..], is_format)?))
            });
            let width = match found {
                Some((base, index)) => {
                    out += &format!("{base}_{{{index}}}");
                    base.len() + index.len()
                }
                None => {
                    out.push(first);
                    first.len_utf8()
                }
            };
            rest = &rest[width..];
        }
        out
    }
}

/// The longest start of `index` that can be the index of `base`. `after` starts with it.
fn own_index<'a>(
    base: &str,
    index: &'a str,
    before: &str,
    after: &str,
    is_format: bool,
) -> Option<&'a str> {
    let follows_dots = before.trim_end_matches([' ', ',', '<', '≤', '+']).ends_with('…');
    let is_again = before.contains(&format!("{base}_"));
    let shape = pattern!(r"^(?:[0-9]+(?:,[0-9])?|ij|[ijk](?:, ?[jk])?)$");
    let fits = |index: &&str| {
        let next = &after[index.len()..];
        let ends = !next.starts_with(|c: char| c.is_ascii_alphanumeric())
            || next.starts_with(base) && is_again | is_format;
        let is_whole = index.ends_with(|c: char| c.is_ascii_alphanumeric());
        let is_last = follows_dots && !index.contains(", ") && is_again;
        let is_neighbour = is_again && ["i+1", "i-1"].contains(&&*index.replace(' ', ""));
        is_whole
            && ends
            && (is_format && !index.contains(' ')
                || is_last
                || is_neighbour
                || shape.is_match(index))
    };
    (1..=index.len()).rev().map(|end| &index[..end]).find(fits)
}

/// `line` with `$` around each run of characters that is no prose.
fn marked(line: &str, signs: &BTreeSet<char>) -> String {
    let is_japanese = line.contains(|c| ('ぁ'..='ん').contains(&c));
    let pieces = pattern!(concat!(
        r#"`[^`]+`|["“«][^"”»]{1,20}["”»]|'[^' ]'|(?-u:\b)'s|(?:i\.e|e\.g)\.|-?th(?-u:\b)"#,
        r"|_\{[^{}]*\}|[0-9]+\.[0-9]+|[A-Za-z]+(?:-[A-Za-z]{2,})*|[^ ]| "
    ));
    let (mut out, mut in_formula) = (String::new(), false);
    for piece in pieces.find_iter(line) {
        let (text, before, after) = (piece.as_str(), &line[..piece.start()], &line[piece.end()..]);
        let stands_alone = (before.is_empty() || before.ends_with(' '))
            && (after.is_empty() || after.starts_with([' ', ',', '.']));
        let is_letter =
            stands_alone && text.parse().is_ok_and(|it| signs.contains(&it)) && before.len() > 2;
        let is_formula = !is_letter
            && match text.chars().next() {
                Some('a'..='z' | 'A'..='Z') if text.contains(['.', '-']) || text == "th" => false,
                Some('a'..='z' | 'A'..='Z') => is_japanese || is_name(text, before, after),
                Some('-') => {
                    text == "-"
                        && !after.starts_with(|c: char| c.is_ascii_lowercase() && !in_formula)
                        && !(stands_alone && pattern!("^ [a-z]{3}").is_match(after))
                }
                Some('\'') => text == "'" && in_formula,
                Some(c) => {
                    c.is_ascii_digit()
                        || "_^{}[]|()+*/×⁄Σ⦃⦄⌊⌋≤<≥>=≠∈∉…⇒".contains(c)
                        || c == ',' && in_formula
                }
                None => false,
            };
        if std::mem::replace(&mut in_formula, is_formula) != is_formula {
            out.push('$');
        }
        out += &if is_letter { format!("`{text}`") } else { text.into() };
    }
    out + if in_formula { "$" } else { "" }
}

fn is_name(word: &str, before: &str, after: &str) -> bool {
    let signs = ['≤', '<', '≥', '>', '=', '≠', '+', '×', '|', '^'];
    let is_by_sign = before.trim_end().ends_with(signs) && !before.ends_with("| ")
        || after.trim_start().starts_with(signs) && !after.starts_with(" |");
    let is_article =
        matches!(word, "a" | "I") || word == "A" && (before.is_empty() || before.ends_with(". "));
    let is_word = pattern!(concat!(
        r"^ +(?:and|or|is|are|of|consists?|has|contains|denotes?|in|to)(?-u:\b)",
        r"|^ *(?:[^ a-zA-Z0-9]|$)"
    ));
    let is_common = ["and", "or", "if", "is", "the", "of", "to", "for", "all"].contains(&word);
    after.starts_with(['_', '['])
        || matches!(word, "min" | "max") && after.starts_with('(')
        || word.len() == 2
            && word.bytes().all(|it| it.is_ascii_uppercase())
            && before.ends_with([',', '('])
        || word.len() <= 4 && is_by_sign && !is_common
        || word.len() == 1 && (!is_article || is_word.is_match(after))
        || word.len() <= 3
            && !is_common
            && after.trim_start().starts_with('(')
            && after.contains(&format!("≤{word}"))
}

/// `text` with one copy of each formula that comes twice or thrice in a row, and whether
/// those show that all do. Blanks, and the signs that only TeX has, make no difference.
fn without_repeats(text: &str) -> (String, bool) {
    let text = simplify(text);
    let seen: Vec<(usize, char)> =
        text.char_indices().filter(|it| !it.1.is_whitespace() && !"_^{}".contains(it.1)).collect();
    let start_of = |at: usize| seen.get(at).map_or(text.len(), |it| it.0);
    let end_of = |at: usize| {
        let end = seen[at - 1].0 + seen[at - 1].1.len_utf8();
        text.len() - text[end..].trim_start_matches('}').len()
    };
    let same = |a: usize, b: usize, width: usize| {
        b + width <= seen.len() && (0..width).all(|k| seen[a + k].1 == seen[b + k].1)
    };
    let (mut out, mut copied, mut at, mut evidence) = (String::new(), 0, 0, 0);
    while at < seen.len() {
        let is_letter = |c: char| c.is_ascii_alphanumeric();
        let repeat = (!text[..start_of(at)].ends_with(is_letter)).then(|| {
            (1..=MAX_FORMULA).rev().find_map(|width| {
                let copies =
                    (1..3).take_while(|&copy| same(at, at + copy * width, width)).count() + 1;
                let is_whole =
                    |copies: &usize| !text[end_of(at + copies * width)..].starts_with(is_letter);
                Some((width, (2..=copies).rev().find(is_whole)?))
            })
        });
        let Some((width, copies)) = repeat.flatten() else {
            at += 1;
            continue;
        };
        let versions = (0..copies)
            .map(|copy| &text[start_of(at + copy * width)..end_of(at + (copy + 1) * width)]);
        let best =
            versions.min_by_key(|it| (!it.contains(['^', '_']), it.len())).unwrap_or_default();
        evidence += if best.contains(['≤', '<']) && width > 2 {
            SURE
        } else {
            best.starts_with(char::is_alphabetic).into()
        };
        out = out + &text[copied..start_of(at)] + best;
        at += copies * width;
        copied = end_of(at);
    }
    (out + &text[copied..], evidence >= SURE)
}
