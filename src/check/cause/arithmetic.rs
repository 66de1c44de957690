//! Overflow and rounding, in a puzzle whose answers are whole numbers with no modulus.
//!
//! Sums and products that wrap at w bits leave an answer that is off by a multiple of 2^w. A double
//! leaves one that is off in its last digits, and only past 2^53.

use std::collections::HashSet;

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use super::Named;
use crate::check::report::Cause;
use crate::check::session::Session;
use crate::check::trial::Trial;
use crate::check::{plan, words};
use crate::puzzle::{Fault, compare};
use crate::run::{Cost, Reply};
use crate::text::quoted;

pub fn name(session: &mut Session, failing: &Trial, part: usize) -> Named {
    let Some(pairs) = differences(failing, part) else { return Ok(None) };
    let Some(kind) = KINDS.into_iter().find(|kind| pairs.iter().all(|pair| kind.explains(pair)))
    else {
        return Ok(None);
    };
    let (expected, actual) = (words::number(&pairs[0].0), words::number(&pairs[0].1));
    if session.key.is_program() && failing.subject.answers.is_none() && kind.blames_key(&pairs[0]) {
        return Err(Fault::new(
            format!(
                "the reference {} overflows on {}: it gives {expected}, which is what a narrower \
                 type makes of the solution's {actual}",
                session.key.name().unwrap_or_default(),
                quoted(failing.text.trim_end())
            ),
            "if the statement bounds the answer, say so in the puzzle's description with `where` or \
             `total`; otherwise widen the reference's types",
        ));
    }
    let mut wrong = HashSet::from([pairs[0].1.clone()]);
    let count = if session.cost() == Cost::Rebuild { 3 } else { 18 };
    for index in 0..count {
        let trial = session.probe(failing.size + index / 6, plan::style(index % 6), index)?;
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
    if matches!(kind, Kind::Float(_)) && wrong < 4 {
        return Ok(None);
    }
    let evidence = match kind {
        Kind::Wrap(bits) => format!("{actual} differs from {expected} by a multiple of 2^{bits}"),
        Kind::Float(bits) => format!("{actual} is {expected}, which is past 2^{bits}, rounded"),
    };
    let others = if wrong > 1 {
        format!(", and so for all {wrong} wrong answers seen")
    } else {
        String::new()
    };
    Ok(Some(kind.cause(format!("{evidence}{others}."), false)))
}

/// A way of holding numbers that is too narrow.
#[derive(Clone, Copy)]
pub enum Kind {
    /// An integer of so many bits.
    Wrap(usize),
    /// A float with so many bits of precision.
    Float(usize),
}

/// A multiple of 2^64 is one of 2^32 too, so the wider comes first.
pub const KINDS: [Kind; 4] = [Kind::Wrap(64), Kind::Wrap(32), Kind::Float(53), Kind::Float(24)];

impl Kind {
    pub fn cause(self, evidence: String, has_modulus: bool) -> Cause {
        let name = match self {
            Self::Wrap(32) => "overflow-32",
            Self::Wrap(_) => "overflow-64",
            Self::Float(_) => "float-precision",
        };
        let advice = match self {
            _ if has_modulus => "Take the modulus at every step, not only at the end.",
            Self::Wrap(32) => "Use 64-bit integers, also for the products on the way.",
            Self::Wrap(_) => "Use big integers, or reorder the work to keep the values small.",
            Self::Float(_) => "Keep to integers: no float division, pow or parse on the way.",
        };
        Cause { name, evidence, advice: advice.to_owned() }
    }

    /// Whether the expected number is the one that looks wrapped. A small negative number that came
    /// out huge is the solution's unsigned type.
    fn blames_key(self, (expected, actual): &(IBig, IBig)) -> bool {
        let Self::Wrap(bits) = self else { return false };
        let is_unsigned = *expected < IBig::ZERO && bit_length(expected) < bits / 2;
        bit_length(expected) <= bits && !is_unsigned && {
            let is_past_signed = *actual >= IBig::ONE << (bits - 1) && *expected < IBig::ZERO;
            is_past_signed || bit_length(actual) > bits
        }
    }

    fn explains(self, (expected, actual): &(IBig, IBig)) -> bool {
        let error = (expected - actual).unsigned_abs();
        match self {
            Self::Wrap(bits) => error.trailing_zeros().is_some_and(|zeros| zeros >= bits),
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
