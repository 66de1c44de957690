//! What came of trying small edits.

use crate::check::{Cutoff, Obstacle, Suggested};
use crate::text::{Words, counted, grouped, say};

pub fn suggested(suggested: &Suggested) -> Words {
    let edits = |count| counted(count, say!("small edit", "작은 수정"));
    match *suggested {
        Suggested::NotAsked => say!(
            "Add --suggest to look for a small edit that passes.",
            "--suggest 옵션을 붙이면 통과하는 작은 수정을 찾아봅니다."
        ),
        Suggested::Edit(ref edit) => say!(
            "With this edit to line {line}, a copy passes {cases}.",
            "사본의 {line}번째 줄을 이렇게 고치면 {cases}를 통과합니다.",
            line = edit.line,
            cases = counted(edit.cases, say!("case", "케이스"))
        ),
        Suggested::Nothing { tried, refuted } => {
            let (edits, refuted) = (edits(tried), (refuted > 0).then(|| grouped(refuted as u64)));
            let refuted = refuted.map(|count| {
                say!(
                    " {count} passed the known cases, and then failed a search.",
                    " 그중 {count}개는 알려진 케이스를 통과했지만 새 탐색에서 틀렸습니다."
                )
            });
            say!(
                "None holds, of {edits} tried.{refuted} The slip may take more than one edit.",
                "{edits}를 시도했지만 통과하는 것이 없습니다.{refuted} 여러 곳을 고쳐야 할 수 있습니다.",
                refuted = refuted.unwrap_or_default()
            )
        }
        Suggested::Unfinished { cutoff, tried, planned, has_candidate } => {
            let (tried, edits) = (grouped(tried as u64), edits(planned));
            let candidate = has_candidate.then(|| {
                say!(
                    " One passed the known cases, but its own search did not end, so it is not shown.",
                    " 알려진 케이스를 통과한 수정이 있지만, 그 수정의 탐색을 끝내지 못해 표시하지 않습니다."
                )
            });
            let advice = (cutoff != Cutoff::Interrupt)
                .then(|| say!(" Raise --budget to go on.", " 계속하려면 --budget 값을 늘리세요."));
            say!(
                "None was found in the time: it tried {tried} of {edits}.{candidate}{advice}",
                "시간 안에 찾지 못했습니다. {edits} 중 {tried}개를 시도했습니다.{candidate}{advice}",
                candidate = candidate.unwrap_or_default(),
                advice = advice.unwrap_or_default()
            )
        }
        Suggested::Untried(Obstacle::Language) => say!(
            "None was tried: that takes a source file in Python, Java, C, C++ or JavaScript, of up to 128 KiB.",
            "수정을 시도하지 않았습니다. 128 KiB 이하의 Python, Java, C, C++, JavaScript 소스 파일만 지원합니다."
        ),
        Suggested::Untried(Obstacle::Limit) => say!(
            "None was tried: each would have to run up to the limit, and a small edit seldom makes a program that much cheaper.",
            "수정을 시도하지 않았습니다. 수정마다 제한까지 실행해야 하고, 작은 수정으로 시간이나 메모리가 그만큼 줄어드는 일은 드뭅니다."
        ),
        Suggested::Untried(Obstacle::NoSearch) => say!(
            "None was tried: to test one takes generated inputs and their answers. Describe the input, and give --reference, with a checker if many answers are right.",
            "수정을 시도하지 않았습니다. 수정을 검증하려면 생성한 입력과 그 정답이 필요합니다. 입력 형식을 적고 --reference 옵션을 지정하세요. 정답이 여러 개이면 체커도 필요합니다."
        ),
        Suggested::Untried(Obstacle::Unsteady) => say!(
            "None was tried: it does not fail on each run of one input, so no run could test an edit.",
            "수정을 시도하지 않았습니다. 같은 입력에서 매번 틀리지는 않아서 수정을 검증할 수 없습니다."
        ),
    }
}
