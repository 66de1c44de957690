//! A mistake in the arguments of `check` or `shrink` with `--lang ko`, which clap words in English only.

use std::error::Error as _;
use std::ffi::OsString;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ErrorKind};

use crate::cli::failure::Failure;
use crate::text::{Lang, Words, say};

/// What the regex crate says, and its Korean.
const REGEX_FAULTS: [(&str, &str); 9] = [
    ("unclosed group", "괄호가 닫히지 않았습니다"),
    ("unopened group", "여는 괄호가 없습니다"),
    ("unclosed character class", "대괄호가 닫히지 않았습니다"),
    ("repetition operator missing", "반복 기호 앞에 반복할 대상이 없습니다"),
    ("unrecognized escape", "알 수 없는 이스케이프입니다"),
    ("incomplete escape", "역슬래시 뒤에 문자가 없습니다"),
    ("look-around", "전방 탐색과 후방 탐색은 쓸 수 없습니다"),
    ("backreferences", "역참조는 쓸 수 없습니다"),
    ("duplicate capture group", "그룹 이름이 중복됩니다"),
];

/// Whether these arguments, which may not parse, ask for `check` or `shrink` in Korean.
pub fn is_korean_check(arguments: &[OsString]) -> bool {
    let own = arguments.split(|it| it == "--").next().unwrap_or_default();
    own.get(1).is_some_and(|it| it == "check" || it == "shrink")
        && (own.iter().any(|it| it == "--lang=ko")
            || own.windows(2).any(|it| it == ["--lang", "ko"]))
}

pub fn refusal(error: &clap::Error, command: &str) -> Failure {
    let said = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let argument = said(ContextKind::InvalidArg).unwrap_or_default();
    let value = said(ContextKind::InvalidValue);
    let see_help = say!(
        "see `puzzlebench {command} --help --lang ko`",
        "사용법은 `puzzlebench {command} --help --lang ko` 명령으로 확인하세요"
    );
    let (cause, help) = match (error.kind(), value) {
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => (
            say!(
                "`{argument}` cannot be `{value}`",
                "`{argument}`에 쓸 수 없는 값입니다: `{value}`"
            ),
            match said(ContextKind::ValidValue) {
                Some(all) => say!("use one of {all}", "다음 중 하나를 쓰세요: {all}"),
                None => advice_on_value(error).unwrap_or(see_help),
            },
        ),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => (
            say!("`{argument}` needs a value", "`{argument}`에 값이 없습니다"),
            say!("write one after it", "값을 적으세요"),
        ),
        (ErrorKind::TooManyValues, _) => (
            say!("`{argument}` takes no value", "`{argument}` 옵션은 값을 받지 않습니다"),
            say!("leave the value out", "값을 빼세요"),
        ),
        (ErrorKind::UnknownArgument, _) => (
            say!("there is no argument `{argument}`", "알 수 없는 인자입니다: `{argument}`"),
            said(ContextKind::SuggestedArg)
                .map_or(see_help, |meant| crate::spec::did_you_mean(&meant)),
        ),
        (ErrorKind::MissingRequiredArgument, _) => (
            say!("these arguments are missing: {argument}", "필요한 인자가 없습니다: {argument}"),
            if command == "check" {
                say!(
                    "name the puzzle and then the solution, as in `puzzlebench check statement.md \
                     mine.py`",
                    "`puzzlebench check statement.md mine.py`처럼 문제와 풀이를 차례로 적으세요"
                )
            } else {
                see_help
            },
        ),
        (ErrorKind::ArgumentConflict, _) => (
            match said(ContextKind::PriorArg).filter(|other| *other != argument) {
                Some(other) => say!(
                    "`{argument}` does not go with `{other}`",
                    "함께 쓸 수 없는 인자입니다: `{argument}`, `{other}`"
                ),
                None => say!(
                    "`{argument}` is given twice",
                    "`{argument}` 옵션은 한 번만 쓸 수 있습니다"
                ),
            },
            say!("keep one of the two", "하나만 남기세요"),
        ),
        (ErrorKind::InvalidUtf8, _) => {
            (say!("an argument is not UTF-8", "UTF-8이 아닌 인자가 있습니다"), see_help)
        }
        (kind, _) => {
            (say!("the arguments are wrong: {kind}", "인자가 잘못되었습니다: {kind}"), see_help)
        }
    };
    Failure::new(cause, help)
}

/// From what the argument's own parser says.
fn advice_on_value(error: &clap::Error) -> Option<Words> {
    let source = error.source()?;
    if let Some(words) = source.downcast_ref::<Words>() {
        return Some(words.clone());
    }
    if let Some(error) = source.downcast_ref::<ParseIntError>() {
        return Some(match error.kind() {
            IntErrorKind::PosOverflow => say!("write a smaller number", "더 작은 수를 적으세요"),
            _ => say!("write a whole number in digits", "음수가 아닌 정수를 숫자로만 적으세요"),
        });
    }
    let text = source.to_string();
    if source.is::<regex::Error>() {
        let fault = text.rsplit("error: ").next()?;
        let korean =
            REGEX_FAULTS.iter().find(|it| fault.starts_with(it.0)).map_or(fault, |it| it.1);
        let fault = Words::each(|lang: Lang| lang.pick(fault, korean).into());
        return Some(say!("correct the pattern: {fault}", "정규식을 고치세요: {fault}"));
    }
    let (_, [least, most]) = regex::regex!(r"(\d+)\.\.=(\d+)$").captures(&text)?.extract();
    Some(say!(
        "write a whole number from {least} to {most}",
        "{least} 이상 {most} 이하의 정수를 적으세요"
    ))
}
