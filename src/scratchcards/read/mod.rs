//! Reads cards line by line, and lets the fast path take runs of lines laid out like the last.
//!
//! The fast path only takes lines that the plain reader would take without a word, so every error
//! and warning comes from here, whichever path ran.

mod aligned;
mod ids;
mod line;
mod matching;
mod messages;

use super::Card;
use crate::text::{Source, Warnings};
use crate::{Diagnostic, Error, Limit};
use aligned::{Aligned, Columns};
use line::Line;
use messages::At;

const LONGEST_LINE: usize = 1 << 20;
/// The most lines to read plainly between tries of a fast path that keeps failing.
const LONGEST_PAUSE: u32 = 64;

/// Where the reader puts cards.
pub trait Sink {
    fn card(&mut self, card: &Card) -> Result<(), Limit>;

    /// A way to add cards as their counts of matches, if that is all the sink needs of them.
    fn matches(&mut self) -> Option<impl FnMut(&[u8]) -> Result<(), Limit>> {
        None::<fn(&[u8]) -> Result<(), Limit>>
    }
}

impl Sink for Vec<Card> {
    fn card(&mut self, card: &Card) -> Result<(), Limit> {
        self.push(card.clone());
        Ok(())
    }
}

/// What the cards so far lead the reader to expect.
struct Seen {
    id: u64,
    /// The length of the last card's line.
    length: usize,
    /// Counts of winning and held numbers: the last card's, and those that most cards have had.
    sides: [usize; 2],
    usual_sides: [usize; 2],
}

/// Reads every card into the sink, and returns the warnings.
pub fn read(mut source: Source, sink: &mut impl Sink) -> Result<Vec<Diagnostic>, Error> {
    let mut card = Card { id: 0, winning: Vec::with_capacity(16), held: Vec::with_capacity(32) };
    let mut warnings = Warnings::default();
    let mut seen: Option<Seen> = None;
    let mut if_no_cards = None;
    let (mut number, mut wait, mut pause) = (0, 0u32, 0);

    while let Some((length, with_end)) = next_line(&mut source)? {
        number += 1;
        let whole = &source.unread()[..with_end];
        let at = At(&whole[..length], number);
        if length > LONGEST_LINE {
            return Err(at.too_long().into());
        }
        let mut pattern = None;
        let flat = line::flatten(at.0);
        match line::parse(&flat, &mut card).map_err(|fault| at.fault(fault))? {
            Line::Card { id, bar } => {
                let previous = seen.as_ref().map(|seen| seen.id);
                if previous.unwrap_or(0).checked_add(1) != Some(card.id) {
                    warnings.add(|| at.out_of_order(id.clone(), card.id, previous));
                }
                let sides = [card.winning.len(), card.held.len()];
                let seen = seen.get_or_insert(Seen { id: 0, length, sides, usual_sides: sides });
                if sides == seen.sides {
                    seen.usual_sides = sides;
                }
                if sides != seen.usual_sides {
                    let (side, columns) = if sides[1] == seen.usual_sides[1] {
                        (0, id.end + 1..bar)
                    } else {
                        (1, bar + 1..length)
                    };
                    warnings
                        .add(|| at.odd_count(columns, side, sides[side], seen.usual_sides[side]));
                } else if length == with_end
                    && length + 1 == seen.length
                    && Columns::of(&[at.0, b"0"].concat()).is_some()
                {
                    warnings.add(|| at.cut_number());
                }
                (seen.id, seen.length, seen.sides) = (card.id, length, sides);
                sink.card(&card)?;

                wait = wait.saturating_sub(1);
                if wait == 0 && sides == seen.usual_sides && length < with_end {
                    pattern = source
                        .tuning()
                        .simd
                        .and_then(|level| Aligned::after(whole, length, card.id, level));
                    pause = (2 * pause + 1).min(LONGEST_PAUSE);
                    wait = pause;
                }
            }
            Line::Prose if seen.is_some() => return Err(at.not_a_card().into()),
            _ if seen.is_none() && if_no_cards.is_none() && !flat.trim_ascii().is_empty() => {
                if_no_cards = Some(at.no_cards())
            }
            Line::Prose | Line::Nothing => {}
        }
        source.consume(with_end);

        if let (Some(pattern), Some(seen), Some(mut add)) = (&pattern, &mut seen, sink.matches()) {
            let cards = source.skim(pattern, |matches| add(&matches).map_err(Error::from))?;
            source.finish_line_end()?;
            seen.id += cards;
            number += cards;
            if cards > 0 {
                (wait, pause) = (0, 0);
            }
        }
    }
    match seen {
        Some(_) => Ok(warnings.finish()),
        None => Err(if_no_cards.unwrap_or_else(messages::empty).into()),
    }
}

/// Brings the next line to hand, and gives its length without and with its line end. A line past
/// the limit is cut just past it.
fn next_line(source: &mut Source) -> Result<Option<(usize, usize)>, Error> {
    let mut searched = 0;
    loop {
        let bytes = source.fill(searched + 1)?;
        let bytes = &bytes[..bytes.len().min(LONGEST_LINE + 1)];
        match memchr::memchr2(b'\n', b'\r', &bytes[searched..]).map(|found| searched + found) {
            Some(length) => {
                let is_crlf = source.fill(length + 2)?[length..].starts_with(b"\r\n");
                return Ok(Some((length, length + 1 + usize::from(is_crlf))));
            }
            None if bytes.len() == searched || bytes.len() > LONGEST_LINE => {
                return Ok((!bytes.is_empty()).then_some((bytes.len(), bytes.len())));
            }
            None => searched = bytes.len(),
        }
    }
}
