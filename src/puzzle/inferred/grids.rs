//! Lines of one width, whose letters are the cells of a grid.

use std::collections::HashMap;
use std::ops::Range;

use super::mazes;
use super::structure::{Filling, Level, List, Structure};
use super::tokens::{Tokens, look};
use crate::puzzle::names::Kept;

/// A block with so many times more rows than columns is a list of codes, whose width is given.
const TALLEST: usize = 4;
/// More letters than this that come once each are no landmarks.
const MOST_LANDMARKS: usize = 12;
const FEW_LETTERS: usize = 8;
/// In fewer cells, a letter may come once by chance.
const FEWEST_CELLS: usize = 36;
const EMPTY: &str = ".";

/// The longest runs of lines without blanks that have one width, and are neither numbers nor
/// names with a mark between them.
pub fn find(lines: &[Vec<&str>]) -> Vec<Range<usize>> {
    let width = |words: &Vec<&str>| if let [word] = words[..] { word.chars().count() } else { 0 };
    let (mut grids, mut at) = (Vec::new(), 0_usize);
    for run in lines.chunk_by(|a, b| width(a) == width(b)) {
        let (width, rows) = (width(&run[0]), run.iter().flatten());
        let marks =
            |row: &str| Vec::from_iter(row.chars().map(|it| (!it.is_alphanumeric()).then_some(it)));
        let first = marks(run[0].first().unwrap_or(&""));
        let is_template = first.contains(&None)
            && first.iter().any(Option::is_some)
            && rows.clone().all(|it| marks(it) == first);
        let is_number = |row: &&str| row.parse::<i64>().is_ok_and(|it| it.to_string() == *row);
        let are_numbers = run.len() != width && rows.clone().all(is_number);
        let has_commas = rows.clone().any(|row| row.contains([',', '"']));
        // Some lines of a longer list have one width by chance.
        let is_item = |index: usize| match lines.get(index).map(|it| &it[..]) {
            Some([word]) if is_number(word) => index > 0 && rows.clone().all(is_number),
            Some([word]) => !word.ends_with(':'),
            _ => false,
        };
        let is_whole = !at.checked_sub(1).is_some_and(is_item) && !is_item(at + run.len());
        if run.len() >= 3 && width >= 3 && is_whole && !is_template && !are_numbers && !has_commas {
            grids.push(at..at + run.len());
        }
        at += run.len();
    }
    grids
}

/// Keeps the letters that come once, such as a start and an end, and a wall around the edge.
pub fn keep_landmarks(structure: &mut Structure, rows: Range<usize>) {
    let tokens = &structure.tokens;
    let width = tokens.body(rows.start).len();
    if rows.len() > TALLEST * width || rows.len() * width < FEWEST_CELLS {
        return;
    }
    let cell = |row: usize, column: usize| tokens.lines[row].start + column;
    let places = |cells: &mut dyn Iterator<Item = usize>| {
        let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
        cells.for_each(|it| places.entry(tokens.text_of(it)).or_default().push(it));
        places
    };
    let all = places(&mut rows.clone().flat_map(|row| tokens.body(row)));
    let common = Vec::from_iter(
        all.iter().filter(|it| it.1.len() > 1).map(|it| it.0.chars().next().map(look)),
    );
    // Among many letters like it, one may come once by chance.
    let stands_out = |letter: &str| {
        common.len() <= FEW_LETTERS || !common.contains(&letter.chars().next().map(look))
    };
    let single = Vec::from_iter(
        all.iter().filter(|it| it.1.len() == 1 && stands_out(it.0)).map(|it| it.1[0]),
    );
    if (1..=MOST_LANDMARKS).contains(&single.len()) {
        let mut letters = Vec::from_iter(single.iter().map(|&it| tokens.text_of(it).to_owned()));
        letters.sort();
        structure.kept.insert(Kept::Letters(letters));
        structure.required.extend(single);
    }
    let (top, bottom) = (rows.start, rows.end - 1);
    let sides = (top + 1..bottom).flat_map(|row| [cell(row, 0), cell(row, width - 1)]);
    let mut edge =
        Vec::from_iter(places(&mut tokens.body(top).chain(tokens.body(bottom)).chain(sides)));
    edge.sort_by_key(|it| it.1.len());
    let Some((wall, cells)) = edge.pop() else { return };
    let gaps = Vec::from_iter(edge.into_iter().flat_map(|it| it.1));
    // An edge that is empty like most of the grid is no wall.
    let is_rare_inside = (all[wall].len() - cells.len()) * 4 < (rows.len() - 2) * (width - 2) * 3;
    if gaps.len() <= 2 && is_rare_inside {
        let corners =
            [top, bottom].into_iter().flat_map(|row| [cell(row, 0), cell(row, width - 1)]);
        let open = all.iter().filter(|it| *it.0 != wall).map(|it| (it.1.len(), it.1[0]));
        let floor = open.max().map(|it| it.1);
        structure.required.extend(corners.chain(gaps));
        structure.kept.insert(Kept::Border);
        if let Some(floor) = floor {
            mazes::add(structure, rows, cells[0], floor);
        }
    }
}

/// Its rows and its columns. A square stays square, and an odd side odd, since programs count on a
/// single size and on a middle cell.
pub fn add(structure: &mut Structure, rows: Range<usize>, owner: Option<usize>) {
    let units = rows.clone().map(|row| structure.unit_of_lines(row..row + 1)).collect();
    let (mut lines, width) =
        (List::new(Level::Lines, owner, units), structure.tokens.body(rows.start).len());
    if rows.len() > TALLEST * width {
        structure.kept.insert(Kept::Width);
        return structure.lists.push(lines);
    }
    let mut units = Vec::from_iter((0..width).map(|_| structure.new_unit()));
    for row in rows.clone() {
        units
            .iter_mut()
            .zip(structure.tokens.body(row))
            .for_each(|(unit, it)| unit.tokens.push(it..it + 1));
    }
    let mut columns = List::new(Level::Columns, owner, units);
    for list in [&mut lines, &mut columns] {
        (list.least, list.step) = (2, 1 + list.units.len() % 2);
    }
    structure.kept.insert(Kept::Grid { is_square: width == rows.len() });
    add_filling(structure, rows.clone(), owner);
    if width == rows.len() {
        lines.columns = Some(Box::new(columns));
    } else {
        structure.lists.push(columns);
    }
    structure.lists.push(lines);
}

/// Where a grid has empty cells, others may be emptied. Landmarks stay, and so do all the walls of a
/// walled grid, since its corridors may be part of the puzzle.
fn add_filling(structure: &mut Structure, rows: Range<usize>, owner: Option<usize>) {
    let (tokens, required) = (&structure.tokens, &structure.required);
    let mut cells = Vec::from_iter(rows.clone().flat_map(|row| tokens.body(row)));
    let Some(&floor) = cells.iter().find(|&&it| tokens.text_of(it) == EMPTY) else { return };
    let wall = required.contains(&cells[0]).then(|| tokens.text_of(cells[0]));
    let halves = halves(tokens, &cells);
    let may_go = |text| text != EMPTY && Some(text) != wall && !halves.contains(&text);
    cells.retain(|it| !required.contains(it) && may_go(tokens.text_of(*it)));
    // Cells of one letter belong together, as a key does with its door.
    cells.sort_by_cached_key(|&it| tokens.text_of(it).to_lowercase());
    let units = cells.iter().map(|_| structure.new_unit()).collect();
    let list = List::new(Level::Items, owner, units);
    structure.fillings.push(Filling { rows, floor, cells, list });
}

/// The letters that never come without one another, side by side, as in a box `[]`.
fn halves<'t>(tokens: &'t Tokens, cells: &[usize]) -> Vec<&'t str> {
    let (mut letters, mut pairs) = (HashMap::<_, usize>::new(), HashMap::<_, usize>::new());
    for &cell in cells {
        *letters.entry(tokens.text_of(cell)).or_default() += 1;
        *pairs.entry([cell, cell + 1].map(|it| tokens.text_of(it))).or_default() += 1;
    }
    pairs.retain(|pair, count| *count > 1 && pair.iter().all(|it| letters.get(it) == Some(count)));
    pairs.into_keys().flatten().collect()
}
