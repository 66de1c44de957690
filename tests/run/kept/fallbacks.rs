//! A kept runtime never decides a verdict.

use serde_json::{Value, json};

use super::{check, summing_desk};
use crate::support::can_run;

/// `runs` counts the runs of a runtime, in a place that no harness restores.
const START: &str = "import os, sys
os.environ['RUNS'] = str(int(os.environ.get('RUNS', 0)) + 1)
runs = int(os.environ['RUNS'])
n, *a = map(int, sys.stdin.read().split())";

fn report(body: &str, options: &[&str]) -> Option<Value> {
    let desk = summing_desk("");
    desk.write("my.py", &format!("{START}\n{body}\n"));
    can_run("my.py").then(|| check(&desk, "my.py", options))
}

#[track_caller]
fn assert_falls_back(body: &str, verdict: &str, why: &str) {
    if let Some(report) = report(body, &["--cases", "40", "--jobs", "1"]) {
        assert_eq!(report["verdict"], verdict, "{report}");
        assert!(report["notes"].to_string().contains(why), "no {why:?} in {report}");
    }
}

#[test]
fn a_right_program_that_is_wrong_when_kept_passes() {
    assert_falls_back(
        "print(sum(a) + (runs > 1))",
        "pass",
        "another result when its runtime was kept",
    );
    assert_falls_back("print(sum(a) + (runs == 7))", "pass", "did not repeat");
}

#[test]
fn a_wrong_program_that_is_right_when_kept_fails() {
    let body = "print(sum(a) + (runs == 1 and 2 <= n < 20 and a != [1, 2, 4]))";
    assert_falls_back(body, "wrong-answer", "another result when its runtime was kept");
}

#[test]
fn a_program_that_cannot_be_proved_or_kept_says_why() {
    let varies = "print(' ' * (os.getpid() % 5000), sum(a))";
    assert_falls_back(varies, "pass", "its output varies from run to run");
    let lingers = "import threading, time
threading.Thread(target=time.sleep, args=[99], daemon=True).start()
print(sum(a))";
    assert_falls_back(lingers, "pass", "leave a thread or a timer behind");
}

#[test]
fn output_that_a_process_would_lose_is_lost() {
    if let Some(report) = report("print(sum(a), flush=n != 5)\nos._exit(0)", &[]) {
        let found = &report["counterexample"];
        assert_eq!((&found["size"], &found["actual"]), (&json!(5), &json!("")), "{report}");
    }
}

#[test]
fn time_and_memory_are_those_of_a_fresh_process() {
    let body = "import time
if runs == 1 and n == 20:
    table = b'x' * (200 << 20)
    while time.process_time() < 0.2: pass
print(sum(a))";
    if let Some(report) = report(body, &["--cases", "11"]) {
        let used = |field: &str| report["at_maximum"][field].as_f64().unwrap();
        assert!(used("seconds") >= 0.19 && used("bytes") > 200e6, "{report}");
    }
}

#[test]
fn a_program_gets_as_many_cases_as_a_function() {
    if let Some(report) = report("print(sum(a))", &["--budget", "600"]) {
        assert!(report["cases"].as_u64() >= Some(2_500), "{report}");
    }
}
