//! How `check` builds, calls and contains solutions, through the binary.
#![cfg(unix)]

mod commands;
mod containment;
mod crashes;
mod languages;
mod neighbours;
mod refusals;
mod sources;
#[allow(dead_code, reason = "it is shared with the tests of `check`")]
#[path = "../check/support.rs"]
mod support;
#[path = "../common/tools.rs"]
mod tools;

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
