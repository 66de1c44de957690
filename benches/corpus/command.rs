//! The benchmark's arguments, and one run from start to end.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use regex::Regex;

use crate::driver::Driver;
use crate::record::Run;
use crate::{report, task};

/// Draft and check each task of a corpus, and count what is caught, missed and falsely failed
#[derive(clap::Parser)]
#[command(bin_name = "cargo bench --bench corpus --")]
pub struct Args {
    /// A folder outside the repository, with a folder for each task
    dir: Option<PathBuf>,

    /// Run only the tasks whose names match
    #[arg(long, value_name = "REGEX")]
    only: Option<Regex>,

    /// Write the results to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Name what changed since the run that was saved in this file
    #[arg(long, value_name = "FILE")]
    since: Option<PathBuf>,

    /// Keep each statement, its draft and each check's report in this new folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,

    /// The puzzlebench to measure
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_puzzlebench"))]
    binary: PathBuf,

    /// Stop a draft or a check after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,

    /// More flags for `check`, such as `--cases 100`
    #[arg(last = true)]
    flags: Vec<String>,
}

/// Writes the report to `out`, and progress to standard error. A run takes long, so every argument
/// is checked before it starts.
pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), String> {
    let mut print = |text: &str| out.write_all(text.as_bytes()).map_err(|error| error.to_string());
    let Some(dir) = &args.dir else {
        return print("corpus: skipped, since no folder of tasks was given; see docs/corpus.md\n");
    };
    let dir = existing(dir)?;
    refuse_in_repository(&dir)?;
    if let Some(file) = &args.save {
        refuse_bad_save(file, &dir)?;
    }
    let is_wanted = |name: &str| args.only.as_ref().is_none_or(|only| only.is_match(name));
    let tasks = task::find(&dir, &is_wanted)?;
    let mut saved = args.since.as_deref().map(Run::load).transpose()?;
    if let Some(saved) = &mut saved {
        saved.entries.retain(|entry| is_wanted(&entry.task));
    }
    let timeout = Duration::from_secs(args.timeout.into());
    let binary = existing(&args.binary)?;
    let keep = args.keep.as_deref().map(|keep| make_keep(keep, &dir)).transpose()?;
    let driver = Driver::new(binary, args.flags.clone(), timeout, keep)?;

    let mut run = Run { flags: args.flags.clone(), entries: Vec::new() };
    for (task, number) in tasks.iter().zip(1..) {
        eprintln!("[{number}/{}] {}", tasks.len(), task.name);
        let found = driver.run(task, &mut |entry| {
            eprintln!("    {}: {}, {:.1} s", entry.file, entry.outcome.name(), entry.seconds);
            run.entries.push(entry);
        });
        found.map_err(|error| format!("cannot run {}: {error}", task.name))?;
    }
    let stored = args.save.as_deref().map_or(Ok(()), |file| run.save(file));
    print(&report::render(&run, saved.as_ref())).and(stored)
}

fn existing(path: &Path) -> Result<PathBuf, String> {
    fs::canonicalize(path).map_err(|error| {
        format!("cannot find {}: {error}; a relative path starts at the repository", path.display())
    })
}

fn refuse_in_repository(folder: &Path) -> Result<(), String> {
    if folder.starts_with(existing(Path::new(env!("CARGO_MANIFEST_DIR")))?) {
        let help = "a corpus is other people's work, so keep it outside";
        return Err(format!("{} is inside the repository; {help}", folder.display()));
    }
    Ok(())
}

/// The folder must be new, so that it never mixes the files of two runs.
fn make_keep(keep: &Path, corpus: &Path) -> Result<PathBuf, String> {
    let parent = existing(Path::new(".").join(keep).parent().unwrap_or(keep))?;
    refuse_in_repository(&parent)?;
    if parent.starts_with(corpus) || keep.exists() {
        return Err(format!(
            "cannot keep files in {}: name a new folder outside the corpus",
            keep.display()
        ));
    }
    fs::create_dir(keep).map_err(|error| format!("cannot make {}: {error}", keep.display()))?;
    existing(keep)
}

fn refuse_bad_save(file: &Path, corpus: &Path) -> Result<(), String> {
    let folder = existing(Path::new(".").join(file).parent().unwrap_or(file))?;
    if file.is_dir() || folder.starts_with(corpus) {
        return Err(format!("cannot save to {}: name a file outside the corpus", file.display()));
    }
    Ok(())
}
