//! Which tilings get drawn: all of them, a uniform sample, or the one asked for.

use std::collections::BTreeSet;

use dashu_int::UBig;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::explain::Count;
use crate::explain::count::FULL_DIGITS;
use crate::mountain::tiling::Tiling;

const MAX_DRAWN: u128 = 200;
const SAMPLE_SIZE: usize = 24;

/// What the user asked to see.
pub enum Selection {
    /// Every tiling if there are few, else a sample drawn with this seed.
    Overview { seed: u64 },
    /// The tiling with this number, counted from 1.
    Numbered(UBig),
}

/// The shape has no tiling with the number asked for.
#[derive(Debug)]
pub struct NoSuchTiling {
    /// How many it has, written out.
    pub count: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    All,
    Sample { seed: u64 },
    One,
}

pub struct Exhibit {
    /// What `--tiling` calls it. A sample of a huge count goes without.
    pub number: Option<UBig>,
    pub tiling: Tiling,
}

pub struct Gallery {
    pub kind: Kind,
    pub exhibits: Vec<Exhibit>,
}

impl Gallery {
    pub fn new(tops: &[bool], count: Count, selection: Selection) -> Result<Self, NoSuchTiling> {
        let numbered = |number: UBig| {
            let rank = (!number.is_zero()).then(|| &number - UBig::ONE)?;
            Some(Exhibit { tiling: Tiling::of_rank(tops, rank)?, number: Some(number) })
        };
        let (kind, exhibits) = match (selection, count.exact()) {
            (Selection::Numbered(number), _) => {
                let missing = || NoSuchTiling { count: count.within(u32::MAX) };
                (Kind::One, vec![numbered(number).ok_or_else(missing)?])
            }
            (Selection::Overview { .. }, Some(count @ ..=MAX_DRAWN)) => {
                (Kind::All, (1..=count).map(UBig::from).filter_map(numbered).collect())
            }
            (Selection::Overview { seed }, _) => {
                (Kind::Sample { seed }, sample(tops, seed, count.fits(FULL_DIGITS)))
            }
        };
        Ok(Self { kind, exhibits })
    }
}

/// Distinct tilings, in order of rank. The shape must have more than [`SAMPLE_SIZE`].
fn sample(tops: &[bool], seed: u64, with_numbers: bool) -> Vec<Exhibit> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut tilings = BTreeSet::new();
    while tilings.len() < SAMPLE_SIZE {
        tilings.insert(Tiling::random(tops, &mut rng));
    }
    let exhibit = |tiling: Tiling| Exhibit {
        number: with_numbers.then(|| tiling.rank(tops) + UBig::ONE),
        tiling,
    };
    tilings.into_iter().map(exhibit).collect()
}

impl Exhibit {
    /// The number and the letters, as far as they fit in `room` characters.
    pub fn label(&self, room: usize) -> String {
        let number = self.short_number().map(|number| format!("#{number}"));
        let letters = (self.tiling.choices().len() <= room).then(|| self.tiling.to_string());
        match (number, letters) {
            (Some(number), Some(letters)) if number.len() + 1 + letters.len() <= room => {
                format!("{number} {letters}")
            }
            (number, letters) => number.or(letters).unwrap_or_default(),
        }
    }

    /// Whether the label spells the tiling out.
    pub fn is_lettered(&self, room: usize) -> bool {
        self.label(room).ends_with(|last: char| !last.is_ascii_digit())
    }

    /// The number, unless it is too long to read.
    pub fn short_number(&self) -> Option<String> {
        let number = u128::try_from(self.number.as_ref()?).ok()?;
        Count::Exact(number).fits(FULL_DIGITS).then(|| number.to_string())
    }
}
