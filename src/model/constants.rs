//! The numbers and words that a source or a statement names, which are where its cases part.

use std::collections::BTreeSet;

use regex::{Captures, regex};

/// A longer text is a message or a table.
const LONGEST_WORD: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constants {
    pub numbers: BTreeSet<i64>,
    pub words: BTreeSet<String>,
}

impl Constants {
    /// The numbers in a `text`, such as `1_000`, `0xff`, `2e5`, `1 << 30` and `10^{9} + 7`.
    pub fn new<'a>(text: &str, words: impl Iterator<Item = &'a str>) -> Self {
        let number = regex!(
            r"(?x-u) \b (?: 0[xX](?<hex>[0-9a-fA-F]+) | (?<digits>\d+(?:[_']\d+)*) )
            (?: [uUlLn]* \s* (?<operator>[eE]|\*\*|\^|<<) \s* \{? (?<power>\d+) \}? \)?
                (?: \s* \+ \s* (?<added>\d+) )? )?"
        );
        let is_word = |it: &&str| (1..=LONGEST_WORD).contains(&it.chars().count());
        Self {
            numbers: number.captures_iter(text).filter_map(|found| value(&found)).collect(),
            words: words.filter(is_word).map(str::to_owned).collect(),
        }
    }

    /// The same for prose, whose words are those in code marks or quotes.
    pub fn of_statement(text: &str) -> Self {
        let marked = regex!(r#"[`"“>]([^`"“”<>\s]+)(?:[`"”]|</code)"#).captures_iter(text);
        Self::new(text, marked.filter_map(|found| Some(found.get(1)?.as_str())))
    }

    pub fn extend(&mut self, other: Self) {
        self.numbers.extend(other.numbers);
        self.words.extend(other.words);
    }
}

fn value(found: &Captures) -> Option<i64> {
    let part = |name| found.name(name).map(|it| it.as_str());
    let base = match part("hex") {
        Some(digits) => i64::from_str_radix(digits, 16).ok()?,
        None => part("digits")?.replace(['_', '\''], "").parse().ok()?,
    };
    let Some(operator) = part("operator") else { return Some(base) };
    let power = part("power")?.parse().ok()?;
    let raised = match operator {
        "<<" => base.checked_mul(2_i64.checked_pow(power)?),
        "**" | "^" => base.checked_pow(power),
        _ => base.checked_mul(10_i64.checked_pow(power)?),
    };
    raised?.checked_add(part("added").map_or(Some(0), |it| it.parse().ok())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_sources_and_statements_spell_them() {
        let text = "x1 = 1_000 + 0xff; 2e5, (1LL << 31), $10^{9} + 7$, 10**99, `abc` or \"No\"";
        let found = Constants::of_statement(text);
        assert_eq!(Vec::from_iter(found.numbers), [255, 1000, 200_000, 1_000_000_007, 1 << 31]);
        assert_eq!(Vec::from_iter(found.words), ["No", "abc"]);
    }
}
