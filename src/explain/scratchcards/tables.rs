//! The scratchcards' tables: matches and points, and the cascade.

use std::collections::HashSet;

use super::{Scratchcards, words};
use crate::explain::table::Layout::{Flow, Number};
use crate::explain::table::{Rich, Table, Tone};
use crate::explain::{Excerpt, Lang};

/// A card's side is cut short after this many numbers, or this many digits.
const SIDE_NUMBERS: usize = 40;
const SIDE_DIGITS: usize = 120;
/// The held numbers of a card with more than this start a new line.
const ONE_LINE_NUMBERS: usize = 20;
/// A list of sources is cut short after this many; official cards have at most ten.
const SOURCES: usize = 10;

/// Builds the text about single cards.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub pile: &'a Scratchcards,
    pub lang: Lang,
    /// Never cut a card's numbers or sources short.
    pub all: bool,
}

impl Describer<'_> {
    /// How many of a side's numbers are shown.
    fn shown(self, side: &[u64]) -> usize {
        if self.all {
            return side.len();
        }
        let digits = side.iter().scan(0, |digits, number| {
            *digits += number.checked_ilog10().unwrap_or(0) as usize + 1;
            Some(*digits)
        });
        digits.take(SIDE_NUMBERS).take_while(|&digits| digits <= SIDE_DIGITS).count()
    }

    /// Whether anything about `card` is left out.
    pub fn cuts(self, card: usize) -> bool {
        let sides = [&self.pile.cards[card].winning, &self.pile.cards[card].held];
        sides.iter().any(|side| self.shown(side) < side.len())
            || !self.all && self.pile.cascade.sources(card).len() > SOURCES
    }

    /// Both sides of a card, with the matches marked. Each number takes `width` columns or more.
    pub fn numbers(self, card: usize, width: usize) -> Rich {
        let card = &self.pile.cards[card];
        let matches: HashSet<u64> = card.matches().collect();
        let side = |mut text: Rich, side: &[u64]| {
            let shown = self.shown(side);
            for number in &side[..shown] {
                let tone = if matches.contains(number) { Tone::Match } else { Tone::Plain };
                text = text.and(tone, format!("{number:\u{a0}>width$}")).and(Tone::Plain, ' ');
            }
            if shown < side.len() {
                text =
                    text.and(Tone::Faint, words::more_numbers(self.lang, side.len() - shown) + " ");
            }
            text
        };
        let mut text = side(Rich::default(), &card.winning).and(Tone::Faint, '|');
        let is_long = card.winning.len() + card.held.len() > ONE_LINE_NUMBERS;
        text = text.and(Tone::Plain, if is_long { '\n' } else { ' ' });
        side(text, &card.held)
    }

    /// The sum that gives a card's instances.
    pub fn origins(self, card: usize) -> Rich {
        let (pile, lang) = (self.pile, self.lang);
        let sources = pile.cascade.sources(card);
        let shown = if self.all { sources.len() } else { sources.len().min(SOURCES) };
        let mut text = Rich::plain(1).and(Tone::Faint, lang.pick("\u{a0}original", "(원본)"));
        for &source in &sources[..shown] {
            text = text
                .and(Tone::Plain, format!(" +\u{a0}{}", pile.instances[source]))
                .and(Tone::Faint, words::source(lang, pile.id(source)));
        }
        if shown < sources.len() {
            let more = words::more_sources(lang, sources.len() - shown);
            text = text.and(Tone::Plain, " + ").and(Tone::Faint, more);
        }
        text
    }

    pub fn points_table(self, excerpt: &Excerpt, number_width: usize) -> Table {
        let (pile, lang) = (self.pile, self.lang);
        let table = Table::new([
            (Number, lang.pick("card", "카드")),
            (Number, lang.pick("matches", "맞힘")),
            (Number, lang.pick("points", "점수")),
            (Number, lang.pick("part 1", "누계")),
            (Flow, lang.pick("winning | held", "당첨 번호 | 내 번호")),
        ]);
        self.fill(table, excerpt, |card| {
            vec![
                Rich::plain(pile.id(card)),
                Rich::plain(pile.cascade.matches(card)),
                Rich::plain(pile.points(card)),
                Rich::toned(Tone::Strong, pile.running[card]),
                self.numbers(card, number_width),
            ]
        })
    }

    pub fn cascade_table(self, excerpt: &Excerpt) -> Table {
        let (pile, lang) = (self.pile, self.lang);
        let table = Table::new([
            (Number, lang.pick("card", "카드")),
            (Number, lang.pick("wins", "얻는 카드")),
            (Number, lang.pick("instances", "최종 장수")),
            (Flow, lang.pick("where they come from", "내역")),
        ]);
        self.fill(table, excerpt, |card| {
            vec![
                Rich::plain(pile.id(card)),
                Rich::plain(words::won_ids(pile, card).unwrap_or_else(|| "-".into())),
                Rich::toned(Tone::Strong, pile.instances[card]),
                self.origins(card),
            ]
        })
    }

    fn fill(
        self,
        mut table: Table,
        excerpt: &Excerpt,
        cells: impl Fn(usize) -> Vec<Rich>,
    ) -> Table {
        for card in excerpt.indices() {
            if let Some(gap) = excerpt.gap().filter(|gap| gap.end == card) {
                table.remark(words::cards_left_out(self.lang, &gap));
            }
            table.row(Some(card), cells(card));
        }
        table
    }
}
