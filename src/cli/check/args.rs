//! The arguments of `check`, and what they ask of the engine.

pub mod help;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{FalseyValueParser, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, ValueHint};
use regex::Regex;

use crate::check::Options;
use crate::cli::failure::Failure;
use crate::cli::input::standard_input_name;
use crate::cli::language::{Language, lang_of};
use crate::cli::list::PuzzleName;
use crate::cli::validate::read_text;
use crate::model::Judge;
use crate::puzzle::Puzzle;
use crate::run::{OwnInput, Target, language_names};
use crate::text::{Lang, Words, say};

pub const PROJECTS: &str = "Programs that read a file";

/// Run your solution as it is, and find a small input that it fails on, and why
#[derive(clap::Args, Default)]
#[command(group = ArgGroup::new("target").required(true).args(["solution", "command"]))]
#[command(override_usage = "puzzlebench check <PUZZLE> <SOLUTION> [OPTIONS]
       puzzlebench check <PUZZLE> [OPTIONS] -- <COMMAND>...")]
#[command(after_help = "Examples:
  puzzlebench check statement.md mine.py --reference accepted.cpp
  puzzlebench check mountain my.py
  puzzlebench check mountain Solution.java --time-limit 2 --save failures
  puzzlebench check scratchcards 2023/day04.py --case 2023/input.txt
  puzzlebench check scratchcards -- ruby day04.rb {input}
  puzzlebench check kth mine.py --reference accepted.java

A statement is drafted in memory, with any samples in a test/ folder beside it; nothing is written.
Your code runs with your rights: this is no sandbox.
Exit status: 0 the solution passes; 1 it fails; 2 it could not be checked.
Ctrl-C prints the report so far.")]
pub struct Args {
    /// `mountain`, `scratchcards`, a puzzle folder, or a statement's file
    #[arg(value_parser = PuzzleName, hide_possible_values = true)]
    pub puzzle: PathBuf,

    #[arg(value_hint = ValueHint::FilePath, help = solution_help())]
    pub solution: Option<PathBuf>,

    /// Any command. It gets each case on standard input, or as the file {input}
    #[arg(last = true, value_hint = ValueHint::CommandName)]
    pub command: Vec<OsString>,

    /// Start from your own input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub case: Option<PathBuf>,

    /// Check one part of a puzzle that has two
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    pub part: Option<u8>,

    /// How many cases to run [default: 6,000, or fewer if each needs a process]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(allow_negative_numbers = true)]
    pub cases: Option<u32>,

    /// The time for the whole check, after the build [default: 60, or no limit with --cases]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub budget: Option<Duration>,

    /// How many cases to run at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    #[arg(allow_negative_numbers = true)]
    pub jobs: Option<u16>,

    /// Another seed gives other random cases
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    pub seed: u64,

    /// Build, run and compare as this judge does [default: the puzzle's]
    #[arg(long, value_name = "NAME", value_parser = judge_parser(), ignore_case = true)]
    pub judge: Option<Judge>,

    /// The time for one case [default: 10, or the puzzle's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,

    /// The memory for one case [default: 1024, or the puzzle's]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(allow_negative_numbers = true)]
    pub memory_limit: Option<u32>,

    /// A brute force or an accepted solution, to take the right answers from; give several to
    /// trust only what they agree on
    #[arg(long = "reference", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub references: Vec<PathBuf>,

    /// After a failure, try small edits to a copy, and show one that passes a search of its own
    #[arg(long)]
    pub suggest: bool,

    /// Keep the counterexample there as NAME.in and NAME.out; nothing is overwritten
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,

    /// Also write the report as a page (.html), with the input drawn and the lines that ran
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,

    /// Neither try the failures of earlier checks first, nor remember this one
    #[arg(long, env = "PUZZLEBENCH_FRESH", hide_env_values = true, value_parser = FalseyValueParser::new())]
    pub fresh: bool,

    /// Check again whenever the solution, a reference or the puzzle is saved
    #[arg(long)]
    pub watch: bool,

    /// Print the report as one line of JSON
    #[arg(long)]
    pub json: bool,

    /// The language of the report and of errors; JSON stays English [default: en]
    #[arg(long, hide_possible_values = true, value_name = "en|ko")]
    pub lang: Option<Language>,

    /// The folder of the solution's project [default: found from the solution]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help_heading = PROJECTS)]
    pub root: Option<PathBuf>,

    /// The file that the program reads its input from [default: found by running it]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, help_heading = PROJECTS)]
    pub input_path: Option<PathBuf>,

    /// Where the answers are in its output: a group for each part [default: learnt from runs]
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, help_heading = PROJECTS)]
    pub answer_pattern: Option<Regex>,
}

pub fn solution_help() -> String {
    let mut names = Vec::from_iter(language_names());
    let last = names.pop().unwrap_or_default();
    format!("A source file in {} or {last}", names.join(", "))
}

pub fn judge_parser() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new(Judge::ALL.map(Judge::name)).try_map(|name| {
        Judge::named(&name).ok_or_else(|| say!("no such judge", "그런 채점 사이트는 없습니다"))
    })
}

pub fn parse_seconds(text: &str) -> Result<Duration, Words> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(say!(
            "write a number of seconds from 0.001 to 86400, such as 2 or 0.5",
            "2나 0.5처럼 0.001 이상 86400 이하의 초를 적으세요"
        )),
    }
}

impl Args {
    pub fn lang(&self) -> Lang {
        lang_of(self.lang)
    }

    pub fn target(&self) -> Target {
        self.solution.clone().map_or_else(|| Target::Command(self.command.clone()), Target::Source)
    }

    /// What the report calls the solution.
    pub fn solution_name(&self) -> String {
        match &self.solution {
            Some(path) => path.display().to_string(),
            None => self.command.join(" ".as_ref() as &std::ffi::OsStr).display().to_string(),
        }
    }

    pub fn options(&self, puzzle: &Puzzle, case: Option<OwnInput>) -> Result<Options, Failure> {
        if self.part.is_some() && !puzzle.signature.has_parts() {
            let cause = say!(
                "--part does not apply to {name}, which has one answer",
                "{name} 문제는 답이 하나라서 --part 옵션을 쓸 수 없습니다",
                name = puzzle.name
            );
            return Err(Failure::new(cause, say!("leave it out", "이 옵션을 빼세요")));
        }
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Options {
            seed: self.seed,
            cases: self.cases.map(|cases| cases as usize),
            budget: self.budget,
            jobs: self.jobs.map_or_else(cores, usize::from),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|mebibytes| u64::from(mebibytes) << 20),
            part: self.part.map(usize::from),
            case,
            remembered: Vec::new(),
            references: self.references.clone(),
            suggest: self.suggest,
            root: self.root.clone(),
            input_path: self.input_path.clone(),
            answer_pattern: self.answer_pattern.clone(),
        })
    }

    pub fn own_input(&self) -> Result<Option<OwnInput>, Failure> {
        let Some(path) = &self.case else { return Ok(None) };
        let name = path.display().to_string();
        let text = match name.as_str() {
            "-" if self.watch => {
                let cause = say!(
                    "--watch cannot read standard input again for each check",
                    "--watch 옵션을 쓰면 검사할 때마다 표준 입력을 다시 읽을 수 없습니다"
                );
                return Err(Failure::new(
                    cause,
                    say!("give --case a file", "--case 옵션에 파일을 지정하세요"),
                ));
            }
            "-" => read_text(&standard_input_name(), io::stdin())?,
            _ => {
                let unreadable = |error: io::Error| {
                    let help = say!(
                        "give --case the path of a file that holds one input",
                        "--case 옵션에 입력 하나가 들어 있는 파일의 경로를 지정하세요"
                    );
                    Failure::unreadable(&name, error, help)
                };
                read_text(&Words::verbatim(&name), File::open(path).map_err(unreadable)?)?
            }
        };
        Ok(Some(OwnInput { path: path.clone(), text }))
    }
}
