//! Why a source cannot be read or built here, when the source itself is not at fault.

use std::path::PathBuf;

use crate::text::Words;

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
    NotOnPath(&'static str, Words),
    /// The program, with the reason.
    CannotStart(String, String),
    /// A program that was asked a question, with what it printed.
    ToolFailed(String, String),
    /// A compiler whose messages do not point into the code, with those messages.
    CompilerFailed(String, String),
    /// A command's answer cannot be understood.
    OutdatedTool {
        command: &'static str,
        package: Words,
        reason: Words,
    },
    /// The library of a language is not near its compiler. `variable` says where `file` is.
    NoStandardLibrary {
        language: &'static str,
        compiler: PathBuf,
        variable: &'static str,
        file: &'static str,
    },
    /// The source uses a library that is not installed. `said` is the toolchain's complaint.
    MissingLibrary {
        /// As the source spells it: `fmt/core.h`, `numpy`.
        library: String,
        install: Install,
        said: String,
    },
    /// The source uses something that came after the installed toolchain.
    OldToolchain {
        /// What to install, without a version: `Go`, `GCC`.
        toolchain: &'static str,
        /// The version that is installed.
        found: String,
        needs: Needs,
        said: String,
    },
    /// What GCC says of a feature that it lacks in every version, and that Clang may have.
    Unimplemented(String),
    /// The source's name, with the reason.
    NeedsLibrary(String, String),
    /// The compiler's messages on a program with a case compiled into it.
    RefusesOtherInput(String),
    /// A function, and its parameter that is a table with rows of a fixed size.
    FixedRows(String, String),
    /// A function that is declared without a result.
    ReturnsNothing(String),
    /// A function of a class in C, which is missing or cannot take the arguments of its method.
    NoFunction(String),
}

/// How to get a library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Install {
    /// By running this command.
    Command(String),
    /// By getting `package`, and naming its folder or file in `variable`.
    OnPath { package: Words, variable: &'static str },
    /// By running `command` in a project that has the file `manifest` and holds the source.
    InProject { manifest: &'static str, command: String },
    /// By running the source on this other implementation of its language.
    Runtime(&'static str),
    /// It is named by its path, so it is a file of the user's.
    OwnFile,
}

/// The toolchain that a source needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Needs {
    /// This version, or a later one.
    Version(String),
    /// A later version than the installed one.
    Newer,
    /// A later version, unless the source is mistaken. The installed one cannot tell which.
    NewerOrMistaken,
    /// A build with the features that are not yet stable.
    Nightly,
}
