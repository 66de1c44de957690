//! Counts the matches on a line whose numbers are known to stand in columns of three.
//!
//! A number's two characters make a one-byte key: its tens and units as two half-bytes. The low
//! half of a space is 0, so ` 7` and `07` are the same key. A held number matches if its key
//! equals a winning number's. [`SLACK`] bytes must follow the line.

use fearless_simd::{prelude::*, u8x32, u8x64, u16x16, u16x32};

use crate::text::SLACK;

/// A side's keys fill one vector.
pub const MOST_NUMBERS: usize = 32;
/// A side is read as three vectors, each also one byte on.
const SIDE_BYTES: usize = 3 * 32 + 1;
const _: () = assert!(SIDE_BYTES <= SLACK);

/// For each of a side's three vectors, the lanes that hold a number's first character.
const LANES: [[u8; 32]; 3] = {
    let mut lanes = [[0; 32]; 3];
    let mut number = 0;
    while number < MOST_NUMBERS {
        lanes[3 * number / 32][3 * number % 32] = 0xFF;
        number += 1;
    }
    lanes
};

/// The offset of a side's first number, and how many it has.
#[derive(Clone, Copy)]
pub struct Side {
    pub start: usize,
    pub count: usize,
}

/// For any instruction set. Three shares no factor with 32, so three vectors that follow each
/// other have their numbers in different lanes, and merge into one with no shuffle.
pub struct Merged {
    winning: Side,
    held: Side,
    /// The lanes of the merged vector that hold a held number.
    held_lanes: u64,
}

impl Merged {
    #[inline(always)]
    pub fn new(winning: Side, held: Side) -> Self {
        let held_lanes = (0..held.count).fold(0, |lanes, number| lanes | 1 << (3 * number % 32));
        Self { winning, held, held_lanes }
    }

    #[inline(always)]
    pub fn count<S: Simd>(&self, simd: S, line: &[u8]) -> u8 {
        let held = keys(simd, &line[self.held.start..][..SIDE_BYTES], MOST_NUMBERS);
        let winning = keys(simd, &line[self.winning.start..][..SIDE_BYTES], self.winning.count);
        let mut found = held.simd_eq(winning[0]);
        for number in 1..self.winning.count {
            found |= held.simd_eq(winning[3 * number % 32]);
        }
        (found.to_bitmask() & self.held_lanes).count_ones() as u8
    }
}

/// The key of a side's i-th number in lane 3i mod 32.
#[inline(always)]
fn keys<S: Simd>(simd: S, side: &[u8], count: usize) -> u8x32<S> {
    let (mut tens, mut units) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
    for (index, lanes) in LANES.iter().enumerate().take((3 * count).div_ceil(32)) {
        let low_halves = u8x32::from_slice(simd, lanes) & 0x0F;
        tens |= u8x32::from_slice(simd, &side[32 * index..][..32]) & low_halves;
        units |= u8x32::from_slice(simd, &side[32 * index + 1..][..32]) & low_halves;
    }
    // No bit crosses between bytes, so the cheaper 16-bit shift serves.
    (tens.bitcast::<u16x16<S>>() << 4).bitcast::<u8x32<S>>() | units
}

/// For 10 winning and 25 held numbers within 128 bytes, where one instruction permutes them all.
///
/// Each half of a vector gets the held keys and five of the winning ones, so five comparisons
/// cover all 250 pairs.
pub struct Permuted<S: Simd> {
    simd: S,
    /// For each lane, where in the line its number starts.
    places: u8x64<S>,
}

impl<S: Simd> Permuted<S> {
    const HELD: usize = 25;
    const WINNING_PER_HALF: usize = 5;

    #[inline(always)]
    pub fn suits(simd: S) -> bool {
        match simd.level() {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx512(_) => true,
            _ => false,
        }
    }

    #[inline(always)]
    pub fn new(simd: S, winning: usize, held: usize) -> Self {
        let place = |lane: usize| match (lane % 32).checked_sub(Self::HELD) {
            None => held + 3 * (lane % 32),
            Some(number) => winning + 3 * (number + lane / 32 * Self::WINNING_PER_HALF),
        };
        Self { simd, places: u8x64::from_fn(simd, |lane| place(lane) as u8) }
    }

    #[inline(always)]
    pub fn count(&self, line: &[u8]) -> u8 {
        let Self { simd, places } = *self;
        let front = u8x64::from_slice(simd, &line[..64]);
        let back = u8x64::from_slice(simd, &line[64..128]);
        let tens = front.concat_swizzle_dyn(back, places);
        let units = front.concat_swizzle_dyn(back, places + 1);
        let keys = (tens.bitcast::<u16x32<S>>() << 4).bitcast::<u8x64<S>>() & 0xF0 | units & 0x0F;

        let mut nearest = u8x64::splat(simd, 0xFF);
        for number in 0..Self::WINNING_PER_HALF {
            let lanes = u8x64::from_fn(simd, |lane| (lane / 32 * 32 + Self::HELD + number) as u8);
            nearest = nearest.min(keys ^ keys.swizzle_dyn(lanes));
        }
        let found = nearest.simd_eq(0).to_bitmask();
        ((found | found >> 32) & ((1 << Self::HELD) - 1)).count_ones() as u8
    }
}
