//! Evenly spaced integers. Every scalar is drawn, enumerated and shrunk as one of these: a float
//! by its ticks, a letter or a choice by its position.

/// `lo`, `lo + step`, … up to `hi`, which is one of them. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    pub lo: i64,
    pub hi: i64,
    pub step: i64,
}

impl Steps {
    /// The steps from `lo` that stay within `hi` and within 64 bits, unless there are none.
    #[inline]
    pub fn new(lo: i128, hi: i128, step: i64) -> Option<Self> {
        let lo = i64::try_from(lo.max(i64::MIN.into())).ok()?;
        let hi = i64::try_from(hi.min(i64::MAX.into())).ok().filter(|&hi| lo <= hi)?;
        let steps = Self { lo, hi, step };
        Some(if step == 1 { steps } else { Self { hi: steps.at(steps.last()), ..steps } })
    }

    /// The positions among `count` things, of which there is at least one.
    pub fn positions(count: usize) -> Self {
        Self { lo: 0, hi: count as i64 - 1, step: 1 }
    }

    /// The index of `hi`.
    pub fn last(self) -> u64 {
        self.index_of(self.hi)
    }

    pub fn at(self, index: u64) -> i64 {
        self.lo.wrapping_add_unsigned(index * self.step as u64)
    }

    /// The index of the last step that is at most `value`, or else of the first.
    pub fn index_of(self, value: i64) -> u64 {
        let distance = value.clamp(self.lo, self.hi).abs_diff(self.lo);
        if self.step == 1 { distance } else { distance / self.step as u64 }
    }

    #[inline]
    pub fn clamp(self, value: i64) -> i64 {
        if self.step == 1 { value.max(self.lo).min(self.hi) } else { self.at(self.index_of(value)) }
    }

    #[inline]
    pub fn contains(self, value: i64) -> bool {
        (self.lo..=self.hi).contains(&value) && (self.step == 1 || self.clamp(value) == value)
    }

    /// The step closest to zero.
    #[inline]
    pub fn simplest(self) -> i64 {
        let below = self.clamp(0);
        if self.step == 1 {
            return below;
        }
        let above = self.clamp(below.saturating_add(self.step));
        if above.unsigned_abs() <= below.unsigned_abs() { above } else { below }
    }

    /// The steps up to `most`, unless there are none.
    pub fn at_most(self, most: i128) -> Option<Self> {
        Self::new(self.lo.into(), most.min(self.hi.into()), self.step)
    }

    /// The steps whose magnitude is at most `limit`, unless there are none.
    pub fn within(self, limit: u64) -> Option<Self> {
        let limit = i128::from(limit);
        let skipped = (-limit - i128::from(self.lo)).max(0) as u128;
        let skipped = skipped.next_multiple_of(self.step as u128) as i128;
        Self::new(i128::from(self.lo) + skipped, limit.min(self.hi.into()), self.step)
    }

    /// The steps within `limit`, or else the one step that comes closest.
    pub fn capped(self, limit: u64) -> Self {
        let simplest = self.simplest();
        self.within(limit).unwrap_or(Self { lo: simplest, hi: simplest, ..self })
    }
}

/// Orders integers from the simplest: 0, 1, -1, 2, -2, …
pub fn rank(value: i64) -> u64 {
    value.unsigned_abs().saturating_mul(2) - u64::from(value > 0)
}
