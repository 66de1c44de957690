//! Gathers a folder's examples, and holds each to the description.

use std::path::Path;

use super::files::{ANSWERS, Folder, MANIFEST, TABLE};
use super::format::placed;
use super::manifest::{Manifest, plain};
use super::table;
use crate::model::{Reply, Value};
use crate::puzzle::error::Result;
use crate::puzzle::{CaseName, Example, PuzzleError};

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
        error.cause = format!("the description cannot read its own example: {}", error.cause);
        error.help = Some(format!("make the lines of `input` in {MANIFEST} mirror this file's"));
        PuzzleError::in_file(folder.path.join(path), placed(&text, error))
    })?;
    let name = path.display().to_string();
    admit(folder, manifest, &input, &name)?;
    let answer = ANSWERS.iter().find_map(|ending| folder.text(path.with_extension(ending)));
    let answers = answer.map(|text| Reply::Printed(text.into())).into_iter().collect();
    Ok(Example {
        name: CaseName::File(name),
        input,
        text: Some(text),
        answers,
        is_off_layout: false,
    })
}

fn admit(folder: &Folder, manifest: &Manifest, input: &[Value], name: &str) -> Result<()> {
    let Some(mut error) = manifest.spec.blame(input) else { return Ok(()) };
    error.cause = format!("the description rejects its own example at {name}: {}", error.cause);
    error.help = Some("correct this constraint, or the example".to_owned());
    Err(PuzzleError::in_file(folder.manifest_path(), manifest.place(error)))
}
