//! Reads `puzzle.toml`. Every error points into the file, the description's errors included.

use std::ops::Range;
use std::time::Duration;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::toml_faults::not_toml;
use crate::model::{InPlace, Judge, Limits, Stack, Type};
use crate::puzzle::compare::Leeway;
use crate::puzzle::{Doubt, Protocol};
use crate::spec::{self, Field, Spec, did_you_mean, nearest, use_one_of};
use crate::text::{Diagnostic, Words, is_invisible, quoted, say};

/// Starts a comment that holds a constraint which the description leaves out.
pub const UNREAD: &str = "# UNREAD:";
/// Starts a comment that says what the description only guesses.
pub const GUESSED: &str = "# GUESSED:";

/// The newest `format` that this release reads. A file without the key has format 1.
const FORMAT: u64 = 1;

/// Each key, with an example of its value.
const KEYS: [(&str, &str); 21] = [
    ("input", "\"\"\"n: int(1..100)\"\"\""),
    ("title", "\"K-th number\""),
    ("reference", "\"brute.py\""),
    ("validator", "\"validate.py\""),
    ("generator", "\"generate.py\""),
    ("checker", "\"checker.py\""),
    ("protocol", "\"testlib\""),
    ("validator_args", "[\"--group\", \"2\"]"),
    ("checker_args", "[\"float_tolerance\", \"1e-6\"]"),
    ("compare", "[\"any-order\", \"any-case\"]"),
    ("many_answers", "true"),
    ("in_place", "\"nums\""),
    ("returns_length", "true"),
    ("judge", "\"atcoder\""),
    ("time_limit", "2.5"),
    ("memory_limit", "256"),
    ("stack_limit", "64"),
    ("output_limit", "128"),
    ("modulus", "1_000_000_007"),
    ("tolerance", "1e-6"),
    ("format", "1"),
];

/// What other tools call the keys.
const SYNONYMS: [(&str, &str); 8] = [
    ("name", "title"),
    ("solution", "reference"),
    ("brute", "reference"),
    ("timeout", "time_limit"),
    ("epsilon", "tolerance"),
    ("eps", "tolerance"),
    ("comparison", "compare"),
    ("validator_flags", "checker_args"),
];

/// What a `puzzle.toml` says.
pub struct Manifest {
    /// The file, with plain line ends.
    text: String,
    /// Where the value of `input` is, with its quotes.
    input: Range<usize>,
    /// It has not been tried out.
    pub(super) spec: Spec,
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

fn example(key: &str) -> String {
    let value = KEYS.iter().find(|(name, _)| *name == key).map_or("", |(_, value)| value);
    format!("`{key} = {value}`")
}

fn syntax_error(text: &str, error: &toml::de::Error) -> Diagnostic {
    let span = error.span().unwrap_or(0..0);
    let before = &text[..text.floor_char_boundary(span.start)];
    let line = text[before.rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or("");
    let key = line.split('=').next().unwrap_or("").trim();
    let help = if error.message().contains("duplicate") {
        say!("keep one of the two", "둘 중 하나만 남기세요")
    } else if error.message().contains("escape") {
        say!(
            "a backslash is plain text between ''' and ''', but not between double quotes",
            "역슬래시는 ''' 사이에서는 그대로 쓸 수 있지만, 큰따옴표 사이에서는 이스케이프 \
             문자입니다"
        )
    } else if KEYS.iter().any(|(name, _)| *name == key) {
        say!("write it as in {example}", "{example}처럼 적으세요", example = example(key))
    } else {
        say!(
            "write each key as `key = value`, and the fields between `input = \"\"\"` and `\"\"\"`",
            "키는 `key = value` 꼴로, 필드는 `input = \"\"\"`와 `\"\"\"` 사이에 적으세요"
        )
    };
    Diagnostic::at(text, span, not_toml(error.message())).with_help(help)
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

fn integer(value: &DeValue) -> Option<u64> {
    let integer = value.as_integer()?;
    u64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

struct Keys<'a> {
    text: &'a str,
    table: &'a DeTable<'a>,
}

impl Keys<'_> {
    /// This comes first, since a newer format may have keys that this release would call typos.
    fn refuse_newer_format(&self) -> Result<(), Diagnostic> {
        let format = self.read("format", say!("a version number", "버전 번호"), |it| {
            integer(it).filter(|&n| n > 0)
        })?;
        match format {
            Some(format) if *format.get_ref() > FORMAT => {
                let cause = say!(
                    "this file has format {format}, newer than format {FORMAT}",
                    "이 파일의 형식 버전은 {format}인데, 읽을 수 있는 버전은 {FORMAT}까지입니다"
                );
                Err(Diagnostic::at(self.text, format.span(), cause)
                    .with_help(say!("update puzzlebench", "puzzlebench를 업데이트하세요")))
            }
            _ => Ok(()),
        }
    }

    fn refuse_unknown(&self) -> Result<(), Diagnostic> {
        let names = KEYS.map(|(name, _)| name);
        let unknown = self.table.keys().filter(|key| !names.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let synonym = SYNONYMS.iter().find(|(word, _)| word == key.get_ref());
        let help = match synonym.map(|it| it.1).or_else(|| nearest(key.get_ref(), names)) {
            Some(meant) => did_you_mean(meant),
            None => use_one_of(&names),
        };
        let cause =
            say!("there is no key {key}", "{key} 키는 없습니다", key = quoted(key.get_ref()));
        Err(Diagnostic::at(self.text, key.span(), cause).with_help(help))
    }

    fn judge(&self) -> Result<Option<Judge>, Diagnostic> {
        let judges = Judge::ALL.map(|judge| (judge.name(), judge));
        self.string("judge")?
            .map(|name| self.choose(&name, say!("judge", "채점 사이트"), &judges))
            .transpose()
    }

    fn protocol(&self) -> Result<Protocol, Diagnostic> {
        let Some(name) = self.string("protocol")? else { return Ok(Protocol::default()) };
        self.choose(&name, say!("protocol", "프로토콜"), &Protocol::ALL.map(|it| (it.name(), it)))
    }

    fn compare(&self) -> Result<Option<Leeway>, Diagnostic> {
        let Some(names) = self.strings("compare")? else { return Ok(None) };
        let add = |all, name| {
            Ok(all | self.choose(name, say!("comparison", "비교 방식"), &Leeway::NAMED)?)
        };
        names.get_ref().iter().try_fold(Leeway::NONE, add).map(Some)
    }

    fn in_place(&self, fields: &[Field]) -> Result<Option<InPlace>, Diagnostic> {
        let refusal = |span, cause: Words, help: Words| {
            Err(Diagnostic::at(self.text, span, cause).with_help(help))
        };
        let length = self.flag("returns_length")?.filter(|it| *it.get_ref()).map(|it| it.span());
        let Some(name) = self.string("in_place")? else {
            let cause = say!(
                "`returns_length` needs `in_place`",
                "`returns_length`를 쓰려면 `in_place`가 필요합니다"
            );
            let help = say!(
                "name the list whose items it counts, as in {example}",
                "{example}처럼 원소를 셀 리스트를 지정하세요",
                example = example("in_place")
            );
            return length.map_or(Ok(None), |span| refusal(span, cause, help));
        };
        let numbered = Vec::from_iter(fields.iter().zip(0..).map(|(it, at)| (&*it.name, at)));
        let exact = fields.iter().position(|field| field.name == *name.get_ref());
        let argument =
            exact.map_or_else(|| self.choose(&name, say!("field", "필드"), &numbered), Ok)?;
        let Field { name: field, ty, .. } = &fields[argument];
        match (ty, length) {
            (Type::Tree, Some(span)) => {
                let cause = say!(
                    "`{field}` is a tree, which has no first items to count",
                    "`{field}` 필드는 트리라서 앞에서부터 셀 원소가 없습니다"
                );
                refusal(span, cause, say!("remove `returns_length`", "`returns_length`를 지우세요"))
            }
            (Type::List(_) | Type::Linked | Type::Tree, length) => {
                Ok(Some(InPlace { argument, returns_length: length.is_some() }))
            }
            _ => {
                let cause = say!(
                    "`{field}` is of type {ty}, which cannot be changed in place",
                    "`{field}` 필드는 {ty} 자료형이라 제자리에서 바꿀 수 없습니다"
                );
                refusal(
                    name.span(),
                    cause,
                    say!(
                        "name a list, a linked list or a binary tree",
                        "리스트, 연결 리스트, 이진 트리 중 하나를 지정하세요"
                    ),
                )
            }
        }
    }

    /// The words that `key` adds to each call of `program`.
    fn arguments(&self, key: &str, program: &str) -> Result<Vec<String>, Diagnostic> {
        let Some(words) = self.strings(key)? else { return Ok(Vec::new()) };
        if !self.table.contains_key(program) {
            let cause = say!(
                "there is no `{program}` to give `{key}` to",
                "`{key}` 값을 넘겨받을 `{program}` 프로그램이 없습니다"
            );
            let help = say!(
                "name one, as in {example}, or remove `{key}`",
                "{example}처럼 지정하거나 `{key}` 키를 지우세요",
                example = example(program)
            );
            return Err(Diagnostic::at(self.text, words.span(), cause).with_help(help));
        }
        Ok(words.into_inner().into_iter().map(Spanned::into_inner).collect())
    }

    /// The choice that has this name. `what` says what the choices are.
    fn choose<T: Copy>(
        &self,
        name: &Spanned<String>,
        what: Words,
        choices: &[(&str, T)],
    ) -> Result<T, Diagnostic> {
        if let Some(choice) = choices.iter().find(|it| it.0.eq_ignore_ascii_case(name.get_ref())) {
            return Ok(choice.1);
        }
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        let help = match nearest(name.get_ref(), names.iter().copied()) {
            Some(meant) => did_you_mean(meant),
            None if name.get_ref().contains('.') => {
                say!("a program goes under `checker`", "프로그램은 `checker`에 지정하세요")
            }
            None => say!(
                "use one of {names}, or leave the key out",
                "다음 중 하나를 쓰거나 이 키를 지우세요: {names}",
                names = names.join(", ")
            ),
        };
        let cause = say!(
            "there is no {what} {name}",
            "알 수 없는 {what}입니다: {name}",
            name = quoted(name.get_ref())
        );
        Err(Diagnostic::at(self.text, name.span(), cause).with_help(help))
    }

    fn read<T>(
        &self,
        key: &str,
        what: Words,
        convert: impl FnOnce(&DeValue) -> Option<T>,
    ) -> Result<Option<Spanned<T>>, Diagnostic> {
        let Some(value) = self.table.get(key) else { return Ok(None) };
        let converted = convert(value.get_ref()).ok_or_else(|| {
            Diagnostic::at(
                self.text,
                value.span(),
                say!("`{key}` takes {what}", "`{key}` 키에는 {what}만 쓸 수 있습니다"),
            )
            .with_help(say!(
                "write it as in {example}",
                "{example}처럼 적으세요",
                example = example(key)
            ))
        })?;
        Ok(Some(Spanned::new(value.span(), converted)))
    }

    fn flag(&self, key: &str) -> Result<Option<Spanned<bool>>, Diagnostic> {
        self.read(key, say!("`true` or `false`", "`true` 또는 `false`"), |value| value.as_bool())
    }

    fn is_set(&self, key: &str) -> Result<bool, Diagnostic> {
        Ok(self.flag(key)?.is_some_and(Spanned::into_inner))
    }

    fn string(&self, key: &str) -> Result<Option<Spanned<String>>, Diagnostic> {
        self.read(key, say!("a string", "문자열"), |value| value.as_str().map(str::to_owned))
    }

    fn strings(&self, key: &str) -> Result<Option<Spanned<Vec<Spanned<String>>>>, Diagnostic> {
        self.read(key, say!("a list of strings", "문자열 리스트"), |value| {
            let string = |item: &Spanned<DeValue>| {
                let text = item.get_ref().as_str().filter(|text| !text.contains('\0'))?;
                Some(Spanned::new(item.span(), text.to_owned()))
            };
            value.as_array()?.iter().map(string).collect()
        })
    }

    fn number(&self, key: &str, lo: f64, hi: f64, what: Words) -> Result<Option<f64>, Diagnostic> {
        let number = self.read(key, what, |value| {
            let float = value.as_float().and_then(|float| float.as_str().parse().ok());
            float.or(integer(value).map(|whole| whole as f64)).filter(|it| (lo..=hi).contains(it))
        });
        Ok(number?.map(Spanned::into_inner))
    }
}
