//! Two contenders timed in turn, so that a busy spell slows both.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The median time of a call to each, over `rounds` rounds of `calls` calls. They must agree.
pub fn race<T: PartialEq + Debug>(
    rounds: usize,
    calls: usize,
    mut ours: impl FnMut() -> T,
    mut baseline: impl FnMut() -> T,
) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        let (answer, expected) =
            (time(calls, &mut ours, &mut times[0]), time(calls, &mut baseline, &mut times[1]));
        assert!(answer == expected, "the baseline has another answer");
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

fn time<T>(calls: usize, work: &mut impl FnMut() -> T, times: &mut Vec<Duration>) -> T {
    let start = Instant::now();
    (1..calls).for_each(|_| drop(black_box(work())));
    let last = work();
    times.push(start.elapsed() / calls as u32);
    last
}

pub fn report(name: &str, [ours, baseline]: [Duration; 2]) {
    let ratio = ours.as_secs_f64() / baseline.as_secs_f64();
    println!(
        "  {name:<24}{ours:>10.2?} against {baseline:>10.2?}: {ratio:.2}× its time, {:.1}× its speed",
        ratio.recip()
    );
}
