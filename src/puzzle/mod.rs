//! What a puzzle offers `check`: inputs, answers, examples, limits and known mistakes.
//!
//! A puzzle is built in, or described in a folder. Either way an input is one [`Value`] per field,
//! and an answer is one [`Reply`] per part, the same type that a solution's run gives.

pub mod compare;
pub mod folder;
mod mountain;
mod scratchcards;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use dashu_int::IBig;

use crate::run::{Cost, Limits, Reply, SetupError, Signature};
use crate::spec::{Rng, Style, Value};
use crate::text::Diagnostic;

pub type Input = Vec<Value>;

pub trait Puzzle {
    fn about(&self) -> &About;

    /// Reads an input's text, whether or not it keeps the constraints.
    fn read(&self, text: &str) -> Result<Input, Diagnostic>;

    /// The text that [`read`](Self::read) reads back. Every line ends with a line feed.
    fn print(&self, input: &[Value]) -> String;

    /// The shortest text that [`read`](Self::read) reads back, for a command line.
    fn brief(&self, input: &[Value]) -> String {
        self.print(input)
    }

    /// The constraint that the input breaks, if any.
    fn broken_constraint(&self, input: &[Value]) -> Result<Option<String>, Fault>;

    fn size(&self, input: &[Value]) -> usize;

    /// Every valid input of exactly this size, simplest first, unless there are more than `budget`.
    fn enumerate(&self, size: usize, budget: usize) -> Result<Option<Vec<Input>>, Fault>;

    /// A valid input, as near `size` as the puzzle allows.
    fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input, Fault>;

    /// Offers ever simpler inputs to `gate` and returns the last that it accepted. The gate asks
    /// [`broken_constraint`](Self::broken_constraint) itself.
    fn shrink(&self, input: Input, gate: &mut dyn FnMut(&[Value]) -> bool) -> Input;

    /// The answer to each part, where the puzzle has a solver built in. `check` asks
    /// the [`reference`](Self::reference) otherwise.
    fn solve(&self, _input: &[Value]) -> Option<Vec<Reply>> {
        None
    }

    /// A program that gives right answers.
    fn reference(&self) -> Result<Option<PathBuf>, Fault> {
        Ok(None)
    }

    /// The answer before [`About::modulus`] is taken, where the puzzle knows it.
    fn unreduced(&self, _input: &[Value]) -> Option<IBig> {
        None
    }

    /// Whether `actual` is right, given one right answer to the input whose text is `input`.
    fn accepts(&self, _input: &str, expected: &Reply, actual: &Reply) -> Result<bool, Fault> {
        Ok(compare::agree(expected, actual, None))
    }

    /// Inputs that catch a slip and that chance seldom finds, such as one whose answer is 0.
    fn corners(&self) -> Vec<Input> {
        Vec::new()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        Vec::new()
    }

    /// The input that `gen` prints.
    fn sample(&self, size: Option<usize>, rng: &mut Rng) -> Result<Input, Fault> {
        let sizes = &self.about().sizes;
        let size = size.unwrap_or(10.clamp(*sizes.start(), *sizes.end()));
        check_size(size, sizes)?;
        self.generate(size, Style::Random, rng)
    }

    /// Where a plain solution's cost follows something besides the input's size.
    fn workload(&self) -> Option<&dyn Workload> {
        None
    }
}

/// A puzzle's facts.
#[derive(Clone, Debug)]
pub struct About {
    /// The built-in name or the folder's path, as a command would spell it.
    pub name: String,
    /// It has one function for each part.
    pub signature: Signature,
    pub limits: Limits,
    /// What the statement reduces its answer by.
    pub modulus: Option<u64>,
    pub examples: Vec<Example>,
    /// The sizes that `check` tries.
    pub sizes: RangeInclusive<usize>,
    /// The size is an integer of the input, so a round size is a round number, and a huge one is
    /// still a short input.
    pub is_size_a_value: bool,
    /// For a puzzle that gives each solver one input of their own: the sizes that those have.
    pub real_sizes: Option<RangeInclusive<usize>>,
    /// What a size counts, in the singular, such as `card`.
    pub unit: Option<&'static str>,
    /// What the puzzle's own programs add to each case.
    pub overhead: Cost,
    /// Why an input might be invalid though the puzzle accepts it, such as a guessed bound. `check`
    /// repeats these beside a counterexample.
    pub doubts: Vec<String>,
    /// Whether `explain` draws this puzzle.
    pub is_explained: bool,
}

impl About {
    /// A puzzle with the default limits, no examples and nothing optional.
    pub fn new(name: String, signature: Signature, sizes: RangeInclusive<usize>) -> Self {
        Self {
            name,
            signature,
            limits: Limits::default(),
            modulus: None,
            examples: Vec::new(),
            sizes,
            is_size_a_value: false,
            real_sizes: None,
            unit: None,
            overhead: Cost::Call,
            doubts: Vec::new(),
            is_explained: false,
        }
    }

    /// A round size in the middle of the real ones.
    pub fn usual_size(&self) -> Option<usize> {
        let real = self.real_sizes.as_ref()?;
        Some((real.start().midpoint(*real.end()) / 10 * 10).max(*real.start()))
    }
}

#[derive(Clone, Debug)]
pub struct Example {
    /// Where it is from, for messages: `example 2`, or `test/sample-1.in`.
    pub name: String,
    pub input: Input,
    /// The text for programs, where it is not what [`Puzzle::print`] gives.
    pub text: Option<String>,
    /// One for each part: [`Reply::Returned`] for a literal, [`Reply::Printed`] for an output file.
    /// Empty if the example has no answer of its own.
    pub answers: Vec<Reply>,
    /// Its layout is not that of real inputs, so a right solution may fail on it.
    pub is_off_layout: bool,
}

/// A known wrong way to solve one part, or all.
pub struct Mistake {
    /// The cause's name in reports.
    pub name: &'static str,
    /// What the wrong solver does, to follow "a solver that".
    pub habit: &'static str,
    pub advice: &'static str,
    /// Each way in which people make the mistake.
    pub solvers: Vec<WrongSolver>,
}

/// Gives the wrong answer to each part.
pub type WrongSolver = Box<dyn Fn(&[Value]) -> Vec<Reply>>;

/// A second measure of how hard an input is. [`Puzzle::generate`] keeps it low, and `check` raises
/// it for as long as the solution can afford.
pub trait Workload {
    /// What it counts, in the plural.
    fn unit(&self) -> &'static str;

    fn of(&self, input: &[Value]) -> u64;

    /// Inputs of one size with ever more work. The last has as much as a real input.
    fn series(&self, size: usize, rng: &mut Rng) -> Vec<Input>;
}

/// Why a puzzle cannot be used. It is never the solution's fault.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The file that the diagnostic points into.
    pub file: Option<String>,
    pub diagnostic: Box<Diagnostic>,
}

impl Fault {
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { file: None, diagnostic: Box::new(Diagnostic::new(cause).with_help(help)) }
    }

    pub fn at(file: impl Into<String>, diagnostic: Diagnostic) -> Self {
        Self { file: Some(file.into()), diagnostic: Box::new(diagnostic) }
    }
}

impl From<SetupError> for Fault {
    fn from(unable: SetupError) -> Self {
        let (cause, help) = crate::report::english::setup_error(&unable);
        Self::new(cause, help)
    }
}

/// The built-in puzzle of this name, or the one in this folder.
pub fn open(name: &str) -> Result<Box<dyn Puzzle>, Fault> {
    match name {
        "mountain" => Ok(Box::new(mountain::Mountain::new())),
        "scratchcards" => Ok(Box::new(scratchcards::Scratchcards::new())),
        _ if Path::new(name).is_dir() => Ok(Box::new(folder::Folder::open(Path::new(name))?)),
        _ if Path::new(name).ends_with(folder::MANIFEST) && Path::new(name).is_file() => {
            let parent = Path::new(name).parent().filter(|parent| *parent != Path::new(""));
            Ok(Box::new(folder::Folder::open(parent.unwrap_or(Path::new(".")))?))
        }
        _ => Err(Fault::new(
            format!("there is no puzzle called {}", crate::text::quoted(name)),
            "name `mountain`, `scratchcards` or a folder with a puzzle.toml",
        )),
    }
}

fn check_size(size: usize, sizes: &RangeInclusive<usize>) -> Result<(), Fault> {
    if sizes.contains(&size) {
        return Ok(());
    }
    Err(Fault::new(
        format!("this puzzle has no input of size {size}"),
        format!("give a --size from {} to {}", sizes.start(), sizes.end()),
    ))
}

/// A built-in reader's error, for text that is already in memory.
fn unreadable(error: crate::Error) -> Diagnostic {
    match error {
        crate::Error::Input(diagnostic) => diagnostic,
        other => Diagnostic::new(other.to_string()),
    }
}
