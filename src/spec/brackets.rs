//! Balanced sequences of brackets. In their alphabet, each opening bracket is at an even position
//! and its partner at the next.

use super::alphabet::Alphabet;
use crate::text::{Words, say};

/// Why `text`, which is all of the alphabet, is not balanced.
pub fn fault(alphabet: &Alphabet, text: &str) -> Option<Words> {
    let mut open = Vec::new();
    for (at, letter) in text.chars().enumerate() {
        let kind = alphabet.position(letter)?;
        if kind % 2 == 0 {
            open.push((at, letter, kind));
        } else if open.pop().is_none_or(|(.., opened)| opened + 1 != kind) {
            return Some(say!(
                "has {letter:?} at position {at}, which has no partner",
                "{at}번 위치에 있는 {letter:?} 괄호는 짝이 없습니다"
            ));
        }
    }
    open.pop().map(|(at, letter, _)| {
        say!(
            "has {letter:?} at position {at}, which is never closed",
            "{at}번 위치에 있는 {letter:?} 괄호가 닫히지 않았습니다"
        )
    })
}

/// A balanced sequence of the even length `len`. Wherever there is a choice, it follows `wish`, which
/// gets the position and the depth there, and gives a position in the alphabet.
pub fn balanced(
    alphabet: &Alphabet,
    len: usize,
    mut wish: impl FnMut(usize, usize) -> usize,
) -> String {
    let mut open = Vec::new();
    let next = |at| {
        let kind = wish(at, open.len());
        let closes = kind % 2 == 1 || open.len() >= len - at;
        let kind = open.pop_if(|_| closes).map_or(kind & !1, |opened: usize| opened + 1);
        open.extend((kind % 2 == 0).then_some(kind));
        alphabet.letters()[kind]
    };
    (0..len).map(next).collect()
}
