//! Finds how the values of an input follow one another.
//!
//! The words give a *sketch*, with options wherever they can be read in several ways: `format`
//! takes it from a block of names, and `prose` from sentences. The samples then choose, since a
//! layout must read each of them to its last token. They also show where the lines end. If no
//! reading of the words fits, `infer` looks for a layout in the samples alone.

mod columns;
mod format;
mod infer;
mod part;
mod prose;
mod read;
mod sketch;
mod variants;
mod words;

pub use columns::{Binding, Columns};
pub use part::Slot;

use super::formula::Sentence;
use super::task::Task;
use part::Part;

/// The most layouts that are worth a reading of the constraints.
const MAX_CANDIDATES: usize = 4;

pub struct Candidate {
    pub columns: Columns,
    /// How many times it departs from the likeliest reading of the words. None if it ignores them.
    pub departures: Option<usize>,
}

/// Gives layouts that read every sample, likeliest first.
pub struct Search<'a> {
    pub task: &'a Task,
    /// The sentences of `task.input`.
    pub input: &'a [Sentence],
    /// Whether the statement has this for a string, even if it is all digits.
    pub is_text: &'a dyn Fn(&Slot) -> bool,
}

impl Search<'_> {
    fn sketch(&self) -> sketch::Sketch {
        let variants = variants::find(self.task);
        format::sketch(&self.task.formats, &variants)
            .unwrap_or_else(|| prose::sketch(self.input, &variants))
    }

    fn fitting(&self, layouts: impl Iterator<Item = (Vec<Part>, Option<usize>)>) -> Vec<Candidate> {
        let samples = read::tokens(&self.task.samples);
        let fit = |(parts, departures): (Vec<Part>, _)| {
            Some(Candidate { columns: Columns::of(&parts, &samples, self.is_text)?, departures })
        };
        layouts.filter_map(fit).take(MAX_CANDIDATES).collect()
    }

    pub fn by_words(&self) -> Vec<Candidate> {
        self.fitting(self.sketch().layouts().map(|(parts, departures)| (parts, Some(departures))))
    }

    pub fn by_samples(&self) -> Vec<Candidate> {
        let names = self.sketch().slots();
        let layouts =
            infer::layouts(&read::tokens(&self.task.samples), prose::has_cases(self.input));
        self.fitting(layouts.into_iter().map(|parts| (infer::named(parts, &names), None)))
    }
}
