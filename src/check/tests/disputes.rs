//! References that are themselves wrong on some valid inputs.

use super::*;
use crate::check::{Degeneracy, Disputes, Response, Weakness};
use crate::puzzle::CaseName;
use crate::run::OwnInput;

/// The references are called `a`, `b` and so on. With `own`, the check starts from that input.
fn against(
    references: &[Program],
    solution: Program,
    own: Option<&str>,
) -> Result<Report, CheckError> {
    let puzzle = mountain();
    let references = ["a", "b", "c"].into_iter().zip(references.iter().copied().map(program));
    let case = own.map(|text| OwnInput { path: "own.txt".into(), text: text.into() });
    let options = Options { case, cases: Some(300), ..Options::default() };
    check_against(&puzzle, &options, &program(solution), references.collect())
}

fn wrong_if(is_wrong: bool, tops: &[i64]) -> Act {
    if is_wrong { Act::answer(-1) } else { Act::right(tops) }
}

fn crash_if(crashes: bool, tops: &[i64]) -> Act {
    if crashes { Act::crash(CrashKind::Other) } else { Act::right(tops) }
}

fn wrong_at_one(tops: &[i64]) -> Act {
    wrong_if(tops.len() == 1, tops)
}

/// It is right on the examples, which have 2, 4 and 10 tops.
fn wrong_from_five(tops: &[i64]) -> Act {
    wrong_if(tops.len() >= 5 && tops.len() != 10, tops)
}

fn disputes(report: &Report) -> &Disputes {
    let [Weakness::ReferencesDisagree(disputes)] = &report.weaknesses[..] else {
        panic!("{report:?}")
    };
    disputes
}

fn degenerate(kind: Degeneracy, is_second: bool) -> Note {
    Note::Degenerate { kind, is_second, reference: "a".into() }
}

#[test]
fn references_that_agree_leave_no_weakness_and_no_doubt() {
    let references: [Program; 2] = [Act::right, Act::right];
    assert_eq!(against(&references, Act::right, None).unwrap().weaknesses, []);
    let report = against(&references, wrong_at_one, None).unwrap();
    assert_eq!((gist(&report), &report.notes), (("wrong-answer", "-", 1), &vec![]));
    assert_eq!(report.counterexample.unwrap().references, ["a", "b"]);
}

#[test]
fn a_disputed_input_blames_nobody_whatever_the_solution_does_on_it() {
    let solutions: [Program; 4] = [
        Act::right,
        wrong_at_one,
        |tops| crash_if(tops.len() == 1, tops),
        |tops| Act { seconds: if tops.len() == 1 { 1e9 } else { 0.0 }, ..Act::right(tops) },
    ];
    for solution in solutions {
        let report = against(&[wrong_at_one, Act::right, Act::right], solution, None).unwrap();
        let Disputes { count, input, responses } = disputes(&report);
        assert_eq!((*count, input.as_str(), report.tally.unverified), (2, "1\n0\n", 2));
        let answer = |name: &str, text: &str| (name.to_owned(), Response::Answer(text.into()));
        assert_eq!(responses[..], [answer("a", "-1"), answer("b", "3"), answer("c", "3")]);
        assert!(!report.notes.iter().any(|note| matches!(note, Note::Unverified { .. })));
    }
}

#[test]
fn a_crash_of_one_reference_is_a_dispute_and_a_crash_of_all_is_their_fault() {
    let crashing: Program = |tops| crash_if(tops == [1], tops);
    let report =
        against(&[crashing, Act::right], |tops| wrong_if(tops == [1], tops), None).unwrap();
    assert!(matches!(&disputes(&report).responses[1], (name, Response::Crash(_)) if name == "a"));
    let checked = against(&[crashing, crashing], Act::right, None);
    assert!(matches!(checked, Err(CheckError::Reference { .. })), "{checked:?}");
}

#[test]
fn past_a_slow_reference_the_other_judges_alone() {
    let slow: Program =
        |tops| Act { seconds: if tops.len() > 12 { 9.0 } else { 0.0 }, ..Act::right(tops) };
    let report = against(&[slow, Act::right], Act::right, None).unwrap();
    assert_eq!((report.tally.unverified, report.weaknesses), (0, vec![]));
    let report =
        against(&[slow, Act::right], |tops| wrong_if(tops.len() >= 20, tops), None).unwrap();
    assert_eq!((gist(&report).2, &report.notes), (20, &vec![Note::DiffersFrom("b".into())]));
}

#[test]
fn a_reference_that_is_only_too_slow_in_a_hurry_still_gets_its_say() {
    let slow: Program = |tops| {
        let seconds = if tops == [0; 11] {
            9.0
        } else if tops.len() == 7 {
            1.0
        } else {
            0.0
        };
        Act { seconds, ..Act::right(tops) }
    };
    let own = Some("[0,0,0,0,0,0,0,0,0,0,0]");
    let report = against(&[slow, |tops| wrong_if(tops == [1; 7], tops)], Act::right, own).unwrap();
    assert_eq!(disputes(&report).input, "7\n1 1 1 1 1 1 1\n");
}

#[test]
fn shrinking_takes_no_step_that_references_dispute() {
    let own = Some("[1,0,1,1,0,1,0,1]");
    let small: Program = |tops| wrong_if(tops.len() % 2 == 1 && tops.len() < 7, tops);
    let solutions: [Program; 2] = [
        |tops| wrong_if(![2, 4].contains(&tops.len()), tops),
        |tops| crash_if(![2, 4].contains(&tops.len()), tops),
    ];
    for solution in solutions {
        let report = against(&[Act::right, small], solution, own).unwrap();
        assert!(matches!(report.notes[..], [Note::ReferencesDisagree(_)]), "{:?}", report.notes);
        let found = report.counterexample.unwrap();
        assert_eq!((found.input.as_str(), found.is_minimal), ("6\n0 0 0 0 0 0\n", false));
    }
}

#[test]
fn the_solutions_fault_comes_before_an_edge_case_of_its_one_reference() {
    // The search meets the reference's fault first. From an own input, shrinking would reach it.
    for own in [None, Some("[1,0,1,1,0,1,0,1]")] {
        let report = against(&[wrong_at_one], wrong_from_five, own).unwrap();
        let notes = [Note::DiffersFrom("a".into()), degenerate(Degeneracy::SmallestSize, true)];
        assert_eq!(report.notes, notes);
        let found = report.counterexample.unwrap();
        assert_eq!((found.size, found.actual.as_deref(), found.is_minimal), (5, Some("-1"), false));
        let second = found.second.unwrap();
        assert_eq!((&*second.input, &*second.expected, &*second.actual), ("1\n0\n", "-1", "3"));
    }
}

#[test]
fn answers_that_are_off_in_another_direction_are_another_fault() {
    let reference: Program = |tops| wrong_if(tops == [0; 5], tops);
    let solution: Program = |tops| wrong_if(tops == [1, 1, 0, 1, 0], tops);
    let own = Some("[1,1,0,1,0]");
    let found = against(&[reference], solution, own).unwrap().counterexample.unwrap();
    assert_eq!(found.input, "5\n1 1 0 1 0\n");
    let solution: Program = |tops| wrong_if(tops.len() == 5 && tops.contains(&1), tops);
    let report = against(&[reference], solution, None).unwrap();
    assert!(report.notes.contains(&degenerate(Degeneracy::AllEqual, true)), "{:?}", report.notes);
    assert_eq!(report.counterexample.unwrap().actual.as_deref(), Some("-1"));
}

#[test]
fn one_fault_keeps_its_smallest_input_and_gets_an_ordinary_one_beside_it() {
    let found = against(&[Act::right], wrong_from_five, None).unwrap().counterexample.unwrap();
    assert_eq!((found.input.as_str(), found.is_minimal), ("5\n0 0 0 0 0\n", true));
    assert_eq!(found.second.unwrap().size, 5);
}

#[test]
fn a_difference_on_edge_cases_alone_asks_for_a_second_reference() {
    let report = against(&[wrong_at_one], Act::right, None).unwrap();
    let notes = [Note::DiffersFrom("a".into()), degenerate(Degeneracy::SmallestSize, false)];
    assert_eq!(report.notes, notes);
    assert!(report.counterexample.unwrap().second.is_none());
}

#[test]
fn a_failed_example_is_certain_whatever_the_reference_says() {
    let report =
        against(&[wrong_at_one], |tops| wrong_if(tops == [1, 1, 0, 1], tops), None).unwrap();
    assert_eq!(report.notes, [degenerate(Degeneracy::SmallestSize, true)]);
    let found = report.counterexample.unwrap();
    assert_eq!((found.origin, found.references), (Some(CaseName::Example(1)), vec![]));

    let report = against(&[Act::right], |_| Act::answer(-1), None).unwrap();
    assert_eq!((gist(&report).2, &report.notes), (1, &vec![Note::AlsoFails(CaseName::Example(1))]));
}

#[test]
fn a_reference_that_crashes_on_a_smaller_input_does_not_hide_the_failure() {
    let own = Some("[1,0,1,1,0,1,0,1]");
    let report = against(&[|tops| crash_if(tops.len() == 1, tops)], wrong_from_five, own).unwrap();
    assert_eq!(gist(&report), ("wrong-answer", "-", 5));
    assert!(report.notes.iter().any(|note| matches!(note, Note::ReferencesDisagree(_))));
}
