//! Draws the calls of a design problem: an order of methods, and then each call's arguments.

use super::echoes::Echoes;
use super::{Aim, Drawn, Generator, Lengths, ListToDraw, Stuck, Style};
use crate::model::{ListBuilder, Value, ValueList, ValueRef};
use crate::spec::calls::History;
use crate::spec::rules::{Calls, SharedParameter};
use crate::spec::schema::{Kind, Record};
use crate::spec::scope::{Id, Scope};
use crate::spec::steps::Steps;

/// How often a call is drawn again for repeating a `distinct` value, or breaking an order.
const MAX_TRIES: usize = 20;

/// The integers that a parameter is to take in turn, the last first.
struct Series {
    /// The parameter's schema in each method that has it.
    ids: Vec<Option<Id>>,
    left: Vec<i64>,
}

impl Generator<'_> {
    pub(super) fn calls<'s>(
        &mut self,
        wanted: ListToDraw<'s, '_>,
        rule: &Calls,
    ) -> Drawn<'s, ValueList> {
        let ListToDraw { list, lengths, span, scope } = wanted;
        let rows = Vec::from_iter(list.item.rows().into_iter().map(|(_, row)| row));
        let len = self.length(lengths, u64::MAX, span)?;
        if self.lengths == Lengths::Outer {
            self.lengths = Lengths::Varied;
        }
        let order = self.method_order(len, rows.len());
        let mut series = self.all_series(rule, &rows, &order, scope);
        let echoes = Echoes::new(rule, &rows, scope, &mut self.dice);
        let (mut calls, mut history) = (ListBuilder::default(), History::new(rule));
        for (position, planned) in order.into_iter().enumerate() {
            self.position = position;
            let start = self.dice.below(rows.len());
            let mut methods = [planned].into_iter().chain(start..rows.len()).chain(0..start);
            let call = methods.find_map(|method| {
                let tries = if history.allows(method) { MAX_TRIES } else { 0 };
                for tries in 0..tries {
                    let mut call = self.call(rows[method], method, &mut series, tries, scope)?;
                    if tries == 0 {
                        self.echo(&echoes, method, &mut call, calls.view(), scope);
                    }
                    if history.accept(ValueRef::List((&call).into())) {
                        return Some(call);
                    }
                }
                None
            });
            match call {
                Some(mut call) => calls.push_row(&mut call),
                None if lengths.contains(position as i64) => break,
                None => return Err(Stuck(span)),
            }
        }
        Ok(calls.finish())
    }

    fn call(
        &mut self,
        row: &Record,
        method: usize,
        series: &mut [Series],
        tries: usize,
        scope: &Scope,
    ) -> Option<Vec<Value>> {
        let outer_aims = self.aims.len();
        let aim = |it: &mut Series| Some((it.ids[method]?, Aim::Near(it.left.pop()?)));
        self.aims.extend(series.iter_mut().filter_map(aim));
        let call = match tries {
            0 => self.record(row, scope),
            _ => self.loosely(|generator| generator.record(row, scope)),
        };
        self.aims.truncate(outer_aims);
        call.ok()
    }

    /// The method of each call. A structure grows large only if one method is called for long, and
    /// the first is most often the one that fills it.
    fn method_order(&mut self, len: usize, methods: usize) -> Vec<usize> {
        let style = match self.style {
            Style::Mixed | Style::Small => Style::ALL[self.dice.below(Style::ALL.len())],
            style => style,
        };
        let favourite = self.dice.below(methods);
        let other = (1 + self.dice.below(methods.max(2) - 1)) % methods;
        let (mut phase, phase_len) = (0, len.isqrt().max(2));
        let method = |at: usize| match style {
            Style::Ascending => at * methods / len,
            Style::Descending | Style::Max if 2 * at < len => 0,
            Style::Descending => other,
            Style::Alternating => at % methods,
            Style::Ends => {
                if self.dice.one_in(phase_len) {
                    phase = self.dice.below(methods);
                }
                phase
            }
            Style::Min if self.dice.one_in(2) => favourite,
            Style::Few if self.dice.one_in(3) => 0,
            _ => self.dice.below(methods),
        };
        (0..len).map(method).collect()
    }

    /// A series for each `sorted` or `distinct` parameter, and in a sorted style for every other.
    fn all_series(
        &mut self,
        rule: &Calls,
        rows: &[&Record],
        order: &[usize],
        scope: &Scope,
    ) -> Vec<Series> {
        let mut all = Vec::new();
        for shared in &rule.shared {
            all.extend(self.series(shared, rows, order, scope));
        }
        if matches!(self.style, Style::Ascending | Style::Descending) {
            for (method, row) in rows.iter().enumerate() {
                for at in (1..row.members.len()).filter(|&at| !rule.is_shared(method, at)) {
                    let places = (0..rows.len()).map(|it| (it == method).then_some(at)).collect();
                    let name = String::new();
                    let own = SharedParameter { name, places, sorted: false, distinct: false };
                    all.extend(self.series(&own, rows, order, scope));
                }
            }
        }
        all
    }

    /// None unless the parameter is an integer whose range is known before its call is drawn.
    fn series(
        &mut self,
        parameter: &SharedParameter,
        rows: &[&Record],
        order: &[usize],
        scope: &Scope,
    ) -> Option<Series> {
        let places = parameter.places.iter().zip(rows);
        let schemas = places.map(|(place, row)| place.map(|at| &row.members[at].schema));
        let first = schemas.clone().flatten().next()?;
        let Kind::Int(int) = &first.kind else { return None };
        let steps = int.steps(scope).filter(|_| !int.sets_length)?;
        // Any call may come to need a value, where its planned method is not allowed.
        let count = match parameter.sorted || parameter.distinct {
            true => order.len(),
            false => order.iter().filter(|&&method| parameter.places[method].is_some()).count(),
        };
        let paced = parameter.sorted.then(|| self.paced(steps, count, parameter.distinct));
        let mut left = match paced.flatten() {
            Some(paced) => paced,
            None if parameter.distinct => {
                let count = (count as u64).min(steps.last().saturating_add(1)) as usize;
                self.distinct_ints(steps, count).view().iter().collect()
            }
            None => {
                (0..count).map(|at| self.dice.draw(self.spread, steps, first.id(), at)).collect()
            }
        };
        if parameter.sorted || self.style == Style::Ascending {
            left.sort_unstable_by(|a, b| b.cmp(a));
        } else if self.style == Style::Descending {
            left.sort_unstable();
        }
        Some(Series { ids: schemas.map(|schema| schema.map(|it| it.id())).collect(), left })
    }

    /// Half of the time, times that rise by round gaps. Uniform ones would never be within a window
    /// such as 3,000 of one another, let alone on its edge.
    fn paced(&mut self, steps: Steps, count: usize, is_strict: bool) -> Option<Vec<i64>> {
        let unit = self.dice.one_in(2).then(|| 10u64.pow(self.dice.below(4) as u32))?;
        let mut index = 0;
        let time = |_| {
            let time = (index <= steps.last()).then(|| steps.at(index));
            let gap = unit * self.dice.up_to(3) + u64::from(self.dice.one_in(4));
            index += gap.max(is_strict.into());
            time
        };
        (0..count).map(time).collect()
    }
}
