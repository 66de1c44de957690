//! The steps of `shrink`, in order: build, compare, shrink, and then those that end a check.

use std::path::Path;
use std::time::{Duration, Instant};

use super::gate::{Gate, fails_alike};
use super::pair::{self, Pair, Reading};
use super::proof;
use crate::check::budget::Budget;
use crate::check::findings::{
    Activity, CheckError, Event, Listener, Log, Note, Report, Result, Stage, Tally, Verdict,
    Weakness,
};
use crate::check::flow::{conclude, finish, shared_parts};
use crate::check::options::Options;
use crate::check::search::Searched;
use crate::check::shrink::confirmed_by;
use crate::check::trial::{
    AnswerSource, Failure, Flaw, RunConfig, Second, TestCase, Tester, Trial,
};
use crate::model::LineEnds;
use crate::puzzle::{Puzzle, PuzzleError, compare};
use crate::run::{self, Build, Recording};

/// The share of the time for shrinking.
const SHARE: f64 = 0.75;
/// What a smaller input may take beyond twice the time of the user's.
const PATIENCE: Duration = Duration::from_millis(500);
/// Where the user's input breaks the time limit, a smaller one is taken to do so after this long.
const HANG: Duration = Duration::from_secs(1);

/// `puzzle` is inferred from the input in `options`. It is left with as many parts as were found.
pub fn shrink_input(
    puzzle: &mut Puzzle,
    solution: &Path,
    options: &Options,
    listener: Listener,
) -> Result<Report> {
    let own = TestCase::own(puzzle, options.case.as_ref().ok_or(PuzzleError::NoGenerator)?)?;
    let readings = Reading::all(puzzle, options);
    let (mut first_error, mut has_parts, recording) = (None, false, Recording::default());
    for &reading in readings {
        if reading == Reading::OneAnswer && has_parts {
            continue;
        }
        puzzle.signature = reading.signature(puzzle);
        let log = Log::new(listener);
        let compare = |pair| compare(puzzle, (options, &own), pair, reading, &log);
        let pair = pair::build(puzzle, solution, (options, &own), (reading, &recording), &log);
        match pair.and_then(compare) {
            Ok(Some(report)) => return Ok(with_doubt(report, first_error)),
            Ok(None) => {}
            Err(error @ (CheckError::UnlikeAnswers { .. } | CheckError::CrossedAnswers { .. })) => {
                has_parts |= reading == Reading::Parts;
                first_error.get_or_insert(error);
            }
            // Another reading would only overlook the picture.
            Err(CheckError::NeverAgree { reference, expected, actual })
                if !run::is_picture(&expected) =>
            {
                // For one answer, this says more than that the reference has no two parts.
                let is_one = !expected.trim().contains('\n');
                first_error.take_if(|it| is_one && matches!(it, CheckError::Reference { .. }));
                first_error.get_or_insert(CheckError::NeverAgree { reference, expected, actual });
            }
            Err(error @ CheckError::UnusedPattern) => _ = first_error.get_or_insert(error),
            Err(error) if pair::is_unclear(&error) => _ = first_error.get_or_insert(error),
            // The solution cannot stand in for a reference if it fails.
            Err(CheckError::Reference { .. }) if reading == Reading::SolutionsParts => {}
            Err(error) => return Err(error),
        }
    }
    puzzle.signature = readings[0].signature(puzzle);
    Err(first_error.unwrap_or(PuzzleError::NoGenerator.into()))
}

/// A pass may rest on one value of a list that an earlier reading took for the reference's answer.
fn with_doubt(mut report: Report, earlier: Option<CheckError>) -> Report {
    if let (Some(CheckError::UnlikeAnswers { reference, expected, .. }), Verdict::Pass) =
        (earlier, report.verdict)
        && expected.contains(',')
    {
        report
            .weaknesses
            .insert(0, Weakness::Noted(Note::OneValueOfList { reference, list: expected }));
    }
    report
}

/// None if the outputs are read as one answer each, and hold more.
fn compare(
    puzzle: &Puzzle,
    (options, own): (&Options, &TestCase),
    pair: Pair,
    reading: Reading,
    log: &Log,
) -> Result<Option<Report>> {
    let build = match pair.solution {
        Ok(build) => build,
        Err(text) => {
            let report = Report::new(Verdict::CompileError, options.limits(puzzle));
            return Ok(Some(Report { compiler_log: Some(text), ..report }));
        }
    };
    let tester = &mut Tester::new(&*build, AnswerSource::new(puzzle, pair.references), log);
    let parts = shared_parts(tester, puzzle, options)?;
    let line_ends = own.text.as_deref().map_or(LineEnds::USUAL, LineEnds::of);
    let config = RunConfig {
        own: Some(own),
        line_ends,
        excuses_references: true,
        ..RunConfig::new(puzzle, options, &parts)
    };
    let mut first = tester.run(config.strict(), own)?;
    let comparable = proof::comparable_parts(&first, &parts, log);
    let config = RunConfig { parts: &comparable, ..config };
    if comparable != parts {
        first = tester.run(config.strict(), own)?;
    }
    if let Some(disputes) = tester.answers().disputes().filter(|_| first.is_disputed) {
        return Err(CheckError::Disputed(disputes));
    }
    let config = config.with_time(config.limits().time.min(first.usual_time() * 2 + PATIENCE));
    if reading == Reading::OneAnswer && proof::is_more_than_one_answer(tester, puzzle, &first) {
        return Ok(None);
    }
    proof::refuse_misreading(tester, config, &first)?;

    note_run(&*build, &comparable, log);
    let budget = Budget::start(options.budget(puzzle), Duration::ZERO, Instant::now);
    log.announce(Event::Started(budget.left()));
    let (config, tally) = (RunConfig { budget, ..config }, Tally { own: 1, ..Tally::default() });
    let rest = || {
        if first.passed() {
            return Ok(Report { tally, ..agreement(tester, config, &first) });
        }
        let (failure, agreed_on) = shrink(tester, config, first.clone())?;
        let config = with_parts_left(tester, config);
        proof::same_question(tester, config, reading, (&first, &failure.trial), agreed_on)?;
        let only_part = failure.trial.failing_part().filter(|_| !failure.trial.hit_limit());
        let config = RunConfig { only_part, ..config };
        conclude(tester, Searched { outcome: Err(Box::new(failure)), tally, config })
    };
    let report = run::catching_interrupt(|| budget.enforce(rest))?;
    Ok(Some(finish(tester, config, report)))
}

/// The user's input is given apart from the project, so what lies there does not matter.
fn note_run(build: &dyn Build, parts: &[usize], log: &Log) {
    let matters = |note: &&run::Note| match note {
        run::Note::InvalidOwnInput(_) | run::Note::ConstantAnswers => false,
        run::Note::GuessedAnswerLine { part, .. } => parts.contains(part),
        _ => true,
    };
    build.description().notes.iter().filter(matters).for_each(|it| log.note(Note::Run(it.clone())));
}

fn agreement(tester: &Tester, config: RunConfig, trial: &Trial) -> Report {
    let has_parts = config.puzzle.signature.has_parts();
    let answer =
        |&part: &usize| Some((has_parts.then_some(part), compare::spelled(trial.expected(part)?)));
    let answers = trial.parts.iter().filter_map(answer).collect();
    tester.log().note(Note::Agrees { references: trial.references.clone(), answers });
    tester.overlooked().into_iter().for_each(|it| tester.log().note(Note::Overlooked(it)));
    let is_gap = |note: &Note| {
        matches!(
            note,
            Note::ReferenceLacksPart { .. }
                | Note::DrawnByOne { .. }
                | Note::Run(run::Note::PartOfOutput | run::Note::PartNotPrinted(_))
        )
    };
    let gaps = tester.log().notes().into_iter().filter(is_gap).map(Weakness::Noted);
    Report {
        weaknesses: gaps.chain([Weakness::OneInput]).collect(),
        ..Report::new(Verdict::Pass, config.limits())
    }
}

/// Also gives the most lines on which the programs agreed on the way.
fn shrink(tester: &mut Tester, config: RunConfig, first: Trial) -> Result<(Failure, usize)> {
    tester.log().announce(first.as_failing());
    let time = if first.hit_limit() { HANG.min(config.limits().time) } else { config.allowed.time };
    let share = config.budget.bounded_share(SHARE);
    let mut gate = Gate::new(tester, config.with_time(time), share, &first);
    config.puzzle.format.shrink_at_once(&first.case.input, &mut gate);
    let mut notes = gate.weigh();
    if gate.cut_for_part_1() {
        notes = vec![Note::Part2Excused];
    } else if notes.contains(&Note::CutsGivenUp) {
        gate.cut_within_lines();
    }
    notes.into_iter().for_each(|note| tester.log().note(note));
    let (agreed_on, unedited, trail) = (gate.agreed_on, gate.unedited.take(), gate.into_trail()?);
    if share.is_over() {
        tester.log().note(Note::CutShort(share.cutoff(), Stage::Shrinking));
    }
    let mut failure =
        Failure { first: Some(Box::new(first.clone())), ..Failure::new(first.clone()) };
    tester.log().tell(Activity::Confirming);
    let config = with_parts_left(tester, config);
    let mut confirmed = |trail: &[Trial]| {
        confirmed_by(tester, config, trail, |_, fresh| fails_alike(config, &first, fresh))
    };
    failure.trial = confirmed(&trail)?.unwrap_or(failure.trial);
    // An edit within a line is the likeliest to break a promise of the statement.
    let is_other = |it: &Trial| it.size >= failure.trial.size && *it.text != *failure.trial.text;
    let unedited =
        unedited.filter(is_other).filter(|_| matches!(first.flaw, Some(Flaw::Wrong { .. })));
    let second = |trial| Box::new(Second { trial, origin: None, is_other_fault: false });
    failure.second = confirmed(unedited.as_slice())?.map(second);
    tester.log().announce(failure.trial.as_failing());
    Ok((failure, agreed_on))
}

fn with_parts_left<'c>(tester: &Tester, config: RunConfig<'c>) -> RunConfig<'c> {
    if tester.answers().excuses_part_2() { RunConfig { parts: &[1], ..config } } else { config }
}
