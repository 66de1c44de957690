//! Bytes to characters, and look-alike characters to the plain ones they stand for.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};

/// Decodes a whole file: by its byte-order mark if it has one, else as [`decode_fragment`] does.
pub fn decode(bytes: &[u8]) -> String {
    match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0.into(),
        None => decode_fragment(bytes).into(),
    }
}

/// Decodes as UTF-8, else as CP949 (Korean Notepad's "ANSI"), else as Windows-1252.
///
/// The order is fixed because a line or a short solution is too little for a statistical detector,
/// which takes `1 ≤ n` in CP949 for Cyrillic.
pub fn decode_fragment(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    EUC_KR
        .decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// The first character of `bytes` and its length, trying encodings in [`decode_fragment`]'s order.
///
/// Some CP949 pairs are also valid UTF-8, so `legacy` remembers that UTF-8 has failed once.
pub fn first_char(bytes: &[u8], legacy: &mut bool) -> Option<(char, usize)> {
    let &byte = bytes.first()?;
    if byte.is_ascii() {
        return Some((byte.into(), 1));
    }
    if !*legacy {
        let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
        if let Some(first) = chunk.valid().chars().next() {
            return Some((first, first.len_utf8()));
        }
        *legacy = true;
    }
    let pair = bytes.get(..2).unwrap_or_default();
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(pair);
    korean
        .and_then(|text| Some((text.chars().next()?, 2)))
        .or_else(|| Some((WINDOWS_1252.decode_without_bom_handling(&[byte]).0.chars().next()?, 1)))
}

/// Whether a character takes no room: web pages and joined files leave these behind.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' | '\u{1A}')
}

/// The ASCII character that a reader takes `c` for, where there is one.
pub fn to_plain(c: char) -> char {
    match c {
        '\n' | '\r' => c,
        _ if c.is_whitespace() || is_invisible(c) => ' ',
        '\u{FF01}'..='\u{FF5E}' if !c.is_alphanumeric() => char::from((c as u32 - 0xFEE0) as u8),
        '“' | '”' | '‘' | '’' => '"',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_gives_the_same_text() {
        assert_eq!(decode("값 1".as_bytes()), "값 1");
        assert_eq!(decode(b"\xEF\xBB\xBF\xEA\xB0\x92 1"), "값 1");
        assert_eq!(decode(b"\xFF\xFE\x12\xAC \x001\x00"), "값 1");
        assert_eq!(decode(b"\xFE\xFF\xAC\x12\x00 \x001"), "값 1");
        assert_eq!(decode(b"\xB0\xAA 1"), "값 1");
        assert_eq!(decode(b"1\xA01"), "1\u{A0}1");
    }

    #[test]
    fn one_legacy_character_is_enough_to_read_a_text_rightly() {
        for text in ["1 ≤ n ≤ 10", "return \"수\"", "Card 1：1 2｜3"] {
            assert_eq!(decode(&EUC_KR.encode(text).0), text);
        }
        for text in ["Card 1:\u{A0}1\u{A0}2 | 3", "“a”", "£5"] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0), text);
        }
    }

    #[test]
    fn a_legacy_character_never_swallows_a_digit() {
        for lead in 0x80..=0xFF {
            assert_eq!(first_char(&[lead, b'1'], &mut false).map(|(_, len)| len), Some(1));
        }
    }
}
