//! Walks every tiling, depth first, so that memory stays at one path. O(tilings) time.

use super::tiling::Choice;
use super::tops::Tops;
use crate::text::Progress;

/// Counts the tilings by reaching each one. The caller bounds their number, and so the depth.
pub fn count(tops: &Tops, progress: &Progress) -> u64 {
    let mut found = 0;
    walk(tops, 0, Choice::Alone, &mut || {
        found += 1;
        if found % (1 << 16) == 0 {
            progress.set(found);
        }
    });
    found
}

fn walk(tops: &Tops, index: usize, previous: Choice, visit: &mut impl FnMut()) {
    if index == tops.len() {
        return visit();
    }
    for choice in [Choice::Alone, Choice::Left, Choice::Right, Choice::Up] {
        let is_allowed = match choice {
            Choice::Alone | Choice::Right => true,
            Choice::Left => previous != Choice::Right,
            Choice::Up => tops.get(index),
        };
        if is_allowed {
            walk(tops, index + 1, choice, visit);
        }
    }
}
