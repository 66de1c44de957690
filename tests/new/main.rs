//! `puzzlebench new`, through the binary.

mod command;
mod support;
mod walkthrough;
