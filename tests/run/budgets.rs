//! `--budget`, Ctrl-C and `--jobs`, and the answers that a reference need not give twice.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::containment::eventually;
use crate::kept::{check, summing_desk};
use crate::support::{Desk, binary, can_run};
use crate::watch::Watch;

const READS: &str = "import os, sys, time
n, *a = map(int, sys.stdin.read().split())
def log(*words):
    with open(os.environ['LOG'], 'a') as file: file.write(' '.join(map(str, words)) + '\\n')";

fn desk(body: &str) -> Option<Desk> {
    let desk = summing_desk("");
    desk.write("my.py", &format!("{READS}\n{body}\n"));
    can_run("my.py").then_some(desk)
}

fn command(desk: &Desk) -> Command {
    let mut command = Command::new(binary());
    command.env("PUZZLEBENCH_FRESH", "1");
    command.args(["check", "p", "my.py"]).current_dir(desk.path("")).env("LOG", desk.path("log"));
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Presses Ctrl-C once the solution has logged something, and returns what was printed.
fn interrupted(desk: &Desk, flags: &[&str]) -> (String, String) {
    let mut command = command(desk);
    command.args(["--json", "--cases", "500", "--time-limit", "600"]).args(flags);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the solution logs", || desk.path("log").exists());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(Signal::INT.as_raw()), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap()).into()
}

#[test]
fn the_end_of_the_budget_stops_a_run_and_the_pass_says_what_was_not_tried() {
    let Some(desk) = desk("if n == 10: time.sleep(600)\nprint(sum(a))") else { return };
    let report = check(&desk, "my.py", &["--budget", "8", "--cases", "40", "--time-limit", "500"]);
    let says = "None above size 9 passed, and inputs go up to size 20.";
    assert_eq!(report["verdict"], "pass");
    assert!(report["weaknesses"][0].as_str().unwrap().contains(says), "{report}");
}

#[test]
fn a_budget_that_ends_before_an_example_has_its_answer_gives_no_verdict() {
    let Some(desk) = desk("") else { return };
    desk.write("my.py", "n = input()\nwhile n == '3': pass\nprint(sum(map(int, input().split())))");
    // Even a busy machine finds the example slow in this time, and none reaches the limit.
    let ran = desk.run("check p my.py --budget 6 --time-limit 8");
    ran.assert_error(2, "the budget of 6 s ran out before there was an answer to an example");
}

#[test]
fn ctrl_c_prints_the_pass_so_far_and_is_no_success() {
    let Some(desk) = desk("if n == 10: log(); time.sleep(600)\nprint(sum(a))") else { return };
    let report: Value = serde_json::from_str(&interrupted(&desk, &[]).0).unwrap();
    assert_eq!(report["verdict"], "pass");
    let weakness = report["weaknesses"][0].as_str().unwrap();
    assert!(weakness.starts_with("The check was interrupted after"), "{report}");
}

#[test]
fn ctrl_c_prints_the_smallest_failure_so_far() {
    // Once it has failed, it hangs on the first input that shrinking makes shorter.
    let body = "mark = os.environ['LOG'] + '.failed'
if n >= 12: open(mark, 'w').close()
elif os.path.exists(mark) and n < 9: log(); time.sleep(600)
print(sum(a) + (n >= 12))";
    let Some(desk) = desk(body) else { return };
    // A second job could fail ahead of a short case of the search.
    let report: Value = serde_json::from_str(&interrupted(&desk, &["--jobs", "1"]).0).unwrap();
    let found = &report["counterexample"];
    assert_eq!((&found["size"], &found["minimal"]), (&json!(12), &json!(false)), "{report}");
    assert!(report["notes"].to_string().contains("interrupted during shrinking"), "{report}");
}

#[test]
fn the_counterexample_does_not_depend_on_the_jobs() {
    // Later cases fail too, and sooner, in another way.
    let body = "time.sleep(0.2 if n == 7 else 0.002)\nassert n < 8\nprint(sum(a) + (n == 7))";
    let Some(desk) = desk(body) else { return };
    let report = |jobs| {
        let mut report = check(&desk, "my.py", &["--cases", "60", "--jobs", jobs]);
        // Runs this slow use up the share of the time that these have.
        for field in ["patterns", "lines"] {
            report["counterexample"][field].take();
        }
        report
    };
    let alone = report("1");
    assert_eq!(
        (&alone["verdict"], &alone["counterexample"]["size"]),
        (&json!("wrong-answer"), &json!(7))
    );
    assert_eq!(report("4"), alone);
}

#[test]
fn which_cases_a_slow_reference_verifies_does_not_depend_on_the_jobs() {
    let Some(desk) = desk("print(sum(a) + (n == 13))") else { return };
    // One style is too slow from 12 on, and so the others are hurried, and become too slow too.
    let slow = "if n >= 12:\n    end = time.process_time() + (99 if min(a) == 9 else 0.5)
    while time.process_time() < end: pass\nprint(sum(a))";
    desk.write("p/sum.py", &format!("{READS}\n{slow}\n"));
    let verified = |jobs| {
        let report = check(&desk, "my.py", &["--cases", "200", "--jobs", jobs]);
        (report["verdict"].clone(), report["kinds"].clone())
    };
    assert_eq!(verified("3"), verified("1"));
}

#[test]
fn the_slowest_style_sets_the_time_at_the_maximum_size() {
    let body =
        "while n == 20 and a[0] < a[-1] and a == sorted(a) and time.process_time() < 0.4: pass";
    let Some(desk) = desk(&format!("{body}\nprint(sum(a))")) else { return };
    let report = check(&desk, "my.py", &["--cases", "300", "--jobs", "2"]);
    assert!(report["at_maximum"]["seconds"].as_f64() > Some(0.39), "{report}");
}

#[test]
fn cases_overlap_but_timed_runs_do_not() {
    let body = "log(n, 1)\ntime.sleep(0.02)\nlog(n, -1)\nprint(sum(a))";
    let Some(desk) = desk(body) else { return };
    let report = check(&desk, "my.py", &["--cases", "250", "--jobs", "3"]);
    assert_eq!(report["verdict"], "pass");
    let log = desk.read("log");
    let (sizes, steps): (Vec<_>, Vec<_>) = log.lines().filter_map(|it| it.split_once(' ')).unzip();
    let running = |end: usize| steps[..=end].iter().map(|it| it.parse::<i32>().unwrap()).sum();
    let running: Vec<i32> = (0..steps.len()).map(running).collect();
    assert!((2..=3).contains(running.iter().max().unwrap()), "{running:?}");
    let largest = sizes.iter().position(|size| *size == "20").unwrap();
    assert_eq!(running[largest..largest + 6], [1, 0, 1, 0, 1, 0]);
}

#[test]
fn a_reference_answers_an_input_once_across_watch_until_it_is_replaced() {
    let Some(desk) = desk("print(sum(a))") else { return };
    let reference = "import os\ndef solution(n, a):
    with open(os.environ['LOG'], 'a') as file: print(a, file=file)
    return sum(a)";
    desk.write("sum.py", reference);
    desk.write("older.py", &format!("{reference} + (n == 5)"));
    // A file that was written as the check began may have changed since it was read.
    std::thread::sleep(Duration::from_millis(50));
    let watch = Watch::start(command(&desk).args(["--cases", "40", "--reference", "sum.py"]));
    assert_eq!(watch.next_report()["verdict"], "pass");
    let asked = desk.read("log");

    desk.write("my.py", &format!("{READS}\nprint(sum(reversed(a)))\n"));
    assert_eq!(watch.next_report()["verdict"], "pass");
    assert_eq!(desk.read("log"), asked);

    std::fs::rename(desk.path("older.py"), desk.path("sum.py")).unwrap();
    assert_eq!(watch.next_report()["counterexample"]["size"], 5);
}
