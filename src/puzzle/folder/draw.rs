//! Draws a folder's inputs: from its generator, or from its description and past its validator.

use rand::Rng as _;

use super::Folder;
use super::programs::Program;
use crate::puzzle::{Fault, Input, Puzzle};
use crate::spec::{Rng, Style};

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

/// After so many sizes in a row with no valid draw, larger ones get a single try.
const PATIENCE: usize = 4;

impl Folder {
    pub(super) fn draw(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input, Fault> {
        match (&self.generator, &self.validator) {
            (Some(generator), _) => self.ask(generator, size, rng),
            (None, Some(validator)) => self.sift(validator, size, style, rng),
            (None, None) => self.describe(size, style, rng),
        }
    }

    fn describe(&self, size: usize, style: Style, rng: &mut Rng) -> Result<Input, Fault> {
        self.manifest.spec.generate(size, style, rng).map_err(|error| self.mistake(error))
    }

    fn ask(&self, generator: &Program, size: usize, rng: &mut Rng) -> Result<Input, Fault> {
        // It fits a signed 32-bit integer, whatever the generator's language.
        let seed = rng.next_u32() >> 1;
        let text = generator.generate(seed, size)?;
        let invalid = |cause: String| {
            generator.fault(&format!("prints an invalid input for {seed} {size}: {cause}"))
        };
        let input = self.manifest.spec.read(&text);
        let input = input.map_err(|error| invalid(super::placed(&text, error).to_string()))?;
        self.broken_constraint(&input)?.map_or(Ok(input), |cause| Err(invalid(cause)))
    }

    /// Draws until the validator accepts, at ever smaller sizes, and at last takes an example.
    fn sift(
        &self,
        validator: &Program,
        mut size: usize,
        style: Style,
        rng: &mut Rng,
    ) -> Result<Input, Fault> {
        let least = *self.about.sizes.start();
        loop {
            let (barren, streak) = self.barren.get();
            let is_hopeless = streak >= PATIENCE && size >= barren && size > least + 16;
            let others = if is_hopeless { &[][..] } else { &OTHER_STYLES };
            for &style in [style].iter().chain(others) {
                let input = self.describe(size, style, rng)?;
                if validator.objection(&self.print(&input))?.is_none() {
                    if size >= barren && !is_hopeless {
                        self.barren.set((0, 0));
                    }
                    return Ok(input);
                }
            }
            self.barren.set((if streak == 0 { size } else { size.min(barren) }, streak + 1));
            if size <= least {
                break;
            }
            size = least + ((size - least) / 2).min(if is_hopeless { 16 } else { usize::MAX });
        }
        let example = self.about.examples.first().map(|example| example.input.clone());
        example.ok_or_else(|| {
            let mut fault = validator.fault("refuses every input that the description gave");
            fault.diagnostic.help = Some("tighten the description, or name a `generator`".into());
            fault
        })
    }
}
