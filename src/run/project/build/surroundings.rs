//! What an IDE or a build file would have set up around a program: search paths and packages.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use regex::regex;

use super::siblings;
use crate::run::SetupError;
use crate::run::launch::Launch;
use crate::run::project::paths::distinct;
use crate::run::project::sandbox::stand_ins;
use crate::run::project::tree::{self, Tree};
use crate::run::source::Source;
use crate::run::workspace::Workspace;

/// Puts the stand-ins first on Python's path, then `folders`, then what was there.
pub fn with_python_path(launch: Launch, workspace: &Workspace, folders: &[PathBuf]) -> Launch {
    let own = launch.variables.iter().rfind(|(name, _)| *name == "PYTHONPATH");
    let before = own.map(|(_, value)| value.clone()).or_else(|| std::env::var_os("PYTHONPATH"));
    let in_copy = |folder: PathBuf| {
        let copy = workspace.copy_of(&folder);
        if copy.is_dir() && !folder.starts_with(workspace.scratch()) { copy } else { folder }
    };
    let before = before.iter().flat_map(std::env::split_paths).map(in_copy);
    let folders = folders.iter().map(|folder| workspace.copy_of(folder));
    let all = [stand_ins(workspace)].into_iter().chain(folders).chain(before);
    let joined =
        std::env::join_paths(distinct(all)).unwrap_or_else(|_| stand_ins(workspace).into());
    launch.set("PYTHONPATH", joined)
}

/// A file with relative imports can only run as a module of its package.
pub fn python(
    mut launch: Launch,
    workspace: &Workspace,
    sources: &[Source],
    tree: &Tree,
) -> Launch {
    let imports = sources.iter().flat_map(|source| siblings::python_imports(source, tree));
    let mut folders: Vec<PathBuf> = imports.filter_map(|import| import.base).collect();
    let main = &sources[0];
    let dots = regex!(r"(?m)^\s*from\s+(\.+)").captures_iter(&main.code.bare).map(|it| it[1].len());
    if let Some(dots) = dots.max() {
        let packages = main.folder().ancestors().take_while(|it| it.join("__init__.py").is_file());
        let top = main.folder().ancestors().nth(dots.max(packages.count())).unwrap_or(&tree.root);
        let module = main.path.with_extension("");
        let names =
            module.strip_prefix(top).unwrap_or(&module).iter().map(|it| it.to_string_lossy());
        launch.arguments.pop();
        launch = launch.with(["-m", &names.collect::<Vec<_>>().join(".")]);
        folders.push(top.to_owned());
    }
    with_python_path(launch, workspace, &folders)
}

/// Copies the installed packages that the sources import, and those that they depend on.
pub fn copy_node_packages(workspace: &Workspace, sources: &[Source]) -> Result<(), SetupError> {
    let package = regex!(r"^(?:@[\w.-]+/)?\w[\w.-]*");
    let mut wanted: Vec<(String, PathBuf, PathBuf)> = Vec::new();
    for source in sources {
        let names = siblings::specifiers(source).filter_map(|text| package.find(text));
        let folder = source.folder();
        wanted.extend(names.map(|name| (name.as_str().to_owned(), folder.into(), folder.into())));
    }
    let mut seen = HashSet::new();
    // A linked package finds its dependencies from where it really is, and its copy from the link.
    while let Some((name, real, apparent)) = wanted.pop() {
        let installed = |folder: &Path| {
            let places = folder.ancestors().map(|it| it.join("node_modules").join(&name));
            places.into_iter().find(|place| place.is_dir())
        };
        let Some(original) = installed(&real) else { continue };
        let place = installed(&apparent).unwrap_or_else(|| apparent.with_file_name(&name));
        if !seen.insert(place.clone()) {
            continue;
        }
        copy_package(workspace, &original, &workspace.copy_of(&place))?;
        let manifest = std::fs::read(original.join("package.json")).unwrap_or_default();
        let manifest: serde_json::Value = serde_json::from_slice(&manifest).unwrap_or_default();
        let real = original.canonicalize().unwrap_or(original);
        for (name, _) in manifest["dependencies"].as_object().into_iter().flatten() {
            wanted.push((name.clone(), real.clone(), place.clone()));
        }
    }
    Ok(())
}

fn copy_package(workspace: &Workspace, original: &Path, copy: &Path) -> Result<(), SetupError> {
    let (folders, files) = tree::entries(original);
    let inside = |path: &Path| copy.join(path.file_name().unwrap_or_default());
    files.iter().try_for_each(|file| tree::copy_file(workspace, file, &inside(file)))?;
    let mut own = folders.iter().filter(|folder| !folder.ends_with("node_modules"));
    own.try_for_each(|folder| copy_package(workspace, folder, &inside(folder)))
}

/// The folders that Gradle, Maven or an IDE would put on the class path.
pub fn resource_folders(main: &Source, tree: &Tree) -> Vec<PathBuf> {
    let depth = siblings::package(main).split('.').filter(|name| !name.is_empty()).count();
    let sources = main.folder().ancestors().nth(depth).filter(|it| it.starts_with(&tree.root));
    let sources = sources.unwrap_or(main.folder());
    let near = tree.upwards().flat_map(|it| ["resources", "res"].map(|name| it.join(name)));
    let usual = sources.ends_with("main/java") || sources.ends_with("main/kotlin");
    let absent = usual.then(|| sources.with_file_name("resources"));
    distinct(
        near.filter(|folder| folder.is_dir())
            .chain(absent)
            .chain([sources, main.folder()].map(Path::to_owned)),
    )
}

pub fn with_class_path(mut launch: Launch, workspace: &Workspace, folders: &[PathBuf]) -> Launch {
    let flag = launch.arguments.iter().position(|it| it == "-cp" || it == "-classpath");
    if let Some(path) = flag.and_then(|at| launch.arguments.get_mut(at + 1)) {
        let copies = folders.iter().map(|folder| workspace.copy_of(folder));
        let joined = std::env::join_paths(std::env::split_paths(path).chain(copies));
        *path = joined.unwrap_or_else(|_| OsString::clone(path));
    }
    launch
}

/// Stands in for the `-I` of a makefile: a header that lives elsewhere gets a forwarding one
/// beside the file that includes it.
pub fn forward_headers(
    workspace: &Workspace,
    sources: &[Source],
    tree: &Tree,
) -> Result<(), SetupError> {
    for source in sources {
        for (name, header) in siblings::includes(source, tree) {
            let expected = tree::normal(&source.folder().join(name));
            if expected != header {
                let up = "../".repeat(expected.components().count() - 2);
                let down = header.strip_prefix("/").unwrap_or(&header).display();
                let text = format!("#include \"{up}{down}\"\n");
                workspace.write(&workspace.copy_of(&expected), text.as_bytes())?;
            }
        }
    }
    Ok(())
}
