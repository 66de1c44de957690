//! The examples of a statement whose program reads standard input, where there is no table.
//!
//! The fields are the names that the statement mentions, one for each word of a sample.

use super::pattern::pattern;
use super::sections::{Sections, gist};
use super::table::{MAX_FIELDS, Table, common_type};
use crate::spec::{Type, Value};

pub struct Sample {
    pub input: String,
    pub output: String,
}

pub struct Samples {
    pub table: Table,
    pub samples: Vec<Sample>,
    /// How many fields each line of the input has.
    pub layout: Vec<usize>,
}

pub fn find(sections: &Sections) -> Option<Samples> {
    let samples = samples(sections);
    let layout_of = |sample: &Sample| -> Vec<usize> {
        let counts = sample.input.lines().map(|line| line.split_whitespace().count());
        counts.filter(|&count| count > 0).collect()
    };
    let layout = layout_of(samples.first()?);
    let names = names(sections);
    let fits =
        names.len() == layout.iter().sum::<usize>() && (1..MAX_FIELDS).contains(&names.len());
    if !fits || samples.iter().any(|sample| layout_of(sample) != layout) {
        return None;
    }
    let words: Vec<Vec<&str>> =
        samples.iter().map(|sample| sample.input.split_whitespace().collect()).collect();
    let mut table =
        Table { names: Vec::new(), types: Vec::new(), inputs: vec![Vec::new(); samples.len()] };
    for (at, name) in names.iter().enumerate() {
        let column = || words.iter().map(|words| words[at]);
        let numbers: Option<Vec<Value>> =
            column().map(|w| w.parse().ok().map(Value::Int)).collect();
        let values = numbers.unwrap_or_else(|| column().map(|w| Value::Str(w.into())).collect());
        table.add_field(name, common_type(&[&values[0]]).unwrap_or(Type::Str));
        table.inputs.iter_mut().zip(values).for_each(|(input, value)| input.push(value));
    }
    Some(Samples { table, samples, layout })
}

fn samples(sections: &Sections) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    let mut is_output = false;
    for line in sections.examples.iter().filter(|line| !line.text.starts_with("```")) {
        let label = gist(&line.text);
        match (label.trim_end_matches(|c: char| c.is_ascii_digit()), samples.last_mut()) {
            ("입력", _) => {
                samples.push(Sample { input: String::new(), output: String::new() });
                is_output = false;
            }
            ("출력", _) => is_output = true,
            (_, Some(Sample { input, output })) => {
                *if is_output { output } else { input } += &format!("{}\n", line.text);
            }
            (_, None) => {}
        }
    }
    for text in samples.iter_mut().flat_map(|sample| [&mut sample.input, &mut sample.output]) {
        *text = format!("{}\n", text.trim_matches('\n'));
    }
    samples.retain(|sample| !sample.output.trim().is_empty());
    samples
}

/// The names that the constraints have, in the order in which the story brings them up.
fn names(sections: &Sections) -> Vec<&str> {
    let name = pattern!(r"[A-Za-z_][A-Za-z0-9_]*");
    let start = sections.story.iter().rposition(|line| gist(&line.text) == "문제설명").unwrap_or(0);
    let [told, constrained] = [&sections.story[start..], &sections.constraints].map(|lines| {
        let words = lines.iter().flat_map(|line| name.find_iter(&line.text));
        words.map(|word| word.as_str()).take(1000).collect::<Vec<_>>()
    });
    let mut names = Vec::new();
    for &word in told.iter().chain(&constrained) {
        if constrained.contains(&word) && !names.contains(&word) {
            names.push(word);
        }
    }
    names
}
