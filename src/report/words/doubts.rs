//! Why an input may be invalid.

use super::inferred;
use crate::check::Warning;
use crate::puzzle::{Doubt, Puzzle};
use crate::text::{Words, counted, say};

/// How many warnings fit a screen beside the counterexample.
const MOST_SHOWN: usize = 6;

pub fn many_answers() -> Words {
    say!(
        "set `many_answers = true` or name a `checker` in puzzle.toml",
        "puzzle.toml에 `many_answers = true`를 넣거나 `checker`를 지정하세요"
    )
}

pub fn doubt(doubt: &Doubt) -> Words {
    match doubt {
        _ if let Some(sentence) = doubt.on_answers() => say!(
            "Another answer may be right too. The statement says: {sentence} If so, {advice}.",
            "다른 답도 정답일 수 있습니다. 지문의 문장: {sentence} 답이 여러 개라면 {advice}.",
            advice = many_answers()
        ),
        Doubt::Unread { line: Some(line), comment } => {
            say!(
                "The input may be invalid: puzzle.toml:{line} leaves out a constraint: {comment}",
                "제한 사항에 어긋나는 입력일 수 있습니다. puzzle.toml:{line}에 반영되지 않은 \
                 조건: {comment}"
            )
        }
        Doubt::Unread { line: None, comment } => {
            say!(
                "The input may be invalid: check it against this line of the statement: {comment}",
                "제한 사항에 어긋나는 입력일 수 있습니다. 지문의 다음 조건에 맞는지 확인하세요: \
                 {comment}"
            )
        }
        Doubt::Guessed { line: Some(line), comment } => {
            say!(
                "The input may be invalid: puzzle.toml:{line} has a guess, not a constraint: \
                 {comment}",
                "제한 사항에 어긋나는 입력일 수 있습니다. puzzle.toml:{line}에서 추측한 조건: \
                 {comment}"
            )
        }
        Doubt::Guessed { line: None, comment } => {
            say!(
                "The input may be invalid: the draft has a guess, not a constraint: {comment}",
                "제한 사항에 어긋나는 입력일 수 있습니다. 초안에서 추측한 조건: {comment}"
            )
        }
        Doubt::Inferred(kept) => inferred::validity(kept),
        Doubt::NoValidator => say!(
            "A shrunk input may be invalid: it keeps the description, but no `validator` holds it \
             to the generator's own rules.",
            "줄인 입력은 제한 사항에 어긋날 수 있습니다. 입력 명세에는 맞지만, 제너레이터만의 \
             규칙까지 확인해 줄 `validator`가 없습니다."
        ),
    }
}

pub fn warning(warning: &Warning) -> Words {
    match warning {
        Warning::Doubt(it) => doubt(it),
        Warning::ReferenceFailed(count) => say!(
            "The input may be invalid: the reference failed on {inputs}, so the draft may have \
             missed a constraint. Check the input against the statement.",
            "제한 사항에 어긋나는 입력일 수 있습니다. 정답 코드가 {inputs}에서 실패했으므로 \
             초안이 조건을 놓쳤을 수 있습니다. 입력이 지문에 맞는지 확인하세요.",
            inputs = counted(*count, say!("other input", "다른 입력"))
        ),
    }
}

/// The first few of these sentences about the puzzle's doubts, and a count of the rest.
pub fn first_few(all: impl ExactSizeIterator<Item = Words>, puzzle: &Puzzle) -> Vec<Words> {
    let count = all.len();
    let shown = if count > MOST_SHOWN { MOST_SHOWN - 1 } else { count };
    let place = if puzzle.draft.is_some() {
        say!("the draft; keep it to read them", "초안에 표시되어 있으니 초안을 저장해서 확인하세요")
    } else {
        say!("puzzle.toml", "puzzle.toml에 표시되어 있습니다")
    };
    let rest = (shown < count).then(|| {
        say!(
            "{rest} more are marked in {place}.",
            "나머지 {rest}개는 {place}.",
            rest = count - shown
        )
    });
    all.take(shown).chain(rest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_doubts_are_counted() {
        let puzzle = crate::puzzle::open("scratchcards").unwrap();
        let few = |count| {
            let all = (0..count).map(|it: usize| Words::verbatim(it.to_string()));
            Vec::from_iter(first_few(all, &puzzle).iter().map(Words::to_string))
        };
        assert_eq!(few(6), ["0", "1", "2", "3", "4", "5"]);
        assert_eq!(few(9)[4..], ["4", "4 more are marked in puzzle.toml."]);
    }
}
