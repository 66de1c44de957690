//! Says what a pass does not show.

use super::diagnose::{layout, lucky_index};
use super::findings::{Note, Result, Stage};
use super::search::Passed;
use super::trial::{RunConfig, Tester, if_generated};
use crate::model::Cost;

pub fn note_limits_of_pass(
    tester: &mut Tester,
    config: RunConfig,
    passed: &Passed,
    unverified: usize,
) -> Result<()> {
    let is_rebuilt = tester.cost(config) == Cost::Rebuild && config.options.cases.is_none();
    let last_runs = |tester: &mut Tester| {
        let lucky = lucky_index(tester, config, passed.ends(config))?;
        Ok((lucky, if_generated(layout::own_line_ends(tester, config))?))
    };
    // The weakness of a search that was halted says enough.
    let (lucky, line_ends) = match passed.unfinished.is_some() && config.budget.is_over() {
        true => (None, None),
        false => tester.if_time_allows(config, Stage::LastRuns, last_runs)?.unwrap_or_default(),
    };
    let notes = [
        lucky,
        line_ends,
        tester.answers().dropped().map(Note::Dropped),
        (unverified > 0 && !config.puzzle.judge.has_many_answers)
            .then(|| Note::Unverified { cases: unverified, reach: tester.answers().reach() }),
        is_rebuilt.then_some(Note::RebuildEachCase),
    ];
    notes.into_iter().flatten().for_each(|note| tester.log().note(note));
    tester.overlooked().into_iter().for_each(|it| tester.log().note(Note::Overlooked(it)));
    Ok(())
}
