//! The two kinds of counting that both puzzles do: exactly, and modulo a number.

use std::num::NonZeroU64;

use dashu_int::UBig;

/// Sums of whole numbers, kept in some form.
pub trait Arithmetic: Copy {
    type Number: Clone + Default + Into<UBig>;

    fn number(self, value: u64) -> Self::Number;
    fn add(self, sum: &mut Self::Number, term: &Self::Number);
    /// `term` must have been added to `sum` before.
    fn subtract(self, sum: &mut Self::Number, term: &Self::Number);
}

/// Big integers.
#[derive(Clone, Copy)]
pub struct Exact;

impl Arithmetic for Exact {
    type Number = UBig;

    fn number(self, value: u64) -> UBig {
        value.into()
    }

    fn add(self, sum: &mut UBig, term: &UBig) {
        *sum += term;
    }

    fn subtract(self, sum: &mut UBig, term: &UBig) {
        *sum -= term;
    }
}

/// Remainders, each below the modulus. No step overflows, even for a modulus of 2^64−1.
#[derive(Clone, Copy)]
pub struct Modulo(pub NonZeroU64);

impl Modulo {
    /// `a·b + c·d`.
    #[inline]
    pub fn dot(self, a: u64, b: u64, c: u64, d: u64) -> u64 {
        let modulus = u128::from(self.0.get());
        let (left, right) = (u128::from(a) * u128::from(b), u128::from(c) * u128::from(d));
        // A product is at most 2^128 − 2^65 + 1, which leaves room for one remainder.
        let sum = left.checked_add(right).unwrap_or_else(|| left % modulus + right);
        (sum % modulus) as u64
    }
}

impl Arithmetic for Modulo {
    type Number = u64;

    fn number(self, value: u64) -> u64 {
        value % self.0
    }

    #[inline]
    fn add(self, sum: &mut u64, term: &u64) {
        self.subtract(sum, &(self.0.get() - term));
    }

    #[inline]
    fn subtract(self, sum: &mut u64, term: &u64) {
        let (difference, borrowed) = sum.overflowing_sub(*term);
        let wrapped = difference.wrapping_add(self.0.get());
        *sum = std::hint::select_unpredictable(borrowed, wrapped, difference);
    }
}
