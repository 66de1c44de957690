//! Tells a build that failed for want of something on this machine from a compile error.
//!
//! Only the first error counts. Those after it may be its consequences.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use regex::{Regex, regex};

use super::compiler::Compiler;
use super::features::{self, Absent};
use super::{libraries, standard};
use crate::run::build_error::{BuildError, Install, Needs};
use crate::run::language::definition::Source;
use crate::text::say;

/// How many of a library's headers are searched for a function.
const MOST_HEADERS: usize = 500;

/// `is_newest` if the `log` is of the newest standard that the compiler has. Under an older one, a
/// missing feature says nothing of the compiler.
pub fn find(
    compiler: &Compiler,
    sources: &[&Source],
    log: &str,
    is_newest: bool,
) -> Option<BuildError> {
    if let Some(lack) = unlinked(compiler, sources, log) {
        return Some(lack);
    }
    // GCC's own words for valid code that it cannot build.
    if let Some(said) = regex!(r"(?m)^.*: sorry, unimplemented: .*").find(log) {
        return Some(BuildError::Unimplemented(said.as_str().to_owned()));
    }
    let first = regex!(r"(?m)^.*?\berror: (.*(?:\n[^\n]*\n[ |]*[~^].*)?)").captures(log)?;
    let (said, error) = (first[0].to_owned(), &first[1]);
    let header = regex!(r"^(?:(.+): No such file or directory|'(.+)' file not found)");
    if let Some(found) = header.captures(error) {
        let header = found.extract::<1>().1[0];
        return missing_header(compiler, header, error.contains(&format!("<{header}>")), said);
    }
    let extension = regex!(r"^[^\n]*'(_Find_first|_Find_next|__gnu_cxx|__gnu_pbds|__gcd|__lg)'");
    if let Some(found) = extension.captures(error).filter(|_| compiler.libcpp().is_some()) {
        let library = format!("libstdc++ ({})", &found[1]);
        return Some(BuildError::MissingLibrary { library, install: libraries::gcc(), said });
    }
    let uses_namespace =
        |it: &&Source| regex!(r"using\s+(?:namespace\s+)?std\b").is_match(&it.code.bare);
    let absent = features::absent(compiler, error, sources.iter().any(uses_namespace));
    absent.filter(|_| is_newest).map(|absent| too_old(compiler, absent, said))
}

fn too_old(compiler: &Compiler, absent: Absent, said: String) -> BuildError {
    let mut toolchain = compiler.name();
    let mut found = compiler.version();
    let needs = match absent {
        Absent::Perhaps => Needs::NewerOrMistaken,
        Absent::Surely(gcc) if !compiler.is_clang() && compiler.number("__GNUC__") < Some(gcc) => {
            Needs::Version(gcc.to_string())
        }
        // Clang on Linux borrows the library of the GCC beside it.
        Absent::Surely(gcc) => match compiler.number("_GLIBCXX_RELEASE") {
            Some(release) if release < gcc && regex!("named|not found").is_match(&said) => {
                (toolchain, found) = ("GCC", release.to_string());
                Needs::Version(gcc.to_string())
            }
            _ => Needs::Newer,
        },
    };
    BuildError::OldToolchain { toolchain, found, needs, said }
}

fn missing_header(
    compiler: &Compiler,
    header: &str,
    is_angled: bool,
    said: String,
) -> Option<BuildError> {
    let install = if standard::is_of_cpp(header) && !compiler.is_cpp {
        return None;
    } else if let Some(gcc) = standard::since(header) {
        return Some(too_old(compiler, Absent::Surely(gcc), said));
    } else if standard::is_of_c(header) || standard::is_of_cpp(header) {
        let package = say!(
            "the standard library of {compiler}",
            "{compiler} 표준 라이브러리",
            compiler = compiler.name()
        );
        Install::OnPath { package, variable: "CPATH" }
    } else if is_angled && standard::is_misspelt(header) {
        return None;
    } else {
        libraries::with_header(header)
    };
    Some(BuildError::MissingLibrary { library: header.to_owned(), install, said })
}

/// A library that the linker does not find, or a function that only a library's header declares.
fn unlinked(compiler: &Compiler, sources: &[&Source], log: &str) -> Option<BuildError> {
    let absent = regex!(
        r"(?m)^.*(?:(?:cannot find|unable to find library|library not found for) -l([\w+.-]+)|library '(.+)' not found).*"
    );
    if let Some((said, [name])) = absent.captures(log).map(|found| found.extract()) {
        let (library, install) = (format!("lib{name}"), libraries::with_name(name));
        return Some(BuildError::MissingLibrary { library, install, said: said.to_owned() });
    }
    let symbols: Vec<&str> = libraries::undefined(log).collect();
    if symbols.is_empty() {
        return None;
    }
    let headers = library_headers(compiler, sources);
    symbols.into_iter().find_map(|symbol| {
        let is_declared_in = declared_in(symbol)?;
        if sources.iter().any(|source| is_declared_in(&source.code.bare)) {
            return None;
        }
        let (library, _) = headers.iter().find(|(_, text)| is_declared_in(text))?;
        let package = say!(
            "its compiled part, which a flag like `-lNAME` links",
            "`-lNAME` 같은 플래그로 링크하는 라이브러리 파일"
        );
        Some(BuildError::MissingLibrary {
            library: library.clone(),
            install: Install::OnPath { package, variable: "LDLIBS" },
            said: log.lines().find(|line| line.contains(symbol))?.trim().to_owned(),
        })
    })
}

/// Whether a text declares a linker's symbol: its outermost scope, or else its name after a type.
fn declared_in(symbol: &str) -> Option<impl Fn(&str) -> bool> {
    let found = regex!(r"(\w+)(?:<.*?>)?(::|\(|\[|$)").captures(symbol)?;
    let pattern = match (&found[1], &found[2]) {
        ("main" | "std", _) => return None,
        (scope, "::") => format!(r"\b(namespace|class|struct)\s+(?:\w+\s+)?{scope}\b"),
        (name, _) => {
            format!(r"(?m)(?:^|[;{{}}])\s*(\w+)(?:::\w+|<[^;(]*>|\s+\w+)*[\s*&]+{name}\s*[(;\[]")
        }
    };
    let pattern = Regex::new(&pattern).ok()?;
    let is_type = |word: &str| !["return", "else"].contains(&word);
    Some(move |text: &str| pattern.captures_iter(text).any(|found| is_type(&found[1])))
}

/// The texts of the headers that come from outside the solution and the standard library, each
/// with the name by which the solution reaches it.
fn library_headers(compiler: &Compiler, sources: &[&Source]) -> Vec<(String, String)> {
    let included = |text: &str| -> Vec<String> {
        let names = regex!(r#"#\s*include\s*["<]([^">\n]+)"#).captures_iter(text);
        let is_standard = |name: &String| standard::is_of_c(name) || standard::is_of_cpp(name);
        names.map(|found| found[1].to_owned()).filter(|name| !is_standard(name)).collect()
    };
    let locate = |name: &str, beside: Option<&Path>| {
        let folders = beside.into_iter().chain(compiler.include_folders.iter().map(|it| &**it));
        folders.map(|it| it.join(name)).find(|path| path.is_absolute() && path.is_file())
    };
    let direct = sources.iter().flat_map(|source| included(&source.code.text));
    let mut pending: Vec<(PathBuf, String)> =
        direct.filter_map(|name| Some((locate(&name, None)?, name))).collect();
    let (mut seen, mut headers) = (HashSet::new(), Vec::new());
    while let Some((path, name)) = pending.pop().filter(|_| seen.len() < MOST_HEADERS) {
        if seen.insert(path.clone()) {
            let text =
                String::from_utf8_lossy(&std::fs::read(&path).unwrap_or_default()).into_owned();
            let inner = included(&text).into_iter().filter_map(|it| locate(&it, path.parent()));
            pending.extend(inner.map(|path| (path, name.clone())));
            headers.push((name, text));
        }
    }
    headers
}
