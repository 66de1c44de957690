//! `puzzlebench new`, through the binary.

mod command;
mod leetcode;
mod programs;
mod support;
#[path = "../common/tools.rs"]
mod tools;
mod walkthrough;
