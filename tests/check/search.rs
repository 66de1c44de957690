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

#[test]
fn a_valley_and_a_list_that_comes_twice_are_among_the_shapes() {
    let scan = "top = a[:]\nfor i in range(len(a) - 2, -1, -1):\n    top[i] = max(a[i], top[i + 1])\nfor i in range(len(a) - 1):\n    j = i + 1\n    while top[j] >= a[i] > a[j]:\n        j += 1\nreturn 0";
    let repeats = "seen, again = set(), []\nfor v in a:\n    if v in seen and all(v != it for it in again):\n        again.append(v)\n    seen.add(v)\nreturn 0";
    for wrong in [scan, repeats].into_iter().filter(|_| can_run("my.py")) {
        let description = "a: list(int(1..10^9), len = 1..10^5)";
        let report = check(description, "a", ["return 0", wrong], "--time-limit 1");
        assert_eq!(report["verdict"], "time-limit", "{report}");
    }
}

#[test]
fn each_length_is_least_while_the_others_are_greatest() {
    if can_run("my.py") {
        let description = "t: string(\"a-z\", len = 1..6000)\na: list(int(0..9), len = 1..6000)";
        let wrong = "return int(len(t) == 1 and sum(a) == 54000)";
        let report = check(description, "t, a", ["return 0", wrong], "--cases 600 --budget 20");
        assert_eq!(report["counterexample"]["size"], 6000, "{report}");
    }
}

/// Whether the search tells two bodies apart in JavaScript, which has no trace to learn from.
fn is_caught_untraced(
    description: &str,
    parameters: &str,
    examples: &str,
    bodies: [&str; 2],
) -> bool {
    let desk = Desk::new();
    desk.write("puzzle.toml", &format!("reference = 'right.js'\ninput = '''{description}'''"));
    for (name, body) in ["right.js", "my.js"].into_iter().zip(bodies) {
        desk.write(name, &format!("function solution({parameters}) {{ {body} }}"));
    }
    if !examples.is_empty() {
        desk.write("examples.tsv", examples);
    }
    desk.run("check . my.js --json").json()["verdict"] == "wrong-answer"
}

#[test]
fn an_answer_is_pushed_down_step_by_step() {
    let count = "let off = 0; for (let i = 1; i < a.length; i++) off += a[i] % 7 != (a[i - 1] * 3 + i) % 7;";
    let [right, wrong] = ["off", "Math.max(off, 3)"].map(|it| format!("{count} return {it}"));
    let description = "a: list(int(1..10^6), len = 14, distinct)";
    assert!(!can_run("my.js") || is_caught_untraced(description, "a", "", [&right, &wrong]));
}

#[test]
fn an_example_is_enlarged_so_that_it_stays_balanced() {
    let depth = "let d = 0, most = 0; for (const c of s) { d += c == '(' ? 1 : -1; most = Math.max(most, d); if (d < 0) return -1 }";
    let [right, wrong] =
        ["most", "most << 16 >> 16"].map(|it| format!("{depth} return d ? -1 : {it}"));
    let (description, examples) =
        ("s: string(\"()\", len = 1..99_999)", "s\tresult\n\"(())\"\t2\n");
    assert!(!can_run("my.js") || is_caught_untraced(description, "s", examples, [&right, &wrong]));
}
