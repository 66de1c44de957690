//! Finds the Java Development Kit, and the libraries that the user has put on the class path.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use regex::regex;

use crate::run::build_error::BuildError;
use crate::run::error::SetupError;
use crate::run::language::definition::Unit;
use crate::run::launch::Launch;
use crate::run::tree::has_extension;
use crate::text::{Words, say};

fn package() -> Words {
    say!("a Java Development Kit, 11 or later", "JDK 11 이상")
}
/// The variables that pass options to every tool of a JDK.
pub const ENVIRONMENT: &[&str] = &["JAVA_", "JDK_", "_JAVA_"];

/// `javac` or `java`, with its version.
pub fn tool(name: &'static str, unit: &Unit) -> Result<Launch, SetupError> {
    // The JVM takes the encoding of file names from the locale, and classes may have Korean names.
    let locale = if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" };
    // Classes must not run on an older machine than they were compiled for.
    let javac =
        Launch::find_described(&["javac"], package()).ok().and_then(|it| home(it.program.as_ref()));
    let own = javac.map(|home| home.join("bin").join(name)).filter(|own| own.is_file());
    let mut tool =
        own.map_or_else(|| Launch::find_described(&[name], package()), |own| Ok(Launch::new(own)))?;
    let release = home(tool.program.as_ref()).map(|home| home.join("release"));
    let release = release.and_then(|file| std::fs::read_to_string(file).ok()).unwrap_or_default();
    tool.version = Some(match regex!(r#"JAVA_VERSION="(?:1\.)?(.*)""#).captures(&release) {
        Some(found) => format!("{}\n{release}", &found[1]),
        // A version manager's script, or the stub of macOS, chooses a JDK each time that it runs.
        None => match tool.clone().with(["--version"]).ask(unit.workspace, &unit.folder()) {
            // That flag came with version 9.
            Err(SetupError::Build(BuildError::ToolFailed(_, said)))
                if said.contains("--version") =>
            {
                "8".into()
            }
            asked => asked?,
        },
    });
    Ok(tool.set("LC_ALL", locale))
}

/// The JDK that a program belongs to, unless it only stands in for one.
fn home(program: &Path) -> Option<PathBuf> {
    let home = program.canonicalize().ok()?.parent()?.parent()?.to_owned();
    home.join("release").is_file().then_some(home)
}

/// The jars that `CLASSPATH` names, outright or as `folder/*`. Its folders are left out: `.` is a
/// usual entry, and would bring in whatever was last compiled there.
pub fn jars() -> Vec<PathBuf> {
    let listed = std::env::var_os("CLASSPATH").unwrap_or_default();
    let expand = |entry: PathBuf| {
        let entry = std::path::absolute(&entry).unwrap_or(entry);
        let Some(folder) = entry.parent().filter(|_| entry.ends_with("*")) else {
            return vec![entry];
        };
        let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = files.map(|file| file.path()).collect();
        files.sort();
        files
    };
    let files = std::env::split_paths(&listed).flat_map(expand);
    files.filter(|file| has_extension(file, &["jar"]) && file.is_file()).collect()
}

pub fn class_path(first: &Path, others: &[PathBuf]) -> OsString {
    let mut path = OsString::from(first);
    path.extend(others.iter().flat_map(|other| [":".as_ref(), other.as_os_str()]));
    path
}
