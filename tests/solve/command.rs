//! Options, streams and exit statuses.

use std::process::{Command, Stdio};

use crate::support::{EXAMPLE, Ran, answer, puzzlebench, run};

const SEVEN_ONES: &str = "7\n1 1 1 1 1 1 1\n";

#[test]
fn mountain_is_reduced_as_asked_by_every_method() {
    for method in ["enumerate", "memo", "dp", "fast"] {
        for (options, count) in [
            ("-", "857\n"),
            ("--exact", "10864\n"),
            ("--mod 100", "64\n"),
            ("--mod 1", "0\n"),
            ("--mod 18446744073709551615", "10864\n"),
        ] {
            let words = format!("solve mountain --method {method} {options}");
            assert_eq!(run(&words, SEVEN_ONES), answer(count), "{words}");
        }
    }
}

#[test]
fn one_part_is_a_bare_number() {
    assert_eq!(run("solve scratchcards --part 1", EXAMPLE), answer("13\n"));
    assert_eq!(run("solve scratchcards --part 2 --mod 7", EXAMPLE), answer("2\n"));
}

#[test]
fn json_has_answers_as_strings() {
    let lines = "{\"answer\":\"149\"}\n{\"answer\":\"11\"}\n";
    assert_eq!(run("solve mountain --json --input [1,1,0,1]\n[0,1]", ""), answer(lines));
    let parts = "{\"part1\":\"13\",\"part2\":\"30\"}\n";
    assert_eq!(run("solve scratchcards --json", EXAMPLE), answer(parts));
    assert_eq!(run("solve scratchcards --json --part 2", EXAMPLE), answer("{\"part2\":\"30\"}\n"));
}

#[test]
fn an_option_that_does_not_apply_is_an_error() {
    for (words, says) in [
        ("solve mountain --part 1", "--part does not apply"),
        ("solve scratchcards --method dp", "--method does not apply"),
        ("solve scratchcards --part 3", "the parts are 1 and 2"),
        ("solve mountain --mod 0", "from 1 to"),
        ("solve mountain --mod -5", "from 1 to"),
        ("solve mountain --mod 18446744073709551616", "from 1 to"),
        ("solve mountain --mod 5 --exact", "cannot be used with"),
        ("solve mountain in.txt --input 1", "cannot be used with"),
        ("solve montain", "`mountain`"),
        ("solve mountain absent.txt", "cannot read absent.txt"),
        ("solve mountain .", "cannot read ."),
    ] {
        run(words, "").assert_refused(&[says]);
    }
}

#[test]
fn a_limit_names_the_way_out() {
    run("solve mountain --method enumerate", "1".repeat(40)).assert_refused(&["--method dp"]);
}

#[test]
fn control_characters_in_the_input_never_reach_the_terminal() {
    let ran = run("solve mountain", "[1, \x1b[2J\x07]");
    ran.assert_refused(&["␛"]);
    assert!(!ran.err.contains(['\x1b', '\x07']), "{:?}", ran.err);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebench"));
    command.args(["solve", "mountain", "--input", "[1]"]).stdout(writer).stderr(Stdio::piped());
    assert_eq!(Ran::from(command.output().unwrap()), answer(""));
}

#[test]
fn the_list_names_both_puzzles() {
    let names = |words| -> Vec<String> {
        let first_word = |line: &str| line.split([' ', ',']).next().unwrap().to_owned();
        run(words, "").out.lines().map(first_word).collect()
    };
    assert_eq!(names("list"), ["mountain", "scratchcards"]);
    assert_eq!(names("list --json"), ["{\"name\":\"mountain\"", "{\"name\":\"scratchcards\""]);
}

#[test]
fn completions_offer_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = puzzlebench().args(["completions", shell]).output().unwrap();
        assert!(Ran::from(script).out.contains("exact"), "{shell}");
    }
}
