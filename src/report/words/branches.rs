//! What a solution's traces showed: the branches that no case took, and the fields that work follows.

use super::quantities::all_of;
use crate::check::{Branch, FieldGrowth, Never, Unreached};
use crate::text::{Words, grouped, say};

pub fn unreached(unreached: &Unreached) -> Words {
    let (s, runs) = (if unreached.cases == 1 { "" } else { "s" }, grouped(unreached.cases as u64));
    match unreached.branches.len() {
        1 => say!(
            "1 branch was not taken in {runs} traced run{s}",
            "{runs}번 추적하는 동안 한 번도 타지 않은 분기가 1개 있습니다"
        ),
        count => say!(
            "{count} branches were not taken in {runs} traced run{s}",
            "{runs}번 추적하는 동안 한 번도 타지 않은 분기가 {count}개 있습니다"
        ),
    }
}

pub fn branch(branch: &Branch) -> Words {
    let Branch { line, text, never } = branch;
    match never {
        Never::True => say!("line {line}, never true: {text}", "{line}번째 줄, 항상 거짓: {text}"),
        Never::False => say!("line {line}, never false: {text}", "{line}번째 줄, 항상 참: {text}"),
        Never::Run => {
            say!("line {line}, never run: {text}", "{line}번째 줄, 실행된 적 없음: {text}")
        }
    }
}

/// Such as `n^1.0 and len(words)^2.0`.
pub fn by_field(fields: &[FieldGrowth]) -> Words {
    all_of(fields.iter().map(|it| Words::verbatim(format!("{}^{:.1}", it.field, it.exponent))))
}
