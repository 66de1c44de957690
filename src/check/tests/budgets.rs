//! How a check spends its time, and what it says when there is too little.

use super::*;
use crate::check::{Cutoff, Stage, Suspect, Unfinished, Weakness};

/// The result of a check with this budget and this number of cases, and the seconds that it took.
fn within(
    budget: Option<u64>,
    cases: Option<usize>,
    mut act: impl FnMut(&[i64]) -> Act + Send + 'static,
) -> (Result<Report, CheckError>, f64) {
    let options = Options { budget: budget.map(Duration::from_secs), cases, ..Options::default() };
    let (solution, start) = (simulated(Cost::Call, move |tops, _| act(tops)), CLOCK.get());
    let result = check_against(&mountain(), &options, &solution, Vec::new());
    (result, (CLOCK.get() - start).as_secs_f64())
}

fn taking(seconds: f64, act: Act) -> Act {
    Act { seconds, ..act }
}

fn unfinished(report: &Report) -> Unfinished {
    let [Weakness::Unfinished(unfinished)] = report.weaknesses[..] else { panic!("{report:?}") };
    unfinished
}

#[test]
fn a_slow_solution_meets_every_size_and_its_pass_says_what_is_missing() {
    for (budget, each, total) in [(None, 0.1, 60), (None, 1.0, 60), (Some(3), 0.05, 3)] {
        let (report, took) = within(budget, None, move |tops| taking(each, Act::right(tops)));
        let (report, cutoff) = (report.unwrap(), Cutoff::Budget(Duration::from_secs(total)));
        assert!((0.8..=1.0).contains(&(took / total as f64)), "{took} s");
        let (tally, planned) = (report.tally, 6_000);
        assert!(tally.exhaustive > 0 && tally.random > 0 && tally.maximum >= 3, "{tally:?}");
        let cases = tally.cases();
        assert_eq!(
            unfinished(&report),
            Unfinished { cutoff, cases, planned, reached: None, suspect: None }
        );
    }
}

#[test]
fn cases_that_were_put_off_run_in_the_time_that_is_left() {
    // The sizes from 13 to 20 alone take more than their share.
    let slow = |tops: &[i64]| {
        taking(if (13..=20).contains(&tops.len()) { 0.25 } else { 0.0 }, Act::right(tops))
    };
    let (report, took) = within(Some(100), None, slow);
    let report = report.unwrap();
    assert!(
        report.tally.cases() - report.tally.mutated >= 2_600 && report.weaknesses.is_empty(),
        "{report:?}"
    );
    assert!(took > 30.0, "{took} s");
}

#[test]
fn of_the_cases_that_were_put_off_the_quick_styles_come_first() {
    // Only small values are quick, as where a loop goes up to one.
    let act: Program =
        |items| taking(if items.iter().any(|&it| it > 1_000) { 0.5 } else { 0.0 }, total(items));
    let manifest = "input = '''n: int(1..200)\na: list(int(0..10^9), len = n)'''";
    let puzzle = Folder::in_memory("p", [(MANIFEST, manifest)]).puzzle().unwrap();
    let report = check_with(&puzzle, &Options::default(), &program(act));
    // The whole search has time for 100 slow cases.
    assert!(report.tally.random - report.tally.mutated >= 400, "{:?}", report.tally);
}

#[test]
fn a_solution_that_is_a_little_slow_at_the_maximum_size_is_not_measured_first() {
    let act = |tops: &[i64]| taking(1.5 * (tops.len() as f64 / 1e5).powi(3), Act::right(tops));
    let runs = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let sizes = runs.clone();
    let report = within(None, Some(100), move |tops| {
        sizes.lock().unwrap().push(tops.len());
        act(tops)
    });
    assert_eq!(gist(&report.0.unwrap()).0, "pass");
    let runs = runs.lock().unwrap();
    let first = runs.iter().position(|&size| size == 100_000).unwrap();
    assert_eq!(runs[first..first + 3], [100_000; 3]);
}

#[test]
fn a_number_of_cases_runs_to_its_end_unless_there_is_a_budget() {
    let slow = |tops: &[i64]| taking(1.0, Act::right(tops));
    let report = within(None, Some(500), slow).0.unwrap();
    assert_eq!((report.tally.cases(), &report.weaknesses[..]), (500, &[][..]));
    assert_eq!(unfinished(&within(Some(100), Some(500), slow).0.unwrap()).planned, 500);
}

#[test]
fn a_failure_is_shrunk_as_far_as_the_time_allows() {
    let wrong = |tops: &[i64]| tops.len() >= 40 && tops.windows(3).any(|run| run == [1, 0, 1]);
    let act = move |tops: &[i64]| {
        taking(0.1, if wrong(tops) { Act::answer(-1) } else { Act::right(tops) })
    };
    let (report, took) = within(Some(8), None, act);
    let report = report.unwrap();
    assert!(matches!(gist(&report), ("wrong-answer", "-", 40..)) && took < 10.0, "{report:?}");
    let cutoff = Cutoff::Budget(Duration::from_secs(8));
    assert!(report.notes.contains(&Note::CutShort(cutoff, Stage::Shrinking)), "{report:?}");
    assert!(!report.counterexample.unwrap().is_minimal);
}

#[test]
fn a_failing_example_is_reported_when_the_time_ends_behind_it() {
    let act = |tops: &[i64]| {
        taking(1.0, if tops.len() == 10 { Act::answer(-1) } else { Act::right(tops) })
    };
    let report = within(Some(3), None, act).0.unwrap();
    assert_eq!(gist(&report), ("wrong-answer", "-", 10));
}

#[test]
fn a_cause_that_could_not_be_tested_is_not_named() {
    let unreduced =
        |tops: &[i64]| taking(0.05, Act::answer(count(&tops[..tops.len().min(40)], |it| it)));
    let cause = |budget| within(Some(budget), Some(60), unreduced).0.unwrap();
    assert_eq!(gist(&cause(60)).1, "missing-modulus");
    let hurried = cause(1);
    assert_eq!((gist(&hurried).0, gist(&hurried).1), ("wrong-answer", "-"));
    let cutoff = Cutoff::Budget(Duration::from_secs(1));
    assert!(hurried.notes.contains(&Note::CutShort(cutoff, Stage::Diagnosis)), "{hurried:?}");
}

#[test]
fn a_slow_case_that_never_had_the_whole_limit_is_no_verdict() {
    let cliff =
        |tops: &[i64], _| taking(if tops.len() >= 300 { 1e9 } else { 0.0 }, Act::right(tops));
    let [budget, time_limit] = [1, 40].map(|seconds| Some(Duration::from_secs(seconds)));
    let options = Options { budget, time_limit, ..Options::default() };
    let report = check_with(&mountain(), &options, &simulated(Cost::Call, cliff));
    let Unfinished { reached, suspect, .. } = unfinished(&report);
    assert_eq!((reached, suspect), (Some((250, 100_000)), Some(Suspect::Slow(320))));
}

#[test]
fn a_slow_example_that_never_had_the_whole_limit_leaves_no_pass() {
    // In the second, a small input is set aside too, before the example has had its turn.
    for (from, budget) in [(10, 1), (4, 7)] {
        let hang = move |tops: &[i64], _| {
            taking(if tops.len() >= from { 1e9 } else { 0.0 }, Act::right(tops))
        };
        let [budget, time_limit] = [budget, 40].map(|seconds| Some(Duration::from_secs(seconds)));
        let options = Options { budget, time_limit, ..Options::default() };
        let result = check_against(&mountain(), &options, &simulated(Cost::Call, hang), Vec::new());
        let Err(CheckError::Unfinished(unfinished)) = result else { panic!("{result:?}") };
        assert!(unfinished.cases > 0, "{unfinished:?}");
        assert_eq!(unfinished.suspect, Some(Suspect::SlowGiven(from)));
    }
}

#[test]
fn a_slow_example_gets_its_whole_limit_though_no_growth_is_found() {
    let act = |tops: &[i64]| taking(if tops == [0; 10] { 2.0 } else { 1.2 }, Act::right(tops));
    let report = within(Some(40), None, act).0.unwrap();
    assert_eq!((gist(&report).0, unfinished(&report).suspect), ("pass", None));
}

#[test]
fn the_examples_after_a_slow_one_run_too() {
    let slow = |tops: &[i64]| if tops == [1, 1, 0, 1] { 2.0 } else { 0.0 };
    let report = within(None, Some(3), move |tops| taking(slow(tops), Act::right(tops))).0.unwrap();
    assert_eq!((gist(&report).0, report.tally.examples), ("pass", 3));

    let wrong = |tops: &[i64]| if tops == [0; 10] { Act::answer(-1) } else { Act::right(tops) };
    let report = within(None, Some(3), move |tops| taking(slow(tops), wrong(tops))).0.unwrap();
    assert_eq!(gist(&report), ("wrong-answer", "-", 10));
}

#[test]
fn a_long_time_limit_raises_the_default_budget() {
    let options =
        |time| Options { time_limit: Some(Duration::from_secs(time)), ..Options::default() };
    let budget = |time| options(time).budget(&mountain()).map(|it| it.as_secs());
    assert_eq!([budget(10), budget(100)], [Some(60), Some(400)]);
}
