//! Finds a solution that is right only on fresh state, for a judge that runs all cases in one process.
//!
//! Every other run of a check resets globals, so that a failure belongs to its input alone. This step
//! comes after a pass, and runs cases in a row with nothing reset.

use crate::check::findings::Result;
use crate::check::trial::{RunConfig, TestCase, Tester, Trial, if_generated};
use crate::model::{Judge, LineEnds};
use crate::run::{InputMethod, Mode};
use crate::spec::Style;

/// State shows between inputs that have something in common, and between those that have not.
const STYLES: [Style; 2] = [Style::Small, Style::Random];
const SIZES: [usize; 8] = [1, 2, 3, 4, 6, 9, 5, 2];

pub fn applies(tester: &Tester, config: RunConfig) -> bool {
    config.puzzle.site.is_some_and(Judge::keeps_state)
        && tester.description().method == InputMethod::Function
}

/// The texts of the inputs that must come first, and the trial that then fails.
pub fn find(tester: &mut Tester, config: RunConfig) -> Result<Option<(Vec<String>, Trial)>> {
    let cases = cases(tester, config)?;
    let Some((count, trial)) = first_failure(tester, config, &cases)? else { return Ok(None) };
    let (earlier, last) = (&cases[..count], &cases[count]);
    // A failure that comes and goes by itself is not this one.
    for _ in 0..3 {
        if count == 0 || !tester.run(config.strict(), last)?.passed() {
            return Ok(None);
        }
    }
    for first in earlier.chunks(1).chain([earlier]) {
        let series = [first, std::slice::from_ref(last)].concat();
        match first_failure(tester, config.with_time(config.limits().time), &series)? {
            Some((before, again)) if before == first.len() && again.flaw == trial.flaw => {
                let texts = first.iter().map(|it| config.puzzle.format.print(&it.input));
                return Ok(Some((texts.collect(), again)));
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Cases that pass on fresh state. The examples come first, since they are sure to be valid, and
/// come twice, so that each follows every other.
fn cases(tester: &mut Tester, config: RunConfig) -> Result<Vec<TestCase>> {
    let examples = config.puzzle.cases.examples.iter().take(SIZES.len());
    let mut cases: Vec<_> = examples.map(|it| TestCase::example(it, LineEnds::USUAL)).collect();
    cases.extend_from_within(..);
    // An invalid input may corrupt the heap, and so fail a later case with no state to blame.
    if config.puzzle.has_marks() {
        return Ok(cases);
    }
    for (index, size) in SIZES.into_iter().enumerate() {
        for style in STYLES {
            let trial = if_generated(tester.probe(config, size, style, index).map(Some))?;
            cases.extend(trial.filter(|it| it.passed() && !it.is_dropped).map(|it| it.case));
        }
    }
    Ok(cases)
}

/// Runs the cases in one process. It gives how many came before the first that fails, and its trial.
fn first_failure(
    tester: &mut Tester,
    config: RunConfig,
    cases: &[TestCase],
) -> Result<Option<(usize, Trial)>> {
    for (count, case) in cases.iter().enumerate() {
        let mode = if count == 0 { Mode::FirstOfSeveral } else { Mode::AfterEarlier };
        let trial = tester.run(RunConfig { mode, ..config }, case)?;
        if !trial.passed() {
            return Ok(Some((count, trial)));
        }
    }
    Ok(None)
}
