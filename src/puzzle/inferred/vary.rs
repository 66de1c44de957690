//! Other inputs like the user's: random parts of it, and those a small step from a given one.

use rand::RngExt;

use super::cut::{Cut, allowed};
use super::passes::{Numbers, input_of, without};
use super::render::render;
use super::structure::{Level, List, Structure};
use crate::model::Value;
use crate::puzzle::format::Input;
use crate::spec::Rng;

/// How many cuts are drawn for one input, each of fewer lists.
const DRAWS: usize = 6;
/// So many numbers are each changed by a step.
const MOST_CHANGED: usize = 40;
/// So many of the units that are gone are each tried in a place of one that is left.
const STAND_INS: usize = 6;

/// About so many lines of the input. Where lines cannot go, their items do.
pub fn part(structure: &Structure, size: usize, rng: &mut Rng) -> Option<Input> {
    let lines = structure.tokens.lines.len();
    let share = match size < lines {
        true => size as f64 / lines as f64,
        false => rng.random_range(0.05_f64..0.95).powi(if lines < 10 { 3 } else { 1 }),
    };
    (0..DRAWS).find_map(|draw| {
        let (mut cut, whole) = (Cut::whole(structure), Cut::whole(structure));
        for list in &structure.lists {
            let is_inner = list.owner.is_some() && structure.lists[0].level == Level::Sections
                || list.level == Level::Items && list.joins.is_some() && lines >= 10;
            if (!is_inner || size <= 2) && (draw == 0 || rng.random_ratio(1, 2)) {
                keep_window(structure, &mut cut, list, share, rng);
            }
        }
        if cut == whole {
            let numbers = Numbers::of(structure, &cut);
            for &key in numbers.0.keys() {
                numbers.lower(&mut cut, key, (key.0 as f64 * share.max(0.1)) as i64);
            }
        }
        input_of(structure, &cut)
    })
}

/// Keeps a random run of the list's units.
fn keep_window(structure: &Structure, cut: &mut Cut, list: &List, share: f64, rng: &mut Rng) {
    let count = cut.units(list).len();
    let kept = ((count as f64 * share).round() as usize).clamp(1, count.max(1));
    let start = rng.random_range(0..=count.saturating_sub(kept));
    for range in [start + kept..count, 0..start] {
        let left = cut.units(list);
        let range = range.start..range.end.min(left.len());
        if range.is_empty() {
        } else if list.columns.is_some() {
            let mut ways = without(structure, cut, list, &left, range);
            if !ways.is_empty() {
                *cut = ways.swap_remove(rng.random_range(0..ways.len()));
            }
        } else if let Some(units) = allowed(structure, list, &left, range) {
            cut.remove(list, &units);
        }
    }
}

/// Inputs of the same size: with one number changed by a step, or one line in the place of another.
pub fn neighbours(structure: &Structure, cut: &Cut) -> Vec<Input> {
    let (mut inputs, mut cuts) = (Vec::new(), Vec::new());
    let numbers = structure
        .columns
        .iter()
        .flat_map(|column| column.tokens.iter().map(move |&it| (it, column)));
    for (token, column) in numbers.filter(|it| cut.alive[it.0]).take(MOST_CHANGED) {
        let Some(first) = structure.tokens.number(token) else { continue };
        let now = cut.lowered.get(&first).copied().unwrap_or(first);
        for sign in [1, -1] {
            let value = (1..100).map(|step| now + sign * step).find(|&it| column.allows(it));
            // No cut gives this text, so it cannot be shrunk further.
            let text = value.and_then(|value| render(structure, cut, Some((token, value))));
            inputs.extend(text.map(|text| vec![Value::Str(text)]));
        }
    }
    for list in structure.lists.iter().filter(|it| it.level <= Level::Lines && it.columns.is_none())
    {
        let left = cut.units(list);
        let is_free = |unit: &usize| !structure.required.contains(&list.units[*unit].key);
        for &unit in left.iter().filter(|it| is_free(it)).take(4) {
            let class = |it: usize| list.joins.as_ref().map(|joins| joins.classes[it]);
            let others = (unit + 1..list.units.len()).take_while(|it| !left.contains(it));
            let others = others.chain((0..unit).rev().take_while(|it| !left.contains(it)));
            // Only a unit that no other list runs through can come back whole.
            let is_plain = structure.counts.is_empty()
                && structure.lists.iter().all(|it| it.level != Level::Columns);
            for other in others.filter(|&it| is_plain && class(it) == class(unit)).take(STAND_INS) {
                let mut cut = Cut { lowered: Default::default(), ..cut.clone() };
                cut.remove(list, &[unit]);
                cut.alive[list.units[other].key] = true;
                list.units[other].tokens.iter().for_each(|it| cut.alive[it.clone()].fill(true));
                cuts.push(cut);
            }
        }
    }
    inputs.extend(cuts.iter().filter_map(|cut| input_of(structure, cut)));
    inputs
}
