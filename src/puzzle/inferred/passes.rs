//! Proposes ever smaller inputs: fewer sections, lines, rows and columns, then items, then lower
//! numbers and emptier grids.

use std::collections::BTreeMap;
use std::ops::Range;

use super::cut::{Cut, allowed};
use super::render::render;
use super::structure::{Column, Filling, Level, List, Structure};
use crate::model::Value;
use crate::puzzle::format::{Gate, Input};

/// At first a list is cut into no more pieces than this, so that each list gets its turn early.
const FIRST_PIECES: usize = 8;
/// A grid of no more rows can be read as it is.
const FEW_ROWS: usize = 10;
/// With more different numbers than this, they are only lowered all at once.
const MOST_LOWERED: usize = 40;
/// How many values are looked at for one that a number may take.
const MOST_SKIPPED: usize = 400;

/// Its text, and what later cuts start from.
pub fn input_of(structure: &Structure, cut: &Cut) -> Option<Input> {
    Some(vec![Value::Str(render(structure, cut, None)?), Value::Str(cut.encode())])
}

pub struct Shrinker<'a> {
    pub structure: &'a Structure,
    pub cut: Cut,
    pub gate: &'a mut dyn Gate,
}

impl Shrinker<'_> {
    pub fn run(&mut self) {
        let mut pieces = FIRST_PIECES;
        while !self.gate.is_over() {
            let before = self.cut.clone();
            let Structure { lists, by_value, .. } = self.structure;
            let (lines, items) =
                lists.split_at(lists.partition_point(|it| it.level < Level::Items));
            lines.iter().chain(by_value).chain(items).for_each(|it| self.cut_list(it, 0..pieces));
            let longest = self.structure.lists.iter().map(|it| self.cut.units(it).len()).max();
            let is_finest = longest <= Some(pieces) || self.gate.is_stuck();
            if self.cut == before && is_finest {
                self.lower_numbers();
                self.structure.fillings.iter().for_each(|it| self.empty_cells(it));
                if self.cut == before {
                    return;
                }
            } else if self.cut == before {
                pieces *= 4;
            }
        }
    }

    /// Goes on from the first of these that is kept, and returns its tag.
    fn offer<T: Send>(&mut self, candidates: impl Iterator<Item = (T, Cut)> + Send) -> Option<T> {
        let (structure, mut tags) = (self.structure, Vec::new());
        let mut inputs = candidates.filter_map(|(tag, cut)| {
            let input = input_of(structure, &cut)?;
            tags.push((tag, input[1].clone()));
            Some(input)
        });
        let index = self.gate.first(&mut inputs)?;
        let (tag, encoded) = tags.swap_remove(index);
        self.cut = Cut::decode(encoded.as_str()?)?;
        Some(tag)
    }

    /// Halves, then quarters and so on, from the end: the start of an input is more often valid.
    /// It goes to the first of these numbers of `pieces` even if it is stuck, and no further than the last.
    fn cut_list(&mut self, list: &List, pieces: Range<usize>) {
        let (structure, mut left) = (self.structure, self.cut.units(list));
        let mut length = left.len();
        while length > 1 && !self.gate.is_over() {
            length = length.min(left.len()).div_ceil(2);
            let most = if self.gate.is_stuck() { pieces.start } else { pieces.end };
            if left.len() > most * length {
                return;
            }
            let (mut end, width) = (left.len(), length.next_multiple_of(list.step));
            while end > 0 && !self.gate.is_over() {
                let (cut, ends) = (self.cut.clone(), (1..=end).rev().step_by(length.max(1)));
                let ranges = ends.map(|end| end.saturating_sub(width)..end);
                let cuts = ranges.flat_map(|it| {
                    without(structure, &cut, list, &left, it.clone())
                        .into_iter()
                        .map(move |cut| (it.start, cut))
                });
                end = self.offer(cuts).unwrap_or(0);
                left = self.cut.units(list);
                end = end.min(left.len());
            }
        }
    }

    /// A grid that has to stay large shows more with less in it, and may then lose more rows.
    fn empty_cells(&mut self, Filling { rows, cells, list, .. }: &Filling) {
        let (before, tokens) = (self.cut.clone(), &self.structure.tokens);
        if rows.clone().filter(|&it| before.alive[tokens.end(it)]).count() > FEW_ROWS {
            let gone = Vec::from_iter((0..cells.len()).filter(|&it| !before.alive[cells[it]]));
            self.cut.remove(list, &gone);
            let left = self.cut.units(list).len();
            self.cut_list(list, FIRST_PIECES..left);
            if self.cut.units(list).len() == left {
                self.cut = before;
            }
        }
    }

    fn lower_numbers(&mut self) {
        let numbers = Numbers::of(self.structure, &self.cut);
        let mut all = self.cut.clone();
        numbers.0.keys().for_each(|&it| numbers.lower(&mut all, it, 0));
        if all == self.cut
            || !self.gate.takes_lower_numbers()
            || self.offer([((), all)].into_iter()).is_some()
            || numbers.0.len() > MOST_LOWERED
        {
            return;
        }
        for &first in numbers.0.keys() {
            while !self.gate.is_over() {
                let (cut, now) = (self.cut.clone(), value(&self.cut, first.1));
                let lowered = [0, now / 10, now / 2].into_iter().filter_map(|least| {
                    let mut lowered = cut.clone();
                    numbers.lower(&mut lowered, first, least.abs());
                    (lowered != cut).then_some(((), lowered))
                });
                if self.offer(lowered).is_none() {
                    break;
                }
            }
        }
    }
}

/// The ways to cut this range of the units that are `left`. A square loses columns too: the same
/// ones, or those from the other side.
pub fn without(
    structure: &Structure,
    cut: &Cut,
    list: &List,
    left: &[usize],
    range: Range<usize>,
) -> Vec<Cut> {
    let Some(units) = allowed(structure, list, left, range.clone()) else { return Vec::new() };
    let mut shorter = cut.clone();
    shorter.remove(list, &units);
    let Some(columns) = &list.columns else { return vec![shorter] };
    let mut free = cut.units(columns);
    free.retain(|&it| !structure.required.contains(&columns.units[it].key));
    let Some(last) = free.len().checked_sub(units.len()) else { return Vec::new() };
    let mut starts = vec![range.start.min(last), last - range.start.min(last), 0, last];
    starts.sort_unstable();
    starts.dedup();
    let narrower = |start: usize| {
        let mut cut = shorter.clone();
        cut.remove(columns, &free[start..start + units.len()]);
        cut
    };
    starts.into_iter().map(narrower).collect()
}

fn value(cut: &Cut, first: i64) -> i64 {
    cut.lowered.get(&first).copied().unwrap_or(first)
}

/// The columns of each number that is left, by its magnitude and its first value.
pub struct Numbers<'a>(pub BTreeMap<(i64, i64), Vec<&'a Column>>);

impl<'a> Numbers<'a> {
    pub fn of(structure: &'a Structure, cut: &Cut) -> Self {
        let mut numbers: BTreeMap<_, Vec<&Column>> = BTreeMap::new();
        for column in &structure.columns {
            let left = column.tokens.iter().filter(|&&it| cut.alive[it]);
            for first in left.filter_map(|&it| structure.tokens.number(it)) {
                let columns = numbers.entry((first.abs(), first)).or_default();
                if columns.last().is_none_or(|it| !std::ptr::eq(*it, column)) {
                    columns.push(column);
                }
            }
        }
        Self(numbers)
    }

    /// Takes a number as near to zero as it may go, but no nearer than `least`. It keeps its sign, and
    /// stays beyond the one before it, so that what was in order, equal or distinct is so still.
    pub fn lower(&self, cut: &mut Cut, key: (i64, i64), least: i64) {
        let (columns, sign, now) = (&self.0[&key], key.1.signum(), value(cut, key.1).abs());
        let nearer = self.0.range(..key).map(|it| it.0.1).rfind(|it| it.signum() == sign);
        let least = least.max(nearer.map_or(1, |it| value(cut, it).abs() + 1));
        let bound = |it: &&Column| if sign > 0 { it.least } else { -it.most };
        let least = columns.iter().map(bound).fold(least, i64::max);
        let choices = columns.iter().flat_map(|it| &it.choices).map(|it| it * sign);
        let values =
            (least..now).take(MOST_SKIPPED).chain(choices.filter(|it| (least..now).contains(it)));
        let lowest =
            values.map(|it| it * sign).find(|&value| columns.iter().all(|it| it.allows(value)));
        cut.lowered.extend(lowest.map(|it| (key.1, it)));
    }
}
