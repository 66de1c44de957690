//! The plain data that every part shares: values, answers, signatures, limits and judges' conditions.

mod conditions;
mod constants;
mod judge;
mod limits;
mod line_ends;
mod reply;
mod signature;
mod stack;
mod text;
mod value;

pub use conditions::{Conditions, Variant};
pub use constants::Constants;
pub use judge::Judge;
pub use limits::{Cost, Limits};
pub use line_ends::LineEnds;
pub use reply::{Reply, Returned};
pub use signature::{Arguments, InPlace, Results, Signature};
pub use stack::{Runtime, Stack};
pub use text::Text;
pub use value::{
    Class, Ints, IntsRef, ListBuilder, ListRef, Method, Parameter, Type, Value, ValueList, ValueRef,
};
