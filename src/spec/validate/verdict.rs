//! A broken constraint, and the path to the value that breaks it.

use crate::model::ValueRef;
use crate::spec::error::{Span, brief};
use crate::text::{Words, say, unworded};

/// A broken constraint. The path is built on the way out, so valid values cost no text.
#[derive(Debug)]
pub struct Broken {
    /// Such as `.commands[3].k`.
    path: String,
    /// Such as "is 5, outside 1..3".
    /// The Korean starts with a noun, which follows the path and 의.
    complaint: Words,
    /// The constraint's place in the description.
    pub span: Span,
}

pub type Verdict = Result<(), Box<Broken>>;

/// For a search that rejects many values, and has no use for the reasons.
pub fn passes(check: impl FnOnce() -> Verdict) -> bool {
    unworded(|| check().is_ok())
}

impl Broken {
    pub fn sentence(&self) -> Words {
        match self.path.strip_prefix('.') {
            Some(path) => {
                say!("{path} {complaint}", "{path}의 {complaint}", complaint = self.complaint)
            }
            None => say!("the input {complaint}", "입력의 {complaint}", complaint = self.complaint),
        }
    }

    pub fn inside(mut self: Box<Self>, step: &str) -> Box<Self> {
        self.path.insert_str(0, step);
        self
    }
}

#[cold]
pub fn broken(span: &Span, complaint: Words) -> Verdict {
    Err(Box::new(Broken { path: String::new(), complaint, span: span.clone() }))
}

pub fn at_index(index: usize, verdict: Verdict) -> Verdict {
    verdict.map_err(|broken| broken.inside(&format!("[{index}]")))
}

pub fn show(value: ValueRef) -> String {
    brief(&value.to_string())
}
