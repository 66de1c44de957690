//! Settles which lists are rows and which grids are square, and restates the claims to match.

use std::collections::{BTreeMap, BTreeSet};

use crate::import::fact::{Claim, Expr, Fact, Measure, Place, Quantity, Step};
use crate::import::table::{Form, Table};
use crate::model::Type;

const MAX_ROW: usize = 10;
/// Wider lists that the statement says nothing about are more likely a grid's lines than records.
const MAX_UNNAMED_ROW: usize = 5;

#[derive(Default)]
pub struct Outline {
    /// The lists whose members are described one by one, and how many they have.
    pub rows: BTreeMap<Place, usize>,
    /// The square grids, and whether the statement says that they are.
    pub squares: BTreeMap<Place, bool>,
    /// Lines whose bound gave way to a looser one.
    pub overruled: BTreeSet<usize>,
}

impl Outline {
    pub fn new(table: &Table, mut claims: Vec<Claim>) -> (Self, Vec<Claim>) {
        let mut outline = Self::default();
        if !table.written.is_empty() {
            let rows = table.written.iter().filter_map(|(place, it)| {
                if let Form::Row(width) = it.form { Some((place.clone(), width)) } else { None }
            });
            claims.retain(|claim| !matches!(&claim.fact, Fact::AtMost(a, b) if a == b));
            return (Self { rows: rows.collect(), ..outline }, claims);
        }
        if !table.is_in_code {
            outline.overrule(&mut claims);
        }
        for field in (0..table.names.len()).map(Place::field) {
            let (height, width) = (field.length(), field.each().length());
            let square = Fact::equal(height.clone().into(), width.clone().into());
            if square.iter().all(|fact| claims.iter().any(|claim| claim.fact == *fact)) {
                for claim in &mut claims {
                    claim.fact = claim.fact.map(|q| _ = (*q == width).then(|| *q = height.clone()));
                }
                outline.squares.insert(field, true);
            } else if looks_square(table, &field, &claims) {
                outline.squares.insert(field, false);
            } else if let Some((row, _)) = table.leaves(&field).parent()
                && let Some(width) = row_width(table, &row, &claims)
            {
                claims =
                    claims.into_iter().flat_map(|claim| per_member(claim, &row, width)).collect();
                outline.rows.insert(row, width);
            }
        }
        claims.retain(|claim| !matches!(&claim.fact, Fact::AtMost(a, b) if a == b));
        (outline, claims)
    }

    /// Of two fixed bounds on one side of one quantity, the tighter is likely that of a special
    /// case. Its line is left for the user to judge.
    fn overrule(&mut self, claims: &mut Vec<Claim>) {
        let limit = |claim: &Claim| match &claim.fact {
            Fact::AtMost(own, Expr::Number(most)) => {
                own.shifted().map(|(q, by)| ((q.clone(), true), most.saturating_sub(by)))
            }
            Fact::AtMost(Expr::Number(least), Expr::Of(q)) => {
                Some(((q.clone(), false), least.saturating_neg()))
            }
            _ => None,
        };
        let mut loosest: BTreeMap<(Quantity, bool), i128> = BTreeMap::new();
        for (side, room) in claims.iter().filter_map(limit) {
            loosest.entry(side).and_modify(|most| *most = room.max(*most)).or_insert(room);
        }
        claims.retain(|claim| {
            let is_tighter = limit(claim).is_some_and(|(side, room)| room < loosest[&side]);
            self.overruled.extend(is_tighter.then_some(claim.line));
            !is_tighter
        });
    }
}

fn looks_square(table: &Table, grid: &Place, claims: &[Claim]) -> bool {
    let (height, width) = (grid.length(), grid.each().length());
    let is_described = |it: &Quantity| {
        *it == width
            || it.place.field == grid.field && it.place.path.iter().any(|step| *step != Step::Each)
    };
    table.is_list(&grid.each())
        && table.inputs.len() > 1
        && table.seen(&height).is_some_and(|seen| seen.1 > 2)
        && table.are_equal(&height.into(), &width.clone().into())
        && !claims.iter().any(|claim| claim.fact.quantities().iter().any(is_described))
}

fn row_width(table: &Table, list: &Place, claims: &[Claim]) -> Option<usize> {
    let width = table.fixed_length(list).filter(|width| (2..=MAX_ROW).contains(width))?;
    let fixed = Fact::length_is(list, width);
    let mentions =
        |claim: &Claim, test: &dyn Fn(&Quantity) -> bool| claim.fact.quantities().iter().any(test);
    let any = |test: &dyn Fn(&Quantity) -> bool| claims.iter().any(|claim| mentions(claim, test));
    let is_whole_list = claims.iter().any(|claim| {
        mentions(claim, &|q| q.place == *list && q.measure != Measure::Sum)
            && !fixed.contains(&claim.fact)
    });
    let has_members =
        any(&|q| matches!(q.place.parent(), Some((parent, Step::At(_))) if parent == *list));
    let is_edge =
        claims.iter().any(|it| matches!(&it.fact, Fact::Graph(it) if it.edges.each() == *list));
    let is_unnamed_record = !list.path.is_empty()
        && width <= MAX_UNNAMED_ROW
        && table.type_at(&list.each()) == Some(&Type::Int)
        && !any(&|q| q.place == list.each());
    (!is_whole_list && (has_members || is_edge || is_unnamed_record)).then_some(width)
}

/// A claim about each item of a row, as one claim for each member.
fn per_member(claim: Claim, row: &Place, width: usize) -> Vec<Claim> {
    let each = row.each();
    if !claim.fact.quantities().iter().any(|quantity| quantity.place == each) {
        return vec![claim];
    }
    let at = |position| {
        let member = row.then(Step::At(position));
        let fact = claim.fact.map(|q| _ = (q.place == each).then(|| q.place = member.clone()));
        Claim { line: claim.line, fact }
    };
    (0..width).map(at).collect()
}
