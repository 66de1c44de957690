//! Finds the folder that holds a solution's project.

use std::path::{Path, PathBuf};

use crate::run::build_error::BuildError;
use crate::run::error::SetupError;
use crate::run::language;

const REPOSITORIES: [&str; 3] = [".git", ".hg", ".jj"];

/// The root that the user gave, which has to hold `folder`.
pub fn given(given: &Path, folder: &Path) -> Result<PathBuf, SetupError> {
    let unreadable =
        |error: std::io::Error| BuildError::RootUnreadable(given.into(), error.to_string());
    let root = given.canonicalize().map_err(unreadable)?;
    if !root.is_dir() {
        Err(BuildError::RootNotAFolder(given.into()).into())
    } else if !folder.starts_with(&root) {
        Err(BuildError::OutsideRoot(given.into(), folder.into()).into())
    } else {
        Ok(root)
    }
}

pub fn has_manifest(folder: &Path) -> bool {
    language::manifests().any(|name| folder.join(name).exists())
}

/// The repository around `folder`, else the outermost folder with a build file, else the nearest
/// that holds a `src` above it, the user, or whatever the source reaches with `..`.
pub fn find(folder: &Path, here: &Path, levels_up: usize) -> PathBuf {
    let shared = [std::env::home_dir(), std::env::temp_dir().canonicalize().ok()];
    let is_shared = |folder: &Path| {
        folder.parent().is_none() || shared.iter().flatten().any(|it| it.starts_with(folder))
    };
    let above: Vec<&Path> = folder.ancestors().take_while(|folder| !is_shared(folder)).collect();
    let by_layout = || {
        let sources = above.iter().position(|folder| folder.ends_with("src")).map(|at| at + 1);
        let user = above.iter().position(|folder| *folder == here);
        let level = [sources, user, Some(levels_up)].into_iter().flatten().max()?;
        above.get(level).or(above.last())
    };
    let root = above.iter().find(|folder| REPOSITORIES.iter().any(|it| folder.join(it).exists()));
    let root = root.or_else(|| above.iter().rfind(|folder| has_manifest(folder)));
    root.or_else(by_layout).unwrap_or(&folder).to_path_buf()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repository_outranks_a_build_file_which_outranks_the_layout() {
        let top = tempfile::tempdir().unwrap();
        let top = top.path().canonicalize().unwrap();
        let folder = top.join("repo/year/src/day");
        std::fs::create_dir_all(&folder).unwrap();
        let root = |levels_up| find(&folder, Path::new("/"), levels_up);
        assert_eq!(root(0), top.join("repo/year"));
        assert_eq!(root(99), top);
        std::fs::write(folder.join("go.mod"), "").unwrap();
        assert_eq!(root(0), folder);
        std::fs::create_dir(top.join("repo/.git")).unwrap();
        assert_eq!(root(0), top.join("repo"));
    }
}
