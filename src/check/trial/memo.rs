//! The answers that a reference has given, so that it is not asked twice.

use std::collections::HashMap;
use std::time::Duration;

use crate::model::{Reply, Returned};

/// The bytes that one reference's answers may take. Quick ones get half of them at most.
const ROOM: usize = 32 << 20;
const QUICK: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Memo {
    /// By the input's fingerprint, with whether a fresh process gave them, and in what time.
    answers: HashMap<u64, (Vec<Reply>, bool, Duration)>,
    bytes: usize,
}

impl Memo {
    pub fn get(&self, input: u64, must_be_fresh: bool) -> Option<(Vec<Reply>, Duration)> {
        let (replies, is_fresh, time) = self.answers.get(&input)?;
        (*is_fresh || !must_be_fresh).then(|| (replies.clone(), *time))
    }

    /// Keeps the answers, which took so much `time`, if there is room.
    pub fn insert(&mut self, input: u64, replies: &[Reply], is_fresh: bool, time: Duration) {
        let bytes = self.bytes + replies.iter().map(weight).sum::<usize>();
        self.answers.remove(&input);
        if bytes <= if time < QUICK { ROOM / 2 } else { ROOM } {
            self.answers.insert(input, (replies.to_vec(), is_fresh, time));
            self.bytes = bytes;
        }
    }
}

/// About the bytes that a value takes besides its text.
const OVERHEAD: usize = 64;

fn weight(reply: &Reply) -> usize {
    fn of_value(value: &Returned) -> usize {
        OVERHEAD
            + match value {
                Returned::Int(text) | Returned::Str(text) | Returned::Other(text) => text.len(),
                Returned::List(items) => items.iter().map(of_value).sum(),
                Returned::Float(_) | Returned::Bool(_) | Returned::Null => 0,
            }
    }
    OVERHEAD
        + match reply {
            Reply::Returned(value) => of_value(value),
            Reply::Printed(text) => text.len(),
            Reply::Unread => 0,
        }
}
