//! Calls a solution's functions through a harness, which is kept alive across cases.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::instance::Instance;
use super::language::{Entry, Harness, Source, Unit};
use super::process::{Process, Stop, Watched, Wiring};
use super::result::AnswerForm;
use super::wire::{self, Response};
use super::workspace::Workspace;
use super::{
    Case, CrashReason, Description, End, Exit, InputMethod, Mode, Note, Options, Outcome,
    PrepareError, Runner, SetupError, Unfit, crash, harness,
};
use crate::model::{Conditions, Cost, Limits, Reply, Returned, Signature, Text, Value};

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
    /// One for each entry.
    answer_forms: Vec<AnswerForm>,
}

pub struct FunctionInstance {
    // Declared first, so that it has ended before the workspace is removed.
    warm: Option<Process>,
    /// Whether the warm process resets nothing.
    keeps_state: bool,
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
        let mut description = Description {
            language: Some(source.language.name),
            method: InputMethod::Function,
            entry: entries.first().map(|entry| entry.function.name.clone()),
            parts: entries.iter().map(|entry| entry.part).collect(),
            cost: Cost::Call,
            variants: source.language.variants,
            ..Description::default()
        };
        let inferred = entries.iter().find_map(|it| it.fields.get(it.changed()?));
        let inferred = inferred.filter(|_| signature.in_place.is_none());
        description.notes.extend(inferred.map(|field| Note::InPlace(field.name.clone())));
        let forms = vec![ArgumentForm::Fields; entries.len()];
        let answer_forms =
            entries.iter().map(|it| AnswerForm::new(source, it, &signature)).collect();
        let (source, entries) = (source.clone(), entries.to_vec());
        let functions = Arc::new(Functions { source, siblings, signature, entries, answer_forms });
        Ok(Self {
            warm: None,
            keeps_state: false,
            description,
            forms,
            functions,
            harness,
            workspace,
        })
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
        let entry = &self.functions.entries[index];
        let keeps_state = matches!(mode, Mode::FirstOfSeveral | Mode::AfterEarlier);
        let keep = keeps_state || mode != Mode::FreshProcess && harness.is_reusable;
        if mode == Mode::FirstOfSeveral || keeps_state != self.keeps_state {
            (self.warm, self.keeps_state) = (None, keeps_state);
        }
        let (launch, watched) = (&harness.launch, harness.launch.watched(limits));
        let failed = |error| launch.failed(&error);
        let mut process = match self.warm.take_if(|_| keep) {
            Some(process) => process,
            None => {
                let folder = workspace.copy_of(self.functions.source.folder());
                let mut command = launch.command(workspace, &folder, limits);
                for (name, value) in [
                    (wire::REUSE, keep.then_some(1)),
                    (wire::KEEP_STATE, keeps_state.then_some(1)),
                    (wire::CHANGED, entry.changed()),
                    (wire::CALLS, entry.class().map(|_| 1)),
                ] {
                    command.env_remove(name).envs(value.map(|it| (name, it.to_string())));
                }
                let mut process = Process::start(command, Wiring::Harness).map_err(failed)?;
                let starting = Limits { time: watched.time.max(wire::START_TIME_LIMIT), ..watched };
                let started =
                    process.watch(io::empty(), &starting, wire::is_complete).map_err(failed)?;
                if wire::response(&started.response) != Some(Response::Ready) {
                    return self.outcome(index, case, started, limits);
                }
                process
            }
        };
        let text = self.forms[index].argument(case.text);
        let lengths = harness.needs_shape.then(|| wire::array_lengths(case.expected));
        let arguments = text.as_ref().map_or(case.values, std::slice::from_ref);
        let types = (0..).map(|place| entry.fields.get(place).map(|field| &field.ty));
        let arguments: Vec<_> = arguments.iter().chain(&lengths).zip(types).collect();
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
        let outcome = self.outcome(index, case, ran, limits)?;
        if keep && is_alive && outcome.end != End::MemoryLimit {
            self.warm = Some(process);
        }
        Ok(outcome)
    }

    fn outcome(
        &self,
        index: usize,
        case: &Case,
        ran: Watched,
        limits: &Limits,
    ) -> Result<Outcome, SetupError> {
        let Functions { source, signature, entries, answer_forms, .. } = &*self.functions;
        let (workspace, name) = (&self.workspace, &entries[index].function.name);
        let (mut time, mut prints) = (ran.time, crash::tail(&ran.prints, workspace));
        let mut end = match ran.stop {
            Stop::Answered => match wire::response(&ran.response) {
                Some(Response::Returned(Reply::Returned(Returned::Null), _)) => {
                    return Err(harness::unfit(name, source, Unfit::ReturnsNothing, signature));
                }
                Some(Response::Returned(reply, spent)) => {
                    time = time.min(spent);
                    End::Answered(vec![match reply {
                        Reply::Returned(sent) => Reply::Returned(answer_forms[index].answer(
                            sent,
                            wire::has_nodes(&ran.response),
                            case.values,
                        )),
                        other => other,
                    }])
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
        Ok(Outcome {
            end,
            time,
            peak_memory: ran.peak_memory,
            stack,
            prints,
            trace: Vec::new(),
            part_1: None,
        })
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
            keeps_state: false,
            description: self.description.clone(),
            forms: self.forms.clone(),
            functions: Arc::clone(&self.functions),
            harness: Harness { launch, ..self.harness },
            workspace,
        }))
    }

    fn recompile(&mut self, conditions: &Conditions) -> Result<(), PrepareError> {
        let Functions { source, siblings, entries, .. } = &*self.functions;
        let main = &source.under(conditions, true);
        let siblings: Vec<_> = siblings.iter().map(|it| it.under(conditions, false)).collect();
        // An edit to the text moves the functions, and may change their types.
        let edited = |old: &Entry| {
            let found = (main.language.functions)(&main.code, &|name| name == old.function.name);
            let new = found.into_iter().find(|new| {
                new.owners == old.function.owners
                    && new.parameters.len() == old.function.parameters.len()
            });
            Entry { function: new.unwrap_or_else(|| old.function.clone()), ..old.clone() }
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
                end => {
                    return Ok(Outcome {
                        end,
                        time,
                        peak_memory,
                        stack,
                        prints,
                        trace: Vec::new(),
                        part_1: None,
                    });
                }
            }
        }
        Ok(Outcome {
            end: End::Answered(replies),
            time,
            peak_memory,
            stack,
            prints,
            trace: Vec::new(),
            part_1: None,
        })
    }
}
