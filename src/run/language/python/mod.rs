//! Python. The harness runs the file's compiled code again, in a new module, for every call.

use regex::regex;

use super::{Built, Harness, Language, Unit, Wanted};
use crate::run::Cost;
use crate::run::cache::Build;
use crate::run::code::{Function, Syntax};
use crate::run::crash::{self, Fault, Report};
use crate::run::entry::{self, Entry};
use crate::run::launch::Launch;
use crate::run::source::Source;
use crate::run::wire::Encoding;

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "pyw"],
    syntax: Syntax::Python,
    program_cost: Cost::Interpreter,
    has_sanitizer: false,
    functions,
    takes: entry::takes_with_defaults,
    program,
    harness,
    report,
};

/// Functions at the top level, the last definition first, and methods of top-level classes.
fn functions(source: &Source, wanted: Wanted) -> Vec<Function> {
    let bare = &source.code.bare;
    let reachable = |mut function: Function| {
        let line = bare[..function.at].rfind('\n').map_or(0, |end| end + 1);
        let header = regex!(r"^(\s*)(?:async\s+)?def\s+$").captures(&bare[line..function.at])?;
        function.scopes.clear();
        if !header[1].is_empty() {
            let outer = regex!(r"(?m)^\w.*").find_iter(&bare[..line]).last()?.as_str();
            function.scopes.push(outer.starts_with("class ").then(|| outer.to_owned())?);
            let is_receiver = |first: &String| regex!(r"^(?:self|cls)\b").is_match(first);
            if function.parameters.first().is_some_and(is_receiver) {
                function.parameters.remove(0);
            }
        }
        Some(function)
    };
    let mut found: Vec<_> =
        source.code.functions(wanted).into_iter().filter_map(reachable).collect();
    for lambda in regex!(r"(?m)^(\w+)\s*=\s*lambda\b([^:]*):").captures_iter(bare) {
        if wanted(&lambda[1]) {
            let (name, at) = (lambda[1].to_owned(), lambda.get_match().start());
            let parameters = crate::run::code::split_parameters(&lambda[2]);
            found.push(Function { name, at, parameters, ..Function::default() });
        }
    }
    found.sort_by_key(|function| (function.scopes.len(), std::cmp::Reverse(function.at)));
    found
}

/// The interpreter, with the path of the checked copy of the solution.
fn checked(unit: &Unit) -> Built<(Launch, std::path::PathBuf)> {
    let (workspace, folder) = (unit.workspace, unit.folder());
    // A version manager's shim takes longer to start than Python does, so it is asked only once.
    let found = Launch::find(&["python3", "python"], "Python 3")?;
    let asking = found.clone().with(["-I", "-c", "import sys; print(sys.executable)"]);
    let real = asking.ask(workspace, unit.main.folder())?;
    let python = if real.is_empty() { found } else { Launch::new(real) };
    let python = python.with(["-B", "-X", "utf8"]).set("PYTHONHASHSEED", "0");

    // The copy is UTF-8, whatever the original declares.
    let declaration = regex!(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    let place = |source: &Source| {
        workspace.place(source, None, &declaration.replace(&source.code.text, "${1}utf-8"))
    };
    unit.siblings.iter().try_for_each(|sibling| place(sibling).map(drop))?;
    let copy = place(unit.main)?;
    let compile = "import sys; sys.tracebacklimit = 0; \
                   compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let compiler =
        python.clone().with(["-I", "-W", "ignore", "-c", compile]).with([unit.relative(&copy)]);
    Build::new(compiler, &folder, vec![copy.clone()]).run(workspace)?;
    Ok((python.with(["-X", "faulthandler"]), copy))
}

fn program(unit: &Unit) -> Built<Launch> {
    let (python, copy) = checked(unit)?;
    Ok(python.with([copy]))
}

fn harness(unit: &Unit, entries: &[Entry]) -> Built<Harness> {
    let (python, copy) = checked(unit)?;
    let harness = unit.workspace.supply("harness.py", include_str!("harness.py"))?;
    let names = entries.iter().map(|Entry { function, .. }| {
        let mut path = entry::owners(function).unwrap_or_default();
        path.push(function.name.clone());
        path.join(".")
    });
    let imports = if unit.siblings.is_empty() { unit.main.folder().into() } else { unit.folder() };
    let launch = python.with([harness, copy, imports]).with(names);
    Ok(Harness::new(launch, Encoding::Json))
}

fn report(text: &str) -> Option<Report> {
    let frame = regex!(r#"(?m)^  File "(?<file>.+)", line (?<line>\d+)"#);
    if let Some(start) = text.rfind("Fatal Python error: ") {
        // The interpreter's own stack ran out, under a raised recursion limit. Its fault handler
        // stops listing frames at a hundred.
        let frames = crash::frames(frame, &text[start..]);
        let first = text[start..].lines().next().unwrap_or_default();
        let is_deep =
            frames.len() >= 100 && regex!("Segmentation|Bus error|stack overflow").is_match(first);
        let (reason, fault) = match is_deep {
            true => (Some(crate::run::CrashReason::InterpreterStack), Fault::StackOverflow),
            false => (crash::said(first), Fault::Other),
        };
        return Some(Report { start, reason, fault, frames });
    }
    let heading = "Traceback (most recent call last):\n";
    let last = &text[text.rfind(heading)? + heading.len()..];
    let message = last.lines().find(|line| !line.starts_with(' ') && !line.is_empty())?;
    let fault = match message.split(':').next() {
        Some("RecursionError") => Fault::StackOverflow,
        Some("MemoryError") => Fault::OutOfMemory,
        Some("IndexError") if regex!("out of (?:range|bounds)").is_match(message) => {
            Fault::OutOfBounds
        }
        _ => Fault::Other,
    };
    let mut frames = crash::frames(frame, last);
    frames.reverse();
    Some(Report { start: text.find(heading)?, reason: crash::said(message), fault, frames })
}
