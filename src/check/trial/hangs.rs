//! Tells a reference that hangs on an invalid input from one that is only slow, and bounds the
//! time that hangs take.
//!
//! A brute force slows down before it runs out of time. So it is a hang if the reference runs out
//! of time near a size that it has answered, with no slow answer on the way there.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use crate::spec::Style;

/// An answer is slow if it takes longer than this, and than three times the slowest example.
const QUICK: Duration = Duration::from_millis(50);

/// How many hangs a search waits for among sizes within a factor of four, and in all.
const MOST_NEARBY: usize = 5;
const MOST_IN_SEARCH: usize = 50;
/// How many the steps after it wait for.
const MOST_AFTER_SEARCH: usize = 30;

#[derive(Clone, Default)]
pub struct Hangs {
    slowest_example: Duration,
    /// The smallest and the largest size at which an answer was slow.
    slow_sizes: Option<(usize, usize)>,
    /// The styles of the inputs that it has hung on.
    styles: HashSet<Option<Style>>,
    /// How often it has hung, by [`band`].
    counts: HashMap<u32, usize>,
    is_after_search: bool,
}

fn band(size: usize) -> u32 {
    size.max(1).ilog(4)
}

impl Hangs {
    pub fn record_example(&mut self, time: Duration) {
        self.slowest_example = self.slowest_example.max(time);
    }

    pub fn record_answer(&mut self, size: usize, time: Duration) {
        if time > self.quick_time() {
            let (least, most) = self.slow_sizes.unwrap_or((size, size));
            self.slow_sizes = Some((least.min(size), most.max(size)));
        }
    }

    pub fn record_hang(&mut self, style: Option<Style>, size: usize) {
        self.styles.insert(style);
        *self.counts.entry(band(size)).or_default() += 1;
    }

    /// Shrinking gets hangs of its own to wait for, whatever the search has used up.
    pub fn end_search(&mut self) {
        self.counts.clear();
        self.is_after_search = true;
    }

    fn quick_time(&self) -> Duration {
        QUICK.max(self.slowest_example * 3)
    }

    pub fn slows_down_before(&self, size: usize) -> bool {
        self.slow_sizes.is_some_and(|(least, most)| least <= size && size / 2 <= most)
    }

    /// The time after which a run counts as hung. The first hang gets the `whole` time.
    pub fn time(&self, whole: Duration) -> Duration {
        if self.styles.is_empty() { whole } else { whole.min(self.quick_time() * 5) }
    }

    /// The time for a run that is given up if it is slow. It is more where answers have been slow.
    pub fn patience(&self, whole: Duration, size: usize) -> Duration {
        let has_been_slow = self.slow_sizes.is_some_and(|(least, _)| least <= size);
        whole.min(self.quick_time() * if has_been_slow { 20 } else { 5 })
    }

    /// Whether it has hung too often to be asked about another such input.
    pub fn rules_out(&self, style: Option<Style>, size: usize) -> bool {
        let (nearby, all) = (self.counts.get(&band(size)), self.counts.values().sum::<usize>());
        match self.is_after_search {
            _ if !self.styles.contains(&style) => false,
            true => all >= MOST_AFTER_SEARCH,
            false => all >= MOST_IN_SEARCH || nearby >= Some(&MOST_NEARBY),
        }
    }
}
