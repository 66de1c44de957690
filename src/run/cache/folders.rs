//! Where the cache is, and how it stays small.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::key::Key;
use crate::run::process::Scratch;

const HOUR: Duration = Duration::from_secs(3600);

/// A folder of the cache, and how much it keeps.
#[derive(Clone, Copy)]
pub struct Shelf {
    name: &'static str,
    pub most: usize,
    /// How long after its last use an entry is safe, since a check may still need it.
    grace: Duration,
}

impl Shelf {
    pub const BUILDS: Self = Self { name: "builds", most: 300, grace: HOUR };
    pub const NOTES: Self = Self { name: "reads", ..Self::BUILDS };
    /// Each takes about 100 MB, and a build that loses its own goes on without it.
    pub const PRECOMPILED: Self = Self { name: "precompiled", most: 4, grace: Duration::ZERO };
    /// The counterexamples of earlier checks.
    pub const FAILURES: Self = Self { name: "failures", most: 100, grace: Duration::ZERO };
    const SUPPLIED: Self = Self { name: "supplied", ..Self::BUILDS };
    const PROJECTS: Self = Self { name: "projects", most: 10, grace: HOUR };

    pub fn folder(self) -> Option<PathBuf> {
        folder(self.name)
    }

    pub fn prune(self, folder: &Path) {
        prune(folder, self.most, self.grace);
    }
}

pub fn is_writable() -> bool {
    Shelf::BUILDS.folder().is_some()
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
    let all = Shelf::PROJECTS.folder()?;
    let name = Key::default().with(project_folder.as_os_str().as_encoded_bytes()).name();
    let target_dir = all.join(name);
    fs::create_dir_all(&target_dir).ok()?;
    mark_used(&target_dir);
    Shelf::PROJECTS.prune(&all);
    Some(target_dir)
}

/// A folder with these names and texts, for a result that needs its sources to stay in place.
pub fn supplied(files: &[(&str, String)]) -> Option<PathBuf> {
    let all = Shelf::SUPPLIED.folder()?;
    let key = files.iter().fold(Key::default(), |key, (name, text)| key.with(name).with(text));
    let folder = all.join(key.name());
    if !folder.is_dir() {
        Shelf::SUPPLIED.prune(&all);
        let new = Scratch::within(&all).ok()?;
        for (name, text) in files {
            new.write(name.as_ref(), text.as_bytes()).ok()?;
        }
        // Another check may have been first.
        let _ = fs::rename(new.path(), &folder);
    }
    folder.is_dir().then_some(folder)
}

pub fn mark_used(entry: &Path) {
    let _ = File::open(entry).and_then(|used| used.set_modified(SystemTime::now()));
}

/// Removes the least recently used entries past `keep`, but none that was used within `grace`.
fn prune(cache: &Path, keep: usize, grace: Duration) {
    let age = |entry: fs::DirEntry| {
        Some((entry.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default(), entry.path()))
    };
    let mut entries: Vec<_> =
        fs::read_dir(cache).into_iter().flatten().flatten().filter_map(age).collect();
    entries.sort();
    for (_, path) in entries.iter().skip(keep).filter(|(age, _)| *age >= grace) {
        let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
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
        prune(cache.path(), 3, HOUR);
        assert_eq!(left(), [true, true, true, false]);
        prune(cache.path(), 1, HOUR);
        assert_eq!(left(), [true, true, false, false]);
        Shelf { most: 1, ..Shelf::PRECOMPILED }.prune(cache.path());
        assert_eq!(cache.path().read_dir().unwrap().count(), 1);
    }
}
