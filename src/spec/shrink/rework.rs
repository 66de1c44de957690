//! One walk that applies an edit to an input and mends what depends on it.
//!
//! The walk sees every scalar as a *dial*, an integer in a range, and everything that can be made
//! shorter as a *run*: a list, a string, or a count such as `n`. Cutting a piece out of a run cuts
//! the same piece out of every list that follows its length, so parallel lists stay aligned and a
//! square loses a row with its column. The same walk, with no edit, takes the input's outline.

use super::dials::{Dial, Dials};
use crate::model::{Value, ValueRef};
use crate::spec::generate::{repair_last, simple_value};
use crate::spec::layout::resembles;
use crate::spec::repeats::QuickMap;
use crate::spec::schema::{Int, Kind, Record, Role, Schema};
use crate::spec::scope::{Id, Scope};
use crate::spec::steps::Steps;
use crate::spec::{expr::Expr, validate};

#[derive(Clone, Copy)]
pub struct Run {
    pub len: u64,
    pub least: u64,
    pub schema: Id,
}

/// Takes `width` items, from `at`, out of a run.
#[derive(Clone, Copy, Default)]
pub struct Cut {
    pub run: usize,
    pub at: u64,
    pub width: u64,
    /// Integers that are positions in the run move with their items, and later calls lose the same
    /// piece of a string. A binary tree counts its nodes from left to right, and else by level.
    pub renumber: bool,
}

/// Gives the new value of the dial with this index.
pub type Turn<'a> = &'a dyn Fn(usize, &Dial) -> i64;

#[derive(Clone, Copy, Default)]
pub struct Edit<'a> {
    pub cut: Option<Cut>,
    pub turn: Option<Turn<'a>>,
    /// Sorts the list with this index, or numbers its vertices in order.
    pub tidy: Option<usize>,
}

#[derive(Default)]
pub struct Outline {
    pub dials: Dials,
    pub runs: Vec<Run>,
    /// Cuts along the branches of binary trees, which equal pieces would miss.
    pub branches: Vec<Cut>,
    pub lists: usize,
    /// Dials and lists together.
    pub cells: usize,
}

#[derive(Default)]
pub struct Rework<'a> {
    pub(super) edit: Edit<'a>,
    pub outline: Outline,
    /// How many dials the walk has passed. One that edits leaves them out of its outline.
    dials: usize,
    pub(super) sequences: usize,
    keeps_dials: bool,
    /// Whether `Cut::renumber` has made a difference.
    pub has_renumbered: bool,
    /// The schema of the run that was cut, until the record around it ends.
    pub(super) cut_in: Option<Id>,
    /// Items that changed, so that what `pick`s them can follow.
    pub(super) renamed: Option<QuickMap<Value, Value>>,
}

impl<'a> Rework<'a> {
    pub fn editing(edit: Edit<'a>, has_picks: bool) -> Self {
        Self { edit, renamed: has_picks.then(QuickMap::default), ..Self::default() }
    }

    pub fn outlining() -> Self {
        Self { keeps_dials: true, ..Self::default() }
    }

    pub(super) fn is_editing(&self) -> bool {
        !self.keeps_dials
    }

    /// The cut, while it bears on what is being walked.
    pub(super) fn active_cut(&self) -> Option<Cut> {
        self.cut_in.and(self.edit.cut)
    }

    /// Notes a run, and returns the cut if it is the one to cut.
    pub(super) fn run(&mut self, run: Run) -> Option<Cut> {
        self.outline.runs.push(run);
        let here =
            |cut: &Cut| cut.run + 1 == self.outline.runs.len() && cut.at + cut.width <= run.len;
        let cut = self.edit.cut.filter(here)?;
        self.cut_in = Some(run.schema);
        Some(cut)
    }

    #[inline]
    pub(super) fn dial(&mut self, value: i64, steps: Steps, schema: Id, structural: bool) -> i64 {
        let (value, sequence) = (steps.clamp(value), self.sequences);
        let mut dial = Dial { value, steps, schema, sequence, is_structural: structural };
        if let Some(turn) = self.edit.turn {
            dial.value = steps.clamp(turn(self.dials, &dial));
        }
        if self.keeps_dials {
            self.outline.dials.push(dial);
        }
        self.dials += 1;
        self.outline.cells += 1;
        dial.value
    }

    /// Reworks `value`, and says whether it could be made to fit.
    pub(super) fn value(
        &mut self,
        schema: &Schema,
        value: &mut Value,
        scope: &Scope,
    ) -> Option<()> {
        let id = schema.id();
        match (&schema.kind, &mut *value) {
            (Kind::Const(constant), _) => value.clone_from(constant),
            (Kind::Int(int), Value::Int(number)) => {
                *number = self.int(int, *number, int.steps(scope)?, id);
            }
            (Kind::Float(float), Value::Float(number)) => {
                let (ticks, scale) = float.ticks(scope)?;
                let tick = (*number * scale).round() as i64;
                let turned = self.dial(tick, ticks, id, false);
                if turned != tick {
                    *number = turned as f64 / scale;
                }
            }
            (Kind::Bool, Value::Bool(flag)) => {
                *flag = self.dial((*flag).into(), Steps::positions(2), id, false) == 1;
            }
            (Kind::Char(string), Value::Str(text)) => {
                *text = self.letters(string, text.chars().collect(), id)
            }
            (Kind::Str(_) | Kind::List(_), _) => self.sequence(schema, value, None, scope)?,
            (Kind::Text(template), Value::Str(text)) => {
                let mut parts =
                    template.split(text, scope).or_else(|| template.split_loosely(text))?;
                let before = parts.clone();
                self.record(&template.holes, &mut parts, scope)?;
                if parts != before {
                    *text = template.join(&parts);
                }
            }
            (Kind::OneOf(choices), _) => {
                let found = value.view();
                let fits = |c: &Schema| {
                    resembles(c, found) && validate::passes(|| validate::value(c, found, scope))
                };
                let current = choices.iter().position(fits);
                let current =
                    current.or_else(|| choices.iter().position(|c| resembles(c, found)))?;
                let varied = choices.iter().any(|choice| !matches!(choice.kind, Kind::Const(_)));
                let steps = Steps::positions(choices.len());
                let chosen = self.dial(current as i64, steps, id, varied) as usize;
                if chosen != current {
                    *value = simple_value(&choices[chosen], scope)?;
                }
                self.value(&choices[chosen], value, scope)?;
            }
            (Kind::Pick(pick), _) => {
                let items = scope.get(pick.source)?.as_list().filter(|items| !items.is_empty())?;
                let name = self.renamed.as_ref().and_then(|renamed| renamed.get(value));
                let at = scope.position(pick.source, name.unwrap_or(value).view()).unwrap_or(0);
                let at = self.dial(at as i64, Steps::positions(items.len()), id, false);
                let mut nearest = (0..=at as usize).rev().map(|at| items.at(at));
                *value = nearest.find(|item| *item != ValueRef::Null)?.to_value();
            }
            (Kind::Record(record), Value::List(members)) => {
                let mut values = members.view().to_vec();
                let fits = self.record(record, &mut values, scope);
                *members = values.into();
                fits?;
            }
            _ => return None,
        }
        Some(())
    }

    #[inline]
    pub(super) fn int(&mut self, int: &Int, mut number: i64, steps: Steps, id: Id) -> i64 {
        if let (Some(cut), Some((run, first))) = (self.active_cut(), int.position_in)
            && cut.renumber
            && self.cut_in == Some(run)
        {
            let start = first.saturating_add_unsigned(cut.at);
            let moved = number.saturating_sub_unsigned(cut.width).max(start.min(number));
            self.has_renumbered |= moved != number;
            number = moved;
        }
        let is_structural = int.sets_length || int.is_count;
        if is_structural {
            let len = steps.clamp(number).max(0) as u64;
            let run = Run { len, least: steps.lo.max(0) as u64, schema: id };
            if let Some(cut) = self.run(run) {
                number = (len - cut.width) as i64;
            }
        }
        self.dial(number, steps, id, is_structural)
    }

    pub fn record(&mut self, record: &Record, values: &mut [Value], scope: &Scope) -> Option<()> {
        let cut_outside = self.cut_in;
        let mut fits = values.len() == record.members.len();
        for (index, member) in record.members.iter().enumerate().take(values.len()) {
            let (earlier, rest) = values.split_at_mut(index);
            let inside = scope.enter(record.level, &*earlier);
            fits = fits && self.value(&member.schema, &mut rest[0], &inside).is_some();
            follow(&member.schema, &rest[0], record.level, earlier, scope, !self.keeps_dials);
            let own = scope.enter(record.level, &values[..=index]);
            let holds = member.conditions.iter().all(|condition| condition.test.holds(&own));
            fits = fits && (holds || repair_last(record, &mut values[..=index], scope));
        }
        self.cut_in = cut_outside;
        fits.then_some(())
    }
}

/// A list that has lost items takes down the count that it follows, and one that is edited gives
/// its sum to the field that states it. Both are among the `earlier` values of its `level`.
fn follow(
    schema: &Schema,
    value: &Value,
    level: usize,
    earlier: &mut [Value],
    scope: &Scope,
    is_editing: bool,
) {
    let (len, caps) = match &schema.kind {
        Kind::List(list) => (&list.len, &list.caps[..]),
        Kind::Str(string) if matches!(string.role, Role::Brackets) => (&string.len, &[][..]),
        _ => return,
    };
    if let Expr::Name(count) = len.bounds.lo
        && count.level == level
        && let (Value::Int(count), Some(len)) =
            (&mut earlier[count.index], schema.length_of(value.view()))
    {
        *count = (len as i64).min(*count);
    }
    for cap in caps.iter().filter(|cap| cap.is_exact && is_editing) {
        if let (Kind::List(list), Expr::Name(sum), Some(items)) =
            (&schema.kind, &cap.limit, value.as_list())
            && sum.level == level
            && let Some(total) = list.total(cap, items, &scope.enter(level, &*earlier))
            && let Ok(total) = total.try_into()
        {
            earlier[sum.index] = Value::Int(total);
        }
    }
}
