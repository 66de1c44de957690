//! The scratch folder that a solution is built and run in, and the way back to the user's files.
//!
//! Copies sit in a mirror of the whole file system, under their absolute paths. A relative path
//! with any number of `..` therefore means there what it means to the user, and stays inside.

use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use super::process::Scratch;
use super::{SetupError, SourceLine};
use crate::model::Text;
use crate::sync::lock;

pub struct Workspace {
    scratch: Scratch,
    mirror: PathBuf,
    /// The folder of the solution or its project.
    home: PathBuf,
    /// Where the user is. Paths are shown relative to it.
    current: PathBuf,
    placed: Mutex<Vec<Placed>>,
}

struct Placed {
    copy: PathBuf,
    original: PathBuf,
}

impl Workspace {
    pub fn new(home: &Path) -> Result<Self, SetupError> {
        let scratch = Scratch::new()?;
        let current = std::env::current_dir().unwrap_or_default();
        let (mirror, home) = (scratch.path().join("mirror"), current.join(home));
        let workspace = Self { scratch, mirror, home, current, placed: Mutex::default() };
        workspace.make_folder(&workspace.temporary())?;
        workspace.make_folder(&workspace.copy_of(&workspace.home))?;
        Ok(workspace)
    }

    fn placed(&self) -> MutexGuard<'_, Vec<Placed>> {
        lock(&self.placed)
    }

    /// A scratch folder of its own with the same files. Links are left out.
    pub fn duplicate(&self) -> Result<Self, SetupError> {
        let mut other = Self::new(&self.home)?;
        for entry in walkdir::WalkDir::new(self.scratch()).into_iter().flatten() {
            let copy = self.moved(entry.path(), &other);
            if entry.file_type().is_dir() {
                other.make_folder(&copy)?;
            } else if entry.file_type().is_file() {
                std::fs::copy(entry.path(), copy).map_err(SetupError::scratch)?;
            }
        }
        let moved = |placed: &Placed| Placed {
            copy: self.moved(&placed.copy, &other),
            original: placed.original.clone(),
        };
        other.placed = Mutex::new(self.placed().iter().map(moved).collect());
        Ok(other)
    }

    /// Where a path inside this scratch folder lies in that of `other`.
    pub fn moved(&self, path: &Path, other: &Self) -> PathBuf {
        other.scratch().join(path.strip_prefix(self.scratch()).unwrap_or(path))
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// The copy of the folder of the solution or its project.
    pub fn home_copy(&self) -> PathBuf {
        self.copy_of(&self.home)
    }

    /// The children's `TMPDIR`.
    pub fn temporary(&self) -> PathBuf {
        self.scratch().join("tmp")
    }

    /// The folder with our stand-ins for libraries that would fetch an input.
    pub fn stand_ins(&self) -> PathBuf {
        self.scratch().join("stand-ins")
    }

    /// Where a path of the user's lies in the mirror.
    pub fn copy_of(&self, original: &Path) -> PathBuf {
        let mut inside = PathBuf::new();
        for component in self.current.join(original).components() {
            match component {
                Component::Normal(name) => inside.push(name),
                Component::ParentDir => drop(inside.pop()),
                _ => {}
            }
        }
        self.mirror.join(inside)
    }

    pub fn original_of(&self, copy: &Path) -> Option<PathBuf> {
        Some(Path::new("/").join(copy.strip_prefix(&self.mirror).ok()?))
    }

    pub fn write(&self, copy: &Path, bytes: &[u8]) -> Result<(), SetupError> {
        self.scratch.write(copy, bytes).map_err(SetupError::scratch)
    }

    pub fn write_text(&self, copy: &Path, text: &dyn Text) -> Result<(), SetupError> {
        let file = self.scratch.create(copy);
        file.and_then(|mut file| text.write_to(&mut file)).map_err(SetupError::scratch)
    }

    /// The user's files that have a copy here.
    pub fn originals(&self) -> Vec<PathBuf> {
        let copies = walkdir::WalkDir::new(&self.mirror).into_iter().flatten();
        let mut files: Vec<_> = copies.filter_map(|copy| self.original_of(copy.path())).collect();
        files.extend(self.placed().iter().map(|placed| placed.original.clone()));
        files.retain(|file| file.is_file());
        files
    }

    pub fn make_folder(&self, copy: &Path) -> Result<(), SetupError> {
        self.scratch.make_folder(copy).map_err(SetupError::scratch)
    }

    /// Writes `text` as the copy of `original`, under another name if a compiler needs one.
    pub fn place(
        &self,
        original: &Path,
        name: Option<&str>,
        text: &str,
    ) -> Result<PathBuf, SetupError> {
        let mut copy = self.copy_of(original);
        if let Some(name) = name {
            copy.set_file_name(name);
        }
        self.write(&copy, text.as_bytes())?;
        let mut placed = self.placed();
        placed.retain(|other| other.copy != copy);
        placed.push(Placed { copy: copy.clone(), original: original.to_owned() });
        Ok(copy)
    }

    /// Writes one of our own files outside the mirror.
    pub fn supply(&self, name: &str, text: &str) -> Result<PathBuf, SetupError> {
        let path = self.scratch().join("harness").join(name);
        self.write(&path, text.as_bytes())?;
        Ok(path)
    }

    /// A path as the user would write it.
    pub fn shown(&self, original: &Path) -> String {
        original.strip_prefix(&self.current).unwrap_or(original).display().to_string()
    }

    /// `text` with the user's paths for those of the copies.
    pub fn unmirror_text(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for Placed { copy, original } in self.placed().iter() {
            text = text.replace(&*copy.to_string_lossy(), &self.shown(original));
        }
        let here = self.copy_of(&self.current).join("");
        text.replace(&*here.to_string_lossy(), "").replace(&*self.mirror.to_string_lossy(), "")
    }

    /// A compiler's messages, with the user's names for the copies that it was given in `folder`.
    pub fn unmirror_log(&self, log: &str, folder: &Path) -> String {
        let mut log = log.to_owned();
        for Placed { copy, .. } in self.placed().iter() {
            let Ok(relative) = copy.strip_prefix(folder) else { continue };
            let name = regex::escape(&relative.to_string_lossy());
            if let Ok(place) = regex::Regex::new(&format!(r#"(?m)(^|[\s"])(?:\./)?{name}([:"])"#)) {
                let whole = |found: &regex::Captures| {
                    format!("{}{}{}", &found[1], copy.display(), &found[2])
                };
                log = place.replace_all(&log, whole).into_owned();
            }
        }
        self.unmirror_text(&log)
    }

    /// The user's line that a stack frame names, unless it is a library's or a harness's.
    pub fn locate(&self, reported: &str, number: usize) -> Option<SourceLine> {
        let original = self.original_named(Path::new(reported))?;
        let source = crate::text::decode(&std::fs::read(&original).ok()?);
        // What lies past the user's last line is the call that was appended to the copy.
        let text = source.lines().nth(number.checked_sub(1)?)?.trim().to_owned();
        Some(SourceLine { file: self.shown(&original), number, text })
    }

    fn original_named(&self, reported: &Path) -> Option<PathBuf> {
        let reported: PathBuf = reported.components().filter(|c| *c != Component::CurDir).collect();
        let placed = self.placed();
        if let Some(placed) = placed.iter().find(|placed| placed.copy.ends_with(&reported)) {
            return Some(placed.original.clone());
        }
        let libraries = ["site-packages", "node_modules", ".pyenv", ".cargo", ".rustup"];
        if reported.iter().any(|name| libraries.iter().any(|library| name == *library)) {
            return None;
        }
        let is_users = reported.starts_with(&self.home) && !reported.starts_with(self.scratch());
        self.original_of(&reported).or(is_users.then_some(reported))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn no_path_leads_out_of_the_mirror() {
        let workspace = Workspace::new(Path::new("/a/b")).unwrap();
        let copy = workspace.copy_of(Path::new("/a/../../../c/./d.txt"));
        assert_eq!(copy, workspace.scratch().join("mirror/c/d.txt"));
        assert_eq!(workspace.original_of(&copy), Some("/c/d.txt".into()));
    }
}
