//! A statement's file in the place of a puzzle.

use std::process::Command;

use crate::support::{Desk, binary, can_run};
use crate::watch::Watch;

const STATEMENT: &str = "제한사항\n1 ≤ n ≤ 9\n입출력 예\nn\tresult\n2\t4\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("s.txt", STATEMENT);
    desk.write("right.py", "def solution(n):\n    return n + n\n");
    desk.write("mine.py", "def solution(n):\n    return n + n + (n > 20)\n");
    desk
}

#[test]
fn gen_validate_and_solve_take_a_statement_and_write_nothing() {
    if can_run("right.py") {
        let desk = desk();
        assert_eq!(desk.run("gen s.txt --size 7").out, "7\n");
        assert_eq!(desk.run("validate s.txt --input 9").status, 0);
        assert_eq!(desk.run("validate s.txt --input 10").status, 1);
        assert_eq!(desk.run("solve s.txt --input 7 --reference right.py").out, "14\n");
        desk.run("solve s.txt --input 7").assert_error(2, "--reference");
        desk.run("solve mountain --reference right.py").assert_error(2, "built in");
        assert_eq!(desk.path("").read_dir().unwrap().count(), 3);
    }
}

#[test]
fn watch_drafts_again_when_the_statement_is_saved() {
    if can_run("mine.py") {
        let (desk, mut check) = (desk(), Command::new(binary()));
        check
            .current_dir(desk.path(""))
            .env("PUZZLEBENCH_FRESH", "1")
            .args(["check", "s.txt", "mine.py"]);
        let watch = Watch::start(check.args(["--reference", "right.py"]));
        assert_eq!(watch.next_report()["verdict"], "pass");
        desk.write("s.txt", &STATEMENT.replace('9', "30"));
        assert_eq!(watch.next_report()["counterexample"]["input"], "21\n");
    }
}

#[test]
fn with_a_checker_many_answers_changes_nothing() {
    if can_run("mine.py") {
        let desk = desk();
        let keys = "input = 'n: int(1..30)'\nmany_answers = true\nchecker = 'same.py'";
        desk.write("p/puzzle.toml", keys);
        desk.write(
            "p/same.py",
            "import sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())",
        );
        let report = desk.run("check p mine.py --reference right.py --json").json();
        assert_eq!(report["verdict"], "wrong-answer");
    }
}
