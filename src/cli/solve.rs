//! `puzzlebench solve`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use serde_json::{Map, json};

use super::failure::{Failure, Status, warn};
use super::input::InputArgs;
use super::list::PuzzleName;
use super::open::open;
use super::progress::with_progress;
use super::validate::read_text;
use crate::model::Reply;
use crate::puzzle::compare;
use crate::report::words;
use crate::scratchcards::Part;
use crate::text::{Lang, Origin, Progress, Tuning, Words, printable_lines, say};
use crate::{Diagnostic, Error, check, mountain, scratchcards};

/// Print the answer for an input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebench solve mountain --input '[1, 1, 0, 1]'
  puzzlebench solve mountain tops.txt --exact
  puzzlebench solve mountain tops.txt --mod 1000000007 --method dp
  puzzlebench solve scratchcards input.txt
  puzzlebench solve scratchcards --part 2 --json < input.txt
  puzzlebench solve statement.md input.txt --reference accepted.cpp")]
pub struct Args {
    /// `mountain`, `scratchcards`, a puzzle folder, or a statement's file
    #[arg(value_parser = PuzzleName, hide_possible_values = true)]
    puzzle: PathBuf,

    #[command(flatten)]
    input: InputArgs,

    /// Answer one part, as a bare number (scratchcards)
    #[arg(long, value_name = "1|2", value_parser = parse_part)]
    part: Option<Part>,

    /// Answer modulo M, from 1 to 2^64-1 (mountain's default is 10007)
    #[arg(long = "mod", value_name = "M", value_parser = parse_modulus, allow_negative_numbers = true)]
    modulus: Option<NonZeroU64>,

    /// Give the whole number (scratchcards' default)
    #[arg(long, conflicts_with = "modulus")]
    exact: bool,

    /// How to count (mountain) [default: fast]
    #[arg(long, value_name = "NAME")]
    method: Option<Method>,

    /// The program that solves it (a statement, or a folder) [default: the folder's]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    reference: Option<PathBuf>,

    /// Print JSON, with answers as strings
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Walk every tiling, up to 10^8 of them
    Enumerate,
    /// Recurse with a memo
    Memo,
    /// Loop with two counts
    Dp,
    /// Multiply matrices, many tops at a time
    Fast,
}

fn parse_part(text: &str) -> Result<Part, &'static str> {
    match text {
        "1" => Ok(Part::One),
        "2" => Ok(Part::Two),
        _ => Err("the parts are 1 and 2"),
    }
}

fn parse_modulus(text: &str) -> Result<NonZeroU64, &'static str> {
    text.replace('_', "")
        .parse()
        .map_err(|_| "write a whole number from 1 to 18446744073709551615 in digits")
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let lines = match args.puzzle.to_str() {
        Some(name @ ("mountain" | "scratchcards")) if args.reference.is_some() => {
            let cause = say!(
                "--reference does not apply to {name}, whose solver is built in",
                "{name} 문제는 풀이가 내장되어 있어서 --reference 옵션을 쓸 수 없습니다"
            );
            return Err(Failure::new(cause, say!("leave it out", "이 옵션을 빼세요")));
        }
        Some("mountain") => solve_mountain(args)?,
        Some("scratchcards") => solve_scratchcards(args)?,
        _ => solve_by_reference(args)?,
    };
    io::stdout().write_all(lines.as_bytes()).map_err(Failure::Output)?;
    Ok(Status::Success)
}

/// Opens the input and runs a solver on it. Also returns the input's name.
fn solve<T>(
    args: &Args,
    what_to_paste: Words,
    solver: impl FnOnce(Origin, &Progress) -> Result<T, Error>,
) -> Result<(T, Words), Failure> {
    let input = args.input.open(what_to_paste)?;
    match with_progress(|progress| solver(input.origin()?, progress)) {
        Ok(solved) => Ok((solved, input.name)),
        Err(error) => Err(Failure::reading(&input.name, error)),
    }
}

fn solve_by_reference(args: &Args) -> Result<String, Failure> {
    let puzzle = open(&args.puzzle, args.reference.as_slice())?;
    let options = [
        ("--part", args.part.is_some() && !puzzle.signature.has_parts()),
        ("--mod", args.modulus.is_some()),
        ("--exact", args.exact),
        ("--method", args.method.is_some()),
    ];
    if let Some((option, _)) = options.iter().find(|(_, is_given)| *is_given) {
        let cause = say!(
            "{option} does not apply to a puzzle folder, which its reference solves",
            "문제 폴더는 정답 코드로 풀기 때문에 {option} 옵션을 쓸 수 없습니다"
        );
        return Err(Failure::new(cause, say!("leave it out", "이 옵션을 빼세요")));
    }
    let reference =
        if args.reference.is_some() { args.reference.clone() } else { puzzle.judge.reference()? };
    let reference = reference.ok_or_else(|| {
        let help = match puzzle.draft {
            Some(_) => say!(
                "name a solution with --reference",
                "--reference 옵션으로 정답 코드를 지정하세요"
            ),
            None => say!(
                "name a solution in its puzzle.toml, as in `reference = \"brute.py\"`",
                "puzzle.toml에 `reference = \"brute.py\"`처럼 정답 코드를 지정하세요"
            ),
        };
        Failure::new(
            say!(
                "{name} has no reference to solve it with",
                "{name} 문제를 풀 정답 코드가 없습니다",
                name = puzzle.name
            ),
            help,
        )
    })?;
    let source = args.input.open(say!("the input", "입력을"))?;
    let name = source.name.clone();
    let input =
        puzzle.format.read(&read_text(&name, source)?).map_err(|it| Failure::at(&name, it))?;
    if let Some(violation) = puzzle.format.violation(&input)? {
        let help = say!(
            "the reference may be wrong outside the puzzle's constraints",
            "제한 사항을 벗어난 입력에서는 정답 코드도 틀릴 수 있습니다"
        );
        warn(Lang::English, &name, &Diagnostic::new(words::violation(&violation)).with_help(help));
    }
    let part = args.part.map(|part| if part == scratchcards::Part::One { 1 } else { 2 });
    let answers = check::solve(&puzzle, &reference, &input, part);
    let answers = answers.map_err(|it| Failure::checking(&puzzle, &it))?;
    if puzzle.signature.has_parts() {
        let known = (1..).zip(&answers).filter(|it| *it.1 != Reply::Unread);
        return Ok(by_part(args, known.map(|(part, it)| (part, compare::text(it)))));
    }
    let answer: String = answers.iter().map(compare::text).collect();
    Ok(if args.json {
        format!("{}\n", json!({ "answer": answer }))
    } else {
        format!("{}\n", printable_lines(&answer.replace("\r\n", "\n")))
    })
}

fn solve_mountain(args: &Args) -> Result<String, Failure> {
    if args.part.is_some() {
        return Err(Failure::new(
            say!(
                "--part does not apply to mountain, which has one answer",
                "mountain 문제는 답이 하나라서 --part 옵션을 쓸 수 없습니다"
            ),
            say!("leave it out", "이 옵션을 빼세요"),
        ));
    }
    let mut options = mountain::Options::new().method(match args.method {
        Some(Method::Enumerate) => mountain::Method::Enumerate,
        Some(Method::Memo) => mountain::Method::Memo,
        Some(Method::Dp) => mountain::Method::Dp,
        Some(Method::Fast) | None => mountain::Method::Fast,
    });
    if let Some(modulus) = args.modulus {
        options = options.modulo(modulus);
    } else if args.exact {
        options = options.exact();
    }
    let (solved, name) = solve(
        args,
        say!("the tops, such as [1, 1, 0, 1]", "[1, 1, 0, 1] 같은 tops 배열을"),
        |origin, progress| {
            mountain::tuned::solve_origin(origin, &options, Tuning::default(), progress)
        },
    )?;
    solved.warnings.iter().for_each(|warning| warn(Lang::English, &name, warning));

    let answers = solved.answers.iter().map(ToString::to_string);
    let line = |answer| {
        if args.json { format!("{}\n", json!({ "answer": answer })) } else { answer + "\n" }
    };
    Ok(answers.map(line).collect())
}

fn solve_scratchcards(args: &Args) -> Result<String, Failure> {
    if args.method.is_some() {
        return Err(Failure::new(
            say!(
                "--method does not apply to scratchcards, which has one method",
                "scratchcards 문제는 방법이 하나라서 --method 옵션을 쓸 수 없습니다"
            ),
            say!("leave it out", "이 옵션을 빼세요"),
        ));
    }
    let mut options = scratchcards::Options::new();
    if let Some(part) = args.part {
        options = options.only(part);
    }
    if let Some(modulus) = args.modulus {
        options = options.modulo(modulus);
    }
    let (solved, name) = solve(
        args,
        say!("the cards, one to a line", "한 줄에 한 장씩 카드를"),
        |origin, progress| {
            scratchcards::tuned::solve_origin(origin, &options, Tuning::default(), progress)
        },
    )?;
    solved.warnings.iter().for_each(|warning| warn(Lang::English, &name, warning));

    let parts = [(1, solved.part1), (2, solved.part2)].into_iter();
    let answers = parts.filter_map(|(part, answer)| Some((part, answer?.to_string())));
    Ok(by_part(args, answers))
}

fn by_part(args: &Args, answers: impl Iterator<Item = (usize, String)>) -> String {
    if args.json {
        let fields: Map<_, _> =
            answers.map(|(part, answer)| (format!("part{part}"), answer.into())).collect();
        format!("{}\n", json!(fields))
    } else if args.part.is_some() {
        answers.map(|(_, answer)| format!("{}\n", printable_lines(&answer))).collect()
    } else {
        answers.map(|(part, it)| format!("Part {part}: {}\n", printable_lines(&it))).collect()
    }
}
