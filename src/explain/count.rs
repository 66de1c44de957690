//! A count that is exact while a person could read it, and rounded beyond.
//!
//! The exact steps of 100,000 tops hold billions of digits that nobody will read. Past 2^128 a
//! count keeps a float's precision and an exponent of any size, so each step costs O(1). Counts
//! are only ever added, so after n additions the relative error is at most n·2^-53.

use std::f64::consts::LOG10_2;
use std::fmt;
use std::ops::Add;

use super::lang::{Lang, say};

/// The most digits written out by default: enough for the step that passes 2^63.
pub const FULL_DIGITS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Count {
    Exact(u128),
    /// `fraction · 2^exponent`, with the fraction in [1, 2), which makes the derived order right.
    Rounded {
        exponent: u64,
        fraction: f64,
    },
}

impl Count {
    pub const ZERO: Self = Self::Exact(0);

    pub fn power_of_two(exponent: usize) -> Self {
        match exponent {
            0..128 => Self::Exact(1 << exponent),
            _ => Self::Rounded { exponent: exponent as u64, fraction: 1.0 },
        }
    }

    pub fn exact(self) -> Option<u128> {
        match self {
            Self::Exact(value) => Some(value),
            Self::Rounded { .. } => None,
        }
    }

    /// The value as `float · 2^exponent`.
    fn parts(self) -> (f64, u64) {
        match self {
            Self::Exact(value) => (value as f64, 0),
            Self::Rounded { exponent, fraction } => (fraction, exponent),
        }
    }

    pub fn log10(self) -> f64 {
        let (float, exponent) = self.parts();
        float.log10() + exponent as f64 * LOG10_2
    }

    /// Whether the count is exact and has at most so many digits.
    pub fn fits(self, digits: u32) -> bool {
        self.exact().is_some_and(|value| value.checked_ilog10().unwrap_or(0) < digits)
    }

    /// In full while it is exact, else with a word that says it is rounded.
    pub fn headline(self, lang: Lang) -> String {
        match self {
            Self::Exact(value) => value.to_string(),
            rounded => say!(lang, "about {rounded}", "약 {rounded}"),
        }
    }

    /// In full if it has at most so many digits, else like `1.235e57`.
    pub fn within(self, digits: u32) -> String {
        match self {
            Self::Exact(value) if self.fits(digits) => value.to_string(),
            Self::Exact(value) => format!("{value:.3e}"),
            Self::Rounded { .. } => {
                let log = self.log10();
                match format!("{:.3}", 10f64.powf(log.fract())).as_str() {
                    "10.000" => format!("1.000e{}", log.trunc() + 1.0),
                    leading => format!("{leading}e{}", log.trunc()),
                }
            }
        }
    }
}

impl From<u8> for Count {
    fn from(value: u8) -> Self {
        Self::Exact(value.into())
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if let (Self::Exact(a), Self::Exact(b)) = (self, other)
            && let Some(sum) = a.checked_add(b)
        {
            return Self::Exact(sum);
        }
        let (a, b) = (self.parts(), other.parts());
        let shared = a.1.max(b.1);
        // A term 2^1000 times smaller than the other is lost in the rounding anyway.
        let aligned = |(float, exponent): (f64, u64)| {
            float * float_power_of_two(-((shared - exponent).min(1000) as i64))
        };
        let sum = aligned(a) + aligned(b);
        let carry = (sum.to_bits() >> 52) as i64 - 1023;
        Self::Rounded {
            exponent: shared.saturating_add_signed(carry),
            fraction: sum * float_power_of_two(-carry),
        }
    }
}

/// 2^exponent, exactly, for an exponent within ±1022.
fn float_power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.within(FULL_DIGITS))
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;

    use super::*;
    use crate::mountain::steps::Ways;

    #[test]
    fn rounded_counts_keep_the_leading_digits_and_length_of_the_exact_ones() {
        let tops: Vec<bool> = (0..1500).map(|i| i % 7 < 3).collect();
        let mut previous = Count::ZERO;
        for (count, exact) in Ways::<Count>::along(&tops).zip(Ways::<UBig>::along(&tops)) {
            let (count, digits) = (count.total(), exact.total().to_string());
            let expected = if digits.len() <= 20 {
                digits
            } else {
                let rounded = format!("{:.3e}", digits[..15].parse::<f64>().unwrap());
                let (leading, exponent) = rounded.split_once('e').unwrap();
                format!("{leading}e{}", exponent.parse::<usize>().unwrap() + digits.len() - 15)
            };
            assert_eq!(count.to_string(), expected);
            assert!(previous < count);
            previous = count;
        }
    }

    #[test]
    fn sums_cross_the_exact_range_without_a_jump() {
        assert_eq!(Count::power_of_two(127) + Count::power_of_two(127), Count::power_of_two(128));
        assert_eq!(Count::power_of_two(5000) + Count::Exact(7), Count::power_of_two(5000));
        assert_eq!(Count::power_of_two(1000).to_string(), "1.072e301");
    }

    #[test]
    fn rounding_up_to_ten_moves_the_exponent() {
        let part = Count::Exact(333_333 * 10u128.pow(33));
        assert_eq!((part + part + part).to_string(), "1.000e39");
    }
}
