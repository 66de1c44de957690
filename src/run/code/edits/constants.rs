//! What else a number or a string in a source might have been.

use regex::regex;

use super::edit::{EditKind, Facts};

/// A smaller number is no modulus.
const LEAST_MODULUS: i128 = 1_000;
/// How many of the source's other strings take a string's place.
const MOST_STRINGS: usize = 6;
const LONGEST_STRING: usize = 24;

/// Each keeps the literal's suffix, and so its type.
pub fn for_number(literal: &str, facts: &Facts) -> Vec<(EditKind, String)> {
    if let Some(found) = regex!(r"^(\d+[eE])(\d{1,2})$").captures(literal) {
        let power: u32 = found[2].parse().unwrap_or(0);
        let powers = [power + 1, power.saturating_sub(1), power * 2];
        return Vec::from(powers.map(|it| (EditKind::Constant, format!("{}{it}", &found[1]))));
    }
    let Some(found) = regex!(r"^(-?[\d_']{1,24})([uUlLn]*)$").captures(literal) else {
        return Vec::new();
    };
    let Ok(value) = found[1].replace(['_', '\''], "").parse::<i128>() else { return Vec::new() };
    let mut all = vec![(EditKind::OffByOne, value + 1), (EditKind::OffByOne, value - 1)];
    let modulus = facts.modulus.filter(|_| value >= LEAST_MODULUS);
    all.extend(modulus.map(|it| (EditKind::Modulus, it.into())));
    let others = match value.abs() {
        ..2 => vec![0, 1, -1, 2],
        2..100 => vec![0, 1, value + 2, value * 2, value * 10],
        _ => vec![value * 2, value * 10, value / 10, value * 1_000],
    };
    all.extend(others.into_iter().map(|it| (EditKind::Constant, it)));
    all.into_iter().map(|(kind, number)| (kind, format!("{number}{}", &found[2]))).collect()
}

/// The contents for a string's, from the examples' answers and the source's `others`.
pub fn for_string<'a>(
    own: &str,
    others: impl Iterator<Item = &'a str>,
    facts: &Facts,
) -> Vec<(EditKind, String)> {
    let is_plain = |text: &str| {
        text.chars().count() <= LONGEST_STRING && !text.contains(['\\', '"', '\'', '`', '{', '%'])
    };
    if !is_plain(own) {
        return Vec::new();
    }
    let is_letter = own.chars().count() == 1;
    let fits = |it: &String| is_plain(it) && (it.chars().count() == 1 || !is_letter);
    let words = facts.words.iter().cloned().chain([own.to_lowercase(), own.to_uppercase()]);
    let is_near = |it: &&String| own.len() > 2 && strsim::osa_distance(own, it) <= 1;
    let words = words.chain(facts.spellings.iter().filter(is_near).cloned());
    let mut alike = Vec::from_iter(others.filter(|it| it.len() == own.len() && *it != own));
    alike.sort_unstable();
    alike.dedup();
    let alike = alike.into_iter().take(MOST_STRINGS).map(str::to_owned).filter(fits);
    let words = words.filter(fits).map(|it| (EditKind::Word, it));
    words.chain(alike.map(|it| (EditKind::Constant, it))).collect()
}
