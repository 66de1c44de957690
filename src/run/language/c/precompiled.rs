//! Precompiles a source's [preamble](super::preamble), and offers it to later builds.
//!
//! Making one takes longer than the build that it shortens, so a build only asks for it, and
//! `--watch` makes it between checks. It is a compilation like any other in the cache, with the
//! build's own flags, so it is found only while the compiler and every header are as they were.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use super::reads;
use crate::run::cache::{self, Compilation, Finished, OUT, Shelf, Shortcut, idle};
use crate::run::language::definition::Unit;
use crate::run::launch::Launch;
use crate::run::workspace::Workspace;

const SOURCE: &str = "preamble.hpp";
/// GCC looks for this name where it is told to include [`SOURCE`].
const PRODUCT: &str = "preamble.hpp.gch";

/// How to precompile one preamble. It holds no path of a scratch folder, and outlives its check.
pub struct Header {
    compiler: Compiler,
    command: Launch,
    /// The preamble, and copies of our own headers. Clang refuses a product whose sources are gone.
    sources: PathBuf,
    /// A helper, such as a generator, is seldom edited, so none is made for it.
    is_wanted: bool,
}

impl Header {
    /// For the `build` of one source, which starts with `preamble`. None without a cache.
    pub fn new(unit: &Unit, compiler: &Compiler, build: &Launch, preamble: &str) -> Option<Self> {
        let workspace = unit.workspace;
        let ours = workspace.supply(SOURCE, preamble).ok()?.parent()?.to_owned();
        let mut names = vec![SOURCE, "include/bits/stdc++.h"];
        let is_included = |name: &str| build.arguments.iter().any(|it| *it == ours.join(name));
        if is_included("call.hpp") {
            names.extend(["call.hpp", "harness.h"]);
        }
        names.extend(is_included("supplied.h").then_some("supplied.h"));
        // The cache may lie in the solution's folder, where a crash report would take a line of
        // ours for the user's.
        let copy = |name| {
            let text = std::fs::read_to_string(ours.join(name)).ok()?;
            Some((name, format!("#line 1 \"/puzzlebench/{name}\"\n{text}")))
        };
        let sources = cache::supplied(&names.into_iter().map(copy).collect::<Option<Vec<_>>>()?)?;

        let moved = |flag: &OsString| match Path::new(flag).strip_prefix(&ours) {
            Ok(name) => sources.join(name).into(),
            Err(_) => flag.clone(),
        };
        let scratch = workspace.scratch().to_string_lossy();
        let version = build.version.as_ref().map(|said| said.replace(&*scratch, ""));
        let arguments = flags(&build.arguments).map(moved).collect();
        let command = Launch { arguments, version, ..build.clone() }
            .with(["-c", "-o", &format!("{OUT}/{PRODUCT}"), "-x", "c++-header"])
            .with([sources.join(SOURCE)]);
        Some(Self {
            compiler: compiler.clone(),
            command,
            sources,
            is_wanted: !unit.conditions.is_helper,
        })
    }

    /// How a build uses it, if it has been made.
    pub fn shortcut(&self, workspace: &Workspace) -> Option<Shortcut> {
        let (entry, read) = self.compilation(workspace).kept(workspace)?;
        let arguments = match self.compiler.is_clang() {
            true => vec!["-include-pch".into(), entry.join(PRODUCT).into()],
            false => vec!["-include".into(), entry.join(SOURCE).into()],
        };
        Some(Shortcut { arguments, read, folders: vec![entry, self.sources.clone()] })
    }

    pub fn make_when_idle(self) {
        if !self.is_wanted {
            return;
        }
        idle::defer(format!("{:?}", self.command.arguments), move || {
            let Ok(workspace) = Workspace::new(Path::new("")) else { return };
            let reads = |it: &Finished| reads::all(&self.compiler, it, workspace.scratch(), 1);
            if Shelf::PRECOMPILED.folder().is_some() {
                let compilation = self.compilation(&workspace);
                // A failure costs only speed.
                let _ = Compilation { reads: Some(&reads), ..compilation }.run(&workspace);
            }
        });
    }

    fn compilation<'a>(&self, workspace: &'a Workspace) -> Compilation<'a> {
        let (command, folder) = (self.command.clone(), workspace.scratch());
        let compilation = reads::compilation(&self.compiler, command, folder, Vec::new());
        Compilation { shelf: Shelf::PRECOMPILED, ..compilation }
    }
}

/// A build's arguments without its folder, and without its files, which all come after `-o`.
fn flags(arguments: &[OsString]) -> impl Iterator<Item = &OsString> {
    let starts = |word: &OsString, start: &str| word.to_string_lossy().starts_with(start);
    let (before, after) = arguments.split_at(arguments.iter().take_while(|it| *it != "-o").count());
    let after = after.iter().filter(move |it| starts(it, "-") && *it != "-o" && *it != "-x");
    before.iter().filter(move |it| !starts(it, "-fdebug-prefix-map=")).chain(after)
}
