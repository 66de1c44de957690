//! What is not understood is marked, and never misread.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{draft, drafted, statement};
use crate::spec::Rng;

const TABLE: &str = "n | arr | board | s | result\n4 | [3, 5] | [[1, 2], [3, 4]] | \"ab\" | 1";
const KNOWN: &str = "1 ≤ n\n1 ≤ arr의 길이\n1 ≤ arr의 원소\n1 ≤ board의 길이\n1 ≤ board[i][j]";

/// The examples keep the obvious misreading of each line, so they cannot be what catches it.
#[test]
fn a_line_that_only_looks_like_a_bound_bounds_nothing() {
    let lines = [
        "n은 77 이상이 아닙니다.",
        "n은 77 이하이거나 900 이상입니다.",
        "n은 77 이하일 수 있습니다.",
        "n은 77 이하의 소수입니다.",
        "n은 77자리 이하의 자연수입니다.",
        "n(홀수)은 77 이하입니다.",
        "n의 제곱은 77 이하입니다.",
        "홀수인 n은 77 이하입니다.",
        "1 ≤ 2n ≤ 77",
        "1 ≤ n ≤ 77 (s의 길이 < 3일 때)",
        "유형 2 : 1 ≤ n ≤ 77",
        "1 ≤ n = ≤ 77",
        "1 ≤ n ≤ 77.5",
        "1 ≤ n ≤ 77!",
        "1 ≤ n ≤ 77^77",
        "1 ≤ arr ≤ 77",
        "1 ≤ s ≤ 77",
        "s가 짧다면, n은 77 이하입니다.",
        "s가 짧은 경우에는 다릅니다(1 ≤ n ≤ 77).",
        "정답은 배열이며, 길이는 77 이하입니다.",
        "return 할 배열의 각 원소는 77 이하입니다.",
        "n은 점수이고 상금은 따로이며, 77 이하입니다.",
        "짝수 번째 arr의 원소는 77 이하입니다.",
        "arr의 원소의 곱은 77 이하입니다.",
        "arr의 마지막 원소는 77 이하입니다.",
        "arr[n]은 77 이하입니다.",
        "모든 원소는 77 이하입니다.",
        "길이는 77 이하입니다.",
        "board의 크기는 7 x 11 이하입니다.",
        "board의 행의 길이는 77 이하입니다.",
        "board[i][j]는 모두 서로 다릅니다.",
        "arr에는 중복된 원소가 있습니다.",
        "arr는 오름차순으로 정렬되어 있지 않습니다.",
        "s는 소문자와 특수문자로 이루어져 있습니다.",
        "0 ≤ n ≤ arr[i], board[i][j] ≤ 77",
        "If s is short, n is at most 77.",
        "n is not between 77 and 99.",
    ];
    let stated = |input: &str, guesses: &[String]| {
        let guessed = guesses.join("\n").matches("77").count();
        (
            input.matches("77").count() - guessed,
            input.contains("distinct"),
            input.contains("sorted"),
        )
    };
    for line in lines {
        let drafted = drafted(&statement(&format!("{KNOWN}\n{line}"), TABLE));
        assert_eq!(drafted.unread, [line]);
        assert_eq!(
            stated(&drafted.input, &drafted.guessed),
            (0, false, false),
            "{line}: {drafted:#?}"
        );
        let is_guessed = |name: &str| drafted.guessed.iter().any(|guess| guess.starts_with(name));
        assert!(
            ["n is", "len(arr)", "arr[i]", "len(board)", "s is"].map(is_guessed) == [true; 5],
            "{line}"
        );
    }
}

#[test]
fn the_lines_under_a_condition_stay_unread() {
    let table = "kind | n | result\n1 | 3 | 1";
    let nested = "- kind가 1인 경우\n  - 1 ≤ n ≤ 5\n- 1 ≤ kind ≤ 2";
    assert_eq!(drafted(&statement(nested, table)).unread, ["kind가 1인 경우", "1 ≤ n ≤ 5"]);
    let pasted = drafted(&statement("1 ≤ kind ≤ 2\nkind가 1인 경우\n1 ≤ n ≤ 5", table));
    assert_eq!((pasted.unread.len(), pasted.guessed.len()), (2, 1));
}

#[test]
fn of_two_bounds_the_looser_is_kept_and_the_other_marked() {
    let table = "n | result\n3 | 1";
    let subtask = "1 ≤ n ≤ 900\n정확성 테스트 제한 사항\n1 ≤ n ≤ 20";
    for constraints in ["1 ≤ n ≤ 20\n1 ≤ n ≤ 900", subtask] {
        let drafted = drafted(&statement(constraints, table));
        assert_eq!(
            (&*drafted.input, &drafted.unread[..]),
            ("n: int(1..900)", &["1 ≤ n ≤ 20".into()][..])
        );
    }
}

#[test]
fn a_line_that_an_example_breaks_is_marked_and_the_example_is_let_in() {
    let drafted = drafted(&statement("5 ≤ n ≤ 50", "n | result\n-3 | 1"));
    assert_eq!(drafted.unread, ["5 ≤ n ≤ 50 (as it was read, an example breaks this)"]);
    assert_eq!(drafted.guessed, ["n is within -100..100"]);
}

#[test]
fn half_a_line_is_used_and_the_line_is_still_marked() {
    let line = "k는 남은 연료를 나타내는 소수이며, 2 이상 30 이하입니다.";
    let drafted = drafted(&statement(line, "k | result\n3 | 1"));
    assert_eq!((&*drafted.input, drafted.guessed.len()), ("k: int(2..30)", 0));
    assert_eq!(drafted.unread, [line]);
}

#[test]
fn a_constraint_that_is_understood_but_cannot_be_said_is_marked() {
    let constraints = "1 ≤ a의 길이 = b의 길이 ≤ 5\n1 ≤ a[i], b[i] ≤ 9\na[i] < b[i]";
    let drafted = drafted(&statement(constraints, "a | b | result\n[1, 7] | [2, 8] | 1"));
    assert_eq!(drafted.unread, ["a[i] < b[i]"]);
}

#[test]
fn a_power_that_copying_flattened_is_restored_and_marked() {
    let table = "n | result\n3 | 1";
    for (flat, input) in [("109", "n: int(1..10^9)"), ("231 - 1", "n: int(1..2_147_483_647)")] {
        let drafted = drafted(&statement(&format!("1 ≤ n ≤ {flat}"), table));
        assert_eq!((&*drafted.input, drafted.guessed.len()), (input, 1));
    }
    for plain in ["100", "1000", "1,015", "10900", "25", "255", "1024", "2^20", "10**9", "109만"] {
        assert!(drafted(&statement(&format!("1 ≤ n ≤ {plain}"), table)).guessed.is_empty());
    }
}

#[test]
fn a_flattened_power_is_found_in_any_wording() {
    for line in [
        "n은 109을 넘지 않는 자연수입니다.",
        "n은 1부터 109까지의 자연수입니다.",
        "n은 1 ~ 109 사이의 자연수입니다.",
        "109 ≥ n ≥ 1",
    ] {
        let drafted = drafted(&statement(line, "n | result\n3 | 1"));
        assert_eq!((&*drafted.input, drafted.guessed.len()), ("n: int(1..10^9)", 1), "{line}");
    }
    let two = drafted(&statement("1 ≤ n ≤ 107, 1 ≤ m ≤ 107", "n | m | result\n3 | 3 | 1"));
    assert_eq!((&*two.input, two.guessed.len()), ("n: int(1..10^7)\nm: int(1..10^7)", 1));
}

#[test]
fn a_number_that_may_or_may_not_be_a_power_is_marked() {
    for (flat, most) in [("220", "220"), ("102", "102"), ("216 - 1", "65_535")] {
        let drafted = drafted(&statement(&format!("1 ≤ n ≤ {flat}"), "n | result\n3 | 1"));
        assert_eq!((drafted.input, drafted.guessed.len()), (format!("n: int(1..{most})"), 1));
    }
}

#[test]
fn indices_that_differ_or_pick_out_some_items_are_unread() {
    let square = "1 ≤ g의 길이 = g[i]의 길이 ≤ 9\n0 ≤ g[i][j] ≤ 9";
    for line in ["g[i][j] = g[j][i]", "g[i][i] ≤ 5", "g[i][j] ≤ g[last][j]", "g[i][j] ≤ g[k][j]"]
    {
        let text = statement(&format!("{square}\n{line}"), "g | result\n[[0, 0], [0, 0]] | 1");
        assert_eq!(drafted(&text).unread, [line]);
    }
    let apart = "1 ≤ a의 길이, b의 길이 ≤ 5\n1 ≤ a[i], b[j] ≤ 9";
    assert!(drafted(&statement(apart, "a | b | result\n[1] | [2, 8] | 1")).unread.is_empty());
}

#[test]
fn a_division_whose_rounding_matters_is_unread() {
    let unread = |line: &str| {
        drafted(&statement(&format!("2 ≤ n ≤ 9\n1 ≤ k ≤ 9\n{line}"), "n | k | result\n4 | 2 | 1"))
            .unread
    };
    for line in ["n / 2 < k + 1", "k < n / 2 + 1"] {
        assert_eq!(unread(line), [line]);
    }
    assert!(unread("k ≤ n / 2").is_empty());
}

#[test]
fn guesses_follow_the_unread_lines_and_the_examples() {
    let constraints =
        "상자는 2개 이상 5,000개 이하입니다.\n상자의 무게는 10kg 이상 80kg 이하입니다.";
    let table = "boxes | fragile | result\n[10, 70] | [true, false] | 1\n[20, 30, 40] | [true, true, true] | 2";
    let drafted = drafted(&statement(constraints, table));
    assert_eq!(
        drafted.input,
        "boxes: list(int(10..80), len = 2..5000)\nfragile: list(bool, len = len(boxes))"
    );
    assert_eq!((drafted.unread.len(), drafted.guessed.len()), (2, 3));
}

#[test]
fn edges_that_are_always_a_tree_are_guessed_to_be_one() {
    let constraints = "2 ≤ n ≤ 9\nlinks의 길이 = n - 1\n연결 상태는 트리입니다.";
    let input = |edges: &str| {
        drafted(&statement(constraints, &format!("n | links | result\n3 | {edges} | 1"))).input
    };
    assert!(input("[[0, 2], [1, 2]]").ends_with("links: tree(n, from = 0)"));
    assert!(input("[[1, 2, 70], [3, 2, 9]]").ends_with("links: tree(n, weight = int(1..100))"));
    assert!(!input("[[1, 2], [2, 1]]").contains("tree"));
}

#[test]
fn a_description_too_large_to_hold_is_capped_with_a_mark() {
    let constraints = "1 ≤ words의 길이 ≤ 10^6\n1 ≤ words[i]의 길이 ≤ 10^6\nwords는 소문자로만 이루어져 있습니다.";
    let drafted = drafted(&statement(constraints, "words | result\n[\"a\", \"bc\"] | 1"));
    assert!(drafted.input.ends_with("total = 10^7)") && drafted.guessed.len() == 1, "{drafted:#?}");
}

#[test]
fn a_statement_s_text_stays_a_comment() {
    let line = "\"\"\" ''' \\u \x1b[2J \u{202e} reference = \"x.py\"";
    let text = format!("# \"\"\"\\\x1b\n{}", statement(line, "n | result\n3 | 1"));
    assert_eq!(drafted(&text).unread.len(), 1);
    let manifest = &draft(&text, "test").unwrap().files[0].1;
    assert!(!manifest.contains(['\x1b', '\u{202e}']));
    assert!(!manifest.parse::<toml::Table>().unwrap().contains_key("reference"));
}

#[test]
fn any_jumble_of_wordings_gives_a_description_that_accounts_for_each_line() {
    let words = "n|arr|board|s|x|의 길이|의 원소|[i]|[0]|은 |는 | ≤ | ≤ | < | = | ≠ |, |1|2|4|77|0|\
        9,223,372,036,854,775,807|10^38|-|+|*|/|^|(|)|[x, y]| 이상 | 이하|의 배수|홀수|자연수|이며, |\
        입니다.|\"a\"|로만 이루어져| 또는 |서로 다릅니다|정사각형|의 합|min(|\u{e000}";
    let words: Vec<&str> = words.split('|').collect();
    let sound =
        ["1 ≤ n ≤ 77", "arr의 길이는 n 이하", "0 ≤ board[i][j] < n + 1", "n은 2의 배수입니다."];
    let rng = &mut Rng::seed_from_u64(6);
    for _ in 0..40 {
        let mut line = || {
            let mut parts: Vec<&str> = sound.choose(rng).unwrap().split_inclusive(' ').collect();
            for _ in 0..rng.random_range(0..3) {
                let at = rng.random_range(0..parts.len());
                parts.splice(at..at + rng.random_range(0..2), [*words.choose(rng).unwrap()]);
            }
            parts.concat()
        };
        let text = statement(&[line(), line(), line()].join("\n"), TABLE);
        let draft = draft(&text, "test").unwrap();
        assert_eq!(draft.read + draft.unread, 3, "{text}");
    }
}

#[test]
fn the_limits_of_the_accuracy_tests_get_no_mark_beside_those_of_the_efficiency_tests() {
    let constraints = "정확성 테스트 제한 사항\n1 ≤ n ≤ 20\n효율성 테스트 제한 사항\n1 ≤ n ≤ 900";
    super::assert_read(constraints, "n | result\n3 | 1", "n: int(1..900)");
}

#[test]
fn a_guess_keeps_what_ties_the_fields_of_the_examples() {
    let guesses = [
        ("spans | result\n[[1, 4], [2, 9], [5, 6]] | 1", "x1: int(x0 + 1..100)"),
        ("spans | result\n[[1, 4], [2, 2], [5, 6]] | 1", "x1: int(x0..100)"),
        ("spans | result\n[[1, 4], [9, 2], [5, 6]] | 1", "x1: int(1..100)"),
        ("n | roads | result\n4 | [[1, 4], [3, 2], [2, 4]] | 1", "where = x0 != x1"),
        ("bags | k | result\n[7, 9, 8] | 2 | 1", "k: int(1..len(bags))"),
        (
            "all | came | result\n[\"al\", \"bo\"] | [\"bo\", \"al\", \"bo\"] | 1",
            "came: list(pick(all),",
        ),
        (
            "h | w | g | result\n1 | 2 | [\"ab\"] | 1\n2 | 3 | [\"abc\", \"cba\"] | 1",
            "len = w), len = h)",
        ),
    ];
    for (table, form) in guesses {
        let input = drafted(&statement("", table)).input;
        assert!(input.contains(form), "{input}");
    }
    let marks =
        drafted(&statement("보기는 1, 2, 3, 4 중 하나입니다.", "picks | result\n[2, 3] | 1"));
    assert!(marks.input.contains("int(1..4)"), "{marks:#?}");
}

#[test]
fn a_letter_that_each_grid_has_once_is_guessed_to_be_single_if_a_line_speaks_of_one() {
    let table = "map | result\n[\"A..\", \"#.#\"] | 1\n[\"..#.\", \".A..\"] | 2";
    let drafted =
        |line: &str| drafted(&statement(&format!("map은 직사각형입니다.\n{line}"), table));
    let single = drafted("입구는 한 개만 있습니다.");
    assert!(single.input.ends_with("once = \"A\")") && single.unread.len() == 1, "{single:#?}");
    assert!(!drafted("입구는 가장자리에 있습니다.").input.contains("once"));
}
