//! Draws an integer that has to meet conditions, or that its list has an aim for.

use super::narrow::Slot;
use super::{Aim, Generator};
use crate::model::Value;
use crate::spec::expr::Expr;
use crate::spec::schema::Int;
use crate::spec::scope::Id;
use crate::spec::steps::Steps;

/// Steps to try from a value that a condition such as `!=` or `% 2 == 0` refuses.
const NUDGES: [i64; 7] = [0, -1, 1, -2, 2, -3, 3];

impl Generator<'_> {
    pub(super) fn has_aim(&self, id: Id) -> bool {
        self.aims.iter().any(|aim| aim.0 == id)
    }

    /// A value of `int` for `slot`. It meets `tests` unless that takes luck.
    pub(super) fn aimed(
        &mut self,
        int: &Int,
        id: Id,
        tests: &[&Expr],
        slot: &mut Slot,
    ) -> Option<i64> {
        let mut steps = int.steps(&slot.scope.enter(slot.level, &*slot.earlier))?;
        let mut target = None;
        for &(_, aim) in self.aims.iter().filter(|aim| aim.0 == id) {
            match aim {
                Aim::AtMost(most) => steps = steps.at_most(most)?,
                _ => target = Some(aim),
            }
        }
        // Bisection costs dozens of evaluations, so a value that is right as it is goes without.
        if !matches!(target, Some(Aim::Above(_) | Aim::Below(_))) {
            let number = self.take_aim(target, int, steps, id);
            if slot.meets(Value::Int(number), tests) {
                return Some(number);
            }
        }
        let steps = slot.narrow(steps, tests.iter().copied());
        let number = self.take_aim(target, int, steps, id);
        let near =
            NUDGES.iter().filter_map(|nudge| number.checked_add(nudge.checked_mul(steps.step)?));
        let mut near = near.filter(|&other| steps.contains(other));
        let met = near.find(|&other| slot.meets(Value::Int(other), tests));
        // Else conditions that nothing meets would take a long time to use up the fuel.
        self.fuel = self.fuel.saturating_sub(if met.is_some() { 0 } else { 20 });
        met.or(Some(number))
    }

    fn take_aim(&mut self, aim: Option<Aim>, int: &Int, steps: Steps, id: Id) -> i64 {
        // A gap too wide for the range wraps around, or `prev + 1..prev + 5` would always add 5.
        let taken = |gap: i64| (gap / steps.step) as u64 % steps.last().saturating_add(1);
        match aim {
            Some(Aim::Near(number)) => steps.clamp(number),
            Some(Aim::Above(gap)) => steps.at(taken(gap)),
            Some(Aim::Below(gap)) => steps.at(steps.last() - taken(gap)),
            Some(Aim::AtMost(_)) | None => self.int(int, steps, id),
        }
    }
}
