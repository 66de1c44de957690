//! Overflow and rounding, in a puzzle whose answers are whole numbers with no modulus.
//!
//! Sums and products that wrap at w bits leave an answer that is off by a multiple of 2^w. A double
//! leaves one that is off in its last digits, and only past 2^53.

use std::collections::HashSet;

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use crate::check::findings::{
    Cause, CheckError, Diagnosis, Narrowness, NumberType, ReferenceFault,
};
use crate::check::plan;
use crate::check::trial::{Failure, Flaw, RunConfig, Tester, Trial};
use crate::model::{Cost, Reply};
use crate::puzzle::compare;

pub fn test(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Diagnosis {
    let failing = &failure.trial;
    let (Some(Flaw::Wrong { part }), None) = (failing.flaw.clone(), config.puzzle.hints.modulus)
    else {
        return Ok(None);
    };
    let Some(pairs) = differences(failing, part) else { return Ok(None) };
    let Some(kind) =
        NUMBER_TYPES.into_iter().find(|kind| pairs.iter().all(|pair| kind.explains(pair)))
    else {
        return Ok(None);
    };
    let (expected, actual) = pairs[0].clone();
    if let Some(name) = tester.answers().name()
        && failing.case.answers.is_none()
        && kind.blames_reference(&pairs[0])
    {
        let fault = ReferenceFault::Overflows { input: failing.text.clone(), expected, actual };
        return Err(CheckError::reference(name, fault));
    }
    let mut wrong = HashSet::from([pairs[0].1.clone()]);
    let count = if tester.cost(config) == Cost::Rebuild { 3 } else { 18 };
    for index in 0..count {
        let trial =
            tester.probe(config, failing.size + index / 6, plan::style(index % 6), index)?;
        if trial.passed() || trial.actual(part).is_none() {
            continue;
        }
        match differences(&trial, part) {
            Some(mut pairs) if pairs.iter().all(|pair| kind.explains(pair)) => {
                wrong.insert(pairs.swap_remove(0).1);
            }
            _ => return Ok(None),
        }
    }
    // One round number, such as an "infinity" of 10^9, looks rounded too.
    let wrong = wrong.len();
    if matches!(kind, NumberType::Float(_)) && wrong < 4 {
        return Ok(None);
    }
    Ok(Some(Cause::NarrowType(kind, Narrowness::Answer { expected, actual, wrong })))
}

/// A multiple of 2^64 is one of 2^32 too, so the wider comes first.
pub const NUMBER_TYPES: [NumberType; 4] = [
    NumberType::Integer(64),
    NumberType::Integer(32),
    NumberType::Float(53),
    NumberType::Float(24),
];

impl NumberType {
    /// Whether the expected number is the one that looks wrapped. A small negative number that came
    /// out huge is the solution's unsigned type.
    fn blames_reference(self, (expected, actual): &(IBig, IBig)) -> bool {
        let Self::Integer(bits) = self else { return false };
        let is_unsigned = *expected < IBig::ZERO && bit_length(expected) < bits / 2;
        bit_length(expected) <= bits && !is_unsigned && {
            let is_past_signed = *actual >= IBig::ONE << (bits - 1) && *expected < IBig::ZERO;
            is_past_signed || bit_length(actual) > bits
        }
    }

    fn explains(self, (expected, actual): &(IBig, IBig)) -> bool {
        let error = (expected - actual).unsigned_abs();
        match self {
            Self::Integer(bits) => error.trailing_zeros().is_some_and(|zeros| zeros >= bits),
            // Off by a few units in the last place, and itself a float, which an off-by-one is not.
            Self::Float(bits) => {
                let length = bit_length(expected);
                length > bits && error.bit_len() <= length - bits + 5 && is_float(actual, bits)
            }
        }
    }
}

/// Whether the number is a float's exact value, or the shortest digits that stand for one.
fn is_float(number: &IBig, bits: usize) -> bool {
    let digits = number.to_string();
    bit_length(number) <= bits + number.trailing_zeros().unwrap_or(0)
        || (bits == 53 && digits.parse::<f64>().is_ok_and(|it| it.to_string() == digits))
}

pub fn bit_length(number: &IBig) -> usize {
    number.unsigned_abs().bit_len()
}

/// The whole numbers that make up an answer, if that is all it has.
pub fn integers(reply: &Reply) -> Option<Vec<IBig>> {
    let integer = |token: &str| {
        let whole = |number: f64| (number.fract() == 0.0).then(|| format!("{number:.0}"));
        let is_plain = token.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        if is_plain { token.parse().ok() } else { whole(token.parse().ok()?)?.parse().ok() }
    };
    compare::text(reply).split_whitespace().map(integer).collect()
}

/// The expected and actual numbers that differ, if the two answers are alike otherwise.
pub fn differences(trial: &Trial, part: usize) -> Option<Vec<(IBig, IBig)>> {
    let (expected, actual) = (integers(trial.expected(part)?)?, integers(trial.actual(part)?)?);
    let is_same_length = expected.len() == actual.len();
    let pairs: Vec<_> = expected.into_iter().zip(actual).filter(|(a, b)| a != b).collect();
    (is_same_length && !pairs.is_empty()).then_some(pairs)
}
