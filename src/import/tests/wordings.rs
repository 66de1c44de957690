//! Constraints that are understood in full.

use super::assert_read;

#[test]
fn every_wording_of_a_range_gives_that_range() {
    let wordings = [
        "1 ≤ n ≤ 100,000",
        "1 <= n <= 100000",
        "0＜n≦10⁵",
        "100,000 ≥ n > 0",
        "1 ≤ `n` < 10^5 + 1",
        "- **1 ≤ n ≤ 1e5**",
        "1 ≤ n (= 계단의 수) ≤ 10 x 10^4",
        "n은 100,000 이하의 자연수입니다.",
        "n은 10만 이하인 양의 정수",
        "n의 범위 : 1이상, 100,001미만",
        "계단의 수 n은 1개 이상 100,000개 이하입니다.",
        "n은 0보다 크고 100,000보다 작거나 같은 정수입니다.",
        "n은 1 이상이며, 100,000을 넘지 않습니다.",
        "n은 1부터 100,000까지의 정수입니다.",
        "n is a natural number less than or equal to 100,000.",
        "n is an integer between 1 and 100,000, inclusive.",
        "n is at least 1 and at most 10^5",
        "계단의 수 n : 1 ≤ n ≤ 100,000, n은 자연수",
    ];
    for wording in wordings {
        assert_read(wording, "n | result\n7 | 1", "n: int(1..100_000)");
    }
}

#[test]
fn every_wording_of_a_list_gives_that_list() {
    let wordings = [
        "1 ≤ arr의 길이 ≤ 50\n1 ≤ arr의 원소 ≤ 99",
        "1 <= arr.length <= 50\n1 <= arr[i] <= 99",
        "arr의 길이는 1 이상 50 이하입니다.\n각 원소는 1 이상 99 이하입니다.",
        "arr은 길이 1 이상, 50 이하인 배열입니다. arr의 모든 수는 100 미만의 자연수입니다.",
        "배열 arr의 크기 : 50 이하의 자연수\narr 배열의 각 원소의 값은 1 이상 99 이하",
        "arr에 담긴 숫자의 개수는 1개 이상 50개 이하이며, 각 원소는 1 이상 99 이하입니다.",
        "1 ≤ n ≤ 50\narr의 길이 = n\narr는 1 이상 99 이하의 정수로 이루어져 있습니다.",
        "The length of arr is between 1 and 50.\nEach element of arr is between 1 and 99.",
        "1 ≤ arr의 길이 ≤ 50\narr에는 1 이상 99 이하의 자연수가 담겨있다.",
        "1 ≤ len(arr) ≤ 50\nEach element is a natural number less than 100.",
    ];
    for wording in wordings {
        assert_read(wording, "arr | result\n[3, 8] | 1", "arr: list(int(1..99), len = 1..50)");
    }
}

#[test]
fn every_wording_of_an_alphabet_gives_those_letters() {
    let wordings = [
        ("s는 알파벳 소문자로만 이루어져 있습니다.", "a-z"),
        ("s는 알파벳 소문자로만", "a-z"),
        ("문자열은 모두 소문자로 이루어져 있습니다.", "a-z"),
        ("\"s\"의 원소는 영소문자로 이루어져 있습니다.", "a-z"),
        ("s는 영어 대문자와 소문자, 공백(\" \")으로 구성되어 있습니다.", "a-zA-Z "),
        ("s는 영소문자 또는 0부터 9까지의 숫자로 이루어진 문자열입니다.", "a-z0-9"),
        ("s는 알파벳 소문자 'a', 'b', 'z'로만 이루어져 있습니다.", "abz"),
        ("s는 소문자와 '-', '\"', '\\'로 이루어져 있습니다.", r#"a-z\"\\-"#),
        ("s consists only of lowercase English letters and digits.", "a-z0-9"),
        ("s contains only lowercase and uppercase letters.", "a-zA-Z"),
    ];
    for (wording, letters) in wordings {
        let input = format!("s: string(\"{letters}\", len = 1..9)");
        assert_read(&format!("1 ≤ s의 길이 ≤ 9\n{wording}"), "s | result\n\"ab\" | 1", &input);
    }
}

#[test]
fn a_length_may_be_another_field() {
    assert_read(
        "1 ≤ n ≤ 100,000\ntops의 길이 = n\ntops[i]는 0 또는 1입니다.",
        "n | tops | result\n2 | [0, 1] | 11",
        "n: int(1..100_000)\ntops: list(int(0..1), len = n)",
    );
}

#[test]
fn a_chain_is_solved_for_the_order_of_the_fields() {
    let (chain, lines) = ("1 ≤ low < high < n ≤ 50", "\n2 | 3 | 4 | 1");
    assert_read(
        chain,
        &format!("low | high | n | result{lines}"),
        "low: int(1..48)\nhigh: int(low + 1..49)\nn: int(high + 1..50)",
    );
    assert_read(
        chain,
        "n | high | low | result\n4 | 3 | 2 | 1",
        "n: int(3..50)\nhigh: int(2..n - 1)\nlow: int(1..high - 1)",
    );
    assert_read(
        "1 ≤ a의 길이 ≤ 5\n1 ≤ a의 원소 ≤ k ≤ 9",
        "a | k | result\n[2] | 3 | 1",
        "a: list(int(1..9), len = 1..5)\nk: int(max(a)..9)",
    );
}

#[test]
fn a_comma_lists_subjects_or_starts_a_chain() {
    let table = "a | b | result\n2 | 3 | 1";
    assert_read("1 ≤ a, b ≤ 9, a ≠ b", table, "a: int(1..9)\nb: int(1..9)\nwhere a != b");
    for differing in ["1 ≤ a ≠ b ≤ 9", "a, b : 9 이하인 자연수 (단, a ≠ b 입니다.)"]
    {
        assert_read(differing, table, "a: int(1..9)\nb: int(1..9)\nwhere a != b");
    }
    assert_read("0 < a < 5, 0 < b < 1,000", table, "a: int(1..4)\nb: int(1..999)");
    assert_read(
        "1 ≤ a, b의 길이 ≤ 9\na와 b는 숫자로만 이루어져 있습니다.",
        "a | b | result\n\"1\" | \"23\" | 1",
        "a: string(\"0-9\", len = 1..9)\nb: string(\"0-9\", len = 1..9)",
    );
}

#[test]
fn a_row_s_members_go_by_their_names() {
    assert_read(
        "a의 길이 = b의 길이 = 2\n1 ≤ a[0], b[0] ≤ 5\n0 ≤ a[1], b[1] ≤ 9",
        "a | b | result\n[1, 0] | [2, 3] | 1",
        "a: row(x0: int(1..5), x1: int(0..9))\nb: row(x0: int(1..5), x1: int(0..9))",
    );
    assert_read(
        "2 ≤ n ≤ 9\n1 ≤ pipes의 길이 ≤ n * (n - 1) / 2\npipes의 각 행은 [u, v, 굵기] 형태입니다.
         1 ≤ u, v ≤ n\nu와 v는 서로 다릅니다.\n굵기는 10 이상 500 이하인 10의 배수입니다.",
        "n | pipes | result\n3 | [[1, 2, 30], [3, 2, 10]] | 1",
        "n: int(2..9)\npipes: list(row(u: int(1..n), v: int(1..n), \
         굵기: int(10..500, step = 10), where = u != v), len = 1..n * (n - 1) / 2)",
    );
}

#[test]
fn grids_are_square_or_rectangular_as_stated() {
    assert_read(
        "1 ≤ (a의 길이 = n) ≤ 4\n2 ≤ a[i]의 길이 = 칸의 수 = m ≤ 5\na는 소문자로만 구성",
        "a | result\n[\"ab\"] | 1",
        "a: grid(\"a-z\", rows = 1..4, cols = 2..5)",
    );
    assert_read(
        "field의 한 변의 길이는 2 이상 9 이하입니다.\nfield의 각 칸은 0 또는 1입니다.",
        "field | result\n[[0, 1], [1, 0]] | 1",
        "field: grid(int(0..1), rows = 2..9, square)",
    );
    assert_read(
        "field는 N x N 크기의 2차원 배열입니다.\n2 ≤ N ≤ 30\nfield의 원소는 0, 2, 5 중 하나입니다.",
        "field | result\n[[0, 2], [5, 0]] | 1",
        "field: grid(one_of(0, 2, 5), rows = 2..30, square)",
    );
    assert_read(
        "1 ≤ lawn의 세로 길이 ≤ 8\n2 ≤ lawn의 가로 길이 ≤ 9\n모든 lawn[i]의 길이는 같습니다.
         lawn은 '.'과 '#'으로만 이루어져 있습니다.\n0 ≤ c < lawn의 가로 길이",
        "lawn | c | result\n[\"#..\", \"...\"] | 2 | 1",
        "lawn: grid(\"#.\", rows = 1..8, cols = 2..9)\nc: int(0..len(lawn[0]) - 1)",
    );
}

#[test]
fn order_uniqueness_and_membership_are_kept() {
    assert_read(
        "1 ≤ ids의 길이 ≤ 9\nids의 길이는 홀수입니다.\n1 ≤ ids의 원소 ≤ 99\n중복된 원소는 없습니다.
         ids는 오름차순으로 정렬되어 있습니다.\ncalls의 길이는 ids의 길이보다 1 큽니다.
         calls는 ids의 원소로만 이루어져 있습니다.",
        "ids | calls | result\n[1, 5, 8] | [5, 5, 1, 8] | 1",
        "ids: list(int(1..99), len = 1..9, distinct, sorted)\n\
         calls: list(pick(ids), len = len(ids) + 1)\nwhere len(ids) % 2 == 1",
    );
    assert_read(
        "1 ≤ seats의 길이 ≤ 9\n1 ≤ seats의 원소 ≤ seats의 길이\nseats의 원소는 모두 서로 다릅니다.",
        "seats | result\n[2, 1] | 1",
        "seats: permutation(1..9)",
    );
}

#[test]
fn a_stated_zero_outweighs_the_word_natural() {
    assert_read("n은 0 이상 9 이하인 자연수입니다.", "n | result\n3 | 1", "n: int(0..9)");
}

#[test]
fn every_wording_of_choices_gives_those_choices() {
    let wordings = [
        "mode는 0,2,5 중 하나의 값을 갖습니다.",
        "mode는 0, 2, 5 세 가지 중 하나입니다.",
        "- mode는 다음 중 하나입니다.\n  - 0 : 정지\n  - 2 : 갈 수 없는 길\n  - 5는 후진",
        "mode는 아래 세 가지 값 중 하나입니다.\n0: 정지\n2: 전진\n5: 후진",
    ];
    for wording in wordings {
        assert_read(wording, "mode | result\n2 | 1", "mode: one_of(0, 2, 5)");
    }
}

#[test]
fn every_wording_of_a_single_letter_gives_that_letter_once() {
    let size = "- 2 ≤ map의 길이 = map[i]의 길이 ≤ 9";
    let letters = "- map은 'A', 'B', '.'으로만 이루어져 있습니다.\n-";
    let wordings = [
        format!("{letters} \"A\"와 \"B\"는 한 번씩 나옵니다."),
        format!("{letters} map에는 A, B가 각각 정확히 1개씩만 존재합니다."),
        format!("{letters} 'A' and 'B' appear exactly once in map."),
        "- map[i]는 다음 문자들로 이루어져 있으며 입구는 하나만 있습니다. 출구는 하나만 있습니다.
  - A : 입구\n  - B : 출구\n  - . : 길"
            .into(),
    ];
    for wording in wordings {
        let input = "map: grid(\"AB.\", rows = 2..9, square, once = \"AB\")";
        assert_read(&format!("{size}\n{wording}"), "map | result\n[\"A.\", \".B\"] | 1", input);
    }
}

#[test]
fn beside_the_length_of_columns_that_of_rows_is_their_number() {
    assert_read(
        "1 ≤ g의 행의 길이 ≤ 5\n2 ≤ g의 열의 길이 ≤ 7\ng는 직사각형입니다.\n0 ≤ g[i][j] ≤ 9",
        "g | result\n[[1, 2], [3, 4]] | 1",
        "g: grid(int(0..9), rows = 1..5, cols = 2..7)",
    );
}

#[test]
fn the_ending_that_members_share_names_them_all() {
    assert_read(
        "1 ≤ rails의 길이 ≤ 5\nrails[i]는 [출발 역 번호, 도착 역 번호] 형태입니다.\n1 ≤ 역 번호 ≤ 7",
        "rails | result\n[[1, 2]] | 1",
        "rails: list(row(출발_역_번호: int(1..7), 도착_역_번호: int(1..7)), len = 1..5)",
    );
}

#[test]
fn a_power_of_two_divides_the_largest() {
    let line = "n은 2의 거듭제곱이며, 범위는 1 ≤ n ≤ 64입니다.";
    assert_read(line, "n | result\n8 | 1", "n: int(1..64)\nwhere 2^62 % n == 0");
}

#[test]
fn a_quotient_is_rounded_up_unless_an_example_rounds_it_down() {
    let lines = "1 ≤ n ≤ 99\nn / 10 ≤ k ≤ 99";
    assert_read(lines, "n | k | result\n64 | 7 | 1", "n: int(1..99)\nk: int((n + 9) / 10..99)");
    assert_read(lines, "n | k | result\n64 | 6 | 1", "n: int(1..99)\nk: int(n / 10..99)");
}

#[test]
fn values_that_never_come_together_become_a_condition() {
    for line in ["h와 w가 모두 1인 경우는 없습니다.", "(h, w) = (1, 1)인 입력은 주어지지 않습니다."]
    {
        assert_read(
            &format!("1 ≤ h, w ≤ 9\n{line}"),
            "h | w | result\n1 | 2 | 1",
            "h: int(1..9)\nw: int(1..9)\nwhere (h != 1 or w != 1)",
        );
    }
}

#[test]
fn a_sum_may_be_another_argument() {
    for (relation, option) in [("=", "sum = n"), ("≤", "total = n")] {
        assert_read(
            &format!("1 ≤ n ≤ 9\n1 ≤ a의 길이 ≤ 5\n0 ≤ a의 원소 ≤ 9\na의 원소 총합 {relation} n"),
            "n | a | result\n3 | [1, 2] | 1",
            &format!("n: int(1..9)\na: list(int(0..9), len = 1..5, {option})"),
        );
    }
}
