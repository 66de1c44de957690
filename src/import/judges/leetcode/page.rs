//! Sorts a page's lines into its title, story, examples and constraints, and drops what is around
//! them.

use super::text;
use crate::import::pattern::pattern;
use crate::text::Words;

/// No statement has more, or longer, lines of prose. The limits bound the work.
const MAX_LINES: usize = 200;
const MAX_LINE_LENGTH: usize = 2000;

#[derive(Default)]
pub struct Page {
    pub title: Option<String>,
    /// Sentences. The notes among the constraints count as story too.
    pub story: Vec<String>,
    pub examples: Vec<Example>,
    pub constraints: Vec<String>,
    /// The numbers that may be flattened powers.
    pub guesses: Vec<Words>,
    pub has_example_heading: bool,
    /// Its examples have LeetCode's own labels: `Example 1:`, and then `Input:`.
    has_labels: bool,
}

#[derive(Default)]
pub struct Example {
    pub input: String,
    pub output: String,
    pub explanation: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Story,
    Input,
    Output,
    Explanation,
    Constraints,
    /// A follow-up, or a note on a twin problem.
    Aside,
}

impl Page {
    pub fn of(source: &str) -> Self {
        let (lines, is_flat) = (text::lines(source), text::is_flat(source));
        let label = pattern!(concat!(
            r"^[#*_ ]*(Input|Output|Expla[a-z]+|Constraints?|Example ?[0-9]*",
            r"|Follow[- ]?[Uu]p|Notes?)",
            r"(?:[*_ ]*(:)(?:\*\*|__)? *|[*_ ]*$|[*_ ]+(\[))"
        ));
        let (mut page, mut part, mut is_numbered) = (Self::default(), Part::Story, false);
        let start = page.take_title(&lines);
        for line in &lines[start..] {
            if !page.examples.is_empty() && is_past_statement(line) {
                break;
            }
            let mut rest = line.as_str();
            if let Some(found) = label.captures(line) {
                let after = &line[found.get(3).map_or(found[0].len(), |it| it.start())..];
                let has_colon = found.get(2).is_some();
                (part, rest) = match (&found[1][..3], part) {
                    // The story may describe a custom judge's input under the same label.
                    ("Inp", Part::Story) if !after.is_empty() && !after.contains('=') => {
                        (part, rest)
                    }
                    ("Inp", _) => {
                        page.has_labels |= is_numbered && has_colon;
                        page.examples.push(Example::default());
                        (Part::Input, after)
                    }
                    ("Out", Part::Input) => (Part::Output, after),
                    ("Exp", Part::Output) => (Part::Explanation, after),
                    ("Exa", _) if after.is_empty() || part != Part::Story => {
                        page.has_example_heading = true;
                        is_numbered =
                            has_colon && found[1].ends_with('1') && page.examples.is_empty();
                        (Part::Explanation, after)
                    }
                    ("Con", _) => (Part::Constraints, after),
                    ("Fol", Part::Story) => continue,
                    ("Fol", _) => (Part::Aside, after),
                    // Old statements have their constraints under this heading.
                    ("Not", Part::Output | Part::Explanation) if after.is_empty() => {
                        (Part::Constraints, after)
                    }
                    _ => (part, rest),
                };
            }
            page.add(part, rest, is_flat);
        }
        page.examples.retain(|it| !it.output.is_empty());
        page
    }

    /// Gives the position of the line after the title. Markdown may have front matter above it.
    fn take_title(&mut self, lines: &[String]) -> usize {
        let numbered = pattern!(r"^(?:Q?[0-9]{1,4}\. +)(.{1,100}?)[ 🔒]*$");
        let head = lines.iter().take(40).take_while(|it| it.len() < 250 && !it.ends_with('.'));
        let found = head.enumerate().find_map(|(at, line)| {
            let prose = text::prose(line);
            let title = numbered.captures(&prose).map(|it| it[1].to_owned());
            let is_heading = line.starts_with("# ") && !prose.starts_with("Example");
            Some((at, title.or(is_heading.then_some(prose))?))
        });
        let Some((at, title)) = found else { return 0 };
        self.title = Some(title);
        at + 1
    }

    fn add(&mut self, part: Part, line: &str, is_flat: bool) {
        let prose = || text::prose(&line[..line.floor_char_boundary(MAX_LINE_LENGTH)]);
        let is_twin = || line.contains("question is the same as");
        let values = text::values(line) + "\n";
        match (part, self.examples.last_mut()) {
            _ if values == "\n" => {}
            (Part::Input, Some(example)) => example.input += &values,
            (Part::Output, Some(example)) => example.output += &values,
            (Part::Explanation, Some(example)) => example.explanation += &format!("{}\n", prose()),
            (Part::Story, _) if self.story.len() < MAX_LINES => {
                let line = if is_flat { text::raise_story(&prose()) } else { prose() };
                self.story.extend(text::sentences(&line).into_iter().take(MAX_LINES));
            }
            (Part::Constraints, _) if self.constraints.len() < MAX_LINES && !is_twin() => {
                let line = match is_flat {
                    true => text::raise_bounds(&text::raise_story(&prose()), &mut self.guesses),
                    false => prose(),
                };
                self.constraints.extend((!line.is_empty()).then_some(line));
            }
            _ => {}
        }
    }

    /// Other judges have the words Input and Output too, but over bare values.
    pub fn is_leetcode(&self) -> bool {
        let named = pattern!(r#"^(?:[A-Za-z_]\w* ?= ?[\["]|\[ ?"[A-Z]\w*" ?,)"#);
        let is_named = |it: &Example| {
            named.is_match(&it.input)
                || pattern!(r"^[A-Za-z_]\w* = ").is_match(&it.input)
                    && (self.has_example_heading || !self.constraints.is_empty())
        };
        self.examples.first().is_some_and(|it| self.has_labels || is_named(it))
    }

    /// The story's sentences and the constraints.
    pub fn told(&self) -> impl Iterator<Item = &String> + Clone {
        self.story.iter().chain(&self.constraints)
    }

    pub fn says(&self, pattern: &regex::Regex) -> bool {
        self.told().any(|it| pattern.is_match(it))
    }
}

/// What the site, or a repository, has under the statement.
fn is_past_statement(line: &str) -> bool {
    pattern!(concat!(
        r"^(?:Seen this question|(?:Accepted|Submissions|Acceptance Rate) *[0-9.,/KM% ]*$",
        r"|[#* ]*(?:(?:My |[A-Z][a-z+]+ )?Solutions?|Approach|Intuition|Code|Editorial|Hints?",
        r"|(?:Related )?Topics|Companies|Similar Questions|Discussion)(?: ?\(?[0-9]+\)?)?[:* ]*$",
        r"|#+ +(?:Solution|Approach)|Copyright ©|class Solution)"
    ))
    .is_match(line)
}
