//! The part of the search that goes by what the earlier cases showed: mutated inputs, lengths at the
//! edges, and the costliest shapes at the maximum size.

use std::collections::HashSet;
use std::sync::Arc;

use super::branches::Branches;
use super::job::{Job, Kind};
use super::learn::Learner;
use super::lengths;
use super::queue::Queue;
use super::replay::replay;
use super::shapes::Shapes;
use super::survey::Survey;
use crate::check::budget::Budget;
use crate::check::findings::{Activity, Note, Result, Stage};
use crate::check::trial::{Failure, Recipe, RunConfig, Scout, Tester, Trial, fingerprint};
use crate::model::Cost;
use crate::puzzle::Input;
use crate::spec::Spec;

/// With fewer cases than this in all, a traced build would take longer than they do.
const FEWEST_TRACED: usize = 200;
/// So many examples are enlarged.
const MOST_EXAMPLES: usize = 4;
/// A tenth of the cases go to shapes and lengths, up to so many.
const MOST_LARGE: usize = 300;
/// The mutations' share of the time, and the share of the rest for shapes and lengths. Without those
/// to follow, the mutations get theirs.
const MUTATING: f64 = 0.4;
const LARGE: f64 = 0.8;

type Found = Result<Option<Failure>>;

struct Steps<'s, 'a, 'c> {
    survey: Survey<'s, 'a>,
    config: &'s mut RunConfig<'c>,
    /// Small inputs to enlarge: examples, and those with the largest answer and the most work.
    models: Vec<Arc<Input>>,
}

/// Runs about so many `cases` that have not been `tried`, in this `share` of the time.
pub fn search(
    tester: &mut Tester,
    queue: &mut Queue,
    config: &mut RunConfig,
    (cases, share): (usize, Budget),
    tried: HashSet<u64>,
) -> Found {
    let has_cases = queue.planned >= FEWEST_TRACED || config.options.cases.is_none();
    let may_trace = has_cases && tester.cost(*config) != Cost::Rebuild && !share.is_over();
    let small = queue.seeds.small().filter(|_| may_trace);
    if small.is_some() {
        tester.log().tell(Activity::Tracing);
    }
    let (scout, first) = Scout::new(tester, config.glancing(queue.passed.quickest()), small);
    if small.is_some() && scout.sites().is_empty() && !tester.build_in_use().sites().0.is_empty() {
        tester.log().note(Note::Untraced);
    }
    let (source, mut branches) = (&config.puzzle.cases, Branches::default());
    let (mut seeds, mut untraced) = queue.seeds.split((cases / 16).max(12));
    let examples = source.examples.iter().take(MOST_EXAMPLES);
    let models = examples.map(|it| Arc::new(it.input.clone())).collect();
    branches.record(&first);
    let survey = Survey { tester, queue, scout: &scout, branches: &mut branches, tried };
    let mut steps = Steps { survey, config, models };

    if let Some(spec) = source.description().filter(|_| cases > 0) {
        let large = if spec.is_size_a_value() { 0 } else { (cases / 10).min(MOST_LARGE) };
        let own = share.share(if large > 0 { MUTATING } else { LARGE });
        let mut learner = Learner::new(&steps.survey, spec, *steps.config, (cases - large, own));
        let (glancing, end) = (steps.survey.glancing(*steps.config), steps.cases() + cases);
        learner.sow(&mut steps.survey, glancing, &std::mem::take(&mut seeds))?;
        let mut found = steps.mutate(&mut learner)?;
        if found.is_none() && large > 0 {
            steps.models.extend(learner.champions());
            found = steps.large(spec, large, share.share(LARGE))?;
        }
        // The shapes seldom need all of their cases.
        if found.is_none() && !learner.is_cut_short() {
            learner.extend(end.saturating_sub(steps.cases()).min(large), share.share(MUTATING));
            found = steps.mutate(&mut learner)?;
        }
        if found.is_some() {
            return Ok(found);
        }
    }
    untraced.extend(seeds);
    replay(&mut steps.survey, *steps.config, &untraced, (cases, share))?;
    queue.passed.unreached = branches.unreached(scout.sites());
    Ok(None)
}

impl Steps<'_, '_, '_> {
    /// The first failure among the suspects that `next` gives.
    fn first_failure(
        &mut self,
        mut next: impl FnMut(&mut Survey, RunConfig) -> Result<Option<Trial>>,
    ) -> Found {
        while let Some(trial) = next(&mut self.survey, *self.config)? {
            if let Some(failure) =
                self.survey.queue.judge(self.survey.tester, self.config, trial)?
            {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn note_cut(&self, stage: Stage) {
        self.survey.tester.log().note(Note::CutShort(self.config.budget.cutoff(), stage));
    }

    fn cases(&self) -> usize {
        self.survey.queue.tally.cases()
    }

    fn mutate(&mut self, learner: &mut Learner) -> Found {
        let found = self.first_failure(|survey, config| learner.next_suspect(survey, config))?;
        if found.is_none() && learner.is_cut_short() {
            self.note_cut(Stage::Mutating);
        }
        Ok(found)
    }

    /// Two thirds of the `cases` compare shapes, and the rest are lengths.
    fn large(&mut self, spec: &Spec, cases: usize, share: Budget) -> Found {
        let (config, source) = (self.survey.glancing(*self.config), (spec, &self.models[..]));
        let mut shapes =
            Shapes::new(&self.survey, source, *self.config, cases * 2 / 3, share.share(0.4))?;
        let chosen = shapes.choose(&mut self.survey, config)?;
        let mut recipes = chosen.iter().take(cases.div_ceil(4)).take_while(|_| !share.is_over());
        let mut found = self.first_failure(|survey, config| match shapes.next_suspect() {
            None => {
                let trials = recipes.by_ref().map(|it| at_maximum(survey, config, &shapes, it));
                trials.filter_map(Result::transpose).next().transpose()
            }
            suspect => Ok(suspect),
        })?;
        if found.is_none() {
            found = self.lengths(cases / 3, shapes.largest_cheap_size(), share)?;
        }
        if found.is_none() && (share.is_over() || shapes.is_cut_short()) {
            self.note_cut(Stage::Shaping);
        } else if found.is_none() {
            self.survey.queue.passed.by_field = shapes.growth(&mut self.survey, config)?;
        }
        Ok(found)
    }

    fn lengths(&mut self, cases: usize, largest: usize, share: Budget) -> Found {
        let draws = lengths::draws(*self.config, &self.survey.constants(*self.config), cases);
        let mut draws =
            draws.into_iter().filter(|it| it.size <= largest).take_while(|_| !share.is_over());
        self.first_failure(|Survey { tester, queue, tried, .. }, config| {
            queue.next_suspect(tester, config, &mut || {
                for draw in draws.by_ref() {
                    let case = draw.generate(config)?;
                    if tried.insert(fingerprint(&case.input)) {
                        return Ok(Some(Job::new(config, case, Kind::Extreme)));
                    }
                }
                Ok(None)
            })
        })
    }
}

/// The recipe's trial at the maximum size, unless it passes.
fn at_maximum(
    survey: &mut Survey,
    config: RunConfig,
    shapes: &Shapes,
    (recipe, is_case): &(Recipe, bool),
) -> Result<Option<Trial>> {
    match shapes.job(config, recipe)?.filter(|it| survey.tried.insert(fingerprint(&it.case.input)))
    {
        None => Ok(None),
        Some(job) if *is_case => survey.settle(config, &job),
        Some(job) => {
            let trial = survey.tester.run(job.config(config.unverified()), &job.case)?;
            Ok(Some(trial).filter(|it| !it.passed()))
        }
    }
}
