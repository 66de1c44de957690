//! How many cases to run, of which sizes and styles.
//!
//! Counts follow from what a case costs by its kind, never from a clock, so the same command runs
//! the same cases.

use std::ops::RangeInclusive;

use crate::model::Cost;
use crate::run::InputMethod;
use crate::spec::Style;

/// Up to here the ladder has every size. Exponential costs break their limits by then.
pub const EVERY_SIZE: usize = 32;

/// Ten rungs to a factor of ten, each about a quarter above the last.
const DECADE: [usize; 10] = [100, 125, 160, 200, 250, 320, 400, 500, 630, 800];

/// So many of the first examples prove a kept runtime.
pub const COMPARED_EXAMPLES: usize = 4;

/// Cutting an input up takes about 40 bytes for each of its values, so it is done up to so many.
pub const LARGEST_SHRUNK: usize = 2_000_000;

pub fn default_cases(cost: Cost, method: InputMethod) -> usize {
    match (cost, method) {
        (Cost::Call, InputMethod::Project) => 1_000,
        (Cost::Call, _) => 2_600,
        (Cost::Interpreter, InputMethod::Project) => 130,
        (Cost::Interpreter, _) => 350,
        (Cost::VirtualMachine, InputMethod::Project) => 60,
        (Cost::VirtualMachine, _) => 100,
        (Cost::Rebuild, _) => 10,
    }
}

/// How many more cases are mutated or shaped, where the puzzle has a description.
pub fn guided_cases(cost: Cost, method: InputMethod) -> usize {
    match (cost, method) {
        (Cost::Call, InputMethod::Project) => 1_000,
        (Cost::Call, _) => 3_400,
        (Cost::Interpreter, InputMethod::Project) => 70,
        (Cost::Interpreter, _) => 250,
        (Cost::VirtualMachine, InputMethod::Project) => 30,
        (Cost::VirtualMachine, _) => 50,
        (Cost::Rebuild, _) => 0,
    }
}

/// How many runs one job may take: shrinking a failure, or trying every smaller input.
pub fn extra_runs(cost: Cost) -> usize {
    match cost {
        Cost::Call => 2_100,
        Cost::Interpreter => 260,
        Cost::VirtualMachine => 130,
        Cost::Rebuild => 16,
    }
}

/// Sizes in rising order, with both ends. A limit is reported at one of these round sizes, so that
/// noise in the timing seldom changes the report.
pub fn ladder(sizes: &RangeInclusive<usize>) -> Vec<usize> {
    let scales = (0..18).map_while(|power| 10_usize.checked_pow(power));
    let round = scales.flat_map(|scale| DECADE.map(|step| step.saturating_mul(scale) / 10));
    let (&first, &last) = (sizes.start(), sizes.end());
    let mut rungs: Vec<usize> = (first..=EVERY_SIZE).chain(round).chain([first, last]).collect();
    rungs.retain(|size| sizes.contains(size));
    rungs.sort_unstable();
    rungs.dedup();
    rungs
}

/// Shares out `cases` among rising `sizes`. The last size always gets some. Small sizes get most,
/// being cheap, and `favoured` sizes get as many as a small one.
pub fn share(cases: usize, sizes: &[usize], favoured: &[usize]) -> Vec<(usize, usize)> {
    let Some((&last, others)) = sizes.split_last() else { return Vec::new() };
    let at_last = match cases {
        _ if others.is_empty() => cases,
        ..12 => 1,
        12..100 => 3,
        100.. => OPENING.len(),
    };
    let left = cases.saturating_sub(at_last);
    let mut shares: Vec<(usize, usize)> = if left <= others.len() {
        (0..left).map(|index| (others[index * others.len() / left], 1)).collect()
    } else {
        let weight =
            |size: &usize| 1.0 / (8 + if favoured.contains(size) { 8 } else { *size }) as f64;
        let (total, spare) = (others.iter().map(weight).sum::<f64>(), left - others.len());
        let (mut sum, mut given) = (0.0, 0);
        let share = |size: &usize| {
            sum += weight(size);
            let due = (spare as f64 * sum / total).round() as usize;
            (*size, 1 + due - std::mem::replace(&mut given, due))
        };
        others.iter().map(share).collect()
    };
    shares.push((last, at_last.max(1)));
    shares
}

/// The styles of a size's first cases, those most likely to break something first.
pub const OPENING: [Style; 11] = [
    Style::Max,
    Style::Random,
    Style::Small,
    Style::Min,
    Style::Alternating,
    Style::Mixed,
    Style::Few,
    Style::Ascending,
    Style::Descending,
    Style::Ends,
    Style::Equal,
];

/// The style of a size's `index`th case.
pub fn style(index: usize) -> Style {
    match index.checked_sub(OPENING.len()) {
        None => OPENING[index],
        Some(later) if later % 4 == 3 => OPENING[4 + later / 4 % (OPENING.len() - 4)],
        Some(later) => [Style::Random, Style::Mixed, Style::Small][later % 4],
    }
}

/// For each share, the index of its first [`style`]. Where the cases are too few for any one size
/// to have every style, the small sizes go round the styles together.
pub fn first_styles(shares: &[(usize, usize)]) -> Vec<usize> {
    let is_sparse = shares.iter().all(|&(_, count)| count < OPENING.len());
    let mut dealt = 0;
    let first = |(rung, &(size, count)): (usize, &(usize, usize))| match count {
        _ if rung + 1 == shares.len() => 0,
        _ if is_sparse && (size <= EVERY_SIZE || rung < OPENING.len()) => {
            let first = (dealt % OPENING.len()).min(OPENING.len() - count);
            dealt = first + count;
            first
        }
        // Sizes with a single case take turns at the first two styles.
        1 => rung % 2,
        _ => 0,
    };
    shares.iter().enumerate().map(first).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_cases_still_reach_every_style() {
        for (least, cases) in [(1, 40), (1, 70), (1, 100), (3, 199), (100, 70)] {
            let shares = share(cases, &ladder(&(least..=100_000)), &[]);
            let firsts = first_styles(&shares);
            let indices = shares.iter().zip(firsts).flat_map(|(it, first)| first..first + it.1);
            let styles: Vec<Style> = indices.map(style).collect();
            assert!(OPENING.iter().all(|it| styles.contains(it)), "{cases} from {least}");
        }
    }

    #[test]
    fn the_ladder_has_both_ends_and_no_wide_gap() {
        let rungs = ladder(&(1..=99_999));
        assert_eq!((rungs[0], rungs[31], rungs[32], rungs[rungs.len() - 1]), (1, 32, 40, 99_999));
        assert!(
            rungs[4..].windows(2).all(|pair| pair[0] < pair[1] && pair[1] * 10 <= pair[0] * 13)
        );
        assert_eq!(ladder(&(70..=70)), [70]);
    }

    #[test]
    fn shares_add_up_and_reach_the_last_size() {
        let sizes = ladder(&(11..=100_000));
        for cases in [1, 2, 11, 12, 57, 60, 61, 551, 100_000] {
            let shares = share(cases, &sizes, &[200]);
            assert_eq!(shares.iter().map(|share| share.1).sum::<usize>(), cases);
            assert_eq!(shares.last().unwrap().0, 100_000);
        }
        assert_eq!(share(0, &sizes, &[]), [(100_000, 1)]);
    }
}
