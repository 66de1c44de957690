use super::*;
use crate::check::{Reach, ReferenceFault, Weakness};
use crate::puzzle::CaseName;

fn against(
    mut reference: impl FnMut(&[i64]) -> Act + Send + 'static,
    mut solution: impl FnMut(&[i64]) -> Act + Send + 'static,
) -> Result<Report, CheckError> {
    let puzzle = mountain();
    let reference = simulated(Cost::Call, move |tops, _| reference(tops));
    let solution = simulated(Cost::Call, move |tops, _| solution(tops));
    check_against(&puzzle, &Options::default(), &solution, vec![("brute.py", reference)])
}

fn fault(checked: Result<Report, CheckError>) -> ReferenceFault {
    let Err(CheckError::Reference { fault, .. }) = checked else { panic!("{checked:?}") };
    *fault
}

/// It affords 24 tops.
fn brute_force(tops: &[i64]) -> Act {
    Act { seconds: 1e-7 * (tops.len().min(99) as f64).exp2(), ..Act::right(tops) }
}

fn wrong_from(size: usize) -> impl Fn(&[i64]) -> Act {
    move |tops| if tops.len() < size { Act::right(tops) } else { Act::answer(-1) }
}

#[test]
fn a_slow_reference_judges_what_it_can_afford() {
    let report = against(brute_force, wrong_from(20)).unwrap();
    assert_eq!(gist(&report), ("wrong-answer", "-", 20));
}

#[test]
fn past_a_slow_reference_answers_go_unverified_and_the_report_says_so() {
    let report = against(brute_force, wrong_from(1_000)).unwrap();
    assert_eq!(gist(&report), ("pass", "-", 0));
    assert!(report.tally.maximum > 0 && report.tally.unverified > 0, "{:?}", report.tally);
    let note = Note::Unverified { cases: report.tally.unverified, reach: Reach::UpTo(24) };
    assert!(report.notes.contains(&note), "{:?}", report.notes);
    assert_eq!(report.weaknesses, [], "most answers were verified");
}

#[test]
fn a_pass_is_weak_if_most_answers_went_unverified() {
    let slow =
        |tops: &[i64]| Act { seconds: if tops.len() > 4 { 9.0 } else { 0.0 }, ..Act::right(tops) };
    let report = against(slow, Act::right).unwrap();
    let note = Note::Unverified { cases: report.tally.unverified, reach: Reach::UpTo(4) };
    assert_eq!(report.weaknesses, [Weakness::Noted(note)]);
}

#[test]
fn past_a_slow_reference_crashes_are_still_found() {
    let solution = |tops: &[i64]| match tops.len() {
        5_000.. => Act::crash(CrashKind::Other),
        _ => Act::right(tops),
    };
    assert_eq!(gist(&against(brute_force, solution).unwrap()), ("runtime-error", "-", 5_000));
}

#[test]
fn a_reference_that_contradicts_an_example_is_at_fault() {
    let fault = fault(against(wrong_from(10), Act::right));
    assert!(
        matches!(fault, ReferenceFault::Contradicts { example: CaseName::Example(3), .. }),
        "{fault:?}"
    );
}

#[test]
fn a_reference_that_crashes_is_at_fault_but_a_deep_one_has_only_reached_its_limit() {
    let crashing = |size, kind| {
        move |tops: &[i64]| if tops.len() < size { Act::right(tops) } else { Act::crash(kind) }
    };
    let fault = fault(against(crashing(12, CrashKind::Other), Act::right));
    assert!(
        matches!(fault, ReferenceFault::Fails { end: End::Crashed(_), size: 12, .. }),
        "{fault:?}"
    );
    let report = against(crashing(1_000, CrashKind::StackOverflow), Act::right).unwrap();
    assert_eq!(gist(&report), ("pass", "-", 0));
}

#[test]
fn a_reference_runs_again_on_an_input_only_to_confirm_it_in_a_fresh_process() {
    let asked = Arc::new(Mutex::new(Vec::new()));
    let log = asked.clone();
    let reference = simulated(Cost::Call, move |tops, mode| {
        log.lock().unwrap().push((tops.to_vec(), mode == Mode::Warm));
        Act::right(tops)
    });
    let solution = simulated(Cost::Call, |tops, _| wrong_from(40)(tops));
    let report = check_against(&mountain(), &Options::default(), &solution, vec![("a", reference)]);
    assert_eq!(gist(&report.unwrap()), ("wrong-answer", "-", 40));
    let asked = asked.lock().unwrap();
    assert_eq!(std::collections::HashSet::<_>::from_iter(asked.iter()).len(), asked.len());
}
