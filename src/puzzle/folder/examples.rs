//! Gathers a folder's examples, and holds each to the description.

use std::path::Path;

use super::files::{Folder, MANIFEST, TABLE};
use super::format::placed;
use super::manifest::{Manifest, plain};
use super::table;
use crate::model::{Reply, Value};
use crate::puzzle::checker::AnswerFile;
use crate::puzzle::error::Result;
use crate::puzzle::validator::Validator;
use crate::puzzle::{CaseName, Example, ProgramFault, Protocol, PuzzleError};
use crate::text::say;

pub fn load(folder: &Folder, manifest: &Manifest) -> Result<Vec<Example>> {
    let text = plain(folder.text(TABLE).unwrap_or_default());
    let rows = table::parse(&text, manifest.spec.fields())
        .map_err(|diagnostic| PuzzleError::in_file(folder.path.join(TABLE), diagnostic))?;
    let from_row = |(row, number): (table::Row, usize)| {
        admit(folder, manifest, &row.input, &format!("{TABLE}:{}", row.line))?;
        let (name, answers) =
            (CaseName::Example(number), vec![Reply::Returned((&row.result).into())]);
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
    let answer = if is_kattis(manifest, path) { answer.or(output) } else { output.or(answer) };
    let answers = answer.map(|text| Reply::Printed(text.into())).into_iter().collect();
    Ok(Example {
        name: CaseName::File(name),
        input,
        text: Some(text),
        answers,
        is_off_layout: false,
    })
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
