//! Looks for a failure: the user's own input, the examples, every small input, then random and
//! extreme inputs of growing size, up to the maximum.

mod coverage;
mod exhaustive;
mod job;
mod ladder;
mod limits;
mod passes;
mod queue;
mod variety;
mod walk;
mod workers;
mod workload;

pub use passes::Passed;
pub use walk::{Searched, search};
