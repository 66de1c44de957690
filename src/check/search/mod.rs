//! Looks for a failure: the user's own input, the examples, every small input, then random and
//! extreme inputs of growing size, up to the maximum, and last the inputs that those suggest.

mod branches;
mod costly;
mod coverage;
mod exhaustive;
mod features;
mod fields;
mod guided;
mod job;
mod ladder;
mod learn;
mod lengths;
mod limits;
mod passes;
mod past;
mod pool;
mod queue;
mod replay;
mod seeds;
mod shapes;
mod survey;
mod variety;
mod walk;
mod workload;

pub use passes::Passed;
pub use past::search_past;
pub use walk::{Searched, search};
