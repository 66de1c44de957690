//! Names the cause of a failure, on evidence from runs alone.
//!
//! Each cause is a claim about the solution's behaviour on other inputs too. It is named only if
//! runs that could have refuted it did not, since a wrong diagnosis is worse than none.

mod arithmetic;
mod contrast;
mod cost;
mod hang;
mod huge_values;
mod indexes;
pub mod kept_state;
pub mod layout;
mod lines;
mod margin;
mod mistakes;
mod modular;
mod overflow;
mod reading;
mod stack;

pub use indexes::lucky_index;
pub use lines::place_crash;
pub use margin::near_time_limit;

use super::findings::{Activity, Diagnosis};
use super::trial::{Failure, RunConfig, Tester, if_generated};

/// Each test passes over failures that are not of its kind. The first to name a cause wins.
const TESTS: &[fn(&mut Tester, RunConfig, &Failure) -> Diagnosis] = &[
    cost::test,
    hang::test,
    stack::test,
    mistakes::test,
    indexes::by_runtime,
    reading::test,
    modular::test,
    arithmetic::test,
    indexes::by_sanitizer,
    overflow::test,
];

pub fn diagnose(tester: &mut Tester, config: RunConfig, failure: &Failure) -> Diagnosis {
    tester.log().tell(Activity::Diagnosing);
    let mut results = TESTS.iter().map(|test| if_generated(test(tester, config, failure)));
    results.find_map(Result::transpose).transpose()
}
