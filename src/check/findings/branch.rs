//! The parts of a solution that a pass has not tested.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreached {
    /// How many runs were traced.
    pub cases: usize,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub line: usize,
    /// The condition, or the label of a case.
    pub text: String,
    pub never: Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Never {
    True,
    False,
    Run,
}

impl Never {
    pub fn name(self) -> &'static str {
        match self {
            Self::True => "true",
            Self::False => "false",
            Self::Run => "run",
        }
    }
}
