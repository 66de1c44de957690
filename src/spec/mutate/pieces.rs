//! Moves, copies and splices pieces of lists and strings.

use super::{Mutator, walk};
use crate::model::{Type, Value};
use crate::spec::generate::{Dice, any_value};
use crate::spec::schema::{Kind, Schema};
use crate::spec::scope::Id;

/// A string of digits is given numbers up to this, which is past every integer type's end.
const WIDEST: i128 = (1 << 64) + 1;

/// Finding borders takes the square of this.
const WIDEST_BORDER: usize = 64;

/// The edits of [`within`] that make a pattern, and those of [`with_donor`] that make its text.
const PATTERNS: [usize; 4] = [9, 11, 12, 13];
const TEXTS: [usize; 4] = [2, 7, 8, 9];

/// A list or a string of an input.
struct Sequence {
    schema: Id,
    ty: Type,
    items: Vec<Value>,
}

impl Mutator<'_> {
    pub(super) fn rearrange(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        let (own, others) = (self.sequences(input), self.sequences(self.clues.other));
        let mut schemas = Vec::from_iter(own.iter().map(|it| it.schema));
        schemas.sort_unstable();
        schemas.dedup();
        let schema = *self.dice.pick(&schemas)?;
        let places = Vec::from_iter((0..own.len()).filter(|&at| own[at].schema == schema));
        let place = *self.dice.pick(&places)?;

        let like = |it: &&Sequence| it.ty == own[place].ty;
        let donors = Vec::from_iter(match self.dice.below(3) {
            0 => others.iter().filter(like).collect(),
            _ => {
                Vec::from_iter(own.iter().filter(|it| like(it) && !std::ptr::eq(*it, &own[place])))
            }
        });
        let mut donor = self.dice.pick(&donors).map_or(&own[place].items, |it| &it.items).clone();
        let (mut input, mut count) = (input.to_vec(), 0);
        walk::each(self.spec, &mut input, &mut |schema, value, scope| {
            count += usize::from(is_sequence(schema));
            if !is_sequence(schema) || count != place + 1 {
                return;
            } else if self.dice.one_in(12) {
                let reach = 2 + self.dice.up_to(2 * own[place].items.len() as u64);
                let new = any_value(schema, scope, reach, self.dice.up_to(u64::MAX));
                return new.into_iter().for_each(|new| *value = new);
            }
            if let Kind::Str(string) = &schema.kind {
                let fits = |word: &&String| word.chars().all(|it| string.allows(it));
                let words = Vec::from_iter(self.clues.words.iter().filter(fits));
                if let Some(word) = self.dice.pick(&words).filter(|_| self.dice.one_in(2)) {
                    donor = walk::items(&Value::Str((*word).clone())).unwrap_or_default();
                }
            }
            if let Kind::Str(string) = &schema.kind
                && ('0'..='9').all(|digit| string.allows(digit))
                && self.dice.one_in(if string.alphabet.letters().len() == 10 { 3 } else { 8 })
                && let Some(number) =
                    self.edge(if string.allows('-') { -WIDEST } else { 0 }, WIDEST)
            {
                return *value = Value::Str(number.to_string());
            }
            let mut items = own[place].items.clone();
            match self.dice.one_in(2) {
                true => within(&mut items, self.dice.below(14), &mut self.dice),
                false => with_donor(&mut items, &donor, self.dice.below(11), &mut self.dice),
            }
            items.truncate(self.clues.reach.max(own[place].items.len()));
            walk::set_items(value, items);
        });
        self.mend(input)
    }

    /// Gives one string a period or borders, and builds another from it, as a pattern and its text.
    pub(super) fn match_up(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        let mut own = self.sequences(input);
        let texts = Vec::from_iter((0..own.len()).filter(|&at| own[at].ty == Type::Str));
        let pattern = *self.dice.pick(&texts)?;
        let text =
            *self.dice.pick(&Vec::from_iter(texts.into_iter().filter(|&it| it != pattern)))?;
        own[pattern].items.truncate(3 + self.dice.below(8));
        within(&mut own[pattern].items, *self.dice.pick(&PATTERNS)?, &mut self.dice);
        let donor = own[pattern].items.clone();
        with_donor(&mut own[text].items, &donor, *self.dice.pick(&TEXTS)?, &mut self.dice);
        let (mut input, mut all) = (input.to_vec(), own.into_iter().enumerate());
        walk::each(self.spec, &mut input, &mut |schema, value, _| {
            let next = is_sequence(schema).then(|| all.next()).flatten();
            if let Some((_, own)) = next.filter(|it| it.0 == pattern || it.0 == text) {
                walk::set_items(value, own.items);
            }
        });
        self.mend(input)
    }

    fn sequences(&self, input: &[Value]) -> Vec<Sequence> {
        let mut found = Vec::new();
        walk::each(self.spec, &mut input.to_vec(), &mut |schema, value, _| {
            if is_sequence(schema) {
                let items = walk::items(value).unwrap_or_default();
                found.push(Sequence { schema: schema.id(), ty: schema.ty().0, items });
            }
        });
        found
    }
}

fn is_sequence(schema: &Schema) -> bool {
    matches!(schema.kind, Kind::List(_) | Kind::Str(_))
}

/// Does the edit with this number.
fn within(items: &mut Vec<Value>, edit: usize, dice: &mut Dice) {
    let (len, piece) = (items.len(), dice.piece(items.len()));
    if len == 0 {
        return;
    }
    let (one, other, copy) = (dice.below(len), dice.below(len), items[piece.clone()].to_vec());
    match edit {
        0 => items.swap(one, other),
        1 => items[one] = items[other].clone(),
        2 => items[piece].reverse(),
        3 => items.rotate_left(one),
        4 => _ = items.drain(piece),
        5 => _ = items.splice(piece.end..piece.end, copy),
        6 => _ = items.splice(one..one, copy),
        // A palindrome of the same length, and one that starts with all of it.
        7 => (0..len / 2).for_each(|at| items[len - 1 - at] = items[at].clone()),
        8 => items.extend(items.clone().into_iter().rev().skip(dice.below(2))),
        // A period.
        9 => (0..len).for_each(|at| items[at] = copy[at % copy.len()].clone()),
        // A border, which nests when this is done again.
        10 => items.extend_from_within(..=one),
        // Borders within borders, as in `aabaaab`: beginnings of itself, and another item now and then.
        11 | 12 => {
            let (first, odd) =
                (items[0].clone(), items.iter().find(|it| **it != items[0]).cloned());
            *items = vec![first; 1 + dice.below(3)];
            items.extend(odd);
            for _ in 0..=dice.below(3) {
                items.extend_from_within(..=dice.below(items.len()));
            }
        }
        _ => {
            let few = [items[one].clone(), items[other].clone(), copy[0].clone()];
            items.fill_with(|| few[dice.below(3)].clone());
        }
    }
}

/// The `donor` is another list or string of the input or of another, or a word of the sources.
fn with_donor(items: &mut Vec<Value>, donor: &[Value], edit: usize, dice: &mut Dice) {
    let (len, at) = (items.len(), dice.below(items.len() + 1));
    let piece = if dice.one_in(2) { donor } else { &donor[dice.piece(donor.len())] };
    let copy = piece.iter().cloned();
    match edit {
        0 | 1 => *items = piece.to_vec(),
        2 => _ = items.splice(at..at, copy),
        3 | 4 => {
            let at = at.min(len.saturating_sub(piece.len()));
            items.splice(at..len.min(at + piece.len()), copy);
        }
        5 => _ = items.splice(at.., copy),
        6 => {
            *items = piece.to_vec();
            if dice.one_in(2) { items.reverse() } else { dice.shuffle(items) }
        }
        // The donor again and again, each time overlapping the last as far as a border allows.
        7 | 8 => {
            let borders = (0..donor.len().min(WIDEST_BORDER))
                .filter(|&width| donor.ends_with(&donor[..width]));
            let borders = Vec::from_iter(borders);
            *items = donor.to_vec();
            for _ in 0..=dice.below(3) {
                let border = if dice.one_in(2) { borders.last() } else { dice.pick(&borders) };
                items.extend_from_slice(&donor[border.copied().unwrap_or(0)..]);
            }
        }
        // Beginnings of the donor, and then all of it: matches that fail late.
        _ => {
            items.clear();
            for _ in 0..=dice.below(4) {
                let end = if dice.one_in(3) { donor.len() } else { dice.below(donor.len() + 1) };
                items.extend_from_slice(&donor[..end]);
            }
            items.extend_from_slice(donor);
        }
    }
}
