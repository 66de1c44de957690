//! Puzzles whose description may admit invalid inputs.

use super::*;
use crate::check::choose::{first_that_runs, inputs_answered};
use crate::check::{Dropped, Reach, Response, Warning, Weakness};
use crate::puzzle::{Doubt, Drafted};
use crate::run::OwnInput;

const EXAMPLE: &str = "3\t[7, 8, 9]\t24";
const MARK: &str = "# UNREAD: No item is 0.";

fn marked() -> Puzzle {
    list_folder(MARK, EXAMPLE).puzzle().unwrap()
}

fn draft(keys: &str) -> Puzzle {
    let draft = Drafted {
        description: String::new(),
        marks: Vec::new(),
        added_examples: 0,
        keep_command: String::new(),
    };
    list_folder(keys, EXAMPLE).draft(draft).unwrap()
}

fn against(puzzle: &Puzzle, reference: Program, solution: Program) -> Report {
    let references = vec![("a", program(reference))];
    check_against(puzzle, &Options::default(), &program(solution), references).unwrap()
}

fn crashes_on_zero(items: &[i64]) -> Act {
    if items.contains(&0) { Act::crash(CrashKind::Other) } else { total(items) }
}

fn hangs_on_zero(items: &[i64]) -> Act {
    Act { seconds: if items.contains(&0) { 1e9 } else { 1e-5 }, ..total(items) }
}

fn dropped(report: &Report) -> &Dropped {
    let mut notes = report.notes.iter();
    notes.find_map(|it| if let Note::Dropped(it) = it { Some(it) } else { None }).unwrap()
}

#[test]
fn an_input_that_the_reference_crashes_on_is_dropped_even_if_the_solution_crashes_too() {
    for puzzle in [marked(), draft("")] {
        let report = against(&puzzle, crashes_on_zero, crashes_on_zero);
        assert_eq!(gist(&report), ("pass", "-", 0));
        let dropped = dropped(&report);
        assert_eq!((dropped.input.as_str(), dropped.failed), ("1\n0\n", report.dropped));
        assert_eq!((report.tally.unverified, &report.weaknesses), (0, &vec![]));
    }
}

#[test]
fn an_input_that_the_reference_answers_with_no_integer_is_dropped() {
    fn on_zero(items: &[i64], answer: f64) -> Act {
        let end = End::Answered(vec![Reply::Returned(Returned::Float(answer))]);
        if items.contains(&0) { Act { end, ..total(items) } } else { total(items) }
    }
    let references: [(Program, &str); 3] = [
        (|items| on_zero(items, f64::NAN), "NaN"),
        (|items| on_zero(items, f64::INFINITY), "inf"),
        (|items| on_zero(items, 3.5), "3.5"),
    ];
    for (reference, answer) in references {
        let report = against(&draft(""), reference, total);
        assert_eq!(gist(&report), ("pass", "-", 0));
        assert_eq!(dropped(&report).response, Response::Answer(answer.into()));
    }
    // With a tolerance, a fraction is an answer like any other.
    let report = against(&draft("tolerance = 1e-6"), references[2].0, total);
    assert_eq!(report.counterexample.unwrap().input, "1\n0\n");
}

#[test]
fn a_crash_on_the_users_own_input_is_still_the_references_fault() {
    let case = Some(OwnInput { path: "own.txt".into(), text: "1\n0\n".into() });
    let (options, references) =
        (Options { case, ..Options::default() }, vec![("a", program(crashes_on_zero))]);
    let checked = check_against(&marked(), &options, &program(total), references);
    assert!(matches!(checked, Err(CheckError::Reference { .. })), "{checked:?}");
}

#[test]
fn shrinking_a_crash_never_steps_onto_a_dropped_input() {
    let solution = |items: &[i64]| match items.len() {
        5.. => Act::crash(CrashKind::Other),
        _ => crashes_on_zero(items),
    };
    for reference in [crashes_on_zero, hangs_on_zero] {
        let found = against(&marked(), reference, solution).counterexample.unwrap();
        assert_eq!(found.input, "5\n1 1 1 1 1\n");
    }
}

#[test]
fn a_reference_that_hangs_takes_a_small_part_of_the_budget() {
    let started = CLOCK.get();
    let report = against(&marked(), hangs_on_zero, hangs_on_zero);
    assert_eq!(gist(&report), ("pass", "-", 0));
    assert!(CLOCK.get() - started < Duration::from_secs(15), "{:?}", CLOCK.get() - started);
    let dropped = dropped(&report);
    assert!(dropped.response == Response::Hang && dropped.skipped > 0, "{dropped:?}");
}

#[test]
fn a_brute_force_that_slows_down_has_not_hung() {
    let brute_force =
        |items: &[i64]| Act { seconds: 1e-7 * (items.len() as f64).exp2(), ..total(items) };
    let solution = |items: &[i64]| match items.len() {
        150.. => Act::crash(CrashKind::Other),
        _ => total(items),
    };
    let report = against(&marked(), brute_force, solution);
    assert_eq!((gist(&report), report.dropped), (("runtime-error", "-", 150), 0));
}

#[test]
fn a_pass_is_weak_if_most_inputs_were_dropped() {
    let picky = |items: &[i64]| match items {
        [7, ..] => total(items),
        _ => Act::crash(CrashKind::Other),
    };
    let report = against(&marked(), picky, total);
    let weakness = Weakness::Noted(Note::Dropped(dropped(&report).clone()));
    assert!(report.weaknesses.contains(&weakness), "{:?}", report.weaknesses);
}

#[test]
fn a_draft_with_no_mark_warns_only_if_its_reference_has_failed() {
    let wrong = |items: &[i64]| total(&items[..items.len().min(4)]);
    let warnings =
        |reference| against(&draft(""), reference, wrong).counterexample.unwrap().warnings;
    assert_eq!(warnings(total), []);
    assert!(matches!(warnings(crashes_on_zero)[..], [Warning::ReferenceFailed(1..)]));
}

#[test]
fn a_drafts_failing_example_has_no_warning_and_is_shrunk_only_if_there_is_no_mark() {
    for (keys, input) in [(MARK, "3\n7 8 9\n"), ("", "1\n0\n")] {
        let found = against(&draft(keys), total, |_| Act::answer(-1)).counterexample.unwrap();
        assert_eq!((found.input.as_str(), found.warnings), (input, vec![]));
    }
}

#[test]
fn unread_lines_about_a_field_come_first_and_a_guessed_size_last() {
    let marks = "# GUESSED: n is at most 200\n# GUESSED: a[i] is at least 0\n\
                 # UNREAD: There is a solution.\n# UNREAD: A_i is odd.";
    let puzzle = list_folder(marks, "").puzzle().unwrap();
    let found = against(&puzzle, total, |_| Act::answer(-1)).counterexample.unwrap();
    let line = |warning: &Warning| match warning {
        Warning::Doubt(Doubt::Unread { line, .. } | Doubt::Guessed { line, .. }) => *line,
        _ => None,
    };
    assert_eq!(Vec::from_iter(found.warnings.iter().filter_map(line)), [4, 3, 2, 1]);
}

#[test]
fn with_no_reference_a_pass_is_weak_however_few_cases_went_unverified() {
    let puzzle = list_folder("", &format!("{EXAMPLE}\n1\t[1]\t1\n1\t[2]\t2")).puzzle().unwrap();
    let report =
        check_with(&puzzle, &Options { cases: Some(4), ..Options::default() }, &program(total));
    let note = Note::Unverified { cases: 1, reach: Reach::NoReference };
    assert_eq!(report.weaknesses, [Weakness::Noted(note)]);
}

#[test]
fn the_first_layout_that_the_reference_runs_on_is_chosen() {
    let (puzzle, options) = (draft(""), Options::default());
    let answered = |act| {
        let (build, time) = (Box::new(program(act)), options.helper_time());
        let reference = Reference::new(&puzzle, "a".into(), build, time, Budget::unlimited())?;
        inputs_answered(&puzzle, &options, &AnswerSource::new(&puzzle, vec![Arc::new(reference)]))
    };
    let choice = |acts: &[Program]| first_that_runs(acts.iter().copied().map(answered));
    let mostly: Program = |it| if it.len() == 5 { crashes_on_zero(&[0]) } else { total(it) };
    let seldom: Program = |it| if it.len() == 3 { total(it) } else { hangs_on_zero(&[0]) };
    assert_eq!(choice(&[seldom, mostly, total, total]), 2);
    assert_eq!(choice(&[seldom, mostly, mostly]), 1);
    assert_eq!(choice(&[seldom, seldom]), 0);
}

#[test]
fn a_failure_with_no_warning_says_that_the_story_was_not_read() {
    let wrong = |items: &[i64]| total(&items[..items.len().min(4)]);
    let is_noted = |keys| against(&draft(keys), total, wrong).notes.contains(&Note::StoryUnread);
    let keys = ["judge = \"codeforces\"", "judge = \"atcoder\"", MARK];
    assert_eq!(keys.map(is_noted), [true, false, false]);
}

#[test]
fn a_doubt_about_the_answer_stands_beside_a_wrong_answer_even_to_an_example() {
    let puzzle = draft(&format!("# GUESSED: {} Print a way.", crate::puzzle::ONE_ANSWER));
    let warnings = |solution| against(&puzzle, total, solution).counterexample.unwrap().warnings;
    let found = warnings(|_| Act::answer(0));
    assert!(matches!(&found[..], [Warning::Doubt(it)] if it.on_answers() == Some("Print a way.")));
    assert_eq!(warnings(|_| Act::crash(CrashKind::Other)), []);
}
