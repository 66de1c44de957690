//! Why a source cannot be read or built here, when the source itself is not at fault.

#[derive(Clone, Debug)]
pub enum BuildError {
    /// `package` is what provides the program.
    NotOnPath { program: String, package: String },
}
