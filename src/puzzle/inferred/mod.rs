//! A puzzle of which nothing is known but one input.
//!
//! `infer` finds the input's structure, and every other input is a cut of it that keeps that
//! structure. An input has two values: its text, and the cut that gave it.

mod counts;
mod cut;
mod graphs;
mod grids;
mod infer;
mod items;
mod literals;
mod mazes;
mod names;
mod numbers;
mod passes;
mod plan;
mod relations;
mod render;
mod sections;
mod structure;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;
mod vary;

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::cases::{CaseGenerator, Cases};
use super::definition::Puzzle;
use super::error::{Result, Violation};
use super::format::{Gate, Input, InputFormat};
use super::names::{CountUnit, Doubt};
use crate::model::{Arguments, Judge, Limits, Signature, Value};
use crate::spec::{Decision, Rng, Style};
use crate::text::{Diagnostic, say};
use cut::Cut;
use passes::Shrinker;
use structure::Structure;
use tokens::look;

/// Advent of Code has no time limit, and a first solution often takes some seconds.
const TIME_LIMIT: Duration = Duration::from_secs(30);
const MEMORY_LIMIT: u64 = 4 << 30;

/// `name` is what messages call the input, whose `text` is not blank. For a `judge` that calls a
/// function, that is its arguments if it reads as such.
pub fn puzzle(name: &str, text: &str, judge: Option<Judge>) -> Puzzle {
    let (text, calls) = (plain(text), matches!(judge, Some(Judge::LeetCode | Judge::Programmers)));
    let fields = literals::fields(&text).filter(|_| calls);
    let arguments = fields.as_ref().and_then(|_| literals::values(&text));
    let format = Inferred(Arc::new(infer::infer(&text, arguments)));
    let kept = format.0.kept.iter().cloned().collect();
    let mut puzzle = Puzzle {
        name: name.to_owned(),
        signature: Signature::of_parts(2, fields.map_or(Arguments::Text, Arguments::Fields)),
        limits: Limits { time: TIME_LIMIT, memory: MEMORY_LIMIT, ..Limits::default() },
        site: None,
        cases: Cases {
            examples: Vec::new(),
            corners: Vec::new(),
            generator: Some(Box::new(format.clone())),
            sizes: 1..=format.0.tokens.lines.len(),
            is_size_a_value: false,
            guessed_size: None,
            real_sizes: None,
            workload: None,
        },
        format: Arc::new(format),
        judge: Default::default(),
        hints: Default::default(),
        programs: Vec::new(),
        unit: Some(CountUnit::Line),
        doubts: vec![Doubt::Inferred(kept)],
        draft: None,
        explain_input: None,
    };
    judge.into_iter().for_each(|judge| puzzle.run_as(judge));
    puzzle
}

/// With a line feed after each line, and no blank line at the end.
fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let end = text.trim_end().len();
    let end = text[end..].find('\n').map_or(text.len(), |it| end + it);
    format!("{}\n", &text[..end])
}

#[derive(Clone)]
struct Inferred(Arc<Structure>);

impl Inferred {
    fn whole(&self) -> Input {
        vec![Value::Str(self.0.tokens.text.clone()), Value::Str(Cut::whole(&self.0).encode())]
    }

    fn cut_of(&self, input: &[Value]) -> Option<Cut> {
        Cut::decode(input.get(1)?.as_str()?).filter(|it| it.alive.len() == self.0.keys)
    }
}

impl InputFormat for Inferred {
    /// Another text is taken if it is written with the same marks, as someone else's input is.
    fn read(&self, text: &str) -> Result<Input, Diagnostic> {
        let (text, own) = (plain(text), &self.0.tokens.text);
        let looks = HashSet::<char>::from_iter(own.chars().map(look));
        match text.chars().filter(|&it| !looks.contains(&look(it))).count() {
            _ if text == *own => Ok(self.whole()),
            0 if !text.trim().is_empty() => Ok(vec![Value::Str(text)]),
            _ => Err(Diagnostic::new(say!(
                "it is not like the input",
                "주어진 입력과 형식이 다릅니다"
            ))),
        }
    }

    fn print(&self, input: &[Value]) -> String {
        input.first().and_then(Value::as_str).unwrap_or_default().to_owned()
    }

    fn arguments<'a>(&self, input: &'a [Value]) -> Cow<'a, [Value]> {
        let values =
            self.0.arguments.as_ref().and_then(|_| literals::values(input.first()?.as_str()?));
        values.unwrap_or_default().into()
    }

    /// No cut is made that would break the structure.
    fn violation(&self, _: &[Value]) -> Result<Option<Violation>> {
        Ok(None)
    }

    fn size(&self, input: &[Value]) -> usize {
        input.first().and_then(Value::as_str).map_or(0, |text| text.lines().count())
    }

    fn shrink(
        &self,
        input: Input,
        is_late: &dyn Fn() -> bool,
        decide: &mut dyn FnMut(&[Value]) -> Decision,
    ) {
        self.shrink_at_once(&input, &mut OneByOne { is_late, decide, has_stopped: false });
    }

    fn shrink_at_once(&self, input: &[Value], gate: &mut dyn Gate) {
        if let Some(cut) = self.cut_of(input) {
            Shrinker { structure: &self.0, cut, gate }.run();
        }
    }

    fn neighbours(&self, input: &[Value]) -> Vec<Input> {
        self.cut_of(input).map(|cut| vary::neighbours(&self.0, &cut)).unwrap_or_default()
    }
}

impl CaseGenerator for Inferred {
    fn generate(&self, size: usize, _: Style, rng: &mut Rng) -> Result<Input> {
        Ok(vary::part(&self.0, size, rng).unwrap_or_else(|| self.whole()))
    }

    fn enumerate(&self, _size: usize, _most: usize) -> Result<Option<Vec<Input>>> {
        Ok(None)
    }

    fn sample(&self, size: Option<usize>, rng: &mut Rng) -> Result<Input> {
        size.map_or(Ok(self.whole()), |size| self.generate(size, Style::Random, rng))
    }
}

struct OneByOne<'a> {
    is_late: &'a dyn Fn() -> bool,
    decide: &'a mut dyn FnMut(&[Value]) -> Decision,
    has_stopped: bool,
}

impl Gate for OneByOne<'_> {
    fn first(&mut self, candidates: &mut (dyn Iterator<Item = Input> + Send)) -> Option<usize> {
        for (index, candidate) in candidates.enumerate() {
            match if self.is_over() { Decision::Stop } else { (self.decide)(&candidate) } {
                Decision::Keep => return Some(index),
                Decision::Skip => {}
                Decision::Stop => {
                    self.has_stopped = true;
                    break;
                }
            }
        }
        None
    }

    fn is_over(&self) -> bool {
        self.has_stopped || (self.is_late)()
    }
}
