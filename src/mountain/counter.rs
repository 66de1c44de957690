//! Takes tops as they arrive and hands them to the chosen method, holding as few as it can.

use std::mem;

use dashu_int::UBig;
use fearless_simd::Level;

use super::dp::Ways;
use super::matrix::Matrix;
use super::read::{Sink, Stretch};
use super::tops::{self, Tops};
use super::{Method, Options, enumerate, exact, memo, modular};
use crate::arithmetic::{Arithmetic, Exact, Modulo};
use crate::text::{Progress, Stage, Tuning};
use crate::{Answer, Error, Limit};

const MOST_TILINGS: u64 = 100_000_000;
const MOST_HELD_TOPS: usize = 20_000_000;
/// Each top more than doubles the count, so this many are past [`MOST_TILINGS`].
const MOST_ENUMERATED_TOPS: usize = MOST_TILINGS.ilog2() as usize + 1;
/// Words worked on at a time: they stay in the first-level cache.
const BATCH: usize = 1024;

/// What is left of the tops that are no longer held.
enum Folded {
    Product(Matrix, Modulo),
    Loop(Ways<Modulo>),
    /// The method needs every top at once, and takes this many at most.
    Nothing(usize, Limit),
}

impl Folded {
    fn new(options: &Options) -> Self {
        match (options.method, options.modulus.map(Modulo)) {
            (Method::Enumerate, _) => Self::Nothing(MOST_ENUMERATED_TOPS, Limit::Tilings),
            (_, None) => Self::Nothing(MOST_HELD_TOPS, Limit::ExactTops),
            (Method::Memo, _) => Self::Nothing(MOST_HELD_TOPS, Limit::MemoTops),
            (Method::Dp, Some(modulo)) => Self::Loop(Ways::new(modulo)),
            (Method::Fast, Some(modulo)) => Self::Product(Matrix::IDENTITY, modulo),
        }
    }
}

pub struct Counter<'a> {
    options: &'a Options,
    tuning: Tuning,
    level: Level,
    progress: &'a Progress,
    folded: Folded,
    held: Tops,
}

impl<'a> Counter<'a> {
    pub fn new(options: &'a Options, tuning: Tuning, progress: &'a Progress) -> Self {
        let level = tuning.simd.unwrap_or(Level::baseline());
        Self {
            options,
            tuning,
            level,
            progress,
            folded: Folded::new(options),
            held: Tops::default(),
        }
    }

    pub fn extend(&mut self, tops: &[bool]) -> Result<(), Limit> {
        let (groups, rest) = tops.as_chunks();
        let mut words = vec![0; groups.len().min(BATCH)];
        for batch in groups.chunks(BATCH) {
            tops::pack(self.level, batch, &mut words);
            self.held.extend_words(&words[..batch.len()]);
            self.make_room()?;
        }
        rest.iter().try_for_each(|&top| self.push(top))
    }

    #[inline]
    fn make_room(&mut self) -> Result<(), Limit> {
        match self.folded {
            Folded::Nothing(most, limit) if self.held.len() > most => return Err(limit),
            Folded::Product(..) | Folded::Loop(_) if self.held.len() >= 64 * BATCH => self.fold(),
            _ => {}
        }
        Ok(())
    }

    fn fold(&mut self) {
        match &mut self.folded {
            Folded::Product(product, modulo) => {
                let words = modular::product(self.level, self.held.words(), *modulo);
                let factors = [words].into_iter().chain(self.held.tail().map(Matrix::of_top));
                *product = factors.fold(*product, |product, later| product.then(later, *modulo));
            }
            Folded::Loop(ways) => self.held.iter().for_each(|top| ways.step(top)),
            Folded::Nothing(..) => return,
        }
        self.held.clear();
    }

    /// Runs a method that needs every top at once.
    fn count_held(&self, arithmetic: impl Arithmetic) -> Result<UBig, Limit> {
        let (tops, progress) = (&self.held, self.progress);
        progress.begin(Stage::Counting(tops.len() as u64));
        Ok(match self.options.method {
            Method::Enumerate => {
                let expected = u64::try_from(exact::count(tops, &self.tuning, progress)).ok();
                let expected = expected.filter(|&count| count <= MOST_TILINGS);
                progress.begin(Stage::Counting(expected.ok_or(Limit::Tilings)?));
                arithmetic.number(enumerate::count(tops, progress)).into()
            }
            Method::Memo => memo::count(arithmetic, tops, progress).into(),
            Method::Dp => {
                let mut ways = Ways::new(arithmetic);
                for top in tops.iter() {
                    ways.step(top);
                    progress.advance(1);
                }
                ways.total().into()
            }
            Method::Fast => exact::count(tops, &self.tuning, progress),
        })
    }
}

impl Sink for Counter<'_> {
    type Output = Answer;

    fn folds_modulo(&self) -> Option<Modulo> {
        if let Folded::Product(_, modulo) = self.folded { Some(modulo) } else { None }
    }

    #[inline]
    fn push(&mut self, top: bool) -> Result<(), Limit> {
        self.held.push(top);
        self.make_room()
    }

    fn push_stretch(&mut self, stretch: Stretch) -> Result<(), Limit> {
        if let Some(later) = stretch.product {
            self.fold();
            if let Folded::Product(product, modulo) = &mut self.folded {
                *product = product.then(later, *modulo);
            }
        }
        self.held.extend_words(&stretch.words);
        self.make_room()
    }

    fn finish(&mut self) -> Result<Answer, Error> {
        self.fold();
        let count = match mem::replace(&mut self.folded, Folded::new(self.options)) {
            Folded::Product(product, modulo) => product.tilings(modulo).into(),
            Folded::Loop(ways) => ways.total().into(),
            Folded::Nothing(..) => match self.options.modulus {
                Some(modulus) => self.count_held(Modulo(modulus))?,
                None => self.count_held(Exact)?,
            },
        };
        self.held.clear();
        Ok(Answer(count))
    }
}
