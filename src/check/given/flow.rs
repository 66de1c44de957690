//! The steps of `shrink`, in order: build, compare, shrink, and then those that end a check.

use std::path::Path;
use std::time::{Duration, Instant};

use super::gate::{Gate, fails_alike, is_agreement};
use super::pair::{self, Pair, Reading};
use crate::check::budget::Budget;
use crate::check::findings::{
    Activity, CheckError, Event, Listener, Log, Note, Report, Result, Stage, Tally, Verdict,
    Weakness,
};
use crate::check::flow::{conclude, finish, shared_parts};
use crate::check::options::Options;
use crate::check::search::Searched;
use crate::check::shrink::confirmed_by;
use crate::check::trial::{AnswerSource, Failure, Flaw, RunConfig, TestCase, Tester, Trial};
use crate::model::LineEnds;
use crate::puzzle::{Puzzle, PuzzleError, compare};
use crate::run::{self, Build};
use crate::spec::Style;

/// The share of the time for shrinking.
const SHARE: f64 = 0.75;
/// What a smaller input may take beyond twice the time of the user's.
const PATIENCE: Duration = Duration::from_millis(500);
/// Where the user's input breaks the time limit, a smaller one is taken to do so after this long.
const HANG: Duration = Duration::from_secs(1);
/// The sizes of the parts of the input on which two programs get the chance to agree.
const SIZES: [usize; 10] = [1, 2, 3, 5, 8, 1, 2, 20, 50, usize::MAX];

/// `puzzle` is inferred from the input in `options`. It is left with as many parts as were found.
pub fn shrink_input(
    puzzle: &mut Puzzle,
    solution: &Path,
    options: &Options,
    listener: Listener,
) -> Result<Report> {
    let own = TestCase::own(puzzle, options.case.as_ref().ok_or(PuzzleError::NoGenerator)?)?;
    let readings = Reading::all(puzzle, options);
    let mut first_error = None;
    for &reading in readings {
        puzzle.signature = reading.signature(puzzle);
        let log = Log::new(listener);
        let compare = |pair| compare(puzzle, (options, &own), pair, reading, &log);
        match pair::build(puzzle, solution, (options, &own), reading, &log).and_then(compare) {
            // That the two never agree says more than that the reference has no two parts.
            Err(error @ CheckError::NeverAgree { .. }) => {
                first_error = first_error.filter(|it| matches!(it, CheckError::Setup(_)));
                first_error.get_or_insert(error);
            }
            Err(error) if pair::is_unclear(&error) => _ = first_error.get_or_insert(error),
            // The solution cannot stand in for a reference if it fails.
            Err(CheckError::Reference { .. }) if reading == Reading::SolutionsParts => {}
            result => return result,
        }
    }
    puzzle.signature = readings[0].signature(puzzle);
    Err(first_error.unwrap_or(PuzzleError::NoGenerator.into()))
}

fn compare(
    puzzle: &Puzzle,
    (options, own): (&Options, &TestCase),
    pair: Pair,
    reading: Reading,
    log: &Log,
) -> Result<Report> {
    let build = match pair.solution {
        Ok(build) => build,
        Err(text) => {
            return Ok(Report {
                compiler_log: Some(text),
                ..Report::new(Verdict::CompileError, options.limits(puzzle))
            });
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
    let first = tester.run(config.strict(), own)?;
    if let Some(disputes) = tester.answers().disputes().filter(|_| first.is_disputed) {
        return Err(CheckError::Disputed(disputes));
    }
    let config = config.with_time(config.limits().time.min(first.usual_time() * 2 + PATIENCE));
    // Each prints one answer, or all that it prints is taken for one, and nothing says that they are comparable.
    let is_unproven = reading == Reading::OneAnswer && puzzle.site.is_none();
    if is_unproven && (has_second_answer(tester) || may_have_a_stub(puzzle, &first)) {
        return Err(never_agree(&first));
    }

    note_run(&*build, &parts, log);
    let budget = Budget::start(options.budget(puzzle), Duration::ZERO, Instant::now);
    log.announce(Event::Started(budget.left()));
    let (config, tally) = (RunConfig { budget, ..config }, Tally { own: 1, ..Tally::default() });
    let rest = || {
        if first.passed() {
            return Ok(Report { tally, ..agreement(tester, config, &first) });
        }
        let (failure, has_agreed) = shrink(tester, config, first.clone())?;
        if matches!(first.flaw, Some(Flaw::Wrong { .. })) && puzzle.site.is_none() {
            let has_agreed = has_agreed || ever_agrees(tester, config, &failure.trial)?;
            if is_unproven && !has_agreed {
                return Err(never_agree(&first));
            } else if is_unproven && !pair::is_a_judges_test(puzzle) {
                log.note(Note::OneAnswerEach);
            } else if !has_agreed && failure.trial.case.name.is_none() {
                log.note(Note::NoCutAgrees);
            }
        }
        let only_part = failure.trial.failing_part().filter(|_| !failure.trial.hit_limit());
        let config = RunConfig { only_part, ..config };
        conclude(tester, Searched { outcome: Err(Box::new(failure)), tally, config })
    };
    let report = run::catching_interrupt(|| budget.enforce(rest))?;
    Ok(finish(tester, config, report))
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

fn has_second_answer(tester: &Tester) -> bool {
    let references = tester.answers().references().map(|it| it.build.description());
    let mut notes = references.chain([tester.description()]).flat_map(|it| &it.notes);
    notes.any(|it| matches!(it, run::Note::SecondAnswer(_)))
}

/// Whether the reference prints two values, of which one may stand for a part that it does not solve.
fn may_have_a_stub(puzzle: &Puzzle, first: &Trial) -> bool {
    let expected = first.expected(1).map(compare::text).unwrap_or_default();
    let values = Vec::from_iter(expected.split_whitespace());
    !first.passed()
        && !pair::is_a_judges_test(puzzle)
        && values.len() == 2
        && values.into_iter().any(run::is_blank)
}

/// Whether they do on some part of the user's input, or on one a step from the `smallest` that fails.
fn ever_agrees(tester: &mut Tester, config: RunConfig, smallest: &Trial) -> Result<bool> {
    let parts = SIZES
        .into_iter()
        .enumerate()
        .map(|(index, size)| config.generate(size, Style::Random, index));
    let near = config.puzzle.format.neighbours(&smallest.case.input).into_iter().take(SIZES.len());
    for case in near.map(|input| Ok(TestCase::new(input))).chain(parts) {
        let trial = config.budget.unless_halted(tester.run(config, &case?))?;
        if trial.is_some_and(|it| is_agreement(&it)) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn never_agree(first: &Trial) -> CheckError {
    let [expected, actual] =
        [first.expected(1), first.actual(1)].map(|it| it.map(compare::text).unwrap_or_default());
    CheckError::NeverAgree {
        reference: first.references.first().cloned().unwrap_or_default(),
        expected,
        actual,
    }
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
                | Note::Run(run::Note::PartOfOutput | run::Note::PartNotPrinted(_))
        )
    };
    let gaps = tester.log().notes().into_iter().filter(is_gap).map(Weakness::Noted);
    Report {
        weaknesses: gaps.chain([Weakness::OneInput]).collect(),
        ..Report::new(Verdict::Pass, config.limits())
    }
}

/// Also says whether the programs agreed on any input on the way.
fn shrink(tester: &mut Tester, config: RunConfig, first: Trial) -> Result<(Failure, bool)> {
    tester.log().announce(first.as_failing());
    let time = if first.hit_limit() { HANG.min(config.limits().time) } else { config.allowed.time };
    let share = config.budget.bounded_share(SHARE);
    let mut gate = Gate::new(tester, config.with_time(time), share, &first);
    config.puzzle.format.shrink_at_once(&first.case.input, &mut gate);
    gate.weigh_refusals().into_iter().for_each(|note| tester.log().note(note));
    let (has_agreed, trail) = (gate.has_agreed, gate.into_trail()?);
    if share.is_over() {
        tester.log().note(Note::CutShort(share.cutoff(), Stage::Shrinking));
    }
    let mut failure =
        Failure { first: Some(Box::new(first.clone())), ..Failure::new(first.clone()) };
    tester.log().tell(Activity::Confirming);
    let fresh =
        confirmed_by(tester, config, &trail, |_, fresh| fails_alike(config, &first, fresh))?;
    failure.trial = fresh.unwrap_or(failure.trial);
    tester.log().announce(failure.trial.as_failing());
    Ok((failure, has_agreed))
}
