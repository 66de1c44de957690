//! The names of verdicts and causes. Korean keeps the English one, which JSON and the manual use.

use crate::check::{Cause, NumberType, Verdict};
use crate::puzzle::Mistake;
use crate::text::{Words, say};

pub fn verdict_name(verdict: Verdict) -> Words {
    let name = verdict.name();
    match verdict {
        Verdict::Pass => say!("{name}", "통과 ({name})"),
        Verdict::WrongAnswer => say!("{name}", "오답 ({name})"),
        Verdict::RuntimeError => say!("{name}", "런타임 에러 ({name})"),
        Verdict::TimeLimit => say!("{name}", "시간 초과 ({name})"),
        Verdict::MemoryLimit => say!("{name}", "메모리 초과 ({name})"),
        Verdict::OutputLimit => say!("{name}", "출력 초과 ({name})"),
        Verdict::CompileError => say!("{name}", "컴파일 에러 ({name})"),
    }
}

pub fn cause_name(cause: &Cause) -> Words {
    let name = cause.name();
    match cause {
        Cause::MissingModulus(_) => say!("{name}", "나머지 연산 누락 ({name})"),
        Cause::NegativeRemainder(_) => say!("{name}", "음수 나머지 ({name})"),
        Cause::NarrowType(NumberType::Integer(bits), _) => {
            say!("{name}", "{bits}비트 정수 오버플로 ({name})")
        }
        Cause::NarrowType(NumberType::Float(_), _) => say!("{name}", "부동소수점 오차 ({name})"),
        Cause::KnownMistake { mistake, .. } => match mistake {
            Mistake::HalfPoint => say!("{name}", "0점 대신 0.5점 ({name})"),
            Mistake::IdAsNumber => say!("{name}", "카드 ID를 번호로 읽음 ({name})"),
            Mistake::EmptyToken => say!("{name}", "빈 토큰 ({name})"),
            Mistake::CopiesIgnored => say!("{name}", "복사본 무시 ({name})"),
            Mistake::OriginalsOmitted => say!("{name}", "원본 누락 ({name})"),
        },
        Cause::RecursionDepth { .. } => say!("{name}", "재귀 깊이 초과 ({name})"),
        Cause::OutOfBounds { .. } => say!("{name}", "인덱스 범위 초과 ({name})"),
        Cause::ExponentialTime { .. } => say!("{name}", "지수 복잡도 ({name})"),
        Cause::PolynomialTime { .. } => say!("{name}", "높은 시간 복잡도 ({name})"),
        Cause::FollowsValue { .. } => say!("{name}", "값에 따라 커지는 비용 ({name})"),
        Cause::HugeValues(_) => say!("{name}", "너무 큰 중간값 ({name})"),
        Cause::Hang { .. } => say!("{name}", "끝나지 않는 실행 ({name})"),
        Cause::KeptState { .. } => say!("{name}", "초기화하지 않은 상태 ({name})"),
        Cause::FixedLayout { .. } => say!("{name}", "입력 형식 가정 ({name})"),
    }
}
