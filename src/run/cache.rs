//! Builds once: a result is kept under a hash of all that it depends on.
//!
//! | what it depends on | how a language says so |
//! |---|---|
//! | the compiler's file, its arguments, the variables that we set | nothing to do |
//! | the real compiler, behind a wrapper or a version manager | `compiler.version`; without one, `PATH` counts |
//! | the user's variables | [`Compilation::environment`] |
//! | files that are known beforehand | [`Compilation::inputs`] |
//! | files that only the compiler knows | [`Compilation::reads`], perhaps with [`make_rules`] |
//!
//! A file in the scratch folder counts by its bytes, and any other by its size, identity and times,
//! so a hit reads no library. A path with no file counts too: name the places where the compiler
//! looked in vain, and a file that appears there causes a new build.
//!
//! What a build read is noted under the hash of the rest. The next check reads that note, looks at
//! those files as they are now, and so has the name of the result without running the compiler.
//!
//! A build writes into a temporary folder inside the cache, which is then renamed into place, so
//! that neither an interrupted build nor a concurrent one can leave half an entry. A refusal is
//! kept too, because a slow compiler is as slow to refuse. A failure that is this machine's
//! ([`Compilation::lack`]) is never kept.
//!
//! A [`Shortcut`] is no part of a result's name, so a result serves whichever way it was made.

mod dependency;
mod folders;
pub mod idle;
mod key;
#[cfg(all(test, unix))]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use regex::regex;

pub use self::dependency::{Dependency, make_rules};
pub use self::folders::{Shelf, is_writable, supplied, target_dir};
pub use self::key::Key;
use super::launch::Launch;
use super::process::{Exit, Process, Scratch, Stop};
use super::workspace::Workspace;
use super::{BuildError, PrepareError, SetupError};
use crate::model::Limits;

/// In an argument, the folder that the build writes to.
pub const OUT: &str = "{out}";
/// In a key or a note, the scratch folder, whose path is new in every check.
const SCRATCH: &str = "{scratch}";
const REFUSAL: &str = "refusal.log";
const LIMITS: Limits = Limits { time: Duration::from_secs(900), memory: 8 << 30, ..Limits::USUAL };

/// One run of a compiler.
pub struct Compilation<'a> {
    pub compiler: Launch,
    /// Where it runs, in the scratch copy.
    pub folder: &'a Path,
    /// The files that the result is known to depend on, absolute or from `folder`.
    pub inputs: Vec<PathBuf>,
    /// How the names of the variables that the compiler heeds begin: `["GO", "CGO_"]`.
    pub environment: &'static [&'static str],
    /// Asks a finished run what else it read. If that says `None`, the result is not kept.
    pub reads: Option<Reads<'a>>,
    /// Finds in a failed run's messages what this machine lacks, such as a library.
    pub lack: Option<Lack<'a>>,
    /// Whether the result holds the path of the scratch copy, and so is of no use later.
    pub holds_path: bool,
    /// A file that the compiler makes elsewhere, to be kept as `program`.
    pub product: Option<PathBuf>,
    /// A file that the result needs beside it, such as a shared library.
    pub companion: Option<PathBuf>,
    /// What this compiler says when it fails through no fault of the source.
    pub setup_faults: &'static [&'static str],
    /// Where the result is kept.
    pub shelf: Shelf,
    /// Asked only when the compiler has to run.
    pub shortcut: Option<&'a dyn Fn() -> Option<Shortcut>>,
}

/// A faster way to the same result, such as a precompiled header. If a run with it fails for any
/// reason, the compiler runs again without it, and only that run's messages count.
pub struct Shortcut {
    /// They go before the others.
    pub arguments: Vec<OsString>,
    /// What the compiler would have read without it.
    pub read: Vec<Dependency>,
    /// Folders of the cache that the compiler reads instead. The result outlives them.
    pub folders: Vec<PathBuf>,
}

pub type Reads<'a> = &'a dyn Fn(&Finished) -> Option<Vec<Dependency>>;
/// The messages have the user's file names.
pub type Lack<'a> = &'a dyn Fn(&str) -> Option<BuildError>;

/// A run that has built the source or refused it.
pub struct Finished<'a> {
    /// The folder that it wrote to.
    pub out: &'a Path,
    /// Its standard output. Where there is a [`Compilation::reads`], this is not shown to the user.
    pub listing: String,
    /// Its messages, if it refused.
    pub refusal: Option<String>,
}

impl<'a> Compilation<'a> {
    pub fn new(compiler: Launch, folder: &'a Path, inputs: Vec<PathBuf>) -> Self {
        Self {
            compiler,
            folder,
            inputs,
            environment: &[],
            reads: None,
            lack: None,
            holds_path: false,
            product: None,
            companion: None,
            setup_faults: &[],
            shelf: Shelf::BUILDS,
            shortcut: None,
        }
    }

    /// The folder with the result, and what it depends on, if the cache has it. Nothing is built.
    pub fn kept(&self, workspace: &Workspace) -> Option<(PathBuf, Vec<Dependency>)> {
        let key = self.key(workspace);
        let note = Shelf::NOTES.folder()?.join(format!("{}.json", key.name()));
        let read = dependency::read_note(&note)?;
        let entry = self.shelf.folder()?.join(self.name(&key, &read, workspace));
        [&note, &entry].into_iter().for_each(|used| folders::mark_used(used));
        (entry.is_dir() && !entry.join(REFUSAL).exists()).then_some((entry, read))
    }

    /// The folder with the result, from the cache if it is there.
    pub fn run(&self, workspace: &Workspace) -> Result<PathBuf, PrepareError> {
        let cache = |shelf: Shelf| shelf.folder().filter(|_| !self.holds_path);
        let builds = cache(self.shelf).unwrap_or_else(|| workspace.scratch().to_owned());
        let key = self.key(workspace);
        let notes = || cache(Shelf::NOTES).unwrap_or_else(|| workspace.scratch().to_owned());
        let note = self.reads.map(|_| notes().join(format!("{}.json", key.name())));
        let noted = note.as_deref().map_or(Some(Vec::new()), dependency::read_note);
        let entry = noted.map(|read| builds.join(self.name(&key, &read, workspace)));
        let entry = match entry.filter(|entry| entry.is_dir()) {
            Some(entry) => entry,
            None => self.build(&key, &builds, note.as_deref(), workspace)?,
        };
        note.iter().chain([&entry]).for_each(|used| folders::mark_used(used));
        let Ok(log) = fs::read_to_string(entry.join(REFUSAL)) else { return Ok(entry) };
        let log = workspace.unmirror_log(&log, self.folder);
        // Another version of puzzlebench may have kept it, and known fewer lacks.
        match self.lack.and_then(|lack| lack(&log)) {
            Some(lack) => Err(lack.into()),
            None => Err(PrepareError::Compile(log)),
        }
    }

    /// Compiles, and returns the folder with the result: in `builds` if it may be used again.
    fn build(
        &self,
        key: &Key,
        builds: &Path,
        note: Option<&Path>,
        workspace: &Workspace,
    ) -> Result<PathBuf, SetupError> {
        let out = Scratch::within(builds).map_err(SetupError::scratch)?;
        let started = SystemTime::now();
        let read = match self.compile_by_shortcut(workspace, out.path()) {
            Some(read) => Some(read),
            None => self.read_by(&self.compile(&[], workspace, out.path())?),
        };
        let read = read.and_then(|read| self.to_note(read, builds, workspace));
        let named = read.map(|read| (builds.join(self.name(key, &read, workspace)), read));
        // The name is taken first, so that a file which changes even now is caught here.
        let is_settled = |read: &Dependency| match read {
            Dependency::File(path) => key::is_settled(&self.folder.join(path), started, workspace),
            Dependency::Variable(_) => true,
        };
        let Some((entry, read)) = named.filter(|(_, read)| {
            read.iter().all(is_settled) && self.key(workspace).name() == key.name()
        }) else {
            return for_this_check(out.path(), workspace).map_err(SetupError::scratch);
        };
        // If another check has built the same meanwhile, its entry serves as well.
        if let Err(error) = fs::rename(out.path(), &entry)
            && !entry.is_dir()
        {
            return Err(SetupError::scratch(error));
        }
        if let Some(note) = note {
            dependency::write_note(note, &read);
        }
        note.and_then(Path::parent).into_iter().for_each(|notes| Shelf::NOTES.prune(notes));
        self.shelf.prune(builds);
        Ok(entry)
    }

    fn read_by(&self, finished: &Finished) -> Option<Vec<Dependency>> {
        self.reads.map_or(Some(Vec::new()), |reads| reads(finished))
    }

    /// What the result depends on, if there is a shortcut and it has led to one.
    fn compile_by_shortcut(&self, workspace: &Workspace, out: &Path) -> Option<Vec<Dependency>> {
        let Shortcut { arguments, read, folders } = self.shortcut?()?;
        let finished = self.compile(&arguments, workspace, out).ok()?;
        if finished.refusal.is_some() {
            let _ = fs::remove_file(out.join(REFUSAL));
            return None;
        }
        let is_of_shortcut = |read: &Dependency| match read {
            Dependency::File(path) => folders.iter().any(|folder| path.starts_with(folder)),
            Dependency::Variable(_) => false,
        };
        let all = self.read_by(&finished)?.into_iter().chain(read);
        Some(all.filter(|read| !is_of_shortcut(read)).collect())
    }

    fn compile<'o>(
        &self,
        first_arguments: &[OsString],
        workspace: &Workspace,
        out: &'o Path,
    ) -> Result<Finished<'o>, SetupError> {
        let mut compiler = self.compiler.clone();
        compiler.arguments.splice(..0, first_arguments.iter().cloned());
        for argument in &mut compiler.arguments {
            if let Some((flag, rest)) = argument.to_str().and_then(|text| text.split_once(OUT)) {
                *argument = OsString::from_iter([flag.as_ref(), out.as_os_str(), OsStr::new(rest)]);
            }
        }
        let command = compiler.command(workspace, self.folder, &LIMITS);
        let ran = Process::run(command, None, &LIMITS).map_err(|error| compiler.failed(&error))?;
        let listing = String::from_utf8_lossy(&ran.answer).into_owned();
        if ran.stop == Stop::Exited(Exit::Code(0)) {
            if let Some(made) = &self.product {
                fs::copy(made, out.join("program")).map_err(SetupError::scratch)?;
            }
            if let Some(file) = &self.companion {
                let beside = out.join(file.file_name().unwrap_or_default());
                fs::copy(file, beside).map_err(SetupError::scratch)?;
            }
            return Ok(Finished { out, listing, refusal: None });
        }
        let log = format!("{}{}", if self.reads.is_some() { "" } else { &listing }, ran.prints);
        // The folder is left out, so that a kept refusal holds for a copy of the file elsewhere.
        let log = log
            .trim_end()
            .trim_start_matches('\n')
            .replace(&format!("{}/", self.folder.display()), "");
        let shown = workspace.unmirror_log(&log, self.folder);
        if let Some(lack) = self.lack.and_then(|lack| lack(&shown)) {
            Err(lack.into())
        } else if matches!(ran.stop, Stop::Exited(Exit::Code(_)))
            && blames_the_source(&log, self.setup_faults)
        {
            fs::write(out.join(REFUSAL), &log).map_err(SetupError::scratch)?;
            Ok(Finished { out, listing, refusal: Some(log) })
        } else {
            Err(BuildError::CompilerFailed(compiler.name(), shown).into())
        }
    }

    /// The hash of all that is known before the compiler runs.
    fn key(&self, workspace: &Workspace) -> Key {
        let Launch { program, arguments, variables, version, .. } = &self.compiler;
        let portable = |text: &OsStr| {
            let text = text.to_string_lossy().replace(&*self.folder.to_string_lossy(), "");
            text.replace(&*workspace.scratch().to_string_lossy(), SCRATCH)
        };
        let mut key = Key::default().with(portable(program)).with_file(program.as_ref(), workspace);
        key = key.with(portable(version.as_deref().unwrap_or_default().as_ref()));
        if self.holds_path {
            key = key.with(self.folder.as_os_str().as_encoded_bytes());
        }
        let is_heeded = |name: &OsStr| {
            let starts = |start: &&str| name.as_encoded_bytes().starts_with(start.as_bytes());
            self.environment.iter().any(starts) || (name == "PATH" && version.is_none())
        };
        let mut all: BTreeMap<_, _> =
            std::env::vars_os().filter(|(name, _)| is_heeded(name)).collect();
        all.extend(variables.iter().map(|(name, value)| (name.into(), value.clone())));
        let variables = all.iter().flat_map(|(name, value)| [name, value]);
        key = key.with(arguments.len().to_le_bytes());
        key = arguments.iter().chain(variables).map(|word| portable(word)).fold(key, Key::with);
        self.inputs.iter().fold(key, |key, input| {
            key.with(portable(input.as_os_str())).with_file(&self.folder.join(input), workspace)
        })
    }

    /// The name of the result, given the state that its dependencies are in now.
    fn name(&self, key: &Key, read: &[Dependency], workspace: &Workspace) -> String {
        let add = |key: Key, dependency: &Dependency| match dependency {
            Dependency::File(path) => {
                let now = match path.strip_prefix(SCRATCH) {
                    Ok(inside) => workspace.scratch().join(inside),
                    Err(_) => self.folder.join(path),
                };
                key.with(path.as_os_str().as_encoded_bytes()).with_file(&now, workspace)
            }
            Dependency::Variable(name) => key.with(format!("{name}={:?}", std::env::var_os(name))),
        };
        read.iter().fold(key.clone(), add).name()
    }

    /// Dependencies in a form that holds for another scratch folder. None if one cannot be named.
    fn to_note(
        &self,
        read: Vec<Dependency>,
        builds: &Path,
        workspace: &Workspace,
    ) -> Option<Vec<Dependency>> {
        let mut noted = BTreeSet::new();
        for dependency in read {
            let Dependency::File(path) = dependency else {
                noted.insert(dependency);
                continue;
            };
            path.to_str().filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))?;
            let inside = path.strip_prefix(workspace.scratch());
            noted.insert(Dependency::File(match (path.strip_prefix(self.folder), inside) {
                (Ok(relative), _) => relative.to_owned(),
                (_, Ok(inside)) => Path::new(SCRATCH).join(inside),
                // An earlier result never changes, and its name is among the arguments.
                _ if path.starts_with(builds) => continue,
                _ => path.clone(),
            }));
        }
        Some(noted.into_iter().collect())
    }
}

/// Copies a result into the scratch folder, with which it is removed.
fn for_this_check(out: &Path, workspace: &Workspace) -> std::io::Result<PathBuf> {
    let kept = tempfile::tempdir_in(workspace.scratch())?.keep();
    for entry in walkdir::WalkDir::new(out).min_depth(1) {
        let entry = entry?;
        let copy = kept.join(entry.path().strip_prefix(out).unwrap_or(entry.path()));
        match entry.file_type().is_dir() {
            true => fs::create_dir(copy)?,
            false => drop(fs::copy(entry.path(), copy)?),
        }
    }
    Ok(kept)
}

/// Whether a failed build's messages point into the code. A broken toolchain, a full disk or a
/// dependency that cannot be fetched is no verdict, and must not be remembered.
fn blames_the_source(log: &str, setup_faults: &[&str]) -> bool {
    let place = regex!(
        r"(?m)\.\w+[:(]\d+[:,\s]|, line \d+|null bytes|[Uu]ndefined (?:reference|symbol)|duplicate symbol|^error\[E"
    );
    let machine = [
        "No space left",
        "Disk quota exceeded",
        "Killed signal",
        "Too many open files",
        "internal compiler error",
    ];
    place.is_match(log) && !setup_faults.iter().chain(&machine).any(|sign| log.contains(sign))
}
