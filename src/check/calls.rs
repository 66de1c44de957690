//! Finds the first call of a design problem whose result is wrong.

use super::findings::WrongCall;
use super::trial::{RunConfig, Trial};
use crate::model::{Reply, Returned};

pub fn first_wrong(config: RunConfig, trial: &Trial) -> Option<WrongCall> {
    config.puzzle.signature.class()?;
    let (Reply::Returned(Returned::List(expected)), Reply::Returned(Returned::List(actual))) =
        (trial.expected(1)?, trial.actual(1)?)
    else {
        return None;
    };
    let comparison = config.puzzle.judge.comparison(config.leeway);
    let alone = |result: &Returned| Reply::Returned(Returned::List(vec![result.clone()]));
    let differs = |(right, its)| !comparison.agrees(&alone(right), &alone(its));
    // The results start with the constructor's.
    let number = expected.iter().zip(actual).position(differs)?;
    let row = trial.case.input.last()?.as_list()?.get(number.checked_sub(1)?)?.as_list()?;
    let arguments: Vec<_> = row.iter().skip(1).map(|it| it.to_string()).collect();
    Some(WrongCall {
        number,
        call: format!("{}({})", row.get(0)?.as_str()?, arguments.join(", ")),
        expected: expected[number].to_string(),
        actual: actual[number].to_string(),
    })
}
