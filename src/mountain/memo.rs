//! Top-down: `ways(i, barred)` is the number of ways to finish from the i-th downward triangle,
//! where `barred` says that it may not pair left. O(n) time and memory.
//!
//! The recursion is n + 1 calls deep, so its stack is a `Vec` and not the thread's.

use super::tops::Tops;
use crate::arithmetic::Arithmetic;
use crate::text::Progress;

pub fn count<A: Arithmetic>(arithmetic: A, tops: &Tops, progress: &Progress) -> A::Number {
    let n = tops.len();
    let mut memo: Vec<[Option<A::Number>; 2]> = vec![[None, None]; n + 1];
    // The call at depth i is about triangle i, so a frame is just its `barred`.
    let mut calls = vec![false];
    while let Some(&barred) = calls.last() {
        let index = calls.len() - 1;
        let ways = match memo.get(index + 1) {
            None => arithmetic.number(1),
            Some([Some(after_other), Some(after_right)]) => {
                let mut ways = after_right.clone();
                let (alone, left, up) = (true, !barred, tops.get(index));
                for _ in [alone, left, up].into_iter().filter(|&is_allowed| is_allowed) {
                    arithmetic.add(&mut ways, after_other);
                }
                ways
            }
            Some([after_other, _]) => {
                calls.push(after_other.is_some());
                continue;
            }
        };
        memo[index][usize::from(barred)] = Some(ways);
        calls.pop();
        if barred {
            // Both callers of the next row have returned. Big integers kept there would make
            // memory quadratic.
            memo.truncate(index + 1);
            progress.set((n - index) as u64);
        }
    }
    memo[0][0].take().unwrap_or_default()
}
