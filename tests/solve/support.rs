use std::process::Output;

use snapbox::cmd::Command;

pub const EXAMPLE: &str = include_str!("../../examples/scratchcards.txt");

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        Self { status, out: text(output.stdout), err: text(output.stderr) }
    }
}

pub fn puzzlebench() -> Command {
    Command::new(env!("CARGO_BIN_EXE_puzzlebench"))
}

/// Runs the binary with these words and this standard input.
pub fn run(words: &str, input: impl AsRef<[u8]>) -> Ran {
    puzzlebench().args(words.split(' ')).stdin(input.as_ref()).output().unwrap().into()
}

/// Solves `text` saved as `in.txt`.
pub fn solve(puzzle: &str, text: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.txt"), text).unwrap();
    let command = puzzlebench().current_dir(folder.path()).args(["solve", puzzle, "in.txt"]);
    command.output().unwrap().into()
}

/// A clean success.
pub fn answer(out: &str) -> Ran {
    Ran { status: 0, out: out.into(), err: String::new() }
}

impl Ran {
    #[track_caller]
    pub fn assert_refused(&self, says: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{self:?} should say {says:?}");
        self.assert_says(says);
    }

    #[track_caller]
    pub fn assert_says(&self, says: &[&str]) {
        assert!(says.iter().all(|words| self.err.contains(words)), "no {says:?} in\n{}", self.err);
    }
}

/// The text as Notepad and PowerShell can save it.
pub fn encodings(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.into_bytes()]
}
