//! Splits a description into names, numbers, strings and symbols.

use super::error::{Error, Span};
use crate::text::say;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Name(&'a str),
    Int(i128),
    Float(f64),
    Str(String),
    Symbol(&'static str),
    Newline,
    End,
}

/// Longer symbols come first, so that `<=` is not read as `<`.
const SYMBOLS: [&str; 25] = [
    "..", "<=", ">=", "==", "!=", "&&", "||", "(", ")", "[", "]", "{", "}", ",", ":", ";", "=",
    "<", ">", "+", "-", "*", "/", "%", "^",
];

/// Other ways to write a symbol. They are tried first, so that `**` is not read as `*`.
const SPELLINGS: [(&str, &str); 7] =
    [("..=", ".."), ("**", "^"), ("≤", "<="), ("≥", ">="), ("≠", "!="), ("×", "*"), ("−", "-")];

/// The tokens of `text`, ending with [`Token::End`]. Line ends inside `(` or `[` are dropped.
pub fn tokenize(text: &str) -> Result<Vec<(Token<'_>, Span)>, Error> {
    let mut tokens = Vec::new();
    let mut open = 0usize;
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let (token, width) = match first {
            '\n' => ((open == 0).then_some(Token::Newline), 1),
            '#' => (None, rest.find('\n').unwrap_or(rest.len())),
            '"' | '\'' => string(rest, first, at).map(|(token, width)| (Some(token), width))?,
            '0'..='9' => number(rest, at).map(|(token, width)| (Some(token), width))?,
            _ if first.is_whitespace() => (None, first.len_utf8()),
            _ if first.is_alphabetic() || first == '_' => {
                let width = rest.find(|c| !is_name_part(c)).unwrap_or(rest.len());
                (Some(Token::Name(&rest[..width])), width)
            }
            _ => {
                let (symbol, width) = symbol(rest, first, at)?;
                match symbol {
                    "(" | "[" => open += 1,
                    ")" | "]" => open = open.saturating_sub(1),
                    _ => {}
                }
                (Some(Token::Symbol(symbol)), width)
            }
        };
        tokens.extend(token.map(|token| (token, at..at + width)));
        at += width;
    }
    let end = text.trim_end().len();
    tokens.push((Token::End, end..end));
    Ok(tokens)
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn symbol(rest: &str, first: char, at: usize) -> Result<(&'static str, usize), Error> {
    let mut spellings = SPELLINGS.into_iter().chain(SYMBOLS.map(|symbol| (symbol, symbol)));
    if let Some((spelling, symbol)) = spellings.find(|(spelling, _)| rest.starts_with(spelling)) {
        return Ok((symbol, spelling.len()));
    }
    let help = match first {
        '.' | '~' | '…' => say!(
            "write a range with two dots, as in `1..100`",
            "범위는 `1..100`처럼 점 두 개로 적으세요"
        ),
        '!' => say!(
            "write `not`, or `!=` for \"differs from\"",
            "`not`을 쓰세요. \"다르다\"는 `!=`로 적습니다"
        ),
        '&' => say!("write `and`", "`and`를 쓰세요"),
        '|' => say!(
            "write `or`, or `abs(x)` for a magnitude",
            "`or`를 쓰세요. 절댓값은 `abs(x)`로 적습니다"
        ),
        '“' | '”' | '‘' | '’' | '`' => say!(
            "write strings in straight quotes, as in \"a-z\"",
            "문자열은 \"a-z\"처럼 곧은 따옴표로 감싸세요"
        ),
        _ => say!(
            "remove it, or put it in quotes if it belongs to a string",
            "지우세요. 문자열의 일부라면 따옴표 안에 넣으세요"
        ),
    };
    Err(Error::at(
        &(at..at + first.len_utf8()),
        say!("unexpected `{first}`", "여기에 올 수 없는 문자입니다: `{first}`"),
        help,
    ))
}

fn string(rest: &str, quote: char, at: usize) -> Result<(Token<'static>, usize), Error> {
    let mut content = String::new();
    let mut chars = rest.char_indices().skip(1).peekable();
    while let Some((offset, c)) = chars.next() {
        match c {
            '\n' | '\r' => break,
            _ if c == quote => return Ok((Token::Str(content), offset + 1)),
            _ if c.is_control() => {
                return Err(Error::at(
                    &(at + offset..at + offset + c.len_utf8()),
                    say!(
                        "a string cannot hold a control character",
                        "문자열에는 제어 문자를 넣을 수 없습니다"
                    ),
                    say!(
                        "remove it; to separate words, use a space",
                        "지우세요. 단어는 공백으로 구분합니다"
                    ),
                ));
            }
            '\\' => {
                let escaped = chars.next_if(|&(_, next)| matches!(next, '\\' | '"' | '\''));
                content.push(escaped.map_or('\\', |(_, next)| next));
            }
            _ => content.push(c),
        }
    }
    Err(Error::at(
        &(at..at + 1),
        say!("this string is never closed", "문자열이 닫히지 않았습니다"),
        say!("end it with {quote}", "{quote} 기호로 닫으세요"),
    ))
}

/// Reads `12`, `100_000`, `0.5`, `1e9` (an integer) or `1e-6`.
fn number(rest: &str, at: usize) -> Result<(Token<'static>, usize), Error> {
    let bytes = rest.as_bytes();
    let digit_at = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
    let digits_from = |start: usize| {
        start + bytes[start..].iter().take_while(|b| b.is_ascii_digit() || **b == b'_').count()
    };
    let mut end = digits_from(0);
    if bytes.get(end) == Some(&b'.') && digit_at(end + 1) {
        end = digits_from(end + 1);
    }
    if matches!(bytes.get(end), Some(b'e' | b'E')) {
        let exponent = end + 1 + usize::from(matches!(bytes.get(end + 1), Some(b'-' | b'+')));
        if digit_at(exponent) {
            end = digits_from(exponent);
        }
    }
    let span = at..at + end;
    if let Some(next) = rest[end..].chars().next().filter(|&c| is_name_part(c)) {
        let help = say!(
            "to multiply, write `{number} * {next}`",
            "곱셈은 `{number} * {next}`처럼 적으세요",
            number = &rest[..end]
        );
        return Err(Error::at(
            &span,
            say!("a letter follows this number", "수 바로 뒤에 문자가 붙어 있습니다"),
            help,
        ));
    }
    let digits = rest[..end].replace('_', "").to_lowercase();
    let (mantissa, exponent) = digits.split_once('e').unwrap_or((&digits, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let zeros = exponent.parse::<u32>().ok().and_then(|e| e.checked_sub(fraction.len() as u32));
    let token = match zeros {
        Some(zeros) => format!("{whole}{fraction}")
            .parse::<i128>()
            .ok()
            .and_then(|number| number.checked_mul(10i128.checked_pow(zeros)?))
            .map(Token::Int),
        None => digits.parse().ok().filter(|number: &f64| number.is_finite()).map(Token::Float),
    };
    token.map(|token| (token, end)).ok_or_else(|| {
        Error::at(
            &span,
            say!("this number is too large", "수가 너무 큽니다"),
            say!(
                "describe a huge number as a string of digits",
                "아주 큰 수는 숫자로 된 문자열로 적으세요"
            ),
        )
    })
}
