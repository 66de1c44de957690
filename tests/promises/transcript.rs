//! Replays a transcript, in a copy of its release's `files/`.
//!
//! A transcript is steps with blank lines between them. Lines that start with `#` are comments.
//!
//! | a step's first line | does |
//! |---|---|
//! | `$ ARGUMENTS` | runs the binary; `'…'` quotes an argument, and `< PATH` is standard input |
//! | `> PATH` | writes the step's `\|` lines to a file |
//! | `< PATH` | reads a file, as if a command had printed it |
//!
//! | a further line | holds if |
//! |---|---|
//! | `status N` | that is the exit status; without this line it must be 0 |
//! | `\|TEXT` | these lines together are the whole output |
//! | `sha256 HEX` | that is the whole output's hash |
//! | `has TEXT`, `lacks TEXT` | the output has, or lacks, this text |
//! | `json VALUE` | a line of the output, after that of the last `json`, [`covers`] the value |
//! | `measured` | always; the step rests on timing, so it may be tried again |

use std::path::Path;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::{Desk, Ran, finish, puzzlebench, root};

/// How often a `measured` step is tried.
const ATTEMPTS: usize = 4;

pub fn replay(release: &str, name: &str) {
    let (folder, desk) = (root().join("tests/promises").join(release), Desk::new());
    desk.copy(&folder.join("files"), "");
    let transcript = std::fs::read_to_string(folder.join(name).with_extension("txt")).unwrap();
    let mut broken = Vec::new();
    for step in transcript.split("\n\n") {
        let lines: Vec<&str> = step.lines().filter(|line| !line.starts_with('#')).collect();
        let Some((action, promises)) = lines.split_first() else { continue };
        if let Some(path) = action.strip_prefix("> ") {
            desk.write(path, &text(promises));
            continue;
        }
        let attempt = || {
            let ran = act(action, &desk.path(""));
            let promise = first_broken(promises, &ran)?;
            Some(format!("{action}\nbreaks: {promise}\ngave: {:.3000}\n{}", ran.out, ran.err))
        };
        let retries = if promises.contains(&"measured") { ATTEMPTS - 1 } else { 0 };
        broken.extend((0..retries).fold(attempt(), |failure, _| failure.and_then(|_| attempt())));
    }
    assert!(broken.is_empty(), "{release}/{name}.txt:\n\n{}", broken.join("\n"));
}

fn text(lines: &[&str]) -> String {
    lines.iter().filter_map(|line| Some(format!("{}\n", line.strip_prefix('|')?))).collect()
}

fn act(action: &str, folder: &Path) -> Ran {
    let read = |path| std::fs::read_to_string(folder.join(path));
    if let Some(path) = action.strip_prefix("< ") {
        return match read(path) {
            Ok(out) => Ran { status: 0, out, err: String::new() },
            Err(error) => Ran { status: 2, out: String::new(), err: error.to_string() },
        };
    }
    let command = action.strip_prefix('$').unwrap_or_else(|| panic!("{action} starts no step"));
    let (words, input) = match command.split_once(" < ") {
        Some((words, path)) => (words, read(path).unwrap()),
        None => (command, String::new()),
    };
    let words = regex::regex!(r"'([^']*)'|(\S+)").captures_iter(words);
    let words = words.map(|word| word.extract::<1>().1[0]);
    finish(puzzlebench().current_dir(folder).args(words).stdin(input))
}

fn first_broken(promises: &[&str], ran: &Ran) -> Option<String> {
    let status = promises.iter().find_map(|line| line.strip_prefix("status ")).unwrap_or("0");
    if ran.status.to_string() != status {
        return Some(format!("status {status}, with {}", ran.status));
    }
    let whole = text(promises);
    if !whole.is_empty() && whole != ran.out {
        return Some(whole);
    }
    let mut documents = ran.out.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let mut holds = |line: &str| match line.split_once(' ').unwrap_or((line, "")) {
        _ if line.starts_with('|') => true,
        ("status" | "measured", _) => true,
        ("has", text) => ran.out.contains(text),
        ("lacks", text) => !ran.out.contains(text),
        ("sha256", hash) => {
            let bytes = Sha256::digest(&ran.out);
            bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>() == hash
        }
        ("json", value) => {
            let promised = serde_json::from_str(value).unwrap();
            documents.any(|document| covers(&document, &promised))
        }
        _ => panic!("{line} is no promise"),
    };
    promises.iter().find(|line| !holds(line)).map(|line| (*line).to_owned())
}

/// Whether `actual` is `promised`, but for further fields. A promised `"<string>"`, `"<integer>"`,
/// `"<number>"` or `"<strings>"` stands for any value of that type.
fn covers(actual: &Value, promised: &Value) -> bool {
    match (actual, promised) {
        (Value::Object(actual), Value::Object(promised)) => promised
            .iter()
            .all(|(key, promised)| actual.get(key).is_some_and(|it| covers(it, promised))),
        (Value::Array(actual), Value::Array(promised)) => {
            actual.len() == promised.len() && actual.iter().zip(promised).all(|(a, b)| covers(a, b))
        }
        _ => match promised.as_str() {
            Some("<string>") => actual.is_string(),
            Some("<integer>") => actual.is_u64(),
            Some("<number>") => actual.is_number(),
            Some("<strings>") => {
                actual.as_array().is_some_and(|it| it.iter().all(Value::is_string))
            }
            _ => actual == promised,
        },
    }
}

#[test]
fn a_new_field_keeps_a_promise_and_a_lost_or_retyped_one_breaks_it() {
    let keeps = |out: &str| {
        let ran = Ran { status: 0, out: out.to_owned(), err: String::new() };
        first_broken(&[r#"json {"a":"<integer>","b":{"c":null}}"#], &ran).is_none()
    };
    assert!(keeps(r#"{"a":1,"b":{"c":null,"new":1},"new":2}"#));
    assert!(!keeps(r#"{"a":1,"b":{}}"#));
    assert!(!keeps(r#"{"a":"1","b":{"c":null}}"#));
}
