//! A command given after `--`. It runs in the scratch folder, and must still find the user's files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use regex::regex;

use super::language;
use super::launch::{Launch, on_path};
use super::workspace::Workspace;
use super::{CrashReason, End, Exit, Outcome, SetupError};
use crate::model::Cost;

/// How to start the command in the copy of the current folder.
pub fn launch(workspace: &Workspace, words: &[OsString]) -> Result<Launch, SetupError> {
    let (name, arguments) = words.split_first().ok_or(SetupError::EmptyCommand)?;
    let here = current_folder()?;
    let is_path = Path::new(name).components().count() > 1;
    let program =
        if is_path { Some(here.join(name)).filter(|p| p.exists()) } else { on_path(name) };
    let program = program.ok_or_else(|| SetupError::CommandNotFound {
        name: name.display().to_string(),
        is_here: here.join(name).is_file(),
    })?;
    let mut launch = language::launch_any(program);
    let mut previous = name;
    for argument in arguments {
        let is_module = previous == "-m";
        launch.arguments.push(if is_module { argument.clone() } else { anchored(argument, &here) });
        if previous == "-c" {
            copy_named_files(workspace, &argument.to_string_lossy())?;
        }
        previous = argument;
    }
    workspace.make_folder(&workspace.copy_of(&here))?;
    Ok(launch)
}

pub fn current_folder() -> Result<PathBuf, SetupError> {
    let here = std::env::current_dir().and_then(|here| here.canonicalize());
    here.map_err(|error| SetupError::NoCurrentFolder(error.to_string()))
}

/// Whether it is a file for input or output. Unlike code, it needs none of the files beside it.
pub fn is_data(path: &Path) -> bool {
    let is_named_so = |name: &str| {
        regex!(r"(?i)\.(?:txt|in|inp|out|ans|dat|log|csv|tsv|json)$").is_match(name)
            && name != "a.out"
    };
    path.is_file() && path.file_name().and_then(|name| name.to_str()).is_some_and(is_named_so)
}

/// The argument with absolute paths, if it names a file of the user's or a list of them.
fn anchored(argument: &OsString, here: &Path) -> OsString {
    let paths: Vec<PathBuf> = std::env::split_paths(argument).collect();
    let exists = |path: &PathBuf| !path.as_os_str().is_empty() && here.join(path).exists();
    if here.join(argument).exists() && !argument.is_empty() {
        here.join(argument).into()
    } else if paths.iter().all(exists) {
        let whole = std::env::join_paths(paths.iter().map(|path| here.join(path)));
        whole.unwrap_or_else(|_| argument.clone())
    } else {
        argument.clone()
    }
}

/// A shell's script cannot be rewritten safely, so the files that it names are copied for it.
fn copy_named_files(workspace: &Workspace, script: &str) -> Result<(), SetupError> {
    const LARGEST: u64 = 256 << 20;
    for word in regex!(r#"'([^']+)'|"([^"]+)"|([^\s'";|&<>()]+)"#).captures_iter(script) {
        let path = Path::new(word.extract::<1>().1[0]);
        if path.is_relative() && path.metadata().is_ok_and(|it| it.is_file() && it.len() < LARGEST)
        {
            let copy = workspace.copy_of(path);
            workspace.make_folder(copy.parent().unwrap_or(&copy))?;
            std::fs::copy(path, copy).map_err(SetupError::scratch)?;
        }
    }
    Ok(())
}

pub fn cost(launch: &Launch) -> Cost {
    let name = Path::new(&launch.program).file_name().unwrap_or_default();
    let mut slow = language::ALL.iter().flat_map(|it| it.slow_commands).chain(&["scala", "dotnet"]);
    if slow.any(|slow| name == *slow) { Cost::VirtualMachine } else { Cost::Interpreter }
}

/// A command that never reached the solution gets no verdict.
pub fn refuse_if_unstarted(outcome: &Outcome) -> Result<(), SetupError> {
    let End::Crashed(crash) = &outcome.end else { return Ok(()) };
    let signs = language::ALL.iter().flat_map(|language| language.start_failures);
    let is_missing = |text: &str| signs.clone().any(|sign| text.contains(sign));
    // A shell exits with these when it cannot find or execute a command.
    let by_shell = matches!(crash.reason, CrashReason::Exit(Exit::Code(126 | 127)));
    if (by_shell && !outcome.prints.is_empty())
        || is_missing(&outcome.prints)
        || crash.reason.text().is_some_and(is_missing)
    {
        let (prints, crash) = (outcome.prints.clone(), Box::new(crash.clone()));
        return Err(SetupError::CommandDidNotStart { prints, crash });
    }
    Ok(())
}
