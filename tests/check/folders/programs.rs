//! Validators, generators and checkers.

use std::os::unix::fs::PermissionsExt;

use super::desk;
use crate::support::{Desk, can_run, run};

const NUMBER: &str = "n: int(1..1000)";
const EVEN: &str = "read n\n[ $((n % 2)) = 0 ] || { echo \"$n is odd\"; exit 1; }";

/// A puzzle whose program in this role is a shell script.
fn with_script(role: &str, input: &str, script: &str) -> Desk {
    let script = format!("#!/bin/sh\n{script}\n");
    let desk = desk(&format!("{role} = 'script'"), input, &[("p/script", &script)]);
    std::fs::set_permissions(desk.path("p/script"), PermissionsExt::from_mode(0o755)).unwrap();
    desk
}

#[test]
fn a_validator_sifts_what_is_generated_and_gives_its_reason() {
    let desk = with_script("validator", NUMBER, EVEN);
    for seed in 0..5 {
        let ran = desk.run(&format!("gen p --size 99 --seed {seed}"));
        assert_eq!(ran.out.trim().parse::<u32>().unwrap() % 2, 0);
    }
    desk.run("validate p --input 7").assert_error(1, "the validator says: 7 is odd");
}

#[test]
fn a_validator_that_refuses_an_example_or_everything_is_at_fault() {
    let desk = with_script("validator", NUMBER, EVEN);
    desk.write("p/test/1.in", "3\n");
    desk.run("gen p").assert_error(2, "refuses test/1.in: 3 is odd");
    with_script("validator", NUMBER, "exit 1").run("gen p").assert_error(2, "refuses every input");
}

#[test]
fn a_generator_gets_the_size_and_must_keep_to_the_description() {
    assert_eq!(with_script("generator", NUMBER, "echo $2").run("gen p --size 77").out, "77\n");
    with_script("generator", NUMBER, "echo 0").run("gen p").assert_error(2, "n is 0, outside");
    with_script("generator", NUMBER, "exit 3").run("gen p").assert_error(2, "status 3");
}

#[test]
fn a_size_that_is_never_reached_is_owned_up_to() {
    let desk = with_script("generator", NUMBER, "echo $(($2 % 10 + 1))");
    assert!(desk.run("gen p --size 500").err.contains("this one has size 1"));
    desk.run("check p --cases 20 -- cat").assert_shows(&["No valid input of size 1,000"]);
}

#[test]
fn a_generator_supplies_inputs_that_chance_would_not_find() {
    let rare = "n: int(1..10^9)\nwhere n * n % 1_000_000_007 == 643_499_475";
    desk("", rare, &[]).run("gen p").assert_error(2, "cannot be satisfied");
    assert_eq!(with_script("generator", rare, "echo 123456789").run("gen p").out, "123456789\n");
}

#[test]
fn without_a_validator_only_the_generators_inputs_can_fail_a_solution() {
    if can_run("my.py") {
        let desk = with_script("generator", NUMBER, "echo $(($2 / 2 * 2 + 2 * ($2 < 2)))");
        desk.write("my.py", "def solution(n):\n    assert n % 2 == 0\n    return n\n");
        assert_eq!(desk.run("check p my.py --cases 40").status, 0);
    }
}

#[test]
fn a_checker_accepts_another_right_answer() {
    if can_run("last.py") {
        let last = "n, t = map(int, input().split())\na = list(map(int, input().split()))\n\
            seen = {}\nfound = -1\nfor i, x in enumerate(a, 1):\n    if t - x in seen:\n        \
            found = f'{i} {seen[t - x]}'\n    seen[x] = i\nprint(found)\n";
        let desk = Desk::new();
        desk.write("last.py", last);
        let solution = desk.path("last.py");
        let ran = run(&format!("check examples/puzzles/pair {} --cases 3", solution.display()));
        assert_eq!(ran.status, 0, "{ran:?}");
    }
}

#[test]
fn a_checker_that_refuses_the_expected_answer_is_at_fault() {
    let desk = with_script("checker", NUMBER, "exit 1");
    desk.write("p/examples.tsv", "n\tresult\n1\t1\n");
    desk.run("check p -- echo 2").assert_error(2, "refuses the expected answer");
}
