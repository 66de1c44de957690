//! Programs checked where they sit in their projects. Every check here also asserts that the
//! project is byte for byte what it was, and that no scratch file is left.
#![cfg(unix)]

mod answers;
mod aocd;
mod finding;
mod layout;
mod parts;
mod project;
#[path = "../common/python.rs"]
mod python;
mod safety;
mod shrink;
mod styles;
#[path = "../common/tools.rs"]
mod tools;
