//! Sizes, times, numbers and names as a report spells them.

use std::time::Duration;

use crate::model::LineEnds;
use crate::puzzle::{CaseName, CountUnit};
use crate::text::{Words, grouped, say};

/// "7 tops", or "size 7" where the puzzle has no word for what it counts.
pub fn size(size: usize, unit: Option<CountUnit>) -> Words {
    match unit {
        Some(unit) if size == 1 => amount_of(1, noun(unit).0, unit),
        Some(unit) => work(size as u64, unit),
        None => say!("size {size}", "크기 {size}", size = grouped(size as u64)),
    }
}

pub fn work(amount: u64, unit: CountUnit) -> Words {
    amount_of(amount, noun(unit).1, unit)
}

fn amount_of(amount: u64, noun: Words, unit: CountUnit) -> Words {
    let amount = grouped(amount);
    match unit {
        CountUnit::Top => say!("{amount} {noun}", "{noun} {amount}개"),
        CountUnit::Line => say!("{amount} {noun}", "{amount}{noun}"),
        CountUnit::Card | CountUnit::Copy => say!("{amount} {noun}", "{noun} {amount}장"),
    }
}

/// The singular and the plural.
pub fn noun(unit: CountUnit) -> (Words, Words) {
    match unit {
        CountUnit::Top => (say!("top", "tops 원소"), say!("tops", "tops 원소")),
        CountUnit::Card => (say!("card", "카드"), say!("cards", "카드")),
        CountUnit::Line => (say!("line", "줄"), say!("lines", "줄")),
        CountUnit::Copy => (say!("copy", "복사본"), say!("copies", "복사본")),
    }
}

/// "a", "a and b", "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = Words>) -> Words {
    listed(items, |rest, last| say!("{rest} and {last}", "{rest}, {last}"))
}

/// "a", "a or b", "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = Words>) -> Words {
    listed(items, |rest, last| say!("{rest} or {last}", "{rest} 또는 {last}"))
}

fn listed(items: impl IntoIterator<Item = Words>, end: fn(Words, Words) -> Words) -> Words {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { end(Words::join(items, ", "), last) }
}

pub fn case_name(name: &CaseName) -> Words {
    match name {
        CaseName::Own => say!("your own input", "직접 넣은 입력"),
        CaseName::TheExample => say!("the example", "예제"),
        CaseName::Example(number) => say!("example {number}", "예제 {number}번"),
        CaseName::File(path) => Words::verbatim(path),
    }
}

/// The Korean ends in 형식.
pub fn line_ends(ends: LineEnds) -> Words {
    match (ends.has_crlf, ends.has_final_newline) {
        (false, true) => {
            say!("LF line ends and a final newline", "줄바꿈이 LF이고 끝에도 줄바꿈이 있는 형식")
        }
        (false, false) => say!("no final newline", "끝에 줄바꿈이 없는 형식"),
        (true, true) => say!("CRLF line ends", "줄바꿈이 CRLF인 형식"),
        (true, false) => say!(
            "CRLF line ends and no final newline",
            "줄바꿈이 CRLF이고 끝에는 줄바꿈이 없는 형식"
        ),
    }
}

pub fn time(time: Duration) -> Words {
    let (amount, unit) = match time.as_secs_f64() {
        seconds if seconds >= 0.9995 => (seconds, say!(" s", "초")),
        seconds if seconds >= 0.000_999_5 => (seconds * 1e3, Words::verbatim(" ms")),
        seconds => (seconds * 1e6, Words::verbatim(" µs")),
    };
    let digits = format!("{amount:.*}", usize::from(amount < 10.0));
    Words::verbatim(digits.trim_end_matches(".0")) + unit
}

pub fn memory(bytes: u64) -> String {
    format!("{} MiB", grouped(bytes.div_ceil(1 << 20)))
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
    fn times_keep_two_or_three_digits() {
        let spelled = [10.0, 1.26, 0.9999, 0.25, 0.0012, 0.000_04]
            .map(|seconds| time(Duration::from_secs_f64(seconds)).to_string());
        assert_eq!(spelled, ["10 s", "1.3 s", "1 s", "250 ms", "1.2 ms", "40 µs"]);
    }
}
