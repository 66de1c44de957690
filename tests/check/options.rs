//! The options of `check`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Desk, can_run, run};

#[test]
fn bad_options_are_refused_before_anything_runs() {
    let desk = Desk::with("mountain", "mountain_right.py");
    desk.write("bad.txt", "3\n1 2 1\n");
    desk.write("cards.txt", "Card 1: 1 2 | 2 3\n");
    for (words, says) in [
        ("mountain", "<SOLUTION|COMMAND>"),
        ("mountain my.py -- cat", "cannot be used with"),
        ("mountain absent.py", "absent.py"),
        ("mountain my.py --part 1", "--part does not apply"),
        ("scratchcards my.py --part 3", "1..=2"),
        ("mountain my.py --cases 0", "--cases"),
        ("mountain my.py --time-limit nan", "number of seconds"),
        ("mountain my.py --time-limit -1", "number of seconds"),
        ("mountain my.py --memory-limit 0", "--memory-limit"),
        ("mountain my.py --case absent.txt", "cannot read absent.txt"),
        ("mountain my.py --case bad.txt", "bad.txt:2:3"),
        ("scratchcards my.py --case cards.txt", "past the last card"),
        ("mountain my.py --save my.py/failures", "cannot save in my.py/failures"),
        ("mountain my.py --answer-pattern (", "unclosed group"),
        ("mountain absent.py --watch", "no file to watch"),
    ] {
        desk.run(&format!("check {words}")).assert_error(2, says);
    }
}

#[test]
fn cases_sets_the_count_and_the_maximum_size_is_among_them() {
    if can_run("my.py") {
        let report = Desk::with("mountain", "mountain_right.py")
            .run("check mountain my.py --cases 50 --json")
            .json();
        assert_eq!(
            (&report["cases"], &report["at_maximum"]["size"]),
            (&json!(50), &json!(100_000))
        );
    }
}

#[test]
fn the_same_command_gives_the_same_report_and_a_seed_gives_other_cases() {
    if can_run("my.py") {
        let wrong = Desk::with("scratchcards", "slip_substring.py");
        let report = |seed| wrong.run(&format!("check scratchcards my.py --seed {seed}")).out;
        assert_eq!(report(1), report(1));
        assert!((2..6).any(|seed| report(seed) != report(1)));
    }
}

#[test]
fn part_leaves_the_other_part_unchecked() {
    if can_run("my.py") {
        let desk = Desk::with("scratchcards", "scratchcards_copies.py");
        desk.run("check scratchcards my.py --part 1 --cases 50")
            .assert_shows(&["pass:", "part 1 only"]);
        desk.run("check scratchcards my.py").assert_shows(&["parts 1 and 2", "6 (part 2)"]);
    }
}

#[test]
fn a_case_that_no_search_would_find_is_shrunk() {
    if can_run("my.py") {
        let desk = Desk::with("mountain", "mountain_right.py");
        let rare = "110100111010001101011100";
        let slip = format!("    return ('{rare}' in ''.join(map(str, tops))) + ");
        desk.write("my.py", &desk.read("my.py").replace("    return ", &slip));
        let tops: Vec<_> = format!("0101{rare}111").chars().map(String::from).collect();
        desk.write("mine.txt", &format!("[{}]", tops.join(", ")));
        let report = desk.run("check mountain my.py --case mine.txt --json").json();
        assert_eq!(report["counterexample"]["input"], format!("24\n{}\n", tops[4..28].join(" ")));
    }
}

#[test]
fn cases_follow_the_line_ends_of_the_users_own_input() {
    if can_run("my.py") {
        let desk = Desk::with("scratchcards", "assumes_crlf.py");
        desk.write("input.txt", &run("gen scratchcards").out.replace('\n', "\r\n"));
        let ran = desk.run("check scratchcards my.py --case input.txt --cases 50");
        ran.assert_shows(&["pass:", "your own", "fixed-layout: cases have CRLF line ends"]);
    }
}

#[test]
fn a_blank_line_in_the_users_own_input_is_named_when_it_is_all_that_fails() {
    if can_run("my.py") {
        let desk = Desk::with("scratchcards", "right.py");
        desk.write("input.txt", &(run("gen scratchcards").out + "\n"));
        let ran = desk.run("check scratchcards my.py --case input.txt");
        ran.assert_shows(&["runtime-error:", "cause fixed-layout Your input has a blank line."]);
    }
}

#[test]
fn a_small_case_that_passes_does_not_excuse_failing_on_every_real_input() {
    if can_run("my.py") {
        let desk = Desk::with("scratchcards", "assumes_at_most_210_cards.py");
        desk.write("my.py", &desk.read("my.py").replace("210", "99"));
        desk.write("small.txt", &run("gen scratchcards --size 6").out);
        let report =
            desk.run("check scratchcards my.py --case small.txt --cases 200 --json").json();
        let size = &report["counterexample"]["size"];
        assert_eq!((&report["cause"], size), (&json!("out-of-bounds"), &json!(100)));
    }
}

#[test]
fn save_writes_a_pair_once_and_overwrites_nothing() {
    if can_run("my.py") {
        let desk = Desk::with("mountain", "no_modulus.py");
        desk.write("test/wrong-answer-1.out", "mine");
        for _ in 0..2 {
            let ran = desk.run("check mountain my.py --save test");
            ran.assert_shows(&["puzzlebench explain mountain test/wrong-answer-2.in"]);
        }
        assert_eq!(desk.read("test/wrong-answer-1.out"), "mine");
        assert_eq!(desk.read("test/wrong-answer-2.in"), "7\n1 1 1 1 1 1 1\n");
        assert_eq!(desk.read("test/wrong-answer-2.out"), "857\n");
        assert_eq!(desk.path("test").read_dir().unwrap().count(), 3);
    }
}

#[test]
fn a_command_is_checked_like_a_file() {
    let report = run("check mountain --json -- echo 3").json();
    let found = &report["counterexample"];
    assert_eq!((&found["input"], &found["expected"]), (&json!("1\n1\n"), &json!("4")));
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn watch_checks_again_when_an_editor_replaces_the_file() {
    if !can_run("my.py") {
        return;
    }
    let desk = Desk::with("mountain", "no_modulus.py");
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebench"));
    command.env("PUZZLEBENCH_FRESH", "1");
    command
        .args(["check", "mountain", "--watch", "--json", "--cases", "20"])
        .arg(desk.path("my.py"));
    command.env("TMPDIR", env!("CARGO_TARGET_TMPDIR")).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut running = Running(command.spawn().unwrap());
    let lines = BufReader::new(running.0.stdout.take().unwrap()).lines();
    let (sender, reports) = mpsc::channel();
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let verdict = || {
        let line = reports.recv_timeout(Duration::from_secs(120)).unwrap();
        serde_json::from_str::<Value>(&line).unwrap()["verdict"].clone()
    };
    assert_eq!(verdict(), "wrong-answer");
    desk.write(".my.py.swap", &desk.read("my.py").replace("return free + taken", "return 1 // 0"));
    std::fs::rename(desk.path(".my.py.swap"), desk.path("my.py")).unwrap();
    assert_eq!(verdict(), "runtime-error");
}
