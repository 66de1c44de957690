//! Hides what differs from one run or machine to the next, and keeps the words around it.

use regex::Regex;

/// What differs between runs of one row, besides the cost of a pass.
#[derive(Clone, Copy, PartialEq)]
pub enum Varies {
    /// Nothing that is printed, but the outcome rests on a time limit.
    Timing,
    /// Measured costs and sizes in the evidence and the notes.
    Costs,
    /// How many cases ran.
    Count,
    /// The size of the counterexample, and so its text, its answer and the runs around it.
    Size,
    /// Text that this pattern matches, which a compiler or a runtime wrote.
    Wording(&'static str),
}

/// A pattern and its replacement.
type Rule = (&'static str, &'static str);

const PASS: &[Rule] = &[
    (r"(largest   |within    )[\d.]+ (?:µs|ms|s) and [\d,]+ MiB", "${1}[TIME] and [MEMORY]"),
    (
        r"(growth    )(?:none that stands out from the noise|time grows as size\^\d+\.\d|each step multiplies the time by \d+\.\d)",
        "${1}[GROWTH]",
    ),
    (r#""bytes":\d+,"seconds":[\d.e-]+"#, r#""bytes":[MEMORY],"seconds":[TIME]"#),
];

const KOREAN_PASS: &[Rule] = &[
    (r"(최대 입력 .*에서 )[\d.]+(?: µs| ms|초), [\d,]+ MiB", "${1}[TIME], [MEMORY]"),
    (r"(증가율 {4}).*", "${1}[GROWTH]"),
];

/// A program, unlike a function, may end before its memory is seen.
const UNSEEN_MEMORY: &[Rule] = &[
    (r"(largest   )[\d.]+ (?:µs|ms|s) at", "${1}[TIME] and [MEMORY] at"),
    (r#""bytes":null,"seconds":[\d.e-]+"#, r#""bytes":[MEMORY],"seconds":[TIME]"#),
];

/// Whether a law stands out from the noise is chance, unless a cause rests on it.
const ANY_GROWTH: Rule =
    (r#""growth":(?:null|\{"(?:exponent|factor)":[\d.]+\})"#, r#""growth":[GROWTH]"#);

const COSTS: &[Rule] = &[
    (r"(from|to|about) [\d.,]+ (?:µs|ms|s)\b", "$1 [TIME]"),
    (r"(from|to) [\d,]+ MiB", "$1 [MEMORY]"),
    (r"[\d,]+ MiB for [\d,]+ digits", "[MEMORY] for [N] digits"),
    (r"(\] at|and at|full at|last past) [\d,]+ tops", "$1 [N] tops"),
    (r"(size\^|by )\d+\.\d\b", "${1}[N]"),
    (r#"("exponent":|"factor":)[\d.]+"#, "${1}[N]"),
    (r"(stopped at |add --time-limit )[\d,]+", "${1}[N]"),
];

const COUNT: &[Rule] = &[
    (r"(found in |cases     |answers to )[\d,]+", "${1}[N]"),
    (r"[\d,]+ (small|random|extreme|mutated)\b", "[N] $1"),
    (r#"("(?:cases|exhaustive|random|extreme|maximum|mutated|unverified)":)\d+"#, "${1}[N]"),
];

const SIZE: &[Rule] = &[
    (r"(input     |limit at |\] at )[\d,]+ tops", "${1}[N] tops"),
    (r"(?m)^ {12}\d+ +← n\n {12}[01 …]+← tops$", "            [INPUT]"),
    (r"(?m)^  (?:nearby|pattern|lines) .*\n(?: {12}.*\n)*", ""),
    (r#""(lines|nearby)":(?:null|\{[^}]*\})"#, r#""$1":[RUNS]"#),
    (r#""patterns":\[(?:"(?:[^"\\]|\\.)*",?)*\]"#, r#""patterns":[RUNS]"#),
    (r"(expected  )\d+", "${1}[N]"),
    (r"--input '\[[01,]+\]'", "--input '[INPUT]'"),
    (r#""input":"\d+\\n[01 ]+\\n""#, r#""input":"[INPUT]""#),
    (r#"("size":|"expected":")\d+"#, "${1}[N]"),
];

impl Varies {
    pub fn is_measured(&self) -> bool {
        !matches!(self, Self::Wording(_))
    }

    fn rules(self) -> Vec<Rule> {
        match self {
            Self::Timing => Vec::new(),
            Self::Costs => COSTS.to_vec(),
            Self::Count => COUNT.to_vec(),
            Self::Size => SIZE.to_vec(),
            Self::Wording(pattern) => vec![(pattern, "[WORDING]")],
        }
    }
}

fn replace(text: &str, (pattern, replacement): Rule) -> String {
    Regex::new(pattern).unwrap().replace_all(text, replacement).into_owned()
}

pub fn hide(text: &str, varies: &[Varies]) -> String {
    let is_function = text.contains(" function") || text.contains(r#""style":"function""#);
    let unseen = if is_function { &[] } else { UNSEEN_MEMORY };
    let rules = PASS
        .iter()
        .chain(KOREAN_PASS)
        .chain(unseen)
        .copied()
        .chain(varies.iter().flat_map(|it| it.rules()));
    rules.fold(text.to_owned(), |text, rule| replace(&text, rule))
}

/// A number that varies can move a line break, so a paragraph that has one is shown unwrapped.
pub fn screen(text: &str, varies: &[Varies]) -> String {
    let paragraph = regex::regex!(r"(?m)^(  cause .*\n|  note|  cases)(.*(?:\n {12}.*)*)");
    let text = paragraph.replace_all(text, |found: &regex::Captures| {
        let (first, rest) = found[2].split_once('\n').unwrap_or((&found[2], ""));
        let start = format!("{}{first}", &found[1]);
        let unwrapped = rest.lines().fold(start, |text, line| text + " " + line.trim_start());
        if hide(&unwrapped, varies) == unwrapped { found[0].to_owned() } else { unwrapped }
    });
    hide(&text, varies)
}

/// Each field of the report goes on a line of its own. A line end of its own shows as `⏎`.
pub fn json(text: &str, varies: &[Varies]) -> String {
    let is_chance = text.contains(r#""verdict":"pass""#) || text.contains(r#""memory-limit""#);
    let text = hide(&if is_chance { replace(text, ANY_GROWTH) } else { text.to_owned() }, varies);
    let token = regex::regex!(r#""(?:[^"\\]|\\.)*"|(?s:.)"#);
    let (mut depth, mut lines) = (0, String::new());
    for token in token.find_iter(&text).map(|it| it.as_str()) {
        depth += i32::from(matches!(token, "{" | "[")) - i32::from(matches!(token, "}" | "]"));
        lines += match token {
            "," if depth == 1 => ",\n ",
            "\n" => "⏎\n",
            _ => token,
        };
    }
    lines
}
