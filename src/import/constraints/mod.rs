//! Reads the lines of the constraints into facts.
//!
//! A misread bound is worse than an unread one. So a clause counts only if every word of it is
//! understood, its subject is certain, nothing before it makes it conditional, and the examples
//! keep it. A line with any other clause is not whole, and the draft marks it, unless that clause
//! is known to restrict nothing.

mod context;
mod exclusion;
mod hints;
mod indices;
mod letters;
mod names;
mod once;
mod phrases;
mod powers;
mod predicate;
mod reader;
mod reading;
mod records;
mod relation;
mod remarks;
mod skeleton;
mod story;
mod terms;
mod wording;

pub use powers::restore as restore_powers;
pub use reading::Reading;
pub use records::{Record, Variant, find as find_records};
pub use relation::compare;

use super::markup::Line;
use super::table::Table;

pub fn read(table: &Table, story: &[Line], lines: &[Line]) -> Reading {
    let lines = &context::spell_out(lines, reader::MAX_LINES);
    let mut reading = reader::read(table, story, lines);
    for mut record in records::find(table, lines, &reading.claims) {
        read_parts(&mut record, &mut reading);
        reading.records.push(record);
    }
    let unread = lines.iter().enumerate().filter(|(at, _)| !reading.is_whole[*at]);
    for (claim, guess) in once::guess(table, unread, &reading.claims) {
        reading.claims.push(claim);
        reading.guesses.push(guess);
    }
    reading.guarantees = story::guarantees(story, &reading.claims);
    reading
}

/// Reads the lines under a record's template again, with each part as a field of its own.
fn read_parts(record: &mut Record, reading: &mut Reading) {
    let Some((start, lines)) = record.lines.take() else { return };
    let again = reader::read(&record.variants[0].table, &[], &lines);
    for (at, &is_whole) in again.is_whole.iter().enumerate() {
        let mut is_said = is_whole;
        for claim in again.claims.iter().filter(|claim| claim.line == at) {
            if record.can_say(&claim.fact) {
                record.variants[0].facts.push(claim.fact.clone());
            } else {
                is_said &= reading.claims.iter().any(|it| it.fact == claim.fact);
            }
        }
        reading.is_whole[start + at] |= is_said;
    }
    let guesses = again.guesses.into_iter().filter(|it| !reading.guesses.contains(it));
    reading.guesses.extend(Vec::from_iter(guesses));
}
