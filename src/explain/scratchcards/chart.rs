//! The chart of instances per card, on a log scale.
//!
//! Across, everything is placed in per cent of the plot's width, and down in pixels. So the chart
//! stretches to fit a phone or a desk while its text keeps its size.

use std::ops::Range;

use maud::{Markup, html};

use super::Scratchcards;
use crate::explain::Excerpt;

/// A logarithmic axis from a little under 1, so that a lone original still has a bar.
pub struct Scale {
    /// The power of ten at the top.
    top: f64,
    /// The powers of ten from one tick to the next.
    pub stride: u64,
}

impl Scale {
    /// The axis that reaches 10^`highest` with at most `intervals` between its ticks. It ends on a
    /// tick if one is near.
    pub fn new(highest: f64, intervals: u64) -> Self {
        let decades = (highest.ceil() as u64).max(1);
        let stride = round_stride(decades.div_ceil(intervals));
        let next_tick = decades.next_multiple_of(stride) as f64;
        Self { top: next_tick.min((highest + 0.3 * stride as f64).max(1.0)), stride }
    }

    /// How high 10^`log` is, from 0 to 1.
    fn height(&self, log: f64) -> f64 {
        const FOOT: f64 = 0.06;
        FOOT + (1.0 - FOOT) * log / self.top
    }

    /// Each tick's power of ten and label, from the bottom.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let label = |power: u64| match power {
            0..=3 => 10u64.pow(power as u32).to_string(),
            _ => format!("1e{power}"),
        };
        let powers = (0..=self.top as u64).step_by(self.stride as usize);
        powers.map(move |power| (power as f64, label(power)))
    }
}

/// The least of 1, 2, 5, 10, 20, … that is `least` or more.
fn round_stride(least: u64) -> u64 {
    let magnitude = 10u64.pow(least.max(1).ilog10());
    [1, 2, 5].map(|m| m * magnitude).into_iter().find(|&s| s >= least).unwrap_or(10 * magnitude)
}

/// One bar for each card or run of cards.
pub struct Chart<'a> {
    pile: &'a Scratchcards,
    /// The cards in each slot across. A gap is a few empty slots.
    slots: Vec<Range<usize>>,
}

impl<'a> Chart<'a> {
    /// Every card, grouped into at most `bars`.
    pub fn overview(pile: &'a Scratchcards, bars: usize) -> Self {
        let group = pile.len().div_ceil(bars).max(1);
        let slots =
            (0..pile.len()).step_by(group).map(|start| start..pile.len().min(start + group));
        Self { pile, slots: slots.collect() }
    }

    /// The cards of `excerpt`, one bar each.
    pub fn of_excerpt(pile: &'a Scratchcards, excerpt: &Excerpt) -> Self {
        let mut slots: Vec<_> = excerpt.indices().map(|card| card..card + 1).collect();
        if let Some(gap) = excerpt.gap() {
            slots.splice(gap.start..gap.start, std::iter::repeat_n(0..0, slots.len() / 20));
        }
        Self { pile, slots }
    }

    /// How many cards a bar stands for.
    pub fn group(&self) -> usize {
        self.slots.first().map_or(1, Range::len)
    }

    /// Each bar's slot and the card that sets its height.
    pub fn bars(&self) -> impl Iterator<Item = (usize, usize)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(slot, cards)| Some((slot, self.pile.peak(cards.clone())?)))
    }

    pub fn log(&self, card: usize) -> f64 {
        self.pile.instances[card].log10()
    }

    pub fn scale(&self, intervals: u64) -> Scale {
        Scale::new(self.bars().map(|(_, card)| self.log(card)).fold(0.0, f64::max), intervals)
    }

    /// A position across, in slots, as a percentage.
    fn across(&self, slots: f64) -> String {
        format!("{:.2}%", 100.0 * slots / self.slots.len() as f64)
    }

    /// A bar of `slot`, with some air beside it.
    fn bar(&self, slot: usize, class: &str, y: f64, height: f64) -> Markup {
        let air = if self.slots.len() <= 60 { 0.15 } else { 0.08 };
        html! {
            rect class=(class) x=(self.across(slot as f64 + air)) width=(self.across(1.0 - 2.0 * air))
                y=(format!("{y:.1}")) height=(format!("{height:.1}")) {}
        }
    }

    /// The plot, `height` high. The axis labels lie to its left and under it. Bars carry their
    /// values while these fit in `digits_across` characters, and their step if `steps` is set.
    pub fn plot(&self, height: usize, digits_across: usize, steps: bool) -> Markup {
        let scale = self.scale(7);
        let y = |log: f64| height as f64 * (1.0 - scale.height(log));
        let value = |card: usize| self.pile.instances[card].to_string();
        let room = digits_across / self.slots.len().max(1);
        let with_values =
            self.group() == 1 && self.bars().all(|(_, card)| value(card).len() < room);
        html! {
            @for (power, label) in scale.ticks() {
                @let y = format!("{:.0}", y(power));
                line.grid x2="100%" y1=(y) y2=(y) {}
                text.caption.end x="-7" y=(y) dy="4" font-size="11" {
                    @match label.strip_prefix("1e") {
                        Some(exponent) => { "10" tspan dy="-4" font-size="9" { (exponent) } },
                        None => (label),
                    }
                }
            }
            @for (slot, card) in self.bars() {
                @let top = y(self.log(card));
                g.column data-step=[steps.then_some(card)] {
                    @if steps {
                        rect.reach x=(self.across(slot as f64)) width=(self.across(1.0)) height=(height) {}
                    }
                    (self.bar(slot, "bar", top, height as f64 - top))
                    @if with_values {
                        text.middle.strong x=(self.across(slot as f64 + 0.5))
                            y=(format!("{:.0}", top - 5.0)) font-size="12" { (value(card)) }
                    }
                }
            }
            line.axis x2="100%" y1=(height) y2=(height) {}
            (self.ids(height + 16, digits_across))
        }
    }

    /// Card ids under their bars: as many round ones as fit, and the first.
    fn ids(&self, y: usize, digits_across: usize) -> Markup {
        let pile = self.pile;
        let longest =
            self.bars().map(|(_, card)| pile.id(card).to_string().len()).max().unwrap_or(1);
        let labels = (digits_across / (longest + 2)).max(1);
        let stride =
            round_stride((self.slots.len() * self.group()).div_ceil(labels) as u64) as usize;
        let labelled = self.slots.iter().enumerate().filter_map(|(slot, cards)| {
            let round =
                |card: &usize| (card + 1).is_multiple_of(stride) || *card == 0 && stride != 2;
            Some((slot, cards.clone().find(round)?))
        });
        let gap = self
            .slots
            .iter()
            .position(Range::is_empty)
            .zip(self.slots.iter().rposition(Range::is_empty));
        html! {
            @for (slot, card) in labelled {
                text.caption.middle x=(self.across(slot as f64 + 0.5)) y=(y) font-size="11" { (pile.id(card)) }
            }
            @if let Some((first, last)) = gap {
                text.caption.middle x=(self.across((first + last + 1) as f64 / 2.0)) y=(y - 30) { "…" }
            }
        }
    }

    /// The most matches in each slot, as bars that hang `height` deep at most; and that most.
    pub fn matches_strip(&self, height: usize) -> (Markup, usize) {
        let most_of =
            |cards: &Range<usize>| cards.clone().map(|card| self.pile.cascade.matches(card)).max();
        let most = self.slots.iter().filter_map(most_of).max().unwrap_or(0);
        let strip = html! {
            line.grid x2="100%" {}
            @for (slot, cards) in self.slots.iter().enumerate() {
                @if let Some(matches @ 1..) = most_of(cards) {
                    (self.bar(slot, "matches", 0.0, (height * matches) as f64 / most as f64))
                }
            }
        };
        (strip, most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ticks_are_a_few_round_powers_of_ten() {
        let labels =
            |highest| Scale::new(highest, 7).ticks().map(|t| t.1).collect::<Vec<_>>().join(" ");
        assert_eq!(labels(0.0), "1 10");
        assert_eq!(labels(6.9), "1 10 100 1000 1e4 1e5 1e6 1e7");
        assert_eq!(labels(29_000.0), "1 1e5000 1e10000 1e15000 1e20000 1e25000 1e30000");
    }
}
