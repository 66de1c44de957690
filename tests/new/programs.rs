//! Statements of tasks that read standard input, through the binary.

use crate::support::Desk;
use crate::tools;

/// As it is copied from the browser, with no sample.
const PAGE: &str = "Find the largest number.\nInput\nThe first line contains n (1≤n≤105).\n\
    The second line contains n integers a1,a2,…,an (1≤ai≤109).\nOutput\nPrint it.\n";

const RIGHT: &str = "input()\nprint(max(map(int, input().split())))\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("task.txt", PAGE);
    desk.write("test/sample-1.in", "3\n7 2 5\n");
    desk.write("test/sample-1.out", "7\n");
    desk.write("right.py", RIGHT);
    desk
}

#[test]
fn samples_beside_the_statement_are_its_examples_and_stay_as_they_are() {
    let desk = desk();
    desk.run(&["new", ".", "--from", "task.txt"]).expect(0, "Read 1 example");
    assert!(desk.read("puzzle.toml").contains("a: list(int(1..10^9), len = n)"));
    assert_eq!(desk.path("test").read_dir().unwrap().count(), 2);
    assert_eq!(desk.read("test/sample-1.in"), "3\n7 2 5\n");
}

#[test]
fn a_flattened_power_is_a_warning_only_for_an_input_that_goes_past_it() {
    if !tools::has(&["python3"]) {
        return;
    }
    let desk = desk();
    let check = |source: &str| {
        desk.write("mine.py", source);
        let run = desk.run(&["check", "task.txt", "mine.py", "--reference", "right.py"]);
        run.expect(1, "differs from right.py");
        run.text.contains("109 is 10^9")
    };
    assert!(!check("input()\nprint(input().split()[0])\n"));
    assert!(check("input()\nprint(min(500, max(map(int, input().split()))))\n"));
}
