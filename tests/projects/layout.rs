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

const PYTHON_SCORE: &str = "\
def score(line):
    a, b = line.split(':')[1].split('|')
    return 2 ** len(set(a.split()) & set(b.split())) // 2

";

const JAVASCRIPT_SCORE: &str = "\
const score = (line) => {
  const [a, b] = line.split(':')[1].split('|').map((it) => it.trim().split(/ +/));
  return Math.floor(2 ** b.filter((it) => a.includes(it)).length / 2);
};
";

#[track_caller]
fn assumes_crlf(name: &str, score: &str, rest: &str) {
    let checked = Project::empty().with(name, &format!("{score}{rest}\n")).check(&[name]);
    checked.fails("wrong-answer").is("/cause", "fixed-layout").says("CRLF");
}

#[test]
fn slicing_off_the_end_of_each_line_assumes_crlf() {
    if has(&["python3"]) {
        let print = r"print(sum(map(score, [it[:-1] for it in text.split('\n') if it])))";
        assumes_crlf("a.py", PYTHON_SCORE, &format!("{READ}\n{print}"));
    }
}

#[test]
fn a_function_that_slices_off_the_end_of_each_line_assumes_crlf() {
    if has(&["python3"]) {
        let part1 = r"def part1(text):
    return sum(map(score, [it[:-1] for it in text.split('\n') if it]))";
        assumes_crlf("a.py", PYTHON_SCORE, part1);
    }
}

#[test]
fn a_function_that_splits_at_crlf_assumes_it() {
    if has(&["python3"]) {
        let part1 = r"def part1(text):
    return sum(map(score, text.strip().split('\r\n')))";
        assumes_crlf("a.py", PYTHON_SCORE, part1);
    }
    if has(&["node"]) {
        let part1 = r"function part1(text) {
  return text.trim().split('\r\n').reduce((sum, it) => sum + score(it), 0);
}";
        assumes_crlf("a.js", JAVASCRIPT_SCORE, part1);
    }
}
