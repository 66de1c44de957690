//! Statements in our own words, and the folders that they should give.

mod atcoder;
mod codeforces;
mod cues;
mod forms;
mod leetcode;
mod marks;
mod pages;
mod programs;
mod records;
mod remarks;
mod wordings;

use super::{Draft, Source, drafts};
use crate::puzzle::folder::{Folder, GUESSED, UNREAD};

/// A drafted `puzzle.toml`, taken apart.
#[derive(Debug)]
struct Drafted {
    /// The lines of `input`, without the comments.
    input: String,
    unread: Vec<String>,
    guessed: Vec<String>,
}

fn draft(text: &str, name: &str) -> Result<Draft, crate::text::Diagnostic> {
    Ok(drafts(&Source { text, name, samples: Vec::new() })?.remove(0))
}

/// A pasted statement. The cells of `table` have ` | ` between them.
fn statement(constraints: &str, table: &str) -> String {
    format!("제한사항\n{constraints}\n입출력 예\n{}\n", table.replace(" | ", "\t"))
}

/// Asserts too that the folder opens, with all its examples and marks.
#[track_caller]
fn drafted(text: &str) -> Drafted {
    let Draft { files, examples, unread, guesses, .. } = draft(text, "test").unwrap();
    let manifest = &files[0].1;
    let opened = Folder::in_memory("test", files.clone()).puzzle();
    let puzzle = opened.unwrap_or_else(|fault| panic!("{fault:?}\n{manifest}"));
    assert_eq!((puzzle.cases.examples.len(), puzzle.doubts.len()), (examples, unread + guesses));
    let table: toml::Table = manifest.parse().unwrap();
    let fields = table["input"].as_str().unwrap().lines().filter(|line| !line.starts_with('#'));
    let marked = |marker: &str| {
        manifest
            .lines()
            .filter_map(|line| Some(line.trim_start().strip_prefix(marker)?.trim().into()))
            .collect()
    };
    let input = fields.collect::<Vec<_>>().join("\n");
    Drafted { input, unread: marked(UNREAD), guessed: marked(GUESSED) }
}

/// Asserts that the constraints give `input`, with no mark.
#[track_caller]
fn assert_read(constraints: &str, table: &str, input: &str) {
    let drafted = drafted(&statement(constraints, table));
    let is_clean = drafted.unread.is_empty() && drafted.guessed.is_empty();
    assert!(drafted.input == input && is_clean, "{constraints}\n{drafted:#?}");
}
