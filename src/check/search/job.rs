//! A case that the search has drawn, and how to run and count it.

use crate::check::findings::{Phase, Result, Tally};
use crate::check::trial::{Expected, RunConfig, TestCase};
use crate::run::Mode;
use crate::spec::Style;

/// An input with so many values is not held in memory beside others.
const HUGE: usize = 500_000;

pub struct Job {
    pub case: TestCase,
    pub size: usize,
    pub kind: Kind,
    /// What takes the place of the warm mode.
    pub mode: Mode,
    /// Whether its time is reported. Its mode is then the fresh one.
    pub is_timed: bool,
    /// How to generate it again.
    pub draw: Option<Draw>,
    /// Every input up to this size has come before it.
    pub through: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Own,
    Example,
    Exhaustive,
    Random,
    Extreme,
    Maximum,
    Mutated,
    Remembered,
}

#[derive(Clone, Copy)]
pub struct Draw {
    pub size: usize,
    pub style: Style,
    pub index: usize,
}

impl Draw {
    pub fn generate(self, config: RunConfig) -> Result<TestCase> {
        config.generate(self.size, self.style, self.index)
    }
}

impl Job {
    pub fn new(config: RunConfig, case: TestCase, kind: Kind) -> Self {
        let size = config.size_of(&case);
        Self { case, size, kind, mode: Mode::Warm, is_timed: false, draw: None, through: None }
    }

    pub fn config<'c>(&self, usual: RunConfig<'c>) -> RunConfig<'c> {
        match (usual.mode, self.mode) {
            (Mode::Warm, mode @ Mode::Compared) => {
                RunConfig { mode, expected: Expected::Quickly(mode), ..usual }
            }
            (Mode::Warm, mode) => RunConfig { mode, ..usual },
            _ => usual,
        }
    }

    pub fn is_huge(&self, config: RunConfig) -> bool {
        config.puzzle.cases.bulk(self.size) >= HUGE
    }

    /// As how many small jobs it counts among those that wait in memory.
    pub fn weight(&self, config: RunConfig) -> usize {
        1 + config.puzzle.cases.bulk(self.size) / 2_000
    }

    /// Whether it must have the machine to itself.
    pub fn runs_alone(&self, config: RunConfig) -> bool {
        self.is_timed || self.is_huge(config)
    }
}

impl Kind {
    pub fn count(self, tally: &mut Tally) {
        *match self {
            Self::Own => &mut tally.own,
            Self::Example => &mut tally.examples,
            Self::Exhaustive => &mut tally.exhaustive,
            Self::Random | Self::Mutated | Self::Remembered => &mut tally.random,
            Self::Extreme => &mut tally.extreme,
            Self::Maximum => &mut tally.maximum,
        } += 1;
        tally.mutated += usize::from(self == Self::Mutated);
        tally.remembered += usize::from(self == Self::Remembered);
    }

    pub fn phase(self) -> Phase {
        match self {
            Self::Own | Self::Example | Self::Remembered => Phase::Given,
            Self::Mutated => Phase::Mutating,
            Self::Exhaustive => Phase::Smallest,
            Self::Random | Self::Extreme => Phase::Growing,
            Self::Maximum => Phase::Maximum,
        }
    }
}
