//! Builds a check's references, and keeps them, with their answers, for the next check.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use super::budget::Budget;
use super::findings::{Activity, CheckError, Log, ReferenceFault, Result};
use super::options::Options;
use super::trial::{AnswerSource, Probes, Reference, TestCase};
use crate::model::{Limits, Reply, Value};
use crate::puzzle::Puzzle;
use crate::run::{self, Build, PrepareError, Target};

/// A file's time of writing may lag the clock by a tick.
const TICK: Duration = Duration::from_millis(20);

/// The share of the budget in which a reference is held to the examples.
const EXAMPLES: f64 = 1.0 / 3.0;

/// The references of the last check. They serve another only of the same puzzle, with the same
/// options.
#[derive(Default)]
pub struct References {
    built: Vec<Built>,
    /// The time that the last [`Self::prepare`] took in running them on the examples.
    pub(super) running_time: Duration,
}

struct Built {
    path: PathBuf,
    reference: Arc<Reference>,
    uses_pattern: bool,
    /// The files that it was made of, as they were then. None for one that was written meanwhile.
    files: Vec<(PathBuf, Option<Stamp>)>,
}

type Stamp = (SystemTime, u64);

fn stamp(file: &Path) -> Option<Stamp> {
    file.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok()
}

impl Built {
    fn is_current(&self) -> bool {
        self.files.iter().all(|(file, then)| then.is_some() && stamp(file) == *then)
    }
}

impl References {
    /// The user's references, or else the puzzle's.
    pub(super) fn prepare(
        &mut self,
        puzzle: &Puzzle,
        options: &Options,
        log: &Log,
    ) -> Result<Vec<Arc<Reference>>> {
        let mut paths = options.references.clone();
        if paths.is_empty() {
            paths.extend(puzzle.judge.reference()?);
        }
        self.built.retain(Built::is_current);
        self.running_time = Duration::ZERO;
        distinct(paths).iter().map(|path| self.at(puzzle, path, options, log)).collect()
    }

    /// Whether the user's pattern has found the answers of any.
    pub(super) fn use_pattern(&self) -> bool {
        self.built.iter().any(|it| it.uses_pattern)
    }

    fn at(
        &mut self,
        puzzle: &Puzzle,
        path: &Path,
        options: &Options,
        log: &Log,
    ) -> Result<Arc<Reference>> {
        if let Some(known) = self.built.iter().find(|built| built.path == path) {
            known.reference.start_over();
            return Ok(known.reference.clone());
        }
        let (name, target) = (path.display().to_string(), Target::Source(path.into()));
        let (since, time) = (SystemTime::now() - TICK, options.helper_time());
        let run_options = run::Options {
            conditions: puzzle.conditions().for_helper(),
            trial_time: time,
            part: options.part,
            answer_pattern: options.answer_pattern.clone(),
            ..run::Options::new(puzzle.signature.clone(), Limits::HELPER)
        };
        let own = options.case.as_ref().map(|own| TestCase::own(puzzle, own)).transpose()?;
        let probes = Probes::new(puzzle, AnswerSource::built_in(puzzle), own.as_ref());
        let (built, uses_pattern) = with_pattern_if_it_fits(&run_options, |options| {
            run::build(&target, options, &probes, &mut |step| log.tell(Activity::Preparing(step)))
        });
        let build =
            built.map_err(|it| CheckError::reference(&name, ReferenceFault::Unbuilt(it)))?;
        for note in &build.description().notes {
            if let run::Note::SecondAnswer(line) = note {
                return Err(CheckError::reference(
                    &name,
                    ReferenceFault::HasSecondAnswer(line.clone()),
                ));
            }
        }
        let stamped = |file: PathBuf| {
            let then = stamp(&file).filter(|(written, _)| *written < since);
            (file, then)
        };
        let (files, started) = (build.files().into_iter().map(stamped).collect(), Instant::now());
        let budget = Budget::start(options.budget(puzzle), Duration::ZERO, Instant::now);
        let reference =
            Arc::new(Reference::new(puzzle, name, build, time, budget.share(EXAMPLES))?);
        self.running_time += started.elapsed();
        self.built.push(Built {
            path: path.into(),
            reference: reference.clone(),
            uses_pattern,
            files,
        });
        Ok(reference)
    }
}

/// A file that is named twice is no second opinion.
pub fn distinct(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut seen = HashSet::new();
    paths.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
    paths
}

/// The user's pattern may be meant for another program than this one, whose answers are then found
/// as if there were none. Also says whether it was used.
pub fn with_pattern_if_it_fits(
    options: &run::Options,
    build: impl Fn(&run::Options) -> Result<Box<dyn Build>, PrepareError>,
) -> (Result<Box<dyn Build>, PrepareError>, bool) {
    match build(options) {
        Err(PrepareError::Setup(_)) if options.answer_pattern.is_some() => {
            (build(&run::Options { answer_pattern: None, ..options.clone() }), false)
        }
        built => (built, options.answer_pattern.is_some()),
    }
}

/// What the program at `reference` answers, once it has agreed with the examples. A part that it
/// does not answer, or that is not the `part` wanted, is unread.
pub fn solve(
    puzzle: &Puzzle,
    reference: &Path,
    input: &[Value],
    part: Option<usize>,
) -> Result<Vec<Reply>> {
    let (options, log) = (Options { part, ..Options::default() }, Log::new(&|_| {}));
    References::default().at(puzzle, reference, &options, &log)?.wait_for(puzzle, input)
}
