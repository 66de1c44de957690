//! Just enough reading of source code to find functions and string literals, in any language.
//!
//! Comments and the insides of strings are blanked out, byte for byte, so that plain searches and
//! bracket matching on what remains cannot be fooled, and every offset holds for the real text.

use std::collections::HashSet;
use std::ops::Range;

use regex::regex;

/// How a language writes comments and strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Python,
    JavaScript,
    /// Java and Kotlin.
    Jvm,
    /// C and C++.
    C,
    Go,
    Rust,
}

#[derive(Clone, Debug)]
pub struct Code {
    pub text: String,
    /// The text without comments and without the contents of strings.
    pub bare: String,
    /// Where the contents of each string are.
    pub strings: Vec<Range<usize>>,
}

/// A function's definition.
#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    /// Where the name starts.
    pub at: usize,
    /// What precedes the name in its declaration: modifiers, and in C the result's type.
    pub prefix: String,
    pub parameters: Vec<String>,
    /// What precedes each enclosing brace, outermost first, such as `class Solution`.
    pub scopes: Vec<String>,
}

impl Code {
    pub fn new(text: String, syntax: Syntax) -> Self {
        let mut bare = text.clone().into_bytes();
        let mut strings = Vec::new();
        let mut at = 0;
        while at < text.len() {
            if !text.is_char_boundary(at) {
                at += 1;
            } else if let Some(end) = comment_end(&text, at, syntax) {
                blank(&mut bare[at..end]);
                at = end;
            } else if let Some((inside, end)) = string_at(&text, &bare, at, syntax) {
                blank(&mut bare[inside.clone()]);
                strings.push(inside);
                at = end;
            } else {
                at += 1;
            }
        }
        // Only whole characters were blanked, so nothing is replaced here.
        Self { bare: String::from_utf8_lossy(&bare).into_owned(), text, strings }
    }

    pub fn literals(&self) -> impl Iterator<Item = &str> {
        self.strings.iter().map(|range| &self.text[range.clone()])
    }

    pub fn words(&self) -> HashSet<&str> {
        words(&self.bare).collect()
    }

    /// The bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        self.bare.bytes().enumerate().skip(open).find_map(|(at, byte)| {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            (depth == 0).then_some(at)
        })
    }

    pub fn is_balanced(&self) -> bool {
        let count = |bracket| self.bare.matches(bracket).count();
        [('(', ')'), ('[', ']'), ('{', '}')]
            .iter()
            .all(|&(open, close)| count(open) == count(close))
    }

    /// The headers of the braces that enclose `at`, outermost first.
    pub fn scopes(&self, at: usize) -> Vec<String> {
        let mut open = Vec::new();
        for (index, byte) in self.bare.bytes().enumerate().take(at) {
            match byte {
                b'{' => open.push(index),
                b'}' => drop(open.pop()),
                _ => {}
            }
        }
        open.into_iter().map(|brace| self.declaration_before(brace)).collect()
    }

    fn declaration_before(&self, at: usize) -> String {
        let start = self.bare[..at].rfind([';', '{', '}']).map_or(0, |end| end + 1);
        let lines = self.bare[start..at].lines().map(str::trim);
        lines.filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join(" ").trim().to_owned()
    }

    /// The definitions of functions whose name is `wanted`: those that follow a keyword such as
    /// `def`, and those that have a type before them and a body after.
    pub fn functions(&self, wanted: impl Fn(&str) -> bool) -> Vec<Function> {
        let call = regex!(r"(\w+)\s*(?:<[^(){};]*>\s*)?\(");
        let keyword = regex!(r"\b(?:def|fun|func|fn|function)\b\s*(?:\*|<[^>]*>)?\s*$");
        let typed = regex!(r"[\w>\]*&]\s*$");
        let typed_body = regex!(r"^(?:\s|const|noexcept|override|throws[\w\s,.]*|->[^;{]*)*\{");
        let definition = |found: regex::Captures| {
            let (name, open) = (found.get(1)?, found.get_match().end() - 1);
            let close = wanted(name.as_str()).then(|| self.closing(open))??;
            let (prefix, rest) = (self.declaration_before(name.start()), &self.bare[close + 1..]);
            if !(keyword.is_match(&prefix) || typed.is_match(&prefix) && typed_body.is_match(rest))
            {
                return None;
            }
            Some(Function {
                name: name.as_str().to_owned(),
                at: name.start(),
                prefix,
                parameters: split_parameters(&self.bare[open + 1..close]),
                scopes: self.scopes(name.start()),
            })
        };
        call.captures_iter(&self.bare).filter_map(definition).collect()
    }

    pub fn main_function(&self) -> Option<Function> {
        self.functions(|name| name == "main").into_iter().min_by_key(|main| main.scopes.len())
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Replaces a stretch of `text` and keeps its line breaks, so that line numbers hold.
pub fn overwrite(text: &mut String, range: Range<usize>, with: &str) {
    let breaks = "\n".repeat(text[range.clone()].matches('\n').count());
    text.replace_range(range, &format!("{with}{breaks}"));
}

fn blank(bytes: &mut [u8]) {
    bytes.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
}

pub fn split_parameters(list: &str) -> Vec<String> {
    let (list, mut depth) = (list.replace("->", "").replace("=>", "="), 0);
    let at_top_comma = |c: char| {
        depth += i32::from("([{<".contains(c)) - i32::from(")]}>".contains(c));
        c == ',' && depth <= 0
    };
    let parameters = list.split(at_top_comma).map(str::trim);
    parameters.filter(|text| !text.is_empty() && *text != "void").map(str::to_owned).collect()
}

fn comment_end(text: &str, at: usize, syntax: Syntax) -> Option<usize> {
    let rest = &text[at..];
    if rest.starts_with(if syntax == Syntax::Python { "#" } else { "//" }) {
        Some(rest.find('\n').map_or(text.len(), |end| at + end))
    } else if syntax != Syntax::Python && rest.starts_with("/*") {
        Some(rest[2..].find("*/").map_or(text.len(), |end| at + end + 4))
    } else {
        None
    }
}

/// The contents and the end of a string that opens at `at`.
fn string_at(text: &str, bare: &[u8], at: usize, syntax: Syntax) -> Option<(Range<usize>, usize)> {
    let (before, rest) = text.split_at(at);
    let until = |opening: usize, close: &str, escapes: bool, one_line: bool| {
        let mut characters = rest[opening..].char_indices();
        while let Some((index, character)) = characters.next() {
            if rest[opening + index..].starts_with(close) {
                let end = at + opening + index;
                return Some((at + opening..end, end + close.len()));
            } else if character == '\n' && one_line {
                break;
            } else if character == '\\' && escapes {
                characters.next();
            }
        }
        None
    };
    let triple = rest.get(..3).filter(|three| ["\"\"\"", "'''"].contains(three));
    match (*rest.as_bytes().first()?, syntax) {
        (_, Syntax::Python | Syntax::Jvm) if triple.is_some() => {
            until(3, triple?, syntax == Syntax::Python, false)
        }
        (b'"', Syntax::Rust) => {
            let prefix = before.trim_end_matches('#');
            let raw = prefix.ends_with('r');
            let hashes = if raw { &before[prefix.len()..] } else { "" };
            until(1, &format!("\"{hashes}"), !raw, false)
        }
        (b'"', Syntax::C) if before.ends_with('R') => {
            let open = rest.find('(')?;
            until(open + 1, &format!("){}\"", &rest[1..open]), false, false)
        }
        (b'"', _) => until(1, "\"", true, true),
        (b'\'', Syntax::Python | Syntax::JavaScript) => until(1, "'", true, true),
        // A character, and neither a lifetime nor a separator of digits.
        (b'\'', _) => regex!(r"^'(?:[^\\']|\\.[^'\n]{0,8})'")
            .find(rest)
            .map(|character| (at + 1..at + character.end() - 1, at + character.end())),
        (b'`', Syntax::JavaScript | Syntax::Go) => until(1, "`", syntax != Syntax::Go, false),
        // A slash opens a regular expression only where no operand precedes it.
        (b'/', Syntax::JavaScript) => {
            let previous = bare[..at].trim_ascii_end().last()?;
            b"(,=:[!&|?".contains(previous).then(|| until(1, "/", true, true))?
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solutions(text: &str, syntax: Syntax) -> Vec<Function> {
        Code::new(text.into(), syntax).functions(|name| name == "solution")
    }

    #[test]
    fn comments_strings_calls_and_prototypes_define_nothing() {
        let text = "// int solution(int a) {}\nchar *s = \"int solution(int b) {\";\n\
                    int solution(int, int *);\n\
                    int main() { if (1) return solution(1'000, 0); char c = '{'; }\n\
                    static long long solution(map<int, int> m, int tops[]) { return 0; }";
        let [found] = &solutions(text, Syntax::C)[..] else { panic!("not one definition") };
        assert_eq!(found.prefix, "static long long");
        assert_eq!(found.parameters, ["map<int, int> m", "int tops[]"]);
        assert!(found.scopes.is_empty());
    }

    #[test]
    fn a_lifetime_opens_no_string() {
        let text = "impl S { fn solution<'a>(x: &'a str) -> &'a str { r#\"}\"\"# } }";
        let [found] = &solutions(text, Syntax::Rust)[..] else { panic!("not one definition") };
        assert_eq!(found.parameters, ["x: &'a str"]);
        assert_eq!(found.scopes, ["impl S"]);
    }

    #[test]
    fn literals_are_found_past_quotes_in_regular_expressions_and_comments() {
        let code =
            Code::new("a.split(/['\"]/); // it's\nread('입력.txt')".into(), Syntax::JavaScript);
        assert_eq!(code.literals().last(), Some("입력.txt"));
        assert_eq!(code.bare.len(), code.text.len());
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn any_text_keeps_its_offsets(text in r#"(["'`/*#\\(){}rR가\n ]|fn f|""")*"#) {
            use Syntax::*;
            for syntax in [Python, JavaScript, Jvm, C, Go, Rust] {
                let code = Code::new(text.clone(), syntax);
                assert_eq!(code.bare.len(), text.len());
                assert!(code.literals().all(|literal| text.contains(literal)));
                assert!(code.functions(|_| true).iter().all(|f| text[f.at..].starts_with(&f.name)));
            }
        }
    }
}
