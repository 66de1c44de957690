//! Sorts a page under the headings that most judges share, and gathers its samples.
//!
//! Copied text does not show what is a heading, so headings are known by their words.

use std::collections::BTreeMap;

use crate::import::examples::Sample;
use crate::import::markup::{Block, Copied, gist};
use crate::import::pattern::pattern;
use crate::import::task::Task;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Story,
    Constraints,
    Input,
    Output,
    Interaction,
    Examples,
    SampleInput,
    SampleOutput,
    Note,
}

const HEADINGS: &[(Section, &[&str])] = &[
    (Section::Story, &["problemstatement", "problem", "statement", "description", "問題文"]),
    (Section::Constraints, &["constraints", "constraint", "制約"]),
    (Section::Input, &["input", "inputs", "inputformat", "inputspecification", "入力"]),
    (Section::Output, &["output", "outputs", "outputformat", "outputspecification", "出力"]),
    (Section::Interaction, &["interaction", "interactionprotocol", "inputandoutput", "入出力"]),
    (Section::Examples, &["example", "examples", "sample", "samples", "sampletests"]),
    (Section::SampleInput, &["sampleinput", "exampleinput", "inputexample", "入力例"]),
    (Section::SampleOutput, &["sampleoutput", "exampleoutput", "outputexample", "出力例"]),
    (Section::Note, &["note", "notes", "explanation", "scoring", "partialscore", "注記", "部分点"]),
];

/// The blocks under each heading. Those above the first have none.
pub struct Sections<'a> {
    parts: Vec<(Option<Section>, Vec<&'a Block>)>,
    /// The number in a heading such as `Sample Input 2`, by the position of its part.
    numbers: BTreeMap<usize, u32>,
    /// It has a heading such as `Sample Input 1`.
    pub names_samples: bool,
}

fn heading(line: &str) -> Option<Section> {
    let gist = gist(Some(line).filter(|it| it.len() < 60 && !it.trim_end().ends_with('.'))?);
    let words = gist.trim_end_matches("copy");
    let bare = words.trim_end_matches(|c: char| c.is_numeric());
    Some(match HEADINGS.iter().find(|it| it.1.contains(&bare))?.0 {
        Section::Input if bare != gist => Section::SampleInput,
        Section::Output if bare != gist => Section::SampleOutput,
        section => section,
    })
}

fn text(block: &Block) -> &str {
    let (Block::Text(text) | Block::Verbatim(text)) = block;
    text
}

impl<'a> Sections<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let mut sections = Self {
            parts: vec![(None, Vec::new())],
            numbers: BTreeMap::new(),
            names_samples: false,
        };
        for (at, block) in blocks.iter().enumerate() {
            // A page's header names the streams under the same two words.
            let next = blocks[at + 1..].iter().take(4).map(text).find(|it| !it.trim().is_empty());
            let names_stream = next.is_some_and(|it| {
                pattern!(r"^ *(?:standard (?:in|out)put|std(?:in|out)|[a-z]+\.(?:txt|in|out)) *$")
                    .is_match(it)
            });
            let is_past_output = sections.has(Section::Output) || sections.has(Section::Examples);
            let section = match block {
                Block::Text(line) if !names_stream => heading(line),
                _ => None,
            };
            sections.names_samples |=
                section == Some(Section::SampleInput) && !gist(text(block)).starts_with("input");
            match section {
                // A page in two languages has the English last.
                Some(Section::Story)
                    if sections.names_samples && gist(text(block)) == "problemstatement" =>
                {
                    sections.parts.truncate(1);
                    sections.numbers.clear();
                    sections.parts.push((section, Vec::new()));
                }
                Some(Section::Input) if is_past_output => {
                    sections.parts.push((Some(Section::SampleInput), Vec::new()))
                }
                Some(Section::Output) if is_past_output => {
                    sections.parts.push((Some(Section::SampleOutput), Vec::new()))
                }
                Some(_) => sections.parts.push((section, Vec::new())),
                None => {
                    sections.parts.iter_mut().last().into_iter().for_each(|it| it.1.push(block))
                }
            }
            let digits = section.and_then(|_| pattern!("[0-9]+").find(text(block)));
            let number = digits.and_then(|it| it.as_str().parse().ok());
            sections.numbers.extend(number.map(|it| (sections.parts.len() - 1, it)));
        }
        sections
    }

    fn has(&self, section: Section) -> bool {
        self.parts.iter().any(|it| it.0 == Some(section))
    }

    fn under(&self, section: Option<Section>) -> impl Iterator<Item = &Vec<&'a Block>> {
        self.parts.iter().filter(move |it| it.0 == section).map(|it| &it.1)
    }

    fn joined(&self, section: Option<Section>) -> String {
        self.under(section).flatten().map(|it| text(it)).collect::<Vec<_>>().join("\n")
    }

    /// Whether the page describes the input and output of a program.
    pub fn is_of_a_program(&self) -> bool {
        let has_both = |a, b| self.has(a) && self.has(b);
        has_both(Section::Input, Section::Output)
            || self.has(Section::Interaction)
            || has_both(Section::Input, Section::SampleInput)
    }

    pub fn input_text(&self) -> String {
        self.joined(Some(Section::Input))
    }

    /// With `has_formats`, what is not prose under the input's heading pictures its format.
    pub fn task(&self, has_formats: bool) -> Task {
        let samples = self.samples();
        let described = self.joined(Some(Section::Constraints)) + "\n" + &self.input_text();
        let output = self.joined(Some(Section::Output));
        let has_formulas =
            described.contains('$') || pattern!(r"\$[^$]*\^[^$]*\$").is_match(&output);
        let copied = (!has_formulas).then(|| Copied::of(&described, &samples));
        let lines = |text: &str| -> Vec<String> {
            let lines = copied
                .as_ref()
                .map_or_else(|| text.lines().map(Into::into).collect(), |it| it.prose(text));
            let bare = |line: &String| {
                pattern!(r"^[ \t]*(?:[-*+•] +)?|\*\*").replace_all(line, "").into_owned()
            };
            lines.iter().map(bare).filter(|line: &String| !line.trim().is_empty()).collect()
        };
        let (mut prose, mut formats) = (String::new(), Vec::<String>::new());
        let mut is_open = false;
        for block in self.under(Some(Section::Input)).flatten() {
            let is_bare = copied.is_some() && !is_prose(text(block)) && !breaks_off(&prose);
            match (block, formats.last_mut()) {
                (Block::Verbatim(format), _) => formats.push(format.clone()),
                (Block::Text(line), Some(format)) if has_formats && is_bare && is_open => {
                    *format += &format!("{line}\n")
                }
                (Block::Text(line), _) if has_formats && is_bare => {
                    formats.push(format!("{line}\n"))
                }
                (Block::Text(line), _) => prose += &format!("{line}\n"),
            }
            is_open = is_bare;
        }
        let marked = |format: String| match &copied {
            _ if format.contains('$') => format,
            Some(copied) => copied.format(&format),
            None => Copied::of(&format, &[]).format(&format),
        };
        let [header, story] = [None, Some(Section::Story)].map(|it| self.joined(it));
        Task {
            judge: None,
            story: lines(if story.is_empty() { &header } else { &story }),
            header: header.lines().filter(|it| !it.trim().is_empty()).map(Into::into).collect(),
            constraints: lines(&self.joined(Some(Section::Constraints))),
            input: lines(&prose),
            formats: formats.into_iter().filter(|it| !it.trim().is_empty()).map(marked).collect(),
            output: lines(&output),
            notes: self.joined(Some(Section::SampleOutput))
                + "\n"
                + &self.joined(Some(Section::Note)),
            samples,
            has_interaction: self.has(Section::Interaction),
            is_flat: copied.is_some() && !described.contains('^'),
        }
    }

    fn samples(&self) -> Vec<Sample> {
        let texts = |section| {
            // A block may have a label of its own right under its heading. An output may be empty.
            let is_label = |at: usize| {
                let is_blank =
                    |it: &&Block| matches!(it, Block::Text(line) if line.trim().is_empty());
                let is_empty = self.parts[at].1.iter().all(is_blank);
                is_empty && self.parts.get(at + 1).is_some_and(|next| next.0 == Some(section))
            };
            let parts = self.parts.iter().enumerate();
            let parts = parts.filter(move |(at, part)| part.0 == Some(section) && !is_label(*at));
            let is_output = section == Section::SampleOutput;
            Vec::from_iter(parts.map(|(at, part)| {
                (self.numbers.get(&at), sample(&part.1, is_output, self.names_samples))
            }))
        };
        let [inputs, outputs] = [Section::SampleInput, Section::SampleOutput].map(texts);
        // A picture in an explanation may have a sample's label again, and an output may be missing.
        let are_numbered = inputs.iter().chain(&outputs).all(|it| it.0.is_some());
        let samples = inputs.iter().enumerate().filter_map(|(at, (number, input))| {
            let is_same = |it: &&(Option<&u32>, String)| it.0 == *number;
            let output = match are_numbered {
                true if inputs[..at].iter().any(|it| is_same(&it)) => None,
                true => outputs.iter().find(is_same),
                false => outputs.get(at),
            };
            Some(Sample { input: input.clone(), output: output?.1.clone() })
        });
        samples.filter(|it| !it.input.trim().is_empty()).collect()
    }
}

/// Whether copying broke the last line of `prose` before a formula.
fn breaks_off(prose: &str) -> bool {
    prose.ends_with(" \n") && !prose.trim_end().ends_with(['.', ':', '。', '：'])
}

fn is_prose(line: &str) -> bool {
    pattern!(r"[ぁ-ん]|[a-z]{2,},? [a-z]{2,} |[a-z]{3}[.:] *$").is_match(line)
}

/// Without markup, only its look tells where an output ends and its explanation starts.
/// With `are_explained`, that may follow any output, and else only the page's footer may.
fn sample(blocks: &[&Block], is_output: bool, are_explained: bool) -> String {
    let is_label =
        |it: &&&Block| matches!(it, Block::Text(line) if matches!(line.trim(), "" | "Copy"));
    let mut blocks = blocks.iter().skip_while(is_label).peekable();
    let lines: Vec<&str> = match blocks.peek() {
        Some(Block::Verbatim(text)) => text.lines().map(str::trim_end).collect(),
        _ => {
            let raw = Vec::from_iter(blocks.map(|it| text(it)).filter(|it| it.trim() != "Copy"));
            let first = raw.first().copied().unwrap_or_default();
            // A copied line breaks off with a blank before each formula.
            let wordy =
                pattern!(r"[^ -~]|[A-Za-z]{2,},? [A-Za-z]|[A-Za-z0-9)}][:,=]|[a-z0-9)]\.$|. $");
            let explains = |line: &&str| {
                let is_sentence = pattern!(r"[ぁ-ん]|(?:[A-Za-z]+,? ){6}").is_match(line);
                let is_unlike = wordy.is_match(line) && !wordy.is_match(first)
                    || is_prose(line) && !is_prose(first);
                if are_explained {
                    is_sentence || is_unlike
                } else {
                    line.starts_with("Codeforces (c)")
                }
            };
            raw.iter().take_while(|it| !(is_output && explains(it))).map(|it| it.trim()).collect()
        }
    };
    format!("{}\n", lines.join("\n").trim_matches('\n'))
}
