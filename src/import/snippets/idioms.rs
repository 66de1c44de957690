//! The comparisons that are about something other than each item of a list.

use super::names::{Names, Snippet};
use crate::import::fact::{Expr, Fact, Place};
use crate::import::formula::{Chain, Relation};
use crate::import::pattern::pattern;
use crate::model::{Type, Value};
use crate::spec::literal;

/// `a[i] != a[j]`, `g[i][j] == g[j][i]`, `g[i][i] == 0`, and the rows of a triangle.
pub fn on_whole_list(names: &Names, text: &str) -> Option<Vec<Fact>> {
    let name = pattern!(r"^\w+").find(text)?.as_str();
    let [list] = names.places_of(name)?.try_into().ok()?;
    let shape = text.replace(' ', "").replace(&format!("{name}["), "[");
    if ["[i].length==[i-1].length+1", "[i].length==i+1", "[0].length==1"].contains(&&*shape) {
        let position = Expr::from(list.position()).plus(1);
        return Some(Fact::equal(list.each().length().into(), position).into());
    }
    let fact = match shape.strip_prefix("[i][i]==") {
        Some(value) => Fact::Diagonal(list, value.parse().ok()?),
        None if shape == "[i][j]==[j][i]" => Fact::Symmetric(list),
        None if shape == "[i]!=[j]" => Fact::Distinct(list),
        None => return None,
    };
    Some(vec![fact])
}

/// `s[0] == '1'`, or `grid[0][0] == grid[m - 1][n - 1] == 0`.
pub fn items(names: &Names, text: &str) -> Option<Vec<Fact>> {
    let (subjects, sign, value) = pattern!(r#"^(.*\]) ?(==?|!=) ?(-?[0-9]+|'.'|"."|true|false)$"#)
        .captures(text)
        .map(|it| it.extract::<3>().1.into())?;
    let value = literal::parse(value).ok()?;
    let item = |subject: &str| {
        let (name, indices) = subject.trim().strip_suffix(']')?.split_once('[')?;
        let [list] = names.places_of(name)?.try_into().ok()?;
        let (mut place, mut found) = (list.clone(), Vec::new());
        for index in indices.split("][") {
            let [index] = names.exprs_of(index)?.try_into().ok()?;
            let index = index.plus(-names.first_index);
            let is_last = names.table.are_equal(&index, &Expr::from(place.length()).plus(-1));
            let is_constant = index.quantities().is_empty();
            (index.quantities().iter().all(|it| it.place.path.is_empty()) || is_last)
                .then_some(())?;
            found.push(if is_last && !is_constant { Expr::Number(-1) } else { index });
            place = place.each();
        }
        let value = match (&value, names.table.type_at(&place)) {
            (Value::Int(digit), None | Some(Type::Str)) => Value::Str(digit.to_string()),
            (other, _) => other.clone(),
        };
        (list.path.is_empty() && !names.rows.contains(&list)).then(|| Fact::Item {
            of: list,
            indices: found,
            value,
            is: sign != "!=",
        })
    };
    subjects.split("==").map(item).collect()
}

/// `1 <= low <= high <= 10^22`, where the names are strings of digits.
pub fn numerals(names: &Names, snippet: &Snippet, chain: &Chain) -> Option<Vec<Fact>> {
    let [first, middle @ .., last] = &chain.groups[..] else { return None };
    let power = last[0].huge_power().or_else(|| {
        let most = last[0].as_number()?;
        most.checked_ilog10().filter(|&it| 10i128.pow(it) == most)
    })?;
    let least = first[0].as_number().filter(|it| (0..=1).contains(it));
    let text = |term| {
        let [place] = names.places_of(snippet.word(term)?)?.try_into().ok()?;
        names.is_text(&place).then_some(place)
    };
    let texts: Vec<Place> = middle.iter().flatten().map(text).collect::<Option<_>>()?;
    (least.is_some()
        && !texts.is_empty()
        && chain.relations.iter().all(|it| *it == Relation::AtMost))
    .then_some(())?;
    let numeral = |it: &Place| Fact::Numeral { place: it.clone(), least, power, is_strict: false };
    let rises = texts.windows(2).filter(|_| middle.len() == texts.len());
    let rises = rises.map(|it| Fact::AtMost(it[0].value().into(), it[1].value().into()));
    Some(texts.iter().map(numeral).chain(rises).collect())
}
