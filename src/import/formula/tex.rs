//! Brings a formula to one spelling: a sign for each TeX command, and one sign for each meaning.

use crate::import::pattern::pattern;

/// Each sign with its commands. Those that only set a font or a size become nothing.
const COMMANDS: &[(&str, &[&str])] = &[
    ("≤", &["le", "leq", "leqq", "leqslant"]),
    ("≥", &["ge", "geq", "geqq", "geqslant"]),
    ("<", &["lt"]),
    (">", &["gt"]),
    ("≠", &["ne", "neq"]),
    ("∈", &["in"]),
    ("∉", &["notin"]),
    ("¬", &["not"]),
    ("×", &["times", "cdot", "ast"]),
    ("…", &["dots", "ldots", "cdots", "dotsc", "dotsb", "ddots"]),
    ("⋮", &["vdots"]),
    ("Σ", &["sum"]),
    ("⁄", &["frac", "dfrac", "tfrac", "cfrac"]),
    ("⦃", &["lbrace", "{"]),
    ("⦄", &["rbrace", "}"]),
    ("|", &["lvert", "rvert", "vert", "mid", "|"]),
    ("⌊", &["lfloor"]),
    ("⌋", &["rfloor"]),
    ("⇒", &["implies", "Rightarrow", "Longrightarrow", "rightarrow"]),
    ("%", &["bmod", "mod", "%"]),
    ("'", &["prime"]),
    ("min", &["min"]),
    ("max", &["max"]),
    ("l", &["ell"]),
    ("α", &["alpha"]),
    ("β", &["beta"]),
    ("θ", &["theta"]),
    ("→", &["to"]),
    ("#", &["#"]),
    ("_", &["_"]),
    (" ", &[",", ";", ":", " ", "\\", "quad", "qquad", "space", "enspace", "thinspace"]),
    ("", &["!", "left", "right", "big", "bigl", "bigr", "Big", "Bigl", "Bigr", "limits"]),
    ("", &["displaystyle", "textstyle", "rm", "it", "bf", "boldsymbol", "operatorname"]),
    ("", &["text", "textrm", "textit", "textbf", "mathrm", "mathit", "mathbf", "mathsf"]),
];

/// `formula` with signs in place of its commands. An unknown command keeps its backslash.
pub fn simplify(formula: &str) -> String {
    let text = pattern!(r"\\(?:hspace|vspace|color|phantom) *\{[^{}]*\}").replace_all(formula, " ");
    let text = pattern!(r"\\(?:texttt|mathtt|tt) *\{([^{}]*)\}").replace_all(&text, "`$1`");
    let named = pattern!(concat!(
        r"\\(?:text|math|operatorname)[a-z]* *\{([A-Za-z ]+)\}",
        r"|\{ *\\(?:rm|it) +([A-Za-z]+) *\}"
    ));
    let text = named.replace_all(&text, "$1$2");
    let text = pattern!(r"\\([a-zA-Z]+|.)").replace_all(&text, |found: &regex::Captures| {
        let word = &found[1];
        // A command may have run into the name after it, as in `\ldotsA_n`.
        let fits = |name: &str| {
            word.strip_prefix(name).is_some_and(|rest| {
                rest.is_empty()
                    || rest.len() == 1 && name.len() > 2
                    || rest.starts_with(char::is_uppercase)
            })
        };
        let all = COMMANDS.iter().flat_map(|(sign, names)| names.iter().map(move |it| (sign, it)));
        match all.filter(|it| fits(it.1)).max_by_key(|it| it.1.len()) {
            Some((sign, name)) => format!("{sign}{}", &word[name.len()..]),
            None => found[0].to_owned(),
        }
    });
    let text: String = text.chars().map(sign).collect();
    let spelled =
        pattern!(r"¬ *=|¬ *∈|[<>!=]=|=>|\.{2,}|(?:[×・] ?){3,}|…+|\{,\}|=\u{338}|\u{338}=");
    let one = |found: &regex::Captures| match &found[0] {
        "<=" => "≤",
        ">=" => "≥",
        "==" => "=",
        "=>" => "⇒",
        "{,}" => ",",
        other if other.ends_with('∈') => "∉",
        other if other.contains('=') => "≠",
        _ => "…",
    };
    spelled.replace_all(&text, one).into_owned()
}

fn sign(c: char) -> char {
    let shifted = |from: u32, to: u8| char::from(to + (c as u32 - from) as u8);
    match c {
        '≦' | '⩽' => '≤',
        '≧' | '⩾' => '≥',
        '−' => '-',
        '·' | '⋅' | '∙' | '∗' => '×',
        '⋯' | '‥' => '…',
        '∣' => '|',
        '∑' => 'Σ',
        '′' | '’' => '\'',
        '⟹' => '⇒',
        '、' => ',',
        'ℎ' => 'h',
        '\u{FF01}'..='\u{FF5E}' => shifted(0xFF01, b'!'),
        '𝐴'..='𝑍' => shifted('𝐴' as u32, b'A'),
        '𝑎'..='𝑧' => shifted('𝑎' as u32, b'a'),
        _ => c,
    }
}

/// A line as a mark quotes it.
pub fn readable(line: &str) -> String {
    let text = simplify(&line.replace('$', "")).replace('⦃', "{").replace('⦄', "}");
    let text = pattern!(r"⁄ *\{([^{}]*)\} *\{([^{}]*)\}").replace_all(&text, "($1)/$2");
    let text = pattern!(r"([_^])\{ *([0-9]+|[A-Za-z]) *\}").replace_all(&text, "$1$2");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
