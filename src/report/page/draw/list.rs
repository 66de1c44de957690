//! Lists, strings and linked lists, as cells over their indexes.

use maud::{Markup, html};

use super::window::Window;
use crate::model::{ListRef, ValueRef};
use crate::report::page::excerpt::shortened;
use crate::text::Lang;

const MOST_ITEMS: usize = 30;
const MOST_LETTERS: usize = 80;
const LONGEST_ITEM: usize = 24;
/// Of the bars, in pixels.
const HEIGHT: f64 = 56.0;

pub fn items(own: ListRef, other: Option<ListRef>, focus: Option<usize>, lang: Lang) -> Markup {
    let window = Window::of_items(own, other, focus, MOST_ITEMS);
    let theirs = (window.shown.start..).take(MOST_ITEMS).filter_map(|it| other?.get(it));
    let both = window.shown.clone().map(|it| own.at(it)).chain(theirs).filter_map(number);
    let (least, most) = both.clone().fold((0.0, 0.0), |(a, b), it| (it.min(a), it.max(b)));
    // Bars say nothing about flags, or about one value over and over.
    let has_bars = both.clone().any(|it| it != 0.0 && it != 1.0)
        && both.clone().any(|it| Some(it) != both.clone().next());
    let bar = |index: usize| {
        let value = number(own.at(index)).filter(|_| has_bars)?;
        let scale = HEIGHT / (most - least);
        let height = (value.abs() * scale).max(1.0);
        let top = most * scale - if value >= 0.0 { height } else { 0.0 };
        let style = format!("top:{top:.0}px;height:{height:.0}px");
        Some(html! {
            span.column { span.below[value < 0.0] style=(style) {} }
        })
    };
    html! {
        ol.items {
            @for index in window.shown.clone() {
                (cell(&window, index, &spell(own.at(index)), bar(index)))
            }
        }
        (window.caption(lang))
    }
}

pub fn letters(own: &str, other: Option<&str>, lang: Lang) -> Markup {
    let window = Window::of_letters(own, other, MOST_LETTERS);
    let letters = own.chars().enumerate().skip(window.shown.start).take(window.shown.len());
    html! {
        ol.items { @for (index, it) in letters { (cell(&window, index, &letter(it), None)) } }
        (window.caption(lang))
    }
}

pub fn linked(own: ListRef, other: Option<ListRef>, lang: Lang) -> Markup {
    let window = Window::of_items(own, other, None, MOST_ITEMS);
    html! {
        ol.items.linked.ends[window.shown.end == own.len()] {
            @for index in window.shown.clone() {
                (cell(&window, index, &spell(own.at(index)), None))
            }
        }
        (window.caption(lang))
    }
}

fn cell(window: &Window, index: usize, text: &str, bar: Option<Markup>) -> Markup {
    html! {
        li {
            @if let Some(bar) = bar { (bar) }
            span.value.changed[window.is_changed(index)] { (text) }
            small { (index) }
        }
    }
}

fn number(value: ValueRef) -> Option<f64> {
    match value {
        ValueRef::Int(number) => Some(number as f64),
        ValueRef::Float(number) => Some(number).filter(|it| it.is_finite()),
        _ => None,
    }
}

pub fn spell(value: ValueRef) -> String {
    shortened(&value.to_string(), LONGEST_ITEM)
}

pub fn letter(letter: char) -> String {
    if letter == ' ' { "␣".to_owned() } else { shortened(letter.encode_utf8(&mut [0; 4]), 1) }
}
