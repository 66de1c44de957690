//! A running `check --watch`, for tests and benchmarks.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

const LONGEST_WAIT: Duration = Duration::from_secs(300);

pub struct Watch {
    child: Child,
    reports: Receiver<String>,
    temporary: tempfile::TempDir,
}

impl Watch {
    pub fn start(check: &mut Command) -> Self {
        let temporary = tempfile::tempdir().unwrap();
        check.args(["--watch", "--json"]).env("TMPDIR", temporary.path());
        let mut child = check.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, reports) = mpsc::channel();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|it| sender.send(it)));
        Self { child, reports, temporary }
    }

    pub fn next_report(&self) -> Value {
        serde_json::from_str(&self.reports.recv_timeout(LONGEST_WAIT).unwrap()).unwrap()
    }

    /// Waits until it has had no scratch folder for a second. Work in the background has one too.
    pub fn wait_until_idle(&self) {
        let (started, mut busy) = (Instant::now(), Instant::now());
        while busy.elapsed() < Duration::from_secs(1) {
            assert!(started.elapsed() < LONGEST_WAIT, "--watch is still at work");
            std::thread::sleep(Duration::from_millis(20));
            if self.temporary.path().read_dir().unwrap().next().is_some() {
                busy = Instant::now();
            }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = kill_process(Pid::from_child(&self.child), Signal::TERM);
        let _ = self.child.wait();
    }
}
