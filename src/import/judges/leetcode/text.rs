//! Brings the three forms of a page to one spelling, which is that of copied text with its powers.

use crate::import::constraints::restore_powers;
use crate::import::markup;
use crate::import::pattern::pattern;
use crate::text::Words;

const SUPERSCRIPTS: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻'];

/// The page's lines, with no markup but Markdown's emphasis. A string in an example may have stars.
pub fn lines(text: &str) -> Vec<String> {
    let text = pattern!(r"(?is)<style\b.*?</style>|<script\b.*?</script>").replace_all(text, "");
    let is_html = is_html(&text);
    // Outside HTML, a tag between quotes is part of a string.
    let inline = pattern!(r#"(?i)</?(?:sub|strong|b|em|u)>|(?:= |: ?|\*\* ?)("[^"\n]*")"#);
    let text = inline.replace_all(&text, |found: &regex::Captures| match found.get(1) {
        Some(_) => found[0].to_owned(),
        None => String::new(),
    });
    let text = pattern!(r"(?mR)^([*> -]*Input\b.*?) (\**Output\**:)").replace_all(&text, "$1\n$2");
    // The title's number would pass for that of a list's item.
    let text = pattern!(r"(?mR)^(\x{FEFF}? *[0-9]{1,2})\. ").replace_all(&text, "$1\\. ");
    let line = |line: markup::Line| {
        let text = pattern!(r"\\(\\)|\\([\[\]*_<>#.()!|+=~-])").replace_all(&line.text, "$1$1$2");
        let text = text.trim_start_matches(['>', ' ']).trim_end();
        if is_html { text.to_owned() } else { unescape(text) }
    };
    let lines = markup::lines(&text).into_iter().map(line);
    lines.filter(|it| !pattern!("^(?:[`~]+[a-z]*)?$").is_match(it)).collect()
}

fn is_html(text: &str) -> bool {
    pattern!(r"(?i)</(?:p|li|code)>").is_match(text)
}

/// Whether the page has lost its powers. HTML has not, even where it has none.
pub fn is_flat(text: &str) -> bool {
    !pattern!(r"(?i)</(?:p|li|sup)>|[0-9]\^[-0-9({]|[0-9][²³⁴-⁹]").is_match(text)
}

fn unescape(text: &str) -> String {
    let entities =
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&nbsp;", " ")];
    let text = entities.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    text.replace("&amp;", "&")
}

/// A line of an example, without the emphasis around its values.
pub fn values(line: &str) -> String {
    pattern!(r#"("(?:[^"\\]|\\.)*")|\*{2,}"#).replace_all(line, "$1").trim().to_owned()
}

/// A line of prose with no emphasis, and with one spelling for each sign.
pub fn prose(line: &str) -> String {
    let text = pattern!(r"!\[[^\]]*\]\([^)]*\)|\[([^\]]*)\]\((?:https?:|/)[^)]*\)|^#+ ")
        .replace_all(line, "$1");
    let text = pattern!(r#"('\*+'|"\*+")|\*{2,}"#).replace_all(&text, "$1");
    let text = pattern!(r"(^|[a-z,.] |\()[*_]([A-Za-z0-9])").replace_all(&text, "$1$2");
    let text = pattern!(r"([a-z]{2}|[.,)])[*_]($|[ .,:;)])").replace_all(&text, "$1$2");
    let text = pattern!(r"\$([^$]*[\\^_<=][^$]*)\$").replace_all(&text, "$1");
    let text = pattern!(r"\^[({] ?(-?\w+)( ?)[)}]").replace_all(&text, "^$1$2");
    let text = text.replace("^( )", " ").replace("^ ", " ");
    let text = pattern!(r"_\{([^{}]*)\}|_([ij])\b").replace_all(&text, "$1$2");
    let text = pattern!("[⁰¹²³⁴-⁹⁻]+").replace_all(&text, |found: &regex::Captures| {
        let plain = |c| "0123456789-".chars().zip(SUPERSCRIPTS).find(|it| it.1 == c);
        format!("^{}", String::from_iter(found[0].chars().filter_map(plain).map(|it| it.0)))
    });
    let text = pattern!(r"\^(th|st|nd|rd)\b").replace_all(&text, "$1");
    let signs = pattern!(r"\\(?:leq?|geq?|neq?|times|cdot)\b|[≤≥≠×−‘’“”]");
    let text = signs.replace_all(&text, |found: &regex::Captures| match &found[0] {
        "≤" | "\\le" | "\\leq" => "<=",
        "≥" | "\\ge" | "\\geq" => ">=",
        "≠" | "\\ne" | "\\neq" => "!=",
        "−" => "-",
        "‘" | "’" => "'",
        "“" | "”" => "\"",
        _ => "*",
    });
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A constraint with its powers raised again. LeetCode's bounds are never 103 to 109, or 231, as
/// written, so only the other numbers that could be powers add to `guesses`.
pub fn raise_bounds(line: &str, guesses: &mut Vec<Words>) -> String {
    let number = pattern!(r#"'[^']*'|"[^"]*"|[\w.]*[0-9](?: ?- ?1\b)?"#);
    let raise = |found: &regex::Captures| {
        if found[0].starts_with(['\'', '"']) {
            return found[0].to_owned();
        }
        let (raised, guessed) = restore_powers(&found[0]);
        let is_sure = pattern!(r"^(?:10\^[0-9]+|2\^(?:3[0-2]|53|63)|[0-9]+0\b)").is_match(&raised);
        let is_new = |it: &Words| !is_sure && !guesses.contains(it);
        guesses.extend(Vec::from_iter(guessed.into_iter().filter(is_new)));
        if raised == "102" { "10^2".into() } else { raised }
    };
    let line = number.replace_all(line, raise);
    pattern!(r"(<=? |most )([mn])([23])\b").replace_all(&line, "$1$2^$3").into_owned()
}

/// A line of the story with the powers of a modulus, an error and a 32-bit range raised again.
pub fn raise_story(line: &str) -> String {
    let power = pattern!(r"\b10(9 ?\+ ?[79]|-[1-9])\b");
    pattern!(r"\b231\b").replace_all(&power.replace_all(line, "10^$1"), "2^31").into_owned()
}

pub fn sentences(line: &str) -> Vec<String> {
    let ends = pattern!(r"([^.]\.[)]?) +([A-Z])").replace_all(line, "$1\n$2");
    let whole = pattern!(r"(i\.e\.|e\.g\.)\n").replace_all(&ends, "$1 ");
    whole.lines().map(str::to_owned).collect()
}
