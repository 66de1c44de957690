//! What came of trying small edits.

use super::unfinished::Cutoff;
use super::weakness::Weakness;
use super::why::Changes;

#[derive(Clone, Debug)]
pub enum Suggested {
    /// Edits could be tried.
    NotAsked,
    Edit(Suggestion),
    /// So many edits were `tried`. The `refuted` ones passed the known cases, and failed a search.
    Nothing {
        tried: usize,
        refuted: usize,
    },
    /// Time ended after so many of the `planned` edits. It `has_candidate` if one passed the known
    /// cases, and did not get through its search.
    Unfinished {
        cutoff: Cutoff,
        tried: usize,
        planned: usize,
        has_candidate: bool,
    },
    Untried(Obstacle),
}

/// Why no edit is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It is a command, or in another language.
    Language,
    /// It breaks a limit on a large input, where each edit would take as long.
    Limit,
    /// There is no generator, or nothing that knows the answers.
    NoSearch,
    /// It does not fail each time, or only after other cases.
    Unsteady,
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub line: usize,
    /// The whole line. It is empty `after` an edit that removes it.
    pub before: String,
    pub after: String,
    pub changes: Changes,
    /// How many cases with a known answer its own search ran.
    pub cases: usize,
    /// What that search does not show.
    pub weaknesses: Vec<Weakness>,
}

impl Suggested {
    pub fn edit(&self) -> Option<&Suggestion> {
        if let Self::Edit(suggestion) = self { Some(suggestion) } else { None }
    }
}
