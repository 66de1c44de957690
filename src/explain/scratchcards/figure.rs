//! The scratchcards' figure: the cards with their matches, and the chart of instances.

use maud::{Markup, html};

use super::chart::Chart;
use super::tables::Describer;
use super::{Scratchcards, words};
use crate::explain::figure::{Figure, WIDTH, at};
use crate::explain::table::Tone;
use crate::explain::{Excerpt, Lang, subtitle};

/// The room for the axis labels.
const AXIS: usize = 56;
const PLOT: usize = WIDTH - AXIS;
/// More cards or more arcs than this make a tangle.
const MAX_ARCS: usize = 30;

pub fn render(pile: &Scratchcards, lang: Lang, source: Option<&str>) -> String {
    let subtitle = subtitle(source, &words::input(lang, pile.len()));
    let mut figure = Figure::new(lang, &words::headline(lang, pile), &subtitle);
    cards(&mut figure, lang, pile);
    cascade(&mut figure, lang, pile);
    figure.finish()
}

fn cards(figure: &mut Figure, lang: Lang, pile: &Scratchcards) {
    const LINE: usize = 24;
    let excerpt = Excerpt::new(pile.len(), 10, 4, 2);
    let counts = |card: usize| {
        let (id, matches) = (pile.id(card).to_string(), pile.cascade.matches(card).to_string());
        [id, matches, pile.points(card).within(9), pile.running[card].within(9)]
    };
    let titles =
        lang.pick(["card", "matches", "points", "part 1"], ["카드", "맞힘", "점수", "누계"]);
    let mut right = 0;
    let edges: [usize; 4] = std::array::from_fn(|column| {
        let longest = excerpt.indices().map(|card| counts(card)[column].len()).max().unwrap_or(0);
        right += (8 * longest).max([28, 50, 40, 38][column]) + if column > 0 { 14 } else { 0 };
        right
    });
    let left = right + 22;

    let mut y = 12;
    let mut rows = vec![html! {
        @for (title, x) in titles.iter().zip(edges) { text.caption.end x=(x) y=(y) font-size="12" { (title) } }
        text.caption x=(left) y=(y) font-size="12" { (lang.pick("winning | held", "당첨 번호 | 내 번호")) }
    }];
    for card in excerpt.indices() {
        if let Some(gap) = excerpt.gap().filter(|gap| gap.end == card) {
            y += LINE;
            rows.push(html! { text.caption x=(left) y=(y) font-size="12" { (words::cards_left_out(lang, &gap)) } });
        }
        y += LINE;
        let (numbers, lines) =
            numbers(Describer { pile, lang, all: false }, card, WIDTH - left, LINE - 6);
        rows.push(html! {
            "\n"
            @for (column, (text, x)) in counts(card).iter().zip(edges).enumerate() {
                text.end.mono.strong[column == 3] x=(x) y=(y) font-size="13" { (text) }
            }
            (at(left, y, numbers))
        });
        y += (lines - 1) * (LINE - 6);
    }
    figure.heading(words::points_heading(lang));
    figure.block(y + 6, html! { @for row in &rows { (row) } });
}

/// A card's numbers on a grid of monospace characters, the matches on chips; and its lines.
fn numbers(describer: Describer<'_>, card: usize, width: usize, line: usize) -> (Markup, usize) {
    const CHARACTER: usize = 7;
    let (mut x, mut y) = (0, 0);
    let text = describer.numbers(card, 2);
    let words = text.0.iter().map(|(tone, word)| (*tone, word.trim_matches(' ')));
    let placed = words.filter(|(_, word)| !word.is_empty()).map(|(tone, word)| {
        let length = CHARACTER * textwrap::core::display_width(word);
        if word == "\n" || x + length > width {
            (x, y) = (0, y + line);
        }
        if word == "\n" {
            return html! {};
        }
        let start = x;
        x += length + CHARACTER;
        let marked = tone == Tone::Match;
        html! {
            @if marked { rect.chip x=(start as i64 - 3) y=(y as i64 - 12) width=(length + 5) height="16" rx="3" {} }
            text.end.mono.strong[marked].caption[!marked] x=(start + length) y=(y) font-size="12" {
                (word.trim_start())
            }
        }
    });
    (html! { @for word in placed { (word) } }, y / line + 1)
}

fn cascade(figure: &mut Figure, lang: Lang, pile: &Scratchcards) {
    const STRIP: usize = 40;
    let chart = Chart::overview(pile, 250);
    let wins: usize = (0..pile.len()).map(|card| pile.cascade.wins(card).len()).sum();
    let with_arcs = wins > 0 && wins.max(pile.len()) <= MAX_ARCS;
    let height = if pile.len() <= MAX_ARCS { 130 } else { 240 };
    let framed = |y: usize, content: Markup| {
        html! { svg x=(AXIS) y=(y) width=(PLOT) height=(height) overflow="visible" { (content) } }
    };
    figure.heading(words::cascade_heading(lang));
    figure.caption(&format!("{}. {}", words::chart_heading(lang), words::peak(lang, pile)));
    let plot = html! {
        (framed(12, chart.plot(height, 96, false)))
        text.caption.end x=(AXIS - 14) y=(height + 28) font-size="11" { (lang.pick("card", "카드")) }
    };
    if with_arcs {
        let (arcs, depth) = arcs(pile);
        figure.block(height + 44 + depth, html! { (plot) (at(AXIS, height + 36, arcs)) });
        figure.caption(words::arcs(lang));
    } else {
        let (strip, most) = chart.matches_strip(STRIP);
        let block = html! {
            (plot)
            (framed(height + 40, strip))
            text.caption.end x=(AXIS - 7) y=(height + 56) font-size="11" { (lang.pick("matches", "맞힘")) }
        };
        figure.block(height + 50 + STRIP, block);
        figure.caption(&words::matches_strip(lang, most));
    }
    if chart.group() > 1 {
        figure.caption(&words::grouping(lang, chart.group()));
    }
}

/// An arc from each card to each that it wins, hanging under the axis; and the deepest one's depth.
fn arcs(pile: &Scratchcards) -> (Markup, usize) {
    let x = |card: usize| PLOT * (2 * card + 1) / (2 * pile.len());
    let depth = |distance: usize| (24.0 * (distance as f64).powf(0.7)) as usize;
    let reach = (0..pile.len()).map(|card| pile.cascade.wins(card).len()).max().unwrap_or(0);
    let arcs = html! {
        @for card in 0..pile.len() {
            @for won in pile.cascade.wins(card) {
                @let (from, to, sag) = (x(card) + 4, x(won) - 4, depth(won - card) * 4 / 3);
                path.arc d=(format!("M{from} 0C{from} {sag} {to} {sag} {to} 5")) {}
            }
            @if !pile.cascade.sources(card).is_empty() {
                path.arrow d=(format!("M{} -1l4 8h-8z", x(card) - 4)) {}
            }
        }
    };
    (arcs, depth(reach))
}
