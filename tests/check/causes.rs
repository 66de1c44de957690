//! Causes in puzzles that know neither their unreduced answers nor their usual mistakes.

use crate::support::{Desk, Ran, can_run};

const NUMBERS: &str = "input = 'a: list(int(-10^9..10^9), len = 1..50)'";
const PRODUCT: &str = "input = 'a: list(int(1..10^9), len = 1..50)'\nmodulus = 1_000_000_007";

const BEST_RUN: &str = "def solution(a):
    return max(sum(a[i:j + 1]) for j in range(len(a)) for i in range(j + 1))";

/// None if a toolchain is missing.
fn check(puzzle: &str, reference: &str, file: &str, source: &str) -> Option<Ran> {
    let desk = Desk::new();
    desk.write("p/puzzle.toml", puzzle);
    desk.write("right.py", reference);
    desk.write(file, source);
    let words = format!("check p {file} --reference right.py --json");
    (can_run("right.py") && can_run(file)).then(|| desk.run(&words))
}

#[track_caller]
fn assert_cause(ran: Option<Ran>, cause: Option<&str>) {
    if let Some(ran) = ran {
        let report = ran.json();
        assert_eq!((ran.status, report["cause"].as_str()), (1, cause), "{}", ran.out);
    }
}

#[test]
fn an_overflow_that_a_maximum_hides_is_shown_by_the_sanitizer() {
    let source = "#include <vector>
        long long solution(std::vector<int> a) {
            int best = a[0], run = 0;
            for (int x : a) { run += x; if (run > best) best = run; if (run < 0) run = 0; }
            return best;
        }";
    assert_cause(check(NUMBERS, BEST_RUN, "my.cpp", source), Some("overflow-32"));
}

#[test]
fn a_harmless_overflow_is_not_blamed_for_a_slip() {
    let source = "#include <vector>
        volatile int hash = 2000000000;
        long long solution(std::vector<int> a) {
            long long best = 0, run = 0;
            for (int x : a) { hash = hash * 31 + x; run += x; if (run > best) best = run; if (run < 0) run = 0; }
            return best;
        }";
    assert_cause(check(NUMBERS, BEST_RUN, "my.cpp", source), None);
}

#[test]
fn a_product_that_wraps_before_its_modulus_is_overflow() {
    let reference = "import math\ndef solution(a):\n    return math.prod(a) % 1000000007";
    let source = "class Solution { int solution(int[] a) {
        int product = 1;
        for (int x : a) product = product * x % 1000000007;
        return product;
    } }";
    assert_cause(check(PRODUCT, reference, "Solution.java", source), Some("overflow-32"));
    let slip = reference.replace("prod(a)", "prod(a[:3])");
    assert_cause(check(PRODUCT, reference, "my.py", &slip), None);
}

#[test]
fn doubles_are_named_and_a_round_cap_is_not_taken_for_one() {
    let puzzle = "input = 'a: list(int(1..10^18), len = 1..5)'";
    let reference = "def solution(a):\n    return sum(a) // len(a)";
    let divides = "def solution(a):\n    return int(sum(a) / len(a))";
    assert_cause(check(puzzle, reference, "my.py", divides), Some("float-precision"));

    let puzzle = "input = 'a: list(int(1..10^9 + 1), len = 1..5)'";
    let reference = "def solution(a):\n    return min(a)";
    let caps = "def solution(a):\n    return min(a + [10 ** 9])";
    assert_cause(check(puzzle, reference, "my.py", caps), None);
}

#[test]
fn whichever_side_wraps_gets_the_blame() {
    let sums = "def solution(a):\n    return sum(a)";
    let wraps = "def solution(a):\n    return (sum(a) + 2 ** 31) % 2 ** 32 - 2 ** 31";
    let is_unsigned = "def solution(a):\n    return sum(a) % 2 ** 64";
    assert_cause(check(NUMBERS, sums, "my.py", wraps), Some("overflow-32"));
    assert_cause(check(NUMBERS, sums, "my.py", is_unsigned), Some("overflow-64"));
    if let Some(ran) = check(NUMBERS, wraps, "my.py", sums) {
        ran.assert_error(2, "the reference right.py overflows");
    }
}
