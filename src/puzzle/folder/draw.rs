//! Draws a folder's inputs: from its generator, or from its description and past its validator.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use rand::{Rng as _, SeedableRng};

use super::format::{Described, placed};
use crate::puzzle::cases::{CaseGenerator, checked_size};
use crate::puzzle::error::Result;
use crate::puzzle::format::{Input, InputFormat};
use crate::puzzle::program::PuzzleProgram;
use crate::puzzle::{ProgramFault, PuzzleError, Violation};
use crate::run::{Keeping, Mode};
use crate::spec::{Purpose, Rng, Spec, Style};

/// The styles tried after the one asked for, when the validator refuses its inputs.
const OTHER_STYLES: [Style; 11] = [
    Style::Random,
    Style::Small,
    Style::Mixed,
    Style::Random,
    Style::Ascending,
    Style::Alternating,
    Style::Min,
    Style::Max,
    Style::Few,
    Style::Descending,
    Style::Mixed,
];

/// Sizes within this of the smallest always get every style.
const SMALL: usize = 16;

pub struct Draws {
    format: Arc<Described>,
    manifest_path: PathBuf,
    generator: Option<Arc<PuzzleProgram>>,
    /// An example, for when the validator refuses every draw.
    fallback: Option<Input>,
    /// The results of [`Self::is_barren`], by its argument.
    barren: [OnceLock<Result<bool>>; usize::BITS as usize],
}

impl CaseGenerator for Draws {
    fn generate(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input> {
        self.draw(Purpose::Search, size, style, rng, |size| self.is_hopeless(size))
    }

    fn enumerate(&self, size: usize, most: usize) -> Result<Option<Vec<Input>>> {
        let spec = &self.format.manifest.spec;
        if self.format.validator.is_none() {
            // Only a validator can tell which of the description's inputs keep a generator's rules.
            return Ok(self.generator.is_none().then(|| spec.enumerate(size, most)).flatten());
        }
        // Most of what a validator is asked about may be invalid, and each may cost a process.
        let Some(inputs) = spec.enumerate(size, most / 2) else { return Ok(None) };
        let valid = inputs.into_iter().filter_map(|input| self.if_valid(input).transpose());
        valid.collect::<Result<_, _>>().map(Some)
    }

    fn description(&self) -> Option<&Spec> {
        let can_tell = self.generator.is_none() || self.format.validator.is_some();
        can_tell.then_some(&self.format.manifest.spec)
    }

    fn sample(&self, size: Option<usize>, rng: &mut Rng) -> Result<Input> {
        let sizes = self.format.manifest.spec.size_range();
        let size = checked_size(size.unwrap_or(10.clamp(*sizes.start(), *sizes.end())), sizes)?;
        self.draw(Purpose::Sample, size, Style::Random, rng, |_| Ok(false))
    }
}

impl Draws {
    pub fn new(
        format: Arc<Described>,
        manifest_path: PathBuf,
        generator: Option<Arc<PuzzleProgram>>,
        fallback: Option<Input>,
    ) -> Self {
        Self { format, manifest_path, generator, fallback, barren: [const { OnceLock::new() }; _] }
    }

    /// Draws until the validator accepts, at ever smaller sizes, and at last takes an example. A
    /// size that `is_hopeless` gets one draw, and a small size comes next.
    fn draw(
        &self,
        purpose: Purpose,
        mut size: usize,
        style: Style,
        rng: &mut Rng,
        is_hopeless: impl Fn(usize) -> Result<bool>,
    ) -> Result<Input> {
        let validator = match (&self.generator, &self.format.validator) {
            (Some(generator), _) => return self.ask(generator, size, rng),
            (None, Some(validator)) => validator,
            (None, None) => return self.describe(purpose, size, style, rng),
        };
        let least = self.least();
        loop {
            if let Some(input) = self.if_valid(self.describe(purpose, size, style, rng)?)? {
                return Ok(input);
            }
            if is_hopeless(size)? {
                size = least + ((size - least) / 2).min(SMALL);
                continue;
            }
            for style in OTHER_STYLES {
                if let Some(input) = self.if_valid(self.describe(purpose, size, style, rng)?)? {
                    return Ok(input);
                }
            }
            if size <= least {
                let refusal = || validator.program.blame(ProgramFault::RefusesEverything);
                return self.fallback.clone().ok_or_else(refusal);
            }
            size = least + (size - least) / 2;
        }
    }

    /// Whether valid inputs are too rare to look for at this size, as balanced brackets are. They
    /// are taken to stay so above the first size at which they were.
    fn is_hopeless(&self, size: usize) -> Result<bool> {
        let distance = size.saturating_sub(self.least() + 1).max(1);
        for power in SMALL.ilog2()..=distance.ilog2() {
            if self.barren[power as usize].get_or_init(|| self.is_barren(power)).clone()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the validator refuses every style at the sizes from 2^`power` above the smallest on.
    /// These draws have a seed of their own, so the result is the same whichever case asks first.
    fn is_barren(&self, power: u32) -> Result<bool> {
        let mut rng = Rng::seed_from_u64(power.into());
        for (style, step) in OTHER_STYLES.repeat(4).into_iter().zip((0..SMALL).cycle()) {
            let input = self.describe(
                Purpose::Search,
                self.least() + (1 << power) + step,
                style,
                &mut rng,
            )?;
            if self.if_valid(input)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn least(&self) -> usize {
        *self.format.manifest.spec.size_range().start()
    }

    fn if_valid(&self, input: Input) -> Result<Option<Input>> {
        Ok(self.format.violation(&input)?.is_none().then_some(input))
    }

    fn describe(
        &self,
        purpose: Purpose,
        size: usize,
        style: Style,
        rng: &mut Rng,
    ) -> Result<Input> {
        let manifest = &self.format.manifest;
        let in_manifest = |error| PuzzleError::in_file(&self.manifest_path, manifest.place(error));
        manifest.spec.generate_for(purpose, size, style, rng).map_err(in_manifest)
    }

    fn ask(&self, generator: &PuzzleProgram, size: usize, rng: &mut Rng) -> Result<Input> {
        // It fits a signed 32-bit integer, whatever the generator's language.
        let seed = rng.next_u32() >> 1;
        let mut made = self.read_output(generator, seed, size, Mode::Warm);
        if made.is_err() && generator.keeping() == Keeping::Kept {
            made = self.read_output(generator, seed, size, Mode::Compared);
        }
        made
    }

    fn read_output(
        &self,
        generator: &PuzzleProgram,
        seed: u32,
        size: usize,
        mode: Mode,
    ) -> Result<Input> {
        let text = generator.generate(seed, size, mode)?;
        let violation = match self.format.manifest.spec.read(&text) {
            Ok(input) if self.format.violation(&input)?.is_none() => return Ok(input),
            Ok(input) => match self.format.sure_violation(&input)? {
                None => return Ok(input),
                Some(violation) => violation,
            },
            Err(error) => Violation::Format(placed(&text, error).words()),
        };
        Err(generator.blame(ProgramFault::GeneratesInvalid { seed, size, violation }))
    }
}
