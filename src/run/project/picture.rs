//! An answer that is drawn, such as letters made of `#`.
//!
//! Programs draw with different symbols, margins and widths of a cell. All are read as rows of `#`
//! and `.` with no margin, so that they can be compared.

use std::iter::repeat;
use std::ops::Range;

use regex::regex;

use crate::run::distinct::distinct;

/// The heights of Advent of Code's letters, and of those in its examples.
const HEIGHTS: Range<usize> = 5..11;
/// A drawing of a grid is no answer. Letters are so many at least, with empty columns between them.
const FEWEST_LETTERS: usize = 4;
/// Of two symbols, the one that comes first here is the empty cell.
const DARK: &str = " .·_-░⬛0";

/// How one program draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    lit: char,
    dark: char,
    /// How many symbols a cell takes, and how many come before the first.
    width: usize,
    offset: usize,
    /// It draws once, so a blank line is an empty row and not the start of another picture.
    is_once: bool,
}

impl Ink {
    /// That of the last picture in the output which is like letters. Where the answer `is_drawn` by
    /// another program, any picture will do, since a wrong one may look like anything.
    pub fn of(output: &str, is_drawn: bool) -> Option<Self> {
        let lines = Vec::from_iter(output.lines());
        let are_rows = |a: &&str, b: &&str| {
            [a, b].iter().all(|it| !it.trim().is_empty() && !is_number(it))
                && symbols(&[a, b]).len() <= 2
        };
        let runs = lines.chunk_by(are_rows);
        let inks = Vec::from_iter(runs.filter_map(|rows| Some((Self::of_rows(rows)?, rows))));
        let letters = inks.iter().rfind(|(ink, rows)| are_letters(&ink.read(rows)));
        let (ink, _) = *letters.or(inks.last().filter(|_| is_drawn))?;
        Some(Self { is_once: inks.len() == 1, ..ink })
    }

    fn of_rows(rows: &[&str]) -> Option<Self> {
        let mut symbols = symbols(rows);
        symbols.sort_by_key(|&it| DARK.find(it).unwrap_or(DARK.len()));
        let (dark, lit) = match symbols[..] {
            [lit] => (' ', lit),
            [dark, lit] if DARK.contains(dark) => (dark, lit),
            _ => return None,
        };
        let offset = rows.iter().filter_map(|row| row.chars().position(|it| it == lit)).min()? % 2;
        let cells = Vec::from_iter(rows.iter().map(|it| Vec::from_iter(it.chars().skip(offset))));
        let is_doubled = |pair: &[char]| pair.get(1).is_none_or(|it| [pair[0], ' '].contains(it));
        let width = 1 + usize::from(cells.iter().all(|row| row.chunks(2).all(is_doubled)));
        let is_large = rows.len() >= HEIGHTS.start && cells.iter().any(|it| it.len() > rows.len());
        is_large.then_some(Self { lit, dark, width, offset: offset % width, is_once: true })
    }

    /// Which of the lines are the last picture, and what it shows.
    pub fn find(self, lines: &[&str]) -> Option<(Range<usize>, String)> {
        let is_row = |line: &&str| {
            line.chars().all(|it| [self.lit, self.dark, ' '].contains(&it))
                && !is_number(line)
                && (self.is_once || !line.is_empty())
        };
        let end = lines.iter().rposition(|it| is_row(it) && !it.trim().is_empty())? + 1;
        let start = lines[..end].iter().rposition(|it| !is_row(it)).map_or(0, |it| it + 1);
        // The first row may follow a label.
        let first = lines[..start].last().and_then(|it| it.rsplit_once(':')).map(|it| it.1);
        let first = first.map(|it| it.strip_prefix(' ').unwrap_or(it)).filter(is_row);
        let rows = Vec::from_iter(first.into_iter().chain(lines[start..end].iter().copied()));
        Some((start..end, self.read(&rows)))
    }

    fn read(self, rows: &[&str]) -> String {
        let cell = |symbol| if symbol == self.lit { '#' } else { '.' };
        let cells = |row: &&str| {
            String::from_iter(row.chars().skip(self.offset).step_by(self.width).map(cell))
        };
        let rows = Vec::from_iter(rows.iter().map(cells));
        let left = rows.iter().filter_map(|it| it.find('#')).min().unwrap_or(0);
        let width = rows.iter().filter_map(|it| it.rfind('#')).max().map_or(0, |it| it + 1 - left);
        let cropped =
            |row: &String| String::from_iter(row.chars().skip(left).chain(repeat('.')).take(width));
        let top = rows.iter().position(|it| it.contains('#')).unwrap_or(0);
        let bottom = rows.iter().rposition(|it| it.contains('#')).map_or(0, |it| it + 1);
        Vec::from_iter(rows[top..bottom].iter().map(cropped)).join("\n")
    }
}

/// Whether an answer is a picture that was read here.
pub fn is_picture(answer: &str) -> bool {
    regex!(r"^[#.\n]+$").is_match(answer)
}

/// Whether two pictures have one height and differ in few cells. Then neither has a frame or another
/// scale, or is the other's negative.
pub fn are_drawn_alike(one: &str, other: &str) -> bool {
    let cells = one.lines().zip(other.lines()).flat_map(|(a, b)| a.bytes().zip(b.bytes()));
    is_picture(one)
        && is_picture(other)
        && one.lines().count() == other.lines().count()
        && cells.filter(|it| it.0 == it.1).count() * 4 >= one.len().max(other.len()) * 3
}

/// Whether it is a picture of one row or column, which may look the same at another scale.
pub fn is_stroke(answer: &str) -> bool {
    is_picture(answer) && answer.find('\n').is_none_or(|width| width == 1)
}

fn is_number(line: &str) -> bool {
    regex!(r"^\s*[0-9]{1,18}\s*$").is_match(line)
}

fn symbols(rows: &[&str]) -> Vec<char> {
    distinct(rows.iter().flat_map(|it| it.chars()).filter(|&it| it != ' '))
}

fn are_letters(picture: &str) -> bool {
    let rows = Vec::from_iter(picture.lines().map(str::as_bytes));
    let width = rows.first().map_or(0, |it| it.len());
    let is_lit = Vec::from_iter((0..width).map(|at| rows.iter().any(|row| row[at] == b'#')));
    HEIGHTS.contains(&rows.len())
        && is_lit.chunk_by(|a, b| a == b).filter(|it| it[0]).count() >= FEWEST_LETTERS
}

#[cfg(test)]
mod tests {
    use super::*;

    const HILL: &str = "\
#..#.###.#....#...
#..#..#..#....#...
####..#..#....#...
#..#..#..#....#...
#..#.###.####.####";

    fn drawn(picture: &str, lit: &str, dark: &str, margin: &str) -> String {
        let cell = |it| if it == '#' { lit } else { dark };
        let row =
            |row: &str| format!("{margin}{}{margin}\n", String::from_iter(row.chars().map(cell)));
        picture.lines().map(row).collect()
    }

    fn read(ink: Ink, output: &str) -> String {
        ink.find(&Vec::from_iter(output.lines())).unwrap().1
    }

    #[test]
    fn every_way_of_drawing_reads_the_same() {
        let dots = ["", ".#", "", "..##"].map(|it| format!("{it:.<24}")).join("\n");
        let cells = [("#", "."), ("█", " "), ("*", " "), ("##", "  "), ("# ", ". "), ("1", "0")];
        for (lit, dark) in cells.into_iter().chain([("⬜", "⬛"), ("X", "_"), ("█", "░")]) {
            for margin in [dark.repeat(2), dark.repeat(3)] {
                let print = |it| format!("11\n{}101\ndone\n", drawn(it, lit, dark, &margin));
                let ink = Ink::of(&print(HILL), false).unwrap();
                assert_eq!(read(ink, &print(HILL)), HILL, "{lit}{dark}");
                assert_eq!(read(ink, &print(&dots)), "#..\n...\n.##");
            }
        }
    }

    #[test]
    fn a_few_wrong_cells_are_no_other_way_of_drawing() {
        assert!(are_drawn_alike(HILL, &HILL.replacen("#..#", "####", 2)));
        assert!(!are_drawn_alike(HILL, drawn(HILL, ".", "#", "").trim()));
        assert!(!are_drawn_alike(HILL, drawn(HILL, "###", "...", "").trim()));
    }

    #[test]
    fn wide_cells_may_start_in_an_odd_column() {
        let output = drawn(HILL, "# ", ". ", " ");
        assert_eq!(read(Ink::of(&output, false).unwrap(), &output), HILL);
    }

    #[test]
    fn the_first_row_may_follow_a_label() {
        let output = format!("Part 2: {}", drawn(HILL, "#", " ", ""));
        assert_eq!(read(Ink::of(HILL, false).unwrap(), &output), HILL);
    }

    #[test]
    fn a_picture_may_be_very_wide() {
        let row = format!("#{}#", ".".repeat(70_000));
        assert_eq!(read(Ink::of(HILL, false).unwrap(), &row), row);
    }

    #[test]
    fn of_several_pictures_the_last_counts() {
        let output = format!("{}\n{HILL}\n", drawn(HILL, ".", "#", ""));
        assert_eq!(read(Ink::of(&output, false).unwrap(), &output), HILL);
    }

    #[test]
    fn a_grid_is_an_answer_only_where_the_other_program_draws_one() {
        let grid = "#######\n#..#..#\n#.....#\n#.###.#\n#######\n";
        assert_eq!(Ink::of(grid, false), None);
        assert!(Ink::of(grid, true).is_some());
        assert_eq!(Ink::of("1\n0\n1\n1\n0\n1\n", true), None);
    }
}
