//! Gives a solution the faster runtime that its judge offers, before it is called too slow.
//!
//! A source does not say which runtime it was sent to. Where the usual one runs out of time or of
//! nested calls and the other does not, the whole search is done again on the other.

use super::findings::{Activity, Note, Result, Shortfall, Stage};
use super::search::Searched;
use super::trial::{Flaw, Tester};
use crate::model::Variant;
use crate::run::CrashKind;

/// The result to report: that of `search`, on the runtime that does better.
pub fn search_on_either<'c>(
    tester: &mut Tester,
    search: &dyn Fn(&mut Tester) -> Result<Searched<'c>>,
) -> Result<Searched<'c>> {
    let notes = tester.log().notes().len();
    let first = search(tester)?;
    let judge = first.config.puzzle.conditions().judge;
    let judge = judge.filter(|judge| judge.offers_jit() && tester.has(Variant::Jit));
    let (Err(failure), Some(judge)) = (&first.outcome, judge) else { return Ok(first) };
    let trial = &failure.trial;
    let shortfall = match trial.crash() {
        Some(crash) if crash.kind == CrashKind::RecursionLimit => Shortfall::NestedCalls,
        _ if trial.flaw == Some(Flaw::Time) => Shortfall::Time,
        _ => return Ok(first),
    };

    tester.log().tell(Activity::TryingJit);
    let config = first.config.strict().unverified();
    // A package that only the usual runtime has is no fault of the solution's.
    let again = |tester: &mut Tester| Ok(tester.run_under(Variant::Jit, config, &trial.case).ok());
    let Some(again) = tester.if_time_allows(config, Stage::Jit, again)? else { return Ok(first) };
    let note = match again.flatten() {
        Some(again) if again.passed() => {
            tester.adopt(Variant::Jit);
            tester.log().keep_first(notes);
            tester.log().note(Note::NeedsJit { judge, shortfall, size: trial.size });
            return search(tester);
        }
        Some(again) if again.flaw == trial.flaw || again.hit_limit() => Note::FailsOnJitToo,
        _ if shortfall == Shortfall::Time => Note::JitUntried(judge),
        _ => return Ok(first),
    };
    tester.log().note(note);
    Ok(first)
}
