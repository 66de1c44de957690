//! Reads `puzzle.toml`. Every error points into the file, the description's errors included.

use std::ops::Range;
use std::time::Duration;

use toml::Spanned;
use toml::de::DeTable;

use super::keys::{Keys, example, integer, syntax_error};
use crate::model::{InPlace, Judge, Limits, Stack};
use crate::puzzle::compare::Leeway;
use crate::puzzle::{Doubt, Protocol};
use crate::spec::{self, Spec};
use crate::text::{Diagnostic, Words, is_invisible, say};

/// Starts a comment that holds a constraint which the description leaves out.
pub const UNREAD: &str = "# UNREAD:";
/// Starts a comment that says what the description only guesses.
pub const GUESSED: &str = "# GUESSED:";

/// What a `puzzle.toml` says.
pub struct Manifest {
    /// The file, with plain line ends.
    text: String,
    /// Where the value of `input` is, with its quotes.
    input: Range<usize>,
    /// It has not been tried out.
    pub(super) spec: Spec,
    pub(super) parts: usize,
    pub(super) reference: Option<Spanned<String>>,
    pub(super) validator: Option<Spanned<String>>,
    pub(super) generator: Option<Spanned<String>>,
    pub(super) checker: Option<Spanned<String>>,
    pub(super) protocol: Protocol,
    pub(super) validator_args: Vec<String>,
    pub(super) checker_args: Vec<String>,
    pub(super) compare: Option<Leeway>,
    pub(super) many_answers: bool,
    pub(super) in_place: Option<InPlace>,
    pub(super) judge: Option<Judge>,
    pub(super) limits: Limits,
    pub(super) modulus: Option<u64>,
    pub(super) tolerance: Option<f64>,
}

impl Manifest {
    /// Reads the file's text, and looks at no other file.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let text = plain(text);
        let table = DeTable::parse(&text).map_err(|error| syntax_error(&text, &error))?;
        let keys = Keys { text: &text, table: table.get_ref() };
        keys.refuse_newer_format()?;
        keys.refuse_unknown()?;
        keys.string("title")?;

        let input = keys.string("input")?.ok_or_else(|| {
            Diagnostic::at(&text, 0..0, say!("there is no `input`", "`input` 키가 없습니다"))
                .with_help(say!(
                    "describe the input, as in {example}",
                    "{example}처럼 입력 명세를 적으세요",
                    example = example("input")
                ))
        })?;
        let spec = Spec::parse_untried(input.get_ref())
            .map_err(|error| in_string(&text, input.span(), error))?;
        let usual = Limits::default();
        let seconds = keys.number(
            "time_limit",
            0.001,
            3600.0,
            say!("seconds, at most 3600", "3600 이하의 초 단위 시간"),
        )?;
        let bytes = |key| {
            let mebibytes = keys.number(
                key,
                1.0,
                1_048_576.0,
                say!("MiB, at most 1048576", "1048576 이하의 MiB 단위 크기"),
            )?;
            Ok(mebibytes.map(|mebibytes| (mebibytes * 1_048_576.0) as u64))
        };
        let limits = Limits {
            time: seconds.map_or(usual.time, Duration::from_secs_f64),
            memory: bytes("memory_limit")?.unwrap_or(usual.memory),
            output: bytes("output_limit")?.map_or(usual.output, |bytes| bytes as usize),
            stack: bytes("stack_limit")?.map_or(usual.stack, Stack::Bytes),
        };
        let modulus =
            keys.read("modulus", say!("an integer, 2 or more", "2 이상의 정수"), |value| {
                integer(value).filter(|&modulus| modulus >= 2)
            })?;
        Ok(Self {
            input: input.span(),
            parts: keys.parts(spec.fields())?,
            in_place: keys.in_place(spec.fields())?,
            spec,
            reference: keys.string("reference")?,
            validator: keys.string("validator")?,
            generator: keys.string("generator")?,
            checker: keys.string("checker")?,
            protocol: keys.protocol()?,
            validator_args: keys.arguments("validator_args", "validator")?,
            checker_args: keys.arguments("checker_args", "checker")?,
            compare: keys.compare()?,
            many_answers: keys.is_set("many_answers")?,
            judge: keys.judge()?,
            limits,
            modulus: modulus.map(Spanned::into_inner),
            tolerance: keys.number(
                "tolerance",
                0.0,
                1.0,
                say!("a number from 0 to 1", "0 이상 1 이하의 수"),
            )?,
            text: text.clone(),
        })
    }

    /// An error about the description, placed in the file.
    pub(super) fn place(&self, error: spec::Error) -> Diagnostic {
        in_string(&self.text, self.input.clone(), error)
    }

    pub(super) fn at(&self, span: Range<usize>, cause: Words) -> Diagnostic {
        Diagnostic::at(&self.text, span, cause)
    }

    /// What each marked comment says about the description.
    pub(super) fn doubts(&self) -> Vec<Doubt> {
        let doubt = |(text, line): (&str, usize)| {
            let marks = [UNREAD, GUESSED].into_iter().filter_map(|it| Some((text.find(it)?, it)));
            let (at, mark) = marks.min()?;
            let (line, comment) = (Some(line), Words::verbatim(text[at + mark.len()..].trim()));
            Some(if mark == UNREAD {
                Doubt::Unread { line, comment }
            } else {
                Doubt::Guessed { line, comment }
            })
        };
        self.text.lines().zip(1..).filter_map(doubt).collect()
    }
}

/// Undoes what web pages and editors do to blanks and line ends. Lines keep their numbers.
pub(super) fn plain(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let plain = |c| match c {
        '\r' => '\n',
        '\u{A0}' => ' ',
        _ => c,
    };
    text.chars().filter(|&c| !is_invisible(c)).map(plain).collect()
}

/// Places an error about the content of the TOML string at `string`.
fn in_string(text: &str, string: Range<usize>, error: spec::Error) -> Diagnostic {
    let span = error.span.unwrap_or(0..0);
    let at = |offset| string.start + source_offset(&text[string.clone()], offset);
    let diagnostic = Diagnostic::at(text, at(span.start)..at(span.end), error.cause);
    Diagnostic { help: error.help, ..diagnostic }
}

/// Where the byte at `offset` of a TOML string's content is written in its `source`.
fn source_offset(source: &str, offset: usize) -> usize {
    let mut rest = match source.strip_prefix("\"\"\"").or_else(|| source.strip_prefix("'''")) {
        Some(rest) => rest.strip_prefix('\n').unwrap_or(rest),
        None => source.get(1..).unwrap_or(""),
    };
    let mut content = 0;
    while let Some(first) = rest.chars().next() {
        let escape = rest.strip_prefix('\\').filter(|_| source.starts_with('"'));
        let code = |digits: usize| {
            let code = rest.get(2..2 + digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
            (2 + digits, code.and_then(char::from_u32).map_or(1, char::len_utf8))
        };
        let (written, meant) = match escape.and_then(|after| after.chars().next()) {
            None => (first.len_utf8(), first.len_utf8()),
            Some('x') => code(2),
            Some('u') => code(4),
            Some('U') => code(8),
            Some(' ' | '\t' | '\n') => {
                (rest.len() - rest[1..].trim_start_matches([' ', '\t', '\n']).len(), 0)
            }
            Some(_) => (2, 1),
        };
        content += meant;
        if content > offset {
            break;
        }
        rest = rest.get(written..).unwrap_or("");
    }
    source.len() - rest.len()
}
