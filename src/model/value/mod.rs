//! The values that inputs and answers are made of, and their types.
//!
//! A list of integers, or of rows of them, is one array, so its items are not [`Value`]s that could
//! be borrowed. Lists are read through [`ListRef`] and [`ValueRef`], which are alike for every
//! way of storing them.

mod build;
mod ints;
mod literal;
mod order;
mod owned;
mod rows;
#[cfg(test)]
mod tests;
mod ty;
mod view;

pub use ints::{Ints, IntsRef};
pub use literal::write_list;
pub use owned::{ListBuilder, Value, ValueList};
pub use ty::{Class, Method, Parameter, Type};
pub use view::{ListRef, ValueRef};
