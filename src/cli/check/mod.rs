//! `puzzlebench check`.

mod args;
mod live;
mod memory;
mod page;
mod save;
mod usage;
mod watch;

use std::io::{self, Write};

pub use args::Args;
pub use args::help::in_korean;
pub use usage::{is_korean_check, refusal};

use super::failure::{Failure, Status};
use super::open::open;
use crate::check::{self, References, Verdict};
use crate::report::{self, json, screen};
use crate::run::{die_if_interrupted, is_interrupted};
use live::Live;
use memory::Memory;

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.output.as_deref().map(|path| page::vet(args, path)).transpose()?;
    let check = |references: &mut References| {
        let result = once(args, references);
        if !is_interrupted() {
            return result;
        }
        let status = result.unwrap_or_else(|failure| failure.report(args.lang()));
        die_if_interrupted();
        Ok(status)
    };
    if args.watch { watch::run(args, check) } else { check(&mut References::default()) }
}

fn once(args: &Args, references: &mut References) -> Result<Status, Failure> {
    let mut puzzle = open(&args.puzzle, &args.references)?;
    args.judge.into_iter().for_each(|judge| puzzle.run_as(judge));
    let mut options = args.options(&puzzle)?;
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
    // A report is worth printing even if its counterexample cannot be saved.
    let saved = match (&args.save, &report.counterexample) {
        (Some(folder), Some(found)) => save::save(folder, report.verdict, found).map(Some),
        _ => Ok(None),
    };
    let path = saved.as_ref().ok().and_then(Option::as_deref);
    let sheet =
        |page| screen::sheet(&report, &puzzle, &args.solution_name(), path, page, args.lang());
    let written = page.map_or(Ok(()), |file| {
        let source = report.solution.is_none().then(|| page::source(args)).flatten();
        file.write(&report::page::render(
            &report,
            &puzzle,
            &sheet(None),
            source.as_deref(),
            args.lang(),
        ))
    });
    let text = if args.json {
        format!("{}\n", json::render(&report, &puzzle, path))
    } else {
        sheet(args.output.as_deref().filter(|_| written.is_ok())).print(args.lang())
    };
    match anstream::stdout().write_all(text.as_bytes()) {
        // A reader that has left does not turn a failure into a pass.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe && !args.watch => {}
        written => written.map_err(Failure::Output)?,
    }
    written?;
    saved?;
    Ok(if report.verdict == Verdict::Pass { Status::Success } else { Status::AtFault })
}
