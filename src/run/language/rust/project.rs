//! Follows a Rust file's modules, and builds it with Cargo if its project does.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use regex::regex;
use serde::Deserialize;
use walkdir::WalkDir;

use super::lack;
use crate::run::build_error::BuildError;
use crate::run::cache::{self, Compilation};
use crate::run::error::SetupError;
use crate::run::language::definition::{Built, Source, Unit};
use crate::run::language::marks::Marks;
use crate::run::launch::Launch;
use crate::run::tree::{Tree, normal};
use crate::run::workspace::Workspace;
use crate::text::Words;

pub const MANIFEST: &str = "Cargo.toml";

pub fn needs(source: &Source, so_far: &[Source], tree: &Tree) -> Vec<PathBuf> {
    let (code, folders) =
        (&source.code, [source.folder().to_owned(), source.folder().join(source.stem())]);
    // By the keyword, which is found within a macro too.
    let modules = code.nodes(&["mod"]).filter_map(|keyword| {
        let name = keyword.next_sibling()?;
        let name = (name.next_sibling()?.kind() == ";").then(|| code.text_of(name))?;
        let both = |folder: &PathBuf| {
            [folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs")]
        };
        folders.iter().flat_map(both).find(|path| path.is_file())
    });
    let placed = code.captures(regex!(r#"(?:#\[path\s*=\s*|\binclude!\s*\(\s*)"([^"]+)""#));
    let placed =
        placed.filter(|it| it.ends_with(".rs")).map(|it| normal(&source.folder().join(it)));
    let library =
        tree.nearest(MANIFEST).filter(|_| so_far.len() == 1).map(|it| it.join("src/lib.rs"));
    modules.chain(placed).chain(library).collect()
}

#[derive(Deserialize)]
struct Metadata {
    workspace_root: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
    targets: Vec<CargoTarget>,
}

#[derive(Deserialize)]
struct CargoTarget {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
}

pub fn build(unit: &Unit, tree: &Tree, _: &[PathBuf]) -> Built<Launch> {
    if let Some(folder) = tree.nearest(MANIFEST)
        && let Some(launch) = with_cargo(unit, folder)?
    {
        return Ok(launch);
    }
    (unit.main.language.program)(unit)
}

/// None if no target of the package in `folder` starts at the main source. Only Cargo knows all
/// that a build depends on, so it runs every time, and keeps the dependencies that it has built.
fn with_cargo(unit: &Unit, folder: &Path) -> Built<Option<Launch>> {
    let (workspace, copy) = (unit.workspace, unit.workspace.copy_of(folder));
    let cargo = Launch::find(&["cargo"], "Rust")?;
    let lack = |log: &str| {
        lack::in_log(log, &cargo.clone().with(["--version"]).ask(workspace, &copy).ok()?)
    };
    let question = cargo.clone().with(["metadata", "--no-deps", "--offline", "--format-version=1"]);
    let answer = question.ask(workspace, &copy).map_err(|error| match &error {
        SetupError::Build(BuildError::ToolFailed(_, log)) => lack(log).map_or(error, Into::into),
        _ => error,
    })?;
    let metadata: Metadata =
        serde_json::from_str(&answer).map_err(|error| BuildError::OutdatedTool {
            command: "cargo metadata",
            package: Words::verbatim("Rust"),
            reason: Words::verbatim(error.to_string()),
        })?;
    let main = workspace.copy_of(&unit.main.path);
    let mut targets = metadata
        .packages
        .iter()
        .flat_map(|package| package.targets.iter().map(move |it| (it, package)));
    let Some((target, package)) = targets.find(|(it, _)| normal(&it.src_path) == main) else {
        return Ok(None);
    };
    let (kind, products) = match target.kind.iter().any(|kind| kind == "example") {
        true => ("--example", "release/examples"),
        false => ("--bin", "release"),
    };
    let (target_dir, root) = (target_dir(workspace, folder), &metadata.workspace_root);
    let marks = Marks::of(unit.conditions);
    let compiler = marks
        .set_variables(cargo.clone())
        .with(["rustc", "--release", "--quiet", "--color=never", kind, &target.name])
        .with(["--manifest-path".as_ref(), package.manifest_path.as_os_str(), "--".as_ref()])
        .with(marks.cfg)
        .set("CARGO_TARGET_DIR", &target_dir)
        .set("CARGO_PROFILE_RELEASE_LTO", "off");
    unit.place(unit.sources())?;
    let _turn = take_turn(&target_dir, workspace);
    let build = Compilation {
        holds_path: true,
        reads: Some(&|_| None),
        lack: Some(&lack),
        setup_faults: &["Cargo.toml:"],
        product: Some(target_dir.join(products).join(&target.name)),
        ..Compilation::new(compiler, root, Vec::new())
    };
    let launch = marks.set_variables(Launch::new(build.run(workspace)?.join("program")));
    Ok(Some(launch.set("CARGO_MANIFEST_DIR", package.manifest_path.parent().unwrap_or(root))))
}

/// Waits until no other check builds into `target_dir`, and keeps it until the result is dropped.
///
/// Cargo takes a file that is older than its last build for unchanged, but that build may have been
/// of another copy of the project. So every file of this copy is then marked as new.
fn take_turn(target_dir: &Path, workspace: &Workspace) -> Option<File> {
    let turn =
        std::fs::create_dir_all(target_dir).and_then(|()| File::create(target_dir.join("turn")));
    let turn = turn.ok().filter(|file| file.lock().is_ok());
    let copies = WalkDir::new(workspace.copy_of(Path::new("/"))).into_iter().flatten();
    for copy in copies.filter(|it| it.file_type().is_file()) {
        let _ = File::open(copy.path()).and_then(|file| file.set_modified(SystemTime::now()));
    }
    turn
}

pub fn with_target_dir(launch: Launch, workspace: &Workspace, tree: &Tree) -> Launch {
    match tree.nearest(MANIFEST) {
        Some(_) => Launch { shares_build_folder: true, ..launch }
            .set("CARGO_TARGET_DIR", target_dir(workspace, &tree.root)),
        None => launch,
    }
}

/// Where Cargo keeps a project's dependencies from one check to the next.
fn target_dir(workspace: &Workspace, project: &Path) -> PathBuf {
    cache::target_dir(project).unwrap_or_else(|| workspace.scratch().join("target"))
}
