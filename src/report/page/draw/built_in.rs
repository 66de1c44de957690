//! The drawings that the two built-in puzzles have of their own.

use maud::{Markup, html};

use super::window::Window;
use crate::explain::mountain::tiled;
use crate::model::{ListRef, ValueRef};
use crate::text::{Lang, say};

const MOST_TOPS: usize = 20;
const MOST_CARDS: usize = 8;
const MOST_NUMBERS: usize = 40;

pub fn mountain(own: ListRef, other: Option<ListRef>, lang: Lang) -> Markup {
    let window = Window::of_items(own, other, None, MOST_TOPS);
    let tops = Vec::from_iter(window.shown.clone().map(|it| own.at(it).as_int() == Some(1)));
    let marked = (0..tops.len()).filter(|it| window.is_changed(window.shown.start + it));
    let label = say!(
        lang,
        "The mountain, in one of its tilings.",
        "산 모양을 타일로 채우는 방법 중 하나입니다."
    );
    html! {
        div.field data-form="mountain" {
            (tiled(&tops, &Vec::from_iter(marked), &label))
            p.aside { (label) }
            (window.caption(lang))
        }
    }
}

pub fn cards(own: ListRef, other: Option<ListRef>, lang: Lang) -> Markup {
    let window = Window::of_items(own, other, None, MOST_CARDS);
    let card = |index: usize| {
        let (winning, held) = sides(own.at(index))?;
        let twin = window.twin(index).and_then(|it| sides(other?.get(it)?));
        let numbers = |numbers: ListRef, across: ListRef, theirs: Option<ListRef>| {
            html! {
                div.numerals {
                    @for (at, number) in numbers.iter().enumerate().take(MOST_NUMBERS) {
                        @let is_changed = theirs.is_some_and(|it| it.get(at) != Some(number));
                        span.hit[across.contains(number)].changed[is_changed] {
                            (number.to_string())
                        }
                    }
                    @if numbers.len() > MOST_NUMBERS { span { "…" } }
                }
            }
        };
        let id = own.at(index).as_list()?.at(0);
        let matches = held.iter().filter(|&it| winning.contains(it)).count();
        let (title, es) =
            (say!(lang, "Card {id}", "카드 {id}"), if matches == 1 { "" } else { "es" });
        Some(html! {
            div.case {
                p.aside {
                    @if other.is_some() && twin.is_none() { mark { (title) } }
                    @else { b { (title) } }
                    " · " (say!(lang, "{matches} match{es}", "{matches}개 일치"))
                }
                (numbers(winning, held, twin.map(|it| it.0)))
                (numbers(held, winning, twin.map(|it| it.1)))
            }
        })
    };
    html! {
        div.field data-form="cards" {
            @for card in window.shown.clone().filter_map(card) { (card) }
            p.aside { (say!(lang,
                "Winning numbers are above, and held ones below. Matches are underlined.",
                "위는 당첨 번호, 아래는 내 번호입니다. 일치하는 번호에 밑줄을 그었습니다."
            )) }
            (window.caption(lang))
        }
    }
}

fn sides(card: ValueRef<'_>) -> Option<(ListRef<'_>, ListRef<'_>)> {
    let row = card.as_list()?;
    row.get(1)?.as_list().zip(row.get(2)?.as_list())
}
