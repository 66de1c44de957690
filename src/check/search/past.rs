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

/// After so many draws with too many values, the larger sizes are given up.
const MOST_OVERSIZED: usize = 4;

type Found = Result<Option<Trial>>;

struct Past<'s, 'a, 'c> {
    tester: &'s mut Tester<'a>,
    config: RunConfig<'c>,
    share: Budget,
    queue: Queue,
}

/// The first failure that is not of the `config`'s known fault, nor one of time or memory. It starts
/// with the `given` cases, and runs about so many `cases` more until the `share` ends.
pub fn search_past(
    tester: &mut Tester,
    config: RunConfig,
    given: &[TestCase],
    (cases, share): (usize, Budget),
) -> Found {
    let mut past = Past { queue: Queue::new(tester, config, cases), tester, config, share };
    let source = &config.puzzle.cases;
    let mut sizes = plan::ladder(&source.sizes);
    sizes.retain(|&size| source.bulk(size) <= MOST_VALUES);
    let (small, large) = sizes.split_at(sizes.len().min(plan::EVERY_SIZE));
    // The large inputs come last, since a slow reference may spend the whole share on them.
    let steps: [&dyn Fn(&mut Past) -> Found; 5] = [
        &|past| past.given(given),
        &|past| past.smallest(cases / 4),
        &|past| past.growing(small, cases / 5),
        &|past| past.mutations(cases * 15 / 16, given),
        &|past| past.growing(large, cases / 16),
    ];
    steps.iter().find_map(|step| step(&mut past).transpose()).transpose()
}

impl Past<'_, '_, '_> {
    /// A slow run ends the step, since its later inputs are larger.
    fn step(&mut self, source: &mut Source) -> Found {
        let share = self.share;
        let mut source = || if share.is_over() { Ok(None) } else { source() };
        let suspect = self.queue.next_suspect(self.tester, self.config, &mut source)?;
        self.queue.forget_waiting();
        Ok(suspect.filter(|it| !it.hit_limit()))
    }

    fn given(&mut self, cases: &[TestCase]) -> Found {
        let (config, mut cases) = (self.config, cases.iter().cloned());
        self.step(&mut || Ok(cases.next().map(|it| Job::new(config, it, Kind::Example))))
    }

    fn smallest(&mut self, cases: usize) -> Found {
        if self.config.pinned_size.is_some() {
            return Ok(None);
        }
        let (sizes, mut tried) = (&self.config.puzzle.cases.sizes, HashSet::new());
        let last = sizes.start().saturating_add(cases).min(*sizes.end());
        let mut inputs = Exhaustive::new(self.config, self.share, &mut tried, last, cases);
        let warm = |job| Job { mode: Mode::Warm, is_timed: false, ..job };
        self.step(&mut || Ok(inputs.draw()?.map(warm)))
    }

    /// About so many generated `cases` of these rising `sizes`.
    fn growing(&mut self, sizes: &[usize], cases: usize) -> Found {
        let shares = plan::share(cases, sizes, &[]);
        let rungs = shares.iter().zip(plan::first_styles(&shares));
        let mut draws = rungs.flat_map(|(&(size, count), first)| {
            (first..first + count).map(move |index| (size, index))
        });
        let (config, mut tried, mut oversized) = (self.config, HashSet::new(), 0);
        self.step(&mut || {
            while let Some((size, index)) = draws.next().filter(|_| oversized < MOST_OVERSIZED) {
                let case = config.generate(size, plan::style(index), index)?;
                if bulk(&case.input) > MOST_VALUES {
                    oversized += 1;
                } else if tried.insert(fingerprint(&case.input)) {
                    return Ok(Some(Job::new(config, case, Kind::Random)));
                }
            }
            Ok(None)
        })
    }

    /// It goes on until so many `cases` have run in all, besides the `given` ones.
    fn mutations(&mut self, cases: usize, given: &[TestCase]) -> Found {
        let Self { tester, config, share, queue } = self;
        let spec = config.puzzle.cases.description().filter(|_| config.pinned_size.is_none());
        let Some(spec) = spec else { return Ok(None) };
        let left = cases.saturating_sub(queue.tally.cases() - queue.tally.examples);
        let (scout, _) = Scout::new(tester, *config, None);
        let (seeds, _) = queue.seeds.split((left / 16).max(12));
        let tried = given.iter().map(|it| fingerprint(&it.input)).collect();
        let branches = &mut Branches::default();
        let survey = &mut Survey { tester, queue, scout: &scout, branches, tried };
        let mut learner = Learner::new(survey, spec, *config, (left, *share));
        learner.sow(survey, *config, &seeds)?;
        while let Some(trial) = learner.next_suspect(survey, *config)? {
            if !trial.hit_limit() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }
}
