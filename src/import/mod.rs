//! Drafts a puzzle folder from a Programmers statement.
//!
//! `markup` and `sections` find the statement's parts, `table` or `samples` its fields and
//! examples, `constraints` turns the constraints into facts, and `description` writes those in the
//! input language. Every line of the constraints ends up in `puzzle.toml`, as read or as marked.

mod constraints;
mod description;
mod evidence;
mod fact;
mod manifest;
mod markup;
mod pattern;
mod samples;
mod sections;
mod table;
#[cfg(test)]
mod tests;

use crate::puzzle::folder::{GUESSED, MANIFEST, TABLE};
use crate::spec::Value;
use crate::text::Diagnostic;
use description::Facts;
use manifest::Manifest;
use pattern::pattern;
use sections::Sections;
use table::Table;

/// A folder that works as it stands, to be edited into another puzzle.
pub const TEMPLATE: [(&str, &str); 3] = [
    (MANIFEST, include_str!("template/puzzle.toml")),
    (TABLE, include_str!("template/examples.tsv")),
    ("brute.py", include_str!("template/brute.py")),
];

pub struct Draft {
    /// The path of each file in the folder, and its text. The manifest is first.
    pub files: Vec<(String, String)>,
    pub examples: usize,
    /// How many lines of constraints the description says in full, and how many it does not.
    pub read: usize,
    pub unread: usize,
    pub guesses: usize,
}

struct Examples {
    table: Table,
    results: Vec<Value>,
    layout: Vec<usize>,
    files: Vec<(String, String)>,
}

/// `name` is the title if the statement has none.
pub fn draft(text: &str, name: &str) -> Result<Draft, Diagnostic> {
    let sections = sections::split(markup::lines(text));
    let Examples { table, results, layout, mut files } = examples(&sections)?;
    // Without a heading of its own, the table follows the constraints.
    let end = sections
        .constraints
        .iter()
        .position(|line| sections.examples.is_empty() && table::is_header(&line.text));
    let lines = &sections.constraints[..end.unwrap_or(sections.constraints.len())];
    let reading = constraints::read(&table, &sections.story, lines);
    let told = || sections.story.iter().chain(lines);
    let mentions_tree = told().any(|line| pattern!(r"트리|(?i:\btree\b)").is_match(&line.text));
    let grid = pattern!(r"격자|지도|[^키]보드|미로|[직정]사각|(?i:\b(?:grid|board|map|maze)\b)");
    let mentions_grid = told().any(|line| grid.is_match(&line.text));
    let facts =
        Facts { table: &table, reading: &reading, layout: &layout, mentions_tree, mentions_grid };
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
    let in_story = sections.story.iter().filter(|line| constraints::may_constrain(&line.text));
    unread.extend(sections.subtask.iter().chain(in_story).map(|line| line.text.clone()));
    let manifest = Manifest {
        title: sections.title.as_deref().unwrap_or(name),
        input: &description.text,
        read,
        unread,
        guesses: &reading.guesses,
        modulus: manifest::modulus(told(), &results),
        time_limit: manifest::time_limit(&sections.rest),
    };
    files.insert(0, (MANIFEST.into(), manifest.text()));
    let guessed = description.text.lines().filter(|line| line.starts_with(GUESSED)).count();
    Ok(Draft {
        files,
        examples: table.inputs.len(),
        read: manifest.read.len(),
        unread: manifest.unread.len(),
        guesses: guessed + reading.guesses.len(),
    })
}

fn examples(sections: &Sections) -> Result<Examples, Diagnostic> {
    if let Some((table, results)) = table::find(sections)? {
        let mut text = format!("{}\tresult\n", table.names.join("\t"));
        for (input, result) in table.inputs.iter().zip(&results) {
            text.extend(input.iter().map(|value| format!("{value}\t")));
            text += &format!("{result}\n");
        }
        let layout = vec![1; table.names.len()];
        return Ok(Examples { table, results, layout, files: vec![(TABLE.into(), text)] });
    }
    let samples::Samples { table, samples, layout } = samples::find(sections).ok_or_else(|| {
        Diagnostic::new("the statement has no table of examples").with_help(
            "copy it down to the end of the table under 입출력 예, whose last column is `result`, \
             `return` or `answer`; or run `new` without --from",
        )
    })?;
    let files = samples.into_iter().zip(1..).flat_map(|(sample, number)| {
        [("in", sample.input), ("out", sample.output)]
            .map(|(ending, text)| (format!("test/sample-{number}.{ending}"), text))
    });
    Ok(Examples { table, results: Vec::new(), layout, files: files.collect() })
}
