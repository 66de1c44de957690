//! What the calls so far allow of the next: no `pop` of an empty stack, no time that runs backwards.

use super::error::{brief, count};
use super::repeats::QuickSet;
use super::rules::{Calls, SharedParameter};
use crate::model::{ListRef, Value, ValueRef};

impl Calls {
    /// The number of the method that `call` names.
    pub fn method_of(&self, call: ValueRef) -> Option<usize> {
        let name = call.as_list()?.get(0)?.as_str()?;
        self.class.methods.iter().position(|method| method.name == name)
    }

    /// The first call that may not follow those before it, and why.
    pub fn fault(&self, calls: ListRef) -> Option<(Option<usize>, String)> {
        let mut history = History::new(self);
        calls.iter().enumerate().find_map(|(index, call)| {
            let why = history.add(call).err()?;
            Some((Some(index), format!("is {}, {why}", brief(&call.to_string()))))
        })
    }

    fn names(&self, methods: &[usize]) -> String {
        let name = |&method: &usize| format!("`{}`", self.class.methods[method].name);
        Vec::from_iter(methods.iter().map(name)).join(" or ")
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
    pub fn add(&mut self, call: ValueRef) -> Result<(), String> {
        let rule = self.rule;
        let method = rule.method_of(call).ok_or("which calls no method")?;
        if self.is_spent(method) {
            let most = count(self.made[method] as usize, "call");
            return Err(format!("past the limit of {most} of {}", rule.names(&[method])));
        }
        if self.is_starved(method) {
            let givers = rule.names(&rule.methods[method].givers);
            return Err(format!("with nothing left from an earlier {givers}"));
        }
        let shared = rule.shared.iter().enumerate();
        let shared = shared.filter_map(|(at, it)| Some((at, it, it.of(method, call)?.to_value())));
        for (at, SharedParameter { name, sorted, distinct, .. }, value) in shared.clone() {
            if let Some(last) = self.last[at].as_ref().filter(|&last| *sorted && *last > value) {
                return Err(format!("whose {name} is out of order after {last}"));
            }
            if *distinct && self.taken.contains(&(at, value)) {
                return Err(format!("with the same {name} as an earlier call"));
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
