//! The engine against simulated solutions, whose answers and costs are exact and take no time.

mod answers;
mod budgets;
mod costs;
mod disputes;
mod doubts;
mod many_answers;
mod references;
mod steps;
mod weaknesses;

use std::cell::Cell;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::budget::Budget;
use super::flow::check_build;
use super::trial::{AnswerSource, Reference};
use super::{Cause, CheckError, Log, Note, Options, Report};
use crate::model::{Conditions, Cost, Limits, Reply, Returned, Runtime};
use crate::puzzle::folder::{Folder, MANIFEST, TABLE};
use crate::puzzle::{self, Puzzle};
use crate::run::{
    Build, Case, Crash, CrashKind, Description, End, Mode, Outcome, PrepareError, Runner,
    SetupError,
};

thread_local! {
    /// Simulated runs advance it by their time, and nothing else does.
    static CLOCK: Cell<Instant> = Cell::new(Instant::now());
}

/// What a simulated solution does on one input, before limits apply.
struct Act {
    end: End,
    seconds: f64,
    bytes: f64,
}

impl Act {
    fn answer(number: impl ToString) -> Self {
        let end = End::Answered(vec![Reply::Returned(Returned::Int(number.to_string()))]);
        Self { end, seconds: 1e-5, bytes: 0.0 }
    }

    fn crash(kind: CrashKind) -> Self {
        Self { end: End::Crashed(Crash::said(kind, "Oops")), ..Self::answer(0) }
    }

    fn right(tops: &[i64]) -> Self {
        Self::answer(count(tops, |number| number % 10007) % 10007)
    }
}

/// The recurrence, with `keep` applied to every number that is stored.
fn count(tops: &[i64], keep: impl Fn(i128) -> i128) -> i128 {
    let (mut free, mut taken) = (1_i128, 0_i128);
    for &top in tops {
        let sum = free.saturating_add(taken);
        let next = sum.saturating_mul(1 + i128::from(top)).saturating_add(free);
        (free, taken) = (keep(next), keep(sum));
    }
    free.saturating_add(taken)
}

type Behaviour = dyn FnMut(&[i64], Mode) -> Act + Send;

/// Both a build and its runner.
#[derive(Clone)]
struct Simulated {
    description: Description,
    act: Arc<Mutex<Behaviour>>,
    /// A collector fills its heap, so resident memory says nothing about what is live.
    has_collector: bool,
}

impl Build for Simulated {
    fn description(&self) -> &Description {
        &self.description
    }

    fn runner(&self) -> Result<Box<dyn Runner>, SetupError> {
        Ok(Box::new(self.clone()))
    }

    fn rebuild(&self, _: &Conditions) -> Result<Box<dyn Build>, PrepareError> {
        Ok(Box::new(self.clone()))
    }
}

impl Runner for Simulated {
    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        let tops = case.values[1].as_list().unwrap().iter().map(|top| top.as_int().unwrap());
        let mode = if mode == Mode::Compared { Mode::Warm } else { mode };
        let Act { end, seconds, bytes } = self.act.lock().unwrap()(&tops.collect::<Vec<_>>(), mode);
        let (bytes, limit) = (bytes + 9e6, limits.time.as_secs_f64());
        // Memory fills evenly over the run.
        let full_at = seconds * limits.memory as f64 / bytes;
        let end = match end {
            _ if full_at < seconds.min(limit) => End::MemoryLimit,
            _ if seconds > limit => End::TimeLimit,
            end => end,
        };
        let time = Duration::from_secs_f64(seconds.min(limit).min(full_at));
        CLOCK.set(CLOCK.get() + time);
        Ok(Outcome {
            end,
            time,
            peak_memory: if self.has_collector {
                Some(limits.memory)
            } else {
                (mode != Mode::Warm).then_some(bytes as u64)
            },
            stack: limits.stack.bytes(Runtime::Native, limits.memory),
            prints: String::new(),
            trace: Vec::new(),
            part_1: None,
        })
    }
}

fn simulated(cost: Cost, act: impl FnMut(&[i64], Mode) -> Act + Send + 'static) -> Simulated {
    let description = Description { parts: vec![1], cost, ..Description::default() };
    Simulated { description, act: Arc::new(Mutex::new(act)), has_collector: false }
}

fn mountain() -> Puzzle {
    puzzle::open("mountain").unwrap()
}

/// A folder with these keys and examples, whose second field is a list of integers.
fn list_folder(keys: &str, examples: &str) -> Folder {
    let manifest = format!("{keys}\ninput = '''n: int(1..200)\na: list(int(0..99), len = n)'''");
    Folder::in_memory("p", [(MANIFEST, manifest.as_str()), (TABLE, examples)])
}

fn total(items: &[i64]) -> Act {
    Act::answer(items.iter().sum::<i64>())
}

type Program = fn(&[i64]) -> Act;

fn program(act: Program) -> Simulated {
    simulated(Cost::Call, move |items, _| act(items))
}

fn check_with(puzzle: &Puzzle, options: &Options, solution: &Simulated) -> Report {
    check_against(puzzle, options, solution, Vec::new()).unwrap()
}

fn check_against(
    puzzle: &Puzzle,
    options: &Options,
    solution: &Simulated,
    references: Vec<(&str, Simulated)>,
) -> Result<Report, CheckError> {
    let vet = |(name, build): (&str, _)| {
        Reference::new(
            puzzle,
            name.into(),
            Box::new(build),
            options.helper_time(),
            Budget::unlimited(),
        )
        .map(Arc::new)
    };
    let answers =
        AnswerSource::new(puzzle, references.into_iter().map(vet).collect::<Result<_, _>>()?);
    let budget = Budget::start(options.budget(puzzle), Duration::ZERO, || CLOCK.get());
    check_build(puzzle, options, solution, answers, budget, &Log::new(&|_| {}))
}

fn check_at(cost: Cost, seed: u64, mut act: impl FnMut(&[i64]) -> Act + Send + 'static) -> Report {
    let solution = simulated(cost, move |tops, _| act(tops));
    check_with(&mountain(), &Options { seed, ..Options::default() }, &solution)
}

fn check(act: impl FnMut(&[i64]) -> Act + Send + 'static) -> Report {
    check_at(Cost::Call, 0, act)
}

/// The verdict, the cause or `-`, and the counterexample's size or 0.
fn gist(report: &Report) -> (&str, &str, usize) {
    let cause = report.cause.as_ref().map_or("-", Cause::name);
    (report.verdict.name(), cause, report.counterexample.as_ref().map_or(0, |found| found.size))
}
