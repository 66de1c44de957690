//! Calls a solution's functions through a harness, which is kept alive across cases.

use std::path::PathBuf;
use std::time::Duration;

use super::choose;
use super::entry::Entry;
use super::form::{self, Form};
use super::language::{Harness, Unit};
use super::process::{Process, Stop, Watched, Wiring};
use super::source::Source;
use super::wire::{self, Response};
use super::workspace::Workspace;
use super::{
    Arguments, Case, Cost, Description, End, InputMethod, Limits, Mode, OldRunner, Options,
    Outcome, PrepareError, ProbeSource, SetupError, Signature, crash, harness,
};
use super::{CrashReason, Exit, Note};
use crate::model::Value;

/// A runtime's start is not the solution's time.
const START: Duration = Duration::from_secs(5);

pub struct Called {
    // Declared first, so that it has ended before the workspace is removed.
    warm: Option<Process>,
    description: Description,
    source: Source,
    siblings: Vec<Source>,
    signature: Signature,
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
        oracle: &dyn ProbeSource,
    ) -> Result<Self, PrepareError> {
        if let Some(part) = options.part {
            entries.retain(|entry| entry.part == part);
            if entries.is_empty() {
                return Err(SetupError::NoFunctionForPart { file: source.name(), part }.into());
            }
        }
        let (workspace, language) = (Workspace::new(source.folder())?, source.language);
        let (harness, siblings) = harness::build(source, &entries, &workspace, &options.signature)?;
        let description = Description {
            language: Some(language.name),
            style: InputMethod::Function,
            parts: entries.iter().map(|entry| entry.part).collect(),
            cost: Cost::Call,
            has_sanitizer: language.has_sanitizer,
            ..Description::default()
        };
        let mut called = Self {
            warm: None,
            description,
            source: source.clone(),
            siblings,
            signature: options.signature.clone(),
            forms: vec![Form::Fields; entries.len()],
            entries,
            harness,
            sanitized: None,
            folder: workspace.copy_of(source.folder()),
            workspace,
        };
        if matches!(options.signature.arguments, Arguments::Text) {
            let (probes, limits) = (form::probes(oracle), choose::trial_limits(&options.limits));
            for (index, Entry { part, function, .. }) in called.entries.clone().iter().enumerate() {
                let form = form::learn(source, function, *part, &probes, |form, probe| {
                    called.forms[index] = form;
                    called.run(&choose::case(probe, &[*part]), &limits, Mode::Warm)
                })?;
                called.forms[index] = form;
                called.description.notes.extend(form.note(&function.name));
            }
        } else if let [Entry { function, .. }] = &called.entries[..]
            && !function.name.eq_ignore_ascii_case(&options.signature.functions[0])
        {
            let (wanted, found) = (options.signature.functions[0].clone(), function.name.clone());
            called.description.notes.push(Note::OtherFunctionName { found, wanted });
        }
        Ok(called)
    }

    pub fn note(&mut self, note: Note) {
        self.description.notes.push(note);
    }

    /// One call. Only a process that has answered in the warm mode is kept.
    fn call(
        &mut self,
        index: usize,
        case: &Case,
        limits: &Limits,
        mode: Mode,
    ) -> Result<Outcome, SetupError> {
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

    fn outcome(&self, index: usize, ran: Watched) -> Result<Outcome, SetupError> {
        let (workspace, name) = (&self.workspace, &self.entries[index].function.name);
        let (mut time, mut prints) = (ran.time, crash::tail(&ran.prints, workspace));
        let mut end = match ran.stop {
            Stop::Answered => match wire::response(&ran.answer) {
                Some(Response::Returned(reply, spent)) => {
                    time = time.min(spent);
                    End::Answered(vec![reply])
                }
                Some(Response::Threw(trace)) => crash::of_trace(&trace, workspace),
                Some(Response::Failed(reason)) => crash::of_reason(reason, workspace),
                Some(Response::Unfit(why)) => {
                    return Err(harness::unfit(name, &self.source, why, &self.signature));
                }
                Some(Response::Ready) | None => {
                    return Err(SetupError::UnreadableResult { function: name.clone() });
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
        crash::refuse_missing_module(&end)?;
        if let End::Crashed(crash) = &mut end {
            crash.part = Some(self.entries[index].part);
            if let CrashReason::Exit(Exit::Code(status)) = crash.reason {
                crash.reason = CrashReason::ExitBeforeReturn { status, function: name.clone() };
            }
        }
        Ok(Outcome { end, time, peak_memory: ran.peak_memory, prints })
    }
}

impl OldRunner for Called {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        if mode == Mode::Sanitized && self.description.has_sanitizer && self.sanitized.is_none() {
            let unit = Unit {
                workspace: &self.workspace,
                main: &self.source,
                siblings: &self.siblings,
                conditions: &super::Conditions { sanitizers: true },
            };
            // Without the sanitizers' libraries there is merely less to say about a failure.
            self.sanitized = (self.source.language.harness)(&unit, &self.entries).ok();
        }
        let (mut replies, mut prints) = (Vec::new(), String::new());
        let (mut time, mut peak_memory) = (Duration::ZERO, None);
        for part in case.parts {
            let index = self.entries.iter().position(|entry| entry.part == *part);
            let index = index
                .ok_or_else(|| SetupError::NoSuchPart { file: self.source.name(), part: *part })?;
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
