//! Where a command's input comes from: a file, `--input`, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::failure::{Failure, note};
use crate::text::{Lang, Origin, Words, say};

#[derive(clap::Args)]
pub struct InputArgs {
    /// The input; without it, or with `-`, standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// The input's text, in place of a file
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    input: Option<String>,
}

pub struct Input {
    /// What messages call it.
    pub name: Words,
    pub path: Option<PathBuf>,
    bytes: Bytes,
}

enum Bytes {
    File(File),
    Text(io::Cursor<String>),
}

impl InputArgs {
    /// The file at `path`, or standard input for `-`.
    pub fn file(path: &Path) -> Self {
        Self { file: Some(path.into()), input: None }
    }

    /// Opens the input. On a terminal, asks for `what_to_paste` first, whose Korean ends in 을 or 를.
    pub fn open(&self, what_to_paste: Words) -> Result<Input, Failure> {
        if let Some(text) = &self.input {
            let bytes = Bytes::Text(io::Cursor::new(text.clone()));
            return Ok(Input { name: Words::verbatim("--input"), path: None, bytes });
        }
        let path = self.file.clone().filter(|path| path != Path::new("-"));
        let (name, file) = match &path {
            Some(path) => (Words::verbatim(path.display().to_string()), File::open(path)),
            None => (standard_input_name(), standard_input()),
        };
        let file = file.map_err(|error| Failure::reading(&name, error.into()))?;
        if path.is_none() && file.is_terminal() {
            let end = if cfg!(windows) {
                say!("Ctrl-Z and Enter", "Ctrl-Z와 Enter")
            } else {
                Words::verbatim("Ctrl-D")
            };
            note(
                Lang::English,
                say!(
                    "paste {what_to_paste}, then press Enter and {end}",
                    "{what_to_paste} 붙여 넣고 Enter, {end} 키를 차례로 누르세요"
                ),
            );
        }
        Ok(Input { name, path, bytes: Bytes::File(file) })
    }
}

pub fn standard_input_name() -> Words {
    say!("standard input", "표준 입력")
}

/// Standard input as a file: unbuffered, and open to threads where it is redirected from one.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from);
    #[cfg(windows)]
    return std::os::windows::io::AsHandle::as_handle(&io::stdin())
        .try_clone_to_owned()
        .map(File::from);
}

impl Input {
    pub fn origin(&self) -> io::Result<Origin<'_>> {
        match &self.bytes {
            // Only the standard library's own handle decodes a Windows console.
            Bytes::File(file) if cfg!(windows) && file.is_terminal() => {
                Ok(Origin::stream(io::stdin()))
            }
            Bytes::File(file) => Origin::file(file),
            Bytes::Text(text) => Ok(Origin::stream(text.get_ref().as_bytes())),
        }
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.bytes {
            Bytes::File(file) => file.read(buffer),
            Bytes::Text(text) => text.read(buffer),
        }
    }
}
