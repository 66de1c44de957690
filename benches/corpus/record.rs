//! The results of a run, as they are reported and saved.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Run {
    /// The extra flags that `check` got.
    pub flags: Vec<String>,
    pub entries: Vec<Entry>,
}

/// What became of one statement or solution.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub task: String,
    pub file: String,
    pub role: Role,
    pub outcome: Outcome,
    /// A failure's verdict, cause and size, a draft's traits, or a refusal's first line.
    pub detail: String,
    /// The draft has a mark, or the counterexample came with a doubt that it is a valid input.
    pub warned: bool,
    pub seconds: f64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Statement,
    /// A solution that the judge rejects.
    Wrong,
    /// An accepted solution other than the reference.
    Other,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Drafted,
    Caught,
    Missed,
    Passed,
    FalselyFailed,
    /// puzzlebench said that it could not do the job.
    Refused,
    /// The task's statement gave no draft.
    NotChecked,
    TimedOut,
    /// puzzlebench itself ended in a way that it never should.
    Crashed,
}

/// The traits of a draft, as its entry's detail names them.
pub const INFERRED: &str = "inferred from the samples";
pub const MANY_ANSWERS: &str = "many answers";

impl Entry {
    pub fn is_interactive(&self) -> bool {
        self.outcome == Outcome::Refused && self.detail.contains("interactive")
    }

    /// Whether the statement's samples were found, even if no layout fits them.
    pub fn has_samples(&self) -> bool {
        let has_none = ["has no examples", "has no table of examples"];
        match self.outcome {
            Outcome::Drafted => true,
            Outcome::Refused => {
                !self.is_interactive() && !has_none.iter().any(|it| self.detail.contains(it))
            }
            _ => false,
        }
    }
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Drafted => "drafted",
            Self::Caught => "caught",
            Self::Missed => "missed",
            Self::Passed => "passed",
            Self::FalselyFailed => "falsely failed",
            Self::Refused => "refused",
            Self::NotChecked => "not checked",
            Self::TimedOut => "timed out",
            Self::Crashed => "crashed",
        }
    }
}

impl Run {
    pub fn load(file: &Path) -> Result<Self, String> {
        let name = file.display();
        let text = fs::read(file).map_err(|error| format!("cannot read {name}: {error}"))?;
        serde_json::from_slice(&text)
            .map_err(|error| format!("{name} is not a run that --save wrote: {error}"))
    }

    pub fn save(&self, file: &Path) -> Result<(), String> {
        let text = serde_json::to_string_pretty(self).map_err(|error| error.to_string())?;
        fs::write(file, text + "\n")
            .map_err(|error| format!("cannot write {}: {error}", file.display()))
    }
}
