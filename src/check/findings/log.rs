//! Where a running check sends its progress and its notes.

use std::sync::Mutex;
use std::time::Duration;

use super::note::Note;
use crate::puzzle::CountUnit;
use crate::run::Step;
use crate::sync::lock;

/// News from a running check.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The builds are done, and there is so much time.
    Started(Option<Duration>),
    Doing(Activity),
    /// The smallest failing input so far has this size, and starts so.
    Failing {
        excerpt: String,
        size: usize,
    },
}

/// What a check is doing now.
#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Preparing(Step),
    Case {
        phase: Phase,
        number: usize,
        planned: usize,
        size: usize,
    },
    RaisingWork {
        unit: CountUnit,
        work: u64,
    },
    MeasuringGrowth {
        size: usize,
    },
    TryingLimits {
        size: usize,
    },
    Waiting {
        size: usize,
    },
    Tracing,
    Confirming,
    Shrinking {
        size: usize,
    },
    TryingAllSmaller,
    TryingJit,
    LookingPastForm,
    TryingOrdinaryInputs,
    Diagnosing,
    RebuildingWithSanitizers,
    TestingLayout,
    Comparing,
    TryingEdits {
        number: usize,
        planned: usize,
    },
    /// An edit's search has come to this case.
    TestingEdit {
        number: usize,
        planned: usize,
    },
}

/// Which cases a search has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The examples, the user's own input and earlier failures.
    Given,
    Smallest,
    Growing,
    Maximum,
    Mutating,
}

pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);

pub struct Log<'a> {
    listener: Listener<'a>,
    notes: Mutex<Vec<Note>>,
}

impl<'a> Log<'a> {
    pub fn new(listener: Listener<'a>) -> Self {
        Self { listener, notes: Mutex::default() }
    }

    pub fn tell(&self, progress: Activity) {
        self.announce(Event::Doing(progress));
    }

    pub fn announce(&self, event: Event) {
        (self.listener)(event);
    }

    /// Keeps the note, unless it has been made before.
    pub fn note(&self, note: Note) {
        let mut notes = lock(&self.notes);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// Withdraws the notes after the first `count`.
    pub fn keep_first(&self, count: usize) {
        lock(&self.notes).truncate(count);
    }

    pub fn notes(&self) -> Vec<Note> {
        lock(&self.notes).clone()
    }
}
