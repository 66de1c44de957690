//! The failing input beside the nearest passing one, each drawn and as text.

use maud::{Markup, html};

use super::excerpt::Excerpt;
use super::{draw, rows};
use crate::check::{Counterexample, changed_tokens};
use crate::puzzle::Puzzle;
use crate::report::notation;
use crate::report::sheet::{Content, Row, Topic};
use crate::text::{Lang, say};

pub fn render(own: &[&Row], found: &Counterexample, puzzle: &Puzzle, lang: Lang) -> Markup {
    // The last listing is the input itself. One before it is an input that has to run first.
    let is_listing = |row: &&Row| matches!(row.content, Content::Listing(_));
    let mut before = Vec::from_iter(own.iter().copied().filter(|it| it.topic == Topic::Input));
    if let Some(index) = before.iter().rposition(is_listing) {
        before.remove(index);
    }

    let nearby = found.why.nearby.as_ref();
    let texts = Vec::from_iter([&found.input].into_iter().chain(nearby.map(|it| &it.input)));
    let inputs = Vec::from_iter(texts.iter().map(|it| puzzle.format.read(it).ok()));
    let literals = Vec::from_iter(texts.iter().map(|it| notation::of(puzzle, it)));
    let shown = |side: usize| literals[side].as_ref().unwrap_or(texts[side]);
    let changes = nearby.map(|_| changed_tokens(shown(0), shown(1))).unwrap_or_default();
    let side = |side: usize| {
        let input = inputs[side].as_deref();
        let other = inputs.get(1 - side).and_then(Option::as_deref);
        let names = match puzzle.format.description().zip(input) {
            _ if literals[side].is_some() => Vec::new(),
            Some((spec, input)) if side == 1 && !found.why.line_names.is_empty() => {
                spec.line_names(input)
            }
            _ => found.why.line_names.clone(),
        };
        let text = Excerpt { text: shown(side), marks: &changes[side], names: &names };
        let blamed = if side == 0 { blamed(found, puzzle) } else { None };
        html! {
            div.drawing {
                @if let Some(input) = input { (draw::input(puzzle, input, other, blamed, lang)) }
            }
            div {
                (text.render("raw", lang))
                @if let Some(nearby) = nearby.filter(|_| side == 1) {
                    p.aside { (say!(lang, "Its answer", "이 입력의 답")) }
                    (Excerpt::new(&nearby.answer).render("", lang))
                }
            }
        }
    };
    html! {
        (rows::list(&before, lang))
        div.pair {
            div.side {
                h3.failing { (say!(lang, "Fails", "실패하는 입력")) }
                (side(0))
            }
            @if nearby.is_some() {
                div.side {
                    h3.passing { (say!(lang, "Passes: the nearest found", "통과하는 가장 가까운 입력")) }
                    (side(1))
                }
            }
        }
        @if nearby.is_some() {
            p.aside {
                (say!(lang,
                    "What differs between the two is outlined or drawn thick.",
                    "두 입력에서 다른 곳은 테두리나 굵은 선으로 표시했습니다."
                ))
            }
        }
    }
}

/// The field and the item of the query, test case or call whose answer is the first to differ.
fn blamed<'a>(found: &'a Counterexample, puzzle: &'a Puzzle) -> Option<(&'a str, usize)> {
    if let Some(call) = &found.wrong_call {
        return Some((&puzzle.signature.fields().last()?.name, call.number.checked_sub(1)?));
    }
    let item = found.why.difference.as_ref()?.item.as_ref()?;
    Some((&item.field, item.index))
}
