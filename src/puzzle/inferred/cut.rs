//! What is left of the input after some cuts, and the cuts that may follow.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use super::structure::{EDGE, List, Structure};

/// How many units further a cut may go, to end at a place where it is allowed.
const REACH: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    /// One for each key.
    pub alive: Vec<bool>,
    /// The numbers that were lowered, by their first value. Equal ones change together.
    pub lowered: BTreeMap<i64, i64>,
}

impl Cut {
    pub fn whole(structure: &Structure) -> Self {
        Self { alive: vec![true; structure.keys], lowered: BTreeMap::new() }
    }

    /// The indices of the units that are left.
    pub fn units(&self, list: &List) -> Vec<usize> {
        match list.owner.is_none_or(|it| self.alive[it]) {
            true => (0..list.units.len()).filter(|&it| self.alive[list.units[it].key]).collect(),
            false => Vec::new(),
        }
    }

    pub fn remove(&mut self, list: &List, units: &[usize]) {
        for unit in units.iter().map(|&it| &list.units[it]) {
            self.alive[unit.key] = false;
            unit.tokens.iter().for_each(|tokens| self.alive[tokens.clone()].fill(false));
        }
    }

    /// The lengths of the runs of keys that are alive and dead in turn, then the lowered numbers.
    pub fn encode(&self) -> String {
        let mut text = String::from(if self.alive.first() == Some(&false) { "0 " } else { "" });
        self.alive.chunk_by(|a, b| a == b).for_each(|run| _ = write!(text, "{} ", run.len()));
        self.lowered.iter().for_each(|(from, to)| _ = write!(text, "{from}>{to} "));
        text
    }

    pub fn decode(text: &str) -> Option<Self> {
        let mut cut = Self { alive: Vec::new(), lowered: BTreeMap::new() };
        for (word, index) in text.split_whitespace().zip(0..) {
            match word.split_once('>') {
                Some((from, to)) => _ = cut.lowered.insert(from.parse().ok()?, to.parse().ok()?),
                None => cut.alive.extend(std::iter::repeat_n(index % 2 == 0, word.parse().ok()?)),
            }
        }
        Some(cut)
    }
}

/// The units to remove for a cut of about this `range` of the `left` ones, if one is allowed.
pub fn allowed(
    structure: &Structure,
    list: &List,
    left: &[usize],
    range: Range<usize>,
) -> Option<Vec<usize>> {
    let is_free = |unit: &usize| {
        let key = &list.units[*unit].key;
        !structure.required.contains(key) && !structure.fixed.contains(key)
    };
    let most = left.len().checked_sub(list.least)?;
    let Some(joins) = &list.joins else {
        let mut units = Vec::from_iter(left[range].iter().copied().filter(is_free).take(most));
        units.truncate(units.len() - units.len() % list.step);
        return Some(units).filter(|it| !it.is_empty());
    };
    let class =
        |at: Option<usize>| at.and_then(|at| left.get(at)).map_or(EDGE, |&it| joins.classes[it]);
    let nesting = |at: usize| joins.nesting.get(left.get(at).copied().unwrap_or(list.units.len()));
    let is_allowed = |start: usize, end: usize| {
        // The classes on both sides of the gap, with no more than one edge on either.
        let before = (1..joins.width)
            .rev()
            .filter(|&back| back <= start + 1)
            .map(|back| class(start.checked_sub(back)));
        let after = (end..end + joins.width - 1)
            .take_while(|&at| at <= left.len())
            .map(|at| class(Some(at)));
        (end - start).is_multiple_of(list.step)
            && nesting(start) == nesting(end)
            && Vec::from_iter(before.chain(after))
                .windows(joins.width)
                .all(|run| joins.seen.contains(run))
    };
    let first = range.clone().find(|&at| is_free(&left[at]))?;
    // A long cut may start a little later too, as one from the very start of a line has to.
    (first..range.end).take(1 + range.len().min(32) / 4).find_map(|start| {
        let last = left.len().min(start + most).min(range.end + REACH);
        let last = (start..last).find(|&at| !is_free(&left[at])).unwrap_or(last);
        let wanted = range.end.min(last);
        let near = (0..REACH.min(4 * range.len() + 16))
            .flat_map(|by| [wanted + by, wanted.saturating_sub(by)]);
        let mut ends = near.chain(wanted..=last).filter(|&end| start < end && end <= last);
        ends.find(|&end| is_allowed(start, end)).map(|end| left[start..end].to_vec())
    })
}
