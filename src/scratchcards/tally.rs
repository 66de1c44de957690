//! Both answers from each card's count of matches, in the cheapest numbers that hold them.

use std::num::NonZeroU64;

use dashu_int::UBig;

use super::cascade::Cascade;
use super::growth::BigCascade;
use super::read::Sink;
use super::{Card, Options, Part, Solved};
use crate::arithmetic::{Exact, Modulo};
use crate::text::Progress;
use crate::{Answer, Diagnostic, Error, Limit};

/// The points for each small count of matches. 2^32 of these sum to less than 2^64.
const POINTS: [u64; 32] = {
    let mut points = [0; 32];
    let mut matches = 0;
    while matches < points.len() {
        points[matches] = (1 << matches) >> 1;
        matches += 1;
    }
    points
};

enum Copies {
    NotAsked,
    Small(Cascade<u64>),
    Reduced(Cascade<u64>, Modulo),
    Big(Box<BigCascade>),
}

pub struct Tally<'a> {
    options: &'a Options,
    progress: &'a Progress,
    /// The points that came from [`POINTS`]. Overflow would take 2^98 cards.
    points: u128,
    more_points: UBig,
    copies: Copies,
}

impl<'a> Tally<'a> {
    pub fn new(options: &'a Options, progress: &'a Progress) -> Self {
        let copies = if options.only == Some(Part::One) {
            Copies::NotAsked
        } else {
            Copies::Small(Cascade::new())
        };
        Self { options, progress, points: 0, more_points: UBig::ZERO, copies }
    }

    /// Adds the next cards, given as their counts of matches.
    pub fn add<M: Copy + Ord + Into<usize>>(&mut self, cards: &[M]) -> Result<(), Limit> {
        let most = cards.iter().copied().reduce(M::max).map_or(0, Into::into);
        let counts = cards.iter().map(|&matches| matches.into());
        if most < POINTS.len() && u32::try_from(cards.len()).is_ok() {
            self.points +=
                u128::from(counts.map(|count| POINTS[count % POINTS.len()]).sum::<u64>());
        } else {
            counts.for_each(|matches| self.more_points += (UBig::ONE << matches) >> 1);
        }

        let mut rest = cards;
        if let Copies::Small(cascade) = &mut self.copies {
            rest = cascade.add_while_small(cards, most);
            if !rest.is_empty() {
                self.copies = match self.options.modulus.map(Modulo) {
                    Some(modulo) => Copies::Reduced(cascade.convert(modulo), modulo),
                    None => Copies::Big(Box::new(BigCascade::new(cascade.convert(Exact)))),
                };
            }
        }
        let mut rest = rest.iter().map(|&matches| matches.into());
        match &mut self.copies {
            Copies::Reduced(cascade, modulo) => {
                rest.for_each(|matches| cascade.add(*modulo, matches))
            }
            Copies::Big(cascade) => rest.try_for_each(|matches| cascade.add(matches))?,
            Copies::NotAsked | Copies::Small(_) => {}
        }
        Ok(())
    }

    pub fn finish(self, warnings: Vec<Diagnostic>) -> Result<Solved, Error> {
        let part1 = (self.options.only != Some(Part::Two)).then(|| self.more_points + self.points);
        let part2 = match self.copies {
            Copies::NotAsked => None,
            Copies::Small(cascade) | Copies::Reduced(cascade, _) => Some(cascade.total.into()),
            Copies::Big(cascade) => Some(cascade.total(self.progress)?),
        };
        let answer = |number: UBig| match self.options.modulus.map(NonZeroU64::get) {
            Some(modulus) => Answer::from(number % modulus),
            None => Answer(number),
        };
        Ok(Solved { part1: part1.map(answer), part2: part2.map(answer), warnings })
    }
}

impl Sink for Tally<'_> {
    fn card(&mut self, card: &Card) -> Result<(), Limit> {
        self.add(&[card.matches().count()])
    }

    fn matches(&mut self) -> Option<impl FnMut(&[u8]) -> Result<(), Limit>> {
        Some(|cards: &[u8]| self.add(cards))
    }
}
