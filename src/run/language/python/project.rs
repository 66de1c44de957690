//! Follows a Python file's imports, and sets the path that an IDE would have set.

use std::path::{Path, PathBuf};

use crate::run::distinct::distinct;
use crate::run::language::definition::{Source, Unit};
use crate::run::launch::Launch;
use crate::run::tree::{Tree, normal};
use crate::run::workspace::Workspace;

pub fn sources(main: &Source, tree: &Tree) -> Vec<Source> {
    main.closure(|source, _| imports(source, tree).into_iter().flat_map(|it| it.1).collect())
}

/// Each module that may be imported, with its leading dots. `from a import b` names `a.b` and `a`.
fn modules(source: &Source) -> Vec<String> {
    let (code, mut modules) = (&source.code, Vec::new());
    for statement in code.nodes(&["import_statement", "import_from_statement"]) {
        let package = code.field(statement, "module_name");
        let dot = if package.is_empty() || package.ends_with('.') { "" } else { "." };
        for name in statement.children_by_field_name("name", &mut statement.walk()) {
            let name = name.child_by_field_name("name").unwrap_or(name);
            modules.push(format!("{package}{dot}{}", code.text_of(name)));
        }
        modules.push(package.to_owned());
    }
    modules
}

fn dots(module: &str) -> usize {
    module.len() - module.trim_start_matches('.').len()
}

/// For each module of the user's, the folder that has to be on the path, if any, and its files.
fn imports(source: &Source, tree: &Tree) -> Vec<(Option<PathBuf>, Vec<PathBuf>)> {
    let added = source.code.literals().filter(|_| source.code.bare.contains("sys.path"));
    let mut bases: Vec<PathBuf> = vec![source.folder().to_owned()];
    bases.extend(tree.upwards().flat_map(|folder| [folder.to_owned(), folder.join("src")]));
    bases.extend(added.map(|text| normal(&tree.home.join(text.trim_start_matches('/')))));
    let resolve = |module: &String| {
        let found = match dots(module).checked_sub(1) {
            Some(up) => vec![(None, module_files(source.folder().ancestors().nth(up)?, module))],
            None => bases.iter().map(|it| (Some(it.clone()), module_files(it, module))).collect(),
        };
        found.into_iter().find(|(_, files)| !files.is_empty())
    };
    modules(source).iter().filter_map(resolve).collect()
}

/// The files that importing `a.b.c` runs.
fn module_files(base: &Path, module: &str) -> Vec<PathBuf> {
    let mut path = base.to_owned();
    let mut files = Vec::new();
    for name in module.split('.').filter(|name| !name.is_empty()) {
        files.extend([path.join(format!("{name}.py")), path.join(name).join("__init__.py")]);
        path.push(name);
    }
    files.retain(|file| file.is_file());
    files
}

/// With `-m`, Python would have looked in the current folder.
pub fn command(launch: Launch, workspace: &Workspace, tree: &Tree) -> Launch {
    let looks_here =
        launch.arguments.contains(&"-m".into()) && std::env::var_os("PYTHONPATH").is_none();
    with_path(launch, workspace, looks_here.then(|| tree.home.clone()).as_slice())
}

/// Puts the stand-ins first on Python's path, then `folders`, then what was there.
fn with_path(launch: Launch, workspace: &Workspace, folders: &[PathBuf]) -> Launch {
    let before = std::env::var_os("PYTHONPATH");
    let in_copy = |folder: PathBuf| {
        let copy = workspace.copy_of(&folder);
        if copy.is_dir() && !folder.starts_with(workspace.scratch()) { copy } else { folder }
    };
    let before = before.iter().flat_map(std::env::split_paths).map(in_copy);
    let folders = folders.iter().map(|folder| workspace.copy_of(folder));
    let all = [workspace.stand_ins()].into_iter().chain(folders).chain(before);
    let joined =
        std::env::join_paths(distinct(all)).unwrap_or_else(|_| workspace.stand_ins().into());
    launch.set("PYTHONPATH", joined)
}

/// A file with relative imports can only run as a module of its package.
pub fn launch(mut launch: Launch, unit: &Unit, tree: &Tree) -> Launch {
    let imports = unit.sources().flat_map(|source| imports(source, tree));
    let (main, mut folders) = (unit.main, imports.filter_map(|it| it.0).collect::<Vec<_>>());
    if let Some(dots @ 1..) = modules(main).iter().map(|module| dots(module)).max() {
        let packages = main.folder().ancestors().take_while(|it| it.join("__init__.py").is_file());
        let top = main.folder().ancestors().nth(dots.max(packages.count())).unwrap_or(&tree.root);
        let module = main.path.with_extension("");
        let names =
            module.strip_prefix(top).unwrap_or(&module).iter().map(|it| it.to_string_lossy());
        launch.arguments.pop();
        launch = launch.with(["-m", &names.collect::<Vec<_>>().join(".")]);
        folders.push(top.to_owned());
    }
    with_path(launch, unit.workspace, &folders)
}
