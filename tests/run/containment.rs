//! Limits hold, and however a check ends it leaves no process and no file behind.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::support::{Desk, binary, can_run};
use crate::{check, check_at};

fn verdict(name: &str, text: &str, options: &[&str]) -> Option<serde_json::Value> {
    Some(check(name, text, &[options, &["--json"]].concat())?.json()["verdict"].clone())
}

#[test]
fn the_memory_limit_holds_in_every_kind_of_runtime() {
    for (name, text) in [
        ("my.py", "def solution(n, t): return len(b'x' * (200 << 20))"),
        ("my.js", "function solution(n, t) { for (const a = []; ; ) a.push([n]); }"),
        (
            "my.java",
            "class Solution { int solution(int n, int[] t) { return new long[1 << 25].length; } }",
        ),
        (
            "my.c",
            "volatile char a[200 << 20]; int solution(int n, int *t) { for (int i = 0; i < 200 << 20; i += 999) a[i] = 1; return 0; }",
        ),
    ] {
        let seen = verdict(name, text, &["--memory-limit", "64"]);
        assert!(seen.as_ref().is_none_or(|it| it == "memory-limit"), "{name}: {seen:?}");
    }
}

#[test]
fn a_small_memory_limit_lets_the_large_runtimes_start() {
    for name in ["right.js", "right.java"] {
        let text = crate::solution(&format!("function/{name}"));
        let seen = verdict(name, &text, &["--memory-limit", "32", "--cases", "8"]);
        assert!(seen.as_ref().is_none_or(|it| it == "pass"), "{name}: {seen:?}");
    }
}

#[test]
fn endless_output_is_cut_off() {
    let ran = check_at(&Desk::new(), &["mountain", "--json", "--", "yes"]);
    assert_eq!(ran.json()["verdict"], "output-limit");
}

/// Starts a check whose solution notes the ids of its processes in `ids`, then runs `rest`.
fn start(desk: &Desk, rest: &str, options: &[&str]) -> Child {
    let ids = desk.path("ids");
    // On Linux, one of them leaves the group and is orphaned at once.
    let escaping = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!(
        "trap '' INT TERM; touch \"$TMPDIR/litter\" litter; sleep 600 & child=$!\n\
         stray=$({escaping} sleep 600 >/dev/null 2>&1 & echo $!)\n\
         echo $$ $child $stray >> '{}'\n{rest}",
        ids.display()
    );
    desk.write("my.sh", &script);
    spawn(desk, &[options, &["--", "sh", "my.sh"]].concat())
}

fn spawn(desk: &Desk, arguments: &[&str]) -> Child {
    std::fs::create_dir(desk.path("tmp")).unwrap();
    let mut command = Command::new(binary());
    command.env("PUZZLEBENCH_FRESH", "1");
    command.args(["check", "mountain"]).args(arguments).current_dir(desk.path(""));
    command.env("TMPDIR", desk.path("tmp")).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.stdout(Stdio::piped()).spawn().unwrap()
}

pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "never: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn interrupt(desk: &Desk, mut checker: Child, signal: Signal) {
    let has_started =
        || std::fs::read_to_string(desk.path("ids")).is_ok_and(|it| it.ends_with('\n'));
    eventually("the solution starts", has_started);
    kill_process(Pid::from_child(&checker), signal).unwrap();
    assert_eq!(checker.wait().unwrap().signal(), Some(signal.as_raw()));
    assert_nothing_is_left(desk);
}

fn assert_nothing_is_left(desk: &Desk) {
    let ids = desk.read("ids");
    assert!(!ids.trim().is_empty());
    for id in ids.split_whitespace() {
        let id = Pid::from_raw(id.parse().unwrap()).unwrap();
        eventually("the solution's processes end", || test_kill_process(id).is_err());
    }
    assert_eq!(std::fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
    assert!(!desk.path("litter").exists());
}

#[test]
fn a_signal_ends_everything() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let desk = Desk::new();
        interrupt(&desk, start(&desk, "wait", &["--time-limit", "600"]), signal);
    }
}

#[test]
fn a_signal_ends_a_warm_runtime_and_its_fork() {
    if can_run("my.c") {
        let desk = Desk::new();
        let text = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
                    int solution(int n, int *t) {\n\
                      FILE *ids = fopen(\"IDS\", \"a\");\n\
                      fprintf(ids, \"%d %d\\n\", getpid(), getppid());\n\
                      for (fclose(ids);;) pause();\n}";
        desk.write("my.c", &text.replace("IDS", desk.path("ids").to_str().unwrap()));
        interrupt(&desk, spawn(&desk, &["my.c", "--time-limit", "600"]), Signal::TERM);
    }
}

#[test]
fn a_limit_or_an_answer_ends_everything() {
    for (rest, verdict) in [("wait", "time-limit"), ("echo 0", "wrong-answer")] {
        let desk = Desk::new();
        let limit = if rest == "wait" { "0.3" } else { "60" };
        let output = start(&desk, rest, &["--time-limit", limit]).wait_with_output().unwrap();
        assert!(output.stdout.starts_with(verdict.as_bytes()), "{output:?}");
        assert_nothing_is_left(&desk);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_the_shell_left_to_the_checker_is_not_killed() {
    let desk = Desk::new();
    let script = "setsid sh -c 'echo $$ > id; exec sleep 120' >/dev/null 2>&1 &
                  until [ -s id ]; do sleep 0.01; done; exec \"$0\" check mountain -- true";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script])
        .arg(binary())
        .current_dir(desk.path(""))
        .env("PUZZLEBENCH_FRESH", "1");
    assert_eq!(shell.output().unwrap().status.code(), Some(1));
    let bystander = Pid::from_raw(desk.read("id").trim().parse().unwrap()).unwrap();
    kill_process(bystander, Signal::KILL).expect("it is still there");
}

/// There the checker's own group has no number, as in many sandboxes.
#[test]
#[cfg(target_os = "linux")]
fn a_check_runs_in_a_pid_namespace() {
    let unshare = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--pid", "--fork", "--mount-proc"]);
        command
    };
    let is_allowed = unshare().arg("true").output().is_ok_and(|it| it.status.success());
    if crate::tools::skip_unless(is_allowed, "PID namespaces") {
        let check = ["check", "mountain", "--", "sh", "-c", "sleep 600 >&- 2>&- & echo 0"];
        let output =
            unshare().arg(binary()).args(check).env("PUZZLEBENCH_FRESH", "1").output().unwrap();
        assert!(output.stdout.starts_with(b"wrong-answer"), "{output:?}");
    }
}
