//! Leaves no process and no temporary file behind, even when a signal ends the checker.
//!
//! Every live group and scratch folder is listed under one lock. The signal's thread takes the
//! lock and never gives it back, so the other threads can start nothing new, and cannot go on to
//! report the killed solution as crashed.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::stop::Reaped;
use super::{halt, sample, system};
use crate::run::SetupError;
use crate::sync::lock;

struct Live {
    listening: bool,
    groups: Vec<u32>,
    /// Groups of children that came with this process, such as a shell's `>(tee log)`.
    inherited: Vec<u32>,
    folders: Vec<PathBuf>,
}

static LIVE: Mutex<Live> = Mutex::new(Live {
    listening: false,
    groups: Vec::new(),
    inherited: Vec::new(),
    folders: Vec::new(),
});

fn live() -> MutexGuard<'static, Live> {
    lock(&LIVE)
}

fn listening() -> io::Result<MutexGuard<'static, Live>> {
    let mut live = live();
    if !live.listening {
        system::before_fatal_signal(halt::catch, end_everything)?;
        let others = sample::descendants(std::process::id());
        live.inherited = others.into_iter().filter_map(system::foreign_group).collect();
        system::inherit_orphans();
        live.listening = true;
    }
    Ok(live)
}

fn end_everything() -> MutexGuard<'static, Live> {
    let mut live = live();
    while let Some(&leader) = live.groups.last() {
        let _ = live.end(leader);
    }
    live.folders.iter().for_each(|folder| remove(folder));
    live
}

/// Ends the program as the Ctrl-C that was caught would have, if one was.
pub fn die_if_interrupted() {
    if halt::is_interrupted() {
        let _kept = end_everything();
        system::die_of_interrupt();
    }
}

/// Something that is still dying, or another thread, may add a file meanwhile: try again then.
fn remove(folder: &Path) {
    for _ in 0..50 {
        match std::fs::remove_dir_all(folder) {
            Err(error) if error.kind() == io::ErrorKind::DirectoryNotEmpty => {
                std::thread::sleep(Duration::from_millis(10));
            }
            _ => return,
        }
    }
}

/// Lists the group that `spawn` starts.
pub fn adopt(spawn: impl FnOnce() -> io::Result<u32>) -> io::Result<u32> {
    let mut live = listening()?;
    let leader = spawn()?;
    live.groups.push(leader);
    Ok(leader)
}

/// Kills and reaps the group, and whatever has slipped out of it.
pub fn end(leader: u32) -> io::Result<Reaped> {
    live().end(leader)
}

/// Kills every group. Whoever started one still reaps it.
pub fn kill_all() {
    live().groups.iter().for_each(|&leader| system::kill(leader, &sample::descendants(leader)));
}

impl Live {
    fn end(&mut self, leader: u32) -> io::Result<Reaped> {
        system::kill(leader, &sample::descendants(leader));
        self.groups.retain(|&other| other != leader);
        let end = system::reap(leader);
        // What the leader left behind is now our child, even if it has left the group. A leader
        // that still runs keeps its own orphans, so none of these belongs to a case under way.
        // Each that is reaped may leave orphans in turn.
        loop {
            let mut strays = sample::children(std::process::id());
            let is_stray =
                |group| !self.groups.contains(&group) && !self.inherited.contains(&group);
            strays.retain(|&id| system::foreign_group(id).is_some_and(is_stray));
            let mut reaped = 0;
            for stray in strays {
                system::kill(stray, &[stray]);
                reaped += usize::from(system::reap(stray).is_ok());
            }
            if reaped == 0 {
                return end;
            }
        }
    }
}

/// A temporary folder, removed when dropped and on a fatal signal.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self, SetupError> {
        if !cfg!(unix) {
            return Err(SetupError::UnsupportedSystem);
        }
        let made = Self::within(&std::env::temp_dir());
        made.map_err(|error| SetupError::NoScratchFolder(error.to_string()))
    }

    pub(in crate::run) fn within(parent: &Path) -> io::Result<Self> {
        let mut live = listening()?;
        let parent = parent.canonicalize()?;
        let path = tempfile::Builder::new().prefix("puzzlebench-").tempdir_in(parent)?.keep();
        live.folders.push(path.clone());
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Makes a file below this folder, and any folders that lead to it. The lock keeps it from
    /// making the scratch folder anew just after a signal has removed it.
    pub(in crate::run) fn create(&self, path: &Path) -> io::Result<File> {
        let path = self.0.join(path);
        self.make_folder(path.parent().unwrap_or(&self.0))?;
        // Never through whatever the solution has put there, such as a link.
        let _ = std::fs::remove_file(&path);
        File::create(path)
    }

    pub(in crate::run) fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.create(path)?.write_all(bytes)
    }

    pub(in crate::run) fn make_folder(&self, path: &Path) -> io::Result<()> {
        let _live = live();
        std::fs::create_dir_all(self.0.join(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut live = live();
        remove(&self.0);
        live.folders.retain(|folder| *folder != self.0);
    }
}
