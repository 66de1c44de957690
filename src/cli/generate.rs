//! `puzzlebench gen`.

use std::io;
use std::path::PathBuf;

use rand::SeedableRng;

use super::failure::{Failure, Status, note};
use super::list::PuzzleName;
use super::open::open;
use crate::spec::Rng;
use crate::text::{Lang, say};

/// Print a random valid input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebench gen mountain --size 100000 > large.txt
  puzzlebench gen statement.md --size 5
  puzzlebench gen scratchcards --seed 7 | puzzlebench solve scratchcards")]
pub struct Args {
    /// `mountain`, `scratchcards`, a puzzle folder, or a statement's file
    #[arg(value_parser = PuzzleName, hide_possible_values = true)]
    puzzle: PathBuf,

    /// How many tops or cards, or the length of the longest list [default: 10; 200 cards]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<usize>,

    /// The same seed always gives the same input
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let puzzle = open(&args.puzzle, &[])?;
    let input = puzzle.cases.generator()?.sample(args.size, &mut Rng::seed_from_u64(args.seed));
    let input = input.map_err(|error| Failure::checking(&puzzle, &error.into()))?;
    let size = puzzle.format.size(&input);
    if let Some(asked) = args.size.filter(|&asked| asked != size) {
        note(
            Lang::English,
            say!(
                "no valid input of size {asked} was found; this one has size {size}",
                "크기가 {asked}인 올바른 입력을 찾지 못했습니다. 이 입력의 크기는 {size}입니다"
            ),
        );
    }
    puzzle.format.write(&input, &mut io::stdout().lock()).map_err(Failure::Output)?;
    Ok(Status::Success)
}
