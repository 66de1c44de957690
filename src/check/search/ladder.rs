//! Draws generated inputs of growing size, up to the maximum.
//!
//! Each size has a time by which its cases should be done. Those that miss it are put off, so that
//! a slow solution still meets the maximum size, and run afterwards in what time is left.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use rand::RngExt;

use super::job::{Draw, Job, Kind};
use super::passes::Passed;
use crate::check::budget::Budget;
use crate::check::findings::Result;
use crate::check::plan;
use crate::check::trial::{RunConfig, fingerprint};
use crate::run::Mode;
use crate::spec::Style;

/// The share of the time for the sizes below the maximum, and the part of that in which no case is
/// put off: the first ones pay for starting runtimes.
const BELOW_MAXIMUM: f64 = 0.5;
const HEAD_START: f64 = 0.25;

/// So many cases of the maximum size are timed, and never put off.
const TIMED: usize = 3;

/// Up to this size, a larger input shows more and costs no more.
const TELLING: usize = 12;

/// After so many of the cases that were put off for each job, the rest are put in order again.
const RESUMED: usize = 4;

/// So many of the first random cases prove a kept runtime.
const COMPARED_DRAWS: usize = 2;

pub struct Ladder<'c> {
    config: RunConfig<'c>,
    rungs: VecDeque<Rung>,
    /// Each has one case.
    put_off: Vec<Rung>,
    /// Until this ends, a late rung still gets one case if it is far above the last.
    climb: Budget,
    last_size: usize,
    pub tried: HashSet<u64>,
    compared: usize,
    /// How many cases of the maximum size get a process each, as they would from a judge.
    fresh: usize,
    /// How many draws gave an input that had been tried.
    pub repeats: usize,
}

struct Rung {
    size: usize,
    indices: Range<usize>,
    done: usize,
    is_last: bool,
    due: Budget,
    /// Of the cases that were put off, those with the least come first.
    wait: usize,
}

impl<'c> Ladder<'c> {
    /// It has so many `cases`, of sizes `above` this one, for this `share` of the time. At the maximum
    /// size, so many are `fresh` besides those that are timed.
    pub fn new(
        config: RunConfig<'c>,
        share: Budget,
        tried: HashSet<u64>,
        (cases, fresh): (usize, usize),
        above: Option<usize>,
    ) -> Self {
        let source = &config.puzzle.cases;
        let real = source.real_sizes.iter().map(|real| *real.start()).chain(source.usual_size());
        let favoured: Vec<usize> =
            real.chain(config.own_size().filter(|_| source.real_sizes.is_some())).collect();
        let mut sizes = [plan::ladder(&source.sizes), favoured.clone()].concat();
        sizes.retain(|&size| Some(size) > above);
        sizes.sort_unstable();
        sizes.dedup();
        let sizes = config.pinned_size.map_or(sizes, |pinned| vec![pinned]);

        let (shares, climb) = (plan::share(cases, &sizes, &favoured), share.share(BELOW_MAXIMUM));
        let (firsts, mut dealt) = (plan::first_styles(&shares), 0);
        let rung = |(number, &(size, count)): (usize, &(usize, usize))| {
            dealt += count;
            // Small sizes have most of the cases, and large ones the costliest.
            let by_cases = dealt as f64 / cases.max(dealt) as f64;
            let progress = by_cases.midpoint((number + 1) as f64 / shares.len() as f64);
            let is_last = number + 1 == shares.len();
            let due = climb.share(HEAD_START + (1.0 - HEAD_START) * progress);
            let indices = firsts[number]..firsts[number] + count;
            Rung {
                size,
                indices,
                done: 0,
                is_last,
                due: if is_last { share } else { due },
                wait: 0,
            }
        };
        let rungs = shares.iter().enumerate().map(rung).collect();
        let (put_off, last_size, compared, repeats) = Default::default();
        Self { config, rungs, put_off, climb, last_size, tried, compared, fresh, repeats }
    }

    /// Goes back to a few of the cases that were put off, unless none is left or `share` has ended.
    /// Those of the styles that have `passed` quickly come sooner: a small input's time may follow
    /// its values.
    pub fn resume(&mut self, share: Budget, passed: &Passed) -> bool {
        let wait = |rung: &Rung| rung.wait as f64 * passed.time_of(plan::style(rung.indices.start));
        self.put_off.sort_by(|a, b| wait(a).total_cmp(&wait(b)));
        let most = if share.is_over() { 0 } else { RESUMED * self.config.options.jobs.max(1) };
        let count = self.put_off.len().min(most);
        self.rungs.extend(self.put_off.drain(..count).map(|rung| Rung { due: share, ..rung }));
        count > 0
    }

    /// Few of its cases may have time later, so they are to come one of a size at a time, most often
    /// from the sizes that are cheap and not trivial, and the last first, since those have the
    /// random styles.
    fn put_off(&mut self, rung: Rung) {
        let above = rung.size - self.config.puzzle.cases.sizes.start();
        let pause = if above < 2 { 3 * TELLING } else { above.max(TELLING) };
        self.put_off.extend(rung.indices.clone().rev().zip(1..).map(|(index, turn)| Rung {
            indices: index..index + 1,
            done: rung.done + turn - 1,
            wait: pause.saturating_mul(turn).max(rung.wait),
            ..rung
        }));
    }

    pub fn is_finished(&self) -> bool {
        self.rungs.is_empty() && self.put_off.is_empty()
    }

    pub fn draw(&mut self) -> Result<Option<Job>> {
        while let Some(rung) = self.rungs.front_mut() {
            let is_owed = match rung.is_last {
                true => rung.done < TIMED,
                false => rung.size / 4 >= self.last_size && !self.climb.is_over(),
            };
            if rung.indices.is_empty() {
                self.rungs.pop_front();
            } else if !is_owed && rung.due.is_over() {
                self.rungs.pop_front().into_iter().for_each(|rung| self.put_off(rung));
            } else {
                let (size, index, done) = (rung.size, rung.indices.start, rung.done);
                let is_round =
                    rung.is_last || (done == 0 && size == 10_usize.pow(size.max(1).ilog10()));
                (rung.indices.start, rung.done) = (index + 1, done + 1);
                self.last_size = self.last_size.max(size).max(1);
                match self.job(size, index, is_round, done)? {
                    None => self.repeats += 1,
                    job => return Ok(job),
                }
            }
        }
        Ok(None)
    }

    /// There is none if the input has been tried, and so has a second draw.
    fn job(
        &mut self,
        size: usize,
        index: usize,
        is_round: bool,
        done: usize,
    ) -> Result<Option<Job>> {
        let (near, maximum) = (self.near(size, index), *self.config.puzzle.cases.sizes.end());
        let draws = [
            Draw { size: if is_round { size } else { near }, style: plan::style(index), index },
            Draw { size: near, style: Style::Random, index: index + (1 << 23) },
        ];
        for draw in draws {
            let case = draw.generate(self.config)?;
            if !self.tried.insert(fingerprint(&case.input)) {
                continue;
            }
            let mut job = Job { draw: Some(draw), ..Job::new(self.config, case, Kind::Extreme) };
            if job.size >= maximum {
                job.kind = Kind::Maximum;
            } else if let Style::Random | Style::Mixed | Style::Few | Style::Small = draw.style {
                job.kind = Kind::Random;
            }
            if done < self.fresh.max(TIMED) && draw.size == maximum {
                (job.mode, job.is_timed) = (Mode::FreshProcess, done < TIMED);
            } else if draw.style == Style::Random && self.compared < COMPARED_DRAWS {
                (job.mode, self.compared) = (Mode::Compared, self.compared + 1);
            }
            return Ok(Some(job));
        }
        Ok(None)
    }

    /// A size between this rung and the one below, where the rung itself would be the input: else
    /// every large number tried would be round.
    fn near(&self, size: usize, index: usize) -> usize {
        let source = &self.config.puzzle.cases;
        if !source.is_size_a_value || self.config.pinned_size.is_some() {
            return size;
        }
        let least = (size - size / 5).max(*source.sizes.start()).min(size);
        self.config.rng(size, index).random_range(least..=size)
    }
}
