//! Follows a Rust file's modules, and builds it with Cargo if its project does.

use std::path::{Path, PathBuf};

use regex::regex;
use serde::Deserialize;

use crate::run::build_error::BuildError;
use crate::run::cache::{self, Compilation};
use crate::run::language::definition::{Built, Source, Unit};
use crate::run::launch::Launch;
use crate::run::tree::{Tree, normal};
use crate::run::workspace::Workspace;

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

pub fn lacks_crate(log: &str, source: &Source) -> bool {
    regex!(r"E0432\]|E0433\]|E0463\]").is_match(log)
        && log.contains(" crate")
        && source.folder().ancestors().any(|folder| folder.join(MANIFEST).exists())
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

pub fn build(unit: &Unit, tree: &Tree, embedded: &[PathBuf]) -> Built<Launch> {
    if let Some(folder) = tree.nearest(MANIFEST)
        && let Some(launch) = with_cargo(unit, tree, folder, embedded)?
    {
        return Ok(launch);
    }
    // A build is kept under its sources, so those have to change with what they compile in.
    let mut main = unit.main.clone();
    for file in embedded {
        let bytes = std::fs::read(file).unwrap_or_default();
        main.code.text += &format!("\n// {:?}", String::from_utf8_lossy(&bytes));
    }
    (main.language.program)(&Unit { main: &main, ..*unit })
}

/// None if no target of the package in `folder` starts at the main source.
fn with_cargo(
    unit: &Unit,
    tree: &Tree,
    folder: &Path,
    embedded: &[PathBuf],
) -> Built<Option<Launch>> {
    let (workspace, copy) = (unit.workspace, unit.workspace.copy_of(folder));
    let mut cargo = Launch::find(&["cargo"], "Rust")?;
    cargo.version = Some(cargo.clone().with(["--version"]).ask(workspace, &copy)?);
    let question = cargo.clone().with(["metadata", "--no-deps", "--offline", "--format-version=1"]);
    let metadata: Metadata =
        serde_json::from_str(&question.ask(workspace, &copy)?).map_err(|error| {
            BuildError::OutdatedTool {
                command: "cargo metadata",
                package: "Rust",
                reason: error.to_string(),
            }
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
    let compiler = cargo
        .with(["build", "--release", "--quiet", "--color=never", kind, &target.name])
        .with(["--manifest-path".as_ref(), package.manifest_path.as_os_str()])
        .set("CARGO_TARGET_DIR", &target_dir)
        .set("CARGO_PROFILE_RELEASE_LTO", "off");
    let mut inputs = unit.place(unit.sources())?;
    inputs.extend(tree.with_extension(&["rs", "toml"]).map(|file| workspace.copy_of(file)));
    let names_folder = |source: &Source| source.code.text.contains("CARGO_MANIFEST_DIR");
    let build = Compilation {
        holds_path: !embedded.is_empty() || unit.sources().any(names_folder),
        setup_faults: &["Cargo.toml:"],
        product: Some(target_dir.join(products).join(&target.name)),
        ..Compilation::new(compiler, root, [&inputs, embedded].concat())
    };
    let launch = Launch::new(build.run(workspace)?.join("program"));
    Ok(Some(launch.set("CARGO_MANIFEST_DIR", package.manifest_path.parent().unwrap_or(root))))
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
