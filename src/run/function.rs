//! Calls a solution's functions through a harness, which is kept alive across cases.

use std::path::PathBuf;
use std::time::Duration;

use regex::regex;

use super::choose::{self, Fit};
use super::entry::Entry;
use super::language::{Harness, Unit};
use super::process::{Process, Stop, Watched, Wiring};
use super::source::Source;
use super::wire::{self, Response};
use super::workspace::Workspace;
use super::{
    Arguments, Case, Cost, Description, End, Limits, Mode, Options, Oracle, Outcome, PrepareError,
    Runner, Style, Unable, crash,
};
use crate::spec::Value;

/// A runtime's start is not the solution's time.
const START: Duration = Duration::from_secs(5);

/// What a function is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Fields,
    Lines,
    /// The whole text, without the end of its last line.
    Trimmed,
    Whole,
    /// Lines with their ends, as Python's `readlines` gives them.
    EndedLines,
}

pub struct Called {
    // Declared first, so that it has ended before the workspace is removed.
    warm: Option<Process>,
    description: Description,
    source: Source,
    entries: Vec<Entry>,
    /// One for each entry.
    forms: Vec<Form>,
    harness: Harness,
    sanitized: Option<Harness>,
    folder: PathBuf,
    workspace: Workspace,
}

impl Called {
    pub fn prepare(
        source: &Source,
        mut entries: Vec<Entry>,
        options: &Options,
        oracle: &dyn Oracle,
    ) -> Result<Self, PrepareError> {
        if let Some(part) = options.part {
            entries.retain(|entry| entry.part == part);
            if entries.is_empty() {
                let cause = format!("{} has no function for part {part}", source.name());
                return Err(Unable::new(cause, "write one, or leave out --part").into());
            }
        }
        let (workspace, language) = (Workspace::new(source.folder())?, source.language);
        let built = (language.harness)(&Unit::alone(&workspace, source), &entries, false);
        let harness = built.map_err(|error| blame(error, source, &entries, &workspace))?;
        let description = Description {
            language: Some(language.name),
            style: Style::Function,
            parts: entries.iter().map(|entry| entry.part).collect(),
            cost: Cost::Call,
            has_sanitizer: language.has_sanitizer,
            ..Description::default()
        };
        let mut called = Self {
            warm: None,
            description,
            source: source.clone(),
            forms: vec![Form::Fields; entries.len()],
            entries,
            harness,
            sanitized: None,
            folder: workspace.copy_of(source.folder()),
            workspace,
        };
        if matches!(options.interface.arguments, Arguments::Text) {
            for index in 0..called.entries.len() {
                called.forms[index] = called.learn_form(index, options, oracle)?;
            }
        }
        Ok(called)
    }

    /// The form in which the function does best. Among equals, its source decides.
    fn learn_form(
        &mut self,
        index: usize,
        options: &Options,
        oracle: &dyn Oracle,
    ) -> Result<Form, Unable> {
        let mut probes = oracle.examples();
        probes.truncate(2);
        probes
            .extend([2, 3, 6].into_iter().filter_map(|size| oracle.probe(size as u64, Some(size))));
        let (parts, limits) = ([self.entries[index].part], choose::trial_limits(&options.limits));
        let forms = if self.seems_to_take_text(&self.entries[index]) {
            [Form::Trimmed, Form::Whole, Form::Lines, Form::EndedLines]
        } else {
            [Form::Lines, Form::EndedLines, Form::Trimmed, Form::Whole]
        };
        let mut tried: Vec<(Form, Vec<Fit>)> = Vec::new();
        let mut refusal = None;
        for form in forms {
            self.forms[index] = form;
            let mut fits = Vec::new();
            for probe in &probes {
                let outcome = self.run(&choose::case(probe, &parts), &limits, Mode::Warm);
                let outcome = outcome.map_err(|unable| refusal = Some(unable)).ok();
                fits.push(
                    outcome.as_ref().map_or(Fit::Refused, |it| choose::fit(it, probe, &parts)),
                );
                if outcome.is_none_or(|it| !matches!(it.end, End::Answered(_) | End::Crashed(_))) {
                    break;
                }
            }
            if fits.iter().all(|fit| *fit == Fit::Right) {
                return Ok(form);
            } else if !fits.contains(&Fit::Refused) {
                tried.push((form, fits));
            }
        }
        // The wrong form often yields 0, which may be right by chance; only other answers count.
        let telling = |fits: &[Fit]| {
            let is_telling = |(fit, probe): &(&Fit, &super::Probe)| {
                **fit == Fit::Right && probe.answers.get(parts[0] - 1).is_some_and(|it| it != "0")
            };
            fits.iter().zip(&probes).filter(is_telling).count()
        };
        let best = tried.iter().rev().max_by_key(|(_, fits)| telling(fits));
        match (best, refusal) {
            (Some((form, _)), _) => Ok(*form),
            (None, refusal) => refusal.map_or(Ok(forms[0]), Err),
        }
    }

    fn seems_to_take_text(&self, entry: &Entry) -> bool {
        let declared = entry.function.parameters.first().map_or("", String::as_str);
        let name = super::code::words(declared).next().unwrap_or_default();
        let uses = regex!(r"(\w+)\s*\.\s*(?:split|strip|rstrip|trim|match|replace)");
        let after = &self.source.code.bare[entry.function.at..];
        regex!(r"^(?:text|raw\w*|s|content|contents)\b|:\s*str\b").is_match(declared)
            || uses.captures_iter(after).any(|found| &found[1] == name)
    }

    /// One call. Only a process that has answered in the warm mode is kept.
    fn call(
        &mut self,
        index: usize,
        case: &Case,
        limits: &Limits,
        mode: Mode,
    ) -> Result<Outcome, Unable> {
        let harness = match &self.sanitized {
            Some(sanitized) if mode == Mode::Sanitized => sanitized,
            _ => &self.harness,
        };
        let keep = mode == Mode::Warm && harness.is_reusable;
        let (launch, watched) = (&harness.launch, harness.launch.watched(limits));
        let failed = |error| launch.failed(&error);
        let mut process = match self.warm.take_if(|_| keep) {
            Some(process) => process,
            None => {
                let mut command = launch.command(&self.workspace, &self.folder, limits);
                command.env_remove(wire::REUSE).envs(keep.then_some((wire::REUSE, "1")));
                let mut process = Process::start(command, Wiring::Harness).map_err(failed)?;
                let patient = Limits { time: watched.time.max(START), ..watched };
                let started = process.watch(&[], &patient, wire::is_complete).map_err(failed)?;
                if wire::response(&started.answer) != Some(Response::Ready) {
                    return self.outcome(index, started);
                }
                process
            }
        };
        let text = self.forms[index].argument(case.text);
        let shape = harness.needs_shape.then(|| wire::shape(case.expected));
        let arguments = text.as_ref().map_or(case.values, std::slice::from_ref);
        let arguments: Vec<&Value> = arguments.iter().chain(&shape).collect();
        let request = wire::request(index, &arguments, harness.encoding);
        let mut ran = process.watch(&request, &watched, wire::is_complete).map_err(failed)?;
        if mode == Mode::Warm {
            ran.peak_memory = None;
        } else if ran.stop == Stop::Answered {
            ran.peak_memory = ran.peak_memory.max(process.peak_memory());
            if ran.peak_memory > Some(watched.memory) {
                ran.stop = Stop::Memory;
            }
        }
        let is_alive = ran.stop == Stop::Answered;
        let outcome = self.outcome(index, ran)?;
        if keep && is_alive && outcome.end != End::MemoryLimit {
            self.warm = Some(process);
        }
        Ok(outcome)
    }

    fn outcome(&self, index: usize, ran: Watched) -> Result<Outcome, Unable> {
        let (workspace, name) = (&self.workspace, &self.entries[index].function.name);
        let (mut time, mut prints) = (ran.time, crash::tail(&ran.prints, workspace));
        let mut end = match ran.stop {
            Stop::Answered => match wire::response(&ran.answer) {
                Some(Response::Returned(reply, spent)) => {
                    time = time.min(spent);
                    End::Answered(vec![reply])
                }
                Some(Response::Threw(trace)) => crash::of_trace(&trace, workspace),
                Some(Response::Unfit(why)) => {
                    let cause = format!("cannot call `{name}` in {}: {why}", self.source.name());
                    return Err(Unable::new(cause, FIT_THE_SIGNATURE));
                }
                Some(Response::Ready) | None => {
                    let cause = format!("the result of `{name}` could not be read");
                    return Err(Unable::new(cause, "do not write to file descriptors 3 and 4"));
                }
            },
            Stop::Exited(exit) => {
                let end;
                (end, prints) = crash::of_exit(exit, &ran.prints, workspace);
                end
            }
            Stop::Time => End::TimeLimit,
            Stop::Memory => End::MemoryLimit,
            Stop::Output => End::OutputLimit,
        };
        if let End::Crashed(crash) = &mut end {
            crash.part = Some(self.entries[index].part);
            if crash.message.starts_with("exited with") {
                crash.message = format!("{} before `{name}` returned", crash.message);
            }
        }
        Ok(Outcome { end, time, peak_memory: ran.peak_memory, prints })
    }
}

const FIT_THE_SIGNATURE: &str = "give it the puzzle's parameters in order, as integers, floats, \
                                 booleans, strings, or arrays or lists of them";

impl Runner for Called {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, Unable> {
        if mode == Mode::Sanitized && self.description.has_sanitizer && self.sanitized.is_none() {
            let unit = Unit::alone(&self.workspace, &self.source);
            // Without the sanitizers' libraries there is merely less to say about a failure.
            self.sanitized = (self.source.language.harness)(&unit, &self.entries, true).ok();
        }
        let (mut replies, mut prints) = (Vec::new(), String::new());
        let (mut time, mut peak_memory) = (Duration::ZERO, None);
        for part in case.parts {
            let index = self.entries.iter().position(|entry| entry.part == *part);
            let index = index.ok_or_else(|| {
                Unable::new(format!("{} has no part {part}", self.source.name()), "write that part")
            })?;
            let outcome = self.call(index, case, limits, mode)?;
            (time, peak_memory) = (time + outcome.time, peak_memory.max(outcome.peak_memory));
            prints += &outcome.prints;
            match outcome.end {
                End::Answered(reply) => replies.extend(reply),
                end => return Ok(Outcome { end, time, peak_memory, prints }),
            }
        }
        Ok(Outcome { end: End::Answered(replies), time, peak_memory, prints })
    }
}

impl Form {
    fn argument(self, text: &str) -> Option<Value> {
        let string = |text: &str| Value::Str(text.to_owned());
        Some(match self {
            Self::Fields => return None,
            Self::Lines => Value::List(text.lines().map(string).collect()),
            Self::EndedLines => Value::List(text.split_inclusive('\n').map(string).collect()),
            Self::Trimmed => string(text.trim_end_matches(['\r', '\n'])),
            Self::Whole => string(text),
        })
    }
}

/// An error in the call that we added, and none in the user's lines, is not their compile error.
fn blame(
    error: PrepareError,
    source: &Source,
    entries: &[Entry],
    workspace: &Workspace,
) -> PrepareError {
    let PrepareError::Compile(log) = &error else { return error };
    let (shown, lines) = (workspace.shown(&source.path), source.code.text.lines().count());
    let in_users_lines = |line: &str| {
        let number = line.split_once(&shown).and_then(|(_, rest)| regex!(r"\d+").find(rest));
        let number = number.and_then(|number| number.as_str().parse::<usize>().ok());
        number.is_some_and(|number| number <= lines) && !line.contains(" note: ")
    };
    // The first error of a Rust build is the one that counts: its notes cite the signature.
    let first = log.split("\nnote: ").next().unwrap_or(log);
    let is_ours = regex!(r"(?i)puzzlebench").is_match(&first.replace(&shown, ""));
    if !is_ours || first.lines().any(in_users_lines) || !source.code.is_balanced() {
        return error;
    }
    let reason = log.lines().find(|line| line.contains("error")).unwrap_or(log);
    let reason =
        reason.split_once("error").map_or(reason, |(_, rest)| rest.trim_start_matches(':'));
    let name = &entries[0].function.name;
    Unable::new(format!("cannot call `{name}` in {shown}: {}", reason.trim()), FIT_THE_SIGNATURE)
        .into()
}
