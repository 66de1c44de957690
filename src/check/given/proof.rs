//! Makes sure that two programs answer the same question before one is called wrong.
//!
//! Where each gives one answer and no label or value says which, one may solve part 1 and the other
//! part 2. Then they have to agree on some cut of the input.

use std::collections::HashSet;

use regex::regex;

use super::gate::{SMALL, is_agreement};
use super::pair::{Reading, is_a_judges_test};
use crate::check::findings::{CheckError, Log, Note, Result};
use crate::check::trial::{Flaw, RunConfig, TestCase, Tester, Trial};
use crate::puzzle::{Puzzle, compare};
use crate::run::{self, Description};
use crate::spec::Style;

/// The sizes of the parts of the input on which two programs get the chance to agree.
const SIZES: [usize; 10] = [1, 2, 3, 5, 8, 1, 2, 20, 50, usize::MAX];

/// Whether the `first` trial, on the user's input, speaks against reading each output as one answer.
pub fn is_more_than_one_answer(tester: &Tester, puzzle: &Puzzle, first: &Trial) -> bool {
    leaves_an_answer_out(tester, puzzle, first) || differ_in_wording(puzzle, first)
}

/// Refuses a wrong answer on the `first` trial that may only be misread. A judge's way of printing
/// leaves no such doubt.
pub fn refuse_misreading(tester: &Tester, config: RunConfig, first: &Trial) -> Result<()> {
    let RunConfig { puzzle, .. } = config;
    let (Some(Flaw::Wrong { part }), None) = (&first.flaw, puzzle.site) else { return Ok(()) };
    let reference = first.references.first().cloned().unwrap_or_default();
    let [expected, actual] = answers(first, *part);
    if is_a_judges_test(puzzle) {
        Ok(())
    } else if let Some(answer) = crossed_answer(tester, config, first) {
        Err(CheckError::CrossedAnswers { reference, answer })
    } else if config.options.answer_pattern.is_none() && are_unlike(tester, first, *part) {
        Err(CheckError::UnlikeAnswers { reference, expected, actual })
    } else {
        Ok(())
    }
}

/// The reference's and the solution's.
fn answers(trial: &Trial, part: usize) -> [String; 2] {
    [trial.expected(part), trial.actual(part)].map(|it| it.map(compare::text).unwrap_or_default())
}

/// Whether a number is set against what may be no answer at all: a list such as `(1446, -1)`, of
/// which one value may be it, or a word that no label calls one.
fn are_unlike(tester: &Tester, first: &Trial, part: usize) -> bool {
    let [expected, actual] = answers(first, part);
    let is_number = |text: &str| compare::is_integer(text.trim()) && !run::is_blank(text.trim());
    let is_guess =
        |note: &_| matches!(note, run::Note::GuessedAnswerLine { part: it, .. } if *it == part);
    let is_stray = |text: &str, program: &Description| {
        let is_word =
            text.chars().all(char::is_alphabetic) && !text.is_empty() && !run::is_blank(text);
        regex!(r"^\s*[(\[]?-?\w+(?:, ?-?\w+)+[)\]]?\s*$").is_match(text)
            || is_word && program.notes.iter().any(is_guess)
    };
    is_number(&expected) && is_stray(&actual, tester.description())
        || is_number(&actual) && references(tester).any(|it| is_stray(&expected, it))
}

/// Whether a program that is read as having one answer prints a second, or the reference prints two
/// values of which one may stand for a part that it does not solve.
fn leaves_an_answer_out(tester: &Tester, puzzle: &Puzzle, first: &Trial) -> bool {
    let mut notes = references(tester).chain([tester.description()]).flat_map(|it| &it.notes);
    let expected = first.expected(1).map(compare::text).unwrap_or_default();
    let values = Vec::from_iter(expected.split_whitespace());
    let has_stub = values.len() == 2 && values.into_iter().any(run::is_blank);
    puzzle.site.is_none()
        && (notes.any(|it| matches!(it, run::Note::SecondAnswer(_)))
            || has_stub && !first.passed() && !is_a_judges_test(puzzle))
}

/// Whether two outputs that are read whole differ in more than their answers: they name parts, or
/// have their numbers among different words.
fn differ_in_wording(puzzle: &Puzzle, first: &Trial) -> bool {
    let Some((expected, actual)) = first.expected(1).zip(first.actual(1)) else { return false };
    let texts = [expected, actual].map(compare::text);
    let [theirs, own] = texts.each_ref().map(|text| {
        HashSet::<&str>::from_iter(regex!(r"\p{L}+").find_iter(text).map(|it| it.as_str()))
    });
    let has_numbers =
        |it: &String| it.contains(char::is_numeric) && it.split_whitespace().count() > 1;
    let is_worded_apart = theirs.is_disjoint(&own) && texts.iter().all(has_numbers);
    puzzle.site.is_none()
        && !is_a_judges_test(puzzle)
        && theirs != own
        && (is_worded_apart || texts.iter().any(|it| run::names_a_part(it)))
}

/// A value that one program gives first and the other second, where only that order says which part
/// it answers.
fn crossed_answer(tester: &Tester, config: RunConfig, first: &Trial) -> Option<String> {
    let RunConfig { puzzle, options, .. } = config;
    let [theirs, own] = [0, 1].map(|side| match puzzle.signature.has_parts() {
        true => Vec::from_iter([1, 2].map(|part| answers(first, part)[side].clone())),
        false => answers(first, 1)[side].split_whitespace().map(String::from).collect(),
    });
    let ([a, b], [c, d]) = (&theirs[..], &own[..]) else { return None };
    let is_by_order = !puzzle.signature.has_parts() && options.answer_pattern.is_none()
        || references(tester).chain([tester.description()]).any(has_guess);
    let equals = |(one, other): &(&String, &String)| one == other && !one.is_empty();
    let crossed = [(a, d), (b, c)].into_iter().find(equals)?;
    (is_by_order && ![(a, c), (b, d)].iter().any(equals)).then(|| crossed.0.clone())
}

/// The `parts` without one that a program draws and the other spells out, if any is left then.
pub fn comparable_parts(first: &Trial, parts: &[usize], log: &Log) -> Vec<usize> {
    let is_drawn_by_one = |&part: &usize| {
        let both = first.expected(part).zip(first.actual(part));
        both.map(|it| [it.0, it.1].map(compare::text)).is_some_and(|both| {
            both.iter().filter(|it| run::is_picture(it)).count() == 1
                && both.iter().any(|it| it.contains(char::is_alphabetic) && !run::is_blank(it))
        })
    };
    let (drawn, rest): (Vec<usize>, Vec<usize>) = parts.iter().copied().partition(is_drawn_by_one);
    if rest.is_empty() {
        return drawn;
    }
    drawn.into_iter().for_each(|part| log.note(Note::DrawnByOne { part }));
    rest
}

/// The solution fails on the `first` input and on the `smallest`. On the way from one to the other
/// the programs have `agreed_on` so many lines at most.
pub fn same_question(
    tester: &mut Tester,
    config: RunConfig,
    reading: Reading,
    (first, smallest): (&Trial, &Trial),
    agreed_on: usize,
) -> Result<()> {
    let (Some(Flaw::Wrong { part }), None) = (&first.flaw, config.puzzle.site) else {
        return Ok(());
    };
    let answers = answers(first, *part);
    let is_drawn = answers.iter().any(|it| run::is_picture(it))
        && !run::are_drawn_alike(&answers[0], &answers[1]);
    let is_unproven = match reading {
        // A frame or another scale would make every picture differ.
        _ if is_drawn => true,
        _ if config.options.part.is_some() => false,
        Reading::OneAnswer => true,
        Reading::Parts => has_one_guess(tester.description()),
        Reading::SolutionsParts => references(tester).any(has_one_guess),
    };
    // Two parts are often equal on an input that is too small to tell them apart.
    let may_cross = is_unproven && !is_drawn && !is_a_judges_test(config.puzzle);
    let least = if may_cross { smallest.size.min(SMALL) } else { 1 };
    let has_agreed = agreed_on >= least || ever_agrees(tester, config, smallest, least)?;
    if is_unproven && !has_agreed {
        let [expected, actual] = answers;
        let reference = first.references.first().cloned().unwrap_or_default();
        return Err(CheckError::NeverAgree { reference, expected, actual });
    } else if may_cross && reading == Reading::OneAnswer {
        tester.log().note(Note::OneAnswerEach);
    } else if !has_agreed && smallest.case.name.is_none() {
        tester.log().note(Note::NoCutAgrees);
    }
    Ok(())
}

fn references<'t>(tester: &'t Tester) -> impl Iterator<Item = &'t Description> {
    tester.answers().references().map(|it| it.build.description())
}

/// Whether it gives one answer, whose part rests on neither its values nor a label.
fn has_one_guess(program: &Description) -> bool {
    program.parts.len() == 1 && has_guess(program)
}

fn has_guess(program: &Description) -> bool {
    program.notes.iter().any(|it| matches!(it, run::Note::GuessedAnswerLine { .. }))
}

/// Whether they do on so many lines at `least`: on some part of the user's input, or on one a step
/// from the `smallest` that fails.
fn ever_agrees(
    tester: &mut Tester,
    config: RunConfig,
    smallest: &Trial,
    least: usize,
) -> Result<bool> {
    let parts = SIZES
        .into_iter()
        .enumerate()
        .map(|(index, size)| config.generate(size.max(least), Style::Random, index));
    let near = config.puzzle.format.neighbours(&smallest.case.input).into_iter().take(SIZES.len());
    for case in near.map(|input| Ok(TestCase::new(input))).chain(parts) {
        let trial = config.budget.unless_halted(tester.run(config, &case?))?;
        if trial.is_some_and(|it| is_agreement(&it) && it.size >= least) {
            return Ok(true);
        }
    }
    Ok(false)
}
