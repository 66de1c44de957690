//! Integers of any length, as their decimal text.

use std::cmp::Ordering;

use crate::text::{Words, say};

/// Both ends are included.
#[derive(Clone, Debug)]
pub struct BigRange {
    pub lo: String,
    pub hi: String,
    /// As the description spells it.
    pub text: String,
}

/// Whether `text` is an integer with no leading zero, plus sign or negative zero.
pub fn is_plain_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    text == "0"
        || (digits.starts_with(|c| c != '0') && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

fn compare(a: &str, b: &str) -> Ordering {
    match (a.strip_prefix('-'), b.strip_prefix('-')) {
        (Some(a), Some(b)) => compare(b, a),
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
        (None, None) => (a.len(), a).cmp(&(b.len(), b)),
    }
}

impl BigRange {
    pub fn fault(&self, text: &str) -> Option<Words> {
        if !is_plain_integer(text) {
            return Some(say!(
                "not an integer in plain digits with no leading zero",
                "0으로 시작하지 않고 숫자로만 적은 정수여야 합니다"
            ));
        }
        (self.clamp(text) != text)
            .then(|| say!("outside {range}", "{range} 범위를 벗어납니다", range = self.text))
    }

    pub fn clamp<'a>(&'a self, text: &'a str) -> &'a str {
        match (compare(text, &self.lo), compare(text, &self.hi)) {
            (Ordering::Less, _) => &self.lo,
            (_, Ordering::Greater) => &self.hi,
            _ => text,
        }
    }

    /// The least and the greatest magnitude among the numbers of one sign, if there are any.
    pub fn magnitudes(&self, negative: bool) -> Option<(&str, &str)> {
        let (lo, hi) = (self.lo.strip_prefix('-'), self.hi.strip_prefix('-'));
        match negative {
            true => Some((hi.unwrap_or("1"), lo?)),
            false => hi.is_none().then_some((lo.map_or(&self.lo, |_| "0"), &self.hi)),
        }
    }

    /// The fewest and the most digits.
    pub fn digits(&self) -> (usize, usize) {
        let signs = [false, true].into_iter().filter_map(|negative| self.magnitudes(negative));
        signs.fold((usize::MAX, 0), |(lo, hi), (a, b)| (lo.min(a.len()), hi.max(b.len())))
    }
}
