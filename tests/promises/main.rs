//! The two promises: a program written against a release keeps working, and what was stored with
//! a release opens whole.
//!
//! Each release has a folder, which never changes once the release is out. A later release adds
//! one beside it, for what it adds. Nothing here fails because of a new field, flag or function.

#[allow(dead_code, reason = "it serves the tests of `check` too")]
#[path = "../check/support.rs"]
mod support;
#[path = "../common/tools.rs"]
mod tools;
#[cfg(unix)]
mod transcript;
mod v0_1_0;
