//! Finds the tasks of a corpus, and what each of their files is for.

use std::path::{Path, PathBuf};

use regex::Regex;

use crate::record::Role;

/// What public collections call a statement. The first that a task has is used, after `statement.*`.
const STATEMENTS: [&str; 5] = ["en.md", "ja.md", "problem.md", "README_EN.md", "README.md"];

pub struct Task {
    pub name: String,
    pub folder: PathBuf,
    /// The file to draft the puzzle from, unless the folder has a `puzzle.toml`.
    pub statement: Option<String>,
    pub references: Vec<String>,
    /// The files to check.
    pub solutions: Vec<(Role, String)>,
}

/// The wanted tasks in order of name, or a line for each that lacks a file.
pub fn find(corpus: &Path, is_wanted: &dyn Fn(&str) -> bool) -> Result<Vec<Task>, String> {
    let mut names = names_in(corpus, Path::is_dir)?;
    if names.is_empty() {
        return Err(format!("{} has no folder of a task; see docs/corpus.md", corpus.display()));
    }
    names.retain(|name| is_wanted(name));
    if names.is_empty() {
        return Err("--only matches no task's name".into());
    }
    let (mut tasks, mut faults) = (Vec::new(), Vec::new());
    for name in names {
        match read(corpus.join(&name), name) {
            Ok(task) => tasks.push(task),
            Err(fault) => faults.push(fault),
        }
    }
    if faults.is_empty() { Ok(tasks) } else { Err(faults.join("\n       ")) }
}

fn read(folder: PathBuf, name: String) -> Result<Task, String> {
    let files = names_in(&folder, Path::is_file)?;
    // `wrong.py`, `wrong.2.py`, `wrong-slow.py` and `wrong2.py` are all wrong solutions.
    let called = |stem: &str| {
        let pattern = Regex::new(&format!(r"^{stem}([-_.0-9].*)?\.\w+$")).unwrap();
        files.iter().filter(move |file| pattern.is_match(file)).cloned()
    };
    let has = |name: &&str| files.iter().any(|file| file == name);
    let statement = if has(&"puzzle.toml") {
        None
    } else {
        let found =
            called("statement").chain(STATEMENTS.into_iter().filter(has).map(Into::into)).next();
        Some(found.ok_or(format!("{} has no statement.* or puzzle.toml", folder.display()))?)
    };
    let references: Vec<_> = called("right").collect();
    let wrong = called("wrong").map(|file| (Role::Wrong, file));
    let solutions: Vec<_> = wrong.chain(called("other").map(|file| (Role::Other, file))).collect();
    let is_draft_only = statement.is_some() && solutions.is_empty();
    if references.is_empty() && !is_draft_only {
        return Err(format!("{} has no right.*, the accepted solution", folder.display()));
    }
    Ok(Task { name, folder, statement, references, solutions })
}

/// The sorted names of the entries of one kind, without hidden ones.
fn names_in(folder: &Path, is_kind: fn(&Path) -> bool) -> Result<Vec<String>, String> {
    let unreadable = |error| format!("cannot read the folder {}: {error}", folder.display());
    let mut names = Vec::new();
    for entry in folder.read_dir().map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_kind(&entry.path()) && !name.starts_with('.') {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
