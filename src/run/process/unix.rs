//! Process control on Unix: groups, descriptors, signals and resource usage.
#![allow(unsafe_code, reason = "the standard library has no `wait4` and passes three descriptors")]

use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, signal_name};

use super::stop::Reaped;
use crate::run::Exit;

/// Our end, which never blocks, and the child's.
pub fn pipe_from_child() -> io::Result<(File, File)> {
    let (ours, theirs) = io::pipe()?;
    ends(ours.into(), theirs.into())
}

/// Our end, which never blocks, and the child's.
pub fn pipe_to_child() -> io::Result<(File, File)> {
    let (theirs, ours) = io::pipe()?;
    ends(ours.into(), theirs.into())
}

fn ends(ours: OwnedFd, theirs: OwnedFd) -> io::Result<(File, File)> {
    rustix::io::ioctl_fionbio(&ours, true)?;
    // Above 4, so that making one end descriptor 3 or 4 in the child cannot close the other.
    Ok((ours.into(), rustix::io::fcntl_dupfd_cloexec(theirs, 5)?.into()))
}

/// Starts `command` as the leader of a new group, with `channel` as its descriptors 3 and 4.
pub fn spawn(mut command: Command, channel: Option<[File; 2]>) -> io::Result<u32> {
    let set_up = move || {
        for (file, number) in channel.iter().flatten().zip(3..) {
            // SAFETY: `file` is open, and the child owns nothing at `number` that survives `exec`.
            if unsafe { libc::dup2(file.as_raw_fd(), number) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        // A crash is an everyday result here, and a core file would only be litter.
        process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
        // The checker cannot clean up after SIGKILL, but the kernel can.
        #[cfg(target_os = "linux")]
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        // Its orphans are then its own children for as long as it lives, so that the clean-up
        // after another group does not take them for strays.
        inherit_orphans();
        Ok(())
    };
    // SAFETY: between `fork` and `exec` the closure makes only system calls: it neither allocates
    // nor takes a lock.
    unsafe { command.pre_exec(set_up) };
    Ok(command.process_group(0).spawn()?.id())
}

/// The most stack that a child can be given. The hard limit of macOS is about 64 MiB. Threads
/// reserve as many addresses as the main one may use, so it must suit them too.
pub fn largest_stack() -> u64 {
    process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX).min(largest_thread_stack())
}

/// Half of the machine's memory. Linux starts no thread whose stack is larger than all of it.
pub fn largest_thread_stack() -> u64 {
    // SAFETY: the call only returns a number.
    let number = |name| u64::try_from(unsafe { libc::sysconf(name) }).ok();
    let memory = number(libc::_SC_PHYS_PAGES).zip(number(libc::_SC_PAGESIZE));
    memory.map_or(u64::MAX, |(pages, size)| pages / 2 * size)
}

/// Gives the child a stack of so many bytes, as far as the hard limit allows.
pub fn set_stack(command: &mut Command, bytes: u64) {
    set_soft_limit(command, Resource::Stack, bytes);
}

/// Lets no file that the child writes grow past so many bytes.
pub fn limit_file_size(command: &mut Command, bytes: u64) {
    set_soft_limit(command, Resource::Fsize, bytes);
}

fn set_soft_limit(command: &mut Command, resource: Resource, wanted: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let limit = Rlimit { current: Some(wanted.min(maximum.unwrap_or(u64::MAX))), maximum };
    // SAFETY: between `fork` and `exec` the closure makes one system call.
    unsafe { command.pre_exec(move || Ok(process::setrlimit(resource, limit)?)) };
}

/// Sleeps until a pipe is ready or `timeout` has passed.
pub fn wait_for(reading: &[&File], writing: Option<&File>, timeout: Duration) -> io::Result<()> {
    let reading = reading.iter().map(|file| PollFd::new(file, PollFlags::IN));
    let writing = writing.map(|file| PollFd::new(file, PollFlags::OUT));
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    match poll(&mut reading.chain(writing).collect::<Vec<_>>(), Some(&timeout)) {
        Ok(_) | Err(rustix::io::Errno::INTR) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}

/// Whether the child has ended. It stays unreaped.
pub fn has_exited(id: u32) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    pid(id).is_none_or(|pid| !matches!(process::waitid(WaitId::Pid(pid), options), Ok(None)))
}

/// Kills the group that `leader` leads, and those of its descendants that have left the group.
pub fn kill(leader: u32, descendants: &[u32]) {
    if let Some(leader) = pid(leader) {
        let _ = process::kill_process_group(leader, Signal::KILL);
    }
    for descendant in descendants.iter().filter_map(|&id| pid(id)) {
        let _ = process::kill_process_group(descendant, Signal::KILL);
        let _ = process::kill_process(descendant, Signal::KILL);
    }
}

/// Has orphaned descendants handed to this process rather than to `init`, where that is possible.
pub fn inherit_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// The process's group, unless it is the checker's own.
pub fn foreign_group(id: u32) -> Option<u32> {
    // A group that began outside this PID namespace is 0, which rustix's `Pid` cannot hold.
    // SAFETY: the calls only return numbers.
    let (group, own) = unsafe { (libc::getpgid(id.try_into().ok()?), libc::getpgrp()) };
    group.try_into().ok().filter(|_| group != own)
}

pub fn reap(id: u32) -> io::Result<Reaped> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is a value.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live, writable values of the types that `wait4` fills.
    while unsafe { libc::wait4(id as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Reaped {
        exit: if libc::WIFSIGNALED(status) {
            Exit::Signal(signal_name(libc::WTERMSIG(status)))
        } else {
            Exit::Code(libc::WEXITSTATUS(status))
        },
        processor_time: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_memory: usage.ru_maxrss as u64 * unit,
    })
}

/// On a signal that ends the program, runs `clean_up`, keeps what it returns, and then dies of
/// that signal, so that a shell sees the usual status. A Ctrl-C that `is_caught` ends nothing.
pub fn before_fatal_signal<T: 'static>(
    is_caught: fn() -> bool,
    clean_up: fn() -> T,
) -> io::Result<()> {
    // `nohup` ignores SIGHUP, and catching it would undo that.
    let hangup = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup))?;
    std::thread::Builder::new().name("signals".into()).spawn(move || {
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGINT || !is_caught()) {
            let _kept = clean_up();
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

pub fn die_of_interrupt() {
    let _ = emulate_default_handler(SIGINT);
}

fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
