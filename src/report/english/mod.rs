//! Every sentence of a check, in English.

mod build_errors;
mod running;
mod setup_errors;

pub use running::{crash_message, crash_trace, run_note, run_step, tool_failure};
pub use setup_errors::setup_error;
