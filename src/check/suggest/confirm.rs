//! Gives one edit a build and a whole search of its own, with a seed that nothing else has used.

use super::known::Known;
use crate::check::budget;
use crate::check::findings::{Activity, CheckError, Event, Log, Result, Weakness};
use crate::check::options::Options;
use crate::check::runtime::search_on_either;
use crate::check::search::search;
use crate::check::trial::{AnswerSource, Reference, RunConfig, Tester};
use crate::model::Conditions;
use crate::puzzle::compare::Leeway;

pub enum Outcome {
    /// On so many cases with a known answer.
    Passes(usize, Vec<Weakness>),
    Fails,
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
        Err(_) => Outcome::Fails,
    }
}

fn run(first: &Tester, config: RunConfig, known: &Known, text: &str, turn: u64) -> Result<Outcome> {
    let conditions = Conditions { text: Some(text.into()), ..config.puzzle.conditions() };
    let build = match first.usual_build().rebuild(&conditions) {
        Ok(build) => build,
        Err(_) if config.budget.is_over() => return Ok(Outcome::Unfinished),
        Err(_) => return Ok(Outcome::Fails),
    };
    let listener = |event| {
        if let Event::Doing(Activity::Case { number, planned, .. }) = event {
            first.log().tell(Activity::TestingEdit { number, planned });
        }
    };
    let log = Log::new(&listener);
    first.answers().references().for_each(Reference::start_over);
    let tester = &mut Tester::new(&*build, AnswerSource::like(first.answers()), &log);

    let seed = config.options.seed.wrapping_add(1 + turn) ^ 1 << 63;
    let options = Options { seed, ..config.options.clone() };
    let config = RunConfig {
        own: config.own,
        line_ends: config.line_ends,
        // Any other leeway was only there to look past a difference in form.
        leeway: Leeway { real_numbers: config.leeway.real_numbers, ..Leeway::NONE },
        budget: if options.cases.is_some() {
            config.budget
        } else {
            config.budget.at_most(budget::DEFAULT.max(config.limits().time * 4))
        },
        excuses_references: true,
        ..RunConfig::new(config.puzzle, &options, config.parts)
    };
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
    let (tally, strict) = (searched.tally, searched.config.strict());
    // The counterexample gets the process of its own in which it failed.
    let own = |index| {
        if index == 0 { strict } else { RunConfig { allowed: strict.allowed, ..searched.config } }
    };
    if !known.all(|index, known| Ok(tester.run(own(index), &known.case)?.passed()))? {
        return Ok(Outcome::Fails);
    }
    let weaknesses = passed.coverage.weaknesses(tester, searched.config, &tally, None);
    Ok(Outcome::Passes(tally.cases() - tally.unverified, weaknesses))
}
