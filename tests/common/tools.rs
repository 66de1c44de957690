//! Tests that need a compiler or a browser skip without it, except where skips are forbidden.

use std::io::Write;

/// Whether all of `tools` are on the `PATH`. If not, says that the current test skips.
pub fn has(tools: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_found = |tool: &str| std::env::split_paths(&path).any(|it| it.join(tool).is_file());
    tools.iter().all(|tool| skip_unless(is_found(tool), tool))
}

/// Returns `is_there`. If it is false, says that the current test skips for want of `what`.
pub fn skip_unless(is_there: bool, what: &str) -> bool {
    if is_there {
        return true;
    }
    assert!(std::env::var_os("PUZZLEBENCH_NO_SKIP").is_none(), "this machine lacks {what}");
    let thread = std::thread::current();
    let line = format!("skipped for want of {what}: {}\n", thread.name().unwrap_or("a test"));
    // Unlike `eprintln!`, this is not captured.
    std::io::stderr().write_all(line.as_bytes()).unwrap();
    false
}

/// The tool that builds or runs a source file with this extension.
#[allow(dead_code, reason = "only some test binaries choose a tool by a file's name")]
pub fn for_extension(extension: &str) -> Option<&'static str> {
    Some(match extension {
        "py" => "python3",
        "js" | "mjs" => "node",
        "ts" => "tsc",
        "cs" => "dotnet",
        "java" => "javac",
        "kt" => "kotlinc",
        "cpp" => "g++",
        "c" => "gcc",
        "go" => "go",
        "rs" => "rustc",
        _ => return None,
    })
}
