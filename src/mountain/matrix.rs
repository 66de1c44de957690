//! A top is a 2×2 matrix that acts on (free, taken), so a stretch of tops is their product.

use crate::arithmetic::Modulo;

/// `[a, b, c, d]` takes (free, taken) to (a·free + b·taken, c·free + d·taken).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matrix(pub [u64; 4]);

/// The product for each byte of eight tops, the first in the lowest bit.
///
/// Eight ones give the largest entries: its rows sum to 51,409 and 18,817, both below 2^16.
pub const EIGHT_TOPS: [Matrix; 256] = {
    let mut table = [Matrix::IDENTITY; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        table[byte] = table[byte].then_exact(Matrix::of_top(byte >> bit & 1 == 1));
        index += 1;
    }
    table
};

impl Matrix {
    pub const IDENTITY: Self = Self([1, 0, 0, 1]);

    pub const fn of_top(top: bool) -> Self {
        Self([2 + top as u64, 1 + top as u64, 1, 1])
    }

    /// The exact product for 32 tops. Four factors with rows below 2^16 keep entries below 2^64.
    #[inline]
    pub fn of_32_tops(tops: u32) -> Self {
        let [a, b, c, d] = tops.to_le_bytes().map(|byte| EIGHT_TOPS[usize::from(byte)]);
        a.then_exact(b).then_exact(c.then_exact(d))
    }

    /// These tops and then `later`, which together must be at most 32.
    #[inline]
    const fn then_exact(self, later: Self) -> Self {
        let (Self([a, b, c, d]), Self([p, q, r, s])) = (self, later);
        Self([p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d])
    }

    /// These tops and then `later`, reduced.
    #[inline]
    pub fn then(self, later: Self, modulo: Modulo) -> Self {
        let (Self([a, b, c, d]), Self([p, q, r, s])) = (self, later);
        let dot = |w, x, y, z| modulo.dot(w, x, y, z);
        Self([dot(p, a, q, c), dot(p, b, q, d), dot(r, a, s, c), dot(r, b, s, d)])
    }

    /// The tilings of a shape made of just these tops: free + taken, from (1, 0).
    pub fn tilings(self, modulo: Modulo) -> u64 {
        modulo.dot(self.0[0], 1, self.0[2], 1)
    }
}

/// The two halves of each word, in order, as exact matrices.
pub fn halves(words: &[u64]) -> impl Iterator<Item = Matrix> {
    words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).map(Matrix::of_32_tops)
}
