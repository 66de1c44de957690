//! Matches slots to parts.
//!
//! Values decide, and a label that names a part breaks a tie. A part that no slot fits goes to the
//! one slot that can be its wrong answer. A slot that may or may not be one is a doubt.

use std::{iter::zip, ptr};

use regex::regex;

use super::sample::{Clues, Doubt};
use super::scan::{Value, is_blank};
use super::slot::{Fit, Index, Slot, same};

pub struct Choice<'s, 'a> {
    slots: &'s [Slot<'a>],
    clues: &'s Clues,
    /// Whether the probes have answers to match.
    is_known: bool,
    pub chosen: Vec<(usize, &'s Slot<'a>)>,
}

impl<'s, 'a> Choice<'s, 'a> {
    pub fn new(slots: &'s [Slot<'a>], clues: &'s Clues, is_known: bool) -> Self {
        let mut choice = Self { slots, clues, is_known, chosen: Vec::new() };
        choice.take_by_value();
        choice.take_the_rest();
        choice.chosen.sort_by_key(|it| it.0);
        choice
    }

    fn slot(&self, part: usize) -> Option<&'s Slot<'a>> {
        self.chosen.iter().find(|it| it.0 == part).map(|it| it.1)
    }

    fn missing(&self) -> Vec<usize> {
        (1..=self.clues.parts).filter(|&part| self.slot(part).is_none()).collect()
    }

    /// The part that its label names, unless the label was only copied from the other part.
    pub fn name(&self, slot: &Slot) -> Option<usize> {
        let part = slot.first.part.filter(|_| self.clues.parts > 1)?;
        let is_copied = slot.fit(3 - part) == Fit::Right
            && slot.agreement(3 - part, false) > slot.agreement(part, false)
            && self.slots.iter().all(|it| it.first.part != Some(3 - part));
        (!is_copied).then_some(part)
    }

    fn take_by_value(&mut self) {
        let parts = 1..=self.clues.parts;
        let mut ranked = Vec::new();
        let pairs = self.slots.iter().flat_map(|it| parts.clone().map(move |part| (it, part)));
        for (slot, part) in pairs {
            let (fit, is_named) = (slot.fit(part), self.name(slot) == Some(part));
            let fits_any = parts.clone().any(|it| slot.fit(it) >= Fit::Near);
            // The two parts of many puzzles agree on small inputs.
            let is_lone = self.slots.iter().all(|it| !it.varies() || it.repeats(slot));
            let meant = self.name(slot).or(self.clues.likely_part.filter(|_| is_lone));
            let is_the_other = meant.is_some_and(|it| it != part);
            let is_close = fit > Fit::None && !is_the_other || is_named && fits_any;
            if fit == Fit::Right || is_close && self.may_answer(slot) {
                let by_label =
                    (is_named && fits_any && !slot.is_in_series).then_some(slot.first.order);
                let by_value = (fit, slot.agreement(part, false), is_named, !slot.is_in_series);
                let is_likely = self.clues.likely_part == Some(part);
                ranked.push(((by_label, by_value, is_likely, slot.first.order, part), slot));
            }
        }
        ranked.sort_by_key(|it| it.0);
        for ((_, (fit, ..), .., part), slot) in ranked.into_iter().rev() {
            let is_free =
                |it: &(usize, &Slot)| it.0 != part && it.1.first.order != slot.first.order;
            let is_in_turn = fit > Fit::Sometimes || self.is_in_turn(slot, part);
            let is_new = |it: &(usize, &Slot)| !slot.repeats(it.1) || slot.fit(part) == Fit::Right;
            let is_named = self.name(slot) == Some(part);
            if self.chosen.iter().all(|it| is_free(it) && (is_named || is_in_turn && is_new(it))) {
                self.chosen.push((part, slot));
            }
        }
    }

    /// Whether it can be an answer although its values do not say so.
    fn may_answer(&self, slot: &Slot) -> bool {
        let (value, is_fixed) = (slot.first, !slot.varies());
        let is_cost = may_be_a_cost(slot) && (is_fixed || value.has_unit && value.part.is_none());
        // With a part's name, the example's answer is a wrong one unless the right one is there too.
        let is_example = self.clues.examples.iter().flatten().any(|it| same(&value.text, it))
            && value.part.is_none_or(|part| self.slot(part).is_some());
        let is_stub = is_blank(&value.text);
        let is_word = !is_stub && !value.text.contains(char::is_numeric);
        // A heading's number is a day or a year.
        let is_heading = !value.is_last_in_line && (is_word || value.text.len() <= 4)
            || is_word && self.is_known && !slot.may_be_a_word();
        // On the user's own input, `Part 2: -1` is a wrong answer whichever program is read first.
        let is_unsolved = match self.clues.are_cuts {
            true => self.clues.is_reference || !self.is_known && value.part.is_none(),
            false => !self.is_known,
        };
        let is_aside = is_heading
            || is_example
            || if is_stub { is_unsolved } else { self.clues.echoes.contains(&value.line) };
        // A series may end with the answers.
        let mut alike = self.chosen.iter().filter(|it| it.1.place.label == slot.place.label);
        let is_last_word =
            slot.place.index == Index::FromEnd(0) && alike.any(|it| it.1.first.order < value.order);
        !(slot.is_in_series && !is_last_word
            || is_cost
            || slot.is_the_size() && (value.part.is_none() || !value.words.is_empty())
            || is_fixed && is_aside)
    }

    /// The slots that may be answers and are not chosen, without those that repeat another.
    pub fn leftovers(&self) -> Vec<&'s Slot<'a>> {
        let mut left: Vec<&Slot> = Vec::new();
        for slot in self.slots.iter().rev().filter(|it| self.may_answer(it)) {
            let mut others = self.chosen.iter().map(|it| it.1).chain(left.iter().copied());
            let is_repeat =
                |it: &Slot| slot.repeats(it) && [None, it.first.part].contains(&slot.first.part);
            if !others.any(|it| ptr::eq(it, slot) || is_repeat(it)) {
                left.insert(0, slot);
            }
        }
        left
    }

    fn is_in_turn(&self, slot: &Slot, part: usize) -> bool {
        self.chosen.iter().all(|(other, it)| (*other < part) == (it.first.order < slot.first.order))
    }

    /// The leftovers that may be a wrong answer to a part that has no slot. Those with its name come
    /// before all others, and those that follow the input before those that do not.
    fn suspects(&self, part: usize) -> Vec<&'s Slot<'a>> {
        let is_for_other = self.clues.likely_part.is_some_and(|it| self.slot(it).is_some());
        let mut slots = self.leftovers();
        slots.retain(|slot| match self.name(slot) {
            Some(named) if named == part => true,
            Some(_) if !self.is_twin(slot) => false,
            _ if self.chosen.is_empty() => true,
            _ => {
                let stream = |it: &Slot| it.place.label.is_on_errors;
                let is_beside = self.chosen.iter().any(|it| stream(it.1) == stream(slot));
                let is_telling =
                    !is_for_other && (self.may_vary(slot) || is_blank(&slot.first.text));
                self.is_in_turn(slot, part) && (self.is_twin(slot) || is_beside && is_telling)
            }
        });
        let rank = |it: &Slot| (self.name(it) == Some(part), !may_be_a_cost(it), it.varies());
        let best = slots.iter().map(|it| rank(it)).max();
        slots.retain(|it| Some(rank(it)) == best);
        slots
    }

    /// If no cut has changed an answer, it says nothing that none has changed this.
    pub fn may_vary(&self, slot: &Slot) -> bool {
        slot.varies() || self.clues.are_cuts && self.chosen.iter().all(|it| !it.1.varies())
    }

    /// Whether it is printed as the other part's answer is.
    pub fn is_twin(&self, slot: &Slot) -> bool {
        // A fixed number without a word may be anywhere, as in a path.
        let is_beside =
            |it: &Slot| it.place.label == slot.place.label || it.first.line == slot.first.line;
        let is_distinct = slot.varies() || !slot.first.words.is_empty();
        self.chosen.iter().any(|(_, it)| it.is_printed_like(slot) && (is_distinct || is_beside(it)))
    }

    fn take_the_rest(&mut self) {
        for part in self.missing() {
            if let [slot] = self.suspects(part)[..]
                && self.name(slot) == Some(part)
                && !(slot.first.has_unit && may_be_a_cost(slot))
            {
                self.chosen.push((part, slot));
            }
        }
        let (mut missing, likely) = (self.missing(), self.clues.likely_part);
        let Some(&part) = missing.first() else { return };
        let mut slots = self.suspects(likely.filter(|it| missing.contains(it)).unwrap_or(part));
        // One part's answer may be the same on every probe, as a least value often is.
        if let ([lone], 2, false) = (&slots[..], missing.len(), self.is_known) {
            let lone = *lone;
            slots = self.leftovers();
            slots.retain(|it| it.place.label == lone.place.label);
            // So the part that was asked for may be a fixed number, and this one the other part.
            let may_be_wanted = |it: &Slot| {
                let part = if it.first.order < lone.first.order { 1 } else { 2 };
                self.clues.wanted == Some(part)
                    && !(ptr::eq(it, lone) || it.is_in_series || may_be_a_cost(it))
                    && (self.may_answer(it) || it.is_printed_like(lone))
                    && !it.repeats(lone)
            };
            if slots.len() == 1 && self.slots.iter().any(may_be_wanted) {
                return;
            }
        }
        // With no value to go by, it may be only the head of a list, all of which is the answer.
        let mut listed = self.slots.iter().filter(|it| it.is_in_series && it.varies());
        let has_head = listed.any(|it| slots.iter().any(|slot| it.is_printed_like(slot)));
        match (&slots[..], self.chosen.is_empty()) {
            _ if !self.is_known && has_head || slots.iter().any(|it| may_be_a_cost(it)) => {}
            (_, true) if slots.len() == missing.len() => self.chosen.extend(zip(missing, slots)),
            (&[slot], true) => {
                missing.retain(|&it| slot.is_within(it, 2.0));
                let only = missing.first().copied().filter(|_| missing.len() == 1);
                self.chosen.extend(likely.or(only).map(|part| (part, slot)));
            }
            // A fixed number before the answer may as well be a heading.
            (&[slot], false) if self.is_twin(slot) => {
                let is_heading = part == 1 && !slot.varies() && self.chosen[0].1.varies();
                self.chosen
                    .extend((!is_heading || is_blank(&slot.first.text)).then_some((part, slot)));
            }
            _ => {}
        }
    }

    /// Why the slot of this part, or its having none, is not sure.
    pub fn doubt(&self, part: usize) -> Option<Doubt> {
        let about = |slot: &Slot| Doubt::Unexplained { part, line: slot.first.line.clone() };
        let Some(chosen) = self.slot(part) else {
            // The other part's answer again may be a wrong answer. So may the input's size after it,
            // or a least value that was never lowered.
            let (_, other) = self.chosen.first()?;
            let is_echo = |it: &&Slot| {
                let (value, is_alike) = (it.first, it.place.label == other.place.label);
                let is_told = part == 2
                    && self.clues.likely_part.is_none()
                    && value.is_last_in_line
                    && !(value.words.is_empty() || may_be_a_cost(it));
                let is_after = value.order > other.first.order && (is_alike || is_told);
                let is_stuck = it.is_the_size() || is_told && self.may_answer(it) && !it.varies();
                // A reference may print its parts in any order, so that order may have been a guess.
                let is_out_of_turn = is_alike
                    || self.clues.is_reference && value.text.parse::<i64>().is_ok()
                    || self.is_twin(it) && it.is_within(part, 10.0);
                let is_out_of_turn = is_out_of_turn && self.clues.are_cuts && self.may_answer(it);
                value.order != other.first.order
                    && !it.is_in_series
                    && (it.repeats(other) && is_alike || is_stuck && is_after || is_out_of_turn)
            };
            let echo = || self.slots.iter().find(is_echo).filter(|_| self.is_known);
            return self.suspects(part).pop().or_else(echo).map(about);
        };
        let is_named = self.name(chosen) == Some(part);
        let score = |part: usize| (chosen.fit(part), chosen.agreement(part, false));
        let suits_another = self.missing().into_iter().any(|it| score(it) >= score(part));
        let is_vouched_for = is_named || self.clues.likely_part == Some(part);
        if !is_vouched_for && chosen.fit(part) > Fit::None && suits_another {
            return Some(about(chosen));
        }
        // A right number may be only a step on the way to a wrong one.
        let is_rival = |slot: &&Slot| {
            let (value, has_its_name) = (slot.first, self.name(slot) == Some(part));
            let is_last_word = slot.fit(part) == Fit::Near
                || is_blank(&value.text) && (has_its_name || chosen.is_in_series)
                || chosen.is_in_series && value.words.is_empty() && slot.varies();
            let is_later = value.line != chosen.first.line && value.order > chosen.first.order;
            let is_stated =
                slot.is_stated() && !chosen.is_stated() && slot.varies() && !slot.is_the_size();
            let may_replace = has_its_name || is_later && value.part.is_none() && !is_named;
            has_its_name && !is_named || is_last_word && is_later || is_stated && may_replace
        };
        self.leftovers().into_iter().filter(|it| !may_be_a_cost(it)).rfind(is_rival).map(about)
    }

    /// Whether more runs could not change it.
    pub fn is_settled(&self) -> bool {
        let is_sure = |&(part, slot): &(usize, &Slot)| match self.is_known {
            true => slot.fit(part) == Fit::Right || self.name(slot) == Some(part),
            false => slot.varies(),
        };
        let is_open = !self.is_known || self.leftovers().iter().any(|it| it.varies());
        self.chosen.iter().all(is_sure) && (self.missing().is_empty() || !is_open)
    }
}

/// A coarse timing may repeat by chance, but an answer may be a time too.
pub fn may_be_a_cost(slot: &Slot) -> bool {
    let Value { text, words, has_unit, part, .. } = slot.first;
    let is_fine = slot.varies() && regex!(r"^[1-9]\d{2,}[1-9]$").is_match(text);
    match has_unit {
        true => !is_fine || part.is_none(),
        false => !is_fine && regex!(r"(?i)time\b|timing|elapsed|took").is_match(words),
    }
}
