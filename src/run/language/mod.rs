//! The languages: how each is read, built and called, and how its runtime reports a failure.
//!
//! Each has a folder, with a [`Language`] and its harness as a source file of that language. A
//! harness speaks the protocol of [`wire`](super::wire), and gives every call fresh state or says
//! that it cannot.

mod c;
mod csharp;
mod definition;
#[cfg(test)]
mod editing_tests;
pub mod failure;
mod go;
mod harness;
mod javascript;
mod jvm;
mod lack;
mod marks;
mod python;
mod rust;
#[cfg(test)]
mod tests;
mod typescript;

use std::path::{Path, PathBuf};

pub use definition::{Embedding, Language, Source, Unit};
pub use harness::{Entry, Harness};

use super::build_error::BuildError;
use super::error::SetupError;
use super::launch::Launch;
use super::tree::has_extension;

/// In the order that lists and help texts give them.
pub static ALL: &[&Language] = &[
    &python::PYTHON,
    &javascript::JAVASCRIPT,
    &typescript::TYPESCRIPT,
    &jvm::JAVA,
    &jvm::KOTLIN,
    &csharp::CSHARP,
    &c::CPP,
    &c::C,
    &go::GO,
    &rust::RUST,
];

/// The language of a file. Letter case counts only where it tells two apart, as `.c` from `.C`.
pub fn of(path: &Path) -> Option<&'static Language> {
    let written = path.extension()?.to_str()?;
    let with = |extension: &str| ALL.iter().copied().find(|it| it.extensions.contains(&extension));
    with(written).or_else(|| with(&written.to_lowercase()))
}

pub fn open(given: &Path) -> Result<Source, SetupError> {
    // Some keep each solution in a header, which one program includes.
    let of_header = || ALL.iter().copied().find(|it| has_extension(given, it.headers));
    // That a file is missing matters more than its name.
    let language = of(given).or_else(of_header).or((!given.is_file()).then_some(ALL[0]));
    let usual = || ALL.iter().map(|language| language.extensions[0]).collect();
    Ok(Source::read(
        given,
        language.ok_or_else(|| BuildError::UnknownLanguage(given.into(), usual()))?,
    )?)
}

/// How to start a program whose language is not known.
pub fn launch_any(program: PathBuf) -> Launch {
    let variables = ALL.iter().flat_map(|language| language.variables);
    let mut runtimes = ALL.iter().flat_map(|language| language.runtime_commands);
    let runtime = runtimes.find(|(name, _)| program.ends_with(name)).map(|it| it.1);
    let launch = Launch::new(program).runtime(runtime.unwrap_or_default());
    variables.fold(launch, |launch, (name, value)| launch.set(name, value))
}

pub fn language_names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|language| language.name)
}

/// The extensions of every language's sources and headers.
pub fn source_extensions() -> impl Iterator<Item = &'static str> {
    ALL.iter().flat_map(|language| language.extensions.iter().chain(language.headers)).copied()
}

/// The names of every language's build files.
pub fn manifests() -> impl Iterator<Item = &'static str> {
    ALL.iter().flat_map(|language| language.manifests).copied()
}
