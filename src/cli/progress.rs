//! A progress bar on a terminal, once a job has run for about a second.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::{Progress, Stage};

const QUIET: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Runs `job`, showing the progress that it reports.
pub fn with_progress<T>(job: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return job(progress);
    }
    thread::scope(|scope| {
        // Dropping the sender tells the watcher that the job has ended.
        let (_running, ended) = mpsc::channel::<()>();
        // The job matters more than its bar, so it goes on even if no thread can start.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut shown: Option<(Stage, ProgressBar)> = None;
            let mut wait = QUIET;
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let (stage, done) = progress.get();
                shown.take_if(|(old, _)| *old != stage);
                if stage != Stage::Idle {
                    shown.get_or_insert_with(|| (stage, bar(stage))).1.set_position(done);
                }
                wait = TICK;
            }
        });
        job(progress)
    })
}

/// A bar that clears itself when dropped.
fn bar(stage: Stage) -> ProgressBar {
    let (length, template) = match stage {
        Stage::Reading(Some(length)) => (length, "reading  [{bar:30}] {bytes} of {total_bytes}"),
        Stage::Counting(steps) => (steps, "counting [{bar:30}] {percent}%"),
        Stage::Reading(None) | Stage::Idle => (0, "reading  {bytes}"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style.progress_chars("=> "))
}
