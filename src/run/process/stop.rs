//! Why a watch on a process stopped, and what it saw.

use std::time::Duration;

use crate::run::Exit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The response is complete, and the process lives on.
    Answered,
    Exited(Exit),
    Time,
    Memory,
    Output,
}

/// What happened during one watch.
pub struct Watched {
    pub stop: Stop,
    /// A program's standard output.
    pub answer: Vec<u8>,
    /// What a harness sent on its own channel.
    pub response: Vec<u8>,
    pub prints: String,
    pub time: Duration,
    pub peak_memory: Option<u64>,
}

/// What the system says of a child that has ended.
pub struct Reaped {
    pub exit: Exit,
    pub processor_time: Duration,
    pub peak_memory: u64,
}
