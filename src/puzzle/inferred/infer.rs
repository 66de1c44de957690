//! Infers the structure of an input from nothing but its text.

use std::cmp::Reverse;

use regex::regex;

use super::counts::Counted;
use super::cut::allowed;
use super::structure::{EDGE, Level, List, Structure};
use super::tokens::Tokens;
use super::{grids, items, names, numbers, relations, sections, tables};
use crate::model::Value;
use crate::puzzle::names::Kept;

/// A line of so many letters and no separator is a sequence of them, and no name.
const LONG_WORD: usize = 16;
/// Grids that are less than one in so many of the sections, and of the lines, are none.
const FEW_GRIDS: usize = 4;

/// Every line of `text` ends with a line feed.
pub fn infer(text: &str, arguments: Option<Vec<Value>>) -> Structure {
    let mut structure = if arguments.is_some() { of_arguments(text) } else { of_text(text) };
    structure.arguments = arguments;
    protect(&mut structure);
    drop_idle_lists(&mut structure);
    // Among many short lists that no cut is accepted from, a long one would not get its turn.
    let items = |list: &List| (list.level == Level::Items).then_some(Reverse(list.units.len()));
    structure.lists.sort_by_key(|list| (list.level, items(list)));
    structure
}

/// Each argument stays, and a long string is a list of letters.
fn of_arguments(text: &str) -> Structure {
    let is_string = |line: &str| {
        line.matches('"').count() == 2 && line.ends_with('"') && !line.contains(['[', '\\'])
    };
    let mut structure =
        Structure::new(Tokens::new(text.to_owned(), text.lines().map(is_string).collect()));
    for line in 0..structure.tokens.lines.len() {
        let tokens = &structure.tokens;
        let opening = tokens.body(line).find(|&it| ["\"", "["].contains(&tokens.text_of(it)));
        structure.required.extend(tokens.body(line).take_while(|&it| Some(it) <= opening));
        items::add(&mut structure, &[line]);
        let columns = numbers::columns(&structure.tokens, &[line]);
        numbers::add(&mut structure, columns);
    }
    structure
}

fn of_text(text: &str) -> Structure {
    let lines = Vec::from_iter(
        text.lines()
            .map(|line| Vec::from_iter(line.split([' ', '\t']).filter(|it| !it.is_empty()))),
    );
    let (counted, mut grids) = (Counted::find(&lines), grids::find(&lines));
    if let Some(table) = counted.is_none().then(|| tables::infer(text)).flatten() {
        return table;
    }
    let is_bare = Vec::from_iter(text.lines().map(|line| !line.contains([' ', '\t'])));
    grids.retain(|rows| is_bare[rows.clone()].iter().all(|&it| it));
    // Among many sections of words, the words of a few have one length by chance.
    let sections = lines.iter().filter(|it| it.is_empty()).count() + 1;
    if grids.len() * FEW_GRIDS < sections && counted.is_none() {
        grids.retain(|rows| rows.len() * FEW_GRIDS >= lines.len());
    }
    let mut is_spelled = Vec::from_iter(text.lines().map(is_sequence));
    let counted_letters = counted.iter().flat_map(Counted::spelled_lines);
    grids.iter().cloned().flatten().chain(counted_letters).for_each(|line| is_spelled[line] = true);

    let mut structure = Structure::new(Tokens::new(text.to_owned(), is_spelled));
    grids.iter().for_each(|rows| grids::keep_landmarks(&mut structure, rows.clone()));
    let columns_of = |structure: &Structure, templates: &[Vec<usize>]| {
        Vec::from_iter(
            templates.iter().flat_map(|lines| numbers::columns(&structure.tokens, lines)),
        )
    };
    let columns = if let Some(counted) = counted {
        counted.add_to(&mut structure);
        for lines in counted.free_lines() {
            let are_spelled = lines.iter().all(|&it| structure.tokens.is_spelled[it]);
            if !lines.is_empty()
                && !counted.add_inline_counts(&mut structure, &lines)
                && are_spelled
            {
                items::add(&mut structure, &lines);
            }
        }
        columns_of(&structure, &Vec::from_iter((0..counted.steps()).map(|it| counted.lines_of(it))))
    } else {
        let groups = sections::groups(&structure.tokens);
        sections::add(&mut structure, &groups, &grids);
        let templates =
            Vec::from_iter(groups.iter().flat_map(|it| it.templates(&structure.tokens)));
        let is_grid = |line: &usize| grids.iter().any(|rows| rows.contains(line));
        for lines in templates.iter().filter(|lines| !lines.iter().any(is_grid)) {
            items::add(&mut structure, lines);
            relations::add(&mut structure, lines);
        }
        let columns = columns_of(&structure, &templates);
        groups.iter().for_each(|group| names::add(&mut structure, group, &columns));
        columns
    };
    numbers::add(&mut structure, columns);
    structure
}

/// Lines of one template may differ in length and yet hold no list.
fn drop_idle_lists(structure: &mut Structure) {
    let mut lists = std::mem::take(&mut structure.lists);
    let is_within_line = |list: &List| list.level == Level::Items && list.joins.is_some();
    lists.retain(|list| {
        let all = Vec::from_iter(0..list.units.len());
        !is_within_line(list)
            || all.iter().any(|&at| allowed(structure, list, &all, at..at + 1).is_some())
    });
    for joins in lists.iter().filter(|it| is_within_line(it)).flat_map(|it| &it.joins) {
        let has_brackets = joins.nesting.iter().any(|&it| it != EDGE);
        structure.kept.extend(
            [Some(Kept::Lists), has_brackets.then_some(Kept::Brackets)].into_iter().flatten(),
        );
    }
    structure.lists = lists;
}

fn is_sequence(line: &str) -> bool {
    // A power of ten is a number, and other ones and zeros are bits.
    let is_number = line.parse::<i64>().is_ok() && !regex!("^[01]+10*$").is_match(line);
    line.len() >= LONG_WORD
        && !is_number
        && (line.chars().all(char::is_alphanumeric)
            || !line.contains([' ', '\t', ',', '"', ':', '-']) && !line.contains(char::is_numeric))
}

/// A unit that holds a required token is required too, unless it is a whole record.
fn protect(structure: &mut Structure) {
    fn holders(list: &List, is_required: &[usize]) -> Vec<usize> {
        let holds =
            |tokens: &std::ops::Range<usize>| is_required[tokens.start] < is_required[tokens.end];
        let units = list.units.iter().filter(|unit| unit.tokens.iter().any(holds)).map(|it| it.key);
        units.chain(list.columns.iter().flat_map(|it| holders(it, is_required))).collect()
    }
    let mut before = vec![0];
    before.extend((0..structure.tokens.len()).scan(0, |count, it| {
        *count += usize::from(structure.required.contains(&it));
        Some(*count)
    }));
    let lists = structure.lists.iter().filter(|it| it.level != Level::Sections);
    let holders = Vec::from_iter(lists.flat_map(|it| holders(it, &before)));
    structure.required.extend(holders);
}
