//! Every sample solution, with the verdict, cause and counterexample that it must get.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::support::{can_run, root, run, run_on, sample};

enum Must {
    Pass,
    NotCompile,
    /// The verdict, the cause or `-`, and the size, which is the smallest that fails.
    Smallest(&'static str, &'static str, u64),
    /// As `Smallest`, where not every smaller input can be tried.
    Shrunk(&'static str, &'static str, RangeInclusive<u64>),
}
use Must::{NotCompile, Pass, Shrunk, Smallest};

const WRONG: &str = "wrong-answer";
const CRASH: &str = "runtime-error";
const TIME: &str = "time-limit";
const MEMORY: &str = "memory-limit";

/// Makes a test of each row: a name, the file with any options, and what it must get.
macro_rules! samples {
    ($($puzzle:ident { $($name:ident: $words:literal => $must:expr;)* })*) => {
        $(mod $puzzle {
            use super::*;
            $(#[test]
            fn $name() {
                hold(stringify!($puzzle), $words, $must);
            })*
        })*
        const ROWS: &[(&str, &str)] = &[$($((stringify!($puzzle), $words)),*),*];
    };
}

samples! {
    mountain {
        right_python_passes: "mountain_right.py" => Pass;
        right_javascript_passes: "right.js" => Pass;
        right_java_passes: "Right.java" => Pass;
        right_kotlin_passes: "Right.kt" => Pass;
        right_cpp_passes: "right.cpp" => Pass;
        right_c_passes: "right.c" => Pass;
        right_go_passes: "right.go" => Pass;
        right_rust_passes: "right.rs" => Pass;
        untidy_output_passes: "right_stdin.py --cases 40" => Pass;
        state_prints_and_cp949_pass: "right_untidy.py --cases 100" => Pass;
        slow_big_integers_pass: "right_big_integers.py --cases 11 --time-limit 120" => Pass;

        no_modulus_at_all: "no_modulus.py" => Smallest(WRONG, "missing-modulus", 7);
        no_last_modulus: "mountain_last_step.py" => Smallest(WRONG, "missing-modulus", 7);
        no_last_modulus_in_rust: "last_step.rs" => Smallest(WRONG, "missing-modulus", 7);
        a_remainder_keeps_its_sign: "negative.c" => Smallest(WRONG, "negative-remainder", 8);
        an_int_overflows: "Overflow.java" => Shrunk(WRONG, "overflow-32", 17..=17);
        an_unsigned_overflows: "overflow_unsigned.c" => Shrunk(WRONG, "overflow-32", 17..=17);
        a_long_long_overflows: "mountain_overflow.cpp" => Shrunk(WRONG, "overflow-64", 34..=34);
        a_kotlin_long_overflows: "Overflow.kt" => Shrunk(WRONG, "overflow-64", 34..=34);
        doubles_lose_digits: "doubles.js" => Shrunk(WRONG, "float-precision", 28..=29);

        python_recurses_too_deep: "mountain_memo.py" => Shrunk(CRASH, "recursion-depth", 950..=1_050);
        node_recurses_too_deep: "deep.js" => Shrunk(CRASH, "recursion-depth", 2_000..=30_000);
        java_recurses_too_deep: "Deep.java" => Shrunk(CRASH, "recursion-depth", 2_000..=100_000);
        every_tiling_is_kept: "enumerates.py --memory-limit 128 --time-limit 60 --budget 30"
            => Shrunk(MEMORY, "exponential-time", 11..=12);
        recursion_has_no_memo: "no_memo.py --time-limit 2" => Shrunk(TIME, "exponential-time", 19..=28);
        work_is_quadratic: "quadratic.py --time-limit 2" => Shrunk(TIME, "polynomial-time", 1_000..=25_000);
        a_memo_holds_huge_values: "huge_memo.py --memory-limit 256 --time-limit 60"
            => Shrunk(MEMORY, "huge-values", 25_000..=50_000);
        a_java_table_holds_huge_values: "HugeTable.java --memory-limit 256 --time-limit 60"
            => Shrunk(MEMORY, "huge-values", 25_000..=50_000);
        a_square_table_is_not_huge_values: "square_table.py --memory-limit 256 --time-limit 60"
            => Shrunk(MEMORY, "-", 5_000..=8_000);
        an_index_is_past_the_end: "past_the_end.py" => Smallest(CRASH, "out-of-bounds", 1);
        an_array_is_too_small: "small_array.cpp" => Shrunk("", "out-of-bounds", 1_001..=1_600);
        a_loop_never_ends: "hang.py --time-limit 1" => Smallest(TIME, "hang", 1);
        output_never_ends: "floods.py" => Smallest("output-limit", "-", 1);
        a_syntax_error_does_not_compile: "syntax_error.py" => NotCompile;

        a_wrong_index_has_no_cause: "slip_index.py" => Smallest(WRONG, "-", 3);
        a_wrong_term_in_go_has_no_cause: "slip.go" => Smallest(WRONG, "-", 2);
        a_wrong_modulus_has_no_cause: "slip_modulus.py" => Smallest(WRONG, "-", 7);
        a_missing_return_has_no_cause: "slip_no_return.py" => Smallest(WRONG, "-", 1);
        a_slip_at_17_is_not_overflow: "slip_from_17_tops.py" => Shrunk(WRONG, "-", 17..=17);
        a_slip_at_34_is_not_overflow: "slip_from_34_tops.py" => Shrunk(WRONG, "-", 34..=34);
        a_slip_on_long_inputs_shrinks: "slip_long_input.py" => Shrunk(WRONG, "-", 5_001..=5_001);
        a_plain_crash_has_no_cause: "divides_by_zero.py" => Smallest(CRASH, "-", 1);
    }
    scratchcards {
        right_python_passes: "right.py" => Pass;
        right_kotlin_passes: "Right.kt" => Pass;
        one_part_passes: "right_part2_only.py --cases 100" => Pass;
        a_loop_per_copy_passes: "right_per_copy.py --cases 100" => Pass;
        fixed_columns_pass: "assumes_columns.py --cases 100" => Pass;

        half_a_point: "half_point.py" => Smallest(WRONG, "half-point", 1);
        half_a_point_in_javascript: "half_point.js" => Smallest(WRONG, "half-point", 1);
        the_id_is_a_number: "id_as_number.py" => Smallest(WRONG, "id-as-number", 1);
        an_empty_token_matches: "empty_token.py" => Smallest(WRONG, "empty-token", 1);
        copies_win_nothing: "scratchcards_copies.py" => Shrunk(WRONG, "copies-ignored", 3..=3);
        originals_are_left_out: "originals_omitted.py" => Smallest(WRONG, "originals-omitted", 1);

        exactly_200_cards_are_assumed: "assumes_200_cards.py" => Smallest(WRONG, "fixed-layout", 1);
        at_most_210_cards_are_assumed: "assumes_at_most_210_cards.py"
            => Shrunk(CRASH, "fixed-layout", 211..=211);
        crlf_is_assumed: "assumes_crlf.py" => Shrunk("", "fixed-layout", 2..=2);
        an_assumption_does_not_excuse_a_slip: "assumes_200_cards_and_slips.py"
            => Shrunk(WRONG, "copies-ignored", 200..=200);

        wrong_points_have_no_cause: "slip_doubles.py" => Shrunk(WRONG, "-", 3..=3);
        a_substring_match_has_no_cause: "slip_substring.py" => Smallest(WRONG, "-", 1);
        two_mistakes_are_neither: "slip_two_mistakes.py" => Smallest(WRONG, "-", 1);
        a_crash_with_no_winner_has_no_cause: "slip_no_winner.py" => Smallest(CRASH, "-", 1);
        a_lost_last_card_has_no_cause: "slip_last_card.py" => Shrunk(WRONG, "-", 2..=2);
    }
}

fn hold(puzzle: &str, words: &str, must: Must) {
    if !can_run(file_of(words)) {
        return;
    }
    let ran = run(&format!("check {puzzle} {} --json", sample(puzzle, words)));
    let report = ran.json();
    let (verdict, cause, sizes, is_minimal) = match must {
        Pass => ("pass", "-", None, false),
        NotCompile => ("compile-error", "-", None, false),
        Smallest(verdict, cause, size) => (verdict, cause, Some(size..=size), true),
        Shrunk(verdict, cause, sizes) => (verdict, cause, Some(sizes), false),
    };
    let shown = format!("{:.1500}", ran.out);
    // An empty verdict stands for undefined behaviour, which may show as either.
    let verdicts = if verdict.is_empty() { vec![WRONG, CRASH] } else { vec![verdict] };
    assert!(verdicts.contains(&report["verdict"].as_str().unwrap()), "{shown}");
    assert_eq!(report["cause"].as_str().unwrap_or("-"), cause, "{shown}");
    assert_eq!(report["evidence"].is_string(), cause != "-", "{shown}");
    assert_eq!(ran.status, i32::from(verdict != "pass"));

    let found = &report["counterexample"];
    let Some(sizes) = sizes else { return assert_eq!(found, &Value::Null) };
    assert!(sizes.contains(&found["size"].as_u64().unwrap()), "size {}", found["size"]);
    assert_eq!(found["minimal"], is_minimal, "{shown}");
    reads_back(puzzle, found);
}

/// `validate` accepts the counterexample, and `solve` gives what the report expects.
fn reads_back(puzzle: &str, found: &Value) {
    let input = found["input"].as_str().unwrap();
    assert_eq!(run_on(&format!("validate {puzzle}"), input).status, 0);
    let part = found["part"].as_u64().map(|part| format!("--part {part}")).unwrap_or_default();
    let solved = run_on(&format!("solve {puzzle} {part}"), input);
    assert_eq!(solved.out.trim_end(), found["expected"]);
}

fn file_of(words: &str) -> &str {
    words.split(' ').next().unwrap()
}

#[test]
fn every_sample_has_a_row() {
    let listed: Vec<_> =
        ROWS.iter().map(|(puzzle, words)| root().join(sample(puzzle, file_of(words)))).collect();
    let tests = ["mountain", "scratchcards"].map(|it| format!("tests/check/solutions/{it}"));
    for folder in tests.iter().map(String::as_str).chain(["examples/solutions"]) {
        for entry in root().join(folder).read_dir().unwrap() {
            let path = entry.unwrap().path();
            assert!(path.is_dir() || listed.contains(&path), "{} has no row", path.display());
        }
    }
}
