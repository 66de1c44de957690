//! Each step of a check by itself.

use super::*;
use crate::check::Tally;
use crate::check::diagnose::diagnose;
use crate::check::search::search;
use crate::check::shrink::shrink;
use crate::check::trial::{Failure, Flaw, RunConfig, TestCase, Tester};
use crate::check::{Activity, Event, Phase, Verdict};
use crate::model::LineEnds;
use crate::puzzle::CaseName;
use crate::spec::Style;

/// Runs one step on a solution of the mountain puzzle, and returns the progress that it reported.
fn step(act: fn(&[i64]) -> Act, step: impl FnOnce(&mut Tester, RunConfig)) -> Vec<Event> {
    let (puzzle, options, heard) = (mountain(), Options::default(), Mutex::new(Vec::new()));
    let listener = |progress| heard.lock().unwrap().push(progress);
    let (solution, log) = (simulated(Cost::Call, move |tops, _| act(tops)), Log::new(&listener));
    let mut tester = Tester::new(&solution, AnswerSource::built_in(&puzzle), &log);
    step(&mut tester, RunConfig::new(&puzzle, &options, &[1]));
    heard.lock().unwrap().clone()
}

fn case(config: RunConfig, text: &str) -> TestCase {
    TestCase::new(config.puzzle.format.read(text).unwrap())
}

fn wrong_after_three_zeros(tops: &[i64]) -> Act {
    if tops.windows(3).any(|run| run == [0; 3]) { Act::answer(-1) } else { Act::right(tops) }
}

#[test]
fn a_trial_has_the_text_given_the_right_answer_and_the_flaw() {
    step(
        |_| Act::answer(11),
        |tester, config| {
            let crlf = RunConfig { line_ends: LineEnds::of("\r\n"), ..config };
            let right = tester.run(crlf, &case(config, "[0, 1]")).unwrap();
            assert_eq!((&*right.text, right.flaw), ("2\r\n0 1\r\n", None));
            let wrong = tester.run(config, &case(config, "[1, 1, 0, 1]")).unwrap();
            assert_eq!(wrong.expected(1), Some(&Reply::Returned(Returned::Int("149".into()))));
            assert_eq!(wrong.flaw, Some(Flaw::Wrong { part: 1 }));
            assert!(tester.run(config.unverified(), &wrong.case).unwrap().passed());
        },
    );
}

#[test]
fn a_search_stops_at_the_first_failure_in_order() {
    let heard = step(wrong_after_three_zeros, |tester, config| {
        let searched = search(tester, config, Some(100)).unwrap();
        let Err(failure) = searched.outcome else { panic!("it passed") };
        assert_eq!((&*failure.trial.text, failure.is_simplest), ("3\n0 0 0\n", true));
        assert_eq!((searched.tally.examples, searched.tally.exhaustive), (3, 2 + 4 + 1));
    });
    let last = Activity::Case { phase: Phase::Smallest, number: 10, planned: 100, size: 3 };
    assert_eq!(heard.last(), Some(&Event::Doing(last)));
}

#[test]
fn shrinking_needs_only_a_failing_trial() {
    step(wrong_after_three_zeros, |tester, config| {
        let large = Failure::new(tester.probe(config, 500, Style::Random, 0).unwrap());
        let (_, small) = shrink(tester, config, &Tally::default(), large).unwrap().unwrap();
        assert_eq!((&*small.trial.text, small.is_minimal), ("3\n0 0 0\n", true));
    });
}

#[test]
fn diagnosis_needs_only_a_failing_trial_and_starts_no_search() {
    let heard = step(
        |tops| Act::answer(count(tops, |it| it)),
        |tester, config| {
            let failure = Failure::new(tester.probe(config, 7, Style::Max, 0).unwrap());
            let cause = diagnose(tester, config, &failure).unwrap();
            assert!(
                matches!(&cause, Some(Cause::MissingModulus(it)) if it.actual == 10864.into()),
                "{cause:?}"
            );
        },
    );
    assert_eq!(heard, [Event::Doing(Activity::Diagnosing)]);
}

#[test]
fn with_no_generator_the_examples_are_run_and_shrunk_and_a_pass_says_so() {
    let check = |act: fn(&[i64]) -> Act| {
        let mut puzzle = mountain();
        (puzzle.cases.generator, puzzle.cases.corners) = (None, Vec::new());
        check_with(&puzzle, &Options::default(), &simulated(Cost::Call, move |tops, _| act(tops)))
    };
    let pass = check(Act::right);
    assert_eq!((pass.verdict, pass.tally.cases()), (Verdict::Pass, 3));
    assert_eq!(pass.notes, [Note::NoGenerator]);

    let wrong = check(wrong_after_three_zeros).counterexample.unwrap();
    assert_eq!((&*wrong.input, wrong.origin), ("3\n0 0 0\n", Some(CaseName::Example(3))));
    assert!(!wrong.is_minimal);
    let slow =
        check(|tops| Act { seconds: if tops.len() > 5 { 1e9 } else { 0.0 }, ..Act::right(tops) });
    assert_eq!(gist(&slow), ("time-limit", "-", 6));
}
