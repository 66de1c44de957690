//! A program that says whether an input is valid.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::error::{ProgramFault, Result};
use super::program::PuzzleProgram;
use super::protocol::Protocol;
use crate::run::{Keeping, Mode, ToolFailure};
use crate::sync::lock;

pub struct Validator {
    pub program: Arc<PuzzleProgram>,
    protocol: Protocol,
    /// Its verdicts on short inputs, which come up again and again, with how it was run.
    verdicts: Mutex<HashMap<String, (Option<ToolFailure>, Keeping)>>,
    /// It has accepted an input, and so shown that it keeps to its protocol.
    has_accepted: AtomicBool,
}

impl Validator {
    pub fn new(program: Arc<PuzzleProgram>, protocol: Protocol) -> Self {
        let protocol = if program.is_checktestdata() { Protocol::Oj } else { protocol };
        Self { program, protocol, verdicts: Mutex::default(), has_accepted: false.into() }
    }

    /// Why it refuses the input, if it does.
    pub fn objection(&self, input: &str) -> Result<Option<ToolFailure>> {
        let known = lock(&self.verdicts).get(input).cloned();
        match known.filter(|(_, keeping)| *keeping == self.program.keeping()) {
            Some((objection, _)) => Ok(objection),
            None => self.ask_and_remember(input, Mode::Warm),
        }
    }

    /// The same, as a fresh process has it.
    pub fn sure_objection(&self, input: &str) -> Result<Option<ToolFailure>> {
        match self.program.build().as_ref().is_ok_and(|it| it.keeping() == Keeping::Kept) {
            true => self.ask_and_remember(input, Mode::Compared),
            false => self.objection(input),
        }
    }

    fn ask_and_remember(&self, input: &str, mode: Mode) -> Result<Option<ToolFailure>> {
        let objection = self.ask(input, mode)?;
        if input.len() <= 1000 {
            let verdict = (objection.clone(), self.program.keeping());
            lock(&self.verdicts).insert(input.to_owned(), verdict);
        }
        Ok(objection)
    }

    fn ask(&self, input: &str, mode: Mode) -> Result<Option<ToolFailure>> {
        let run = self.program.run(&[], input, mode)?;
        let accepts = |protocol: &Protocol| run.status == Some(protocol.accepting_status());
        if accepts(&self.protocol) {
            self.has_accepted.store(true, Ordering::Relaxed);
            return Ok(None);
        }
        if let Some(spoken) = Protocol::ALL.into_iter().find(accepts)
            && !self.has_accepted.load(Ordering::Relaxed)
        {
            let fault = ProgramFault::OtherProtocol { declared: self.protocol, spoken, said: None };
            return Err(self.program.blame(fault));
        }
        // Checktestdata gives the reason first, and then quotes its script.
        let whole = self.program.is_checktestdata().then(|| run.whole_message()).flatten();
        Ok(Some(whole.unwrap_or_else(|| run.failure())))
    }
}
