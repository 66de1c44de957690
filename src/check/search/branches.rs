//! Finds the solution's branches that no traced case has taken.

use crate::check::findings::{Branch, Never, Unreached};
use crate::run::{Site, SiteKind, Trace};

#[derive(Default)]
pub struct Branches {
    /// For each site, whether it has been false, and whether it has been true or has run.
    taken: Vec<[bool; 2]>,
    cases: usize,
}

impl Branches {
    pub fn record(&mut self, trace: &Trace) {
        self.taken.resize(self.taken.len().max(trace.len()), [false; 2]);
        for (taken, counts) in self.taken.iter_mut().zip(trace) {
            *taken = [0, 1].map(|way| taken[way] || counts.outcomes[way] > 0);
        }
        self.cases += usize::from(!trace.is_empty());
    }

    /// A condition that never ran is left out: it is in a branch that is listed, or in a function
    /// that nothing calls, as most of a template's are. There is nothing to say without a trace.
    pub fn unreached(&self, sites: &[Site]) -> Option<Unreached> {
        let all = || sites.iter().zip(&self.taken);
        let switch_has_run = |own: &Site| all().any(|(it, taken)| it.kind == own.kind && taken[1]);
        let branch = |(site, taken): (&Site, &[bool; 2])| {
            let never = match (site.kind, taken) {
                (SiteKind::Condition { .. }, [true, false]) => Never::True,
                (SiteKind::Condition { has_else: true }, [false, true]) => Never::False,
                (SiteKind::Case { .. }, [_, false]) if switch_has_run(site) => Never::Run,
                _ => return None,
            };
            Some(Branch { line: site.line, text: site.text.clone(), never })
        };
        let mut branches = Vec::from_iter(all().filter_map(branch));
        branches.sort_by_key(|branch| branch.line);
        (self.cases > 0).then_some(Unreached { cases: self.cases, branches })
    }
}
