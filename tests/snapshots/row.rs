//! Runs one row of the table, and holds what it prints to its snapshot.

use std::path::PathBuf;

use snapbox::{Data, assert_data_eq};

use crate::redact::{self, Varies};
use crate::support::{Desk, Ran, finish, puzzlebench, root};
use crate::tools;

/// How often a row that rests on measurements is run before it fails. A busy machine can spoil one
/// measurement, but a changed sentence differs every time.
const ATTEMPTS: usize = 4;

pub struct Row<'a> {
    /// The snapshot's path in `expected/`, without `.txt`.
    pub name: &'a str,
    /// Any `NAME=value` for the environment, then the arguments, with spaces between them.
    pub command: &'a str,
    /// Paths and their texts, written after the samples are copied.
    pub files: &'a [(&'a str, String)],
    pub varies: &'a [Varies],
}

pub fn expected_folder() -> PathBuf {
    root().join("tests/snapshots/expected")
}

impl Row<'_> {
    pub fn assert_matches(&self) {
        if !tools::has(&self.tools()) {
            return;
        }
        let path = expected_folder().join(format!("{}.txt", self.name));
        let is_recording = std::env::var_os("SNAPSHOTS").is_some_and(|it| it == "overwrite");
        let expected = std::fs::read_to_string(&path).ok().filter(|_| !is_recording);
        let mut actual = self.transcript();
        // The runs around a counterexample have a share of the time.
        let is_timed = self.varies.iter().any(Varies::is_measured) || actual.contains("[status 1]");
        for _ in 1..if is_timed { ATTEMPTS } else { 1 } {
            if expected.as_ref().is_some_and(|expected| *expected != actual) {
                actual = self.transcript();
            }
        }
        assert_data_eq!(actual, Data::read_from(&path, None).raw());
    }

    /// The puzzles' own programs are in Python.
    fn tools(&self) -> Vec<&'static str> {
        let names = self.command.split(' ').chain(self.files.iter().map(|file| file.0));
        let extensions = names.filter_map(|name| Some(name.rsplit_once('.')?.1));
        extensions.chain(["py"]).filter_map(tools::for_extension).collect()
    }

    fn transcript(&self) -> String {
        let (screen, title) = (self.run(self.command), self.command);
        // `korean.rs` holds the JSON of such a row to the English one.
        if !self.command.contains("check ") || self.command.contains("--lang ko") {
            return format!("$ {title}\n{screen}");
        }
        let json = self.run(&self.command.replacen("check ", "check --json ", 1));
        let json = if json == screen { "the same\n" } else { &json };
        format!("$ {title}\n{screen}\n$ with --json\n{json}")
    }

    /// Each run gets a new folder, since `--save` writes to it.
    pub fn run(&self, command: &str) -> String {
        let (desk, words) = (self.desk(), command.split(' '));
        let settings: Vec<_> = words.clone().map_while(|word| word.split_once('=')).collect();
        let program = puzzlebench().current_dir(desk.path("")).args(words.skip(settings.len()));
        let program = program.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        let Ran { status, out, err } = finish(program.envs(settings));
        let out = match command.contains("--json") {
            true => redact::json(&out, self.varies),
            false => redact::screen(&out, self.varies),
        };
        let err = match err.as_str() {
            "" => err,
            _ => format!("[standard error]\n{}", redact::hide(&err, self.varies)),
        };
        let folder = desk.path("").canonicalize().unwrap();
        format!("{out}{err}[status {status}]\n").replace(folder.to_str().unwrap(), "[FOLDER]")
    }

    /// A folder with the row's files, and each sample that a word of its command names.
    fn desk(&self) -> Desk {
        let desk = Desk::new();
        let puzzle =
            if self.command.contains("scratchcards") { "scratchcards" } else { "mountain" };
        let solutions = format!("tests/check/solutions/{puzzle}");
        let folders =
            ["tests/snapshots/samples", &solutions, "examples/solutions", "examples/puzzles"];
        for word in self.command.split(' ').filter(|word| word.starts_with(char::is_alphabetic)) {
            let mut paths = folders.iter().map(|folder| root().join(folder).join(word));
            if let Some(sample) = paths.find(|path| path.exists()) {
                desk.copy(&sample, word);
            }
        }
        self.files.iter().for_each(|(path, text)| desk.write(path, text));
        desk
    }
}
