//! Runs edits on the known cases, many to a build where that can be done.

use std::sync::Arc;
use std::time::Instant;

use super::known::Known;
use crate::check::budget::Budget;
use crate::check::findings::Result;
use crate::check::trial::{Edited, RunConfig, Tester, Trial, in_order};
use crate::run::{Choice, Edit, Editor, Mode, PrepareError};

/// How many builds one batch may take, while the compiler refuses some of its edits.
const MOST_BUILDS: usize = 10;

pub struct Screen<'a, 't> {
    pub tester: &'a Tester<'t>,
    pub config: RunConfig<'a>,
    pub editor: &'a Editor,
    pub known: Known,
    /// A few runs that a switched build must repeat when no edit is chosen.
    pub controls: Vec<&'a Trial>,
    /// No edit is begun after its end.
    pub share: Budget,
}

/// An edit, and a build that can run it.
#[derive(Clone)]
pub struct Candidate<'e> {
    pub edit: &'e Edit,
    build: Arc<Edited>,
    /// Its number in a switched build.
    number: Option<usize>,
}

impl Screen<'_, '_> {
    /// How many of the edits were tried, and those that pass.
    pub fn together<'e>(&self, edits: &[&'e Edit]) -> (usize, Vec<Candidate<'e>>) {
        let (mut waiting, mut builds) = (vec![edits.to_vec()], 0..MOST_BUILDS);
        let (mut untried, mut passing) = (0, Vec::new());
        while let Some(mut edits) = waiting.pop() {
            if edits.is_empty() || self.share.is_over() || builds.next().is_none() {
                untried += edits.len();
                continue;
            }
            let (switched, spots) = (self.editor.switched(&edits), Some(self.editor.spot_count()));
            let refused = match Edited::new(self.tester, self.config, &switched.text, spots) {
                Ok(build) if !self.is_faithful(&build) => Default::default(),
                Ok(build) => {
                    let build = Arc::new(build);
                    let numbered = edits.iter().zip(0..);
                    let all = numbered.map(|(edit, number)| Candidate {
                        edit,
                        build: build.clone(),
                        number: Some(number),
                    });
                    let (tried, passed) = self.each(all.collect(), |it| Some(it.clone()));
                    untried += edits.len() - tried;
                    passing.extend(passed);
                    continue;
                }
                Err(PrepareError::Compile(log)) => switched.refused(&log),
                Err(PrepareError::Setup(_)) => Default::default(),
            };
            if refused.is_empty() {
                let half = edits.split_off(edits.len() / 2);
                waiting.extend((!edits.is_empty()).then_some(half));
            }
            refused.into_iter().rev().for_each(|number| _ = edits.remove(number));
            waiting.push(edits);
        }
        (edits.len() - untried, passing)
    }

    /// An edit can change a build without being chosen, as by the type that it gives a choice.
    fn is_faithful(&self, build: &Edited) -> bool {
        self.controls.iter().all(|control| {
            let config = RunConfig { only_part: control.failing_part(), ..self.config };
            let again = build.run(self.tester, config, &control.as_answered());
            again.is_ok_and(|it| {
                it.hit_limit() || it.actual(it.parts[0]) == control.actual(it.parts[0])
            })
        })
    }

    /// The same with a build for each.
    pub fn alone<'e>(&self, edits: &[&'e Edit]) -> (usize, Vec<Candidate<'e>>) {
        self.each(edits.to_vec(), |edit| {
            let build = Edited::new(self.tester, self.config, &self.editor.applied(edit), None);
            Some(Candidate { edit, build: Arc::new(build.ok()?), number: None })
        })
    }

    fn each<'e, J: Send>(
        &self,
        jobs: Vec<J>,
        prepare: impl Fn(&J) -> Option<Candidate<'e>> + Sync,
    ) -> (usize, Vec<Candidate<'e>>) {
        let (mut jobs, mut tried, mut passing) = (jobs.into_iter(), 0, Vec::new());
        let source = || jobs.next().filter(|_| !self.share.is_over()).map(|job| (1, job));
        let work =
            |worker, job: &J| prepare(job).filter(|it| self.passes(worker, it).unwrap_or(false));
        let take = |_: &J, passed: Option<_>| {
            tried += 1;
            passing.extend(passed);
            true
        };
        in_order((self.config.options.jobs, Instant::now()), source, work, take);
        (tried, passing)
    }

    pub fn passes(&self, worker: usize, candidate: &Candidate) -> Result<bool> {
        let edit = candidate.edit.spot.zip(candidate.number);
        self.known.all(|index, known| {
            // Most edits end at the first case, so starting a kept runtime for it would not pay.
            let mode =
                if edit.is_none() && index == 0 { Mode::FreshProcess } else { self.config.mode };
            let choice = Choice { edit, most_visits: known.most_visits };
            let config = RunConfig { worker, mode, choice, ..self.config };
            Ok(known.is_long || candidate.build.run(self.tester, config, &known.case)?.passed())
        })
    }
}
