//! `puzzlebench new`.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::failure::{Failure, Status, warn};
use super::input::InputArgs;
use crate::Diagnostic;
use crate::import::{self, Draft, TEMPLATE};
use crate::puzzle::folder::MANIFEST;
use crate::text::{decode, plural, printable, shell_word};

/// Far more than any statement takes, even as a whole saved page.
const MAX_MEBIBYTES: u64 = 4;

/// Start a puzzle folder, from a template or from a statement
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebench new mypuzzle
  puzzlebench new kth --from statement.md")]
pub struct Args {
    /// The folder to write; it may exist, but no file in it is ever replaced
    #[arg(value_hint = ValueHint::DirPath)]
    dir: PathBuf,

    /// A Programmers statement, as pasted or as BaekjoonHub saves it; `-` is standard input
    #[arg(long, value_name = "STATEMENT", value_hint = ValueHint::FilePath)]
    from: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let draft = args.from.as_deref().map(|from| draft(from, &args.dir)).transpose()?;
    let template = TEMPLATE.map(|(name, text)| (name.to_owned(), text.to_owned()));
    let files = draft.as_ref().map_or(&template[..], |draft| &draft.files);
    write_all(&args.dir, files)?;

    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let mut report = format!("Wrote {}: {}\n", shown(&args.dir), names.join(", "));
    // A bare name could be that of a built-in puzzle, or pass for an option.
    let folder = shown(&args.dir);
    let is_taken = ["mountain", "scratchcards"].contains(&&*folder) || folder.starts_with('-');
    let folder = shell_word(&format!("{}{folder}", if is_taken { "./" } else { "" }));
    let check = format!("puzzlebench check {folder} SOLUTION");
    let manifest = shown(&args.dir.join(MANIFEST));
    report += &match &draft {
        None => format!("Describe your puzzle in {manifest}, then run: {check}\n"),
        Some(draft) => format!(
            "Read {}, and {} of {} of constraints in full.\nNext: {check} --reference ACCEPTED\n",
            plural(draft.examples as u64, "example"),
            draft.read,
            plural((draft.read + draft.unread) as u64, "line"),
        ),
    };
    io::stdout().write_all(report.as_bytes()).map_err(Failure::Output)?;
    if let Some(Draft { unread, guesses, .. }) = draft.filter(|it| it.unread + it.guesses > 0) {
        let marks = [(unread, "UNREAD"), (guesses, "GUESSED")].into_iter().filter(|it| it.0 > 0);
        let marks =
            marks.map(|(count, mark)| format!("{} marked {mark}", plural(count as u64, "line")));
        let cause =
            format!("some inputs may be invalid: {}", marks.collect::<Vec<_>>().join(" and "));
        let help = "hold each against the statement, correct `input`, and delete the mark";
        warn(&manifest, &Diagnostic::new(cause).with_help(help));
    }
    Ok(Status::Success)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

fn draft(from: &Path, folder: &Path) -> Result<Draft, Failure> {
    let name = if from == Path::new("-") { "standard input".into() } else { shown(from) };
    let unreadable = |error: io::Error| {
        let help = "give --from a file that holds the statement, or `-` to paste it";
        Failure::new(format!("cannot read {name}: {error}"), help)
    };
    if from != Path::new("-") {
        from.metadata().map_err(unreadable)?;
    }
    let (input, mut bytes) = (InputArgs::file(from).open("the statement")?, Vec::new());
    input.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
        let cause = format!("{name} is over {MAX_MEBIBYTES} MiB, too long for a statement");
        return Err(Failure::new(cause, "save the statement's text alone"));
    }
    let title = folder.file_name().map_or("Puzzle".into(), |name| name.to_string_lossy());
    import::draft(&decode(&bytes), &title).map_err(|diagnostic| Failure::at(&name, diagnostic))
}

/// Writes all the files or none, and replaces nothing.
fn write_all(folder: &Path, files: &[(String, String)]) -> Result<(), Failure> {
    let mut paths = files.iter().map(|(name, _)| folder.join(name));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let cause = format!("{} already exists, and `new` replaces no file", shown(&taken));
        return Err(Failure::new(cause, "name another folder, or move that file away"));
    }
    let mut made = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        if let Err(error) = write_new(&path, text, &mut made) {
            for path in made.iter().rev() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            let cause = format!("cannot write {}: {error}", shown(&path));
            return Err(Failure::new(cause, "name a folder that can be written to"));
        }
    }
    Ok(())
}

/// Adds to `made` each folder and file that it creates.
fn write_new(path: &Path, text: &str, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders: Vec<&Path> = path.ancestors().skip(1).collect();
    for folder in folders.into_iter().rev() {
        if folder != Path::new("") && !folder.exists() {
            fs::create_dir(folder)?;
            made.push(folder.into());
        }
    }
    let mut file = fs::File::create_new(path)?;
    made.push(path.into());
    file.write_all(text.as_bytes())
}
