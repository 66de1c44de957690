//! The arguments of [`build`](super::build), as they pass through the steps of detection.

use super::language::Source;
use super::{Options, ProbeSource, Step, Target};

pub struct Request<'a> {
    pub target: &'a Target,
    /// None for a command.
    pub source: Option<&'a Source>,
    pub options: &'a Options,
    pub probe_source: &'a dyn ProbeSource,
    pub progress: &'a mut dyn FnMut(Step),
}
