//! `puzzlebench new`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::failure::{Failure, Status, warn};
use super::statement::{Statement, shown};
use crate::Diagnostic;
use crate::import::{Draft, TEMPLATE};
use crate::puzzle::folder::{MANIFEST, TESTS, saved_cases};
use crate::report::words;
use crate::text::{Lang, Words, counted, say, shell_word, system_reason};

/// Start a puzzle folder, from a template or from a statement
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebench new mypuzzle
  puzzlebench new kth --from statement.md")]
pub struct Args {
    /// The folder to write; it may exist, but no file in it is ever replaced
    #[arg(value_hint = ValueHint::DirPath)]
    dir: PathBuf,

    /// A statement from AtCoder, Codeforces, LeetCode or Programmers: the saved page, Markdown or copied
    /// text; `-` is standard input. Samples in a test/ folder beside it count too
    #[arg(long, value_name = "STATEMENT", value_hint = ValueHint::FilePath)]
    from: Option<PathBuf>,

    /// A right solution. If several layouts fit the samples, take one that it runs on
    #[arg(long = "reference", value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(requires = "from")]
    references: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let draft = args.from.as_deref().map(|from| draft(from, args)).transpose()?;
    let template = TEMPLATE.map(|(name, text)| (name.to_owned(), text.to_owned()));
    let files = draft.as_ref().map_or(&template[..], |draft| &draft.files);
    write_all(&args.dir, files)?;

    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let mut report = say!(
        "Wrote {folder}: {names}\n",
        "{folder} 폴더에 만든 파일: {names}\n",
        folder = shown(&args.dir),
        names = names.join(", ")
    );
    // A bare name could be that of a built-in puzzle, or pass for an option.
    let folder = shown(&args.dir);
    let is_taken = ["mountain", "scratchcards"].contains(&&*folder) || folder.starts_with('-');
    let folder = shell_word(&format!("{}{folder}", if is_taken { "./" } else { "" }));
    let check = format!("puzzlebench check {folder} SOLUTION");
    let manifest = shown(&args.dir.join(MANIFEST));
    report += match &draft {
        None => say!(
            "Describe your puzzle in {manifest}, then run: {check}\n",
            "{manifest} 파일에 문제를 기술한 뒤 실행하세요: {check}\n"
        ),
        Some(draft) => say!(
            "Read {examples}, and {read} of {lines} of constraints in full.\nNext: {check} \
             --reference ACCEPTED\n",
            "{examples}를 읽었고, {lines} 중 {read}개를 온전히 읽었습니다.\n다음 단계: {check} \
             --reference ACCEPTED\n",
            examples = counted(draft.examples, say!("example", "예제")),
            read = draft.read,
            lines = counted(draft.read + draft.unread, say!("line", "제한 사항"))
        ),
    };
    io::stdout().write_all(report.english().as_bytes()).map_err(Failure::Output)?;
    if let Some(Draft { unread, guesses, .. }) = draft.filter(|it| it.unread + it.guesses > 0) {
        let marks = [(unread, "UNREAD"), (guesses, "GUESSED")].into_iter().filter(|it| it.0 > 0);
        let marks = marks.map(|(count, mark)| {
            say!(
                "{lines} marked {mark}",
                "{mark} 표시가 있는 {lines}",
                lines = counted(count, say!("line", "줄"))
            )
        });
        let cause = say!(
            "some inputs may be invalid: {marks}",
            "일부 입력이 제한 사항에 어긋날 수 있습니다: {marks}",
            marks = words::all_of(marks)
        );
        let help = say!(
            "hold each against the statement, correct `input`, and delete the mark",
            "하나씩 지문과 대조해서 `input`을 고치고 표시를 지우세요"
        );
        warn(Lang::English, &Words::verbatim(manifest), &Diagnostic::new(cause).with_help(help));
    }
    Ok(Status::Success)
}

fn draft(from: &Path, args: &Args) -> Result<Draft, Failure> {
    let title = args.dir.file_name().map_or("Puzzle".into(), |name| name.to_string_lossy());
    // One that cannot be opened is still worth writing, to be corrected.
    let (mut draft, _) = Statement::read(from, &title)?.choose(&args.references);
    leave_out_held_samples(&mut draft.files, &args.dir)?;
    Ok(draft)
}

/// Takes out the samples that the folder has already, and gives the others names that are free.
fn leave_out_held_samples(files: &mut Vec<(String, String)>, folder: &Path) -> Result<(), Failure> {
    let held = saved_cases(folder)?;
    let is_same = |one: &str, other: &str| one.split_whitespace().eq(other.split_whitespace());
    let (samples, others): (Vec<_>, Vec<_>) =
        files.iter().cloned().partition(|(name, _)| Path::new(name).starts_with(TESTS));
    let is_new = |[(_, input), (_, output)]: &&[(String, String); 2]| {
        !held.iter().any(|it| is_same(&it.input, input) && is_same(&it.output, output))
    };
    let new: Vec<_> = samples.as_chunks().0.iter().filter(is_new).collect();
    if new.len() * 2 < samples.len() {
        let names =
            (1..).map(|it: usize| ["in", "out"].map(|end| format!("{TESTS}/sample-{it}.{end}")));
        let free =
            names.filter(|pair| pair.iter().all(|it| folder.join(it).symlink_metadata().is_err()));
        let texts = new.into_iter().flatten().map(|(_, text)| text.clone());
        *files = others
            .into_iter()
            .chain(texts.zip(free.flatten()).map(|(text, name)| (name, text)))
            .collect();
    }
    Ok(())
}

/// Writes all the files or none, and replaces nothing.
fn write_all(folder: &Path, files: &[(String, String)]) -> Result<(), Failure> {
    let mut paths = files.iter().map(|(name, _)| folder.join(name));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let cause = say!(
            "{path} already exists, and `new` replaces no file",
            "{path} 파일이 이미 있습니다. `new` 명령은 파일을 덮어쓰지 않습니다",
            path = shown(&taken)
        );
        return Err(Failure::new(
            cause,
            say!(
                "name another folder, or move that file away",
                "다른 폴더를 지정하거나 그 파일을 옮기세요"
            ),
        ));
    }
    let mut made = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        if let Err(error) = write_new(&path, text, &mut made) {
            for path in made.iter().rev() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            let cause = say!(
                "cannot write {path}: {error}",
                "{path} 파일을 쓸 수 없습니다: {error}",
                path = shown(&path),
                error = system_reason(error)
            );
            return Err(Failure::new(
                cause,
                say!("name a folder that can be written to", "쓰기 권한이 있는 폴더를 지정하세요"),
            ));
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

#[cfg(test)]
mod tests {
    use super::*;

    fn files(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
        pairs.iter().map(|&(name, text)| (name.into(), text.into())).collect()
    }

    #[test]
    fn samples_that_the_folder_holds_are_neither_refused_nor_written_twice() {
        let folder = tempfile::tempdir().unwrap();
        let held = files(&[("test/sample-1.in", "3 4\r\n"), ("test/sample-1.out", "7")]);
        write_all(folder.path(), &held).unwrap();
        let mut drafted = files(&[
            (MANIFEST, ""),
            ("test/sample-1.in", "1 2\n"),
            ("test/sample-1.out", "3\n"),
            ("test/sample-2.in", "3 4\n"),
            ("test/sample-2.out", "7\n"),
        ]);
        leave_out_held_samples(&mut drafted, folder.path()).unwrap();
        let rest = [(MANIFEST, ""), ("test/sample-2.in", "1 2\n"), ("test/sample-2.out", "3\n")];
        assert_eq!(drafted, files(&rest));
    }
}
