//! A line gets a mark if it may restrict the input, and only then.

use super::{drafted, statement};

const KNOWN: &str = "1 ≤ n ≤ 9\n1 ≤ arr의 길이 ≤ 9\n0 ≤ arr의 원소 ≤ 9";
const TABLE: &str = "n | arr | result\n2 | [3, 5] | 1";

fn in_constraints(line: &str) -> Vec<String> {
    drafted(&statement(&format!("{KNOWN}\n{line}"), TABLE)).unread
}

fn in_story(line: &str) -> Vec<String> {
    drafted(&format!("{line}\n{}", statement(KNOWN, TABLE))).unread
}

#[test]
fn a_line_that_restricts_nothing_gets_no_mark() {
    let lines = [
        "arr[i]는 i+1번 화분의 높이를 의미합니다.",
        "n은 물을 주는 횟수입니다.",
        "n은 정원사의 수, arr는 화분의 상태를 나타냅니다.",
        "arr[i]가 0이면 꽃이 없는 화분을, 1이면 꽃이 핀 화분을 뜻합니다.",
        "물을 줄 화분이 없는 경우 -1을 return 하세요.",
        "수가 클 수 있으므로, 1,003으로 나눈 나머지를 반환합니다.",
        "예를 들어 n이 2이면 화분 2개에 물을 줍니다.",
        "arr에는 같은 값이 있을 수도 있습니다.",
        "깨진 화분도 화분으로 취급합니다.",
        "정원사의 수를 나타내는 n과 높이를 담은 arr가 입력으로 주어집니다.",
        "입력의 제한 조건은 다음과 같습니다.",
        "arr[i] denotes the height of pot i.",
    ];
    for line in lines {
        assert_eq!(in_constraints(line), [""; 0]);
    }
}

#[test]
fn a_restriction_in_the_form_of_a_remark_keeps_its_mark() {
    let lines = [
        "n은 소수입니다.",
        "n은 arr의 길이를 의미합니다.",
        "n은 arr에서 꽃이 핀 화분의 수입니다.",
        "arr[i]는 서로 다른 화분의 번호를 나타냅니다.",
        "arr[i]는 3층 건물의 층을 나타냅니다.",
        "arr는 순열을 나타냅니다.",
        "n은 도달 가능한 위치를 뜻합니다.",
        "어느 화분에서든 출구로 갈 수 있습니다.",
        "빈 화분은 맨 앞에만 있을 수 있습니다.",
        "arr는 회문이므로 절반의 합을 return 하세요.",
        "n은 완전수이며, 없으면 -1을 return 합니다.",
        "n이 홀수인 경우 arr는 회문이며, 그 합을 return 합니다.",
        "답이 여럿이면 아무거나 return 하세요.",
        "정답이 100 이하인 입력만 주어집니다.",
        "예를 들어 [0, 0]은 주어지지 않습니다.",
        "입력은 올바른 것으로 간주합니다.",
        "arr[i] denotes a distinct pot.",
    ];
    for line in lines {
        assert_eq!(in_constraints(line), [line]);
    }
}

#[test]
fn a_guarantee_in_the_story_is_marked_without_the_sentences_around_it() {
    let guarantees = [
        "물을 다 줄 수 있는 경우만 주어집니다.",
        "첫 화분은 항상 비어 있습니다.",
        "빈 정원은 주어지지 않습니다.",
        "답이 있음이 보장됩니다.",
        "꽃은 반드시 한 송이 피어 있습니다.",
        "화분의 높이는 모두 다릅니다.",
        "정렬된 배열 arr가 주어질 때 합을 return 하세요.",
        "It is guaranteed that some pot is empty.",
        "A solution exists.",
    ];
    for guarantee in guarantees {
        assert_eq!(in_story(&format!("정원이 있습니다. {guarantee} 물을 줍니다.")), [guarantee]);
    }
}

#[test]
fn a_story_s_rules_for_the_solution_get_no_mark() {
    let lines = [
        "화분이 비면 항상 0을 return 합니다.",
        "물은 반드시 왼쪽부터 주어야 합니다.",
        "단, 물을 아끼려고 합니다.",
        "높이 ≤ n이면 물을 줍니다.",
    ];
    for line in lines {
        assert_eq!(in_story(line), [""; 0]);
    }
}

#[test]
fn a_qualifier_that_the_constraints_say_again_gets_no_mark() {
    let constraints = format!("{KNOWN}\narr는 오름차순으로 정렬되어 있습니다.");
    let text = format!("정렬된 배열 arr가 주어집니다.\n{}", statement(&constraints, TABLE));
    assert_eq!(drafted(&text).unread, [""; 0]);
}
