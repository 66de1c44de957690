//! Answers that are written otherwise than expected, and the key that allows it.

use crate::puzzle::compare::{Leeway, Looseness};
use crate::text::{Words, counted, quoted, say};

pub fn integer_as_real() -> Words {
    say!(
        "The values are equal, but every expected answer seen is written as an integer, and \
         judges compare those as text. Print an integer. If the statement allows real numbers, \
         add its `tolerance` to puzzle.toml.",
        "값은 같지만, 확인한 기댓값이 모두 정수로 적혀 있고 채점 서버는 정수를 문자열로 \
         비교합니다. 정수로 출력하세요. 지문이 실수 출력을 허용한다면 puzzle.toml에 `tolerance`를 \
         넣으세요."
    )
}

pub fn only_form_differs(leeway: Leeway, cases: usize) -> Words {
    let (form, key, cases) = (form(leeway), key(leeway), counted(cases, say!("case", "케이스")));
    let stricter = stricter(leeway);
    let some = match leeway.frees_order() {
        true => say!(
            " If only some orders are right, name a `checker`.",
            " 일부 순서만 정답이라면 `checker`를 지정하세요."
        ),
        false => Words::default(),
    };
    say!(
        "In {cases}, no answer differed in more than {form}. If the statement leaves that free, \
         add {key} to puzzle.toml{stricter}.{some} Otherwise, that is the fault.",
        "{cases}에서 답은 {form}만 달랐습니다. 지문에서 상관없다고 했다면 puzzle.toml에 {key} \
         설정을 넣으세요{stricter}.{some} 그렇지 않다면 이것이 틀린 이유입니다."
    )
}

pub fn form_differs_too(leeway: Leeway) -> Words {
    say!(
        "On other inputs its answer differs in {form}, but this failure is not of that kind. Fix \
         it first: it fails even with `compare = {names:?}`.",
        "다른 입력에서는 답의 {form}가 다르지만, 이 반례는 그런 경우가 아닙니다. `compare = \
         {names:?}` 설정으로도 틀리므로 이것부터 고치세요.",
        form = form(leeway),
        names = leeway.names()
    )
}

/// For a reference that contradicts an example.
pub fn example_differs(leeway: Leeway) -> Words {
    say!(
        "the two differ only in {form}: if the statement leaves that free, add {key} to \
         puzzle.toml{stricter}; otherwise fix the reference",
        "두 답은 {form}만 다릅니다. 지문에서 상관없다고 했다면 puzzle.toml에 {key} 설정을 \
         넣고{stricter}, 아니라면 정답 코드를 고치세요",
        form = form(leeway),
        key = key(leeway),
        stricter = stricter(leeway)
    )
}

pub fn overlooked(looseness: &Looseness) -> Words {
    match looseness {
        Looseness::LineBreaks => {
            say!(
                "Its line breaks differ from the expected ones. They were ignored, but some \
                 judges compare whitespace: lay the output out as the statement does.",
                "줄바꿈이 기댓값과 다릅니다. 여기서는 무시했지만 공백까지 비교하는 채점 서버도 \
                 있으니, 지문과 같은 형식으로 출력하세요."
            )
        }
        Looseness::Blanks => {
            say!(
                "The blanks within its lines differ from the expected ones. They were ignored, \
                 but some judges compare whitespace: space the output as the statement does.",
                "줄 안의 공백이 기댓값과 다릅니다. 여기서는 무시했지만 공백까지 비교하는 채점 \
                 서버도 있으니, 지문과 같게 띄어 쓰세요."
            )
        }
        Looseness::Number { expected, actual } => say!(
            "It prints {actual} for {expected}, which was taken as the same number. If the \
             statement fixes the number of decimals, keep to it; if it allows an error, add \
             `tolerance` to puzzle.toml.",
            "기댓값은 {expected}, 실행 결과는 {actual}인데 같은 수로 처리했습니다. 지문에 소수점 \
             자릿수가 정해져 있다면 그대로 따르고, 오차를 허용한다면 puzzle.toml에 `tolerance`를 \
             넣으세요.",
            actual = quoted(actual),
            expected = quoted(expected)
        ),
        Looseness::Count { expected, actual } => say!(
            "It starts with {actual} where {expected} is expected, which the free order let pass. \
             If that is a count of what follows, add \"count-first\" to `compare` in puzzle.toml.",
            "첫 값의 기댓값은 {expected}, 실행 결과는 {actual}인데 순서를 따지지 않아서 \
             통과했습니다. 이 값이 뒤에 오는 항목의 개수라면 puzzle.toml의 `compare`에 \
             \"count-first\"를 추가하세요.",
            actual = quoted(actual),
            expected = quoted(expected)
        ),
        Looseness::YesNo { expected, actual } => say!(
            "It prints {actual} for {expected}. Codeforces allows that in many tasks, but not in \
             all: see whether the statement says \"in any case\".",
            "기댓값은 {expected}, 실행 결과는 {actual}입니다. Codeforces는 대소문자를 가리지 않는 \
             문제가 많지만 전부는 아니니, 지문에 \"in any case\"라는 말이 있는지 확인하세요.",
            actual = quoted(actual),
            expected = quoted(expected)
        ),
    }
}

/// The Korean ends in a vowel, so 가 follows it.
fn form(leeway: Leeway) -> Words {
    let order = match (leeway.any_outer_order, leeway.any_inner_order) {
        (true, true) => Some(say!(
            "the order of its items and the order within them",
            "항목의 순서와 항목 안의 순서"
        )),
        (true, false) => Some(say!("the order of its items", "항목의 순서")),
        (false, true) => {
            Some(say!("the order within each line or item", "각 줄이나 항목 안의 순서"))
        }
        (false, false) => None,
    };
    match (leeway.any_case.then(|| say!("letter case", "대소문자")), order) {
        (Some(case), Some(order)) => say!("{case} and {order}", "{case}와 {order}"),
        (case, order) => case.or(order).unwrap_or_default(),
    }
}

/// The value to write in place of `any-order`, if half of its freedom is enough.
fn stricter(leeway: Leeway) -> Words {
    match (leeway.any_outer_order, leeway.any_inner_order) {
        (true, false) => say!(
            " (\"any-outer-order\" if the order within a line or item matters)",
            "(줄이나 항목 안의 순서가 중요하면 \"any-outer-order\")"
        ),
        (false, true) => say!(
            " (\"any-inner-order\" if the order of the lines or items matters)",
            "(줄이나 항목의 순서가 중요하면 \"any-inner-order\")"
        ),
        _ => Words::default(),
    }
}

fn key(leeway: Leeway) -> String {
    let leeway = if leeway.frees_order() { leeway | Leeway::ORDER } else { leeway };
    format!("`compare = {:?}`", leeway.names())
}
