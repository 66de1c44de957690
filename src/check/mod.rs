//! Checks a solution: chooses cases, compares answers, shrinks a failure and names its cause.
//!
//! It knows no one puzzle or language, and prints nothing: the result is a [`Report`].

mod cause;
mod form;
mod growth;
mod key;
mod layout;
mod limits;
mod oracle;
mod plan;
mod report;
mod search;
mod session;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;
pub mod words;
mod workload;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use growth::Law;
pub use report::{Counterexample, Report, Usage, Verdict};

use crate::puzzle::{About, Fault, Puzzle, compare};
use crate::run::{self, Cost, Crash, Limits, Mode, OwnInput, PrepareError, Reply, Target};
use crate::spec::Value;
use form::Form;
use key::Key;
use layout::Reviewed;
use report::{Cause, Solution};
use search::Searched;
use session::Session;
use trial::{Subject, Trial};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u64,
    /// How many cases to run in all. The default follows from what a case costs.
    pub cases: Option<usize>,
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: Option<u64>,
    pub part: Option<usize>,
    /// The user's own input, to start from.
    pub case: Option<OwnInput>,
    pub reference: Option<PathBuf>,
    pub root: Option<PathBuf>,
    pub input_path: Option<PathBuf>,
    pub answer_pattern: Option<regex::Regex>,
}

impl Options {
    fn limits(&self, about: &About) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(about.limits.time),
            memory: self.memory_limit.unwrap_or(about.limits.memory),
        }
    }
}

/// A failing trial, and what is known about it so far.
struct Failure {
    trial: Trial,
    /// The name of the input that failed first.
    origin: Option<String>,
    /// It is the first to fail among all inputs in order.
    is_simplest: bool,
    is_minimal: bool,
    /// For a limit: the runs that led up to it.
    series: Option<limits::Series>,
    sanitized: Option<Crash>,
}

impl Failure {
    fn new(trial: Trial) -> Self {
        let origin = trial.subject.name.clone();
        Self { trial, origin, is_simplest: false, is_minimal: false, series: None, sanitized: None }
    }
}

/// `progress` hears what is being done, in a few words.
pub fn check(
    puzzle: &dyn Puzzle,
    target: &Target,
    options: &Options,
    progress: &mut dyn FnMut(&str),
) -> Result<Report, Fault> {
    let about = puzzle.about();
    // A bad input is refused before anything is built.
    options.case.as_ref().map(|case| own_subject(puzzle, case)).transpose()?;
    let reference = options.reference.clone().map_or_else(|| puzzle.reference(), |it| Ok(Some(it)));
    let key = match reference? {
        Some(path) => Key::with_program(puzzle, &path, progress)?,
        None => Key::new(puzzle),
    };
    let limits = options.limits(about);
    let run_options = run::Options {
        part: options.part,
        root: options.root.clone(),
        input_path: options.input_path.clone(),
        answer_pattern: options.answer_pattern.clone(),
        own_input: options.case.clone(),
        ..run::Options::new(about.signature.clone(), limits)
    };
    let lender = oracle::Lender::new(puzzle, key);
    let prepared = run::prepare(target, &run_options, &lender, &mut |step| {
        progress(&crate::report::english::run_step(&step))
    });
    let key = lender.into_key()?;
    match prepared {
        Ok(runner) => judge(&mut Session::new(puzzle, options, key, runner, progress)),
        Err(PrepareError::Setup(unable)) => Err(unable.into()),
        Err(PrepareError::Compile(log)) => {
            Ok(Report { compiler_log: Some(log), ..Report::new(Verdict::CompileError, limits) })
        }
    }
}

/// What the program at `reference` answers, once it has agreed with the examples.
pub fn solve(puzzle: &dyn Puzzle, reference: &Path, input: &[Value]) -> Result<Vec<Reply>, Fault> {
    Key::with_program(puzzle, reference, &mut |_| {})?.answer_in_any_time(input)
}

fn judge(session: &mut Session) -> Result<Report, Fault> {
    if let Some(own) = session.options.case.as_ref().or(session.description().own_input.as_ref()) {
        let (subject, form) = (own_subject(session.puzzle, own)?, Form::of(&own.text));
        // Pasted in another form, its line ends say nothing about what a program expects.
        session.form = if subject.text.is_some() { form } else { Form::USUAL };
        session.own = Some(subject);
    }
    let mut report = Report::new(Verdict::Pass, session.limits());
    match hunt(session, None)? {
        Searched::Passed { at_maximum, growth, ends } => {
            cause::note_lucky_index(session, &ends)?;
            layout::note_form(session)?;
            note_coverage(session);
            (report.at_maximum, report.growth) = (at_maximum, growth);
        }
        Searched::Failed(failure) => {
            let (failure, cause) = explain(session, *failure)?;
            report.verdict =
                failure.trial.flaw.as_ref().map_or(Verdict::Pass, trial::Flaw::verdict);
            report.growth = failure.series.as_ref().and_then(limits::Series::time);
            report.cause = cause;
            report.counterexample = Some(counterexample(session, failure));
        }
    }
    let description = session.description();
    report.solution = Some(Solution {
        language: description.language,
        style: description.style,
        parts: session.checked_parts(),
    });
    report.tally = session.tally;
    report.notes = std::mem::take(&mut session.notes);
    Ok(report)
}

/// Searches, and settles any failure. One that a fresh process does not repeat may be the warm
/// runtime's doing, so the search starts over without it.
fn hunt(session: &mut Session, cases: Option<usize>) -> Result<Searched, Fault> {
    loop {
        let mut searched = search::search(session, cases)?;
        let Searched::Failed(failure) = &mut searched else { return Ok(searched) };
        if shrink::settle(session, failure)? {
            return Ok(searched);
        }
        session.mode = Mode::FreshProcess;
        session.key.distrust_warm();
        session.note(format!(
            "A failure at {} did not repeat, so each case got a process of its own. If the solution \
             uses chance or uninitialised memory, it may still fail now and then.",
            session.size_words(failure.trial.size)
        ));
    }
}

fn explain(session: &mut Session, mut failure: Failure) -> Result<(Failure, Option<Cause>), Fault> {
    loop {
        let cause = cause::name(session, &mut failure)?;
        // An assumed size shows as an index out of bounds, or as nothing in particular.
        if cause.as_ref().is_some_and(|cause| cause.name != cause::OUT_OF_BOUNDS) {
            return Ok((failure, cause));
        }
        match layout::review(session, &failure)? {
            Reviewed::Unchanged => {
                layout::note_rarity(session, &failure)?;
                return Ok((failure, cause));
            }
            Reviewed::Assumption(cause) => return Ok((failure, Some(cause))),
            Reviewed::Deeper(deeper) => failure = *deeper,
        }
    }
}

/// The user's text goes to a program as it is, unless it was pasted in some other form.
fn own_subject(puzzle: &dyn Puzzle, own: &OwnInput) -> Result<Subject, Fault> {
    let name = own.path.display().to_string();
    let input = puzzle.read(&own.text).map_err(|diagnostic| Fault::at(&name, diagnostic))?;
    if let Some(constraint) = puzzle.broken_constraint(&input)? {
        return Err(Fault::new(
            format!("{name} breaks the puzzle's constraints: {constraint}"),
            "a right solution may fail on such an input; correct it, or leave out --case",
        ));
    }
    let is_plain = own.text.split_whitespace().eq(puzzle.print(&input).split_whitespace());
    let name = Some("your own input".to_owned());
    Ok(Subject { name, text: is_plain.then(|| own.text.clone()), ..Subject::new(input) })
}

/// Says what a pass does not show.
fn note_coverage(session: &mut Session) {
    let tally = session.tally;
    let unverified = crate::text::plural(tally.unverified as u64, "case");
    let checked_only = "only for crashes and limits";
    match session.key.reach() {
        _ if tally.unverified == 0 => {}
        Some(size) if size >= *session.about().sizes.end() => session.note(format!(
            "The reference is too slow for some inputs. The answers to {unverified} went \
             unverified: those ran {checked_only}."
        )),
        Some(size) => session.note(format!(
            "The reference is too slow for some inputs, and for all above {}. The answers to \
             {unverified} went unverified: those ran {checked_only}.",
            session.size_words(size)
        )),
        None if session.key.is_program() => session.note(format!(
            "The reference answered nothing in time, so the answers to {unverified} went unverified."
        )),
        None => session.note(format!(
            "There is no reference, so answers beyond the examples went unverified: {unverified} \
             ran {checked_only}. Add --reference with a brute force or an accepted solution."
        )),
    }
    if session.cost() == Cost::Rebuild && session.options.cases.is_none() {
        session.note("Each case needs a rebuild, so fewer ran. Raise --cases for more.".to_owned());
    }
}

fn counterexample(session: &Session, failure: Failure) -> Counterexample {
    let trial = failure.trial;
    let has_parts = session.about().signature.functions.len() > 1;
    let part = trial.failing_part();
    // Where both are results, literals show a difference in type or structure.
    let spell = |reply: &Reply| match (reply, part.and_then(|part| trial.actual(part))) {
        (Reply::Returned(value), Some(Reply::Returned(_)) | None) => value.to_string(),
        _ => compare::text(reply),
    };
    let lines: Option<Vec<String>> =
        session.checked_parts().iter().map(|&it| trial.expected(it).map(compare::text)).collect();
    Counterexample {
        size: trial.size,
        is_minimal: failure.is_minimal,
        origin: failure.origin,
        reference: session.key.name().filter(|_| trial.subject.answers.is_none()).map(Into::into),
        part: part.filter(|_| has_parts),
        expected: match part {
            Some(part) => trial.expected(part).map(spell),
            None => lines.as_ref().map(|lines| lines.join("\n")),
        },
        actual: part.and_then(|part| trial.actual(part)).map(spell),
        expected_output: lines.map(|lines| lines.join("\n") + "\n"),
        crash: failure.sanitized.or_else(|| trial.crash().cloned()),
        last_within: failure.series.and_then(|series| series.runs.last().copied()),
        prints: trial.outcome.prints,
        input: trial.text,
    }
}
