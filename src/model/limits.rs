//! What a run may use, and what it costs.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// For one case.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// The most that a program may write to standard output, in bytes.
    pub const OUTPUT: usize = 16 << 20;
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory: 1024 << 20 }
    }
}

/// What one small case costs. It follows from the language and the style, not from a clock, so a
/// number of cases chosen by it is the same on every run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// A call, or the start of a native program: up to about 2 ms.
    #[default]
    Call,
    /// The start of an interpreter, or of an unknown command: about 30 ms.
    Interpreter,
    /// The start of a Java virtual machine: about 150 ms.
    VirtualMachine,
    /// A build: a second or more.
    Rebuild,
}
