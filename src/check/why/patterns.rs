//! Says what the failing inputs share and the passing ones lack.
//!
//! A first batch of runs suggests sentences. Each is then tested on inputs that were drawn after it
//! was chosen, and only those are counted. One run against it, in any batch or in a last search for
//! such a run, ends it.

use std::collections::HashSet;

use rand::RngExt;

use super::conditions::{Terms, Test};
use super::samples::Samples;
use super::{challenge, effects};
use crate::check::findings::{Condition, Effect, Pattern};
use crate::check::trial::{Trial, bulk, fingerprint};
use crate::puzzle::Input;

const MOST_PATTERNS: usize = 3;
/// A larger counterexample has too many traits by chance.
const LARGEST: usize = 300;

/// How many runs suggest the sentences, and how many test each on each side, where runs are cheap.
const LEARNING: usize = 120;
const EACH_SIDE: usize = 48;
/// How many draws there are for each input that is wanted.
const DRAWS: usize = 8;
const ROUND: usize = 12;
const MOST_TRIES: usize = 3;
/// The share of the time that is left for the searches against the sentences. Only a slow solution needs it all.
const CHALLENGE: f64 = 0.4;

/// No sentence rests on fewer fresh runs.
const FEWEST: usize = 12;
/// If the condition were beside the point, as many passes in a row would be rarer than this.
const CHANCE: f64 = 0.001;
/// A test has to rule out this many more of the passing runs for each step of its cost.
const COST_SHARE: f64 = 0.04;

#[derive(Clone, PartialEq)]
enum Claim {
    Input(Test),
    Answer(String),
}

/// The samples, and the terms of each.
struct Study<'s, 'a, 't> {
    samples: &'s mut Samples<'a, 't>,
    /// Those of the failing ones, and those of the passing ones.
    terms: [Vec<Option<Terms>>; 2],
}

pub fn find(samples: &mut Samples) -> Vec<Pattern> {
    let own = samples.counterexample();
    if own.hit_limit() || bulk(&own.case.input) > LARGEST || samples.affordable(EACH_SIDE) < FEWEST
    {
        return Vec::new();
    }
    let mut study = Study { samples, terms: Default::default() };
    study.run_fresh(study.samples.affordable(LEARNING), &mut |_| true);
    let (learnt, mut effects) = (study.counts(), effects::of(study.samples.counterexample()));

    let (mut held, mut dropped) = (Vec::<(Claim, Pattern)>::new(), Vec::new());
    for _ in 0..MOST_TRIES {
        let Some(claim) = study.best_claim(&held, &dropped).filter(|_| held.len() < 2) else {
            break;
        };
        match study.test(&claim) {
            Some(pattern) => held.push((claim, pattern)),
            None => dropped.push(claim),
        }
    }
    let wanted = study.samples.affordable(EACH_SIDE);
    if study.counts()[0] - learnt[0] < wanted / 2 {
        study.run_fresh(wanted, &mut |_| true);
    }
    let irrelevant = irrelevant_field(study.samples);
    study.catch_up();
    held.retain(|(claim, _)| study.sides(claim, 0, 0).all(|holds| holds));

    let fresh = &samples.failing[learnt[0]..];
    // Where one answer is always right, to say how the other differs says nothing.
    let is_varied = HashSet::<_>::from_iter(fresh.iter().map(effects::expected)).len() > 2;
    let fresh = fresh.len();
    let is_general = |it: &Effect| samples.failing.iter().all(|trial| effects::holds(it, trial));
    effects.retain(|it| is_varied && fresh >= FEWEST && is_general(it));
    drop_refuted(samples, &mut held, &mut effects);

    let mut patterns = Vec::from_iter(held.into_iter().map(|it| it.1));
    if samples.passing.is_empty() && samples.unsure == 0 && fresh >= FEWEST {
        patterns.push(Pattern::NonePass { failing: fresh });
    }
    let always =
        effects.into_iter().next().map(|effect| Pattern::Always { effect, failing: fresh });
    patterns.splice(patterns.len().min(1)..patterns.len().min(1), always);
    patterns.extend(irrelevant);
    patterns.truncate(MOST_PATTERNS);
    patterns
}

/// Searches for failures against the claims and the first effect, until those that are left hold.
fn drop_refuted(
    samples: &mut Samples,
    held: &mut Vec<(Claim, Pattern)>,
    effects: &mut Vec<Effect>,
) {
    let spec = samples.config.puzzle.format.description();
    let terms = |trial: &Trial| Some(Terms::of(spec?, &trial.case.input));
    let share = samples.share.share(CHALLENGE);
    for turn in 0.. {
        if held.is_empty() && effects.is_empty() {
            return;
        }
        let hold = |trial: &Trial| {
            let terms = if held.is_empty() { None } else { terms(trial) };
            held.iter().all(|it| it.0.holds(trial, terms.as_ref()))
                && effects.first().is_none_or(|it| effects::holds(it, trial))
        };
        let Some(trial) = challenge::refute(samples, (turn, share), &hold) else { return };
        let own = terms(&trial);
        held.retain(|it| it.0.holds(&trial, own.as_ref()));
        effects.retain(|it| effects::holds(it, &trial));
        // It is unlike the others, so the later steps should meet it early.
        samples.failing.insert(1, trial);
    }
}

impl Claim {
    fn holds(&self, trial: &Trial, terms: Option<&Terms>) -> bool {
        match self {
            Self::Input(test) => terms.is_some_and(|it| test.holds(it)),
            Self::Answer(answer) => effects::expected(trial).as_ref() == Some(answer),
        }
    }
}

impl Study<'_, '_, '_> {
    fn trials(&self, side: usize) -> &[Trial] {
        if side == 0 { &self.samples.failing } else { &self.samples.passing }
    }

    fn counts(&self) -> [usize; 2] {
        [0, 1].map(|side| self.trials(side).len())
    }

    fn catch_up(&mut self) {
        let spec = self.samples.config.puzzle.format.description();
        for side in 0..2 {
            let new = self.trials(side)[self.terms[side].len()..].iter();
            let terms = Vec::from_iter(new.map(|it| Some(Terms::of(spec?, &it.case.input))));
            self.terms[side].extend(terms);
        }
    }

    /// Runs up to `count` new inputs that are `wanted`.
    fn run_fresh(&mut self, count: usize, wanted: &mut dyn FnMut(&Input) -> bool) {
        let (samples, mut draws, mut left) = (&mut *self.samples, 0..count * DRAWS, count);
        while left > 0 && !draws.is_empty() && !samples.share.is_over() {
            let mut round = Vec::new();
            while round.len() < ROUND.min(left)
                && draws.next().is_some()
                && !samples.share.is_over()
            {
                round.extend(samples.draw().filter(|it| wanted(it) && samples.admits(it)));
            }
            left -= round.len();
            samples.run(round);
        }
        self.catch_up();
    }

    /// Whether the claim holds for each run of a side, from this one on.
    fn sides(&self, claim: &Claim, side: usize, from: usize) -> impl Iterator<Item = bool> {
        let runs = self.trials(side).iter().zip(&self.terms[side]).skip(from);
        runs.map(move |(trial, terms)| claim.holds(trial, terms.as_ref()))
    }

    /// The claim that is true of every failure, and rules out most of the passing runs that the
    /// `held` ones leave.
    fn best_claim(&self, held: &[(Claim, Pattern)], dropped: &[Claim]) -> Option<Claim> {
        let mut left = vec![true; self.counts()[1]];
        for (claim, _) in held {
            left.iter_mut().zip(self.sides(claim, 1, 0)).for_each(|(left, holds)| *left &= holds);
        }
        let total = left.iter().filter(|it| **it).count();
        let answer = effects::expected(self.samples.counterexample());
        let answer = answer.filter(|it| effects::is_quotable(it)).map(Claim::Answer);
        let tests = self.terms[0][0].iter().flat_map(Terms::tests).map(Claim::Input);
        let score = |claim: Claim| {
            if dropped.contains(&claim) || !self.sides(&claim, 0, 0).all(|holds| holds) {
                return None;
            }
            let ruled_out = self.sides(&claim, 1, 0).zip(&left).filter(|it| !it.0 && *it.1).count();
            let cost = if let Claim::Input(test) = &claim { test.cost } else { 2 };
            let score = ruled_out as f64 / total as f64 - COST_SHARE * cost as f64;
            (ruled_out >= FEWEST / 2 && score >= 0.25).then_some((score, claim))
        };
        let scored = tests.chain(answer).filter_map(score);
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|it| it.1)
    }

    /// Runs fresh inputs that have the trait, and then others that lack it.
    fn test(&mut self, claim: &Claim) -> Option<Pattern> {
        let (start, count) = (self.counts(), self.samples.affordable(EACH_SIDE));
        let spec = self.samples.config.puzzle.format.description();
        for has_trait in [true, false] {
            self.run_fresh(count, &mut |input| match (claim, spec) {
                (Claim::Input(test), Some(spec)) => {
                    test.holds(&Terms::of(spec, input)) == has_trait
                }
                _ => true,
            });
        }
        let failing = self.counts()[0] - start[0];
        let with = failing + self.sides(claim, 1, start[1]).filter(|holds| *holds).count();
        let without = self.sides(claim, 1, start[1]).filter(|holds| !holds).count();
        let by_chance =
            (1.0 - failing as f64 / (with + without).max(1) as f64).powi(without as i32);
        let condition = match claim {
            Claim::Input(test) => test.condition(),
            Claim::Answer(answer) => Condition::Answer(answer.clone()),
        };
        (self.sides(claim, 0, 0).all(|holds| holds) && without >= FEWEST && by_chance < CHANCE)
            .then_some(Pattern::OnlyWhen { condition, failing, with, without })
    }
}

/// A field whose value, taken from other inputs, leaves failing inputs failing and passing ones passing.
fn irrelevant_field(samples: &mut Samples) -> Option<Pattern> {
    let fields = samples.config.puzzle.cases.description()?.fields();
    let count = (samples.affordable(EACH_SIDE) / 2).max(FEWEST);
    let parents = [&samples.failing, &samples.passing].map(|side| {
        let small = side.iter().filter(|it| bulk(&it.case.input) <= 4 * LARGEST);
        Vec::from_iter(small.map(|it| (it.size, it.case.input.clone())))
    });
    let rest =
        |input: &Input, field: usize| fingerprint(&[&input[..field], &input[field + 1..]].concat());
    let is_seen_to_matter = |field: usize| {
        let failing = HashSet::<_>::from_iter(parents[0].iter().map(|it| rest(&it.1, field)));
        parents[1].iter().any(|it| failing.contains(&rest(&it.1, field)))
    };
    let mut is_kept = |field: usize, side: usize| {
        let (parents, mut values, mut kept) = (&parents[side], HashSet::new(), 0);
        for turn in 0..count * DRAWS {
            if kept == count || samples.share.is_over() || (kept == 0 && turn == count) {
                break;
            }
            let (size, parent) = parents.get(turn % parents.len().max(1))?;
            let size = if samples.config.puzzle.cases.is_size_a_value {
                1 << samples.rng.random_range(0..60)
            } else {
                *size
            };
            let mut input = parent.to_vec();
            input[field] = samples.generate(size)?.swap_remove(field);
            let value = input[field].clone();
            if samples.admits(&input) {
                match samples.run(vec![input])[0] {
                    Some(has_failed) if has_failed == (side == 0) => kept += 1,
                    Some(_) => return None,
                    None => continue,
                }
                values.insert(value);
            }
        }
        (kept == count && values.len() > 1).then_some(kept)
    };
    (0..fields.len())
        .filter(|&it| fields.len() > 1 && !parents[1].is_empty() && !is_seen_to_matter(it))
        .find_map(|field| {
            let (failing, passing) = (is_kept(field, 0)?, is_kept(field, 1)?);
            Some(Pattern::Irrelevant { field: fields[field].name.clone(), failing, passing })
        })
}
