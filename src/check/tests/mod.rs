//! The engine against simulated solutions, whose answers and costs are exact and take no time.

mod answers;
mod costs;
mod references;

use std::time::Duration;

use super::key::Key;
use super::session::Session;
use super::{Options, Report, judge};
use crate::puzzle::{self, Fault, Puzzle};
use crate::run::{
    Case, Cost, Crash, CrashKind, Description, End, Limits, Mode, OldRunner, Outcome, Reply,
    Returned, SetupError,
};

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
        let crash = Crash::said(kind, "Oops");
        Self { end: End::Crashed(crash), ..Self::answer(0) }
    }

    fn right(tops: &[i64]) -> Self {
        Self::answer(count(tops, |number| number % 10007) % 10007)
    }
}

/// The recurrence, with `keep` applied to every number that is stored.
fn count(tops: &[i64], keep: impl Fn(i128) -> i128) -> i128 {
    let (mut free, mut taken) = (1, 0);
    for &top in tops {
        let top = i128::from(top);
        (free, taken) = (keep((2 + top) * free + (1 + top) * taken), keep(free + taken));
    }
    free + taken
}

struct Simulated<F> {
    description: Description,
    act: F,
}

impl<F: FnMut(&[i64], Mode) -> Act> OldRunner for Simulated<F> {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&mut self, case: &Case, limits: &Limits, mode: Mode) -> Result<Outcome, SetupError> {
        let tops = case.values[1].as_list().unwrap().iter().map(|top| top.as_int().unwrap());
        let Act { end, seconds, bytes } = (self.act)(&tops.collect::<Vec<_>>(), mode);
        let (bytes, limit) = (bytes + 9e6, limits.time.as_secs_f64());
        // Memory fills evenly over the run.
        let full_at = seconds * limits.memory as f64 / bytes;
        let end = match end {
            _ if full_at < seconds.min(limit) => End::MemoryLimit,
            _ if seconds > limit => End::TimeLimit,
            end => end,
        };
        Ok(Outcome {
            end,
            time: Duration::from_secs_f64(seconds.min(limit).min(full_at)),
            peak_memory: (mode != Mode::Warm).then_some(bytes as u64),
            prints: String::new(),
        })
    }
}

fn simulated(cost: Cost, act: impl FnMut(&[i64], Mode) -> Act + 'static) -> Box<dyn OldRunner> {
    let description = Description { parts: vec![1], cost, ..Description::default() };
    Box::new(Simulated { description, act })
}

fn mountain() -> Box<dyn Puzzle> {
    puzzle::open("mountain").unwrap()
}

fn check_with(
    puzzle: &dyn Puzzle,
    key: Key,
    options: &Options,
    runner: Box<dyn OldRunner>,
) -> Result<Report, Fault> {
    judge(&mut Session::new(puzzle, options, key, runner, &mut |_| {}))
}

fn check_at(cost: Cost, seed: u64, mut act: impl FnMut(&[i64]) -> Act + 'static) -> Report {
    let (puzzle, options) = (mountain(), Options { seed, ..Options::default() });
    let runner = simulated(cost, move |tops, _| act(tops));
    check_with(&*puzzle, Key::new(&*puzzle), &options, runner).unwrap()
}

fn check(act: impl FnMut(&[i64]) -> Act + 'static) -> Report {
    check_at(Cost::Call, 0, act)
}

/// The verdict, the cause or `-`, and the counterexample's size or 0.
fn gist(report: &Report) -> (&str, &str, usize) {
    let cause = report.cause.as_ref().map_or("-", |cause| cause.name);
    (report.verdict.name(), cause, report.counterexample.as_ref().map_or(0, |found| found.size))
}
