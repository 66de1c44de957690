//! A version manager's shim, and the hooks of installed packages, take several times as long as
//! Python's own start. The tests start it many thousands of times, so they use an empty environment.

use std::process::Command;
use std::sync::LazyLock;

/// The `PATH` with that environment first, if Python can make one.
pub static PATH: LazyLock<String> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/python");
    let made = Command::new("python3").args(["-m", "venv", "--without-pip", folder]).output();
    let is_made = made.is_ok_and(|made| made.status.success());
    let first = if is_made { format!("{folder}/bin:") } else { String::new() };
    first + &std::env::var("PATH").unwrap()
});
