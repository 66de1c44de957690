//! Builds once: results are kept under a hash of the compiler, its arguments and the sources.
//!
//! A build writes into a temporary folder inside the cache, which is then renamed into place, so
//! that neither an interrupted build nor a concurrent one can leave half an entry. A refusal is
//! kept too, because a slow compiler is as slow to refuse.

use std::ffi::{OsStr, OsString};
use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use regex::regex;
use sha2::{Digest, Sha256};

use super::launch::Launch;
use super::process::{Exit, Process, Scratch, Stop};
use super::workspace::Workspace;
use super::{BuildError, PrepareError, SetupError};
use crate::model::Limits;

/// In an argument, the folder that the build writes to.
pub const OUT: &str = "{out}";
const REFUSAL: &str = "refusal.log";
const MOST_ENTRIES: usize = 300;
const LIMITS: Limits = Limits { time: Duration::from_secs(900), memory: 8 << 30 };

/// One run of a compiler.
pub struct Compilation<'a> {
    pub compiler: Launch,
    /// Where it runs, in the scratch copy.
    pub folder: &'a Path,
    /// Every file that the result depends on.
    pub inputs: Vec<PathBuf>,
    /// Whether the result holds the path of the scratch copy, and so is of no use later.
    pub holds_path: bool,
    /// A file that the compiler makes elsewhere, to be kept as `program`.
    pub product: Option<PathBuf>,
    /// What this compiler says when it fails through no fault of the source.
    pub setup_faults: &'static [&'static str],
}

impl<'a> Compilation<'a> {
    pub fn new(compiler: Launch, folder: &'a Path, inputs: Vec<PathBuf>) -> Self {
        Self { compiler, folder, inputs, holds_path: false, product: None, setup_faults: &[] }
    }

    /// The folder with the result, from the cache if it is there.
    pub fn run(&self, workspace: &Workspace) -> Result<PathBuf, PrepareError> {
        let cache = folder("builds").filter(|_| !self.holds_path);
        let cache = cache.unwrap_or_else(|| workspace.scratch().to_owned());
        let entry = cache.join(self.key(workspace));
        if entry.is_dir() {
            let _ = File::open(&entry).and_then(|used| used.set_modified(SystemTime::now()));
        } else {
            let out = Scratch::within(&cache).map_err(SetupError::scratch)?;
            self.compile(workspace, out.path())?;
            // If another check has built the same meanwhile, its entry serves as well.
            if let Err(error) = fs::rename(out.path(), &entry)
                && !entry.is_dir()
            {
                return Err(SetupError::scratch(error).into());
            }
            prune(&cache, MOST_ENTRIES);
        }
        match fs::read_to_string(entry.join(REFUSAL)) {
            Ok(log) => Err(PrepareError::Compile(workspace.unmirror_log(&log, self.folder))),
            Err(_) => Ok(entry),
        }
    }

    fn compile(&self, workspace: &Workspace, out: &Path) -> Result<(), SetupError> {
        let mut compiler = self.compiler.clone();
        for argument in &mut compiler.arguments {
            if let Some(rest) = argument.to_str().and_then(|text| text.strip_prefix(OUT)) {
                *argument = OsString::from_iter([out.as_os_str(), OsStr::new(rest)]);
            }
        }
        let command = compiler.command(workspace, self.folder, &LIMITS);
        let ran = Process::run(command, None, &LIMITS).map_err(|error| compiler.failed(&error))?;
        let log = format!("{}{}", String::from_utf8_lossy(&ran.answer), ran.prints);
        // The folder is left out, so that a kept refusal holds for a copy of the file elsewhere.
        let log = log
            .trim_end()
            .trim_start_matches('\n')
            .replace(&format!("{}/", self.folder.display()), "");
        if ran.stop == Stop::Exited(Exit::Code(0)) {
            let kept = self.product.iter().map(|made| fs::copy(made, out.join("program")));
            kept.collect::<Result<Vec<_>, _>>().map(drop).map_err(SetupError::scratch)
        } else if matches!(ran.stop, Stop::Exited(Exit::Code(_)))
            && blames_the_source(&log, self.setup_faults)
        {
            fs::write(out.join(REFUSAL), log).map_err(SetupError::scratch)
        } else {
            let log = workspace.unmirror_log(&log, self.folder);
            Err(BuildError::CompilerFailed(compiler.name(), log).into())
        }
    }

    fn key(&self, workspace: &Workspace) -> String {
        let mut hash = Sha256::new();
        let mut add = |bytes: &[u8]| {
            hash.update(bytes.len().to_le_bytes());
            hash.update(bytes);
        };
        let program = Path::new(&self.compiler.program);
        let stamp = fs::metadata(program).map(|file| (file.len(), file.modified().ok())).ok();
        add(format!("{program:?} {stamp:?} {:?}", self.compiler.version).as_bytes());
        if self.holds_path {
            add(self.folder.as_os_str().as_encoded_bytes());
        }
        let portable = |text: &OsStr| {
            let text = text.to_string_lossy().replace(&*self.folder.to_string_lossy(), "");
            text.replace(&*workspace.scratch().to_string_lossy(), "")
        };
        self.compiler.arguments.iter().for_each(|argument| add(portable(argument).as_bytes()));
        for input in &self.inputs {
            add(portable(input.as_os_str()).as_bytes());
            add(&fs::read(self.folder.join(input)).unwrap_or_default());
        }
        hex(&hash.finalize()[..16])
    }
}

/// Whether a failed build's messages point into the code. A broken toolchain, a full disk or a
/// dependency that cannot be fetched is no verdict, and must not be remembered.
fn blames_the_source(log: &str, setup_faults: &[&str]) -> bool {
    let place = regex!(
        r"(?m)\.\w+:\d+[:\s]|, line \d+|null bytes|undefined (?:reference|symbol)|^error\[E"
    );
    let mut elsewhere = setup_faults.iter().chain(&["No space left", "Killed signal"]);
    place.is_match(log) && !elsewhere.any(|sign| log.contains(sign))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}

pub fn is_writable() -> bool {
    folder("builds").is_some()
}

/// A folder of the cache, if there is a cache that can be written to.
fn folder(name: &str) -> Option<PathBuf> {
    let base = match cfg!(test) {
        // Unit tests keep their builds beside themselves, not in the developer's cache.
        true => std::env::current_exe().ok()?.parent()?.into(),
        false => etcetera::choose_base_strategy().ok()?.cache_dir(),
    };
    let folder = base.join("puzzlebench").join(name);
    fs::create_dir_all(&folder).ok()?;
    tempfile::tempfile_in(&folder).is_ok().then_some(folder)
}

/// A folder in which a project's own build tool keeps its dependencies from one check to the next.
pub fn target_dir(project_folder: &Path) -> Option<PathBuf> {
    let all = folder("projects")?;
    let name = hex(&Sha256::digest(project_folder.as_os_str().as_encoded_bytes())[..8]);
    let target_dir = all.join(name);
    fs::create_dir_all(&target_dir).ok()?;
    File::open(&target_dir).ok()?.set_modified(SystemTime::now()).ok()?;
    prune(&all, 10);
    Some(target_dir)
}

/// Removes the least recently used entries past `keep`, but none that a check may still be using.
fn prune(cache: &Path, keep: usize) {
    let age = |entry: fs::DirEntry| {
        Some((entry.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default(), entry.path()))
    };
    let mut entries: Vec<_> =
        fs::read_dir(cache).into_iter().flatten().flatten().filter_map(age).collect();
    entries.sort();
    for (_, path) in entries.iter().skip(keep).filter(|(age, _)| age.as_secs() > 3600) {
        let _ = fs::remove_dir_all(path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pruning_removes_only_old_entries_past_the_count() {
        let cache = tempfile::tempdir().unwrap();
        for (name, hours) in [("new", 0), ("newer", 0), ("old", 2), ("older", 3)] {
            let entry = cache.path().join(name);
            fs::create_dir(&entry).unwrap();
            let then = SystemTime::now() - Duration::from_secs(hours * 3600);
            File::open(entry).unwrap().set_modified(then).unwrap();
        }
        let left = || ["new", "newer", "old", "older"].map(|name| cache.path().join(name).exists());
        prune(cache.path(), 3);
        assert_eq!(left(), [true, true, true, false]);
        prune(cache.path(), 1);
        assert_eq!(left(), [true, true, false, false]);
    }

    #[test]
    fn a_broken_toolchain_is_not_a_compile_error() {
        assert!(blames_the_source("a.cpp:3:5: error: 'x' was not declared in this scope", &[]));
        assert!(!blames_the_source("error: linker `cc` not found", &[]));
        assert!(!blames_the_source("a.c:9:1: fatal error: No space left on device", &[]));
        assert!(!blames_the_source("a.mod:3: unknown directive", &["a.mod:"]));
    }
}
