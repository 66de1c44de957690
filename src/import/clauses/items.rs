//! Facts about how the items of a list, or the letters of a string, stand to one another.

use super::names::{Index, Names, depth};
use crate::import::fact::{Expr, Fact, Place, Step};
use crate::import::formula::{Name, Relation, Term};
use crate::model::Value;

/// That one letter of a string or a grid, such as `C_{x,y}`, is or is not `letter`.
pub fn letter_is(names: Names, name: &Name, letter: &str, is: bool) -> Option<Fact> {
    let binding = names
        .binding(name)
        .filter(|it| names.is_letter(name, it) && name.indices.len() == depth(it) + 1)?;
    let index = |it: &Term| {
        Some(
            names
                .expr(it, None)
                .filter(|it| it.quantities().iter().all(|it| it.place.path.is_empty()))?
                .plus(-1),
        )
    };
    let indices = name.indices.iter().map(index).collect::<Option<_>>()?;
    Some(Fact::Item {
        of: Place::field(binding.place.field),
        indices,
        value: Value::Str(letter.parse::<char>().ok()?.into()),
        is,
    })
}

pub fn apart(names: Names, a: &Name, b: &Name) -> Option<Vec<Fact>> {
    let names = Names { has_dots: true, ..names };
    let mut places = [names.place(a)?, names.place(b)?];
    places.sort();
    places
        .iter()
        .all(|it| it.path == [Step::Each])
        .then(|| vec![Fact::Apart(Place::field(places[1].field), places[0].field)])
}

/// That no two items at `places` are the same. Several places are members of one row.
pub fn distinct(places: Vec<Place>) -> Option<Fact> {
    match &places[..] {
        [place] if let Some((list, Step::Each)) = place.parent() => Some(Fact::Distinct(list)),
        _ => {
            let is_member = |it: &Place| {
                matches!(it.path[..], [Step::Each, Step::At(_)]) && it.field == places[0].field
            };
            (!places.is_empty() && places.iter().all(is_member)).then_some(Fact::DistinctBy(places))
        }
    }
}

/// That the items at `place` are in order.
pub fn sorted(place: &Place, is_descending: bool, is_strict: bool) -> Option<Vec<Fact>> {
    let order = match place.parent()? {
        (list, Step::Each) if is_descending => Fact::Descending(list),
        (list, Step::Each) => Fact::Ascending(list),
        _ => {
            Some(Fact::SortedBy(place.clone(), is_descending)).filter(|_| place.path.len() == 2)?
        }
    };
    Some([order].into_iter().chain(distinct(vec![place.clone()]).filter(|_| is_strict)).collect())
}

pub fn rows_differ(names: Names, a: &[Term], b: &[Term]) -> Option<Vec<Fact>> {
    let pairs = || a.iter().zip(b);
    let crossed = |(a, b): (&Term, &Term)| {
        let (a, b) = a
            .as_name()
            .zip(b.as_name())
            .filter(|(a, b)| a.base == b.base && a.indices != b.indices)?;
        names.place(a).filter(|it| Some(*it) == names.place(b)).cloned()
    };
    if let Some(places) = pairs().map(crossed).collect() {
        return distinct(places).map(|it| vec![it]);
    }
    let items = a
        .iter()
        .chain(b)
        .flat_map(Term::names)
        .filter(|it| names.binding(it).is_some_and(|it| depth(it) > 0));
    let counters = items.filter_map(|it| names.counter(it.indices.first()?));
    let is_aligned = counters.clone().all(|it| Some(it) == counters.clone().next());
    let exprs = pairs().map(|(a, b)| names.expr(a, None).zip(names.expr(b, None)));
    Some(vec![Fact::AnyDiffers(
        exprs.collect::<Option<Vec<(Expr, Expr)>>>().filter(|_| is_aligned)?,
    )])
}

/// A relation between two items of one list, or any two of two lists.
pub fn among_items(names: Names, a: &Name, relation: Relation, b: &Name) -> Option<Vec<Fact>> {
    let (first, second) =
        names.binding(a).zip(names.binding(b)).filter(|(a, b)| depth(a) > 0 && depth(b) > 0)?;
    let changes: Vec<usize> = (0..a.indices.len().min(b.indices.len()))
        .filter(|&at| a.indices[at] != b.indices[at])
        .collect();
    let last = *changes.last()?;
    let counters = names.counter(&a.indices[last]).zip(names.counter(&b.indices[last]));
    let are_crossed = counters.is_some_and(|(a, b)| a.0 != b.0) && !names.has_dots;
    let (place, grid) = (&first.place, Place::field(first.place.field));
    let is_strict = relation == Relation::Less;
    match relation {
        Relation::Differs if are_crossed && place != &second.place => apart(names, a, b),
        _ if place != &second.place || names.is_letter(a, first) => None,
        Relation::Equal
            if a.indices.iter().eq(b.indices.iter().rev()) && place.path == [Step::Each; 2] =>
        {
            Some(vec![Fact::Symmetric(grid)])
        }
        Relation::Differs if are_crossed && changes.len() > 1 => {
            Some(vec![Fact::DistinctCells(grid)])
        }
        _ if changes.len() > 1 || last + 1 != depth(first) => None,
        Relation::Differs if are_crossed => Some(vec![distinct(vec![place.clone()])?]),
        Relation::Less | Relation::AtMost if names.has_dots => {
            let numbers = a.indices[last].as_number().zip(b.indices[last].as_number());
            sorted(
                place,
                numbers.map_or(b.indices[last].as_number().is_some(), |(a, b)| a > b),
                is_strict,
            )
        }
        Relation::Less | Relation::AtMost => {
            let ((i, before), (j, after)) = counters?;
            let is_next = i == j
                && before.abs_diff(after) == 1
                && names.index(a, first) != Some(Index::At(-1));
            is_next.then(|| sorted(place, before > after, is_strict))?
        }
        _ => None,
    }
}
