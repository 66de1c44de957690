//! Chooses whole columns of a list before its items are drawn: values that all differ, and parts
//! of an exact sum. Drawn one by one, the last of them would hardly ever fit.

use super::{Aim, Generator, ListToDraw, Plan, Style};
use crate::model::{Ints, ValueRef};
use crate::spec::rules::{Cap, Order};
use crate::spec::schema::{Kind, List};
use crate::spec::scope::{Id, Scope};
use crate::spec::steps::Steps;
use crate::spec::sums;

/// Whether the integers of `list` are drawn with aims. Other lists keep to the draws that a seed
/// is promised to give.
pub fn is_guided(list: &List) -> bool {
    let is_cases = matches!(&list.item.kind, Kind::Record(record) if record.is_block);
    list.frame.is_some()
        || !(list.keys.is_empty() && list.apart.is_empty())
        || list.caps.iter().any(|cap| cap.is_exact || !(cap.measures.is_empty() || is_cases))
}

/// The values that some columns can have together, numbered from zero.
struct Choices {
    columns: Vec<(Id, Steps)>,
    /// The numbers, in order, of those that another list has.
    excluded: Vec<u64>,
    count: u64,
}

impl Choices {
    /// Those of each key of `list` that shares no member with an earlier one, or those of its
    /// integers if they must avoid some values.
    fn all(list: &List, scope: &Scope) -> Vec<Self> {
        let mut groups: Vec<Vec<Option<usize>>> = Vec::new();
        for key in &list.keys {
            if !groups.iter().flatten().flatten().any(|member| key.members.contains(member)) {
                groups.push(key.members.iter().copied().map(Some).collect());
            }
        }
        if is_guided(list) && (list.distinct || !list.apart.is_empty()) {
            groups.push(vec![None]);
        }
        groups.into_iter().filter_map(|members| Self::of(list, members, scope)).collect()
    }

    fn of(list: &List, members: Vec<Option<usize>>, scope: &Scope) -> Option<Self> {
        let column =
            |member| list.column(member).and_then(|(id, int)| Some((id, int.steps(scope)?)));
        let columns: Vec<(Id, Steps)> = members.into_iter().map(column).collect::<Option<_>>()?;
        let sizes = columns.iter().map(|(_, steps)| steps.last().saturating_add(1));
        let all = sizes.fold(1, u64::saturating_mul).min(i64::MAX as u64);
        let others = list.apart.iter().filter_map(|(other, _)| scope.get(*other)?.as_list());
        let (_, steps) = columns[0];
        let numbers = others.flat_map(|other| other.iter().filter_map(ValueRef::as_int));
        let inside = numbers.filter(|&number| steps.contains(number));
        let mut excluded =
            Vec::from_iter(inside.map(|it| steps.index_of(it)).filter(|&it| it < all));
        excluded.sort_unstable();
        excluded.dedup();
        Some(Self { columns, count: all - excluded.len() as u64, excluded })
    }

    /// Aims at the `picks`-th of the choices that are not excluded.
    fn plan(&self, picks: &Ints) -> Plan {
        let free_below = Vec::from_iter(self.excluded.iter().zip(0..).map(|(at, rank)| at - rank));
        let number = |pick: i64| {
            pick as u64 + free_below.partition_point(|&free| free <= pick as u64) as u64
        };
        let mut numbers = Vec::from_iter(picks.view().iter().map(number));
        let mut plan = Plan::new();
        for &(id, steps) in self.columns.iter().rev() {
            let size = steps.last().saturating_add(1);
            plan.push((
                id,
                Aim::Near,
                numbers.iter().map(|number| steps.at(number % size)).collect(),
            ));
            numbers.iter_mut().for_each(|number| *number /= size);
        }
        plan
    }
}

impl Generator<'_> {
    /// The lengths for which there are enough different values, and enough items to reach each sum.
    pub(super) fn possible_lengths(&self, wanted: ListToDraw) -> Option<Steps> {
        let ListToDraw { list, lengths, scope, .. } = wanted;
        let (mut lo, mut hi) = (i128::from(lengths.lo), i128::from(lengths.hi));
        for choices in Choices::all(list, scope) {
            if list.distinct || !list.keys.is_empty() || choices.count == 0 {
                hi = hi.min(choices.count.into());
            }
        }
        for cap in list.caps.iter().filter(|cap| cap.is_exact) {
            let Some(steps) = list.summed(cap).and_then(|(.., int)| int.steps(scope)) else {
                continue;
            };
            let total = cap.limit.int(scope)?;
            let (near, far) = if total < 0 { (steps.hi, steps.lo) } else { (steps.lo, steps.hi) };
            let [near, far] = [near, far].map(|end| i128::from(end) * total.signum());
            if far > 0 {
                lo = lo.max(total.unsigned_abs().div_ceil(far as u128).try_into().ok()?);
            }
            if near > 0 {
                hi = hi.min(total.checked_abs()? / near);
            }
        }
        Steps::new(lo, hi, 1)
    }

    /// None if a sum cannot be met.
    pub(super) fn plan(&mut self, wanted: ListToDraw, len: usize) -> Option<Plan> {
        let ListToDraw { list, scope, .. } = wanted;
        let mut plan = Plan::new();
        for choices in Choices::all(list, scope).iter().filter(|choices| choices.count > 0) {
            let (steps, id) = (Steps::positions(choices.count as usize), list.item.id());
            let picks = match list.distinct || !list.keys.is_empty() {
                true => self.distinct_ints(steps, len),
                false => (0..len).map(|at| self.dice.draw(self.spread, steps, id, at)).collect(),
            };
            plan.extend(choices.plan(&picks));
        }
        for cap in list.caps.iter().filter(|cap| cap.is_exact) {
            let Some((member, id, int)) = list.summed(cap) else { continue };
            let range = |at| list.at_item(at, None, scope, |scope| int.steps(scope));
            let Some(ranges) = (0..len).map(range).collect() else { continue };
            let is_key = list.keys.iter().any(|key| member.is_some_and(|it| key.members == [it]));
            let differ = is_key || (member.is_none() && list.distinct);
            let mut parts = self.parts(cap, ranges, differ, id, scope)?;
            if let (Some(order), Some(_)) = (list.order, &list.frame) {
                parts.sort_by_key(|&part| if order == Order::Ascending { part } else { !part });
            }
            plan.push((id, Aim::Near, parts.into_iter().collect()));
        }
        Some(plan)
    }

    /// Integers of `ranges` with the exact sum of `cap`. Those that must `differ` are drawn with room
    /// for a staircase, which is added once they are sorted.
    fn parts(
        &mut self,
        cap: &Cap,
        mut ranges: Vec<Steps>,
        differ: bool,
        id: Id,
        scope: &Scope,
    ) -> Option<Vec<i64>> {
        let (mut total, len) = (cap.limit.int(scope)?, ranges.len());
        let stair = ranges.first().filter(|_| differ).map_or(0, |range| range.step);
        let height = i128::from(stair) * (len as i128 - 1);
        total = total.checked_sub(height * len as i128 / 2)?;
        for range in &mut ranges {
            *range = range.at_most(i128::from(range.hi) - height)?;
        }
        let draw = |(at, &range)| self.dice.draw(self.spread, range, id, at);
        let mut parts = Vec::from_iter(ranges.iter().enumerate().map(draw));
        // Without scaling, a few parts take all that the others leave.
        if !matches!(self.style, Style::Min | Style::Max | Style::Ends) {
            sums::scale(&mut parts, &ranges, total);
        }
        let start = self.dice.below(len.max(1));
        sums::fit(&mut parts, &ranges, total, (start..len).chain(0..start)).then_some(())?;
        if differ {
            parts.sort_unstable();
            parts
                .iter_mut()
                .zip(0..)
                .for_each(|(part, at)| *part = part.saturating_add(stair.saturating_mul(at)));
            self.dice.shuffle(&mut parts);
        }
        Some(parts)
    }
}
