//! Python. A harness runs the file's compiled code again, in a new module, for every case.

mod editing;
mod lack;
mod project;

use regex::regex;

use super::definition::{Built, Language, Source, Unit, Wanted};
use super::harness::{Entry, Harness};
use super::marks::Marks;
use crate::model::{Cost, Judge, Variant};
use crate::run::cache::Compilation;
use crate::run::code::{Code, Function, Grammar, Tracing, words};
use crate::run::error::SetupError;
use crate::run::language::failure::{self, CrashLog, ErrorClass};
use crate::run::launch::Launch;
use crate::run::wire::Encoding;

pub static PYTHON: Language = Language {
    reads_stdin: |bare| {
        regex!(
            r"\b(?:stdin|fileinput)\b|\binput\s*\(|=\s*input\b|\b(?:open|read|fdopen)\s*\(\s*0\b"
        )
        .is_match(bare)
    },
    is_script: true,
    program_cost: Cost::Interpreter,
    variants: &[Variant::Deep, Variant::Jit],
    tracing: Some(&TRACING),
    editing: Some(&editing::EDITING),
    functions,
    takes: Function::takes_with_defaults,
    is_void,
    report,
    lack_in_crash: lack::in_crash,
    manifests: &["pyproject.toml"],
    sources: project::sources,
    project: |unit, tree, _| Ok(project::launch(program(unit)?, unit, tree)),
    stand_ins: &[("aocd.py", include_str!("aocd.py"))],
    import_failures: &["No module named", "attempted relative import"],
    start_failures: &["can't open file", "No module named"],
    variables: &[("PYTHONDONTWRITEBYTECODE", "1")],
    command: project::command,
    ..Language::new("Python", &["py", "py3", "pyw"], &GRAMMAR, program, harness)
};

const GRAMMAR: Grammar = Grammar {
    quoted: &["string"],
    functions: &["function_definition"],
    lambdas: &["lambda"],
    owners: &["class_definition"],
    is_indented: true,
    ..Grammar::new(|| tree_sitter_python::LANGUAGE.into())
};

const TRACING: Tracing = Tracing {
    condition: [" _pb_condition(@, (", "))"],
    comparison: [[" _pb_left(@, ", ")"], [" _pb_right(@, ", ")"], ["", ""]],
    each: (&["for_statement", "for_in_clause"], "right", [" _pb_each(@, (", "))"]),
    case: "",
    only_functions: false,
    pace: 300,
};

/// Functions at the top level, the last definition first, and methods of top-level classes.
fn functions(code: &Code, wanted: Wanted) -> Vec<Function> {
    let reachable = |mut function: Function| {
        let before = code.bare[..function.at].rsplit('\n').next()?;
        if regex!(r"^(?:(?:async\s+)?def\s+)?$").is_match(before) {
            return Some(function);
        }
        let is_receiver = |first: &String| regex!(r"^(?:self|cls)\b").is_match(first);
        let has_receiver = function.parameters.first().is_some_and(is_receiver);
        function.parameters.drain(..usize::from(has_receiver));
        // After a syntax error its class may be lost, and the compiler still has to be heard.
        (function.owners.len() == 1 || has_receiver && !code.is_parsed()).then_some(function)
    };
    let mut found: Vec<_> = code.functions(wanted).into_iter().filter_map(reachable).collect();
    found.sort_by_key(|function| (function.owners.len(), std::cmp::Reverse(function.at)));
    found
}

/// Its annotation or its docstring says what it returns. Without either, its body does.
fn is_void(code: &Code, function: &Function) -> bool {
    let annotated = function.suffix.strip_prefix("->").and_then(|it| words(it).next());
    match annotated.or(code.documented_result(function)) {
        Some(result) => result == "None" || result == "void",
        None => function.prefix.ends_with("def") && !code.returns_a_value(function),
    }
}

/// Deeper than a judge's input can lead, and yet an endless recursion ends within the memory limit.
const LIFTED_RECURSION_LIMIT: u32 = 2_000_000;
const LEETCODE_RECURSION_LIMIT: u32 = 550_000;
const USUAL_RECURSION_LIMIT: u32 = 1_000;

/// The real interpreter, and whether it has a module with the name of the main source.
fn interpreter(unit: &Unit) -> Result<(Launch, bool), SetupError> {
    let question = "import sys; name = sys.argv[1]; \
                    print(any(it.find_spec(name, None) for it in sys.meta_path if hasattr(it, 'find_spec'))); \
                    print('.'.join(map(str, sys.version_info[:3]))); print(sys.executable or '')";
    // A version manager's shim takes longer to start than Python does, so it is asked only once.
    let found = match unit.conditions.variant {
        Variant::Jit => Launch::find(&["pypy3", "pypy"], "PyPy")?,
        _ => Launch::find(&["python3", "python"], "Python 3")?,
    };
    let asking = found.clone().with(["-I", "-X", "utf8", "-c", question, &unit.main.stem()]);
    let answer = asking.ask(unit.workspace, unit.main.folder())?;
    let mut lines = answer.lines();
    let (is_taken, version) = (lines.next() == Some("True"), lines.next().map(str::to_owned));
    Ok((Launch { version, ..lines.next().map_or(found, Launch::new) }, is_taken))
}

/// The interpreter, ready for the path of a script, and the path of the solution's checked copy.
fn checked(unit: &Unit) -> Built<(Launch, std::path::PathBuf)> {
    let (workspace, folder, main) = (unit.workspace, unit.folder(), unit.main);
    let (python, is_name_taken) = interpreter(unit)?;
    let python = python.with(["-B", "-X", "utf8"]).set("PYTHONHASHSEED", "0");

    // The copy is UTF-8, whatever the original declares.
    let declaration = regex!(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    let place = |source: &Source, name| {
        workspace.place(&source.path, name, &declaration.replace(&source.code.text, "${1}utf-8"))
    };
    unit.siblings.iter().try_for_each(|sibling| place(sibling, None).map(drop))?;
    // A judge renames the file, so a lone `heapq.py` does not import itself there.
    let is_lone = !workspace.copy_of(&main.path).exists();
    let copy = place(main, (is_name_taken && is_lone).then_some("puzzlebench_main.py"))?;
    let compile = "import sys; sys.tracebacklimit = 0; \
                   compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let compiler =
        python.clone().with(["-I", "-W", "ignore", "-c", compile]).with([unit.relative(&copy)]);
    Compilation {
        lack: Some(&|log| lack::in_syntax_error(log, python.version.as_ref()?, &main.code)),
        ..Compilation::new(compiler, &folder, vec![copy.clone()])
    }
    .run(workspace)?;
    Ok((with_limits(python.with(["-X", "faulthandler"]), unit)?, copy))
}

/// Lifts Python's own limits on recursion and on digits, where the judge does, and defines what a
/// traced source calls.
fn with_limits(mut python: Launch, unit: &Unit) -> Result<Launch, SetupError> {
    let (judge, is_helper) = (unit.conditions.judge, unit.conditions.is_helper);
    if is_helper || judge == Some(Judge::AtCoder) {
        python = python.with(["-X", "int_max_str_digits=0"]);
    }
    let limit = match judge {
        _ if is_helper || unit.conditions.variant == Variant::Deep => LIFTED_RECURSION_LIMIT,
        Some(Judge::LeetCode) => LEETCODE_RECURSION_LIMIT,
        _ if unit.is_traced() => USUAL_RECURSION_LIMIT,
        _ => return Ok(python),
    };
    if unit.is_traced() {
        unit.workspace.supply("puzzlebench_trace.py", include_str!("puzzlebench_trace.py"))?;
        python = unit.with_trace(python).set("PYTHONSAFEPATH", "");
    }
    let deep = unit.workspace.supply("deep.py", include_str!("deep.py"))?;
    Ok(python.with([deep]).with([limit.to_string()]))
}

fn program(unit: &Unit) -> Built<Launch> {
    let (python, copy) = checked(unit)?;
    // No judge sets it, and it changes both the time and what `os._exit` loses.
    let python = python.set("PYTHONUNBUFFERED", "");
    let kept = unit.workspace.supply("kept.py", include_str!("kept.py"))?;
    Ok(Marks::of(unit.conditions).set_variables(python).keep_by([kept], &[]).with([copy]))
}

fn harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    let (python, copy) = checked(unit)?;
    let harness = unit.workspace.supply("harness.py", include_str!("harness.py"))?;
    let names = entries.iter().map(|entry| entry.function.path("."));
    let imports = if unit.siblings.is_empty() { unit.main.folder().into() } else { unit.folder() };
    let library = include_str!("puzzlebench_leetcode.py");
    unit.workspace.supply("puzzlebench_leetcode.py", library)?;
    let judge = unit.conditions.judge.map_or("none", Judge::name);
    // The harness imports the library beside it.
    let launch =
        python.set("PYTHONSAFEPATH", "").with([harness, copy, imports]).with([judge]).with(names);
    Ok(Harness::new(launch, Encoding::Json))
}

fn report(text: &str) -> Option<CrashLog> {
    let frame = regex!(r#"(?m)^  File "(?<file>.+)", line (?<line>\d+)"#);
    if let Some(start) = text.rfind("Fatal Python error: ") {
        // The interpreter's own stack ran out, under a raised recursion limit. Its fault handler
        // stops listing frames at a hundred.
        let frames = failure::frames(frame, &text[start..]);
        let first = text[start..].lines().next().unwrap_or_default();
        let is_deep =
            frames.len() >= 100 && regex!("Segmentation|Bus error|stack overflow").is_match(first);
        let (reason, class) = match is_deep {
            true => (Some(crate::run::CrashReason::InterpreterStack), ErrorClass::StackOverflow),
            false => (failure::said(first), ErrorClass::Other),
        };
        return Some(CrashLog { start, reason, class, frames });
    }
    let heading = "Traceback (most recent call last):\n";
    let last = &text[text.rfind(heading)? + heading.len()..];
    let message = last.lines().find(|line| !line.starts_with(' ') && !line.is_empty())?;
    let class = match message.split(':').next() {
        Some("RecursionError") => ErrorClass::RecursionLimit,
        Some("MemoryError") => ErrorClass::OutOfMemory,
        Some("IndexError") if regex!("out of (?:range|bounds)").is_match(message) => {
            ErrorClass::OutOfBounds
        }
        _ => ErrorClass::Other,
    };
    let mut frames = failure::frames(frame, last);
    frames.reverse();
    Some(CrashLog { start: text.find(heading)?, reason: failure::said(message), class, frames })
}
