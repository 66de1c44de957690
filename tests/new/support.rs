//! Runs the binary in a folder of its own.

use std::fs;
use std::process::Command;

pub struct Desk(tempfile::TempDir);

pub struct Run {
    pub status: Option<i32>,
    /// Standard output, and then standard error.
    pub text: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.run_with_input(args, "")
    }

    pub fn run_with_input(&self, args: &[&str], input: &str) -> Run {
        self.write(".input", input);
        let output = Command::new(env!("CARGO_BIN_EXE_puzzlebench"))
            .env("PUZZLEBENCH_FRESH", "1")
            .current_dir(&self.0)
            .args(args)
            .env("XDG_CACHE_HOME", self.path(".cache"))
            .env_remove("COLUMNS")
            .env_remove("CLICOLOR_FORCE")
            .stdin(fs::File::open(self.path(".input")).unwrap())
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Run { status: output.status.code(), text }
    }
}

impl Run {
    #[track_caller]
    pub fn expect(&self, status: i32, words: &str) {
        assert_eq!(self.status, Some(status), "{}", self.text);
        assert!(self.text.contains(words), "{}", self.text);
    }
}
