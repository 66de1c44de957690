//! A walled grid whose open cells all hang together. A cut through it breaks its corridors, so they
//! are joined again.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::ops::Range;

use super::structure::{Maze, Structure};
use super::tokens::Tokens;
use crate::puzzle::names::Kept;

/// The cells that are left of a maze, row by row.
struct Cells {
    tokens: Vec<usize>,
    width: usize,
    is_wall: Vec<bool>,
}

impl Cells {
    fn new(tokens: &Tokens, maze: &Maze, is_alive: impl Fn(usize) -> bool) -> Self {
        let rows = Vec::from_iter(maze.rows.clone().filter(|&it| is_alive(tokens.end(it))));
        let cells = rows.iter().flat_map(|&it| tokens.body(it)).filter(|&it| is_alive(it));
        let (cells, wall) = (Vec::from_iter(cells), tokens.text_of(maze.wall));
        let is_wall = cells.iter().map(|&it| tokens.text_of(it) == wall).collect();
        Self { width: cells.len() / rows.len().max(1), tokens: cells, is_wall }
    }

    fn is_on_edge(&self, cell: usize) -> bool {
        let Self { tokens, width, .. } = self;
        cell < *width || cell + width >= tokens.len() || (cell + 1) % width <= 1
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let column = cell % self.width;
        let sides = [(column > 0).then(|| cell - 1), (column + 1 < self.width).then_some(cell + 1)];
        let below = Some(cell + self.width).filter(|&it| it < self.tokens.len());
        [cell.checked_sub(self.width), below].into_iter().chain(sides).flatten()
    }

    /// For each cell, how many inner walls the best way from `start` goes through, and the cell before
    /// it on that way. Of ways through equally few, the best is the shortest.
    fn ways(&self, start: usize) -> Vec<Option<(usize, usize)>> {
        let mut ways = vec![None; self.tokens.len()];
        ways[start] = Some((0, start));
        let mut next = BinaryHeap::from([Reverse((0, 0, start))]);
        while let Some(Reverse((walls, steps, cell))) = next.pop() {
            for other in self.neighbours(cell) {
                if ways[other].is_none() && !(self.is_wall[other] && self.is_on_edge(other)) {
                    let walls = walls + usize::from(self.is_wall[other]);
                    ways[other] = Some((walls, cell));
                    next.push(Reverse((walls, steps + 1, other)));
                }
            }
        }
        ways
    }

    /// The open cells that are no plain floor, and the gaps in the wall.
    fn places(&self, tokens: &Tokens, maze: &Maze) -> Vec<usize> {
        let is_floor =
            |cell: usize| tokens.text_of(self.tokens[cell]) == tokens.text_of(maze.floor);
        let open = (0..self.tokens.len()).filter(|&it| !self.is_wall[it]);
        open.filter(|&it| !is_floor(it) || self.is_on_edge(it)).collect()
    }
}

/// Records a maze, if these rows are one. `wall` and `floor` are a cell of each kind.
pub fn add(structure: &mut Structure, rows: Range<usize>, wall: usize, floor: usize) {
    let mut maze = Maze { rows, wall, floor, is_track: false };
    let cells = Cells::new(&structure.tokens, &maze, |_| true);
    let places = cells.places(&structure.tokens, &maze);
    let [start, _, ..] = places[..] else { return };
    let ways = cells.ways(start);
    if places.iter().all(|&it| matches!(ways[it], Some((0, _)))) {
        let mut open = (0..ways.len()).filter(|&it| !cells.is_wall[it]);
        let exits = |cell| cells.neighbours(cell).filter(|&it| !cells.is_wall[it]).count();
        maze.is_track = open.all(|it| exits(it) == 2 - usize::from(places.contains(&it)));
        structure.kept.insert(Kept::Maze { is_track: maze.is_track });
        structure.mazes.push(maze);
    }
}

/// Gives the cells that have to change the token of a wall or of the floor. None if a place is shut in.
pub fn join(
    tokens: &Tokens,
    maze: &Maze,
    alive: &[bool],
    changed: &mut HashMap<usize, usize>,
) -> Option<()> {
    let cells = Cells::new(tokens, maze, |it| alive[it]);
    let places = cells.places(tokens, maze);
    let Some(&start) = places.first() else { return Some(()) };
    let (ways, mut is_on_way) = (cells.ways(start), vec![false; cells.tokens.len()]);
    for mut cell in places {
        while !std::mem::replace(&mut is_on_way[cell], true) {
            cell = ways[cell]?.1;
        }
    }
    for (cell, &token) in cells.tokens.iter().enumerate() {
        match (is_on_way[cell], cells.is_wall[cell]) {
            (true, true) => _ = changed.insert(token, maze.floor),
            // A best way never runs beside itself, so by itself it has no fork.
            (false, false) if maze.is_track => _ = changed.insert(token, maze.wall),
            _ => {}
        }
    }
    Some(())
}
