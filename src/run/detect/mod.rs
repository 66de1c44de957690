//! Builds a solution, and finds out how it takes its input and gives its answers.

mod choose;
mod fit;
mod form;
mod own_files;
mod streams;
mod unnamed;

use std::sync::Arc;

use super::language;
use super::request::Request;
use super::{Build, Options, PrepareError, ProbeSource, Step, Target, instance};

/// Builds the solution and finds out how to run it. `progress` is told what takes the time.
pub fn build(
    target: &Target,
    options: &Options,
    probe_source: &dyn ProbeSource,
    progress: &mut dyn FnMut(Step),
) -> Result<Box<dyn Build>, PrepareError> {
    let source = match target {
        Target::Source(path) => Some(language::open(path)?),
        Target::Command(_) => None,
    };
    if let Some(source) = &source {
        own_files::refuse_overwriting(source, options.conditions.judge)?;
    }
    let mut request = Request { target, source: source.as_ref(), options, probe_source, progress };
    Ok(instance::into_build(choose::instance(&mut request)?, source.map(Arc::new)))
}
