//! Tells memory that holds unreduced numbers from a table that is merely large.
//!
//! Such memory follows the numbers' length: among inputs of one size, it rises in step with the
//! digits of the unreduced answer.

use super::Named;
use super::arithmetic::bit_length;
use crate::check::limits::Series;
use crate::check::report::Cause;
use crate::check::session::{Answers, Session, Terms};
use crate::check::trial::Flaw;
use crate::check::words;
use crate::puzzle::Fault;
use crate::spec::Style;
use crate::text::grouped;

/// How much longer one style's answers must be than another's for the two to be compared.
const CONTRAST: f64 = 1.3;

/// Compares the memory of three inputs of one size.
pub fn by_memory(session: &mut Session, series: &Series, exponent: f64) -> Named {
    let (Some(fixed), Some(last)) = (series.least_memory(), series.runs.last()) else {
        return Ok(None);
    };
    let terms = Terms { answers: Answers::Unneeded, ..session.strict() };
    let mut runs = Vec::new();
    for style in [Style::Min, Style::Alternating, Style::Max] {
        let Some(digits) = digits(session, last.size, style)? else { return Ok(None) };
        let trial = session.run(&session.generate(last.size, style, 0)?, terms)?;
        let Some(memory) = trial.outcome.peak_memory.filter(|_| trial.passed()) else {
            return Ok(None);
        };
        runs.push((digits, memory.saturating_sub(fixed) as f64));
    }
    let (least, most) = (runs[0], runs[runs.len() - 1]);
    let follows = |&(digits, memory): &(f64, f64)| {
        let share = (memory / least.1 - 1.0) / (digits / least.0 - 1.0);
        (0.5..=1.5).contains(&share)
    };
    if most.0 < least.0 * CONTRAST || !runs[1..].iter().all(follows) {
        return Ok(None);
    }
    let point = |(digits, memory): (f64, f64)| {
        format!("{} for {} digits", words::memory(memory as u64), grouped(digits as u64))
    };
    Ok(Some(cause(format!(
        "Its memory grows as size^{exponent:.1}, and at {} it follows the length of the unreduced \
         answer: {}, {}.",
        session.size_words(last.size),
        point(least),
        point(most)
    ))))
}

/// A collector's resident memory is mostly garbage, but the size at which a heap fills is exact.
/// With a quarter of the heap, that size must about halve, and must be later for shorter numbers by
/// just what keeps size × digits the same.
pub fn by_breaking_size(session: &mut Session, failing: usize) -> Named {
    let lengths = (digits(session, failing, Style::Min)?, digits(session, failing, Style::Max)?);
    let (Some(short), Some(long)) = lengths else { return Ok(None) };
    if long < short * CONTRAST {
        return Ok(None);
    }
    let mut terms = Terms { answers: Answers::Unneeded, ..session.strict() };
    terms.limits.memory /= 4;
    let mut fills = |size: f64, style| -> Result<bool, Fault> {
        let trial = session.run(&session.generate(size as usize, style, 0)?, terms)?;
        Ok(trial.flaw == Some(Flaw::Memory))
    };

    let (mut low, mut high) = (failing as f64 * 0.28, failing as f64 * 0.56);
    if fills(low, Style::Max)? || !fills(high, Style::Max)? {
        return Ok(None);
    }
    while high > low * 1.03 {
        let middle = low.midpoint(high);
        if fills(middle, Style::Max)? { high = middle } else { low = middle }
    }
    let stretch = (long / short).sqrt();
    let (within, beyond) = (high * stretch / 1.08, high * stretch * 1.05);
    if fills(within, Style::Min)? || !fills(beyond, Style::Min)? {
        return Ok(None);
    }
    let size = |size: f64| session.size_words(size as usize);
    Ok(Some(cause(format!(
        "Its memory follows the length of the unreduced answer: {} are full at {} where that is \
         longest, and last past {} where it is {:.0}% shorter.",
        words::memory(terms.limits.memory),
        size(high),
        size(within),
        (1.0 - short / long) * 100.0
    ))))
}

fn digits(session: &Session, size: usize, style: Style) -> Result<Option<f64>, Fault> {
    let unreduced = session.puzzle.unreduced(&session.generate(size, style, 0)?.input);
    Ok(unreduced.map(|it| (bit_length(&it) as f64 * std::f64::consts::LOG10_2).ceil()))
}

fn cause(evidence: String) -> Cause {
    let advice = "Take the modulus before storing each value, not only at the end.".to_owned();
    Cause { name: "huge-values", evidence, advice }
}
