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

/// The shares of the user's input that its cuts have, in turn, and how many cuts with known answers
/// are enough.
const SHARES: [f64; 6] = [0.5, 0.15, 0.8, 0.3, 0.95, 0.05];
const CUTS: usize = 2;

pub struct Probes<'a> {
    puzzle: &'a Puzzle,
    answers: AnswerSource<'a>,
    own: Option<&'a TestCase>,
    /// The cuts of that which the references have accepted, where there are no other inputs.
    cuts: OnceCell<Vec<Probe>>,
    /// The first error met, since [`ProbeSource`] has no way to pass one on.
    error: OnceCell<CheckError>,
}

impl<'a> Probes<'a> {
    pub fn new(puzzle: &'a Puzzle, answers: AnswerSource<'a>, own: Option<&'a TestCase>) -> Self {
        Self { puzzle, answers, own, cuts: OnceCell::new(), error: OnceCell::new() }
    }

    pub fn into_answers(self) -> Result<AnswerSource<'a>> {
        self.error.into_inner().map_or(Ok(self.answers), Err)
    }

    fn probe_of(&self, values: Vec<Value>, text: Option<String>, answers: &[Reply]) -> Probe {
        Probe {
            text: text.unwrap_or_else(|| self.puzzle.format.print(&values)),
            size: self.puzzle.format.size(&values),
            answers: answers.iter().map(compare::text).collect(),
            values: self.puzzle.format.arguments(&values).into_owned(),
        }
    }

    /// None if the case is dropped.
    fn answered(&self, case: &TestCase) -> Result<Option<Probe>> {
        let answers =
            self.answers.get(0, case, Expected::Quickly(Mode::Warm), case.name.is_some())?;
        self.answers.enter(answers.findings);
        let replies = answers.replies.unwrap_or_default();
        Ok((!answers.is_dropped).then(|| self.probe_of(case.input.to_vec(), None, &replies)))
    }

    fn generate(&self, seed: u64, size: usize, draws: usize) -> Result<Option<Probe>> {
        let (style, mut rng) = (Style::Random, Rng::seed_from_u64(seed));
        for _ in 0..draws {
            let input = self.puzzle.cases.generator()?.generate(size, style, &mut rng)?;
            if let Some(probe) =
                self.answered(&TestCase { style: Some(style), ..TestCase::new(input) })?
            {
                return Ok(Some(probe));
            }
        }
        Ok(None)
    }

    /// The user's input, and then parts of it. Each draw costs a run of the reference, so there are few.
    fn cut(&self, seed: u64, size: Option<usize>) -> Result<Option<Probe>> {
        let lines = *self.puzzle.cases.sizes.end();
        let size_for =
            |seed: u64| (lines as f64 * SHARES[seed as usize % SHARES.len()]).ceil() as usize;
        match size.filter(|&size| size < lines) {
            Some(size) => self.generate(seed, size, 1),
            None if seed == 0 => self.own.map_or(Ok(None), |own| self.answered(own)),
            None if !self.answers.has_any() => self.generate(seed, size_for(seed - 1), 1),
            None => {
                let mut error = None;
                let draw = |seed| {
                    self.generate(seed, size_for(seed - 1), 1)
                        .map_err(|it| error = Some(it))
                        .ok()?
                };
                let cuts = self.cuts.get_or_init(|| {
                    (1..=SHARES.len() as u64).filter_map(draw).take(CUTS).collect()
                });
                error.map_or(Ok(cuts.get(seed as usize - 1).cloned()), Err)
            }
        }
    }
}

impl ProbeSource for Probes<'_> {
    fn examples(&self) -> Vec<Probe> {
        let examples = self.puzzle.cases.examples.iter();
        examples.map(|it| self.probe_of(it.input.clone(), it.text.clone(), &it.answers)).collect()
    }

    fn probe(&self, seed: u64, size: Option<usize>) -> Option<Probe> {
        let cases = &self.puzzle.cases;
        let probe = match self.are_cuts() {
            true => self.cut(seed, size),
            false => self.generate(
                seed,
                size.or(cases.usual_size()).unwrap_or(cases.clamp(SMALL)),
                DRAWS,
            ),
        };
        if_generated(probe).map_err(|error| self.error.set(error)).ok()?
    }

    fn are_cuts(&self) -> bool {
        self.puzzle.is_inferred()
    }

    fn own(&self) -> Option<Probe> {
        self.answered(self.own?).map_err(|error| self.error.set(error)).ok()?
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
