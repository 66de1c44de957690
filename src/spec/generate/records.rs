//! Draws the members of a row or block in order, each until it meets its conditions.

use super::narrow::Slot;
use super::{Drawn, Generator, Stuck};
use crate::model::Value;
use crate::spec::schema::{Kind, Record};
use crate::spec::scope::Scope;

impl Generator<'_> {
    pub(super) fn record<'s>(
        &mut self,
        record: &'s Record,
        scope: &Scope,
    ) -> Drawn<'s, Vec<Value>> {
        let mut values = Vec::with_capacity(record.members.len());
        self.redraw(record, scope, &mut values).map(|()| values)
    }

    /// Draws the members of a record that follow `values`.
    pub(super) fn redraw<'s>(
        &mut self,
        record: &'s Record,
        scope: &Scope,
        values: &mut Vec<Value>,
    ) -> Drawn<'s, ()> {
        let given = values.len();
        let mut result = self.members(record, scope, values);
        for _ in 0..self.max_draws {
            if result.is_ok() || self.fuel == 0 {
                break;
            }
            values.truncate(given);
            result = self.loosely(|generator| generator.members(record, scope, values));
        }
        result
    }

    fn members<'s>(
        &mut self,
        record: &'s Record,
        scope: &Scope,
        values: &mut Vec<Value>,
    ) -> Drawn<'s, ()> {
        for member in &record.members[values.len()..] {
            for tries in 0.. {
                let value = self.member(record, values, tries, scope)?;
                values.push(value);
                let own = scope.enter(record.level, &*values);
                let Some(broken) = member.conditions.iter().find(|c| !c.test.holds(&own)) else {
                    break;
                };
                if self.repair(record, values, scope) {
                    break;
                }
                // A list costs too much to draw often, and what is wrong may well be an earlier value.
                if tries == if matches!(values.pop(), Some(Value::List(_))) { 2 } else { 8 } {
                    return Err(Stuck(&broken.span));
                }
            }
        }
        Ok(())
    }

    /// The member that follows `values`, after `tries` draws that broke its conditions.
    fn member<'s>(
        &mut self,
        record: &'s Record,
        values: &mut Vec<Value>,
        tries: usize,
        scope: &Scope,
    ) -> Drawn<'s> {
        let member = &record.members[values.len()];
        let schema = &member.schema;
        let tests = || member.conditions.iter().map(|condition| &condition.test);
        if let Kind::Int(int) = &schema.kind
            && tries < 3
            && (!member.hints.is_empty() || self.has_aim(schema.id()))
        {
            self.burn(1, &schema.span)?;
            let tests = Vec::from_iter(tests().chain(&member.hints));
            let mut slot = Slot { level: record.level, earlier: values, scope };
            let number = self.aimed(int, schema.id(), &tests, &mut slot);
            return number.map(Value::Int).ok_or(Stuck(&schema.span));
        }
        // Solving costs many draws, so the rows of a long list try their luck first.
        if let Kind::Int(int) = &schema.kind
            && tries == if record.is_block { 1 } else { 4 }
            && let Some(steps) = int.steps(&scope.enter(record.level, &*values))
        {
            let steps = Slot { level: record.level, earlier: values, scope }.narrow(steps, tests());
            self.burn(20, &schema.span)?;
            return Ok(Value::Int(self.int(int, steps, schema.id())));
        }
        let earlier = scope.enter(record.level, &*values);
        match tries {
            0 => self.value(schema, &earlier),
            _ => self.loosely(|generator| generator.value(schema, &earlier)),
        }
    }
}
