//! The lists within lines.
//!
//! No separator is known in advance. Any run of tokens may be cut, if what is then side by side is so
//! somewhere in the lines of that template. From `3 blue, 4 red; 1 green` that allows `3 blue, `, and
//! not `blue, 4 `.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::structure::{EDGE, Joins, Level, List, Structure, Unit, class_of, runs};
use super::tokens::{Kind, Tokens};

/// In a line that has no like, a token is part of a list only if its like come so often.
const REPEATS: usize = 5;
/// So many lines show what all have in common.
const MANY: usize = 8;
/// A few long lines do not show that a line has to be long: the shortest is a minimum only up to this
/// many tokens, or to as many as there are lines.
const LONGEST_MINIMUM: usize = 16;

/// `lines` share a template.
pub fn add(structure: &mut Structure, lines: &[usize]) {
    let tokens = &structure.tokens;
    let lengths = Vec::from_iter(lines.iter().map(|&line| tokens.body(line).len()));
    let width = |&line: &usize| tokens.line_text(line).chars().count();
    let has_one_width = lines.len() > 1 && lines.iter().all(|it| width(it) == width(&lines[0]));
    if has_one_width && lines.len() >= MANY {
        lines.iter().for_each(|&line| structure.is_aligned[line] = true);
    }
    // `toggle 1,2` and `turn on 1,2` differ in length only since they are two templates.
    let mut templates: HashMap<BTreeSet<&str>, HashSet<usize>> = HashMap::new();
    for (&line, &length) in lines.iter().zip(&lengths) {
        templates
            .entry(tokens.body(line).map(|it| tokens.shape(it)).collect())
            .or_default()
            .insert(length);
    }
    let has_one_length = lines.len() > 1 && templates.values().all(|it| it.len() == 1);
    // Blanks between marks are part of a picture.
    let is_picture = |&line: &usize| {
        let text = tokens.line_text(line);
        text.starts_with(' ') && !text.contains(char::is_alphanumeric)
    };
    let nestings = Vec::from_iter(lines.iter().map(|&line| nesting(tokens, line)));
    let nestings = nestings.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default();
    let arities = Vec::from_iter(nestings.iter().flat_map(|it| &it.1));
    let has_one_arity =
        arities.len() >= MANY && arities.iter().all(|&it| it == arities[0] && *it > 0);
    if has_one_width || has_one_length || has_one_arity || lines.iter().any(is_picture) {
        return;
    }

    let is_alone = lines.len() == 1;
    let is_spelled = |&line: &usize| tokens.is_spelled[line];
    // A name in capitals does not take the place of a rare word of the template.
    let has_cases = !is_alone && !lines.iter().any(is_spelled);
    let is_capital = |it| has_cases && tokens.text_of(it).chars().all(char::is_uppercase);
    let shape = |it| if is_alone { tokens.plain_shape(it) } else { tokens.shape(it) };
    let class = |it| class_of((shape(it), is_capital(it)));
    let classes =
        Vec::from_iter(lines.iter().map(|&it| Vec::from_iter(tokens.body(it).map(class))));
    let is_marks =
        |&line: &usize| tokens.of_kind(line, Kind::Mark).count() * 10 > tokens.body(line).len() * 9;
    let width = if lines.iter().all(|it| is_spelled(it) || is_marks(it)) { 2 } else { 3 };
    let mut seen = HashSet::from_iter(classes.iter().flat_map(|it| runs(it, width)));
    if is_alone && width == 2 {
        seen.extend(
            HashSet::<&u64>::from_iter(&classes[0])
                .into_iter()
                .flat_map(|&it| [vec![EDGE, it], vec![it, EDGE]]),
        );
    }
    let shortest = lengths
        .iter()
        .copied()
        .min()
        .filter(|&it| !is_alone && it <= LONGEST_MINIMUM.max(lines.len()));
    // An item comes with a separator, so an odd number of items is a length of 1 in each 4.
    let step = [4, 2].into_iter().find(|step| {
        lines.len() >= MANY && lengths.iter().all(|it| it % step == lengths[0] % step)
    });
    let required =
        if is_alone { fixed_tokens(tokens, lines[0]) } else { shared_tokens(tokens, lines) };
    let seen = Arc::new(seen);
    for (index, (&line, classes)) in lines.iter().zip(classes).enumerate() {
        let units = tokens.body(line).map(|key| Unit { key, tokens: Vec::new() }).collect();
        let nesting = nestings.get(index).map(|it| it.0.clone()).unwrap_or_default();
        let joins = Some(Joins { classes, nesting, seen: seen.clone(), width });
        let list = List::new(Level::Items, Some(tokens.end(line)), units);
        structure.lists.push(List {
            least: shortest.unwrap_or(1),
            step: step.unwrap_or(1),
            joins,
            ..list
        });
    }
    structure.fixed.extend(required);
}

/// The keywords and marks that each of many lines has once, such as the colon after a label.
fn shared_tokens(tokens: &Tokens, lines: &[usize]) -> Vec<usize> {
    let mut places: HashMap<&str, Vec<(usize, usize)>> = HashMap::new();
    for &line in lines.iter().filter(|_| lines.len() >= MANY) {
        tokens
            .body(line)
            .for_each(|it| places.entry(tokens.shape(it)).or_default().push((line, it)));
    }
    let is_once_a_line = |places: &Vec<(usize, usize)>| places.iter().map(|it| &it.0).eq(lines);
    places.into_values().filter(is_once_a_line).flatten().map(|it| it.1).collect()
}

/// The tokens of a line by itself that are no part of a list: rare ones, and the words of a sentence.
fn fixed_tokens(tokens: &Tokens, line: usize) -> Vec<usize> {
    let (body, mut counts) = (tokens.body(line), HashMap::<&str, usize>::new());
    body.clone().for_each(|it| *counts.entry(tokens.plain_shape(it)).or_default() += 1);
    let is_prose = |it: usize| {
        [Kind::Word, Kind::Blank, Kind::Word]
            .into_iter()
            .zip(it..)
            .all(|(kind, at)| body.contains(&at) && tokens.kind(at) == kind)
    };
    let is_fixed = |&it: &usize| {
        let is_bracket = "([{<>}])".contains(tokens.text_of(it)) && counts.len() <= 2;
        counts[tokens.plain_shape(it)] < REPEATS - usize::from(tokens.kind(it) != Kind::Number)
            && !is_bracket
            || is_prose(it)
            || it >= 2 && is_prose(it - 2)
    };
    body.clone().filter(is_fixed).collect()
}

/// If its brackets are balanced: which are open before each token and at the end, and how many
/// commas each pair has.
fn nesting(tokens: &Tokens, line: usize) -> Option<(Vec<u64>, Vec<usize>)> {
    let (mut open, mut arities) = (vec![(EDGE, "", 0)], Vec::new());
    let mut before = vec![EDGE];
    for token in tokens.body(line) {
        let (text, innermost) = (tokens.text_of(token), open.last_mut()?);
        match text {
            "(" | "[" | "{" => {
                let closing =
                    [("(", ")"), ("[", "]")].iter().find(|it| it.0 == text).map_or("}", |it| it.1);
                let class = class_of((innermost.0, text));
                open.push((class, closing, 0));
            }
            ")" | "]" | "}" => arities.push(open.pop().filter(|it| it.1 == text)?.2),
            "," => innermost.2 += 1,
            _ => {}
        }
        before.push(open.last()?.0);
    }
    (open.len() == 1).then_some((before, arities))
}
