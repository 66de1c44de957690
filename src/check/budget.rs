//! The time that a check may take, and the shares of it that its steps get.
//!
//! The end of the budget, like Ctrl-C, halts the runs under way. A share only keeps a step from
//! starting more, and what a step leaves of it goes to the later ones.

use std::time::{Duration, Instant};

use super::findings::{Cutoff, Result};
use crate::run::{self, Deadline};

/// Enough for any default number of cases that are not slow.
pub const DEFAULT: Duration = Duration::from_secs(60);

/// How long past the end a failure may take to be confirmed.
const GRACE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
pub struct Budget {
    /// Tests bring a clock that simulated runs advance.
    now: fn() -> Instant,
    deadline: Deadline,
    /// What the user gave the whole check.
    total: Option<Duration>,
}

impl Budget {
    /// It ends only at Ctrl-C.
    pub fn unlimited() -> Self {
        Self::start(None, Duration::ZERO, Instant::now)
    }

    /// What was `spent` before counts, up to half of the total.
    pub fn start(total: Option<Duration>, spent: Duration, now: fn() -> Instant) -> Self {
        let at = total.map(|total| now() + total - spent.min(total / 2));
        Self { now, deadline: Deadline { at, grace: Duration::ZERO }, total }
    }

    pub fn is_over(&self) -> bool {
        self.deadline.has_passed((self.now)())
    }

    pub fn left(&self) -> Option<Duration> {
        self.deadline.at.map(|at| at.saturating_duration_since((self.now)()))
    }

    /// It ends once this fraction of what is left now has gone.
    pub fn share(self, fraction: f64) -> Self {
        let at = self.left().map(|left| (self.now)() + left.mul_f64(fraction));
        Self { deadline: Deadline { at, ..self.deadline }, ..self }
    }

    /// The same for a step that no count of cases bounds well: without a budget, it gets its share
    /// of the default one.
    pub fn bounded_share(self, fraction: f64) -> Self {
        let total = self.total.unwrap_or(DEFAULT);
        let bounded = Self::start(Some(total), Duration::ZERO, self.now);
        if self.deadline.at.is_some() { self } else { bounded }.share(fraction)
    }

    /// Another budget that starts now, on the same clock.
    pub fn anew(self, total: Option<Duration>) -> Self {
        Self::start(total, Duration::ZERO, self.now)
    }

    pub fn with_grace(self) -> Self {
        Self { deadline: Deadline { grace: GRACE, ..self.deadline }, ..self }
    }

    /// Does the job, in which every run on this thread fails once the budget is over.
    pub fn enforce<T>(&self, job: impl FnOnce() -> T) -> T {
        self.deadline.enforce(job)
    }

    /// A halted run may surface as any error, so there is none once the budget is over.
    pub fn unless_halted<T>(&self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(_) if self.is_over() => Ok(None),
            result => result.map(Some),
        }
    }

    /// What ended it.
    pub fn cutoff(&self) -> Cutoff {
        match run::is_interrupted() {
            true => Cutoff::Interrupt,
            false => Cutoff::Budget(self.total.unwrap_or(DEFAULT)),
        }
    }
}
