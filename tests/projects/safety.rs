//! The user's files stay as they are, and nothing is submitted anywhere.

use std::os::unix::fs::symlink;

use crate::project::{PYTHON, Project, deck};
use crate::tools::has;

#[test]
fn nothing_is_written_through_a_link() {
    if has(&["python3"]) {
        let read = "text = read_day(4)\nopen('notes.txt', 'w').write('overwritten')";
        let project =
            Project::python(read).with("../private/day04.txt", &deck(190)).with("../notes", "mine");
        symlink(project.path("../private"), project.path("inputs")).unwrap();
        symlink("../notes", project.path("notes.txt")).unwrap();
        symlink("..", project.path("2023/loop")).unwrap();
        symlink("nowhere", project.path("2023/broken.txt")).unwrap();
        project
            .check(&[PYTHON])
            .passes(&[1, 2])
            .is("/kinds/own", 1)
            .says("It reads inputs/day04.txt.");
    }
}

#[test]
fn an_input_above_the_root_is_replaced_in_the_copy_alone() {
    if has(&["python3"]) {
        let project = Project::python("text = open('../../private/4.txt').read()");
        project
            .with("../private/4.txt", &deck(190))
            .check(&[PYTHON])
            .passes(&[1, 2])
            .is("/kinds/own", 1);
    }
}

#[test]
fn an_absolute_path_is_refused_whether_or_not_it_exists() {
    if has(&["python3"]) {
        let mut project =
            Project::python("text = open(r'PLACE').read()").with("input.txt", &deck(190));
        let mut place = "PLACE".to_owned();
        let [there, absent] =
            ["input.txt", "absent.txt"].map(|it| project.path(it).display().to_string());
        for next in [there, absent, r"C:\Users\me\input.txt".to_owned()] {
            project = project.edit(PYTHON, &place, &next);
            project.check(&[PYTHON]).is_refused("it reads the absolute path").says(&next);
            place = next;
        }
    }
}

#[test]
fn what_a_program_saves_is_gone_by_the_next_case() {
    if has(&["python3"]) {
        let read = "saved = Path('saved.json')\nif not saved.exists():\n    \
                    saved.write_text(open('input.txt').read())\ntext = saved.read_text()";
        Project::python(read).check(&[PYTHON]).passes(&[1, 2]);
    }
}

#[test]
fn an_installed_aocd_is_never_loaded_and_a_submission_is_the_answer() {
    if has(&["python3"]) {
        let read = "from aocd import submit\nfrom aocd.models import Puzzle\n\
                    puzzle = Puzzle(year=2023, day=4)\ntext = puzzle.input_data\n\
                    assert solve(puzzle.examples[0].input_data)[0] == int(puzzle.examples[0].answer_a)";
        let project =
            Project::sample("python", read, "puzzle.answer_a = one\nsubmit(two, part='b')");
        let project = project.with("../site/aocd/__init__.py", "raise SystemExit('the real aocd')");
        project.check(&[PYTHON]).passes(&[1, 2]).says("nothing was submitted");
        let faulty = project.edit(PYTHON, "submit(two,", "print(two)\nsubmit(two + 1,");
        faulty.check(&[PYTHON]).is_wrong(2, 1);
    }
}

#[test]
fn tokens_build_output_and_large_files_stay_out_of_the_copy() {
    if has(&["python3"]) {
        let read = "for name in ['session.txt', '.env', '.git', 'target', 'video.*']:\n    \
                    assert not any(Path(__file__).parents[1].glob(name))\n\
                    text = open('input.txt').read()";
        let project =
            Project::python(read).with("session.txt", "53616c").with(".env", "AOC_SESSION=53616c");
        let project = project.with("target/debug/day04", "built");
        std::fs::File::create(project.path("video.bin")).unwrap().set_len(1 << 30).unwrap();
        project.check(&[PYTHON]).passes(&[1, 2]);
    }
}
