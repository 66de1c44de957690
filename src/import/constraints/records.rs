//! Finds the strings that are records or commands, such as `"kim lee"` or `"U 2"`.
//!
//! The examples tell how many words a string has. Each word becomes a field of a table of its own,
//! so the lines that bound it are read as any others are.

use std::collections::BTreeMap;

use crate::import::fact::{Claim, Expr, Fact, Measure, Place};
use crate::import::markup::Line;
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::{Type, Value};

const MAX_WORDS: usize = 10;
const MAX_COMMANDS: usize = 6;
/// Each string gets a copy of its example, so the examples' text must be short.
const MAX_EXAMPLE_BYTES: usize = 8000;
/// Fewer strings than this have one shape too easily by chance.
const ENOUGH_STRINGS: usize = 3;

pub struct Record {
    pub place: Place,
    pub separator: char,
    /// One, or else one for each command.
    pub variants: Vec<Variant>,
    pub(super) lines: Option<Passage>,
}

/// The position of a template's line, and the lines from it on.
type Passage = (usize, Vec<Line>);

pub struct Variant {
    /// The puzzle's fields and then one for each word, with an input for each example string.
    pub table: Table,
    /// The field of the first word.
    pub first: usize,
    /// What the statement says of the words.
    pub facts: Vec<Fact>,
}

/// The words of a string, and which example it is from.
type Words<'a> = (usize, Vec<&'a str>);

impl Record {
    pub fn is_one_word(&self) -> bool {
        self.variants.iter().all(|it| it.table.names.len() == it.first + 1)
    }

    /// Whether `fact` is about one word, and names no field but those before the record's.
    pub(super) fn can_say(&self, fact: &Fact) -> bool {
        let is_word = |place: &Place| place.field >= self.variants[0].first;
        let bounds = |own: &Expr, bound: &Expr| {
            let is_earlier =
                |place: &Place| place.field < self.place.field && place.path.is_empty();
            own.shifted().is_some_and(|(own, _)| is_word(&own.place))
                && bound.quantities().iter().all(|it| is_earlier(&it.place))
        };
        match fact {
            Fact::AtMost(a, b) => bounds(a, b) || bounds(b, a),
            Fact::Natural(quantity) => is_word(&quantity.place),
            Fact::Letters(place, _) | Fact::Choices(place, _) => is_word(place),
            Fact::Pick(place, source) => is_word(place) && *source < self.place.field,
            _ => false,
        }
    }
}

pub fn find(table: &Table, lines: &[Line], claims: &[Claim]) -> Vec<Record> {
    let bytes: usize = table.inputs.iter().flatten().map(|value| value.to_string().len()).sum();
    let places = (0..table.names.len()).map(|field| table.leaves(&Place::field(field)));
    let strings =
        places.filter(|it| table.type_at(it) == Some(&Type::Str) && bytes <= MAX_EXAMPLE_BYTES);
    strings.filter_map(|place| record(table, place, lines, claims)).collect()
}

fn record(table: &Table, place: Place, lines: &[Line], claims: &[Claim]) -> Option<Record> {
    let values = table.examples().enumerate().flat_map(|(example, view)| {
        view.values(&place).into_iter().filter_map(move |value| Some((example, value.as_str()?)))
    });
    let values: Vec<(usize, &str)> = values.collect();
    let separator =
        if values.iter().all(|it| it.1.contains(',') && !it.1.contains(' ')) { ',' } else { ' ' };
    let strings: Vec<Words> =
        values.iter().map(|(at, it)| (*at, it.split(separator).collect())).collect();
    let width = strings.iter().map(|it| it.1.len()).max().filter(|&it| it <= MAX_WORDS)?;
    let is_even = strings.iter().all(|it| it.1.len() == width);
    // A time or a date is a record even as one word.
    let is_stamp =
        |text: &str| pattern!("^[0-9]+(?:(?::[0-9]{2})+|(?:[-./][0-9]{2}){2})$").is_match(text);
    let has_parts = width > 1 || values.iter().all(|it| is_stamp(it.1));
    let is_plain = values.iter().all(|it| !it.1.contains(char::is_control));
    if !has_parts || !is_plain || strings.iter().any(|it| it.1.contains(&"")) {
        return None;
    }
    let template = template(table, place.field, lines, separator, width).filter(|_| is_even);
    let is_stated = |test: &dyn Fn(&Fact) -> bool| claims.iter().any(|claim| test(&claim.fact));
    let is_listed =
        is_stated(&|it| matches!(it, Fact::Choices(it, _) | Fact::Pick(it, _) if *it == place));
    let is_text = is_stated(&|it| matches!(it, Fact::Letters(it, _) if *it == place))
        && is_stated(&|it| {
            it.quantities().iter().any(|q| q.place == place && q.measure == Measure::Length)
        });
    let is_shown = width == 1 || !is_text && strings.len() >= ENOUGH_STRINGS;
    if is_listed || template.is_none() && !is_shown {
        return None;
    }
    let mut commands: BTreeMap<&str, Vec<Words>> = BTreeMap::new();
    for string in &strings {
        commands.entry(string.1[0]).or_default().push(string.clone());
    }
    let is_by_command = width > 1
        && commands.len() <= MAX_COMMANDS.min(strings.len() - 1)
        && commands.keys().all(|word| word.chars().all(|c| c.is_ascii_alphabetic()))
        && commands.values().all(|all| all.iter().all(|it| it.1.len() == all[0].1.len()))
        && (!is_even || takes_own_values(&commands));
    let (names, lines) = template.unzip();
    let (variants, lines) = match is_by_command {
        true => (commands.values().map(|strings| variant(table, strings, &[])).collect(), None),
        false if is_even => (vec![variant(table, &strings, &names.unwrap_or_default())], lines),
        false => return None,
    };
    Some(Record { place, separator, variants, lines })
}

/// Whether some command keeps to two numbers, while another takes many: `D 1` beside `I 45`.
fn takes_own_values(commands: &BTreeMap<&str, Vec<Words>>) -> bool {
    let kinds = |strings: &Vec<Words>| {
        let mut numbers: Vec<i64> =
            strings.iter().filter_map(|it| it.1.get(1)?.parse().ok()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers.len()
    };
    commands.values().any(|it| it.len() > 3 && (1..=2).contains(&kinds(it)))
        && commands.values().any(|it| kinds(it) > 3)
}

fn variant(table: &Table, strings: &[Words], names: &[String]) -> Variant {
    let inputs = strings.iter().map(|(example, _)| table.inputs[*example].clone()).collect();
    let mut wider = Table::new(0);
    (wider.names, wider.types, wider.inputs) = (table.names.clone(), table.types.clone(), inputs);
    for at in 0..strings[0].1.len() {
        let words = || strings.iter().map(|it| it.1[at]);
        let number = |word: &str| {
            word.parse().ok().filter(|it: &i64| it.to_string() == word && word.len() < 19)
        };
        let (ty, values) = match words().map(|word| number(word).map(Value::Int)).collect() {
            Some(numbers) => (Type::Int, numbers),
            None => (Type::Str, words().map(|word| Value::Str(word.into())).collect()),
        };
        wider.add_field(&names.get(at).cloned().unwrap_or_else(|| format!("x{at}")), ty, values);
    }
    Variant { table: wider, first: table.names.len(), facts: Vec::new() }
}

/// The names in a template of `width` words, as in `logs의 원소는 "보낸사람 받은사람" 형태`, and the
/// lines that are about them: those from it up to the next template.
fn template(
    table: &Table,
    field: usize,
    lines: &[Line],
    separator: char,
    width: usize,
) -> Option<(Vec<String>, Passage)> {
    let quoted = pattern!(concat!(
        r#"["“]([^"“”]+)["”] ?(?:[와과] 같은 |의 )?(?:형태|형식|꼴|구조)"#,
        "(?:의 문자열|인 문자열|으?로 (?:이루어져|구성되어))?"
    ));
    let mut topic = None;
    let (start, found) = lines.iter().enumerate().find_map(|(at, line)| {
        let mut words = line.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        topic = words.find_map(|word| table.names.iter().position(|it| it == word)).or(topic);
        let found = quoted.captures(&line.text).filter(|_| topic == Some(field))?;
        (found[1].split(separator).count() == width).then_some((at, found))
    })?;
    let names = found[1].split(separator).map(str::to_owned).collect();
    let others = lines[start + 1..].iter().take_while(|line| !quoted.is_match(&line.text));
    let mut first = lines[start].clone();
    first.text = first.text.replacen(&found[0], "문자열 ", 1);
    Some((names, (start, [first].into_iter().chain(others.cloned()).collect())))
}
