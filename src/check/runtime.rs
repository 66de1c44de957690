//! Gives a solution the faster runtime that its judge offers, before it is called too slow.
//!
//! A source does not say which runtime it was sent to. Where the usual one runs out of time or of
//! nested calls and the other does not, the whole search is done again on the other. Where the usual
//! one is slow even on an example, it would have time for few cases, so the other goes first.

use super::findings::{Activity, CheckError, Note, Result, Shortfall, Stage};
use super::search::Searched;
use super::trial::{Flaw, RunConfig, TestCase, Tester, Trial};
use crate::model::{Judge, Variant};
use crate::run::{CrashKind, End};

type Search<'s, 'c> = &'s dyn Fn(&mut Tester) -> Result<Searched<'c>>;

/// The result to report: that of `search`, on the runtime that does better.
pub fn search_on_either<'c>(
    tester: &mut Tester,
    config: RunConfig,
    search: Search<'_, 'c>,
) -> Result<Searched<'c>> {
    let judge = config.puzzle.conditions().judge;
    let Some(judge) = judge.filter(|judge| judge.offers_jit() && tester.has(Variant::Jit)) else {
        return search(tester);
    };
    let notes = tester.log().notes().len();
    if let Some(size) = config.budget.unless_halted(quick_only_on_jit(tester, config))?.flatten() {
        tester.adopt(Variant::Jit);
        tester.log().note(Note::NeedsJit { judge, shortfall: Shortfall::Speed, size });
        let note = match search(tester) {
            // A package that only the usual runtime has is no fault of the solution's.
            Err(CheckError::Setup(_)) if !config.budget.is_over() => None,
            searched => {
                let searched = searched?;
                match passes_on_usual(tester, &searched)? {
                    Some(size) => Some(Note::FailsOnJitAlone { size }),
                    None => return Ok(searched),
                }
            }
        };
        tester.adopt(Variant::Usual);
        tester.log().keep_first(notes);
        note.into_iter().for_each(|note| tester.log().note(note));
    }
    usual_first(tester, judge, search)
}

/// The size of the smallest example, if only the faster runtime answers it in the time that a search
/// starts with.
fn quick_only_on_jit(tester: &mut Tester, config: RunConfig) -> Result<Option<usize>> {
    let examples = config.puzzle.cases.examples.iter().filter(|it| !it.is_off_layout);
    let cases = examples.map(|example| TestCase::example(example, config.line_ends));
    let Some(case) = cases.min_by_key(|case| config.size_of(case)) else { return Ok(None) };
    if tester.run(config, &case)?.flaw != Some(Flaw::Time) {
        return Ok(None);
    }
    tester.log().tell(Activity::TryingJit);
    let again = tester.run_under(Variant::Jit, config, &case).ok().flatten();
    Ok(again.filter(|it| matches!(it.outcome.end, End::Answered(_))).map(|it| it.size))
}

/// The size of the search's failure, if that is the faster runtime's alone.
fn passes_on_usual(tester: &mut Tester, searched: &Searched) -> Result<Option<usize>> {
    let Err(failure) = &searched.outcome else { return Ok(None) };
    let config = searched.config.strict().finishing();
    tester.adopt(Variant::Usual);
    let again = |tester: &mut Tester| tester.run(config, &failure.trial.case);
    let again = tester.if_time_allows(config, Stage::Usual, again)?;
    tester.adopt(Variant::Jit);
    Ok(again.filter(Trial::passed).map(|it| it.size))
}

fn usual_first<'c>(
    tester: &mut Tester,
    judge: Judge,
    search: Search<'_, 'c>,
) -> Result<Searched<'c>> {
    let notes = tester.log().notes().len();
    let first = search(tester)?;
    let Err(failure) = &first.outcome else { return Ok(first) };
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
