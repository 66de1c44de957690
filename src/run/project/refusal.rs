//! Why a program cannot be checked where it sits.

use std::path::Path;

use regex::regex;

use super::answers::{Clues, Doubt, mentions, without_colour};
use super::arguments;
use crate::run::program::ProgramRun;
use crate::run::workspace::Workspace;
use crate::run::{
    CrashKind, CrashReason, End, LastOutput, Options, Probe, ProjectError, SetupError, SourceLine,
    Unclear,
};

/// How many of a run's last lines an error carries.
const KEPT_LINES: usize = 50;

/// Whether it stopped over its arguments or its folder, which are a guess, rather than over the input.
pub fn is_about_usage(ran: &ProgramRun) -> bool {
    let Some(crash) = ran.crash() else { return false };
    let says_usage = regex!(
        r"(?i)\busage\b|un(?:recognized|expected|known) (?:argument|option)|flag provided but"
    );
    crash.line.as_ref().is_some_and(|line| arguments::are_read_in(&line.text))
        || changes_folder(ran)
        || says_usage.is_match(&ran.output.errors)
        || says_usage.is_match(&ran.output.standard)
}

/// Whether it crashed on changing its working directory.
pub fn changes_folder(ran: &ProgramRun) -> bool {
    ran.crash().and_then(|it| it.line.as_ref()).is_some_and(|it| it.text.contains("chdir"))
}

/// Whether its runtime names an error in the user's code that says nothing of arguments, files or
/// the environment. A signal may be all that shows a file to be missing, so it is no such error.
pub fn is_plain_crash(ran: &ProgramRun) -> bool {
    let Some(crash) = ran.crash() else { return false };
    let (CrashReason::Said(said), Some(line)) = (&crash.reason, &crash.line) else { return false };
    let outside =
        regex!(r"(?i)open|file|resource|path|glob|dir|env|stdin|\bEOF|usage|socket|url|http");
    let lacks_argument = arguments::are_read_in(&line.text) && crash.kind != CrashKind::Other;
    !lacks_argument && !outside.is_match(said) && !outside.is_match(&line.text)
}

pub fn is_assertion(ran: &ProgramRun) -> bool {
    let signs = regex!(r"(?i)assert|\b(?:check|require)\s*\(|check failed|failed requirement");
    ran.crash().is_some_and(|crash| {
        matches!(crash.reason, CrashReason::AssertionFailed(_))
            || crash.reason.text().is_some_and(|text| signs.is_match(text))
            || crash.line.iter().any(|line| signs.is_match(&line.text))
    })
}

fn failed_assertion(ran: &ProgramRun) -> Option<&SourceLine> {
    ran.crash()?.line.as_ref().filter(|_| is_assertion(ran))
}

/// Whether it failed an assertion that holds one of these `answers`.
pub fn asserts_one_of(ran: &ProgramRun, answers: &[String]) -> bool {
    let Some(crash) = ran.crash().filter(|_| is_assertion(ran)) else { return false };
    let line = crash.line.as_ref().map_or("", |line| &line.text);
    let said = format!("{} {line}", crash.reason.text().unwrap_or_default());
    let mut words = crate::run::code::words(&said);
    words.any(|word| answers.iter().any(|it| it == word.trim_end_matches('L')))
}

/// Whether it printed a number, and then failed to assert that something equals a given one. That is
/// how a program checks the answers to its author's input. It may stop before its second `part`, so
/// that one has to be named.
pub fn asserts_after_printing(ran: &ProgramRun, part: usize) -> bool {
    let line = failed_assertion(ran);
    let pins = regex!(r"(?:==|_eq!\(.*,)\s*[0-9][0-9_]{2,}|\b[0-9][0-9_]{2,}L?\s*==");
    let is_about_size = regex!(r"\b(?:len|size|length|count)\s*\(|\.length\b");
    line.is_some_and(|it| pins.is_match(&it.text) && !is_about_size.is_match(&it.text))
        && ran.output.standard.contains(char::is_numeric)
        && (part == 1 || mentions(&ran.output.standard).any(|it| it.1 == part))
}

/// Refuses a program that asserts its accepted answer, as in `assert total == 21568`. That
/// fails on every other input, and is no fault of the solution.
pub fn if_tied_to_one_answer(ran: &ProgramRun, holds_on_own_input: bool) -> Result<(), SetupError> {
    let line = failed_assertion(ran);
    let pins = regex!(r"(?:==|,|\()\s*[0-9][0-9_]{3,}\b|\b[0-9][0-9_]{3,}L?\s*==");
    match line.filter(|line| holds_on_own_input || pins.is_match(&line.text)) {
        Some(line) => Err(ProjectError::AssertsOneAnswer(line.clone()).into()),
        None => Ok(()),
    }
}

/// Its output was the same wherever the input was put. `example` is an example file that the source names.
pub fn ignores_input(
    ran: &ProgramRun,
    example: Option<&Path>,
    options: &Options,
    workspace: &Workspace,
) -> SetupError {
    let input_path = options.input_path.clone();
    let example = example.filter(|_| ran.ended_well() && input_path.is_none());
    let example = example.map(|example| workspace.shown(example));
    ProjectError::IgnoresInput { input_path, example, printed: last_output(ran, workspace) }.into()
}

pub fn unclear(
    doubt: &Doubt,
    probe: &Probe,
    ran: &ProgramRun,
    clues: &Clues,
    workspace: &Workspace,
) -> SetupError {
    let why = match doubt.clone() {
        Doubt::NoAnswer if clues.pattern.is_some() => Unclear::PatternFindsNothing,
        Doubt::NoAnswer => Unclear::NoAnswer(clues.wanted),
        Doubt::OneOfTwo => Unclear::OneOfTwo,
        Doubt::Unexplained { part, line } => Unclear::Line { part, line },
    };
    let (right, printed) = (probe.answers.clone(), last_output(ran, workspace));
    ProjectError::UnclearAnswers { why, parts: clues.parts, right, printed }.into()
}

fn last_output(ran: &ProgramRun, workspace: &Workspace) -> LastOutput {
    let plain = |text: &str| workspace.unmirror_text(&without_colour(text));
    let all = ran.outcome.prints.lines().chain(ran.output.standard.lines());
    let all: Vec<&str> = all.filter(|line| !line.trim().is_empty()).collect();
    let lines = all[all.len().saturating_sub(KEPT_LINES)..].iter().map(|line| plain(line));
    let mut end = ran.outcome.end.clone();
    if let End::Crashed(crash) = &mut end {
        crash.reason.edit_text(plain);
    }
    LastOutput { lines: lines.collect(), end }
}
