//! The mountain drawn in characters. A triangle is four columns wide and two rows high:
//!
//! ```text
//!        /\              /\
//!   ____/__\        ____/  \
//!  /\  /\  /\      / L /\U /\
//! /__\/__\/__\    /___/__\/__\
//! ```
//!
//! A rhombus is two triangles with the edge between them rubbed out.

use std::ops::Range;

use anstyle::{Ansi256Color, Style};

use crate::mountain::tiling::Choice;

/// The columns from one downward triangle to the next.
pub const PITCH: usize = 4;

/// A row, a column counted from the start of the upward triangle on the left, and characters.
type Stroke = (usize, usize, &'static str);

const UPWARD: &[Stroke] = &[(2, 1, "/\\"), (3, 0, "/__\\")];
const FLAT: &[Stroke] = &[(1, 2, "____")];
const PEAK: &[Stroke] = &[(0, 3, "/\\"), (1, 2, "/__\\")];

/// The inside of a choice's rhombus, and its colour: black on blue, orange or pink.
fn rhombus(choice: Choice) -> (&'static [Stroke], Style) {
    let on = |colour| Ansi256Color(16).on(Ansi256Color(colour));
    match choice {
        Choice::Alone => (&[], Style::new()),
        Choice::Left => (&[(2, 2, " L "), (3, 1, "___")], on(75)),
        Choice::Right => (&[(2, 3, " R "), (3, 4, "___")], on(214)),
        Choice::Up => (&[(1, 3, "  "), (2, 3, "U ")], on(176)),
    }
}

struct Canvas {
    /// The columns of the whole mountain that are on the canvas.
    columns: Range<usize>,
    rows: [Vec<(char, Style)>; 4],
}

impl Canvas {
    /// The outlines of the downward triangles in `run` and of their neighbours.
    fn new(tops: &[bool], run: Range<usize>) -> Self {
        let columns = PITCH * run.start..PITCH * (run.end + 1);
        let rows = std::array::from_fn(|_| vec![(' ', Style::new()); columns.len()]);
        let mut canvas = Self { columns, rows };
        canvas.draw(run.end, UPWARD, Style::new());
        for i in run {
            canvas.draw(i, UPWARD, Style::new());
            canvas.draw(i, if tops[i] { PEAK } else { FLAT }, Style::new());
        }
        canvas
    }

    fn draw(&mut self, triangle: usize, strokes: &[Stroke], style: Style) {
        for &(row, offset, text) in strokes {
            for (column, character) in (PITCH * triangle + offset..).zip(text.chars()) {
                if self.columns.contains(&column) {
                    self.rows[row][column - self.columns.start] = (character, style);
                }
            }
        }
    }

    /// Lines of equal width, without the first if no triangle has a top.
    fn lines(&self, has_tops: bool) -> Vec<String> {
        let paint = |run: &[(char, Style)]| {
            let (style, text) = (run[0].1, run.iter().map(|cell| cell.0).collect::<String>());
            format!("{style}{text}{style:#}")
        };
        let rows = &self.rows[usize::from(!has_tops)..];
        rows.iter().map(|row| row.chunk_by(|a, b| a.1 == b.1).map(paint).collect()).collect()
    }
}

/// The downward triangles in `run` and their neighbours, tiled if there are `choices`.
pub fn mountain(tops: &[bool], choices: Option<&[Choice]>, run: Range<usize>) -> Vec<String> {
    let mut canvas = Canvas::new(tops, run.clone());
    if let Some(choices) = choices {
        // A rhombus can reach in from just outside the run.
        let from_left = run.start.checked_sub(1).filter(|&i| choices[i] == Choice::Right);
        let from_right = (choices.get(run.end) == Some(&Choice::Left)).then_some(run.end);
        for i in run.chain(from_left).chain(from_right) {
            let (strokes, style) = rhombus(choices[i]);
            canvas.draw(i, strokes, style);
        }
    }
    canvas.lines(tops.contains(&true))
}

/// "Right" and then "left", with the triangle that both need crossed out.
pub fn clash() -> Vec<String> {
    let mut canvas = Canvas::new(&[false; 2], 0..2);
    canvas.draw(0, &[(2, 3, "R ")], rhombus(Choice::Right).1);
    canvas.draw(1, &[(2, 3, " L")], rhombus(Choice::Left).1);
    canvas.draw(1, &[(3, 1, "XX")], Style::new().invert());
    canvas.lines(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(lines: Vec<String>) -> Vec<String> {
        lines.iter().map(|line| anstream::adapter::strip_str(line).to_string()).collect()
    }

    #[test]
    fn a_rhombus_loses_the_edge_between_its_triangles() {
        let choices = [Choice::Left, Choice::Up, Choice::Right];
        let expected =
            [r"       /\       ", r"  ____/  \____  ", r" / L /\U /\ R \ ", r"/___/__\/__\___\"];
        assert_eq!(plain(mountain(&[false, true, false], Some(&choices), 0..3)), expected);
    }

    #[test]
    fn a_rhombus_cut_by_the_edge_of_a_run_stays_open() {
        let choices = [Choice::Right, Choice::Alone, Choice::Left];
        let expected = [r"  ____  ", r"R \  / L", r"___\/___"];
        assert_eq!(plain(mountain(&[false; 3], Some(&choices), 1..2)), expected);
    }
}
