//! Every sentence of a check, in English and Korean.

mod answers;
mod branches;
mod build_errors;
mod call_errors;
mod causes;
mod cost_causes;
mod crashes;
mod doubts;
mod draft;
mod errors;
mod inferred;
mod leeway;
mod names;
mod notes;
mod number_causes;
mod program_faults;
mod progress;
mod project_errors;
mod quantities;
mod references;
mod running;
mod setup_errors;
mod suggestions;
mod unfinished;
mod weaknesses;
mod why;

pub use answers::answer;
pub use branches::{branch, by_field, unreached};
pub use causes::cause;
pub use crashes::{crash_message, crash_trace, tool_failure};
pub use doubts::{doubt, first_few, warning};
pub use draft::{draft_error, draft_summary};
pub use errors::{check_error, puzzle_error};
pub use names::{cause_name, verdict_name};
pub use notes::note;
pub use program_faults::violation;
pub use progress::{clock, progress};
pub use quantities::{all_of, case_name, memory, size, time};
pub use references::differs_from;
pub use suggestions::suggested;
pub use weaknesses::{unjudged, weakness};
pub use why::{difference, pattern, suspects};
#[cfg(test)]
pub use {build_errors::Subject, setup_errors::setup_error};
