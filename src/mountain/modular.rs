//! The product of many tops modulo a number: eight tops a step, several stretches at once.
//!
//! A matrix is one vector of four doubles. Doubles hold whole numbers below 2^53 exactly, and
//! every value here stays below 2^52, so nothing is ever rounded except a quotient, on purpose.
//! Each step waits for the one before it, so the words are cut into [`LANES`] stretches that
//! advance side by side and are multiplied together at the end.

use fearless_simd::{Level, dispatch, f64x2, f64x4, prelude::*};
use fearless_simd_macros::simd;

use super::matrix::{EIGHT_TOPS, Matrix, halves};
use crate::arithmetic::Modulo;

const LANES: usize = 8;

/// [`EIGHT_TOPS`] as each matrix's diagonal and its other two entries.
static STEPS: [[[f64; 2]; 2]; 256] = {
    let mut table = [[[0.0; 2]; 2]; 256];
    let mut byte = 0;
    while byte < 256 {
        let [a, b, c, d] = EIGHT_TOPS[byte].0;
        table[byte] = [[a as f64, d as f64], [b as f64, c as f64]];
        byte += 1;
    }
    table
};

/// The product of 64 tops a word, reduced unless there are no words. O(words).
pub fn product(level: Level, words: &[u64], modulo: Modulo) -> Matrix {
    let (shared, rest) = words.split_at(words.len() / LANES * LANES);
    // A step multiplies the largest entry by less than 2^16, and a reduction brings it back to
    // at most the modulus: two steps fit under 2^52 from 2^20, and one from 2^36.
    let (start, rest) = match modulo.0.get() {
        _ if shared.is_empty() => (Matrix::IDENTITY, words),
        ..=0x10_0000 => (dispatch!(level, simd => in_lanes::<_, 2>(simd, shared, modulo)), rest),
        0x10_0001..=0x10_0000_0000 => {
            (dispatch!(level, simd => in_lanes::<_, 1>(simd, shared, modulo)), rest)
        }
        _ => (Matrix::IDENTITY, words),
    };
    halves(rest).fold(start, |product, half| product.then(half, modulo))
}

#[simd]
fn in_lanes<S: Simd, const STEPS_PER_REDUCTION: usize>(
    simd: S,
    words: &[u64],
    modulo: Modulo,
) -> Matrix {
    /// Adding and subtracting this rounds anything below 2^51 to a whole number.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    let modulus = modulo.0.get() as f64;
    let (inverse, minus_modulus) =
        (f64x4::splat(simd, 1.0 / modulus), f64x4::splat(simd, -modulus));

    let length = words.len() / LANES;
    // Column by column: [a, c, b, d].
    let mut products = [f64x4::from_slice(simd, &[1.0, 0.0, 0.0, 1.0]); LANES];
    for index in 0..length {
        let bytes: [[u8; 8]; LANES] =
            std::array::from_fn(|lane| words[lane * length + index].to_le_bytes());
        for start in (0..8).step_by(STEPS_PER_REDUCTION) {
            for (product, bytes) in products.iter_mut().zip(&bytes) {
                for &byte in &bytes[start..start + STEPS_PER_REDUCTION] {
                    let [diagonal, other] = &STEPS[usize::from(byte)];
                    let diagonal = f64x4::block_splat(f64x2::from_slice(simd, diagonal));
                    let other = f64x4::block_splat(f64x2::from_slice(simd, other));
                    let rows_swapped = product.slide_within_blocks::<1>(*product);
                    *product = rows_swapped.mul_add(other, *product * diagonal);
                }
                // Any whole quotient keeps the remainder right; the nearest one keeps it small.
                let quotient = product.mul_add(inverse, ROUNDER) - ROUNDER;
                *product = quotient.mul_add(minus_modulus, *product);
            }
        }
    }
    let mut whole = Matrix::IDENTITY;
    for product in products {
        let [a, c, b, d] = (*product).map(|entry| (entry + modulus) as u64);
        whole = whole.then(Matrix([a, b, c, d]), modulo);
    }
    whole
}
