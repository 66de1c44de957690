//! Why a solution cannot be built or run.

use super::build_error::BuildError;

/// Why puzzlebench cannot run a solution. It is never a verdict.
#[derive(Clone, Debug)]
pub enum SetupError {
    Text {
        cause: String,
        help: String,
    },
    Build(BuildError),
    /// A file in the scratch folder cannot be written, with the system's reason.
    Scratch(String),
}

impl SetupError {
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Text { cause: cause.into(), help: help.into() }
    }

    pub fn scratch(error: std::io::Error) -> Self {
        Self::Scratch(error.to_string())
    }
}

impl From<BuildError> for SetupError {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

#[derive(Clone, Debug)]
pub enum PrepareError {
    /// The compiler's messages, with the user's file names. This is the verdict `compile-error`.
    Compile(String),
    Setup(SetupError),
}

impl<E: Into<SetupError>> From<E> for PrepareError {
    fn from(error: E) -> Self {
        Self::Setup(error.into())
    }
}

impl PrepareError {
    pub fn edit_log(self, edit: impl FnOnce(&str) -> String) -> Self {
        match self {
            Self::Compile(log) => Self::Compile(edit(&log)),
            unable => unable,
        }
    }
}
