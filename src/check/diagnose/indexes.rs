//! An index out of bounds.
//!
//! Where the runtime stops at one, it is the failure itself. In C and C++ a stray access may do no
//! harm at all, so what a sanitizer shows there must still be tied to the failure.

use super::contrast::Contrast;
use crate::check::findings::{Activity, BadIndex, Cause, Diagnosis, Note, Result};
use crate::check::trial::{Failure, Flaw, RunConfig, TestCase, Tester, Trial};
use crate::model::{Cost, Variant};
use crate::run::{Crash, CrashKind};

pub fn by_runtime(_: &mut Tester, _: RunConfig, failure: &Failure) -> Diagnosis {
    Ok(bad_index(&failure.trial)
        .map(|crash| Cause::OutOfBounds { crash, shown: BadIndex::Runtime }))
}

pub fn by_sanitizer(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Diagnosis {
    let failing = &failure.trial;
    let may_show = matches!(failing.flaw, Some(Flaw::Wrong { .. } | Flaw::Crash { .. }));
    if !may_show || !has_unchecked_indexes(tester) {
        return Ok(None);
    }
    tester.log().tell(Activity::RebuildingWithSanitizers);
    let Some(crash) = sanitized(tester, config.strict(), &failing.case)? else { return Ok(None) };
    let shown = evidence(tester, config, failure, &crash)?;
    if shown.is_none() {
        tester.log().note(Note::StrayIndex(crash.clone()));
    }
    Ok(shown.map(|shown| Cause::OutOfBounds { crash, shown }))
}

fn evidence(
    tester: &mut Tester,
    config: RunConfig,
    failure: &Failure,
    crash: &Crash,
) -> Result<Option<BadIndex>> {
    let failing = &failure.trial;
    if crash.line.is_some() && failing.crash().is_some_and(|usual| usual.line == crash.line) {
        return Ok(Some(BadIndex::SameLine));
    } else if tester.cost(config) == Cost::Rebuild {
        return Ok(None);
    }
    let contrast = Contrast::of(tester, config, failure)?;
    let mut shows = |trial: &Trial| -> Result<bool> {
        let found = sanitized(tester, config.strict(), &trial.case)?;
        Ok(found.is_some_and(|it| it.line == crash.line))
    };
    let mut is_exact = contrast.passing().next().is_some();
    for trial in contrast.passing().chain(&contrast.failing) {
        is_exact = is_exact && shows(trial)? != trial.passed();
    }
    if is_exact {
        let (failing, passing) = (contrast.failing.len() + 1, contrast.passing().count());
        return Ok(Some(BadIndex::Contrast { failing, passing }));
    }
    // An array that is too short does no harm until the access reaches something that matters.
    let padded = tester.run_under(Variant::Padded, config.strict(), &failing.case)?;
    Ok(padded.is_some_and(|it| it.passed() && it.is_verified()).then_some(BadIndex::Padded))
}

/// An array that is one too short often gives right answers, by the luck of what lies behind it.
/// It shows at the `ends` of the sizes. A judge may accept it too, so the pass stands, with a note.
pub fn lucky_index(
    tester: &mut Tester,
    config: RunConfig,
    ends: impl Iterator<Item = Result<TestCase>>,
) -> Result<Option<Note>> {
    if !has_unchecked_indexes(tester) {
        return Ok(None);
    }
    tester.log().tell(Activity::RebuildingWithSanitizers);
    for case in ends {
        let case = &case?;
        if let Some(crash) = sanitized(tester, config, case)? {
            return Ok(Some(Note::LuckyIndex { size: config.size_of(case), crash }));
        }
    }
    Ok(None)
}

/// Only such a language has a use for padding.
fn has_unchecked_indexes(tester: &Tester) -> bool {
    tester.has(Variant::Padded)
}

fn sanitized(tester: &mut Tester, config: RunConfig, case: &TestCase) -> Result<Option<Crash>> {
    let trial = tester.run_under(Variant::Sanitized, config.unverified(), case)?;
    Ok(trial.as_ref().and_then(bad_index))
}

pub fn bad_index(trial: &Trial) -> Option<Crash> {
    trial.crash().filter(|crash| crash.kind == CrashKind::OutOfBounds).cloned()
}
