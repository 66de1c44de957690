//! The evidence that a type is too narrow, and how to widen it.

use super::crashes::stops;
use super::quantities::{number, size};
use crate::check::{Narrowness, NumberType};
use crate::model::Variant;
use crate::puzzle::CountUnit;
use crate::run::Overflow;
use crate::text::{Words, say};

pub fn others(wrong: usize) -> Words {
    if wrong > 1 {
        say!(
            ", and so for all {wrong} wrong answers seen",
            ". 확인한 오답 {wrong}개가 모두 그렇습니다"
        )
    } else {
        Words::default()
    }
}

pub fn narrowness(kind: NumberType, shown: &Narrowness, unit: Option<CountUnit>) -> Words {
    let (bits, is_float) = (kind.bits(), matches!(kind, NumberType::Float(_)));
    match shown {
        Narrowness::Answer { expected, actual, wrong } => {
            let (expected, actual, others) = (number(expected), number(actual), others(*wrong));
            if is_float {
                say!(
                    "{actual} is {expected}, which is past 2^{bits}, rounded{others}.",
                    "실행 결과({actual})는 2^{bits}보다 큰 기댓값({expected})을 반올림한 \
                     값입니다{others}."
                )
            } else {
                say!(
                    "{actual} differs from {expected} by a multiple of 2^{bits}{others}.",
                    "실행 결과({actual})와 기댓값({expected})의 차이가 2^{bits}의 \
                     배수입니다{others}."
                )
            }
        }
        Narrowness::OffByRange { expected, actual, modulus } => {
            say!(
                "Modulo {modulus}, {actual} is exactly 2^{bits} away from {expected}.",
                "mod {modulus}에서 실행 결과({actual})와 기댓값({expected})의 차이가 정확히 \
                 2^{bits}입니다."
            )
        }
        Narrowness::Threshold {
            unreduced,
            wrapped,
            safe_bits,
            right,
            largest_size,
            lost_bits,
            wrong,
            tried,
        } => {
            let detail = match wrapped {
                Some(wrapped) => say!(
                    ", which {bits} bits wrap to {wrapped}",
                    "이고, {bits}비트에서는 오버플로가 나서 {wrapped}"
                ),
                None if is_float => say!(
                    ", and its error is that of rounding",
                    "이고, 오차는 반올림할 때 생기는 만큼"
                ),
                None => Words::default(),
            };
            say!(
                "Before the modulus the answer is {unreduced}{detail}. It is right on all {right} \
                 inputs tried where that is under 2^{safe_bits}, even at {largest}, and wrong on \
                 {wrong} of {tried} where it is past 2^{lost_bits}.",
                "나머지를 취하기 전의 답은 {unreduced}{detail}입니다. 이 값이 2^{safe_bits} \
                 미만인 입력 {right}개는 {largest}에서도 모두 맞혔고, 2^{lost_bits}보다 큰 입력은 \
                 {tried}개 중 {wrong}개를 틀렸습니다.",
                unreduced = number(unreduced),
                largest = size(*largest_size, unit)
            )
        }
        Narrowness::Sanitizer { overflow, failures, clean } => say!(
            "On this input, {overflow}. Every failing input tried overflows ({failures}), and the \
             passing ones most like it do not ({clean}).",
            "이 입력에서 {overflow}. 시도한 반례 {failures}개에서는 모두 오버플로가 나고, 그와 \
             가장 비슷하면서 통과하는 입력 {clean}개에서는 나지 않습니다.",
            overflow = overflows(overflow)
        ),
        Narrowness::Repaired { variant, overflow } => {
            let seen = overflow.iter().map(|it| {
                say!(
                    "On this input, {overflow}. ",
                    "이 입력에서 {overflow}. ",
                    overflow = overflows(it)
                )
            });
            let build = match variant {
                Variant::Widened => say!(
                    "with 64-bit integers for the 32-bit ones",
                    "32비트 정수를 64비트로 바꿔서"
                ),
                _ => say!(
                    "whose numbers stop at the largest value and do not wrap",
                    "값이 넘치지 않고 최댓값에서 멈추도록"
                ),
            };
            say!(
                "{seen}A build {build} gets it right.",
                "{seen}{build} 빌드하면 정답이 나옵니다.",
                seen = Words::join(seen, "")
            )
        }
        Narrowness::Reading { number: read, crash } => say!(
            "{read} in the input does not fit {bits} bits. {stop} Smaller numbers are read.",
            "입력에 있는 수({read})가 {bits}비트 범위를 넘습니다. {stop} 더 작은 수는 제대로 \
             읽습니다.",
            read = number(read),
            stop = stops(say!("The run", "실행하면"), crash)
        ),
    }
}

pub fn overflows(Overflow { bits, sum, place }: &Overflow) -> Words {
    say!(
        "{sum} at {place} does not fit {bits} bits",
        "{place}의 {sum} 값이 {bits}비트 범위를 넘습니다"
    )
}

pub fn widening(kind: NumberType, shown: &Narrowness) -> Words {
    match (shown, kind) {
        (Narrowness::OffByRange { .. }, _) => {
            say!(
                "Widen each product before it is taken, and reduce after every step.",
                "곱하기 전에 더 큰 자료형으로 바꾸고, 계산할 때마다 나머지를 취하세요."
            )
        }
        (Narrowness::Threshold { .. }, _) => say!(
            "Take the modulus at every step, not only at the end.",
            "마지막에만 하지 말고, 계산할 때마다 나머지를 취하세요."
        ),
        (Narrowness::Reading { .. }, NumberType::Integer(32)) => {
            say!("Read it into a 64-bit integer.", "64비트 정수로 읽으세요.")
        }
        (Narrowness::Reading { .. }, _) => say!(
            "Read it as a string, or into a big integer.",
            "문자열이나 큰 정수 자료형으로 읽으세요."
        ),
        (_, NumberType::Integer(32)) => say!(
            "Use 64-bit integers, also for the products on the way.",
            "중간에 나오는 곱까지 모두 64비트 정수로 계산하세요."
        ),
        (_, NumberType::Integer(_)) => {
            say!(
                "Use big integers, or reorder the work to keep the values small.",
                "큰 정수 자료형을 쓰거나, 값이 커지지 않도록 계산 순서를 바꾸세요."
            )
        }
        (_, NumberType::Float(_)) => {
            say!(
                "Keep to integers: no float division, pow or parse on the way.",
                "정수만으로 계산하세요. 중간에 실수 나눗셈, pow, 실수 파싱을 쓰지 마세요."
            )
        }
    }
}
