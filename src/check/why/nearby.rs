//! Finds the input closest to the counterexample that passes.

use super::changes;
use super::samples::Samples;
use crate::check::findings::Nearby;
use crate::check::trial::{Trial, bulk};
use crate::puzzle::{Input, compare};
use crate::spec::Decision;

const MOST_RUNS: usize = 64;
const MOST_CANDIDATES: usize = 300;
/// How many values all the candidates may hold together.
const VOLUME: usize = 1_000_000;
/// So many run at once, whatever the number of workers.
const ROUND: usize = 4;
/// With more tokens changed, an input shows nothing about the failure. A scratchcard has 42.
const FARTHEST: usize = 50;

/// Runs the counterexample's neighbours, the closest first, until one passes.
pub fn search(samples: &mut Samples) {
    let (format, own) = (&samples.config.puzzle.format, samples.counterexample().clone());
    let most = (VOLUME / bulk(&own.case.input).max(1)).min(MOST_CANDIDATES);
    let mut inputs: Vec<Input> = Vec::new();
    match samples.config.puzzle.cases.description() {
        _ if most == 0 || samples.share.is_over() => return,
        Some(spec) => inputs = spec.neighbours(&own.case.input, most, &mut samples.rng),
        None => format.shrink(own.case.input.to_vec(), &|| samples.share.is_over(), &mut |it| {
            inputs.push(it.to_vec());
            if inputs.len() < most { Decision::Skip } else { Decision::Stop }
        }),
    }
    inputs.extend(format.neighbours(&own.case.input));
    inputs.sort_by_cached_key(|input| changes::between(&own.text, &format.print(input)).0);
    // What fails may be how the user's own input is written, and not what it holds.
    if *own.text != samples.config.line_ends.apply(format.print(&own.case.input))
        && samples.run(vec![own.case.input.to_vec()]) == [Some(false)]
    {
        return;
    }
    let mut inputs = inputs.into_iter();
    for _ in 0..samples.affordable(MOST_RUNS).div_ceil(ROUND) {
        let round = Vec::from_iter(inputs.by_ref().filter(|it| samples.admits(it)).take(ROUND));
        if samples.run(round).contains(&Some(false)) {
            return;
        }
    }
}

/// The closest of all that have passed. The samples ran one part, and perhaps with more leeway than
/// the puzzle gives, so it then has to pass without those.
pub fn nearest(samples: &Samples) -> Option<Nearby> {
    let (own, config) = (samples.counterexample(), samples.config);
    let distances = samples.passing.iter().map(|it| (changes::between(&own.text, &it.text).0, it));
    let mut passing = Vec::from_iter(distances.filter(|it| it.0.tokens <= FARTHEST));
    passing.sort_by_key(|it| it.0);
    let whole = config.as_asked();
    let is_whole = own.parts == whole.parts && config.leeway == whole.leeway;
    let passes = |it: &&Trial| {
        is_whole
            || samples.tester.attempt(whole, &it.as_answered()).is_ok_and(|it| it.trial.passed())
    };
    let trial = passing.into_iter().map(|it| it.1).take(ROUND).find(passes)?;
    let answers = trial.parts.iter().filter_map(|&part| trial.actual(part));
    let answer = Vec::from_iter(answers.map(compare::spelled)).join("\n");
    Some(Nearby { input: trial.text.to_string(), answer })
}
