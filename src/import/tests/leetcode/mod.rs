//! LeetCode's statements.

mod answers;
mod constraints;
mod design;
mod pages;

use super::{Drafted, draft, drafted};

/// A copied page. An example is `input -> output`, and ` | ` is between constraints.
fn page(story: &str, examples: &[&str], constraints: &str) -> String {
    let example = |(text, number): (&&str, usize)| {
        format!("Example {number}:\n\nInput: {}\n", text.replace(" -> ", "\nOutput: "))
    };
    let examples = String::from_iter(examples.iter().zip(1..).map(example));
    format!(
        "7. Pebbles\n{story}\n\n{examples}\nConstraints:\n\n{}\n",
        constraints.replace(" | ", "\n")
    )
}

/// Asserts that the page gives `input`, with no mark.
#[track_caller]
fn assert_read(story: &str, example: &str, constraints: &str, input: &str) {
    let Drafted { input: found, unread, guessed } = drafted(&page(story, &[example], constraints));
    assert_eq!((found.as_str(), unread, guessed), (input, vec![], vec![]), "{constraints}");
}

/// The manifest's keys, and the table of examples.
#[track_caller]
fn files(text: &str) -> (toml::Table, String) {
    drafted(text);
    let files = draft(text, "test").unwrap().files;
    (files[0].1.parse().unwrap(), files[1].1.clone())
}
