//! `puzzlebench explain`, run as a user runs it.

#[cfg(unix)]
mod browser;
#[cfg(unix)]
#[path = "../common/chromium.rs"]
mod chromium;
mod figures;
mod mountain;
mod output;
mod scratchcards;
mod support;
mod terminal;
#[cfg(unix)]
#[path = "../common/tools.rs"]
mod tools;
