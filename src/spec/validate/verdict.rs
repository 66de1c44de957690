//! A broken constraint, and the path to the value that breaks it.

use crate::model::ValueRef;
use crate::spec::error::{Span, brief};

/// A broken constraint. The path is built on the way out, so valid values cost no text.
#[derive(Debug)]
pub struct Broken {
    /// Such as `.commands[3].k`.
    path: String,
    /// Such as "is 5, outside 1..3".
    complaint: String,
    /// The constraint's place in the description.
    pub span: Span,
}

pub type Verdict = Result<(), Box<Broken>>;

impl Broken {
    pub fn sentence(&self) -> String {
        match self.path.strip_prefix('.') {
            Some(path) => format!("{path} {}", self.complaint),
            None => format!("the input {}", self.complaint),
        }
    }

    pub fn inside(mut self: Box<Self>, step: &str) -> Box<Self> {
        self.path.insert_str(0, step);
        self
    }
}

#[cold]
pub fn broken(span: &Span, complaint: String) -> Verdict {
    Err(Box::new(Broken { path: String::new(), complaint, span: span.clone() }))
}

pub fn at_index(index: usize, verdict: Verdict) -> Verdict {
    verdict.map_err(|broken| broken.inside(&format!("[{index}]")))
}

pub fn show(value: ValueRef) -> String {
    brief(&value.to_string())
}
