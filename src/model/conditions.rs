//! The conditions that a solution is built under.

use std::sync::Arc;

use super::judge::Judge;

/// Every language's build is given this value, so a new condition is one field here, and is read
/// by the languages that it concerns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    /// Whose defines and language standards to use.
    pub judge: Option<Judge>,
    /// It helps to judge, as a reference does, so no limit of a judge's is built into it.
    pub is_helper: bool,
    /// The puzzle has linked lists or trees, whose types a solution may leave undefined.
    pub has_nodes: bool,
    pub variant: Variant,
    /// It takes the place of the main source, in this build and in those made from it.
    pub text: Option<Arc<str>>,
    /// If that text switches between edits, at how many spots it does.
    pub spots: Option<usize>,
}

/// One edit to a build, which tests a cause. Its time, memory and stack depth are not those of the
/// usual build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Usual,
    /// Reports each place where signed arithmetic overflows. Where the runtime does not check
    /// indexes itself, it also stops at a bad one.
    Sanitized,
    /// Has spare room around each array, and goes on past a bad index.
    Padded,
    /// Has 64-bit integers in place of 32-bit ones.
    Widened,
    /// Gives the type's nearest value for a result that does not fit, where the usual build wraps.
    Saturated,
    /// Has the runtime's limit on nested calls lifted.
    Deep,
    /// Runs on a runtime that compiles as it goes, in place of the language's usual interpreter.
    Jit,
    /// Puts a crash on its own line, where the usual build may name another of its function.
    Unoptimised,
    /// Counts how each condition and comparison of its main source came out.
    Traced,
}

impl Conditions {
    /// Whether a function may use what LeetCode imports and defines for it.
    pub fn is_leetcode(&self) -> bool {
        self.judge == Some(Judge::LeetCode)
    }

    pub fn for_helper(self) -> Self {
        Self { is_helper: true, ..self }
    }
}
