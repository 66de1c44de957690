//! Runs the binary on a copy of one task, and sorts what it says into outcomes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use wait_timeout::ChildExt;
use walkdir::WalkDir;

use crate::record::{Entry, INFERRED, MANY_ANSWERS, Outcome, Role};
use crate::task::Task;

/// The puzzle folder, inside a task's scratch folder.
const PUZZLE: &str = "puzzle";

/// The samples that may lie beside a statement.
const SAMPLES: &str = "test";

/// How long a stopped puzzlebench gets to end the programs that it started.
const GRACE: Duration = Duration::from_secs(5);

pub struct Driver {
    binary: PathBuf,
    flags: Vec<String>,
    timeout: Duration,
    keep: Option<PathBuf>,
    /// Each run starts with an empty cache, so that no run gains from an earlier one.
    cache: TempDir,
}

/// How one command ended.
struct Ended {
    /// `None` if it had to be stopped.
    status: Option<ExitStatus>,
    stdout: String,
    stderr: String,
    seconds: f64,
}

impl Driver {
    pub fn new(
        binary: PathBuf,
        flags: Vec<String>,
        timeout: Duration,
        keep: Option<PathBuf>,
    ) -> Result<Self, String> {
        let cache = tempfile::tempdir().map_err(|error| error.to_string())?;
        Ok(Self { binary, flags, timeout, keep, cache })
    }

    /// Gives `record` an entry for the statement, if there is one, and for each solution.
    pub fn run(&self, task: &Task, record: &mut dyn FnMut(Entry)) -> io::Result<()> {
        let scratch = tempfile::tempdir()?;
        let scratch = scratch.path();
        let entry = |role, file: &str| Entry {
            task: task.name.clone(),
            file: file.to_owned(),
            role,
            outcome: Outcome::NotChecked,
            detail: String::new(),
            warned: false,
            seconds: 0.0,
        };
        // A file is alone in its folder, as on a judge. Two Java solutions would otherwise clash.
        let place = |file: &str| {
            fs::create_dir(scratch.join(file))?;
            let path = format!("{file}/{file}");
            fs::copy(task.folder.join(file), scratch.join(&path)).map(|_| path)
        };
        let kept = self.keep.as_ref().map(|keep| keep.join(&task.name));
        kept.iter().try_for_each(fs::create_dir)?;

        let mut puzzle = PUZZLE.to_owned();
        if let Some(file) = &task.statement {
            puzzle = place(file)?;
            if task.folder.join(SAMPLES).is_dir() {
                copy_folder(&task.folder.join(SAMPLES), &scratch.join(file).join(SAMPLES))?;
            }
            let ended = self.call(scratch, &["new", PUZZLE, "--from", &puzzle])?;
            let manifest = fs::read_to_string(scratch.join(PUZZLE).join("puzzle.toml")).ok();
            let draft = of_draft(entry(Role::Statement, file), &ended, manifest);
            let is_drafted = draft.outcome == Outcome::Drafted;
            record(draft);
            if let Some(kept) = &kept {
                fs::copy(task.folder.join(file), kept.join(file))?;
                match is_drafted {
                    true => copy_folder(&scratch.join(PUZZLE), &kept.join("draft"))?,
                    false => ended.keep(kept, "draft")?,
                }
            }
            if !is_drafted {
                task.solutions.iter().for_each(|(role, file)| record(entry(*role, file)));
                return Ok(());
            }
        } else {
            copy_folder(&task.folder, &scratch.join(PUZZLE))?;
        }
        let references = task.references.iter().map(|file| place(file));
        let references = references.collect::<io::Result<Vec<_>>>()?;
        for (role, file) in &task.solutions {
            let ended = self.check(scratch, &puzzle, &place(file)?, &references)?;
            kept.iter().try_for_each(|kept| ended.keep(kept, file))?;
            record(of_check(entry(*role, file), &ended));
        }
        Ok(())
    }

    fn check(
        &self,
        scratch: &Path,
        puzzle: &str,
        solution: &str,
        references: &[String],
    ) -> io::Result<Ended> {
        let mut words = vec!["check", puzzle, solution, "--json"];
        words.extend(references.iter().flat_map(|path| ["--reference", path]));
        words.extend(self.flags.iter().map(String::as_str));
        let ended = self.call(scratch, &words)?;
        // A release that takes no statement is measured on the folder that it drafted.
        if puzzle != PUZZLE && ended.stderr.starts_with("error: there is no puzzle called") {
            return self.check(scratch, PUZZLE, solution, references);
        }
        Ok(ended)
    }

    fn call(&self, scratch: &Path, words: &[&str]) -> io::Result<Ended> {
        // Files, unlike pipes, never fill up and need no reader.
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| scratch.join(name));
        let mut command = Command::new(&self.binary);
        command.args(words).current_dir(scratch).env("XDG_CACHE_HOME", self.cache.path());
        // A release from before `--fresh` would refuse the flag.
        command.env("PUZZLEBENCH_FRESH", "1");
        command.stdin(Stdio::null()).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
        let start = Instant::now();
        let mut child = command.spawn().map_err(|error| {
            io::Error::other(format!("{} does not start: {error}", self.binary.display()))
        })?;
        let status = child.wait_timeout(self.timeout)?;
        let seconds = start.elapsed().as_secs_f64();
        if status.is_none() {
            stop(&mut child)?;
        }
        let text = |file| fs::read(file).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Ended { status, stdout: text(stdout)?, stderr: text(stderr)?, seconds })
    }
}

fn stop(child: &mut Child) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(child), Signal::TERM)?;
    }
    if child.wait_timeout(GRACE)?.is_none() {
        child.kill()?;
        child.wait()?;
    }
    Ok(())
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).follow_links(true) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

fn of_draft(entry: Entry, ended: &Ended, manifest: Option<String>) -> Entry {
    let (Some(0), Some(manifest)) = (ended.code(), manifest) else {
        return of_trouble(entry, ended);
    };
    let is_mark = |line: &str| line.starts_with("# UNREAD:") || line.starts_with("# GUESSED:");
    let lines = || manifest.lines().map(str::trim_start);
    let warned = lines().any(is_mark);
    let is_inferred = |line: &str| line.starts_with("# GUESSED:") && line.contains(INFERRED);
    let traits = [
        lines().any(is_inferred).then_some(INFERRED),
        lines().any(|line| line.starts_with("many_answers = true")).then_some(MANY_ANSWERS),
    ];
    let detail = traits.into_iter().flatten().collect::<Vec<_>>().join(", ");
    Entry { outcome: Outcome::Drafted, detail, warned, seconds: ended.seconds, ..entry }
}

fn of_check(entry: Entry, ended: &Ended) -> Entry {
    let report: Value = serde_json::from_str(&ended.stdout).unwrap_or_default();
    let outcome = match (ended.code(), report["verdict"].is_string(), entry.role) {
        (Some(0), true, Role::Wrong) => Outcome::Missed,
        (Some(0), true, _) => Outcome::Passed,
        (Some(1), true, Role::Wrong) => Outcome::Caught,
        (Some(1), true, _) => Outcome::FalselyFailed,
        _ => return of_trouble(entry, ended),
    };
    let found = &report["counterexample"];
    let size = found["size"].as_u64().map(|size| format!("size {size}"));
    let verdict = report["verdict"].as_str().filter(|&verdict| verdict != "pass");
    let weak = report["weaknesses"].as_array().filter(|all| !all.is_empty()).map(|_| "weak");
    let unjudged = report["many_answers"].is_object().then_some(MANY_ANSWERS);
    let parts = [verdict, weak, unjudged, report["cause"].as_str(), size.as_deref()];
    let detail = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let warned = found["doubts"].as_array().is_some_and(|doubts| !doubts.is_empty());
    Entry { outcome, detail, warned, seconds: ended.seconds, ..entry }
}

/// The entry of a command that gave no result.
fn of_trouble(entry: Entry, ended: &Ended) -> Entry {
    let lines = || ended.stderr.lines().filter(|line| !line.is_empty());
    // A warning may come before the error.
    let said = lines().find(|line| line.starts_with("error")).or(lines().next());
    let said = said.unwrap_or("it printed no error");
    let (outcome, detail) = match ended.status {
        None => (Outcome::TimedOut, String::new()),
        Some(status) if status.code() == Some(2) => (Outcome::Refused, said.to_owned()),
        Some(status) => (Outcome::Crashed, format!("{status}, {said}")),
    };
    Entry { outcome, detail, seconds: ended.seconds, ..entry }
}

impl Ended {
    /// Writes its report as `NAME.json`, and any error as `NAME.error`.
    fn keep(&self, folder: &Path, name: &str) -> io::Result<()> {
        let texts = [("json", &self.stdout), ("error", &self.stderr)].into_iter();
        let mut texts = texts.filter(|(_, text)| !text.is_empty());
        texts
            .try_for_each(|(ending, text)| fs::write(folder.join(format!("{name}.{ending}")), text))
    }

    fn code(&self) -> Option<i32> {
        self.status?.code()
    }
}
