//! Programs that keep their runtime between cases, and those that must not.

mod fallbacks;
mod habits;
mod helpers;

use std::collections::HashSet;

use serde_json::Value;

use crate::support::{self, Desk};

const CASES: usize = 60;

/// A puzzle whose answer is the sum of a list. `keys` go into its manifest.
pub fn summing_desk(keys: &str) -> Desk {
    let desk = Desk::new();
    let input = "input = '''\nn: int(1..20)\na: list(int(1..9), len = n)\n'''";
    desk.write("p/puzzle.toml", &format!("{input}\nreference = 'sum.py'\n{keys}"));
    desk.write("p/sum.py", "def solution(n, a):\n    return sum(a)\n");
    desk.write("p/test/1.in", "3\n1 2 4\n");
    desk.write("p/test/1.out", "7\n");
    desk
}

/// The report on the file. Programs find the path of a file to log to in `LOG`.
pub fn check(desk: &Desk, name: &str, options: &[&str]) -> Value {
    let command = support::puzzlebench().current_dir(desk.path("")).env("LOG", desk.path("log"));
    support::finish(command.args(["check", "p", name, "--json"]).args(options)).json()
}

/// The lines of the log, and how many of them differ.
fn logged(desk: &Desk) -> (usize, usize) {
    let log = desk.read("log");
    (log.lines().count(), log.lines().collect::<HashSet<_>>().len())
}
