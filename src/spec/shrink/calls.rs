//! The part of the reworking walk that turns the arguments of calls, and drops the calls that an
//! edit has left without their precondition. A call keeps its method.

use super::rework::{Cut, Rework};
use crate::model::{ListBuilder, ListRef, Value, ValueList, ValueRef};
use crate::spec::calls::History;
use crate::spec::rules::Calls;
use crate::spec::schema::List;
use crate::spec::scope::Scope;

/// A string's start up to the end of a cut, and what the cut leaves of that.
struct Shortened {
    old: String,
    new: String,
}

impl Rework<'_> {
    pub(super) fn calls(
        &mut self,
        list: &List,
        rule: &Calls,
        calls: ListRef,
        scope: &Scope,
    ) -> ValueList {
        let (rows, mut history) = (list.item.rows(), History::new(rule));
        let (mut kept, mut shortened) = (ListBuilder::default(), None);
        for call in calls.iter() {
            let Some((method, old)) = rule.method_of(call).zip(call.as_list()) else { continue };
            let mut new = old.to_vec();
            if let Some(shortened) = &shortened {
                self.has_renumbered |= cut_alike(shortened, &mut new[1..]);
            }
            self.outline.cells += 1;
            let fits = self.record(rows[method].1, &mut new, scope).is_some();
            if let (None, Some(cut @ Cut { renumber: true, .. })) = (&shortened, self.edit.cut) {
                shortened =
                    old.iter().zip(&new).find_map(|(old, new)| Shortened::of(old, new, cut));
            }
            if fits && history.accept(ValueRef::List((&new).into())) {
                kept.push_row(&mut new);
            }
        }
        kept.finish()
    }
}

impl Shortened {
    fn of(old: ValueRef, new: &Value, cut: Cut) -> Option<Self> {
        let (old, new) = (old.as_str()?, new.as_str()?);
        let start = |len: u64| old.chars().take(len as usize).collect();
        (new.len() < old.len()).then(|| Self { old: start(cut.at + cut.width), new: start(cut.at) })
    }
}

/// Cuts the strings that start as the shortened one did, so that a word and its prefixes stay so.
/// Says whether there was any.
fn cut_alike(Shortened { old, new }: &Shortened, arguments: &mut [Value]) -> bool {
    let mut found = false;
    for argument in arguments {
        if let Value::Str(text) = argument
            && text.starts_with(new)
            && (text.starts_with(old) || old.starts_with(&**text))
        {
            *text = format!("{new}{}", text.strip_prefix(old).unwrap_or(""));
            found = true;
        }
    }
    found
}
