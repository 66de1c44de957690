//! Chooses each field's drawing, and goes through test cases one by one.

use maud::{Markup, PreEscaped, html};

use super::window::Window;
use super::{built_in, graph, grid, list, table, tree};
use crate::model::{ListRef, Value, ValueRef};
use crate::puzzle::{CountUnit, Puzzle};
use crate::report::page::excerpt::shortened;
use crate::spec::{Form, Formed};
use crate::text::{Lang, grouped, say};

/// Each drawing is bounded, but a description may have any number of them.
const MOST_BYTES: usize = 50_000;
const MOST_CASES: usize = 5;

/// `blamed` is the field and the item whose answer is wrong.
pub fn input(
    puzzle: &Puzzle,
    input: &[Value],
    other: Option<&[Value]>,
    blamed: Option<(&str, usize)>,
    lang: Lang,
) -> Markup {
    let last = |input| <[Value]>::last(input).and_then(Value::as_list);
    let special = last(input).and_then(|own| match puzzle.unit? {
        CountUnit::Top => Some(built_in::mountain(own, other.and_then(last), lang)),
        CountUnit::Card => Some(built_in::cards(own, other.and_then(last), lang)),
        CountUnit::Copy | CountUnit::Line => None,
    });
    let described = puzzle.format.description().map(|spec| {
        let other = other.map(|it| spec.forms(it));
        Artist { lang, spent: 0 }.fields(&spec.forms(input), other.as_deref(), blamed)
    });
    html! { @for part in special.into_iter().chain(described) { (part) } }
}

struct Artist {
    lang: Lang,
    spent: usize,
}

impl Artist {
    fn fields(
        &mut self,
        own: &[Formed],
        other: Option<&[Formed]>,
        blamed: Option<(&str, usize)>,
    ) -> Markup {
        let mut out = String::new();
        for (index, field) in own.iter().enumerate() {
            if self.spent > MOST_BYTES {
                let text = say!(
                    self.lang,
                    "The rest is too large to draw.",
                    "나머지는 너무 커서 그리지 않았습니다."
                );
                out += &html! { p.aside { (text) } }.0;
                break;
            }
            let before = self.spent;
            let blamed = blamed.filter(|it| it.0 == field.name).map(|it| it.1);
            let drawn = self.field(field, other.and_then(|it| it.get(index)), blamed);
            self.spent = before + drawn.0.len();
            out += &drawn.0;
        }
        PreEscaped(out)
    }

    fn field(&mut self, own: &Formed, other: Option<&Formed>, blamed: Option<usize>) -> Markup {
        let (lang, name) = (self.lang, shortened(&own.name, 60));
        let (value, theirs) = (own.value, other.map(|it| it.value));
        let items = value.as_list().unwrap_or(ListRef::Values(&[]));
        let their_items = theirs.and_then(ValueRef::as_list);
        let is_changed = theirs.is_some_and(|it| it != value);
        let (kind, drawing) = match (&own.form, other.map(|it| &it.form)) {
            (Form::Graph { network, is_directed }, other) => {
                let other = if let Some(Form::Graph { network, .. }) = other {
                    Some(network)
                } else {
                    None
                };
                ("graph", graph::draw(network, other, *is_directed, lang))
            }
            (Form::Tree { network, root }, other) => {
                let other =
                    if let Some(Form::Tree { network, .. }) = other { Some(network) } else { None };
                ("tree", tree::general(network, other, *root, lang))
            }
            (form, _) if matches!(form, Form::Scalar) || value.length() == Some(0) => {
                let text = shortened(&value.to_string(), 80);
                return html! {
                    div.scalar data-form="scalar" {
                        b { (name) } " = " @if is_changed { mark { (text) } } @else { (text) }
                    }
                };
            }
            (Form::BinaryTree(nodes), other) => {
                let other =
                    if let Some(Form::BinaryTree(nodes)) = other { Some(&nodes[..]) } else { None };
                ("binary-tree", tree::binary(nodes, other, lang))
            }
            (Form::Cases(cases), other) => {
                let other =
                    if let Some(Form::Cases(cases)) = other { Some(&cases[..]) } else { None };
                let window = Window::of_items(items, their_items, blamed, MOST_CASES);
                ("cases", self.cases(cases, other, &window, blamed))
            }
            (Form::Table(form), _) => {
                let kind = if form.interval.is_some() { "intervals" } else { "table" };
                (kind, table::draw(form, items, their_items, blamed, lang))
            }
            (Form::Grid, _) => ("grid", grid::draw(items, their_items, lang)),
            (Form::Text, _) => {
                let text = value.as_str().unwrap_or_default();
                ("string", list::letters(text, theirs.and_then(ValueRef::as_str), lang))
            }
            (Form::Linked, _) => ("linked-list", list::linked(items, their_items, lang)),
            (Form::List | Form::Scalar, _) => {
                ("list", list::items(items, their_items, blamed, lang))
            }
        };
        html! { div.field data-form=(kind) { b { (name) } (drawing) } }
    }

    fn cases(
        &mut self,
        own: &[Vec<Formed>],
        other: Option<&[Vec<Formed>]>,
        window: &Window,
        blamed: Option<usize>,
    ) -> Markup {
        let lang = self.lang;
        html! {
            @for index in window.shown.clone() {
                @let twin = window.twin(index).and_then(|it| other?.get(it));
                @let number = grouped(index as u64 + 1);
                @let title = say!(lang, "test case {number}", "{number}번째 테스트 케이스");
                div.case {
                    p.aside {
                        @if other.is_some() && twin.is_none() { mark { (title) } } @else { (title) }
                        @if blamed == Some(index) { " " (table::blame(lang)) }
                    }
                    (self.fields(&own[index], twin.map(Vec::as_slice), None))
                }
            }
            (window.caption(lang))
        }
    }
}
