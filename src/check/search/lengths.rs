//! Draws inputs whose sizes are at the edges where tables, blocks and narrow counters end.

use std::collections::HashSet;

use super::job::Draw;
use crate::check::plan;
use crate::check::trial::RunConfig;
use crate::model::Constants;
use crate::spec::Style;

/// The ladder has every size below this.
const LEAST: usize = plan::EVERY_SIZE + 1;
/// Above this, an input costs too much to try each edge.
const MOST: usize = 4_100;

const SQUARES_AND_PRIMES: [usize; 5] = [49, 97, 361, 997, 2_025];

/// Up to `count` draws: powers of two, squares, primes, the `constants` and their neighbours, and one of 2^16.
pub fn draws(config: RunConfig, constants: &Constants, count: usize) -> Vec<Draw> {
    let sizes = &config.puzzle.cases.sizes;
    let named = constants.numbers.iter().filter_map(|&it| usize::try_from(it).ok());
    let named = named.filter(|it| (LEAST..MOST).contains(it)).take(8);
    // With few cases, the last are left out.
    let mut seen = HashSet::new();
    let edges = named.chain((5..=12).map(|power| 1 << power)).chain(SQUARES_AND_PRIMES);
    let edges = edges.filter(|&edge| seen.insert(edge));
    let near = edges.flat_map(|it| {
        [(it, Style::Max), (it, Style::Random), (it - 1, Style::Random), (it + 1, Style::Random)]
    });
    let all = near.chain([(1 << 16, Style::Max)]);
    let all = all.filter(|(size, _)| *size >= LEAST && sizes.contains(size) && size != sizes.end());
    all.map(|(size, style)| Draw { size, style, index: 1 << 22 }).take(count).collect()
}
