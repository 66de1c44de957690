//! Writes the claims as a description in the input language.
//!
//! Each claim is ticked off when it is written, so a line whose claims cannot all be said is
//! marked like one that was not understood. What no claim settles is guessed, and marked too.

mod bounds;
mod forms;
mod guesses;
mod outline;
mod spelling;
mod trees;

use std::collections::{BTreeMap, BTreeSet};

use super::constraints::Reading;
use super::fact::{Claim, Expr, Fact, Place, Quantity, Span};
use super::table::Table;
use crate::puzzle::folder::GUESSED;
use crate::spec::Spec;
use outline::Outline;

/// The most lines that are tried as the one that spoils a description.
const MAX_SUSPECTS: usize = 30;

pub struct Description {
    pub text: String,
    /// The lines that it does not say all of.
    pub unsaid: BTreeSet<usize>,
}

/// What is known about the puzzle.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub table: &'a Table,
    pub reading: &'a Reading,
    /// How many fields each line of the input has.
    pub layout: &'a [usize],
    pub mentions_tree: bool,
    pub mentions_grid: bool,
}

/// How to keep a description within the number of values that one input may hold.
#[derive(Clone, Copy, PartialEq)]
enum Cap {
    None,
    /// On the total length of each list of lists or strings.
    Total(i128),
    Length(i128),
}

struct Describer<'a> {
    facts: Facts<'a>,
    table: &'a Table,
    cap: Cap,
    outline: Outline,
    /// The claims, each with whether it has been written.
    claims: Vec<(Claim, bool)>,
    /// What the quantities that have been described can be.
    spans: BTreeMap<Quantity, Span>,
    /// Those whose range is a single expression.
    fixed: BTreeMap<Quantity, Expr>,
    /// The lists described so far whose items all have one length.
    grids: BTreeSet<Place>,
    guesses: Vec<String>,
}

/// A description that can be met and that accepts the examples, or why there is none.
pub fn describe(facts: Facts<'_>) -> Result<Description, String> {
    let lines: BTreeSet<usize> = facts.reading.claims.iter().map(|claim| claim.line).collect();
    let suspects = lines.iter().rev().take(MAX_SUSPECTS).map(|&line| BTreeSet::from([line]));
    let caps = [Cap::None, Cap::Total(10_000_000)];
    let caps = caps.into_iter().chain([100_000, 10_000, 1000, 100].map(Cap::Length));
    let mut trouble = String::new();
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
            let examples = facts.table.inputs.iter().try_for_each(|input| spec.validate(input));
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
    };
    let (mut text, mut fields) = (String::new(), 0..table.names.len());
    for &count in facts.layout {
        let field =
            |field| format!("{}: {}", table.names[field], describer.form(&Place::field(field)));
        let line = fields.by_ref().take(count).map(field).collect::<Vec<_>>().join("; ");
        text.extend(describer.guesses.drain(..).map(|guess| format!("{GUESSED} {guess}\n")));
        text += &format!("{line}\n");
    }
    text.extend(describer.conditions(None).iter().map(|condition| format!("where {condition}\n")));
    unsaid.extend(describer.claims.iter().filter(|it| !it.1).map(|it| it.0.line));
    Description { text, unsaid }
}

impl Describer<'_> {
    /// Ticks off the claims that `pick` makes something of.
    fn take<T>(&mut self, mut pick: impl FnMut(&Fact) -> Option<T>) -> Vec<T> {
        let mut picked = Vec::new();
        for (claim, is_said) in &mut self.claims {
            if let Some(thing) = pick(&claim.fact) {
                *is_said = true;
                picked.push(thing);
            }
        }
        picked
    }

    /// Whether `fact` is claimed. It is ticked off.
    fn says(&mut self, fact: &Fact) -> bool {
        !self.take(|claimed| (claimed == fact).then_some(())).is_empty()
    }

    /// Ticks off the claims that agree with the first that `pick` makes something of.
    fn take_first<T>(&mut self, pick: impl Fn(&Fact) -> Option<T>) -> Option<T> {
        let first = self.claims.iter().find(|it| pick(&it.0.fact).is_some())?.0.fact.clone();
        self.says(&first);
        pick(&first)
    }
}
