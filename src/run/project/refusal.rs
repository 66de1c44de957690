//! Why a program cannot be checked where it sits, and what to do about it.

use std::path::Path;

use regex::regex;

use super::answers::{Clues, Doubt, without_colour};
use super::arguments;
use super::stage::Ran;
use crate::run::workspace::Workspace;
use crate::run::{End, Options, Probe, SetupError};

const SHOWN_LINES: usize = 10;

pub fn absolute(path: &str) -> SetupError {
    SetupError::new(
        format!(
            "it reads the absolute path {path}, so its input cannot be replaced without changing your own files"
        ),
        "make the path relative, or take it from an argument or from the source file's own place",
    )
}

pub fn no_input() -> SetupError {
    SetupError::new("the puzzle has no input to try the program on", "add an example to the puzzle")
}

pub fn lacks_module(line: &str) -> SetupError {
    SetupError::new(
        format!("it needs something that is not installed, or not in its project:\n{line}"),
        "install it or activate its environment; if it is your own file, pass the folder that holds both as --root",
    )
}

/// Whether it stopped over its arguments, which are a guess, rather than over the input.
pub fn is_about_usage(ran: &Ran) -> bool {
    let Some(crash) = ran.crash() else { return false };
    let says_usage = regex!(r"(?i)\busage\b|unrecognized argument|flag provided but");
    crash.line.as_ref().is_some_and(|line| arguments::are_read_in(&line.text))
        || says_usage.is_match(&ran.output.errors)
        || says_usage.is_match(&ran.output.standard)
}

pub fn is_assertion(ran: &Ran) -> bool {
    let signs = regex!(r"(?i)assert|\b(?:check|require)\s*\(|check failed|failed requirement");
    ran.crash().is_some_and(|crash| {
        signs.is_match(&crash.message) || crash.line.iter().any(|line| signs.is_match(&line.text))
    })
}

/// Whether the failed assertion holds one of the example's answers. Any other may be about
/// something that the scratch copy lacks.
pub fn asserts_an_example(ran: &Ran, clues: &Clues) -> bool {
    let Some(crash) = ran.crash() else { return false };
    let said = format!("{} {}", crash.message, crash.line.as_ref().map_or("", |line| &line.text));
    let mut words = crate::run::code::words(&said);
    words.any(|word| clues.examples.iter().flatten().any(|it| it == word.trim_end_matches('L')))
}

/// People pin their accepted answer with an assertion. It fails on every other input, rightly.
pub fn if_tied_to_one_answer(ran: &Ran, holds_on_own_input: bool) -> Result<(), SetupError> {
    let line = ran.crash().and_then(|crash| crash.line.as_ref()).filter(|_| is_assertion(ran));
    let pins = regex!(r"(?:==|,|\()\s*[0-9][0-9_]{3,}\b|\b[0-9][0-9_]{3,}L?\s*==");
    match line.filter(|line| holds_on_own_input || pins.is_match(&line.text)) {
        Some(line) => Err(SetupError::new(
            format!(
                "it asserts the answer to one input, so it stops on any other:\n{}:{}: {}",
                line.file, line.number, line.text
            ),
            "print the answer there instead, while you check",
        )),
        None => Ok(()),
    }
}

/// No way in made any difference. `example` is an example file that the source names.
pub fn deaf(
    ran: &Ran,
    example: Option<&Path>,
    options: &Options,
    workspace: &Workspace,
) -> SetupError {
    let cause = match &options.input_path {
        Some(path) => format!("its output does not change with the input at {}", path.display()),
        None => "cannot find where it reads its input: its output never changed with it".to_owned(),
    };
    let help = match example.filter(|_| ran.ended_well() && options.input_path.is_none()) {
        Some(example) => format!(
            "if it reads only the example, switch it to the real input, or add --input-path {}",
            workspace.shown(example)
        ),
        None => {
            "name the file that it reads with --input-path PATH, or give its command after `--`, \
                 with {input} for the case's file"
                .to_owned()
        }
    };
    SetupError::new(format!("{cause}\n{}", excerpt(ran, workspace)), help)
}

pub fn unclear(
    doubt: &Doubt,
    probe: &Probe,
    ran: &Ran,
    clues: &Clues,
    workspace: &Workspace,
) -> SetupError {
    let pattern = match clues.parts {
        1 => r"--answer-pattern REGEX, such as 'Total: (\d+)'",
        _ => r"--answer-pattern REGEX, such as 'Points: (?<part1>\d+)|Total: (?<part2>\d+)'",
    };
    let (cause, help) = match (doubt, clues.wanted) {
        (Doubt::NoAnswer, _) if clues.pattern.is_some() => (
            "--answer-pattern finds no answer in its output".to_owned(),
            format!("put a group around each answer, as in {pattern}"),
        ),
        (Doubt::NoAnswer, Some(part)) => (
            format!("cannot find an answer to part {part} in its output"),
            format!("leave out --part, or say where it is with {pattern}"),
        ),
        (Doubt::NoAnswer, None) if clues.parts > 1 => (
            "cannot tell where its answers are in its output, or which part they answer".to_owned(),
            format!("name its part with --part, or say where they are with {pattern}"),
        ),
        (Doubt::NoAnswer, None) => (
            "cannot tell where its answer is in its output".to_owned(),
            format!("say where it is with {pattern}"),
        ),
        (Doubt::Unexplained { part, line }, _) if clues.parts > 1 => (
            format!("cannot tell whether `{line}` is its answer to part {part}"),
            format!(
                "name the one part that it answers with --part, or say where the answers are with {pattern}"
            ),
        ),
        (Doubt::Unexplained { line, .. }, _) => (
            format!("cannot tell whether `{line}` is its answer"),
            format!("say where the answer is with {pattern}"),
        ),
    };
    let short: Vec<_> =
        probe.answers.iter().filter(|it| it.len() < 40 && !it.contains('\n')).cloned().collect();
    let right = match &short[..] {
        [] => String::new(),
        [one] => format!("\nThe right answer to that input is {one}."),
        all => format!("\nThe right answers to that input are {}.", all.join(" and ")),
    };
    SetupError::new(format!("{cause}\n{}{right}", excerpt(ran, workspace)), help)
}

/// The end of what a run printed, and how it stopped.
fn excerpt(ran: &Ran, workspace: &Workspace) -> String {
    let mut text = format!("{}\n{}", ran.outcome.prints, ran.output.standard);
    match &ran.outcome.end {
        End::Crashed(crash) => {
            text = format!("{text}\n{}\n{}", crash.trace.join("\n"), crash.message)
        }
        End::TimeLimit => text += "\n(it was stopped, as it did not end)",
        End::MemoryLimit | End::OutputLimit => text += "\n(it was stopped at a limit)",
        End::Answered(_) => {}
    }
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let shown = |line: &&str| {
        let line = workspace.unmirror_text(&without_colour(line));
        let cut = if line.chars().nth(120).is_some() { "…" } else { "" };
        format!("\n  {}{cut}", line.trim_end().chars().take(120).collect::<String>())
    };
    let end: String = lines[lines.len().saturating_sub(SHOWN_LINES)..].iter().map(shown).collect();
    match lines.len() {
        0 => "It printed nothing.".to_owned(),
        1..=SHOWN_LINES => format!("It printed:{end}"),
        _ => format!("Its output ended:{end}"),
    }
}
