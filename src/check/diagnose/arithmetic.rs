//! Overflow and rounding, in a puzzle whose answers are whole numbers with no modulus.
//!
//! Sums and products that wrap at w bits leave an answer that is off by a multiple of 2^w. A double
//! leaves one that is off in its last digits, and only past 2^53. One round number, such as an
//! "infinity" of 2^60, can look like either, so it takes several different answers to show them.

use std::collections::HashSet;

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use crate::check::findings::{
    Cause, CheckError, Diagnosis, Narrowness, Note, NumberType, ReferenceFault, Result,
};
use crate::check::plan;
use crate::check::trial::{Failure, Flaw, RunConfig, Tester, Trial};
use crate::model::{Cost, Reply};
use crate::puzzle::compare;
use crate::run::SetupError;

/// So many different answers must fit an explanation.
const ENOUGH: usize = 3;

/// An expected number, and the solution's in its place.
pub type Pair = (IBig, IBig);

pub fn test(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Diagnosis {
    let failing = &failure.trial;
    let (Some(Flaw::Wrong { part }), None) = (failing.flaw.clone(), config.puzzle.hints.modulus)
    else {
        return Ok(None);
    };
    let Some(pairs) = differences(failing, part) else { return Ok(None) };
    let explains = |kind: &NumberType| pairs.iter().all(|pair| kind.explains(pair));
    let (expected, actual) = pairs[0].clone();
    if let Some(name) = failing.references.first()
        && failure.origin.is_none()
        && let Some(bits) = [32, 64].into_iter().find(|&bits| wraps_expected(bits, &pairs[0]))
    {
        let fits = |pair: &Pair| wraps_expected(bits, pair);
        let seen = alike(tester, config, failing, part, fits)?;
        // A leaked infinity is off by one amount too, but by a far larger one.
        let is_one_wrap = (&expected - &actual).unsigned_abs().bit_len() == bits + 1;
        let is_varied = distinct(&seen, |(expected, actual)| actual - expected) > 1 || is_one_wrap;
        if is_varied && distinct(&seen, |(expected, _)| expected.clone()) >= ENOUGH {
            // A solution with an unsigned slip, or one that forgets to reduce, leaves the same trace.
            let given = tester.answers().named(name).zip(failing.expected.as_ref());
            if given
                .is_some_and(|(it, given)| it.overflows(config.puzzle, &failing.case.input, given))
            {
                let input = failing.text.to_string();
                let fault = ReferenceFault::Overflows { input, expected, actual };
                return Err(CheckError::reference(name, fault));
            } else if config.budget.is_over() {
                return Err(SetupError::Halted.into());
            }
            tester.log().note(Note::LooksWrapped { reference: name.clone(), bits });
        }
        return Ok(None);
    }
    let Some(kind) = NUMBER_TYPES.into_iter().find(explains) else { return Ok(None) };
    let seen = alike(tester, config, failing, part, |pair| kind.explains(pair))?;
    let wrong = distinct(&seen, |(_, actual)| actual.clone());
    let enough = ENOUGH + usize::from(matches!(kind, NumberType::Float(_)));
    Ok((wrong >= enough)
        .then_some(Cause::NarrowType(kind, Narrowness::Answer { expected, actual, wrong })))
}

/// A wrong number from each failing input tried, or none if any wrong number does not `fit`.
fn alike(
    tester: &mut Tester,
    config: RunConfig,
    failing: &Trial,
    part: usize,
    fits: impl Fn(&Pair) -> bool,
) -> Result<Vec<Pair>> {
    let first = |trial: &Trial| {
        differences(trial, part).filter(|it| it.iter().all(&fits))?.into_iter().next()
    };
    let mut seen = Vec::from_iter(first(failing));
    for index in 0..if tester.cost(config) == Cost::Rebuild { 4 } else { 24 } {
        // Just past a type's range, few inputs of the counterexample's size get there.
        let size = failing.size + index / 6 + if index >= 18 { failing.size } else { 0 };
        let trial = tester.probe(config, size, plan::style(index % 6), index)?;
        if !trial.passed() && trial.actual(part).is_some() {
            let Some(pair) = first(&trial) else { return Ok(Vec::new()) };
            seen.push(pair);
        }
    }
    Ok(seen)
}

fn distinct(pairs: &[Pair], key: impl Fn(&Pair) -> IBig) -> usize {
    pairs.iter().map(key).collect::<HashSet<_>>().len()
}

/// Whether `narrow` is what an integer of so many bits, signed or not, makes of `wide`.
fn is_wrapped(bits: usize, narrow: &IBig, wide: &IBig) -> bool {
    let range = IBig::ONE << bits;
    (-(&range >> 1)..range.clone()).contains(narrow) && (wide - narrow) % range == IBig::ZERO
}

/// Whether it is the expected number that looks wrapped. A small negative number that came out huge
/// is the solution's unsigned type.
fn wraps_expected(bits: usize, (expected, actual): &Pair) -> bool {
    let is_unsigned = *expected < IBig::ZERO && bit_length(expected) < bits / 2;
    let half = IBig::ONE << (bits - 1);
    let is_past_signed = *actual >= half && *expected < IBig::ZERO;
    let is_wider_unsigned = bits < 64 && actual - expected == IBig::ONE << 64;
    is_wrapped(bits, expected, actual)
        && !is_wider_unsigned
        && (bit_length(actual) > bits || *actual < -half || (is_past_signed && !is_unsigned))
}

/// A multiple of 2^64 is one of 2^32 too, so the wider comes first.
pub const NUMBER_TYPES: [NumberType; 4] = [
    NumberType::Integer(64),
    NumberType::Integer(32),
    NumberType::Float(53),
    NumberType::Float(24),
];

impl NumberType {
    fn explains(self, (expected, actual): &Pair) -> bool {
        let error = (expected - actual).unsigned_abs();
        match self {
            // A part that wrapped is no larger than the whole, give or take its sign.
            Self::Integer(bits) => {
                let is_multiple = error.trailing_zeros().is_some_and(|zeros| zeros >= bits);
                is_wrapped(bits, actual, expected)
                    || (is_multiple && error <= expected.unsigned_abs() << 1)
            }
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
pub fn differences(trial: &Trial, part: usize) -> Option<Vec<Pair>> {
    let (expected, actual) = (integers(trial.expected(part)?)?, integers(trial.actual(part)?)?);
    let is_same_length = expected.len() == actual.len();
    let pairs: Vec<_> = expected.into_iter().zip(actual).filter(|(a, b)| a != b).collect();
    (is_same_length && !pairs.is_empty()).then_some(pairs)
}
