//! Calls a solution's functions through a harness, which is kept alive across cases.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::instance::Instance;
use super::language::{Entry, Harness, Source, Unit};
use super::process::{Process, Stop, Watched, Wiring};
use super::wire::{self, Response};
use super::workspace::Workspace;
use super::{
    Case, CrashReason, Description, End, Exit, InputMethod, Mode, Options, Outcome, PrepareError,
    Runner, SetupError, crash, entry, harness,
};
use crate::model::{Conditions, Cost, Limits, Signature, Text, Value};

/// What a function is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentForm {
    Fields,
    Lines,
    /// The whole text, without the end of its last line.
    Trimmed,
    Whole,
    /// Lines with their ends, as Python's `readlines` gives them.
    EndedLines,
}

impl ArgumentForm {
    fn argument(self, text: &dyn Text) -> Option<Value> {
        let (string, text) = (|text: &str| Value::Str(text.to_owned()), || text.as_str());
        Some(match self {
            Self::Fields => return None,
            Self::Lines => Value::List(text().lines().map(string).collect()),
            Self::EndedLines => Value::List(text().split_inclusive('\n').map(string).collect()),
            Self::Trimmed => string(text().trim_end_matches(['\r', '\n'])),
            Self::Whole => string(text()),
        })
    }
}

/// What a harness is built from.
struct Functions {
    source: Source,
    siblings: Vec<Source>,
    signature: Signature,
    entries: Vec<Entry>,
}

pub struct FunctionInstance {
    // Declared first, so that it has ended before the workspace is removed.
    warm: Option<Process>,
    pub description: Description,
    /// One for each entry.
    pub forms: Vec<ArgumentForm>,
    functions: Arc<Functions>,
    harness: Harness,
    workspace: Workspace,
}

impl FunctionInstance {
    pub fn new(
        source: &Source,
        entries: &[Entry],
        options: &Options,
    ) -> Result<Self, PrepareError> {
        let (workspace, signature) = (Workspace::new(source.folder())?, options.signature.clone());
        let (harness, siblings) =
            harness::build(source, entries, &workspace, &signature, &options.conditions)?;
        let description = Description {
            language: Some(source.language.name),
            method: InputMethod::Function,
            parts: entries.iter().map(|entry| entry.part).collect(),
            cost: Cost::Call,
            variants: source.language.variants,
            ..Description::default()
        };
        let forms = vec![ArgumentForm::Fields; entries.len()];
        let (source, entries) = (source.clone(), entries.to_vec());
        let functions = Arc::new(Functions { source, siblings, signature, entries });
        Ok(Self { warm: None, description, forms, functions, harness, workspace })
    }

    /// One call. Only a process that has answered in the warm mode is kept.
    fn call(
        &mut self,
        index: usize,
        case: &Case,
        limits: &Limits,
        mode: Mode,
    ) -> Result<Outcome, SetupError> {
        let (harness, workspace) = (&self.harness, &self.workspace);
        let keep = mode != Mode::FreshProcess && harness.is_reusable;
        let (launch, watched) = (&harness.launch, harness.launch.watched(limits));
        let failed = |error| launch.failed(&error);
        let mut process = match self.warm.take_if(|_| keep) {
            Some(process) => process,
            None => {
                let folder = workspace.copy_of(self.functions.source.folder());
                let mut command = launch.command(workspace, &folder, limits);
                command.env_remove(wire::REUSE).envs(keep.then_some((wire::REUSE, "1")));
                let mut process = Process::start(command, Wiring::Harness).map_err(failed)?;
                let starting = Limits { time: watched.time.max(wire::START_TIME_LIMIT), ..watched };
                let started =
                    process.watch(io::empty(), &starting, wire::is_complete).map_err(failed)?;
                if wire::response(&started.response) != Some(Response::Ready) {
                    return self.outcome(index, started, limits);
                }
                process
            }
        };
        let text = self.forms[index].argument(case.text);
        let lengths = harness.needs_shape.then(|| wire::array_lengths(case.expected));
        let arguments = text.as_ref().map_or(case.values, std::slice::from_ref);
        let arguments: Vec<&Value> = arguments.iter().chain(&lengths).collect();
        let request = wire::request(index, &arguments, harness.encoding, workspace.scratch());
        let request = request.map_err(SetupError::scratch)?;
        let mut ran = process.watch(request, &watched, wire::is_complete).map_err(failed)?;
        if mode != Mode::FreshProcess {
            ran.peak_memory = None;
        } else if ran.stop == Stop::Answered {
            ran.peak_memory = ran.peak_memory.max(process.peak_memory());
            if ran.peak_memory > Some(watched.memory) {
                ran.stop = Stop::Memory;
            }
        }
        let is_alive = ran.stop == Stop::Answered;
        let outcome = self.outcome(index, ran, limits)?;
        if keep && is_alive && outcome.end != End::MemoryLimit {
            self.warm = Some(process);
        }
        Ok(outcome)
    }

    fn outcome(&self, index: usize, ran: Watched, limits: &Limits) -> Result<Outcome, SetupError> {
        let Functions { source, signature, entries, .. } = &*self.functions;
        let (workspace, name) = (&self.workspace, &entries[index].function.name);
        let (mut time, mut prints) = (ran.time, crash::tail(&ran.prints, workspace));
        let mut end = match ran.stop {
            Stop::Answered => match wire::response(&ran.response) {
                Some(Response::Returned(reply, spent)) => {
                    time = time.min(spent);
                    End::Answered(vec![reply])
                }
                Some(Response::Threw(trace)) => crash::of_trace(&trace, workspace),
                Some(Response::Failed(reason)) => crash::of_reason(reason, workspace),
                Some(Response::Unfit(why)) => {
                    return Err(harness::unfit(name, source, why, signature));
                }
                Some(Response::Ready | Response::Exited(..)) | None => {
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
        crash::refuse_lack(&end, self.harness.launch.version.as_deref())?;
        if let End::Crashed(crash) = &mut end {
            crash.part = Some(entries[index].part);
            if let CrashReason::Exit(Exit::Code(status)) = crash.reason {
                crash.reason = CrashReason::ExitBeforeReturn { status, function: name.clone() };
            }
        }
        let stack = self.harness.launch.stack(limits);
        Ok(Outcome { end, time, peak_memory: ran.peak_memory, stack, prints })
    }
}

impl Instance for FunctionInstance {
    fn description(&self) -> &Description {
        &self.description
    }

    fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    fn duplicate(&self) -> Result<Box<dyn Instance>, SetupError> {
        let workspace = self.workspace.duplicate()?;
        let launch = self.harness.launch.moved(&self.workspace, &workspace);
        Ok(Box::new(Self {
            warm: None,
            description: self.description.clone(),
            forms: self.forms.clone(),
            functions: Arc::clone(&self.functions),
            harness: Harness { launch, ..self.harness },
            workspace,
        }))
    }

    fn recompile(&mut self, conditions: &Conditions) -> Result<(), PrepareError> {
        let Functions { source, siblings, entries, signature } = &*self.functions;
        let main = &source.under(conditions);
        let siblings: Vec<_> = siblings.iter().map(|it| it.under(conditions)).collect();
        // An edit to the text moves the functions, and may change their types.
        let found = entry::search(main, signature).entries;
        let edited = |old: &Entry| match found.iter().find(|new| new.part == old.part) {
            Some(new) => Entry { function: new.function.clone(), ..old.clone() },
            None => old.clone(),
        };
        let entries: Vec<_> = entries.iter().map(edited).collect();
        let unit = Unit { workspace: &self.workspace, main, siblings: &siblings, conditions };
        (self.harness, self.warm) = ((source.language.harness)(&unit, &entries)?, None);
        Ok(())
    }

    fn end_processes(&mut self) {
        self.warm = None;
    }
}

impl Runner for FunctionInstance {
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        let (mut replies, mut prints) = (Vec::new(), String::new());
        let (mut time, mut peak_memory) = (Duration::ZERO, None);
        let stack = self.harness.launch.stack(limits);
        for part in case.parts {
            let index = self.functions.entries.iter().position(|entry| entry.part == *part);
            let index = index.ok_or_else(|| SetupError::NoSuchPart {
                file: self.functions.source.name(),
                part: *part,
            })?;
            let outcome = self.call(index, case, limits, mode)?;
            (time, peak_memory) = (time + outcome.time, peak_memory.max(outcome.peak_memory));
            prints += &outcome.prints;
            match outcome.end {
                End::Answered(reply) => replies.extend(reply),
                end => return Ok(Outcome { end, time, peak_memory, stack, prints }),
            }
        }
        Ok(Outcome { end: End::Answered(replies), time, peak_memory, stack, prints })
    }
}
