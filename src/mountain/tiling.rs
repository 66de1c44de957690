//! Single tilings: the one of a given rank, the rank of a given one, and one at random.
//!
//! A tiling is one choice per downward triangle, with no "left" straight after a "right". Tilings
//! are ordered like words in a dictionary, so a rank is found by skipping whole blocks of tilings
//! that share a beginning, and a block's size is the number of ways to finish it.

use std::fmt::{self, Write};

use dashu_int::UBig;
use rand::{Rng, RngExt};

/// What a downward triangle does, in the order that ranks follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Choice {
    Alone,
    Left,
    Right,
    Up,
}

impl Choice {
    /// The choices of a downward triangle with or without a top, its neighbours aside.
    pub fn all(top: bool) -> &'static [Self] {
        &[Self::Alone, Self::Left, Self::Right, Self::Up][..3 + usize::from(top)]
    }

    pub fn letter(self) -> char {
        match self {
            Self::Alone => '-',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Up => 'U',
        }
    }

    /// Whether both this choice and the last of `earlier` need the triangle between them.
    fn clashes_with(self, earlier: &[Self]) -> bool {
        self == Self::Left && earlier.last() == Some(&Self::Right)
    }
}

/// The ways to finish a tiling from some downward triangle on.
struct Endings {
    /// When that triangle may pair left.
    open: UBig,
    /// When it may not.
    barred: UBig,
}

impl Endings {
    /// Past the last triangle there is one way to finish: stop.
    fn at_the_end() -> Self {
        Self { open: UBig::ONE, barred: UBig::ONE }
    }

    /// Starts one triangle earlier.
    fn prepend(&mut self, top: bool) {
        self.barred += &self.open * (1 + u8::from(top));
        self.open += &self.barred;
    }

    /// Undoes [`Self::prepend`], which saves keeping the counts of every position.
    fn remove_first(&mut self, top: bool) {
        self.open -= &self.barred;
        self.barred -= &self.open * (1 + u8::from(top));
    }

    fn after(&self, choice: Choice) -> &UBig {
        if choice == Choice::Right { &self.barred } else { &self.open }
    }
}

/// The choices that can follow `earlier`, in order.
fn allowed(top: bool, earlier: &[Choice]) -> impl Iterator<Item = Choice> {
    Choice::all(top).iter().copied().filter(|choice| !choice.clashes_with(earlier))
}

/// One way to cover a shape.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tiling(Vec<Choice>);

impl Tiling {
    pub fn choices(&self) -> &[Choice] {
        &self.0
    }

    /// The tiling that has `rank` others before it, if there are so many.
    ///
    /// Takes O(n + d²) for a rank of d digits: the first tilings all begin with a run of "alone",
    /// so only an ending long enough to have `rank` variants needs counting.
    pub fn of_rank(tops: &[bool], mut rank: UBig) -> Option<Self> {
        let mut endings = Endings::at_the_end();
        let mut start = tops.len();
        while endings.open <= rank {
            start = start.checked_sub(1)?;
            endings.prepend(tops[start]);
        }
        let mut choices = vec![Choice::Alone; start];
        for &top in &tops[start..] {
            endings.remove_first(top);
            let choice = allowed(top, &choices).find(|&choice| {
                let block = endings.after(choice);
                let inside = rank < *block;
                if !inside {
                    rank -= block;
                }
                inside
            })?;
            choices.push(choice);
        }
        Some(Self(choices))
    }

    /// How many tilings of `tops` come before this one. Takes O(n²).
    pub fn rank(&self, tops: &[bool]) -> UBig {
        let mut endings = Endings::at_the_end();
        let mut rank = UBig::ZERO;
        for (i, (&top, &chosen)) in tops.iter().zip(&self.0).enumerate().rev() {
            for skipped in allowed(top, &self.0[..i]).take_while(|&choice| choice < chosen) {
                rank += endings.after(skipped);
            }
            endings.prepend(top);
        }
        rank
    }

    /// A tiling drawn exactly uniformly, in expected O(n) and with no counting.
    ///
    /// Every triangle chooses blindly, and both triangles of a clash choose again. No triangle can
    /// be in two clashes at once, since it cannot be both "right" and "left". Redrawing therefore
    /// reveals nothing about the other triangles, and favours no tiling (partial rejection
    /// sampling).
    pub fn random(tops: &[bool], rng: &mut impl Rng) -> Self {
        let mut choices = Vec::with_capacity(tops.len());
        while let Some(&top) = tops.get(choices.len()) {
            let options = Choice::all(top);
            let choice = options[rng.random_range(0..options.len() as u32) as usize];
            if choice.clashes_with(&choices) {
                choices.pop();
            } else {
                choices.push(choice);
            }
        }
        Self(choices)
    }
}

impl fmt::Display for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|choice| f.write_char(choice.letter()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::mountain::steps::Ways;

    /// Every word over the letters that `tops` allows, without "RL", in dictionary order.
    fn words(tops: &[bool]) -> Vec<String> {
        let mut words = vec![String::new()];
        for &top in tops {
            let letters = if top { "-LRU" } else { "-LR" };
            words = words
                .iter()
                .flat_map(|w| letters.chars().map(move |c| format!("{w}{c}")))
                .collect();
        }
        words.retain(|word| !word.contains("RL"));
        words
    }

    #[test]
    fn ranks_map_one_to_one_onto_the_tilings_of_every_small_shape() {
        for (n, bits) in (1..=6).flat_map(|n| (0..1u32 << n).map(move |bits| (n, bits))) {
            let tops: Vec<bool> = (0..n).map(|i| bits >> i & 1 == 1).collect();
            let words = words(&tops);
            for (rank, word) in words.iter().enumerate() {
                let tiling = Tiling::of_rank(&tops, rank.into()).unwrap();
                assert_eq!(&tiling.to_string(), word);
                assert_eq!(tiling.rank(&tops), rank.into());
            }
            assert_eq!(Tiling::of_rank(&tops, words.len().into()), None);
        }
    }

    #[test]
    fn ranks_of_hundreds_of_digits_round_trip() {
        let tops: Vec<bool> = (0..600).map(|i| i % 3 != 0).collect();
        let mut rng = Pcg64::seed_from_u64(1);
        for _ in 0..10 {
            let tiling = Tiling::random(&tops, &mut rng);
            assert_eq!(Tiling::of_rank(&tops, tiling.rank(&tops)), Some(tiling));
        }
        let count = Ways::<UBig>::along(&tops).last().unwrap().total();
        let last = Tiling::of_rank(&tops, &count - UBig::ONE).unwrap();
        assert_eq!(last.to_string(), "RUU".repeat(200));
        assert_eq!(Tiling::of_rank(&tops, count), None);
    }

    #[test]
    fn random_tilings_are_uniform() {
        const EACH: usize = 1000;
        let tops = [false, true, false, false];
        let words = words(&tops);
        let mut rng = Pcg64::seed_from_u64(2);
        let mut seen = BTreeMap::new();
        for _ in 0..EACH * words.len() {
            *seen.entry(Tiling::random(&tops, &mut rng).to_string()).or_insert(0.0) += 1.0;
        }
        assert!(seen.keys().eq(&words));
        let expected = EACH as f64;
        let chi_square: f64 = seen.values().map(|n: &f64| (n - expected).powi(2) / expected).sum();
        // The statistic has mean k and variance 2k; this allows four standard deviations.
        let k = (words.len() - 1) as f64;
        assert!(chi_square < k + 4.0 * (2.0 * k).sqrt(), "{chi_square} on {k} degrees of freedom");
    }
}
