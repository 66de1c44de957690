//! Keeps a reference's fault from passing for the solution's, where there is only one reference.
//!
//! The search and shrinking both head for the simplest inputs, which is where accepted solutions
//! are wrong. Say that the reference is wrong at n = 1 and the solution from n = 5 on: both end at
//! n = 1. So a degenerate counterexample gets a second one, shrunk through ordinary inputs alone.

use std::cmp::Ordering;

use super::degenerate::degeneracy;
use super::reduce::{confirmed, reduce_among};
use crate::check::findings::{Activity, Note, Result};
use crate::check::plan;
use crate::check::trial::{Failure, RunConfig, Second, TestCase, Tester, Trial, if_generated};
use crate::model::Value;
use crate::puzzle::compare;
use crate::spec::Style;

/// The share of the time in which an ordinary input is looked for.
const SHARE: f64 = 0.2;

/// How far above the counterexample's size that search goes.
const FURTHER: usize = 200;

/// `first` is the trial that `failure` was shrunk from.
pub fn add_second(
    tester: &mut Tester,
    config: RunConfig,
    first: Trial,
    failure: &mut Failure,
) -> Result<()> {
    let is_ordinary = |input: &[Value]| Ok(degeneracy(config.puzzle, input)?.is_none());
    if failure.trial.sole_reference().is_none() || is_ordinary(&failure.trial.case.input)? {
        return Ok(());
    }
    let start = match is_ordinary(&first.case.input)? {
        true => Some(first),
        false => if_generated(find(tester, config, &failure.trial))?,
    };
    let Some(start) = start else { return Ok(()) };
    let smaller = reduce_among(tester, config, &start, Some(&is_ordinary))?;
    let Failure { origin, failed_example, .. } = Failure::new(start.clone());
    failure.failed_example = failure.failed_example.take().or(failed_example);
    let ordinary = match confirmed(tester, config, &smaller)? {
        None => confirmed(tester, config, &[start])?,
        found => found,
    };
    let Some(trial) = ordinary else { return Ok(()) };
    let is_other_fault = !is_one_fault(config, &failure.trial, &trial)?;
    // If it misses an example it is certainly wrong, and one fault needs no second input.
    if is_other_fault || failure.failed_example.is_none() {
        failure.second = Some(Box::new(Second { trial, origin, is_other_fault }));
    }
    Ok(())
}

/// What the user should know about a failure that rests on one reference.
pub fn sole_reference_notes(
    tester: &Tester,
    config: RunConfig,
    failure: &Failure,
) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    if let Some(reference) = failure.trial.sole_reference() {
        notes.extend(match &failure.failed_example {
            None => Some(Note::DiffersFrom(reference.into())),
            example if *example == failure.origin => None,
            example => example.clone().map(Note::AlsoFails),
        });
    }
    if tester.answers().has_several()
        || config.puzzle.is_inferred()
        || (failure.failed_example.is_some() && failure.second.is_none())
    {
        return Ok(notes);
    }
    let trials = [Some(&failure.trial), failure.second.as_ref().map(|it| &it.trial)];
    for (trial, is_second) in trials.into_iter().flatten().zip([false, true]) {
        if let Some(reference) = trial.sole_reference()
            && let kind = degeneracy(config.puzzle, &trial.case.input)
            && let Some(kind) = config.budget.unless_halted(kind)?.flatten()
        {
            notes.push(Note::Degenerate { kind, is_second, reference: reference.into() });
        }
    }
    Ok(notes)
}

/// An ordinary input that fails as `failing` does: an example, or else a generated one.
fn find(tester: &mut Tester, config: RunConfig, failing: &Trial) -> Result<Option<Trial>> {
    tester.log().tell(Activity::TryingOrdinaryInputs);
    let source = &config.puzzle.cases;
    let examples =
        source.examples.iter().filter(|it| !it.is_off_layout && config.pinned_size.is_none());
    let examples = examples.map(|example| Ok(TestCase::example(example, config.line_ends)));

    let largest = if source.is_size_a_value { usize::MAX } else { failing.size + FURTHER };
    let sizes = plan::ladder(&(*source.sizes.start()..=source.clamp(largest)));
    let shares = plan::share(plan::extra_runs(tester.cost(config)) / 4, &sizes, &[]);
    let draws = shares.into_iter().flat_map(|(size, count)| (0..count).map(move |it| (size, it)));
    let styles = [Style::Random, Style::Small, Style::Mixed, Style::Few].into_iter().cycle();
    let generated =
        draws.zip(styles).map(|((size, index), style)| config.generate(size, style, index));

    let share = config.budget.bounded_share(SHARE);
    for case in examples.chain(generated) {
        let trial = tester.run(config, &case?)?;
        if trial.flaw == failing.flaw && degeneracy(config.puzzle, &trial.case.input)?.is_none() {
            return Ok(Some(trial));
        }
        let is_out_of_reach = trial.hit_limit() || (trial.expected.is_none() && !trial.is_disputed);
        if (is_out_of_reach && trial.case.name.is_none()) || share.is_over() {
            break;
        }
    }
    Ok(None)
}

/// Whether the answers are off in the same direction, and no size lies between the two inputs.
fn is_one_fault(config: RunConfig, degenerate: &Trial, ordinary: &Trial) -> Result<bool> {
    let between = degenerate.size + 1..ordinary.size;
    // A puzzle may lack some sizes, as balanced brackets lack the odd ones.
    for size in between.clone().take(3) {
        let case = if_generated(config.generate(size, Style::Random, 0).map(Some))?;
        if case.is_none_or(|case| between.contains(&config.size_of(&case))) {
            return Ok(false);
        }
    }
    Ok(between.len() <= 3 && direction(degenerate) == direction(ordinary))
}

/// How the first token that differs compares with the expected one.
fn direction(trial: &Trial) -> Option<Ordering> {
    let part = trial.failing_part()?;
    let [actual, expected] = [trial.actual(part)?, trial.expected(part)?].map(compare::text);
    let tokens = |text| str::split_whitespace(text).chain([""]);
    let (actual, expected) = tokens(&actual).zip(tokens(&expected)).find(|(a, b)| a != b)?;
    match (actual.parse::<f64>(), expected.parse()) {
        (Ok(actual), Ok(expected)) => actual.partial_cmp(&expected),
        _ => Some(actual.cmp(expected)),
    }
}
