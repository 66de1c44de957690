//! The solvers that a careful person writes first. They trust their input.

use dashu_int::UBig;

/// Scans each line's numbers, and marks the winning ones in a table.
pub fn cards(text: &[u8]) -> [u64; 2] {
    let lines = str::from_utf8(text).unwrap().lines();
    let matches: Vec<usize> = lines
        .map(|line| {
            let (winning, held) = line.split_once('|').unwrap();
            let mut wins = [false; 100];
            numbers(winning).skip(1).for_each(|number| wins[number] = true);
            numbers(held).filter(|&number| wins[number]).count()
        })
        .collect();
    let mut instances = vec![1; matches.len()];
    for (index, &count) in matches.iter().enumerate() {
        let won = instances[index];
        instances[index + 1..][..count].iter_mut().for_each(|later| *later += won);
    }
    [matches.iter().map(|count| (1 << count) >> 1).sum(), instances.iter().sum()]
}

fn numbers(text: &str) -> impl Iterator<Item = usize> {
    let mut digits = text.bytes().map(|byte| usize::from(byte.wrapping_sub(b'0')));
    std::iter::from_fn(move || {
        let first = digits.find(|&digit| digit < 10)?;
        Some(digits.by_ref().take_while(|&digit| digit < 10).fold(first, |n, digit| 10 * n + digit))
    })
}

/// The two-state loop, with no branch.
pub fn tops(tops: &[bool]) -> u64 {
    let (free, taken) = tops.iter().fold((1u32, 0u32), |(free, taken), &top| {
        let top = u32::from(top);
        (((2 + top) * free + (1 + top) * taken) % 10_007, (free + taken) % 10_007)
    });
    u64::from((free + taken) % 10_007)
}

/// The same loop on big integers, adding in place.
pub fn exact(tops: &[bool]) -> UBig {
    let (mut free, mut taken) = (UBig::ONE, UBig::ZERO);
    for &top in tops {
        taken += &free;
        free += &taken;
        if top {
            free += &taken;
        }
    }
    free + taken
}
