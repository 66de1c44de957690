//! How `check` builds, calls and contains solutions, through the binary.
#![cfg(unix)]

mod budgets;
mod commands;
mod containment;
mod crashes;
mod kept;
mod lacks;
mod languages;
mod leetcode;
mod marks;
mod native;
mod neighbours;
mod own_names;
mod rebuilds;
mod refusals;
mod sources;
#[allow(dead_code, reason = "it is shared with the tests of `check`")]
#[path = "../check/support.rs"]
mod support;
#[path = "../common/tools.rs"]
mod tools;
#[path = "../common/watch.rs"]
mod watch;

use support::{Desk, Ran};

fn solution(name: &str) -> String {
    std::fs::read_to_string(support::root().join("tests/run/solutions").join(name)).unwrap()
}

/// Runs `check` on a desk, with its arguments as words of their own.
fn check_at(desk: &Desk, arguments: &[&str]) -> Ran {
    support::finish(support::puzzlebench().current_dir(desk.path("")).arg("check").args(arguments))
}

/// Checks `text`, saved as `name`, against mountain. None if its toolchain is missing.
fn check(name: &str, text: &str, options: &[&str]) -> Option<Ran> {
    support::can_run(name).then(|| {
        let desk = Desk::new();
        desk.write(name, text);
        check_at(&desk, &[&["mountain", name], options].concat())
    })
}

/// A puzzle whose answer is twice its input, with these files beside it.
fn doubling_desk(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write("puzzle.toml", "input = 'n: int(1..3)'\n");
    for n in 1..=3 {
        desk.write(&format!("test/{n}.in"), &format!("{n}\n"));
        desk.write(&format!("test/{n}.out"), &format!("{}\n", 2 * n));
    }
    files.iter().for_each(|(name, text)| desk.write(name, text));
    desk
}

/// Checks a file of a [`doubling_desk`], for its JSON.
fn check_double(desk: &Desk, name: &str, options: &[&str], variables: &[(&str, &str)]) -> Ran {
    let command = support::puzzlebench().current_dir(desk.path("")).envs(variables.iter().copied());
    support::finish(command.args(["check", ".", name, "--json", "--cases", "3"]).args(options))
}
