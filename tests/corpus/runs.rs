//! Whole runs, against the real binary.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use tempfile::TempDir;

use crate::command::{self, Args};
use crate::tools;

const STATEMENT: &str = "제한사항\n1 ≤ n ≤ 20\n입출력 예\nn\tresult\n2\t4\n";
const MANIFEST: &str = "input = 'n: int(1..20)'";
const DOUBLES: &str = "def solution(n):\n    return n + n\n";
const SQUARES: &str = "def solution(n):\n    return n * n\n";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn bench(dir: &Path, words: &[&str]) -> Result<String, String> {
    let words = ["corpus", dir.to_str().unwrap()].into_iter().chain(words.iter().copied());
    let mut out = Vec::new();
    command::run(&Args::parse_from(words), &mut out).map(|()| String::from_utf8(out).unwrap())
}

fn paths_in(dir: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(dir).sort_by_file_name();
    entries.into_iter().map(|entry| entry.unwrap().into_path()).collect()
}

#[test]
fn each_file_is_named_under_its_outcome_and_the_corpus_is_left_alone() {
    if !tools::has(&["python3"]) {
        return;
    }
    let marked = STATEMENT.replace("입출력", "n이 행운의 수인 경우만 주어집니다.\n입출력");
    let corpus = folder(&[
        ("notes.txt", "not a task"),
        ("broken/puzzle.toml", "title = 'no input'"),
        ("broken/right.py", DOUBLES),
        ("broken/other.py", DOUBLES),
        ("marked/README.md", &marked),
        ("marked/right.py", DOUBLES),
        ("marked/other.py", SQUARES),
        ("plain/statement.txt", STATEMENT),
        ("plain/right.py", DOUBLES),
        ("plain/wrong.py", SQUARES),
        ("plain/wrong.2.py", DOUBLES),
        ("plain/other.py", DOUBLES),
        ("plain/other-2.py", SQUARES),
        ("story/en.md", "Once upon a time."),
        ("story/right.py", DOUBLES),
        ("story/wrong.py", SQUARES),
    ]);
    let before = paths_in(corpus.path());
    let report = bench(corpus.path(), &["--", "--cases", "20", "--save", "kept"]).unwrap();
    let expected = "\
statements, drafted:
  marked/README.md (with marks)
  plain/statement.txt

statements, refused:
  story/en.md (error: [..]has no [..]examples[..])

wrong solutions, caught:
  plain/wrong.py (wrong-answer, size 3)

wrong solutions, missed:
  plain/wrong.2.py

wrong solutions, not checked:
  story/wrong.py

accepted solutions, passed:
  plain/other.py

accepted solutions, falsely failed:
  marked/other.py (wrong-answer, size 3, with a warning)
  plain/other-2.py (wrong-answer, size 3, with no warning)

accepted solutions, refused:
  broken/other.py (error: [..]input[..])

...
";
    snapbox::assert_data_eq!(report, expected);
    assert_eq!(paths_in(corpus.path()), before);
}

#[test]
fn a_saved_run_shows_what_changed_among_the_tasks_that_are_run_again() {
    if !tools::has(&["python3"]) {
        return;
    }
    let corpus = folder(&[
        ("a/puzzle.toml", MANIFEST),
        ("a/right.py", DOUBLES),
        ("a/wrong.py", DOUBLES),
        ("b/statement.txt", STATEMENT),
    ]);
    let saved = tempfile::NamedTempFile::new().unwrap();
    let saved = saved.path().to_str().unwrap();
    bench(corpus.path(), &["--save", saved]).unwrap();
    fs::write(corpus.path().join("a/wrong.py"), SQUARES).unwrap();
    let report = bench(corpus.path(), &["--since", saved, "--only", "^a$"]).unwrap();
    let changes = "\nchanged outcome:\n  a/wrong.py: missed -> caught (wrong-answer, size 3)\n";
    assert!(report.ends_with(changes), "{report}");
}

#[test]
fn drafts_and_reports_are_kept_beside_their_statements() {
    if !tools::has(&["python3"]) {
        return;
    }
    let corpus = folder(&[
        ("a/en.md", STATEMENT),
        ("a/right.py", DOUBLES),
        ("a/wrong.py", SQUARES),
        ("b/en.md", "Once upon a time."),
    ]);
    let outside = folder(&[]);
    let kept = outside.path().join("kept");
    bench(corpus.path(), &["--keep", kept.to_str().unwrap()]).unwrap();
    for (file, words) in [
        ("a/en.md", STATEMENT),
        ("a/draft/puzzle.toml", "n: int(1..20)"),
        ("a/wrong.py.json", "--from en.md/en.md"),
        ("b/draft.error", "examples"),
    ] {
        assert!(fs::read_to_string(kept.join(file)).unwrap().contains(words), "{file}");
    }
}

#[test]
fn java_solutions_are_checked_under_the_names_of_a_corpus() {
    if !tools::has(&["java", "javac"]) {
        return;
    }
    let java = |answer| {
        format!("public class Solution {{ public int solution(int n) {{ return {answer}; }} }}")
    };
    let corpus = folder(&[
        ("a/statement.txt", STATEMENT),
        ("a/right.java", &java("n + n")),
        ("a/wrong.2.java", &java("n * n")),
    ]);
    let report = bench(corpus.path(), &[]).unwrap();
    assert!(report.contains("caught:\n  a/wrong.2.java (wrong-answer, size 3)\n"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_binary_that_hangs_or_crashes_is_counted_and_the_run_goes_on() {
    let corpus = folder(&[
        ("a/puzzle.toml", MANIFEST),
        ("a/right.py", ""),
        ("a/wrong.py", ""),
        ("a/other.py", ""),
    ]);
    let binary = "tests/corpus/faulty-binary.sh";
    let report = bench(corpus.path(), &["--binary", binary, "--timeout", "3"]).unwrap();
    let names = "wrong solutions, timed out:\n  a/wrong.py\n\n\
        accepted solutions, crashed:\n  a/other.py (exit status: 101, panicked)\n";
    assert!(report.starts_with(names), "{report}");
}

#[test]
fn without_a_folder_the_benchmark_says_that_it_skips() {
    let mut out = Vec::new();
    command::run(&Args::parse_from(["corpus"]), &mut out).unwrap();
    assert!(out.starts_with(b"corpus: skipped"));
}

#[test]
fn a_bad_corpus_or_argument_is_refused_with_the_reason() {
    let corpus = folder(&[
        ("good/puzzle.toml", MANIFEST),
        ("good/right.py", DOUBLES),
        ("no-right/puzzle.toml", MANIFEST),
        ("no-statement/right.py", DOUBLES),
    ]);
    let dir = corpus.path();
    let [inside, manifest] = ["run.json", "good/puzzle.toml"].map(|name| dir.join(name));
    let [inside, manifest] = [&inside, &manifest].map(|path| path.to_str().unwrap());
    for (dir, words, reason) in [
        (Path::new("examples/puzzles"), &[][..], "is inside the repository"),
        (&dir.join("missing"), &[], "cannot find"),
        (Path::new(manifest), &[], "cannot read the folder"),
        (&dir.join("good"), &[], "has no folder of a task"),
        (dir, &[], "no-right has no right.*"),
        (dir, &[], "no-statement has no statement.* or puzzle.toml"),
        (dir, &["--only", "bad"], "matches no task"),
        (dir, &["--only", "good", "--save", inside], "name a file outside the corpus"),
        (dir, &["--only", "good", "--keep", inside], "name a new folder outside the corpus"),
        (dir, &["--only", "good", "--since", manifest], "is not a run that --save wrote"),
        (dir, &["--only", "good", "--binary", "missing"], "cannot find missing"),
    ] {
        let error = bench(dir, words).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}
