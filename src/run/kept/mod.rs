//! Runs a program many times in one start of its runtime, for as long as that is seen to change
//! nothing.
//!
//! No harness can undo all that a program may do to its runtime. So some runs are done in a fresh
//! process too, and at the first difference the program gets a process for each case.

mod record;
mod runtime;

use std::sync::Arc;
use std::time::Duration;

pub use record::{Fallback, Keeping, Record};

use super::launch::Launch;
use super::program::{ProgramRun, Start};
use super::{End, Mode, SetupError, trace};
use crate::model::Limits;
use runtime::KeptRuntime;

/// Runs one copy of a program.
#[derive(Default)]
pub struct Keeper {
    runtime: Option<KeptRuntime>,
    /// All the copies share it. None for a program that has no harness.
    record: Option<Arc<Record>>,
}

impl Keeper {
    pub fn of(launch: &Launch) -> Self {
        Self { runtime: None, record: launch.harness.as_ref().map(|_| Arc::default()) }
    }

    /// For another copy of the same program.
    pub fn duplicate(&self) -> Self {
        Self { runtime: None, record: self.record() }
    }

    pub fn record(&self) -> Option<Arc<Record>> {
        self.record.clone()
    }

    pub fn end_process(&mut self) {
        self.runtime = None;
    }

    pub fn run(&mut self, start: &Start, mode: Mode) -> Result<ProgramRun, SetupError> {
        let Some(record) = self.record().filter(|record| record.keeping() == Keeping::Kept) else {
            self.end_process();
            return start.run();
        };
        // Two runs would count twice, and no verdict rests on a traced one.
        let is_traced = start.launch.variables.iter().any(|it| it.0 == trace::VARIABLE);
        if mode == Mode::FreshProcess {
            start.run()
        } else if (record.is_comparison_due() || mode == Mode::Compared) && !is_traced {
            self.compare(start, &record)
        } else {
            self.run_kept(start, &record)?.map_or_else(|| start.run(), Ok)
        }
    }

    /// Runs it both ways. The fresh run is the result if they differ.
    fn compare(&mut self, start: &Start, record: &Record) -> Result<ProgramRun, SetupError> {
        let fresh = start.run()?;
        if ran_out(&fresh) || matches!(fresh.outcome.end, End::TimeLimit | End::OutputLimit) {
            return Ok(fresh);
        }
        // A run that only just kept to its time is no difference.
        let time = start.limits.time.saturating_mul(2) + Duration::from_secs(1);
        let patient = Start { limits: Limits { time, ..start.limits }, ..*start };
        let Some(kept) = self.run_kept(&patient, record)? else { return Ok(fresh) };
        if agree(&fresh, &kept) {
            record.note_agreement();
            return Ok(kept);
        }
        let varies = !agree(&fresh, &patient.run()?);
        record.fall_back(if varies { Fallback::Varies } else { Fallback::Differs });
        self.end_process();
        Ok(fresh)
    }

    /// There is no result if only a fresh process can give one.
    fn run_kept(
        &mut self,
        start: &Start,
        record: &Record,
    ) -> Result<Option<ProgramRun>, SetupError> {
        let mut runtime = self.runtime.take().filter(|runtime| runtime.suits(start));
        if runtime.is_none() {
            runtime = KeptRuntime::start(start)?;
        }
        let Some(mut runtime) = runtime else {
            record.fall_back(Fallback::Unstarted);
            return Ok(None);
        };
        let ran = runtime.run(start)?;
        if !runtime.is_alive() && ran.ended_well() {
            record.note_ending();
        }
        let result = Some(ran).filter(|ran| !ran_out(ran));
        self.runtime = Some(runtime).filter(|it| it.is_alive() && result.is_some());
        Ok(result)
    }
}

/// Whether it ran out of stack or memory, of which a harness and earlier runs take their share.
fn ran_out(ran: &ProgramRun) -> bool {
    ran.outcome.end == End::MemoryLimit || ran.crash().is_some_and(|it| it.kind.is_too_deep())
}

/// Standard error is left out, since timings and addresses go there.
fn agree(one: &ProgramRun, other: &ProgramRun) -> bool {
    let ending = |ran: &ProgramRun| (ran.status, std::mem::discriminant(&ran.outcome.end));
    ending(one) == ending(other) && one.output.standard == other.output.standard
}
