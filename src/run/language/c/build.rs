//! Compiles and links a C or C++ solution with our own part of the program.

use std::ffi::OsString;
use std::path::PathBuf;

use regex::regex;

use super::compiler::Compiler;
use super::precompiled::Header;
use super::{flags, lack, libraries, preamble, project, reads, standard};
use crate::model::Variant;
use crate::run::build_error::BuildError;
use crate::run::cache::{Compilation, Finished, OUT};
use crate::run::error::{PrepareError, SetupError};
use crate::run::language::definition::{Built, Unit};
use crate::run::launch::{Heap, Launch};
use crate::run::tree::has_extension;
use crate::run::wire;

pub const CPP_EXTENSIONS: &[&str] = &["cpp", "cc", "cxx", "c++", "C"];
/// The harness. Each program has a copy beside it, so that the two can move together.
const LIBRARY: &str = "libpuzzlebench.so";
/// The flags that make it, and those with which a program finds it.
const SHARED: (&str, Option<&str>) = match cfg!(target_os = "macos") {
    true => ("-Wl,-install_name,@loader_path/libpuzzlebench.so", None),
    false => ("-Wl,-soname,libpuzzlebench.so", Some("-Wl,-rpath,$ORIGIN")),
};

/// Without `llvm-symbolizer`, Clang's sanitizer gets its lines from `addr2line`.
const ASAN_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:color=never:print_legend=0:allow_addr2line=1";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Program,
    /// The text ends with a `main` that starts the harness.
    Harness,
}

/// Builds `text` in the place of the unit's main source.
pub fn build(unit: &Unit, text: &str, kind: Kind) -> Built<Launch> {
    let build = Build::new(unit, text, kind)?;
    let built = build.in_any_standard(None).or_else(|error| match &error {
        // The headers that come before a function may be what clashes with its names.
        PrepareError::Compile(log)
            if kind == Kind::Harness
                && build.compiler.is_cpp
                && regex!("different kind of|conflict|ambiguous|redefinition").is_match(log) =>
        {
            let bare = build.in_any_standard(Some("-DPUZZLEBENCH_NO_HEADERS"));
            bare.map_err(|second| nearer(error, second))
        }
        _ => Err(error),
    })?;
    let launch = unit.with_trace(Launch::new(built.join("program")));
    if is_kept(unit, kind) {
        // Symbols that are bound before the first fork need no binding in each run.
        return Ok(launch.keep_by([""; 0], &[(wire::REUSE, "1"), ("LD_BIND_NOW", "1")]));
    } else if !flags::has_sanitizer(unit.conditions) {
        return Ok(launch);
    }
    let halts = u8::from(unit.conditions.variant == Variant::Sanitized);
    let launch = launch.set("ASAN_OPTIONS", format!("{ASAN_OPTIONS}:halt_on_error={halts}"));
    Ok(launch.heap(Heap::Sanitized).set("UBSAN_OPTIONS", "print_stacktrace=1:color=never"))
}

fn is_kept(unit: &Unit, kind: Kind) -> bool {
    kind == Kind::Program && matches!(unit.conditions.variant, Variant::Usual | Variant::Traced)
}

/// The flags that give a function what its judge includes and defines.
fn supplied(unit: &Unit) -> Result<Vec<OsString>, SetupError> {
    let is_leetcode = unit.conditions.is_leetcode();
    let parts = [
        ("-DPUZZLEBENCH_LEETCODE", is_leetcode),
        ("-DPUZZLEBENCH_UTHASH", is_leetcode && unit.main.code.words().contains("UT_hash_handle")),
        ("-DPUZZLEBENCH_LIST_NODE", unit.lacks_type("ListNode")),
        ("-DPUZZLEBENCH_TREE_NODE", unit.lacks_type("TreeNode")),
    ];
    let mut flags: Vec<OsString> = parts.iter().filter(|it| it.1).map(|it| it.0.into()).collect();
    if !flags.is_empty() {
        let header = unit.workspace.supply("supplied.h", include_str!("supplied.h"))?;
        flags.extend(["-include".into(), header.into()]);
    }
    Ok(flags)
}

/// Of two failures to build one source, the one that says more about it: a lack, or else the one
/// with fewer errors. The other has errors that are not the source's.
fn nearer(first: PrepareError, second: PrepareError) -> PrepareError {
    let errors = |failure: &PrepareError| match failure {
        PrepareError::Compile(log) => Some(log.matches(" error: ").count()),
        PrepareError::Setup(_) => None,
    };
    if errors(&second) < errors(&first) { second } else { first }
}

/// The sources in their places, and a command that lacks only the standard.
struct Build<'a> {
    unit: &'a Unit<'a>,
    compiler: Compiler,
    command: Launch,
    inputs: Vec<PathBuf>,
    /// How many files it compiles.
    sources: usize,
    library: Option<PathBuf>,
    /// The first lines of its one source, if they can be precompiled.
    preamble: Option<String>,
}

impl<'a> Build<'a> {
    fn new(unit: &'a Unit, text: &str, kind: Kind) -> Built<Self> {
        let workspace = unit.workspace;
        let compiler = Compiler::find(unit, unit.main.language.extensions == CPP_EXTENSIONS)?;
        let mut command = compiler.launch.clone().with(flags::code_generation(unit.conditions));
        command = command.with(flags::for_solution(&compiler, unit.conditions));
        // A cached program outlives the scratch folder, so its line table must not name it.
        command = command.with([format!("-fdebug-prefix-map={}=.", unit.folder().display())]);
        if compiler.is_cpp {
            let name = format!("include/{}", standard::EVERYTHING);
            let header = workspace.supply(&name, &standard::everything())?;
            command = command.with(["-idirafter"]).with(header.ancestors().nth(2));
        }

        let mut library = None;
        if kind == Kind::Harness {
            let mut header = workspace.supply("harness.h", include_str!("harness.h"))?;
            if compiler.is_cpp {
                header = workspace.supply("call.hpp", include_str!("call.hpp"))?;
            }
            // No library sees the solution's names then, so none can take the place of a function
            // that the harness, or the C library on its behalf, calls.
            command = command.with(["-fvisibility=hidden", "-Dmain=puzzlebench_unused_main"]);
            command = command.with(["-include"]).with([header]).with(SHARED.1);
            command = command.with(supplied(unit)?);
            let harness = ("harness.c", include_str!("harness.c"));
            let files = [
                harness,
                ("arrays.c", include_str!("arrays.c")),
                ("nodes.c", include_str!("nodes.c")),
            ];
            library = Some(own(unit, &compiler, &files, &["-shared", "-fPIC", SHARED.0], LIBRARY)?);
        }
        let handler = [("fatal.c", include_str!("fatal.c"))];
        let handler = (!flags::has_sanitizer(unit.conditions))
            .then(|| own(unit, &compiler, &handler, &["-c"], "fatal.o"))
            .transpose()?;
        let server = [("kept.c", include_str!("kept.c"))];
        let server = is_kept(unit, kind).then(|| own(unit, &compiler, &server, &["-c"], "kept.o"));
        let counter = [("trace.c", include_str!("trace.c"))];
        let counter = unit.is_traced().then(|| own(unit, &compiler, &counter, &["-c"], "trace.o"));

        // Few compilers can import the standard library without a build system's help.
        let import = regex!(r"(?m)^[ \t]*import[ \t]+std(?:\.compat)?[ \t]*;[ \t]*(?://.*)?$");
        let mut text = import.replace_all(text, "#include <bits/stdc++.h>").into_owned();
        if flags::may_be_for_windows(unit.conditions.judge) {
            // Elsewhere `%I64d` is an `int`, 64 columns wide.
            text = regex!(r"(%[-+\d]*)I64([diuoxX])").replace_all(&text, "${1}ll$2").into_owned();
        }
        let traced = if unit.is_traced() { include_str!("trace.h") } else { "" };
        let copy = workspace.place(&unit.main.path, None, &[traced, &text].concat())?;
        let mut inputs = unit.place(unit.siblings)?;
        let included = project::place_included(unit)?;
        let is_compiled = |copy: &&PathBuf| {
            has_extension(copy, &[CPP_EXTENSIONS, &["c"]].concat()) && !included.contains(copy)
        };
        let others: Vec<_> =
            inputs.iter().filter(is_compiled).map(|it| unit.relative(it)).collect();
        let sources = 1 + others.len();

        let language = if compiler.is_cpp { "c++" } else { "c" };
        command = command.with(["-o", &format!("{OUT}/program"), "-x", language]);
        command = command.with([unit.relative(&copy)]).with(["-x", "none"]).with(others);
        // The addresses that a crash prints are then those of the file.
        let fixed = cfg!(target_os = "linux").then_some("-no-pie");
        command = command.with(handler).with(server.transpose()?).with(counter.transpose()?);
        command = command.with(&library).with(fixed).with(["-lm", "-pthread"]);
        inputs.extend(included.into_iter().chain([copy]));
        let is_supplied = kind == Kind::Harness && unit.conditions.is_leetcode();
        let start = if is_supplied { "#include <bits/stdc++.h>\n" } else { &text };
        let preamble = preamble::of(start, &compiler, &unit.folder()).filter(|_| sources == 1);
        Ok(Self { unit, compiler, command, inputs, sources, library, preamble })
    }

    /// The folder with the first build that the compiler accepts.
    fn in_any_standard(&self, flag: Option<&str>) -> Built<PathBuf> {
        let mut failure = None;
        for standard in flags::standards(&self.compiler, self.unit.conditions.judge) {
            let command = self.command.clone().with(flag).with([format!("-std={standard}")]);
            let is_newest = standard == self.compiler.standards[0];
            let mut built = self.run(command.clone(), is_newest, true);
            if let Err(PrepareError::Compile(log)) = &built
                && libraries::undefined(log).next().is_some()
            {
                // It compiles, so another standard would not help, but a library might.
                let flags = libraries::flags_for(log);
                if !flags.is_empty() {
                    built = self.run(command.with(flags), is_newest, false);
                }
                return built;
            }
            match built {
                Err(
                    error @ (PrepareError::Compile(_)
                    | PrepareError::Setup(SetupError::Build(BuildError::OldToolchain {
                        ..
                    }))),
                ) => failure = failure.into_iter().chain([error]).reduce(nearer),
                built => return built,
            }
        }
        Err(failure.expect("there is a standard to try"))
    }

    /// With `may_add_libraries`, what is undefined is no lack while a library is left to try.
    fn run(&self, command: Launch, is_newest: bool, may_add_libraries: bool) -> Built<PathBuf> {
        let (compiler, folder) = (&self.compiler, self.unit.folder());
        let sources: Vec<_> = self.unit.sources().collect();
        let lack = |log: &str| match may_add_libraries && !libraries::flags_for(log).is_empty() {
            true => None,
            false => lack::find(compiler, &sources, log, is_newest),
        };
        let reads = |finished: &Finished| reads::all(compiler, finished, &folder, self.sources);
        // A library's flags are the user's, and may mean anything to a header.
        let preamble = self.preamble.as_deref().filter(|_| may_add_libraries);
        let header = preamble.and_then(|it| Header::new(self.unit, compiler, &command, it));
        let shortcut = || header.as_ref()?.shortcut(self.unit.workspace);
        Compilation {
            shortcut: Some(&shortcut),
            reads: Some(&reads),
            lack: Some(&lack),
            companion: self.library.clone(),
            ..reads::compilation(compiler, command, &folder, self.inputs.clone())
        }
        .run(self.unit.workspace)
        .inspect(|_| header.into_iter().for_each(Header::make_when_idle))
    }
}

/// Compiles files of ours into `product`, once for all solutions.
fn own(
    unit: &Unit,
    compiler: &Compiler,
    files: &[(&str, &str)],
    flags: &[&str],
    product: &str,
) -> Built<PathBuf> {
    let (workspace, folder) = (unit.workspace, unit.workspace.scratch());
    let paths = files.iter().map(|(name, text)| workspace.supply(name, text));
    let paths = paths.collect::<Result<Vec<_>, _>>()?;
    let command = compiler.launch.clone().with(flags::code_generation(unit.conditions)).with(flags);
    // g++ forgets the language after one file.
    let in_c = paths.iter().flat_map(|path| ["-x".as_ref(), "c".as_ref(), path.as_os_str()]);
    let command = command.with(["-o", &format!("{OUT}/{product}")]).with(in_c);
    let reads = |finished: &Finished| reads::all(compiler, finished, folder, files.len());
    // No error in these files is the solution's.
    let lack = |log: &str| Some(BuildError::CompilerFailed(compiler.launch.name(), log.to_owned()));
    let build = reads::compilation(compiler, command, folder, paths);
    let built = Compilation { reads: Some(&reads), lack: Some(&lack), ..build }.run(workspace)?;
    Ok(built.join(product))
}
