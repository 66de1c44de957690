//! The README's transcripts are what the binary prints, and the manual's links lead somewhere.

#[path = "common/tools.rs"]
mod tools;

use std::path::Path;

#[test]
fn the_transcripts_are_true() {
    assert_transcripts(include_str!("../README.md"));
}

#[test]
fn the_korean_transcript_is_true() {
    assert_transcripts(include_str!("../README.ko.md"));
}

fn assert_transcripts(readme: &str) {
    let mut text = readme.replace("$ cargo run -q --release --", "$ puzzlebench");
    if !tools::has(&["python3"]) {
        let is_check = |command: &&str| {
            command.starts_with("puzzlebench check") || command.starts_with("puzzlebench shrink")
        };
        // The end of a block belongs to its last command.
        let kept = |command: &str| match command.find("```") {
            _ if !is_check(&command) => format!("\n$ {command}"),
            Some(end) => format!("\n{}", &command[end..]),
            None => String::new(),
        };
        let (head, commands) = text.split_once("\n$ ").unwrap();
        text = head.to_owned() + &commands.split("\n$ ").map(kept).collect::<String>();
    }
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("README.md");
    std::fs::write(&copy, text).unwrap();
    trycmd::TestCases::new()
        .register_bin("puzzlebench", Path::new(env!("CARGO_BIN_EXE_puzzlebench")))
        .env("XDG_CACHE_HOME", folder.path().to_str().unwrap())
        .env("PUZZLEBENCH_FRESH", "1")
        .case(copy)
        .run();
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let pages = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let link = regex::Regex::new(r"\]\(([\w./-]+)[#)]").unwrap();
    for page in
        pages.filter(|path| path.is_file()).chain(["README.md".into(), "README.ko.md".into()])
    {
        for found in link.captures_iter(&std::fs::read_to_string(&page).unwrap()) {
            assert!(page.with_file_name(&found[1]).exists(), "{} in {page:?}", &found[1]);
        }
    }
}
