//! One runner that also runs sanitized cases, for `check/`.

use super::{
    Build, Case, Description, Mode, Options, Outcome, PrepareError, ProbeSource, Runner,
    SetupError, Step, Target,
};
use crate::model::{Conditions, Limits};

pub trait OldRunner {
    fn description(&self) -> &Description;
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError>;
}

struct Both(Box<dyn Runner>, Option<Box<dyn Runner>>, Box<dyn Build>);

impl OldRunner for Both {
    fn description(&self) -> &Description {
        self.2.description()
    }

    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        if mode == Mode::Sanitized && self.description().has_sanitizer && self.1.is_none() {
            self.1 = self
                .2
                .rebuild(&Conditions { sanitizers: true })
                .ok()
                .and_then(|it| it.runner().ok());
        }
        self.1
            .as_mut()
            .filter(|_| mode == Mode::Sanitized)
            .unwrap_or(&mut self.0)
            .run(case, limits, mode)
    }
}

pub fn prepare(
    target: &Target,
    options: &Options,
    probes: &dyn ProbeSource,
    progress: &mut dyn FnMut(Step),
) -> Result<Box<dyn OldRunner>, PrepareError> {
    let build = super::build(target, options, probes, progress)?;
    Ok(Box::new(Both(build.runner()?, None, build)))
}
