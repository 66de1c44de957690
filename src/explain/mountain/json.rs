//! The mountain's explanation as JSON.

use std::io::{self, Write};

use dashu_int::UBig;
use serde::Serialize;

use super::gallery::Kind;
use super::worked::{self, Limit, Mountain, Residue};
use crate::explain::lang::grouped;
use crate::explain::{Streamed, write_json};
use crate::mountain::MODULUS;
use crate::mountain::steps::Ways;

/// Exact steps take O(n²) digits: 21 MB at this length, and 8 GB at the judge's maximum.
const MAX_EXACT_STEPS: usize = 5000;

#[derive(Serialize)]
struct Document<S> {
    answer: String,
    /// What the steps are reduced by, when they are not exact.
    steps_modulus: Option<String>,
    steps: S,
    limits: Vec<Reached>,
    methods: Vec<Work>,
    sample: bool,
    tilings: Vec<String>,
}

#[derive(Serialize)]
struct Step {
    top: u8,
    free: String,
    taken: String,
    total: String,
}

#[derive(Serialize)]
struct Reached {
    limit: String,
    step: Option<usize>,
}

#[derive(Serialize)]
struct Work {
    method: &'static str,
    states: Option<String>,
    depth: Option<usize>,
}

fn is_reduced(mountain: &Mountain) -> bool {
    mountain.tops.len() > MAX_EXACT_STEPS
}

pub fn caveat(mountain: &Mountain) -> Option<String> {
    is_reduced(mountain).then(|| {
        format!(
            "past {} tops the steps are given modulo {MODULUS}; for the whole count, run \
             `puzzlebench solve mountain --exact`",
            grouped(MAX_EXACT_STEPS)
        )
    })
}

pub fn write(mountain: &Mountain, out: &mut dyn Write) -> io::Result<()> {
    let tops = &mountain.tops;
    let steps = || {
        let numbers: Box<dyn Iterator<Item = [String; 3]>> = if is_reduced(mountain) {
            let reduced = Ways::<Residue>::along(tops);
            Box::new(reduced.map(|w| [w.free, w.taken, w.total()].map(|n| n.0.to_string())))
        } else {
            let exact = Ways::<UBig>::along(tops);
            Box::new(exact.map(|w| [&w.free, &w.taken, &w.total()].map(UBig::to_string)))
        };
        numbers.zip(tops).map(|([free, taken, total], &top)| Step {
            top: top.into(),
            free,
            taken,
            total,
        })
    };
    let reached = |limit: Limit| Reached {
        limit: limit.value().to_string(),
        step: mountain.reaches(limit).map(|step| step.index + 1),
    };
    let work = |work: worked::Work| Work {
        method: work.method.name(),
        states: work.states.exact().map(|states| states.to_string()),
        depth: work.depth,
    };
    let document = Document {
        answer: mountain.answer.to_string(),
        steps_modulus: is_reduced(mountain).then(|| MODULUS.to_string()),
        steps: Streamed(steps),
        limits: Limit::ALL.map(reached).into(),
        methods: mountain.work().map(work).into(),
        sample: matches!(mountain.gallery.kind, Kind::Sample { .. }),
        tilings: mountain.gallery.exhibits.iter().map(|e| e.tiling.to_string()).collect(),
    };
    write_json(out, &document)
}
