//! Runs the binary, and makes its inputs.

use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

/// The example in the puzzle's statement.
pub const SIX_CARDS: &str = include_str!("../../examples/scratchcards.txt");

/// Cards with these numbers of matches, the numbers counting up from `first`.
pub fn cards_from(first: u64, matches: impl IntoIterator<Item = u64>) -> String {
    let numbers =
        |from: u64, count| (from..from + count).map(|n| format!(" {n}")).collect::<String>();
    let card = |(id, m): (u64, u64)| {
        format!("Card {id}:{} |{}\n", numbers(first, m + 1), numbers(first + 1, m + 1))
    };
    (1..).zip(matches).map(card).collect()
}

pub fn cards(matches: impl IntoIterator<Item = u64>) -> String {
    cards_from(1, matches)
}

/// `n` tops that repeat `pattern`.
pub fn tops(pattern: &[u8], n: usize) -> String {
    format!("{:?}", pattern.iter().cycle().take(n).collect::<Vec<_>>())
}

/// The binary, at work in `folder`, with no terminal settings inherited.
pub fn puzzlebench(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebench"));
    command.current_dir(folder).args(args).stdin(Stdio::null());
    for variable in ["COLUMNS", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command) -> Run {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: status.code(), stdout: text(stdout), stderr: text(stderr) }
}

impl Run {
    #[track_caller]
    pub fn success(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(2), ""), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{}", self.stderr);
    }
}

/// A folder that holds one input, as `input.txt`.
pub struct Case {
    pub folder: tempfile::TempDir,
    puzzle: &'static str,
}

impl Case {
    pub fn new(puzzle: &'static str, input: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("input.txt"), input).unwrap();
        Self { folder, puzzle }
    }

    pub fn command(&self, verb: &str, options: &[&str]) -> Command {
        puzzlebench(self.folder.path(), &[&[verb, self.puzzle, "input.txt"], options].concat())
    }

    pub fn explain(&self, options: &[&str]) -> Run {
        run(&mut self.command("explain", options))
    }

    #[track_caller]
    pub fn json(&self, options: &[&str]) -> Value {
        serde_json::from_str(&self.explain(&[&["--json"], options].concat()).success().stdout)
            .unwrap()
    }

    pub fn solved(&self, options: &[&str]) -> String {
        run(&mut self.command("solve", options)).success().stdout.trim().into()
    }

    /// What `-o name` writes.
    #[track_caller]
    pub fn written(&self, name: &str, options: &[&str]) -> String {
        assert_eq!(self.explain(&[&["-o", name], options].concat()).success().stdout, "");
        self.read(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

/// One field of each object in an array.
pub fn column(objects: &Value, field: &str) -> Value {
    objects.as_array().unwrap().iter().map(|object| object[field].clone()).collect()
}

/// `text` on one line, with single spaces.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
