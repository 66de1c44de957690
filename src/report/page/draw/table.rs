//! Rows as a table, with a bar for each row that is an interval.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::list::spell;
use super::window::Window;
use crate::model::{ListRef, ValueRef};
use crate::report::page::excerpt::shortened;
use crate::spec::Table;
use crate::text::{Lang, say};

const MOST_ROWS: usize = 20;
const MOST_COLUMNS: usize = 16;
/// Over a wider range, a short interval would be too small to see.
const WIDEST_TO_SCALE: u64 = 60;

pub fn draw(
    form: &Table,
    own: ListRef,
    other: Option<ListRef>,
    blamed: Option<usize>,
    lang: Lang,
) -> Markup {
    let window = Window::of_items(own, other, blamed, MOST_ROWS);
    let ends = |row: ValueRef| {
        let [start, end] = form.interval?.map(|it| row.as_list()?.get(it)?.as_int());
        Some([start?, end?])
    };
    let theirs = (window.shown.start..).take(MOST_ROWS).filter_map(|it| other?.get(it));
    let both = window.shown.clone().map(|it| own.at(it)).chain(theirs);
    let line = Line(Vec::from_iter(BTreeSet::from_iter(both.filter_map(ends).flatten())));
    let row = |index: usize| {
        let cells = own.at(index).as_list().unwrap_or(ListRef::Values(&[]));
        let twin = window.twin(index).and_then(|it| other?.get(it)?.as_list());
        let is_changed = |column: usize| {
            window.is_changed(index) && twin.and_then(|it| it.get(column)) != cells.get(column)
        };
        html! {
            tr {
                th scope="row" { (index) }
                @for (column, cell) in cells.iter().enumerate().take(MOST_COLUMNS) {
                    td.changed[is_changed(column)] { (spell(cell)) }
                }
                @if cells.len() > MOST_COLUMNS {
                    td.changed[(MOST_COLUMNS..cells.len()).any(is_changed)] { "…" }
                }
                @if let Some(ends) = ends(own.at(index)) {
                    @let [start, end] = ends.map(|it| line.place(it));
                    @let is_moved = form.interval.into_iter().flatten().any(is_changed);
                    @let style = format!("left:{start:.1}%;width:{:.1}%", end - start);
                    td.track { div { span.changed[is_moved] style=(style) {} } }
                }
                @if blamed == Some(index) { td.blame { (blame(lang)) } }
            }
        }
    };
    html! {
        div.wide tabindex="0" { table.records {
            @if form.columns.iter().any(|it| !it.is_empty()) {
                tr {
                    th {}
                    @for name in form.columns.iter().take(MOST_COLUMNS) {
                        th scope="col" { (shortened(name, 24)) }
                    }
                }
            }
            @for index in window.shown.clone() { (row(index)) }
        } }
        @if !line.is_to_scale() {
            p.aside {
                (say!(lang, "The bars keep the order of the ends, and are not to scale.", "막대는 끝점의 순서만 나타내며, 길이는 실제 비율과 다릅니다."))
            }
        }
        (window.caption(lang))
    }
}

pub fn blame(lang: Lang) -> Markup {
    html! { span.failing { (say!(lang, "← wrong here", "← 여기서 틀림")) } }
}

/// The ends of all the intervals, in order.
struct Line(Vec<i64>);

impl Line {
    fn range(&self) -> u64 {
        self.0.first().zip(self.0.last()).map_or(0, |(least, most)| most.abs_diff(*least))
    }

    fn is_to_scale(&self) -> bool {
        self.range() <= WIDEST_TO_SCALE
    }

    /// As a percentage.
    fn place(&self, end: i64) -> f64 {
        let (at, last) = match self.is_to_scale() {
            true => (end.abs_diff(self.0[0]), self.range()),
            false => (self.0.partition_point(|&it| it < end) as u64, self.0.len() as u64 - 1),
        };
        100.0 * at as f64 / last.max(1) as f64
    }
}
