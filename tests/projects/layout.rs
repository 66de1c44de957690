//! Programs that are right for their author's input, and count on its shape.

use crate::project::{PYTHON, Project, deck};
use crate::tools::has;

const READ: &str = "text = open('input.txt', newline='').read()";

#[test]
fn an_exact_count_of_cards_is_named() {
    if has(&["python3"]) {
        let project = Project::python(READ).edit(PYTHON, "[1] * len(counts)", "[1] * 203");
        project.check(&[PYTHON]).is("/cause", "fixed-layout").says("exactly 203 cards");
        let project = project.with("2023/input.txt", &deck(203));
        project.check(&[PYTHON]).is("/cause", "fixed-layout").says("exactly 203 cards");
    }
}

#[test]
fn a_fault_behind_an_exact_count_is_still_found() {
    if has(&["python3"]) {
        let project = Project::python(READ).edit(PYTHON, "[1] * len(counts)", "[1] * 203");
        let faulty = project.with("2023/input.txt", &deck(203)).edit(PYTHON, "// 2", "/ 2");
        faulty.check(&[PYTHON]).fails("wrong-answer").is("/cause", "half-point");
    }
}

#[test]
fn a_most_cards_is_named() {
    if has(&["python3"]) {
        let project =
            Project::python(READ).edit(PYTHON, "[1] * len(counts)", "([1] * 205)[: len(counts)]");
        project.check(&[PYTHON]).is("/cause", "fixed-layout").says("at most 205 cards");
    }
}

#[test]
fn the_line_ends_of_the_users_input_are_followed() {
    if has(&["python3"]) {
        let project = Project::python(READ).edit(PYTHON, "splitlines()", r"split('\r\n')");
        project.check(&[PYTHON]).is("/cause", "fixed-layout").says("CRLF");
        let own = deck(190).trim_end().replace('\n', "\r\n");
        project.with("2023/input.txt", &own).check(&[PYTHON]).passes(&[1, 2]).says("CRLF");
    }
}

#[test]
fn a_loop_for_each_copy_is_slow_but_right() {
    if has(&["python3"]) {
        let slow = "for _ in range(copies[i]):\n                copies[j] += 1";
        let project = Project::python(READ).edit(PYTHON, "copies[j] += copies[i]", slow);
        project.check(&[PYTHON, "--cases", "12"]).passes(&[1, 2]).says("Its time grows with");
    }
}
