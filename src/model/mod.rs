//! The plain data that every part shares: values, answers, signatures, limits and build conditions.

mod conditions;
mod limits;
mod line_ends;
mod reply;
mod signature;
mod value;

pub use conditions::Conditions;
pub use limits::{Cost, Limits};
pub use line_ends::LineEnds;
pub use reply::{Reply, Returned};
pub use signature::{Arguments, Parameter, Signature};
pub use value::{Type, Value};
