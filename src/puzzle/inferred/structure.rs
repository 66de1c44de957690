//! What was inferred from an input: the lists that may be cut, and what has to follow a cut.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::tokens::Tokens;
use crate::model::Value;
use crate::puzzle::names::Kept;

/// Whatever can be cut has a *key*, which is alive as long as it is there. Each token is a key, and
/// so is each number from there up to `keys`.
pub struct Structure {
    pub tokens: Tokens,
    pub keys: usize,
    pub lists: Vec<List>,
    /// The units of some of those again, in the order of their values. Where neighbours in value
    /// depend on one another, only a run of that order can go.
    pub by_value: Vec<List>,
    /// The keys that no cut may take.
    pub required: HashSet<usize>,
    /// The tokens that go only with their whole line.
    pub fixed: HashSet<usize>,
    pub counts: Vec<Count>,
    pub positions: Vec<Positions>,
    pub pairs: Vec<Pairs>,
    pub names: Vec<Names>,
    pub mazes: Vec<Maze>,
    pub fillings: Vec<Filling>,
    /// The blanks before each column of a table, with its key. The first that is left has none.
    pub gaps: Vec<Unit>,
    pub columns: Vec<Column>,
    /// By the line that they hold on.
    pub relations: HashMap<usize, Vec<Relation>>,
    /// Whether each line has to keep its width.
    pub is_aligned: Vec<bool>,
    /// Its values, if it is the arguments of a function.
    pub arguments: Option<Vec<Value>>,
    pub kept: BTreeSet<Kept>,
}

/// In the order in which they are cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Sections,
    Lines,
    Columns,
    Items,
}

pub struct List {
    pub level: Level,
    /// The key of what it is part of.
    pub owner: Option<usize>,
    pub units: Vec<Unit>,
    /// The fewest units that it may have.
    pub least: usize,
    /// Units go in multiples of this, so that an odd length stays odd.
    pub step: usize,
    pub joins: Option<Joins>,
    /// For the rows of a square grid: its columns, which lose as many.
    pub columns: Option<Box<List>>,
}

#[derive(Clone)]
pub struct Unit {
    pub key: usize,
    pub tokens: Vec<Range<usize>>,
}

/// A cut may only put units side by side whose like are so somewhere in the input.
pub struct Joins {
    /// One for each unit.
    pub classes: Vec<u64>,
    /// For each unit, and for the end, the brackets that are open before it. Empty if none matter.
    pub nesting: Vec<u64>,
    /// Each run of `width` classes in the input, with [`EDGE`] beyond the ends of a list.
    pub seen: Arc<HashSet<Vec<u64>>>,
    pub width: usize,
}

pub const EDGE: u64 = 0;

/// A number that says how many of these keys are alive.
pub struct Count {
    pub token: usize,
    pub keys: Vec<usize>,
}

/// Numbers that stand for places in a list, such as vertices or the ends of a range.
pub struct Positions {
    /// The number of the first place.
    pub first: i64,
    /// One for each place. With none, the numbers only keep their order and leave no gap.
    pub keys: Vec<usize>,
    /// For the vertices of a connected graph, the one that each is merged into.
    pub parents: Vec<usize>,
    pub tokens: Vec<usize>,
}

/// The two positions in each of a run of lines, such as a graph's edges.
pub struct Pairs {
    pub tokens: Vec<[usize; 2]>,
    pub has_equal: bool,
    pub is_ascending: bool,
    pub has_repeats: bool,
}

/// Names or ids, each of which one line or section defines.
pub struct Names {
    /// The token of each, and the other names that its line or section refers to.
    pub definitions: Vec<(usize, Vec<usize>)>,
    /// Each token that refers to one, and the index of that. They are in order.
    pub references: Vec<(usize, usize)>,
    /// For ids that count up, the first.
    pub first: Option<i64>,
    /// Each refers to those that refer to it.
    pub is_mutual: bool,
}

/// A walled grid in which there is a way between all letters.
pub struct Maze {
    pub rows: Range<usize>,
    /// The token of a wall, and of an empty cell.
    pub wall: usize,
    pub floor: usize,
    /// Its open cells are one way with no fork.
    pub is_track: bool,
}

/// The cells of a grid that may be emptied where they stand.
pub struct Filling {
    pub rows: Range<usize>,
    /// The token of an empty cell.
    pub floor: usize,
    /// The token of each cell, and a unit for what it holds.
    pub cells: Vec<usize>,
    pub list: List,
}

/// The numbers at one place in a template, and the values that they may take.
pub struct Column {
    pub tokens: Vec<usize>,
    pub least: i64,
    pub most: i64,
    /// All are multiples of it.
    pub stride: i64,
    /// Not empty if it has only these few.
    pub choices: Vec<i64>,
}

/// Between the values of one line. A list in brackets goes by its opening bracket.
#[derive(Clone, Copy)]
pub enum Relation {
    AsLong(char, char),
    /// The numbers in the first are positions in the second.
    Indexes(char, char),
    /// Just one number divides another.
    OneDivisor,
    /// From each point such as `4,7` to the next, one coordinate changes at most.
    Straight,
}

impl Structure {
    pub fn new(tokens: Tokens) -> Self {
        let (lists, required, counts, positions, pairs, names, columns, kept) = Default::default();
        let (keys, is_aligned) = (tokens.len(), vec![false; tokens.lines.len()]);
        Self {
            tokens,
            keys,
            lists,
            by_value: Vec::new(),
            required,
            fixed: HashSet::new(),
            counts,
            positions,
            pairs,
            names,
            mazes: Vec::new(),
            fillings: Vec::new(),
            gaps: Vec::new(),
            columns,
            relations: HashMap::new(),
            is_aligned,
            arguments: None,
            kept,
        }
    }

    /// A unit with a key of its own, for one whose tokens may be cut in other ways.
    pub fn new_unit(&mut self) -> Unit {
        self.keys += 1;
        Unit { key: self.keys - 1, tokens: Vec::new() }
    }

    /// Its key is the end of its last line.
    pub fn unit_of_lines(&self, lines: Range<usize>) -> Unit {
        let tokens = self.tokens.lines[lines.start].start..self.tokens.lines[lines.end - 1].end;
        Unit { key: tokens.end - 1, tokens: vec![tokens] }
    }
}

impl List {
    pub fn new(level: Level, owner: Option<usize>, units: Vec<Unit>) -> Self {
        Self { level, owner, units, least: 1, step: 1, joins: None, columns: None }
    }
}

impl Column {
    pub fn allows(&self, value: i64) -> bool {
        (self.least..=self.most).contains(&value)
            && value % self.stride == 0
            && (self.choices.is_empty() || self.choices.contains(&value))
    }
}

/// A class that is not [`EDGE`].
pub fn class_of(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&foldhash::fast::FixedState::default(), value) | 1
}

/// The runs of `width` classes in a list, with an edge at each end.
pub fn runs(classes: &[u64], width: usize) -> Vec<Vec<u64>> {
    let edged = [&[EDGE], classes, &[EDGE]].concat();
    Vec::from_iter(
        HashSet::<&[u64]>::from_iter(edged.windows(width)).into_iter().map(<[u64]>::to_vec),
    )
}
