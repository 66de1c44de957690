//! Tells an answer that is wrong from one that is only written otherwise than expected.
//!
//! One failing input proves little: shrinking likes to end where the answer has two items and they
//! are swapped. So the search runs again with that difference allowed, and its result is the claim.

use super::findings::{Activity, CheckError, Note, Result, Stage, Unfinished};
use super::search::Searched;
use super::trial::{Flaw, RunConfig, Tester, if_generated};
use crate::model::Reply;
use crate::puzzle::compare::{self, Leeway};
use crate::run;
use crate::spec::Style;

/// The sizes at which the reference is asked whether answers are real numbers.
const PROBE_SIZES: [usize; 12] = [2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 17, 23];

/// A search that the budget ended says something of the form only after so many cases.
const FEWEST_CASES: usize = 50;

/// Searches under a configuration, and shrinks any failure.
type Search<'f, 'c> = dyn Fn(&mut Tester, RunConfig<'c>) -> Result<Searched<'c>> + 'f;

/// The result to report: `first`, unless another has more to show.
pub fn look_past_form<'c>(
    tester: &mut Tester,
    mut first: Searched<'c>,
    search: &Search<'_, 'c>,
) -> Result<Searched<'c>> {
    let judge = &first.config.puzzle.judge;
    let Some((expected, actual)) = wrong_answer(&first).filter(|_| judge.follows_keys()) else {
        return Ok(first);
    };
    let as_reals = judge.comparison(Leeway::REAL_NUMBERS);
    let is_equal = as_reals.agrees(&expected, &actual);
    if is_equal || as_reals.rounding_gap(&expected, &actual).is_some() {
        let (budget, size) =
            (first.config.budget, first.outcome.as_ref().err().map_or(0, |it| it.trial.size));
        let are_real = match compare::has_real_number(&expected) {
            true => Some(true),
            false => budget.unless_halted(if_generated(has_real_answers(tester, first.config)))?,
        };
        let unsure = || CheckError::Unfinished(Unfinished::unconfirmed(budget.cutoff(), size));
        if are_real.ok_or_else(unsure)? {
            first = search(tester, RunConfig { leeway: Leeway::REAL_NUMBERS, ..first.config })?;
        } else if is_equal {
            tester.log().note(Note::IntegerAsReal);
        }
    }

    // Moving items about is often the whole task of a function that works in place.
    let is_in_place = |it: &Note| matches!(it, Note::Run(run::Note::InPlace(_)));
    if first.config.puzzle.signature.in_place.is_some()
        || tester.log().notes().iter().any(is_in_place)
    {
        return Ok(first);
    }
    let step = |tester: &mut Tester| with_leeway(tester, &first, search);
    Ok(tester.if_time_allows(first.config, Stage::Diagnosis, step)?.flatten().unwrap_or(first))
}

/// Searches with ever more leeway, and returns a result that has more to show than `first`.
fn with_leeway<'c>(
    tester: &mut Tester,
    first: &Searched<'c>,
    search: &Search<'_, 'c>,
) -> Result<Option<Searched<'c>>> {
    let judge = &first.config.puzzle.judge;
    let mut pairs = Vec::from_iter(wrong_answer(first));
    let mut latest: Option<(Leeway, Searched)> = None;
    while let Some(leeway) = judge
        .leeway_for(first.config.leeway, &pairs)
        .filter(|it| !pairs.is_empty() && latest.as_ref().is_none_or(|(tried, _)| tried != it))
    {
        tester.log().tell(Activity::LookingPastForm);
        let config = RunConfig { leeway: leeway | first.config.leeway, ..first.config };
        let searched = search(tester, config)?;
        if let Some(unfinished) = searched.unfinished().filter(|it| it.cases < FEWEST_CASES) {
            return Err(CheckError::Unfinished(unfinished));
        }
        if !searched.outcome.as_ref().is_err_and(|failure| !failure.trial.hit_limit()) {
            let cases = searched.tally.cases().saturating_sub(searched.tally.unverified);
            let cases = cases.saturating_sub(usize::from(searched.outcome.is_err())).max(1);
            tester.log().note(Note::OnlyFormDiffers { leeway, cases });
            return Ok(None);
        }
        pairs.extend(wrong_answer(&searched));
        latest = Some((leeway, searched));
    }
    let Some((leeway, mut searched)) = latest else { return Ok(None) };
    // A smaller input may fail by its form alone.
    if let Err(failure) = &mut searched.outcome {
        failure.is_minimal = false;
    }
    tester.log().note(Note::FormDiffersToo { leeway });
    Ok(Some(searched))
}

/// The expected answer and the actual one, if the search ended with a wrong answer.
fn wrong_answer(searched: &Searched) -> Option<(Reply, Reply)> {
    let trial = &searched.outcome.as_ref().err()?.trial;
    let Some(Flaw::Wrong { part }) = trial.flaw else { return None };
    Some((trial.expected(part)?.clone(), trial.actual(part)?.clone()))
}

/// A reference may print `5` for a real number that is whole, as `cout` does.
fn has_real_answers(tester: &mut Tester, config: RunConfig) -> Result<bool> {
    for (index, size) in PROBE_SIZES.into_iter().enumerate() {
        let style = if index % 2 == 0 { Style::Random } else { Style::Small };
        let trial = tester.probe(config, size, style, index)?;
        if trial.expected.iter().flatten().any(compare::has_real_number) {
            return Ok(true);
        }
    }
    Ok(false)
}
