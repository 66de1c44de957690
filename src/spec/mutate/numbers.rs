//! Picks the numbers that break programs.

use super::Mutator;

/// The widths of integers and of floats' digits, and those whose squares fill them.
const WIDTHS: [u32; 11] = [7, 8, 15, 16, 24, 30, 31, 32, 53, 62, 63];

const SMALL_PRIMES: [i128; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];

impl Mutator<'_> {
    /// About the greatest number up to `most` of one of [`super::PEAKS`] kinds. Chance seldom picks
    /// these, and a program that is slow on large numbers has time for few.
    pub(super) fn peak(&mut self, kind: usize, most: i128) -> i128 {
        let (root, power) = (prime_up_to(most.isqrt()), 1 << most.ilog2());
        match kind {
            0 => prime_up_to(most),
            1 => root * root,
            2 => root * prime_up_to(root - 1),
            3 => 2 * prime_up_to(most / 2),
            4 => prime_up_to((most as f64).cbrt() as i128).pow(3),
            5 => self.smooth(most),
            6..9 => (most - 1).isqrt().pow(2) + (kind as i128 - 7),
            _ => power + (kind as i128 - 10),
        }
    }

    /// A number in `lo..=hi` that is special or next to one that is, unless a few tries find none.
    pub(super) fn edge(&mut self, lo: i128, hi: i128) -> Option<i128> {
        let most = hi.abs().max(lo.abs()).max(2);
        (0..8).find_map(|_| {
            let number = self.special(most)? + self.dice.nudge();
            let number = if lo < 0 && (hi <= 0 || self.dice.one_in(3)) { -number } else { number };
            (lo..=hi).contains(&number).then_some(number)
        })
    }

    /// One of `0..=most`: each number of digits is as likely, or else it has about as many as `most`.
    pub(super) fn up_to(&mut self, most: i128) -> i128 {
        let most = u64::try_from(most).unwrap_or(u64::MAX);
        let lost =
            if self.dice.one_in(3) { 0 } else { self.dice.below(most.max(1).ilog2() as usize + 1) };
        self.dice.up_to(most >> lost).into()
    }

    pub(super) fn constant(&mut self) -> Option<i128> {
        self.dice.pick(self.clues.numbers).map(|&it| it.into())
    }

    /// A number that is rarely drawn, and mostly within `most`.
    fn special(&mut self, most: i128) -> Option<i128> {
        Some(match self.dice.below(18) {
            0..3 => self.constant()?,
            3 | 4 => {
                let constant = self.constant()?.max(2);
                constant * self.up_to(most / constant)
            }
            5 | 6 => 1 << self.dice.below(most.ilog2() as usize + 2),
            7 => 1 << self.dice.pick(&WIDTHS)?,
            8 | 9 => self.up_to(most.isqrt()).pow(2),
            10 => {
                let power = 3 + self.dice.below(3) as u32 * self.dice.below(2) as u32;
                self.up_to((most as f64).powf(1.0 / f64::from(power)) as i128).checked_pow(power)?
            }
            11 => self.prime(most),
            12 => {
                let prime = self.prime(most.isqrt());
                prime * if self.dice.one_in(2) { prime } else { self.prime(most / prime) }
            }
            13 => {
                let base = [10, 10, 10, 3, 5, 6, 26][self.dice.below(7)];
                let power = i128::pow(base, self.dice.below(most.ilog(base) as usize + 1) as u32);
                power * if self.dice.one_in(2) { 1 } else { self.up_to((most / power).min(999)) }
            }
            14 => {
                let root = self.up_to((2 * most).isqrt());
                root * (root + 1) / (1 + self.dice.up_to(1) as i128)
            }
            15 | 16 => {
                let most = if self.dice.one_in(2) { most } else { self.up_to(most) };
                self.smooth(most)
            }
            _ => {
                let digits = 1 + self.dice.below(most.ilog10() as usize + 1) as u32;
                10_i128.pow(digits) / 9 * (1 + self.dice.up_to(8) as i128)
            }
        })
    }

    /// A product of small primes that is near `most`, and has many divisors.
    fn smooth(&mut self, most: i128) -> i128 {
        let primes = &SMALL_PRIMES[..=self.dice.below(SMALL_PRIMES.len())];
        let mut powers = vec![0; primes.len()];
        let mut number = 1;
        loop {
            // The prime that adds most divisors for its size, give or take some chance.
            let gains = primes.iter().zip(&powers).map(|(&prime, &power)| {
                let gain = (f64::from(power + 2) / f64::from(power + 1)).ln() / (prime as f64).ln();
                gain * (8 + self.dice.below(4)) as f64
            });
            let fitting = gains.enumerate().filter(|it| number * primes[it.0] <= most);
            let Some((best, _)) = fitting.max_by(|a, b| a.1.total_cmp(&b.1)) else { return number };
            (number, powers[best]) = (number * primes[best], powers[best] + 1);
        }
    }

    fn prime(&mut self, most: i128) -> i128 {
        prime_up_to(if self.dice.one_in(3) { most } else { self.up_to(most) })
    }
}

/// The greatest prime up to `most`, or 2. Fermat's test may let another number by, which does no harm.
fn prime_up_to(most: i128) -> i128 {
    let is_prime = |number: &u128| power(2, number - 1, *number) == 1;
    (3..=most.clamp(0, i64::MAX.into()) as u128).rev().find(is_prime).unwrap_or(2) as i128
}

fn power(base: u128, exponent: u128, modulus: u128) -> u128 {
    (0..u128::BITS - exponent.leading_zeros()).rev().fold(1, |done, bit| {
        done * done % modulus * if exponent >> bit & 1 == 1 { base } else { 1 } % modulus
    })
}
