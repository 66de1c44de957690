//! The input language: one description from which reading, printing, validating, generating,
//! enumerating and shrinking all follow.

mod value;

pub use value::{Type, Value};
