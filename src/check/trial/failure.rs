//! A failing trial and what is known about it, which `search`, `shrink` and `diagnose` hand on.

use std::sync::Arc;
use std::time::Duration;

use super::case::Recipe;
use super::result::{Flaw, Trial};
use crate::check::findings::{FieldGrowth, Usage};
use crate::check::growth::Growth;
use crate::puzzle::{CaseName, Input};
use crate::spec::Extent;

/// Less than this above the smallest run is noise.
const TIME_FLOOR: f64 = 0.002;
const MEMORY_FLOOR: f64 = 4e6;

#[derive(Clone, Debug)]
pub struct Failure {
    pub trial: Trial,
    /// The name of the input that failed first.
    pub origin: Option<CaseName>,
    /// It is the first to fail among all inputs in order.
    pub is_simplest: bool,
    /// Every input of a smaller size passes.
    pub is_minimal: bool,
    /// For a limit: the runs that led up to it.
    pub series: Option<Series>,
    /// An example whose published answer it misses, which no reference's fault can explain.
    pub failed_example: Option<CaseName>,
    pub second: Option<Box<Second>>,
    /// The run that failed before it was shrunk.
    pub first: Option<Box<Trial>>,
}

/// A second input on which a solution differs from its reference. One of the two is degenerate, or
/// this one is lines of the user's input as they are.
#[derive(Clone, Debug)]
pub struct Second {
    pub trial: Trial,
    pub origin: Option<CaseName>,
    /// Whether the two inputs look like different faults.
    pub is_other_fault: bool,
}

impl Failure {
    pub fn new(trial: Trial) -> Self {
        let origin = trial.case.name.clone();
        let is_wrong = matches!(trial.flaw, Some(Flaw::Wrong { .. }));
        let failed_example = origin.clone().filter(|_| is_wrong && trial.case.answers.is_some());
        Self {
            trial,
            origin,
            is_simplest: false,
            is_minimal: false,
            series: None,
            failed_example,
            second: None,
            first: None,
        }
    }

    /// For a limit that follows the size: the runs that were within it.
    pub fn runs_by_size(&self) -> &[Usage] {
        let series = self.series.as_ref().filter(|it| matches!(it.axis, Axis::Size(_)));
        series.map_or(&[], |it| &it.runs)
    }

    /// Puts the second input first if it looks like another fault, and says whether it did.
    pub fn swap_with_other_fault(&mut self) -> bool {
        let Some(second) = self.second.as_mut().filter(|it| it.is_other_fault) else {
            return false;
        };
        std::mem::swap(&mut self.trial, &mut second.trial);
        std::mem::swap(&mut self.origin, &mut second.origin);
        (self.is_simplest, self.is_minimal) = (false, false);
        true
    }
}

/// Passing runs on like inputs, in order of size, each in a process of its own.
#[derive(Clone, Debug)]
pub struct Series {
    pub axis: Axis,
    pub runs: Vec<Usage>,
    /// The size at which a limit broke.
    pub broken_at: usize,
    /// How the time of the last of them follows each of its fields.
    pub by_field: Vec<FieldGrowth>,
}

/// What grows along a series.
#[derive(Clone, Debug)]
pub enum Axis {
    Size(Recipe),
    /// One field of this input, whose magnitude stands for the size of each run.
    Value(Arc<Input>, Extent),
}

impl Series {
    /// The growth of the time, in seconds.
    pub fn time(&self) -> Option<Growth> {
        self.fit(|run| Some(run.time.as_secs_f64()), TIME_FLOOR)
    }

    /// The growth of the memory, in bytes.
    pub fn memory(&self) -> Option<Growth> {
        self.fit(|run| Some(run.memory? as f64), MEMORY_FLOOR)
    }

    pub fn least_memory(&self) -> Option<u64> {
        self.runs.iter().filter_map(|run| run.memory).min()
    }

    fn fit(&self, cost: impl Fn(&Usage) -> Option<f64>, floor: f64) -> Option<Growth> {
        let fixed = self.runs.iter().filter_map(&cost).min_by(f64::total_cmp)?;
        let beyond = |run: &Usage| Some((run.size, cost(run)? - fixed));
        Growth::fit(
            &self.runs.iter().filter_map(beyond).collect::<Vec<_>>(),
            floor.max(fixed / 3.0),
        )
    }

    /// Whether the last run cost no more than starting does.
    pub fn is_flat(&self) -> bool {
        let (Some(first), Some(last)) = (self.runs.first(), self.runs.last()) else { return true };
        let grown = last.memory.zip(first.memory).map_or(0, |(a, b)| a.saturating_sub(b));
        last.time < first.time.mul_f64(1.3) + Duration::from_secs_f64(TIME_FLOOR / 4.0)
            && (grown as f64) < MEMORY_FLOOR / 2.0
    }
}
