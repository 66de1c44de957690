//! A runtime with a harness in it, which runs its program again at each request.

use std::fs::File;
use std::io::{self, Seek};
use std::time::Duration;

use crate::model::{Limits, Text};
use crate::run::SetupError;
use crate::run::process::{Exit, Process, Stop, Wiring};
use crate::run::program::{ProgramRun, Start};
use crate::run::wire::{self, Response};

pub struct KeptRuntime {
    /// None once it has ended.
    process: Option<Process>,
    /// Its standard input, whose position it shares.
    stdin: File,
    /// What it was started for.
    limits: Limits,
    arguments: usize,
}

impl KeptRuntime {
    /// There is none if the harness does not get ready.
    pub fn start(start: &Start) -> Result<Option<Self>, SetupError> {
        let Some(launch) = &start.launch.kept() else { return Ok(None) };
        let stdin =
            tempfile::tempfile_in(start.workspace.scratch()).map_err(SetupError::scratch)?;
        let wiring = Wiring::Kept(stdin.try_clone().map_err(SetupError::scratch)?);
        let failed = |error| launch.failed(&error);
        let mut process =
            Process::start(Start { launch, ..*start }.command(), wiring).map_err(failed)?;
        let starting = launch.watched(&Limits { time: wire::START_TIME_LIMIT, ..start.limits });
        let started = process.watch(io::empty(), &starting, wire::is_complete).map_err(failed)?;
        let is_ready = wire::response(&started.response) == Some(Response::Ready);
        let (limits, arguments) = (start.limits, start.arguments.len());
        Ok(is_ready.then(|| Self { process: Some(process), stdin, limits, arguments }))
    }

    pub fn is_alive(&self) -> bool {
        self.process.is_some()
    }

    /// Only the time and the text of the arguments can change from run to run.
    pub fn suits(&self, start: &Start) -> bool {
        let timeless = |limits| Limits { time: Duration::ZERO, ..limits };
        timeless(self.limits) == timeless(start.limits) && self.arguments == start.arguments.len()
    }

    pub fn run(&mut self, start: &Start) -> Result<ProgramRun, SetupError> {
        let failed = |error| start.launch.failed(&error);
        let mut process =
            self.process.take().ok_or_else(|| failed(io::ErrorKind::BrokenPipe.into()))?;
        self.fill_stdin(start.stdin.unwrap_or(&"")).map_err(SetupError::scratch)?;
        let (request, limits) = (wire::rerun(start.arguments), start.launch.watched(&start.limits));
        let mut ran = process.watch(&request[..], &limits, wire::is_complete).map_err(failed)?;
        if let (Stop::Answered, Some(Response::Exited(status, spent))) =
            (ran.stop, wire::response(&ran.response))
        {
            (ran.stop, ran.time) = (Stop::Exited(Exit::Code(status)), ran.time.min(spent));
            self.process = Some(process);
        }
        ran.peak_memory = None;
        Ok(start.conclude(ran))
    }

    /// It is cut to its length afterwards: emptying a file first makes some file systems flush it.
    fn fill_stdin(&mut self, text: &dyn Text) -> io::Result<()> {
        self.stdin.rewind()?;
        text.write_to(&mut self.stdin)?;
        let length = self.stdin.stream_position()?;
        self.stdin.set_len(length)?;
        self.stdin.rewind()
    }
}
