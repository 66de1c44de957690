//! Finding the answers in what a program prints.

use crate::project::{Checked, PYTHON, Project};
use crate::tools::has;

fn printing(print: &str, options: &[&str]) -> Option<Checked> {
    let project = Project::sample("python", "text = open('input.txt').read()", print);
    has(&["python3"]).then(|| project.check(&[&[PYTHON], options].concat()))
}

#[test]
fn debug_lines_colours_and_timings_are_passed_over() {
    let print = "import time\nfor line in text.splitlines():\n    print(line[:8], matches(line))\n\
                 print(f'\\x1b[32mPart 1\\x1b[0m {time.time() % 1:.2f}ms {one:,}')\n\
                 print(f'Part 2 {time.time() % 1:.2f}µs {two:,}')\nprint(time.time_ns())";
    printing(print, &[]).inspect(|it| _ = it.passes(&[1, 2]));
}

#[test]
fn a_lone_part_is_checked_and_the_other_is_said_to_be_absent() {
    printing("print(two)", &[]).inspect(|it| _ = it.passes(&[2]).says("no answer to part 1"));
    printing("print(two)", &["--part", "1"]).inspect(|it| _ = it.is_refused("part 1"));
}

#[test]
fn a_part_that_is_always_zero_fails() {
    printing("print(one)\nprint(0)", &[]).inspect(|it| _ = it.is_wrong(2, 1));
}

#[test]
fn a_right_number_in_debug_output_is_no_pass() {
    let print = "print('running', one, two)\nprint('Part 1:', one + 1)\nprint('Part 2:', two)";
    printing(print, &[]).inspect(|it| _ = it.is_wrong(1, 1));
}

#[test]
fn a_lone_wrong_answer_is_placed_by_the_example_or_by_small_inputs() {
    printing("print(two if two < 99 else 7 * two)", &[])
        .inspect(|it| _ = it.fails("wrong-answer").is("/parts", [2]));
    printing("print(min(two, text.count(':') * 2 - 1))", &[]).inspect(|it| _ = it.is_wrong(2, 3));
}

#[test]
fn a_doubt_shows_the_output_and_a_pattern_settles_it() {
    let print = "print('Points', one)\nprint('Bytes', sum(text.encode()))";
    let refusal = printing(print, &[]);
    refusal.inspect(|it| _ = it.is_refused("--answer-pattern").says("It printed: Points"));
    printing(print, &["--answer-pattern", r"Points (\d+)"]).inspect(|it| _ = it.passes(&[1]));
    let both = ["--answer-pattern", r"Points (?<part1>\d+)|Bytes (?<part2>\d+)"];
    printing(print, &both).inspect(|it| _ = it.is_wrong(2, 1));
    printing(print, &["--answer-pattern", r"Sum (\d+)"])
        .inspect(|it| _ = it.is_refused("finds no answer"));
}

#[test]
fn second_is_a_label_and_no_timing() {
    printing("print('first:', one)\nprint('second:', two)", &[])
        .inspect(|it| _ = it.passes(&[1, 2]));
}
