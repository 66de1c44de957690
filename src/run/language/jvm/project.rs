//! Follows the names that a Java or Kotlin file uses, and sets the class path that an IDE would.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use regex::regex;

use crate::run::code::{self, Code};
use crate::run::distinct::distinct;
use crate::run::language::definition::{Built, Source, Unit};
use crate::run::launch::Launch;
use crate::run::names::stem;
use crate::run::tree::Tree;

pub fn java_needs(source: &Source, tree: &Tree) -> Vec<PathBuf> {
    let (code, words) = (&source.code, source.code.words());
    let types = code.nodes(source.language.grammar.owners);
    let declared: HashSet<&str> = types.map(|node| code.field(node, "name")).collect();
    let mut files: Vec<PathBuf> = Vec::new();
    for file in tree.with_extension(&["java"]).filter(|file| words.contains(&*stem(file))) {
        let Some(other) = source.sibling(file) else { continue };
        let (name, theirs) = (stem(file), other.package());
        let is_imported = [format!("{theirs}.{name}"), format!("import {theirs}.*")]
            .iter()
            .any(|text| !theirs.is_empty() && source.code.bare.contains(text));
        let is_beside = theirs == source.package() && file.parent() == Some(source.folder());
        if (is_imported || is_beside)
            && !declared.contains(&*name)
            && files.iter().all(|it| stem(it) != name)
        {
            files.push(file.clone());
        }
    }
    files
}

/// A Kotlin file, and the names that it offers to others.
struct Declared {
    source: Source,
    names: Vec<String>,
}

pub fn kotlin_sources(main: &Source, tree: &Tree) -> Vec<Source> {
    let files = tree.with_extension(main.language.extensions).take(2_000);
    let declare = |source: Source| Declared { names: declarations(&source.code, true), source };
    let mut files: Vec<_> = files.filter_map(|file| main.sibling(file)).map(declare).collect();
    files.sort_by_cached_key(|file| file.source.has_main());
    main.closure(|source, so_far| kotlin_needs(source, so_far, &files))
}

fn declarations(code: &Code, only_shared: bool) -> Vec<String> {
    let declaration = regex!(
        r"[{}()]|(private\s+(?:\w+\s+)*?)?\b(?:fun\s+interface|fun|va[lr]|class|object|interface|typealias)\b\s*(?:<[^(=\n]*?>\s+)?(?:[\w<>?,*. ]+?\.)?(\w+)(?:\s|$|[:=<]|\b)"
    );
    let (mut depth, mut names) = (0, Vec::new());
    for found in declaration.captures_iter(&code.bare) {
        match (&found[0], found.get(2)) {
            ("{" | "(", _) => depth += 1,
            ("}" | ")", _) => depth -= 1,
            (_, Some(name)) if !only_shared || (depth == 0 && found.get(1).is_none()) => {
                names.push(name.as_str().to_owned());
            }
            _ => {}
        }
    }
    names.retain(|name| name != "main");
    names
}

/// Files of helpers come in if a name of theirs is used. Another day's program comes in only for a
/// name that nothing else declares.
fn kotlin_needs(source: &Source, so_far: &[Source], files: &[Declared]) -> Vec<PathBuf> {
    let in_templates = source.code.literals().filter(|text| text.contains('$'));
    let mut words = source.code.words();
    words.extend(in_templates.flat_map(code::words));
    let mut known: HashSet<String> =
        so_far.iter().flat_map(|it| declarations(&it.code, false)).collect();
    let mut paths = Vec::new();
    for Declared { source: other, names } in files {
        let theirs = other.package();
        let is_visible = |name: &String| {
            let dot = if theirs.is_empty() { "" } else { "." };
            let imports = [format!("import {theirs}{dot}{name}"), format!("import {theirs}.*")];
            theirs == source.package() || imports.iter().any(|it| source.code.bare.contains(it))
        };
        let is_helper = !other.has_main() && !regex!(r"\d").is_match(&other.stem());
        let is_needed = |name: &String| {
            let is_operator = || other.code.bare.contains("operator fun") && is_helper;
            let is_used = words.contains(name.as_str()) && (is_helper || !known.contains(name));
            is_visible(name) && (is_used || is_operator())
        };
        let is_twin = so_far.iter().any(|it| it.name() == other.name() && it.package() == theirs);
        let is_test =
            regex!(r"import (?:org\.junit|kotlin\.test|io\.kotest)").is_match(&other.code.bare);
        if names.iter().any(is_needed) && !is_twin && !is_test {
            known.extend(names.iter().cloned());
            paths.push(other.path.clone());
        }
    }
    paths
}

/// The folders that Gradle, Maven or an IDE would put on the class path.
pub fn resource_folders(main: &Source, tree: &Tree) -> Vec<PathBuf> {
    let depth = main.package().split('.').filter(|name| !name.is_empty()).count();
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

/// Builds the program, with the copies of those folders on its class path.
pub fn launch(unit: &Unit, tree: &Tree, _: &[PathBuf]) -> Built<Launch> {
    let (mut launch, folders) =
        ((unit.main.language.program)(unit)?, resource_folders(unit.main, tree));
    let kept = launch.harness.as_mut().map(|harness| &mut harness.arguments);
    for arguments in kept.into_iter().chain([&mut launch.arguments]) {
        let flag = arguments.iter().position(|it| it == "-cp" || it == "-classpath");
        if let Some(path) = flag.and_then(|at| arguments.get_mut(at + 1)) {
            let copies = folders.iter().map(|folder| unit.workspace.copy_of(folder));
            let joined = std::env::join_paths(std::env::split_paths(path).chain(copies));
            *path = joined.unwrap_or_else(|_| OsString::clone(path));
        }
    }
    Ok(launch)
}
