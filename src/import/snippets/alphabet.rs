//! The letters that words such as "lowercase English letters and `'?'`" allow.

use crate::import::pattern::pattern;

/// What a phrase lists.
#[derive(Default)]
pub struct Listed {
    /// Of the classes and ranges.
    pub letters: Vec<char>,
    /// What stands in quotes, and bare digits and signs.
    pub words: Vec<String>,
    /// It allows symbols, and does not say which.
    pub has_symbols: bool,
}

/// `None` unless every word is understood.
pub fn read(phrase: &str) -> Option<Listed> {
    let mut listed = Listed::default();
    let run = pattern!(concat!(
        r"(?:between |from )?'?\b([A-Za-z0-9])\b'? ?(?:-|to|through) ?'?\b([A-Za-z0-9])\b'?",
        r"|(?:between |range \[)'?(\w)'?(?: and|,) '?(\w)'?\]?"
    ));
    let phrase = run.replace_all(phrase, |found: &regex::Captures| {
        let [first, last] = found.extract().1.map(|it| it.chars().next().unwrap_or(' '));
        listed.letters.extend((first..=last).filter(char::is_ascii_alphanumeric).take(62));
        " "
    });
    let quoted = pattern!(r#"'(\\?.|[^' ,]+)'s?|"([^"]+)"|\b([0-9])(?:'?s)?\b"#);
    let rest = quoted.replace_all(&phrase, |found: &regex::Captures| {
        let [word] = found.extract().1;
        listed.words.push(word.to_owned());
        " "
    });
    let rest = pattern!("(lower|upper)[- ]case")
        .replace_all(&rest.to_lowercase(), "${1}case")
        .into_owned();
    let (mut classes, mut is_alphabetic) = (Vec::new(), false);
    for word in rest.split([' ', ',', '(', ')', ':']).filter(|it| !it.is_empty()) {
        match word {
            "lowercase" | "lower" | "small" => classes.push('a'..='z'),
            "uppercase" | "upper" | "capital" => classes.push('A'..='Z'),
            "digit" | "digits" | "numbers" | "integers" | "numeric" => classes.push('0'..='9'),
            "alphanumeric" => classes.extend(['a'..='z', 'A'..='Z', '0'..='9']),
            "binary" => classes.push('0'..='1'),
            "space" | "spaces" | "whitespace" => listed.letters.push(' '),
            "ascii" | "printable" => listed.letters.extend(' '..='~'),
            "letter" | "letters" | "alphabet" | "alphabets" => is_alphabetic = true,
            "symbols" | "punctuation" | "special" => listed.has_symbols = true,
            _ if is_filler(word) => {}
            _ if word.len() == 1 && !word.starts_with(char::is_alphabetic) => {
                listed.words.push(word.into())
            }
            _ => return None,
        }
    }
    // In "the letters 'a' and 'b'" and "digits 1-9", the class only says what they are.
    let singles = Vec::from_iter(listed.words.iter().filter_map(|it| it.parse::<char>().ok()));
    let spelled = [&singles[..], &listed.letters].concat();
    let has_letters = spelled.iter().filter(|it| it.is_alphabetic()).count() > 1;
    if is_alphabetic && !has_letters && !classes.iter().any(|it| it.start().is_alphabetic()) {
        classes.extend(['a'..='z', 'A'..='Z']);
    }
    classes.retain(|class| spelled.iter().filter(|&it| class.contains(it)).count() < 2);
    listed.letters.extend(classes.into_iter().flatten());
    (!listed.letters.is_empty() || !listed.words.is_empty()).then_some(listed)
}

fn is_filler(word: &str) -> bool {
    pattern!(concat!(
        r"^(?:a|an|the|and|or|and/or|only|either|both|one|of|from|in|english|latin",
        r"|case|set|strings?",
        r"|characters?|following|parenthes[ei]s|brackets?|square|operators?|signs?",
        r"|dots?|commas?|period",
        r"|plus|minus|dash(?:es)?|hyphens?|underscores?|slash|exclamation|question",
        r"|marks?|stars?|empty",
        r"|asterisks?|single|blank|white|values?|vertical|bars?|[{}\[\]])$"
    ))
    .is_match(word)
}
