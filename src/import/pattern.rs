//! Regular expressions that are compiled once, on first use.

/// A `&'static Regex`. The pattern may be any expression that needs no local variable.
macro_rules! pattern {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new(&$pattern).expect("the pattern is well formed")
        });
        &*COMPILED
    }};
}
pub(super) use pattern;
