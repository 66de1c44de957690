//! Gives the sentences about the failures a search of their own, for a failure that goes against one.
//!
//! The inputs that suggest and test a sentence are mostly near the counterexample. Where failures are
//! rare, they all share what it has by chance, and only a failure that is found afresh shows that.

use super::samples::Samples;
use crate::check::budget::Budget;
use crate::check::findings::Log;
use crate::check::options::Options;
use crate::check::plan;
use crate::check::search::search_past;
use crate::check::trial::{AnswerSource, RunConfig, TestCase, Tester, Trial};

/// So many of the failing inputs are among those that the search starts from. It gets more
/// mutations of the failing ones too.
const SEEDS: usize = 4;
/// It has so many times fewer cases than a whole search mutates. All of those, with traces, refuted
/// no more of the sentences about 38 real faults.
const FEWER: usize = 3;

/// A failure of which it is not so that the sentences `hold`, if the search finds one before
/// the `share` ends. Each `turn` has a seed of its own.
pub fn refute(
    samples: &mut Samples,
    (turn, share): (u64, Budget),
    hold: &(dyn Fn(&Trial) -> bool + Sync),
) -> Option<Trial> {
    let Samples { tester: first, config, .. } = *samples;
    if share.is_over() {
        return None;
    }
    let usual = plan::guided_cases(first.cost(config), first.description().method) / FEWER;
    let cases = config.options.cases.map_or(usual, |it| it.min(usual));
    let log = Log::new(&|_| {});
    let tester = &mut Tester::new(first.build_in_use(), AnswerSource::like(first.answers()), &log);

    let seed = config.options.seed.wrapping_add(turn) ^ (1 << 62);
    let options = &Options { seed, ..config.options.clone() };
    let config = RunConfig { options, is_known_fault: Some(hold), ..config };
    let named = samples.failing.iter().chain(&samples.passing).filter(|it| it.case.name.is_some());
    let given = samples.failing.iter().filter(|it| it.case.name.is_none()).take(SEEDS).chain(named);
    let mut given = Vec::from_iter(given.map(Trial::as_answered));
    let draws = (0..cases / 4).take_while(|_| !share.is_over());
    let near = draws.filter_map(|_| samples.draw().filter(|it| samples.admits(it)));
    given.extend(near.map(TestCase::new));
    search_past(tester, config, &given, (cases, share)).ok()?
}
