//! Reads a statement's file and the samples beside it, and drafts a puzzle from them.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::input::{InputArgs, standard_input_name};
use crate::check::{self, Options, Verdict};
use crate::import::{self, Draft, Sample, Source};
use crate::model::Constants;
use crate::puzzle::folder::{Folder, saved_cases};
use crate::puzzle::{Drafted, Puzzle};
use crate::report::words;
use crate::text::{Words, decode, printable, say, shell_word};

/// Far more than any statement takes, even as a whole saved page.
const MAX_MEBIBYTES: u64 = 4;

pub struct Statement {
    path: PathBuf,
    /// What messages call it.
    name: Words,
    /// Likeliest first. There is at least one.
    drafts: Vec<Draft>,
    constants: Constants,
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// The folder that holds this file.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."))
}

impl Statement {
    /// `-` is standard input. `title` is for a statement that has none.
    pub fn read(path: &Path, title: &str) -> Result<Self, Failure> {
        let is_file = path != Path::new("-");
        let name = if is_file { Words::verbatim(shown(path)) } else { standard_input_name() };
        let text = read_text(path, &name)?;
        let saved = if is_file { saved_cases(folder_of(path))? } else { Vec::new() };
        // A counterexample that `--save` put there may be invalid, and must not shape the draft.
        let saved = saved.into_iter().filter(|case| !Verdict::names_saved_case(&case.name));
        let samples = saved.map(|case| Sample { input: case.input, output: case.output }).collect();
        let drafts = import::drafts(&Source { text: &text, name: title, samples })
            .map_err(|diagnostic| Failure::at(&name, diagnostic))?;
        Ok(Self { path: path.into(), name, drafts, constants: Constants::of_statement(&text) })
    }

    /// The likeliest draft that these references run on, and its puzzle.
    pub fn choose(mut self, references: &[PathBuf]) -> (Draft, Result<Puzzle, Failure>) {
        let usable = (0..self.drafts.len()).filter_map(|it| Some((it, self.open(it, &[]).ok()?)));
        let wanted = if references.is_empty() { 1 } else { usize::MAX };
        let (indices, mut puzzles): (Vec<_>, Vec<_>) = usable.take(wanted).unzip();
        let options = Options { references: references.to_vec(), ..Options::default() };
        let (index, puzzle) = match check::choose(&puzzles, &options) {
            _ if puzzles.is_empty() => (0, self.open(0, &[])),
            0 => (indices[0], Ok(puzzles.swap_remove(0))),
            // `new` needs the references to come to the same choice.
            rival => (indices[rival], self.open(indices[rival], references)),
        };
        (self.drafts.swap_remove(index), puzzle)
    }

    fn open(&self, index: usize, references: &[PathBuf]) -> Result<Puzzle, Failure> {
        let option = |name, path: &PathBuf| {
            let dot = if path.to_string_lossy().starts_with('-') { "./" } else { "" };
            format!(" {name} {}", shell_word(&format!("{dot}{}", shown(path))))
        };
        let mut command = format!("puzzlebench new DIR{}", option("--from", &self.path));
        command.extend(references.iter().map(|path| option("--reference", path)));
        let Draft { files, input, added, marks, .. } = &self.drafts[index];
        let drafted = Drafted {
            description: input.clone(),
            marks: marks.clone(),
            added_examples: *added,
            keep_command: command.clone(),
        };
        let mut puzzle = Folder::in_memory(self.name.english(), files.clone())
            .draft(drafted)
            .map_err(|error| {
                Failure::at(&self.name, words::draft_error(words::puzzle_error(&error).1, &command))
            })?;
        puzzle.hints.constants.extend(self.constants.clone());
        Ok(puzzle)
    }
}

fn read_text(path: &Path, name: &Words) -> Result<String, Failure> {
    let unreadable = |error: io::Error| {
        let help = say!(
            "give --from a file that holds the statement, or `-` to paste it",
            "--from 옵션에 지문이 들어 있는 파일을 지정하거나, `-`를 주고 붙여 넣으세요"
        );
        Failure::unreadable(name, error, help)
    };
    if path != Path::new("-") {
        path.metadata().map_err(unreadable)?;
    }
    let (input, mut bytes) =
        (InputArgs::file(path).open(say!("the statement", "지문을"))?, Vec::new());
    input.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
        let cause = say!(
            "{name} is over {MAX_MEBIBYTES} MiB, too long for a statement",
            "{name} 파일은 {MAX_MEBIBYTES} MiB를 넘어서 지문으로 보기에는 너무 깁니다"
        );
        return Err(Failure::new(
            cause,
            say!("save the statement's text alone", "지문의 글만 따로 저장하세요"),
        ));
    } else if bytes.starts_with(b"%PDF-") {
        let cause = say!(
            "{name} is a PDF, and a statement is read only as text",
            "{name} 파일은 PDF인데, 지문은 텍스트로만 읽을 수 있습니다"
        );
        return Err(Failure::new(
            cause,
            say!(
                "copy its text into a file, or save the page as HTML",
                "글을 복사해서 파일에 넣거나, 페이지를 HTML로 저장하세요"
            ),
        ));
    }
    Ok(decode(&bytes))
}
