//! Which inputs a reference can afford.
//!
//! A reference is often a brute force. Once it runs out of time on some style of input, it is not
//! asked about that style at that size or above, and is hurried on other inputs from half of
//! that size on.

use std::collections::HashMap;
use std::time::Duration;

use super::hangs::Hangs;
use crate::spec::Style;

const HURRIED_TIME: Duration = Duration::from_millis(300);
const DEEP: usize = 100;

#[derive(Clone, Default)]
pub struct Reach {
    pub largest_answered: Option<usize>,
    /// For each style of input, the smallest size that it could not afford.
    beyond: HashMap<Option<Style>, usize>,
    /// How many inputs it could not afford, or hung on.
    pub setbacks: usize,
    pub hangs: Hangs,
    /// Every input is cut from one that it has answered, so none is too costly, and any may be invalid.
    is_of_cuts: bool,
}

/// What one run showed, on an input of this size.
#[derive(Clone, Copy)]
pub enum Lesson {
    /// In this time, if that says something about how its cost grows.
    Answered(usize, Option<Duration>),
    TooCostly(Option<Style>, usize),
    Hung(Option<Style>, usize),
    /// It was not run, since it keeps hanging on such inputs.
    Skipped,
}

impl Reach {
    pub fn of_cuts() -> Self {
        Self { is_of_cuts: true, ..Self::default() }
    }

    pub fn learn(&mut self, lesson: Lesson) {
        match lesson {
            Lesson::Answered(size, time) => {
                self.largest_answered = self.largest_answered.max(Some(size));
                time.into_iter().for_each(|time| self.hangs.record_answer(size, time));
            }
            Lesson::Hung(style, size) => {
                self.hangs.record_hang(style, size);
                self.setbacks += 1;
            }
            Lesson::Skipped => {}
            Lesson::TooCostly(style, size) => {
                let beyond = self.beyond.entry(style).or_insert(size);
                (*beyond, self.setbacks) = (size.min(*beyond), self.setbacks + 1);
            }
        }
    }

    fn first_setback(&self) -> usize {
        self.beyond.values().min().copied().unwrap_or(usize::MAX)
    }

    /// Whether it should answer quickly at this size, so that running out of time would be a hang.
    pub fn is_easy(&self, size: usize) -> bool {
        let is_near = self.largest_answered.is_some_and(|largest| size / 2 <= largest.max(1));
        self.is_of_cuts
            || is_near && size < self.first_setback() && !self.hangs.slows_down_before(size)
    }

    /// Whether a stack overflow at this size is a brute force's limit, and no fault.
    pub fn is_deep(&self, size: usize) -> bool {
        !self.is_of_cuts && size >= DEEP
    }

    /// Most cuts that it crashes on are invalid, and a wrong refusal only loses one.
    pub fn retries_a_crash(&self) -> bool {
        !self.is_of_cuts
    }

    /// The time after which it has hung, unless it has hung too often on such inputs. A cut's `whole`
    /// time is short already, and the next cut may be valid.
    pub fn time_to_hang(
        &self,
        size: usize,
        style: Option<Style>,
        whole: Duration,
    ) -> Option<Duration> {
        match self.is_of_cuts {
            true => Some(whole),
            false => (!self.hangs.rules_out(style, size)).then(|| self.hangs.time(whole)),
        }
    }

    /// The time that it gets for such an input, unless it has shown that it cannot afford one. A run
    /// that `is_sure` gets its `whole` time.
    pub fn time_for(
        &self,
        size: usize,
        style: Option<Style>,
        is_sure: bool,
        whole: Duration,
    ) -> Option<Duration> {
        let first_setback = self.first_setback();
        let may_afford = match style {
            Some(_) => self.beyond.get(&style).is_none_or(|&beyond| size < beyond),
            None => size < first_setback || Some(size) <= self.largest_answered,
        };
        may_afford.then_some(if is_sure || size < first_setback / 2 { whole } else { HURRIED_TIME })
    }
}
