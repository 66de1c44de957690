//! The form of a design problem's calls.

use super::describer::{Cap, Describer};
use super::spelling::number;
use crate::import::examples::Design;
use crate::import::fact::{CallRule, Fact, Place};
use crate::text::say;

/// The name of the field that holds them.
pub const CALLS: &str = "calls";

/// The most calls, where the statement does not say.
const USUAL_CALLS: i128 = 100;

impl Describer<'_> {
    pub(super) fn calls(&mut self, design: &Design) -> String {
        let rules = self.take(|fact| if let Fact::Calls(rule) = fact { Some(*rule) } else { None });
        let most = self.most_calls(design, &rules);
        let mut parts = vec![format!("\"{}\"", design.class)];
        // Methods may share a parameter, and each of them needs its conditions.
        let before = Vec::from_iter(self.claims.iter().map(|it| it.1));
        let mut after = before.clone();
        for method in 0..design.methods.len() {
            self.claims.iter_mut().zip(&before).for_each(|(claim, said)| claim.1 = *said);
            parts.push(self.method(design, method, &rules, most));
            after.iter_mut().zip(&self.claims).for_each(|(said, claim)| *said |= claim.1);
        }
        self.claims.iter_mut().zip(after).for_each(|(claim, said)| claim.1 = said);
        parts.push(format!("len = 1..{}", number(most)));
        for rule in rules {
            let option = match rule {
                CallRule::Sorted(field) => format!("sorted = {}", self.table.names[field]),
                CallRule::Distinct(field) => format!("distinct = {}", self.table.names[field]),
                _ => continue,
            };
            parts.extend((!parts.contains(&option)).then_some(option));
        }
        let mut seen = std::collections::BTreeSet::new();
        self.guesses.retain(|it| seen.insert(it.clone()));
        format!("calls(\n    {},\n)", parts.join(",\n    "))
    }

    fn most_calls(&mut self, design: &Design, rules: &[CallRule]) -> i128 {
        let stated = rules.iter().filter_map(|it| match it {
            CallRule::Most(_, most) => Some(*most),
            _ => None,
        });
        let seen = design.inputs.iter().filter_map(|it| it.last()?.length()).max().unwrap_or(1);
        let most = stated.max().unwrap_or_else(|| {
            self.guesses
                .push(say!("there are at most {USUAL_CALLS} calls", "호출은 {USUAL_CALLS}번 이하"));
            USUAL_CALLS
        });
        let held = match self.cap {
            Cap::Length(cap) if cap < most => {
                let cap_text = number(cap);
                self.guesses.push(say!(
                    "there are at most {cap_text} calls, or an input could not be held",
                    "호출은 {cap_text}번 이하(그러지 않으면 입력이 너무 커짐)"
                ));
                cap
            }
            _ => most,
        };
        held.max(seen as i128)
    }

    fn method(&mut self, design: &Design, method: usize, rules: &[CallRule], all: i128) -> String {
        let mut parts = Vec::new();
        self.parameters.clear();
        for &field in &design.methods[method].fields {
            parts.push(format!("{}: {}", self.table.names[field], self.form(&Place::field(field))));
            self.parameters.push(field);
        }
        let conditions = self.conditions(None);
        parts.extend(
            (!conditions.is_empty()).then(|| format!("where = {}", conditions.join(" and "))),
        );
        let name = |method: usize| &design.methods[method].name;
        let own = rules.iter().filter_map(|rule| match *rule {
            CallRule::Takes(it, from) if it == method => Some(format!("takes = {}", name(from))),
            CallRule::After(it, from) if it == method => Some(format!("after = {}", name(from))),
            CallRule::Most(Some(it), most) if it == method && most < all => {
                Some(format!("most = {}", number(most)))
            }
            _ => None,
        });
        for option in own {
            parts.extend((!parts.contains(&option)).then_some(option));
        }
        format!("{}({})", name(method), parts.join(", "))
    }
}
