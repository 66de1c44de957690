//! Runs the solution on a case, and compares what it gives with the right answers.

use std::mem::discriminant;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::answers::{AnswerSource, Answers, Findings};
use super::case::TestCase;
use super::config::RunConfig;
use super::result::{Flaw, Trial};
use super::runners::Runners;
use super::text::CaseText;
use crate::check::findings::{CheckError, Log, Note, Result, Stage};
use crate::model::{Conditions, Cost, Reply, Variant};
use crate::puzzle::compare::{self, Looseness};
use crate::puzzle::{Puzzle, Ruling};
use crate::run::{Build, Case, Description, End, Fallback, Keeping, Mode, Outcome, SetupError};
use crate::spec::Style;
use crate::sync::lock;

pub struct Tester<'a> {
    /// Each variant asked for, that of ordinary runs first.
    variants: Vec<Built>,
    /// The variants that could not be built.
    unbuilt: Vec<Variant>,
    usual: &'a dyn Build,
    answers: AnswerSource<'a>,
    log: &'a Log<'a>,
    overlooked: Mutex<Vec<Looseness>>,
    /// How many runs and builds the end of the budget has stopped.
    halts: AtomicUsize,
}

struct Built {
    variant: Variant,
    runners: Runners,
    /// None for the usual one.
    build: Option<Box<dyn Build>>,
}

/// A trial that does not count yet. One that ran ahead of a failure never does.
pub struct Attempt {
    pub trial: Trial,
    overlooked: Vec<Looseness>,
    findings: Findings,
}

impl<'a> Tester<'a> {
    pub fn new(usual: &'a dyn Build, answers: AnswerSource<'a>, log: &'a Log<'a>) -> Self {
        let (runners, unbuilt, overlooked, halts) = Default::default();
        let variants = vec![Built { variant: Variant::Usual, runners, build: None }];
        Self { variants, unbuilt, usual, answers, log, overlooked, halts }
    }

    pub fn description(&self) -> &'a Description {
        self.usual.description()
    }

    pub fn answers(&self) -> &AnswerSource<'a> {
        &self.answers
    }

    pub fn log(&self) -> &'a Log<'a> {
        self.log
    }

    fn build(&self, index: usize) -> &dyn Build {
        self.variants[index].build.as_deref().unwrap_or(self.usual)
    }

    /// The build that ordinary runs use.
    pub fn build_in_use(&self) -> &dyn Build {
        self.build(0)
    }

    pub fn usual_build(&self) -> &'a dyn Build {
        self.usual
    }

    pub fn variant_in_use(&self) -> Variant {
        self.variants[0].variant
    }

    fn parts(&self, index: usize) -> (&dyn Build, &Runners) {
        (self.build(index), &self.variants[index].runners)
    }

    /// What a case costs.
    pub fn cost(&self, config: RunConfig) -> Cost {
        let helpers = self.answers.cost(config.mode).max(config.puzzle.overhead());
        let cost = self.build(0).cost(config.mode).max(helpers);
        if config.mode == Mode::FreshProcess { cost.max(Cost::Interpreter) } else { cost }
    }

    /// The programs that have lost their kept runtime, and why. The solution has no name.
    pub fn fallbacks(&self, puzzle: &Puzzle) -> Vec<(Option<String>, Fallback)> {
        let why = |keeping| if let Keeping::Ended(why) = keeping { Some(why) } else { None };
        let mut all = Vec::from_iter(why(self.build(0).keeping()).map(|why| (None, why)));
        for reference in self.answers.references() {
            all.extend(why(reference.build.keeping()).map(|it| (Some(reference.name.clone()), it)));
        }
        for program in &puzzle.programs {
            all.extend(why(program.keeping()).map(|why| (Some(program.name()), why)));
        }
        all
    }

    /// The first difference of each kind that right answers have had from the expected ones.
    pub fn overlooked(&self) -> Vec<Looseness> {
        lock(&self.overlooked).clone()
    }

    pub fn run(&mut self, config: RunConfig, case: &TestCase) -> Result<Trial> {
        Ok(self.enter(self.attempt(config, case)?))
    }

    /// Generates an input and runs it.
    pub fn probe(
        &mut self,
        config: RunConfig,
        size: usize,
        style: Style,
        index: usize,
    ) -> Result<Trial> {
        self.run(config, &config.generate(size, style, index)?)
    }

    /// Whether the solution's language has this variant.
    pub fn has(&self, variant: Variant) -> bool {
        self.description().variants.contains(&variant)
    }

    /// Runs the case on another build of the solution, in a process of its own. There is no trial
    /// if that build cannot be made, as when a sanitizer's library is missing.
    pub fn run_under(
        &mut self,
        variant: Variant,
        config: RunConfig,
        case: &TestCase,
    ) -> Result<Option<Trial>> {
        let known = self.variants.iter().position(|it| it.variant == variant);
        let index = known.unwrap_or(self.variants.len());
        if !self.has(variant) || self.unbuilt.contains(&variant) {
            return Ok(None);
        } else if known.is_none() {
            let conditions = Conditions { variant, ..config.puzzle.conditions() };
            let Ok(build) = self.usual.rebuild(&conditions) else {
                self.refuse_if_over(config)?;
                self.unbuilt.push(variant);
                return Ok(None);
            };
            self.variants.push(Built { variant, runners: Runners::default(), build: Some(build) });
        }
        let fresh = RunConfig { mode: Mode::FreshProcess, ..config };
        Ok(Some(self.enter(self.attempt_with(Some(self.parts(index)), fresh, case)?)))
    }

    /// Makes a variant that has run the one that all ordinary runs use.
    pub fn adopt(&mut self, variant: Variant) {
        self.variants.sort_by_key(|built| built.variant != variant);
    }

    /// Does a step after the search. If the time ends during it, what it has found so far is not to
    /// be trusted, so there is only a note that says so.
    pub fn if_time_allows<T>(
        &mut self,
        config: RunConfig,
        stage: Stage,
        step: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let (notes, halts) = (self.log.notes().len(), self.halts.load(Relaxed));
        match config.budget.unless_halted(step(self)) {
            Ok(None) | Err(CheckError::Unfinished(_)) => {}
            Ok(Some(_)) if self.halts.load(Relaxed) > halts => {}
            result => return result,
        }
        self.log.keep_first(notes);
        self.log.note(Note::CutShort(config.budget.cutoff(), stage));
        Ok(None)
    }

    /// Any number of threads may do this at once.
    pub fn attempt(&self, config: RunConfig, case: &TestCase) -> Result<Attempt> {
        self.attempt_with(None, config, case)
    }

    /// Whether it went as it would have gone after the attempts that have been entered since.
    pub fn still_holds(&self, attempt: &Attempt) -> bool {
        self.answers.still_holds(&attempt.findings)
    }

    /// Takes note of what the attempt showed besides its result.
    pub fn enter(&self, attempt: Attempt) -> Trial {
        let mut overlooked = lock(&self.overlooked);
        for new in attempt.overlooked {
            if overlooked.iter().all(|it| discriminant(it) != discriminant(&new)) {
                overlooked.push(new);
            }
        }
        self.answers.enter(attempt.findings);
        attempt.trial
    }

    fn refuse_if_over(&self, config: RunConfig) -> Result<()> {
        if config.budget.is_over() {
            self.halts.fetch_add(1, Relaxed);
            return Err(SetupError::Halted.into());
        }
        Ok(())
    }

    /// Runs it `on` another build of the solution, if one is given.
    pub(super) fn attempt_with(
        &self,
        on: Option<(&dyn Build, &Runners)>,
        config: RunConfig,
        case: &TestCase,
    ) -> Result<Attempt> {
        self.refuse_if_over(config)?;
        let attempt =
            config.budget.enforce(|| self.run_and_judge(on.unwrap_or(self.parts(0)), config, case));
        attempt.or_else(|error| self.refuse_if_over(config).and(Err(error)))
    }

    fn run_and_judge(
        &self,
        (build, runners): (&dyn Build, &Runners),
        config: RunConfig,
        case: &TestCase,
    ) -> Result<Attempt> {
        let (parts, mode) = (config.parts_to_run(), config.mode);
        let mut answers = match &case.answers {
            Some(answers) => Answers::certain(Some(answers.clone())),
            None => {
                self.answers.get(config.worker, case, config.expected, config.excuses_references)?
            }
        };
        let expected = &answers.replies;
        let text = CaseText::new(config.puzzle, &case.input, case.text.clone(), config.line_ends);
        let first = expected.as_ref().and_then(|all| all.get(parts[0] - 1)).map(compare::text);
        let given = Case {
            values: &config.puzzle.format.arguments(&case.input),
            text: &text,
            parts,
            expected: first.as_deref(),
            choice: config.choice,
        };
        let mut outcome = match answers.is_dropped {
            true => not_run(),
            false => runners.run(config.worker, build, &given, &config.allowed, mode)?,
        };
        if let Some(first) = outcome.part_1.take().filter(|_| self.answers.excuses_part_2()) {
            outcome.end = End::Answered(vec![first]);
        }

        let (mut overlooked, mut checker_message) = (Vec::new(), None);
        let (mut flaw, mut is_unjudged) = (None, false);
        match &outcome.end {
            _ if answers.is_disputed => {}
            End::Answered(replies) => {
                for (&part, actual) in parts.iter().zip(replies) {
                    let right = expected.as_ref().and_then(|answers| answers.get(part - 1));
                    let is_known = |right: &&Reply| ![*right, actual].contains(&&Reply::Unread);
                    let Some(right) = right.filter(is_known) else { continue };
                    match config.puzzle.judge.rule(&text, right, actual, config.leeway)? {
                        Ruling::Right(differences) => overlooked.extend(differences),
                        Ruling::Unjudged => is_unjudged = true,
                        Ruling::Wrong(message) => {
                            (flaw, checker_message) = (Some(Flaw::Wrong { part }), message);
                            break;
                        }
                    }
                }
            }
            End::Crashed(crash) => flaw = Some(Flaw::of_crash(crash)),
            End::TimeLimit => flaw = Some(Flaw::Time),
            End::MemoryLimit => flaw = Some(Flaw::Memory),
            End::OutputLimit => flaw = Some(Flaw::Output),
        }
        if matches!(flaw, Some(Flaw::Wrong { .. })) {
            answers = self.answers.unless_overflowed(case, answers);
            flaw = flaw.filter(|_| !answers.is_dropped);
        }
        let Answers { replies: expected, references, is_disputed, is_dropped, findings } = answers;
        let mut trial = Trial {
            case: case.clone(),
            size: config.size_of(case),
            text,
            mode,
            parts: parts.to_vec(),
            expected,
            references,
            is_disputed,
            is_dropped,
            is_unjudged,
            outcome,
            flaw,
            checker_message,
        };
        if !trial.passed()
            && !trial.hit_limit()
            && config.is_known_fault.is_some_and(|it| it(&trial))
        {
            trial.flaw = None;
        }
        Ok(Attempt { trial, overlooked, findings })
    }
}

fn not_run() -> Outcome {
    let end = End::Answered(Vec::new());
    Outcome {
        end,
        time: Duration::ZERO,
        peak_memory: None,
        stack: None,
        prints: String::new(),
        trace: Vec::new(),
        part_1: None,
    }
}
