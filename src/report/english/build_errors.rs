//! Why a source cannot be read or built here.

use crate::run::{BuildError, Install, Needs};

const ROOT_HELP: &str = "give the folder that holds the solution and the files that it needs";

/// What the program is to the user. Only a solution can be given as a command after `--`.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Solution,
    /// A reference, a validator, a generator or a checker.
    Helper,
}

/// The cause, and what to do about it.
pub fn build_error(error: &BuildError, subject: Subject) -> (String, String) {
    use BuildError::*;
    let cause = match error {
        UnknownLanguage(path, _) => {
            format!("cannot tell the language of {} from its name", path.display())
        }
        Unreadable(path, reason) => format!("cannot read {}: {reason}", path.display()),
        NotAFile(path) => format!("{} is not a file", path.display()),
        TooLarge(path, most) => format!("{} is larger than {} MiB", path.display(), most >> 20),
        RootUnreadable(root, why) => format!("--root {} cannot be read: {why}", root.display()),
        RootNotAFolder(root) => format!("--root {} is not a folder", root.display()),
        OutsideRoot(root, folder) => {
            format!("--root {} does not hold {}", root.display(), folder.display())
        }
        NotOnPath(program, _) => format!("`{program}` is not on the PATH"),
        CannotStart(program, reason) => format!("cannot run `{program}`: {reason}"),
        ToolFailed(program, prints) => format!("`{program}` failed:\n{prints}"),
        CompilerFailed(program, log) => format!("`{program}` could not do its work:\n{log}"),
        OutdatedTool { command, reason, .. } => {
            format!("cannot read what `{command}` says: {reason}")
        }
        NoStandardLibrary { language, compiler, .. } => {
            format!("cannot find {language}'s library from {}", compiler.display())
        }
        MissingLibrary { library, said, .. } => {
            format!("the library `{library}` is not installed:\n{said}")
        }
        OldToolchain { toolchain, found, needs, said } => match needs {
            Needs::NewerOrMistaken => {
                format!("{toolchain} {found} may be too old for this source:\n{said}")
            }
            Needs::Nightly => format!("{toolchain} {found} has no unstable features:\n{said}"),
            _ => format!("{toolchain} {found} is too old for this source:\n{said}"),
        },
        Unimplemented(said) => format!("GCC cannot build this source:\n{said}"),
        NeedsLibrary(file, reason) => format!("{file} needs a library: {reason}"),
        RefusesOtherInput(log) => {
            format!("it does not build with another input compiled in:\n{log}")
        }
        FixedRows(name, table) => {
            format!("cannot call `{name}`: `{table}` has rows of a fixed size")
        }
        ReturnsNothing(name) => format!("cannot call `{name}`: it returns nothing"),
        NoFunction(name) => format!("no function like `{name}` takes the puzzle's arguments"),
    };
    let helper = subject == Subject::Helper;
    let or_command = |advice: &str| if helper { String::new() } else { format!(", or {advice}") };
    let help = match error {
        UnknownLanguage(_, known) => {
            &format!("end it in .{}{}", known.join(", ."), or_command("give a command after `--`"))
        }
        Unreadable(..) | NotAFile(_) if helper => "give the path of its source file",
        Unreadable(..) => "give the path of your solution's source file",
        NotAFile(_) => "give the source file that holds your solution",
        TooLarge(..) if helper => "give its source, not what was built from it",
        TooLarge(..) => "give a command that runs it after `--`",
        RootUnreadable(..) | RootNotAFolder(_) | OutsideRoot(..) => ROOT_HELP,
        NotOnPath(_, package) => {
            let command = or_command("give a command that runs your solution after `--`");
            &format!("install {package}{command}")
        }
        CannotStart(..) => "see that it is installed and that you may execute it",
        ToolFailed(program, _) => &format!("see that `{program}` works by itself"),
        CompilerFailed(..) => {
            "see that the project builds by itself; if it needs files above it, \
             pass their folder as --root"
        }
        OutdatedTool { package, .. } => &format!("update {package}"),
        NoStandardLibrary { variable, file, .. } => {
            &format!("set {variable} to the folder that holds {file}")
        }
        MissingLibrary { install: Install::Runtime(runtime), .. } if helper => {
            &format!("name a program that does not need {runtime}")
        }
        MissingLibrary { install, .. } => {
            &format!("{}; if the name is a slip, correct it", how_to_install(install))
        }
        OldToolchain { toolchain, needs, .. } => &how_to_update(toolchain, needs),
        Unimplemented(_) => {
            "the judge may build with Clang: put clang++ first on the PATH under the name g++, \
             or write that part in another way"
        }
        NeedsLibrary(..) if helper => {
            "remove the import: a function has the standard library alone"
        }
        NeedsLibrary(..) => {
            "a function is built with the standard library alone, as a judge builds it; \
             remove the import, or give a command that runs it after `--`"
        }
        RefusesOtherInput(_) => {
            "read the input at run time, or take no size from it at compile time"
        }
        FixedRows(..) => "take a table as the judge does: `int** table, size_t rows, size_t cols`",
        ReturnsNothing(_) => "return the answer",
        NoFunction(_) => "keep the functions that the judge's editor starts with",
    };
    (cause, help.to_owned())
}

fn how_to_install(install: &Install) -> String {
    match install {
        Install::Command(command) => format!("install it with `{command}`"),
        Install::OnPath { package, variable } => {
            format!("install {package}, and add it to {variable} if it is still not found")
        }
        Install::Runtime(runtime) => {
            format!("install {runtime}, and give a command that runs the source on it after `--`")
        }
        Install::OwnFile => "put the file where the source looks for it".to_owned(),
        Install::InProject { manifest, command } => {
            format!("keep the source in a project with a {manifest}, and run `{command}` there")
        }
    }
}

fn how_to_update(toolchain: &str, needs: &Needs) -> String {
    let wanted = match needs {
        Needs::Version(version) => format!("{toolchain} {version} or later"),
        Needs::Newer | Needs::NewerOrMistaken => format!("a newer {toolchain}"),
        Needs::Nightly => format!("a nightly {toolchain}"),
    };
    let first = match needs {
        Needs::NewerOrMistaken => "if that is a mistake, correct it; otherwise ",
        _ => "",
    };
    format!("{first}install {wanted}, and put it first on the PATH")
}
