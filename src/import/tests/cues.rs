//! Guesses from one word of an unread line.

use super::{drafted, statement};

/// Asserts that `line` turns the description `plain` into `cued`, and leaves marks for it.
#[track_caller]
fn assert_cues(bounds: &str, line: &str, table: &str, [plain, cued]: [&str; 2]) {
    assert_eq!(drafted(&statement(bounds, table)).input, plain);
    let drafted = drafted(&statement(&format!("{bounds}\n{line}"), table));
    assert_eq!((drafted.input.as_str(), &drafted.unread[..]), (cued, &[line.to_owned()][..]));
    assert!(drafted.guessed.iter().any(|it| it.ends_with("as in every example")), "{drafted:#?}");
}

#[test]
fn digits_with_no_leading_zero_are_a_long_integer() {
    assert_cues(
        "1 ≤ a의 길이 ≤ 500\na는 숫자로만 이루어져 있습니다.",
        "a는 0이 아니라면 0으로 시작하지 않습니다.",
        "a | result\n\"70\" | 1\n\"0\" | 1",
        ["a: string(\"0-9\", len = 1..500)", "a: bigint(0..10^500 - 1)"],
    );
}

#[test]
fn a_grid_with_at_least_one_of_something_keeps_the_letters_that_all_examples_have() {
    let grid = "map: grid(\"#.\", rows = 1..9, cols = 1..9";
    assert_cues(
        "1 ≤ map의 길이 ≤ 9\n1 ≤ map[i]의 길이 ≤ 9\nmap은 직사각형입니다.",
        "섬은 적어도 하나 있습니다.",
        "map | result\n[\".#\", \"..\"] | 1\n[\"###\"] | 1",
        [&format!("{grid})"), &format!("{grid}, some = \"#\")")],
    );
}

#[test]
fn rows_that_are_not_given_twice_are_distinct() {
    let list = "e: list(row(a: int(1..9), b: int(1..9)), len = 1..9";
    assert_cues(
        "1 ≤ e의 길이 ≤ 9\ne의 원소는 [a, b] 형태입니다.\n1 ≤ a, b ≤ 9",
        "한 다리의 정보가 중복해서 주어지지 않습니다.",
        "e | result\n[[1, 2], [2, 3]] | 1",
        [&format!("{list})"), &format!("{list}, distinct)")],
    );
}

#[test]
fn a_list_with_no_bounds_stays_within_an_earlier_count() {
    let drafted = drafted(&statement("2 ≤ n ≤ 30", "n | away | result\n5 | [2, 4, 5] | 1"));
    assert_eq!(drafted.input, "n: int(2..30)\naway: list(int(1..n), len = 1..n)");
}
