//! Finds the names that a statement has for strings, which samples of digits would not show.

use crate::import::formula::{Name, Sentence, Term, expand};
use crate::import::layout::Slot;
use crate::import::pattern::pattern;

pub struct Texts(Vec<Name>);

impl Texts {
    pub fn among<'a>(sentences: impl Iterator<Item = &'a Sentence>) -> Self {
        let named = pattern!(expand(
            &concat!(
                r"(?:strings?|文字列) ?({LIST})",
                r"|({LIST}) (?:is|are) (?:an? )?(?:[a-z-]+(?:{E})? ){0,3}strings?\b",
                r"|({LIST}) (?:consists?|is composed|are composed) (?:only ",
                r"|solely )?of (?:only |the )?(?:{C}|digit|char|zero)",
                r"|({LIST}) ?は[^は]*(?:文字列|からな)",
                r"|characters? (?:of|in) (?:the string )?({LIST})"
            )
            .replace("{LIST}", r"{N}(?:,? ?(?:and |と|および)?{E})*")
        ));
        let (mut names, mut numbers) = (Vec::new(), Vec::new());
        for sentence in sentences {
            for found in named.captures_iter(&sentence.text) {
                let terms = sentence.terms(found.extract::<1>().1[0]);
                names.extend(terms.into_iter().filter_map(Term::as_name).cloned());
            }
            for chain in sentence.chains(&sentence.text) {
                let [_, subjects @ .., most] = &chain.groups[..] else { continue };
                let subjects = subjects.iter().flatten().filter_map(Term::as_name).cloned();
                if most[0].split().0.huge_power().is_some() {
                    names.extend(subjects)
                } else {
                    numbers.extend(subjects)
                }
            }
        }
        names.retain(|it| !numbers.contains(it));
        Self(names)
    }

    pub fn has(&self, slot: &Slot) -> bool {
        self.0.iter().any(|name| {
            name.base == slot.base
                && (name.indices.is_empty() != slot.is_indexed || !slot.label.is_empty())
        })
    }
}
