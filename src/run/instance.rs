//! How one build serves many runners.
//!
//! Detection leaves a built solution in a scratch folder, often with a warm process. The first
//! runner takes that instance over, so a check with one runner copies nothing. Each further runner
//! gets a duplicate, made between two cases. A program that works only in the folder where it was
//! built has no duplicates: its runners take turns, a case at a time.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::code::{Editor, Site};
use super::kept::Record;
use super::language::Source;
use super::trace;
use super::workspace::Workspace;
use super::{
    Build, Case, Description, InputMethod, Keeping, Mode, Outcome, PrepareError, Runner, SetupError,
};
use crate::model::{Conditions, Constants, Limits, Variant};
use crate::sync::lock;

/// A built solution in one scratch folder, with whatever a case changes.
pub trait Instance: Runner {
    fn description(&self) -> &Description;

    fn workspace(&self) -> &Workspace;

    /// For a program that may keep its runtime.
    fn record(&self) -> Option<Arc<Record>> {
        None
    }

    /// The same solution in a copy of the scratch folder, with no process yet.
    fn duplicate(&self) -> Result<Box<dyn Instance>, SetupError>;

    /// Builds the solution again, for this folder.
    fn recompile(&mut self, conditions: &Conditions) -> Result<(), PrepareError>;

    /// Whether a duplicate works without being recompiled, while this one runs too.
    fn is_movable(&self) -> bool {
        true
    }

    fn end_processes(&mut self) {}
}

type Shared = Arc<Mutex<Box<dyn Instance>>>;

pub fn into_build(instance: Box<dyn Instance>, source: Option<Arc<Source>>) -> Box<dyn Build> {
    Box::new(InstanceBuild::new(instance, source))
}

struct InstanceBuild {
    description: Description,
    record: Option<Arc<Record>>,
    original: Shared,
    /// The main source before any variant's changes. None for a command.
    source: Option<Arc<Source>>,
    /// The text of that, if it is not the user's.
    text: Option<Arc<str>>,
    /// How many sites it counts at.
    traced: usize,
    is_switched: bool,
}

impl InstanceBuild {
    fn new(instance: Box<dyn Instance>, source: Option<Arc<Source>>) -> Self {
        let (description, record) = (instance.description().clone(), instance.record());
        let original = Arc::new(Mutex::new(instance));
        Self { description, record, original, source, text: None, traced: 0, is_switched: false }
    }
}

impl Build for InstanceBuild {
    fn description(&self) -> &Description {
        &self.description
    }

    fn runner(&self) -> Result<Box<dyn Runner>, SetupError> {
        let original = lock(&self.original);
        let is_taken = Arc::strong_count(&self.original) > 1;
        let instance = match is_taken && original.is_movable() {
            true => Arc::new(Mutex::new(original.duplicate()?)),
            false => Arc::clone(&self.original),
        };
        Ok(Box::new(InstanceRunner {
            instance,
            traced: self.traced,
            is_switched: self.is_switched,
        }))
    }

    fn keeping(&self) -> Keeping {
        self.record.as_deref().map_or(Keeping::Never, Record::keeping)
    }

    fn files(&self) -> Vec<PathBuf> {
        lock(&self.original).workspace().originals()
    }

    fn constants(&self) -> Constants {
        let of = |source: &Source| Constants::new(&source.code.bare, source.code.literals());
        self.source.as_deref().map(of).unwrap_or_default()
    }

    fn sites(&self) -> (Vec<Site>, u64) {
        let of = |source: &Source| Some((source.traced().1, source.language.tracing?.pace));
        self.source.as_deref().and_then(of).unwrap_or_default()
    }

    fn source_text(&self) -> Option<&str> {
        Some(&self.source.as_ref()?.code.text)
    }

    fn editor(&self) -> Option<Editor> {
        let Source { code, language, .. } = self.source.as_deref()?;
        let is_function = self.description.method == InputMethod::Function;
        Editor::new(code, language.grammar, language.editing?, is_function)
    }

    fn rebuild(&self, conditions: &Conditions) -> Result<Box<dyn Build>, PrepareError> {
        let mut duplicate = lock(&self.original).duplicate()?;
        let text = conditions.text.clone().or_else(|| self.text.clone());
        duplicate.recompile(&Conditions { text: text.clone(), ..conditions.clone() })?;
        let source = match (&self.source, &conditions.text) {
            (Some(source), Some(text)) => Some(Arc::new(source.with_text(text.to_string()))),
            (source, _) => source.clone(),
        };
        let traced = match conditions.spots {
            Some(spots) => 1 + spots,
            None if conditions.variant == Variant::Traced => self.sites().0.len(),
            None => 0,
        };
        let is_switched = conditions.spots.is_some();
        Ok(Box::new(Self { text, traced, is_switched, ..Self::new(duplicate, source) }))
    }
}

struct InstanceRunner {
    instance: Shared,
    traced: usize,
    is_switched: bool,
}

impl Runner for InstanceRunner {
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        let mut instance = lock(&self.instance);
        if self.traced == 0 {
            return instance.run(case, limits, mode);
        }
        trace::clear(instance.workspace(), self.traced, self.is_switched.then_some(case.choice))?;
        let outcome = instance.run(case, limits, mode)?;
        let mut trace = trace::read(instance.workspace(), self.traced)?;
        trace.drain(..usize::from(self.is_switched));
        Ok(Outcome { trace, ..outcome })
    }
}

impl Drop for InstanceRunner {
    fn drop(&mut self) {
        lock(&self.instance).end_processes();
    }
}
