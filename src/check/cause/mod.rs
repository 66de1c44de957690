//! Names the cause of a failure, on evidence from runs alone.
//!
//! Each cause is a claim about the solution's behaviour on other inputs too. It is named only if
//! runs that could have refuted it did not, since a wrong diagnosis is worse than none.

mod arithmetic;
mod cost;
mod huge_values;
mod mistakes;
mod modular;
mod sanitized;

pub use sanitized::note_lucky_index;

use super::Failure;
use super::report::Cause;
use super::session::Session;
use super::trial::{Flaw, Trial};
use crate::puzzle::Fault;
use crate::run::{Crash, CrashKind};

type Named = Result<Option<Cause>, Fault>;

pub const OUT_OF_BOUNDS: &str = "out-of-bounds";

pub fn name(session: &mut Session, failure: &mut Failure) -> Named {
    session.tell("looking for the cause");
    let trial = &failure.trial;
    let cause = match &trial.flaw {
        Some(Flaw::Time | Flaw::Memory) => return cost::name(session, failure),
        Some(Flaw::Output) | None => return Ok(None),
        Some(Flaw::StackOverflow) => recursion(session, trial),
        Some(Flaw::Crash { kind: CrashKind::OutOfBounds, .. }) => {
            trial.crash().map(|crash| out_of_bounds("The run", crash))
        }
        Some(Flaw::Crash { .. }) => None,
        Some(Flaw::Wrong { part }) => match mistakes::name(session, trial, *part)? {
            None if session.about().modulus.is_some() => modular::name(session, trial, *part)?,
            None => arithmetic::name(session, trial, *part)?,
            named => named,
        },
    };
    if cause.is_some() || !session.description().has_sanitizer {
        return Ok(cause);
    }
    sanitized::name(session, failure)
}

fn recursion(session: &Session, trial: &Trial) -> Option<Cause> {
    let size = session.size_words(trial.size);
    let advice = if trial.size < 20 {
        "The input is tiny, so look for a recursion that never reaches its base case."
    } else {
        "Turn the recursion into a loop: keep your own stack, or fill a table from the smallest case up."
    };
    Some(Cause {
        name: "recursion-depth",
        evidence: format!(
            "The stack overflows at {size}: {}.",
            sentence(&crate::report::english::crash_message(trial.crash()?))
        ),
        advice: advice.to_owned(),
    })
}

fn out_of_bounds(witness: &str, crash: &Crash) -> Cause {
    let place = crash.line.as_ref().map(|line| format!(" at {}:{}", line.file, line.number));
    Cause {
        name: OUT_OF_BOUNDS,
        evidence: format!(
            "{witness} stops{} with {}.",
            place.unwrap_or_default(),
            sentence(&crate::report::english::crash_message(crash))
        ),
        advice: "Compare the largest index used there with the array's length.".to_owned(),
    }
}

fn sentence(message: &str) -> &str {
    message.trim_end().trim_end_matches('.')
}
