//! What a puzzle offers `check`, in separate parts: an input format, a source of cases, a judge of
//! answers, and hints for diagnosis.
//!
//! A puzzle is built in, or described by the files of a folder. Either way an input is one value
//! per field, and an answer is one reply per part, the same type that a solution's run gives.

mod cases;
mod checker;
pub mod compare;
mod definition;
mod error;
pub mod folder;
mod format;
mod hints;
pub mod inferred;
mod judge;
mod mountain;
mod names;
mod program;
mod protocol;
mod scratchcards;
mod validator;

use std::path::Path;

#[cfg(test)]
pub use cases::CaseGenerator;
pub use cases::Example;
pub use definition::{Drafted, Puzzle};
pub use error::{ProgramFault, PuzzleError, Role, Violation};
pub use format::{Gate, Input, InputFormat};
pub use hints::{Mistake, WrongAnswers, WrongSolver};
pub use judge::{Ruling, Solver};
pub use names::{CaseName, CountUnit, Doubt, Kept, ONE_ANSWER, UNKNOWN};
pub use protocol::Protocol;

use error::Result;
use folder::{Folder, MANIFEST};

/// Whether `name` is a file that is no puzzle itself, so that one could only be drafted from it.
pub fn is_other_file(name: &Path) -> bool {
    let is_built_in = matches!(name.to_str(), Some("mountain" | "scratchcards"));
    let is_toml = name.extension().is_some_and(|it| it == "toml");
    !is_built_in && !is_toml && name.exists() && !name.is_dir()
}

#[cfg(test)]
pub fn open(name: &str) -> Result<Puzzle> {
    open_like(name, None)
}

/// The built-in puzzle of this name, or the one in this folder. The user's `own` input shows what a
/// description leaves open about its text.
pub fn open_like(name: &str, own: Option<&str>) -> Result<Puzzle> {
    let path = Path::new(name);
    match name {
        "mountain" => mountain::puzzle(),
        "scratchcards" => Ok(scratchcards::puzzle()),
        _ if path.is_dir() => Folder::read(path)?.puzzle_like(own),
        _ if path.ends_with(MANIFEST) && path.is_file() => {
            let parent = path.parent().filter(|parent| *parent != Path::new(""));
            Folder::read(parent.unwrap_or(Path::new(".")))?.puzzle_like(own)
        }
        _ => Err(PuzzleError::Unknown(name.to_owned())),
    }
}
