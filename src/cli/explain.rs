//! `puzzlebench explain`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;
use dashu_int::UBig;

use super::failure::{note, warn};
use super::input::{Input, InputArgs};
use super::language::{Language, lang_of};
use super::output_file::OutputFile;
use super::{Failure, Status};
use crate::explain::mountain::{MAX_TOPS, Mountain, Selection};
use crate::explain::scratchcards::Scratchcards;
use crate::explain::{Explanation, Terminal};
use crate::text::{Lang, Words, grouped, printable, say};
use crate::{Diagnostic, Error, mountain, scratchcards};

/// The width of output that goes to a file or a pipe.
const DEFAULT_WIDTH: usize = 80;

/// Show why the answer is what it is, in the terminal or in pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebench explain mountain --input '[1,1,0,1]'
  puzzlebench explain mountain --input '[1,1,0,1]' --tiling 100 -o tiling.svg
  puzzlebench explain mountain tops.txt --lang ko -o mountain.html
  puzzlebench explain scratchcards input.txt -o cards.html")]
pub struct Args {
    /// The puzzle to explain
    puzzle: Puzzle,
    #[command(flatten)]
    input: InputArgs,
    /// Write a figure (.svg) or a page to step through (.html)
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print the steps as JSON
    #[arg(long)]
    json: bool,
    /// Print all of a long input, not just its head and tail
    #[arg(long, conflicts_with_all = ["output", "json"])]
    all: bool,
    /// The language of the explanation [default: en]
    #[arg(long)]
    lang: Option<Language>,
    /// mountain: draw the K-th tiling, counted from 1
    #[arg(long, value_name = "K", value_parser = whole_number)]
    tiling: Option<UBig>,
    /// mountain: pick the sample that is drawn past 200 tilings [default: 0]
    #[arg(long, value_name = "S", conflicts_with = "tiling")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Puzzle {
    Mountain,
    Scratchcards,
}

#[derive(Clone, Copy)]
enum Format {
    Figure,
    Page,
}

fn whole_number(text: &str) -> Result<UBig, &'static str> {
    text.parse().map_err(|_| "give a whole number, such as 1 for the first tiling")
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    refuse_idle_options(args)?;
    let output = match args.output.as_deref() {
        Some(path) => Some((format_of(path)?, OutputFile::new(path)?)),
        None => None,
    };
    let mut input = args.input.open(match args.puzzle {
        Puzzle::Mountain => say!("the tops, such as [1, 1, 0, 1]", "[1, 1, 0, 1] 같은 tops 배열을"),
        Puzzle::Scratchcards => say!("the cards, one to a line", "한 줄에 한 장씩 카드를"),
    })?;
    if let Some((_, file)) = &output {
        file.protect(input.path.as_deref())?;
    }
    let explanation = match args.puzzle {
        Puzzle::Mountain => read_mountain(&mut input, args)?,
        Puzzle::Scratchcards => {
            Box::new(Scratchcards::new(read(&mut input, |it| scratchcards::read_cards(it))?))
        }
    };

    let lang = lang_of(args.lang);
    // A figure is made to be published, so it names the file but not its folders.
    let source = input.path.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy());
    let source = source.as_deref();
    if let Some((format, file)) = &output {
        file.write(&match format {
            Format::Figure => explanation.figure(lang, source),
            Format::Page => explanation.page(lang, source),
        })?;
        note(
            Lang::English,
            say!(
                "wrote {name}; open it in a browser",
                "{name} 파일을 만들었습니다. 브라우저에서 여세요",
                name = file.name
            ),
        );
    }
    if args.json {
        explanation.json_caveat().inspect(|caveat| note(Lang::English, Words::verbatim(caveat)));
        print(|out| explanation.json(out))?;
    } else if output.is_none() {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        print(|out| {
            explanation.terminal(&mut Terminal::new(out, width(), colour, lang, args.all), source)
        })?;
    }
    Ok(Status::Success)
}

fn refuse_idle_options(args: &Args) -> Result<(), Failure> {
    let for_mountain = [("--tiling", args.tiling.is_some()), ("--seed", args.seed.is_some())];
    if args.puzzle == Puzzle::Scratchcards
        && let Some((option, _)) = for_mountain.into_iter().find(|&(_, is_given)| is_given)
    {
        let cause = say!(
            "{option} applies only to mountain",
            "{option} 옵션은 mountain에만 쓸 수 있습니다"
        );
        return Err(Failure::new(cause, say!("leave out {option}", "{option} 옵션을 빼세요")));
    }
    if args.json && args.output.is_none() && args.lang.is_some() {
        return Err(Failure::new(
            say!(
                "the JSON has no text for --lang to translate",
                "JSON에는 --lang 옵션으로 번역할 글이 없습니다"
            ),
            say!("leave out --lang", "--lang 옵션을 빼세요"),
        ));
    }
    Ok(())
}

fn format_of(path: &Path) -> Result<Format, Failure> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Ok(Format::Figure),
        Some("html" | "htm") => Ok(Format::Page),
        _ => Err(Failure::new(
            say!(
                "cannot tell what to write to {path}",
                "{path} 파일에 무엇을 써야 할지 알 수 없습니다",
                path = printable(&path.to_string_lossy())
            ),
            say!(
                "end the name in .svg for a figure or .html for a page",
                "그림은 .svg, 페이지는 .html로 끝나는 이름을 쓰세요"
            ),
        )),
    }
}

/// What `reader` makes of the input. Its warnings are printed.
fn read<T>(
    input: &mut Input,
    reader: impl FnOnce(&mut Input) -> Result<(T, Vec<Diagnostic>), Error>,
) -> Result<T, Failure> {
    let (read, warnings) = reader(input).map_err(|error| Failure::reading(&input.name, error))?;
    warnings.iter().for_each(|warning| warn(Lang::English, &input.name, warning));
    Ok(read)
}

fn read_mountain(input: &mut Input, args: &Args) -> Result<Box<dyn Explanation>, Failure> {
    let shapes = read(input, |it| mountain::read_shapes(it))?;
    if shapes.len() > 1 {
        let rows = grouped(shapes.len() as u64);
        note(
            Lang::English,
            say!(
                "the table has {rows} rows; this explains the first. To explain another, give it \
                 alone",
                "표의 {rows}개 행 중 첫 행을 설명합니다. 다른 행을 보려면 그 행만 넣으세요"
            ),
        );
    }
    let tops = shapes.into_iter().next().unwrap_or_default();
    if tops.len() > MAX_TOPS {
        let (n, most) = (grouped(tops.len() as u64), grouped(MAX_TOPS as u64));
        return Err(Failure::new(
            say!(
                "the input has {n} tops, and explain takes at most {most}",
                "입력의 tops 원소는 {n}개인데, explain 명령은 {most}개까지만 다룹니다"
            ),
            say!(
                "explain a shorter input, or run `puzzlebench solve mountain` for the answer alone",
                "더 짧은 입력을 넣거나, 답만 필요하면 `puzzlebench solve mountain`을 실행하세요"
            ),
        ));
    }
    let selection = match &args.tiling {
        Some(number) => Selection::Numbered(number.clone()),
        None => Selection::Overview { seed: args.seed.unwrap_or(0) },
    };
    match Mountain::new(tops, selection) {
        Ok(mountain) => Ok(Box::new(mountain)),
        Err(missing) => Err(Failure::new(
            say!(
                "this shape has no tiling with that number",
                "이 모양에는 그 번호의 타일링이 없습니다"
            ),
            say!(
                "give --tiling a number from 1 to {count}",
                "--tiling 값을 1 이상 {count} 이하로 지정하세요",
                count = missing.count
            ),
        )),
    }
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    // Creating the stream switches on escape sequences in a Windows console.
    let _ = anstream::stdout();
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
}

/// The terminal's width, else `COLUMNS`.
fn width() -> usize {
    let stdout = io::stdout();
    let measured = stdout.is_terminal().then(|| terminal_size::terminal_size_of(&stdout)).flatten();
    let stated = || std::env::var("COLUMNS").ok()?.parse::<u16>().ok().filter(|&width| width > 0);
    measured.map(|(width, _)| width.0).or_else(stated).map_or(DEFAULT_WIDTH, usize::from)
}
