//! The scratchcards reader never panics, and reads the same on every path.
#![no_main]

use puzzlebench::internals::{Progress, solve_scratchcards};
use puzzlebench::scratchcards::Options;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    puzzlebench_fuzz::compare_paths(data, |origin, tuning| {
        solve_scratchcards(origin, &Options::new(), tuning, &Progress::default())
    });
});
