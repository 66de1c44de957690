//! The state of a description while it is written.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::Outline;
use crate::import::constraints::Reading;
use crate::import::examples::{Design, Sample};
use crate::import::fact::{Claim, Expr, Fact, Measure, NO_LINE, Place, Quantity, Span};
use crate::import::table::Table;
use crate::text::Words;

/// What is known about the puzzle.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub table: &'a Table,
    pub reading: &'a Reading,
    /// How many fields each line of the input has.
    pub layout: &'a [usize],
    /// The inputs as text, if the solution is a program.
    pub samples: &'a [Sample],
    pub design: Option<&'a Design>,
    pub mentions_tree: bool,
    pub mentions_grid: bool,
}

/// How to keep a description within the number of values that one input may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Cap {
    None,
    /// On the total length of each list of lists or strings.
    Total(i128),
    Length(i128),
}

pub struct Describer<'a> {
    pub facts: Facts<'a>,
    pub table: &'a Table,
    pub cap: Cap,
    pub outline: Outline,
    /// The claims, each with whether it has been written.
    pub claims: Vec<(Claim, bool)>,
    /// What the quantities that have been described can be.
    pub spans: BTreeMap<Quantity, Span>,
    /// Those whose range is a single expression.
    pub fixed: BTreeMap<Quantity, Expr>,
    /// The lists described so far whose items all have one length.
    pub grids: BTreeSet<Place>,
    pub guesses: Vec<Words>,
    /// The parameters so far of the method that is being described.
    pub parameters: Vec<usize>,
}

impl Describer<'_> {
    /// Whether `field` is described before `later`, and so has a name there. A method's parameter
    /// has one only within that method.
    pub fn is_before(&self, field: usize, later: usize) -> bool {
        match self.facts.design {
            Some(design) if field >= design.shared => self.parameters.contains(&field),
            _ => field < later,
        }
    }

    /// Ticks off the claims that `pick` makes something of.
    pub fn take<T>(&mut self, mut pick: impl FnMut(&Fact) -> Option<T>) -> Vec<T> {
        let mut picked = Vec::new();
        for (claim, is_said) in &mut self.claims {
            if let Some(thing) = pick(&claim.fact) {
                *is_said = true;
                picked.push(thing);
            }
        }
        picked
    }

    /// Whether the layout has `of` for the length of something.
    pub fn is_count(&self, of: &Quantity) -> bool {
        let mut lengths =
            self.claims.iter().filter(|it| it.0.line == NO_LINE).map(|it| it.0.fact.quantities());
        of.measure == Measure::Value
            && lengths
                .any(|it| it.contains(of) && it.iter().any(|it| it.measure == Measure::Length))
    }

    /// Whether all of `facts` are claimed. None is ticked off.
    pub fn are_claimed(&self, facts: &[Fact]) -> bool {
        facts.iter().all(|fact| self.claims.iter().any(|it| it.0.fact == *fact))
    }

    /// Whether `fact` is claimed. It is ticked off.
    pub fn says(&mut self, fact: &Fact) -> bool {
        !self.take(|claimed| (claimed == fact).then_some(())).is_empty()
    }

    /// Ticks off the claims that agree with the first that `pick` makes something of.
    pub fn take_first<T>(&mut self, pick: impl Fn(&Fact) -> Option<T>) -> Option<T> {
        let first = self.claims.iter().find(|it| pick(&it.0.fact).is_some())?.0.fact.clone();
        self.says(&first);
        pick(&first)
    }
}
