//! Traces cases that have passed untraced, for as long as a branch is unreached, so that few of the
//! branches listed were reached after all.

use super::seeds::Seed;
use super::survey::Survey;
use crate::check::budget::Budget;
use crate::check::findings::Result;
use crate::check::trial::{RunConfig, Sighting, TestCase, if_generated};
use crate::model::Cost;
use crate::spec::Style;

/// Counted nanoseconds for all of it.
const WORK: u64 = 300_000_000;
/// About how many counts a program makes for each value of a large input.
const COUNTS_A_VALUE: u64 = 100;
const ROUND: usize = 32;

/// It runs a sample of the `earlier` cases that is small beside the `guided` ones, or all of them if
/// there were none of those and they are cheap.
pub fn replay(
    survey: &mut Survey,
    config: RunConfig,
    earlier: &[Seed],
    (guided, share): (usize, Budget),
) -> Result<()> {
    let (config, sites) = (survey.glancing(config).unverified(), survey.scout.sites());
    let is_open = |survey: &Survey| {
        survey.branches.unreached(sites).is_some_and(|it| !it.branches.is_empty())
    };
    if !is_open(survey) {
        return Ok(());
    }
    let is_cheap = guided == 0 && survey.tester.cost(config) == Cost::Call;
    let stride = if is_cheap { 1 } else { earlier.len().div_ceil((guided / 12).max(20)).max(1) };
    // Large ones come first, since mutations stay small.
    let large = if_generated(large_cases(config, survey.scout.pace()))?;
    let all = Vec::from_iter(large.iter().chain(earlier.iter().step_by(stride).map(|it| &it.case)));
    let (mut next, mut work) = (0, 0);
    while next < all.len() && work < WORK && is_open(survey) && !share.is_over() {
        let round = next..all.len().min(next + ROUND);
        let seen = survey.round(config, share, round, |index| Ok(Some(all[index].clone())))?;
        next += seen.len().max(1);
        work += seen
            .iter()
            .flatten()
            .map(|it| match &it.1 {
                Sighting::Passed(seen) => seen.work[0],
                _ => WORK / 3,
            })
            .sum::<u64>();
    }
    Ok(())
}

fn large_cases(config: RunConfig, pace: u64) -> Result<Vec<TestCase>> {
    let values = (WORK / COUNTS_A_VALUE / pace.max(1)) as usize;
    let size = match config.puzzle.cases.is_size_a_value {
        true => usize::MAX,
        false if config.is_flat()? => values,
        false => values.isqrt(),
    };
    [Style::Max, Style::Random].into_iter().map(|style| config.generate(size, style, 0)).collect()
}
