//! Whether two answers are the same.
//!
//! Two functions' results must have the same structure. Where either side is a program's output,
//! both become tokens, so line ends and blanks never matter.

use crate::model::{Reply, Returned};

/// With no tolerance given, a float result may still differ in its last digits: two right solutions
/// can add in different orders.
const ROUNDING: f64 = 1e-9;

/// `tolerance` is the absolute or relative error allowed in a number.
pub fn agree(expected: &Reply, actual: &Reply, tolerance: Option<f64>) -> bool {
    match (expected, actual) {
        (Reply::Returned(expected), Reply::Returned(actual)) => same(expected, actual, tolerance),
        (Reply::Printed(expected), Reply::Printed(actual)) => {
            pairwise(expected.split_whitespace(), actual.split_whitespace(), |expected, actual| {
                same_token(expected, actual, tolerance)
            })
        }
        (Reply::Returned(value), Reply::Printed(text))
        | (Reply::Printed(text), Reply::Returned(value)) => spells(text, value, tolerance),
        (Reply::Unread, _) | (_, Reply::Unread) => false,
    }
}

/// The first pair of numbers that differ, if the answers differ only as fractions do once rounded.
pub fn rounding_gap(expected: &Reply, actual: &Reply) -> Option<(String, String)> {
    let (expected, actual) = (text(expected), text(actual));
    let is_fraction = |token: &str| token.parse::<f64>().is_ok_and(|number| number.fract() != 0.0);
    let mut first = None;
    let is_close = pairwise(expected.split_whitespace(), actual.split_whitespace(), |a, b| {
        a == b || {
            first.get_or_insert((a.to_owned(), b.to_owned()));
            is_fraction(a) && same_token(a, b, Some(1e-4))
        }
    });
    first.filter(|_| is_close)
}

/// The answer as a program would print it: a list on one line, a table on a line per row.
pub fn text(reply: &Reply) -> String {
    match reply {
        Reply::Returned(value) => lines(value),
        Reply::Printed(text) => text.trim_end().to_owned(),
        Reply::Unread => String::new(),
    }
}

fn lines(value: &Returned) -> String {
    match value {
        Returned::Str(text) => text.clone(),
        Returned::List(items) => {
            let is_line = |item: &Returned| matches!(item, Returned::List(_) | Returned::Str(_));
            let separator = if items.iter().any(is_line) { "\n" } else { " " };
            let row = |item: &Returned| match item {
                Returned::List(cells) => cells.iter().map(lines).collect::<Vec<_>>().join(" "),
                other => lines(other),
            };
            items.iter().map(row).collect::<Vec<_>>().join(separator)
        }
        scalar => scalar.to_string(),
    }
}

fn same(expected: &Returned, actual: &Returned, tolerance: Option<f64>) -> bool {
    match (expected, actual) {
        (Returned::List(expected), Returned::List(actual)) => {
            pairwise(expected.iter(), actual.iter(), |a, b| same(a, b, tolerance))
        }
        (Returned::Int(digits), Returned::Int(other)) => same_token(digits, other, tolerance),
        (Returned::Int(digits), Returned::Float(number)) => is_float(digits, *number, tolerance),
        (Returned::Float(number), Returned::Int(_) | Returned::Float(_)) => {
            is_float(&actual.to_string(), *number, tolerance.or(Some(ROUNDING)))
        }
        _ => expected == actual,
    }
}

/// Whether `text` gives the value, as tokens or as a literal such as `[1, 2]`.
fn spells(text: &str, value: &Returned, tolerance: Option<f64>) -> bool {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let mut tokens = text.split_whitespace();
    (takes_tokens(value, &mut tokens, tolerance) && tokens.next().is_none())
        || (matches!(value, Returned::List(_)) && squeezed(text) == squeezed(&value.to_string()))
}

fn takes_tokens<'a>(
    value: &Returned,
    tokens: &mut impl Iterator<Item = &'a str>,
    tolerance: Option<f64>,
) -> bool {
    match value {
        Returned::List(items) => items.iter().all(|item| takes_tokens(item, tokens, tolerance)),
        Returned::Float(number) => tokens.next().is_some_and(|t| is_float(t, *number, tolerance)),
        Returned::Bool(flag) => {
            tokens.next().is_some_and(|token| token.eq_ignore_ascii_case(&flag.to_string()))
        }
        Returned::Int(text) | Returned::Str(text) | Returned::Other(text) => text
            .split_whitespace()
            .all(|word| tokens.next().is_some_and(|token| same_token(word, token, tolerance))),
    }
}

fn same_token(a: &str, b: &str, tolerance: Option<f64>) -> bool {
    a == b || (tolerance.is_some() && a.parse().is_ok_and(|a| is_float(b, a, tolerance)))
}

/// Whether the token is this number. An integer token must match in every digit, or a double that
/// has lost its low bits would pass.
fn is_float(token: &str, number: f64, tolerance: Option<f64>) -> bool {
    let is_integer = token.strip_prefix('-').unwrap_or(token).bytes().all(|b| b.is_ascii_digit());
    if is_integer && tolerance.is_none() {
        // Adding zero turns a negative zero positive.
        return number.fract() == 0.0 && format!("{:.0}", number + 0.0) == token;
    }
    token.parse::<f64>().is_ok_and(|other| {
        let allowed = tolerance.unwrap_or(ROUNDING) * number.abs().min(other.abs()).max(1.0);
        other == number || (other - number).abs() <= allowed
    })
}

fn pairwise<T>(
    left: impl Iterator<Item = T>,
    mut right: impl Iterator<Item = T>,
    mut same: impl FnMut(T, T) -> bool,
) -> bool {
    left.into_iter().all(|a| right.next().is_some_and(|b| same(a, b))) && right.next().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(text: &str) -> Reply {
        Reply::Printed(text.to_owned())
    }

    fn int(digits: &str) -> Returned {
        Returned::Int(digits.to_owned())
    }

    fn table(rows: &[&[&str]]) -> Reply {
        let row = |row: &&[&str]| Returned::List(row.iter().map(|cell| int(cell)).collect());
        Reply::Returned(Returned::List(rows.iter().map(row).collect()))
    }

    fn float(number: f64) -> Reply {
        Reply::Returned(Returned::Float(number))
    }

    #[test]
    fn blanks_and_line_ends_never_matter() {
        assert!(agree(&printed("1 2\n3\n"), &printed(" 1  2 \r\n3\r\n\r\n"), None));
        assert!(!agree(&printed("1 2"), &printed("12"), None));
        assert!(!agree(&printed("1 2"), &printed("1 2 3"), None));
        assert!(!agree(&printed("1 2"), &printed("1"), None));
        assert!(!agree(&printed("1"), &printed("1.0"), None));
    }

    #[test]
    fn results_keep_their_structure_and_type() {
        assert!(!agree(&table(&[&["1"], &["2", "3"]]), &table(&[&["1", "2"], &["3"]]), None));
        let eleven = Reply::Returned(int("11"));
        assert!(!agree(&eleven, &Reply::Returned(Returned::Str("11".into())), None));
        assert!(!agree(&eleven, &Reply::Returned(Returned::List(vec![int("11")])), None));
    }

    #[test]
    fn a_result_equals_its_tokens_or_its_literal() {
        let rows = table(&[&["1"], &["2", "3"]]);
        assert_eq!(text(&rows), "1\n2 3");
        assert!(agree(&rows, &printed("1\n2 3\n"), None));
        assert!(agree(&printed("[[1],[2,3]]"), &rows, None));
        assert!(!agree(&rows, &printed("1 2 3 4"), None));
        assert!(agree(&Reply::Returned(Returned::Bool(true)), &printed("True"), None));
    }

    #[test]
    fn a_double_is_an_integer_only_in_every_digit() {
        assert!(agree(&Reply::Returned(int("857")), &float(857.0), None));
        assert!(agree(&printed("0"), &float(-0.0), None));
        assert!(!agree(&printed("13"), &float(13.5), None));
        assert!(!agree(&Reply::Returned(int("9007199254740993")), &float(2f64.powi(53)), None));
    }

    #[test]
    fn tolerance_is_absolute_or_relative() {
        assert!(agree(&printed("0.5"), &printed("0.5000009"), Some(1e-6)));
        assert!(agree(&printed("1000000.0"), &printed("1000000.9"), Some(1e-6)));
        assert!(!agree(&printed("0.5"), &printed("0.500002"), Some(1e-6)));
        assert!(!agree(&printed("0.5"), &printed("nan"), Some(1e-6)));
        assert!(!agree(&printed("0.5"), &printed("inf"), Some(1e-6)));
        assert!(agree(&float(0.3), &float(0.1 + 0.2), None));
        assert!(!agree(&float(0.3), &float(0.3001), None));
    }
}
