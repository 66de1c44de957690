//! Who is blamed, and what goes unverified, as the reference is missing, slow or wrong.

use super::desk;
use crate::support::{Desk, can_run};

const SUM: &str = "def solution(a):\n    return sum(a)\n";

/// A puzzle that asks for a list's sum, if Python is there to run it.
fn sums(keys: &str, reference: &str, solution: &str) -> Option<Desk> {
    let table = ("p/examples.tsv", "a\tresult\n[1, 2]\t3\n");
    let files = [table, ("p/brute.py", reference), ("my.py", solution)];
    can_run("my.py").then(|| desk(keys, "a: list(int(1..10^9), len = 1..3000)", &files))
}

#[test]
fn solve_prints_what_the_reference_returns() {
    let Some(desk) = sums("reference = 'brute.py'", SUM, "") else { return };
    assert_eq!(desk.run("solve p --input [4,5]").out, "9\n");
    assert_eq!(desk.run("solve p --input solution([4,5])").out, "9\n");
    assert_eq!(desk.run("solve p --input 7 --json").json()["answer"], "7");
    let outside = desk.run("solve p --input 0");
    assert!(outside.out == "0\n" && outside.err.contains("a[0] is 0, outside"), "{outside:?}");
}

#[test]
fn a_reference_that_prints_its_answer_is_at_fault() {
    if !can_run("my.py") {
        return;
    }
    let files = [("brute.py", "def solution(a):\n    print(sum(a))\n"), ("my.py", SUM)];
    let desk = desk("", "a: list(int(1..9), len = 1..9)", &files);
    let ran = desk.run("check p my.py --reference brute.py");
    assert!(ran.status == 2 && ran.err.contains("returns nothing"), "{ran:?}");
}

#[test]
fn a_rounded_example_asks_for_a_tolerance_and_blames_no_one() {
    if !can_run("my.py") {
        return;
    }
    let files = [
        ("p/examples.tsv", "n\tresult\n3\t0.333333\n"),
        ("my.py", "def solution(n):\n    return 1 / n\n"),
    ];
    let check = |keys| desk(keys, "n: int(1..9)", &files).run("check p my.py --cases 9");
    let ran = check("");
    assert!(ran.status == 2 && ran.err.contains("tolerance"), "{ran:?}");
    assert_eq!((check("tolerance = 1e-6").status, check("tolerance = 0").status), (0, 1));
}

#[test]
fn with_no_reference_a_pass_says_what_went_unverified() {
    let Some(desk) = sums("", "", "def solution(a):\n    return 3\n") else { return };
    let ran = desk.run("check p my.py --cases 30");
    assert_eq!(ran.status, 0);
    ran.assert_shows(&["There is no reference", "unverified"]);
    assert_eq!(desk.run("check p my.py --reference p/brute.py").status, 2);
}

#[test]
fn a_puzzle_of_numbers_alone_gets_large_ones_that_are_not_round() {
    let files = [
        ("right.py", "def solution(n, k):\n    return 0\n"),
        ("my.py", "def solution(n, k):\n    return int(n > 10**15 and n % 2 == 1)\n"),
    ];
    if !can_run("my.py") {
        return;
    }
    let desk = desk("", "n: int(1..10^18); k: int(1..10^6)", &files);
    let ran = desk.run("check p my.py --reference right.py --cases 300");
    assert_eq!(ran.status, 1);
    ran.assert_shows(&["call solution(", ", 1)"]);
}

#[test]
fn with_no_reference_deep_recursion_is_still_found() {
    let recursive =
        "def solution(a, i=0):\n    return a[i] + solution(a, i + 1) if i < len(a) else 0\n";
    let Some(desk) = sums("", "", recursive) else { return };
    assert_eq!(desk.run("check p my.py --cases 100 --json").json()["cause"], "recursion-depth");
}

#[test]
fn a_reference_that_crashes_or_contradicts_an_example_is_the_puzzles_fault() {
    let cases = [
        ("def solution(a):\n    return max(a)\n", "contradicts example 1"),
        ("def solution(a):\n    return a[0] + a[1] + sum(a[2:])\n", "crashes at line 2"),
    ];
    for (reference, cause) in cases {
        let Some(desk) = sums("reference = 'brute.py'", reference, SUM) else { return };
        desk.run("check p my.py").assert_error(2, cause);
    }
}

#[test]
fn a_reference_that_counts_one_by_one_is_asked_about_small_values() {
    let brute = "def solution(a):\n    return sum(1 for x in a for _ in range(x))\n";
    let wrong = "def solution(a):\n    return sum(set(a))\n";
    let Some(desk) = sums("reference = 'brute.py'", brute, wrong) else { return };
    assert_eq!(desk.run("check p my.py --json").json()["counterexample"]["input"], "1 1\n");
}

#[test]
fn marked_comments_are_repeated_beside_a_counterexample() {
    let keys = "reference = 'brute.py'\n# UNREAD: no two items are equal";
    let Some(desk) = sums(keys, SUM, "def solution(a):\n    return sum(set(a))\n") else { return };
    desk.run("check p my.py").assert_shows(&["may be invalid", "no two items are equal"]);
}

#[test]
fn an_input_file_with_no_answer_is_held_to_the_reference() {
    let wrong = "def solution(a):\n    return sum(a) + (a == [31337, 42])\n";
    let Some(desk) = sums("reference = 'brute.py'", SUM, wrong) else { return };
    desk.write("p/test/mine.in", "31337 42");
    assert_eq!(desk.run("check p my.py --json").json()["counterexample"]["expected"], "31379");
}

#[test]
fn tolerance_decides_how_far_a_float_may_be_off() {
    let Some(desk) = sums("", "", "def solution(a):\n    return sum(a) * 1.0001\n") else { return };
    for (tolerance, status) in [("1e-3", 0), ("1e-6", 1)] {
        let input = "input = 'a: list(int(1..9), len = 1..9)'";
        desk.write("p/puzzle.toml", &format!("{input}\ntolerance = {tolerance}"));
        assert_eq!(desk.run("check p my.py --cases 20").status, status);
    }
}
