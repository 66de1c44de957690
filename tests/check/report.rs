//! What a report shows.

use serde_json::json;

use crate::support::{Desk, can_run, finish, puzzlebench, root};

#[test]
fn json_has_the_documented_fields() {
    if can_run("my.py") {
        let mut report =
            Desk::with("mountain", "no_modulus.py").run("check mountain my.py --json").json();
        assert_eq!(report["cases"], 257);
        // `why.rs` tests what these hold.
        for field in ["difference", "nearby", "patterns", "lines"] {
            assert!(!report["counterexample"][field].take().is_null(), "{field}");
        }
        let expected = json!({
            "input": "7\n1 1 1 1 1 1 1\n", "size": 7, "minimal": true, "part": null,
            "expected": "857", "actual": "10864", "checker": null, "error": null, "line": null, "trace": null,
            "prints": "", "doubts": [], "saved": null, "references": [], "second": null,
            "call": null, "earlier": [],
            "difference": null, "nearby": null, "patterns": null, "lines": null,
        });
        assert_eq!(report["counterexample"], expected);
        let docs = std::fs::read_to_string(root().join("docs/check.md")).unwrap();
        for field in [&report, &expected].iter().flat_map(|it| it.as_object().unwrap().keys()) {
            assert!(docs.contains(&format!("`{field}`")), "docs/check.md lacks {field}");
        }
    }
}

#[test]
fn a_pass_says_what_ran_and_what_it_cost() {
    if can_run("my.py") {
        let ran = Desk::with("mountain", "mountain_right.py").run("check mountain my.py");
        ran.assert_shows(&[
            "pass: my.py (Python function)",
            "3 examples, 2,046 small (every input through 10 tops)",
            "of the maximum size",
            "MiB at 100,000 tops",
            "time grows as size^",
        ]);
    }
}

#[test]
fn a_crash_shows_the_users_line_and_prints_but_not_the_harness() {
    if can_run("my.py") {
        let desk = Desk::new();
        desk.write(
            "my.py",
            "def solution(n, tops):\n    print('at \\x1b[2J', n)\n    return tops[n]\n",
        );
        let ran = desk.run("check mountain my.py");
        ran.assert_shows(&["IndexError", "my.py:3", "return tops[n]", "prints at ␛[2J 1"]);
        assert!(!ran.out.contains(['\x1b']) && !ran.out.contains("harness"), "{}", ran.out);
    }
}

#[test]
fn a_failure_that_real_inputs_may_never_show_says_so() {
    if can_run("my.py") {
        let out = |file| Desk::with("scratchcards", file).run("check scratchcards my.py");
        out("slip_no_winner.py").assert_shows(&["a real input may never show this"]);
        assert!(!out("slip_doubles.py").out.contains("note"));
    }
}

#[test]
fn a_long_input_and_long_prints_still_fit_one_screen() {
    if can_run("my.py") {
        let desk = Desk::with("scratchcards", "assumes_200_cards_and_slips.py");
        let noisy = desk
            .read("my.py")
            .replace("    return sum", "    print('x' * 999, *lines, sep='\\n')\n    return sum");
        desk.write("my.py", &noisy);
        let out = desk.run("check scratchcards my.py").out;
        assert!(out.lines().count() <= 30 && out.contains("more lines"), "{out}");
        assert!(out.lines().all(|line| line.chars().count() <= 132), "{out}");
    }
}

#[test]
fn the_explain_command_works_as_printed() {
    for (puzzle, file, answer) in [
        ("mountain", "no_modulus.py", "857"),
        ("scratchcards", "scratchcards_copies.py", "Part 2: 6"),
    ] {
        if can_run(file) {
            let out = Desk::with(puzzle, file).run(&format!("check {puzzle} my.py")).out;
            let arguments = out.split_once("puzzlebench explain").unwrap().1;
            let arguments = arguments.split_once("\n  next ").unwrap().0;
            let shell = snapbox::cmd::Command::new("sh")
                .arg("-c")
                .arg(format!("\"$0\" explain {arguments}"));
            let ran = finish(shell.arg(env!("CARGO_BIN_EXE_puzzlebench")));
            assert_eq!(ran.status, 0, "{ran:?}");
            ran.assert_shows(&[answer]);
        }
    }
}

#[test]
fn colour_needs_a_terminal_or_a_request() {
    if can_run("my.py") {
        let desk = Desk::with("mountain", "slip_index.py");
        let command = || puzzlebench().args(["check", "mountain"]).arg(desk.path("my.py"));
        assert!(
            finish(command().env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"))
                .out
                .contains('\x1b')
        );
        assert!(!finish(command()).out.contains('\x1b'));
    }
}
