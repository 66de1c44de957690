//! A mountain worked through: the steps and figures that every form of the explanation shows.

use std::ops::Add;

use super::gallery::{Gallery, NoSuchTiling, Selection};
use crate::explain::Count;
use crate::mountain::MODULUS;
use crate::mountain::steps::Ways;

/// A number modulo the judge's modulus.
#[derive(Clone, Copy)]
pub struct Residue(pub u64);

impl From<u8> for Residue {
    fn from(value: u8) -> Self {
        Self(value.into())
    }
}

impl Add for Residue {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self((self.0 + other.0) % MODULUS)
    }
}

/// One downward triangle's turn.
#[derive(Clone, Copy)]
pub struct Step {
    pub index: usize,
    pub top: bool,
    pub before: Ways<Count>,
    pub after: Ways<Count>,
    /// The total after it, modulo the judge's modulus.
    pub residue: u64,
}

pub fn steps(tops: &[bool]) -> impl Iterator<Item = Step> {
    let mut after = Ways::start();
    tops.iter().zip(Ways::<Residue>::along(tops)).enumerate().map(
        move |(index, (&top, reduced))| {
            let before = after;
            after = before.step(top);
            Step { index, top, before, after, residue: reduced.total().0 }
        },
    )
}

/// A size of number at which some kind of solution breaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Modulus,
    Int32,
    Double,
    Int64,
}

impl Limit {
    pub const ALL: [Self; 4] = [Self::Modulus, Self::Int32, Self::Double, Self::Int64];

    pub fn value(self) -> Count {
        match self {
            Self::Modulus => Count::Exact(MODULUS.into()),
            Self::Int32 => Count::power_of_two(31),
            Self::Double => Count::power_of_two(53),
            Self::Int64 => Count::power_of_two(63),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Modulus => MODULUS.to_string(),
            Self::Int32 => "2^31".into(),
            Self::Double => "2^53".into(),
            Self::Int64 => "2^63".into(),
        }
    }

    /// Whether the total first reaches the limit in `step`. Totals only grow.
    pub fn is_reached_in(self, step: &Step) -> bool {
        step.before.total() < self.value() && step.after.total() >= self.value()
    }
}

/// The work of one way to solve the puzzle.
pub struct Work {
    pub method: Method,
    pub states: Count,
    /// The most calls in progress at once when the method is written recursively.
    pub depth: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Method {
    Enumerate,
    Memo,
    Dp,
}

impl Method {
    /// As `solve --method` spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Enumerate => "enumerate",
            Self::Memo => "memo",
            Self::Dp => "dp",
        }
    }
}

pub struct Mountain {
    pub tops: Vec<bool>,
    /// The ways after the last step.
    pub ways: Ways<Count>,
    pub answer: u64,
    /// The valid runs of choices for the first 0, 1, …, n triangles.
    pub prefixes: Count,
    pub gallery: Gallery,
}

impl Mountain {
    pub fn new(tops: Vec<bool>, selection: Selection) -> Result<Self, NoSuchTiling> {
        let (mut ways, mut answer, mut prefixes) = (Ways::start(), 1, Count::from(1));
        for step in steps(&tops) {
            (ways, answer, prefixes) = (step.after, step.residue, prefixes + step.after.total());
        }
        let gallery = Gallery::new(&tops, ways.total(), selection)?;
        Ok(Self { tops, ways, answer, prefixes, gallery })
    }

    pub fn count(&self) -> Count {
        self.ways.total()
    }

    /// The step in which the total first reaches `limit`.
    pub fn reaches(&self, limit: Limit) -> Option<Step> {
        steps(&self.tops).find(|step| limit.is_reached_in(step))
    }

    /// The recursion depth of `memo`: one call for each of the positions 0..=n.
    pub fn depth(&self) -> usize {
        self.tops.len() + 1
    }

    pub fn work(&self) -> [Work; 3] {
        let n = self.tops.len() as u128;
        let depth = Some(self.depth());
        [
            Work { method: Method::Enumerate, states: self.prefixes, depth },
            // Every position is reached both barred and not, but the first is never barred.
            Work { method: Method::Memo, states: Count::Exact(2 * n + 1), depth },
            Work { method: Method::Dp, states: Count::Exact(n + 1), depth: None },
        ]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// The textbook recursion, watching itself.
    #[derive(Default)]
    struct Recursion {
        /// Left empty when the recursion enumerates.
        memo: HashMap<(usize, bool), u64>,
        states: u128,
        depth: usize,
    }

    impl Recursion {
        fn ways(
            &mut self,
            tops: &[bool],
            state: (usize, bool),
            depth: usize,
            remember: bool,
        ) -> u64 {
            if let Some(&ways) = self.memo.get(&state) {
                return ways;
            }
            self.states += 1;
            self.depth = self.depth.max(depth);
            let (i, barred) = state;
            let ways = match tops.get(i) {
                None => 1,
                Some(&top) => [("alone", true), ("left", !barred), ("right", true), ("up", top)]
                    .into_iter()
                    .filter(|&(_, allowed)| allowed)
                    .map(|(choice, _)| {
                        self.ways(tops, (i + 1, choice == "right"), depth + 1, remember)
                    })
                    .sum(),
            };
            if remember {
                self.memo.insert(state, ways);
            }
            ways
        }
    }

    #[test]
    fn the_work_reported_is_the_work_that_each_method_does() {
        for (n, bits) in (1..=6).flat_map(|n| (0..1u32 << n).map(move |bits| (n, bits))) {
            let tops: Vec<bool> = (0..n).map(|i| bits >> i & 1 == 1).collect();
            let mountain = Mountain::new(tops.clone(), Selection::Numbered(1u8.into())).unwrap();
            let [enumerate, memo, dp] = mountain.work();
            for (work, remember) in [(enumerate, false), (memo, true)] {
                let mut recursion = Recursion::default();
                assert_eq!(recursion.ways(&tops, (0, false), 1, remember), mountain.answer);
                assert_eq!(work.states, Count::Exact(recursion.states), "{tops:?}");
                assert_eq!(work.depth, Some(recursion.depth));
            }
            let mut pairs = vec![(1, 0)];
            for top in tops.iter().map(|&top| u64::from(top)) {
                let (free, taken) = pairs[pairs.len() - 1];
                pairs.push(((2 + top) * free + (1 + top) * taken, free + taken));
            }
            assert_eq!((dp.states, dp.depth), (Count::Exact(pairs.len() as u128), None));
        }
    }
}
