//! A source file of the user's, decoded, and what can be told of it without running it.

use std::path::{Path, PathBuf};

use regex::regex;

use super::SetupError;
use super::code::{Code, Syntax};
use super::language::{self, Language};

#[derive(Clone)]
pub struct Source {
    /// Absolute, and with no link or `..` among its folders.
    pub path: PathBuf,
    pub code: Code,
    pub language: &'static Language,
}

impl Source {
    /// Far more than a judge takes, and little enough to search through at once.
    const LARGEST: u64 = 8 << 20;

    pub fn open(given: &Path) -> Result<Self, SetupError> {
        match Language::of(given) {
            Some(language) => Self::open_as(given, language),
            // Some keep each solution in a header, which one program includes.
            None if given.extension().is_some_and(|it| it == "h" || it == "hpp") => {
                Self::open_as(given, &language::CPP)
            }
            // That a file is missing matters more than its name.
            None if !given.is_file() => Self::open_as(given, &language::PYTHON),
            None => {
                let known = language::ALL.map(|language| format!(".{}", language.extensions[0]));
                Err(SetupError::new(
                    format!("cannot tell the language of {} from its name", given.display()),
                    format!("end it in {}, or give a command after `--`", known.join(", ")),
                ))
            }
        }
    }

    pub fn open_as(given: &Path, language: &'static Language) -> Result<Self, SetupError> {
        let unreadable = |error: std::io::Error| {
            let cause = format!("cannot read {}: {error}", given.display());
            SetupError::new(cause, "give the path of your solution's source file")
        };
        let refused =
            |why: &str, help: &str| SetupError::new(format!("{} {why}", given.display()), help);
        let file = std::fs::metadata(given).map_err(unreadable)?;
        if !file.is_file() {
            return Err(refused("is not a file", "give the source file that holds your solution"));
        }
        if file.len() > Self::LARGEST {
            return Err(refused("is larger than 8 MiB", "give a command that runs it after `--`"));
        }
        let text = crate::text::decode(&std::fs::read(given).map_err(unreadable)?);
        let folder = given.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new(".")).canonicalize().map_err(unreadable)?;
        let path = folder.join(given.file_name().unwrap_or_default());
        let text = text.replace("\r\n", "\n");
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        Ok(Self { path, code: Code::new(text, language.syntax), language })
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn reads_stdin(&self) -> bool {
        let words = match self.language.syntax {
            Syntax::Python => {
                regex!(
                    r"\b(?:stdin|fileinput)\b|\binput\s*\(|=\s*input\b|\b(?:open|read|fdopen)\s*\(\s*0\b"
                )
            }
            Syntax::JavaScript => regex!(r"\bstdin\b|\bread(?:File)?Sync\s*\(\s*0\b"),
            Syntax::Jvm => regex!(
                r"\bSystem\s*\.\s*`?in\b|FileDescriptor\.in\b|\breadln|::readLine|(?:^|[^.\w])readLine\s*\(|java\.lang\.System\.\*"
            ),
            Syntax::C => regex!(
                r"\b(?:w?cin|stdin|STDIN_FILENO|scanf(?:_s)?|getchar\w*|gets)\b|\bread\s*\(\s*0\b|\bmmap\b"
            ),
            Syntax::Go => regex!(r"\bStdin\b|\bScan(?:f|ln)?\s*\("),
            Syntax::Rust => regex!(r"\b(?:stdin|proconio|from_raw_fd)\b"),
        };
        words.is_match(&self.code.bare) || self.code.literals().any(|text| text == "/dev/stdin")
    }

    /// Whether it may get an input by itself: from standard input, a file or a helper.
    pub fn reads_input(&self) -> bool {
        let words = regex!(
            r"(?i)\b(?:f?open|freopen|ifstream|fstream|File|Files|FileReader|include_str|include_bytes|embed|aocd|argv|(?:read|load|get_?input|get_?data|get_?resource|input_?lines)\w*)\b"
        );
        self.reads_stdin() || words.is_match(&self.code.bare)
    }

    /// Whether running it as it stands could do anything.
    pub fn is_program(&self) -> bool {
        match self.language.syntax {
            Syntax::Python | Syntax::JavaScript => {
                let acts = regex!(
                    r"(?m)^(?:[\w.]+\s*\(|if\b|for\b|while\b|with\b|try\b|\(|await\b|\w[^\n]*=[^\n]*\()"
                );
                self.reads_input() || acts.is_match(&self.code.bare)
            }
            _ => regex!(r"\bmain\s*\(").is_match(&self.code.bare),
        }
    }
}
