//! A sample project, unpacked to a temporary folder, and the command run on it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use serde_json::Value;
use tempfile::TempDir;

pub const EXAMPLE: &str = include_str!("../../examples/scratchcards.txt");

pub const PYTHON: &str = "2023/day04.py";

fn puzzlebench() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebench"));
    command.env("PUZZLEBENCH_FRESH", "1");
    command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command.env("PATH", &*crate::python::PATH);
    command
}

/// An input like a real one.
pub fn deck(cards: usize) -> String {
    let made = puzzlebench().args(["gen", "scratchcards", "--size", &cards.to_string()]).output();
    String::from_utf8(made.unwrap().stdout).unwrap()
}

pub struct Project {
    /// It holds the project's folder, and whatever a test puts outside that.
    top: TempDir,
}

impl Project {
    pub fn empty() -> Self {
        Self { top: tempfile::tempdir().unwrap() }.with(".git/HEAD", "")
    }

    /// In a sample, each file follows a line `-- PATH --`.
    pub fn sample(name: &str, read: &str, print: &str) -> Self {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/projects/samples");
        let text = fs::read_to_string(samples.join(format!("{name}.txtar"))).unwrap();
        let text = text.replace("@READ@", read).replace("@PRINT@", print);
        let text = text.replace("@EXAMPLE@", EXAMPLE.trim_end());
        let mut project = Self { top: tempfile::tempdir().unwrap() };
        for file in text.split("\n-- ").skip(1) {
            let (path, body) = file.split_once(" --").unwrap();
            project = project.with(path, &format!("{}\n", body.trim()));
        }
        project
    }

    /// The Python sample, printing both answers bare.
    pub fn python(read: &str) -> Self {
        Self::sample("python", read, "print(one)\nprint(two)")
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.top.path().join("project").join(inside)
    }

    pub fn with(self, inside: &str, text: &str) -> Self {
        let path = self.path(inside);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn edit(self, inside: &str, from: &str, to: &str) -> Self {
        let text = fs::read_to_string(self.path(inside)).unwrap();
        assert!(text.contains(from), "{inside} lacks {from}");
        self.with(inside, &text.replace(from, to))
    }

    pub fn check(&self, arguments: &[&str]) -> Checked {
        self.check_as("scratchcards", arguments)
    }

    pub fn check_as(&self, puzzle: &str, arguments: &[&str]) -> Checked {
        let few: &[&str] = if arguments.contains(&"--cases") { &[] } else { &["--cases", "6"] };
        self.run(&[&["check", puzzle, "--json"], few, arguments].concat())
    }

    pub fn shrink(&self, arguments: &[&str]) -> Checked {
        self.run(&[&["shrink", "--json"], arguments].concat())
    }

    /// Any command, run in the project's folder, which it must leave as it was.
    pub fn run(&self, arguments: &[&str]) -> Checked {
        let before = contents(self.top.path());
        let scratch = tempfile::tempdir().unwrap();
        let mut command = puzzlebench();
        command.args(arguments);
        // A test installs a Python package by putting it here.
        command.env("PYTHONPATH", self.path("../site"));
        let ran =
            command.current_dir(self.path("")).env("TMPDIR", scratch.path()).output().unwrap();
        assert!(contents(self.top.path()) == before, "the project has changed");
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0, "scratch files are left");
        let (report, errors) =
            (String::from_utf8_lossy(&ran.stdout), String::from_utf8_lossy(&ran.stderr));
        Checked {
            status: ran.status.code(),
            report: serde_json::from_str(&report).unwrap_or_default(),
            printed: report.to_string(),
            said: format!("{arguments:?}\n{report}\n{errors}"),
        }
    }
}

/// Each entry's bytes or link, and when it was last written.
fn contents(folder: &Path) -> BTreeMap<PathBuf, (Vec<u8>, SystemTime)> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (path, file) = (entry.path(), entry.metadata().unwrap());
        let bytes = match fs::read_link(&path) {
            Ok(target) => target.into_os_string().into_encoded_bytes(),
            Err(_) if file.is_file() && file.len() < 1 << 24 => fs::read(&path).unwrap(),
            Err(_) => Vec::new(),
        };
        if file.is_dir() {
            all.extend(contents(&path));
        }
        all.insert(path, (bytes, file.modified().unwrap()));
    }
    all
}

pub struct Checked {
    status: Option<i32>,
    pub report: Value,
    /// Its standard output.
    printed: String,
    /// All that it printed.
    said: String,
}

impl Checked {
    #[track_caller]
    pub fn is(&self, field: &str, value: impl Into<Value>) -> &Self {
        assert_eq!(self.report.pointer(field), Some(&value.into()), "{field} of {}", self.said);
        self
    }

    #[track_caller]
    pub fn text(&self, field: &str) -> &str {
        let text = self.report.pointer(field).and_then(Value::as_str);
        text.unwrap_or_else(|| panic!("no text at {field} of {}", self.said))
    }

    /// The standard output of a command that succeeded.
    #[track_caller]
    pub fn output(&self) -> &str {
        assert_eq!(self.status, Some(0), "{}", self.said);
        &self.printed
    }

    #[track_caller]
    pub fn passes(&self, parts: &[usize]) -> &Self {
        assert_eq!(self.status, Some(0), "{}", self.said);
        self.is("/verdict", "pass").is("/parts", parts)
    }

    #[track_caller]
    pub fn fails(&self, verdict: &str) -> &Self {
        assert_eq!(self.status, Some(1), "{}", self.said);
        self.is("/verdict", verdict)
    }

    /// A wrong answer to `part`, shown on so many cards.
    #[track_caller]
    pub fn is_wrong(&self, part: usize, cards: usize) -> &Self {
        self.fails("wrong-answer")
            .is("/counterexample/part", part)
            .is("/counterexample/size", cards)
    }

    #[track_caller]
    pub fn is_refused(&self, reason: &str) -> &Self {
        assert_eq!(self.status, Some(2), "{}", self.said);
        self.says(reason)
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        let said = self.said.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(said.contains(words), "no `{words}` in {}", self.said);
        self
    }
}
