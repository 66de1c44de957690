//! Causes that the runtime itself reports.

use crate::check::findings::{Cause, Diagnosis};
use crate::check::trial::{Failure, RunConfig, Tester};
use crate::run::CrashKind;

pub fn test(_: &mut Tester, _: RunConfig, failure: &Failure) -> Diagnosis {
    let size = failure.trial.size;
    Ok(failure.trial.crash().cloned().and_then(|crash| match crash.kind {
        CrashKind::StackOverflow => Some(Cause::RecursionDepth { size, crash }),
        CrashKind::OutOfBounds => Some(Cause::OutOfBounds { crash, is_sanitized: false }),
        CrashKind::Other => None,
    }))
}
