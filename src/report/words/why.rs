//! Where answers differ, what failing inputs share, and the lines that only they run.

use regex::regex;

use crate::check::{Condition, Counterexample, Effect, FirstDifference, Lines, Pattern, Place};
use crate::text::{Words, grouped, quoted, say};

fn count(number: usize) -> String {
    grouped(number as u64)
}

/// None where the answers are one short token each, and so speak for themselves.
pub fn difference(difference: &FirstDifference, found: &Counterexample) -> Option<Words> {
    let texts = [found.expected.as_deref()?, found.actual.as_deref()?];
    let mut places = Vec::from_iter(match &difference.place {
        Place::Whole => None,
        Place::Token { token, .. } if !texts.iter().any(|it| it.contains('\n')) => {
            Some(say!("token {n}", "{n}번째 토큰", n = count(*token)))
        }
        Place::Token { line, token: 1 } => Some(say!("line {n}", "{n}번째 줄", n = count(*line))),
        Place::Token { line, token } => Some(say!(
            "line {line}, token {token}",
            "{line}번째 줄 {token}번째 토큰",
            line = count(*line),
            token = count(*token)
        )),
        Place::Index(path) => {
            let path = String::from_iter(path.iter().map(|index| format!("[{index}]")));
            Some(say!("index `{path}`", "인덱스 `{path}`"))
        }
    });
    let is_string = texts[0][difference.spans[0].clone()].starts_with('"');
    // An escape is one letter, and a string's opening quote is none.
    let letters = |side: usize| {
        let token = &texts[side][difference.spans[side].clone()];
        let pattern = if is_string { regex!(r"\\u....|\\.|.") } else { regex!(".") };
        pattern.find_iter(token).map(|it| it.as_str())
    };
    let same =
        difference.letter.map(|_| letters(0).zip(letters(1)).take_while(|(a, b)| a == b).count());
    let letter = same.map(|it| count((it + usize::from(!is_string)).max(1)));
    let is_number = texts[0][difference.spans[0].clone()].bytes().all(|it| it.is_ascii_digit());
    places.extend(letter.map(|n| match is_number {
        true => say!("digit {n}", "{n}번째 자리"),
        false => say!("letter {n}", "{n}번째 글자"),
    }));
    if places.is_empty() {
        return None;
    }
    let place = Words::join(places, ", ");
    let item = difference.item.as_ref().map(|item| {
        let (number, name) = (count(item.index + 1), format!("{}[{}]", item.field, item.index));
        match item.is_test_case {
            true => say!(
                ", in test case {number} (`{name}`)",
                "{number}번째 테스트 케이스(`{name}`)의 답인 "
            ),
            false => say!(
                ", which answers query {number} (`{name}`)",
                "{number}번째 쿼리(`{name}`)의 답인 "
            ),
        }
    });
    let [expected, actual] = [0, 1].map(|side| {
        let token = &texts[side][difference.spans[side].clone()];
        match same.map_or(token, |it| letters(side).nth(it).unwrap_or_default()) {
            "" if same.is_none() && difference.spans[side].end < texts[side].len() => {
                say!("the end of the line", "(줄 끝)")
            }
            " " => say!("a blank", "(공백)"),
            "" => say!("the end", "(끝)"),
            "\"" if is_string => say!("the end", "(끝)"),
            "]" if same.is_none() && matches!(difference.place, Place::Index(_)) => {
                say!("the end", "(끝)")
            }
            token => Words::verbatim(quoted(token)),
        }
    });
    Some(say!(
        "first at {place}{item}: expected {expected}, actual {actual}",
        "{item}{place}에서 처음 다릅니다: 기댓값 {expected}, 실행 결과 {actual}",
        item = item.unwrap_or_default()
    ))
}

pub fn pattern(pattern: &Pattern) -> Words {
    match pattern {
        Pattern::OnlyWhen { condition, failing, with, without } => say!(
            "Fails only when {when}: {failing} of {with} fresh inputs like that fail, and 0 of {without} others.",
            "{when}에만 틀립니다. 새로 만든 입력 중 이런 입력은 {with}개 중 {failing}개가 틀렸고, 그렇지 않은 입력 {without}개는 모두 맞았습니다.",
            when = when(condition),
            failing = count(*failing),
            with = count(*with),
            without = count(*without)
        ),
        Pattern::Irrelevant { field, failing, passing } => say!(
            "`{field}` does not matter: given another value, a failing input still failed in all {failing} runs, and a passing one still passed in all {passing}.",
            "`{field}` 값은 상관없습니다. 값을 바꿔도 틀리던 입력은 {failing}번 모두 틀렸고, 맞던 입력은 {passing}번 모두 맞았습니다.",
            failing = count(*failing),
            passing = count(*passing)
        ),
        Pattern::Always { effect, failing } => say!(
            "A wrong {noun} is always {what}: in all {failing} fresh failures.",
            "틀릴 때는 항상 {what}. 새로 찾은 반례 {failing}개가 모두 그랬습니다.",
            what = what(effect),
            noun = if matches!(effect, Effect::Gives(_)) {
                say!("answer", "답")
            } else {
                say!("number", "수")
            },
            failing = count(*failing)
        ),
        Pattern::NonePass { failing } => say!(
            "Hardly any input passes: all {failing} fresh ones fail.",
            "맞는 입력이 거의 없습니다. 새로 만든 입력 {failing}개가 모두 틀렸습니다.",
            failing = count(*failing)
        ),
    }
}

/// The Korean ends in 경우.
fn when(condition: &Condition) -> Words {
    match condition {
        Condition::Holds { code, item: None } => say!("`{code}`", "`{code}`인 경우"),
        Condition::Holds { code, item: Some(item) } if code.contains(item.as_str()) => {
            let indexes =
                regex!(r"\[([ijk])\]").captures_iter(item).map(|it| format!("`{}`", &it[1]));
            let indexes = Vec::from_iter(indexes).join(", ");
            say!("`{code}` for some {indexes}", "`{code}`인 {indexes}가 있는 경우")
        }
        Condition::Holds { code, item: Some(item) } => {
            say!("`{code}` for some `{item}`", "`{code}`인 `{item}` 항목이 있는 경우")
        }
        Condition::Repeats(name) => {
            say!("`{name}` has the same item twice", "`{name}`에 같은 값이 두 번 나오는 경우")
        }
        Condition::Answer(answer) => {
            say!("the right answer is {answer}", "정답이 {answer}인 경우", answer = quoted(answer))
        }
    }
}

fn what(effect: &Effect) -> Words {
    match effect {
        Effect::OffBy(gap @ ..0) => {
            say!("{gap} too small", "정답보다 {gap}만큼 작습니다", gap = gap.unsigned_abs())
        }
        Effect::OffBy(gap) => say!("{gap} too large", "정답보다 {gap}만큼 큽니다"),
        Effect::TooSmall => say!("too small", "정답보다 작습니다"),
        Effect::TooLarge => say!("too large", "정답보다 큽니다"),
        Effect::Gives(answer) => say!("{answer}", "답이 {answer}입니다", answer = quoted(answer)),
    }
}

pub fn suspects(lines: &Lines) -> Words {
    let failing = match lines.failing {
        1 => say!("the one failing case", "틀린 케이스 1개"),
        all => say!("all {all} failing cases", "틀린 케이스 {all}개 모두", all = count(all)),
    };
    say!(
        "run by {failing}, and by none of {passing} passing ones:",
        "{failing}에서 실행되고, 맞은 케이스 {passing}개에서는 실행되지 않는 줄:",
        passing = count(lines.passing)
    )
}
