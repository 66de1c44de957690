//! Draws one of a range's steps, in the style of the input being made.

use rand::Rng as _;

use crate::spec::scope::Id;
use crate::spec::steps::Steps;

pub type Rng = rand_pcg::Pcg64;

/// The corner that a generated input aims at. All but `Mixed` and `Small` make every field as
/// long as the size allows; `Min`, `Max`, `Equal` and `Alternating` the items of lists too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Uniform values; trees by random attachment.
    Random,
    /// Lengths and magnitudes that change from input to input.
    Mixed,
    /// The least values; a star around the first vertex.
    Min,
    /// The greatest values; a path in random order.
    Max,
    /// One value throughout each list; a star around any vertex.
    Equal,
    /// The least and the greatest in turn; a caterpillar.
    Alternating,
    /// Sorted lists; a path down from the first vertex.
    Ascending,
    /// Lists sorted in reverse; a path listed from its far end.
    Descending,
    /// Values at and next to the bounds and zero; a broom.
    Ends,
    /// Three values at most; a binary tree.
    Few,
    /// Values of about the size's magnitude, so that they meet, and a brute force that counts up
    /// to them can keep up.
    Small,
}

impl Style {
    /// Every style.
    pub const ALL: [Self; 11] = [
        Self::Random,
        Self::Mixed,
        Self::Min,
        Self::Max,
        Self::Equal,
        Self::Alternating,
        Self::Ascending,
        Self::Descending,
        Self::Ends,
        Self::Few,
        Self::Small,
    ];
}

/// How values spread over a range.
#[derive(Clone, Copy)]
pub enum Spread {
    Uniform,
    /// Within this many steps of the simplest value, so that values meet.
    Near(u64),
    /// Every number of digits is as likely.
    Logarithmic,
    Ends,
    /// One end: the upper if true.
    End(bool),
    Alternating,
    /// One of this many values, fixed for each schema.
    Fixed(u64),
    /// Any of the above, draw by draw: for getting past a condition or a repeat.
    Loose,
}

/// The random stream is turned into values here and not by a library, so that a seed gives the same
/// input in every release.
pub struct Dice<'a> {
    rng: &'a mut Rng,
    salt: u64,
}

fn scale(bits: u64, last: u64) -> u64 {
    ((u128::from(bits) * (u128::from(last) + 1)) >> 64) as u64
}

impl<'a> Dice<'a> {
    pub fn new(rng: &'a mut Rng) -> Self {
        Self { salt: rng.next_u64(), rng }
    }

    /// One of `0..=last`.
    #[inline]
    pub fn up_to(&mut self, last: u64) -> u64 {
        scale(self.rng.next_u64(), last)
    }

    /// Gives what the next calls of [`up_to`](Self::up_to) will.
    pub fn ahead(&self) -> impl FnMut(u64) -> u64 + use<> {
        let mut rng = self.rng.clone();
        move |last| scale(rng.next_u64(), last)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.up_to(count as u64 - 1) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.below(index + 1));
        }
    }

    pub fn spread(&mut self, style: Style, size: u64) -> Spread {
        match style {
            Style::Random | Style::Ascending | Style::Descending => Spread::Uniform,
            Style::Mixed => match self.below(8) {
                0 => Spread::Uniform,
                1 => Spread::Loose,
                2 | 3 => Spread::Logarithmic,
                4 => Spread::Near(1 + self.up_to(2)),
                5 | 6 => Spread::Near(size.saturating_add(2)),
                _ => Spread::Near(size.saturating_add(2).saturating_mul(4)),
            },
            Style::Min => Spread::End(false),
            Style::Max => Spread::End(true),
            Style::Equal => Spread::Fixed(1),
            Style::Alternating => Spread::Alternating,
            Style::Ends => Spread::Ends,
            Style::Few => Spread::Fixed(3),
            Style::Small => Spread::Near(size.saturating_add(2).saturating_mul(1 + self.up_to(2))),
        }
    }

    /// A value for the schema `id`, at `position` in its list.
    #[inline]
    pub fn draw(&mut self, spread: Spread, steps: Steps, id: Id, position: usize) -> i64 {
        match spread {
            Spread::Uniform => steps.at(self.up_to(steps.last())),
            _ => steps.at(self.index(spread, steps, id, position)),
        }
    }

    fn index(&mut self, spread: Spread, steps: Steps, id: Id, position: usize) -> u64 {
        let last = steps.last();
        let centre = || steps.index_of(steps.simplest());
        match spread {
            Spread::Uniform => self.up_to(last),
            Spread::Near(width) => {
                let from = centre().saturating_sub(width);
                from + self.up_to(centre().saturating_add(width).min(last) - from)
            }
            Spread::Logarithmic => {
                let bits = self.up_to(u64::from(u64::BITS - last.leading_zeros()));
                let width = u64::MAX.unbounded_shr(u64::BITS - bits as u32);
                self.index(Spread::Near(width), steps, id, position)
            }
            Spread::Ends => {
                let (near_lo, near_hi) = (last.min(1), last.saturating_sub(1));
                [0, last, 0, last, near_lo, near_hi, centre()][self.below(7)]
            }
            Spread::End(upper) => u64::from(upper) * last,
            Spread::Alternating => (position as u64 ^ self.salt) % 2 * last,
            Spread::Fixed(values) => {
                let key = (id as u64) << 8 | self.up_to(values - 1);
                let mixed = (self.salt ^ key).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                scale((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93), last)
            }
            Spread::Loose => {
                let spreads = [Spread::Uniform, Spread::Logarithmic, Spread::Uniform, Spread::Ends];
                let spread = spreads[self.below(4)];
                self.index(spread, steps, id, position)
            }
        }
    }
}
