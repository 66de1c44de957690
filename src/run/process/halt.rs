//! Halts the runs under way when a deadline passes or the user presses Ctrl-C.
//!
//! A deadline belongs to a thread, and so binds every process that the thread waits for: a
//! solution, a compiler, or a validator deep inside a generator.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// `timeout` and some launchers pass one Ctrl-C on twice.
const ECHO: Duration = Duration::from_millis(300);

static INTERRUPTED: OnceLock<Instant> = OnceLock::new();
static CATCHERS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static ENFORCED: Cell<Option<Deadline>> = const { Cell::new(None) };
}

/// It passes `grace` after the earlier of `at` and an interrupt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deadline {
    pub at: Option<Instant>,
    pub grace: Duration,
}

impl Deadline {
    pub fn has_passed(&self, now: Instant) -> bool {
        let end = self.at.iter().chain(INTERRUPTED.get()).min();
        end.is_some_and(|end| now >= *end + self.grace)
    }

    /// Does the job, in which every run on this thread fails once the deadline has passed.
    pub fn enforce<T>(self, job: impl FnOnce() -> T) -> T {
        let outer = ENFORCED.replace(Some(self));
        let result = job();
        ENFORCED.set(outer);
        result
    }
}

pub(super) fn is_due() -> bool {
    ENFORCED.get().is_some_and(|deadline| deadline.has_passed(Instant::now()))
}

/// Does the job, during which a first Ctrl-C makes every deadline pass, and ends nothing else.
pub fn catching_interrupt<T>(job: impl FnOnce() -> T) -> T {
    CATCHERS.fetch_add(1, Ordering::SeqCst);
    let result = job();
    CATCHERS.fetch_sub(1, Ordering::SeqCst);
    result
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.get().is_some()
}

/// Takes note of a Ctrl-C, and says whether the program lives on.
pub(super) fn catch() -> bool {
    match INTERRUPTED.get() {
        Some(first) => first.elapsed() < ECHO,
        None => CATCHERS.load(Ordering::SeqCst) > 0 && INTERRUPTED.set(Instant::now()).is_ok(),
    }
}
