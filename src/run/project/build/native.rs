//! Builds with Cargo and with Go, as the project itself would.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::siblings;
use crate::run::cache::{self, Build, OUT};
use crate::run::launch::Launch;
use crate::run::source::Source;
use crate::run::workspace::Workspace;
use crate::run::{PrepareError, SetupError};

fn place_all(workspace: &Workspace, sources: &[Source]) -> Result<Vec<PathBuf>, SetupError> {
    sources.iter().map(|source| workspace.place(source, None, &source.code.text)).collect()
}

/// The path of the copy is compiled in, since `runtime.Caller` is a usual way to find the input.
/// Go's own cache makes up for the build that ours then cannot keep.
pub fn go(
    workspace: &Workspace,
    sources: &[Source],
    inputs: &[PathBuf],
) -> Result<Launch, PrepareError> {
    let copies = place_all(workspace, sources)?;
    let main = &sources[0];
    let folder = workspace.copy_of(main.folder());
    let is_own = |source: &&Source| {
        source.folder() == main.folder() && siblings::package(source) == siblings::package(main)
    };
    let files = sources.iter().filter(is_own).map(|source| format!("./{}", source.name()));
    let compiler = Launch::find(&["go"], "Go")?
        .with(["build", "-buildvcs=false", "-o", &format!("{OUT}/program")])
        .with(files);
    let build =
        Build { holds_path: true, ..Build::new(compiler, &folder, [&copies, inputs].concat()) };
    Ok(Launch::new(build.run(workspace)?.join("program")))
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

/// A program that Cargo builds.
#[derive(Clone, Debug)]
pub struct Crate {
    cargo: Launch,
    name: String,
    is_example: bool,
    /// The copies of its manifest, and of its workspace's folder.
    manifest: PathBuf,
    root: PathBuf,
    target: PathBuf,
    /// The copies of all that the build may read, besides the sources that it is given.
    inputs: Vec<PathBuf>,
}

impl Crate {
    /// None if no target of the package in `folder` starts at `main`.
    pub fn find(
        workspace: &Workspace,
        main: &Source,
        folder: &Path,
        inputs: Vec<PathBuf>,
    ) -> Result<Option<Self>, SetupError> {
        let copy = workspace.copy_of(folder);
        let mut cargo = Launch::find(&["cargo"], "Rust")?;
        cargo.version = Some(cargo.clone().with(["--version"]).ask(workspace, &copy)?);
        let question =
            cargo.clone().with(["metadata", "--no-deps", "--offline", "--format-version=1"]);
        let metadata: Metadata =
            serde_json::from_str(&question.ask(workspace, &copy)?).map_err(|error| {
                SetupError::new(
                    format!("cannot read what `cargo metadata` says: {error}"),
                    "update Rust",
                )
            })?;
        let source = workspace.copy_of(&main.path);
        let mut targets =
            metadata.packages.iter().flat_map(|it| it.targets.iter().zip([it].into_iter().cycle()));
        let is_main =
            |target: &CargoTarget| crate::run::project::tree::normal(&target.src_path) == source;
        let Some((target, package)) = targets.find(|(target, _)| is_main(target)) else {
            return Ok(None);
        };
        Ok(Some(Self {
            cargo,
            name: target.name.clone(),
            is_example: target.kind.iter().any(|kind| kind == "example"),
            manifest: package.manifest_path.clone(),
            root: metadata.workspace_root.clone(),
            target: target_folder(workspace, folder),
            inputs,
        }))
    }

    pub fn build(
        &self,
        workspace: &Workspace,
        sources: &[Source],
        embedded: &[PathBuf],
    ) -> Result<Launch, PrepareError> {
        let copies = place_all(workspace, sources)?;
        let (kind, folder) =
            if self.is_example { ("--example", "release/examples") } else { ("--bin", "release") };
        let compiler = (self.cargo.clone())
            .with(["build", "--release", "--quiet", "--color=never", kind, &self.name])
            .with(["--manifest-path".as_ref(), self.manifest.as_os_str()])
            .set("CARGO_TARGET_DIR", &self.target)
            .set("CARGO_PROFILE_RELEASE_LTO", "off");
        let names_folder = |source: &Source| source.code.text.contains("CARGO_MANIFEST_DIR");
        let build = Build {
            holds_path: !embedded.is_empty() || sources.iter().any(names_folder),
            product: Some(self.target.join(folder).join(&self.name)),
            ..Build::new(compiler, &self.root, [&copies, &self.inputs, embedded].concat())
        };
        let package = self.manifest.parent().unwrap_or(&self.root);
        Ok(Launch::new(build.run(workspace)?.join("program")).set("CARGO_MANIFEST_DIR", package))
    }
}

/// Where Cargo keeps a project's dependencies from one check to the next.
pub fn target_folder(workspace: &Workspace, project: &Path) -> PathBuf {
    cache::target_dir(project).unwrap_or_else(|| workspace.scratch().join("target"))
}
