//! C# on .NET. The SDK's compiler is run directly, which is several times faster than `dotnet build`.
//! The harness finds the method by reflection, and loads the solution anew for each call if it has
//! static state.

mod sdk;

use std::path::PathBuf;

use regex::regex;

use self::sdk::Sdk;
use super::definition::{Built, Language, Source, Unit};
use super::harness::{Entry, Harness};
use super::lack::{self, Toolchain};
use super::marks::Marks;
use crate::model::{Cost, Variant};
use crate::run::build_error::{BuildError, Needs};
use crate::run::cache::{Compilation, OUT};
use crate::run::code::Grammar;
use crate::run::language::failure::{self, CrashLog, ErrorClass};
use crate::run::launch::Launch;
use crate::run::tree::Tree;
use crate::run::wire::Encoding;

pub static CSHARP: Language = Language {
    reads_stdin: |bare| {
        regex!(r"\bConsole\s*\.\s*(?:Read|In\b|OpenStandardInput)|using\s+static\s+System\.Console")
            .is_match(bare)
    },
    is_program: |source| has_start(source) && source.code.is_balanced() || has_main(source),
    program_cost: Cost::Interpreter,
    variants: &[Variant::Unoptimised],
    report,
    sources: |main, tree| main.closure(|source, so_far| needs(source, so_far, tree)),
    slow_commands: &["dotnet"],
    ..Language::new("C#", &["cs"], &GRAMMAR, program, harness)
};

const GRAMMAR: Grammar = Grammar {
    quoted: &[
        "string_literal",
        "verbatim_string_literal",
        "raw_string_literal",
        "interpolated_string_expression",
        "character_literal",
    ],
    functions: &["method_declaration", "constructor_declaration"],
    parameters: "parameter_list",
    owners: &[
        "class_declaration",
        "struct_declaration",
        "record_declaration",
        "namespace_declaration",
    ],
    ..Grammar::new(|| tree_sitter_c_sharp::LANGUAGE.into())
};

/// Those of a new console project, and then those that LeetCode adds.
const USINGS: [&[&str]; 2] = [
    &["", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"],
    &[".Collections", ".Numerics", ".Text", ".Text.RegularExpressions"],
];

const TYPES: [(&str, &str); 2] = [
    (
        "ListNode",
        "public class ListNode { public int val; public ListNode next; \
         public ListNode(int val = 0, ListNode next = null) { this.val = val; this.next = next; } }",
    ),
    (
        "TreeNode",
        "public class TreeNode { public int val; public TreeNode left, right; \
         public TreeNode(int val = 0, TreeNode left = null, TreeNode right = null) \
         { this.val = val; this.left = left; this.right = right; } }",
    ),
];

const HARNESS: [(&str, &str); 3] = [
    ("Harness.cs", include_str!("Harness.cs")),
    ("Nodes.cs", include_str!("Nodes.cs")),
    ("Values.cs", include_str!("Values.cs")),
];

/// Whether it has statements outside any class.
fn has_start(source: &Source) -> bool {
    source.code.nodes(&["global_statement"]).next().is_some()
}

fn has_main(source: &Source) -> bool {
    regex!(r"\bstatic\b[^;{}=]*\bMain\s*\(").is_match(&source.code.bare)
}

/// The files in its folder and below that define a type which it uses, and are no programs.
fn needs(source: &Source, so_far: &[Source], tree: &Tree) -> Vec<PathBuf> {
    let words = source.code.words();
    let is_needed = |other: &Source| {
        let mut names = other.code.nodes(GRAMMAR.owners).map(|it| other.code.field(it, "name"));
        let is_lacking = |name: &str| {
            words.contains(name) && !so_far.iter().any(|it| it.code.defines_type(name))
        };
        !has_start(other)
            && !has_main(other)
            && names.any(|it| other.code.defines_type(it) && is_lacking(it))
    };
    let near =
        tree.with_extension(CSHARP.extensions).filter(|it| it.starts_with(so_far[0].folder()));
    near.filter(|file| source.sibling(file).is_some_and(|it| is_needed(&it))).cloned().collect()
}

/// The assembly of the unit's sources.
fn compile(unit: &Unit, sdk: &Sdk, is_program: bool) -> Built<PathBuf> {
    let namespaces = USINGS[..1 + usize::from(unit.conditions.is_leetcode())].concat();
    let usings = namespaces.iter().map(|name| format!("global using System{name};\n"));
    let types = TYPES.iter().filter(|it| unit.lacks_type(it.0)).map(|it| format!("{}\n", it.1));
    let supplied =
        unit.workspace.supply("Supplied.cs", &usings.chain(types).collect::<String>())?;
    let (mut sources, folder) = (unit.place(unit.sources())?, unit.folder());
    let csc = sdk.compiler().with(sources.iter().map(|it| unit.relative(it))).with([&supplied]);
    let csc = csc.with((unit.conditions.variant == Variant::Usual).then_some("-optimize"));
    let is_judged = !Marks::of(unit.conditions).properties.is_empty();
    let csc = csc.with(is_judged.then_some("-define:ONLINE_JUDGE")).with([
        format!("-target:{}", if is_program { "exe" } else { "library" }),
        // A cached assembly outlives the scratch folder, so its lines must not name it.
        format!(
            "-pathmap:\"{}\"=.",
            folder.display().to_string().replace(',', ",,").replace('=', "==")
        ),
        format!("-out:{OUT}/solution.dll"),
    ]);
    sources.push(supplied);
    let lack = |log: &str| lack_in(log, sdk, unit.main);
    let built = Compilation { lack: Some(&lack), ..Compilation::new(csc, &folder, sources) }
        .run(unit.workspace)
        .map_err(|error| error.edit_log(lack::with_colons))?;
    Ok(built.join("solution.dll"))
}

fn lack_in(log: &str, sdk: &Sdk, main: &Source) -> Option<BuildError> {
    if let Some(found) = regex!("Please use language version|is currently in Preview").find(log) {
        let toolchain = Toolchain { name: ".NET SDK", version: &sdk.version };
        return Some(toolchain.needs(Needs::Newer, lack::quote(log, found.start())));
    }
    let unknown = regex!(r"error CS0246: The type or namespace name '(\w+)'").captures(log)?;
    let mut used = main.code.captures(regex!(r"(?m)^\s*using\s+(?:static\s+)?(\w+)[.;]"));
    (used.any(|name| *name == unknown[1]) && !lack::is_meant_as_standard(&unknown[1], "system"))
        .then(|| BuildError::NeedsLibrary(main.name(), format!("`{}`", &unknown[1])))
}

fn program(unit: &Unit) -> Built<Launch> {
    let sdk = Sdk::find(unit)?;
    let launch = sdk.runner(unit)?.with([compile(unit, &sdk, true)?]);
    Ok(Marks::of(unit.conditions).set_variables(launch))
}

fn harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    let sdk = Sdk::find(unit)?;
    let solution = compile(unit, &sdk, has_start(unit.main))?;
    let sources = HARNESS.iter().map(|(name, text)| unit.workspace.supply(name, text));
    let sources = sources.collect::<Result<Vec<_>, _>>()?;
    let csc =
        sdk.compiler().with(["-optimize", &format!("-out:{OUT}/puzzlebench.dll")]).with(&sources);
    // No error in these files is the solution's.
    let lack = |log: &str| Some(BuildError::CompilerFailed("dotnet".into(), log.to_owned()));
    let own = Compilation {
        lack: Some(&lack),
        ..Compilation::new(csc, unit.workspace.scratch(), sources)
    };
    let names = entries.iter().map(|Entry { function, .. }| {
        format!("{}#{}", function.owners.last().map_or("", String::as_str), function.name)
    });
    let launch =
        sdk.runner(unit)?.with([own.run(unit.workspace)?.join("puzzlebench.dll"), solution]);
    Ok(Harness::new(launch.with(names), Encoding::Tagged))
}

fn report(text: &str) -> Option<CrashLog> {
    if let Some(found) = regex!(r"(?m)^Stack overflow\.\n(?:Repeat|   at )").find(text) {
        let (start, reason) = (found.start(), failure::said("stack overflow"));
        return Some(CrashLog {
            start,
            reason,
            class: ErrorClass::StackOverflow,
            frames: Vec::new(),
        });
    }
    let start = text.find("Unhandled exception. ")?;
    // The innermost exception is the first thing that went wrong, and its frames come first.
    let thrown = regex!(r"(?m)(?:^Unhandled exception\. |^ ---> )(?:\w+\.)*(\w+.*)$");
    let cause = thrown.captures_iter(&text[start..]).last()?;
    let signs: [(ErrorClass, &[&str]); 3] = [
        (ErrorClass::BadNumber, &["FormatException", "OverflowException: Value was"]),
        (ErrorClass::OutOfMemory, &["OutOfMemoryException"]),
        (ErrorClass::OutOfBounds, &["IndexOutOfRangeException", "Index was out of range"]),
    ];
    let frame = regex!(r"(?m)^   at .*\) in (?<file>.+):line (?<line>\d+)$");
    let (class, frames) =
        (failure::classify(&cause[1], &signs), failure::frames(frame, &text[start..]));
    Some(CrashLog { start, reason: failure::said(&cause[1]), class, frames })
}
