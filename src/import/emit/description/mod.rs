//! Writes the claims as a description in the input language.
//!
//! Each claim is ticked off when it is written, so a line whose claims cannot all be said is
//! marked like one that was not understood. What no claim settles is guessed, and marked too.

mod bounds;
mod calls;
mod conditions;
mod describer;
mod forms;
mod graphs;
mod guesses;
mod kinds;
mod lists;
mod outline;
mod records;
mod spelling;
mod trees;

use std::collections::{BTreeMap, BTreeSet};

pub use calls::CALLS;
pub use describer::Facts;

use crate::import::fact::{NO_LINE, Place};
use crate::puzzle::folder::GUESSED;
use crate::spec::Spec;
use crate::text::Words;
use describer::{Cap, Describer};
use outline::Outline;

/// The most lines that are tried as the one that spoils a description.
const MAX_SUSPECTS: usize = 30;

pub struct Description {
    pub text: String,
    /// What its comments mark as guessed.
    pub guesses: Vec<Words>,
    /// The lines that it does not say all of.
    pub unsaid: BTreeSet<usize>,
}

/// A description that can be met and that accepts the examples, or why there is none.
pub fn describe(facts: Facts<'_>) -> Result<Description, Words> {
    let lines: BTreeSet<usize> =
        facts.reading.claims.iter().map(|claim| claim.line).filter(|&it| it != NO_LINE).collect();
    let suspects = lines.iter().rev().take(MAX_SUSPECTS).map(|&line| BTreeSet::from([line]));
    let caps = [Cap::None, Cap::Total(10_000_000)];
    let caps = caps.into_iter().chain([100_000, 10_000, 1000, 100].map(Cap::Length));
    let mut trouble = Words::default();
    for left_out in [BTreeSet::new()].into_iter().chain(suspects).chain([lines.clone()]) {
        for cap in caps.clone() {
            let description = attempt(facts, &left_out, cap);
            let mut spec = match Spec::parse_untried(&description.text) {
                Ok(spec) => spec,
                Err(error) => {
                    trouble = error.cause;
                    continue;
                }
            };
            let inputs = facts.design.map_or(&facts.table.inputs, |design| &design.inputs);
            let examples = match facts.samples {
                [] => inputs.iter().try_for_each(|input| spec.validate(input)),
                samples => samples.iter().try_for_each(|it| spec.validate(&spec.read(&it.input)?)),
            };
            match examples.and_then(|()| spec.try_out()) {
                Ok(()) => return Ok(description),
                Err(error) => trouble = error.cause,
            }
            break;
        }
    }
    Err(trouble)
}

fn attempt(facts: Facts<'_>, left_out: &BTreeSet<usize>, cap: Cap) -> Description {
    let table = facts.table;
    let claims = facts.reading.claims.iter().filter(|claim| !left_out.contains(&claim.line));
    let (outline, claims) = Outline::new(table, claims.cloned().collect());
    let mut unsaid: BTreeSet<usize> = left_out.union(&outline.overruled).copied().collect();
    let mut describer = Describer {
        facts,
        table,
        cap,
        outline,
        claims: claims.into_iter().map(|claim| (claim, false)).collect(),
        spans: BTreeMap::new(),
        fixed: BTreeMap::new(),
        grids: BTreeSet::new(),
        guesses: Vec::new(),
        parameters: Vec::new(),
    };
    let (mut lines, mut fields) = (Vec::new(), 0..table.names.len());
    // Where the lines of one test case start.
    let (mut case, mut guesses) = (None, Vec::new());
    let mut mark = |guess: Words| {
        let line = format!("{GUESSED} {}", guess.english());
        guesses.push(guess);
        line
    };
    for &count in facts.layout {
        let field =
            |field| format!("{}: {}", table.names[field], describer.form(&Place::field(field)));
        let line = fields.by_ref().take(count).map(field).collect::<Vec<_>>().join("; ");
        lines.extend(describer.guesses.drain(..).map(&mut mark));
        lines.push(line);
        case.get_or_insert(lines.len());
    }
    lines.extend(describer.conditions(None).iter().map(|condition| format!("where {condition}")));
    if let Some(design) = facts.design {
        let calls = describer.calls(design);
        lines.extend(describer.guesses.drain(..).map(&mut mark));
        lines.push(format!("{CALLS}: {calls}"));
    }
    if let Some(start) = case.filter(|_| table.has_cases) {
        let arguments =
            [vec![table.names[0].clone()], describer.totals(None), describer.case_caps()];
        let block = lists::cases(arguments.concat(), &lines.split_off(start));
        lines.extend(describer.guesses.drain(..).map(&mut mark));
        lines.push(format!("{}: {block}", describer.free_name("tests")));
    }
    let text = lines.join("\n") + "\n";
    unsaid.extend(describer.claims.iter().filter(|it| !it.1).map(|it| it.0.line));
    Description { text, guesses, unsaid }
}
