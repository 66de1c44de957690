//! Java and Kotlin. The same harnesses serve both. That for functions finds the method by
//! reflection, and loads the classes anew for each call if they have static state. That for programs
//! loads them anew for each run.

mod editing;
mod jdk;
mod lack;
mod leetcode;
mod project;
mod trap;

use std::path::{Path, PathBuf};

use regex::regex;

use super::definition::{Built, Language, Source, Unit};
use super::harness::{Entry, Harness};
use super::marks::Marks;
use crate::model::{Cost, Runtime, Variant};
use crate::run::build_error::BuildError;
use crate::run::cache::{Compilation, Lack, OUT};
use crate::run::code::{Grammar, Tracing, children};
use crate::run::error::SetupError;
use crate::run::language::failure::{self, CrashLog, ErrorClass};
use crate::run::launch::{Heap, Launch, on_path};
use crate::run::wire::Encoding;

pub static JAVA: Language = Language {
    reads_stdin: |bare| {
        regex!(r"\bSystem\s*\.\s*`?in\b|FileDescriptor\.in\b|\breadln|::readLine|(?:^|[^.\w])readLine\s*\(|java\.lang\.System\.\*").is_match(bare)
    },
    program_cost: Cost::VirtualMachine,
    variants: &[Variant::Sanitized, Variant::Saturated],
    tracing: Some(&TRACING),
    editing: Some(&editing::EDITING),
    report,
    manifests: &["pom.xml", "build.gradle"],
    sources: |main, tree| main.closure(|source, _| project::java_needs(source, tree)),
    project: project::launch,
    resources: project::resource_folders,
    import_failures: &["NoClassDefFoundError"],
    runtime_commands: &[("java", Runtime::Jvm)],
    slow_commands: &["java", "kotlin"],
    start_failures: &["Could not find or load main class", "Unable to access jarfile"],
    command: |launch, workspace, tree| match std::env::var_os("CLASSPATH") {
        Some(_) => launch,
        None => launch.set("CLASSPATH", workspace.copy_of(&tree.home)),
    },
    ..Language::new(
        "Java",
        &["java"],
        &JAVA_GRAMMAR,
        |unit| program(unit, &compile_java(unit)?),
        |unit, entries| harness(unit, &compile_java(unit)?, entries),
    )
};

pub static KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    grammar: &KOTLIN_GRAMMAR,
    tracing: None,
    editing: None,
    program: |unit| program(unit, &compile_kotlin(unit)?),
    harness: |unit, entries| harness(unit, &compile_kotlin(unit)?, entries),
    is_void: |code, function| {
        let after = code.bare[function.at..].split_once(')').map_or("", |it| it.1);
        regex!(r"^\s*(?::\s*Unit\s*)?\{").is_match(after)
    },
    manifests: &["build.gradle.kts", "settings.gradle.kts", "module.yaml"],
    sources: project::kotlin_sources,
    ..JAVA
};

const JAVA_GRAMMAR: Grammar = Grammar {
    quoted: &["string_literal", "character_literal"],
    // A method whose result type was left out reads as a constructor.
    functions: &["method_declaration", "constructor_declaration"],
    parameters: "formal_parameters",
    owners: &[
        "class_declaration",
        "interface_declaration",
        "enum_declaration",
        "record_declaration",
    ],
    ..Grammar::new(|| tree_sitter_java::LANGUAGE.into())
};

const KOTLIN_GRAMMAR: Grammar = Grammar {
    quoted: &["string_literal", "multiline_string_literal", "character_literal"],
    functions: &["function_declaration"],
    parameters: "function_value_parameters",
    owners: &["class_declaration", "object_declaration", "companion_object"],
    ..Grammar::new(|| tree_sitter_kotlin_ng::LANGUAGE.into())
};

const TRACING: Tracing = Tracing {
    // The constants let javac see, as it did, which variables a condition has assigned.
    condition: [
        "((",
        ") && (puzzlebench.Trace.count(@, 1) || true) || puzzlebench.Trace.count(@, 0) && false)",
    ],
    comparison: [
        [" puzzlebench.Trace.operand(@, 0, ", ")"],
        [" puzzlebench.Trace.operand(@, 1, ", ")"],
        ["", ""],
    ],
    each: (&["enhanced_for_statement"], "body", ["{ puzzlebench.Trace.count(@, 1); ", " }"]),
    case: " puzzlebench.Trace.count(@, 1);",
    only_functions: true,
    pace: 10,
};
const TRACE: (&str, &str) = ("Trace.java", include_str!("Trace.java"));

const KOTLIN_LIBRARY: &str = "lib/kotlin-stdlib.jar";
/// A compiler ends before the optimising tier would pay off.
const QUICK_START: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

const HARNESSES: &[(&str, &str)] = &[
    ("Channel.java", include_str!("Channel.java")),
    ("Classes.java", include_str!("Classes.java")),
    ("Harness.java", include_str!("Harness.java")),
    ("Kept.java", include_str!("Kept.java")),
    ("Nodes.java", include_str!("Nodes.java")),
    ("Redirect.java", include_str!("Redirect.java")),
    ("Values.java", include_str!("Values.java")),
];

struct Compiled {
    classes: PathBuf,
    libraries: Vec<PathBuf>,
    /// With its package, if it kept one.
    main_class: String,
}

/// The text to compile, and its package with a final dot. A lone file loses its package line,
/// which names a folder of the author's and need not even be valid.
fn packaged(unit: &Unit) -> (String, String) {
    let code = &unit.main.code;
    let line = regex!(r"(?m)^[ \t]*package[ \t]+([^;\n]+);?").captures(&code.bare);
    let text = code.text.clone();
    let Some(line) = line else { return (text, String::new()) };
    let package = format!("{}.", line[1].trim().replace('`', ""));
    let imports = regex!(r"(?m)^\s*import\s+(?:static\s+)?(\S+)");
    if !unit.siblings.is_empty()
        || imports.captures_iter(&code.bare).any(|it| it[1].starts_with(&package))
    {
        return (text, package);
    }
    (code.edited([(line.get_match().range(), String::new())]), String::new())
}

fn main_owners(source: &Source) -> Vec<String> {
    source.code.main_function().map(|main| main.owners).unwrap_or_default()
}

fn javac(unit: &Unit, jars: &[PathBuf]) -> Result<Launch, SetupError> {
    let javac = jdk::tool("javac", unit)?.with(QUICK_START.map(|flag| format!("-J{flag}")));
    // Concatenation by `invokedynamic` takes milliseconds to link in every newly loaded class.
    let flags =
        ["-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-XDstringConcat=inline"];
    // Its messages are read, and a JDK has them in Japanese and Chinese too.
    let javac = javac.with(flags).with(["-J-Duser.language=en", "-proc:none", "-d", OUT, "-cp"]);
    Ok(javac.with([jdk::class_path(OUT.as_ref(), jars)]))
}

/// `jars` are all that the compiler reads besides the sources and its JDK.
fn compile(
    unit: &Unit,
    compiler: Launch,
    (name, text): (&str, &str),
    jars: &[PathBuf],
    lack: Lack,
) -> Built<PathBuf> {
    let mut sources = unit.place(unit.siblings)?;
    sources.push(unit.workspace.place(&unit.main.path, Some(name), text)?);
    let compiler = compiler.with(sources.iter().map(|copy| unit.relative(copy)));
    let classes = Compilation {
        environment: jdk::ENVIRONMENT,
        lack: Some(lack),
        setup_faults: &["OutOfMemoryError"],
        ..Compilation::new(compiler, &unit.folder(), [&sources, jars].concat())
    }
    .run(unit.workspace)?;
    Ok(if trap::is_wanted(unit.conditions.variant) {
        trap::rewrite(unit, &classes)?
    } else {
        classes
    })
}

fn compile_java(unit: &Unit) -> Built<Compiled> {
    let code = &unit.main.code;
    // A public class insists on a file of its own name.
    let is_public =
        |class: &_| children(*class).take(1).flat_map(children).any(|it| it.kind() == "public");
    let public = code.outer_nodes(JAVA_GRAMMAR.owners).find(is_public);
    let unindented = regex!(r"(?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)");
    let recovered = || code.captures(unindented).next().filter(|_| !code.is_parsed());
    let public = public.map(|class| code.field(class, "name")).or_else(recovered);
    let unnamed = || if unit.siblings.is_empty() { "Main".to_owned() } else { unit.main.stem() };
    let name = public.map_or_else(unnamed, str::to_owned);
    let (text, package) = packaged(unit);
    let text = leetcode::java(unit, text, !package.is_empty());
    let (jars, trace) = (jdk::jars(), unit.is_traced().then(|| compile_own(unit, &[TRACE])));
    let libraries = [&jars, trace.transpose()?.as_slice()].concat();
    let is_switched = unit.conditions.spots.is_some();
    let every_error = is_switched.then_some(["-Xmaxerrs", "10000"]).into_iter().flatten();
    let javac = javac(unit, &libraries)?.with(every_error);
    // The package line that was dropped may be one that no grammar takes.
    let (version, main) = (javac.version.clone().unwrap_or_default(), unit.main.with_text(text));
    let codes = Unit { main: &main, ..*unit }.codes();
    let lack = |log: &str| lack::of_javac(log, &version, &codes).filter(|_| !is_switched);
    let classes = compile(unit, javac, (&format!("{name}.java"), &main.code.text), &jars, &lack)?;
    let owners = main_owners(unit.main);
    let main_class = package + &if owners.is_empty() { name } else { owners.join("$") };
    Ok(Compiled { classes, libraries, main_class })
}

/// The folder with `bin/kotlinc` and `lib/kotlin-stdlib.jar`. Package managers put a wrapper on the
/// `PATH`, and conda's works only in an activated environment.
fn kotlin_home() -> Result<PathBuf, SetupError> {
    let wrapper = PathBuf::from(Launch::find(&["kotlinc"], "Kotlin 2")?.program);
    let real = wrapper.canonicalize().unwrap_or(wrapper);
    let prefix = real.parent().and_then(Path::parent).unwrap_or(&real);
    let homes = ["", "libexec/kotlin", "libexec", "share/kotlin", "share/kotlin/kotlinc"];
    let others = std::env::var_os("KOTLIN_HOME").into_iter().chain(["/snap/kotlin/current".into()]);
    let mut homes = homes.iter().map(|home| prefix.join(home)).chain(others.map(PathBuf::from));
    let home = homes.find(|home| home.join(KOTLIN_LIBRARY).is_file());
    let (language, variable, file) = (KOTLIN.name, "KOTLIN_HOME", KOTLIN_LIBRARY);
    Ok(home.ok_or(BuildError::NoStandardLibrary { language, compiler: real, variable, file })?)
}

fn compile_kotlin(unit: &Unit) -> Built<Compiled> {
    let home = kotlin_home()?;
    let java = jdk::tool("java", unit)?;
    let own = Some(home.join("bin/kotlinc")).filter(|own| own.is_file());
    let program = own.or_else(|| on_path("kotlinc".as_ref())).unwrap_or_default();
    // It compiles against the JDK that it runs on, which must be the one that will run its classes.
    let kotlinc = Launch { program: program.into(), ..java.clone() }.set("JAVACMD", &java.program);
    let mut options = format!("-Xmx2g -Xss4m -Dfile.encoding=UTF-8 {}", QUICK_START.join(" "));
    // The script splits its options at blanks.
    if let Some(temporary) = unit.workspace.temporary().to_str().filter(|it| !it.contains(' ')) {
        options += &format!(" -Djava.io.tmpdir={temporary}");
    }
    let flags = ["-nowarn", "-no-reflect", "-Xlambdas=class", "-Xsam-conversions=class"];
    let kotlinc = kotlinc.set("JAVA_OPTS", options).with(flags);
    let libraries = [vec![home.join(KOTLIN_LIBRARY)], jdk::jars()].concat();
    let kotlinc = kotlinc.with(["-Xstring-concat=inline", "-d", OUT, "-cp"]);
    let kotlinc = kotlinc.with([jdk::class_path(&libraries[0], &libraries[1..])]);
    // The file's name becomes that of the class with its top-level functions.
    let stem = unit.main.stem();
    let stem =
        if regex!(r"^[A-Za-z][A-Za-z0-9_]*$").is_match(&stem) { stem } else { "Program".into() };
    let (text, package) = packaged(unit);
    let text = leetcode::kotlin(unit, text, !package.is_empty());
    let runner = Launch::new(home.join("bin/kotlin")).with(["-version"]);
    let version = || runner.ask(unit.workspace, &unit.folder()).unwrap_or_default();
    let jars = [&libraries[..], &[home.join("lib/kotlin-compiler.jar")]].concat();
    let lack = |log: &str| lack::of_kotlinc(log, &version);
    let classes = compile(unit, kotlinc, (&format!("{stem}.kt"), &text), &jars, &lack)?;
    let renamed = regex!(r#"(?m)^@file:\s*JvmName\("(\w+)"\)"#).captures(&text);
    let class = match (main_owners(unit.main).join("$"), renamed) {
        (owner, _) if !owner.is_empty() => owner,
        (_, Some(renamed)) => renamed[1].to_owned(),
        _ => format!("{}{}Kt", stem[..1].to_uppercase(), &stem[1..]),
    };
    Ok(Compiled { classes, libraries, main_class: package + &class })
}

/// The virtual machine, with `first` and the libraries on its class path.
fn java(unit: &Unit, first: &Path, compiled: &Compiled) -> Built<Launch> {
    let is_trapping = trap::is_wanted(unit.conditions.variant);
    let arithmetic = is_trapping.then(|| compile_own(unit, &[trap::ARITHMETIC])).transpose()?;
    let path = jdk::class_path(first, &[&compiled.libraries, arithmetic.as_slice()].concat());
    let temporary = format!("-Djava.io.tmpdir={}", unit.workspace.temporary().display());
    let encodings = ["file", "stdout", "stderr"].map(|what| format!("-D{what}.encoding=UTF-8"));
    let flags =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow", "-Xms16m"];
    let heap = Heap::Collected { flag: "-Xmx{}m", runtime: 192 << 20 };
    let java = jdk::tool("java", unit)?.heap(heap).runtime(Runtime::Jvm);
    let java = java.with(flags).with(encodings).with(trap::flags(unit.conditions.variant));
    Ok(unit.with_trace(java).with([&temporary, "-cp"]).with([path]))
}

fn program(unit: &Unit, compiled: &Compiled) -> Built<Launch> {
    let marks = Marks::of(unit.conditions);
    let java = marks.set_variables(java(unit, &compiled.classes, compiled)?);
    let mut java = java.with(marks.properties);
    if !trap::is_wanted(unit.conditions.variant) {
        // The later class path counts. The harness runs the shutdown hooks, which are private.
        let path = jdk::class_path(&compile_own(unit, HARNESSES)?, &compiled.libraries);
        let opens = "--add-opens=java.base/java.lang=ALL-UNNAMED".into();
        let classes = compiled.classes.clone().into();
        java = java.keep_by([opens, "-cp".into(), path, "puzzlebench.Kept".into(), classes], &[]);
    }
    Ok(java.with([&compiled.main_class]))
}

/// Builds sources of ours, from their names and texts.
fn compile_own(unit: &Unit, files: &[(&str, &str)]) -> Built<PathBuf> {
    let sources = files.iter().map(|(name, text)| unit.workspace.supply(name, text));
    let sources = sources.collect::<Result<Vec<_>, _>>()?;
    let compiler = javac(unit, &[])?.with(&sources);
    let version = compiler.version.clone().unwrap_or_default();
    Compilation {
        environment: jdk::ENVIRONMENT,
        lack: Some(&|log| lack::of_javac(log, &version, &[])),
        ..Compilation::new(compiler, unit.workspace.scratch(), sources)
    }
    .run(unit.workspace)
}

fn harness(unit: &Unit, compiled: &Compiled, entries: &[Entry]) -> Built<Harness> {
    let own = compile_own(unit, HARNESSES)?;
    let names = entries.iter().map(|Entry { function, .. }| {
        let owner = function.owners.last().map_or("", String::as_str);
        format!("{owner}#{}", function.name)
    });
    let launch =
        java(unit, &own, compiled)?.with(["puzzlebench.Harness"]).with([&compiled.classes]);
    Ok(Harness::new(launch.with(names), Encoding::Tagged))
}

fn report(text: &str) -> Option<CrashLog> {
    let thrown = regex!(
        r#"(?m)^(?:Exception in thread ".*?" |Exception: |Caused by: )(?:[a-z]\w*\.)*(\w[\w$]*(?::.*| thrown from .*)?)$"#
    );
    let start = text.find("Exception in thread \"").or(text.find("\nException: java."))?;
    // The last cause is the first thing that went wrong.
    let cause = thrown.captures_iter(&text[start..]).last()?;
    let frame = regex!(r"(?m)^\tat (?:[^/(\n]*)\((?<file>.+):(?<line>\d+)\)$");
    let library = regex!(r"(?m)^\tat (?:kotlin|puzzlebench)\..*\n");
    let frames = library.replace_all(&text[start + cause.get_match().end()..], "");
    let name = cause[1].split([':', ' ']).next().unwrap_or_default();
    let signs: [(ErrorClass, &[&str]); 4] = [
        (ErrorClass::BadNumber, &["NumberFormatException", "InputMismatchException"]),
        (ErrorClass::StackOverflow, &["StackOverflowError"]),
        (ErrorClass::OutOfMemory, &["OutOfMemoryError"]),
        (ErrorClass::OutOfBounds, &["IndexOutOfBoundsException"]),
    ];
    let (class, frames) = (failure::classify(name, &signs), failure::frames(frame, &frames));
    Some(CrashLog { start, reason: failure::said(&cause[1]), class, frames })
}
