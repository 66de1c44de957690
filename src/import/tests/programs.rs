//! Pages of tasks that read standard input, and what the tests of those share.

use super::{Drafted, drafted};

/// The samples have ` / ` for a line end, and each is answered with 0.
fn samples(inputs: &[&str]) -> String {
    let sample = |(input, number): (&&str, usize)| {
        let input = input.replace(" / ", "\n");
        format!("```input{number}\n{input}\n```\n\n```output{number}\n0\n```\n\n")
    };
    inputs.iter().zip(1..).map(sample).collect()
}

/// An AtCoder page in Markdown. Each name of `format` becomes a formula, and a blank line in it
/// starts another block.
pub fn atcoder(story: &str, constraints: &str, format: &str, inputs: &[&str]) -> String {
    let constraints: String = constraints.lines().map(|line| format!("- {line}\n")).collect();
    let line = |line: &str| match line {
        "" => "\nEach has one of these forms:\n\n".to_owned(),
        _ => format!("> ${}$\n", line.replace(' ', "$ $")),
    };
    format!(
        "## Problem Statement\n{story}\n## Constraints\n{constraints}\n## Input\n\
         The input is given from Standard Input in the following format:\n\n{}\n## Output\nPrint the answer.\n\n{}",
        format.lines().map(line).collect::<String>(),
        samples(inputs)
    )
}

/// A Codeforces page in Markdown.
pub fn codeforces(story: &str, input: &str, output: &str, inputs: &[&str]) -> String {
    format!(
        "## Description\n{story}\n## Input\n{input}\n## Output\n{output}\n\n{}",
        samples(inputs)
    )
}

/// The description on one line, with ` / ` for a line end.
pub fn one_line(drafted: &Drafted) -> String {
    Vec::from_iter(drafted.input.lines().map(str::trim).filter(|it| !it.starts_with('#')))
        .join(" / ")
}

/// Asserts that the page gives `input`, with no mark.
#[track_caller]
pub fn assert_drafts(page: &str, input: &str) {
    let drafted = drafted(page);
    assert_eq!(one_line(&drafted), input);
    assert!(drafted.unread.is_empty() && drafted.guessed.is_empty(), "{drafted:#?}");
}
