//! Lists a project's files, nearest first, and copies those that a program may need.
//!
//! Both jobs have a budget, so a repository full of unrelated files costs little. A file that was
//! left out is copied when a run turns out to miss it. Links are read through and never recreated,
//! so nothing written to the copy can reach the user's files.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::error::SetupError;
use super::names;
use super::workspace::Workspace;

const MOST_LISTED: usize = 30_000;
/// Of one folder's files, and of its folders.
const MOST_IN_FOLDER: usize = 1_500;

struct Budget {
    files: usize,
    bytes: u64,
    largest: u64,
}

/// For sources, build files and whatever the sources name.
const WANTED: Budget = Budget { files: 5_000, bytes: 128 << 20, largest: 32 << 20 };
const OTHERS: Budget = Budget { files: 600, bytes: 16 << 20, largest: 1 << 20 };

#[derive(Clone)]
pub struct Tree {
    pub root: PathBuf,
    /// The solution's folder, or the one that a command starts in.
    pub home: PathBuf,
    /// By their distance from `home`.
    pub files: Vec<PathBuf>,
}

impl Tree {
    pub fn list(root: PathBuf, home: PathBuf, is_source: &dyn Fn(&Path) -> bool) -> Self {
        let mut files = Vec::new();
        let mut queue = VecDeque::from([home.clone()]);
        let mut listed = 0;
        while let Some(folder) = queue.pop_front() {
            let is_on_the_way_up = home.starts_with(&folder);
            if is_on_the_way_up && folder != root {
                queue.extend(folder.parent().map(Path::to_owned));
            }
            if listed > MOST_LISTED && !is_on_the_way_up {
                continue;
            }
            let (mut folders, own) = entries(&folder, is_source);
            folders.retain(|inner| !home.starts_with(inner) && !names::is_generated(inner));
            listed += 1 + folders.len() + own.len();
            queue.extend(folders);
            files.extend(own);
        }
        Self { root, home, files }
    }

    /// The folders from `home` up to the root.
    pub fn upwards(&self) -> impl Iterator<Item = &Path> {
        self.home.ancestors().take_while(|folder| folder.starts_with(&self.root))
    }

    pub fn nearest(&self, name: &str) -> Option<&Path> {
        self.upwards().find(|folder| folder.join(name).is_file())
    }

    pub fn inside<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    pub fn with_extension(&self, extensions: &[&str]) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter(move |file| has_extension(file, extensions))
    }

    pub fn copy(
        &self,
        workspace: &Workspace,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Result<(), SetupError> {
        let (wanted, others): (Vec<_>, Vec<_>) = self.files.iter().partition(|it| is_wanted(it));
        for (files, mut budget) in [(wanted, WANTED), (others, OTHERS)] {
            for file in files {
                let size = file.metadata().map_or(u64::MAX, |file| file.len());
                if size <= budget.largest.min(budget.bytes) && !names::is_token(file) {
                    copy_file(workspace, file, &workspace.copy_of(file))?;
                    (budget.files, budget.bytes) = (budget.files - 1, budget.bytes - size);
                }
                if budget.files == 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}

pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|own| extensions.iter().any(|extension| own == *extension))
}

/// A folder's folders and regular files, in order. Pipes, devices and links that loop are left out.
/// Of too many files, sources are kept.
pub fn entries(folder: &Path, is_source: &dyn Fn(&Path) -> bool) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (mut folders, mut files) = (Vec::new(), Vec::new());
    for entry in walk(folder, 1, |_| true) {
        if entry.file_type().is_dir() {
            folders.push(entry.into_path());
        } else if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    for paths in [&mut folders, &mut files] {
        paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        if paths.len() > MOST_IN_FOLDER {
            paths.sort_by_cached_key(|path| !is_source(path));
            paths.truncate(MOST_IN_FOLDER);
        }
    }
    (folders, files)
}

/// What `folder` holds, down to `depth` and through links, but for those that lead back above them.
fn walk(
    folder: &Path,
    depth: usize,
    keeps: impl Fn(&DirEntry) -> bool,
) -> impl Iterator<Item = DirEntry> {
    let loops = |link: &Path| {
        let mut above = link.ancestors().skip(1).flat_map(Path::canonicalize);
        link.canonicalize().is_ok_and(|target| above.any(|it| it.starts_with(&target)))
    };
    let all = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true).into_iter();
    all.filter_entry(move |it| keeps(it) && !(it.path_is_symlink() && loops(it.path()))).flatten()
}

/// Copies all that a folder holds, but for the folders named `except`.
pub fn copy_folder(
    workspace: &Workspace,
    original: &Path,
    copy: &Path,
    except: &str,
) -> Result<(), SetupError> {
    let all = walk(original, usize::MAX, |entry| entry.file_name() != except);
    all.filter(|entry| entry.file_type().is_file()).try_for_each(|file| {
        let inside = file.path().strip_prefix(original).unwrap_or(file.path());
        copy_file(workspace, file.path(), &copy.join(inside))
    })
}

/// A file that cannot be read is left out: the program could not have read it either.
pub fn copy_file(workspace: &Workspace, original: &Path, copy: &Path) -> Result<(), SetupError> {
    let (Ok(bytes), Ok(file)) = (fs::read(original), original.metadata()) else { return Ok(()) };
    workspace.write(copy, &bytes)?;
    if !file.permissions().readonly() {
        // A script stays executable.
        fs::set_permissions(copy, file.permissions()).map_err(SetupError::scratch)?;
    }
    Ok(())
}

/// `path` without `.` and `..`, as the mirror reads it.
pub fn normal(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            std::path::Component::ParentDir => drop(normal.pop()),
            other => normal.push(other),
        }
    }
    normal
}
