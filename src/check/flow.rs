//! The steps of a check, in order: build, search, shrink, diagnose, compare, try edits, and gather the report.

use std::time::Instant;

use super::budget::Budget;
use super::counterexample;
use super::diagnose::{diagnose, kept_state, layout, near_time_limit, place_crash};
use super::findings::{
    Activity, Cause, CheckError, Counterexample, Diagnosis, Event, Listener, Log, Note, Obstacle,
    ReferenceFault, Report, Result, Solution, Stage, Suggested, Unfinished, Verdict,
};
use super::growth::{Growth, Law};
use super::leeway::look_past_form;
use super::options::Options;
use super::pass::note_limits_of_pass;
use super::references::{References, with_pattern_if_it_fits};
use super::remembered::now_passing;
use super::runtime::search_on_either;
use super::search::{Passed, Searched, search};
use super::shrink::{shrink, sole_reference_notes};
use super::suggest::suggest;
use super::trial::{
    AnswerSource, Expected, Failure, Flaw, Probes, RunConfig, Series, TestCase, Tester,
    if_generated,
};
use super::warnings::{story_note, warnings};
use super::why::explore;
use crate::model::LineEnds;
use crate::puzzle::{Puzzle, Solver};
use crate::run::{self, Build, Mode, PrepareError, Target};

/// `references` are those of an earlier check of this puzzle, if there was one.
pub fn check(
    puzzle: &Puzzle,
    target: &Target,
    options: &Options,
    references: &mut References,
    listener: Listener,
) -> Result<Report> {
    let (log, limits) = (Log::new(listener), options.limits(puzzle));
    // A bad input is refused before anything is built.
    let own = options.case.as_ref().map(|own| TestCase::own(puzzle, own)).transpose()?;
    let answers = AnswerSource::new(puzzle, references.prepare(puzzle, options, &log)?);
    let (run_options, probes) =
        (options.for_solution(puzzle), Probes::new(puzzle, answers, own.as_ref()));
    let build = |options: &run::Options| {
        run::build(target, options, &probes, &mut |step| log.tell(Activity::Preparing(step)))
    };
    let built = match references.use_pattern() {
        true => with_pattern_if_it_fits(&run_options, build).0,
        false => build(&run_options),
    };
    let answers = probes.into_answers()?;
    match built {
        Ok(build) => {
            puzzle.programs.iter().for_each(|program| _ = program.build());
            let budget =
                Budget::start(options.budget(puzzle), references.running_time, Instant::now);
            let rest = || check_build(puzzle, options, &*build, answers, budget, &log);
            run::catching_interrupt(|| budget.enforce(rest))
        }
        Err(PrepareError::Setup(error)) => Err(error.into()),
        Err(PrepareError::Compile(log)) => {
            Ok(Report { compiler_log: Some(log), ..Report::new(Verdict::CompileError, limits) })
        }
    }
}

/// The rest of a check, which starts no process but through `build` and `answers`.
pub(super) fn check_build<'a>(
    puzzle: &Puzzle,
    options: &Options,
    build: &'a dyn Build,
    answers: AnswerSource<'a>,
    budget: Budget,
    log: &'a Log<'a>,
) -> Result<Report> {
    let (description, tester) = (build.description(), &mut Tester::new(build, answers, log));
    log.announce(Event::Started(budget.left()));
    description.notes.iter().for_each(|note| log.note(Note::Run(note.clone())));
    let parts = shared_parts(tester, puzzle, options)?;
    let own = options.case.as_ref().or(description.own_input.as_ref());
    let own = own.map(|own| TestCase::own(puzzle, own)).transpose()?;
    // Pasted in another form, it has no text, and says nothing about what a program expects.
    let line_ends =
        own.as_ref().and_then(|own| own.text.as_deref()).map_or(LineEnds::USUAL, LineEnds::of);
    let config = RunConfig {
        own: own.as_ref(),
        line_ends,
        budget,
        ..RunConfig::new(puzzle, options, &parts)
    };

    let notes = log.notes().len();
    let report = match examine(tester, config) {
        // A statement often promises that the answer fits a type, which no description says.
        Err(CheckError::Reference { fault, .. })
            if matches!(*fault, ReferenceFault::Overflows { .. }) && puzzle.may_admit_invalid() =>
        {
            log.keep_first(notes);
            tester.answers().start_dropping_overflows();
            examine(tester, config)
        }
        result => result,
    }?;
    let passing = config.budget.unless_halted(now_passing(tester, config.finishing(), &report))?;
    passing.flatten().into_iter().for_each(|note| log.note(note));
    Ok(finish(tester, config, report))
}

/// The parts that are asked for, and that the solution and every reference answer.
pub(super) fn shared_parts(
    tester: &Tester,
    puzzle: &Puzzle,
    options: &Options,
) -> Result<Vec<usize>> {
    let mut parts = options.part.map_or_else(|| tester.description().parts.clone(), |it| vec![it]);
    for reference in tester.answers().references() {
        let (name, own) = (&reference.name, &reference.build.description().parts);
        let Some(part) = parts.iter().copied().find(|part| !own.contains(part)) else { continue };
        parts.retain(|it| *it != part);
        // A built-in solver would have checked the part, so a reference must not hide it.
        if parts.is_empty() || matches!(puzzle.judge.solver, Some(Solver::BuiltIn(_))) {
            return Err(CheckError::reference(name, ReferenceFault::MissesPart(part)));
        }
        tester.log().note(Note::ReferenceLacksPart { reference: name.clone(), part });
    }
    Ok(parts)
}

/// Adds how the programs were run.
pub(super) fn finish(tester: &Tester, config: RunConfig, report: Report) -> Report {
    let (log, description) = (tester.log(), tester.description());
    let fallbacks = tester.fallbacks(config.puzzle).into_iter();
    fallbacks.for_each(|(name, why)| log.note(Note::ProcessPerCase(name, why)));
    let moved = tester.answers().references().filter(|it| it.is_on_jit());
    moved.for_each(|it| log.note(Note::ReferenceOnJit(it.name.clone())));
    let solution = Solution {
        language: description.language,
        method: description.method,
        entry: description.entry.clone(),
        parts: config.parts.to_vec(),
        source: tester.usual_build().source_text().map(str::to_owned),
    };
    let dropped = tester.answers().dropped().map_or(0, |it| it.failed + it.skipped);
    Report { solution: Some(solution), dropped, notes: log.notes(), ..report }
}

fn examine(tester: &mut Tester, config: RunConfig) -> Result<Report> {
    let cases = config.options.cases;
    let searched = search_on_either(tester, config, &|tester| {
        let searched = find_failure(tester, config, cases)?;
        look_past_form(tester, searched, &|tester, config| find_failure(tester, config, cases))
    })?;
    conclude(tester, searched)
}

/// Searches, and shrinks any failure. One that a fresh process does not repeat may be the warm
/// runtime's doing, so the search starts over without it.
fn find_failure<'c>(
    tester: &mut Tester,
    config: RunConfig<'c>,
    cases: Option<usize>,
) -> Result<Searched<'c>> {
    let searched = search(tester, config, cases)?;
    let Searched { outcome: Err(failure), tally, config } = searched else { return Ok(searched) };
    let size = failure.trial.size;
    let Some(shrunk) = config.budget.unless_halted(shrink(tester, config, &tally, *failure))?
    else {
        return Err(CheckError::Unfinished(Unfinished::unconfirmed(config.budget.cutoff(), size)));
    };
    if let Some((config, failure)) = shrunk {
        return Ok(Searched { outcome: Err(Box::new(failure)), tally, config });
    }
    tester.log().note(Note::NotRepeated { size });
    let mode = Mode::FreshProcess;
    find_failure(tester, RunConfig { mode, expected: Expected::Quickly(mode), ..config }, cases)
}

/// Gives a pass its notes, and a failure its cause.
pub(super) fn conclude(tester: &mut Tester, searched: Searched) -> Result<Report> {
    let Searched { outcome, tally, config } = searched;
    let report = Report { tally, ..Report::new(Verdict::Pass, config.limits()) };
    let mut failure = match outcome {
        Ok(passed) => {
            if let Some(failed) = with_kept_state(tester, config, &report)? {
                return Ok(failed);
            }
            note_limits_of_pass(tester, config, &passed, tally.unverified - tally.disputed)?;
            let weaknesses = passed.coverage.weaknesses(tester, config, &tally, passed.unfinished);
            let (at_maximum, growth) = (passed.at_maximum, passed.growth());
            let report = Report { timings: passed.timings(), ..report };
            let Passed { mut by_field, unreached, .. } = passed;
            // A library's work is not counted, and may be most of it.
            let counted: f64 = by_field.iter().map(|it| it.exponent).sum();
            let outgrows = |it: Growth| !matches!(it.law, Law::Polynomial { exponent } if exponent < counted + 0.5);
            by_field.retain(|_| !growth.is_some_and(outgrows));
            return Ok(Report { at_maximum, growth, by_field, unreached, weaknesses, ..report });
        }
        Err(failure) => *failure,
    };
    let diagnosis = |tester: &mut Tester| {
        place_crash(tester, config, &mut failure.trial)?;
        diagnose_either(tester, config, &mut failure)
    };
    let mut cause = tester.if_time_allows(config, Stage::Diagnosis, diagnosis)?.flatten();
    // A sanitizer's account of a bad index has the user's line.
    let crash = if let Some(Cause::OutOfBounds { crash, .. }) = &cause {
        Some(crash.clone())
    } else {
        None
    };
    // An assumed size shows as an index out of bounds, or as nothing in particular.
    if cause.is_none() || crash.is_some() {
        let layout = |tester: &mut Tester| {
            let result = if_generated(test_layout(tester, config, &failure))?;
            if result.is_none() {
                let note = if_generated(layout::rarity(tester, config, &failure, tally.own > 0))?;
                note.into_iter().for_each(|note| tester.log().note(note));
            }
            Ok(result)
        };
        match tester.if_time_allows(config, Stage::Diagnosis, layout)?.flatten() {
            Some(LayoutResult::Assumed(assumed)) => cause = Some(assumed),
            Some(LayoutResult::FailsAnyway(searched)) => return conclude(tester, *searched),
            None => {}
        }
    }
    let disputes = tester.answers().disputes().map(Note::ReferencesDisagree);
    let is_endless = matches!(cause, Some(Cause::Hang { .. }));
    let margin = |tester: &mut Tester| {
        if is_endless { Ok(None) } else { near_time_limit(tester, config, &failure) }
    };
    let margin = tester.if_time_allows(config, Stage::Margin, margin)?.flatten();
    let notes = sole_reference_notes(tester, config, &failure)?.into_iter();
    // Cutting an input blindly is bound to give some that are invalid.
    let dropped = tester.answers().dropped().filter(|_| !config.puzzle.is_inferred());
    let unjudged = config.puzzle.judge.has_many_answers.then_some(Note::AnswersUnjudged);
    let notes = notes.chain(disputes).chain(dropped.clone().map(Note::Dropped));
    let warnings = warnings(config.puzzle, &failure.trial, dropped.as_ref());
    let story = story_note(config.puzzle, &failure.trial, &warnings);
    let notes = notes.chain(margin).chain(unjudged).chain(story);
    notes.for_each(|note| tester.log().note(note));
    let mut found = counterexample::of(tester, config, &failure, crash, warnings);
    let obstacle = match tester.log().notes().contains(&Note::Intermittent) {
        true => Some(Obstacle::Unsteady),
        false => (failure.trial.hit_limit() && !is_endless).then_some(Obstacle::Limit),
    };
    let explored =
        obstacle.map_or_else(|| Ok(explore(tester, config, &failure, &mut found.why)), Err);
    let suggested = explored.map_or_else(Suggested::Untried, |it| suggest(tester, config, &it));
    let suggested =
        Some(suggested).filter(|it| config.options.suggest || matches!(it, Suggested::NotAsked));
    Ok(Report {
        suggested,
        timings: failure.runs_by_size().to_vec(),
        verdict: failure.trial.flaw.as_ref().map_or(Verdict::Pass, Flaw::verdict),
        growth: failure.series.as_ref().and_then(Series::time),
        by_field: failure.series.as_ref().map(|it| it.by_field.clone()).unwrap_or_default(),
        cause,
        counterexample: Some(found),
        ..report
    })
}

/// The failure of a solution that has passed on fresh state, under a judge that gives it none.
fn with_kept_state(
    tester: &mut Tester,
    config: RunConfig,
    report: &Report,
) -> Result<Option<Report>> {
    if !kept_state::applies(tester, config) {
        return Ok(None);
    }
    // A search that has used up the budget must not hide a failure on the examples.
    let config = config.finishing();
    let find = |tester: &mut Tester| kept_state::find(tester, config);
    let found = tester.if_time_allows(config, Stage::KeptState, find)?.flatten();
    Ok(found.map(|(earlier, trial)| {
        let verdict = trial.flaw.as_ref().map_or(Verdict::Pass, Flaw::verdict);
        let warnings = warnings(config.puzzle, &trial, None);
        let found = counterexample::of(tester, config, &Failure::new(trial), None, warnings);
        let cause = Some(Cause::KeptState { earlier: earlier.len() });
        let counterexample = Some(Counterexample { earlier, ..found });
        let suggested = config.options.suggest.then_some(Suggested::Untried(Obstacle::Unsteady));
        Report { verdict, cause, counterexample, suggested, ..report.clone() }
    }))
}

/// A cause shows that a degenerate counterexample is the solution's fault. Without one it may be the
/// reference's, so an ordinary input that looks like another fault takes its place.
fn diagnose_either(tester: &mut Tester, config: RunConfig, failure: &mut Failure) -> Diagnosis {
    let notes = tester.log().notes().len();
    let cause = diagnose(tester, config, failure)?;
    if cause.is_some() {
        failure.second.take_if(|second| !second.is_other_fault);
    } else if failure.swap_with_other_fault() {
        tester.log().keep_first(notes);
        return diagnose(tester, config, failure);
    }
    Ok(cause)
}

enum LayoutResult<'c> {
    Assumed(Cause),
    /// It fails on the layout that it assumes as well, and that is the failure to show.
    FailsAnyway(Box<Searched<'c>>),
}

/// Puts each hypothesis about the layout to a search of its own.
fn test_layout<'c>(
    tester: &mut Tester,
    config: RunConfig<'c>,
    failure: &Failure,
) -> Result<Option<LayoutResult<'c>>> {
    if !layout::applies(tester, config, failure) {
        return Ok(None);
    }
    tester.log().tell(Activity::TestingLayout);
    for propose in layout::PROPOSERS {
        let Some(hypothesis) = propose(tester, config, &failure.trial)? else { continue };
        let searched = find_failure(tester, hypothesis.config, Some(hypothesis.cases))?;
        if let Some(unfinished) = searched.unfinished() {
            return Err(CheckError::Unfinished(unfinished));
        } else if searched.outcome.is_ok() {
            let (assumption, cases) = (hypothesis.assumption(tester)?, searched.tally.cases());
            return Ok(Some(LayoutResult::Assumed(Cause::FixedLayout { assumption, cases })));
        }
        hypothesis.if_refuted.into_iter().for_each(|note| tester.log().note(note));
        if hypothesis.prefers_new_failure {
            return Ok(Some(LayoutResult::FailsAnyway(Box::new(searched))));
        }
    }
    Ok(None)
}
