//! Builds a solution and its references, and finds which of their answers belong together.
//!
//! No answer is known, so one program's output is read by its form alone. The other programs' are
//! then matched to that by value.

use std::path::Path;
use std::sync::Arc;

use crate::check::findings::{Activity, CheckError, Log, ReferenceFault, Result};
use crate::check::options::Options;
use crate::check::references::{self, with_pattern_if_it_fits};
use crate::check::trial::{AnswerSource, Probes, Reference, TestCase};
use crate::model::{Limits, Signature};
use crate::puzzle::{Doubt, Kept, Puzzle};
use crate::run::{self, Build, PrepareError, ProjectError, Recording, SetupError, Target};

pub struct Pair {
    pub references: Vec<Arc<Reference>>,
    /// Or the compiler's messages.
    pub solution: Result<Box<dyn Build>, String>,
}

/// Whose output is read first, and as what.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The reference's, as one or two parts.
    Parts,
    /// The reference's, as one answer. That may be all of it, as on a judge.
    OneAnswer,
    /// The solution's, as one or two parts.
    SolutionsParts,
}

impl Reading {
    /// In the order in which to try them.
    pub fn all(puzzle: &Puzzle, options: &Options) -> &'static [Self] {
        match (puzzle.site, options.part) {
            (Some(_), _) => &[Self::OneAnswer],
            (_, Some(_)) => &[Self::Parts, Self::SolutionsParts],
            _ if is_a_judges_test(puzzle) => &[Self::OneAnswer, Self::Parts, Self::SolutionsParts],
            _ => &[Self::Parts, Self::OneAnswer, Self::SolutionsParts],
        }
    }

    pub fn signature(self, puzzle: &Puzzle) -> Signature {
        let parts = if self == Self::OneAnswer { 1 } else { 2 };
        Signature::of_parts(parts, puzzle.signature.arguments.clone())
    }
}

/// Advent of Code's inputs hardly ever say how long they are.
pub fn is_a_judges_test(puzzle: &Puzzle) -> bool {
    matches!(&puzzle.doubts[..], [Doubt::Inferred(kept)] if kept.contains(&Kept::Counts))
}

/// Whether another reading might do.
pub fn is_unclear(error: &CheckError) -> bool {
    let setup = match error {
        CheckError::Setup(error) => error,
        CheckError::Reference { fault, .. } => match &**fault {
            ReferenceFault::Unbuilt(PrepareError::Setup(error)) => error,
            _ => return false,
        },
        _ => return false,
    };
    match setup {
        SetupError::Project(error) => matches!(**error, ProjectError::UnclearAnswers { .. }),
        other => matches!(other, SetupError::NoFunction { .. }),
    }
}

struct Builder<'a> {
    puzzle: &'a Puzzle,
    options: &'a Options,
    own: &'a TestCase,
    recording: &'a Recording,
    log: &'a Log<'a>,
    /// Whether `--answer-pattern` has found an answer in any program's output.
    has_matched: bool,
}

pub fn build(
    puzzle: &Puzzle,
    solution: &Path,
    (options, own): (&Options, &TestCase),
    (reading, recording): (Reading, &Recording),
    log: &Log,
) -> Result<Pair> {
    let mut builder = Builder { puzzle, options, own, recording, log, has_matched: false };
    let (mut references, mut stand_in) = (Vec::new(), None);
    if reading == Reading::SolutionsParts {
        match builder.program(solution, None, false)? {
            Ok(build) => stand_in = Some(builder.reference(solution, build)?),
            Err(PrepareError::Setup(error)) => return Err(error.into()),
            Err(PrepareError::Compile(log)) => return Ok(Pair { references, solution: Err(log) }),
        }
    }
    for path in references::distinct(options.references.clone()) {
        let unbuilt =
            |it| CheckError::reference(&path.display().to_string(), ReferenceFault::Unbuilt(it));
        let known = references.first().or(stand_in.as_ref());
        let build = builder.program(&path, known, true)?.map_err(unbuilt)?;
        references.push(builder.reference(&path, build)?);
    }
    let built = match stand_in.and_then(Arc::into_inner) {
        Some(stand_in) => Ok(stand_in.build),
        None => builder.program(solution, references.first(), false)?,
    };
    let solution = match built {
        Err(PrepareError::Setup(error)) => return Err(error.into()),
        Err(PrepareError::Compile(log)) => Err(log),
        Ok(_) if options.answer_pattern.is_some() && !builder.has_matched => {
            return Err(CheckError::UnusedPattern);
        }
        Ok(build) => Ok(build),
    };
    Ok(Pair { references, solution })
}

impl Builder<'_> {
    /// Its answers are found by those of a `known` program, if there is one.
    fn program(
        &mut self,
        path: &Path,
        known: Option<&Arc<Reference>>,
        is_reference: bool,
    ) -> Result<Result<Box<dyn Build>, PrepareError>> {
        let Self { puzzle, options, log, .. } = *self;
        let limits = options.limits(puzzle);
        let mut run_options = options.for_solution(puzzle);
        run_options.trial_time = limits.time;
        run_options.recording = Some(self.recording.clone());
        if is_reference {
            let limits = Limits { time: Reference::OWN_TIME.max(limits.time), ..limits };
            let conditions = puzzle.conditions().for_helper();
            run_options = run::Options {
                conditions,
                limits,
                trial_time: limits.time,
                root: None,
                input_path: None,
                ..run_options
            };
        }
        let answers = AnswerSource::new(puzzle, Vec::from_iter(known.cloned()));
        let probes = Probes::new(puzzle, answers, Some(self.own));
        let (built, has_matched) = with_pattern_if_it_fits(&run_options, |options| {
            let mut progress = |step| log.tell(Activity::Preparing(step));
            run::build(&Target::Source(path.into()), options, &probes, &mut progress)
        });
        probes.into_answers()?;
        self.has_matched |= has_matched;
        Ok(built)
    }

    fn reference(&self, path: &Path, build: Box<dyn Build>) -> Result<Arc<Reference>> {
        let time = Reference::OWN_TIME.max(self.options.limits(self.puzzle).time);
        let name = path.display().to_string();
        Ok(Arc::new(Reference::for_cuts(self.puzzle, name, build, self.own, time)?))
    }
}
