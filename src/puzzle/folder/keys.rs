//! The keys of `puzzle.toml`: which there are, and what each takes.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::toml_faults::not_toml;
use crate::model::{InPlace, Judge, Type};
use crate::puzzle::Protocol;
use crate::puzzle::compare::Leeway;
use crate::spec::{Field, did_you_mean, nearest, use_one_of};
use crate::text::{Diagnostic, Words, quoted, say};

/// The newest `format` that this release reads. A file without the key has format 1.
const FORMAT: u64 = 1;

/// Each key, with an example of its value.
const KEYS: [(&str, &str); 22] = [
    ("input", "\"\"\"n: int(1..100)\"\"\""),
    ("title", "\"K-th number\""),
    ("parts", "2"),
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

pub fn example(key: &str) -> String {
    let value = KEYS.iter().find(|(name, _)| *name == key).map_or("", |(_, value)| value);
    format!("`{key} = {value}`")
}

pub fn syntax_error(text: &str, error: &toml::de::Error) -> Diagnostic {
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

pub fn integer(value: &DeValue) -> Option<u64> {
    let integer = value.as_integer()?;
    u64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

pub struct Keys<'a> {
    pub text: &'a str,
    pub table: &'a DeTable<'a>,
}

impl Keys<'_> {
    /// This comes first, since a newer format may have keys that this release would call typos.
    pub fn refuse_newer_format(&self) -> Result<(), Diagnostic> {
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

    pub fn refuse_unknown(&self) -> Result<(), Diagnostic> {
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

    pub fn judge(&self) -> Result<Option<Judge>, Diagnostic> {
        let judges = Judge::ALL.map(|judge| (judge.name(), judge));
        self.string("judge")?
            .map(|name| self.choose(&name, say!("judge", "채점 사이트"), &judges))
            .transpose()
    }

    pub fn parts(&self, fields: &[Field]) -> Result<usize, Diagnostic> {
        let count = |it: &DeValue| integer(it).filter(|it| (1..=2).contains(it));
        let Some(parts) = self.read("parts", say!("1 or 2", "1 또는 2"), count)? else {
            return Ok(1);
        };
        let rival = ["checker", "in_place"].into_iter().find(|key| self.table.contains_key(*key));
        let has_calls = fields.iter().any(|it| matches!(it.ty, Type::Calls(_)));
        match rival.or(has_calls.then_some("calls")).filter(|_| *parts.get_ref() == 2) {
            None => Ok(*parts.get_ref() as usize),
            Some(rival) => {
                let cause = say!(
                    "`{rival}` is for a puzzle with one answer, and this one has two parts",
                    "파트가 둘인 문제에는 `{rival}` 설정을 쓸 수 없습니다"
                );
                let help = say!("make a folder for each part", "파트마다 폴더를 따로 만드세요");
                Err(Diagnostic::at(self.text, parts.span(), cause).with_help(help))
            }
        }
    }

    pub fn protocol(&self) -> Result<Protocol, Diagnostic> {
        let Some(name) = self.string("protocol")? else { return Ok(Protocol::default()) };
        self.choose(&name, say!("protocol", "프로토콜"), &Protocol::ALL.map(|it| (it.name(), it)))
    }

    pub fn compare(&self) -> Result<Option<Leeway>, Diagnostic> {
        let Some(names) = self.strings("compare")? else { return Ok(None) };
        let add = |all, name| {
            Ok(all | self.choose(name, say!("comparison", "비교 방식"), &Leeway::NAMED)?)
        };
        names.get_ref().iter().try_fold(Leeway::NONE, add).map(Some)
    }

    pub fn in_place(&self, fields: &[Field]) -> Result<Option<InPlace>, Diagnostic> {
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
    pub fn arguments(&self, key: &str, program: &str) -> Result<Vec<String>, Diagnostic> {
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

    pub fn read<T>(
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

    pub fn is_set(&self, key: &str) -> Result<bool, Diagnostic> {
        Ok(self.flag(key)?.is_some_and(Spanned::into_inner))
    }

    pub fn string(&self, key: &str) -> Result<Option<Spanned<String>>, Diagnostic> {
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

    pub fn number(
        &self,
        key: &str,
        lo: f64,
        hi: f64,
        what: Words,
    ) -> Result<Option<f64>, Diagnostic> {
        let number = self.read(key, what, |value| {
            let float = value.as_float().and_then(|float| float.as_str().parse().ok());
            float.or(integer(value).map(|whole| whole as f64)).filter(|it| (lo..=hi).contains(it))
        });
        Ok(number?.map(Spanned::into_inner))
    }
}
