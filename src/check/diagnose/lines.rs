//! Gets a crash's lines from a build that has them right.

use crate::check::findings::Result;
use crate::check::trial::{RunConfig, Tester, Trial};
use crate::model::Variant;

pub fn place_crash(tester: &mut Tester, config: RunConfig, trial: &mut Trial) -> Result<()> {
    let Some(error) = trial.crash().filter(|it| it.line.is_some()).map(|it| it.error_name()) else {
        return Ok(());
    };
    let again =
        tester.run_under(Variant::Unoptimised, config.strict().unverified(), &trial.case)?;
    if let Some(again) = again.filter(|it| it.crash().is_some_and(|it| it.error_name() == error)) {
        trial.outcome.end = again.outcome.end;
    }
    Ok(())
}
