//! Finds equal items in long lists, in a small part of the memory that a set of them would take.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

use crate::model::{ListRef, ValueList, ValueRef};

pub type QuickMap<K, V> = std::collections::HashMap<K, V, FixedState>;
pub type QuickSet<T> = std::collections::HashSet<T, FixedState>;

fn hash(item: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(item)
}

/// The items that may occur twice: all that do, and about one in a hundred of the others.
pub struct Suspects {
    /// Two Bloom filters, word by word: of all items, and of those that the first already had.
    words: Vec<[u64; 2]>,
}

impl Suspects {
    pub fn among(items: impl Iterator<Item: Hash>, count: usize) -> Self {
        let mut suspects = Self { words: vec![[0; 2]; count / 8 + 1] };
        items.for_each(|item| {
            let (word, bits) = suspects.place(item);
            let [once, twice] = &mut suspects.words[word];
            *twice |= if *once & bits == bits { bits } else { 0 };
            *once |= bits;
        });
        suspects
    }

    #[inline]
    fn place(&self, item: impl Hash) -> (usize, u64) {
        let hash = hash(item);
        let word = (u128::from(hash) * self.words.len() as u128) >> 64;
        (word as usize, 1 << (hash % 64) | 1 << ((hash >> 6) % 64) | 1 << ((hash >> 12) % 64))
    }

    #[inline]
    pub fn has(&self, item: impl Hash) -> bool {
        let (word, bits) = self.place(item);
        self.words[word][1] & bits == bits
    }
}

/// For each of about `count` items, the position of the first that equals it, if that is earlier.
pub fn earlier_equals<T: Copy + Eq + Hash>(
    items: impl Iterator<Item = T> + Clone,
    count: usize,
) -> impl Iterator<Item = Option<usize>> {
    let (suspects, mut seen) = (Suspects::among(items.clone(), count), QuickMap::default());
    items.enumerate().map(move |(index, item)| {
        let first = suspects.has(item).then(|| *seen.entry(item).or_insert(index));
        first.filter(|&first| first < index)
    })
}

/// `items` without those whose key an earlier one has.
pub fn without_repeats(
    items: &ValueList,
    keys: impl Iterator<Item: Copy + Eq + Hash> + Clone,
) -> ValueList {
    let earlier = earlier_equals(keys, items.len()).enumerate();
    let repeats = Vec::from_iter(earlier.filter_map(|(index, it)| it.map(|_| index)));
    if repeats.is_empty() {
        return items.clone();
    }
    let mut repeats = repeats.into_iter().peekable();
    items.select((0..items.len()).filter(|index| repeats.next_if_eq(index).is_none()))
}

/// Where the items of a list are, without a copy of them. Each call must be given that same list.
#[derive(Default)]
pub struct Positions(QuickMap<u64, usize>);

impl Positions {
    pub fn of(items: ListRef) -> Self {
        let mut positions = Self::default();
        items.iter().enumerate().for_each(|(index, item)| _ = positions.add(items, item, index));
        positions
    }

    /// Where `item` first occurs, or else a free key for it.
    fn search(&self, items: ListRef, item: ValueRef) -> Result<usize, u64> {
        let mut key = hash(item);
        while let Some(&index) = self.0.get(&key) {
            if items.at(index) == item {
                return Ok(index);
            }
            key = key.wrapping_add(1);
        }
        Err(key)
    }

    pub fn find(&self, items: ListRef, item: ValueRef) -> Option<usize> {
        self.search(items, item).ok()
    }

    /// Notes that `item` is or will be at `index`, and says whether it is new.
    pub fn add(&mut self, items: ListRef, item: ValueRef, index: usize) -> bool {
        self.search(items, item).map_err(|key| self.0.insert(key, index)).is_err()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_repeat_is_traced_to_its_first_occurrence() {
        for modulus in [1, 7, 500, 100_003] {
            let items = Vec::from_iter((0..1000u64).map(|index| index * index % modulus));
            let first = |index: usize| items[..index].iter().position(|&it| it == items[index]);
            assert!(earlier_equals(items.iter(), items.len()).eq((0..items.len()).map(first)));
        }
    }
}
