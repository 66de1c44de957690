//! The input format that a description gives. An input is valid if it meets the description and
//! the validator, where there is one.

use std::io;

use super::manifest::Manifest;
use super::notations;
use crate::model::{Judge, Value};
use crate::puzzle::Violation;
use crate::puzzle::error::Result;
use crate::puzzle::format::{Input, InputFormat};
use crate::puzzle::validator::Validator;
use crate::spec::{self, Decision, Field, Sequence};
use crate::text::Diagnostic;

/// How many shrunk inputs a validator is asked about, each perhaps at the cost of a process.
const MOST_CANDIDATES: usize = 1000;

pub struct Described {
    pub manifest: Manifest,
    pub validator: Option<Validator>,
}

impl InputFormat for Described {
    fn read(&self, text: &str) -> Result<Input, Diagnostic> {
        let spec = &self.manifest.spec;
        if text.contains('\r') && !text.contains('\n') {
            return self.read(&text.replace('\r', "\n"));
        }
        let is_valid = |input: &Input| spec.is_valid(input);
        // A string that may hold any letter would take in the name and the quotes.
        let starts_with_name = |field: &Field| text.starts_with(&format!("{} = \"", field.name));
        if self.manifest.judge == Some(Judge::LeetCode)
            && spec.fields().first().is_some_and(starts_with_name)
            && let Some(input) = notations::read(text, spec.fields()).filter(is_valid)
        {
            return Ok(input);
        }
        match spec.read(text) {
            Ok(input) if is_valid(&input) => Ok(input),
            Ok(input) => Ok(notations::read(text, spec.fields()).filter(is_valid).unwrap_or(input)),
            Err(error) => (notations::read(text, spec.fields())
                .filter(|input| spec.has_types(input)))
            .ok_or_else(|| placed(text, error)),
        }
    }

    fn print(&self, input: &[Value]) -> String {
        self.manifest.spec.print(input)
    }

    fn write(&self, input: &[Value], out: &mut dyn io::Write) -> io::Result<()> {
        self.manifest.spec.write(input, out)
    }

    fn violation(&self, input: &[Value]) -> Result<Option<Violation>> {
        if let Err(error) = self.manifest.spec.validate(input) {
            return Ok(Some(Violation::Format(error.cause)));
        }
        let Some(validator) = &self.validator else { return Ok(None) };
        Ok(validator.objection(&self.print(input))?.map(Violation::Validator))
    }

    fn sure_violation(&self, input: &[Value]) -> Result<Option<Violation>> {
        if let (Some(validator), Ok(())) = (&self.validator, self.manifest.spec.validate(input)) {
            return Ok(validator.sure_objection(&self.print(input))?.map(Violation::Validator));
        }
        self.violation(input)
    }

    fn size(&self, input: &[Value]) -> usize {
        self.manifest.spec.size(input)
    }

    fn description(&self) -> Option<&spec::Spec> {
        Some(&self.manifest.spec)
    }

    fn sequences(&self) -> Vec<Sequence> {
        self.manifest.spec.sequences()
    }

    fn lengths(&self, input: &[Value]) -> Vec<usize> {
        self.manifest.spec.lengths(input)
    }

    fn shrink(
        &self,
        input: Input,
        is_late: &dyn Fn() -> bool,
        decide: &mut dyn FnMut(&[Value]) -> Decision,
    ) {
        let mut left = if self.validator.is_some() { MOST_CANDIDATES } else { usize::MAX };
        self.manifest.spec.shrink(input, is_late, &mut |candidate| {
            left = left.saturating_sub(1);
            if left > 0 { decide(candidate) } else { Decision::Stop }
        });
    }
}

/// An error in reading `text`, with its line and column.
pub fn placed(text: &str, error: spec::Error) -> Diagnostic {
    let diagnostic = Diagnostic::at(text, error.span.unwrap_or(0..0), error.cause);
    Diagnostic { help: error.help, ..diagnostic }
}
