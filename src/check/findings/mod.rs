//! What a check has to say, as data: its report, causes, notes, progress and refusals.
//!
//! Text that came from a solution is raw here. `report` chooses the words and makes it safe to print.

mod branch;
mod cause;
mod dispute;
mod error;
mod log;
mod note;
mod report;
mod suggestion;
mod unfinished;
mod weakness;
mod why;

pub use branch::{Branch, Never, Unreached};
pub use cause::{
    Assumption, BadIndex, Cause, CostKind, HugeValues, Narrowness, NumberType, Oddity, Retry, Room,
    SizeBound, Unreduced,
};
pub use dispute::{Degeneracy, Disputes, Dropped, Response};
pub use error::{CheckError, Diagnosis, ReferenceFault, Result};
pub use log::{Activity, Event, Listener, Log, Phase};
pub use note::{Note, Reach, Shortfall};
pub use report::{
    Counterexample, Difference, FieldGrowth, Report, Solution, Tally, Usage, Verdict, Warning,
    WrongCall,
};
pub use suggestion::{Obstacle, Suggested, Suggestion};
pub use unfinished::{Cutoff, Stage, Suspect, Unfinished};
pub use weakness::Weakness;
pub use why::{
    Changes, Condition, Effect, FirstDifference, Item, Lines, Nearby, Pattern, Place, Why,
};
