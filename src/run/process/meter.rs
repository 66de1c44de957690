//! Samples what a process and its descendants use, and says when a limit is broken.
//!
//! Memory is watched, not capped: an address-space limit kills Java and Node.js at start-up. Time
//! runs out only when the clock has passed the limit *and* the solution has either computed for
//! that long or is not trying to, so a busy machine does not fail a solution that is fast enough.

use std::time::{Duration, Instant};

use super::sample;
use super::stop::Stop;
use crate::model::Limits;

/// However busy the machine, a case ends after this many times its limit.
const WALL_CLOCK_FACTOR: u32 = 6;

pub struct Meter {
    leader: u32,
    started: Instant,
    due: Instant,
    /// The processor time at the first sample: a kept runtime has used some before.
    spent_before: Option<Duration>,
    idle_samples: u32,
    peak: Option<u64>,
}

impl Meter {
    /// A sample costs more than most runs in a runtime that `is_kept`, so those end before the first.
    pub fn new(leader: u32, started: Instant, is_kept: bool) -> Self {
        let due = started + Duration::from_millis(if is_kept { 10 } else { 1 });
        Self { leader, started, due, spent_before: None, idle_samples: 0, peak: None }
    }

    pub fn until_due(&self) -> Duration {
        self.due.saturating_duration_since(Instant::now())
    }

    pub fn peak(&self) -> Option<u64> {
        self.peak
    }

    /// Takes a sample. They start dense, to see something of a short run, and then thin out.
    pub fn check(&mut self, limits: &Limits) -> Option<Stop> {
        let sample = sample::resource_use(self.leader);
        let elapsed = self.started.elapsed();
        self.due = Instant::now() + (elapsed / 2).min(Duration::from_millis(15));
        self.peak = self.peak.max(Some(sample.memory).filter(|&memory| memory > 0));
        self.idle_samples = if sample.runnable { 0 } else { self.idle_samples + 1 };
        let before = *self.spent_before.get_or_insert(sample.processor_time);
        let computed = sample.processor_time.saturating_sub(before);
        let out_of_time = elapsed >= limits.time
            && (computed >= limits.time
                || self.idle_samples >= 4
                || elapsed
                    >= limits.time.saturating_mul(WALL_CLOCK_FACTOR).max(Duration::from_secs(2)));
        if sample.memory > limits.memory {
            Some(Stop::Memory)
        } else {
            out_of_time.then_some(Stop::Time)
        }
    }
}
