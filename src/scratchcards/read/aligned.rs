//! The fast path: lines whose numbers stand in columns of three, like those of the line before.
//!
//! Each byte is held to the range that the known line allows at its offset, so a line that fits
//! is a card with just these numbers. A number's two characters then make a one-byte key, and a
//! held number matches if its key equals a winning number's.
//!
//! Numbers lie three bytes apart, and three shares no factor with 32. So three vectors that
//! follow each other have their numbers in different lanes, and merge into one with no shuffle.

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u8x64, u16x16};
use fearless_simd_macros::simd;

use super::ids::IdField;
use crate::text::{Pattern, SLACK};

/// A side's keys fill one vector.
const MOST_NUMBERS: usize = 32;
const MOST_BLOCKS: usize = 4;
/// A side is read as three vectors, each also one byte on.
const SIDE_BYTES: usize = 3 * 32 + 1;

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
struct Side {
    start: usize,
    count: usize,
}

/// Where a card line that stands in columns has its parts.
pub struct Columns {
    colon: usize,
    winning: Side,
    held: Side,
}

impl Columns {
    /// The columns of a line that the plain reader took as a card, if it has any.
    pub fn of(line: &[u8]) -> Option<Self> {
        let side = |start: usize| {
            let (fields, _) = line.get(start..)?.as_chunks();
            let is_number =
                |field: &&[u8; 3]| matches!(field, [b' ', b' ' | b'0'..=b'9', b'0'..=b'9']);
            let count = fields.iter().take_while(is_number).count();
            (1..=MOST_NUMBERS).contains(&count).then_some(Side { start: start + 1, count })
        };
        let colon = line.iter().position(|&byte| byte == b':')?;
        let winning = side(colon + 1)?;
        let bar = colon + 1 + 3 * winning.count;
        let held = side(bar + 2).filter(|_| line[bar..].starts_with(b" |"))?;
        let rest = &line[bar + 2 + 3 * held.count..];
        let is_plain = line[..colon].is_ascii()
            && line[colon - 1].is_ascii_digit()
            && rest.iter().all(|byte| b" \t\",".contains(byte));
        is_plain.then_some(Self { colon, winning, held })
    }
}

/// A byte fits if it is at most `span` above `low`, or is `other`.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block {
    low: [u8; 64],
    span: [u8; 64],
    other: [u8; 64],
}

pub struct Aligned {
    blocks: [Block; MOST_BLOCKS],
    stride: usize,
    columns: Columns,
    /// The lanes of the merged vector that hold a held number.
    held_lanes: u64,
    ids: IdField,
    first_id: u64,
    level: Level,
}

impl Aligned {
    /// The pattern of the lines after a card. `line` is its `length` bytes and its line end.
    pub fn after(line: &[u8], length: usize, id: u64, level: Level) -> Option<Self> {
        let columns = Columns::of(&line[..length]).filter(|_| line.len() <= 64 * MOST_BLOCKS)?;
        let ids = IdField::new(line, columns.colon, id)?;

        // Bytes past the line's end may be anything.
        let mut blocks = [Block { low: [0; 64], span: [0xFF; 64], other: [0; 64] }; MOST_BLOCKS];
        for (block, known) in blocks.iter_mut().zip(line.chunks(64)) {
            block.low[..known.len()].copy_from_slice(known);
            block.other = block.low;
            block.span[..known.len()].fill(0);
        }
        let mut allow = |at: usize, low, span, other| {
            let Block { low: lows, span: spans, other: others } =
                &mut blocks[at / 64 % MOST_BLOCKS];
            (lows[at % 64], spans[at % 64], others[at % 64]) = (low, span, other);
        };
        for side in [columns.winning, columns.held] {
            for number in 0..side.count {
                allow(side.start + 3 * number, b'0', 9, b' ');
                allow(side.start + 3 * number + 1, b'0', 9, b'0');
            }
        }
        // The id's window is compared on its own.
        (ids.window..columns.colon).for_each(|at| allow(at, 0, 0xFF, 0));

        let held_lanes =
            (0..columns.held.count).fold(0, |lanes, number| lanes | 1 << (3 * number % 32));
        let first_id = id.checked_add(1)?;
        Some(Self { blocks, stride: line.len(), columns, held_lanes, ids, first_id, level })
    }
}

impl Pattern for Aligned {
    /// Each card's count of matches.
    type Stretch = Vec<u8>;

    fn stride(&self) -> usize {
        self.stride
    }

    fn scan(&self, bytes: &[u8], first: u64, count: usize, matches: &mut Vec<u8>) -> usize {
        let id = self.first_id.saturating_add(first);
        let count = self.ids.room_from(id).min(count as u64) as usize;
        let before = matches.len();
        matches.resize(before + count, 0);
        let fit =
            dispatch!(self.level, simd => scan(simd, self, bytes, id, &mut matches[before..]));
        matches.truncate(before + fit);
        fit
    }
}

#[simd]
fn scan<S: Simd>(simd: S, pattern: &Aligned, bytes: &[u8], id: u64, matches: &mut [u8]) -> usize {
    // A copy for the official layout lets the compiler unroll every inner loop.
    match (pattern.stride.div_ceil(64), pattern.columns.winning.count) {
        (2, 10) => scan_lines(simd, pattern, 2, 10, bytes, id, matches),
        (blocks, winning) => scan_lines(simd, pattern, blocks, winning, bytes, id, matches),
    }
}

#[inline(always)]
fn scan_lines<S: Simd>(
    simd: S,
    pattern: &Aligned,
    blocks: usize,
    winning_count: usize,
    bytes: &[u8],
    first_id: u64,
    matches: &mut [u8],
) -> usize {
    const { assert!(SIDE_BYTES <= SLACK) };
    let Aligned { stride, columns: Columns { winning, held, .. }, ids, .. } = pattern;
    let (mut expected_id, mut until_carry) = (0, 0);

    for (index, matches) in matches.iter_mut().enumerate() {
        let line = &bytes[index * stride..][..stride + SLACK];
        if until_carry == 0 {
            let id = first_id + index as u64;
            (expected_id, until_carry) = (ids.word(id), 10 - id % 10);
        }
        let mut misfit = u8x64::splat(simd, 0);
        for (block, bytes) in
            pattern.blocks[..blocks].iter().zip(line[..64 * blocks].as_chunks::<64>().0)
        {
            let bytes = u8x64::from_slice(simd, bytes);
            let above = (bytes - u8x64::from_slice(simd, &block.low))
                .saturating_sub(u8x64::from_slice(simd, &block.span));
            misfit |= above.min(bytes ^ u8x64::from_slice(simd, &block.other));
        }
        if !misfit.simd_eq(0).all_true()
            || line[ids.window..ids.window + 8] != u64::to_le_bytes(expected_id)
        {
            return index;
        }
        expected_id = expected_id.wrapping_add(ids.step());
        until_carry -= 1;

        let held = keys(simd, &line[held.start..][..SIDE_BYTES], MOST_NUMBERS);
        let winning = keys(simd, &line[winning.start..][..SIDE_BYTES], winning_count);
        let mut found = held.simd_eq(winning[0]);
        for number in 1..winning_count {
            found |= held.simd_eq(winning[3 * number % 32]);
        }
        *matches = (found.to_bitmask() & pattern.held_lanes).count_ones() as u8;
    }
    matches.len()
}

/// The key of a side's i-th number in lane 3i mod 32: its tens and units as two half-bytes. The
/// low half of a space is 0, so ` 7` and `07` are the same key.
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
