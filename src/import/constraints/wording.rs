//! Brings a line to one spelling, and cuts it into sentences and clauses.

use crate::import::pattern::pattern;

/// `line` with one spelling for each sign.
pub fn normalise(line: &str) -> String {
    let mut text = String::new();
    let mut in_exponent = false;
    for c in line.trim().chars().filter(|&c| c == '\t' || !c.is_control()) {
        let raised = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|it| it.0 == c).map(|it| it.1);
        if raised.is_some() && !in_exponent {
            text.push('^');
        }
        in_exponent = raised.is_some();
        text.push(match c {
            '≦' | '⩽' => '≤',
            '≧' | '⩾' => '≥',
            '−' | '–' => '-',
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '∼' => '~',
            '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
            _ => raised.unwrap_or(c),
        });
    }
    let signs = [("<=", "≤"), (">=", "≥"), ("!=", "≠"), ("==", "=")];
    let text = signs.iter().fold(text, |text, (from, to)| text.replace(from, to));
    let text = pattern!(r"([0-9])\*\*([0-9])").replace_all(&text, "$1^$2");
    let text = pattern!(r"\*\*(\S(?:[^*]*\S)?)\*\*").replace_all(&text, "$1");
    let no_repeats =
        pattern!(r"^(?:\p{Hangul}+ )?i, ?j에 대해,? i ?≠ ?j ?이면,? (\w+)\[i\] ?≠ ?(\w+)\[j\]");
    let text =
        no_repeats.replace(&text, |found: &regex::Captures<'_>| match found[1] == found[2] {
            true => format!("{}의 원소는 서로 다른 값", &found[1]),
            false => found[0].to_owned(),
        });
    // "Let its members be a and b" is a definition, not a condition.
    let definition =
        pattern!(r"(?:차례대로 |순서대로 |\[)(\w+?(?:, ?\w+?)+)\]?이?라고? (?:할|했을) 때");
    let text = definition.replace(&text, "[$1] 형태");
    let text = pattern!(r"\b(min|max) ?[{(]([^{}()]*)[})]").replace_all(&text, "$1($2)");
    let text = pattern!(r"^(\w+)의 한 변의 길이는")
        .replace(&text, "${1}의 길이와 $1[i]의 길이는 같으며, 이는");
    let text =
        pattern!(r"^([A-Za-z0-9_]+)의 크기는 ([A-Za-z] ?[x×*] ?[A-Za-z]) ?(입니다|이다|이며)")
            .replace(&text, "${1}는 $2 크기$3");
    let text = pattern!(r"\[[^\[\]]+\]").replace_all(&text, |row: &regex::Captures<'_>| {
        pattern!(r"\([A-Za-z_]+\)").replace_all(&row[0], "").into_owned()
    });
    let text = pattern!(r#"^"([A-Za-z_]\w*)"([은는의])"#).replace(&text, "$1$2");
    let text = pattern!(" +(?:_{3,}|- - -)$").replace(&text, "");
    let text = pattern!(r"([≤<] ?)\(([\w ]+= ?\w+)\)( ?[≤<])").replace_all(&text, "$1$2$3");
    // The article would pass for a field named `a`.
    let text = pattern!(r"\b(is|has|are) an? ([a-z]{3})").replace_all(&text, "$1 $2");
    pattern!(" +").replace_all(&text, " ").into_owned()
}

/// The sentences of a line. A bracket that holds a comparison, or that follows a finished
/// sentence, is one of its own.
pub fn sentences(line: &str) -> Vec<String> {
    let mut sentences = Vec::new();
    let line = line.replace(".)", ")");
    let line = pattern!(r"(다)\.|\.(?: |$)").replace_all(&line, "$1\n");
    let aside = pattern!(r"\((?:단, *)?([^()]*[≤<≥>≠][^()]*)\)| \(([^()]+다)\) *$");
    for sentence in line.lines() {
        let asides =
            aside.captures_iter(sentence).map(|aside| aside.extract::<1>().1[0].to_owned());
        let host = aside.replace_all(sentence, "").into_owned();
        // Either may set a condition for the other.
        if is_conditional(sentence) {
            sentences.push(sentence.to_owned());
        } else {
            sentences.extend([host].into_iter().chain(asides));
        }
    }
    sentences.retain(|sentence| !sentence.trim().is_empty());
    sentences
}

pub fn clauses(sentence: &str) -> Vec<String> {
    let sentence = pattern!("^ *(?:즉|단|또한|그리고|이때),? ").replace(sentence, "");
    let joint = pattern!(r"(며|이고|있고|배열로|형태로|형식으로)(?:, *| +)");
    let sentence = joint.replace_all(&sentence, "$1\n");
    // As in `1 ≤ k ≤ 200, k는 자연수입니다`.
    let sentence =
        pattern!(r"([≤<] *[\w,]+), +([A-Za-z_]\w*?[은는] )").replace_all(&sentence, "$1\n$2");
    sentence.lines().map(str::to_owned).collect()
}

/// Whether what follows `text` may hold only sometimes, or be about the answer.
pub fn is_conditional(text: &str) -> bool {
    is_about_answer(text)
        || pattern!(r"경우|[라다이으하되]면|[일을할] ?때|만약|만일|예를|테스트|(?i:\b(?:if|when|unless|except|example|tests?)\b)")
            .is_match(text)
}

/// Whether `text` picks out some of the inputs, as in `type이 1이면`.
pub fn names_a_case(text: &str) -> bool {
    is_about_answer(text)
        || pattern!(
            r#"[0-9A-Za-z_"'\]] ?(?:[일인] ?경우|이?라?면)|테스트|예를|(?i:\b(?:if|when)\b)"#
        )
        .is_match(text)
}

pub fn is_about_answer(text: &str) -> bool {
    pattern!(r"(?i:return|answer|output)|리턴|반환|정답|결과|출력").is_match(text)
}
