//! How far a long job has come. The job writes it; another thread may watch it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What a job is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// Waiting for the first bytes.
    #[default]
    Idle,
    /// Reading this many bytes, where the length is known.
    Reading(Option<u64>),
    /// Counting, in this many steps.
    Counting(u64),
}

/// A stage, and the bytes or steps done in it.
#[derive(Debug, Default)]
pub struct Progress {
    stage: Mutex<Stage>,
    done: AtomicU64,
}

impl Progress {
    pub(crate) fn begin(&self, stage: Stage) {
        self.done.store(0, Relaxed);
        self.resume(stage);
    }

    /// Names the stage without losing the count.
    pub(crate) fn resume(&self, stage: Stage) {
        if let Ok(mut current) = self.stage.lock() {
            *current = stage;
        }
    }

    pub(crate) fn set(&self, done: u64) {
        self.done.store(done, Relaxed);
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.done.fetch_add(steps, Relaxed);
    }

    pub(crate) fn get(&self) -> (Stage, u64) {
        (self.stage.lock().map_or(Stage::Idle, |stage| *stage), self.done.load(Relaxed))
    }
}
