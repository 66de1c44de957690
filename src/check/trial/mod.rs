//! Runs one case and gets its right answer, whatever the reason that the case was chosen for.

mod answers;
mod case;
mod config;
mod drops;
mod edited;
mod failure;
mod hangs;
mod jit;
mod memo;
mod nonsense;
mod probes;
mod reach;
mod reference;
mod result;
mod runners;
mod scout;
mod tester;
mod text;
mod workers;

pub use answers::AnswerSource;
pub use case::{Recipe, TestCase, bulk, fingerprint, widest};
pub use config::{Expected, RunConfig, if_generated};
pub use edited::Edited;
pub use failure::{Axis, Failure, Second, Series};
pub use probes::Probes;
pub use reference::Reference;
pub use result::{Flaw, Trial};
pub use scout::{Scout, Seen, Sighting};
pub use tester::{Attempt, Tester};
pub use workers::in_order;
