//! Draws lists whose values are settled and only their order is free: permutations, and `each`.

use super::{Drawn, Generator, ListToDraw, Stuck, Style};
use crate::model::{Ints, ListRef, ValueList, ValueRef};
use crate::spec::expr::Expr;
use crate::spec::steps::Steps;
use crate::spec::validate;

/// How many swaps are tried for an item that breaks the list's `where`.
const MAX_SWAPS: usize = 60;

impl Generator<'_> {
    pub(super) fn permutation<'s>(
        &mut self,
        wanted: ListToDraw<'s, '_>,
        first: i64,
    ) -> Drawn<'s, ValueList> {
        let len = self.length(wanted.lengths, u64::MAX, wanted.span)?;
        let steps = Steps { lo: first, hi: first + len.max(1) as i64 - 1, step: 1 };
        let numbers = self.distinct_ints(steps, len);
        self.placed(wanted, numbers)
    }

    pub(super) fn each<'s>(
        &mut self,
        wanted: ListToDraw<'s, '_>,
        times: &Expr,
    ) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let times = times.int(scope).and_then(|it| u64::try_from(it).ok()).ok_or(Stuck(span))?;
        let steps = list.column(None).and_then(|(_, int)| int.steps(scope));
        let len = steps.map_or(0, |steps| steps.last().saturating_add(1).saturating_mul(times));
        if !i64::try_from(len).is_ok_and(|len| lengths.contains(len)) {
            return Err(Stuck(span));
        }
        self.burn(len as usize, span)?;
        let Some(steps) = steps else { return Ok(ValueList::default()) };
        let values = len / times.max(1);
        let mut numbers = Vec::from_iter((0..len).map(|at| steps.at(at % values)));
        match self.style {
            // Each value is as far from its copies as can be, or their pairs nest.
            Style::Alternating => {}
            Style::Ends => numbers[(len / 2) as usize..].reverse(),
            Style::Equal => numbers.sort_unstable(),
            _ => self.dice.shuffle(&mut numbers),
        }
        self.placed(wanted, numbers.into_iter().collect())
    }

    /// `numbers` in an order that meets the list's `where`. Where a shuffle is too far from any, as
    /// for `abs(item - i) <= 2`, a sorted list is the start.
    fn placed<'s>(&mut self, wanted: ListToDraw<'s, '_>, numbers: Ints) -> Drawn<'s, ValueList> {
        let mut items = self.arranged(numbers.into(), wanted.list.order);
        if wanted.list.frame.is_none() {
            return Ok(items);
        }
        for start in 0..3 {
            let mut numbers = Ints::from_iter(items.view().iter().filter_map(ValueRef::as_int));
            let len = numbers.len();
            self.burn(len, wanted.span)?;
            if (0..len).all(|at| self.settle(wanted, &mut numbers, at)) {
                for at in (1..len).filter(|_| start > 0 && wanted.list.order.is_none()) {
                    let other = at - 1 - self.dice.below(at.min(3));
                    _ = self.dice.one_in(2) && swap(wanted, &mut numbers, [at, other], len);
                }
                return Ok(numbers.into());
            }
            if start == 0 { items.sort() } else { items.reverse() }
        }
        Err(Stuck(wanted.span))
    }

    /// Makes the item at `at` fit, and keeps those before it fitting.
    fn settle(&mut self, wanted: ListToDraw, numbers: &mut Ints, at: usize) -> bool {
        let len = numbers.len();
        fits(wanted, numbers, at)
            || (1..=MAX_SWAPS).any(|tries| {
                let other = if tries < 4 { (at + tries) % len } else { self.dice.below(len) };
                swap(wanted, numbers, [at, other], at + 1)
            })
    }
}

fn fits(wanted: ListToDraw, numbers: &Ints, at: usize) -> bool {
    validate::passes(|| {
        validate::item_at(wanted.list, ListRef::Ints(numbers.view()), at, wanted.scope)
    })
}

/// Swaps two items if the first `settled` all fit afterwards.
fn swap(wanted: ListToDraw, numbers: &mut Ints, [a, b]: [usize; 2], settled: usize) -> bool {
    let exchange = |numbers: &mut Ints| {
        let moved = numbers.replace(a, numbers.view().at(b));
        numbers.replace(b, moved);
    };
    exchange(numbers);
    let is_kept =
        [a, a + 1, b, b + 1].into_iter().all(|at| at >= settled || fits(wanted, numbers, at));
    if !is_kept {
        exchange(numbers);
    }
    is_kept
}
