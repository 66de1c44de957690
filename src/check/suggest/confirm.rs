//! Gives one edit a build and a whole search of its own, with a seed that nothing else has used.

use super::known::{Known, KnownCase};
use crate::check::diagnose::kept_state;
use crate::check::findings::{Activity, CheckError, Event, Log, Result, Weakness};
use crate::check::options::Options;
use crate::check::pass::note_limits_of_pass;
use crate::check::runtime::search_on_either;
use crate::check::search::search;
use crate::check::trial::{AnswerSource, Reference, RunConfig, Tester};
use crate::model::Conditions;

pub enum Outcome {
    /// On so many cases with a known answer.
    Passes(usize, Vec<Weakness>),
    Fails,
    /// It does not build by itself, or cannot be run.
    Unusable,
    Unfinished,
}

/// `text` is the edited source, and `turn` counts the searches before this one.
pub fn confirm(
    tester: &Tester,
    config: RunConfig,
    known: &Known,
    text: &str,
    turn: u64,
) -> Outcome {
    match run(tester, config, known, text, turn) {
        Ok(outcome) => outcome,
        Err(CheckError::Unfinished(_)) => Outcome::Unfinished,
        Err(_) if config.budget.is_over() => Outcome::Unfinished,
        Err(_) => Outcome::Unusable,
    }
}

fn run(first: &Tester, config: RunConfig, known: &Known, text: &str, turn: u64) -> Result<Outcome> {
    let conditions = Conditions { text: Some(text.into()), ..config.puzzle.conditions() };
    let build = match first.usual_build().rebuild(&conditions) {
        Ok(build) => build,
        Err(_) if config.budget.is_over() => return Ok(Outcome::Unfinished),
        Err(_) => return Ok(Outcome::Unusable),
    };
    let listener = |event| {
        if let Event::Doing(Activity::Case { number, planned, .. }) = event {
            first.log().tell(Activity::TestingEdit { number, planned });
        }
    };
    let log = Log::new(&listener);
    first.answers().references().for_each(Reference::start_over);
    let tester = &mut Tester::new(&*build, AnswerSource::like(first.answers()), &log);

    let seed = config.options.seed.wrapping_add(1 + turn) ^ (1 << 63);
    let options = Options { seed, ..config.options.clone() };
    let RunConfig { own, line_ends, leeway, budget, .. } = config.as_asked();
    let usual = RunConfig::new(config.puzzle, &options, config.parts);
    let config = RunConfig { own, line_ends, leeway, budget, excuses_references: true, ..usual };
    // A long case that it gets wrong spares the search. One that is slow may need another runtime.
    let is_spared = |it: &KnownCase, tester: &mut Tester| {
        let trial = it.is_long.then(|| tester.run(config, &it.case)).transpose()?;
        Ok(trial.is_none_or(|it| it.passed() || it.hit_limit()))
    };
    if !known.all(|_, case| is_spared(case, tester))? {
        return Ok(Outcome::Fails);
    }

    let searched =
        search_on_either(tester, config, &|tester| search(tester, config, options.cases))?;
    let passed = match searched.outcome {
        Ok(passed) if passed.unfinished.is_none() => passed,
        Ok(_) => return Ok(Outcome::Unfinished),
        Err(failure) => {
            known.add(&failure.trial);
            return Ok(Outcome::Fails);
        }
    };
    let (tally, config) = (searched.tally, searched.config);
    let (strict, patient) = (config.strict(), config.with_time(config.limits().time));
    // The counterexample gets the process of its own in which it failed.
    let own = |index| if index == 0 { strict } else { patient };
    if !known.all(|index, known| Ok(tester.run(own(index), &known.case)?.passed()))?
        || (kept_state::applies(tester, config) && kept_state::find(tester, config)?.is_some())
    {
        return Ok(Outcome::Fails);
    }
    note_limits_of_pass(tester, config, &passed, tally.unverified - tally.disputed)?;
    let weaknesses = passed.coverage.weaknesses(tester, config, &tally, None);
    Ok(Outcome::Passes(tally.cases() - tally.unverified, weaknesses))
}
