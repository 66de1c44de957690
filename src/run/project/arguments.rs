//! Guesses the arguments that a program wants: its input's path, and which part to answer.

use regex::regex;

use super::sandbox::INPUT;
use crate::run::language::Source;

/// A list of arguments for each part, or one for all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArgumentPlan {
    pub shared: Vec<String>,
    /// Empty if the arguments select no part.
    pub by_part: Vec<Vec<String>>,
}

impl ArgumentPlan {
    /// Whether a flag from the program's own source selects the part.
    pub fn has_part_flag(&self) -> bool {
        let is_flag = |word: &String| word.starts_with('-') && !self.shared.contains(word);
        self.by_part.iter().flatten().any(is_flag)
    }

    pub fn for_part(&self, part: usize) -> Vec<String> {
        self.by_part.get(part - 1).unwrap_or(&self.shared).clone()
    }
}

pub fn are_read_in(text: &str) -> bool {
    regex!(
        r"\b(?:argv|argc|argparse|click|typer|clap|Args)\b|\bflag\.|\bargs\s*(?:\(\)|[\[.])|\(args\)"
    )
    .is_match(text)
}

/// Whether a library reads its arguments, which then lists them for `--help` and runs nothing else.
pub fn has_help(sources: &[Source]) -> bool {
    let libraries = regex!(r"\b(?:argparse|click|typer|clap|structopt|argh|commander|yargs)\b");
    sources.iter().any(|it| libraries.is_match(&it.code.bare))
}

/// The plans worth a try, likeliest first. The first is to pass nothing. `help` is what the
/// program prints for `--help`.
pub fn plans(sources: &[Source], help: &str, parts: usize) -> Vec<ArgumentPlan> {
    let readers: Vec<&Source> = sources.iter().filter(|it| are_read_in(&it.code.bare)).collect();
    if readers.is_empty() && help.is_empty() {
        return vec![ArgumentPlan::default()];
    }
    let mut literals: Vec<String> = Vec::new();
    for source in readers {
        literals.extend(source.code.literals().map(str::to_owned));
        literals.extend((source.language.flags)(&source.code));
    }
    literals.extend(regex!(r"\B--?\w[\w-]*").find_iter(help).map(|it| it.as_str().to_owned()));
    let flag = |pattern: &regex::Regex| literals.iter().find(|it| pattern.is_match(it)).cloned();
    let mut paths = vec![Vec::new(), vec![INPUT.to_owned()]];
    if let Some(flag) = flag(regex!(r"(?i)^--?(?:i|f|in|(?:input|file|path|data)[\w-]*)$")) {
        paths.insert(1, vec![flag, INPUT.to_owned()]);
    }
    let mut plans: Vec<ArgumentPlan> = paths
        .iter()
        .map(|path| ArgumentPlan { shared: path.clone(), by_part: Vec::new() })
        .collect();
    if parts != 2 {
        return plans;
    }
    let part_flag = flag(regex!(r"^--?(?:p|part|star|level)$"));
    for selector in selectors(&literals, part_flag) {
        for (path, is_path_first) in paths.iter().rev().flat_map(|it| [(it, true), (it, false)]) {
            let list = |part: &Vec<String>| {
                if is_path_first { [&path[..], part].concat() } else { [part, &path[..]].concat() }
            };
            let plan =
                ArgumentPlan { shared: path.clone(), by_part: selector.iter().map(list).collect() };
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
    }
    plans
}

/// Each way of asking for part 1 and for part 2 that the source's own words suggest.
fn selectors(literals: &[String], flag: Option<String>) -> Vec<[Vec<String>; 2]> {
    let has = |word: &str| literals.iter().any(|literal| literal == word);
    let pairs = [["part1", "part2"], ["p1", "p2"], ["one", "two"], ["a", "b"], ["A", "B"]];
    let named = pairs.into_iter().filter(|pair| pair.iter().any(|word| has(word)));
    let with_flag = |word: &str| flag.iter().cloned().chain([word.to_owned()]).collect();
    let mut selectors: Vec<_> = named.chain([["1", "2"]]).map(|pair| pair.map(with_flag)).collect();
    let switch = regex!(r"^--?(?:part|p)?[_-]?(?:2|two)$");
    if let Some(second) = literals.iter().find(|it| switch.is_match(it) && *it != "-2") {
        let first = second.replace('2', "1").replace("two", "one");
        selectors
            .insert(0, [has(&first).then_some(first).into_iter().collect(), vec![second.clone()]]);
    }
    selectors
}
