//! Runs a child in a process group of its own, holds the group to its limits, and cleans up.
//!
//! What depends on the operating system is in `system` and `sample`.

mod child;
mod cleanup;
mod halt;
mod meter;
mod sample;
mod stop;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod system;

pub use super::outcome::Exit;
pub use child::{Process, Wiring};
pub use cleanup::{Scratch, die_if_interrupted, kill_all};
pub use halt::{Deadline, catching_interrupt, is_interrupted};
pub use stop::{Stop, Watched};
pub use system::{largest_stack, largest_thread_stack, limit_file_size, set_stack};
