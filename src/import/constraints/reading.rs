//! What was made of the constraints.

use std::collections::{BTreeMap, BTreeSet};

use super::records::Record;
use crate::import::fact::{Claim, Hint, Place};
use crate::text::Words;

#[derive(Default)]
pub struct Reading {
    pub claims: Vec<Claim>,
    /// For each line, whether all that it says of the input became claims.
    pub is_whole: Vec<bool>,
    /// The lines that an example breaks, as far as they were understood.
    pub contradicted: BTreeSet<usize>,
    pub hints: Vec<Hint>,
    pub guesses: Vec<Words>,
    /// What the statement calls the members of rows.
    pub member_names: BTreeMap<Place, String>,
    /// The strings that have parts.
    pub records: Vec<Record>,
    /// The sentences of the story that may restrict the input.
    pub guarantees: Vec<String>,
}
