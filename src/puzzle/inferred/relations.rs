//! What holds between the values of every line of a template, and so has to hold after a cut.

use regex::regex;

use super::structure::{Relation, Structure};
use crate::puzzle::names::Kept;

/// On fewer lines, a relation may hold by chance.
const MANY: usize = 8;
const BRACKETS: [char; 3] = ['(', '[', '{'];
/// Longer lists are not searched for pairs.
const LONGEST: usize = 64;

/// `lines` share a template.
pub fn add(structure: &mut Structure, lines: &[usize]) {
    let pairs =
        BRACKETS.into_iter().flat_map(|a| BRACKETS.map(|b| (a, b))).filter(|it| it.0 != it.1);
    let of_lists = pairs.flat_map(|(a, b)| [Relation::AsLong(a, b), Relation::Indexes(a, b)]);
    for relation in of_lists.chain([Relation::OneDivisor, Relation::Straight]) {
        let holds = |&line: &usize| holds(relation, structure.tokens.line_text(line)) == Some(true);
        if lines.len() >= MANY && lines.iter().all(holds) {
            lines
                .iter()
                .for_each(|&line| structure.relations.entry(line).or_default().push(relation));
            structure.kept.insert(Kept::Relations);
        }
    }
}

/// None if the line has nothing that it is about.
pub fn holds(relation: Relation, line: &str) -> Option<bool> {
    match relation {
        Relation::AsLong(a, b) => Some(length(line, a)? == length(line, b)?),
        Relation::Indexes(a, b) => {
            let highest = lists(line, a).flat_map(numbers).map(i64::unsigned_abs).max()?;
            Some(highest < length(line, b)? as u64)
        }
        Relation::OneDivisor => {
            let all = Some(numbers(line)).filter(|it| (3..=LONGEST).contains(&it.len()))?;
            let divisors =
                |&it: &i64| all.iter().filter(|&&by| it.checked_rem(by) == Some(0)).count();
            // Each number divides itself.
            Some(all.iter().map(divisors).sum::<usize>() == all.len() + 1)
        }
        Relation::Straight => {
            let points = Vec::from_iter(
                regex!(r"-?\d+(?:,-?\d+)+").find_iter(line).map(|it| numbers(it.as_str())),
            );
            let changes =
                |step: &[Vec<i64>]| step[0].iter().zip(&step[1]).filter(|it| it.0 != it.1).count();
            (points.len() > 1).then(|| points.windows(2).all(|step| changes(step) <= 1))
        }
    }
}

fn numbers(text: &str) -> Vec<i64> {
    regex!(r"(?:(?-u:\B)-)?[0-9]+")
        .find_iter(text)
        .filter_map(|it| it.as_str().parse().ok())
        .collect()
}

/// What each innermost pair of these brackets holds.
fn lists(line: &str, opening: char) -> impl Iterator<Item = &str> {
    let all = regex!(r"[(\[{][^()\[\]{}]*[)\]}]").find_iter(line).map(|it| it.as_str());
    all.filter(move |it| it.starts_with(opening)).map(|it| &it[1..it.len() - 1])
}

/// How many numbers the first such list has, or else how many letters.
fn length(line: &str, opening: char) -> Option<usize> {
    let list = lists(line, opening).next()?;
    Some(if list.contains(char::is_numeric) { numbers(list).len() } else { list.chars().count() })
}
