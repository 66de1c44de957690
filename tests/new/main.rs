//! `puzzlebench new`, through the binary.

mod command;
mod support;
#[path = "../common/tools.rs"]
mod tools;
mod walkthrough;
