//! `puzzlebench check`, and `puzzlebench shrink`, which shares its options and its report.

mod args;
mod deliver;
mod live;
mod memory;
mod page;
mod save;
pub mod shrink;
mod usage;
mod watch;

pub use args::Args;
pub use args::help::in_korean;
pub use usage::{is_korean_check, refusal};

use super::failure::{Failure, Status};
use super::open::open_like;
use crate::check::{self, References};
use deliver::{deliver, unless_interrupted};
use live::Live;
use memory::Memory;

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.output.as_deref().map(|path| page::vet(args, path)).transpose()?;
    let check = |references: &mut References| unless_interrupted(once(args, references), args);
    if args.watch { watch::run(args, check) } else { check(&mut References::default()) }
}

fn once(args: &Args, references: &mut References) -> Result<Status, Failure> {
    let own = args.own_input()?;
    let mut puzzle = open_like(&args.puzzle, &args.references, own.as_ref().map(|it| &*it.text))?;
    args.judge.into_iter().for_each(|judge| puzzle.run_as(judge));
    let mut options = args.options(&puzzle, own)?;
    let mut memory = Memory::open(args, &puzzle);
    let limits = options.limits(&puzzle);
    options.remembered = memory.as_mut().map(|it| it.recall(&puzzle, limits)).unwrap_or_default();
    args.save.as_deref().map(save::vet).transpose()?;
    let page = args.output.as_deref().map(|path| page::open(args, path, &puzzle)).transpose()?;

    let live = Live::new(puzzle.unit, args.lang());
    let report = check::check(&puzzle, &args.target(), &options, references, &|it| live.show(it));
    drop(live);
    let report = report.map_err(|error| Failure::checking(&puzzle, &error))?;

    memory.iter().for_each(|memory| memory.update(&puzzle, &report));
    deliver(args, &puzzle, &report, page)
}
