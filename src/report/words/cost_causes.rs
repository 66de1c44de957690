//! The evidence of how time and memory grow.

use std::time::Duration;

use super::quantities::{memory, size, time};
use crate::check::{CostKind, Growth, HugeValues, Law};
use crate::puzzle::CountUnit;
use crate::text::{Words, grouped, say};

/// The Korean ends in a consonant, so 이 follows it.
pub fn cost_name(measure: CostKind) -> Words {
    match measure {
        CostKind::Time => say!("time", "실행 시간"),
        CostKind::Memory => say!("memory", "메모리 사용량"),
    }
}

fn amount(measure: CostKind, cost: f64) -> Words {
    match measure {
        CostKind::Time => time(Duration::from_secs_f64(cost)),
        CostKind::Memory => Words::verbatim(memory(cost as u64)),
    }
}

pub fn follows_value(field: &str, measure: CostKind, growth: &Growth) -> Words {
    let cost = cost_name(measure);
    let law = match growth.law {
        Law::Polynomial { exponent } => {
            say!("as {field}^{exponent:.1}", "{field}^{exponent:.1}에 비례합니다")
        }
        Law::Exponential { factor } => {
            say!(
                "by a factor of {factor:.1} with each step of {field}",
                "{field} 값이 1 늘 때마다 {factor:.1}배가 됩니다"
            )
        }
    };
    let [from, to] = [growth.from, growth.to].map(|(at, cost)| {
        say!(
            "{cost} at {field} = {at}",
            "{field} = {at}일 때 {cost}",
            cost = amount(measure, cost),
            at = grouped(at as u64)
        )
    });
    say!(
        "On inputs of the same lengths, its {cost} grows {law}, from {from} to {to}.",
        "입력의 길이가 같아도 {cost}이 {law}({from}, {to})."
    )
}

pub fn span(growth: &Growth, measure: CostKind, unit: Option<CountUnit>) -> Words {
    let point = |(at, cost): (usize, f64)| {
        say!("{cost} at {at}", "{at}에서 {cost}", cost = amount(measure, cost), at = size(at, unit))
    };
    say!("from {from} to {to}", "{from}, {to}", from = point(growth.from), to = point(growth.to))
}

pub fn huge_values(shown: &HugeValues, unit: Option<CountUnit>) -> Words {
    let point = |(digits, bytes): (f64, f64)| {
        say!(
            "{memory} for {digits} digits",
            "{digits}자리일 때 {memory}",
            memory = memory(bytes as u64),
            digits = grouped(digits as u64)
        )
    };
    match *shown {
        HugeValues::Measured { exponent, size: at, short, long } => say!(
            "Its memory grows as size^{exponent:.1}, and at {at} it follows the length of the \
             unreduced answer: {short}, {long}.",
            "메모리 사용량이 크기^{exponent:.1}에 비례하고, {at}에서는 나머지를 취하기 전 답의 \
             자릿수에 따라 늘어납니다: {short}, {long}.",
            at = size(at, unit),
            short = point(short),
            long = point(long)
        ),
        HugeValues::Filled { memory: bytes, full_at, lasts_past, shorter } => say!(
            "Its memory follows the length of the unreduced answer: {memory} are full at \
             {full_at} where that is longest, and last past {lasts_past} where it is \
             {percent:.0}% shorter.",
            "메모리 사용량이 나머지를 취하기 전 답의 자릿수에 따라 늘어납니다. 자릿수가 가장 많은 \
             입력은 {full_at}에서 {memory}를 다 쓰고, 자릿수가 {percent:.0}% 적은 입력은 \
             {lasts_past}에서도 버팁니다.",
            memory = memory(bytes),
            full_at = size(full_at, unit),
            lasts_past = size(lasts_past, unit),
            percent = shorter * 100.0
        ),
    }
}
