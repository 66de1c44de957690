//! Where a puzzle's inputs come from.

use std::ops::RangeInclusive;

use super::error::{PuzzleError, Result};
use super::format::Input;
use super::names::{CaseName, CountUnit, Doubt};
use crate::model::{Reply, Results, Value};
use crate::spec::{Rng, Spec, Style};

pub struct Cases {
    pub examples: Vec<Example>,
    /// Inputs that catch a slip and are rarely drawn, such as one whose answer is 0.
    pub corners: Vec<Input>,
    /// Without one, `check` has the examples and the user's own input, and can still shrink them.
    pub generator: Option<Box<dyn CaseGenerator>>,
    /// The sizes that `check` tries.
    pub sizes: RangeInclusive<usize>,
    /// The size is an integer of the input, so a round size is a round number, and a huge one is
    /// still a short input.
    pub is_size_a_value: bool,
    /// The mark that says that the largest size is only a guess.
    pub guessed_size: Option<Doubt>,
    /// For a puzzle that gives each solver one input of their own: the sizes that those have.
    pub real_sizes: Option<RangeInclusive<usize>>,
    pub workload: Option<Workload>,
}

impl Cases {
    pub fn results(&self) -> Results {
        let returned =
            self.examples.iter().filter_map(|example| match example.answers.first()? {
                Reply::Returned(result) => Some((&example.input[..], result)),
                _ => None,
            });
        Results::of(&returned.collect::<Vec<_>>())
    }

    pub fn generator(&self) -> Result<&dyn CaseGenerator> {
        self.generator.as_deref().ok_or(PuzzleError::NoGenerator)
    }

    pub fn description(&self) -> Option<&Spec> {
        self.generator.as_deref()?.description()
    }

    /// The nearest size that `check` tries.
    pub fn clamp(&self, size: usize) -> usize {
        size.clamp(*self.sizes.start(), *self.sizes.end())
    }

    /// About how many values an input of this size holds.
    pub fn bulk(&self, size: usize) -> usize {
        if self.is_size_a_value { 1 } else { size }
    }

    /// A round size in the middle of the real ones.
    pub fn usual_size(&self) -> Option<usize> {
        let real = self.real_sizes.as_ref()?;
        Some((real.start().midpoint(*real.end()) / 10 * 10).max(*real.start()))
    }
}

#[derive(Clone, Debug)]
pub struct Example {
    pub name: CaseName,
    pub input: Input,
    /// The text for programs, where it is not what the format prints.
    pub text: Option<String>,
    /// One for each part: [`Reply::Returned`] for a literal, [`Reply::Printed`] for an output file.
    /// Empty if the example has no answer of its own, and [`Reply::Unread`] for a part that has none.
    pub answers: Vec<Reply>,
    /// Its layout is not that of real inputs, so a right solution may fail on it.
    pub is_off_layout: bool,
}

/// Makes valid inputs. Each follows from the arguments alone, whatever was asked for before.
pub trait CaseGenerator: Send + Sync {
    /// An input as near `size` as the puzzle allows.
    fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input>;

    /// Every input of exactly this size, simplest first, unless there are more than `most`.
    fn enumerate(&self, size: usize, most: usize) -> Result<Option<Vec<Input>>>;

    /// What its inputs may be mutated and shaped by. The format still has to accept each.
    fn description(&self) -> Option<&Spec> {
        None
    }

    /// The input that `gen` prints. It never changes for a seed, while `generate` may improve.
    fn sample(&self, size: Option<usize>, rng: &mut Rng) -> Result<Input>;
}

/// The size, if `gen` can be asked for it.
pub fn checked_size(size: usize, sizes: RangeInclusive<usize>) -> Result<usize> {
    if sizes.contains(&size) { Ok(size) } else { Err(PuzzleError::NoSuchSize { size, sizes }) }
}

/// A second measure of how hard an input is, besides its size. [`CaseGenerator::generate`] keeps it low,
/// and `check` raises it for as long as the solution can afford.
pub struct Workload {
    pub unit: CountUnit,
    pub of: fn(&[Value]) -> u64,
    /// Inputs of one size with ever more work. The last has as much as a real input.
    pub series: fn(usize, &mut Rng) -> Vec<Input>,
}
