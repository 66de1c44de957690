//! Values that never come together, as in `m과 n이 모두 1인 경우는 주어지지 않습니다`.

use super::relation::number;
use super::skeleton::{Skeleton, expand};
use crate::import::fact::{Expr, Fact};
use crate::import::pattern::pattern;
use crate::import::table::Table;

pub fn read(table: &Table, skeleton: &Skeleton) -> Option<Vec<Fact>> {
    let clause = pattern!(expand(concat!(
        r"^(?:\((?<left>{E}(?:,{E})+)\)=\((?<right>{E}(?:,{E})+)\)",
        "|(?<all>{E}(?:[,와과]{E})+)[이가](?:모두|둘다)(?<value>{E}))",
        "인(?:경우|입력)[은는](?:입력으로)?(?:(?:주어지|들어오)지않|없)습니다$"
    )))
    .captures(&skeleton.text)?;
    let integers = |names: [&str; 2]| -> Option<Vec<Expr>> {
        let terms = skeleton.terms(names.iter().find_map(|it| clause.name(it))?.as_str());
        terms.iter().map(|it| Some(number(table, it).filter(|it| it.1)?.0)).collect()
    };
    let (left, right) = (integers(["left", "all"])?, integers(["right", "value"])?);
    (right.len() == left.len() || clause.name("value").is_some() && right.len() == 1)
        .then(|| vec![Fact::AnyDiffers(left.into_iter().zip(right.into_iter().cycle()).collect())])
}
