//! What is read from a folder, and what is refused. None of it needs a toolchain.

use super::desk;
use crate::support::{run, run_on};

const LIST: &str = "n: int(1..5)\na: list(int(1..9), len = n)";

#[test]
fn a_mistake_is_shown_in_its_place() {
    let ran = desk("", "n: int(1..5)\na: list(int(1..9), length = n)", &[]).run("gen p");
    ran.assert_error(2, "puzzle.toml:3:20\n3 | a: list(int(1..9), length = n)");
    ran.assert_error(2, "help: did you mean `len`?");
}

#[test]
fn a_description_that_rejects_its_example_is_refused() {
    let table = [("p/examples.tsv", "n\ta\tresult\n1\t[1]\t1\n2\t[1, 10]\t11\n")];
    let ran = desk("", LIST, &table).run("gen p");
    ran.assert_error(2, "its own example at examples.tsv:3: a[1] is 10, outside 1..9");
    ran.assert_error(2, "puzzle.toml:3:9");

    let ran = desk("", LIST, &[("p/data/secret/group/1.in", "2\n1\n")]).run("gen p");
    ran.assert_error(2, "`a` ends after 1 item, and should have 2");
    ran.assert_error(2, "1.in:2:2");
}

#[test]
fn cases_that_are_wrong_on_purpose_are_no_examples() {
    assert_eq!(desk("", LIST, &[("p/data/invalid_input/1.in", "0\n")]).run("gen p").status, 0);
}

#[test]
fn a_missing_file_is_named_with_its_likely_spelling() {
    let desk = desk("reference = 'brut.py'", LIST, &[("p/brute.py", "")]);
    desk.run("solve p --input 1").assert_error(2, "did you mean `brute.py`?");
    assert_eq!(desk.run("gen p/puzzle.toml").status, 0, "only its user needs the reference");
    desk.run("gen .").assert_error(2, "start a puzzle with `puzzlebench new`");
}

#[test]
fn validate_takes_the_text_or_literals_and_names_what_breaks() {
    let validate = |text| run_on("validate examples/puzzles/kth", text);
    assert_eq!(validate("5 6\r\n1 2 2").out, "valid: size 2\n");
    assert_eq!(validate("[5, 6], [[1, 2, 2]]").out, "valid: size 2\n");
    validate("5 6\n2 2 2\n").assert_error(1, "commands[0].k is 2, outside 1..j - i + 1 = 1..1");
    validate("[5, 0]\t[[1, 2, 2]]").assert_error(1, "array[1] is 0, outside 1..100");
}

#[test]
fn values_on_the_wrong_lines_are_invalid() {
    let desk = desk("", "a: int(1..9)\nb: int(1..9)", &[("in.txt", "1 2\n")]);
    desk.run("validate p in.txt").assert_error(1, "`2` is one value too many for `a`");
}

#[test]
fn solve_needs_a_reference_and_takes_no_option_of_the_built_ins() {
    desk("", LIST, &[]).run("solve p --input 1").assert_error(2, "has no reference");
    run("solve examples/puzzles/kth --exact").assert_error(2, "--exact does not apply");
}
