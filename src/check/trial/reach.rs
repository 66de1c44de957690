//! Which inputs a reference can afford.
//!
//! A reference is often a brute force. Once it runs out of time on some style of input, it is not
//! asked about that style at that size or above, and is hurried on other inputs from half of
//! that size on.

use std::collections::HashMap;
use std::time::Duration;

use crate::spec::Style;

const HURRIED_TIME: Duration = Duration::from_millis(300);

#[derive(Clone, Default)]
pub struct Reach {
    pub largest_answered: Option<usize>,
    /// For each style of input, the smallest size that it could not afford.
    beyond: HashMap<Option<Style>, usize>,
    /// How many inputs it could not afford.
    pub setbacks: usize,
}

/// What one run showed, on an input of this size.
#[derive(Clone, Copy)]
pub enum Lesson {
    Answered(usize),
    TooCostly(Option<Style>, usize),
}

impl Reach {
    pub fn learn(&mut self, lesson: Lesson) {
        match lesson {
            Lesson::Answered(size) => self.largest_answered = self.largest_answered.max(Some(size)),
            Lesson::TooCostly(style, size) => {
                let beyond = self.beyond.entry(style).or_insert(size);
                (*beyond, self.setbacks) = (size.min(*beyond), self.setbacks + 1);
            }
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
        let first_setback = self.beyond.values().min().copied().unwrap_or(usize::MAX);
        let may_afford = match style {
            Some(_) => self.beyond.get(&style).is_none_or(|&beyond| size < beyond),
            None => size < first_setback || Some(size) <= self.largest_answered,
        };
        may_afford.then_some(if is_sure || size < first_setback / 2 { whole } else { HURRIED_TIME })
    }
}
