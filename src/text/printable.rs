//! Users' text and numbers, made safe and easy to read in a message.

use std::borrow::Cow;

/// `text` with control and text-direction characters replaced by visible ones.
pub fn printable(text: &str) -> Cow<'_, str> {
    replace_unsafe(text, |_| false)
}

/// As [`printable`], keeping line feeds and tabs.
pub fn printable_lines(text: &str) -> Cow<'_, str> {
    replace_unsafe(text, |c| matches!(c, '\n' | '\t'))
}

fn replace_unsafe(text: &str, keep: impl Fn(char) -> bool) -> Cow<'_, str> {
    let visible = |c: char| match c {
        _ if keep(c) => c,
        // Unicode has a picture for each ASCII control character.
        '\0'..='\x1F' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{FFFD}'),
        '\x7F' => '\u{2421}',
        '\u{80}'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        '\u{FFFE}' | '\u{FFFF}' => '\u{FFFD}',
        _ => c,
    };
    if text.chars().all(|c| visible(c) == c) {
        text.into()
    } else {
        text.chars().map(visible).collect()
    }
}

/// The start of `text` in backticks, safe to print.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("`{}…`", printable(&text[..cut])),
        None => format!("`{}`", printable(text)),
    }
}

/// `text` as one word of a shell command. It is for people to read, so a plain path in any script
/// gets no quotes.
pub fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c));
    let quoted = shlex::Quoter::new().allow_nul(true).quote(text).ok().filter(|_| !is_plain);
    quoted.as_deref().unwrap_or(text).to_owned()
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// "1 top", "1,000 tops".
pub fn plural(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_become_visible() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202E}\n한"), "a␛[2J��␊한");
        assert_eq!(printable_lines("a\r\n\tb"), "a␍\n\tb");
    }

    #[test]
    fn a_word_is_quoted_unless_it_is_a_plain_path() {
        assert_eq!(
            ["풀이/a-1.in", "[1,1]", "a b\nc"].map(shell_word),
            ["풀이/a-1.in", "'[1,1]'", "'a b\nc'"]
        );
        for hostile in ["it's $x", "{a,b}", "~!", "`a`\\"] {
            assert_eq!(shlex::split(&shell_word(hostile)).unwrap(), [hostile]);
            assert_ne!(shell_word(hostile), hostile);
        }
    }

    #[test]
    fn counts_read_as_people_write_them() {
        assert_eq!(plural(1, "top"), "1 top");
        assert_eq!(plural(20_000_005, "top"), "20,000,005 tops");
    }
}
