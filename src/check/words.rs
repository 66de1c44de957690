//! Quantities as a report spells them.

use std::time::Duration;

use crate::text::{grouped, plural};

/// "7 tops", or "size 7" where the puzzle has no word for what it counts.
pub fn size(size: usize, unit: Option<&str>) -> String {
    match unit {
        Some(unit) => plural(size as u64, unit),
        None => format!("size {}", grouped(size as u64)),
    }
}

pub fn time(time: Duration) -> String {
    let (amount, unit) = match time.as_secs_f64() {
        seconds if seconds >= 0.9995 => (seconds, "s"),
        seconds if seconds >= 0.000_999_5 => (seconds * 1e3, "ms"),
        seconds => (seconds * 1e6, "µs"),
    };
    let digits = format!("{amount:.*}", usize::from(amount < 10.0));
    format!("{} {unit}", digits.trim_end_matches(".0"))
}

pub fn memory(bytes: u64) -> String {
    format!("{} MiB", grouped(bytes.div_ceil(1 << 20)))
}

/// The first few doubts about a puzzle's description, and a count of the rest.
pub fn doubts(all: &[String]) -> Vec<String> {
    let shown = if all.len() > 4 { 3 } else { all.len() };
    let rest = (shown < all.len())
        .then(|| format!("{} more are marked in puzzle.toml.", all.len() - shown));
    all[..shown].iter().cloned().chain(rest).collect()
}

/// The start and end of a long number.
pub fn number(digits: &impl ToString) -> String {
    let digits = digits.to_string();
    match digits.len() {
        ..=30 => digits,
        length => format!("{}…{}", &digits[..12], &digits[length - 6..]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_doubts_are_counted() {
        let all: Vec<_> = (1..=9).map(|number| number.to_string()).collect();
        assert_eq!(doubts(&all[..4]), all[..4]);
        assert_eq!(doubts(&all), ["1", "2", "3", "6 more are marked in puzzle.toml."]);
    }

    #[test]
    fn times_keep_two_or_three_digits() {
        let spelled = [10.0, 1.26, 0.9999, 0.25, 0.0012, 0.000_04]
            .map(|seconds| time(Duration::from_secs_f64(seconds)));
        assert_eq!(spelled, ["10 s", "1.3 s", "1 s", "250 ms", "1.2 ms", "40 µs"]);
    }
}
