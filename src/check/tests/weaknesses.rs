//! What a pass does not show, on puzzles whose second field is a list of integers.

use super::*;
use crate::check::Weakness;
use crate::puzzle::{CaseGenerator, Input, PuzzleError};
use crate::spec::{Rng, Style};
use crate::text::Words;

const LIST: &str = "n: int(3..200)\na: list(int(1..10^6), len = n)";

fn described(description: &str, examples: &str) -> Puzzle {
    let manifest = format!("input = '''\n{description}'''");
    Folder::in_memory("p", [(MANIFEST, manifest.as_str()), (TABLE, examples)]).puzzle().unwrap()
}

/// Those of a solution that prints this, checked against itself.
fn weaknesses(puzzle: &Puzzle, print: fn(&[i64]) -> String) -> Vec<Weakness> {
    let act = move |items: &[i64], _| Act {
        end: End::Answered(vec![Reply::Printed(print(items))]),
        ..Act::answer(0)
    };
    let program = simulated(Cost::Interpreter, act);
    let report =
        check_against(puzzle, &Options::default(), &program, vec![("a", program.clone())]).unwrap();
    assert_eq!(gist(&report).0, "pass");
    report.weaknesses
}

fn sum(items: &[i64]) -> String {
    items.iter().sum::<i64>().to_string()
}

/// `rare` for the examples' `[271, 828, 182]`, which no draw gives.
fn unless_rare(items: &[i64], rare: &str, usual: impl ToString) -> String {
    if items == [271, 828, 182] { rare.into() } else { usual.to_string() }
}

fn with_rare_example(answer: &str) -> Puzzle {
    described(LIST, &format!("3\t[271, 828, 182]\t{answer}"))
}

#[test]
fn a_thorough_pass_has_none() {
    assert_eq!(check(Act::right).weaknesses, []);
    assert_eq!(weaknesses(&with_rare_example("1281"), sum), []);
    let parity = |items: &[i64]| ["Even", "Odd"][items[0] as usize % 2].to_owned();
    assert_eq!(weaknesses(&with_rare_example("\"Odd\""), parity), []);
}

#[test]
fn nearly_all_cases_had_one_answer() {
    let found = weaknesses(&with_rare_example("\"Yes\""), |items| unless_rare(items, "Yes", "No"));
    let [Weakness::OneAnswer { answer, count, cases, missing, .. }] = &found[..] else {
        panic!("{found:?}")
    };
    assert_eq!((answer.as_str(), count, &missing[..]), ("No", cases, &["Yes".to_owned()][..]));

    let found = weaknesses(&described(LIST, ""), |items| i32::from(items == [1; 3]).to_string());
    assert!(
        matches!(&found[..], [Weakness::OneAnswer { count, cases, .. }] if count < cases),
        "{found:?}"
    );
}

#[test]
fn many_tests_with_one_answer_each_count_as_that_answer() {
    let found = weaknesses(&described(LIST, ""), |items| "No\n".repeat(items.len()));
    assert!(
        matches!(&found[..], [Weakness::OneAnswer { answer, .. }] if answer == "No"),
        "{found:?}"
    );
}

#[test]
fn one_answer_is_no_weakness_once_every_input_was_tried() {
    let puzzle = described("n: int(1..5)\na: list(int(0..1), len = n)", "");
    assert_eq!(weaknesses(&puzzle, |_| "No".into()), []);
}

#[test]
fn a_class_of_answer_in_the_examples_never_came_up() {
    let missing =
        |answer: &str| [Weakness::MissingAnswers { part: None, missing: vec![answer.into()] }];
    let winner = |items: &[i64]| unless_rare(items, "Draw", ["First", "Second"][items.len() % 2]);
    assert_eq!(weaknesses(&with_rare_example("\"Draw\""), winner), missing("Draw"));
    assert_eq!(
        weaknesses(&with_rare_example("-1"), |it| unless_rare(it, "-1", sum(it))),
        missing("-1")
    );
    assert_eq!(
        weaknesses(&with_rare_example("2"), |it| unless_rare(it, "2", it.len() % 2)),
        missing("2")
    );
}

#[test]
fn a_value_that_never_came_up_is_no_class() {
    assert_eq!(weaknesses(&with_rare_example("2"), |it| unless_rare(it, "2", sum(it))), []);
    assert_eq!(weaknesses(&with_rare_example("-1"), |it| unless_rare(it, "-1", -it[0] - 1)), []);
    let word = |items: &[i64]| unless_rare(items, "abc", "x".repeat(items.len()));
    assert_eq!(weaknesses(&with_rare_example("\"abc\""), word), []);
}

#[test]
fn the_largest_size_was_never_reached() {
    let found = weaknesses(&described(&format!("{LIST}\nwhere n * n < 2000 + a[0] % 2"), ""), sum);
    // 44 is the largest size that the condition allows.
    assert!(
        matches!(
            found[..],
            [Weakness::Noted(Note::MaximumNotReached { reached: 40..=44, maximum: 200 })]
        ),
        "{found:?}"
    );
}

#[test]
fn one_list_stayed_short_while_another_reached_the_largest_size() {
    let puzzle =
        described(&format!("{LIST}\nb: list(int(1..9), len = 1..100)\nwhere sum(b) < 9"), "");
    let found = weaknesses(&puzzle, sum);
    let [Weakness::LengthNotReached { name, reached: ..9, most: 100 }] = &found[..] else {
        panic!("{found:?}")
    };
    assert_eq!(name, "b");
}

#[test]
fn a_guess_is_a_weakness_and_one_at_the_size_has_its_own() {
    let marked = |guess| weaknesses(&described(&format!("# GUESSED: {guess}\n{LIST}"), ""), sum);
    let comment = "n is at most 200";
    assert_eq!(
        marked(comment),
        [Weakness::GuessedSize { line: Some(2), comment: Words::verbatim(comment) }]
    );
    assert_eq!(marked("a is sorted"), [Weakness::Guesses(vec![Words::verbatim("a is sorted")])]);
}

/// It gives one input for each size.
struct IgnoresSeed(Box<dyn CaseGenerator>);

impl CaseGenerator for IgnoresSeed {
    fn generate(&self, size: usize, _: Style, _: &mut Rng) -> Result<Input, PuzzleError> {
        self.0.generate(size, Style::Random, &mut rand::SeedableRng::seed_from_u64(0))
    }

    fn enumerate(&self, _: usize, _: usize) -> Result<Option<Vec<Input>>, PuzzleError> {
        Ok(None)
    }

    fn sample(&self, size: Option<usize>, rng: &mut Rng) -> Result<Input, PuzzleError> {
        self.0.sample(size, rng)
    }
}

#[test]
fn a_generator_repeats_itself() {
    let mut puzzle = described(LIST, "");
    puzzle.cases.generator = Some(Box::new(IgnoresSeed(puzzle.cases.generator.unwrap())));
    // The sizes tried are 3 to 32, and eight round ones up to 200.
    assert_eq!(weaknesses(&puzzle, sum), [Weakness::Repeats { repeats: 350 - 38, cases: 38 }]);
}

#[test]
fn labels_that_count_the_tests_do_not_make_answers_vary() {
    let labelled = |items: &[i64]| {
        let lines = (1..=items.len() % 9 + 1).map(|test| format!("Case #{test}: NO\n"));
        unless_rare(items, "Case #1: YES", lines.collect::<String>())
    };
    let found = weaknesses(&with_rare_example("\"Case #1: YES\""), labelled);
    let [Weakness::OneAnswer { answer, missing, .. }] = &found[..] else { panic!("{found:?}") };
    assert_eq!((answer.as_str(), &missing[..]), ("NO", &["YES".to_owned()][..]));
}
