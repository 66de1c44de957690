//! Work that only speeds up later builds. No check waits for it: `--watch` starts it after a check,
//! and any other command ends without it.

use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::folders::Shelf;
use crate::run::process::kill_all;
use crate::sync::lock;

type Job = Box<dyn FnOnce() + Send>;

static JOBS: Mutex<Vec<(String, Job)>> = Mutex::new(Vec::new());

/// Leaves a job for later, unless one of that name is waiting. Jobs past what the cache keeps are
/// dropped, since after every check each would push out the result of another.
pub fn defer(name: String, job: impl FnOnce() + Send + 'static) {
    let mut jobs = lock(&JOBS);
    if jobs.len() < Shelf::PRECOMPILED.most && jobs.iter().all(|(other, _)| *other != name) {
        jobs.push((name, Box::new(job)));
    }
}

/// Runs the jobs one at a time. Drop it only when the command ends: to stop a job under way, it
/// kills every child process.
#[derive(Default)]
pub struct IdleWorker(Option<(Sender<Job>, JoinHandle<()>)>);

impl IdleWorker {
    /// Starts, in the background, what will make the builds so far faster after an edit.
    pub fn start(&mut self) {
        for (_, job) in std::mem::take(&mut *lock(&JOBS)) {
            self.0 = self.0.take().or_else(spawn);
            if let Some((queue, _)) = &self.0 {
                let _ = queue.send(job);
            }
        }
    }
}

fn spawn() -> Option<(Sender<Job>, JoinHandle<()>)> {
    let (queue, jobs) = mpsc::channel::<Job>();
    let work = move || jobs.into_iter().for_each(|job| job());
    Some((queue, thread::Builder::new().spawn(work).ok()?))
}

impl Drop for IdleWorker {
    /// A job whose compiler is killed ends at once, and removes its own files.
    fn drop(&mut self) {
        let Some((queue, worker)) = self.0.take() else { return };
        drop(queue);
        while !worker.is_finished() {
            kill_all();
            thread::sleep(Duration::from_millis(10));
        }
    }
}
