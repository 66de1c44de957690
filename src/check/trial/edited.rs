//! A build of the solution with other text in place of its main source.

use super::case::TestCase;
use super::config::RunConfig;
use super::result::Trial;
use super::runners::Runners;
use super::tester::Tester;
use crate::check::findings::Result;
use crate::model::Conditions;
use crate::run::{Build, PrepareError};

pub struct Edited {
    runners: Runners,
    build: Box<dyn Build>,
}

impl Edited {
    /// It runs on the runtime that ordinary runs use. A switched text has so many `spots`.
    pub fn new(
        tester: &Tester,
        config: RunConfig,
        text: &str,
        spots: Option<usize>,
    ) -> Result<Self, PrepareError> {
        let (variant, text) = (tester.variant_in_use(), Some(text.into()));
        let conditions = Conditions { variant, text, spots, ..config.puzzle.conditions() };
        let build = config.budget.enforce(|| tester.build_in_use().rebuild(&conditions))?;
        Ok(Self { runners: Runners::default(), build })
    }

    /// Any number of threads may do this at once.
    pub fn run(&self, tester: &Tester, config: RunConfig, case: &TestCase) -> Result<Trial> {
        Ok(tester.attempt_with(Some((&*self.build, &self.runners)), config, case)?.trial)
    }
}
