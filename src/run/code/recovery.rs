//! Reads code that the grammar could not parse, by its quotes and brackets alone.
//!
//! Macros and new syntax are errors to a grammar, and its tree may then lose a whole class. And a
//! function with a real slip in it has to be found too, so that the compiler gets to say what it is.

use std::ops::Range;

use regex::regex;

use super::grammar::{self, Function, Grammar};

/// In bytes, of what precedes a name, and of a list of parameters. It keeps the search linear.
const LONGEST: usize = 1 << 10;
const MOST_OWNERS: usize = 16;

/// As languages with braces write them. In a text where some are blank already, it finds the rest.
pub fn comments_and_strings(bare: &str) -> Vec<Range<usize>> {
    let any =
        regex!(r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.\w*)'"#);
    any.find_iter(bare).map(|found| found.range()).collect()
}

/// A definition is a name with a list: after a keyword such as `def`, between a type and a brace,
/// or in the assignment of a function.
pub fn find(bare: &str, grammar: &Grammar, wanted: &dyn Fn(&str) -> bool) -> Vec<Function> {
    let keyword = regex!(r"\b(?:def|fun|func|fn|function)\b\s*(?:\*|<[^>]*>)?\s*$");
    let marks =
        regex!(r"\w+\s*(?:<[^(){};]*>\s*|=\s*(?:async\s*)?(?:function\b[\s\w]*)?)?\(|[(){};]");
    let typed = regex!(r"[\w>\]*&]\s*$");
    let body = regex!(r"^(?:\s|const|noexcept|override|=>|throws[\w\s,.]*|->[^;{]*)*\{");
    let (mut found, mut lists, mut blocks, mut statement) = (Vec::new(), Vec::new(), Vec::new(), 0);
    let before = |start: usize, end: usize| {
        let lines =
            bare[bare.ceil_char_boundary(end.saturating_sub(LONGEST)).max(start)..end].lines();
        let lines = lines.map(str::trim).filter(|line| !line.starts_with('#'));
        lines.collect::<Vec<_>>().join(" ").trim().to_owned()
    };
    for mark in marks.find_iter(bare) {
        match mark.as_str() {
            "{" if !grammar.is_indented => {
                let is_local = blocks.len() >= MOST_OWNERS || blocks.last() == Some(&None);
                blocks.push(if is_local { None } else { owner(&before(statement, mark.start())) });
            }
            "}" => drop(blocks.pop()),
            "{" | ";" => {}
            ")" => {
                let Some((head, start)): Option<(regex::Match, usize)> = lists.pop() else {
                    continue;
                };
                let name = head.as_str().split(['<', '=', '(']).next().unwrap_or_default().trim();
                let list = &bare[head.end()..mark.start()];
                if name.is_empty()
                    || !wanted(name)
                    || list.len() > LONGEST
                    || !grammar::is_balanced(list)
                {
                    continue;
                }
                let Some(mut owners) = blocks.iter().cloned().collect::<Option<Vec<_>>>() else {
                    continue;
                };
                owners.retain(|owner: &String| !owner.is_empty());
                let prefix = before(start, head.start());
                let rest = &bare[mark.end()..bare.floor_char_boundary(mark.end() + LONGEST)];
                let body = body.find(rest).map(|body| mark.end() + body.end() - 1);
                let is_typed = typed.is_match(&prefix)
                    && !regex!(r"\b(?:class|new|record)$").is_match(&prefix);
                let is_definition = match head.as_str().split_once('=') {
                    Some((_, value)) => {
                        value.contains("function") || rest.trim_start().starts_with("=>")
                    }
                    None => keyword.is_match(&prefix) || is_typed && body.is_some(),
                };
                if is_definition {
                    let (name, at, parameters) = (name.to_owned(), head.start(), split(list));
                    let suffix = rest.split(['{', '\n']).next().unwrap_or_default().trim().into();
                    let end = None;
                    found.push(Function {
                        name,
                        at,
                        prefix,
                        parameters,
                        suffix,
                        owners,
                        body,
                        end,
                    });
                }
            }
            _ => lists.push((mark, statement)),
        }
        if ["{", "}", ";"].contains(&mark.as_str()) {
            statement = mark.end();
        }
    }
    found
}

/// The name, perhaps empty, of the class or module that a brace opens, from what precedes it.
fn owner(header: &str) -> Option<String> {
    let named = regex!(
        r"\b(?:class|object|interface|enum|record|struct|namespace|mod|impl)\b(?:\s*<[^>]*>)?\s*(\w*)|\bextern\s*\W\s*\W()$"
    );
    let last = named.captures_iter(header).last()?;
    let is_function = regex!(r"\b(?:fun|fn|func)\b").is_match(&header[last.get_match().end()..]);
    (!is_function).then(|| last.extract::<1>().1[0].to_owned())
}

fn split(list: &str) -> Vec<String> {
    let (list, mut depth) = (list.replace("->", "").replace("=>", "="), 0);
    grammar::parameters(list.split(|c: char| {
        depth += i32::from("([{<".contains(c)) - i32::from(")]}>".contains(c));
        c == ',' && depth <= 0
    }))
}
