//! Looks for the shapes of input that cost most, at a size where that is cheap, and draws them at the
//! maximum size.
//!
//! From a drawn input, it gives one column or list after another the shape that raises a measure
//! most: the counted work, the answer, or the time, which sees what a library does too.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use super::features::{answers, largest};
use super::fields;
use super::job::{Job, Kind};
use super::survey::Survey;
use crate::check::budget::Budget;
use crate::check::findings::{FieldGrowth, Reach, Result};
use crate::check::trial::{Recipe, RunConfig, Sighting, TestCase, Trial, bulk, fingerprint};
use crate::puzzle::Input;
use crate::run::Mode;
use crate::spec::{Enlargement, Shaping, Spec, Style};

/// About how many values an input has while shapes are compared.
const PROBE_VALUES: usize = 2_000;
/// No input with more values than this is shaped.
const MOST_VALUES: usize = 3_000_000;
/// How many shapes a recipe may have.
const DEPTH: usize = 4;
/// Among fewer counts, those that every run makes would bend a law.
const FEWEST_COUNTS: u64 = 200;
/// The styles that a climb may start from.
const STARTS: [Style; 3] = [Style::Random, Style::Max, Style::Small];

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Work,
    Answer,
    Time,
}

impl Measure {
    /// Whether `new` is above `old` by enough to be worth a run at the maximum size.
    fn stands_out(self, new: f64, old: f64) -> bool {
        match self {
            Self::Work | Self::Answer => new > 1.3 * old,
            Self::Time => new > 2.0 * old + 0.003,
        }
    }
}

pub struct Shapes {
    shapings: Vec<Shaping>,
    /// Small inputs, enlarged.
    models: Vec<Recipe>,
    size: usize,
    is_flat: bool,
    /// Whether the reference is too slow at that size.
    is_unverified: bool,
    is_cut_short: bool,
    share: Budget,
    /// What the usual builds get for a case.
    time: Duration,
    /// How many more recipes may be tried at that size.
    room: usize,
    each: usize,
    /// Each measure of the recipes that have been tried, unless one gave no input or no answer.
    measured: HashMap<Recipe, Option<[f64; 3]>>,
    /// What has failed on the usual builds.
    suspects: VecDeque<Trial>,
}

impl Shapes {
    /// It tries up to so many `cases` below the maximum size.
    pub fn new(
        survey: &Survey,
        (spec, models): (&Spec, &[Arc<Input>]),
        config: RunConfig,
        cases: usize,
        share: Budget,
    ) -> Result<Self> {
        let source = &config.puzzle.cases;
        let (mut size, mut values) = (source.clamp(16), 0);
        while size < *source.sizes.end() && values < PROBE_VALUES {
            size = source.clamp(size + size / 2);
            values = bulk(&config.generate(size, Style::Random, 0)?.input).max(size);
        }
        let is_unverified = match survey.tester.answers().reach() {
            Reach::UpTo(reached) => reached < size,
            reach => reach == Reach::Nothing,
        };
        let enlarged = |model: &Arc<Input>| {
            [Enlargement::Stretch, Enlargement::Tile]
                .map(|how| Recipe { model: Some((model.clone(), how)), ..Recipe::of(Style::Max) })
        };
        Ok(Self {
            shapings: spec.shapings(),
            models: models.iter().flat_map(enlarged).collect(),
            size,
            is_flat: config.is_flat()?,
            is_unverified,
            is_cut_short: false,
            share,
            time: config.allowed.time,
            room: cases / 4,
            each: cases / 4,
            measured: HashMap::new(),
            suspects: VecDeque::new(),
        })
    }

    /// The largest size whose inputs are cheap enough to try many.
    pub fn largest_cheap_size(&self) -> usize {
        if self.is_flat { usize::MAX } else { 3 * self.size }
    }

    /// The jobs for the maximum size, as recipes, and whether each counts as a case. One that only a
    /// clock has chosen does not, and its answer is not checked.
    pub fn choose(
        &mut self,
        survey: &mut Survey,
        config: RunConfig,
    ) -> Result<Vec<(Recipe, bool)>> {
        let structures = self.shapings.iter().filter(|it| it.is_structure());
        let structures = Vec::from_iter(structures.map(|&it| Recipe::of(Style::Random).with(it)));
        let mut chosen = Vec::new();
        for measure in [Measure::Work, Measure::Answer, Measure::Time] {
            // Each measure has its part of the runs, and what the earlier ones have left.
            self.room += self.each;
            let best = self.climb(survey, config, measure)?;
            chosen.extend(best.map(|recipe| (recipe, measure != Measure::Time)));
        }
        // A total of lengths may bind only at the maximum size, so no small input shows these.
        let shortest = self.shapings.iter().filter(|it| it.is_shortest());
        chosen.extend(shortest.map(|&it| (Recipe::of(Style::Max).with(it), true)));
        chosen.extend(structures.into_iter().map(|recipe| (recipe, true)));
        chosen.sort_by_key(|it| !it.1);
        let mut seen = HashSet::new();
        let is_maximum = self.size == *config.puzzle.cases.sizes.end();
        let is_done = |recipe: &Recipe| {
            is_maximum
                && self.measured.get(recipe).is_some_and(|it| it.is_some_and(|it| it[0] < f64::MAX))
        };
        chosen.retain(|it| seen.insert(it.0.clone()) && !is_done(&it.0));
        Ok(chosen)
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub fn next_suspect(&mut self) -> Option<Trial> {
        self.suspects.pop_front()
    }

    /// A job of the maximum size, unless its input would be huge or invalid.
    pub fn job(&self, config: RunConfig, recipe: &Recipe) -> Result<Option<Job>> {
        let maximum = *config.puzzle.cases.sizes.end();
        let plain = config.draw_for(maximum.min(MOST_VALUES), recipe)?;
        let case = (bulk(&plain.input) <= MOST_VALUES)
            .then(|| config.shape(&plain, recipe))
            .transpose()?;
        Ok(case.flatten().map(|case| {
            let kind = if config.size_of(&case) >= maximum { Kind::Maximum } else { Kind::Extreme };
            Job { mode: Mode::FreshProcess, ..Job::new(config, case, kind) }
        }))
    }

    /// How the solution's counted work follows each field of a drawn input.
    pub fn growth(&self, survey: &mut Survey, config: RunConfig) -> Result<Vec<FieldGrowth>> {
        let config = config.unverified();
        let case = config.generate(self.size, Style::Random, 0)?;
        let pace = survey.scout.pace();
        fields::growth(config, &case, &mut |case| {
            Ok(match (pace > 0).then(|| survey.one(config, case)).transpose()?.flatten() {
                Some(Sighting::Passed(seen)) => {
                    let counts = seen.work[0] / pace;
                    (counts >= FEWEST_COUNTS || case.style.is_none())
                        .then_some(counts.max(1) as f64)
                }
                _ => None,
            })
        })
    }

    /// The best recipe found, if it stands out from the plain styles.
    fn climb(
        &mut self,
        survey: &mut Survey,
        config: RunConfig,
        measure: Measure,
    ) -> Result<Option<Recipe>> {
        let starts = STARTS.map(Recipe::of);
        let Some((plain, mut best)) = self.best(survey, config, measure, &starts)? else {
            return Ok(None);
        };
        let mut top = plain;
        if let Some((score, model)) = self.best(survey, config, measure, &self.models.clone())?
            && measure.stands_out(score, top)
        {
            (top, best) = (score, model);
        }
        for depth in 0..DEPTH {
            let mut next = Vec::new();
            if depth == 0 {
                let least = self.shapings.iter().filter(|it| it.is_least());
                next.extend(least.map(|&it| Recipe::of(Style::Max).with(it)));
                next.extend(self.shapings.iter().map(|&it| Recipe::of(Style::Random).with(it)));
            }
            if top > plain || measure == Measure::Work {
                next.extend(self.shapings.iter().map(|&it| best.with(it)));
            }
            match self.best(survey, config, measure, &next)? {
                Some((score, recipe)) if measure.stands_out(score, top) => {
                    (top, best) = (score, recipe)
                }
                _ => break,
            }
        }
        Ok((top > plain).then_some(best))
    }

    /// Of equal ones, the first.
    fn best(
        &mut self,
        survey: &mut Survey,
        config: RunConfig,
        measure: Measure,
        recipes: &[Recipe],
    ) -> Result<Option<(f64, Recipe)>> {
        let mut new = Vec::new();
        for recipe in recipes.iter().filter(|it| !self.measured.contains_key(it)) {
            new.extend((new.len() < self.room && !new.contains(&recipe)).then_some(recipe));
        }
        self.room -= new.len();
        let is_case = measure != Measure::Time;
        let (mut next, size) = (0, self.size);
        while next < new.len() && self.suspects.is_empty() && !self.share.is_over() {
            let config = if is_case && !self.is_unverified { config } else { config.unverified() };
            let draw = |index: usize| config.shape(&config.draw_for(size, new[index])?, new[index]);
            for sighted in survey.round(config, self.share, next..new.len(), draw)? {
                let measures = sighted
                    .map(|(case, sighting)| self.take(survey, config, case, sighting, is_case));
                self.measured.insert(new[next].clone(), measures.transpose()?.flatten());
                next += 1;
            }
        }
        self.is_cut_short |= next < new.len() && self.suspects.is_empty();
        let score = |recipe: &Recipe| {
            Some(((*self.measured.get(recipe)?)?[measure as usize], recipe.clone()))
        };
        Ok(recipes
            .iter()
            .filter_map(score)
            .reduce(|best, it| if it.0 > best.0 { it } else { best }))
    }

    fn take(
        &mut self,
        survey: &mut Survey,
        config: RunConfig,
        case: TestCase,
        sighting: Sighting,
        is_case: bool,
    ) -> Result<Option<[f64; 3]>> {
        let job = Job::new(config, case, Kind::Extreme);
        match sighting {
            Sighting::Passed(seen) => {
                if is_case && survey.tried.insert(fingerprint(&job.case.input)) {
                    survey.count(config, &job, &seen);
                }
                let work = if seen.work[0] > 0 { seen.work[0] } else { seen.work[1] };
                let answer = largest(&answers(&seen.trial));
                Ok(Some([work as f64, answer, seen.trial.outcome.time.as_secs_f64()]))
            }
            Sighting::Doubt(trial) => {
                self.suspects.extend(survey.settle(config.with_time(self.time), &job)?);
                // It is right, and too slow to trace, so nothing else is likely to cost more.
                if trial.hit_limit() {
                    (self.room, self.each) = (0, 0);
                }
                Ok(trial.hit_limit().then_some([f64::MAX, 0.0, 0.0]))
            }
            Sighting::ReferenceFails => Ok(None),
            Sighting::ReferenceIsSlow => {
                (self.is_unverified, self.room) = (true, self.room / 2);
                Ok(None)
            }
        }
    }
}
