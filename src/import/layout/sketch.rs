//! What the words say of a layout, with options wherever they can be read in several ways.

use super::part::{List, Part, Slot};

/// The most layouts that are tried.
const MAX_LAYOUTS: usize = 3000;
const MAX_DEPARTURES: usize = 3;
/// No statement brings up more things.
const MAX_PLACES: usize = 120;
const MAX_DEPTH: usize = 4;

#[derive(Clone, Debug)]
pub enum Step {
    Part(Part),
    /// The steps up to the matching `Close` make one item of this list.
    Open(List),
    Close,
    /// All that follows is one test case, and the value just read is their number.
    Cases,
    /// The sentences that follow only explain what is there.
    End,
}

/// For each place, the steps of each option, likeliest first.
#[derive(Default)]
pub struct Sketch(Vec<Vec<Vec<Step>>>);

impl Sketch {
    pub fn sure(&mut self, step: Step) {
        self.options(vec![vec![step]]);
    }

    pub fn maybe(&mut self, step: Step, is_likely: bool) {
        self.options(if is_likely { vec![vec![step], vec![]] } else { vec![vec![], vec![step]] });
    }

    /// One of these parts, or at last none.
    pub fn one_of(&mut self, parts: impl IntoIterator<Item = Part>) {
        self.options(
            parts.into_iter().map(|part| vec![Step::Part(part)]).chain([vec![]]).collect(),
        );
    }

    pub fn options(&mut self, options: Vec<Vec<Step>>) {
        if self.0.len() < MAX_PLACES && !options.is_empty() {
            self.0.push(options);
        }
    }

    /// The values of the likeliest reading, in order.
    pub fn slots(&self) -> Vec<Slot> {
        let (parts, mut slots) = (self.build(&[]), Vec::new());
        gather(&parts, &mut slots);
        slots.into_iter().cloned().collect()
    }

    /// Each layout, with the number of places at which it takes a later option.
    pub fn layouts(self) -> impl Iterator<Item = (Vec<Part>, usize)> {
        let mut plans: Vec<Vec<(usize, usize)>> = vec![Vec::new()];
        let mut at = 0;
        while let Some(plan) = plans.get(at).cloned()
            && plans.len() < MAX_LAYOUTS
            && plan.len() < MAX_DEPARTURES
        {
            for place in plan.last().map_or(0, |last| last.0 + 1)..self.0.len() {
                plans.extend(
                    (1..self.0[place].len()).map(|option| [&plan[..], &[(place, option)]].concat()),
                );
            }
            at += 1;
        }
        let mut likeliest: Vec<Vec<Part>> = Vec::new();
        plans.into_iter().filter_map(move |plan| {
            let parts = self.build(&plan);
            (!parts.is_empty() && !likeliest.contains(&parts)).then(|| {
                likeliest.extend((likeliest.len() < 100).then(|| parts.clone()));
                (parts, plan.len())
            })
        })
    }

    fn build(&self, plan: &[(usize, usize)]) -> Vec<Part> {
        let mut builder = Builder::default();
        for (place, options) in self.0.iter().enumerate() {
            let option = plan.iter().find(|it| it.0 == place).map_or(0, |it| it.1);
            options[option].iter().for_each(|step| builder.take(step));
        }
        while !builder.open.is_empty() {
            builder.close();
        }
        builder.top
    }
}

fn gather<'a>(parts: &'a [Part], slots: &mut Vec<&'a Slot>) {
    for part in parts {
        match part {
            Part::Value(slot) => slots.push(slot),
            Part::Tag(_) => {}
            Part::List(list) => gather(&list.item, slots),
            Part::Choice(rows) => rows.iter().for_each(|row| gather(row, slots)),
        }
    }
}

#[derive(Default)]
struct Builder {
    top: Vec<Part>,
    open: Vec<List>,
    is_over: bool,
}

impl Builder {
    fn parts(&mut self) -> &mut Vec<Part> {
        self.open.last_mut().map_or(&mut self.top, |list| &mut list.item)
    }

    fn is_in_rows(&self) -> bool {
        self.open.last().is_some_and(|list| !list.is_cases)
    }

    fn take(&mut self, step: &Step) {
        match step {
            _ if self.is_over => {}
            Step::End => self.is_over = true,
            Step::Part(Part::Value(slot)) if self.is_known(slot) => {}
            Step::Part(part) => self.parts().push(part.clone()),
            // "Each of the next t lines" speaks of the test cases again.
            Step::Open(list)
                if self.open.last().is_some_and(|it| it.is_cases && it.count == list.count) => {}
            Step::Open(list) if self.open.len() < MAX_DEPTH => self.open.push(list.clone()),
            Step::Close if self.is_in_rows() => self.close(),
            Step::Cases if let ([Part::Value(slot)], []) = (&mut self.top[..], &self.open[..]) => {
                if slot.base.is_empty() {
                    slot.base = "t".into();
                }
                self.open.push(List { is_cases: true, ..List::new(slot.term(), Vec::new(), true) });
            }
            _ => {}
        }
    }

    fn close(&mut self) {
        let Some(mut list) = self.open.pop() else { return };
        if list.item.is_empty() {
            list.item.push(Part::Value(Slot { is_indexed: true, ..Slot::default() }));
        }
        self.parts().push(Part::List(list));
    }

    /// Whether a sentence only speaks again of a value that is already there. Rows may take the
    /// names of earlier rows.
    fn is_known(&self, slot: &Slot) -> bool {
        if slot.origin.is_none() || slot.base.is_empty() {
            return false;
        }
        let mut earlier = Vec::new();
        let blocks = [&self.top].into_iter().chain(self.open.iter().map(|list| &list.item));
        for (depth, parts) in blocks.enumerate() {
            for part in
                parts.iter().filter(|it| depth == self.open.len() || matches!(it, Part::Value(_)))
            {
                gather(std::slice::from_ref(part), &mut earlier);
            }
        }
        let is_same = |other: &&Slot| {
            other.base == slot.base
                && other.label == slot.label
                && (other.is_indexed || !slot.is_indexed)
        };
        // Test cases of one line each may be numbered as rows are.
        let has_items = self.is_in_rows()
            || self.open.len() == 1
                && earlier.iter().skip(1).all(|it| it.is_indexed && it.base != slot.base);
        slot.is_indexed && !has_items || earlier.iter().any(is_same)
    }
}
