//! Two parts in a puzzle's folder. Part 1 is the sum of some loads, and part 2 that of their squares.

use std::fs;

use crate::project::{Checked, Project};
use crate::tools::has;

const MANIFEST: &str = r#"input = """
n: int(1..20)
loads: list(int(1..99), len = n)
"""
reference = "right.py"
"#;

const RIGHT: &str = "loads/right.py";

const PROGRAM: &str = "\
import sys

n, *loads = map(int, sys.stdin.read().split())
one, two = sum(loads), sum(it * it for it in loads)
print('Part 1:', one)
print('Part 2:', two)
";

const TAKES_FIELDS: &str = "\
def part1(n, loads):
    return sum(loads)

def part2(n, loads):
    return sum(it * it for it in loads)
";

const TAKES_LINES: &str = "\
def part1(lines):
    return sum(map(int, lines[1].split()))

def part2(lines):
    loads = [int(it) for it in lines[1].split()]
    return sum(it * it for it in loads)
";

/// Its answers are 7 and 25.
const EXAMPLE: &str = "2\n3 4\n";

fn folder(keys: &str, reference: &str, solution: &str) -> Project {
    let project = Project::empty().with("loads/puzzle.toml", &format!("{MANIFEST}{keys}"));
    project.with(RIGHT, reference).with("mine.py", solution)
}

fn two_parts(solution: &str) -> Project {
    folder("parts = 2\n", PROGRAM, solution)
}

fn with_example(project: Project, answers: &str) -> Project {
    project.with("loads/test/a.in", EXAMPLE).with("loads/test/a.out", answers)
}

/// Its part 2 stops after two loads.
fn slipped(program: &str) -> String {
    program.replace("it in loads)", "it in loads[:2])")
}

fn check(project: &Project) -> Checked {
    project.check_as("loads", &["mine.py"])
}

#[track_caller]
fn shows_the_slip(checked: &Checked) {
    checked.is_wrong(2, 3).is("/counterexample/input", "3\n1 1 1\n");
    checked.is("/counterexample/expected", "3").is("/counterexample/actual", "2");
}

#[test]
fn each_part_of_a_program_is_checked() {
    if has(&["python3"]) {
        check(&two_parts(PROGRAM)).passes(&[1, 2]).is("/style", "stdin");
        shows_the_slip(&check(&two_parts(&slipped(PROGRAM))));
    }
}

#[test]
fn each_part_may_be_a_function_of_the_fields() {
    if has(&["python3"]) {
        check(&two_parts(TAKES_FIELDS)).passes(&[1, 2]).is("/style", "function");
        shows_the_slip(&check(&two_parts(&slipped(TAKES_FIELDS))));
    }
}

#[test]
fn each_part_may_be_a_function_of_the_lines() {
    if has(&["python3"]) {
        check(&two_parts(TAKES_LINES)).passes(&[1, 2]).is("/style", "function");
        shows_the_slip(&check(&two_parts(&slipped(TAKES_LINES))));
    }
}

#[test]
fn the_reference_may_be_functions_too() {
    if has(&["python3"]) {
        for reference in [TAKES_FIELDS, TAKES_LINES] {
            shows_the_slip(&check(&two_parts(&slipped(PROGRAM)).with(RIGHT, reference)));
        }
    }
}

#[test]
fn an_examples_file_has_a_line_for_each_part() {
    if has(&["python3"]) {
        let with = |answers: &str| check(&with_example(two_parts(PROGRAM), answers));
        with("7\n25\n").passes(&[1, 2]);
        with("7\n26\n").is_refused("contradicts test/a.in: it gives `25`, not `26`");
        with("7\n").is_refused("this file needs two lines").says("loads/test/a.out:1:1");
    }
}

#[test]
fn an_unknown_answer_of_an_example_is_left_to_the_reference() {
    if has(&["python3"]) {
        for answers in ["7\n?\n", "?\n25\n"] {
            check(&with_example(two_parts(PROGRAM), answers)).passes(&[1, 2]);
        }
        shows_the_slip(&check(&with_example(two_parts(&slipped(PROGRAM)), "7\n?\n")));
    }
}

#[test]
fn a_row_of_examples_has_a_list_of_both_answers() {
    if has(&["python3"]) {
        let with = |result: &str| {
            let row = format!("2\t[3, 4]\t{result}\n");
            check(&two_parts(TAKES_FIELDS).with("loads/examples.tsv", &row))
        };
        with("[7, 25]").passes(&[1, 2]);
        with("[7, null]").passes(&[1, 2]);
        with("[7, 26]").is_refused("contradicts example 1: it gives `25`, not `26`");
        with("7").is_refused("this row needs two answers");
    }
}

#[test]
fn a_saved_counterexample_is_read_back_as_an_example() {
    if has(&["python3"]) {
        let (project, saved) = (two_parts(&slipped(PROGRAM)), tempfile::tempdir().unwrap());
        let arguments = ["mine.py", "--save", saved.path().to_str().unwrap()];
        shows_the_slip(&project.check_as("loads", &arguments));
        let [input, answers] = ["wrong-answer-1.in", "wrong-answer-1.out"]
            .map(|name| fs::read_to_string(saved.path().join(name)).unwrap());
        assert_eq!(answers, "3\n3\n");

        let project = project.with("loads/test/a.in", &input).with("loads/test/a.out", &answers);
        shows_the_slip(check(&project).is("/kinds/examples", 1).is("/cases", 1));
        project.check_as("loads", &[RIGHT]).passes(&[1, 2]);
    }
}

#[test]
fn solve_prints_both_parts() {
    if has(&["python3"]) {
        let project = two_parts(PROGRAM).with("in.txt", EXAMPLE);
        let solve = |more: &[&str]| project.run(&[&["solve", "loads", "in.txt"], more].concat());
        assert_eq!(solve(&[]).output(), "Part 1: 7\nPart 2: 25\n");
        assert_eq!(solve(&["--part", "2"]).output(), "25\n");
        solve(&["--json"]).is("/part1", "7").is("/part2", "25");
    }
}

#[test]
fn three_parts_are_refused() {
    check(&folder("parts = 3\n", PROGRAM, PROGRAM)).is_refused("`parts` takes 1 or 2");
}

#[test]
fn two_parts_with_a_checker_are_refused() {
    let project = folder("parts = 2\nchecker = \"judge.py\"\n", PROGRAM, PROGRAM);
    check(&project.with("loads/judge.py", ""))
        .is_refused("`checker` is for a puzzle with one answer");
}

/// The program, as one of a project.
fn reading_a_file() -> String {
    PROGRAM.replace("import sys\n\n", "").replace("sys.stdin", "open('input.txt')")
}

#[test]
fn without_the_key_a_wrong_second_answer_fails() {
    if has(&["python3"]) {
        for program in [PROGRAM.to_owned(), reading_a_file()] {
            check(&folder("", &program, &slipped(&program)))
                .fails("wrong-answer")
                .is("/counterexample/input", "3\n1 1 1\n");
        }
    }
}

#[test]
fn without_the_key_bare_answers_agree_with_labelled_ones() {
    if has(&["python3"]) {
        let labelled = reading_a_file();
        let bare = labelled.replace("'Part 1:', ", "").replace("'Part 2:', ", "");
        check(&folder("", &labelled, &bare)).passes(&[1]);
    }
}

#[test]
fn without_the_key_one_answer_is_not_compared_with_two() {
    if has(&["python3"]) {
        let bare = PROGRAM.replace("'Part 1:', ", "").replace("'Part 2:', ", "");
        for (both, left_out) in [
            (reading_a_file(), "print('Part 2:', two)\n"),
            (bare.clone(), "print(two)\n"),
            (bare, "print(one)\n"),
        ] {
            check(&folder("", &both, &both.replace(left_out, "")))
                .is_refused("it prints one answer, and the right output has two")
                .says("add `parts = 2`");
        }
    }
}

#[test]
fn without_the_key_an_example_of_the_first_answer_does_not_hide_the_second() {
    if has(&["python3"]) {
        let program = reading_a_file();
        check(&with_example(folder("", &program, &slipped(&program)), "7\n"))
            .is_refused("test/a.in");
    }
}

#[test]
fn a_pattern_applies_to_the_reference() {
    if has(&["python3"]) {
        let print = "print('check', one + two, 'sum', one, 'squares', two, 'rest', two - one)";
        let unclear = PROGRAM.replace("print('Part 1:', one)\nprint('Part 2:', two)", print);
        let project = two_parts(PROGRAM).with(RIGHT, &unclear);
        check(&project).is_refused("cannot run the reference").says("--answer-pattern");

        let pattern = r"sum (?<part1>\d+) squares (?<part2>\d+)";
        for mine in [&unclear, PROGRAM, TAKES_FIELDS] {
            let project = two_parts(&slipped(mine)).with(RIGHT, &unclear);
            shows_the_slip(&project.check_as("loads", &["mine.py", "--answer-pattern", pattern]));
        }
    }
}

/// `who` may be empty, but no line is.
const MOVES: &str = r#"input = """
moves: lines(text("{who} -> {far}", who: string("a-z", len = 0..3), far: int(1..9)), len = 1..5)
"""
"#;

const TWO_MOVES: &str = "ab -> 3\nc -> 4\n";

#[test]
fn lines_of_a_template_are_valid_with_a_count_and_without() {
    for count in ["2\n", ""] {
        let project = Project::empty().with("moves/puzzle.toml", MOVES);
        let project = project.with("in.txt", &format!("{count}{TWO_MOVES}"));
        assert_eq!(project.run(&["validate", "moves", "in.txt"]).output(), "valid: size 2\n");
    }
}

#[test]
fn gen_writes_the_count_unless_an_example_lacks_it() {
    let generate = |it: &Project| it.run(&["gen", "moves", "--size", "3"]).output().to_owned();
    let project = Project::empty().with("moves/puzzle.toml", MOVES);
    let counted = generate(&project);
    let uncounted = generate(&project.with("moves/test/a.in", TWO_MOVES));
    assert_eq!(uncounted.lines().count(), 3, "{uncounted}");
    assert_eq!(counted, format!("3\n{uncounted}"));
}
