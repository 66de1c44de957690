//! The progress line.

use std::time::Duration;

use super::quantities;
use super::running::run_step;
use crate::check::{Activity, Phase};
use crate::puzzle::CountUnit;
use crate::text::{Words, grouped, say};

/// The time that is `left` of the budget, or else the time so far.
pub fn clock(elapsed: Duration, left: Option<Duration>) -> Words {
    match left {
        Some(left) => {
            say!("{left:>2} s left", "{left:>2}초 남음", left = left.as_secs_f64().ceil())
        }
        None => say!("{seconds:>2} s", "{seconds:>2}초", seconds = elapsed.as_secs()),
    }
}

pub fn progress(progress: &Activity, unit: Option<CountUnit>) -> Words {
    let at = |size| quantities::size(size, unit);
    match *progress {
        Activity::Preparing(ref step) => run_step(step),
        Activity::Case { phase, number, planned, size } => {
            let phase = match phase {
                Phase::Given => say!("given inputs", "주어진 입력"),
                Phase::Smallest => say!("every small input", "작은 입력 전부"),
                Phase::Growing => say!("growing inputs", "점점 큰 입력"),
                Phase::Mutating => say!("mutated inputs", "변형한 입력"),
                Phase::Maximum => say!("the maximum size", "최대 크기"),
            };
            let [number, planned] = [number, planned].map(|count| grouped(count as u64));
            say!(
                "{phase}: case {number} of {planned}, {at}",
                "{phase}: 케이스 {number}/{planned}, {at}",
                at = at(size)
            )
        }
        Activity::RaisingWork { unit, work } => quantities::work(work, unit),
        Activity::MeasuringGrowth { size } => {
            say!("measuring growth at {at}", "{at}에서 증가율 측정 중", at = at(size))
        }
        Activity::TryingLimits { size } => {
            say!("trying the limits at {at}", "{at}에서 시간과 메모리 확인 중", at = at(size))
        }
        Activity::Waiting { size } => {
            say!("waiting for an answer at {at}", "{at}에서 답을 기다리는 중", at = at(size))
        }
        Activity::Tracing => {
            say!("building copies that count their branches", "분기를 세는 사본 빌드 중")
        }
        Activity::Confirming => say!("confirming the failure", "반례 확인 중"),
        Activity::Shrinking { size } => {
            say!("shrinking: {at}", "반례를 줄이는 중: {at}", at = at(size))
        }
        Activity::TryingAllSmaller => {
            say!("trying every smaller input", "더 작은 입력을 모두 시도하는 중")
        }
        Activity::TryingJit => say!("trying PyPy", "PyPy로 시도하는 중"),
        Activity::LookingPastForm => say!(
            "looking for more than a difference in case or order",
            "대소문자나 순서 외의 차이를 찾는 중"
        ),
        Activity::TryingOrdinaryInputs => say!(
            "looking for a failing input that is no edge case",
            "엣지 케이스가 아닌 반례를 찾는 중"
        ),
        Activity::Diagnosing => say!("looking for the cause", "원인을 찾는 중"),
        Activity::RebuildingWithSanitizers => {
            say!("rebuilding with sanitizers", "새니타이저를 켜고 다시 빌드하는 중")
        }
        Activity::Comparing => {
            say!("comparing it with inputs like it", "비슷한 입력과 비교하는 중")
        }
        Activity::TryingEdits { number, planned } => {
            let [number, planned] = [number, planned].map(|count| grouped(count as u64));
            say!("trying edits: {number} of {planned}", "수정을 시도하는 중: {number}/{planned}")
        }
        Activity::TestingEdit { number, planned } => {
            let [number, planned] = [number, planned].map(|count| grouped(count as u64));
            say!(
                "testing an edit: case {number} of {planned}",
                "수정을 검증하는 중: 케이스 {number}/{planned}"
            )
        }
        Activity::TestingLayout => {
            say!("looking for an assumption about the layout", "입력 형식에 대한 가정을 찾는 중")
        }
    }
}
