//! Changes numbers and letters, and leaves the lengths as they are.

use super::Mutator;
use super::columns::{self, Holds};
use crate::model::Value;
use crate::spec::shrink::Dial;

/// Each new value looks at all the others, so only so many are drawn at once.
const MOST_REDRAWN: usize = 16;

/// Below this bound, drawn numbers are special often enough.
const WIDE: i64 = 10_000;

/// An input's dials, and what each is to become.
struct Panel {
    dials: Vec<Dial>,
    values: Vec<i128>,
}

impl Panel {
    fn those(&self, test: impl Fn(&Dial) -> bool) -> Vec<usize> {
        (0..self.dials.len()).filter(|&at| test(&self.dials[at])).collect()
    }

    fn range(&self, at: usize) -> (i128, i128) {
        (self.dials[at].steps.lo.into(), self.dials[at].steps.hi.into())
    }

    /// The others of its list, and itself.
    fn stretch(&self, at: usize) -> Vec<usize> {
        let Dial { schema, sequence, .. } = self.dials[at];
        self.those(|it| it.schema == schema && it.sequence == sequence)
    }
}

impl Mutator<'_> {
    pub(super) fn change_one(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        let (mut panel, at) = self.panel(input)?;
        let (lo, hi) = panel.range(at);
        let mut tries = (0..4).filter_map(|_| self.new_value(&panel, at));
        let (old, new) = (panel.values[at], tries.find(|it| (lo..=hi).contains(it))?);
        // Values that are equal may matter for that.
        if self.dice.one_in(6) {
            let same = panel.those(|it| i128::from(it.value) == old && !it.is_structural);
            same.into_iter().for_each(|other| panel.values[other] = new);
        }
        panel.values[at] = new;
        self.set(input, &panel)
    }

    /// Gives a number the greatest value of a special kind that it may have.
    pub(super) fn make_peak(&mut self, input: &[Value], kind: usize) -> Option<Vec<Value>> {
        let (mut panel, _) = self.panel(input)?;
        let is_wide = |it: &Dial| {
            !it.is_structural && it.steps.hi >= WIDE && self.holds(it) == Some(&Holds::Numbers)
        };
        let at = *self.dice.pick(&panel.those(is_wide))?;
        panel.values[at] = self.peak(kind, panel.range(at).1);
        self.set(input, &panel)
    }

    /// Changes a piece of a list, a whole column, or all numbers, in one way.
    pub(super) fn change_stretch(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        let (mut panel, at) = self.panel(input)?;
        let stretch = self.around(&panel, at);
        let (first, (lo, hi)) = (panel.values[*stretch.first()?], panel.range(at));
        let olds = Vec::from_iter(stretch.iter().map(|&it| panel.values[it]));
        let (least, most) = (*olds.iter().min()?, *olds.iter().max()?);
        let news: Vec<i128> = match self.dice.below(11) {
            0 => vec![self.new_value(&panel, at)?; olds.len()],
            1 => {
                let pair = [self.new_value(&panel, at)?, self.new_value(&panel, at)?];
                olds.iter().map(|_| pair[self.dice.below(2)]).collect()
            }
            2 => {
                let step = match self.dice.below(4) {
                    0 => self.constant()?,
                    1 => self.up_to((hi - lo) / olds.len() as i128),
                    _ => 1,
                } * [1, 1, -1][self.dice.below(3)];
                (0..olds.len() as i128).map(|index| first + step * index).collect()
            }
            3 | 4 => {
                let shift = match self.dice.below(5) {
                    0 | 1 => hi - most,
                    2 => lo - least,
                    3 => self.constant()? * [1, -1][self.dice.below(2)],
                    _ => self.new_value(&panel, at)? - first,
                };
                olds.iter().map(|old| old + shift).collect()
            }
            5 => {
                let room = hi / most.abs().max(least.abs()).max(1);
                let factor =
                    if self.dice.one_in(2) { self.edge(2, room)? } else { self.up_to(room) };
                olds.iter().map(|old| old.saturating_mul(factor)).collect()
            }
            6 => {
                let width = 1 + self.up_to((hi - lo).min(100)) as u64;
                let from = [lo, 0.clamp(lo, hi), hi - i128::from(width), first][self.dice.below(4)];
                olds.iter().map(|_| from + i128::from(self.dice.up_to(width))).collect()
            }
            7 => {
                let mut sorted = olds.clone();
                let sign = [1, -1][self.dice.below(2)];
                sorted.sort_unstable_by_key(|it| it * sign);
                sorted
            }
            // Each is the sum of the two before, or a multiple of the one before.
            10 => {
                let (factor, start) = (self.dice.below(3) as i128, 1.clamp(lo, hi));
                let next = |&(a, b): &(i128, i128)| {
                    Some((b, (a * i128::from(factor == 0) + b * (1 + factor)).clamp(lo, hi)))
                };
                let all = std::iter::successors(
                    Some((start, (start * (1 + factor)).clamp(lo, hi))),
                    next,
                );
                all.map(|it| it.0).take(olds.len()).collect()
            }
            8 if stretch.len() <= MOST_REDRAWN => {
                stretch.iter().map(|&it| self.new_value(&panel, it).unwrap_or(first)).collect()
            }
            _ => {
                let other = self.any_dial(&panel)?;
                let other = panel.stretch(other);
                let (start, nudge) =
                    (self.dice.below(other.len()) * self.dice.below(2), self.dice.nudge());
                (0..olds.len())
                    .map(|it| panel.values[other[(start + it) % other.len()]] + nudge)
                    .collect()
            }
        };
        stretch.into_iter().zip(news).for_each(|(at, new)| panel.values[at] = new);
        self.set(input, &panel)
    }

    /// Tries to make the two sides of a comparison equal, or to swap their order. One side may be a
    /// value of the input, and otherwise it may move with one, as a sum does.
    pub(super) fn make_equal(&mut self, input: &[Value]) -> Option<Vec<Value>> {
        let &(left, right) = self.dice.pick(self.clues.unequal)?;
        let (from, to) = if self.dice.one_in(2) { (left, right) } else { (right, left) };
        let nudge = if self.dice.one_in(2) { self.dice.nudge() } else { 0 };
        let (mut panel, at) = self.panel(input)?;
        let gap = i128::from(to) - i128::from(from) + nudge;
        let seen = panel.those(|dial| match self.holds(dial) {
            Some(Holds::Letters(all)) => {
                all.get(dial.value as usize).is_some_and(|&it| it as i64 == from)
            }
            _ => dial.value == from,
        });
        let at = self.dice.pick(&seen).copied().filter(|_| !self.dice.one_in(4)).unwrap_or(at);
        if let Some(Holds::Letters(all)) = self.holds(&panel.dials[at]) {
            let wanted = *all.get(panel.values[at] as usize)? as i128 + gap;
            panel.values[at] = all.iter().position(|&it| it as i128 == wanted)? as i128;
        } else if self.dice.one_in(4) {
            self.around(&panel, at).into_iter().for_each(|at| panel.values[at] += gap);
        } else if self.dice.one_in(6) {
            // One side may be a multiple of the value.
            panel.values[at] =
                panel.values[at].checked_mul(to.into())?.checked_div(from.into())? + nudge;
        } else {
            // What one item cannot take, the next ones do.
            let mut left = gap;
            for at in panel.stretch(at).into_iter().filter(|&it| it >= at) {
                let (old, (lo, hi)) = (panel.values[at], panel.range(at));
                panel.values[at] = (old + left).clamp(lo, hi);
                left -= panel.values[at] - old;
            }
        }
        self.set(input, &panel)
    }

    fn new_value(&mut self, panel: &Panel, at: usize) -> Option<i128> {
        let (old, (lo, hi)) = (panel.values[at], panel.range(at));
        let is_number = matches!(self.holds(&panel.dials[at]), Some(Holds::Numbers));
        let near = i128::from(self.dice.up_to(2) * self.dice.up_to(1));
        // A lone number beside others is often a target.
        let is_target = is_number && panel.dials.len() > 2 && panel.stretch(at).len() == 1;
        Some(
            match self.dice.below(if is_target {
                26
            } else if is_number {
                20
            } else {
                8
            }) {
                0 => lo + near,
                1 => hi - near,
                2 => old + (1 + near) * [1, -1][self.dice.below(2)],
                3 | 4 => lo + i128::from(self.dice.up_to((hi - lo) as u64)),
                5 => panel.values[*self.dice.pick(&panel.stretch(at))?],
                6 | 7 => panel.values[self.any_dial(panel)?] + self.dice.nudge(),
                8 => 0.clamp(lo, hi) + self.dice.nudge() * (1 + near),
                9 => {
                    0.clamp(lo, hi)
                        + self.up_to(hi.max(-lo))
                            * if lo < 0 && self.dice.one_in(2) { -1 } else { 1 }
                }
                10 => match self.dice.below(5) {
                    0 => old * [2, 2, 3, 5, 7, 10][self.dice.below(6)],
                    1 => old / 2,
                    2 => -old,
                    3 => old ^ 1 << self.dice.below(hi.max(1).ilog2() as usize + 1),
                    _ => {
                        let place = 10_i128
                            .pow(self.dice.below(old.abs().max(1).ilog10() as usize + 2) as u32);
                        old + (self.dice.pick(&[0, 0, 9, 9, 5, 4, 1])? - old / place % 10) * place
                    }
                },
                11..15 | 20.. => self.derived(panel, at)? + self.dice.nudge(),
                _ => self.edge(lo, hi)?,
            },
        )
    }

    /// A number that other values of the input give, as a target that is met would be.
    fn derived(&mut self, panel: &Panel, at: usize) -> Option<i128> {
        let first = (0..3).filter_map(|_| self.any_dial(panel)).find(|&it| it != at)?;
        let stretch = panel.stretch(first);
        let is_near = stretch.len() > 1 && !self.dice.one_in(3);
        let second = if is_near { *self.dice.pick(&stretch)? } else { self.any_dial(panel)? };
        let (one, other, hi) = (panel.values[first], panel.values[second], panel.range(at).1);
        let mut stretch = Vec::from_iter(stretch.into_iter().filter(|&it| it != at));
        let sum = |places: &[usize]| places.iter().map(|&it| panel.values[it]).sum::<i128>();
        Some(match self.dice.below(14) {
            0 | 1 => one + other,
            2 => one - other,
            3 => one * other,
            4 => one.checked_div(other)?,
            5 => one ^ other,
            6 => one * self.up_to(hi.checked_div(one)?.abs()),
            7 => sum(&stretch),
            8 => sum(&stretch[self.dice.piece(stretch.len())]),
            9 => -sum(&stretch[self.dice.piece(stretch.len())]),
            10 => [-sum(&stretch), sum(&stretch) / 2, stretch.len() as i128][self.dice.below(3)],
            11 => self.constant()? + one * [1, -1][self.dice.below(2)],
            12 => {
                stretch.retain(|_| self.dice.one_in(2));
                sum(&stretch)
            }
            _ => (*self.dice.pick(self.clues.answers)?).into(),
        })
    }

    /// Some dials that go with this one.
    fn around(&mut self, panel: &Panel, at: usize) -> Vec<usize> {
        let own = panel.dials[at];
        let is_free =
            |it: &Dial| !it.is_structural && matches!(self.holds(it), Some(Holds::Numbers));
        let (stretch, free) = (panel.stretch(at), panel.those(is_free));
        match self.dice.below(6) {
            0 | 1 => stretch[self.dice.piece(stretch.len())].to_vec(),
            2 => panel.those(|it| it.schema == own.schema),
            3 if free.contains(&at) => free,
            _ if stretch.len() == 1 => free[self.dice.piece(free.len())].to_vec(),
            _ => stretch,
        }
    }

    fn holds(&self, dial: &Dial) -> Option<&Holds> {
        self.columns.iter().find(|it| it.schema == dial.schema).map(|it| &it.holds)
    }

    /// Each column is as likely, so that a lone `k` is changed as often as a long list.
    fn any_dial(&mut self, panel: &Panel) -> Option<usize> {
        let mut schemas = Vec::from_iter(panel.dials.iter().map(|it| it.schema));
        schemas.dedup();
        schemas.sort_unstable();
        schemas.dedup();
        let schema = *self.dice.pick(&schemas)?;
        let column = panel.those(|it| it.schema == schema);
        let ends = [column[0], column[column.len() - 1]];
        let among = if self.dice.one_in(4) { &ends[..] } else { &column };
        self.dice.pick(among).copied()
    }

    /// The input's dials, and one to change.
    fn panel(&mut self, input: &[Value]) -> Option<(Panel, usize)> {
        let dials = columns::dials(self.spec, input);
        let panel = Panel { values: dials.iter().map(|it| it.value.into()).collect(), dials };
        let mut tries = (0..3).filter_map(|_| self.any_dial(&panel));
        let at =
            tries.find(|&at| !panel.dials[at].is_structural).or_else(|| self.any_dial(&panel))?;
        Some((panel, at))
    }

    fn set(&mut self, input: &[Value], panel: &Panel) -> Option<Vec<Value>> {
        let turn = |at: usize, dial: &Dial| match panel
            .dials
            .get(at)
            .filter(|it| it.schema == dial.schema)
        {
            Some(_) => panel.values[at].clamp(i64::MIN.into(), i64::MAX.into()) as i64,
            None => dial.value,
        };
        let input = columns::turned(self.spec, input, turn);
        self.mend(input)
    }
}
