//! Finds the user's other files that a source needs.

use super::build::{self, siblings};
use super::root;
use super::tree::Tree;
use crate::run::SetupError;
use crate::run::code::Syntax;
use crate::run::source::Source;
use crate::run::workspace::Workspace;

/// The sources of its project that a function needs in order to build.
pub fn siblings_of(source: &Source) -> Vec<Source> {
    siblings::closure(source, &tree_around(source)).split_off(1)
}

/// The modules of the user's that a script imports. If it has any, its project is copied, since
/// they may read and write beside themselves.
pub fn copy_imports(source: &Source, workspace: &Workspace) -> Result<Vec<Source>, SetupError> {
    // Most scripts import none, and are spared the listing.
    let beside = Tree { root: source.folder().into(), home: source.folder().into(), files: vec![] };
    let is_script = matches!(source.language.syntax, Syntax::Python | Syntax::JavaScript);
    if !is_script || siblings::closure(source, &beside).len() == 1 {
        return Ok(Vec::new());
    }
    let tree = tree_around(source);
    let mut sources = siblings::closure(source, &tree);
    tree.copy(workspace, &sources)?;
    if source.language.syntax == Syntax::JavaScript {
        build::copy_node_packages(workspace, &sources)?;
    }
    Ok(sources.split_off(1))
}

fn tree_around(source: &Source) -> Tree {
    let here = std::env::current_dir().unwrap_or_default();
    Tree::list(root::find(source.folder(), &here, 0), source.folder().to_owned())
}
