//! What the calls so far allow of the next: no `pop` of an empty stack, no time that runs backwards.

use super::error::{brief, count};
use super::repeats::QuickSet;
use super::rules::{Calls, SharedParameter};
use crate::model::{ListRef, Value, ValueRef};
use crate::text::{Words, say, unworded};

impl Calls {
    /// The number of the method that `call` names.
    pub fn method_of(&self, call: ValueRef) -> Option<usize> {
        let name = call.as_list()?.get(0)?.as_str()?;
        self.class.methods.iter().position(|method| method.name == name)
    }

    /// The first call that may not follow those before it, and why.
    pub fn fault(&self, calls: ListRef) -> Option<(Option<usize>, Words)> {
        let mut history = History::new(self);
        calls.iter().enumerate().find_map(|(index, call)| {
            let why = history.add(call).err()?;
            Some((
                Some(index),
                say!("is {call}, {why}", "값이 {call}인데, {why}", call = brief(&call.to_string())),
            ))
        })
    }

    fn names(&self, methods: &[usize]) -> Words {
        let name = |&method: &usize| format!("`{}`", self.class.methods[method].name);
        let names = methods.iter().map(name).map(Words::verbatim);
        names.reduce(|all, next| say!("{all} or {next}", "{all} 또는 {next}")).unwrap_or_default()
    }
}

impl SharedParameter {
    fn of<'a>(&self, method: usize, call: ValueRef<'a>) -> Option<ValueRef<'a>> {
        call.as_list()?.get(self.places[method]?)
    }
}

pub struct History<'a> {
    rule: &'a Calls,
    /// How often each method was called.
    made: Vec<u64>,
    /// For each shared parameter, its last value.
    last: Vec<Option<Value>>,
    /// The values of those that are distinct, each with the parameter's number.
    taken: QuickSet<(usize, Value)>,
}

impl<'a> History<'a> {
    pub fn new(rule: &'a Calls) -> Self {
        let (made, last) = (vec![0; rule.methods.len()], vec![None; rule.shared.len()]);
        Self { rule, made, last, taken: QuickSet::default() }
    }

    /// Whether `method` may be called next, with some arguments or other.
    pub fn allows(&self, method: usize) -> bool {
        !self.is_spent(method) && !self.is_starved(method)
    }

    fn is_spent(&self, method: usize) -> bool {
        self.rule.methods[method].most.is_some_and(|most| self.made[method] >= most)
    }

    fn is_starved(&self, method: usize) -> bool {
        let rule = &self.rule.methods[method];
        let made = |methods: &[usize]| methods.iter().map(|&it| self.made[it]).sum::<u64>();
        !rule.givers.is_empty() && made(&rule.givers) <= made(&rule.takers)
    }

    /// Notes `call` if it may come next, and else says why it may not.
    pub fn accept(&mut self, call: ValueRef) -> bool {
        unworded(|| self.add(call).is_ok())
    }

    /// As [`Self::accept`], with the reason for a refusal.
    fn add(&mut self, call: ValueRef) -> Result<(), Words> {
        let rule = self.rule;
        let method = rule
            .method_of(call)
            .ok_or_else(|| say!("which calls no method", "그런 메서드는 없습니다"))?;
        if self.is_spent(method) {
            let most = count(self.made[method] as usize, "call");
            return Err(say!(
                "past the limit of {most} of {name}",
                "{name} 호출은 {limit}번까지만 가능합니다",
                name = rule.names(&[method]),
                limit = self.made[method]
            ));
        }
        if self.is_starved(method) {
            let givers = rule.names(&rule.methods[method].givers);
            return Err(say!(
                "with nothing left from an earlier {givers}",
                "앞선 {givers} 호출로 넣은 것이 남아 있지 않습니다"
            ));
        }
        let shared = rule.shared.iter().enumerate();
        let shared = shared.filter_map(|(at, it)| Some((at, it, it.of(method, call)?.to_value())));
        for (at, SharedParameter { name, sorted, distinct, .. }, value) in shared.clone() {
            if let Some(last) = self.last[at].as_ref().filter(|&last| *sorted && *last > value) {
                return Err(say!(
                    "whose {name} is out of order after {last}",
                    "{name} 값이 앞의 {last}보다 작아 순서에 어긋납니다"
                ));
            }
            if *distinct && self.taken.contains(&(at, value)) {
                return Err(say!(
                    "with the same {name} as an earlier call",
                    "{name} 값이 앞선 호출과 같습니다"
                ));
            }
        }
        for (at, parameter, value) in shared {
            self.taken.extend(parameter.distinct.then(|| (at, value.clone())));
            self.last[at] = Some(value);
        }
        self.made[method] += 1;
        Ok(())
    }
}
