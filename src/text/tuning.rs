//! The choices that change how fast text is read, and never what is read.

use std::num::NonZero;

use fearless_simd::Level;

/// Vector instructions, threads and chunk sizes.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The instructions for the fast path; `None` leaves every byte to the plain reader.
    pub simd: Option<Level>,
    /// Threads for large files; `None` is one per core.
    pub threads: Option<usize>,
    /// The most bytes to ask for in one read. The default stays within a core's own cache.
    pub chunk: usize,
    /// The bytes that a thread takes on at a time.
    pub segment: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { simd: Some(Level::new()), threads: None, chunk: 128 << 10, segment: 1 << 20 }
    }
}

impl Tuning {
    /// The plain reader alone.
    pub fn plain() -> Self {
        Self { simd: None, threads: Some(1), ..Self::default() }
    }

    /// Each back end that this processor can run, best first.
    pub fn back_ends() -> Vec<(&'static str, Level)> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("AVX-512", best.as_avx512().map(Level::Avx512)),
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("portable", Some(Level::baseline())),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [("portable", Some(best))];
        levels.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
    }

    /// Asking the system costs more than solving a small input, so ask only for large ones.
    pub(crate) fn thread_count(&self) -> usize {
        // Past this many, memory bandwidth is the limit.
        const MOST: usize = 8;
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get).min(MOST);
        self.threads.unwrap_or_else(cores)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Every back end, with chunks so small that a short input crosses many boundaries.
    pub fn every_tuning(chunk: usize) -> Vec<Tuning> {
        let mut tunings = vec![Tuning::default(), Tuning { chunk, ..Tuning::plain() }];
        for (index, (_, level)) in Tuning::back_ends().into_iter().enumerate() {
            let threads = Some(3 - index % 3);
            tunings.push(Tuning { simd: Some(level), threads, chunk, segment: 2 * chunk });
        }
        tunings
    }
}
