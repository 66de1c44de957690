//! The stand-in for Python's `aocd` package. An assertion that fails in a program fails its check.

use crate::project::{PYTHON, Project};
use crate::tools::has;

const PUZZLE: &str = "from aocd.models import Puzzle
puzzle = Puzzle(2023, 4)
text = puzzle.input_data";

const RAISES: &str = "
def raises(error, action):
    try:
        action()
    except error:
        return True
    return False
";

fn passes(read: &str, print: &str) {
    if has(&["python3"]) {
        let project = Project::sample("python", &format!("{RAISES}\n{read}"), print);
        project.check(&[PYTHON]).passes(&[1, 2]).says("It reads from aocd.");
    }
}

#[test]
fn a_star_import_brings_the_case_and_the_modules() {
    let read = "from aocd import *
assert extra == {} and (puzzle.year, puzzle.day) == (2023, 4)
assert 1 <= get.current_day() <= 25 and get.most_recent_year() >= 2023
assert issubclass(exceptions.DeadTokenError, AocdError) and types.PuzzlePart
assert data == get_data(day=4, year=2023) == puzzle.input_data_path.read_text().rstrip()
text = data";
    passes(read, "submit(one, part='a')\npost.submit(two, 2)");
}

#[test]
fn every_module_has_the_names_that_it_lists() {
    let read = "import aocd
for name in 'cli cookies examples exceptions get models post runner transforms types utils'.split():
    exec(f'from aocd.{name} import *', {})
from aocd.models import AocdError, Example, log
assert AocdError is aocd.exceptions.AocdError and not hasattr(aocd, 'unheard_of')
text = aocd.data";
    passes(read, "print(one)\nprint(two)");
}

#[test]
fn the_names_of_older_versions_work() {
    let read = "from aocd import data as text, lines, numbers, puzzle, transforms
assert lines == transforms.lines(text) == text.splitlines()
assert numbers == transforms.numbers(text) and transforms.numbers('1\\n-2') == [1, -2]
assert puzzle.example_data == puzzle.examples[0].input_data";
    passes(read, "print(one)\nprint(two)");
}

#[test]
fn each_run_starts_unanswered_and_reads_back_what_it_submits() {
    let print = "assert not hasattr(puzzle, 'answer_a') and not puzzle.answered_a
puzzle.answer_a = one
assert Puzzle(2023, 4).answer_a == str(one) and puzzle.answered('a')
assert not hasattr(puzzle, 'answers') and not puzzle.answered_b
puzzle.answer_b = two
assert puzzle.answers == (str(one), str(two))
assert [it['part'] for it in puzzle.submit_results] == ['a', 'b']";
    passes(PUZZLE, print);
}

#[test]
fn submissions_without_a_part_answer_the_parts_in_turn() {
    let print = "from aocd import submit
submit(one)
submit(two)
assert puzzle.answers == (str(one), str(two))";
    passes(PUZZLE, print);
}

#[test]
fn a_pair_submits_both_parts_and_a_wrong_one_is_found() {
    if has(&["python3"]) {
        let project = Project::sample("python", PUZZLE, "puzzle.answers = one, two");
        project.check(&[PYTHON]).passes(&[1, 2]);
        project
            .edit(PYTHON, "answers = one, two", "answers = one, two + 1")
            .check(&[PYTHON])
            .is_wrong(2, 1);
    }
}

#[test]
fn a_whole_number_is_submitted_as_digits_and_a_blank_is_refused() {
    let print = "from fractions import Fraction
from aocd import AocdError, exceptions, submit, utils
assert raises(AocdError, lambda: submit(None)) and raises(AocdError, lambda: submit(1, 'c'))
assert raises(exceptions.CoercionError, lambda: utils.coerce(0.5))
puzzle.answers = float(one), Fraction(two)
assert puzzle.answers == (str(one), str(two))";
    passes(PUZZLE, print);
}

#[test]
fn what_needs_the_site_is_empty_or_refused() {
    let print = "from aocd import AocdError, cookies, exceptions, runner, utils
assert puzzle.user.token == '' and puzzle.user.get_stats() == {} and puzzle.easter_eggs == []
assert raises(exceptions.PuzzleUnsolvedError, lambda: puzzle.my_stats)
for action in [utils.http.get, cookies.get_working_tokens, runner.main, puzzle.solve]:
    assert raises(AocdError, action)
utils.blocker(until=(2999, 1))
puzzle.view()
puzzle.answers = one, two";
    passes(PUZZLE, print);
}
