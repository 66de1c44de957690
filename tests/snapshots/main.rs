//! What `check` prints, to the letter: the screen, the JSON and the exit status of each row in
//! `table.rs`, against its file in `expected/`. `SNAPSHOTS=overwrite` rewrites those files.
#![cfg(unix)]

mod korean;
mod redact;
mod row;
#[allow(dead_code, reason = "it serves the tests of `check` too")]
#[path = "../check/support.rs"]
mod support;
mod table;
#[path = "../common/tools.rs"]
mod tools;
