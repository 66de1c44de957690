//! Faults that blind draws miss, each of which one mechanism of the search finds.

use serde_json::{Value, json};

use crate::support::{Desk, can_run};

/// Checks a function of these `parameters` with the body `wrong` against one with the body `right`.
fn check(description: &str, parameters: &str, [right, wrong]: [&str; 2], flags: &str) -> Value {
    let desk = Desk::new();
    let function =
        |body: &str| format!("def solution({parameters}):\n    {}\n", body.replace('\n', "\n    "));
    desk.write("puzzle.toml", &format!("reference = 'right.py'\ninput = '''{description}'''"));
    desk.write("right.py", &function(right));
    desk.write("my.py", &function(wrong));
    desk.run(&format!("check . my.py --json {flags}")).json()
}

#[test]
fn a_rare_answer_is_reached_through_the_references_comparison_at_any_number_of_jobs() {
    if can_run("my.py") {
        let description = "a: list(int(10^6..10^9), len = 3..30)";
        let bodies = ["return sum(a) % 1000003 == len(a) * 7919", "return False"];
        let [alone, together] = ["--jobs 1", "--jobs 3"]
            .map(|jobs| check(description, "a", bodies, &format!("--cases 900 {jobs}")));
        assert_eq!(alone["counterexample"]["expected"], "true", "{alone}");
        assert!(alone["kinds"]["mutated"].as_u64() > Some(0));
        assert_eq!(
            (&alone["counterexample"], &alone["cases"]),
            (&together["counterexample"], &together["cases"])
        );
    }
}

#[test]
fn a_float_root_fails_next_to_a_large_square() {
    if can_run("my.py") {
        let bodies = ["return __import__('math').isqrt(n)", "return int(n ** 0.5)"];
        let report = check("n: int(1..9 * 10^17 + 5)", "n", bodies, "--cases 1500");
        let n: u64 = report["counterexample"]["input"].as_str().unwrap().trim().parse().unwrap();
        assert_ne!((n as f64).sqrt() as u64, n.isqrt());
    }
}

#[test]
fn a_word_of_the_reference_is_tried() {
    if can_run("my.py") {
        let bodies = ["return s.replace('dreamer', '')", "return s"];
        let report = check("s: string(\"a-z\", len = 1..100)", "s", bodies, "--cases 400");
        assert_eq!(report["counterexample"]["input"], "dreamer\n");
    }
}

#[test]
fn a_length_at_a_power_of_two_is_tried() {
    if can_run("my.py") {
        let bodies = [
            "return len(a)",
            "return len(a) - (len(a).bit_length() == 12 and bin(len(a)).count('1') == 1)",
        ];
        let report = check("a: list(int(0..9), len = 1..3000)", "a", bodies, "");
        assert_eq!(report["counterexample"]["size"], 2048);
    }
}

#[test]
fn the_costliest_mix_of_fields_is_run_at_the_maximum_size() {
    if can_run("my.py") {
        // No style has the least of one list with the greatest of the other.
        let description =
            "n: int(1..10^5)\na: list(int(0..10^9), len = n)\nb: list(int(0..10^9), len = n)";
        let wrong = "best = 0\nfor i in range(n):\n    j = i\n    while j < n and a[j] * 999 < b[j] - 5 * 10**8:\n        j += 1\nreturn best";
        let report =
            check(description, "n, a, b", ["return 0", wrong], "--cases 900 --time-limit 1");
        assert_eq!(
            (&report["verdict"], &report["cause"]),
            (&json!("time-limit"), &json!("polynomial-time"))
        );
    }
}

#[test]
fn a_pass_says_which_fields_its_steps_follow() {
    if can_run("my.py") {
        let description =
            "k: int(1..10^9)\na: list(int(0..9), len = 1..60)\nb: list(int(0..9), len = 1..60)";
        let body = "return sum(x * y for x in b for y in b) + a[0]";
        let report = check(description, "k, a, b", [body; 2], "--cases 300");
        let [growth] = &report["growth_by_field"].as_array().unwrap()[..] else {
            panic!("{report}")
        };
        assert_eq!(
            (&growth["field"], growth["exponent"].as_f64().map(f64::round)),
            (&json!("len(b)"), Some(2.0))
        );
    }
}

#[test]
fn mutations_keep_to_the_validator_and_stay_away_where_only_a_generator_knows() {
    if can_run("my.py") {
        let desk = Desk::new();
        desk.write("right.py", "def solution(a): return sum(a)");
        desk.write(
            "my.py",
            "def solution(a): return sum(a) if all(it % 2 == 0 for it in a) else 0",
        );
        desk.write("valid.py", "import sys\nsys.exit(any(int(it) % 2 for it in input().split()))");
        desk.write("make.py", "import sys\nprint(int(sys.argv[1]) % 500 * 2, 8)");
        for (key, mutates) in [("validator = 'valid.py'", true), ("generator = 'make.py'", false)] {
            let input = "input = 'a: list(int(0..999), len = 1..3)'";
            desk.write("puzzle.toml", &format!("reference = 'right.py'\n{key}\n{input}"));
            let report = desk.run("check . my.py --json --cases 200").json();
            assert_eq!(report["verdict"], "pass", "{report}");
            assert_eq!(report["kinds"]["mutated"].as_u64() > Some(0), mutates, "{report}");
        }
    }
}

#[test]
fn with_no_trace_the_time_shows_the_costliest_mix() {
    if can_run("my.js") {
        let desk = Desk::new();
        let lists = "a: list(int(0..10^9), len = n)\nb: list(int(0..10^9), len = n)";
        desk.write("puzzle.toml", &format!("input = '''n: int(1..10^5)\n{lists}'''"));
        let steps = "for (let j = i; j < n && a[j] * 999 < b[j] - 5e8; j++) seen.add(j + ' ');";
        desk.write("my.js", &format!("function solution(n, a, b) {{ const seen = new Set(); for (let i = 0; i < n; i++) {steps} return 0; }}"));
        assert_eq!(
            desk.run("check . my.js --json --cases 900 --time-limit 1").json()["verdict"],
            "time-limit"
        );
    }
}
