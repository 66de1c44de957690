//! Follows a JavaScript file's imports, to the user's files and to installed packages.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use regex::regex;

use crate::run::error::SetupError;
use crate::run::language::definition::Source;
use crate::run::tree::{self, normal};
use crate::run::workspace::Workspace;

/// What a file imports or requires, as it spells it.
fn specifiers(Source { code, .. }: &Source) -> impl Iterator<Item = &str> {
    code.nodes(&["import_statement", "export_statement", "call_expression"]).filter_map(|node| {
        let name = match code.field(node, "function") {
            "require" | "module.require" | "import" => {
                node.child_by_field_name("arguments")?.named_child(0)
            }
            _ => node.child_by_field_name("source"),
        };
        code.text_of(name?).strip_prefix(['"', '\'', '`'])?.strip_suffix(['"', '\'', '`'])
    })
}

pub fn imported_files(source: &Source) -> Vec<PathBuf> {
    let resolve = |name: &str| {
        let extensions = source.language.extensions;
        // TypeScript imports a file by the name that it has once it is compiled.
        let stem = name.strip_suffix(".js").unwrap_or(name);
        let names = extensions.iter().map(|extension| format!("{stem}.{extension}"));
        let index = format!("{name}/index.{}", extensions[0]);
        let names = [name.to_owned()].into_iter().chain(names).chain([index]);
        let mut paths = names.map(|name| normal(&source.folder().join(name)));
        paths.find(|path| path.is_file())
    };
    specifiers(source).filter(|name| name.starts_with('.')).filter_map(resolve).collect()
}

/// Copies the installed packages that the sources import, and those that they depend on.
pub fn copy_packages(workspace: &Workspace, sources: &[&Source]) -> Result<(), SetupError> {
    let package = regex!(r"^(?:@[\w.-]+/)?\w[\w.-]*");
    let mut wanted: Vec<(String, PathBuf, PathBuf)> = Vec::new();
    for source in sources {
        let names = specifiers(source).filter_map(|text| package.find(text));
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
        tree::copy_folder(workspace, &original, &workspace.copy_of(&place), "node_modules")?;
        let manifest = std::fs::read(original.join("package.json")).unwrap_or_default();
        let manifest: serde_json::Value = serde_json::from_slice(&manifest).unwrap_or_default();
        let real = original.canonicalize().unwrap_or(original);
        for (name, _) in manifest["dependencies"].as_object().into_iter().flatten() {
            wanted.push((name.clone(), real.clone(), place.clone()));
        }
    }
    Ok(())
}
