//! How far the references can be trusted.

use super::crashes::crash_message;
use super::quantities::all_of;
use crate::check::{Degeneracy, Disputes, Dropped, Response};
use crate::text::{Words, counted, grouped, quoted, say, shell_word};

/// What a person reads in the place of `wrong-answer`, where one reference is all the evidence.
pub fn differs_from(reference: &str) -> Words {
    say!("differs from {reference}", "정답 코드({reference})와 답이 다름")
}

pub fn response(name: &str, response: &Response) -> Words {
    match response {
        Response::Answer(answer) => {
            say!("{name} gives {answer}", "{name}의 답은 {answer}", answer = quoted(answer))
        }
        Response::Crash(crash) => say!(
            "{name} crashes with {message}",
            "{name}의 결과는 런타임 에러({message})",
            message = crash_message(crash).map(quoted)
        ),
        Response::Hang => say!("{name} does not end in time", "{name}의 결과는 시간 초과"),
        Response::Overflow => say!("{name} overflows", "{name}의 결과는 오버플로"),
        Response::Nothing => say!("{name} gives no answer", "{name}의 결과는 출력 없음"),
    }
}

/// A weakness if they `are_most` of the generated inputs, and otherwise a note.
pub fn dropped(dropped: &Dropped, are_most: bool) -> Words {
    let skipped = match dropped.skipped {
        0 => Words::default(),
        count => say!(
            ", with {count} more like those it hung on",
            " 시간 초과가 난 입력과 비슷한 입력 {count}개도 함께 버렸습니다.",
            count = grouped(count as u64)
        ),
    };
    let (start, end) = match are_most {
        true => (
            say!("Most generated inputs were dropped. ", "생성한 입력을 대부분 버렸습니다. "),
            say!(
                " Add the constraint that such inputs break to the description, or name a \
                 generator.",
                " 이런 입력이 어기는 조건을 입력 명세에 추가하거나, 제너레이터를 지정하세요."
            ),
        ),
        false => Default::default(),
    };
    say!(
        "{start}The reference fails on {inputs}, which {were} dropped as likely invalid{skipped}. \
         On {input}, {response}.{end}",
        "{start}정답 코드가 실패한 {inputs}는 제한 사항에 어긋나는 것으로 보고 \
         버렸습니다.{skipped} 입력 {input}에서 {response}입니다.{end}",
        inputs = counted(dropped.failed, say!("input", "입력")),
        were = if dropped.failed == 1 { "was" } else { "were" },
        input = quoted(dropped.input.trim_end()),
        response = response(&dropped.reference, &dropped.response)
    )
}

pub fn disputes(disputes: &Disputes) -> Words {
    let has_answer = disputes.responses.iter().any(|it| matches!(it.1, Response::Answer(_)));
    say!(
        "{what} on {inputs}, where nobody is blamed. On {input}, {responses}. Fix the reference \
         that is wrong, or the description if that input is invalid.",
        "{inputs}에서 {what}. 이런 입력은 판정에서 뺐습니다. 입력 {input}에서 {responses}입니다. \
         틀린 정답 코드를 고치거나, 잘못된 입력이라면 입력 명세를 고치세요.",
        what = if has_answer {
            say!("The references disagree", "정답 코드끼리 답이 다릅니다")
        } else {
            say!("A reference fails", "정답 코드 하나가 실패합니다")
        },
        inputs = counted(disputes.count, say!("input", "입력")),
        input = quoted(disputes.input.trim_end()),
        responses = all_of(disputes.responses.iter().map(|(name, it)| response(name, it)))
    )
}

pub fn degenerate(kind: Degeneracy, is_second: bool, reference: &str) -> Words {
    let input = if is_second {
        say!("The second input", "두 번째 반례는")
    } else {
        say!("The input", "이 반례는")
    };
    let what = match kind {
        Degeneracy::SmallestSize => say!("has the smallest size", "크기가 최소인데"),
        Degeneracy::AllEqual => say!("has all its values equal", "값이 모두 같은데"),
        Degeneracy::AtBounds => say!("has every value at a bound", "값이 모두 경곗값인데"),
    };
    say!(
        "{input} {what}, and even accepted solutions are often wrong on such inputs. For a second \
         opinion, give --reference {reference} --reference ANOTHER.",
        "{input} {what}, 이런 입력은 맞은 코드도 틀릴 때가 많습니다. 다른 코드로도 확인하려면 \
         --reference {reference} --reference ANOTHER 옵션을 붙이세요.",
        reference = shell_word(reference)
    )
}
