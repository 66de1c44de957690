//! Tells what this machine lacks from what is wrong with a source.
//!
//! A tool that is too old cannot know that it is: it reports a syntax error or an unknown name. So
//! each language lists what its later versions added, and a failure counts as the toolchain's only
//! if the source shows such a feature and the installed version comes before it.

use regex::{Regex, regex};

use crate::run::build_error::{BuildError, Install, Needs};
use crate::run::code::Code;

/// How many lines of a tool's messages an error quotes.
const QUOTED_LINES: usize = 4;

/// The version that added a feature, and the signs that together show it in use.
pub type Feature = (&'static str, &'static [Sign]);

pub enum Sign {
    /// A pattern over the tool's messages.
    Said(&'static str),
    /// A pattern over a source, without its comments and strings.
    Text(&'static str),
    /// A tree-sitter query over a source that has no syntax error.
    Syntax(&'static str),
}

/// A query for any source that has no syntax error.
pub const PARSES: Sign = Sign::Syntax("(_) @node");

pub struct Toolchain<'a> {
    /// What to install, without a version.
    pub name: &'static str,
    /// Any text whose first number is the version.
    pub version: &'a str,
}

impl Toolchain<'_> {
    /// The error, if the failure shows a feature that came after this version.
    pub fn too_old(&self, features: &[Feature], log: &str, codes: &[&Code]) -> Option<BuildError> {
        let installed = Some(numbers(self.version)).filter(|it| !it.is_empty())?;
        let find = |pattern, text| Regex::new(pattern).ok()?.find(text);
        let shows = |sign: &Sign| match sign {
            Sign::Said(pattern) => find(pattern, log).is_some(),
            Sign::Text(pattern) => codes.iter().any(|code| find(pattern, &code.bare).is_some()),
            Sign::Syntax(query) => codes.iter().any(|code| code.is_parsed() && code.has(query)),
        };
        let later = features.iter().filter(|(since, _)| numbers(since) > installed);
        let used = later.filter(|(_, signs)| signs.iter().all(shows));
        let (since, signs) = used.max_by_key(|(since, _)| numbers(since))?;
        let complaint = signs.iter().find_map(|sign| match sign {
            Sign::Said(pattern) => find(pattern, log),
            _ => None,
        });
        let said = quote(log, complaint.map_or(0, |found| found.start()));
        Some(self.needs(Needs::Version((*since).to_owned()), said))
    }

    /// The error, if the tool itself names the version that it needs, as `pattern`'s first group.
    pub fn told_too_old(&self, pattern: &Regex, log: &str) -> Option<BuildError> {
        let version = pattern.captures(log)?.get(1)?;
        (numbers(version.as_str()) > numbers(self.version)).then(|| {
            self.needs(Needs::Version(version.as_str().to_owned()), quote(log, version.start()))
        })
    }

    pub fn needs(&self, needs: Needs, said: String) -> BuildError {
        let found = number(self.version).to_owned();
        BuildError::OldToolchain { toolchain: self.name, found, needs, said }
    }
}

/// `at` is where the messages name the library.
pub fn missing(library: &str, install: Install, log: &str, at: usize) -> BuildError {
    BuildError::MissingLibrary { library: library.to_owned(), install, said: quote(log, at) }
}

/// The line of a log that holds an offset, with the indented lines that explain it.
pub fn quote(log: &str, at: usize) -> String {
    let start = log[..at].rfind('\n').map_or(0, |end| end + 1);
    let next = regex!(r"^(?:\S+:\d+:|error\b|\d+ errors?$|$)");
    let mut lines = log[start..].lines();
    let first = lines.next();
    let rest = lines.take_while(|line| !next.is_match(line));
    first.into_iter().chain(rest).take(QUOTED_LINES).collect::<Vec<_>>().join("\n")
}

/// A log whose places are spelled `file:line:column`, from one with `file(line,column)`.
pub fn with_colons(log: &str) -> String {
    regex!(r"(?m)^(.+?)\((\d+),(\d+)\): ").replace_all(log, "$1:$2:$3: ").into_owned()
}

/// Whether `name` is one of the blank-separated `standard` names, or a slip of the hand for one.
/// Short names are a letter away from real libraries, as `json` is from `ujson`, so for those only
/// the same letters count.
pub fn is_meant_as_standard(name: &str, standard: &str) -> bool {
    let name = name.to_lowercase();
    let letters = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    let is_meant = |known: &str| {
        strsim::osa_distance(&name, known) <= 1
            && (letters(&name) == letters(known)
                || (known.len() > 4 && !name.contains(|c: char| c.is_ascii_digit())))
    };
    standard.split_whitespace().any(is_meant)
}

fn number(text: &str) -> &str {
    regex!(r"\d+(?:\.\d+)*").find(text).map_or("", |found| found.as_str())
}

fn numbers(text: &str) -> Vec<u64> {
    number(text).split('.').flat_map(str::parse).collect()
}

/// Panics unless every pattern and query of a table is valid.
#[cfg(test)]
pub fn assert_valid(features: &[Feature], grammar: &crate::run::code::Grammar) {
    for sign in features.iter().flat_map(|(_, signs)| *signs) {
        match sign {
            Sign::Said(pattern) | Sign::Text(pattern) => drop(Regex::new(pattern).unwrap()),
            Sign::Syntax(query) => {
                drop(tree_sitter::Query::new(&(grammar.parser)(), query).unwrap())
            }
        }
    }
}

/// What an error asks for, in a word or two.
#[cfg(test)]
pub fn wanted(error: Option<BuildError>) -> String {
    match error {
        Some(BuildError::OldToolchain { needs: Needs::Version(version), .. }) => version,
        Some(BuildError::OldToolchain { needs, .. }) => format!("{needs:?}"),
        Some(BuildError::MissingLibrary { library, .. }) => library,
        other => other.map_or("nothing".to_owned(), |error| format!("{error:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compared_by_their_numbers_and_the_latest_feature_decides() {
        const FEATURES: &[Feature] = &[("1.9", &[Sign::Said("a")]), ("1.21", &[Sign::Said("b")])];
        let needs =
            |version, log| wanted(Toolchain { name: "Go", version }.too_old(FEATURES, log, &[]));
        assert_eq!(needs("go1.8.3", "a b"), "1.21");
        assert_eq!(needs("go1.8.3", "a"), "1.9");
        assert_eq!(needs("go1.19.8", "a"), "nothing");
        assert_eq!(needs("go1.21.0", "a b"), "nothing");
        assert_eq!(needs("unknown", "a b"), "nothing");
    }

    #[test]
    fn a_slip_is_told_from_a_library_with_a_similar_name() {
        let is_meant = |name| is_meant_as_standard(name, "json sys random collections");
        assert!(["jsno", "Sys", "randon", "colections", "json"].into_iter().all(is_meant));
        assert!(!["ujson", "bson", "six", "random2", "numpy"].into_iter().any(is_meant));
    }
}
