//! Puts findings, refusals and progress into words. No other part of a check chooses any.

pub mod english;
