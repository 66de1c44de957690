//! Failures that are remembered from one check to the next.

use serde_json::Value;

use crate::support::{Desk, can_run, finish, puzzlebench};

const RIGHT: &str = "def solution(a): return sum(a)";
const WRONG: &str = "def solution(a): return sum(a) + (len(a) > 6 and a[3] > 50)";
const NOW_PASSES: &str = "An earlier failure now passes: the input of size 7.";

/// The user's files are in `work`, and the cache is beside it.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write(
        "work/p/puzzle.toml",
        "reference = 'right.py'\ninput = 'a: list(int(0..99), len = 1..20)'",
    );
    desk.write("work/p/right.py", RIGHT);
    desk.write("work/my.py", WRONG);
    desk
}

fn check(desk: &Desk, words: &str) -> Value {
    let command = puzzlebench().current_dir(desk.path("work")).env_remove("PUZZLEBENCH_FRESH");
    let command = command.env("XDG_CACHE_HOME", desk.path("cache")).args(["check", "--json"]);
    finish(command.args(words.split_whitespace())).json()
}

fn says(report: &Value, note: &str) -> bool {
    report["notes"].as_array().unwrap().iter().any(|it| it == note)
}

#[test]
fn a_failure_is_tried_first_and_its_fix_is_said_once() {
    if can_run("my.py") {
        let desk = desk();
        let (first, again) =
            (check(&desk, "p my.py --cases 40"), check(&desk, "p my.py --cases 40"));
        assert_eq!(again["counterexample"]["input"], first["counterexample"]["input"]);
        assert!(first["cases"].as_u64() > Some(1) && again["cases"] == 1, "{again}");
        assert!(!says(&again, NOW_PASSES));
        assert_eq!(check(&desk, "p my.py --cases 40 --fresh"), first);

        desk.write("work/my.py", RIGHT);
        let [fresh, fixed, later] =
            ["--fresh", "", ""].map(|it| check(&desk, &format!("p my.py --cases 9 {it}")));
        assert_eq!([&fresh, &fixed, &later].map(|it| says(it, NOW_PASSES)), [false, true, false]);
        assert_eq!([&fresh, &fixed, &later].map(|it| it["kinds"]["remembered"].clone()), [0, 1, 1]);
        assert_eq!(walkdir::WalkDir::new(desk.path("work")).into_iter().count(), 5);
    }
}

#[test]
fn another_solution_gets_the_puzzles_failures_and_no_praise_for_them() {
    if can_run("my.py") {
        let desk = desk();
        check(&desk, "p my.py --cases 40");
        desk.write("work/same.py", WRONG);
        desk.write("work/other.py", RIGHT);
        assert_eq!(check(&desk, "p same.py --cases 40")["cases"], 1);
        let other = check(&desk, "p other.py --cases 9");
        assert!(other["kinds"]["remembered"] == 1 && !says(&other, NOW_PASSES), "{other}");
    }
}

#[test]
fn what_is_no_longer_valid_or_readable_is_passed_over() {
    if can_run("my.py") {
        let desk = desk();
        check(&desk, "p my.py --cases 40");
        desk.write(
            "work/p/puzzle.toml",
            "reference = 'right.py'\ninput = 'a: list(int(0..99), len = 1..6)'",
        );
        let narrowed = check(&desk, "p my.py --cases 9");
        assert!(
            narrowed["verdict"] == "pass" && narrowed["kinds"]["remembered"] == 0,
            "{narrowed}"
        );
        for file in desk.path("cache/puzzlebench/failures").read_dir().unwrap() {
            std::fs::write(file.unwrap().path(), b"{\xff").unwrap();
        }
        assert_eq!(check(&desk, "p my.py --cases 9")["notes"], narrowed["notes"]);
    }
}

#[test]
fn a_fresh_check_remembers_nothing() {
    if can_run("my.py") {
        let desk = desk();
        check(&desk, "p my.py --cases 40 --fresh");
        assert_eq!(check(&desk, "p my.py --cases 40")["kinds"]["remembered"], 0);
    }
}

#[test]
fn a_file_that_now_solves_another_puzzle_has_fixed_nothing() {
    if can_run("my.py") {
        let desk = desk();
        check(&desk, "p my.py --cases 40");
        desk.copy(&desk.path("work/p"), "work/q");
        desk.write("work/my.py", RIGHT);
        let other = check(&desk, "q my.py --cases 9");
        assert!(other["kinds"]["remembered"] == 1 && !says(&other, NOW_PASSES), "{other}");
        assert!(says(&check(&desk, "p my.py --cases 9"), NOW_PASSES));
    }
}

#[test]
fn a_corrected_generator_leaves_its_old_inputs_behind() {
    if can_run("my.py") {
        let desk = desk();
        let manifest = desk.read("work/p/puzzle.toml") + "\ngenerator = 'make.py'";
        desk.write("work/p/puzzle.toml", &manifest);
        let verdicts = ["print(*[99] * 7)", "print(1)"].map(|generator| {
            desk.write("work/p/make.py", generator);
            check(&desk, "p my.py --cases 9")["verdict"].clone()
        });
        assert_eq!(verdicts, ["wrong-answer", "pass"]);
    }
}

#[test]
fn a_reference_with_the_same_fault_has_fixed_nothing() {
    if can_run("my.py") {
        let desk = desk();
        check(&desk, "p my.py --cases 40");
        desk.write("work/p/right.py", WRONG);
        let report = check(&desk, "p my.py --cases 9");
        assert!(report["verdict"] == "pass" && !says(&report, NOW_PASSES), "{report}");
    }
}
