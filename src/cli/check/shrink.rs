//! `puzzlebench shrink`.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueHint;
use regex::Regex;

use super::args::help::{helps, translated};
use super::args::{self, PROJECTS, judge_parser, parse_seconds, solution_help};
use super::deliver::{deliver, unless_interrupted};
use super::live::Live;
use super::{page, save};
use crate::check;
use crate::cli::failure::{Failure, Status};
use crate::cli::input::standard_input_name;
use crate::cli::language::Language;
use crate::cli::validate::read_text;
use crate::model::Judge;
use crate::puzzle::inferred;
use crate::run::{OwnInput, language_names, source_extensions};
use crate::text::{Words, say};

/// Cut your own input down to a few lines on which your solution and a reference still differ
#[derive(clap::Args)]
#[command(override_usage = "puzzlebench shrink <INPUT> <SOLUTION> --reference <FILE>... [OPTIONS]")]
#[command(after_help = "Examples:
  puzzlebench shrink input.txt day07.py --reference theirs.rs
  puzzlebench shrink input.txt day07.py --reference a/07.py --reference b/07.go --part 2
  puzzlebench shrink test-31.in mine.cpp --reference accepted.cpp --judge atcoder

It needs no description: what is valid is inferred from the input and from what the references accept.
Both programs run with your rights: this is no sandbox.
Exit status: 0 they agree on the input; 1 they differ; 2 they could not be compared.
Ctrl-C prints the report so far.")]
pub struct Args {
    /// Your puzzle input, or a test that your solution fails; `-` is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: PathBuf,

    #[arg(value_hint = ValueHint::FilePath, help = solution_help())]
    pub solution: PathBuf,

    /// A solution that is right; give several to trust only what they agree on
    #[arg(long = "reference", value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(required = true, num_args = 1..)]
    pub references: Vec<PathBuf>,

    /// Compare one part
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    #[arg(conflicts_with = "judge")]
    pub part: Option<u8>,

    /// The time for shrinking and explaining, after the first comparison [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub budget: Option<Duration>,

    /// How many inputs to run at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    #[arg(allow_negative_numbers = true)]
    pub jobs: Option<u16>,

    /// Build, run and compare as this judge does: all of the output is one answer
    #[arg(long, value_name = "NAME", value_parser = judge_parser(), ignore_case = true)]
    pub judge: Option<Judge>,

    /// The time for one run of your solution [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,

    /// The memory for one run [default: 4096]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(allow_negative_numbers = true)]
    pub memory_limit: Option<u32>,

    /// Try small edits to a copy, and show one that agrees on your input and on parts of it
    #[arg(long)]
    pub suggest: bool,

    /// Keep the counterexample there as NAME.in and NAME.out; nothing is overwritten
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,

    /// Also write the report as a page (.html), with the lines that ran
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,

    /// Print the report as one line of JSON
    #[arg(long)]
    pub json: bool,

    /// The language of the report and of errors; JSON stays English [default: en]
    #[arg(long, hide_possible_values = true, value_name = "en|ko")]
    pub lang: Option<Language>,

    /// The folder of the solution's project [default: found from the solution]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help_heading = PROJECTS)]
    pub root: Option<PathBuf>,

    /// The file that the solution reads its input from [default: found by running it]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, help_heading = PROJECTS)]
    pub input_path: Option<PathBuf>,

    /// Where the answers are in each output that it matches [default: learnt from runs]
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, help_heading = PROJECTS)]
    pub answer_pattern: Option<Regex>,
}

/// The command, with its help in Korean.
pub fn in_korean(shrink: clap::Command) -> clap::Command {
    let languages = Vec::from_iter(language_names()).join(", ");
    let judges = Judge::ALL.map(Judge::name).join(", ");
    let helps = helps! {
        Args;
        input: "내 퍼즐 입력 또는 풀이가 틀리는 테스트. `-`는 표준 입력입니다",
        solution: "풀이의 소스 파일 ({languages})",
        references: "맞는 코드. 여러 개를 주면 답이 모두 같을 때만 믿습니다",
        part: "한 파트만 비교합니다",
        budget: "처음 비교한 뒤, 입력을 줄이고 설명하는 데 쓸 시간 [기본값: 120초]",
        jobs: "동시에 실행할 입력 수 [기본값: 코어 수]",
        judge: "이 채점 사이트와 같은 방식으로 빌드, 실행, 비교합니다. 출력 전체가 하나의 답입니다 \
                [가능한 값: {judges}]",
        time_limit: "풀이를 한 번 실행할 때의 시간 제한 [기본값: 30초]",
        memory_limit: "한 번 실행할 때의 메모리 제한 [기본값: 4096 MiB]",
        suggest: "사본에 작은 수정을 시도해 보고, 주어진 입력과 그 일부에서 답이 같아지는 수정을 보여 줍니다",
        save: "반례를 이 폴더에 NAME.in, NAME.out 파일로 저장합니다. 덮어쓰지 않습니다",
        output: "결과를 HTML 페이지로도 저장합니다",
        json: "결과를 JSON 한 줄로 출력합니다",
        lang: "결과와 오류 메시지의 언어. JSON은 항상 영어입니다 [기본값: en]",
        root: "풀이가 속한 프로젝트의 폴더 [기본값: 풀이의 위치에서 찾음]",
        input_path: "풀이가 입력을 읽는 파일 [기본값: 실행해 보고 찾음]",
        answer_pattern: "출력에서 답의 위치. 일치하는 출력에만 씁니다 [기본값: 실행해 보고 찾음]",
    };
    let caveats = "입력 명세가 필요 없습니다. 올바른 입력은 주어진 입력과 정답 코드의 동작으로 추정합니다.\n\
                   두 프로그램 모두 사용자의 권한으로 실행됩니다. 샌드박스가 아닙니다.\n\
                   종료 코드: 0 답이 같음, 1 답이 다름, 2 비교할 수 없음.\n\
                   Ctrl-C를 누르면 그때까지의 결과를 출력합니다.";
    translated(shrink, &helps, caveats)
        .about("풀이와 정답 코드의 답이 다른 입력을 몇 줄로 줄입니다")
}

impl From<Args> for args::Args {
    fn from(args: Args) -> Self {
        Self {
            puzzle: args.input.clone(),
            case: Some(args.input),
            solution: Some(args.solution),
            references: args.references,
            part: args.part,
            budget: args.budget,
            jobs: args.jobs,
            judge: args.judge,
            time_limit: args.time_limit,
            memory_limit: args.memory_limit,
            suggest: args.suggest,
            save: args.save,
            output: args.output,
            json: args.json,
            lang: args.lang,
            root: args.root,
            input_path: args.input_path,
            answer_pattern: args.answer_pattern,
            ..Self::default()
        }
    }
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let (solution, args) = (args.solution.clone(), &args::Args::from(args));
    let page = args.output.as_deref().map(|path| page::vet(args, path)).transpose()?;
    args.save.as_deref().map(save::vet).transpose()?;
    let own = read(args.puzzle.clone())?;
    let mut puzzle = inferred::puzzle(&own.path.display().to_string(), &own.text, args.judge);
    let options = args.options(&puzzle, Some(own))?;

    let live = Live::new(puzzle.unit, args.lang());
    let report = check::shrink_input(&mut puzzle, &solution, &options, &|it| live.show(it));
    drop(live);
    let report = report.map_err(|error| Failure::checking(&puzzle, &error));
    unless_interrupted(report.and_then(|it| deliver(args, &puzzle, &it, page)), args)
}

fn read(path: PathBuf) -> Result<OwnInput, Failure> {
    let name = path.display().to_string();
    let order = say!(
        "name the input first, as in `puzzlebench shrink input.txt mine.py --reference theirs.py`",
        "`puzzlebench shrink input.txt mine.py --reference theirs.py`처럼 입력 파일을 먼저 적으세요"
    );
    if source_extensions().any(|it| path.extension().is_some_and(|end| end == it)) {
        let cause =
            say!("{name} is a program, not an input", "{name} 파일은 입력이 아니라 프로그램입니다");
        return Err(Failure::new(cause, order));
    }
    let text = if name == "-" {
        read_text(&standard_input_name(), io::stdin())?
    } else {
        let file = File::open(&path).map_err(|error| Failure::unreadable(&name, error, order))?;
        read_text(&Words::verbatim(&name), file)?
    };
    if text.trim().is_empty() {
        return Err(Failure::new(
            say!("{name} is empty", "{name} 입력이 비어 있습니다"),
            say!("save your puzzle input there", "문제의 입력을 그 파일에 저장하세요"),
        ));
    }
    Ok(OwnInput { path, text })
}
