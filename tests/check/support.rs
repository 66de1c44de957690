#[path = "../common/python.rs"]
mod python;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::Value;
use snapbox::cmd::Command;

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// `PUZZLEBENCH_BINARY` names another binary by its absolute path, such as a release to record from.
pub fn binary() -> OsString {
    std::env::var_os("PUZZLEBENCH_BINARY")
        .unwrap_or_else(|| env!("CARGO_BIN_EXE_puzzlebench").into())
}

/// The binary, to be run from the repository's root with its builds cached under `target`, and no
/// memory of earlier failures.
pub fn puzzlebench() -> Command {
    Command::new(binary())
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("PATH", &*python::PATH)
        .env("PUZZLEBENCH_FRESH", "1")
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
}

pub fn finish(command: Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(words: &str) -> Ran {
    finish(puzzlebench().args(words.split_whitespace()))
}

pub fn run_on(words: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(puzzlebench().args(words.split_whitespace()).stdin(input.as_ref()))
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A sample solution's path from the root: one of the README's, or one of the tests' own.
pub fn sample(puzzle: &str, file: &str) -> String {
    match file.starts_with(puzzle) {
        true => format!("examples/solutions/{file}"),
        false => format!("tests/check/solutions/{puzzle}/{file}"),
    }
}

/// Whether the toolchain for this file is there. A missing one fails where no skip is allowed.
pub fn can_run(file: &str) -> bool {
    let tool = crate::tools::for_extension(file.rsplit('.').next().unwrap());
    crate::tools::has(&[tool.expect("a source file")])
}

/// A temporary folder to run in.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A desk with a copy of a sample as `my.py`.
    pub fn with(puzzle: &str, file: &str) -> Self {
        let desk = Self::new();
        desk.copy(&root().join(sample(puzzle, file)), "my.py");
        desk
    }

    /// Copies a file, or a folder with all that it holds.
    pub fn copy(&self, from: &Path, name: impl AsRef<Path>) {
        let to = self.0.path().join(name);
        if from.is_file() {
            std::fs::copy(from, to).unwrap();
            return;
        }
        std::fs::create_dir_all(&to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            self.copy(&entry.path(), to.join(entry.file_name()));
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, words: &str) -> Ran {
        finish(puzzlebench().current_dir(self.0.path()).args(words.split_whitespace()))
    }
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON in {self:?}"))
    }

    #[track_caller]
    pub fn assert_error(&self, status: i32, says: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, ""), "{self:?}");
        assert!(self.err.contains(says), "no {says:?} in\n{}", self.err);
    }

    #[track_caller]
    pub fn assert_shows(&self, says: &[&str]) {
        let flowing = self.out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            says.iter().all(|it| flowing.contains(it)),
            "no {says:?} in\n{}{}",
            self.out,
            self.err
        );
    }
}
