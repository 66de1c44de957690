//! Builds a solution, and finds out how it takes its input and gives its answers.

mod choose;
mod fit;
mod form;
mod own_files;
mod streams;
mod unnamed;

use std::sync::Arc;

use super::instance::{self, Instance};
use super::language;
use super::request::Request;
use super::{Build, InputMethod, Options, PrepareError, ProbeSource, Step, Target};
use crate::model::{Arguments, Signature};
use fit::{Fit, try_out};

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
    Ok(instance::into_build(either_arguments(&mut request)?, source.map(Arc::new)))
}

/// The functions of a puzzle with parts may take its fields, or the text as in Advent of Code.
fn either_arguments(request: &mut Request) -> Result<Box<dyn Instance>, PrepareError> {
    let (options, mut first) = (request.options, choose::instance(request));
    let is_function = |it: &dyn Instance| it.description().method == InputMethod::Function;
    let is_program = first.as_ref().is_ok_and(|it| !is_function(&**it));
    if is_program || !options.signature.has_parts() || options.signature.fields().is_empty() {
        return first;
    }
    let fit = first.as_mut().ok().map(|it| try_out(&mut **it, request));
    let signature = Signature { arguments: Arguments::Text, ..options.signature.clone() };
    let options = &Options { signature, ..options.clone() };
    let request = &mut Request { options, progress: &mut *request.progress, ..*request };
    if fit < Some(Fit::Right)
        && let Ok(mut second) = choose::instance(request)
        && Some(try_out(&mut *second, request)) > fit
    {
        return Ok(second);
    }
    first
}
