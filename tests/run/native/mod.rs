//! C and C++. Every test holds for GCC, and for Clang with libc++ under the names `gcc` and `g++`.

mod cache;
mod judges;
mod lacks;
mod library;
mod names;
mod precompiled;

use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use crate::support::{Desk, Ran, can_run, finish, puzzlebench};

/// A desk with the puzzle `p`, whose answer is twice its number. None without the compilers.
fn doubling() -> Option<Desk> {
    (can_run("my.c") && can_run("my.cpp")).then(|| {
        let desk = Desk::new();
        desk.write("p/puzzle.toml", "input = 'n: int(1..9)'");
        desk.write("p/examples.tsv", "3\t6\n");
        desk
    })
}

/// Checks a solution and any options against `p`, with these variables.
fn check_with(desk: &Desk, words: &str, variables: &[(&str, PathBuf)]) -> Ran {
    let command = puzzlebench().current_dir(desk.path("")).envs(variables.iter().cloned());
    finish(command.args(["check", "p", "--json", "--cases", "2"]).args(words.split(' ')))
}

fn check(desk: &Desk, name: &str, text: &str) -> Ran {
    desk.write(name, text);
    check_with(desk, name, &[])
}

#[track_caller]
fn assert_verdict(ran: &Ran, verdict: &str) {
    assert_eq!(ran.json()["verdict"], verdict, "{ran:?}");
}

/// Makes `bin/NAME` a script that runs `line`, where `$real` is the tool of that name. Returns the
/// `PATH` that finds it.
fn wrap(desk: &Desk, name: &str, line: &str) -> (&'static str, PathBuf) {
    let (real, script) = (which::which(name).unwrap(), format!("bin/{name}"));
    desk.write(&script, &format!("#!/bin/sh\nreal='{}'\n{line}\n", real.display()));
    std::fs::set_permissions(desk.path(&script), PermissionsExt::from_mode(0o755)).unwrap();
    let rest = std::env::var("PATH").unwrap();
    ("PATH", format!("{}:{rest}", desk.path("bin").display()).into())
}
