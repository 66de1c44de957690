//! What a check left undone when its time ended.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutoff {
    /// With the whole budget.
    Budget(Duration),
    /// The user pressed Ctrl-C.
    Interrupt,
}

/// A search that did not run all of its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub cutoff: Cutoff,
    pub cases: usize,
    pub planned: usize,
    /// The largest size that passed, and the largest that there is, if it got no further.
    pub reached: Option<(usize, usize)>,
    pub suspect: Option<Suspect>,
}

impl Unfinished {
    pub fn unconfirmed(cutoff: Cutoff, size: usize) -> Self {
        let suspect = Some(Suspect::Unconfirmed(size));
        Self { cutoff, cases: 0, planned: 0, reached: None, suspect }
    }
}

/// A case that did not pass, and of which nothing is sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspect {
    /// At this size it was set aside as slow or hungry, and never had the whole limit.
    Slow(usize),
    /// The same for an example or the user's own input.
    SlowGiven(usize),
    /// At this size it failed, and the runs that would make that sure did not end.
    Unconfirmed(usize),
}

/// A step that a verdict can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Mutating,
    /// Trying shapes at the maximum size, and lengths at the edges.
    Shaping,
    Shrinking,
    Diagnosis,
    /// Trying the judge's faster runtime.
    Jit,
    /// The run on the usual runtime of an input that has failed on the faster one.
    Usual,
    /// Timing a solution that breaks the time limit.
    Margin,
    /// Running a solution that has passed under sanitizers, and with other line ends.
    LastRuns,
    /// Running cases one after another with nothing reset, as its judge does.
    KeptState,
}
