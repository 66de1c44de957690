//! What a check left undone when its time ended.

use super::quantities::{size, time};
use crate::check::{Cutoff, Stage, Suspect, Unfinished};
use crate::puzzle::CountUnit;
use crate::text::{Words, grouped, say};

/// The Korean is a whole clause, which follows the time when it happened.
fn ended(cutoff: Cutoff) -> Words {
    match cutoff {
        Cutoff::Budget(budget) => say!(
            "the budget of {budget} ran out",
            "검사 시간({budget})이 다 되었습니다",
            budget = time(budget)
        ),
        Cutoff::Interrupt => say!("the check was interrupted", "검사가 중단되었습니다"),
    }
}

fn sentence(text: Words, cutoff: Cutoff) -> Words {
    let text = text.map(|text| {
        let (first, rest) = text.split_at(text.ceil_char_boundary(1));
        first.to_uppercase() + rest
    });
    match cutoff {
        Cutoff::Interrupt => text,
        Cutoff::Budget(_) => {
            say!("{text} Raise --budget for more.", "{text} 더 검사하려면 --budget 값을 늘리세요.")
        }
    }
}

/// The weakness of a pass.
pub fn search(unfinished: &Unfinished, unit: Option<CountUnit>) -> Words {
    let Unfinished { cutoff, cases, planned, reached, suspect } = *unfinished;
    let [cases, planned] = [cases, planned.max(cases)].map(|count| grouped(count as u64));
    let mut text = say!(
        "{ended} after {cases} of {planned} cases.",
        "케이스 {planned}개 중 {cases}개를 실행했을 때 {ended}.",
        ended = ended(cutoff)
    );
    if let Some((reached, maximum)) = reached {
        let [reached, maximum] = [reached, maximum].map(|it| size(it, unit));
        text += say!(
            " None above {reached} passed, and inputs go up to {maximum}.",
            " 입력은 {maximum}까지 가능한데, 통과를 확인한 것은 {reached}까지입니다."
        );
    }
    if let Some(Suspect::Slow(slow)) = suspect {
        let slow = size(slow, unit);
        text += say!(
            " A case of {slow} was costly, and may break a limit.",
            " {slow}인 케이스는 비용이 커서 제한을 넘을 수 있습니다."
        );
    }
    sentence(text, cutoff)
}

/// Why there is no verdict, and what to do.
pub fn refusal(unfinished: &Unfinished) -> (Words, Words) {
    let before = match unfinished.suspect {
        None | Some(Suspect::Slow(_)) => {
            say!("any case had passed", "케이스를 하나도 통과하기 전에")
        }
        Some(Suspect::SlowGiven(slow)) => say!(
            "there was an answer to an example or to your own input ({size}), which may break a \
             limit",
            "예제나 직접 넣은 입력({size}, 제한을 넘을 수 있음)의 답이 나오기 전에",
            size = size(slow, None)
        ),
        Some(Suspect::Unconfirmed(failing)) => {
            say!(
                "a failure at {size} could be confirmed",
                "{size}에서 나온 실패를 다시 확인하기 전에",
                size = size(failing, None)
            )
        }
    };
    let help = match unfinished.cutoff {
        Cutoff::Budget(_) => say!(
            "raise --budget, or lower --time-limit",
            "--budget 값을 늘리거나 --time-limit 값을 줄이세요"
        ),
        Cutoff::Interrupt => {
            say!("run it again, and let it go on for longer", "다시 실행하고 더 오래 기다리세요")
        }
    };
    (say!("{ended} before {before}", "{before} {ended}", ended = ended(unfinished.cutoff)), help)
}

pub fn cut_short(cutoff: Cutoff, stage: Stage) -> Words {
    let ended = match (cutoff, stage) {
        (Cutoff::Budget(_), Stage::Mutating | Stage::Shaping) => {
            say!(
                "a step's share of the budget ran out",
                "이 단계에 배정된 검사 시간이 다 되었습니다"
            )
        }
        _ => ended(cutoff),
    };
    let text = match stage {
        Stage::Mutating => say!(
            "{ended} before all mutated inputs had run.",
            "변형한 입력을 다 실행하기 전에 {ended}."
        ),
        Stage::Shaping => say!(
            "{ended} before all shapes of large inputs had run.",
            "여러 모양의 큰 입력을 다 실행하기 전에 {ended}."
        ),
        Stage::Shrinking => say!(
            "{ended} during shrinking, so a smaller input may fail too.",
            "반례를 줄이는 도중에 {ended}. 더 작은 반례가 있을 수 있습니다."
        ),
        Stage::Diagnosis => {
            say!("{ended} during the search for a cause.", "원인을 찾는 도중에 {ended}.")
        }
        Stage::Jit => say!(
            "{ended} before PyPy was tried, so this verdict holds only for CPython.",
            "PyPy로 실행해 보기 전에 {ended}. 이 판정은 CPython에만 해당합니다."
        ),
        Stage::Usual => say!(
            "{ended} before CPython was tried on the input, so this verdict holds only for PyPy.",
            "이 입력을 CPython으로 실행해 보기 전에 {ended}. 이 판정은 PyPy에만 해당합니다."
        ),
        Stage::Margin => say!(
            "{ended} before a run with more time showed how far off the limit is.",
            "시간을 더 주고 제한을 얼마나 넘는지 재 보기 전에 {ended}."
        ),
        Stage::KeptState => say!(
            "{ended} before cases were run in a row, as the judge runs them.",
            "채점 서버처럼 케이스를 연달아 실행해 보기 전에 {ended}."
        ),
        Stage::LastRuns => say!(
            "{ended} before the last runs, which use sanitizers or other line ends.",
            "새니타이저나 다른 줄바꿈으로 마지막 확인을 하기 전에 {ended}."
        ),
    };
    sentence(text, cutoff)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_share_that_ran_out_is_told_in_a_whole_sentence() {
        assert_eq!(
            cut_short(Cutoff::Budget(Duration::from_secs(60)), Stage::Mutating).english(),
            "A step's share of the budget ran out before all mutated inputs had run. \
             Raise --budget for more."
        );
    }
}
