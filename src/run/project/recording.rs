//! Keeps the slow runs of a study, so that another study of the same program need not wait for them.
//!
//! A study may repeat a run to see what is noise. So each repeat is kept by itself, and played back
//! only in its turn.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::run::End;
use crate::run::program::ProgramRun;
use crate::sync::lock;

/// A quicker run is not worth keeping.
const SLOW: Duration = Duration::from_millis(100);

/// The hash of a program and all that a run is given, and how often that has been run before.
type Turn = (u64, usize);

/// Its clones share their runs.
#[derive(Clone, Debug, Default)]
pub struct Recording(Arc<Mutex<HashMap<Turn, ProgramRun>>>);

/// One study's way through a recording.
pub struct Player {
    recording: Recording,
    program: String,
    repeats: HashMap<u64, usize>,
}

impl Player {
    pub fn new(recording: Recording, program: String) -> Self {
        Self { recording, program, repeats: HashMap::new() }
    }

    pub fn next_turn(&mut self, given: impl Hash) -> Turn {
        let hash = foldhash::quality::FixedState::default().hash_one((&self.program, given));
        let repeats = self.repeats.entry(hash).or_default();
        *repeats += 1;
        (hash, *repeats - 1)
    }

    /// The limits of two studies follow their first runs, and so are seldom quite the same.
    pub fn play(&self, turn: Turn, limit: Duration) -> Option<ProgramRun> {
        let is_same = |it: &&ProgramRun| it.ended_well() || limit <= it.outcome.time * 3 / 2;
        lock(&self.recording.0).get(&turn).filter(is_same).cloned()
    }

    /// A crash is left out, since its message may name the scratch copy that it happened in.
    pub fn record(&self, turn: Turn, ran: &ProgramRun) {
        if ran.outcome.time >= SLOW && (ran.ended_well() || ran.outcome.end == End::TimeLimit) {
            lock(&self.recording.0).insert(turn, ran.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_study_counts_its_own_repeats_of_a_run_of_its_program() {
        let player = |program: &str| Player::new(Recording::default(), program.into());
        let (mut first, mut second) = (player("a.py"), player("a.py"));
        let turns = ["x", "y", "x"].map(|it| first.next_turn(it));
        assert_ne!(turns[0], turns[2]);
        assert_eq!(["y", "x", "x"].map(|it| second.next_turn(it)), [turns[1], turns[0], turns[2]]);
        assert_ne!(player("b.py").next_turn("x"), turns[0]);
    }
}
