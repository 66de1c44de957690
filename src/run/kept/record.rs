//! What the kept runs of one program have shown so far.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Every run is compared with a fresh one until so many have agreed.
const FIRST_AGREEMENTS: usize = 2;

/// After that, the runs with these numbers are: state that leaks may take long to show.
const SPOT_CHECKS: [usize; 5] = [16, 128, 1024, 8192, 65536];

/// Fewer runs than this may end their runtime by chance.
const FEWEST_ENDINGS: usize = 3;

/// Whether a program keeps its runtime between cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// It is a command, it uses files, or its language has no harness for programs.
    Never,
    Kept,
    Ended(Fallback),
}

/// Why a program gets a process for each case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// On one input, a kept run and a fresh process printed or ended differently.
    Differs,
    /// Two fresh processes did, so no comparison proves anything.
    Varies,
    /// Its runs often leave a thread or a timer behind, or end the runtime in another way.
    Ends,
    /// The harness did not start.
    Unstarted,
}

#[derive(Debug, Default)]
pub struct Record {
    runs: AtomicUsize,
    agreements: AtomicUsize,
    endings: AtomicUsize,
    fallback: OnceLock<Fallback>,
}

impl Record {
    pub fn keeping(&self) -> Keeping {
        self.fallback.get().map_or(Keeping::Kept, |why| Keeping::Ended(*why))
    }

    /// The first reason stands.
    pub(super) fn fall_back(&self, why: Fallback) {
        let _ = self.fallback.set(why);
    }

    /// Counts a run, and says whether to compare it with a fresh one.
    pub(super) fn is_comparison_due(&self) -> bool {
        let number = self.runs.fetch_add(1, Relaxed) + 1;
        self.agreements.load(Relaxed) < FIRST_AGREEMENTS || SPOT_CHECKS.contains(&number)
    }

    pub(super) fn note_agreement(&self) {
        self.agreements.fetch_add(1, Relaxed);
    }

    /// A run has answered, and taken its runtime with it.
    pub(super) fn note_ending(&self) {
        let endings = self.endings.fetch_add(1, Relaxed) + 1;
        if endings >= FEWEST_ENDINGS && endings * 4 > self.runs.load(Relaxed) {
            self.fall_back(Fallback::Ends);
        }
    }
}
