//! Causes of a broken time or memory limit, from how the cost grew on the way there.

use std::time::Duration;

use super::{Named, huge_values};
use crate::check::growth::{Growth, Law};
use crate::check::report::Cause;
use crate::check::session::Session;
use crate::check::trial::Flaw;
use crate::check::{Failure, words};
use crate::spec::Style;

/// The least exponent that is clearly worse than linear or n log n.
const SUPERLINEAR: f64 = 1.5;

pub fn name(session: &mut Session, failure: &Failure) -> Named {
    let trial = &failure.trial;
    let is_time = trial.flaw == Some(Flaw::Time);
    let Some(series) = &failure.series else {
        return if is_time { hang(session, failure) } else { Ok(None) };
    };
    // A law explains the failure only if it leads there.
    let limits = session.limits();
    let reaches = |growth: &Growth, limit: f64| growth.predict(trial.size) > limit / 4.0;
    let time = series.time().filter(|it| !is_time || reaches(it, limits.time.as_secs_f64()));
    let memory = series.memory().filter(|it| is_time || reaches(it, limits.memory as f64));

    let seconds = |cost: f64| words::time(Duration::from_secs_f64(cost));
    let bytes = |cost: f64| words::memory(cost as u64);
    let span = |growth: &Growth, spell: &dyn Fn(f64) -> String| {
        let point = |(size, cost)| format!("{} at {}", spell(cost), session.size_words(size));
        format!("from {} to {}", point(growth.from), point(growth.to))
    };
    let step = session.about().unit.unwrap_or("step in size");
    let measures = [(time, "time", &seconds as &dyn Fn(f64) -> String), (memory, "memory", &bytes)];
    for (growth, what, spell) in measures {
        if let Some(growth @ Growth { law: Law::Exponential { factor }, .. }) = growth {
            return Ok(Some(Cause {
                name: "exponential-time",
                evidence: format!(
                    "Each {step} multiplies its {what} by {factor:.1}, {}.",
                    span(&growth, spell)
                ),
                advice: "Count the ways rather than walking each one: keep the result for each \
                         state in a memo or a table."
                    .to_owned(),
            }));
        }
    }

    let polynomial = match time {
        Some(growth @ Growth { law: Law::Polynomial { exponent }, .. })
            if is_time && exponent >= SUPERLINEAR =>
        {
            Some(Cause {
                name: "polynomial-time",
                evidence: format!(
                    "Its time grows as size^{exponent:.1}, {}.",
                    span(&growth, &seconds)
                ),
                advice: "Look for work that each step redoes: a nested loop, or a slice, copy or \
                         search of the whole list."
                    .to_owned(),
            })
        }
        _ => None,
    };
    let mut huge = match memory.map(|growth| growth.law) {
        Some(Law::Polynomial { exponent }) if exponent >= SUPERLINEAR => {
            huge_values::by_memory(session, series, exponent)?
        }
        _ => None,
    };
    if huge.is_none() && !is_time {
        huge = huge_values::by_breaking_size(session, trial.size)?;
    }
    Ok(huge.or(polynomial))
}

/// The limit broke with no growth before it. That is a hang if inputs just as large are instant, or
/// if even the plainest input of the smallest size breaks it.
fn hang(session: &mut Session, failure: &Failure) -> Named {
    let (trial, limit) = (&failure.trial, session.limits().time);
    let size = session.size_words(trial.size);
    let smallest = *session.about().sizes.start();
    let plainest = session.generate(smallest, Style::Min, 0)?;
    let silence = format!("It gives no answer in {}", words::time(limit));
    let evidence = if trial.subject.input == plainest.input
        || (trial.size == smallest && session.probe(smallest, Style::Min, 0)?.hit_limit())
    {
        format!("{silence}, even at {size}.")
    } else if failure.is_simplest && trial.size <= 10 {
        // Inputs that can be listed have small values, so no value in this one can explain it.
        let before =
            session.probe(trial.size - usize::from(trial.size > smallest), Style::Max, 0)?;
        let before =
            if before.passed() { before } else { session.run(&plainest, session.quick())? };
        if !before.passed() || before.outcome.time > limit / 50 {
            return Ok(None);
        }
        format!("{silence} at {size}, and answers every simpler input at once.")
    } else {
        return Ok(None);
    };
    Ok(Some(Cause {
        name: "hang",
        evidence,
        advice: "Look for a loop whose condition never changes, or a wait for more input."
            .to_owned(),
    }))
}
