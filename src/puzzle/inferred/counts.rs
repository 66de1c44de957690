//! The lists of an input that gives their lengths, as a judge's does.
//!
//! All that one number counts is one list. If `n` counts the items of two lines, a cut takes the
//! same places from both, lowers `n`, and renumbers whatever refers to those places.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::graphs;
use super::plan::{self, Field, Lines, Plan, Step};
use super::structure::{Count, Level, List, Positions, Structure, Unit};
use crate::puzzle::names::Kept;

/// A shorter list may have the length of a number by chance.
const SHORTEST: usize = 4;

/// How each line of a step has as many items as a field says, less `less`.
#[derive(Clone, Copy)]
struct Width {
    field: Field,
    less: usize,
    /// The items are the letters of its one word.
    is_spelled: bool,
}

pub struct Counted<'l, 'a> {
    lines: &'l Lines<'a>,
    plan: Plan,
    /// One for each step.
    widths: Vec<Option<Width>>,
    /// Each number of a header, and the first one that equals it in every block.
    fields: BTreeMap<Field, Field>,
}

impl<'l, 'a> Counted<'l, 'a> {
    pub fn find(lines: &'l Lines<'a>) -> Option<Self> {
        let plan = plan::find(lines)?;
        let mut found = Self { lines, plan, widths: Vec::new(), fields: BTreeMap::new() };
        for step in 0..found.plan.steps.len() {
            found.widths.push(found.width(step));
            let header = |it: &Vec<Range<usize>>| Some(plan::header(&lines[it[step].start])?.len());
            let is_header = found.plan.steps[step] == Step::Line && found.widths[step].is_none();
            let count = is_header.then(|| found.plan.blocks.iter().map(header).min()?).flatten();
            for field in (0..count.unwrap_or(0)).map(|word| (step, word)) {
                let is_equal = |it: &&Field| found.values(**it).eq(found.values(field));
                let first = found.fields.keys().find(is_equal).copied();
                found.fields.insert(field, first.unwrap_or(field));
            }
        }
        let is_known =
            |it: &Step| !matches!(it, Step::Lines(field, _) if !found.fields.contains_key(field));
        let has_count = found.plan.has_tests
            || found.plan.steps.iter().any(|it| *it != Step::Line)
            || found.widths.iter().any(Option::is_some);
        (has_count && found.plan.steps.iter().all(is_known)).then_some(found)
    }

    fn values(&self, field: Field) -> impl Iterator<Item = usize> {
        self.plan.blocks.iter().map(move |block| plan::value(self.lines, block, field).unwrap_or(0))
    }

    /// Each line of a step, with its block's value of a field.
    fn each_line(&self, step: usize, field: Field) -> impl Iterator<Item = (&'l [&'a str], usize)> {
        let blocks = self.plan.blocks.iter().zip(self.values(field));
        blocks.flat_map(move |(it, value)| {
            it[step].clone().map(move |line| (&*self.lines[line], value))
        })
    }

    fn width(&self, step: usize) -> Option<Width> {
        let ways = [(0, false), (0, true), (1, false), (1, true)];
        let each = |(less, is_spelled)| {
            self.fields.values().map(move |&field| Width { field, less, is_spelled })
        };
        ways.into_iter().flat_map(each).find(|width| {
            let length = |words: &[&str]| match words {
                [word] if width.is_spelled => Some(word.chars().count()),
                _ => (!width.is_spelled).then_some(words.len()),
            };
            let fits = |(words, value)| length(words).map(|it| it + width.less) == Some(value);
            self.values(width.field).any(|it| it >= SHORTEST)
                && self.each_line(step, width.field).all(fits)
        })
    }

    pub fn spelled_lines(&self) -> impl Iterator<Item = usize> {
        let steps =
            (0..self.widths.len()).filter(|&it| self.widths[it].is_some_and(|it| it.is_spelled));
        steps.flat_map(|step| self.plan.blocks.iter().flat_map(move |block| block[step].clone()))
    }

    /// The lines of each step that no number gives the width of.
    pub fn free_lines(&self) -> impl Iterator<Item = Vec<usize>> {
        let steps = (0..self.widths.len()).filter(|&it| self.widths[it].is_none());
        steps.map(|step| self.lines_of(step))
    }

    pub fn lines_of(&self, step: usize) -> Vec<usize> {
        self.plan.blocks.iter().flat_map(|block| block[step].clone()).collect()
    }

    pub fn steps(&self) -> usize {
        self.widths.len()
    }

    fn counts_something(&self, field: Field) -> bool {
        let is_its = |it: &Field| self.fields[it] == self.fields[&field];
        self.widths.iter().flatten().any(|it| is_its(&it.field))
            || self.plan.steps.iter().any(|it| matches!(it, Step::Lines(it, _) if is_its(it)))
    }

    /// The field whose places the numbers of a step stand for, and the number of its first place.
    /// They are its items, or else the `word`th of each line.
    fn bound(&self, step: usize, word: Option<usize>) -> Option<(Field, i64)> {
        let is_header = word.is_some_and(|word| self.fields.contains_key(&(step, word)));
        if is_header && self.counts_something((step, word?)) {
            return None;
        }
        let bound = |field: Field| {
            let (mut least, mut room, mut share) = (i64::MAX, i64::MAX, 0.0_f64);
            for (words, value) in self.each_line(step, field) {
                for number in word.map_or(words, |it| words.get(it..=it).unwrap_or_default()) {
                    let number: i64 = number.parse().ok()?;
                    (least, room) =
                        (least.min(number), room.min((value as i64).saturating_sub(number)));
                    share = share.max(number as f64 / value.max(SHORTEST) as f64);
                }
            }
            let is_close = if is_header { self.counts_something(field) } else { share > 0.5 };
            let first = i64::from(least > 0);
            (is_close && least >= 0 && room >= 1 - first && room < i64::MAX)
                .then_some((field, first, share))
        };
        let others = self
            .fields
            .values()
            .filter(|it| it.0 <= step && Some(**it) != word.map(|it| (step, it)));
        // A number that counts the very lines is no bound of theirs if another one is.
        let is_own = |field: Field| matches!(self.plan.steps[step], Step::Lines(it, 0) if self.fields[&it] == field);
        let rank = |it: &(Field, i64, f64)| (!is_own(it.0), (it.2 * 1e6) as u64);
        others.filter_map(|&it| bound(it)).rev().max_by_key(rank).map(|it| (it.0, it.1))
    }

    pub fn add_to(&self, structure: &mut Structure) {
        let mut bounds = Vec::new();
        for step in 0..self.steps() {
            let words = self.lines_of(step).into_iter().map(|it| self.lines[it].len()).max();
            let words = match self.widths[step] {
                Some(width) => Vec::from_iter((!width.is_spelled).then_some(None)),
                None => (0..words.unwrap_or(0).min(plan::WIDEST_HEADER)).map(Some).collect(),
            };
            bounds
                .extend(words.into_iter().filter_map(|it| Some((step, it, self.bound(step, it)?))));
        }
        // The number of vertices is no position among the edges, however small it is.
        let limits = Vec::from_iter(bounds.iter().map(|it| it.2.0));
        let field_at = |step, word: Option<usize>| self.fields.get(&(step, word?));
        bounds
            .retain(|&(step, word, _)| field_at(step, word).is_none_or(|it| !limits.contains(it)));
        self.plan.blocks.iter().for_each(|block| self.add_block(structure, block, &bounds));
        if self.plan.has_tests {
            let unit =
                |it: &Vec<Range<usize>>| structure.unit_of_lines(it[0].start..it[it.len() - 1].end);
            let mut units = Vec::from_iter(self.plan.blocks.iter().map(unit));
            // A test's last line may be cut, and its first may not.
            units
                .iter_mut()
                .zip(&self.plan.blocks)
                .for_each(|(it, block)| it.key = structure.tokens.end(block[0].start));
            let (token, keys) =
                (structure.tokens.fields(0)[0].start, units.iter().map(|it| it.key).collect());
            structure.counts.push(Count { token, keys });
            structure.lists.push(List::new(Level::Sections, None, units));
        }
        structure.kept.insert(Kept::Counts);
        structure.kept.extend((!bounds.is_empty()).then_some(Kept::Positions));
    }

    fn add_block(
        &self,
        structure: &mut Structure,
        block: &[Range<usize>],
        bounds: &[(usize, Option<usize>, (Field, i64))],
    ) {
        let owner = Some(structure.tokens.end(block[0].start));
        let mut lists: BTreeMap<Field, (Level, Vec<Unit>)> = BTreeMap::new();
        let mut parents = BTreeMap::new();
        let size =
            structure.unit_of_lines(block[0].start..block[block.len() - 1].end).tokens[0].len();
        let counting = self.fields.values().filter(|&&it| self.counts_something(it));
        for field in
            HashSet::<Field>::from_iter(counting.copied().chain(bounds.iter().map(|it| it.2.0)))
        {
            lists.insert(field, (Level::Items, Vec::new()));
        }
        for (&field, (_, units)) in &mut lists {
            // A bound of positions may be far larger than the input, and then it stays.
            let count = plan::value(self.lines, block, field).filter(|&it| it <= 4 * size);
            units.extend((0..count.unwrap_or(0)).map(|_| structure.new_unit()));
        }
        let mut counted_lines: BTreeMap<Field, Vec<usize>> = BTreeMap::new();
        for (step, lines) in block.iter().enumerate() {
            if let Some(Width { field, less, .. }) = self.widths[step] {
                let units = &mut lists.get_mut(&field).expect("it counts these items").1;
                structure.required.extend(units.iter().take(less).map(|it| it.key));
                for line in lines.clone() {
                    let items = units.iter_mut().skip(less).zip(structure.tokens.fields(line));
                    items.for_each(|(unit, item)| unit.tokens.push(item));
                }
            }
            let Step::Lines(field, less) = self.plan.steps[step] else { continue };
            let (field, mut own) = (self.fields[&field], Vec::from_iter(lines.clone().map(Some)));
            let bound =
                |word| bounds.iter().find(|it| it.0 == step && it.1 == Some(word)).map(|it| it.2);
            let vertices = bound(0)
                .zip(bound(1))
                .filter(|(a, b)| a.0 == b.0)
                .map(|(a, b)| (a.0, a.1.min(b.1)));
            if let Some((vertices, first)) = vertices {
                let edges = graphs::add_pairs(structure, lines.clone());
                let units = &mut lists.get_mut(&vertices).expect("it bounds these numbers").1;
                // Where one number counts both, a line has to go with each vertex.
                let is_apart =
                    (vertices == field) == (less == 1) && !parents.contains_key(&vertices);
                if let Some(tree) = graphs::spanning_tree(structure, &edges, units.len(), first)
                    .filter(|_| is_apart)
                {
                    for (unit, &(_, edge)) in units.iter_mut().zip(&tree).skip(1) {
                        unit.tokens
                            .extend(own[edge].take().map(|it| structure.tokens.lines[it].clone()));
                    }
                    structure.required.insert(units[0].key);
                    structure.kept.insert(if tree.len() > edges.len() {
                        Kept::Tree
                    } else {
                        Kept::Connected
                    });
                    parents.insert(vertices, Vec::from_iter(tree.into_iter().map(|it| it.0)));
                    if less == 1 {
                        continue;
                    }
                    counted_lines
                        .insert(field, lines.clone().map(|it| structure.tokens.end(it)).collect());
                }
            }
            let (level, units) = lists.get_mut(&field).expect("it counts these lines");
            *level = Level::Lines;
            structure.required.extend(units.iter().take(less).map(|it| it.key));
            for (unit, line) in units.iter_mut().skip(less).zip(own) {
                match line {
                    Some(line) => unit.tokens.push(structure.tokens.lines[line].clone()),
                    None => _ = structure.required.insert(unit.key),
                }
            }
        }
        let keys = |field: &Field| Vec::from_iter(lists[field].1.iter().map(|it| it.key));
        for (&(step, word), first) in
            self.fields.iter().filter(|it| lists.get(it.1).is_some_and(|it| !it.1.is_empty()))
        {
            let token = structure.tokens.fields(block[step].start)[word].start;
            let keys = counted_lines.get(first).cloned().unwrap_or_else(|| keys(first));
            structure.counts.push(Count { token, keys });
        }
        for &(step, word, (field, _)) in bounds.iter().filter(|it| !lists[&it.2.0].1.is_empty()) {
            let items = block[step]
                .clone()
                .flat_map(|it| structure.tokens.fields(it).into_iter().enumerate());
            let tokens = items
                .filter(|it| word.is_none_or(|word| it.0 == word))
                .map(|it| it.1.start)
                .collect();
            let first = bounds
                .iter()
                .filter(|it| it.0 == step && it.2.0 == field)
                .map(|it| it.2.1)
                .min()
                .unwrap_or(1);
            // Values such as those of a permutation go with their own places.
            let is_own = self.widths[step].is_some_and(|it| it.field == field && it.less == 0);
            let keys = if is_own { Vec::new() } else { keys(&field) };
            let parents = parents.get(&field).cloned().unwrap_or_default();
            structure.positions.push(Positions { first, keys, parents, tokens });
        }
        structure
            .lists
            .extend(lists.into_values().map(|(level, units)| List::new(level, owner, units)));
    }

    /// A line that starts with the number of its other items, in every block.
    pub fn add_inline_counts(&self, structure: &mut Structure, lines: &[usize]) -> bool {
        let count = |&line: &usize| self.lines[line].first()?.parse::<usize>().ok();
        let fits = |line: &usize| {
            count(line) == self.lines[*line].len().checked_sub(1) && count(line).is_some()
        };
        let is_counted =
            lines.iter().all(fits) && lines.iter().any(|it| count(it) >= Some(plan::WIDEST_HEADER));
        for &line in lines.iter().filter(|_| is_counted) {
            let fields = structure.tokens.fields(line);
            let units = Vec::from_iter(
                fields[1..].iter().map(|it| Unit { key: it.start, tokens: vec![it.clone()] }),
            );
            structure.counts.push(Count {
                token: fields[0].start,
                keys: units.iter().map(|it| it.key).collect(),
            });
            structure.lists.push(List::new(Level::Items, Some(structure.tokens.end(line)), units));
        }
        is_counted
    }
}
