//! TypeScript. `tsc` takes the types out, without checking them, and what is left runs as JavaScript.

mod lines;

use std::path::PathBuf;

use regex::regex;
use serde_json::json;

use super::definition::{Built, Language, Source, Unit};
use super::harness::{Entry, Harness};
use super::javascript::{self, JAVASCRIPT};
use super::lack::{self, Toolchain};
use crate::run::build_error::Needs;
use crate::run::cache::{Compilation, OUT};
use crate::run::code::{Code, Grammar};
use crate::run::error::SetupError;
use crate::run::launch::Launch;

pub static TYPESCRIPT: Language = Language {
    name: "TypeScript",
    extensions: &["ts"],
    grammar: &Grammar {
        parser: || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
        ..javascript::GRAMMAR
    },
    program: |unit| as_javascript(unit, JAVASCRIPT.program),
    harness,
    editing: None,
    manifests: &["tsconfig.json"],
    project: |unit, _, _| as_javascript(unit, JAVASCRIPT.program),
    // The runtime is one, and so is its reader.
    report: |_| None,
    lack_in_crash: |_, _| None,
    ..JAVASCRIPT
};

fn harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    as_javascript(unit, |compiled| {
        // The functions have moved within their lines.
        let moved = |entry: &Entry| {
            let found = compiled.main.code.functions(&|name| name == entry.function.name);
            let function = found.into_iter().next().filter(|_| entry.class().is_none());
            Entry { function: function.unwrap_or(entry.function.clone()), ..entry.clone() }
        };
        (JAVASCRIPT.harness)(compiled, &entries.iter().map(moved).collect::<Vec<_>>())
    })
}

/// Builds the unit's sources as JavaScript that has their paths and their lines.
fn as_javascript<T>(unit: &Unit, build: impl FnOnce(&Unit) -> Built<T>) -> Built<T> {
    let (out, root) = compile(unit)?;
    let read = |source: &Source| -> Built<Source> {
        let copy = unit.workspace.copy_of(&source.path);
        let compiled = out.join(copy.strip_prefix(&root).unwrap_or(&copy));
        let read = |ending| std::fs::read_to_string(compiled.with_extension(ending));
        let [text, map] = ["js", "js.map"].map(|it| read(it).map_err(SetupError::scratch));
        let text = lines::realigned(&Code::new(text?, JAVASCRIPT.grammar), &map?);
        Ok(Source { language: &JAVASCRIPT, ..source.clone() }.with_text(text))
    };
    let siblings = unit.siblings.iter().filter(|it| is_typescript(it));
    let siblings = siblings.map(read).collect::<Built<Vec<_>>>()?;
    build(&Unit { main: &read(unit.main)?, siblings: &siblings, ..*unit })
}

fn is_typescript(source: &Source) -> bool {
    crate::run::tree::has_extension(&source.path, TYPESCRIPT.extensions)
}

/// The folder with the compiled files, and the folder of the copies that it stands for.
fn compile(unit: &Unit) -> Built<(PathBuf, PathBuf)> {
    let (workspace, folder) = (unit.workspace, unit.folder());
    let mut tsc = Launch::find(&["tsc"], "TypeScript (`npm install --global typescript`)")?;
    let version = tsc.clone().with(["--version"]).ask(workspace, &folder)?;
    tsc.version = Some(version.clone());
    let mut inputs = unit.place(unit.sources().filter(|it| is_typescript(it)))?;
    let root = folder.ancestors().find(|root| inputs.iter().all(|it| it.starts_with(root)));
    let root = root.unwrap_or(&folder).to_owned();
    let settings = json!({
        "files": Vec::from_iter(inputs.iter().map(|copy| unit.relative(copy))),
        "compilerOptions": {
            "noCheck": true,
            "noResolve": true,
            "types": [],
            "lib": ["es5"],
            "target": "es2022",
            // Only `require` finds a file by a name that has no extension.
            "module": if inputs.len() > 1 { "commonjs" } else { "preserve" },
            "esModuleInterop": true,
            "alwaysStrict": true,
            "removeComments": true,
            "sourceMap": true,
            "newLine": "lf",
            "rootDir": unit.relative(&root),
        },
    });
    inputs.push(folder.join("puzzlebench-tsconfig.json"));
    workspace.write(&inputs[inputs.len() - 1], settings.to_string().as_bytes())?;
    let tsc = tsc.with(["-p", "puzzlebench-tsconfig.json", "--pretty", "false", "--outDir", OUT]);
    let too_old = |log: &str| {
        let found = regex!("Unknown compiler option 'noCheck'").find(log)?;
        let toolchain = Toolchain { name: "TypeScript", version: &version };
        Some(toolchain.needs(Needs::Version("5.6".into()), lack::quote(log, found.start())))
    };
    let out = Compilation { lack: Some(&too_old), ..Compilation::new(tsc, &folder, inputs) }
        .run(workspace)
        .map_err(|error| error.edit_log(lack::with_colons))?;
    Ok((out, root))
}
