//! Every sentence of a check, in English.

mod build_errors;
mod call_errors;
mod crashes;
mod project_errors;
mod running;
mod setup_errors;

pub use crashes::{crash_message, crash_trace, tool_failure};
pub use running::{run_note, run_step};
pub use setup_errors::setup_error;
