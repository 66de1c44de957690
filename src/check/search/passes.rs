//! What the passing cases show about a solution's time and memory, and what they covered.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::coverage::Coverage;
use super::job::Draw;
use crate::check::findings::{FieldGrowth, Result, Unfinished, Unreached, Usage};
use crate::check::growth::{self, Growth};
use crate::check::plan;
use crate::check::trial::{RunConfig, TestCase, Trial};
use crate::run::Mode;
use crate::spec::Style;

/// About what drawing and judging a small case add to its run, in seconds.
const LEAST_TIME: f64 = 0.001;

#[derive(Default)]
pub struct Passed {
    /// The costliest run at the maximum size.
    pub at_maximum: Option<Usage>,
    /// The smallest and the largest input, by size.
    ends: BTreeMap<usize, Remembered>,
    pub unfinished: Option<Unfinished>,
    pub coverage: Coverage,
    pub by_field: Vec<FieldGrowth>,
    pub unreached: Option<Unreached>,
    pub(super) largest_size: Option<usize>,
    /// The times of the cases that ran in the search's usual mode, by size.
    times: BTreeMap<usize, Vec<f64>>,
    /// Of those that are small, each style's total time and count.
    styles: HashMap<Style, (f64, f64)>,
}

enum Remembered {
    Whole(TestCase),
    /// It is too large to hold.
    Drawn(Draw),
}

impl Passed {
    pub(super) fn new(config: RunConfig) -> Self {
        Self { coverage: Coverage::new(config), ..Self::default() }
    }

    /// With a `draw`, the input itself is not kept.
    pub(super) fn record(
        &mut self,
        config: RunConfig,
        trial: &Trial,
        ran_alone: bool,
        draw: Option<Draw>,
    ) {
        self.coverage.record(config, trial);
        self.largest_size = self.largest_size.max(Some(trial.size));
        // Whatever it did there was let pass, a crash or a hang too.
        if trial.is_disputed {
            return;
        }
        let usage = trial.usage();
        let whole = || Remembered::Whole(trial.case.clone());
        self.ends.entry(trial.size).or_insert_with(|| draw.map_or_else(whole, Remembered::Drawn));
        if let [_, middle, _] = self.ends.keys().copied().collect::<Vec<_>>()[..] {
            self.ends.remove(&middle);
        }
        if trial.mode == config.mode {
            self.times.entry(trial.size).or_default().push(usage.time.as_secs_f64());
            let is_small = trial.size <= config.puzzle.cases.sizes.start() + plan::EVERY_SIZE;
            if let Some(style) = trial.case.style.filter(|_| is_small) {
                let (time, count) = self.styles.entry(style).or_default();
                (*time, *count) = (*time + usage.time.as_secs_f64(), *count + 1.0);
            }
        }
        if trial.mode == Mode::FreshProcess && trial.size >= *config.puzzle.cases.sizes.end() {
            if ran_alone {
                let most = self.at_maximum.get_or_insert(usage);
                most.time = most.time.max(usage.time);
            }
            if let Some(most) = &mut self.at_maximum {
                most.memory = most.memory.max(usage.memory);
            }
        }
    }

    /// Whether it took longer than any run at the maximum size so far, by more than noise.
    pub(super) fn stands_out(&self, trial: &Trial) -> bool {
        let noise = |time: Duration| time / 4 + Duration::from_millis(20);
        self.at_maximum.is_none_or(|most| trial.outcome.time > most.time + noise(most.time))
    }

    /// The smallest and the largest input.
    pub fn ends(&self, config: RunConfig) -> impl Iterator<Item = Result<TestCase>> {
        self.ends.values().map(move |end| match end {
            Remembered::Whole(case) => Ok(case.clone()),
            Remembered::Drawn(draw) => draw.generate(config),
        })
    }

    /// The time of the smallest cases.
    pub(super) fn quickest(&self) -> Duration {
        let first = self.times.values().next().and_then(|it| growth::median(it.iter().copied()));
        Duration::from_secs_f64(first.unwrap_or(0.0))
    }

    /// The mean seconds of this style's small cases. One that has had none is taken to be quick.
    pub(super) fn time_of(&self, style: Style) -> f64 {
        let mean = |&(time, count): &(f64, f64)| time / count + LEAST_TIME;
        let least = || self.styles.values().map(mean).reduce(f64::min);
        self.styles.get(&style).map(mean).or_else(least).unwrap_or(LEAST_TIME)
    }

    /// The median time of each size.
    pub fn timings(&self) -> Vec<Usage> {
        let typical = |(&size, times): (&usize, &Vec<f64>)| {
            let time = Duration::from_secs_f64(growth::median(times.iter().copied())?);
            Some(Usage { size, time, memory: None })
        };
        self.times.iter().filter_map(typical).collect()
    }

    pub fn growth(&self) -> Option<Growth> {
        let points =
            Vec::from_iter(self.timings().iter().map(|it| (it.size, it.time.as_secs_f64())));
        let fixed = points.iter().map(|point| point.1).min_by(f64::total_cmp)?;
        let beyond: Vec<_> = points.iter().map(|&(size, time)| (size, time - fixed)).collect();
        Growth::fit(&beyond, (fixed / 2.0).max(20e-6)).filter(Growth::outlasts_noise)
    }
}
