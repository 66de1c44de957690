//! Writes a statement, and the facts that were read from it, as the files of a puzzle folder.

mod cues;
mod description;
mod habits;
mod manifest;

use super::constraints::Reading;
use super::examples::Examples;
use super::markup::quote;
use super::pattern::pattern;
use super::statement::Statement;
use crate::puzzle::folder::{GUESSED, MANIFEST, TABLE};
use crate::text::{Diagnostic, Words, say};
use description::{CALLS, Facts};
use manifest::DraftManifest;

/// A folder that works as it stands, to be edited into another puzzle.
pub const TEMPLATE: [(&str, &str); 3] = [
    (MANIFEST, include_str!("template/puzzle.toml")),
    (TABLE, include_str!("template/examples.tsv")),
    ("brute.py", include_str!("template/brute.py")),
];

pub fn describe_it() -> Words {
    say!(
        "check that the examples are whole, or start a folder with `puzzlebench new DIR` and \
         describe the input yourself",
        "예제가 온전한지 확인하거나, `puzzlebench new DIR` 명령으로 폴더를 만들어 입력 명세를 \
         직접 적으세요"
    )
}

pub struct Draft {
    /// The path of each file in the folder, and its text. The manifest is first.
    pub files: Vec<(String, String)>,
    /// The description, as the manifest's `input` has it.
    pub input: String,
    pub examples: usize,
    /// How many of those, the last ones, were saved beside the statement and are not in it.
    pub added: usize,
    /// How many lines of constraints the description says in full, and how many it does not.
    pub read: usize,
    pub unread: usize,
    pub guesses: usize,
    /// The comment of each mark, whose English is in `files`.
    pub marks: Vec<Words>,
}

pub fn draft(statement: &Statement, mut reading: Reading, name: &str) -> Result<Draft, Diagnostic> {
    let habits = habits::keep(statement, &mut reading);
    let (Examples { table, layout, samples, design, .. }, reading) =
        (&statement.examples, &reading);
    let lines = &statement.constraints;
    let told = || statement.story.iter().chain(lines);
    let mentions_tree = table.written.is_empty()
        && told().any(|line| pattern!(r"트리|(?i:\btree\b)").is_match(&line.text));
    let grid = pattern!(r"격자|지도|[^키]보드|미로|[직정]사각|(?i:\b(?:grid|board|map|maze)\b)");
    let mentions_grid = told().any(|line| grid.is_match(&line.text));
    let design = design.as_ref();
    let facts = Facts { table, reading, layout, samples, design, mentions_tree, mentions_grid };
    let description = description::describe(facts).map_err(|trouble| {
        Diagnostic::new(say!(
            "no description was found that fits the examples: {trouble}",
            "예제에 맞는 입력 명세를 찾지 못했습니다: {trouble}"
        ))
        .with_help(describe_it())
    })?;

    let (mut read, mut unread) = (Vec::new(), Vec::new());
    for (at, line) in lines.iter().enumerate() {
        if reading.is_whole[at] && !description.unsaid.contains(&at) {
            // Prose that says nothing of the input is not worth listing.
            let is_idle =
                !table.written.is_empty() && reading.claims.iter().all(|it| it.line != at);
            read.extend((!is_idle).then(|| line.text.clone()));
        } else if reading.contradicted.contains(&at) {
            unread.push(say!(
                "{line} (as it was read, an example breaks this)",
                "{line} (읽은 대로라면 예제가 이 조건에 어긋남)",
                line = quote(&line.text)
            ));
        } else {
            unread.push(quote(&line.text));
        }
    }
    unread.extend(statement.subtask.iter().map(|line| quote(&line.text)));
    unread.extend(reading.guarantees.iter().map(|line| quote(line)));
    let kept = habits.into_iter().filter(|it| !description.unsaid.contains(&it.0)).map(|it| it.1);
    let guesses = Vec::from_iter(reading.guesses.iter().cloned().chain(kept));
    let manifest = DraftManifest {
        title: statement.settings.title.as_deref().unwrap_or(name),
        input: &description.text,
        read,
        unread,
        guesses: &guesses,
        settings: &statement.settings,
    };
    let mut files = vec![(MANIFEST.into(), manifest.text())];
    files.extend(example_files(&statement.examples));
    let guessed =
        description.text.lines().filter(|line| line.trim_start().starts_with(GUESSED)).count();
    let marks = description.guesses.iter().chain(&guesses).chain(&manifest.unread);
    Ok(Draft {
        marks: marks.map(|mark| mark.map(manifest::as_comment)).collect(),
        files,
        input: description.text.clone(),
        examples: if samples.is_empty() {
            statement.examples.inputs().len()
        } else {
            samples.len()
        },
        added: 0,
        read: manifest.read.len(),
        unread: manifest.unread.len(),
        guesses: guessed + guesses.len(),
    })
}

fn example_files(examples: &Examples) -> Vec<(String, String)> {
    let Examples { table, results, samples, design, .. } = examples;
    if samples.is_empty() {
        let names = match design {
            Some(design) => [&table.names[..design.shared], &[CALLS.into()]].concat(),
            None => table.names.clone(),
        };
        let mut text = format!("{}\tresult\n", names.join("\t"));
        for (input, result) in examples.inputs().iter().zip(results) {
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
