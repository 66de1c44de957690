//! The folders under `examples/puzzles`.

use serde_json::Value;

use crate::support::{can_run, root, run, run_on};

/// Checks a folder's faulty solution, and holds its counterexample to `validate` and `solve`.
fn caught(folder: &str, file: &str) -> Option<Value> {
    if !can_run("reference.py") || !can_run(file) {
        return None;
    }
    let folder = format!("examples/puzzles/{folder}");
    let ran = run(&format!("check {folder} {folder}/{file} --json"));
    let report = ran.json();
    assert_eq!((ran.status, report["verdict"].as_str()), (1, Some("wrong-answer")), "{ran:?}");
    let text = |key: &str| report["counterexample"][key].as_str().unwrap();
    assert_eq!(run_on(&format!("validate {folder}"), text("input")).status, 0);
    let answer = run_on(&format!("solve {folder}"), text("input")).out;
    assert_eq!(answer.trim(), text("expected").trim_matches(['[', ']']));
    Some(report)
}

fn assert_shrinks_to(folder: &str, file: &str, input: &str) {
    if let Some(report) = caught(folder, file) {
        assert_eq!(report["counterexample"]["input"], input);
    }
}

#[test]
fn sorting_as_text_fails_on_2_and_10() {
    assert_shrinks_to("kth", "wrong.js", "2 10\n1 2 1\n");
}

#[test]
fn a_negative_index_fails_on_a_grid_three_cells_wide() {
    assert_shrinks_to("maze", "wrong.py", "S..\n..E\n");
}

#[test]
fn a_path_that_avoids_the_root_needs_six_vertices() {
    if let Some(report) = caught("farthest", "wrong.py") {
        assert_eq!(report["counterexample"]["size"], 5, "{report}");
    }
}

#[test]
fn the_checker_refuses_an_item_paired_with_itself() {
    assert_shrinks_to("pair", "wrong.py", "2 2\n1 1\n");
}

#[test]
fn state_kept_between_tests_needs_two_of_one_item() {
    assert_shrinks_to("batches", "wrong.cpp", "2\n1\n1\n1\n0\n");
}

#[test]
fn a_validator_keeps_the_counterexample_balanced() {
    assert_shrinks_to("brackets", "wrong.py", "()(())\n");
}

#[test]
fn a_modulus_in_the_folder_names_the_cause() {
    // The 45th Fibonacci number, 1,134,903,170, is the first above the modulus.
    if let Some(report) = caught("stairs", "wrong.py") {
        assert_eq!(report["counterexample"]["input"], "44\n");
        assert_eq!(report["cause"], "missing-modulus");
    }
}

#[test]
fn what_gen_prints_is_valid() {
    if !can_run("generate.py") {
        return;
    }
    for entry in root().join("examples/puzzles").read_dir().unwrap() {
        let folder = format!("examples/puzzles/{}", entry.unwrap().file_name().display());
        let input = run(&format!("gen {folder} --size 40 --seed 3")).out;
        assert_eq!(
            run_on(&format!("validate {folder}"), input).out,
            "valid: size 40\n",
            "{folder}"
        );
    }
}
