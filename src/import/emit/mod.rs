//! Writes a statement, and the facts that were read from it, as the files of a puzzle folder.

mod description;
mod manifest;

use super::constraints::Reading;
use super::examples::Examples;
use super::pattern::pattern;
use super::statement::Statement;
use crate::puzzle::folder::{GUESSED, MANIFEST, TABLE};
use crate::text::Diagnostic;
use description::Facts;
use manifest::DraftManifest;

/// A folder that works as it stands, to be edited into another puzzle.
pub const TEMPLATE: [(&str, &str); 3] = [
    (MANIFEST, include_str!("template/puzzle.toml")),
    (TABLE, include_str!("template/examples.tsv")),
    ("brute.py", include_str!("template/brute.py")),
];

pub struct Draft {
    /// The path of each file in the folder, and its text. The manifest is first.
    pub files: Vec<(String, String)>,
    /// The description, as the manifest's `input` has it.
    pub input: String,
    pub examples: usize,
    /// How many lines of constraints the description says in full, and how many it does not.
    pub read: usize,
    pub unread: usize,
    pub guesses: usize,
}

pub fn draft(statement: &Statement, reading: &Reading, name: &str) -> Result<Draft, Diagnostic> {
    let Examples { table, layout, results, .. } = &statement.examples;
    let lines = &statement.constraints;
    let told = || statement.story.iter().chain(lines);
    let mentions_tree = told().any(|line| pattern!(r"트리|(?i:\btree\b)").is_match(&line.text));
    let grid = pattern!(r"격자|지도|[^키]보드|미로|[직정]사각|(?i:\b(?:grid|board|map|maze)\b)");
    let mentions_grid = told().any(|line| grid.is_match(&line.text));
    let facts = Facts { table, reading, layout, mentions_tree, mentions_grid };
    let description = description::describe(facts).map_err(|trouble| {
        Diagnostic::new(format!("no description was found that fits the examples: {trouble}"))
            .with_help(
                "check the examples, or run `new` without --from and describe the input yourself",
            )
    })?;

    let (mut read, mut unread) = (Vec::new(), Vec::new());
    for (at, line) in lines.iter().enumerate() {
        if reading.is_whole[at] && !description.unsaid.contains(&at) {
            read.push(line.text.clone());
        } else if reading.contradicted.contains(&at) {
            unread.push(format!("{} (an example breaks this)", line.text));
        } else {
            unread.push(line.text.clone());
        }
    }
    unread.extend(statement.subtask.iter().map(|line| line.text.clone()));
    unread.extend(reading.guarantees.iter().cloned());
    let manifest = DraftManifest {
        title: statement.title.as_deref().unwrap_or(name),
        input: &description.text,
        read,
        unread,
        guesses: &reading.guesses,
        modulus: manifest::modulus(told(), results),
        time_limit: statement.time_limit,
    };
    let mut files = vec![(MANIFEST.into(), manifest.text())];
    files.extend(example_files(&statement.examples));
    let guessed = description.text.lines().filter(|line| line.starts_with(GUESSED)).count();
    Ok(Draft {
        files,
        input: description.text.clone(),
        examples: table.inputs.len(),
        read: manifest.read.len(),
        unread: manifest.unread.len(),
        guesses: guessed + reading.guesses.len(),
    })
}

fn example_files(Examples { table, results, samples, .. }: &Examples) -> Vec<(String, String)> {
    if samples.is_empty() {
        let mut text = format!("{}\tresult\n", table.names.join("\t"));
        for (input, result) in table.inputs.iter().zip(results) {
            text.extend(input.iter().map(|value| format!("{value}\t")));
            text += &format!("{result}\n");
        }
        return vec![(TABLE.into(), text)];
    }
    let files = samples.iter().zip(1..).flat_map(|(sample, number)| {
        [("in", &sample.input), ("out", &sample.output)]
            .map(|(ending, text)| (format!("test/sample-{number}.{ending}"), text.clone()))
    });
    files.collect()
}
