//! `check`, `gen` and `validate`, through the binary.

#[cfg(unix)]
mod causes;
#[cfg(unix)]
#[expect(dead_code, reason = "other tests use the rest")]
#[path = "../common/chromium.rs"]
mod chromium;
mod folders;
mod inputs;
#[cfg(unix)]
mod luck;
#[cfg(unix)]
mod memory;
mod options;
#[cfg(unix)]
mod overflow;
#[cfg(unix)]
mod page;
#[cfg(unix)]
mod page_in_browser;
#[cfg(unix)]
mod recursion;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod samples;
#[cfg(unix)]
mod search;
#[cfg(unix)]
mod speed;
#[cfg(unix)]
mod statements;
#[cfg(unix)]
mod suggest;
mod support;
#[path = "../common/tools.rs"]
mod tools;
#[cfg(unix)]
mod traces;
#[cfg(unix)]
#[expect(dead_code, reason = "other tests use the rest")]
#[path = "../common/watch.rs"]
mod watch;
#[cfg(unix)]
mod why;
