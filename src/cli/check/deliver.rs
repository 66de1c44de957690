//! Saves and prints a report.

use std::io::{self, Write};

use super::args::Args;
use super::{page, save};
use crate::check::{Report, Verdict};
use crate::cli::failure::{Failure, Status};
use crate::cli::output_file::OutputFile;
use crate::puzzle::Puzzle;
use crate::report::{self, json, screen};
use crate::run::{die_if_interrupted, is_interrupted};

/// After Ctrl-C, prints any error and ends the process as the signal would have.
pub fn unless_interrupted(result: Result<Status, Failure>, args: &Args) -> Result<Status, Failure> {
    if !is_interrupted() {
        return result;
    }
    let status = result.unwrap_or_else(|failure| failure.report(args.lang()));
    die_if_interrupted();
    Ok(status)
}

pub fn deliver(
    args: &Args,
    puzzle: &Puzzle,
    report: &Report,
    page: Option<OutputFile>,
) -> Result<Status, Failure> {
    // A report is worth printing even if its counterexample cannot be saved.
    let saved = match (&args.save, &report.counterexample) {
        (Some(folder), Some(found)) => save::save(folder, report.verdict, found).map(Some),
        _ => Ok(None),
    };
    let path = saved.as_ref().ok().and_then(Option::as_deref);
    let sheet =
        |page| screen::sheet(report, puzzle, &args.solution_name(), path, page, args.lang());
    let written = page.map_or(Ok(()), |file| {
        let source = report.solution.is_none().then(|| page::source(args)).flatten();
        file.write(&report::page::render(
            report,
            puzzle,
            &sheet(None),
            source.as_deref(),
            args.lang(),
        ))
    });
    let text = if args.json {
        format!("{}\n", json::render(report, puzzle, path))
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
