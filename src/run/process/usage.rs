//! Samples what a process and its descendants use, and says when a limit is broken.
//!
//! Memory is watched, not capped: an address-space limit kills Java and Node.js at start-up. Time
//! runs out only when the clock has passed the limit *and* the solution has either computed for
//! that long or is not trying to, so a busy machine does not fail a solution that is fast enough.
//! The figures come from `/proc`; without it, memory comes from `ps` and time from the clock alone.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::Stop;
use crate::run::Limits;

/// The unit of the times in `/proc`, which Linux fixes whatever its own clock does.
const TICK: Duration = Duration::from_millis(10);
/// However busy the machine, a case ends after this many times its limit.
const PATIENCE: u32 = 6;

pub struct Meter {
    leader: u32,
    started: Instant,
    due: Instant,
    /// The processor time at the first sample: a kept runtime has used some before.
    spent_before: Option<Duration>,
    idle_samples: u32,
    peak: Option<u64>,
}

#[derive(Default)]
struct Sample {
    memory: u64,
    processor_time: Duration,
    runnable: bool,
}

impl Meter {
    pub fn new(leader: u32, started: Instant) -> Self {
        let due = started + Duration::from_millis(1);
        Self { leader, started, due, spent_before: None, idle_samples: 0, peak: None }
    }

    pub fn until_due(&self) -> Duration {
        self.due.saturating_duration_since(Instant::now())
    }

    pub fn peak(&self) -> Option<u64> {
        self.peak
    }

    /// Takes a sample. They start dense, to see something of a short run, and then thin out.
    pub fn check(&mut self, limits: &Limits) -> Option<Stop> {
        let sample = from_proc(self.leader).or_else(|| from_ps(self.leader)).unwrap_or_default();
        let elapsed = self.started.elapsed();
        self.due = Instant::now() + (elapsed / 2).min(Duration::from_millis(15));
        self.peak = self.peak.max(Some(sample.memory).filter(|&memory| memory > 0));
        self.idle_samples = if sample.runnable { 0 } else { self.idle_samples + 1 };
        let before = *self.spent_before.get_or_insert(sample.processor_time);
        let computed = sample.processor_time.saturating_sub(before);
        let out_of_time = elapsed >= limits.time
            && (computed >= limits.time
                || self.idle_samples >= 4
                || elapsed >= limits.time.saturating_mul(PATIENCE).max(Duration::from_secs(2)));
        if sample.memory > limits.memory {
            Some(Stop::Memory)
        } else {
            out_of_time.then_some(Stop::Time)
        }
    }
}

fn tasks(id: u32) -> impl Iterator<Item = std::path::PathBuf> {
    fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten().map(|task| task.path())
}

pub fn children(id: u32) -> Vec<u32> {
    let lists: String =
        tasks(id).flat_map(|task| fs::read_to_string(task.join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).collect()
}

pub fn descendants(leader: u32) -> Vec<u32> {
    let mut found = vec![leader];
    let mut next = 0;
    while let Some(&id) = found.get(next) {
        found.extend(children(id));
        next += 1;
    }
    found.split_off(1)
}

pub fn peak_memory(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}

/// The fields of a `stat` file that follow the command's name, which may itself hold anything.
fn stat(folder: &Path) -> Option<Vec<String>> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    Some(text.rsplit_once(')')?.1.split_whitespace().map(str::to_owned).collect())
}

fn from_proc(leader: u32) -> Option<Sample> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let mut sample = Sample::default();
    for id in descendants(leader).into_iter().chain([leader]) {
        let Some(fields) = stat(Path::new(&format!("/proc/{id}"))) else { continue };
        // User and system time, its own and that of the children that it has reaped.
        let ticks = fields.iter().skip(11).take(4).filter_map(|field| field.parse::<u32>().ok());
        sample.processor_time += TICK * ticks.sum::<u32>();
        sample.memory += peak_memory(id).unwrap_or(0);
        let wants_to_run = |fields: &[String]| fields.first().is_some_and(|s| s == "R" || s == "D");
        sample.runnable = sample.runnable
            || wants_to_run(&fields)
            || tasks(id).any(|task| stat(&task).is_some_and(|fields| wants_to_run(&fields)));
    }
    Some(sample)
}

fn from_ps(leader: u32) -> Option<Sample> {
    let output = Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output().ok()?;
    let memory = group_memory(&String::from_utf8_lossy(&output.stdout), leader);
    Some(Sample { memory, ..Sample::default() })
}

/// Sums a table of group ids and KiB.
fn group_memory(table: &str, leader: u32) -> u64 {
    let row = |line: &str| {
        let (group, kib) = line.trim().split_once(' ')?;
        (group.parse() == Ok(leader)).then(|| kib.trim().parse::<u64>().ok())?
    };
    table.lines().filter_map(row).sum::<u64>() << 10
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_of_ps_is_summed_over_one_group() {
        let table = "    1  900\n   42 1000\n  420    7\n   42   24\n";
        assert_eq!(super::group_memory(table, 42), 1 << 20);
    }
}
