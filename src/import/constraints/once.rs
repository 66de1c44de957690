//! Letters that occur exactly once, such as the start of a maze.

use super::skeleton::{Skeleton, expand};
use crate::import::fact::{Claim, Expr, Fact, Measure, Place};
use crate::import::markup::Line;
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::Type;
use crate::text::{Words, say};

/// The facts of a clause such as `"S"와 "T"는 한 번씩 나옵니다`. With no field named, it is
/// about the only one whose examples keep it, or the only such one in the `topic`.
pub fn read(table: &Table, skeleton: &Skeleton, topic: &[usize]) -> Option<Vec<Fact>> {
    let clause = pattern!(expand(concat!(
        "^(?:(?<before>{E})(?:에는|에서|에|[은는]))?(?:문자)?(?<letters>{S}(?:(?:,|와|과|,?and){S})*)",
        "(?:[은는이가을를](?:(?<after>{E})에)?(?:각각|항상|반드시|정확히|오직|단|딱)*(?:한번|하나|한개|(?<count>{E})[개번])씩?만?",
        "(?:나옵|나오|등장[합하]|나타[납나]|존재[합하]|주어[집지]|포함[합하]|(?:들어|포함되어)?있[습으])(?:니다|며)",
        "|(?:each)?(?:appears?|occurs?)exactlyonce(?:each)?(?:in(?<within>{E}))?)$"
    )))
    .captures(&skeleton.text)?;
    let terms = |name| clause.name(name).map_or(Vec::new(), |it| skeleton.terms(it.as_str()));
    if terms("count").iter().any(|count| *count != Expr::Number(1)) {
        return None;
    }
    let strings = clause["letters"].chars().filter_map(|item| skeleton.string_at(item));
    let letters: Vec<char> = strings.map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let facts =
        |place: &Place| Vec::from_iter(letters.iter().map(|&c| Fact::Once(place.clone(), c)));
    match &["before", "after", "within"].map(terms).concat()[..] {
        [Expr::Of(named)] if named.measure == Measure::Value => Some(facts(&named.place)),
        [] => {
            let is_kept =
                |field: &usize| facts(&Place::field(*field)).iter().all(|it| table.keeps(it));
            let mut kept: Vec<usize> = (0..table.names.len()).filter(is_kept).collect();
            if kept.len() > 1 {
                kept.retain(|field| topic.contains(field));
            }
            <[usize; 1]>::try_from(kept).ok().map(|[field]| facts(&Place::field(field)))
        }
        _ => None,
    }
}

/// Where an unread line speaks of one of something, the letters that each example's grid has once.
/// Each comes with the words for its mark.
pub fn guess<'a>(
    table: &Table,
    mut unread: impl Iterator<Item = (usize, &'a Line)>,
    claims: &[Claim],
) -> Vec<(Claim, Words)> {
    let speaks_of_one =
        pattern!("(?:하나|한 ?[개번곳칸]|1 ?[개번])(?:씩|만| 존재| 있)|유일|(?i-u:exactly on)");
    let Some((line, _)) = unread.find(|(_, line)| speaks_of_one.is_match(&line.text)) else {
        return Vec::new();
    };
    let mut guesses = Vec::new();
    for grid in (0..table.names.len()).map(Place::field) {
        // Lines of one fixed length are described as a list, which cannot say it.
        let is_claimed = |fact: &Fact| claims.iter().any(|it| it.fact == *fact);
        let width = grid.each().length();
        let is_fixed = table.fixed_length(&grid.each()).is_some_and(|length| {
            Fact::length_is(&grid.each(), length).iter().all(is_claimed)
                || claims.iter().all(|it| !it.fact.quantities().contains(&width))
        });
        let is_grid = table.type_at(&grid.each()) == Some(&Type::Str)
            && !is_fixed
            && table.keeps(&Fact::Rectangular(grid.clone()))
            && table.seen(&width).is_some_and(|width| width.1 > 2);
        let has_blanks = !table.keeps(&Fact::Letters(grid.each(), ('!'..='~').collect()));
        for letter in ('!'..='~').filter(|c| is_grid && !has_blanks && !c.is_ascii_digit()) {
            let fact = Fact::Once(grid.clone(), letter);
            if table.inputs.len() > 1 && table.keeps(&fact) && !is_claimed(&fact) {
                let words = say!(
                    "{name} has exactly one `{letter}`",
                    "{name}에 `{letter}` 문자가 정확히 하나 있음",
                    name = table.names[grid.field]
                );
                guesses.push((Claim { line, fact }, words));
            }
        }
    }
    guesses
}
