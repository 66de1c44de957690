//! Gathers a folder's examples, and holds each to the description.

use std::path::{Path, PathBuf};

use super::manifest::{Manifest, plain};
use super::{MANIFEST, TABLE, cannot_read, placed, read_file, table};
use crate::puzzle::{Example, Fault};
use crate::run::Reply;
use crate::spec::Value;

/// Where online-judge-tools and Kattis keep their cases.
const FOLDERS: [&str; 2] = ["test", "data"];
const ANSWERS: [&str; 2] = ["out", "ans"];

/// Bounds the walk, since links can make folders contain themselves.
const MAX_DEPTH: usize = 8;

pub fn load(folder: &Path, manifest: &Manifest) -> Result<Vec<Example>, Fault> {
    let mut examples = from_table(folder, manifest)?;
    let mut inputs = Vec::new();
    for name in FOLDERS {
        find_inputs(&folder.join(name), 0, &mut inputs)?;
    }
    for path in inputs {
        examples.push(from_files(folder, &path, manifest)?);
    }
    Ok(examples)
}

fn from_table(folder: &Path, manifest: &Manifest) -> Result<Vec<Example>, Fault> {
    let path = folder.join(TABLE);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let text = plain(&read_file(&path)?);
    let rows = table::parse(&text, manifest.spec.fields())
        .map_err(|diagnostic| Fault::at(path.display().to_string(), diagnostic))?;
    let example = |(row, number): (table::Row, usize)| {
        admit(folder, manifest, &row.input, &format!("{TABLE}:{}", row.line))?;
        let name = format!("example {number}");
        let answers = vec![Reply::Returned((&row.result).into())];
        Ok(Example { name, input: row.input, text: None, answers, is_off_layout: false })
    };
    rows.into_iter().zip(1..).map(example).collect()
}

/// Adds the `.in` files under `folder`, in the order of their names, with `2` before `10`.
fn find_inputs(folder: &Path, depth: usize, inputs: &mut Vec<PathBuf>) -> Result<(), Fault> {
    if depth > MAX_DEPTH || !folder.is_dir() {
        return Ok(());
    }
    let entries = folder.read_dir().and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| cannot_read(folder, &error))?;
    paths.sort_by_cached_key(|path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.trim_end_matches(|c: char| c.is_ascii_digit());
        (words.to_owned(), stem.len(), path.clone())
    });
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            continue;
        } else if !path.is_dir() {
            inputs.extend(name.ends_with(".in").then(|| path.clone()));
        // Kattis keeps cases that are wrong on purpose in `invalid_input` and the like.
        } else if !name.starts_with("invalid_") {
            find_inputs(&path, depth + 1, inputs)?;
        }
    }
    Ok(())
}

/// An input with no answer beside it is an example whose answer the reference gives.
fn from_files(folder: &Path, path: &Path, manifest: &Manifest) -> Result<Example, Fault> {
    let name = path.strip_prefix(folder).unwrap_or(path).display().to_string();
    let mut text = read_file(path)?.replace("\r\n", "\n");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    let input = manifest.spec.read(&text).map_err(|mut error| {
        error.cause = format!("the description cannot read its own example: {}", error.cause);
        error.help = Some(format!("make the lines of `input` in {MANIFEST} mirror this file's"));
        Fault::at(path.display().to_string(), placed(&text, error))
    })?;
    admit(folder, manifest, &input, &name)?;
    let answer = ANSWERS.iter().map(|ending| path.with_extension(ending)).find(|it| it.exists());
    let answers = answer.iter().map(|path| read_file(path).map(Reply::Printed));
    let answers = answers.collect::<Result<_, _>>()?;
    Ok(Example { name, input, text: Some(text), answers, is_off_layout: false })
}

fn admit(folder: &Path, manifest: &Manifest, input: &[Value], name: &str) -> Result<(), Fault> {
    let Some(mut error) = manifest.spec.blame(input) else { return Ok(()) };
    error.cause = format!("the description rejects its own example at {name}: {}", error.cause);
    error.help = Some("correct this constraint, or the example".to_owned());
    Err(Fault::at(folder.join(MANIFEST).display().to_string(), manifest.place(error)))
}
