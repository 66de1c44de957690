//! The fast path: lines whose numbers stand in columns of three, like those of the line before.
//!
//! Each byte is held to the range that the known line allows at its offset, so a line that fits
//! is a card with just these numbers, and `matching` can count its matches.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use fearless_simd_macros::simd;

use super::ids::IdField;
use super::matching::{MOST_NUMBERS, Merged, Permuted, Side};
use crate::text::{Pattern, SLACK};

const MOST_BLOCKS: usize = 4;

/// Where a card line that stands in columns has its parts.
#[derive(Clone, Copy)]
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

        let first_id = id.checked_add(1)?;
        Some(Self { blocks, stride: line.len(), columns, ids, first_id, level })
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
    let (Columns { winning, held, .. }, blocks) = (pattern.columns, pattern.stride.div_ceil(64));
    if (blocks, winning.count, held.count) != (2, 10, 25) {
        let merged = Merged::new(winning, held);
        return scan_lines(
            simd,
            pattern,
            blocks,
            bytes,
            id,
            matches,
            #[inline(always)]
            |line| merged.count(simd, line),
        );
    }
    // With the official counts as constants, the compiler unrolls every inner loop.
    let (winning, held) = (Side { count: 10, ..winning }, Side { count: 25, ..held });
    if Permuted::suits(simd) {
        let permuted = Permuted::new(simd, winning.start, held.start);
        scan_lines(
            simd,
            pattern,
            2,
            bytes,
            id,
            matches,
            #[inline(always)]
            |line| permuted.count(line),
        )
    } else {
        let merged = Merged::new(winning, held);
        scan_lines(
            simd,
            pattern,
            2,
            bytes,
            id,
            matches,
            #[inline(always)]
            |line| merged.count(simd, line),
        )
    }
}

#[inline(always)]
fn scan_lines<S: Simd>(
    simd: S,
    pattern: &Aligned,
    blocks: usize,
    bytes: &[u8],
    first_id: u64,
    matches: &mut [u8],
    count: impl Fn(&[u8]) -> u8,
) -> usize {
    let Aligned { stride, ids, .. } = pattern;
    let (mut expected_id, mut until_carry) = (0, 0);
    // Copies, so that they stay in registers while `matches` is written.
    let (stride, ids, allowed) = (*stride, *ids, pattern.blocks);
    let lines = bytes[..matches.len() * stride + SLACK].windows(stride + SLACK).step_by(stride);

    for (index, (matches, line)) in matches.iter_mut().zip(lines).enumerate() {
        if until_carry == 0 {
            let id = first_id + index as u64;
            (expected_id, until_carry) = (ids.word(id), 10 - id % 10);
        }
        let mut misfit = u8x64::splat(simd, 0);
        for (block, bytes) in allowed[..blocks].iter().zip(line[..64 * blocks].as_chunks::<64>().0)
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
        *matches = count(line);
    }
    matches.len()
}
