//! Finding the project, the working directory and the input's place.

use crate::project::{EXAMPLE, PYTHON, Project, deck};
use crate::tools::has;

const READ: &str = "text = open('input.txt').read()";

#[test]
fn the_users_own_input_shrinks_to_three_cards() {
    if has(&["python3"]) {
        let project = Project::python(READ).with("2023/input.txt", &deck(200));
        let faulty = project.edit(PYTHON, "+= copies[i]", "+= 1");
        let checked = faulty.check(&[PYTHON, "--case", "2023/input.txt"]);
        checked
            .is_wrong(2, 3)
            .is("/counterexample/expected", "6")
            .is("/counterexample/actual", "5");
    }
}

#[test]
fn the_file_that_is_read_is_told_from_other_valid_inputs() {
    if has(&["python3"]) {
        let project = Project::python("text = read_day(4)");
        let files = ["2023/day04.txt", "2023/input.txt", "inputs/day04.txt", "inputs/old04.txt"];
        let project = files.iter().fold(project, |project, file| project.with(file, &deck(20)));
        let found = "It reads inputs/day04.txt. Each case went there in a scratch copy, run from \
                     the current folder.";
        project.check(&[PYTHON]).passes(&[1, 2]).says(found);
    }
}

#[test]
fn a_missing_folder_to_change_to_is_not_taken_for_the_input() {
    if has(&["python3"]) {
        let project = Project::python(&format!("import os\nos.chdir('inputs')\n{READ}"));
        project.check(&[PYTHON]).passes(&[1, 2]).says("It reads 2023/inputs/input.txt");
    }
}

#[test]
fn a_program_that_takes_a_folder_is_not_blamed_for_being_given_a_file() {
    if has(&["python3"]) {
        let read = "import os, sys\nfolder = sys.argv[1]\nos.chdir(folder)";
        Project::python(&format!("{read}\n{READ}"))
            .check(&[PYTHON])
            .is_refused("cannot find where");
    }
}

#[test]
fn each_part_may_read_a_file_of_its_own() {
    if has(&["python3"]) {
        let print = "print(one)\nprint(solve(open('second.txt').read())[1])";
        let checked = Project::sample("python", READ, print).check(&[PYTHON]);
        checked.passes(&[1, 2]).says("2023/input.txt and 2023/second.txt");
    }
}

#[test]
fn an_example_file_is_left_alone_whatever_its_name() {
    if has(&["python3"]) {
        let read = format!("assert solve(open('first.txt').read()) == (13, 30)\n{READ}");
        Project::python(&read).with("2023/first.txt", EXAMPLE).check(&[PYTHON]).passes(&[1, 2]);
    }
}

#[test]
fn an_absent_example_is_supplied() {
    if has(&["python3"]) {
        let read = format!("assert solve(open('day4_test.txt').read()) == (13, 30)\n{READ}");
        Project::python(&read).check(&[PYTHON]).passes(&[1, 2]).says("There is no day4_test.txt");
    }
}

#[test]
fn an_input_file_that_holds_something_else_is_still_the_place() {
    if has(&["python3"]) {
        let cut_short = &deck(200)[..5_000];
        for (text, note) in
            [(EXAMPLE, "holds the example"), (cut_short, "is no valid input"), ("", "")]
        {
            let project = Project::python(READ).with("2023/input.txt", text);
            project.check(&[PYTHON]).passes(&[1, 2]).is("/kinds/own", 0).says(note);
        }
    }
}

#[test]
fn a_program_left_on_its_example_needs_input_path() {
    if has(&["python3"]) {
        let project = Project::python("text = open('example.txt').read()");
        project.check(&[PYTHON]).is_refused("--input-path 2023/example.txt");
        project.check(&[PYTHON, "--input-path", "2023/example.txt"]).passes(&[1, 2]);
        let elsewhere = project.check(&[PYTHON, "--input-path", "2023/input.txt"]);
        elsewhere.is_refused("does not change with the input at 2023/input.txt");
    }
}

#[test]
fn a_failed_assertion_on_the_example_is_a_verdict() {
    if has(&["python3"]) {
        let read = format!("assert solve(open('example.txt').read())[1] == 30\n{READ}");
        let faulty = Project::python(&read).edit(PYTHON, "+= copies[i]", "+= 1");
        faulty.check(&[PYTHON]).fails("runtime-error").is("/counterexample/line", 17);
    }
}

#[test]
fn an_assertion_of_the_authors_own_answer_is_no_verdict() {
    if has(&["python3"]) {
        let project = Project::sample("python", READ, "assert one == 21138\nprint(one)");
        project.check(&[PYTHON]).is_refused("asserts the answer to one input");
        let project = Project::sample("python", READ, &format!("assert text == {:?}", deck(3)));
        project.with("2023/input.txt", &deck(3)).check(&[PYTHON]).is_refused("asserts the answer");
    }
}

#[test]
fn a_crash_on_every_input_is_a_verdict_with_the_users_line() {
    if has(&["python3"]) {
        let faulty = Project::python(READ).edit("2023/cards.py", r#"split("|")"#, r#"split("/")"#);
        faulty.check(&[PYTHON]).fails("runtime-error").says("2023/cards.py:2");
    }
}

#[test]
fn a_crash_on_all_but_the_example_is_a_verdict_though_no_answer_was_found() {
    if has(&["python3"]) {
        let project = Project::sample("python", READ, "print([7][text.count('Card  ')])");
        project.check(&[PYTHON]).fails("runtime-error").says("so they went unchecked");
    }
}

#[test]
fn a_missing_library_is_no_verdict() {
    if has(&["python3"]) {
        let project = Project::python(&format!("import not_installed\n{READ}"));
        project.check(&[PYTHON]).is_refused("No module named 'not_installed'");
    }
}

#[test]
fn a_relative_import_runs_as_a_module() {
    if has(&["python3"]) {
        let project = Project::python(READ).edit(PYTHON, "from cards", "from .cards");
        project.edit(PYTHON, "from lib", "from ..lib").check(&[PYTHON]).passes(&[1, 2]);
    }
}

#[test]
fn root_widens_the_project() {
    if has(&["python3"]) {
        let project = Project::python(READ).with("2023/.git/HEAD", "");
        project.check(&[PYTHON]).is_refused("--root");
        project.check(&[PYTHON, "--root", "."]).passes(&[1, 2]);
        project.check(&[PYTHON, "--root", "lib"]).is_refused("does not hold");
        project.check(&[PYTHON, "--root", "nowhere"]).is_refused("cannot be read");
    }
}

#[test]
fn a_file_left_out_of_the_copy_is_fetched_when_it_is_missed() {
    if has(&["python3"]) {
        let read = "open('.settings/year').read()\ntext = open('.cache/2023/4').read()";
        let project =
            Project::python(read).with(".settings/year", "2023").with(".cache/2023/4", &deck(9));
        project
            .check(&[PYTHON])
            .passes(&[1, 2])
            .is("/kinds/own", 1)
            .says("It reads .cache/2023/4.");
    }
}

#[test]
fn a_command_gets_its_case_by_argument_or_in_its_project() {
    if has(&["python3"]) {
        let command = ["--", "env", "PYTHONPATH=.", "python3", PYTHON, "--from={input}"];
        Project::python("text = open(sys.argv[1][7:]).read()").check(&command).passes(&[1, 2]);
        let project = Project::python("text = Path(__file__).with_name('input.txt').read_text()");
        let project = project.with("2023/input.txt", &deck(30));
        project.check(&command[..5]).passes(&[1, 2]).says("It reads 2023/input.txt.");
    }
}

#[test]
fn nothing_is_special_to_scratchcards() {
    let program = "tops = open('in.txt').read().split()[1:]\nfree, taken = 1, 0\nfor t in map(int, tops):\n    \
                   free, taken = ((2 + t) * free + (1 + t) * taken) % 10007, (free + taken) % 10007\n\
                   print(len(tops), 'tops')\nprint('Tilings:', (free + taken) % 10007)\n";
    if has(&["python3"]) {
        let project = Project::empty().with("mountain.py", program);
        project.check_as("mountain", &["mountain.py"]).passes(&[1]);
        let faulty = project.edit("mountain.py", "(1 + t)", "1");
        faulty
            .check_as("mountain", &["mountain.py"])
            .fails("wrong-answer")
            .is("/counterexample/size", 2);
    }
}

const WITH_FUNCTIONS: &str = "\
def part1(lines):
    sides = (line.split(':')[1].split('|') for line in lines)
    return sum(2 ** len(set(a.split()) & set(b.split())) // 2 for a, b in sides)

if __name__ == '__main__':
    print(part1(open('input.txt').read().splitlines()[1:]))
";

#[test]
fn with_the_users_own_input_the_reading_is_checked_as_well_as_the_functions() {
    if has(&["python3"]) {
        let project = Project::empty().with("a.py", WITH_FUNCTIONS).with("input.txt", &deck(190));
        project.check(&["a.py"]).passes(&[1]).is("/style", "function");
        project.check(&["a.py", "--case", "input.txt"]).is_wrong(1, 2).is("/style", "project");
    }
}

#[test]
fn functions_that_need_their_project_to_build_are_run_through_main() {
    if has(&["go"]) {
        let read = "//go:embed input.txt\nvar text string\n\nfunc read() string { return text }\n\
                    func part1(input string) int { return len(input) }";
        let project = Project::sample("go", read, "println(one, two)");
        project.check(&["day04/main.go"]).passes(&[1, 2]).is("/style", "project");
    }
}

#[test]
fn an_absent_example_with_a_plain_name_is_told_by_the_assertion_on_it() {
    if has(&["python3"]) {
        let read = format!("assert solve(open('first.txt').read()) == (13, 30)\n{READ}");
        Project::python(&read).check(&[PYTHON]).passes(&[1, 2]).says("There is no first.txt");
    }
}

#[test]
fn a_prompt_that_chokes_on_the_case_is_no_verdict() {
    if has(&["python3"]) {
        let project = Project::python(&format!("part = int(input('Part? '))\n{READ}"));
        project.check(&[PYTHON]).is_refused("cannot find where it reads its input");
    }
}

#[test]
fn a_part_flag_is_passed_for_the_part_that_is_wanted() {
    if has(&["python3"]) {
        let project =
            Project::sample("python", READ, "print(two if '--part2' in sys.argv else 7 * one)");
        project.check(&[PYTHON, "--part", "2"]).passes(&[2]);
        project
            .edit(PYTHON, "two if", "0 if")
            .edit(PYTHON, "7 * ", "")
            .check(&[PYTHON])
            .is_wrong(2, 1);
    }
}

#[test]
fn an_optional_path_is_not_taken_for_a_part_selector() {
    if has(&["python3"]) {
        let read = "path = Path(sys.argv[1] if len(sys.argv) > 1 else 'input.txt')\n\
                    text = path.read_text() if path.exists() else ''";
        Project::sample("python", read, "print(one)").check(&[PYTHON]).passes(&[1]);
    }
}

#[test]
fn a_crash_before_any_reading_is_a_verdict() {
    if has(&["python3"]) {
        let checked = Project::python(&format!("limit = 1 // 0\n{READ}")).check(&[PYTHON]);
        checked.fails("runtime-error").is("/counterexample/size", 1).says("ZeroDivisionError");
    }
}

#[test]
fn a_part_option_that_no_literal_names_is_found_through_help() {
    if has(&["python3"]) {
        let read = format!(
            "import argparse\nparser = argparse.ArgumentParser()\nfor name in ['part']:\n    \
             parser.add_argument('-' * 2 + name, type=int, default=1)\n\
             part = parser.parse_args().part\n{READ}"
        );
        let project = Project::sample("python", &read, "print(two if part == 2 else one)");
        project.check(&[PYTHON, "--part", "2"]).passes(&[2]);
        project.edit(PYTHON, "+= copies[i]", "+= 1").check(&[PYTHON, "--part", "2"]).is_wrong(2, 3);
    }
}

const MATCHES_EMPTY_TOKENS: &str = "\
def matches(line):
    winning, held = line.split(':')[1].split('|')
    return len(set(winning.strip().split(' ')) & set(held.strip().split(' ')))

def part2(lines):
    copies = [1] * len(lines)
    for i, line in enumerate(lines):
        for j in range(i + 1, i + 1 + matches(line)):
            copies[j] += copies[i]
    return sum(copies)
";

#[test]
fn an_empty_token_is_named_and_not_the_bad_index_that_follows() {
    if has(&["python3"]) {
        let checked = Project::empty().with("a.py", MATCHES_EMPTY_TOKENS).check(&["a.py"]);
        checked.fails("runtime-error").is("/cause", "empty-token").is("/counterexample/size", 1);
    }
}
