//! The alphabet in a phrase such as `알파벳 소문자와 '*'` or `lowercase letters and digits`.

use super::skeleton::Skeleton;
use crate::import::fact::Expr;
use crate::import::pattern::pattern;

/// The letters that `phrase`, a stretch of the skeleton, lists.
pub fn alphabet(skeleton: &Skeleton, phrase: &str) -> Option<Vec<char>> {
    let mut letters = Vec::new();
    let phrase = pattern!(r"(lower|upper)-?(?:case)?(?:and|or)(?:lower|upper)-?case")
        .replace_all(phrase, "");
    let phrase =
        pattern!(super::skeleton::expand("({E})[와과]({E}사이)")).replace_all(&phrase, "$1~$2");
    for part in pattern!("또는|혹은|그리고|이나|,and|,or|and|or|[,와과]").split(&phrase)
    {
        letters.extend(class(part).or_else(|| letter(skeleton, part))?);
    }
    Some(letters)
}

fn class(words: &str) -> Option<Vec<char>> {
    let alphabetic = pattern!(concat!(
        "^(?:영어|영문|영|알파벳|english|latin|alphabet(?:ic|ical|s)?|letters?|characters?",
        "|(소문자|(?:lower)-?case|small)|(대문자|(?:upper)-?case|capital)|대소문자|영문자)+들?$"
    ));
    let (lower, upper) = ('a'..='z', 'A'..='Z');
    match (words, alphabetic.captures(words)) {
        ("숫자" | "숫자들" | "digits" | "numbers", _) => Some(('0'..='9').collect()),
        ("공백" | "공백문자" | "spaces" | "blanks", _) => Some(vec![' ']),
        ("characters" | "character", _) | (_, None) => None,
        (_, Some(case)) => Some(match (case.get(1), case.get(2)) {
            (Some(_), None) => lower.collect(),
            (None, Some(_)) => upper.collect(),
            _ => lower.chain(upper).collect(),
        }),
    }
}

/// One letter or a run, perhaps after the name of its class: `숫자 0`, `'A'부터 'F'까지의 대문자`.
fn letter(skeleton: &Skeleton, words: &str) -> Option<Vec<char>> {
    let single = |item: &str| {
        let item = item.chars().next()?;
        let text = match skeleton.term_at(item) {
            Some([Expr::Number(digit)]) => digit.to_string(),
            _ => skeleton.string_at(item)?.to_owned(),
        };
        text.parse::<char>().ok()
    };
    let parts = pattern!(super::skeleton::expand(
        r"^([\p{Hangul}a-z]*)\(?({V})\)?(?:(?:부터|에서|~|to)({V})(?:까지|사이)?의?)?([\p{Hangul}a-z]*)$"
    ))
    .captures(words)?;
    let is_label = |words: &str| {
        class(words).is_some()
            || ["", "문자", "마침표", "쉼표", "밑줄", "자연수", "정수", "정수문자", "thecharacters"]
                .contains(&words)
    };
    let first = single(&parts[2])?;
    let last = parts.get(3).map_or(Some(first), |last| single(last.as_str()))?;
    let is_run = first == last || first < last && (first..=last).all(|c| c.is_ascii_alphanumeric());
    (is_run && is_label(&parts[1]) && is_label(&parts[4])).then(|| (first..=last).collect())
}
