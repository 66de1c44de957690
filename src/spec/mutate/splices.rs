//! Moves, copies and splices the items of one list, or the letters of one string.

use crate::model::Value;
use crate::spec::generate::Dice;

/// Finding borders takes the square of this.
const WIDEST_BORDER: usize = 64;

/// An edit that needs only the items themselves.
#[derive(Clone, Copy)]
pub enum Within {
    Swap,
    CopyOne,
    Reverse,
    Rotate,
    Delete,
    Repeat,
    CopyPiece,
    /// A palindrome of the same length.
    Mirror,
    /// A palindrome that starts with all of it.
    Unfold,
    Period,
    /// It ends with one of its beginnings.
    Border,
    /// Borders within borders, as in `aabaaab`.
    Nest,
    /// Three items at most, in any order.
    Few,
}

/// An edit with a donor: another list or string of this input or of another, or a word of the sources.
#[derive(Clone, Copy)]
pub enum Graft {
    Replace,
    Insert,
    Overwrite,
    Tail,
    /// The donor's items, backwards or shuffled.
    Reorder,
    /// The donor again and again, each time overlapping the last by a border.
    Overlap,
    /// Beginnings of the donor, and then all of it: matches that fail late.
    NearMisses,
}

impl Within {
    /// Here and below, one that is listed twice is twice as likely.
    pub const ALL: [Self; 14] = {
        use Within::*;
        [
            Swap, CopyOne, Reverse, Rotate, Delete, Repeat, CopyPiece, Mirror, Unfold, Period,
            Border, Nest, Nest, Few,
        ]
    };
    pub const PATTERNS: [Self; 4] = [Self::Period, Self::Nest, Self::Nest, Self::Few];

    pub fn apply(self, items: &mut Vec<Value>, dice: &mut Dice) {
        let (len, piece) = (items.len(), dice.piece(items.len()));
        if len == 0 {
            return;
        }
        let (one, other, copy) = (dice.below(len), dice.below(len), items[piece.clone()].to_vec());
        match self {
            Self::Swap => items.swap(one, other),
            Self::CopyOne => items[one] = items[other].clone(),
            Self::Reverse => items[piece].reverse(),
            Self::Rotate => items.rotate_left(one),
            Self::Delete => _ = items.drain(piece),
            Self::Repeat => _ = items.splice(piece.end..piece.end, copy),
            Self::CopyPiece => _ = items.splice(one..one, copy),
            Self::Mirror => (0..len / 2).for_each(|at| items[len - 1 - at] = items[at].clone()),
            Self::Unfold => items.extend(items.clone().into_iter().rev().skip(dice.below(2))),
            Self::Period => (0..len).for_each(|at| items[at] = copy[at % copy.len()].clone()),
            Self::Border => items.extend_from_within(..=one),
            Self::Nest => {
                let odd = items.iter().find(|it| **it != items[0]).cloned();
                *items = vec![items[0].clone(); 1 + dice.below(3)];
                items.extend(odd);
                for _ in 0..=dice.below(3) {
                    items.extend_from_within(..=dice.below(items.len()));
                }
            }
            Self::Few => {
                let few = [items[one].clone(), items[other].clone(), copy[0].clone()];
                items.fill_with(|| few[dice.below(3)].clone());
            }
        }
    }
}

impl Graft {
    pub const ALL: [Self; 11] = {
        use Graft::*;
        [
            Replace, Replace, Insert, Overwrite, Overwrite, Tail, Reorder, Overlap, Overlap,
            NearMisses, NearMisses,
        ]
    };
    pub const TEXTS: [Self; 4] = [Self::Insert, Self::Overlap, Self::Overlap, Self::NearMisses];

    pub fn apply(self, items: &mut Vec<Value>, donor: &[Value], dice: &mut Dice) {
        let (len, at) = (items.len(), dice.below(items.len() + 1));
        let piece = if dice.one_in(2) { donor } else { &donor[dice.piece(donor.len())] };
        let copy = piece.iter().cloned();
        match self {
            Self::Replace => *items = piece.to_vec(),
            Self::Insert => _ = items.splice(at..at, copy),
            Self::Overwrite => {
                let at = at.min(len.saturating_sub(piece.len()));
                items.splice(at..len.min(at + piece.len()), copy);
            }
            Self::Tail => _ = items.splice(at.., copy),
            Self::Reorder => {
                *items = piece.to_vec();
                if dice.one_in(2) { items.reverse() } else { dice.shuffle(items) }
            }
            Self::Overlap => {
                let widths = 0..donor.len().min(WIDEST_BORDER);
                let borders = Vec::from_iter(widths.filter(|&it| donor.ends_with(&donor[..it])));
                *items = donor.to_vec();
                for _ in 0..=dice.below(3) {
                    let border = if dice.one_in(2) { borders.last() } else { dice.pick(&borders) };
                    items.extend_from_slice(&donor[border.copied().unwrap_or(0)..]);
                }
            }
            Self::NearMisses => {
                items.clear();
                for _ in 0..=dice.below(4) {
                    let end =
                        if dice.one_in(3) { donor.len() } else { dice.below(donor.len() + 1) };
                    items.extend_from_slice(&donor[..end]);
                }
                items.extend_from_slice(donor);
            }
        }
    }
}
