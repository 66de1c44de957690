//! What this package's own binary, benchmarks and fuzz targets need from the inside.
//!
//! None of it is part of the library's interface, and any release may change it.

pub use crate::cli::main;
