//! Reads what a failed run says that it lacks.

use regex::regex;

use super::answers::without_colour;
use crate::run::program::{Output, ProgramRun};
use crate::run::workspace::Workspace;
use crate::run::{BuildError, Install, ProjectError, SetupError, language, names};

/// Whether the run failed, and names a file or a module that is not there.
pub fn lacks_something(ran: &ProgramRun) -> bool {
    !ran.ended_well() && (!files(&ran.output).is_empty() || module(&ran.output.errors).is_some())
}

/// The error for a run that crashed for want of a module or a newer runtime.
pub fn lack(ran: &ProgramRun, workspace: &Workspace) -> Option<SetupError> {
    let known = ran.refuse_lack().err();
    let install = match &known {
        Some(SetupError::LackInRun(lack, _)) => match &**lack {
            BuildError::MissingLibrary { install: Install::Command(it), .. } => Some(it.clone()),
            BuildError::MissingLibrary { install: Install::OwnFile, .. } => None,
            _ => return known,
        },
        _ => None,
    };
    // It may be a file of the user's that lies above the copy.
    let line = ran.crash().and(module(&ran.output.errors))?;
    Some(ProjectError::MissingModule(workspace.unmirror_text(line), install).into())
}

/// The paths of the files that could not be opened, as the program gave them.
pub fn files(output: &Output) -> Vec<String> {
    let exact = regex!(
        r#"(?xm) No\ such\ file\ or\ directory:\ (?: \w*Path\( )? (?: '([^'\n]+)' | "([^"\n]+)" )
        | ENOENT:\ [^'\n]*\ '([^'\n]+)'
        | (?: Exception:\ | ^ ) ([^:\n]+ | [A-Za-z]:[^:\n]+) \ \(No\ such\ file
        | NoSuchFileException:\ (.+)
        | \b (?:open|stat) \ ((?:[A-Za-z]:)? [^:\n]+):\ no\ such\ file"#
    );
    let complaint = regex!(
        r"(?i)no such file|not ?found|(?:can ?not|can't|could ?not|couldn't|unable to|failed to|error) (?:open|read|find|load)|(?:not|n't) exist"
    );
    let path = regex!(r"(?:[A-Za-z]:)?[\w./\\~-]*(?:[/\\][\w.-]*\w|\w\.[a-z]{2,5}\b)");
    let mut paths: Vec<String> = Vec::new();
    for text in [&output.errors, &output.standard] {
        let text =
            without_colour(&text[text.ceil_char_boundary(text.len().saturating_sub(1 << 15))..]);
        for line in
            text.lines().filter(|line| complaint.is_match(line) || line.contains("NoSuchFile"))
        {
            match exact.captures(line).and_then(|found| found.iter().skip(1).flatten().next()) {
                Some(found) => paths.push(found.as_str().trim().replace("\\\\", "\\")),
                None if module(line).is_some() => {}
                None => {
                    let found = path.find_iter(line).map(|found| found.as_str());
                    let is_data = |text: &&str| names::may_be_data(text.as_ref());
                    paths.extend(found.filter(is_data).map(str::to_owned));
                }
            }
        }
    }
    paths.dedup();
    paths
}

/// The line that says that a library or module is not there.
pub fn module(text: &str) -> Option<&str> {
    let signs = || language::ALL.iter().flat_map(|language| language.import_failures);
    text.lines().find(|line| signs().any(|sign| line.contains(sign))).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_names_its_missing_file() {
        for errors in [
            "FileNotFoundError: [Errno 2] No such file or directory: 'in put/4'",
            "Error: ENOENT: no such file or directory, open 'in put/4'",
            "Exception in thread \"main\" java.io.FileNotFoundException: in put/4 (No such file or directory)",
            "java.nio.file.NoSuchFileException: in put/4\n\tat java.base/sun.nio.fs.Unix(Unix.java:92)",
            "2023/12/04 06:00:00 open in put/4: no such file or directory",
        ] {
            let output = Output { errors: errors.to_owned(), ..Output::default() };
            assert_eq!(files(&output), ["in put/4"], "{errors}");
        }
    }

    #[test]
    fn a_complaint_in_the_programs_own_words_is_read_too() {
        let said = |text: &str| files(&Output { standard: text.to_owned(), ..Output::default() });
        assert_eq!(said("Could not open ../data/day4.txt."), ["../data/day4.txt"]);
        assert!(said("Error: Cannot find module './lib/util'\nmatch not found").is_empty());
    }
}
