//! Copying a page flattens 10⁹ to 109 and 2²⁰ to 220. Each such number gets a guess, whichever way
//! it is read.

use crate::import::pattern::pattern;
use crate::text::{Words, say};

/// The line with its likely powers raised again, and the guesses that this reading rests on.
pub fn restore(line: &str) -> (String, Vec<Words>) {
    let lists_values = pattern!(r#"중 하나|또는|혹은|["']|(?i:one of|either)"#).is_match(line);
    let mut guesses = Vec::new();
    let number = pattern!(r"\^?[0-9A-Za-z_]+(?:[,.][0-9]+)*[\^만억천]?");
    let raised = number.replace_all(line, |found: &regex::Captures<'_>| {
        let flat = &found[0];
        let Some((base, exponent)) = split(flat) else { return flat.to_owned() };
        let is_less_one =
            pattern!(r"^ *- *1(?:[^0-9,]|, |$)").is_match(&line[found.get_match().end()..]);
        let is_likely = match (base, exponent) {
            (10, 3..) | (2, 30..=32 | 60..) => !lists_values,
            // 255 and 256 are far more often a byte's.
            (2, 55 | 56) => return flat.to_owned(),
            _ => is_less_one,
        };
        let power = format!("{base}^{exponent}");
        if is_likely {
            guesses.push(say!(
                "{flat} is {power}, flattened by copying",
                "{flat} 표기는 복사하면서 지수가 붙어 버린 {power}"
            ));
            power
        } else {
            guesses.push(say!(
                "{flat} is as written, and not {power} flattened by copying",
                "{flat} 표기는 {power}의 지수가 붙어 버린 것이 아니라 적힌 그대로의 값"
            ));
            flat.to_owned()
        }
    });
    (raised.into_owned(), guesses)
}

/// The base and exponent, if the digits could be a power that fits in 64 bits. Nobody writes the
/// smallest powers of two as powers.
fn split(digits: &str) -> Option<(u32, u32)> {
    let power = pattern!("^(?:10(?:[2-9]|1[0-8])|2(?:[1-5][0-9]|6[0-4]))$").find(digits)?.as_str();
    let (base, exponent) = power.split_at(if power.starts_with('2') { 1 } else { 2 });
    base.parse().ok().zip(exponent.parse().ok())
}
