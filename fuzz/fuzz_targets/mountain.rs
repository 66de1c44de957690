//! The mountain reader never panics, and reads the same on every path.
#![no_main]

use puzzlebench::internals::{Progress, solve_mountain};
use puzzlebench::mountain::Options;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    puzzlebench_fuzz::compare_paths(data, |origin, tuning| {
        solve_mountain(origin, &Options::new(), tuning, &Progress::default())
    });
});
