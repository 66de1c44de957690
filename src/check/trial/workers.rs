//! Works on several jobs at once, and takes their results in the order of the jobs.
//!
//! So what is taken, and where it stops, is the same for any number of workers. Work that ran ahead
//! of the stop is thrown away.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::sync::lock;

/// Another worker costs a start of each runtime, so one joins only after each such time of search.
const HIRING: Duration = Duration::from_millis(20);

/// For each worker, the weight of the results that may wait for an earlier one. The others then go
/// on while one starts a process.
const LEAD: usize = 256;

/// Draws jobs and their weights from `source` until it first has none, or until `take` returns false.
/// `work` is told its worker's number, and `since` is when the search began. Returns the jobs that were drawn and not taken, in order,
/// from the one that `take` refused on.
pub fn in_order<J: Send, R: Send>(
    (workers, since): (usize, Instant),
    source: impl FnMut() -> Option<(usize, J)> + Send,
    work: impl Fn(usize, &J) -> R + Sync,
    take: impl FnMut(&J, R) -> bool + Send,
) -> Vec<J> {
    let sink = Sink { take, done: BTreeMap::new(), weight: 0, taken: 0, is_stopped: false };
    let shop = Shop {
        source: Mutex::new(std::iter::from_fn(source).fuse().enumerate()),
        sink: Mutex::new(sink),
        has_room: Condvar::new(),
        lead: LEAD.saturating_mul(workers.max(1)),
    };
    thread::scope(|scope| {
        let (shop, work) = (&shop, &work);
        let mut hired = 1;
        loop {
            while hired < workers && since.elapsed() >= HIRING * hired as u32 {
                let shift = move || while shop.do_one(|job| work(hired, job)) {};
                // The work gets done even if no thread can start.
                let _ = thread::Builder::new().spawn_scoped(scope, shift);
                hired += 1;
            }
            if !shop.do_one(|job| work(0, job)) {
                break;
            }
        }
    });
    let sink = shop.sink.into_inner().unwrap_or_else(PoisonError::into_inner);
    sink.done.into_values().map(|done| done.job).collect()
}

struct Shop<S, T, J, R> {
    source: Mutex<S>,
    sink: Mutex<Sink<T, J, R>>,
    /// Signalled when the results that wait weigh less than `lead`, or the work has stopped.
    has_room: Condvar,
    lead: usize,
}

struct Sink<T, J, R> {
    take: T,
    /// By the job's number.
    done: BTreeMap<usize, Done<J, R>>,
    weight: usize,
    taken: usize,
    is_stopped: bool,
}

struct Done<J, R> {
    job: J,
    weight: usize,
    /// None for the job that was refused.
    result: Option<R>,
}

impl<S: Iterator<Item = (usize, (usize, J))>, T: FnMut(&J, R) -> bool, J, R> Shop<S, T, J, R> {
    /// Returns whether there may be more to do.
    fn do_one(&self, work: impl FnOnce(&J) -> R) -> bool {
        let _stops_all = OnPanic(|| {
            lock(&self.sink).is_stopped = true;
            self.has_room.notify_all();
        });
        let Some((number, (weight, job))) = lock(&self.source).next() else { return false };
        let result = Some(work(&job));

        let mut guard = lock(&self.sink);
        let sink = &mut *guard;
        sink.done.insert(number, Done { job, weight, result });
        sink.weight += weight;
        let was_full = sink.weight >= self.lead;
        while !sink.is_stopped
            && let Some(Done { job, weight, result }) = sink.done.get_mut(&sink.taken)
        {
            sink.is_stopped = !result.take().is_some_and(|result| (sink.take)(job, result));
            if !sink.is_stopped {
                sink.weight -= *weight;
                sink.done.remove(&sink.taken);
                sink.taken += 1;
            }
        }
        if was_full {
            self.has_room.notify_all();
        }
        let is_full = |sink: &mut Sink<T, J, R>| !sink.is_stopped && sink.weight >= self.lead;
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
            let work = |worker, job: &u64| {
                lock(&threads).insert(worker);
                // The first is slow, so that workers join, and later ones overtake each other.
                let pause = if job.is_multiple_of(60) { 100_000 } else { job * 7_919 % 500 };
                thread::sleep(Duration::from_micros(pause));
                job * job
            };
            let take = |job: &u64, square| *job < stop && (taken.push(square), true).1;
            let left = in_order(
                (workers, Instant::now()),
                || jobs.next().map(|job| (LEAD / 8, job)),
                work,
                take,
            );
            assert_eq!(taken, Vec::from_iter((0..stop.min(120)).map(|job| job * job)));
            assert_eq!(Vec::from_iter(left.into_iter().chain(jobs)), Vec::from_iter(stop..120));
            assert_eq!(lock(&threads).len() > 1, workers > 1);
        }
    }
}
