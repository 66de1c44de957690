//! Makes calls meet, by giving them arguments that earlier calls or the constructor had. Among 10^4
//! keys or all words, a `get` would otherwise never ask for what a `put` has stored.

use super::Generator;
use super::draw::Dice;
use crate::model::{ListRef, Value, ValueRef};
use crate::spec::rules::Calls;
use crate::spec::schema::{Kind, Record, Schema};
use crate::spec::scope::Scope;
use crate::spec::validate;

/// How many earlier calls are looked at for one argument.
const MAX_LOOKS: usize = 6;

pub struct Echoes<'a> {
    rule: &'a Calls,
    rows: &'a [&'a Record],
    constructor: ListRef<'a>,
    /// For each member of each method.
    habits: Vec<Vec<Habit>>,
}

/// How a parameter takes earlier arguments. Both are chances in eight.
#[derive(Clone, Copy)]
struct Habit {
    /// That it takes one.
    rate: usize,
    /// That it then looks for one of its own name, before any of its type.
    by_name: usize,
}

impl<'a> Echoes<'a> {
    pub fn new(rule: &'a Calls, rows: &'a [&Record], scope: &Scope<'a>, dice: &mut Dice) -> Self {
        let members = || rows.iter().flat_map(|row| &row.members);
        let mut habit = |method: usize, at: usize| {
            let name = &rows[method].members[at].name;
            // A name that several methods have is likely a key.
            let is_key = members().filter(|member| member.name == *name).count() > 1;
            match at == 0 || rule.is_shared(method, at) {
                true => Habit { rate: 0, by_name: 0 },
                false if is_key => Habit { rate: [2, 4, 6, 7][dice.below(4)], by_name: 7 },
                false => Habit { rate: [1, 2, 4, 6][dice.below(4)], by_name: 2 },
            }
        };
        let habits = rows.iter().enumerate();
        let habits = habits
            .map(|(method, row)| (0..row.members.len()).map(|at| habit(method, at)).collect());
        Self { rule, rows, constructor: scope.own_values(), habits: habits.collect() }
    }
}

impl Generator<'_> {
    /// Changes some arguments of `call` to earlier ones, as far as it stays valid.
    pub(super) fn echo(
        &mut self,
        echoes: &Echoes,
        method: usize,
        call: &mut [Value],
        earlier: ListRef,
        scope: &Scope,
    ) {
        let row = echoes.rows[method];
        for (at, member) in row.members.iter().enumerate().skip(1) {
            let habit = echoes.habits[method][at];
            if self.dice.below(8) >= habit.rate {
                continue;
            }
            let own = call[at].view();
            // The first looks are for the same name, at first in another method, and the later ones
            // for the same type.
            let first = if self.dice.below(8) < habit.by_name { 0 } else { MAX_LOOKS / 2 };
            let found = (first..MAX_LOOKS).find_map(|look| {
                let found = match look < MAX_LOOKS / 2 {
                    true => {
                        self.namesake(echoes, &member.name, (look == 0).then_some(method), earlier)
                    }
                    false => self.any_argument(echoes, earlier),
                };
                found.and_then(|found| self.part_like(found, own))
            });
            let Some(found) = found else { continue };
            let echo = self.varied(found, own, &member.schema);
            let drawn = std::mem::replace(&mut call[at], echo);
            if !validate::passes(|| {
                validate::record(row, (&*call).into(), &member.schema.span, scope)
            }) {
                call[at] = drawn;
            }
        }
    }

    /// Half of the time one of the last few, which a cache still holds.
    fn earlier_call<'v>(&mut self, earlier: ListRef<'v>) -> Option<ValueRef<'v>> {
        let last = earlier.len().checked_sub(1)?;
        let reach = if self.dice.one_in(2) { last.min(3) } else { last };
        earlier.get(last - self.dice.below(reach + 1))
    }

    /// The argument called `name` of some earlier call, unless that is a call of `shunned`.
    fn namesake<'v>(
        &mut self,
        echoes: &Echoes,
        name: &str,
        shunned: Option<usize>,
        earlier: ListRef<'v>,
    ) -> Option<ValueRef<'v>> {
        let call = self.earlier_call(earlier)?;
        let method = echoes.rule.method_of(call).filter(|&method| Some(method) != shunned)?;
        let mut members = echoes.rows[method].members.iter().skip(1);
        call.as_list()?.get(1 + members.position(|member| member.name == name)?)
    }

    fn any_argument<'v>(
        &mut self,
        echoes: &Echoes<'v>,
        earlier: ListRef<'v>,
    ) -> Option<ValueRef<'v>> {
        if !echoes.constructor.is_empty() && self.dice.one_in(2) {
            return self.any_of(echoes.constructor, 0);
        }
        let call = self.earlier_call(earlier)?.as_list()?;
        self.any_of(call, 1)
    }

    fn any_of<'v>(&mut self, items: ListRef<'v>, from: usize) -> Option<ValueRef<'v>> {
        items.get(from + self.dice.below(items.len().saturating_sub(from).max(1)))
    }

    /// `whole` if it is of the kind of `model`, or else some item inside it that is.
    fn part_like<'v>(&mut self, mut whole: ValueRef<'v>, model: ValueRef) -> Option<ValueRef<'v>> {
        while std::mem::discriminant(&whole) != std::mem::discriminant(&model) {
            whole = self.any_of(whole.as_list()?, 0)?;
        }
        Some(whole)
    }

    /// Mostly `found` itself, and else a near miss. `own` is the argument that it is to replace.
    fn varied(&mut self, found: ValueRef, own: ValueRef, schema: &Schema) -> Value {
        match (found, own, &schema.kind) {
            (ValueRef::Int(number), ..) if self.dice.one_in(8) => {
                Value::Int(number.saturating_add(if self.dice.one_in(2) { 1 } else { -1 }))
            }
            (ValueRef::Str(text), ValueRef::Str(own), Kind::Str(string)) => {
                let mut letters = Vec::from_iter(text.chars());
                let at = self.dice.below(letters.len().max(1));
                let alphabet = string.alphabet.letters();
                // A sign among letters, such as `.`, is likely a wildcard.
                let sign = alphabet.iter().find(|it| !it.is_alphanumeric() && self.dice.one_in(2));
                let letter = sign.copied().or(own.chars().next()).unwrap_or(alphabet[0]);
                match self.dice.below(8) {
                    0 | 1 => letters.truncate(at + 1),
                    2 => _ = letters.drain(..at),
                    3 if (letters.len() as u64) < self.reach => letters.push(letter),
                    4 if at < letters.len() => letters[at] = letter,
                    _ => {}
                }
                Value::Str(letters.into_iter().collect())
            }
            _ => found.to_value(),
        }
    }
}
