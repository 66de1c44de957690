//! What all the wrong answers may have in common.

use dashu_int::IBig;

use crate::check::findings::Effect;
use crate::check::trial::{Flaw, Trial};
use crate::puzzle::compare;

/// A longer answer is not quoted in a sentence.
const LONGEST_ANSWER: usize = 20;

/// The expected answer and the actual one, if the actual one is wrong.
fn answers(trial: &Trial) -> Option<[String; 2]> {
    let Some(Flaw::Wrong { part }) = trial.flaw else { return None };
    Some([trial.expected(part)?, trial.actual(part)?].map(compare::text))
}

pub fn is_quotable(answer: &str) -> bool {
    (1..=LONGEST_ANSWER).contains(&answer.len()) && !answer.contains('\n')
}

/// For each token that differs, the actual number less the expected one, if all are numbers.
fn gaps([expected, actual]: &[String; 2]) -> Option<Vec<IBig>> {
    let (expected, actual) = (expected.split_whitespace(), actual.split_whitespace());
    let is_aligned = expected.clone().count() == actual.clone().count();
    let differing = expected.zip(actual).filter(|(a, b)| a != b);
    let gap = |(a, b): (&str, &str)| Some(b.parse::<IBig>().ok()? - a.parse::<IBig>().ok()?);
    differing.map(gap).collect::<Option<Vec<_>>>().filter(|it| is_aligned && !it.is_empty())
}

/// What is true of this failure, the most telling first.
pub fn of(trial: &Trial) -> Vec<Effect> {
    let Some(answers) = answers(trial) else { return Vec::new() };
    let gap = gaps(&answers).and_then(|it| i128::try_from(it.first()?).ok()).filter(|&it| it != 0);
    let given = Some(answers[1].clone()).filter(|it| is_quotable(it)).map(Effect::Gives);
    let sides = [Effect::TooSmall, Effect::TooLarge];
    let all = gap.map(Effect::OffBy).into_iter().chain(given).chain(sides);
    all.filter(|effect| holds(effect, trial)).collect()
}

pub fn holds(effect: &Effect, trial: &Trial) -> bool {
    let Some(answers) = answers(trial) else { return false };
    let all =
        |test: &dyn Fn(IBig) -> bool| gaps(&answers).is_some_and(|it| it.into_iter().all(test));
    match effect {
        Effect::OffBy(gap) => all(&|it| it == IBig::from(*gap)),
        Effect::TooSmall => all(&|it| it < IBig::ZERO),
        Effect::TooLarge => all(&|it| it > IBig::ZERO),
        Effect::Gives(answer) => answers[1] == *answer,
    }
}

/// The right answer to a run's first part.
pub fn expected(trial: &Trial) -> Option<String> {
    trial.expected(*trial.parts.first()?).map(compare::text)
}
