//! The mountain in SVG, for the figure and the page alike.
//!
//! Every corner lies on a lattice of half-sides across and rows down: row 0 has the peaks, row 1
//! the trapezoid's upper edge and row 2 its base. A tile is a few lattice points, counted from the
//! left end of the upward triangle before its downward one.

use std::ops::Range;

use maud::{Markup, html};

use super::gallery::Exhibit;
use crate::explain::Excerpt;
use crate::mountain::tiling::Choice;

/// The room that the triangles left out take, in triangles.
const GAP: usize = 3;

type Corners = &'static [(usize, usize)];

const UPWARD: Corners = &[(0, 2), (1, 1), (2, 2)];
const DOWNWARD: Corners = &[(1, 1), (3, 1), (2, 2)];
const TOP: Corners = &[(1, 1), (2, 0), (3, 1)];

/// The tile that a downward triangle is in, and the class that colours it.
fn tile(choice: Choice) -> (Corners, &'static str) {
    match choice {
        Choice::Alone => (DOWNWARD, "alone"),
        Choice::Left => (&[(0, 2), (1, 1), (3, 1), (2, 2)], "left"),
        Choice::Right => (&[(1, 1), (3, 1), (4, 2), (2, 2)], "right"),
        Choice::Up => (&[(1, 1), (2, 0), (3, 1), (2, 2)], "up"),
    }
}

/// A shape, or its head and tail, at a size.
pub struct Drawing<'a> {
    tops: &'a [bool],
    excerpt: Excerpt,
    /// Half a triangle's side and its height, in pixels.
    half: usize,
    rise: usize,
    /// The first lattice row in use.
    first_row: usize,
}

impl<'a> Drawing<'a> {
    pub fn new(tops: &'a [bool], excerpt: Excerpt, side: usize) -> Self {
        let first_row = usize::from(!excerpt.indices().any(|i| tops[i]));
        let half = side / 2;
        Self { tops, excerpt, half, rise: (half * 1732 + 500) / 1000, first_row }
    }

    pub fn whole(tops: &'a [bool], side: usize) -> Self {
        Self::new(tops, Excerpt::whole(tops.len()), side)
    }

    /// Keeps room for tops that are not there, to line up with drawings that have them.
    pub fn with_headroom(self) -> Self {
        Self { first_row: 0, ..self }
    }

    /// How many triangle sides wide a drawing of `excerpt` is.
    pub fn span(excerpt: &Excerpt) -> usize {
        excerpt.shown() + if excerpt.gap().is_some() { GAP + 1 } else { 1 }
    }

    pub fn width(&self) -> usize {
        2 * self.half * Self::span(&self.excerpt)
    }

    pub fn height(&self) -> usize {
        self.y(2)
    }

    /// Where triangle `i` is drawn: the gap shrinks to [`GAP`] triangles.
    fn slot(&self, i: usize) -> usize {
        match self.excerpt.gap() {
            Some(gap) if i > gap.start => i + GAP - gap.len(),
            _ => i,
        }
    }

    /// The middle of downward triangle `i`, across.
    pub fn x(&self, i: usize) -> usize {
        (2 * self.slot(i) + 2) * self.half
    }

    fn y(&self, row: usize) -> usize {
        (row - self.first_row) * self.rise
    }

    fn polygon(&self, i: usize, corners: Corners, class: &str) -> Markup {
        let point = |&(x, row): &(usize, usize)| {
            format!("{},{}", (2 * self.slot(i) + x) * self.half, self.y(row))
        };
        let points = corners.iter().map(point).collect::<Vec<_>>().join(" ");
        html! { polygon class=(class) points=(points) {} }
    }

    fn ellipsis(&self) -> Markup {
        html! {
            @if let Some(gap) = self.excerpt.gap() {
                @for dot in 0..3 {
                    circle.dot cx=(self.x(gap.start) + self.half * (3 + dot) / 2)
                        cy=(self.y(1) + self.rise / 2) r=((self.half / 12).max(1)) {}
                }
            }
        }
    }

    /// The bare shape, with its downward triangles numbered, and marked as `steps` if so asked.
    pub fn shape(&self, steps: bool) -> Markup {
        let size = |i: usize| (self.half * 3 / 2 / (i + 1).to_string().len()).min(14);
        html! {
            @for run in self.excerpt.runs() {
                @for i in run.start..=run.end { (self.polygon(i, UPWARD, "single")) }
                @for i in run {
                    g.triangle data-step=[steps.then_some(i)] {
                        @if self.tops[i] { (self.polygon(i, TOP, "single")) }
                        (self.polygon(i, DOWNWARD, "alone"))
                        text.middle x=(self.x(i)) y=(self.y(1) + self.rise / 4 + size(i) / 2)
                            font-size=(size(i)) { (i + 1) }
                    }
                }
            }
            (self.ellipsis())
        }
    }

    /// One polygon for each tile. Only the rhombi are coloured.
    pub fn tiling(&self, exhibit: &Exhibit) -> Markup {
        let whole = self.excerpt.gap().is_none().then(|| exhibit.tiling.to_string());
        html! {
            g.tiling data-tiling=[whole] {
                @for run in self.excerpt.runs() { (self.tiles(exhibit.tiling.choices(), run)) }
                (self.ellipsis())
            }
        }
    }

    pub fn tiles(&self, choices: &[Choice], run: Range<usize>) -> Markup {
        // The rhombus that upward triangle `i` is in, which may belong to a triangle in the gap.
        let paired = |i: usize| {
            let from_left = i.checked_sub(1).filter(|&i| choices[i] == Choice::Right);
            from_left.or((choices.get(i) == Some(&Choice::Left)).then_some(i))
        };
        let tile_of = |i: usize| match tile(choices[i]) {
            (DOWNWARD, _) => self.polygon(i, DOWNWARD, "single"),
            (corners, class) => self.polygon(i, corners, class),
        };
        html! {
            @for i in run.start..=run.end {
                @match paired(i) {
                    None => (self.polygon(i, UPWARD, "single")),
                    Some(owner) if !run.contains(&owner) => (tile_of(owner)),
                    Some(_) => {},
                }
            }
            @for i in run {
                (tile_of(i))
                @if self.tops[i] && choices[i] != Choice::Up { (self.polygon(i, TOP, "single")) }
            }
        }
    }

    /// The place of triangle `i`'s top, whether or not it has one.
    pub fn top(&self, i: usize, class: &str) -> Markup {
        self.polygon(i, TOP, class)
    }

    /// The triangles around the downward ones, whose own tiles are not decided here.
    fn surroundings(&self) -> Markup {
        html! {
            @for i in 0..=self.tops.len() { (self.polygon(i, UPWARD, "undecided")) }
            @for i in (0..self.tops.len()).filter(|&i| self.tops[i]) {
                (self.polygon(i, TOP, "undecided"))
            }
        }
    }

    /// The first downward triangle making `choice`.
    pub fn case(&self, choice: Choice) -> Markup {
        let (corners, class) = tile(choice);
        html! { (self.surroundings()) (self.polygon(0, corners, class)) }
    }

    /// The first two choosing "right" and "left", with the triangle that both need crossed out.
    pub fn clash(&self) -> Markup {
        let (x, y, arm) = (3 * self.half, self.y(2) - self.rise / 3, self.half / 4);
        let cross = format!("M{} {}l{d} {d}m0 -{d}l-{d} {d}", x - arm, y - arm, d = 2 * arm);
        html! {
            (self.surroundings())
            (self.polygon(0, DOWNWARD, "right"))
            (self.polygon(1, DOWNWARD, "left"))
            (self.polygon(1, UPWARD, "contested"))
            path.cross d=(cross) {}
        }
    }
}
