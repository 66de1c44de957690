//! The installed compiler, as it describes itself. Its name says little: on a Mac `g++` is Clang,
//! and elsewhere it is often a script or a cache in front of the real one.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use regex::regex;

use crate::model::Limits;
use crate::run::build_error::BuildError;
use crate::run::error::SetupError;
use crate::run::language::definition::Unit;
use crate::run::launch::Launch;
use crate::run::process::{Exit, Process, Stop};
use crate::text::say;

/// Newest first, in spellings that both old and new compilers take.
const CPP_STANDARDS: &[&str] = &["gnu++2b", "gnu++2a", "gnu++17"];
const C_STANDARDS: &[&str] = &["gnu2x", "gnu17"];
const SEARCH_PATHS: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];
/// Brings in the macros that tell the standard library's version and features.
const QUESTION: &str =
    "#if defined __cplusplus && __has_include(<version>)\n#include <version>\n#endif\n";

#[derive(Clone, Default)]
pub struct Compiler {
    pub launch: Launch,
    pub is_cpp: bool,
    /// The standards that it has, newest first.
    pub standards: &'static [&'static str],
    /// The `#define` lines that hold under the newest of them.
    pub macros: String,
    /// Where it looks for `#include <...>`, also in vain.
    pub include_folders: Vec<PathBuf>,
    /// The program that does the work.
    pub back_end: Option<PathBuf>,
}

impl Compiler {
    pub fn find(unit: &Unit, is_cpp: bool) -> Result<Self, SetupError> {
        let (launch, language, standards) = match is_cpp {
            true => (
                Launch::find_described(
                    &["g++", "clang++", "c++"],
                    say!("g++ or clang++", "g++ 또는 clang++"),
                )?,
                "c++",
                CPP_STANDARDS,
            ),
            false => (
                Launch::find_described(
                    &["gcc", "clang", "cc"],
                    say!("gcc or clang", "gcc 또는 clang"),
                )?,
                "c",
                C_STANDARDS,
            ),
        };
        let set = |launch: Launch, name| match absolute_search_path(name) {
            Some(folders) => launch.set(name, folders),
            None => launch,
        };
        let launch = SEARCH_PATHS.into_iter().fold(launch.set("LC_ALL", "C"), set);
        let (question, folder) = (unit.workspace.supply("question.h", QUESTION)?, unit.folder());
        unit.workspace.make_folder(&folder)?;
        let limits = Limits { time: Duration::from_secs(120), ..Limits::default() };
        let mut said = String::new();
        for (index, standard) in standards.iter().enumerate() {
            let mut command = launch.command(unit.workspace, &folder, &limits);
            command.args([&format!("-std={standard}"), "-E", "-dM", "-v", "-x", language]);
            command.arg(&question);
            let ran = Process::run(command, None, &limits).map_err(|it| launch.failed(&it))?;
            said = ran.prints.replace(&*folder.to_string_lossy(), ".");
            if ran.stop == Stop::Exited(Exit::Code(0)) {
                // Now and then GCC lists them in another order, which must not look like a new version.
                let macros = String::from_utf8_lossy(&ran.answer);
                let macros = String::from_iter(BTreeSet::from_iter(macros.split_inclusive('\n')));
                let back_end = regex!(r#"(?m)^ (?:"(/[^"]+)"|(/\S+)) .*-E "#).captures(&said);
                return Ok(Self {
                    is_cpp,
                    standards: &standards[index..],
                    include_folders: include_folders(&said),
                    back_end: back_end.map(|found| found.extract::<1>().1[0].into()),
                    launch: Launch { version: Some(format!("{said}{macros}")), ..launch },
                    macros,
                });
            }
        }
        let last = said.trim().lines().last().unwrap_or_default();
        Err(BuildError::ToolFailed(launch.name(), unit.workspace.unmirror_text(last)).into())
    }

    /// The value of a macro that is a number.
    pub fn number(&self, name: &str) -> Option<u64> {
        let (_, rest) = self.macros.split_once(&format!("#define {name} "))?;
        rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    }

    pub fn is_clang(&self) -> bool {
        self.number("__clang__").is_some()
    }

    pub fn is_apple(&self) -> bool {
        self.number("__apple_build_version__").is_some()
    }

    /// The major version of LLVM's standard library, if that is the one in use.
    pub fn libcpp(&self) -> Option<u64> {
        // 15.0.7 is 15007, and 16.0.6 is 160006.
        self.number("_LIBCPP_VERSION").map(|it| it / if it < 100_000 { 1_000 } else { 10_000 })
    }

    pub fn name(&self) -> &'static str {
        match (self.is_apple(), self.is_clang()) {
            (true, _) => "Apple Clang",
            (_, true) => "Clang",
            _ => "GCC",
        }
    }

    pub fn version(&self) -> String {
        let parts = match self.is_clang() {
            true => ["__clang_major__", "__clang_minor__"],
            false => ["__GNUC__", "__GNUC_MINOR__"],
        };
        parts.map(|name| self.number(name).unwrap_or(0).to_string()).join(".")
    }

    /// The folders that the user has added to the linker's.
    pub fn library_folders(&self) -> impl Iterator<Item = PathBuf> {
        let given = self.launch.variables.iter().filter(|(name, _)| *name == "LIBRARY_PATH");
        given.flat_map(|(_, folders)| std::env::split_paths(folders))
    }
}

/// The compiler runs in a scratch folder, where the user's relative paths would lead nowhere.
fn absolute_search_path(variable: &str) -> Option<OsString> {
    let given = std::env::var_os(variable)?;
    let folders = std::env::split_paths(&given).map(|it| std::path::absolute(&it).unwrap_or(it));
    std::env::join_paths(folders).ok()
}

fn include_folders(said: &str) -> Vec<PathBuf> {
    let listed = said.lines().skip_while(|line| !line.ends_with("search starts here:"));
    let listed = listed.take_while(|line| !line.starts_with("End of search list"));
    let absent = regex!(r#"(?m)^ignoring nonexistent directory "(.*)""#).captures_iter(said);
    let absent = absent.map(|found| Path::new(&found[1]).to_owned());
    listed.filter_map(|line| line.strip_prefix(' ')).map(PathBuf::from).chain(absent).collect()
}
