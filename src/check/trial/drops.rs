//! Keeps count of the inputs that are dropped because the reference fails on them.

use std::collections::HashSet;

use crate::check::findings::{Dropped, Response};

/// Why one input is dropped.
pub enum Reason {
    /// This reference responded so to the input with this text.
    Failed { reference: String, response: Response, input: String },
    /// The reference was not asked, since it keeps hanging on such inputs.
    Skipped,
}

#[derive(Default)]
pub struct Drops {
    /// The fingerprints of the inputs, by the reason.
    failed: HashSet<u64>,
    skipped: HashSet<u64>,
    /// The shortest input that a reference failed on, that reference, and its response.
    shortest: Option<(String, String, Response)>,
}

impl Drops {
    pub fn has_failed(&self, input: u64) -> bool {
        self.failed.contains(&input)
    }

    pub fn add(&mut self, fingerprint: u64, reason: Reason) {
        let Reason::Failed { reference, response, input } = reason else {
            self.skipped.insert(fingerprint);
            return;
        };
        self.skipped.remove(&fingerprint);
        self.failed.insert(fingerprint);
        if self.shortest.as_ref().is_none_or(|(known, ..)| input.len() < known.len()) {
            self.shortest = Some((input, reference, response));
        }
    }

    pub fn summary(&self) -> Option<Dropped> {
        let (input, reference, response) = self.shortest.clone()?;
        let (failed, skipped) = (self.failed.len(), self.skipped.len());
        Some(Dropped { failed, skipped, input, reference, response })
    }
}
