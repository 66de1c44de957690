//! Tops packed 64 to a word, the first in the lowest bit.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use fearless_simd_macros::simd;

#[derive(Default)]
pub struct Tops {
    full: Vec<u64>,
    /// The tops after the last full word, and how many they are.
    tail: u64,
    tail_len: u32,
}

impl Tops {
    pub fn len(&self) -> usize {
        self.full.len() * 64 + self.tail_len as usize
    }

    pub fn get(&self, index: usize) -> bool {
        self.full.get(index / 64).unwrap_or(&self.tail) >> (index % 64) & 1 == 1
    }

    pub fn iter(&self) -> impl Iterator<Item = bool> {
        unpack(&self.full).chain(self.tail())
    }

    /// The leading tops that fill whole words.
    pub fn words(&self) -> &[u64] {
        &self.full
    }

    /// The tops after [`Self::words`].
    pub fn tail(&self) -> impl Iterator<Item = bool> {
        (0..self.tail_len).map(|bit| self.tail >> bit & 1 == 1)
    }

    #[inline]
    pub fn push(&mut self, top: bool) {
        self.tail |= u64::from(top) << self.tail_len;
        self.tail_len += 1;
        if self.tail_len == 64 {
            self.full.push(self.tail);
            (self.tail, self.tail_len) = (0, 0);
        }
    }

    pub fn extend_words(&mut self, words: &[u64]) {
        if self.tail_len == 0 {
            return self.full.extend_from_slice(words);
        }
        for word in words {
            self.full.push(self.tail | word << self.tail_len);
            self.tail = word >> (64 - self.tail_len);
        }
    }

    pub fn clear(&mut self) {
        self.full.clear();
        (self.tail, self.tail_len) = (0, 0);
    }
}

pub fn unpack(words: &[u64]) -> impl Iterator<Item = bool> {
    words.iter().flat_map(|word| (0..64).map(move |bit| word >> bit & 1 == 1))
}

/// Packs each group of 64 tops into a word.
pub fn pack(level: Level, groups: &[[bool; 64]], words: &mut [u64]) {
    #[simd]
    fn kernel<S: Simd>(simd: S, groups: &[[bool; 64]], words: &mut [u64]) {
        for (group, word) in groups.iter().zip(words) {
            *word = u8x64::from_slice(simd, bytemuck::cast_slice(group)).simd_eq(1).to_bitmask();
        }
    }
    dispatch!(level, simd => kernel(simd, groups, words));
}
