//! Says which failures of earlier checks now pass.

use super::findings::{Note, Report, Result, Verdict};
use super::options::Remembered;
use super::trial::{RunConfig, TestCase, Tester};
use crate::puzzle::compare;

/// So many are run again to be sure. The search has run them too, but perhaps under a hypothesis.
const MOST_CONFIRMED: usize = 3;

/// Runs each of this solution's open failures as a verdict would, but for the report's own.
pub fn now_passing(
    tester: &mut Tester,
    config: RunConfig,
    report: &Report,
) -> Result<Option<Note>> {
    let format = &config.puzzle.format;
    let failing = report.counterexample.as_ref().and_then(|it| format.read(&it.input).ok());
    let is_due = |it: &(usize, &Remembered)| {
        let Remembered { input, open, part, .. } = it.1;
        // A limit that still breaks would take its whole time again.
        open.is_some_and(|verdict| verdict != report.verdict || !verdict.is_limit())
            && part.is_none_or(|part| config.parts.contains(&part))
            && Some(input) != failing.as_ref()
    };
    let mut passing = Vec::new();
    for (index, earlier) in
        config.options.remembered.iter().enumerate().filter(is_due).take(MOST_CONFIRMED)
    {
        let example = config.puzzle.cases.examples.iter().find(|it| it.input == earlier.input);
        let case = example.map_or_else(
            || TestCase::new(earlier.input.clone()),
            |it| TestCase::example(it, config.line_ends),
        );
        let trial = tester.run(RunConfig { excuses_references: true, ..config.strict() }, &case)?;
        let needs_answer = earlier.open == Some(Verdict::WrongAnswer);
        // A reference that now agrees with the old answer is no fix.
        let now = earlier.part.map_or(trial.expected(1), |_| None).map(compare::text);
        let has_moved =
            earlier.expected.as_ref().zip(now).is_some_and(|it| it.0.trim_end() != it.1.trim_end());
        let is_as_before = trial.is_verified() && !has_moved;
        if trial.passed() && !trial.is_disputed && (is_as_before || !needs_answer) {
            passing.push((index, trial.size));
        }
    }
    Ok((!passing.is_empty()).then_some(Note::NowPasses(passing)))
}
