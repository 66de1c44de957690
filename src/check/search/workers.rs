//! Works on several jobs at once, and takes their results in the order of the jobs.
//!
//! So what is taken, and where it stops, is the same for any number of workers. Work that ran ahead
//! of the stop is thrown away.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::sync::lock;

/// Another worker costs a start of each runtime, so one joins only after each such time.
const HIRING: Duration = Duration::from_millis(20);

/// How many jobs each worker may be ahead of the oldest one, with their inputs in memory.
const LEAD: usize = 16;

/// Draws jobs from `source` until it first has none, or until `take` returns false. Returns the jobs
/// that were drawn and not taken, in order, from the one that it refused on.
pub fn in_order<J: Send, R: Send>(
    workers: usize,
    source: impl FnMut() -> Option<J> + Send,
    work: impl Fn(&J) -> R + Sync,
    take: impl FnMut(&J, R) -> bool + Send,
) -> Vec<J> {
    let shop = Shop {
        source: Mutex::new(std::iter::from_fn(source).fuse().enumerate()),
        sink: Mutex::new(Sink { take, done: BTreeMap::new(), taken: 0, is_stopped: false }),
        has_room: Condvar::new(),
        lead: LEAD.saturating_mul(workers),
    };
    thread::scope(|scope| {
        let (mut hired, mut last_hired) = (1, Instant::now());
        while shop.do_one(&work) {
            while hired < workers && last_hired.elapsed() >= HIRING {
                (hired, last_hired) = (hired + 1, last_hired + HIRING);
                // The work gets done even if no thread can start.
                let _ = thread::Builder::new().spawn_scoped(scope, || while shop.do_one(&work) {});
            }
        }
    });
    let sink = shop.sink.into_inner().unwrap_or_else(PoisonError::into_inner);
    sink.done.into_values().map(|(job, _)| job).collect()
}

struct Shop<S, T, J, R> {
    source: Mutex<S>,
    sink: Mutex<Sink<T, J, R>>,
    /// Signalled when fewer than `lead` results wait, or the work has stopped.
    has_room: Condvar,
    lead: usize,
}

struct Sink<T, J, R> {
    take: T,
    /// By the job's number. The job that was refused has no result left.
    done: BTreeMap<usize, (J, Option<R>)>,
    taken: usize,
    is_stopped: bool,
}

impl<S: Iterator<Item = (usize, J)>, T: FnMut(&J, R) -> bool, J, R> Shop<S, T, J, R> {
    /// Returns whether there may be more to do.
    fn do_one(&self, work: &impl Fn(&J) -> R) -> bool {
        let _stops_all = OnPanic(|| {
            lock(&self.sink).is_stopped = true;
            self.has_room.notify_all();
        });
        let Some((number, job)) = lock(&self.source).next() else { return false };
        let result = work(&job);

        let mut guard = lock(&self.sink);
        let sink = &mut *guard;
        sink.done.insert(number, (job, Some(result)));
        let was_full = sink.done.len() >= self.lead;
        while !sink.is_stopped
            && let Some((job, result)) = sink.done.get_mut(&sink.taken)
        {
            sink.is_stopped = !result.take().is_some_and(|result| (sink.take)(job, result));
            if !sink.is_stopped {
                sink.done.remove(&sink.taken);
                sink.taken += 1;
            }
        }
        if was_full {
            self.has_room.notify_all();
        }
        let is_full = |sink: &mut Sink<T, J, R>| !sink.is_stopped && sink.done.len() >= self.lead;
        !self.has_room.wait_while(guard, is_full).unwrap_or_else(PoisonError::into_inner).is_stopped
    }
}

/// Without it, the other workers would wait for ever for the result of one that has panicked.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn results_are_taken_in_order_and_no_job_is_lost_at_a_stop() {
        for (workers, stop) in [(1, 70), (2, 70), (5, 70), (5, 1_000)] {
            let (mut jobs, mut taken, threads) =
                (0..120_u64, Vec::new(), Mutex::new(HashSet::new()));
            let work = |job: &u64| {
                lock(&threads).insert(thread::current().id());
                // The first is slow, so that workers join, and later ones overtake each other.
                let pause = if job.is_multiple_of(60) { 100_000 } else { job * 7_919 % 500 };
                thread::sleep(Duration::from_micros(pause));
                job * job
            };
            let take = |job: &u64, square| *job < stop && (taken.push(square), true).1;
            let left = in_order(workers, || jobs.next(), work, take);
            assert_eq!(taken, Vec::from_iter((0..stop.min(120)).map(|job| job * job)));
            assert_eq!(Vec::from_iter(left.into_iter().chain(jobs)), Vec::from_iter(stop..120));
            assert_eq!(lock(&threads).len() > 1, workers > 1);
        }
    }
}
