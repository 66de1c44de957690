//! Says more about a counterexample: where its answers first differ, the nearest input that passes,
//! what the failing inputs share, and the lines that only they run.
//!
//! All of it rests on runs. None of it changes the verdict, so a run that goes wrong is passed over.

mod challenge;
mod changes;
mod conditions;
mod coverage;
mod difference;
mod effects;
mod explore;
mod nearby;
mod patterns;
mod samples;

pub use changes::{changed_lines, changed_tokens};
pub use coverage::{Coverage, is_long};
pub use explore::{Explored, describe, explore};
