//! The lists of an input that gives no lengths: its sections between blank lines, and their lines.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::grids;
use super::structure::{EDGE, Joins, Level, List, Structure, class_of, runs};
use super::tokens::{Kind, Tokens};
use crate::puzzle::names::Kept;

/// So many sections are records, whatever they look like. Fewer are if so many look alike.
const MANY: usize = 8;
const ALIKE: usize = 3;
/// In a section of so few lines, one that starts with a word of its own is a setting.
const FEW_LINES: usize = 5;

/// Sections that look alike, or one by itself.
pub struct Group {
    pub sections: Vec<Range<usize>>,
}

impl Group {
    /// Each has as many lines, so each line has a role of its own.
    fn is_rigid(&self) -> bool {
        self.sections.len() > 1 && self.sections.iter().all(|it| it.len() == self.sections[0].len())
    }

    /// Its lines, with those that share a template together.
    pub fn templates(&self, tokens: &Tokens) -> Vec<Vec<usize>> {
        let (mut templates, is_rigid) = (BTreeMap::<_, Vec<usize>>::new(), self.is_rigid());
        for (place, line) in self.sections.iter().flat_map(|it| it.clone().enumerate()) {
            templates
                .entry((is_rigid.then_some(place), class(tokens, line)))
                .or_default()
                .push(line);
        }
        templates.into_values().collect()
    }
}

/// What a line starts with: `mem[8] = 11` and `mem[70] = 2` are of one class, and `mask = 1X` of another.
fn class(tokens: &Tokens, line: usize) -> u64 {
    let field = tokens.body(line).skip_while(|&it| tokens.kind(it) == Kind::Blank);
    let field = field.take_while(|&it| tokens.kind(it) != Kind::Blank);
    let is_sign = |it: &usize| "([{<-+".contains(tokens.text_of(*it));
    let mut kinds = Vec::from_iter(field.skip_while(is_sign).map(|it| tokens.kind(it)));
    kinds.dedup();
    kinds.truncate(3);
    class_of((!tokens.is_spelled[line]).then_some(kinds))
}

pub fn groups(tokens: &Tokens) -> Vec<Group> {
    let is_blank = |line: usize| tokens.line_text(line).trim().is_empty();
    let lines = Vec::from_iter(0..tokens.lines.len());
    let runs = lines.chunk_by(|a, b| is_blank(*a) == is_blank(*b)).filter(|it| !is_blank(it[0]));
    let sections = Vec::from_iter(runs.map(|it| it[0]..it[0] + it.len()));
    // A line by itself is not like a block.
    let look =
        |it: &Range<usize>| (class(tokens, it.start), class(tokens, it.end - 1), it.len() > 1);
    let mut counts: HashMap<_, usize> = HashMap::new();
    sections.iter().for_each(|it| *counts.entry(look(it)).or_default() += 1);
    let is_record = |it: &Range<usize>| {
        let is_inner = it.start > sections[0].start && it.end < lines.len();
        counts[&look(it)] >= ALIKE || sections.len() >= MANY && is_inner
    };
    let (records, others): (Vec<_>, Vec<_>) = sections.iter().cloned().partition(is_record);
    let others = others.into_iter().map(|it| vec![it]);
    others.chain([records]).filter(|it| !it.is_empty()).map(|sections| Group { sections }).collect()
}

pub fn add(structure: &mut Structure, groups: &[Group], grids: &[Range<usize>]) {
    if groups.len() > 1 || groups.iter().any(|it| it.sections.len() > 1) {
        structure.kept.insert(Kept::Sections);
    }
    let widths = Vec::from_iter(groups.iter().flat_map(|it| it.templates(&structure.tokens)));
    let widths =
        HashSet::<usize>::from_iter(widths.iter().filter_map(|it| columns(&structure.tokens, it)));
    for group in groups {
        let mut owners = vec![None; group.sections.len()];
        if group.sections.len() > 1 {
            let mut units = Vec::new();
            for (section, owner) in group.sections.iter().zip(&mut owners) {
                // With the blank line after it. The last has none, and the end of a cut is trimmed.
                let lines = section.start..(section.end + 1).min(structure.tokens.lines.len());
                let mut unit = structure.new_unit();
                (unit.tokens, *owner) = (structure.unit_of_lines(lines).tokens, Some(unit.key));
                units.push(unit);
            }
            structure.lists.push(List::new(Level::Sections, None, units));
        }
        // As many lines as another section has columns are likely to be about those.
        let is_legend =
            groups.len() > 1 && matches!(&group.sections[..], [it] if widths.contains(&it.len()));
        if !group.is_rigid() && !is_legend {
            add_lines(structure, group, &owners, grids);
        }
    }
}

/// How many numbers each line of a wide table has.
fn columns(tokens: &Tokens, lines: &[usize]) -> Option<usize> {
    let count = |&line: &usize| tokens.of_kind(line, Kind::Number).count();
    let first = count(lines.first()?);
    (first >= MANY && lines.len() > 1 && lines.iter().all(|it| count(it) == first)).then_some(first)
}

fn add_lines(
    structure: &mut Structure,
    group: &Group,
    owners: &[Option<usize>],
    grids: &[Range<usize>],
) {
    let classes =
        |it: &Range<usize>| Vec::from_iter(it.clone().map(|line| class(&structure.tokens, line)));
    let classes = Vec::from_iter(group.sections.iter().map(classes));
    let mut seen = HashSet::from_iter(classes.iter().flat_map(|it| runs(it, 2)));
    // One input shows one ending. It may end after any kind of line but a heading.
    if let [only] = &classes[..] {
        let is_shared = |class: &u64| only.iter().filter(|it| *it == class).take(2).count() > 1;
        let shared =
            Vec::from_iter(HashSet::<&u64>::from_iter(only).into_iter().filter(|it| is_shared(it)));
        seen.extend(
            shared
                .into_iter()
                .filter(|_| only.last().is_some_and(is_shared))
                .map(|&it| vec![it, EDGE]),
        );
    }
    // Where lines come in any order, any may be the first.
    let kinds = HashSet::<u64>::from_iter(classes.iter().flatten().copied());
    if kinds.iter().all(|&a| kinds.iter().all(|&b| seen.contains(&vec![a, b]))) {
        seen.extend(kinds.iter().flat_map(|&it| [vec![EDGE, it], vec![it, EDGE]]));
    }
    let seen = Arc::new(seen);
    for ((section, classes), &owner) in group.sections.iter().zip(classes).zip(owners) {
        let is_most =
            |it: &&Range<usize>| section.contains(&it.start) && it.len() + 2 >= section.len();
        if let Some(grid) = grids.iter().find(is_most) {
            grids::add(structure, grid.clone(), owner);
            continue;
        }
        let tokens = &structure.tokens;
        let label = |line| tokens.line_text(line).split_once(": ").map(|it| it.0);
        let is_setting =
            |line: &usize| label(*line).is_some_and(|it| !it.contains(char::is_numeric));
        if group.sections.len() == 1 && section.len() <= FEW_LINES {
            structure.required.extend(section.clone().filter(is_setting).map(|it| tokens.end(it)));
        }
        let units = section.clone().map(|line| structure.unit_of_lines(line..line + 1)).collect();
        if group.sections.len() == 1 && kinds.len() == 1 {
            structure.by_value.extend(by_value(structure, section.clone()));
        }
        let joins = Some(Joins { classes, nesting: Vec::new(), seen: seen.clone(), width: 2 });
        structure.lists.push(List { joins, ..List::new(Level::Lines, owner, units) });
        structure.kept.extend((section.len() > 1).then_some(Kept::Templates));
    }
}

/// The lines in the order of the numbers that they start with, unless that is their order.
fn by_value(structure: &Structure, lines: Range<usize>) -> Option<List> {
    let value =
        |line: usize| Some((structure.tokens.number(structure.tokens.lines[line].start)?, line));
    let mut lines = lines.map(value).collect::<Option<Vec<_>>>().filter(|it| !it.is_sorted())?;
    lines.sort_unstable();
    let units = lines.into_iter().map(|(_, line)| structure.unit_of_lines(line..line + 1));
    Some(List::new(Level::Lines, None, units.collect()))
}
