//! A version manager's shim takes longer to start than most checks take to run.

use std::process::Command;
use std::sync::LazyLock;

/// The `PATH` with the Python interpreter's own folder first, if there is one.
pub static PATH: LazyLock<String> = LazyLock::new(|| {
    let script = "import os, sys; print(os.path.dirname(sys.executable), end=os.pathsep)";
    let found = Command::new("python3").args(["-c", script]).output();
    let folder = found.map(|found| found.stdout).unwrap_or_default();
    String::from_utf8(folder).unwrap() + &std::env::var("PATH").unwrap()
});
