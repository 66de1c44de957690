//! Where there are no process groups, nothing can be contained, so nothing is started.

use std::fs::File;
use std::io;
use std::process::Command;
use std::time::Duration;

use super::stop::Reaped;

fn unsupported<T>() -> io::Result<T> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn pipe_from_child() -> io::Result<(File, File)> {
    unsupported()
}

pub fn pipe_to_child() -> io::Result<(File, File)> {
    unsupported()
}

pub fn spawn(_: Command, _: Option<[File; 2]>) -> io::Result<u32> {
    unsupported()
}

pub fn largest_stack() -> u64 {
    u64::MAX
}

pub fn largest_thread_stack() -> u64 {
    u64::MAX
}

pub fn set_stack(_: &mut Command, _: u64) {}

pub fn limit_file_size(_: &mut Command, _: u64) {}

pub fn wait_for(_: &[&File], _: Option<&File>, _: Duration) -> io::Result<()> {
    unsupported()
}

pub fn has_exited(_: u32) -> bool {
    true
}

pub fn kill(_: u32, _: &[u32]) {}

pub fn inherit_orphans() {}

pub fn foreign_group(_: u32) -> Option<u32> {
    None
}

pub fn reap(_: u32) -> io::Result<Reaped> {
    unsupported()
}

pub fn before_fatal_signal<T: 'static>(_: fn() -> bool, _: fn() -> T) -> io::Result<()> {
    unsupported()
}

pub fn die_of_interrupt() {}
