//! Lists every input of one size, or gives up.
//!
//! `check` calls a counterexample the smallest on the strength of this, so nothing is ever left
//! out: whatever cannot be listed in full, such as a float, ends the attempt.

use std::collections::{HashMap, HashSet};

use super::Spec;
use super::binary_tree::{self, Node};
use super::interval::Interval;
use super::rules::{BinaryTree, Order, Rule};
use super::schema::{Kind, List, Record, Role, Schema, Str};
use super::scope::{Id, Scope};
use super::size::Measure;
use super::steps::{Steps, rank};
use super::survey::Survey;
use super::validate;
use crate::model::{Value, ValueList, ValueRef};

/// How many values may be made, on the way, for each input that is allowed.
const WORK_PER_INPUT: usize = 100;

pub fn inputs(spec: &Spec, size: u64, budget: usize) -> Option<Vec<Vec<Value>>> {
    let ceilings =
        spec.length_setters.iter().filter_map(|&id| Some((id, ceiling(spec, id, size)?)));
    let mut lister = Lister {
        size,
        measure: spec.measure,
        ceilings: ceilings.collect(),
        work: budget.saturating_add(1000).saturating_mul(WORK_PER_INPUT).min(20_000_000),
    };
    let mut inputs = lister.record(&spec.record, &Scope::empty())?;
    inputs.retain(|input| spec.measure.record(&spec.record, input) == size);
    (inputs.len() <= budget).then_some(inputs)
}

/// A value of the integer `id` above which some list is sure to be longer than `size`.
fn ceiling(spec: &Spec, id: Id, size: u64) -> Option<i128> {
    let too_long = |lo: i128| {
        let pin = Interval { lo: lo + 1, hi: i128::MAX };
        Survey::pinning(vec![(id, pin)]).record(&spec.record).size().lo > size.into()
    };
    (0..64).map(|bit| i128::from(size) + (1 << bit) - 1).find(|&value| too_long(value))
}

/// Lists the values of a schema that are no larger than `size`, simplest first.
struct Lister {
    size: u64,
    measure: Measure,
    ceilings: HashMap<Id, i128>,
    work: usize,
}

fn weight(value: ValueRef) -> usize {
    1 + value.as_list().map_or(0, |items| items.iter().map(weight).sum())
}

fn list_of(items: Vec<Value>) -> Value {
    Value::List(items.into())
}

fn letters(string: &Str) -> Vec<Value> {
    let letters = string.alphabet.letters().iter().chain(&string.marks);
    letters.map(|letter| Value::Str(letter.to_string())).collect()
}

impl Lister {
    fn spend(&mut self, work: usize) -> Option<()> {
        self.work = self.work.checked_sub(work)?;
        Some(())
    }

    fn extended(&mut self, prefix: &[Value], last: &Value) -> Option<Vec<Value>> {
        self.spend(prefix.iter().chain([last]).map(Value::view).map(weight).sum())?;
        Some(prefix.iter().chain([last]).cloned().collect())
    }

    fn values(&mut self, schema: &Schema, scope: &Scope) -> Option<Vec<Value>> {
        self.spend(1)?;
        let mut values = match &schema.kind {
            Kind::Const(value) => return Some(vec![value.clone()]),
            Kind::Bool => return Some(vec![Value::Bool(false), Value::Bool(true)]),
            Kind::Float(_) => return None,
            Kind::Int(int) => return self.ints(int.steps(scope), schema.id()),
            Kind::Str(string) => {
                let mut strings = self.strings(string, scope)?;
                strings.retain(|text| {
                    validate::passes(|| validate::value(schema, text.view(), scope))
                });
                return Some(strings);
            }
            Kind::Char(string) => letters(string),
            Kind::List(list) => return self.lists(list, schema, scope),
            Kind::Record(record) => {
                return Some(self.record(record, scope)?.into_iter().map(list_of).collect());
            }
            Kind::Text(template) => {
                let splits = self.record(&template.holes, scope)?;
                splits.iter().map(|parts| Value::Str(template.join(parts))).collect()
            }
            Kind::OneOf(choices) => {
                let each = choices.iter().map(|choice| self.values(choice, scope));
                each.collect::<Option<Vec<_>>>()?.concat()
            }
            Kind::Pick(pick) => {
                let items = scope.get(pick.source)?.as_list()?.values();
                items.filter(|item| *item != Value::Null).collect()
            }
        };
        let mut seen = HashSet::new();
        values.retain(|value| seen.insert(value.clone()));
        Some(values)
    }

    fn ints(&mut self, steps: Option<Steps>, id: Id) -> Option<Vec<Value>> {
        let steps = match (self.measure, self.ceilings.get(&id)) {
            (Measure::Magnitude, _) => steps.and_then(|steps| steps.within(self.size)),
            (_, Some(&top)) => steps.and_then(|steps| steps.at_most(top)),
            _ => steps,
        };
        let Some(steps) = steps else { return Some(Vec::new()) };
        self.spend(usize::try_from(steps.last()).ok()?)?;
        let mut numbers: Vec<i64> = (0..=steps.last()).map(|index| steps.at(index)).collect();
        numbers.sort_by_key(|&number| rank(number));
        Some(numbers.into_iter().map(Value::Int).collect())
    }

    /// Every sequence of `items` with one of `lengths`, each of whose items `may_follow` the earlier.
    /// The items of a `framed` list depend on their place, and are listed there.
    fn sequences(
        &mut self,
        items: &[Value],
        framed: Option<(&List, &Scope)>,
        lengths: Steps,
        may_follow: impl Fn(&[Value], &Value) -> bool,
    ) -> Option<Vec<Vec<Value>>> {
        let (mut found, mut level) = (Vec::new(), vec![Vec::<Value>::new()]);
        for len in 0..=lengths.hi {
            let mut next = Vec::new();
            for prefix in level.iter().filter(|_| len < lengths.hi) {
                let here = match framed {
                    Some((list, scope)) => Some(self.items_after(prefix, list, scope)?),
                    None => None,
                };
                let items = here.as_deref().unwrap_or(items);
                self.spend(items.len())?;
                for item in items.iter().filter(|item| may_follow(prefix, item)) {
                    next.push(self.extended(prefix, item)?);
                }
            }
            if len >= lengths.lo {
                found.append(&mut level);
            }
            level = next;
            if level.is_empty() {
                break;
            }
        }
        Some(found)
    }

    fn items_after(&mut self, prefix: &[Value], list: &List, scope: &Scope) -> Option<Vec<Value>> {
        list.at_item(prefix.len(), prefix.last().map(Value::view), scope, |scope| {
            let mut items = self.values(&list.item, scope)?;
            items.retain(|item| list.broken_by(item.view(), scope).is_none());
            Some(items)
        })
    }

    fn strings(&mut self, string: &Str, scope: &Scope) -> Option<Vec<Value>> {
        let Some(lengths) = string.len.steps(scope).and_then(|len| len.within(self.size)) else {
            return Some(Vec::new());
        };
        let letters = letters(string);
        self.spend(letters.len())?;
        let fresh =
            |prefix: &[Value], letter: &Value| !(string.distinct && prefix.contains(letter));
        let join = |word: Vec<Value>| Value::Str(word.iter().filter_map(Value::as_str).collect());
        let words = self.sequences(&letters, None, lengths, fresh)?.into_iter().map(join);
        if let Role::Number(_) = string.role {
            let negated = |word: &Value| Value::Str(format!("-{}", word.as_str().unwrap_or("")));
            return Some(words.flat_map(|word| [word.clone(), negated(&word)]).collect());
        }
        Some(words.collect())
    }

    fn lists(&mut self, list: &List, schema: &Schema, scope: &Scope) -> Option<Vec<Value>> {
        let Some(lengths) = list.len.steps(scope).and_then(|len| len.within(self.size)) else {
            return Some(Vec::new());
        };
        let framed = list.frame.as_ref().map(|_| (list, scope));
        let is_needless = lengths.hi == 0 || framed.is_some();
        let items = if is_needless { Vec::new() } else { self.values(&list.item, scope)? };
        let times = if let Rule::Each(times) = &list.rule { times.int(scope) } else { None };
        let mut lists = self.sequences(&items, framed, lengths, |prefix, item| {
            if times
                .is_some_and(|it| it <= prefix.iter().filter(|old| *old == item).count() as i128)
            {
                return false;
            }
            let in_order = match (list.order.filter(|_| list.sort_key.is_none()), prefix.last()) {
                (Some(Order::Ascending), Some(last)) => last <= item,
                (Some(Order::Descending), Some(last)) => last >= item,
                _ => true,
            };
            in_order && !(list.distinct && prefix.contains(item))
        })?;
        if let Rule::BinaryTree(rule) = list.rule {
            return self.binary_trees(rule, &lists);
        }
        if let Rule::Grid(grid) = &list.rule
            && grid.diagonal.is_some()
        {
            let mut seen = HashSet::new();
            lists.retain_mut(|rows| {
                let mut imposed = ValueList::from(std::mem::take(rows));
                grid.impose(&mut imposed);
                *rows = imposed.view().to_vec();
                seen.insert(rows.clone())
            });
        }
        lists.retain(|items| {
            validate::passes(|| validate::together(list, items.into(), &schema.span, scope))
        });
        Some(lists.into_iter().map(list_of).collect())
    }

    /// Every tree that has one of these lists as its values from left to right.
    fn binary_trees(&mut self, rule: BinaryTree, lists: &[Vec<Value>]) -> Option<Vec<Value>> {
        let mut trees = Vec::new();
        for alike in lists.chunk_by(|a, b| a.len() == b.len()) {
            let count = alike[0].len();
            let shapes = match count {
                _ if rule.count_up_to(count as u64) != count as u64 => continue,
                _ if rule.complete => vec![vec![0; count]],
                _ if rule.full => self.tree_shapes(count / 2)?,
                _ => self.tree_shapes(count)?,
            };
            self.spend(shapes.len().saturating_mul(alike.len()).saturating_mul(count))?;
            // The shape of a full tree is that of its inner nodes, which are every other one.
            let spacing = 1 + usize::from(rule.full);
            for (values, depths) in alike.iter().flat_map(|it| shapes.iter().map(move |s| (it, s)))
            {
                let node =
                    |(at, value)| Node { value, priority: *depths.get(at / spacing).unwrap_or(&0) };
                let mut nodes =
                    Vec::from_iter(values.iter().filter_map(Value::as_int).enumerate().map(node));
                rule.impose(&mut nodes);
                trees.push(Value::List(binary_tree::entries(&nodes)));
            }
        }
        Some(trees)
    }

    /// Each binary tree of `count` nodes, as their depths from left to right.
    fn tree_shapes(&mut self, count: usize) -> Option<Vec<Vec<usize>>> {
        let mut by_count = vec![vec![Vec::new()]];
        for count in 1..=count {
            let mut shapes = Vec::new();
            for (lefts, rights) in by_count.iter().zip(by_count.iter().rev()) {
                self.spend(lefts.len().saturating_mul(rights.len()).saturating_mul(count))?;
                for (left, right) in lefts.iter().flat_map(|l| rights.iter().map(move |r| (l, r))) {
                    let deeper =
                        |depths: &Vec<usize>| Vec::from_iter(depths.iter().map(|it| it + 1));
                    shapes.push([deeper(left), vec![0], deeper(right)].concat());
                }
            }
            by_count.push(shapes);
        }
        by_count.pop()
    }

    fn record(&mut self, record: &Record, scope: &Scope) -> Option<Vec<Vec<Value>>> {
        let mut prefixes = vec![Vec::new()];
        for member in &record.members {
            let mut longer = Vec::new();
            for prefix in &prefixes {
                for value in self.values(&member.schema, &scope.enter(record.level, prefix))? {
                    let values = self.extended(prefix, &value)?;
                    let own = scope.enter(record.level, &values);
                    if member.conditions.iter().all(|condition| condition.test.holds(&own)) {
                        longer.push(values);
                    }
                }
            }
            prefixes = longer;
        }
        Some(prefixes)
    }
}
