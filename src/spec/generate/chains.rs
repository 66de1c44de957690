//! Draws lists whose items can only rise, or only fall, as with `int(max(1, prev + 2)..m)`.
//!
//! Free draws would reach the end of the range within a few items. So the tightest list is drawn
//! first, and the room that it leaves is then shared out as gaps between the items.

use super::{Aim, Generator, ListToDraw, Plan};
use crate::model::{Ints, Value, ValueList, ValueRef};
use crate::spec::items::part;
use crate::spec::scope::Id;
use crate::spec::steps::Steps;

type Link = (Option<usize>, Id);
type Side = fn(i64) -> Aim;

/// With aims, a row that fails a few times will go on failing.
const MAX_DRAWS: usize = 8;

impl Generator<'_> {
    /// None if the items are free to move both ways, or no list was found like this.
    pub(super) fn chained(
        &mut self,
        wanted: ListToDraw,
        len: usize,
        room: &[i128],
    ) -> Option<ValueList> {
        let list = wanted.list;
        let chain = &list.frame.as_ref()?.chain;
        if chain.is_empty() || len < 2 || list.caps.iter().any(|cap| cap.is_exact) {
            return None;
        }
        let max_draws = std::mem::replace(&mut self.max_draws, MAX_DRAWS);
        let items =
            [1, -1].into_iter().find_map(|sign| self.moving(wanted, chain, len, room, sign));
        self.max_draws = max_draws;
        items
    }

    /// A list that rises if `sign` is 1, and falls if it is -1.
    fn moving(
        &mut self,
        wanted: ListToDraw,
        chain: &[Link],
        len: usize,
        room: &[i128],
        sign: i128,
    ) -> Option<ValueList> {
        let (start, end): (Side, Side) =
            if sign > 0 { (Aim::Above, Aim::Below) } else { (Aim::Below, Aim::Above) };
        let height =
            |item: ValueRef, link: &Link| Some(i128::from(part(item, link.0)?.as_int()?) * sign);
        // At the very end, the first integer of a row may leave no value for a later one.
        let mut margins = std::iter::once(0).chain((0..63).map(|bit| 1 << bit));
        let farthest =
            margins.find_map(|it| self.extreme(wanted, chain, end(it), len - 1, None))?;
        let top = height(farthest.view(), &chain[0])?;
        let next = self.extreme(wanted, chain, start(0), len - 1, Some(&farthest));
        if next.is_some_and(|next| height(next.view(), &chain[0]) < Some(top)) {
            return None;
        }
        let plan = self.gaps(chain, start, len, 0);
        let tight = self.fill(wanted, len, room, &plan, MAX_DRAWS).ok()?;
        let last = tight.view().iter().next_back()?;
        let mut slack = (top - height(last, chain.last()?)?).clamp(0, i64::MAX.into()) as i64;
        // Gaps add up only where a bound is `prev` plus something. Elsewhere they grow on the way.
        for _ in 0..5 {
            let plan = self.gaps(chain, start, tight.len(), slack);
            match self.fill(wanted, tight.len(), room, &plan, MAX_DRAWS) {
                Ok(items) if items.len() == tight.len() => return Some(items),
                _ if slack > 1 << 12 => slack = slack.isqrt().max(slack >> 16),
                _ => slack /= 4,
            }
        }
        Some(tight)
    }

    /// An item whose chained integers all have this aim.
    fn extreme(
        &mut self,
        wanted: ListToDraw,
        chain: &[Link],
        aim: Aim,
        position: usize,
        prev: Option<&Value>,
    ) -> Option<Value> {
        let outer_aims = self.aims.len();
        self.aims.extend(chain.iter().map(|&(_, id)| (id, aim)));
        let item = self.probe(wanted, position, prev);
        self.aims.truncate(outer_aims);
        item
    }

    /// Gaps that add up to `slack` at most: the distances between points drawn in the style.
    fn gaps(&mut self, chain: &[Link], side: Side, len: usize, slack: i64) -> Plan {
        let steps = Steps { lo: 0, hi: slack, step: 1 };
        let point = |at| self.dice.draw(self.spread, steps, chain[0].1, at);
        let mut points =
            Vec::from_iter(std::iter::once(0).chain((0..len * chain.len()).map(point)));
        points.sort_unstable();
        let gaps =
            |link| points.windows(2).skip(link).step_by(chain.len()).map(|two| two[1] - two[0]);
        chain
            .iter()
            .enumerate()
            .map(|(link, &(_, id))| (id, side, Ints::from_iter(gaps(link))))
            .collect()
    }
}
