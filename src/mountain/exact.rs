//! The exact count, as a balanced tree of matrix products.
//!
//! The loop adds numbers of up to n digits n times. A tree multiplies numbers of like size, which
//! big-integer libraries do in close to linear time.

use std::thread;

use dashu_int::UBig;

use super::matrix::{Matrix, halves};
use super::tops::Tops;
use crate::text::{Progress, Stage, Tuning};

/// Below this many words, a thread costs more than it saves.
const WORDS_FOR_A_THREAD: usize = 2048;

/// A matrix of big integers, row by row.
///
/// The shape's left end has a zero second column, as only the start (1, 0) matters, and its right
/// end has the one row free + taken. That halves the work along both edges of the tree.
struct Block(Vec<[UBig; 2]>);

impl Block {
    fn then(&self, later: &Self) -> Self {
        let entry =
            |[p, q]: &[UBig; 2], column: usize| p * &self.0[0][column] + q * &self.0[1][column];
        Self(later.0.iter().map(|row| [entry(row, 0), entry(row, 1)]).collect())
    }
}

impl From<Matrix> for Block {
    fn from(Matrix([a, b, c, d]): Matrix) -> Self {
        Self(vec![[a.into(), b.into()], [c.into(), d.into()]])
    }
}

pub fn count(tops: &Tops, tuning: &Tuning, progress: &Progress) -> UBig {
    let words = tops.words();
    // Each level of the tree takes about as long as the next.
    let levels = words.len().next_power_of_two().ilog2();
    progress.begin(Stage::Counting(words.len() as u64 * u64::from(levels)));

    let start = Block::from(Matrix([1, 0, 0, 0]));
    let sum = Block(vec![[UBig::ONE, UBig::ONE]]);
    let tail: Vec<Block> = tops.tail().map(|top| Matrix::of_top(top).into()).collect();
    let end = tail.iter().rfold(sum, |later, top| top.then(&later));
    let threads = if words.len() < 2 * WORDS_FOR_A_THREAD { 1 } else { tuning.thread_count() };
    let Block(mut rows) = product(Some(&start), words, Some(&end), threads, progress);
    std::mem::take(&mut rows[0][0])
}

fn product(
    start: Option<&Block>,
    words: &[u64],
    end: Option<&Block>,
    threads: usize,
    progress: &Progress,
) -> Block {
    if words.len() <= 1 {
        let middle: Vec<Block> = halves(words).map(Block::from).collect();
        let factors = start.into_iter().chain(&middle).chain(end);
        return factors.fold(Matrix::IDENTITY.into(), |product: Block, later| product.then(later));
    }
    let (left, right) = words.split_at(words.len() / 2);
    let earlier = || product(start, left, None, threads.div_ceil(2), progress);
    let later = || product(None, right, end, threads / 2, progress);
    let (earlier, later) = if threads > 1 && left.len() >= WORDS_FOR_A_THREAD {
        thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, later);
            (earlier(), helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_else(later))
        })
    } else {
        (earlier(), later())
    };
    let whole = earlier.then(&later);
    progress.advance(words.len() as u64);
    whole
}
