//! Why a solution cannot be run.

use super::build_errors::build_error;
use crate::run::SetupError;

/// The cause, and what to do about it.
pub fn setup_error(error: &SetupError) -> (String, String) {
    match error {
        SetupError::Text { cause, help } => (cause.clone(), help.clone()),
        SetupError::Build(error) => build_error(error),
        SetupError::Scratch(why) => (
            format!("cannot write a scratch file: {why}"),
            "free some disk space, or set TMPDIR to a folder that you can write to".into(),
        ),
    }
}
