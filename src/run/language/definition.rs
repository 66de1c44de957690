//! What a language has to say of itself, and the sources and builds that it is asked about.
//!
//! A source knows its language, and a language works on sources, so the two share this file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use regex::regex;

use super::failure::CrashLog;
use super::harness::{Entry, Harness};
use crate::model::{Conditions, Cost, Runtime, Variant};
use crate::run::build_error::BuildError;
use crate::run::code::{Code, Editing, Function, Grammar, Site, Tracing};
use crate::run::error::{PrepareError, SetupError};
use crate::run::launch::Launch;
use crate::run::names::stem;
use crate::run::trace;
use crate::run::tree::{self, Tree};
use crate::run::workspace::Workspace;

pub type Built<T> = Result<T, PrepareError>;
pub type Wanted<'a> = &'a dyn Fn(&str) -> bool;
type Names = &'static [&'static str];

/// [`Language::new`] takes what every language must give, and has a default for the rest.
pub struct Language {
    pub name: &'static str,
    /// The usual one first.
    pub extensions: Names,
    pub grammar: &'static Grammar,
    /// Builds the whole program.
    pub program: fn(&Unit) -> Built<Launch>,
    /// Builds a harness around the entries.
    pub harness: fn(&Unit, &[Entry]) -> Built<Harness>,
    /// Whether code without its comments and strings reads standard input.
    pub reads_stdin: fn(&str) -> bool,

    /// The extensions of files that are included, and not built by themselves.
    pub headers: Names,
    /// Whether a file runs from its first line, and loads its imports as it runs.
    pub is_script: bool,
    /// Whether running a source as it stands could do anything.
    pub is_program: fn(&Source) -> bool,
    /// What it costs to start a program.
    pub program_cost: Cost,
    /// The builds that it can make besides the usual one.
    pub variants: &'static [Variant],
    /// A source's text for [`Variant::Widened`].
    pub widen: fn(&Code) -> String,
    /// How a source is edited for [`Variant::Traced`], if it can be.
    pub tracing: Option<&'static Tracing>,
    /// How small edits are made to a source, if they can be.
    pub editing: Option<&'static Editing>,
    /// The functions with a wanted name that a harness could call, the likeliest first.
    pub functions: fn(&Code, Wanted) -> Vec<Function>,
    /// Whether a function can be called with so many of a puzzle's arguments.
    pub takes: fn(&Function, usize) -> bool,
    /// Whether a function is declared or written to have no result.
    pub is_void: fn(&Code, &Function) -> bool,
    /// Reads this runtime's account of a failure, if the text holds one.
    pub report: fn(&str) -> Option<CrashLog>,
    /// What a crash's message shows this machine to lack, given the runtime's version if it is known.
    pub lack_in_crash: fn(&str, &str) -> Option<BuildError>,

    /// The names of the files that mark a project's folder.
    pub manifests: Names,
    /// A source, then those of its project that it needs. See [`Source::closure`].
    pub sources: fn(&Source, &Tree) -> Vec<Source>,
    /// Builds the program as its project would. The paths are the copies of compiled-in files.
    pub project: fn(&Unit, &Tree, &[PathBuf]) -> Built<Launch>,
    /// Copies the installed packages that sources import, if the copy would not find them.
    pub copy_packages: fn(&Workspace, &[&Source]) -> Result<(), SetupError>,
    /// The folders where a program finds files by their names alone.
    pub resources: fn(&Source, &Tree) -> Vec<PathBuf>,
    pub embedding: Option<Embedding>,
    /// The flags that a program declares, where its strings do not show them as they are typed.
    pub flags: fn(&Code) -> Vec<String>,
    /// The names and texts of files that replace libraries which would fetch an input.
    pub stand_ins: &'static [(&'static str, &'static str)],
    /// What its runtime prints when an import fails.
    pub import_failures: Names,

    // A command's language is not known, so what follows is applied to every command.
    /// The tools that take their stack's size as a flag.
    pub runtime_commands: &'static [(&'static str, Runtime)],
    /// The tools that take long to start.
    pub slow_commands: Names,
    /// What its tools print when they do not find the program.
    pub start_failures: Names,
    pub variables: &'static [(&'static str, &'static str)],
    /// Sets what its tools need in the copy of a project.
    pub command: fn(Launch, &Workspace, &Tree) -> Launch,
}

impl Language {
    pub const fn new(
        name: &'static str,
        extensions: Names,
        grammar: &'static Grammar,
        program: fn(&Unit) -> Built<Launch>,
        harness: fn(&Unit, &[Entry]) -> Built<Harness>,
    ) -> Self {
        Self {
            name,
            extensions,
            grammar,
            program,
            harness,
            reads_stdin: |bare| regex!(r"(?i)\bstdin\b").is_match(bare),
            headers: &[],
            is_script: false,
            is_program: Source::has_main_or_acts,
            program_cost: Cost::Call,
            variants: &[],
            widen: |code| code.text.clone(),
            tracing: None,
            editing: None,
            functions: Code::functions,
            takes: Function::takes_exactly,
            is_void: |_, function| regex!(r"\bvoid$").is_match(&function.prefix),
            report: |_| None,
            lack_in_crash: |_, _| None,
            manifests: &[],
            sources: |main, _| vec![main.clone()],
            project: |unit, _, _| (unit.main.language.program)(unit),
            copy_packages: |_, _| Ok(()),
            resources: |_, _| Vec::new(),
            embedding: None,
            flags: |_| Vec::new(),
            stand_ins: &[],
            import_failures: &[],
            runtime_commands: &[],
            slow_commands: &[],
            start_failures: &[],
            variables: &[],
            command: |launch, _, _| launch,
        }
    }
}

/// How a language compiles a file into a program.
#[derive(Clone, Copy)]
pub struct Embedding {
    pub is_used_in: fn(&Code) -> bool,
    /// The files, where the code names them outright.
    pub names: fn(&Code) -> Vec<&str>,
    /// The texts of the sources, line for line, with those files read at run time from the mirror.
    pub rewrite: fn(&[Source]) -> Vec<String>,
}

impl Embedding {
    /// The variable with the mirror's path. A build that held the path could not be used again.
    pub const MIRROR: &str = "PUZZLEBENCH_MIRROR";
}

/// A source file of the user's, decoded.
#[derive(Clone)]
pub struct Source {
    /// Absolute.
    pub path: PathBuf,
    pub code: Code,
    pub language: &'static Language,
}

impl Source {
    /// Far more than a judge takes, and little enough to search through at once.
    const LARGEST: u64 = 8 << 20;
    const MOST_IN_CLOSURE: usize = 400;

    /// Its path has no link or `..` among its folders.
    pub fn read(given: &Path, language: &'static Language) -> Result<Self, BuildError> {
        let unreadable =
            |error: std::io::Error| BuildError::Unreadable(given.into(), error.to_string());
        let file = std::fs::metadata(given).map_err(unreadable)?;
        if !file.is_file() {
            return Err(BuildError::NotAFile(given.into()));
        } else if file.len() > Self::LARGEST {
            return Err(BuildError::TooLarge(given.into(), Self::LARGEST));
        }
        let text = crate::text::decode(&std::fs::read(given).map_err(unreadable)?);
        let folder = given.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new(".")).canonicalize().map_err(unreadable)?;
        let path = folder.join(given.file_name().unwrap_or_default());
        let text = text.replace("\r\n", "\n");
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        Ok(Self { path, code: Code::new(text, language.grammar), language })
    }

    /// Another file in its language. The path stays as it is, even if it leads through a link.
    pub fn sibling(&self, path: &Path) -> Option<Self> {
        Some(Self { path: path.to_owned(), ..Self::read(path, self.language).ok()? })
    }

    /// Itself, then every source that it leads to. `needs` is given one source and all so far.
    ///
    /// A repository holds a program for each day, many with clashing names and some unfinished, so
    /// building all of it would fail where building one day does not.
    pub fn closure(&self, mut needs: impl FnMut(&Self, &[Self]) -> Vec<PathBuf>) -> Vec<Self> {
        let (mut sources, mut seen) =
            (vec![self.clone()], HashSet::from([tree::normal(&self.path)]));
        for next in 0..Self::MOST_IN_CLOSURE {
            let Some(source) = sources.get(next) else { break };
            let fresh =
                needs(source, &sources).into_iter().filter(|it| seen.insert(tree::normal(it)));
            sources.extend(fresh.filter_map(|path| self.sibling(&path)));
        }
        sources
    }

    /// The sources of its language in `folder` that are neither programs nor tests.
    pub fn helpers_in(&self, folder: &Path) -> Vec<Self> {
        let is_source = |file: &Path| tree::has_extension(file, self.language.extensions);
        let is_test = |file: &Path| regex!(r"(?i)(?:^|_)tests?(?:$|_)").is_match(&stem(file));
        let (_, files) = tree::entries(folder, &is_source);
        let files = files.iter().filter(|file| is_source(file) && !is_test(file));
        files.filter_map(|file| self.sibling(file)).filter(|it| !it.has_main()).collect()
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { path: self.path.clone(), code: Code::new(text, self.language.grammar), ..*self }
    }

    /// What is built in its place under these conditions, if it `is_main` or is not.
    pub fn under(&self, conditions: &Conditions, is_main: bool) -> Self {
        let text = conditions.text.as_deref().filter(|_| is_main);
        let source = text.map_or_else(|| self.clone(), |text| self.with_text(text.to_owned()));
        match conditions.variant {
            Variant::Widened => self.with_text((self.language.widen)(&source.code)),
            Variant::Traced if is_main => self.with_text(source.traced().0),
            _ => source,
        }
    }

    /// Its text in a traced build, and the sites that count there.
    pub fn traced(&self) -> (String, Vec<Site>) {
        let traced = self.language.tracing.map(|it| self.code.traced(self.language.grammar, it));
        traced.unwrap_or_else(|| (self.code.text.clone(), Vec::new()))
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn stem(&self) -> String {
        stem(&self.path)
    }

    /// The name on its `package` line, which need not be a valid one. It is empty if there is none.
    pub fn package(&self) -> &str {
        let line = regex!(r"(?m)^\s*package\s+([^\s;]+)").captures(&self.code.bare);
        line.and_then(|found| found.get(1)).map_or("", |name| name.as_str())
    }

    pub fn has_main(&self) -> bool {
        self.code.main_function().is_some()
    }

    pub fn reads_stdin(&self) -> bool {
        (self.language.reads_stdin)(&self.code.bare)
            || self.code.literals().any(|it| it == "/dev/stdin")
    }

    /// Whether it may get an input by itself: from standard input, a file or a helper.
    pub fn reads_input(&self) -> bool {
        let words = regex!(
            r"(?i)\b(?:f?open|freopen|ifstream|fstream|File|Files|FileReader|FileInputStream|include_str|include_bytes|embed|aocd|argv|(?:read|load|get_?input|get_?data|get_?resource|input_?lines)\w*)\b"
        );
        self.reads_stdin() || words.is_match(&self.code.bare)
    }

    /// Whether it opens a file whose name is not written out in the call.
    pub fn opens_a_variable(&self) -> bool {
        let call = regex!(
            r"\b(?:f?open|Open|freopen|i?fstream(?:\s+\w+)?|File(?:Reader|InputStream)?|[rR]eadFile\w*|read_to_string|createReadStream|Path(?:s\.get|\.of)?)\s*[({]\s*&?[A-Za-z_(]"
        );
        call.is_match(&self.code.bare)
    }

    pub fn is_program(&self) -> bool {
        (self.language.is_program)(self)
    }

    fn has_main_or_acts(&self) -> bool {
        let acts = regex!(
            r"(?m)^(?:[\w.]+\s*\(|if\b|for\b|while\b|with\b|try\b|\(|await\b|\w[^\n]*=[^\n]*\()"
        );
        match self.language.is_script {
            true => self.reads_input() || acts.is_match(&self.code.bare),
            false => regex!(r"\bmain\s*\(").is_match(&self.code.bare),
        }
    }
}

/// The sources that are built together.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub workspace: &'a Workspace,
    pub main: &'a Source,
    pub siblings: &'a [Source],
    pub conditions: &'a Conditions,
}

impl<'a> Unit<'a> {
    pub fn alone(workspace: &'a Workspace, main: &'a Source, conditions: &'a Conditions) -> Self {
        Self { workspace, main, siblings: &[], conditions }
    }

    /// The main one first.
    pub fn sources(&self) -> impl Iterator<Item = &'a Source> + use<'a> {
        [self.main].into_iter().chain(self.siblings)
    }

    pub fn codes(&self) -> Vec<&'a Code> {
        self.sources().map(|source| &source.code).collect()
    }

    /// Whether the main source uses a type that it leaves to its judge to define.
    pub fn lacks_type(&self, name: &str) -> bool {
        (self.conditions.is_leetcode() || self.conditions.has_nodes)
            && self.main.code.words().contains(name)
            && !self.codes().iter().any(|it| it.defines_type(name))
    }

    pub fn is_traced(&self) -> bool {
        self.conditions.variant == Variant::Traced || self.conditions.spots.is_some()
    }

    /// Tells a traced build where to count.
    pub fn with_trace(&self, launch: Launch) -> Launch {
        if self.is_traced() {
            launch.set(trace::VARIABLE, trace::path(self.workspace))
        } else {
            launch
        }
    }

    /// The copy of the main source's folder, where compilers run.
    pub fn folder(&self) -> PathBuf {
        self.workspace.copy_of(self.main.folder())
    }

    /// Copies the sources as they are, and returns the copies.
    pub fn place<'b>(
        &self,
        sources: impl IntoIterator<Item = &'b Source>,
    ) -> Result<Vec<PathBuf>, SetupError> {
        sources.into_iter().map(|it| self.workspace.place(&it.path, None, &it.code.text)).collect()
    }

    /// A copy's path from [`Self::folder`], so that no scratch path gets into a cached build.
    pub fn relative(&self, copy: &Path) -> PathBuf {
        Path::new(".").join(pathdiff::diff_paths(copy, self.folder()).unwrap_or(copy.into()))
    }
}

/// The first build that the compiler accepts, else the first refusal. Solutions do not say which
/// version of their language they were written for.
pub fn in_either_dialect<T>(dialects: [&str; 2], build: impl Fn(&str) -> Built<T>) -> Built<T> {
    build(dialects[0]).or_else(|first| build(dialects[1]).map_err(|_| first))
}
