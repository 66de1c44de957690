//! A time limit that another of the judge's runtimes, or a faster machine, might keep.

use serde_json::Value;

use crate::causes::check;
use crate::support::Desk;
use crate::tools;

const PUZZLE: &str = "input = 'n: int(1000..1001)'\ntime_limit = 0.5";
const ECHO: &str = "print(input())";

/// A Python program that knows whether it is on `pypy`.
fn source(body: &str) -> String {
    format!("import sys, time\npypy = sys.implementation.name == 'pypy'\nn = int(input())\n{body}")
}

fn report(judge: Option<&str>, body: &str) -> Option<Value> {
    let judge = judge.map(|name| format!("judge = '{name}'")).unwrap_or_default();
    let ran = || check(&format!("{PUZZLE}\n{judge}"), ECHO, "my.py", &source(body));
    tools::has(&["pypy3"]).then(ran).flatten().map(|ran| ran.json())
}

#[track_caller]
fn assert_says(report: Option<Value>, verdict: &str, field: &str, says: &str) {
    if let Some(report) = report {
        assert_eq!(report["verdict"], verdict, "{report}");
        assert!(report[field].to_string().contains(says), "no {says:?} in {report}");
    }
}

#[test]
fn a_program_that_needs_pypy_passes_where_the_judge_has_it() {
    let slow = "while not pypy: pass\nprint(n)";
    let says = "on CPython it breaks the time limit";
    assert_says(report(Some("atcoder"), slow), "pass", "weaknesses", says);
    let deep = "def f(): pypy or f()\nf()\nprint(n)";
    let says = "on CPython it reaches the recursion limit";
    assert_says(report(Some("baekjoon"), deep), "pass", "weaknesses", says);
    for judge in [Some("programmers"), None] {
        assert_says(report(judge, slow), "time-limit", "notes", "[]");
    }
}

#[test]
fn a_fault_that_only_pypy_reaches_is_found() {
    let body = "while not pypy: pass\nprint(n + 1)";
    assert_says(report(Some("codeforces"), body), "wrong-answer", "notes", "checked on PyPy");
}

#[test]
fn a_time_limit_says_which_runtimes_it_holds_for() {
    let judge = Some("atcoder");
    assert_says(report(judge, "while True: pass"), "time-limit", "notes", "both CPython and PyPy");
    let lacks = "if pypy: import absent_library\nwhile True: pass";
    assert_says(report(judge, lacks), "time-limit", "notes", "holds only for CPython");
}

#[test]
fn a_limit_that_is_only_just_broken_is_doubted() {
    let body = "while time.process_time() < 0.7: pass\nprint(n)";
    assert_says(report(Some("programmers"), body), "time-limit", "notes", "is not sure");
    let body = "while not pypy or time.process_time() < 0.7: pass\nprint(n)";
    assert_says(report(Some("atcoder"), body), "time-limit", "notes", "is not sure");
}

/// The report on two such programs, under a limit that they keep, with `1` for `1` as the example.
fn report_with_example(reference: &str, solution: &str) -> Option<Value> {
    let desk = Desk::new();
    desk.write("p/puzzle.toml", "input = 'n: int(1..3)'\ntime_limit = 4\njudge = 'atcoder'");
    desk.write("p/test/sample-1.in", "1\n");
    desk.write("p/test/sample-1.out", "1\n");
    desk.write("right.py", &source(reference));
    desk.write("my.py", &source(solution));
    let words = "check p my.py --reference right.py --json --jobs 1 --cases 10";
    tools::has(&["pypy3"]).then(|| desk.run(words).json())
}

#[track_caller]
fn assert_passes_without_pypy(report: Option<Value>) {
    if let Some(report) = report {
        assert!(report["verdict"] == "pass" && !report.to_string().contains("PyPy"), "{report}");
    }
}

const SLOW_ON_CPYTHON: &str = "start = time.process_time()\n\
                               while not pypy and time.process_time() < start + 0.6: pass";

#[test]
fn a_program_that_is_slow_on_an_example_is_checked_on_pypy() {
    let says = "on CPython it is slow even at size 1";
    let right = format!("{SLOW_ON_CPYTHON}\nprint(n)");
    assert_says(report_with_example("print(n)", &right), "pass", "weaknesses", says);
    let wrong = format!("{SLOW_ON_CPYTHON}\nprint(min(n, 2))");
    assert_says(report_with_example("print(n)", &wrong), "wrong-answer", "notes", says);
}

#[test]
fn a_slow_program_is_not_blamed_for_what_only_pypy_does() {
    let body = format!("{SLOW_ON_CPYTHON}\nprint(n + (pypy and n == 3))");
    assert_says(report_with_example("print(n)", &body), "pass", "weaknesses", "On PyPy it fails");
    let body = format!("{SLOW_ON_CPYTHON}\nif pypy and n == 3: import absent\nprint(n)");
    assert_passes_without_pypy(report_with_example("print(n)", &body));
}

#[test]
fn a_reference_that_needs_pypy_gets_it() {
    let reference = "while n > 1 and not pypy: pass\nprint(n)";
    let report = report_with_example(reference, "print(min(n, 2))");
    assert_says(report.clone(), "wrong-answer", "counterexample", r#""expected":"3""#);
    assert_says(report, "wrong-answer", "notes", "right.py is slow on CPython");
}

#[test]
fn an_answer_that_a_reference_gives_only_on_pypy_blames_nobody() {
    let on_the_example = "while n == 2 and not pypy: pass\nprint(n + (pypy and n == 1))";
    let elsewhere = format!("{SLOW_ON_CPYTHON}\nprint(n + (pypy and n == 3))");
    for reference in [on_the_example, &elsewhere] {
        assert_passes_without_pypy(report_with_example(reference, "print(n)"));
    }
}

#[test]
fn a_reference_is_not_blamed_for_a_crash_on_pypy() {
    let reference = "while n == 2 and not pypy: pass\nif n == 3 and pypy: import absent\nprint(n)";
    let report = report_with_example(reference, "print(min(n, 2))");
    assert_says(report, "wrong-answer", "counterexample", r#""expected":"3""#);
}
