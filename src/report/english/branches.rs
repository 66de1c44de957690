//! What a solution's traces showed: the branches that no case took, and the fields that work follows.

use super::quantities::listed;
use crate::check::{Branch, FieldGrowth, Unreached};
use crate::text::plural;

pub fn unreached(unreached: &Unreached) -> String {
    let runs = plural(unreached.cases as u64, "traced run");
    match unreached.branches.len() {
        1 => format!("1 branch was not taken in {runs}"),
        count => format!("{count} branches were not taken in {runs}"),
    }
}

pub fn branch(branch: &Branch) -> String {
    format!("line {}, never {}: {}", branch.line, branch.never.name(), branch.text)
}

/// Such as `n^1.0 and len(words)^2.0`.
pub fn by_field(fields: &[FieldGrowth]) -> String {
    listed(fields.iter().map(|it| format!("{}^{:.1}", it.field, it.exponent)), "and")
}
