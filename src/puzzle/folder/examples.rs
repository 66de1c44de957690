//! Gathers a folder's examples, and holds each to the description.

use std::path::{Path, PathBuf};

use super::files::{Folder, MANIFEST, TABLE};
use super::format::placed;
use super::manifest::{Manifest, plain};
use super::table;
use crate::model::{Reply, Value};
use crate::puzzle::checker::AnswerFile;
use crate::puzzle::error::Result;
use crate::puzzle::validator::Validator;
use crate::puzzle::{CaseName, Example, ProgramFault, Protocol, PuzzleError, UNKNOWN};
use crate::text::{Diagnostic, say};

pub fn load(folder: &Folder, manifest: &Manifest) -> Result<Vec<Example>> {
    let text = plain(folder.text(TABLE).unwrap_or_default());
    let rows = table::parse(&text, manifest.spec.fields(), manifest.parts)
        .map_err(|diagnostic| PuzzleError::in_file(folder.path.join(TABLE), diagnostic))?;
    let from_row = |(row, number): (table::Row, usize)| {
        admit(folder, manifest, &row.input, &format!("{TABLE}:{}", row.line))?;
        let reply = |result: &Value| match result {
            Value::Null if manifest.parts == 2 => Reply::Unread,
            result => Reply::Returned(result.into()),
        };
        let (name, answers) = (CaseName::Example(number), row.results.iter().map(reply).collect());
        Ok(Example { name, input: row.input, text: None, answers, is_off_layout: false })
    };
    let inputs = folder.files.iter().filter(|file| file.0.extension().is_some_and(|it| it == "in"));
    let from_files = inputs.map(|(path, text)| from_file(folder, manifest, path, text));
    rows.into_iter().zip(1..).map(from_row).chain(from_files).collect()
}

/// An input with no answer beside it is an example whose answer the reference gives.
fn from_file(folder: &Folder, manifest: &Manifest, path: &Path, text: &str) -> Result<Example> {
    let mut text = text.replace("\r\n", "\n");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    let input = manifest.spec.read(&text).map_err(|mut error| {
        error.cause = say!(
            "the description cannot read its own example: {cause}",
            "입력 명세로 예제를 읽을 수 없습니다: {cause}",
            cause = error.cause
        );
        error.help = Some(say!(
            "make the lines of `input` in {MANIFEST} mirror this file's",
            "{MANIFEST}의 `input`을 이 파일과 줄 구성이 같게 고치세요"
        ));
        PuzzleError::in_file(folder.path.join(path), placed(&text, error))
    })?;
    let name = path.display().to_string();
    admit(folder, manifest, &input, &name)?;
    let [output, answer] = answer_texts(folder, path);
    let is_ans = answer.is_some() && (output.is_none() || is_kattis(manifest, path));
    let (answer, ending) = if is_ans { (answer, "ans") } else { (output, "out") };
    let answers = match answer {
        Some(text) if manifest.parts == 2 => two_answers(text)
            .ok_or_else(|| needs_two_lines(folder.path.join(path.with_extension(ending)), text))?,
        text => text.map(|text| Reply::Printed(text.into())).into_iter().collect(),
    };
    Ok(Example {
        name: CaseName::File(name),
        input,
        text: Some(text),
        answers,
        is_off_layout: false,
    })
}

/// A line for each part.
fn two_answers(text: &str) -> Option<Vec<Reply>> {
    let lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let reply =
        |line: &str| if line == UNKNOWN { Reply::Unread } else { Reply::Printed(line.into()) };
    Some(Vec::from_iter(lines.map(reply))).filter(|it| it.len() == 2)
}

fn needs_two_lines(path: PathBuf, text: &str) -> PuzzleError {
    let cause = say!(
        "the puzzle has two parts, so this file needs two lines",
        "파트가 둘인 문제라서 이 파일은 두 줄이어야 합니다"
    );
    let help = say!(
        "write each part's answer on a line of its own, and `{UNKNOWN}` for one that is not known",
        "파트마다 답을 한 줄씩 적고, 모르는 답은 `{UNKNOWN}`로 적으세요"
    );
    PuzzleError::in_file(path, Diagnostic::at(text, 0..0, cause).with_help(help))
}

/// The examples whose `.ans` is written for a checker. A folder has them if it follows Kattis's
/// protocol, or sets an `.out` beside an `.ans` as Kattis does.
pub fn answer_files(folder: &Folder, manifest: &Manifest, examples: &[Example]) -> Vec<AnswerFile> {
    let file = |example: &Example| {
        let CaseName::File(name) = &example.name else { return None };
        let [output, answer] = answer_texts(folder, name.as_ref());
        Some(AnswerFile {
            answer: answer.filter(|_| is_kattis(manifest, name.as_ref()))?.to_owned(),
            input: example.text.clone()?,
            output: output.map(str::to_owned),
        })
    };
    let files: Vec<_> = examples.iter().filter_map(file).collect();
    let are_apart =
        manifest.protocol == Protocol::Kattis || files.iter().any(|it| it.output.is_some());
    if are_apart { files } else { Vec::new() }
}

/// The `.out` and the `.ans` beside an input.
fn answer_texts<'a>(folder: &'a Folder, input: &Path) -> [Option<&'a str>; 2] {
    ["out", "ans"].map(|ending| folder.text(input.with_extension(ending)))
}

/// Whether the input's `.ans` is its answer even beside an `.out`.
fn is_kattis(manifest: &Manifest, input: &Path) -> bool {
    manifest.protocol == Protocol::Kattis || input.starts_with("data")
}

/// Holds each example to the validator, as the description prints it: so are all other inputs.
pub fn validate(validator: &Validator, manifest: &Manifest, examples: &[Example]) -> Result<()> {
    for Example { name, input, text, .. } in examples {
        let Some(why) = validator.sure_objection(&manifest.spec.print(input))? else { continue };
        let example = name.clone();
        return Err(validator.program.blame(match text {
            Some(text) if validator.sure_objection(text)?.is_none() => {
                ProgramFault::RefusesLayout { example, why }
            }
            _ => ProgramFault::RefusesExample { example, why },
        }));
    }
    Ok(())
}

fn admit(folder: &Folder, manifest: &Manifest, input: &[Value], name: &str) -> Result<()> {
    let Some(mut error) = manifest.spec.blame(input) else { return Ok(()) };
    error.cause = say!(
        "the description rejects its own example at {name}: {cause}",
        "{name}의 예제가 입력 명세에 어긋납니다: {cause}",
        cause = error.cause
    );
    error.help =
        Some(say!("correct this constraint, or the example", "이 조건이나 예제를 고치세요"));
    Err(PuzzleError::in_file(folder.manifest_path(), manifest.place(error)))
}
