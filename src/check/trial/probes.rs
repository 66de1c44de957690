//! Gives `run` inputs with known answers, from which it learns how a program takes its input.

use std::cell::OnceCell;

use rand::SeedableRng;

use super::answers::AnswerSource;
use super::case::TestCase;
use super::config::{Expected, if_generated};
use crate::check::findings::{CheckError, Result};
use crate::model::{Reply, Value};
use crate::puzzle::{Puzzle, compare};
use crate::run::{Mode, Probe, ProbeSource};
use crate::spec::{Rng, Style};

/// The size of a probe where a puzzle has no real size: enough for a distinctive answer, and within
/// a brute force's reach.
const SMALL: usize = 9;

/// How many inputs are drawn for one probe, while they are dropped.
const DRAWS: usize = 3;

pub struct Probes<'a> {
    puzzle: &'a Puzzle,
    answers: AnswerSource<'a>,
    /// The first error met, since [`ProbeSource`] has no way to pass one on.
    error: OnceCell<CheckError>,
}

impl<'a> Probes<'a> {
    pub fn new(puzzle: &'a Puzzle, answers: AnswerSource<'a>) -> Self {
        Self { puzzle, answers, error: OnceCell::new() }
    }

    pub fn into_answers(self) -> Result<AnswerSource<'a>> {
        self.error.into_inner().map_or(Ok(self.answers), Err)
    }

    fn probe_of(&self, values: Vec<Value>, text: Option<String>, answers: &[Reply]) -> Probe {
        Probe {
            text: text.unwrap_or_else(|| self.puzzle.format.print(&values)),
            size: self.puzzle.format.size(&values),
            answers: answers.iter().map(compare::text).collect(),
            values,
        }
    }

    fn generate(&self, seed: u64, size: usize) -> Result<Option<Probe>> {
        let (style, mut rng) = (Style::Random, Rng::seed_from_u64(seed));
        for _ in 0..DRAWS {
            let input = self.puzzle.cases.generator()?.generate(size, style, &mut rng)?;
            let quickly = Expected::Quickly(Mode::Warm);
            let case = TestCase { style: Some(style), ..TestCase::new(input.clone()) };
            let answers = self.answers.get(0, &case, quickly, false)?;
            self.answers.enter(answers.findings);
            if !answers.is_dropped {
                return Ok(Some(self.probe_of(input, None, &answers.replies.unwrap_or_default())));
            }
        }
        Ok(None)
    }
}

impl ProbeSource for Probes<'_> {
    fn examples(&self) -> Vec<Probe> {
        let examples = self.puzzle.cases.examples.iter();
        examples.map(|it| self.probe_of(it.input.clone(), it.text.clone(), &it.answers)).collect()
    }

    fn probe(&self, seed: u64, size: Option<usize>) -> Option<Probe> {
        let cases = &self.puzzle.cases;
        let size = size.or(cases.usual_size()).unwrap_or(cases.clamp(SMALL));
        let probe = if_generated(self.generate(seed, size));
        probe.map_err(|error| self.error.set(error)).ok()?
    }

    fn accepts(&self, text: &str) -> Option<usize> {
        let input = self.puzzle.format.read(text).ok()?;
        self.puzzle
            .format
            .violation(&input)
            .ok()?
            .is_none()
            .then(|| self.puzzle.format.size(&input))
    }
}
