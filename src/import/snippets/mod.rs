//! Reads constraints that are written as snippets of code, such as `1 <= nums[i] <= 10^4`, and the
//! stock sentences around them.
//!
//! A line is cut into clauses. What the story says of an argument is first put into the words that
//! a constraint would use, so one reader serves both. A clause counts if the examples keep it.

mod alphabet;
mod calls;
mod chains;
mod graphs;
mod idioms;
mod implied;
mod learn;
mod names;
mod predicates;
mod reader;
mod story;
mod subjects;
mod values;
mod wording;

pub use reader::read;
