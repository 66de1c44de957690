//! Scores a way of running a solution, by trial runs on inputs with known answers.

use crate::model::{Reply, Returned};
use crate::run::instance::Instance;
use crate::run::request::Request;
use crate::run::{Case, End, InputMethod, Mode, Outcome, Probe};

/// How well a way of running the solution did on an input with known answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The function cannot take the arguments.
    Refused,
    Failed,
    Answered,
    Right,
}

/// The worse score of two runs: on an example, and on another input. The example alone proves
/// little, since a test left in the source may print its answer whatever the input.
pub fn try_out(runner: &mut dyn Instance, request: &Request) -> Fit {
    worst(&trials(runner, request))
}

pub fn worst(trials: &[(Fit, Option<End>)]) -> Fit {
    trials.iter().map(|(fit, _)| *fit).min().unwrap_or(Fit::Answered)
}

/// The score of each of those runs, and how it ended unless it was refused.
pub fn trials(runner: &mut dyn Instance, request: &Request) -> Vec<(Fit, Option<End>)> {
    run_each(runner, request, first_probe(request).into_iter().chain(second_probe(request)))
}

fn first_probe(request: &Request) -> Option<Probe> {
    let example = request.probe_source.examples().into_iter().next();
    example.or_else(|| request.probe_source.probe(2, None))
}

fn second_probe(request: &Request) -> Option<Probe> {
    request.probe_source.probe(1, Some(3))
}

/// Whether both right outputs are two lines of one value each, and it prints just the first of
/// them, or just the second. Then the puzzle may have two parts.
pub fn gives_one_of_two(runner: &mut dyn Instance, request: &Request) -> bool {
    let half = |probe: Probe, index: usize| {
        let whole = probe.answers.concat();
        let halves = Vec::from_iter(whole.split_whitespace());
        (halves.len() == 2 && whole.trim().lines().count() == 2)
            .then(|| Probe { answers: vec![halves[index].to_owned()], ..probe })
    };
    let Some(first) = first_probe(request) else { return false };
    let mut is_right =
        |probe: Option<Probe>| matches!(run_each(runner, request, probe)[..], [(Fit::Right, _)]);
    (0..2).any(|index| {
        is_right(half(first.clone(), index))
            && is_right(second_probe(request).and_then(|it| half(it, index)))
    })
}

/// The score on each example.
pub fn on_examples(runner: &mut dyn Instance, request: &Request) -> Vec<Fit> {
    let trials = run_each(runner, request, request.probe_source.examples());
    trials.into_iter().map(|(fit, _)| fit).collect()
}

fn run_each(
    runner: &mut dyn Instance,
    request: &Request,
    probes: impl IntoIterator<Item = Probe>,
) -> Vec<(Fit, Option<End>)> {
    let parts = runner.description().parts.clone();
    let limits = request.options.trial_limits();
    let is_function = runner.description().method == InputMethod::Function;
    let mode = if is_function { Mode::Warm } else { Mode::FreshProcess };
    let trial = |probe| match runner.run(&case(&probe, &parts), &limits, mode) {
        Ok(outcome) => (fit(&outcome, &probe, &parts), Some(outcome.end)),
        Err(_) => (Fit::Refused, None),
    };
    probes.into_iter().map(trial).collect()
}

pub fn case<'a>(probe: &'a Probe, parts: &'a [usize]) -> Case<'a> {
    let expected = parts.first().and_then(|part| probe.answers.get(part - 1));
    Case {
        values: &probe.values,
        text: &probe.text,
        parts,
        expected: expected.map(String::as_str),
        choice: Default::default(),
    }
}

/// This only chooses between ways of running, so it need not be as strict as a verdict.
pub fn fit(outcome: &Outcome, probe: &Probe, parts: &[usize]) -> Fit {
    let End::Answered(replies) = &outcome.end else { return Fit::Failed };
    // A function that prints its answer, for a program around it, returns nothing.
    if replies.iter().any(|reply| matches!(reply, Reply::Returned(Returned::Other(_)))) {
        return Fit::Failed;
    }
    let tokens = |text: &str| {
        let apart = |c: char| c.is_whitespace() || "[],\"".contains(c);
        text.split(apart).filter(|token| !token.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let is_right = |(reply, part): (&Reply, &usize)| {
        let text = match reply {
            Reply::Returned(value) => value.to_string(),
            Reply::Printed(text) => text.clone(),
            Reply::Unread => return false,
        };
        probe.answers.get(part - 1).is_some_and(|answer| tokens(answer) == tokens(&text))
    };
    // An example may have the answer to one part only.
    let is_open =
        |part: &usize| parts.len() > 1 && probe.answers.get(part - 1).is_some_and(String::is_empty);
    let mut known = replies.iter().zip(parts).filter(|it| !is_open(it.1));
    if known.all(is_right) { Fit::Right } else { Fit::Answered }
}
