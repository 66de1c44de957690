//! How large the values of a schema can be, worked out without making any.

use std::collections::HashMap;

use super::error::Span;
use super::expr::{Expr, Operator};
use super::interval::Interval;
use super::rules::{Grid, Rule};
use super::schema::{Bounds, Kind, List, Record, Role, Schema};
use super::scope::{Function, Id};
use crate::model::Value;

/// Bounds on the values of one schema.
#[derive(Clone, Debug)]
pub struct Extent {
    /// An integer's value.
    pub number: Interval,
    /// A list's or string's length.
    pub len: Interval,
    /// The length of a list's items.
    pub width: Option<Interval>,
    /// The integers at any depth inside, if there are any.
    pub ints: Option<Interval>,
    /// The longest list or string inside, if the schema has one.
    pub longest: Option<Interval>,
    /// The largest magnitude among the `int` forms inside.
    pub magnitude: Interval,
    /// How many numbers and letters it holds.
    pub values: Interval,
}

impl Extent {
    fn scalar() -> Self {
        Self {
            number: Interval::ANY,
            len: Interval { lo: 0, hi: i128::MAX },
            width: None,
            ints: None,
            longest: None,
            magnitude: Interval::point(0),
            values: Interval::point(1),
        }
    }

    fn int(number: Interval) -> Self {
        Self { number, ints: Some(number), ..Self::scalar() }
    }

    /// The sizes that the values can have.
    pub fn size(&self) -> Interval {
        self.longest.unwrap_or(self.magnitude)
    }
}

fn merge(
    a: Option<Interval>,
    b: Option<Interval>,
    both: impl FnOnce(Interval, Interval) -> Interval,
) -> Option<Interval> {
    a.zip(b).map(|(a, b)| both(a, b)).or(a).or(b)
}

fn larger(a: Interval, b: Interval) -> Interval {
    a.apply(Operator::Max, b)
}

/// A walk over schemas that remembers the extent of each named one.
#[derive(Default)]
pub struct Survey {
    /// Free lengths, and integers that set lengths, stay within this where they can.
    pub reach: Option<u64>,
    /// Integers that are held to an interval, as far as their own bounds allow.
    pub pins: Vec<(Id, Interval)>,
    /// A condition on the whole input that cannot hold.
    pub ruled_out: Option<Span>,
    pub named: HashMap<Id, Extent>,
    /// `len(g[0])` is bounded by the length of the rows. Else it has a rough bound, which the text
    /// of an input and the output of `gen` follow from, and are promised to keep.
    pub knows_widths: bool,
    in_capped_list: bool,
}

impl Survey {
    pub fn reaching(reach: u64) -> Self {
        Self { reach: Some(reach), ..Self::default() }
    }

    pub fn pinning(pins: Vec<(Id, Interval)>) -> Self {
        Self { pins, ..Self::default() }
    }

    pub fn schema(&mut self, schema: &Schema) -> Extent {
        match &schema.kind {
            Kind::Const(Value::Int(number)) => Extent::int(Interval::point((*number).into())),
            Kind::Const(_) | Kind::Float(_) | Kind::Bool | Kind::Char(_) => Extent::scalar(),
            Kind::Int(int) => {
                let mut number = self.bounds(&int.bounds).clamp(i64::MIN.into(), i64::MAX.into());
                if int.sets_length {
                    number = self.within_reach(number, &int.bounds);
                }
                if let Some((_, pin)) = self.pins.iter().rfind(|(id, _)| *id == schema.id()) {
                    number = pin.clamp(number.lo, number.hi);
                }
                Extent { magnitude: number.abs(), ..Extent::int(number) }
            }
            Kind::Pick(pick) => {
                let ints = self.named.get(&pick.source.id).and_then(|source| source.ints);
                ints.map_or_else(Extent::scalar, Extent::int)
            }
            Kind::Str(string) => {
                let mut len = self.length(&string.len.bounds);
                let least = match string.role {
                    Role::Plain => (string.marks.len() + string.some.len()) as i128,
                    Role::Brackets => len.lo.saturating_add(len.lo % 2),
                    _ => 0,
                };
                len.lo = len.lo.max(least).min(len.hi);
                if let Role::Brackets = string.role {
                    len.hi = (len.hi - len.hi % 2).max(len.lo);
                }
                Extent { len, longest: Some(len), values: len, ..Extent::scalar() }
            }
            Kind::Text(template) => {
                Extent { ints: None, len: Extent::scalar().len, ..self.record(&template.holes) }
            }
            Kind::OneOf(choices) => {
                let extents: Vec<Extent> = choices.iter().map(|c| self.schema(c)).collect();
                let none = Interval::point(0);
                let either = |a: Extent, b: Extent| Extent {
                    number: a.number.join(b.number),
                    len: a.len.join(b.len),
                    width: None,
                    ints: merge(a.ints, b.ints, Interval::join),
                    longest: (a.longest.or(b.longest))
                        .map(|_| a.longest.unwrap_or(none).join(b.longest.unwrap_or(none))),
                    magnitude: a.magnitude.join(b.magnitude),
                    values: a.values.join(b.values),
                };
                extents.into_iter().reduce(either).unwrap_or_else(Extent::scalar)
            }
            Kind::List(list) => self.list(list),
            Kind::Record(record) => self.record(record),
        }
    }

    pub fn record(&mut self, record: &Record) -> Extent {
        let len = Interval::point(record.members.len() as i128);
        let mut whole = Extent { len, values: Interval::point(0), ..Extent::scalar() };
        for member in &record.members {
            let extent = self.schema(&member.schema);
            whole.ints = merge(whole.ints, extent.ints, Interval::join);
            whole.longest = merge(whole.longest, extent.longest, larger);
            whole.magnitude = larger(whole.magnitude, extent.magnitude);
            whole.values = whole.values.apply(Operator::Add, extent.values);
            self.named.insert(member.schema.id(), extent);
            if record.level == 0
                && let Some(never) = member.conditions.iter().find(|c| self.expr(&c.test).hi == 0)
            {
                self.ruled_out = Some(never.span.clone());
            }
        }
        whole
    }

    /// Notes the range of the index `id` of a list with this length.
    pub fn name_index(&mut self, id: Id, len: &Bounds) {
        let last = (self.length(len).hi - 1).max(0);
        self.named.insert(id, Extent::int(Interval { lo: 0, hi: last }));
    }

    fn list(&mut self, list: &List) -> Extent {
        let mut len = self.length(&list.len.bounds);
        if let Some(frame) = &list.frame {
            self.name_index(frame.index, &list.len.bounds);
        }
        let mut item = self.schema(&list.item);
        for key in &list.keys {
            let values = |&member| {
                let (id, int) = list.column(Some(member))?;
                let Interval { lo, hi } = self.named.get(&id)?.number;
                Some((hi - lo) / i128::from(int.step) + 1)
            };
            let each = key.members.iter().map(|member| values(member).unwrap_or(i128::MAX));
            len.hi = len.hi.min(each.fold(1, i128::saturating_mul)).max(len.lo);
        }
        if let Rule::Grid(Grid { diagonal: Some(Value::Int(cell)), .. }) = list.rule {
            item.ints = merge(item.ints, Some(Interval::point(cell.into())), Interval::join);
        }
        if let (Kind::Int(int), true) = (&list.item.kind, list.distinct) {
            let distinct = (item.number.hi - item.number.lo) / i128::from(int.step) + 1;
            len.hi = len.hi.min(distinct).max(len.lo);
        }
        if let (Kind::Char(letters), true) = (&list.item.kind, list.distinct) {
            len.hi = len.hi.min(letters.alphabet.letters().len() as i128).max(len.lo);
        }
        let mut most_values = i128::MAX;
        match &list.rule {
            Rule::BinaryTree(tree) => {
                let [lo, hi] = [len.lo, len.hi].map(|end| u64::try_from(end).unwrap_or(u64::MAX));
                len.hi = i128::from(tree.count_up_to(hi)).max(len.lo);
                len.lo = i128::from(tree.count_from(lo)).clamp(len.lo, len.hi);
            }
            Rule::Calls(calls) => {
                let each = calls.methods.iter().map(|method| method.most.map(i128::from));
                len.hi = len.hi.min(each.sum::<Option<i128>>().unwrap_or(len.hi)).max(len.lo);
            }
            Rule::Grid(Grid { most_cells: Some(most), square, .. }) => {
                let most = self.expr(most).hi.max(0);
                let tallest =
                    if *square { Some(most.isqrt()) } else { most.checked_div(item.len.lo) };
                len.hi = len.hi.min(tallest.unwrap_or(len.hi)).max(len.lo);
                if item.longest == Some(item.len) {
                    let widest = item.len.hi.min(most / len.lo.max(1)).max(item.len.lo);
                    item.longest = Some(Interval { hi: widest, ..item.len });
                }
                most_values = most.saturating_mul((item.values.hi / item.len.hi.max(1)).max(1));
            }
            _ => {}
        }
        for cap in list.caps.iter().filter(|cap| cap.least > 0) {
            len.hi = len.hi.min(self.expr(&cap.limit).hi / cap.least).max(len.lo);
        }
        if let Rule::Grid(Grid { square: true, .. }) = list.rule {
            (item.longest, item.values) = (Some(len), len);
        }
        let each = item.values.clamp(1, i128::MAX);
        let mut values = len.apply(Operator::Multiply, each);
        values.hi = values.hi.min(most_values).max(values.lo);
        if !list.caps.is_empty() {
            values.hi = values.hi.min(self.capped_values(list, len, &mut item)).max(values.lo);
        }
        let inner = item.longest.map(|inner| match len.lo {
            0 => Interval { lo: 0, ..inner },
            _ => inner,
        });
        let longest = merge(Some(len), inner, larger);
        Extent { number: Interval::ANY, len, width: Some(item.len), longest, values, ..item }
    }

    /// About how many values a list with caps can hold: as many of the heaviest items as the caps
    /// allow, and then the lightest. Also narrows `item` to what the caps leave for one item.
    fn capped_values(&mut self, list: &List, len: Interval, item: &mut Extent) -> i128 {
        let mut heavy = 0;
        let (mut light, mut alone) = (Vec::new(), Vec::new());
        for cap in &list.caps {
            let limit = self.expr(&cap.limit).hi.max(0);
            let measures = || cap.measures.iter().map(|(_, measure)| measure);
            let heaviest = measures().map(|m| self.expr(m).hi).max().unwrap_or(item.len.hi).max(1);
            let share = item.values.hi.saturating_mul(limit) / heaviest;
            heavy = share.saturating_add(heavy);
            for name in measures().flat_map(Expr::references) {
                light.push((name.id, Interval::point(0)));
            }
            for measure in measures() {
                if let Expr::Name(name) = measure {
                    alone.push((name.id, Interval { lo: 0, hi: limit }));
                }
            }
            if cap.measures.is_empty() && item.longest == Some(item.len) {
                item.longest = Some(Interval { hi: item.len.hi.min(limit), ..item.len });
            }
        }
        let mut lightest = item.values.lo.max(1);
        if !light.is_empty() && !self.in_capped_list {
            lightest = self.with_pins(light, &list.item).values.hi;
            item.longest = self.with_pins(alone, &list.item).longest;
        }
        heavy.saturating_add(len.hi.saturating_mul(lightest))
    }

    fn with_pins(&mut self, pins: Vec<(Id, Interval)>, schema: &Schema) -> Extent {
        let kept = self.pins.len();
        self.pins.extend(pins);
        self.in_capped_list = true;
        let extent = self.schema(schema);
        self.in_capped_list = false;
        self.pins.truncate(kept);
        extent
    }

    fn bounds(&self, bounds: &Bounds) -> Interval {
        let lo = self.expr(&bounds.lo).lo;
        Interval { lo, hi: self.expr(&bounds.hi).hi.max(lo) }
    }

    fn length(&self, bounds: &Bounds) -> Interval {
        self.within_reach(self.bounds(bounds), bounds).clamp(0, i128::MAX)
    }

    fn within_reach(&self, whole: Interval, bounds: &Bounds) -> Interval {
        let Some(reach) = self.reach else { return whole };
        let most = self.expr(&bounds.lo).hi.max(reach.into());
        Interval { hi: whole.hi.min(most).max(whole.lo), ..whole }
    }

    /// The values of an integer expression, or of a condition as 0 and 1.
    pub fn expr(&self, expr: &Expr) -> Interval {
        match expr {
            Expr::Int(number) => Interval::point(*number),
            Expr::Literal(_) | Expr::Prev(_) => Interval::ANY,
            Expr::AfterFirst(_, Operator::And, ..) => Interval::UNDECIDED,
            Expr::AfterFirst(_, operator, first, later) => {
                let first = self.expr(first);
                first.join(first.apply(*operator, self.expr(later)))
            }
            Expr::Count(_, whole, _) => {
                let cells = self.field_under(whole).map(|field| field.values.hi.max(field.len.hi));
                Interval { lo: 0, hi: cells.unwrap_or(i128::MAX) }
            }
            Expr::Name(name) => self.named.get(&name.id).map_or(Interval::ANY, |e| e.number),
            Expr::Not(operand) => {
                Interval::point(1).apply(Operator::Subtract, self.expr(operand).clamp(0, 1))
            }
            Expr::Binary(Operator::Index, list, _) => self.ints_inside(list),
            Expr::Binary(operator @ (Operator::And | Operator::Or), a, b) => {
                self.expr(a).clamp(0, 1).apply(*operator, self.expr(b).clamp(0, 1))
            }
            Expr::Binary(operator, a, b) => match (self.expr(a), self.expr(b)) {
                // Unbounded also stands for "not an integer", so nothing may be concluded.
                (Interval::ANY, _) | (_, Interval::ANY) if *operator != Operator::Min => {
                    Interval::ANY
                }
                (a, b) => a.apply(*operator, b),
            },
            Expr::Call(Function::Abs, operand) => match self.expr(operand) {
                Interval::ANY => Interval::ANY,
                known => known.abs(),
            },
            Expr::Call(Function::Len | Function::Nodes, operand) => self.len_of(operand),
            Expr::Call(Function::Least | Function::Greatest, list) => self.ints_inside(list),
            Expr::Call(Function::Sum, list) => {
                self.len_of(list).apply(Operator::Multiply, self.ints_inside(list))
            }
        }
    }

    fn field_under(&self, expr: &Expr) -> Option<&Extent> {
        match expr {
            Expr::Name(name) => self.named.get(&name.id),
            Expr::Binary(Operator::Index, list, _) => self.field_under(list),
            _ => None,
        }
    }

    fn ints_inside(&self, list: &Expr) -> Interval {
        self.field_under(list).and_then(|field| field.ints).unwrap_or(Interval::ANY)
    }

    fn len_of(&self, operand: &Expr) -> Interval {
        match (operand, self.field_under(operand)) {
            (Expr::Name(_), Some(field)) => field.len,
            (Expr::Binary(_, list, _), Some(Extent { width: Some(width), .. }))
                if self.knows_widths && matches!(**list, Expr::Name(_)) && width.hi < i128::MAX =>
            {
                *width
            }
            // An item is a list or string, which `longest` covers, or a short row or text.
            (_, Some(Extent { longest: Some(longest), .. })) => {
                Interval { lo: 0, hi: longest.hi.max(1 << 10) }
            }
            _ => Extent::scalar().len,
        }
    }
}
