//! The scratchcards' page.

use maud::{Markup, html};

use super::chart::Chart;
use super::tables::Describer;
use super::{Scratchcards, words};
use crate::explain::count::FULL_DIGITS;
use crate::explain::page::{self, Panel, note, omission, paragraph};
use crate::explain::{Excerpt, Lang, subtitle};

pub fn render(pile: &Scratchcards, lang: Lang, source: Option<&str>) -> String {
    let excerpt = Excerpt::new(pile.len(), 300, 200, 50);
    let describer = Describer { pile, lang, all: false };
    let facts = [
        (lang.pick("Part 1: points", "파트 1: 점수"), pile.part1().headline(lang)),
        (lang.pick("Part 2: cards", "파트 2: 카드 장수"), pile.part2().headline(lang)),
    ];
    let panels: Vec<Panel> =
        excerpt.indices().map(|card| panel(describer, card, &excerpt)).collect();
    let picture = html! { (chart(lang, &Chart::of_excerpt(pile, &excerpt), true)) (legend(lang)) };
    let body = html! {
        section {
            h2 { (words::chart_heading(lang)) }
            p { (words::peak(lang, pile)) " " span.scripted hidden { (words::pointing(lang)) } }
            @if let Some(gap) = excerpt.gap() {
                @let overview = Chart::overview(pile, 200);
                (chart(lang, &overview, false))
                (note(&words::grouping(lang, overview.group())))
                (omission(&format!("{} {}", words::page_leaves_out(lang, pile, &gap), lang.see_all_elsewhere())))
            }
            (page::stepper(lang, picture, &panels))
        }
        section.cards {
            h2 { (words::points_heading(lang)) }
            (paragraph(words::points(lang)))
            (describer.points_table(&excerpt, 2))
        }
        section {
            h2 { (words::cascade_heading(lang)) }
            (paragraph(words::cascade(lang)))
            (describer.cascade_table(&excerpt))
            (paragraph(&words::conclusion(lang, pile)))
            @if !(pile.part1() + pile.part2()).fits(FULL_DIGITS) { (note(lang.rounding())) }
        }
    };
    let subtitle = subtitle(source, &words::input(lang, pile.len()));
    page::document(lang, (words::title(lang), &subtitle), &facts, body)
}

fn chart(lang: Lang, chart: &Chart<'_>, steps: bool) -> Markup {
    const HEIGHT: usize = 190;
    /// The digits that fit across a phone's plot.
    const DIGITS: usize = 40;
    html! {
        div.chart {
            svg width="100%" height=(HEIGHT) role="img" aria-label=(words::chart_heading(lang)) {
                (chart.plot(HEIGHT, DIGITS, steps))
            }
        }
    }
}

fn legend(lang: Lang) -> Markup {
    html! {
        ul.legend.scripted hidden {
            li.from { (lang.pick("copies come from", "복사해 준 카드")) }
            li.this { (lang.pick("this card", "현재 카드")) }
            li.to { (lang.pick("copies go to", "복사되는 카드")) }
        }
    }
}

fn panel(describer: Describer<'_>, card: usize, excerpt: &Excerpt) -> Panel {
    let Describer { pile, lang, .. } = describer;
    let content = html! {
        h3 { (words::card(lang, pile.id(card))) " " span.faint { (words::score(lang, pile, card)) } }
        p.numbers { (describer.numbers(card, 1)) }
        p.from { b { (words::instances(lang, pile, card)) } " = " (describer.origins(card)) }
        p.to { (words::wins(lang, pile, card)) }
    };
    let shown = |card: &usize| excerpt.shows(*card);
    Panel {
        step: card,
        sources: pile.cascade.sources(card).iter().copied().filter(shown).collect(),
        targets: pile.cascade.wins(card).filter(shown).collect(),
        content,
    }
}
