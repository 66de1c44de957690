//! Finds the sentences of the story that may restrict the input. They are marked, and not read.

use super::{remarks, wording};
use crate::import::fact::{Claim, Expr, Fact, Measure};
use crate::import::markup::Line;
use crate::import::pattern::pattern;

/// `claims` are those of the constraints, which often say again what the story does.
pub fn guarantees(story: &[Line], claims: &[Claim]) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for line in story.iter().filter(|line| !line.text.starts_with('#')) {
        let text = pattern!(r"([다요]\)?\.) *|([a-z]{2}\.) +").replace_all(&line.text, "$1$2\n");
        let sentences = text.lines().map(str::trim);
        let marked = sentences.filter(|it| qualifies_parameter(it, claims) || may_constrain(it));
        found.extend(marked.map(str::to_owned));
    }
    found.dedup();
    found
}

/// As in `정렬된 배열 arr가 주어질 때`, where no claim is of that kind.
fn qualifies_parameter(sentence: &str, claims: &[Claim]) -> bool {
    let qualifies = pattern!(concat!(
        "(서로 다른|중복(?:이 없는|되지 않[는은])|정렬된|길이가 같은|같은 길이의|올바른|소수|[홀짝]수)",
        " (?:[가-힣0-9]+ ){0,4}[A-Za-z_].*주어[지질집진]"
    ));
    let Some(found) = qualifies.captures(sentence) else { return false };
    let words = &found[1];
    !claims.iter().any(|claim| match &claim.fact {
        Fact::Distinct(_) | Fact::Differ(..) => words.starts_with(['서', '중']),
        Fact::Ascending(_) | Fact::Descending(_) => words == "정렬된",
        Fact::AtMost(Expr::Of(a), Expr::Of(b))
            if [a.measure, b.measure] == [Measure::Length; 2] =>
        {
            let back = Fact::AtMost(b.clone().into(), a.clone().into());
            words.contains("길이") && claims.iter().any(|it| it.fact == back)
        }
        _ => false,
    })
}

fn may_constrain(sentence: &str) -> bool {
    let sentence = sentence.trim_end_matches(['.', ')']);
    // What must be done, or is wished for, binds the solution.
    let is_duty = pattern!("(?:[^이]어야|[해아]야|려고) ?(?:합니다|한다)$").is_match(sentence)
        && !pattern!("있어야|없어야|되어야|같아야").is_match(sentence);
    if is_duty || remarks::is_example(sentence) || remarks::is_instruction(sentence) {
        return false;
    }
    let bounds = pattern!(concat!(
        "[≤≦≥≧]|<=|(?:이[상하]|미만)(?:[의인] [가-힣]+)?(?:입니다|이다)$|중복[가-힣 ]*(?:없|않)|정렬되어 있",
        "|서로 다른.*(?:가[집진]|갖|입니다|이다)|(?:서로|모두) 다(?:릅|르[다며고])|[한두세] ?(?:번|개)씩 (?:등장|나[옵오타]|들어)|(?:하나|한 개|한 번)씩?(?:만 있|만? 존재|만? 등장)"
    ));
    let is_case = pattern!("(?:[이라다]면|[인일] ?경우|일 ?때)[, ]").is_match(sentence);
    let is_proviso = sentence.starts_with("단,") && !remarks::is_rule(sentence);
    remarks::is_guarantee(sentence)
        || (is_proviso || bounds.is_match(sentence) && !is_case)
            && !wording::is_about_answer(sentence)
}
