//! The fast path: 64 tops at a time, where the same gap follows each.
//!
//! Every byte is compared with the pattern "0, gap, 0, gap, …". It fits if the difference is
//! nothing, or the lowest bit where a top belongs, and those differences are the tops themselves.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};
use fearless_simd_macros::simd;

use crate::arithmetic::Modulo;
use crate::mountain::matrix::Matrix;
use crate::mountain::modular;
use crate::text::Pattern;

/// The longest gap that the fast path takes: a comma, CRLF and an indent of four.
pub const LONGEST_GAP: usize = 7;
const MOST_BLOCKS: usize = LONGEST_GAP + 1;

/// Fewer words than this are not worth a product of their own.
const WORDS_TO_FOLD: usize = 64;

/// Tops in order: some as their product, then some as words of 64.
#[derive(Default)]
pub struct Stretch {
    pub product: Option<Matrix>,
    pub words: Vec<u64>,
}

/// Sixteen tops with their gaps fill one 16-byte block for each byte of "top, gap".
#[derive(Clone, Copy, Default)]
struct Block {
    expected: [u8; 16],
    /// The bits that must be as expected.
    fixed: [u8; 16],
    /// For each of the sixteen tops, its place if this block has it, else a place in a gap.
    gather: [u8; 16],
}

pub struct Spaced {
    blocks: [Block; MOST_BLOCKS],
    width: usize,
    level: Level,
    folds_modulo: Option<Modulo>,
}

impl Spaced {
    pub fn new(gap: &[u8], level: Level, folds_modulo: Option<Modulo>) -> Self {
        let width = gap.len() + 1;
        let mut blocks = [Block::default(); MOST_BLOCKS];
        for (index, block) in blocks[..width].iter_mut().enumerate() {
            // With any gap at all, one of a block's first two bytes lies in a gap.
            block.gather = [u8::from((16 * index).is_multiple_of(width)); 16];
            for lane in 0..16 {
                let (top, phase) = ((16 * index + lane) / width, (16 * index + lane) % width);
                if phase == 0 {
                    (block.expected[lane], block.fixed[lane]) = (b'0', !1);
                    block.gather[top] = lane as u8;
                } else {
                    (block.expected[lane], block.fixed[lane]) = (gap[phase - 1], !0);
                }
            }
        }
        Self { blocks, width, level, folds_modulo }
    }
}

impl Pattern for Spaced {
    type Stretch = Stretch;

    fn stride(&self) -> usize {
        64 * self.width
    }

    fn scan(&self, bytes: &[u8], _first: u64, count: usize, stretch: &mut Stretch) -> usize {
        let (bytes, words) = (&bytes[..count * self.stride()], &mut stretch.words);
        let before = words.len();
        dispatch!(self.level, simd => read_words(simd, &self.blocks[..self.width], bytes, words));
        let fit = words.len() - before;

        if let Some(modulo) = self.folds_modulo
            && words.len() >= WORDS_TO_FOLD
        {
            let later = modular::product(self.level, words, modulo);
            stretch.product = Some(stretch.product.unwrap_or(Matrix::IDENTITY).then(later, modulo));
            words.clear();
        }
        fit
    }
}

#[simd]
fn read_words<S: Simd>(simd: S, blocks: &[Block], bytes: &[u8], words: &mut Vec<u64>) {
    // A copy for each common width lets the compiler unroll it and keep the blocks in registers.
    match *blocks {
        [a] => read_units(simd, &[a], bytes, words),
        [a, b] => read_units(simd, &[a, b], bytes, words),
        [a, b, c] => read_units(simd, &[a, b, c], bytes, words),
        _ => read_units(simd, blocks, bytes, words),
    }
}

#[inline(always)]
fn read_units<S: Simd>(simd: S, blocks: &[Block], bytes: &[u8], words: &mut Vec<u64>) {
    let width = blocks.len();
    for unit in bytes.chunks_exact(64 * width) {
        let (mut misfit, mut tops) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
        for (index, block) in blocks.iter().enumerate() {
            // The same block of each quarter of the unit, side by side.
            let left = load(simd, unit, index).combine(load(simd, unit, width + index));
            let right =
                load(simd, unit, 2 * width + index).combine(load(simd, unit, 3 * width + index));
            let difference = left.combine(right) ^ repeat(simd, &block.expected);
            misfit |= difference & repeat(simd, &block.fixed);
            tops |= difference.swizzle_dyn_within_blocks(repeat(simd, &block.gather));
        }
        if !misfit.simd_eq(0).all_true() {
            return;
        }
        words.push(tops.simd_eq(1).to_bitmask());
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, unit: &[u8], block: usize) -> u8x16<S> {
    u8x16::from_slice(simd, &unit[16 * block..16 * block + 16])
}

#[inline(always)]
fn repeat<S: Simd>(simd: S, block: &[u8; 16]) -> u8x64<S> {
    u8x64::block_splat(u8x16::from_slice(simd, block))
}
