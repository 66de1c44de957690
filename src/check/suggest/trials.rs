//! Tries edits, the likeliest first, and gives those that are left their searches, the smallest first.

use super::confirm::{Outcome, confirm};
use super::known::Known;
use super::order;
use super::screen::{Candidate, Screen};
use crate::check::findings::{Activity, Obstacle, Suggested, Suggestion};
use crate::check::options::Options;
use crate::check::plan;
use crate::check::trial::{RunConfig, Tester};
use crate::check::why::{Explored, is_long};
use crate::puzzle::Solver;

/// The share of the time for trying edits on the known cases. The rest is for their searches.
const SCREENING: f64 = 0.5;
/// So many edits that need builds of their own are tried before the results are looked at.
const ALONE_AT_ONCE: usize = 4;
/// How many passing runs a switched build must repeat.
const CONTROLS: usize = 4;

struct Trials<'a, 't, 'e> {
    screen: Screen<'a, 't>,
    /// For the searches.
    config: RunConfig<'a>,
    /// They have passed the cases that were known then.
    candidates: Vec<Candidate<'e>>,
    searches: usize,
    is_cut_short: bool,
}

pub fn suggest(tester: &Tester, config: RunConfig, explored: &Explored) -> Suggested {
    let coverage = explored.coverage.as_ref();
    let Some(editor) =
        coverage.map(|it| it.editor.clone()).or_else(|| tester.build_in_use().editor())
    else {
        return Suggested::Untried(Obstacle::Language);
    };
    let is_solved = matches!(config.puzzle.judge.solver, Some(Solver::BuiltIn(_)));
    let is_judged =
        (is_solved || tester.answers().has_any()) && !config.puzzle.judge.has_many_answers;
    if config.puzzle.cases.generator.is_none() || !is_judged {
        return Suggested::Untried(Obstacle::NoSearch);
    } else if !config.options.suggest {
        return Suggested::NotAsked;
    }
    // Fewer cases than usual would be no whole search.
    let (cost, method) = (tester.cost(config), tester.description().method);
    let usual = plan::default_cases(cost, method) + plan::guided_cases(cost, method);
    let cases = config.options.cases.filter(|&it| it > usual);
    let options = &Options { cases, ..config.options.clone() };
    let budget = match (options.budget, options.budget(config.puzzle)) {
        (None, usual) => config.budget.anew(usual.map(|it| it * 2)),
        _ => config.budget,
    };
    let config = RunConfig { options, budget, ..config };

    let failing = &explored.failing[0];
    let quick = config.as_asked().glancing(failing.usual_time() * 4);
    let (known, share) = (Known::new(config, explored), budget.share(SCREENING));
    let controls = explored.passing.iter().rev().take(CONTROLS).chain([failing]);
    let controls = controls.filter(|it| !is_long(it)).collect();
    let screen = Screen { tester, config: quick, editor: &editor, known, controls, share };
    let (shared, alone) = order::edits(config, &editor, coverage, failing);
    let (shared, alone) = (Vec::from_iter(&shared), Vec::from_iter(&alone));
    let (mut shared, mut alone, planned) = (&shared[..], &alone[..], shared.len() + alone.len());
    let mut trials =
        Trials { screen, config, candidates: Vec::new(), searches: 0, is_cut_short: false };

    budget.enforce(|| {
        let (mut tried, mut done) = (0, 0);
        while done < planned && !trials.is_cut_short && !trials.screen.share.is_over() {
            tester.log().tell(Activity::TryingEdits { number: done, planned });
            let is_shared = alone
                .first()
                .is_none_or(|it| shared.first().is_some_and(|own| own.kind <= it.kind));
            let count =
                if is_shared { editor.room_for(shared) } else { ALONE_AT_ONCE.min(alone.len()) };
            let queue = if is_shared { &mut shared } else { &mut alone };
            let batch = queue.split_off(..count).unwrap_or_default();
            let (count, passing) =
                if is_shared { trials.screen.together(batch) } else { trials.screen.alone(batch) };
            (tried, done) = (tried + count, done + batch.len());
            trials.candidates.extend(passing);
            // Nothing that is still to come could be smaller.
            let least = shared.iter().chain(alone).map(|it| it.size).min();
            if let Some(suggestion) = trials.best(least.unwrap_or(usize::MAX)) {
                return Suggested::Edit(suggestion);
            }
        }
        let is_late = (tried < planned && trials.screen.share.is_over()) || budget.is_over();
        match trials.best(usize::MAX) {
            Some(suggestion) => Suggested::Edit(suggestion),
            None if is_late || trials.is_cut_short => {
                let (cutoff, has_candidate) = (budget.cutoff(), trials.is_cut_short);
                Suggested::Unfinished { cutoff, tried, planned, has_candidate }
            }
            None => Suggested::Nothing { tried, refuted: trials.searches },
        }
    })
}

impl Trials<'_, '_, '_> {
    /// The smallest of the candidates up to this size that passes its search.
    fn best(&mut self, largest: usize) -> Option<Suggestion> {
        let Screen { tester, editor, .. } = self.screen;
        self.candidates.sort_by_key(|it| (it.edit.size, it.edit.kind));
        while !self.is_cut_short
            && self.candidates.first().is_some_and(|it| it.edit.size <= largest)
        {
            let candidate = self.candidates.remove(0);
            if self.searches > 0 && matches!(self.screen.passes(0, &candidate), Ok(false)) {
                continue;
            }
            let (text, turn) = (editor.applied(candidate.edit), self.searches as u64);
            match confirm(tester, self.config, &self.screen.known, &text, turn) {
                Outcome::Passes(cases, weaknesses) => {
                    let (line, (before, after, changes)) =
                        (candidate.edit.line, editor.change(candidate.edit));
                    return Some(Suggestion { line, before, after, changes, cases, weaknesses });
                }
                Outcome::Fails => self.searches += 1,
                Outcome::Unusable => {}
                Outcome::Unfinished => self.is_cut_short = true,
            }
        }
        None
    }
}
