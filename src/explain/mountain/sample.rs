//! One tiling of a mountain, for a page that is about something else.

use maud::{Markup, html};

use super::drawing::Drawing;
use super::page::svg;
use crate::mountain::tiling::Choice;

/// Each tile depends only on its own place and top, so two mountains look alike wherever they are
/// alike. The `marked` places get an outline of the class `changed`, and `missing` with no top.
pub fn tiled(tops: &[bool], marked: &[usize], label: &str) -> Markup {
    let choice = |(i, &top): (usize, &bool)| match i % 4 {
        2 => Choice::Right,
        _ if top => Choice::Up,
        0 => Choice::Left,
        _ => Choice::Alone,
    };
    let choices = Vec::from_iter(tops.iter().enumerate().map(choice));
    let drawing = Drawing::whole(tops, 48).with_headroom();
    let content = html! {
        (drawing.tiles(&choices, 0..tops.len()))
        @for &i in marked { (drawing.top(i, if tops[i] { "changed" } else { "changed missing" })) }
    };
    svg(&drawing, label, content)
}
