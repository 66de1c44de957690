//! The plain reader of one line.

use std::borrow::Cow;
use std::ops::Range;

use crate::scratchcards::Card;
use crate::text::{decode_fragment, is_invisible, to_plain};

/// What a line turned out to be.
pub enum Line {
    /// A card, now in the caller's `Card`, with the columns of its id and of its bar.
    Card { id: Range<usize>, bar: usize },
    /// Blank, a comment, a code fence or a rule.
    Nothing,
    /// Words with nothing of a card in them: a title, if no card has come yet.
    Prose,
}

/// Why a line is no card, and the columns to show.
pub struct Fault(pub Cause, pub Range<usize>);

pub enum Cause {
    NoCardWord,
    NoId,
    NoColon,
    NoBar,
    SecondBar,
    NotANumber,
    TooLarge,
    Thousands,
}

/// One byte for each character: its ASCII look-alike, or DEL. Offsets are then columns.
pub fn flatten(line: &[u8]) -> Cow<'_, [u8]> {
    if line.is_ascii() {
        return line.into();
    }
    let mut flat = Vec::with_capacity(line.len());
    let text = decode_fragment(line);
    for (at, c) in text.char_indices() {
        // To the eye, an invisible character between two digits does not part them.
        let joins_digits = is_invisible(c)
            && flat.last().is_some_and(u8::is_ascii_digit)
            && text[at..]
                .trim_start_matches(is_invisible)
                .starts_with(|c: char| c.is_ascii_digit());
        let plain = u8::try_from(to_plain(c)).ok().filter(|byte| byte.is_ascii() && !joins_digits);
        flat.push(plain.unwrap_or(0x7F));
    }
    flat.into()
}

/// Ctrl-Z ends files from old Windows programs.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0B | 0x0C | 0x1A)
}

fn is_separator(byte: u8) -> bool {
    is_blank(byte) || matches!(byte, b',' | b';')
}

/// The first offset from `start` whose byte is not to be skipped.
fn skip(line: &[u8], start: usize, skips: impl Fn(u8) -> bool) -> usize {
    start + line[start..].iter().take_while(|&&byte| skips(byte)).count()
}

fn token(line: &[u8], start: usize) -> Range<usize> {
    start..skip(line, start, |byte| !is_separator(byte) && byte != b'|')
}

/// Reads a flattened line, without its line end.
pub fn parse(line: &[u8], card: &mut Card) -> Result<Line, Fault> {
    // A line may be quoted as a string in a program, a cell in a spreadsheet, or in Markdown.
    let is_wrapping = |byte: u8| is_separator(byte) || matches!(byte, b'"' | b'\'' | b'`');
    let start = skip(line, 0, |byte| is_wrapping(byte) || byte == b'>');
    let rest = &line[start..];
    if !rest.get(..4).is_some_and(|word| word.eq_ignore_ascii_case(b"card")) {
        return other_line(line, start);
    }
    let line =
        &line[..line.len() - rest.iter().rev().take_while(|&&byte| is_wrapping(byte)).count()];

    let id_start = skip(line, start + 4, |byte| is_blank(byte) || byte == b'#');
    let id = id_start..skip(line, id_start, |byte| byte.is_ascii_digit());
    if id.is_empty() {
        return if has_numbers(line) {
            Err(Fault(Cause::NoId, token(line, id_start)))
        } else {
            Ok(Line::Prose)
        };
    }
    card.id = number(line, id.clone())?;
    let colon = skip(line, id.end, is_blank);
    if line.get(colon) != Some(&b':') {
        return Err(Fault(Cause::NoColon, token(line, colon)));
    }
    let bar = side(line, colon + 1, &mut card.winning)?;
    if bar == line.len() {
        return Err(Fault(Cause::NoBar, bar..bar));
    }
    match side(line, bar + 1, &mut card.held)? {
        end if end == line.len() => Ok(Line::Card { id, bar }),
        second => Err(Fault(Cause::SecondBar, second..second + 1)),
    }
}

/// A line that does not start with `Card`.
fn other_line(line: &[u8], start: usize) -> Result<Line, Fault> {
    let rest = &line[start..];
    let is_fence = [b"```", b"~~~"].iter().any(|fence| line.trim_ascii_start().starts_with(*fence));
    let is_rule = rest.iter().all(|byte| b"-=_*~[]() \t,;\"".contains(byte));
    if rest.starts_with(b"#")
        || rest.starts_with(b"//")
        || is_rule
        || is_fence && !has_numbers(rest)
    {
        Ok(Line::Nothing)
    } else if has_numbers(rest) {
        Err(Fault(Cause::NoCardWord, token(line, start)))
    } else {
        Ok(Line::Prose)
    }
}

/// Whether a line may be a damaged card, which must never be skipped as a title.
fn has_numbers(line: &[u8]) -> bool {
    let is_number = |token: &[u8]| token.iter().all(u8::is_ascii_digit);
    let tokens: Vec<&[u8]> =
        line.split(|&byte| is_separator(byte)).filter(|token| !token.is_empty()).collect();
    line.contains(&b'|') && line.iter().any(u8::is_ascii_digit)
        || !tokens.is_empty() && tokens.iter().all(|token| is_number(token))
        || tokens.windows(3).any(|three| three.iter().all(|token| is_number(token)))
}

/// Reads numbers up to a bar or the line's end, and returns where they stopped.
fn side(line: &[u8], start: usize, numbers: &mut Vec<u64>) -> Result<usize, Fault> {
    numbers.clear();
    let mut at = start;
    let mut value = 0;
    let mut digits = 0;
    let mut has_comma = false;
    loop {
        let byte = line.get(at).copied().unwrap_or(b'|');
        if byte.is_ascii_digit() {
            value = u64::wrapping_mul(value, 10).wrapping_add(u64::from(byte - b'0'));
            digits += 1;
        } else if is_separator(byte) || byte == b'|' {
            match digits {
                0 => {}
                // Only twenty digits or more can have wrapped.
                1..20 => numbers.push(value),
                _ => numbers.push(number(line, at - digits..at)?),
            }
            (value, digits) = (0, 0);
            has_comma |= byte == b',';
            if byte == b'|' {
                break;
            }
        } else {
            return Err(Fault(Cause::NotANumber, token(line, at - digits)));
        }
        at += 1;
    }
    if has_comma { refuse_thousands(&line[..at], start).map(|()| at) } else { Ok(at) }
}

fn number(line: &[u8], digits: Range<usize>) -> Result<u64, Fault> {
    let push = |value: u64, digit: &u8| value.checked_mul(10)?.checked_add(u64::from(digit - b'0'));
    line[digits.clone()].iter().try_fold(0, push).ok_or(Fault(Cause::TooLarge, digits))
}

/// `1,250` is two numbers where bare commas part all the numbers, and otherwise may be one.
fn refuse_thousands(line: &[u8], start: usize) -> Result<(), Fault> {
    let words = line[start..].split(|&byte| is_blank(byte) || byte == b';');
    let is_only_word =
        words.clone().filter(|word| word.iter().any(u8::is_ascii_digit)).count() == 1;
    let mut at = start;
    for word in words {
        let groups: Vec<&[u8]> =
            word.split(|&byte| byte == b',').filter(|group| !group.is_empty()).collect();
        if let [first, rest @ ..] = groups.as_slice()
            && first.len() <= 3
            && !rest.is_empty()
            && rest.iter().all(|group| group.len() == 3)
            && (!is_only_word || first.len() < 3 && rest.iter().any(|group| group[0] == b'0'))
        {
            return Err(Fault(Cause::Thousands, at..at + word.len()));
        }
        at += word.len() + 1;
    }
    Ok(())
}
