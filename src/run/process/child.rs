//! Starts a child and watches it.
//!
//! One loop feeds the child, drains its pipes and samples its use of memory and time. Whatever
//! ends the watch, the whole group is killed before the child is reaped, so the group's id cannot
//! have passed to a stranger.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use super::meter::Meter;
use super::stop::{Reaped, Stop, Watched};
use super::{cleanup, halt, sample, system};
use crate::model::Limits;

/// How much of the prints is kept. The longest stack trace that a runtime writes fits.
const TAIL: usize = 256 << 10;
/// Prints never fail a case that ends, short of this flood.
const FLOOD: usize = 256 << 20;
/// A case that runs out of time after so many prints was kept busy by them.
const MANY_PRINTS: usize = 16 << 20;

/// How a child is connected.
pub enum Wiring {
    /// Standard input is this file, or empty. Standard output is its answer.
    Program(Option<File>),
    /// It reads requests from descriptor 3 and answers on 4. Both standard streams are prints.
    Harness,
    /// Both: it has a program's standard streams, and a harness's two descriptors.
    Kept(File),
}

pub struct Process {
    /// None once it has been reaped.
    id: Option<u32>,
    requests: Option<File>,
    responses: Option<File>,
    answers: Option<File>,
    prints: Option<File>,
    /// The checker's own peak memory, which the kernel also charges to its children.
    inherited_peak: u64,
}

#[derive(Default)]
struct Received {
    response: Vec<u8>,
    answer: Vec<u8>,
    prints: Vec<u8>,
    printed: usize,
}

impl Process {
    pub fn start(mut command: Command, wiring: Wiring) -> io::Result<Self> {
        let (prints, print_end) = system::pipe_from_child()?;
        command.stderr(print_end.try_clone()?);
        let (mut requests, mut responses, mut channel) = (None, None, None);
        if !matches!(wiring, Wiring::Program(_)) {
            let (to_child, request_end) = system::pipe_to_child()?;
            let (from_child, response_end) = system::pipe_from_child()?;
            (requests, responses) = (Some(to_child), Some(from_child));
            channel = Some([request_end, response_end]);
        }
        let (answers, answer_end) = match wiring {
            Wiring::Harness => (None, print_end),
            _ => system::pipe_from_child().map(|(ours, theirs)| (Some(ours), theirs))?,
        };
        let input = match wiring {
            Wiring::Program(Some(file)) | Wiring::Kept(file) => file.into(),
            Wiring::Program(None) | Wiring::Harness => Stdio::null(),
        };
        command.stdin(input).stdout(answer_end);
        let outlives_this_call = channel.is_some();
        let spawn = move || cleanup::adopt(|| system::spawn(command, channel));
        let id = if outlives_this_call { on_lasting_thread(spawn)? } else { spawn() }?;
        Ok(Self {
            id: Some(id),
            requests,
            responses,
            answers,
            prints: Some(prints),
            inherited_peak: sample::peak_memory(std::process::id()).unwrap_or(0),
        })
    }

    /// Runs a program to its end.
    pub fn run(command: Command, input: Option<File>, limits: &Limits) -> io::Result<Watched> {
        Self::start(command, Wiring::Program(input))?.watch(io::empty(), limits, |_| false)
    }

    /// Sends `request`, and waits until the response is `complete`, the process ends or a limit
    /// breaks. Only after [`Stop::Answered`] is the process of further use. The error is
    /// [`io::ErrorKind::TimedOut`] once this thread's [`Deadline`](halt::Deadline) has passed.
    pub fn watch(
        &mut self,
        mut request: impl BufRead,
        limits: &Limits,
        complete: fn(&[u8]) -> bool,
    ) -> io::Result<Watched> {
        let id = self.id.ok_or(io::ErrorKind::BrokenPipe)?;
        let started = Instant::now();
        let mut meter = Meter::new(id, started, self.requests.is_some());
        let mut received = Received::default();
        // A function's answer is the puzzle's size, however it is spelt on the wire.
        let is_too_long = |received: &Received| {
            received.answer.len() > limits.output || received.response.len() / 4 > limits.output
        };
        let stop = loop {
            if halt::is_due() {
                return Err(io::ErrorKind::TimedOut.into());
            }
            let is_sending = self.send(&mut request)?;
            let pipes: Vec<&File> =
                [&self.responses, &self.answers, &self.prints].into_iter().flatten().collect();
            let closed = pipes.is_empty();
            // A process closes its pipes just before it can be reaped.
            let pause = if closed { started.elapsed() / 50 } else { Duration::MAX };
            let sending = self.requests.as_ref().filter(|_| is_sending);
            system::wait_for(&pipes, sending, pause.min(meter.until_due()))?;
            self.receive(&mut received);
            if complete(&received.response) {
                self.drain(&mut received);
                let floods = received.answer.len() > limits.output;
                break Some(if floods { Stop::Output } else { Stop::Answered });
            } else if is_too_long(&received) || received.printed > FLOOD {
                break Some(Stop::Output);
            }
            let due = meter.until_due().is_zero();
            if (closed || due) && system::has_exited(id) {
                break None;
            } else if due && let Some(broken) = meter.check(limits) {
                let flooding = broken == Stop::Time && received.printed > MANY_PRINTS;
                break Some(if flooding { Stop::Output } else { broken });
            }
        };
        let (mut time, mut peak_memory) = (started.elapsed(), meter.peak());
        let stop = if stop == Some(Stop::Answered) {
            Stop::Answered
        } else {
            let end = self.end()?;
            self.drain(&mut received);
            if end.peak_memory > self.inherited_peak + (1 << 20) {
                peak_memory = peak_memory.max(Some(end.peak_memory));
            }
            stop.unwrap_or_else(|| {
                time = time.min(end.processor_time);
                match peak_memory {
                    _ if is_too_long(&received) => Stop::Output,
                    Some(peak) if peak > limits.memory => Stop::Memory,
                    _ => Stop::Exited(end.exit),
                }
            })
        };
        let prints = String::from_utf8_lossy(&received.prints).into_owned();
        let Received { answer, response, .. } = received;
        Ok(Watched { stop, answer, response, prints, time, peak_memory })
    }

    /// The most resident memory that the process has had so far.
    pub fn peak_memory(&self) -> Option<u64> {
        sample::peak_memory(self.id?)
    }

    /// Writes as much as the pipe takes, and says whether any is left.
    fn send(&mut self, request: &mut impl BufRead) -> io::Result<bool> {
        while let (Some(pipe), bytes @ [_, ..]) = (&mut self.requests, request.fill_buf()?) {
            match pipe.write(bytes) {
                Ok(written) => request.consume(written),
                Err(error) if is_transient(&error) => return Ok(true),
                // The child has gone, and its exit will say why.
                Err(_) => break,
            }
        }
        Ok(false)
    }

    /// Reads what is waiting, and says whether there was anything.
    fn receive(&mut self, received: &mut Received) -> bool {
        let answered = read_some(&mut self.responses, &mut received.response)
            + read_some(&mut self.answers, &mut received.answer);
        let printed = read_some(&mut self.prints, &mut received.prints);
        received.printed += printed;
        if received.prints.len() > 2 * TAIL {
            received.prints.drain(..received.prints.len() - TAIL);
        }
        answered + printed > 0
    }

    /// Empties the pipes. The bound is for a writer that never stops; no pipe holds as much.
    fn drain(&mut self, received: &mut Received) {
        for _ in 0..64 {
            if !self.receive(received) {
                break;
            }
        }
    }

    fn end(&mut self) -> io::Result<Reaped> {
        let id = self.id.take().ok_or(io::ErrorKind::BrokenPipe)?;
        cleanup::end(id)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Runs `job` on a thread that never ends. Linux kills a child when the *thread* that started it
/// ends, and a harness may be handed from one thread to another.
fn on_lasting_thread<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> io::Result<T> {
    type Job = Box<dyn FnOnce() + Send>;
    static JOBS: LazyLock<Sender<Job>> = LazyLock::new(|| {
        let (sender, jobs) = mpsc::channel::<Job>();
        // If the thread cannot start, its end of the channel is dropped, and every job fails.
        let _ = std::thread::Builder::new().spawn(|| jobs.into_iter().for_each(|job| job()));
        sender
    });
    let (sender, result) = mpsc::channel();
    let _ = JOBS.send(Box::new(move || drop(sender.send(job()))));
    result.recv().map_err(io::Error::other)
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)
}

/// Appends at most a pipeful without waiting, and closes the pipe at its end.
fn read_some(pipe: &mut Option<File>, into: &mut Vec<u8>) -> usize {
    const PIPEFUL: u64 = 64 << 10;
    let Some(file) = pipe else { return 0 };
    let before = into.len();
    let open = match file.take(PIPEFUL).read_to_end(into) {
        Ok(read) => read as u64 == PIPEFUL,
        Err(error) => is_transient(&error),
    };
    if !open {
        *pipe = None;
    }
    into.len() - before
}
