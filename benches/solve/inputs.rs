//! Seeded inputs.

use std::io::Write;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

#[derive(Clone, Copy)]
pub struct Layout {
    pub id_width: usize,
    pub line_end: &'static str,
}

pub fn tops(count: usize) -> Vec<bool> {
    let mut rng = Pcg64::seed_from_u64(1);
    (0..count).map(|_| rng.random()).collect()
}

pub fn tops_text(tops: &[bool], gap: &str) -> Vec<u8> {
    let mut text = Vec::with_capacity(tops.len() * (1 + gap.len()));
    for &top in tops {
        text.push(b'0' + u8::from(top));
        text.extend_from_slice(gap.as_bytes());
    }
    text.truncate(text.len() - gap.len());
    text.push(b'\n');
    text
}

/// Cards in the official layout. As in real inputs, wins stay within runs of about 20 cards.
pub fn cards(count: usize, Layout { id_width, line_end }: Layout) -> Vec<u8> {
    let mut rng = Pcg64::seed_from_u64(4);
    let mut pool: Vec<u8> = (1..100).collect();
    let mut text = Vec::new();
    let field = |&n: &u8| [b' ', if n < 10 { b' ' } else { b'0' + n / 10 }, b'0' + n % 10];
    for id in 1..=count {
        let room = (id.next_multiple_of(20).min(count) - id).min(10);
        let matches = rng.random_range(0..=room);
        let (drawn, _) = pool.partial_shuffle(&mut rng, 35);
        write!(text, "Card {id:>id_width$}:").unwrap();
        text.extend(drawn[..10].iter().flat_map(field));
        text.extend(b" |");
        let held = &mut drawn[10 - matches..][..25];
        held.shuffle(&mut rng);
        text.extend(held.iter().flat_map(field));
        text.extend(line_end.bytes());
    }
    text
}
