//! Why a source cannot be read or built here, when the source itself is not at fault.

use std::path::PathBuf;

/// A `reason` is in the words of the system or of a tool.
#[derive(Clone, Debug)]
pub enum BuildError {
    /// With the usual extension of each language.
    UnknownLanguage(PathBuf, Vec<&'static str>),
    /// With the reason.
    Unreadable(PathBuf, String),
    NotAFile(PathBuf),
    /// With the most bytes that a source may have.
    TooLarge(PathBuf, u64),
    /// The root that the user gave, with the reason.
    RootUnreadable(PathBuf, String),
    RootNotAFolder(PathBuf),
    /// The root, and the solution's folder.
    OutsideRoot(PathBuf, PathBuf),
    /// The program, and the package that provides it.
    NotOnPath(&'static str, &'static str),
    /// The program, with the reason.
    CannotStart(String, String),
    /// A program that was asked a question, with what it printed.
    ToolFailed(String, String),
    /// A compiler whose messages do not point into the code, with those messages.
    CompilerFailed(String, String),
    /// A command's answer cannot be understood.
    OutdatedTool {
        command: &'static str,
        package: &'static str,
        reason: String,
    },
    /// The library of a language is not near its compiler. `variable` says where `file` is.
    NoStandardLibrary {
        language: &'static str,
        compiler: PathBuf,
        variable: &'static str,
        file: &'static str,
    },
    /// The source's name, with the reason.
    NeedsLibrary(String, String),
    /// The compiler's messages on a program with a case compiled into it.
    RefusesOtherInput(String),
    /// A function, and its parameter that is a table with rows of a fixed size.
    FixedRows(String, String),
    /// A function that is declared without a result.
    ReturnsNothing(String),
}
