//! `solve`, `list` and `completions`, through the binary.

mod cards;
mod command;
mod shapes;
mod support;
