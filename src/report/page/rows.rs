//! The screen's labelled rows, in HTML.

use maud::{Markup, html};

use super::excerpt::{Excerpt, shortened};
use crate::report::listing::Listing;
use crate::report::sheet::{Content, Row};
use crate::text::{Lang, printable};

const LONGEST_PROSE: usize = 4_000;
/// The labels that their section's heading has just said.
const HEADED: [&str; 5] = ["input", "compiler", "edit", "second", "weakness"];

pub fn list(rows: &[&Row], lang: Lang) -> Markup {
    html! {
        @if !rows.is_empty() {
            dl.rows {
                @for group in rows.chunk_by(|_, next| next.label.is_empty()) {
                    @let label = &group[0].label;
                    dt.headed[HEADED.contains(&label.english())] { (label.get(lang)) }
                    dd { @for row in group { (content(&row.content, lang)) } }
                }
            }
        }
    }
}

/// An answer, or what stands for one, in a box.
pub fn answer(answer: &Content, lang: Lang) -> Markup {
    match answer {
        Content::Line(_, text) | Content::Block(text, _) => {
            html! { div.text { (prose(text.get(lang))) } }
        }
        _ => content(answer, lang),
    }
}

fn content(content: &Content, lang: Lang) -> Markup {
    match content {
        Content::Line(style, text) => html! {
            p.line.named[!style.is_plain()] { (shortened(text.get(lang), LONGEST_PROSE)) }
        },
        Content::Prose(text) => prose(text.get(lang)),
        Content::Block(text, _) => Excerpt::new(text.get(lang)).render("", lang),
        Content::Listing(it) => listing(it, lang),
    }
}

fn listing(listing: &Listing, lang: Lang) -> Markup {
    let class = match listing.sign.trim() {
        "-" => "removed",
        "+" => "added",
        _ => "",
    };
    let text = Excerpt { text: &listing.text, marks: &listing.marks, names: &listing.names };
    html! {
        (text.render(class, lang))
        @if !listing.ending.is_empty() { p.aside { (printable(listing.ending.get(lang).trim())) } }
    }
}

fn prose(text: &str) -> Markup {
    let text = shortened(&text.replace('\n', " "), LONGEST_PROSE);
    // A backtick with no partner is somebody's text, and then no pair can be trusted.
    let is_paired = text.matches('`').count().is_multiple_of(2);
    let pieces = if is_paired { Vec::from_iter(text.split('`')) } else { vec![text.as_str()] };
    html! {
        p {
            @for (index, piece) in pieces.iter().enumerate() {
                @if index % 2 == 1 { code { (piece) } } @else { (piece) }
            }
        }
    }
}
