//! Causes that a build with sanitizers shows.

use super::arithmetic::Kind;
use super::{Named, out_of_bounds};
use crate::check::session::{Answers, Session, Terms};
use crate::check::trial::{Subject, Trial};
use crate::check::{Failure, plan};
use crate::puzzle::Fault;
use crate::run::{Cost, CrashKind, Mode};
use crate::spec::Style;

/// The sanitizer's account of a bad index, which has the user's line, is left in `failure`.
pub fn name(session: &mut Session, failure: &mut Failure) -> Named {
    session.tell("rebuilding with sanitizers");
    let terms = Terms { mode: Mode::Sanitized, ..session.strict() };
    let sanitized = session.run(&failure.trial.subject, terms)?;
    if let Some(crash) = sanitized.crash().filter(|crash| crash.kind == CrashKind::OutOfBounds) {
        failure.sanitized = Some(crash.clone());
        return Ok(Some(out_of_bounds("A build with sanitizers", crash)));
    }
    match sanitized.outcome.overflow() {
        Some(crate::run::Overflow { bits, sum, place }) if session.cost() < Cost::Rebuild => {
            overflow(session, &failure.trial, bits, &format!("{sum} at {place}"))
        }
        _ => Ok(None),
    }
}

/// An array that is one too short often gives right answers, by the luck of what lies behind it.
/// It shows at the `ends` of the sizes. A judge may accept it too, so the pass stands.
pub fn note_lucky_index(session: &mut Session, ends: &[Subject]) -> Result<(), Fault> {
    if !session.description().has_sanitizer {
        return Ok(());
    }
    session.tell("rebuilding with sanitizers");
    let terms = Terms { mode: Mode::Sanitized, answers: Answers::Unneeded, ..session.quick() };
    for subject in ends {
        let trial = session.run(subject, terms)?;
        if let Some(crash) = trial.crash().filter(|crash| crash.kind == CrashKind::OutOfBounds) {
            let witness = format!("At {}, a build with sanitizers", session.size_words(trial.size));
            let evidence = out_of_bounds(&witness, crash).evidence;
            session.note(format!(
                "out-of-bounds: {evidence} The answer was right by luck, and may not be under \
                 another compiler."
            ));
            break;
        }
    }
    Ok(())
}

/// An overflow may be harmless, as in a hash. It is the cause only if it goes with the failures:
/// all of those overflow, most overflows fail, and inputs just as large pass without one.
fn overflow(session: &mut Session, failing: &Trial, bits: usize, sum: &str) -> Named {
    let terms = Terms { mode: Mode::Sanitized, answers: Answers::Unneeded, ..session.strict() };
    let (mut harmful, mut harmless, mut clean) = (1, 0, 0);
    for index in 0..20 {
        let style = if index % 2 == 0 { plan::style(index / 2) } else { Style::Small };
        let trial = session.probe(failing.size + index / 8, style, index)?;
        if trial.expected.is_none() || trial.hit_limit() {
            continue;
        }
        match (trial.passed(), session.run(&trial.subject, terms)?.outcome.overflow().is_some()) {
            (false, false) => return Ok(None),
            (false, true) => harmful += 1,
            (true, true) => harmless += 1,
            (true, false) => clean += 1,
        }
    }
    if clean < 3 || harmless > harmful {
        return Ok(None);
    }
    let evidence = format!(
        "A build with sanitizers shows that {sum} does not fit {bits} bits. Every failing input \
         tried overflows, and the {clean} of like size that do not are answered rightly."
    );
    Ok(Some(Kind::Wrap(bits).cause(evidence, false)))
}
