//! What a file's name says about it.

use std::path::Path;

use regex::regex;

fn name(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether it or its folder is named as an example is.
pub fn is_example(path: &Path) -> bool {
    let signs = regex!(
        r"(?i:example|sample|demo|(?:^|[^a-z]|input|data)(?:test|small|tiny|mini|short|mock)|(?:^|[^a-z])(?:ex|eg|tst)(?:$|[^a-z])|[\d_.-]t(?:$|\.))|Test"
    );
    let folder = regex!(r"(?i)^(?:examples?|samples?|tests?|test[_-]?(?:inputs?|data))$");
    signs.is_match(&name(path)) || path.parent().is_some_and(|it| folder.is_match(&name(it)))
}

/// Whether it has an extension that people give to inputs.
pub fn has_input_extension(path: &Path) -> bool {
    let known = regex!(r"(?i)[^.]\.(?:txt|text|in|inp|input|dat|data|aoc|puzzle|real|prod)$");
    known.is_match(&name(path)) && name(path) != "CMakeLists.txt"
}

pub fn may_be_data(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    has_input_extension(path)
        || is_example(path) && extension.len() > 3
        || extension.chars().all(|c| c.is_ascii_digit())
}

pub fn says_input(path: &Path) -> bool {
    regex!(r"(?i)input|puzzle|^in\b|^data\b").is_match(&name(path))
}

/// Whether it is named as a file for a program's answer is.
pub fn says_answer(path: &Path) -> bool {
    regex!(
        r"(?i)\.(?:out|ans|sol|res)$|output|out\d*\.\w+$|^(?:out|ans|res)(?:$|[^a-z])|answer|result"
    )
    .is_match(&name(path))
}

/// The same for a string in a source, where a word with no extension may be anything.
pub fn spells_an_answer_file(literal: &str) -> bool {
    literal.contains('.') && says_answer(literal.as_ref())
}

/// Whether it is named as a file for a program's own notes is.
pub fn is_log(path: &Path) -> bool {
    regex!(r"(?i)debug|(?:^|[^a-z])(?:logs?|dbg|trace|(?:std)?err(?:ors?)?|dump|cache|te?mp)(?:$|[^a-z]|file)")
        .is_match(&name(path))
}

/// A helper that downloads inputs or submits answers needs such a file. It gets none.
pub fn is_token(path: &Path) -> bool {
    let is_text = may_be_data(path) || path.extension().is_some_and(|it| it == "cookie");
    let signs = regex!(r"(?i)session|cookie|(?:^|[^a-z])token(?:$|[^a-z])|secret");
    name(path).starts_with(".env") || is_text && signs.is_match(&name(path))
}

/// Whether a folder holds what a tool made or fetched.
pub fn is_generated(folder: &Path) -> bool {
    let name = name(folder);
    let is_known = regex!(
        r"^(?:node_modules|__pycache__|site-packages|target|build|out|dist|obj|cmake-build.*|zig-(?:cache|out))$"
    );
    is_known.is_match(&name)
        || (name.starts_with('.') && name != ".cargo")
        || ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|mark| folder.join(mark).exists())
}

/// The numbers in a path, such as a day's and a year's, from the last to the first.
pub fn numbers(path: &Path) -> Vec<u32> {
    let text = path.to_string_lossy();
    let all = regex!("[0-9]+").find_iter(&text).filter_map(|it| it.as_str().parse().ok());
    let mut numbers: Vec<u32> = all.collect();
    numbers.reverse();
    numbers
}

/// A name without what languages spell differently: `startswith` for `startsWith` and `starts_with`.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn examples_are_told_from_inputs() {
        for name in ["Day04_test.txt", "sample/04.in", "dayFourTestInput.txt", "4.ex", "data_t.txt"]
        {
            assert!(is_example(Path::new(name)), "{name}");
        }
        for name in ["input.txt", "latest.txt", "test/resources/4.txt", "next.in", "day04"] {
            assert!(!is_example(Path::new(name)), "{name}");
        }
    }
}
