//! The progress line.

use std::time::Duration;

use super::quantities;
use super::running::run_step;
use crate::check::{Activity, Phase};
use crate::puzzle::CountUnit;
use crate::text::grouped;

/// The time that is `left` of the budget, or else the time so far.
pub fn clock(elapsed: Duration, left: Option<Duration>) -> String {
    match left {
        Some(left) => format!("{:>2} s left", left.as_secs_f64().ceil()),
        None => format!("{:>2} s", elapsed.as_secs()),
    }
}

pub fn progress(progress: &Activity, unit: Option<CountUnit>) -> String {
    let at = |size| quantities::size(size, unit);
    match *progress {
        Activity::Preparing(ref step) => run_step(step),
        Activity::Case { phase, number, planned, size } => {
            let phase = match phase {
                Phase::Given => "given inputs",
                Phase::Smallest => "every small input",
                Phase::Growing => "growing inputs",
                Phase::Mutating => "mutated inputs",
                Phase::Maximum => "the maximum size",
            };
            let [number, planned] = [number, planned].map(|count| grouped(count as u64));
            format!("{phase}: case {number} of {planned}, {}", at(size))
        }
        Activity::RaisingWork { unit, work } => quantities::work(work, unit),
        Activity::MeasuringGrowth { size } => format!("measuring growth at {}", at(size)),
        Activity::TryingLimits { size } => format!("trying the limits at {}", at(size)),
        Activity::Waiting { size } => format!("waiting for an answer at {}", at(size)),
        Activity::Tracing => "building copies that count their branches".into(),
        Activity::Confirming => "confirming the failure".into(),
        Activity::Shrinking { size } => format!("shrinking: {}", at(size)),
        Activity::TryingAllSmaller => "trying every smaller input".into(),
        Activity::TryingJit => "trying PyPy".into(),
        Activity::LookingPastForm => "looking for more than a difference in case or order".into(),
        Activity::TryingOrdinaryInputs => "looking for a failing input that is no edge case".into(),
        Activity::Diagnosing => "looking for the cause".into(),
        Activity::RebuildingWithSanitizers => "rebuilding with sanitizers".into(),
        Activity::TestingLayout => "looking for an assumption about the layout".into(),
    }
}
