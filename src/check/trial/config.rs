//! How cases are drawn and run.

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;

use super::case::{Recipe, TestCase, bulk};
use super::result::Trial;
use crate::check::budget::Budget;
use crate::check::findings::{CheckError, Result};
use crate::check::options::Options;
use crate::model::{Limits, LineEnds};
use crate::puzzle::compare::Leeway;
use crate::puzzle::{Puzzle, PuzzleError};
use crate::run::{Choice, Mode};
use crate::spec::{Rng, Style};

/// The least time that a run gets, unless the limit is less.
const SHORTEST: Duration = Duration::from_millis(500);

/// It is a value and never changes. A step that needs other settings makes a copy that has them.
#[derive(Clone, Copy)]
pub struct RunConfig<'a> {
    pub puzzle: &'a Puzzle,
    pub options: &'a Options,
    /// The parts being checked, counted from 1.
    pub parts: &'a [usize],
    /// After a failure, the part at fault. It alone is run.
    pub only_part: Option<usize>,
    pub own: Option<&'a TestCase>,
    pub line_ends: LineEnds,
    /// The one size that every input keeps, for a solution that assumes it.
    pub pinned_size: Option<usize>,
    /// How answers may differ, beyond what the puzzle allows.
    pub leeway: Leeway,
    pub mode: Mode,
    /// What one run may use. Its time starts well under the limit, so that a slow case is set aside
    /// rather than waited for.
    pub allowed: Limits,
    pub budget: Budget,
    /// Each worker has runners of its own. All but the search is done by the first, 0.
    pub worker: usize,
    pub expected: Expected,
    pub choice: Choice,
    /// After a failure is found, a reference that crashes on another input does not end the check.
    /// That input blames nobody.
    pub excuses_references: bool,
    /// For a search past a fault: which wrong answers and crashes are its doing. They count as passes.
    pub is_known_fault: Option<&'a (dyn Fn(&Trial) -> bool + Sync)>,
}

/// How a trial gets its right answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    /// It needs none: only crashes and limits matter.
    Unneeded,
    /// From a reference that runs in this mode, if it can afford inputs of the case's style.
    Quickly(Mode),
    /// From a reference in a process of its own, with its whole time.
    Surely,
}

impl<'a> RunConfig<'a> {
    pub fn new(puzzle: &'a Puzzle, options: &'a Options, parts: &'a [usize]) -> Self {
        let limits = options.limits(puzzle);
        Self {
            puzzle,
            options,
            parts,
            only_part: None,
            own: None,
            line_ends: LineEnds::USUAL,
            pinned_size: None,
            leeway: Leeway::NONE,
            mode: Mode::Warm,
            allowed: Limits { time: first_time(limits), ..limits },
            budget: Budget::unlimited(),
            worker: 0,
            expected: Expected::Quickly(Mode::Warm),
            choice: Choice::default(),
            excuses_references: false,
            is_known_fault: None,
        }
    }

    /// The limits that a verdict is about.
    pub fn limits(&self) -> Limits {
        self.options.limits(self.puzzle)
    }

    /// What a verdict rests on: a process of its own, and the whole time limit.
    pub fn strict(self) -> Self {
        Self {
            mode: Mode::FreshProcess,
            allowed: self.limits(),
            expected: Expected::Surely,
            ..self
        }
    }

    /// For the runs that confirm a failure, which may go on a little past the end of the budget.
    pub fn finishing(self) -> Self {
        Self { budget: self.budget.with_grace(), ..self }
    }

    /// With every part, and with no leeway that was only there to look past a difference in form.
    pub fn as_asked(self) -> Self {
        let leeway = Leeway { real_numbers: self.leeway.real_numbers, ..Leeway::NONE };
        Self { only_part: None, leeway, ..self }
    }

    pub fn unverified(self) -> Self {
        Self { expected: Expected::Unneeded, ..self }
    }

    pub fn with_time(self, time: Duration) -> Self {
        Self { allowed: Limits { time, ..self.allowed }, ..self }
    }

    /// With the time that a search starts with.
    pub fn hurried(self) -> Self {
        self.with_time(first_time(self.limits()))
    }

    /// With the time for a run that only looks, and is given up if it takes far more than the `quickest`.
    pub fn glancing(self, quickest: Duration) -> Self {
        self.with_time(SHORTEST.max(quickest * 4).min(self.allowed.time))
    }

    pub fn needs_answers(&self) -> bool {
        self.expected != Expected::Unneeded
    }

    pub fn parts_to_run(&self) -> &[usize] {
        if self.only_part.is_some() { self.only_part.as_slice() } else { self.parts }
    }

    pub fn size_of(&self, case: &TestCase) -> usize {
        self.puzzle.format.size(&case.input)
    }

    pub fn own_size(&self) -> Option<usize> {
        self.own.map(|own| self.size_of(own))
    }

    /// A stream that depends on the seed and its arguments alone, whatever ran before.
    pub fn rng(&self, size: usize, index: usize) -> Rng {
        let place = ((size as u64) << 24) ^ index as u64;
        Rng::seed_from_u64(self.options.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ place)
    }

    /// The `index`th input of this size and style.
    pub fn generate(&self, size: usize, style: Style, index: usize) -> Result<TestCase> {
        let (cases, mut rng) = (&self.puzzle.cases, self.rng(size, index));
        let size = self.pinned_size.unwrap_or(cases.clamp(size));
        let input = cases.generator()?.generate(size, style, &mut rng)?;
        Ok(TestCase { style: Some(style), ..TestCase::new(input) })
    }

    /// Whether an input's values grow as its size does, and not as a grid's do.
    pub fn is_flat(&self) -> Result<bool> {
        let drawn = self.generate(100, Style::Random, 0)?;
        Ok(bulk(&drawn.input) <= 16 * self.size_of(&drawn))
    }

    /// The case to give the recipe's shapes. A model fits into it a whole number of times, so that
    /// what was balanced stays so.
    pub fn draw_for(&self, size: usize, recipe: &Recipe) -> Result<TestCase> {
        let unit = recipe.model.as_ref().map_or(1, |it| self.puzzle.format.size(&it.0));
        self.generate(size - size % unit.clamp(1, size.max(1)), recipe.style, 0)
    }

    /// A drawn case with the recipe's shapes, if that is valid.
    pub fn shape(&self, drawn: &TestCase, recipe: &Recipe) -> Result<Option<TestCase>> {
        let is_plain = *recipe == Recipe::of(recipe.style);
        let Some(spec) = self.puzzle.cases.description().filter(|_| !is_plain) else {
            return Ok(Some(drawn.clone()));
        };
        let start = match &recipe.model {
            Some((model, how)) => spec.enlarge(&drawn.input, model, *how),
            None => Some(drawn.input.to_vec()),
        };
        let Some(input) = start.and_then(|it| spec.shape(&it, &recipe.shapings)) else {
            return Ok(None);
        };
        let is_valid = self.puzzle.format.violation(&input)?.is_none();
        let (style, recipe) = (drawn.style, Some(Arc::new(recipe.clone())));
        Ok(is_valid.then(|| TestCase { style, recipe, ..TestCase::new(input) }))
    }

    /// The recipe's input of this size, without its shapes if they do not suit that.
    pub fn follow(&self, size: usize, recipe: &Recipe) -> Result<TestCase> {
        let drawn = self.draw_for(size, recipe)?;
        Ok(self.shape(&drawn, recipe)?.unwrap_or(drawn))
    }
}

fn first_time(limits: Limits) -> Duration {
    (limits.time / 8).max(SHORTEST).min(limits.time)
}

/// A step that needs generated inputs finds nothing in a puzzle that has no generator.
pub fn if_generated<T: Default>(found: Result<T>) -> Result<T> {
    match found {
        Err(CheckError::Puzzle(PuzzleError::NoGenerator)) => Ok(T::default()),
        found => found,
    }
}
