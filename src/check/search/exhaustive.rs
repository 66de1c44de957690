//! Draws every input of the smallest size, then of the next, and so on.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::job::{Job, Kind};
use crate::check::budget::Budget;
use crate::check::findings::Result;
use crate::check::trial::{RunConfig, TestCase, fingerprint};
use crate::puzzle::Input;
use crate::run::Mode;

pub struct Exhaustive<'s, 'c> {
    config: RunConfig<'c>,
    share: Budget,
    tried: &'s mut HashSet<u64>,
    /// Those not yet begun.
    sizes: RangeInclusive<usize>,
    /// How many more inputs it may draw.
    room: usize,
    /// The size under way, and what is left of its inputs.
    current: Option<(usize, std::vec::IntoIter<Input>)>,
    has_measured: bool,
    /// Every input up to this size has been drawn.
    pub through: Option<usize>,
}

impl<'s, 'c> Exhaustive<'s, 'c> {
    /// It stops after the size `last`, or before the first whose inputs are more than `room` allows.
    pub fn new(
        config: RunConfig<'c>,
        share: Budget,
        tried: &'s mut HashSet<u64>,
        last: usize,
        room: usize,
    ) -> Self {
        let sizes = *config.puzzle.cases.sizes.start()..=last;
        Self {
            config,
            share,
            tried,
            sizes,
            room,
            current: None,
            has_measured: false,
            through: None,
        }
    }

    pub fn draw(&mut self) -> Result<Option<Job>> {
        loop {
            if let Some((size, inputs)) = &mut self.current {
                if !inputs.as_slice().is_empty() && self.share.is_over() {
                    return Ok(None);
                } else if let Some(input) = inputs.next() {
                    return Ok(Some(self.job(input)));
                }
                self.through = Some(*size);
            }
            self.current = None;
            let Some(size) = self.sizes.next() else { return Ok(None) };
            let generator = self.config.puzzle.cases.generator()?;
            let Some(inputs) = generator.enumerate(size, self.room)? else {
                self.sizes = RangeInclusive::new(1, 0);
                return Ok(None);
            };
            self.room = self.room.saturating_sub(inputs.len());
            self.current = Some((size, inputs.into_iter()));
        }
    }

    fn job(&mut self, input: Input) -> Job {
        self.tried.insert(fingerprint(&input));
        let mut job = Job::new(self.config, TestCase::new(input), Kind::Exhaustive);
        if job.size == *self.config.puzzle.cases.sizes.end() && !self.has_measured {
            (job.mode, job.is_timed, self.has_measured) = (Mode::FreshProcess, true, true);
        }
        Job { through: self.through, ..job }
    }
}
