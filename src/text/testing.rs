//! What the readers' property tests share.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(258_705);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Replace(u8),
    Insert(u8),
    Remove,
    Truncate,
}

/// A few edits, mostly with the `likely` bytes.
pub fn mutations(likely: &'static [u8]) -> impl Strategy<Value = Vec<(Index, Edit)>> {
    let byte = || prop_oneof![4 => select(likely), 1 => any::<u8>()];
    let edit = prop_oneof![
        6 => byte().prop_map(Edit::Replace),
        3 => byte().prop_map(Edit::Insert),
        3 => Just(Edit::Remove),
        1 => Just(Edit::Truncate),
    ];
    prop::collection::vec((any::<Index>(), edit), 1..4)
}

pub fn mutate(mut text: Vec<u8>, edits: &[(Index, Edit)]) -> Vec<u8> {
    for (index, edit) in edits {
        let at = index.index(text.len() + 1);
        let next = (at + 1).min(text.len());
        match *edit {
            Edit::Replace(byte) => drop(text.splice(at..next, [byte])),
            Edit::Insert(byte) => text.insert(at, byte),
            Edit::Remove => drop(text.drain(at..next)),
            Edit::Truncate => text.truncate(at),
        }
    }
    text
}
