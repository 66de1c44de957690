//! The fast path's driver: consume fixed-size units for as long as each provably fits a pattern.
//!
//! Units have one size, so a thread can start at any of them without looking at those before.
//! Stretches are handed over in order, and the first unit that does not fit ends the skim:
//! whatever threads found beyond it is dropped, and the plain reader goes on from that unit.

use std::io::{self, Read};
use std::sync::mpsc;
use std::thread;

use super::source::Store;
use super::{Origin, SLACK, Source};

/// A layout that repeats every [`Pattern::stride`] bytes.
pub trait Pattern: Sync {
    /// What is kept of a stretch of units.
    type Stretch: Default + Send;

    fn stride(&self) -> usize;

    /// Adds the leading units that fit, of the `count` in `bytes`, and returns their number.
    ///
    /// `first` units of this skim came before. [`SLACK`] meaningless bytes follow the last unit.
    fn scan(&self, bytes: &[u8], first: u64, count: usize, stretch: &mut Self::Stretch) -> usize;
}

impl Source<'_> {
    /// Consumes every unit up to the first that does not fit, and returns their number.
    pub fn skim<P: Pattern, E: From<io::Error>>(
        &mut self,
        pattern: &P,
        mut take: impl FnMut(P::Stretch) -> Result<(), E>,
    ) -> Result<u64, E> {
        let stride = pattern.stride();
        let mut done = 0;
        let mut may_share = true;
        loop {
            let count = self.fill(stride)?.len() / stride;
            let mut stretch = P::Stretch::default();
            let fit = pattern.scan(self.unread_with_slack(), done, count, &mut stretch);
            if fit > 0 {
                take(stretch)?;
                self.consume(fit * stride);
                done += fit as u64;
            }
            if fit < count || count == 0 {
                return Ok(done);
            }
            // Threads start only once the pattern has held for a while, so that an untidy
            // file does not pay for starting them at every oddity.
            if may_share && done * stride as u64 >= self.tuning.segment as u64 / 4 {
                may_share = false;
                done += self.skim_on_threads(pattern, done, &mut take)?;
            }
        }
    }

    fn skim_on_threads<P: Pattern, E: From<io::Error>>(
        &mut self,
        pattern: &P,
        first: u64,
        take: &mut impl FnMut(P::Stretch) -> Result<(), E>,
    ) -> Result<u64, E> {
        let Origin::Stored { store, start, end } = self.origin else { return Ok(0) };
        let start = start - self.unread().len() as u64;
        let stride = pattern.stride() as u64;
        let units = (self.tuning.segment as u64).div_ceil(stride);
        let segments = end.saturating_sub(start) / stride / units;
        let threads = if segments < 4 { 1 } else { self.tuning.thread_count() as u64 };
        if threads < 2 {
            return Ok(0);
        }
        let job = &Job { pattern, store, start, first, units, chunk: self.tuning.chunk };

        let done = thread::scope(|scope| -> Result<u64, E> {
            let mut results = Vec::new();
            for worker in 0..threads {
                let (sender, receiver) = mpsc::sync_channel(4);
                let work = move || {
                    let mut buffer = Vec::new();
                    (worker..segments)
                        .step_by(threads as usize)
                        .try_for_each(|segment| sender.send(job.scan(segment, &mut buffer)).ok())
                };
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    return Ok(0);
                }
                results.push(receiver);
            }
            let mut done = 0;
            for receiver in results.iter().cycle().take(segments as usize) {
                let Ok(result) = receiver.recv() else { break };
                let (fit, stretch) = result?;
                take(stretch)?;
                done += fit;
                self.report(self.offset() + done * stride);
                if fit < units {
                    break;
                }
            }
            Ok(done)
        })?;
        self.leap(done * stride)?;
        Ok(done)
    }
}

/// What the threads share.
struct Job<'a, P> {
    pattern: &'a P,
    store: &'a dyn Store,
    /// The offset of the first segment, and how many units came before it.
    start: u64,
    first: u64,
    /// Units in a segment.
    units: u64,
    chunk: usize,
}

impl<P: Pattern> Job<'_, P> {
    /// How many leading units of a segment fit, and their stretch.
    fn scan(&self, segment: u64, buffer: &mut Vec<u8>) -> io::Result<(u64, P::Stretch)> {
        let stride = self.pattern.stride();
        let per_read = self.chunk.div_ceil(stride);
        buffer.resize(per_read * stride + SLACK, 0);

        let before = segment * self.units;
        let start = self.start + before * stride as u64;
        let end = start + self.units * stride as u64;
        let mut origin = Origin::Stored { store: self.store, start, end };
        let mut stretch = P::Stretch::default();
        let mut done = 0;
        while done < self.units {
            let count = per_read.min((self.units - done) as usize);
            origin.read_exact(&mut buffer[..count * stride])?;
            let fit = self.pattern.scan(buffer, self.first + before + done, count, &mut stretch);
            done += fit as u64;
            if fit < count {
                break;
            }
        }
        Ok((done, stretch))
    }
}
