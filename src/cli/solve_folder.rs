//! `puzzlebench solve FOLDER`: the reference's answer.

use super::failure::{Failure, warn};
use super::input::InputArgs;
use super::validate::read_text;
use crate::check;
use crate::puzzle::{Puzzle, compare};
use crate::report::english;
use crate::text::Diagnostic;

/// The answer as a program would print it.
pub fn answer(puzzle: &Puzzle, input: &InputArgs) -> Result<String, Failure> {
    let reference = puzzle.judge.reference()?.ok_or_else(|| {
        Failure::new(
            format!("{} has no reference to solve it with", puzzle.name),
            "name a solution in its puzzle.toml, as in `reference = \"brute.py\"`",
        )
    })?;
    let source = input.open("the input")?;
    let name = source.name().to_owned();
    let input =
        puzzle.format.read(&read_text(&name, source)?).map_err(|it| Failure::at(&name, it))?;
    if let Some(violation) = puzzle.format.violation(&input)? {
        let help = "the reference may be wrong outside the puzzle's constraints";
        warn(&name, &Diagnostic::new(english::violation(&violation)).with_help(help));
    }
    let answers =
        check::solve(puzzle, &reference, &input).map_err(|it| Failure::checking(puzzle, &it))?;
    Ok(answers.iter().map(compare::text).collect())
}
