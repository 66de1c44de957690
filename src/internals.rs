//! What this package's own binary, benchmarks and fuzz targets need from the inside.
//!
//! None of it is part of the library's interface, and any release may change it.

pub use crate::cli::main;
pub use crate::import::{Source, drafts};
pub use crate::mountain::tuned::{solve as solve_tops, solve_origin as solve_mountain};
pub use crate::puzzle::folder::Manifest;
pub use crate::run::timing::call_on_lists;
pub use crate::scratchcards::tuned::solve_origin as solve_scratchcards;
pub use crate::spec::{Decision, Spec, Style};
pub use crate::text::{Origin, Progress, Tuning};
