//! Finds the other source files that a solution needs, by following its imports and names.
//!
//! A repository holds a program for each day, many with clashing names and some unfinished, so
//! building all of it would fail where building one day does not.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use regex::regex;

use crate::run::code::Syntax;
use crate::run::project::names::stem;
use crate::run::project::tree::{Tree, normal};
use crate::run::source::Source;

const MOST: usize = 400;

/// `main`, then every source that it leads to.
pub fn closure(main: &Source, tree: &Tree) -> Vec<Source> {
    let mut sources = vec![main.clone()];
    let mut seen = HashSet::from([main.path.clone()]);
    let declared = if main.language.name == "Kotlin" { kotlin_files(tree) } else { Vec::new() };
    let mut next = 0;
    while next < sources.len().min(MOST) {
        let source = &sources[next];
        let paths = match main.language.syntax {
            Syntax::Python => python_imports(source, tree).into_iter().map(|it| it.file).collect(),
            Syntax::JavaScript => javascript(source),
            Syntax::Jvm if main.language.name == "Kotlin" => kotlin(source, &sources, &declared),
            Syntax::Jvm => java(source, tree),
            Syntax::C => c(source, tree),
            Syntax::Go => go(source, tree),
            Syntax::Rust => rust(source, next == 0, tree),
        };
        let fresh = paths.into_iter().filter(|path| seen.insert(path.clone()));
        let opened: Vec<Source> = fresh.filter_map(|path| open(&path, main)).collect();
        sources.extend(opened);
        next += 1;
    }
    sources
}

/// The path stays as the project has it, even if it leads through a link.
fn open(path: &Path, main: &Source) -> Option<Source> {
    Some(Source { path: path.to_owned(), ..Source::open_as(path, main.language).ok()? })
}

pub fn has_main(source: &Source) -> bool {
    source.code.main_function().is_some()
}

/// The first group of each match that starts outside comments and strings.
fn statements<'a>(source: &'a Source, pattern: &'a regex::Regex) -> impl Iterator<Item = &'a str> {
    let is_code = |found: &regex::Captures| {
        let whole = found.get_match();
        let start = whole.end() - whole.as_str().trim_start().len();
        source.code.bare.as_bytes()[start] == source.code.text.as_bytes()[start]
    };
    pattern
        .captures_iter(&source.code.text)
        .filter(is_code)
        .filter_map(|it| Some(it.get(1)?.as_str()))
}

pub struct Import {
    pub file: PathBuf,
    /// The folder that has to be on Python's path, for an import that is not relative.
    pub base: Option<PathBuf>,
}

pub fn python_imports(source: &Source, tree: &Tree) -> Vec<Import> {
    let statement = regex!(r"(?m)^\s*(?:from\s+(\.*)([\w.]*)\s+)?import\s+(\([^)]*\)|[^\n;]*)");
    let added = source.code.literals().filter(|_| source.code.bare.contains("sys.path"));
    let mut bases: Vec<PathBuf> = vec![source.folder().to_owned()];
    bases.extend(tree.upwards().flat_map(|folder| [folder.to_owned(), folder.join("src")]));
    bases.extend(added.map(|text| normal(&tree.home.join(text.trim_start_matches('/')))));
    let mut imports = Vec::new();
    for found in statement.captures_iter(&source.code.bare) {
        let (dots, package) =
            (found.get(1).map_or(0, |it| it.len()), found.get(2).map(|it| it.as_str()));
        let names = found[3].split(',').filter_map(|it| {
            crate::run::code::words(it)
                .next()
                .and(it.trim_matches(['(', ')', ' ', '\n']).split_whitespace().next())
        });
        let modules = names.map(|name| format!("{}.{name}", package.unwrap_or_default()));
        for module in modules.chain(package.map(str::to_owned)) {
            let relative = dots.checked_sub(1).and_then(|up| source.folder().ancestors().nth(up));
            let own = relative.map(|folder| vec![folder.to_owned()]);
            let resolve = |base: &PathBuf| {
                let files = module_files(base, &module);
                (!files.is_empty()).then(|| (base.clone(), files))
            };
            if let Some((base, files)) = own.as_ref().unwrap_or(&bases).iter().find_map(resolve) {
                let base = (dots == 0).then_some(base);
                imports.extend(files.into_iter().map(|file| Import { file, base: base.clone() }));
            }
        }
    }
    imports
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

/// What a JavaScript file imports or requires, as it spells it.
pub fn specifiers(source: &Source) -> impl Iterator<Item = &str> {
    statements(source, regex!(r#"\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\n]+)['"`]"#))
}

fn javascript(source: &Source) -> Vec<PathBuf> {
    let resolve = |name: &str| {
        let endings = ["", ".js", ".cjs", ".mjs", "/index.js"];
        let mut paths =
            endings.iter().map(|end| normal(&source.folder().join(format!("{name}{end}"))));
        paths.find(|path| path.is_file())
    };
    specifiers(source).filter(|name| name.starts_with('.')).filter_map(resolve).collect()
}

pub fn package(source: &Source) -> &str {
    let line = regex!(r"(?m)^\s*package\s+([^\s;]+)").captures(&source.code.bare);
    line.and_then(|found| found.get(1)).map_or("", |name| name.as_str())
}

fn java(source: &Source, tree: &Tree) -> Vec<PathBuf> {
    let words = source.code.words();
    let mut files: Vec<PathBuf> = Vec::new();
    for file in tree.with_extension(&["java"]).filter(|file| words.contains(&*stem(file))) {
        let Some(other) = open(file, source) else { continue };
        let (name, theirs) = (stem(file), package(&other));
        let is_imported = [format!("{theirs}.{name}"), format!("import {theirs}.*")]
            .iter()
            .any(|text| !theirs.is_empty() && source.code.bare.contains(text));
        let is_beside = theirs == package(source) && file.parent() == Some(source.folder());
        let declares_it = regex!(r"\b(?:class|record|interface|enum)\s+(\w+)")
            .captures_iter(&source.code.bare)
            .any(|found| found[1] == name);
        if (is_imported || is_beside) && !declares_it && files.iter().all(|it| stem(it) != name) {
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

fn kotlin_files(tree: &Tree) -> Vec<Declared> {
    let open = |file: &PathBuf| Some(Source { path: file.clone(), ..Source::open(file).ok()? });
    let declare = |source: Source| Declared { names: declarations(&source, true), source };
    let mut files: Vec<_> =
        tree.with_extension(&["kt"]).take(2_000).filter_map(open).map(declare).collect();
    files.sort_by_cached_key(|file| has_main(&file.source));
    files
}

fn declarations(source: &Source, only_shared: bool) -> Vec<String> {
    let declaration = regex!(
        r"[{}()]|(private\s+(?:\w+\s+)*?)?\b(?:fun\s+interface|fun|va[lr]|class|object|interface|typealias)\b\s*(?:<[^(=\n]*?>\s+)?(?:[\w<>?,*. ]+?\.)?(\w+)(?:\s|$|[:=<]|\b)"
    );
    let (mut depth, mut names) = (0, Vec::new());
    for found in declaration.captures_iter(&source.code.bare) {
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
fn kotlin(source: &Source, so_far: &[Source], files: &[Declared]) -> Vec<PathBuf> {
    let in_templates = source.code.literals().filter(|text| text.contains('$'));
    let mut words = source.code.words();
    words.extend(in_templates.flat_map(crate::run::code::words));
    let mut known: HashSet<String> = so_far.iter().flat_map(|it| declarations(it, false)).collect();
    let mut paths = Vec::new();
    for Declared { source: other, names } in files {
        let theirs = package(other);
        let is_visible = |name: &String| {
            let dot = if theirs.is_empty() { "" } else { "." };
            let imports = [format!("import {theirs}{dot}{name}"), format!("import {theirs}.*")];
            theirs == package(source) || imports.iter().any(|it| source.code.bare.contains(it))
        };
        let is_helper = !has_main(other) && !regex!(r"\d").is_match(&other.stem());
        let is_needed = |name: &String| {
            let is_operator = || other.code.bare.contains("operator fun") && is_helper;
            let is_used = words.contains(name.as_str()) && (is_helper || !known.contains(name));
            is_visible(name) && (is_used || is_operator())
        };
        let is_twin = so_far.iter().any(|it| it.name() == other.name() && package(it) == theirs);
        let is_test =
            regex!(r"import (?:org\.junit|kotlin\.test|io\.kotest)").is_match(&other.code.bare);
        if names.iter().any(is_needed) && !is_twin && !is_test {
            known.extend(names.iter().cloned());
            paths.push(other.path.clone());
        }
    }
    paths
}

/// Each header that a C or C++ file includes from its project, by the name that it uses.
pub fn includes<'a>(source: &'a Source, tree: &Tree) -> Vec<(&'a str, PathBuf)> {
    let resolve = |name: &'a str| {
        let beside = Some(normal(&source.folder().join(name))).filter(|path| path.is_file());
        let has_extension = name.contains('.');
        let elsewhere =
            || tree.files.iter().find(|file| has_extension && file.ends_with(name)).cloned();
        Some((name, beside.or_else(elsewhere)?))
    };
    statements(source, regex!(r#"#\s*include\s*["<]([^">\n]+)[">]"#)).filter_map(resolve).collect()
}

/// The headers, and for each the source of the same name.
fn c(source: &Source, tree: &Tree) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for (_, header) in includes(source, tree) {
        let mut bodies: Vec<_> = tree.with_extension(source.language.extensions).collect();
        bodies.retain(|file| stem(file) == stem(&header) && **file != header);
        bodies.sort_by_key(|file| file.parent() != header.parent());
        let body = bodies.first().filter(|it| open(it, source).is_some_and(|it| !has_main(&it)));
        paths.extend(body.map(|path| path.to_path_buf()));
        paths.push(header);
    }
    paths
}

/// The sources in `folder` that are neither programs nor tests.
pub fn helpers_in(folder: &Path, main: &Source) -> Vec<Source> {
    let (_, mut files) = crate::run::project::tree::entries(folder);
    files.retain(|file| crate::run::project::tree::has_extension(file, main.language.extensions));
    files.retain(|file| !regex!(r"(?i)(?:^|_)tests?(?:$|_)").is_match(&stem(file)));
    files.iter().filter_map(|file| open(file, main)).filter(|it| !has_main(it)).collect()
}

/// The rest of its package, and the module's packages that it imports.
fn go(source: &Source, tree: &Tree) -> Vec<PathBuf> {
    let mut sources = helpers_in(source.folder(), source);
    sources.retain(|other| package(other) == package(source));
    if let Some(root) = tree.nearest("go.mod")
        && let Ok(manifest) = std::fs::read_to_string(root.join("go.mod"))
        && let Some(module) = regex!(r#"(?m)^module\s+"?([^\s"]+)"#).captures(&manifest)
    {
        for inner in source.code.literals().filter_map(|text| text.strip_prefix(&module[1])) {
            if inner.is_empty() || inner.starts_with('/') {
                sources.extend(helpers_in(&root.join(inner.trim_start_matches('/')), source));
            }
        }
    }
    sources.into_iter().map(|source| source.path).collect()
}

fn rust(source: &Source, is_main: bool, tree: &Tree) -> Vec<PathBuf> {
    let folders = [source.folder().to_owned(), source.folder().join(source.stem())];
    let modules = statements(source, regex!(r"\bmod\s+(\w+)\s*;")).flat_map(|name| {
        let both = move |folder: &PathBuf| {
            [folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs")]
        };
        folders.iter().flat_map(both).find(|path| path.is_file())
    });
    let placed =
        statements(source, regex!(r#"(?:#\[path\s*=\s*|\binclude!\s*\(\s*)"([^"]+\.rs)""#));
    let library = tree.nearest("Cargo.toml").filter(|_| is_main).map(|it| it.join("src/lib.rs"));
    modules.chain(placed.map(|name| normal(&source.folder().join(name)))).chain(library).collect()
}
