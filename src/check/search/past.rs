//! Looks past a fault that is already known, for a failure of another sort.
//!
//! It has the steps of the whole search that stay with small inputs. Nothing is traced or timed.

use std::collections::HashSet;

use super::branches::Branches;
use super::exhaustive::Exhaustive;
use super::job::{Job, Kind};
use super::learn::{Learner, MOST_VALUES};
use super::queue::{Queue, Source};
use super::survey::Survey;
use crate::check::budget::Budget;
use crate::check::findings::Result;
use crate::check::plan;
use crate::check::trial::{RunConfig, Scout, TestCase, Tester, Trial, bulk, fingerprint};
use crate::run::Mode;

/// The first failure that is no broken limit, and is not of the `config`'s known fault. It starts
/// from the `given` cases, and runs about so many `cases` more until the `share` ends.
pub fn search_past(
    tester: &mut Tester,
    config: RunConfig,
    given: &[TestCase],
    (cases, share): (usize, Budget),
) -> Result<Option<Trial>> {
    let mut queue = Queue::new(tester, config, cases);
    let mut tried = HashSet::from_iter(given.iter().map(|it| fingerprint(&it.input)));
    // A slow run ends its step, since the later inputs of each are larger.
    let mut step = |source: &mut Source| -> Result<_> {
        let mut source = || if share.is_over() { Ok(None) } else { source() };
        let suspect = queue.next_suspect(tester, config, &mut source)?;
        queue.forget_waiting();
        Ok(suspect.filter(|it| !it.hit_limit()))
    };

    let mut given = given.iter().map(|it| Job::new(config, it.clone(), Kind::Example));
    if let Some(trial) = step(&mut || Ok(given.next()))? {
        return Ok(Some(trial));
    }
    let sizes = &config.puzzle.cases.sizes;
    let last = sizes.start().saturating_add(cases).min(*sizes.end());
    let mut smallest = Exhaustive::new(config, share, &mut tried, last, cases / 4);
    let warm = |job| Job { mode: Mode::Warm, is_timed: false, ..job };
    if let Some(trial) = step(&mut || Ok(smallest.draw()?.map(warm)))? {
        return Ok(Some(trial));
    }
    if let Some(trial) = step(&mut growing(config, cases / 4, &mut tried))? {
        return Ok(Some(trial));
    }

    let Some(spec) = config.puzzle.cases.description() else { return Ok(None) };
    let left = cases.saturating_sub(queue.tally.cases() - queue.tally.examples);
    let (scout, _) = Scout::new(tester, config, None);
    let (seeds, _) = queue.seeds.split((left / 16).max(12));
    let branches = &mut Branches::default();
    let survey = &mut Survey { tester, queue: &mut queue, scout: &scout, branches, tried };
    let mut learner = Learner::new(survey, spec, config, (left, share));
    learner.sow(survey, config, &seeds)?;
    while let Some(trial) = learner.next_suspect(survey, config)? {
        if !trial.hit_limit() {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// About so many generated `cases` of rising size, as far as one that is too large to mutate.
fn growing(
    config: RunConfig,
    cases: usize,
    tried: &mut HashSet<u64>,
) -> impl FnMut() -> Result<Option<Job>> + Send {
    let source = &config.puzzle.cases;
    let mut sizes = plan::ladder(&source.sizes);
    sizes.retain(|&size| source.bulk(size) <= MOST_VALUES);
    let shares = plan::share(cases, &sizes, &[]).into_iter();
    let mut draws = shares.flat_map(|(size, count)| std::iter::repeat_n(size, count)).enumerate();
    move || {
        for (index, size) in draws.by_ref() {
            let case = config.generate(size, plan::style(index), index)?;
            if bulk(&case.input) > MOST_VALUES {
                break;
            } else if tried.insert(fingerprint(&case.input)) {
                return Ok(Some(Job::new(config, case, Kind::Random)));
            }
        }
        Ok(None)
    }
}
