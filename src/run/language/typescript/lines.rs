//! Puts each line of compiled code back on the line that it came from, so that a stack trace needs no
//! source map.

use crate::run::code::Code;

/// `tsc` ends each statement with a semicolon and has dropped the comments, so lines can be joined.
pub fn realigned(compiled: &Code, source_map: &str) -> String {
    let map: serde_json::Value = serde_json::from_str(source_map).unwrap_or_default();
    let mut origins = source_lines(map["mappings"].as_str().unwrap_or_default());
    let (mut text, mut at, mut offset) = (String::new(), 0, 0);
    for line in compiled.text.split_inclusive('\n') {
        let origin = origins.next().flatten();
        let is_in_string = compiled.strings.iter().any(|it| it.start < offset && offset <= it.end);
        // An export is hoisted, and yet mapped to its function.
        let origin = origin.filter(|_| !line.starts_with("exports.")).unwrap_or(at);
        let breaks = if is_in_string { 1 } else { origin.saturating_sub(at) };
        if !line.starts_with("//# sourceMappingURL") && !line.starts_with("#!") || is_in_string {
            text += &if breaks > 0 { "\n".repeat(breaks) } else { " ".into() };
            text += line.trim_end_matches('\n');
            at += breaks;
        }
        offset += line.len();
    }
    text + "\n"
}

/// For each compiled line, the line of its first mapping, counted from 0.
fn source_lines(mappings: &str) -> impl Iterator<Item = Option<usize>> {
    let mut line = 0;
    mappings.split(';').map(move |segments| {
        let mut first = None;
        // A segment's third number is its distance from the source line of the one before it.
        for step in segments.split(',').filter_map(|segment| numbers(segment).nth(2)) {
            line += step;
            first = first.or(usize::try_from(line).ok());
        }
        first
    })
}

/// Each base-64 digit has five bits, the lowest first, and a sixth if more follow. The lowest bit of
/// all is the sign.
fn numbers(segment: &str) -> impl Iterator<Item = i64> {
    const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digit = |letter| DIGITS.find(letter).unwrap_or(0) as i64;
    segment.split_inclusive(move |letter| digit(letter) < 32).map(move |number| {
        let bits = number.chars().rev().fold(0, |bits, letter| bits << 5 | digit(letter) & 31);
        if bits & 1 == 1 { -(bits >> 1) } else { bits >> 1 }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::language::javascript::GRAMMAR;

    #[test]
    fn numbers_are_read_as_the_format_defines_them() {
        assert_eq!(Vec::from_iter(numbers("AACDgB6rB")), [0, 0, 1, -1, 16, 701]);
    }

    #[test]
    fn lines_are_joined_and_parted_but_a_template_keeps_its_own() {
        let compiled = Code::new("if (a)\n  b();\nc(`x\ny`);\n".into(), &GRAMMAR);
        let text = realigned(&compiled, r#"{"mappings": "AAEA;AAAA;AAEA;AACA"}"#);
        assert_eq!(text, "\n\nif (a)   b();\n\nc(`x\ny`);\n");
    }
}
