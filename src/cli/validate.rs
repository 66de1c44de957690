//! `puzzlebench validate`.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::failure::{Failure, Status, note};
use super::input::InputArgs;
use super::list::PuzzleName;
use super::open::open;
use crate::report::words;
use crate::text::{Diagnostic, Lang, Words, decode, printable, say};

/// Hold an input to the puzzle's constraints, and name the one that it breaks
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebench validate mountain --input '[1, 1, 0, 1]'
  puzzlebench validate scratchcards input.txt
  puzzlebench validate statement.md input.txt

Exit status: 0 the input is valid; 1 it is not; 2 it could not be read.")]
pub struct Args {
    /// `mountain`, `scratchcards`, a puzzle folder, or a statement's file
    #[arg(value_parser = PuzzleName, hide_possible_values = true)]
    puzzle: PathBuf,

    #[command(flatten)]
    input: InputArgs,
}

/// An input is held in memory whole, and no puzzle's is this long.
const MOST_BYTES: u64 = 1 << 30;

pub fn run(args: &Args) -> Result<Status, Failure> {
    let puzzle = open(&args.puzzle, &[])?;
    let mut source = args.input.open(say!("the input", "입력을"))?;
    let name = source.name.clone();
    let text = read_text(&name, &mut source)?;
    let fault = match puzzle.format.read(&text) {
        Ok(input) => match puzzle.format.violation(&input)? {
            Some(violation) => Diagnostic::new(words::violation(&violation)),
            None => {
                let size = words::size(puzzle.format.size(&input), puzzle.unit);
                writeln!(io::stdout(), "valid: {size}").map_err(Failure::Output)?;
                puzzle
                    .doubts
                    .iter()
                    .filter(|it| it.on_answers().is_none())
                    .for_each(|doubt| note(Lang::English, words::doubt(doubt)));
                return Ok(Status::Success);
            }
        },
        Err(diagnostic) => diagnostic,
    };
    Failure::at(&name, fault).report(Lang::English);
    Ok(Status::AtFault)
}

/// All of the input called `name`, in whatever encoding it has.
pub fn read_text(name: &Words, source: impl Read) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read = source.take(MOST_BYTES).read_to_end(&mut bytes);
    if read.map_err(|error| Failure::reading(name, error.into()))? as u64 == MOST_BYTES {
        let cause = say!(
            "{name} is 1 GiB or longer",
            "{name}의 크기가 1 GiB 이상입니다",
            name = name.map(|it| printable(it).into())
        );
        return Err(Failure::new(
            cause,
            say!("check that it is the puzzle's input", "이 문제의 입력이 맞는지 확인하세요"),
        ));
    }
    Ok(decode(&bytes))
}
