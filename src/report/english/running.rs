//! How a solution was run.

use std::path::Path;

use super::quantities::listed;
use crate::model::Judge;
use crate::run::{Delivery, Fallback, InputChannel, Note, Step};

pub fn run_step(step: &Step) -> String {
    match step {
        Step::CopyingProject => "copying the project".into(),
        Step::Building(file) => format!("building {file}"),
        Step::FindingInputAndAnswers => "finding its input and its answers".into(),
    }
}

pub fn run_note(note: &Note) -> String {
    match note {
        Note::OnlyFunctionsCalled => "Only its functions were called. To check the whole program, \
                                      its reading included, add --case with your input."
            .into(),
        Note::GivenFinalLineEnd(function) => {
            format!("`{function}` was given the text with its final line end.")
        }
        Note::GivenLineEnds(function) => {
            format!("`{function}` was given lines with their line ends.")
        }
        Note::OtherFunctionName { found, wanted } => {
            format!("`{found}` was checked, but the judge calls `{wanted}`.")
        }
        Note::ChosenFunction { name, rivals } if rivals.is_empty() => {
            format!("`{name}` was checked, and the other functions were taken for helpers.")
        }
        Note::ChosenFunction { name, rivals } => format!(
            "`{name}` was checked. It did as well on the examples as {}, or better. To check \
             another, remove this one.",
            listed(rivals.iter().map(|it| format!("`{it}`")), "or")
        ),
        Note::InPlace(field) => {
            format!(
                "The function returns nothing, so its answer is what it leaves in `{field}`. If the problem asks for a result, return it."
            )
        }
        Note::StopsBeforeInput => "It stops before it reads any input.".into(),
        Note::ReadsUnknownChannel => {
            "Its output follows the input, which it takes from one of several places.".into()
        }
        Note::ReadsUnseenChannel => {
            "Its answer was the same for each input tried at first, so each \
                                     case went to every place that it may read."
                .into()
        }
        Note::ReadsAocd => {
            "It reads from aocd. A stand-in served each case, and nothing was submitted.".into()
        }
        Note::Reads { channels, arguments, delivery } => reads(channels, arguments, delivery),
        Note::WritesAnswerFile(file) => {
            format!("It writes its answer to {}, which was read in the scratch copy.", place(file))
        }
        Note::IgnoredOutputFile(file) => format!(
            "It also writes {}, but what it prints was taken for its answer. If the answer is in \
             that file, remove the prints.",
            place(file)
        ),
        Note::NeedsFiles { judge, is_guarded } => needs_files(*judge, *is_guarded),
        Note::InvalidOwnInput(file) => format!(
            "Your {} is no valid input, so it was not run. `puzzlebench validate` says why.",
            place(file)
        ),
        Note::OwnInputIsExample(file) => {
            format!("Your {} holds the example, not a real input.", place(file))
        }
        Note::ExampleSupplied(name) => {
            format!("There is no {name}, so its copy held the statement's example.")
        }
        Note::PartOfOutput => "It prints more than its answer, and only the answer was compared. \
            A judge compares all that is printed, and so does --judge."
            .into(),
        Note::ConstantAnswers => {
            "It opens its input, but gave the same answer to each one tried.".into()
        }
        Note::GuessedAnswerLine { part, line } => format!(
            "Part {part} is read where one run printed `{line}`. If that is not its answer, add \
             --answer-pattern or --part."
        ),
        Note::AnswersUnchecked => {
            "It failed before its answers could be found, so they went unchecked.".into()
        }
        Note::PartNotPrinted(part) => {
            format!("It prints no answer to part {part}, so that part was not checked.")
        }
    }
}

fn reads(channels: &[InputChannel], arguments: &[Vec<String>], delivery: &Delivery) -> String {
    let name = |channel: &InputChannel| match channel {
        InputChannel::File(path) => place(path),
        InputChannel::Argument => "the file named in its arguments".into(),
        InputChannel::Stdin => "standard input".into(),
        InputChannel::Prompt => "the file whose name it asks for".into(),
        InputChannel::Aocd => "aocd".into(),
    };
    let mut way = channels.iter().map(name).collect::<Vec<_>>().join(" and ");
    let calls = arguments.iter().filter(|words| !words.is_empty());
    let calls: Vec<_> = calls.map(|words| format!("`{}`", words.join(" "))).collect();
    if !calls.is_empty() {
        way += &format!(", and is run with {}", calls.join(" and with "));
    }
    match delivery {
        Delivery::Direct => format!("It reads {way}."),
        Delivery::File(folder) => format!(
            "It reads {way}. Each case went there in a scratch copy, run from {}.",
            place(folder)
        ),
        Delivery::BuiltOnce => format!(
            "It compiles in {way}. A scratch copy was built once, to read each case from there."
        ),
        Delivery::BuiltForEachCase => {
            format!("It compiles in {way}. A scratch copy was built with each case there.")
        }
    }
}

/// `name` is that of a program other than the solution.
pub fn process_per_case(name: Option<&str>, why: Fallback) -> String {
    let why = match why {
        Fallback::Differs => "on one input it gave another result when its runtime was kept",
        Fallback::Varies => "its output varies from run to run, so a kept runtime cannot be proved",
        Fallback::Ends => "its runs end their runtime, or leave a thread or a timer behind",
        Fallback::Unstarted => "its runtime did not start with the harness that keeps it",
    };
    format!("{} got a process for each case, which is slower: {why}.", name.unwrap_or("It"))
}

fn needs_files(judge: Judge, is_guarded: bool) -> String {
    let why = match (judge, is_guarded) {
        (Judge::Kattis, true) => ", and does not define ONLINE_JUDGE",
        _ => "",
    };
    format!(
        "The judge {} has no such files{why}, so it would reject this program. Unless the statement \
         names the files, switch to standard input and output before you submit.",
        judge.name()
    )
}

fn place(path: &Path) -> String {
    if path == Path::new("") { "the current folder".into() } else { path.display().to_string() }
}
