//! Decides which slot holds each part's answer, whether that answer is right or wrong.
//!
//! The passes go from the strongest evidence to the weakest. What they leave over matters as much:
//! a number that might be a wrong answer is never passed over in silence.

use super::sample::{Clues, Kind};
use super::slot::{Slot, same};

pub struct Choice<'s, 'a> {
    slots: &'s [Slot<'a>],
    clues: &'s Clues,
    /// For each part, an index into `slots`.
    chosen: Vec<Option<usize>>,
}

impl<'s, 'a> Choice<'s, 'a> {
    pub fn new(slots: &'s [Slot<'a>], clues: &'s Clues) -> Self {
        let mut choice = Self { slots, clues, chosen: vec![None; clues.parts] };
        choice.take_right_answers();
        choice.hold_to_labels();
        choice.prefer_the_last_word();
        choice.take_by(|slot, part| slot.varies() && !slot.agreed(part, Kind::Example).is_empty());
        choice.take_by(Slot::is_near);
        choice.take_in_order();
        choice.take_by_small_inputs();
        choice.take_neighbours();
        choice
    }

    pub fn slot(&self, part: usize) -> Option<&'s Slot<'a>> {
        self.chosen[part - 1].map(|index| &self.slots[index])
    }

    fn parts(&self) -> std::ops::RangeInclusive<usize> {
        1..=self.clues.parts
    }

    fn missing(&self) -> Vec<usize> {
        self.parts().filter(|part| self.chosen[part - 1].is_none()).collect()
    }

    fn taken(&self) -> impl Iterator<Item = (usize, &'s Slot<'a>)> {
        self.parts().filter_map(|part| Some((part, self.slot(part)?)))
    }

    fn each(&self) -> impl DoubleEndedIterator<Item = (usize, &'s Slot<'a>)> + use<'s, 'a> {
        self.slots.iter().enumerate().filter(|(_, slot)| !slot.is_disowned())
    }

    /// The slots that nothing explains yet.
    fn leftovers(&self) -> Vec<(usize, &'s Slot<'a>)> {
        let is_explained = |index, slot: &Slot| {
            self.chosen.contains(&Some(index))
                || self.is_incidental(slot)
                || slot.is_unsteady()
                || self.taken().any(|(_, taken)| slot.varies() && slot.repeats(taken))
                || self.is_shown_example(slot)
        };
        self.each().filter(|(index, slot)| !is_explained(*index, slot)).collect()
    }

    fn is_incidental(&self, slot: &Slot) -> bool {
        slot.looks_incidental() && !self.taken().any(|(_, taken)| slot.is_worded_like(taken))
    }

    fn example_part(&self, slot: &Slot) -> Option<usize> {
        let gives = |part: &usize| {
            let mut answers = self.clues.examples.iter().filter_map(|all| all.get(part - 1));
            answers.any(|answer| same(&slot.first.text, answer))
        };
        self.parts().find(gives).filter(|_| !slot.varies())
    }

    /// An example's answer, from a program that is seen to print those beside the real ones.
    fn is_shown_example(&self, slot: &Slot) -> bool {
        let is_doubled = |other| self.example_part(other).is_some_and(|it| self.slot(it).is_some());
        self.example_part(slot).is_some() && self.slots.iter().any(is_doubled)
    }

    fn take_right_answers(&mut self) {
        for part in self.parts() {
            let rank = |(_, slot): &(usize, &Slot)| {
                let is_plain = !slot.is_in_series;
                let is_named = slot.first.part == Some(part);
                (is_plain, is_named, slot.agreed(part, Kind::Full).len())
            };
            let free = self.each().filter(|(index, _)| !self.chosen.contains(&Some(*index)));
            let best = free.filter(|(_, slot)| slot.answers(part)).max_by_key(rank);
            self.chosen[part - 1] = best.map(|(index, _)| index);
        }
    }

    fn named(&self, part: usize) -> impl Iterator<Item = (usize, &'s Slot<'a>)> {
        self.each().filter(move |(_, slot)| {
            slot.first.part == Some(part) && (slot.answers(part) || !self.is_incidental(slot))
        })
    }

    /// What the program calls part 1 is part 1, even if the right number stands elsewhere. The
    /// exception is a label copied from the other part, which then has no label of its own.
    fn hold_to_labels(&mut self) {
        let mut chosen = self.chosen.clone();
        for part in self.parts() {
            let is_mislabelled = |index| {
                let holds = |other: &usize| *other != part && self.chosen[other - 1] == Some(index);
                self.parts().filter(holds).any(|other| self.named(other).next().is_none())
            };
            let is_beside_answer = |slot: &Slot| {
                let is_aside = slot.is_in_series || slot.is_the_size();
                let is_answered = self.slot(part).is_some();
                (is_answered && (is_aside || self.example_part(slot).is_some()))
                    || (!slot.varies() && self.is_shown_example(slot))
            };
            let rank = |(_, slot): &(usize, &Slot)| {
                (!slot.is_in_series, slot.answers(part), !slot.is_unsteady(), slot.varies())
            };
            let usable = self.named(part).filter(|(index, slot)| {
                !is_mislabelled(*index) && (slot.answers(part) || !is_beside_answer(slot))
            });
            let Some((index, best)) = usable.max_by_key(rank) else { continue };
            let keeps_right_one = self.slot(part).is_some_and(|right| {
                right.first.part == Some(part) && !best.is_near(part) && !best.is_called_an_answer()
            });
            if !keeps_right_one {
                chosen[part - 1] = Some(index);
            }
        }
        self.chosen = chosen;
    }

    /// A right number on the way to a slightly wrong one was only a step.
    fn prefer_the_last_word(&mut self) {
        for part in self.parts() {
            let Some(right) = self.slot(part).filter(|it| it.first.part.is_none()) else {
                continue;
            };
            let last = self.leftovers().into_iter().rfind(|(_, slot)| {
                slot.first.order > right.first.order
                    && slot.is_near(part)
                    && !self.missing().into_iter().any(|other| slot.is_near(other))
                    && self.outranks(slot, right)
            });
            self.chosen[part - 1] = last.map(|(index, _)| index).or(self.chosen[part - 1]);
        }
    }

    /// Whether `later` looks more like an answer than `earlier` does.
    fn outranks(&self, later: &Slot, earlier: &Slot) -> bool {
        let standing = |slot: &Slot| match () {
            () if slot.is_in_series => 0,
            () if slot.is_called_an_answer() || slot.is_bare() => 3,
            () if slot.is_called_a_total() => 2,
            () => 1,
        };
        let shares_stream = later.place.label.is_on_errors == earlier.place.label.is_on_errors;
        later.first.order > earlier.first.order
            && (standing(later) > standing(earlier) || (!shares_stream && standing(later) > 1))
    }

    fn take_by(&mut self, fits: impl Fn(&Slot<'a>, usize) -> bool) {
        for part in self.missing() {
            let fitting = self.leftovers().into_iter().filter(|(_, slot)| fits(slot, part));
            let best = fitting.max_by_key(|(_, slot)| !slot.is_in_series);
            self.chosen[part - 1] = best.map(|(index, _)| index);
        }
    }

    fn answer_like(&self) -> Vec<(usize, &'s Slot<'a>)> {
        let mut slots = self.leftovers();
        slots.retain(|(_, slot)| !slot.is_in_series && slot.has_seen_several_inputs());
        if slots.iter().any(|(_, slot)| slot.varies()) {
            slots.retain(|(_, slot)| slot.varies());
        }
        if slots.len() > self.clues.parts {
            slots.retain(|(_, it)| {
                it.is_bare() || it.is_called_an_answer() || it.is_called_a_total()
            });
        }
        slots
    }

    /// With nothing right: as many answers as parts, or one answer where one part is expected.
    fn take_in_order(&mut self) {
        if self.taken().next().is_some() {
            return;
        }
        let slots = self.answer_like();
        if slots.len() == self.clues.parts {
            self.chosen = slots.iter().map(|(index, _)| Some(*index)).collect();
        } else if let ([(index, _)], Some(part)) = (&slots[..], self.clues.likely_part) {
            self.chosen[part - 1] = Some(*index);
        }
    }

    /// Most wrong programs are right on the smallest inputs.
    fn take_by_small_inputs(&mut self) {
        let is_alone = self.taken().next().is_none();
        for (index, slot) in self.answer_like() {
            let score = |part| slot.agreed(part, Kind::Small).len();
            let is_telling = |part| slot.is_called_a_total() || part > 1 && score(part) > 1;
            let is_best =
                |part: &usize| self.parts().all(|it| it == *part || score(it) < score(*part));
            let best = self.missing().into_iter().filter(|part| score(*part) > 0).find(is_best);
            if let Some(part) = best
                && slot.varies()
                && (is_alone || self.is_in_order(slot, part) && is_telling(part))
            {
                self.chosen[part - 1] = Some(index);
            }
        }
    }

    fn is_in_order(&self, slot: &Slot, part: usize) -> bool {
        self.taken().all(|(other, taken)| (other < part) == (taken.first.order < slot.first.order))
    }

    /// The slots that could hold a part which is still missing.
    fn suspects(&self, part: usize) -> Vec<(usize, &'s Slot<'a>)> {
        let mut slots = self.leftovers();
        slots.retain(|(_, slot)| {
            let is_last = self.taken().all(|(_, taken)| taken.first.order < slot.first.order);
            let ends_series = self.taken().any(|(_, taken)| taken.place.label == slot.place.label);
            let is_on_answers_stream = |(_, taken): (usize, &Slot)| {
                taken.place.label.is_on_errors == slot.place.label.is_on_errors
            };
            self.is_in_order(slot, part)
                && self.taken().any(is_on_answers_stream)
                && slot.first.part.is_none_or(|named| named == part || is_last && slot.is_bare())
                && (!slot.is_in_series || is_last && ends_series)
                && (is_last || !slot.is_the_size())
                && (slot.varies() || slot.first.text == "0" || self.is_printed_alike(slot))
        });
        let has_its_own_file = self.clues.likely_part.is_some_and(|it| self.slot(it).is_some());
        if has_its_own_file && self.clues.likely_part != Some(part) {
            slots.retain(|(_, slot)| self.is_printed_alike(slot));
        }
        slots
    }

    fn is_printed_alike(&self, slot: &Slot) -> bool {
        slot.is_called_an_answer()
            || self.taken().any(|(_, taken)| {
                taken.place.label == slot.place.label || (taken.is_bare() && slot.is_bare())
            })
    }

    /// A wrong part is printed the way the right one is, and in its turn.
    fn take_neighbours(&mut self) {
        for part in self.missing() {
            let mut slots = self.suspects(part);
            slots.retain(|(_, slot)| {
                let is_blank = !slot.varies() && slot.first.text == "0";
                // Any other fixed number may as well be a heading, which leaves a doubt.
                let follows_its_like = self.taken().any(|(other, taken)| {
                    other < part
                        && (taken.place.label == slot.place.label || slot.is_called_an_answer())
                });
                (is_blank || self.is_printed_alike(slot) && (slot.varies() || follows_its_like))
                    && self.example_part(slot).is_none()
                    && !slot.is_the_size()
                    && !slot.is_in_a_list()
            });
            if slots.iter().any(|(_, slot)| slot.varies()) {
                slots.retain(|(_, slot)| slot.varies());
            }
            // A part that is always 0 is also 0 for the example, which comes first.
            if slots.windows(2).all(|pair| pair[0].1.repeats(pair[1].1)) {
                self.chosen[part - 1] = slots.last().map(|(index, _)| *index);
            }
        }
    }

    /// A value that may be a wrong answer to `part`, though the choice does not take it for one.
    pub fn doubt(&self, part: usize) -> Option<&'s Slot<'a>> {
        let Some(chosen) = self.slot(part) else {
            return self.suspects(part).last().map(|(_, slot)| *slot);
        };
        let casts_doubt = |slot: &&Slot| {
            let is_answer_like = slot.is_bare() || slot.is_called_an_answer();
            is_answer_like && !slot.is_the_size() && self.outranks(slot, chosen)
        };
        let leftovers = self.leftovers().into_iter().map(|(_, slot)| slot);
        leftovers.filter(|_| chosen.first.part.is_none() && chosen.answers(part)).rfind(casts_doubt)
    }

    /// Whether more runs could not change the choice.
    pub fn is_settled(&self) -> bool {
        self.taken().next().is_some()
            && self.parts().all(|part| self.doubt(part).is_none())
            && self.taken().all(|(part, it)| it.answers(part) || it.first.part == Some(part))
            && (self.missing().is_empty() || self.leftovers().iter().all(|(_, it)| !it.varies()))
    }
}
