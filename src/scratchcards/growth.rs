//! Part 2 in big integers, with a cheap way to see that it will be too long.
//!
//! Reaching 100,000 digits by adding such numbers takes many seconds. So cards wait in a backlog
//! while a floating-point lower bound runs ahead, and most hopeless inputs are refused on that
//! alone. The exact total decides the rest.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::cascade::Cascade;
use crate::Limit;
use crate::arithmetic::Exact;
use crate::text::{Progress, Stage};

const MOST_DIGITS: usize = 100_000;
/// The bit length of 10^[`MOST_DIGITS`].
const BITS_AT_LIMIT: usize = 332_193;
const LONGEST_BACKLOG: usize = 1 << 22;

pub struct BigCascade {
    cascade: Cascade<UBig>,
    backlog: Vec<u32>,
    bound: LowerBound,
}

impl BigCascade {
    pub fn new(cascade: Cascade<UBig>) -> Self {
        Self { cascade, backlog: Vec::new(), bound: LowerBound::default() }
    }

    pub fn add(&mut self, matches: usize) -> Result<(), Limit> {
        if self.bound.add(matches) > BITS_AT_LIMIT + 1 {
            return Err(Limit::Digits);
        }
        self.backlog.push(u32::try_from(matches).unwrap_or(u32::MAX));
        if self.backlog.len() == LONGEST_BACKLOG {
            self.catch_up(&Progress::default())?;
        }
        Ok(())
    }

    fn catch_up(&mut self, progress: &Progress) -> Result<(), Limit> {
        progress.begin(Stage::Counting(self.backlog.len() as u64));
        for (done, matches) in self.backlog.drain(..).enumerate() {
            self.cascade.add(Exact, matches as usize);
            if self.cascade.total.bit_len() > BITS_AT_LIMIT {
                return Err(Limit::Digits);
            }
            progress.set(done as u64);
        }
        Ok(())
    }

    pub fn total(mut self, progress: &Progress) -> Result<UBig, Limit> {
        self.catch_up(progress)?;
        let total = self.cascade.total;
        if total.bit_len() == BITS_AT_LIMIT && total >= UBig::from(10u8).pow(MOST_DIGITS) {
            return Err(Limit::Digits);
        }
        Ok(total)
    }
}

/// Instances in units of 2^`scale`, ignoring wins more than [`Self::WINDOW`] cards ahead.
///
/// It only adds, so rounding costs a relative 2^−53 an addition: under one bit in 10^15 additions.
#[derive(Default)]
struct LowerBound {
    copies: [f64; Self::WINDOW],
    index: usize,
    /// How many of the coming cards have been won.
    reach: usize,
    scale: usize,
}

impl LowerBound {
    const WINDOW: usize = 32;
    const RESCALE_BITS: usize = 64;

    /// Returns a power of two that this card's instances reach.
    fn add(&mut self, matches: usize) -> usize {
        if self.reach == 0 {
            self.scale = 0;
        }
        let original = if self.scale == 0 { 1.0 } else { 0.0 };
        let instances = std::mem::take(&mut self.copies[self.index]) + original;
        let won = matches.min(Self::WINDOW);
        for ahead in 1..=won {
            self.copies[(self.index + ahead) % Self::WINDOW] += instances;
        }
        self.index = (self.index + 1) % Self::WINDOW;
        self.reach = self.reach.saturating_sub(1).max(won);

        let bits =
            if instances >= 1.0 { self.scale + (instances as u128).ilog2() as usize } else { 0 };
        let unit = (1u128 << Self::RESCALE_BITS) as f64;
        if instances >= unit {
            self.copies.iter_mut().for_each(|copies| *copies /= unit);
            self.scale += Self::RESCALE_BITS;
        }
        bits
    }
}
