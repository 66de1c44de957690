//! What a process and its descendants use right now.
//!
//! Linux tells it all in `/proc`. Elsewhere `ps` gives the group's memory, and nothing else is known.

use std::time::Duration;

#[cfg(target_os = "linux")]
pub use linux::{children, peak_memory, resource_use};
#[cfg(not(target_os = "linux"))]
pub use ps::{children, peak_memory, resource_use};

#[derive(Default)]
pub struct ResourceUse {
    pub memory: u64,
    pub processor_time: Duration,
    pub runnable: bool,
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

#[cfg(target_os = "linux")]
mod linux {
    use procfs::process::{Process, Stat, Task};

    use super::{Duration, ResourceUse};

    fn open(id: u32) -> Option<Process> {
        Process::new(id.try_into().ok()?).ok()
    }

    fn tasks(process: &Process) -> impl Iterator<Item = Task> {
        process.tasks().into_iter().flatten().flatten()
    }

    fn peak(process: &Process) -> Option<u64> {
        Some(process.status().ok()?.vmhwm? << 10)
    }

    fn wants_to_run(stat: &Stat) -> bool {
        matches!(stat.state, 'R' | 'D')
    }

    pub fn children(id: u32) -> Vec<u32> {
        open(id).iter().flat_map(tasks).flat_map(|task| task.children()).flatten().collect()
    }

    pub fn peak_memory(id: u32) -> Option<u64> {
        peak(&open(id)?)
    }

    pub fn resource_use(leader: u32) -> ResourceUse {
        let mut used = ResourceUse::default();
        let mut pending = vec![leader];
        while let Some(id) = pending.pop() {
            let Some(process) = open(id) else { continue };
            let Ok(stat) = process.stat() else { continue };
            // Its own time, and that of the children that it has reaped.
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
            used.processor_time += Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
            used.memory += peak(&process).unwrap_or(0);
            used.runnable |= wants_to_run(&stat);
            for task in tasks(&process) {
                pending.extend(task.children().unwrap_or_default());
                if !used.runnable && task.tid != process.pid {
                    used.runnable = task.stat().is_ok_and(|stat| wants_to_run(&stat));
                }
            }
        }
        used
    }
}

#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code, reason = "on Linux it is only tested"))]
mod ps {
    use std::process::Command;

    use super::ResourceUse;

    pub fn children(_: u32) -> Vec<u32> {
        Vec::new()
    }

    pub fn peak_memory(_: u32) -> Option<u64> {
        None
    }

    pub fn resource_use(leader: u32) -> ResourceUse {
        let listed = Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output();
        let table = listed.map(|output| output.stdout).unwrap_or_default();
        ResourceUse {
            memory: group_memory(&String::from_utf8_lossy(&table), leader),
            ..ResourceUse::default()
        }
    }

    /// Sums a table of group ids and KiB.
    fn group_memory(table: &str, leader: u32) -> u64 {
        let row = |line: &str| {
            let (group, kib) = line.trim().split_once(' ')?;
            (group.parse() == Ok(leader)).then(|| kib.trim().parse::<u64>().ok())?
        };
        table.lines().filter_map(row).sum::<u64>() << 10
    }

    #[test]
    fn the_table_of_ps_is_summed_over_one_group() {
        let table = "    1  900\n   42 1000\n  420    7\n   42   24\n";
        assert_eq!(group_memory(table, 42), 1 << 20);
    }
}
