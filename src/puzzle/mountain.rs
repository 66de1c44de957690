//! The mountain puzzle: a puzzle folder that lives in memory, with a solver and a reader of its own.

use std::sync::Arc;

use dashu_int::IBig;

use super::definition::Puzzle;
use super::error::{Result, Violation};
use super::folder::{Folder, MANIFEST, TABLE};
use super::format::{Input, InputFormat, unreadable};
use super::judge::Solver;
use super::names::CountUnit;
use crate::model::{Reply, Returned, Stack, Value};
use crate::mountain::{self, MODULUS, Options};
use crate::spec::{Decision, Spec};
use crate::text::{Diagnostic, say};

const FILES: [(&str, &str); 2] = [
    (MANIFEST, "input = \"\"\"n: int(1..100_000)\ntops: list(int(0..1), len = n)\"\"\""),
    (TABLE, "4\t[1,1,0,1]\t149\n2\t[0,1]\t11\n10\t[0,0,0,0,0,0,0,0,0,0]\t7704"),
];

/// The first shape whose count is a multiple of the modulus.
const DIVISIBLE: [u8; 15] = [0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1];

pub fn puzzle() -> Result<Puzzle> {
    let mut puzzle = Folder::in_memory("mountain", FILES).puzzle()?;
    puzzle.format = Arc::new(AnyForm(puzzle.format));
    // Programmers is not known to raise the stack, whatever the form of the solution.
    puzzle.limits.stack = Stack::Usual;
    puzzle.cases.corners = vec![input_of(&DIVISIBLE.map(|top| top == 1))];
    puzzle.judge.solver = Some(Solver::BuiltIn(solve));
    puzzle.hints.modulus = Some(MODULUS);
    puzzle.hints.unreduced = Some(unreduced);
    puzzle.unit = Some(CountUnit::Top);
    puzzle.explain_input = Some(|input| input[1].to_string().replace(' ', ""));
    Ok(puzzle)
}

/// The described format, which also reads every form that `solve` takes.
struct AnyForm(Arc<dyn InputFormat>);

impl InputFormat for AnyForm {
    fn read(&self, text: &str) -> Result<Input, Diagnostic> {
        let (shapes, _) = mountain::read_shapes(text.as_bytes()).map_err(unreadable)?;
        match shapes.as_slice() {
            [tops] => Ok(input_of(tops)),
            _ => Err(Diagnostic::new(say!(
                "this holds {count} inputs, not one",
                "입력이 하나가 아니라 {count}개 들어 있습니다",
                count = shapes.len()
            ))
            .with_help(say!("keep one row of the table", "표에서 한 행만 남기세요"))),
        }
    }

    fn print(&self, input: &[Value]) -> String {
        self.0.print(input)
    }

    fn violation(&self, input: &[Value]) -> Result<Option<Violation>> {
        self.0.violation(input)
    }

    fn size(&self, input: &[Value]) -> usize {
        self.0.size(input)
    }

    fn description(&self) -> Option<&Spec> {
        self.0.description()
    }

    fn shrink(
        &self,
        input: Input,
        is_late: &dyn Fn() -> bool,
        decide: &mut dyn FnMut(&[Value]) -> Decision,
    ) {
        self.0.shrink(input, is_late, decide);
    }
}

fn solve(input: &[Value]) -> Option<Vec<Reply>> {
    let count = mountain::solve(&tops_of(input)?, &Options::new()).ok()?;
    Some(vec![Reply::Returned(Returned::Int(count.to_string()))])
}

fn unreduced(input: &[Value]) -> Option<IBig> {
    mountain::solve(&tops_of(input)?, &Options::new().exact()).ok()?.to_string().parse().ok()
}

fn input_of(tops: &[bool]) -> Input {
    let values = tops.iter().map(|&top| Value::Int(top.into()));
    vec![Value::Int(tops.len() as i64), Value::List(values.collect())]
}

fn tops_of(input: &[Value]) -> Option<Vec<bool>> {
    Some(input.get(1)?.as_list()?.iter().map(|top| top.as_int() == Some(1)).collect())
}
