//! Why a source cannot be read or built here.

use crate::run::BuildError;

/// The cause, and what to do about it.
pub fn build_error(error: &BuildError) -> (String, String) {
    match error {
        BuildError::NotOnPath { program, package } => (
            format!("`{program}` is not on the PATH"),
            format!("install {package}, or give a command that runs your solution after `--`"),
        ),
    }
}
