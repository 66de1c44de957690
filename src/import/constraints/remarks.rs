//! Tells the clauses that restrict no input, and so need no mark.
//!
//! A mark that is wrongly dropped lets an invalid input blame a right solution with no warning. So
//! a remark must end in one of a few known ways, and have no word that restrictions use. A value
//! that such a clause leaves without bounds is still marked, as a guess.

use std::borrow::Cow;

use super::names::{Names, is_name_part};
use crate::import::pattern::pattern;

/// Things that a name can stand for, and that say nothing of its value. "Prime" and "permutation"
/// are nouns too, which is why these are listed.
const NOUN: &str = "(?:의 수|의 양|개수|횟수|번호|시간|시각|점수|비용|가격|요금|금액|무게|좌표|위치|지점|끝점|이름|거리|높이|정보|상태|난이도|[가-힣]력)";

/// Whether `text` promises something of every input.
pub fn is_guarantee(text: &str) -> bool {
    pattern!(concat!(
        "주어지지|들어오지 ?않|만 ?(?:입력으로 ?)?(?:주어|들어[오옵온])|(?:경우|입력)[은는이가도] ?(?:없|존재하지)",
        "|보장|항상|언제나|반드시|무조건|가정(?:합|한다|해도|하셔도|하세요)",
        r"|(?i-u:guarantee|\b(?:always|never|assume|(?:solution|answer) exists)\b)"
    ))
    .is_match(text)
}

pub fn is_example(sentence: &str) -> bool {
    pattern!(
        r"^[ (]*(?:예를 ?들[어면자]|예컨대|예시? ?[):]|(?i-u:for example|for instance|e\.g|ex\)))"
    )
    .is_match(sentence)
        && !is_guarantee(sentence)
        && !pattern!("불가능|않|없|(?i-u:not|invalid)").is_match(sentence)
}

/// Whether the clause says what to return, and gives no fact about the input as its reason.
pub fn is_instruction(clause: &str) -> bool {
    let asks = pattern!(concat!(
        "(?:return|리턴|반환|출력) ?(?:해 ?주세요|해 ?주십시오|하세요|하시오|하라|합니다|한다|하면 (?:됩니다|된다)|해야 (?:합니다|한다)|하며)$",
        "|^(?:If [^,]+, r|R)eturn "
    ));
    // Where several answers are right, a right solution can differ from the reference.
    let says_more = pattern!(
        "므로|때문|[지으이]니[, ]|[없않지되]고|지만|으나|단,|아무|어느|상관|관계 ?없|오차|(?i-u:any|since|because|error)"
    );
    asks.is_match(clause.trim()) && !says_more.is_match(&clause.replace("수 있으므로", ""))
}

pub fn is_remark(clause: &str, names: &Names<'_>) -> bool {
    let clause = clause.trim();
    !is_guarantee(clause)
        && (is_instruction(clause)
            || is_signpost(clause)
            || is_permission(clause)
            || is_rule(clause)
            || is_introduction(clause) && !has_restriction(clause)
            || is_meaning(clause) && is_neutral(clause, names))
}

/// The clause without words that only say what its subject stands for: `s는 이름을 나타내는 …`.
pub fn without_gloss<'a>(clause: &'a str, names: &Names<'_>) -> Cow<'a, str> {
    let gloss = pattern!("^(.+?[은는] )([가-힣 ]+[을를] (?:나타내는|의미하는|뜻하는) )(.*)$");
    match gloss.captures(clause).filter(|found| is_neutral(&found[2], names)) {
        Some(found) if !is_meaning(clause) || !is_neutral(clause, names) => {
            format!("{}{}", &found[1], &found[3]).into()
        }
        _ => clause.into(),
    }
}

/// It points to other lines, or tells how tests are scored.
fn is_signpost(clause: &str) -> bool {
    pattern!(concat!(
        "^[가-힣 ]*(?:제한 ?(?:조건|사항)|의미)[은는] (?:다음과|아래와) 같(?:다|습니다)$|^다음은 [^,]+ 설명(?:이다|입니다)$",
        "|^주어진 조건 외 추가 제한 ?사항[은이]? 없습니다$",
        "|^[가-힣 ]*효율성 테스트[가-힣 ]*(?:점수가 있는 문제입니다|부분 점수가 (?:있|주어집)[습니다]+)$"
    ))
    .is_match(clause)
}

/// It lists the parameters, each with what it stands for.
fn is_introduction(clause: &str) -> bool {
    pattern!("(?:나타내는|담은) .*[A-Za-z0-9_](?:[이가] (?:입력으로 |매개변수로 )?|으?로 )주어(?:집니다|진다)$|입력 ?받(?:는다|습니다)$").is_match(clause)
}

/// It allows more inputs, not fewer. "Can be reached" is no such thing, so the verbs are listed.
fn is_permission(clause: &str) -> bool {
    let allows = pattern!(concat!(
        "(?:있을|없을|않을|같을|다를|중복될|주어질|포함될|나올|등장할) 수도? 있(?:습니다|다|으며|음에 [유주]의[가-힣 ]+)$",
        "|대소 ?관계는 정해져 ?있지 않습니다$"
    ));
    let limits = pattern!("[0-9]|만 |최[대소]|까지|이[상하내]|[없않있지되]고|지만|으나|므로");
    allows.is_match(clause) && !limits.is_match(clause)
}

/// It tells how to treat an input, whichever is given.
pub fn is_rule(clause: &str) -> bool {
    let treats = pattern!(concat!(
        "(?:로 ?(?:간주|취급)|무시|문자[로를는] (?:구분|구별))(?:합니다|한다|하며)$",
        "|(?:순서는 고려|문자[를는]? (?:구분|구별)[을은]? ?)하지 않(?:습니다|는다|으며)$"
    ));
    let assumes = pattern!("올바|유효|[없않는된] 것으로|[없않지되]고|지만|으나|므로|만 ");
    treats.is_match(clause) && !assumes.is_match(clause)
}

/// It has the form of saying what a name stands for.
fn is_meaning(clause: &str) -> bool {
    let means = pattern!(
        concat!(
            "(?:(?:의미|뜻)(?:합니다|한다|하며|입니다|이다|이며)|나타(?:냅니다|낸다|내며)|{NOUN}(?:입니다|이다|이며|이고)",
            "|(?:각|번째?|들의) .*{NOUN}[이가을를] (?:담겨|들어|적혀|담고) ?있(?:습니다|다|으며)",
            "|(?:나타내는|의미하는|{NOUN}[이가을를] (?:담긴|담은|들어 ?있는)) (?:[12]차원 )?(?:정수 ?|문자열 ?)?(?:배열)?(?:입니다|이다|이며|로))$",
            r"|(?-u:\b(?:represents|denotes|means|stands for)\b)"
        )
        .replace("{NOUN}", NOUN)
    );
    means.is_match(clause)
}

/// Whether `text` has a word that restrictions use, or a number that is more than a label.
fn has_restriction(text: &str) -> bool {
    // What a value stands for may well be a lack, as in `1은 지나갈 수 없는 칸`.
    let is_legend =
        pattern!(r#"^(?:[^ ]+[이가] )?(?:-?[0-9]+|"[^"]*"|'[^']*') ?(?:[은는]|이?라?면) "#)
            .is_match(text);
    let lack = pattern!("[없않]는|못하는|불?가능한");
    let text = &*if is_legend { lack.replace_all(text, "") } else { text.into() };
    let restricts = pattern!(concat!(
        "[≤<≥>=≠~]|이[상하내]|미만|초과|보다|최[대소]|적어도|부터|까지|사이|범위|제외|[^가-힣]만 |[로에]만|뿐|오직",
        "|없|않|못|아[닌니닙]|서로|중복|같|동일|다[른르릅]|유일|고유|하나|[한두세네] ?(?:번|개|쌍|명|자리|글자)|씩|모[든두]|중 ",
        "|정렬|[오내][름림]차|순서|순으로|차례|증가하는 수|연속|[배약소홀짝양음]수(?:[^가-힣]|[인이입로를가])|자연수|[양음]의 |제곱|순열|부분|[의총] ?합",
        "|이루어|이뤄|구성|포함|존재|가능|올바|유효|형[식태]|꼴|구분|[대소]문자|알파벳|트리|루트|그래프|연결|사각|대칭",
        r"|(?i-u:\b(?:no|not|only|all|every|one|once|most|least|than|between|same|equal|distinct|different",
        r"|unique|sorted|order|valid|odd|even|prime|positive|negative|multiple|tree|connected|permutation)\b)"
    ));
    let labels =
        pattern!(r"\[[0-9]\]|[a-z] ?\+ ?1|[0-9]차원|[0-9]+ ?(?:[은는]|이?라?면|[일인] ?경우)");
    restricts.is_match(text) || labels.replace_all(text, "").contains(|c: char| c.is_ascii_digit())
}

/// Whether `text` has no word of restriction, and relates no two fields.
fn is_neutral(text: &str, names: &Names<'_>) -> bool {
    // In `k는 arr의 길이를 뜻합니다` and `a[i]는 b[i]번 학생의 점수입니다`, one field bounds another.
    let topics =
        pattern!(r"[A-Za-z0-9_]+(?:\[[a-z0-9]\])*(?:의 (?:각 )?원소)?(?:에?[은는]|[와과,]) ");
    let (named, rest) = (names.fields_in(text), topics.replace_all(text, ""));
    let measures = pattern!("(?:의|배열) (?:길이|크기|개수)|(?i-u:length|size)").is_match(text);
    let has_subject = topics.is_match(text) || text.starts_with(is_name_part);
    !has_restriction(text)
        && (names.fields_in(&rest).is_empty() || named.len() == 1 && has_subject)
        && (named.is_empty() || !measures)
}
