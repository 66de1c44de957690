//! Makes valid inputs of a given size.
//!
//! One number, the *reach*, caps every free length and every integer that a length follows from.
//! It is chosen so that the longest list comes out at the size asked for. Fields are then drawn in
//! order, each within the bounds that the earlier ones give. What a draw cannot see ahead, such as
//! a `where`, is met by drawing again, more loosely, for as long as the fuel lasts.

mod aims;
mod binary_trees;
mod calls;
mod chains;
mod distinct;
mod draw;
mod echoes;
mod edges;
mod graphs;
mod grids;
mod items;
mod lists;
mod narrow;
mod plans;
mod records;
mod repair;
mod shuffles;
mod strings;

use super::description::{MAX_VALUES, Spec};
use super::error::Span;
use super::schema::{Int, Kind, List, Record, Schema};
use super::scope::{Id, Scope};
use super::size::Measure;
use super::steps::Steps;
use super::survey::Survey;
use crate::model::{Ints, Value, ValueList, ValueRef};
use draw::Spread;
pub use draw::{Dice, Rng, Style};

/// The constraint that the draws could not meet.
#[derive(Clone, Copy)]
pub struct Stuck<'s>(pub &'s Span);

type Drawn<'s, T = Value> = Result<T, Stuck<'s>>;

/// What an input is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To look for a failure, as near to the size as can be.
    Search,
    /// For `gen`, whose output for a seed is the same in every release.
    Sample,
}

/// A list to draw, with the lengths that it may have here.
#[derive(Clone, Copy)]
struct ListToDraw<'s, 'a> {
    list: &'s List,
    lengths: Steps,
    span: &'s Span,
    scope: &'a Scope<'a>,
}

/// Which of its allowed values an integer should take.
#[derive(Clone, Copy)]
enum Aim {
    Near(i64),
    AtMost(i128),
    /// So far above the least.
    Above(i64),
    /// So far below the greatest.
    Below(i64),
}

/// For some integers of a list's item, how to make an aim of each position's number.
type Plan = Vec<(Id, fn(i64) -> Aim, Ints)>;

/// How the lengths of one attempt are chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lengths {
    Longest,
    /// The longest, but varied inside a list's items.
    Outer,
    /// Each is the longest half of the time.
    Varied,
    /// Each is the longest or the shortest, for lengths that compete for one total.
    Extreme,
}

/// How often a record is drawn again before the one around it has to change.
const MAX_DRAWS: usize = 30;

/// Up to this size, the ratio between two counts matters more than their both being large.
const SMALL: u64 = 100;

/// So many draws take a noticeable time.
const COSTLY: u64 = 4_000_000;

/// The last of n distinct items take n log n draws in all, which is minutes for millions. In a
/// search, a list that may be shorter ends once so many draws have given a repeat.
const MOST_REPEATS: u64 = 2_000_000;

/// The valid input nearest to `size` that a few attempts find.
pub fn input(
    spec: &Spec,
    size: u64,
    style: Style,
    purpose: Purpose,
    rng: &mut Rng,
) -> Option<Vec<Value>> {
    let reach = reach_for(spec, size, purpose);
    let first: &[Lengths] = match (style, spec.measure) {
        (Style::Mixed | Style::Small, _) | (_, Measure::Magnitude) => &[Lengths::Varied; 2],
        (Style::Min | Style::Max | Style::Equal | Style::Alternating, _) => &[],
        // Else two counts would nearly always be equal, and no small graph would be dense.
        _ if spec.length_setters.len() > 1 && size <= SMALL && Dice::new(rng).one_in(2) => {
            &[Lengths::Varied; 4]
        }
        _ => &[Lengths::Outer],
    };
    let lengths = first.iter().chain(&[Lengths::Longest]).chain(&[Lengths::Extreme; 6]);
    let mut plan: Vec<(u64, Lengths)> = lengths.map(|&lengths| (reach, lengths)).collect();
    // A list may need more than its own length of something else, as two edges need three vertices.
    plan.push((reach.saturating_add(1), Lengths::Longest));
    let planned = plan.len();
    // When nothing is found at this reach, a valid input of another size is better than none.
    let others = [reach.saturating_add(3), size / 2, size / 16, size / 256];
    plan.extend(others.map(|reach| (reach, Lengths::Varied)));

    let mut best: Option<(u64, Vec<Value>)> = None;
    // The fuel of each costly attempt that came to nothing. Two are enough to give up on its like.
    let mut wasted: Vec<u64> = Vec::new();
    let mut repeats = if purpose == Purpose::Search { MOST_REPEATS } else { u64::MAX };
    for (round, (reach, lengths)) in plan.into_iter().enumerate() {
        if (round >= planned || repeats == 0) && best.is_some() {
            break;
        }
        let mut fuel = fuel_for(spec, reach);
        if wasted.iter().filter(|&&spent| spent <= fuel).count() >= 2 {
            continue;
        }
        // The style itself may be in the way, as the least `n` leaves few distinct pairs.
        let style = if round + 3 < planned { style } else { Style::Random };
        let given = fuel;
        let Ok(input) = attempt(spec, reach, lengths, style, rng, &mut fuel, &mut repeats) else {
            wasted.extend((given - fuel > COSTLY).then_some(given));
            continue;
        };
        let miss = spec.measure.record(&spec.record, &input).abs_diff(size);
        if miss == 0 {
            return Some(input);
        }
        if best.as_ref().is_none_or(|(least, _)| miss < *least) {
            best = Some((miss, input));
        }
    }
    best.map(|(_, input)| input)
}

/// Any valid input, looked for from the smallest sizes up with a fixed amount of work.
pub fn any_input(spec: &Spec) -> Drawn<'_, Vec<Value>> {
    let mut rng = <Rng as rand::SeedableRng>::seed_from_u64(0);
    let mut fuel = 3_000_000;
    let mut reach = *spec.sizes.start();
    let mut stuck = Stuck(&spec.span);
    for round in 0..64 {
        let (lengths, mut repeats) = (Lengths::Varied, u64::MAX);
        match attempt(spec, reach, lengths, Style::Random, &mut rng, &mut fuel, &mut repeats) {
            Ok(input) => return Ok(input),
            Err(_) if fuel == 0 && round > 0 => break,
            Err(cause) => stuck = cause,
        }
        reach = if round < 4 { reach.saturating_add(1) } else { reach.saturating_mul(2) };
    }
    Err(stuck)
}

/// The simplest kind of value of `schema`.
pub fn simple_value(schema: &Schema, scope: &Scope) -> Option<Value> {
    let mut rng = <Rng as rand::SeedableRng>::seed_from_u64(0);
    let mut generator = Generator::new(&mut rng, Style::Min, 0, 1000);
    generator.spread = Spread::Near(0);
    generator.value(schema, scope).ok()
}

/// Any value of `schema` whose lengths are within `reach`, where they may be.
pub fn any_value(schema: &Schema, scope: &Scope, reach: u64, seed: u64) -> Option<Value> {
    let mut rng = <Rng as rand::SeedableRng>::seed_from_u64(seed);
    let mut generator = Generator::new(&mut rng, Style::Mixed, reach, 50_000);
    generator.lengths = Lengths::Varied;
    generator.value(schema, scope).ok()
}

/// Makes the last of `values` meet its conditions on single cells and counts, if that can be done.
pub fn repair_last(record: &Record, values: &mut [Value], scope: &Scope) -> bool {
    let mut rng = <Rng as rand::SeedableRng>::seed_from_u64(0);
    Generator::new(&mut rng, Style::Min, 0, COSTLY).repair(record, values, scope)
}

/// The largest reach at which no list can be longer than `size`.
fn reach_for(spec: &Spec, size: u64, purpose: Purpose) -> u64 {
    let fits = |reach| {
        let mut survey = Survey::reaching(reach);
        survey.knows_widths = purpose == Purpose::Search;
        survey.record(&spec.record).size().hi <= size.into()
    };
    if spec.measure == Measure::Magnitude || (fits(size) && !fits(size.saturating_add(1))) {
        return size;
    }
    let (mut lo, mut hi) = (0, i64::MAX as u64);
    if size >= *spec.sizes.end() {
        return hi;
    }
    while lo < hi {
        let middle = lo + (hi - lo).div_ceil(2);
        (lo, hi) = if fits(middle) { (middle, hi) } else { (lo, middle - 1) };
    }
    lo
}

/// How many values one attempt may draw: many times what it needs, for repeats and conditions.
fn fuel_for(spec: &Spec, reach: u64) -> u64 {
    let values = Survey::reaching(reach).record(&spec.record).values.hi.min(MAX_VALUES) as u64;
    (50_000 + 40 * values).min(COSTLY + 16 * values).min(4 * MAX_VALUES as u64)
}

fn attempt<'s>(
    spec: &'s Spec,
    reach: u64,
    lengths: Lengths,
    style: Style,
    rng: &mut Rng,
    budget: &mut u64,
    repeats: &mut u64,
) -> Drawn<'s, Vec<Value>> {
    let fuel = fuel_for(spec, reach).min(*budget);
    let mut generator = Generator::new(rng, style, reach, fuel);
    (generator.lengths, generator.measure) = (lengths, spec.measure);
    generator.repeats = *repeats;
    let input = generator.record(&spec.record, &Scope::empty());
    *repeats = generator.repeats;
    *budget -= fuel - generator.fuel;
    // The draws are valid by construction. This makes sure of it, whatever the description.
    input.and_then(|input| spec.is_valid(&input).then_some(input).ok_or(Stuck(&spec.span)))
}

struct Generator<'a> {
    dice: Dice<'a>,
    style: Style,
    spread: Spread,
    lengths: Lengths,
    measure: Measure,
    reach: u64,
    /// The position of the value being drawn in the list around it.
    position: usize,
    max_draws: usize,
    /// How many more values may be drawn.
    fuel: u64,
    /// How many more draws may give a repeat, before lists end as early as they may.
    repeats: u64,
    /// What the lists around the value being drawn want of their integers.
    aims: Vec<(Id, Aim)>,
    /// The binary tree that was drawn last, which the next may resemble.
    last_tree: Option<ValueList>,
}

impl<'a> Generator<'a> {
    fn new(rng: &'a mut Rng, style: Style, reach: u64, fuel: u64) -> Self {
        let mut dice = Dice::new(rng);
        let spread = dice.spread(style, reach);
        let (lengths, measure) = (Lengths::Longest, Measure::Longest);
        Self {
            dice,
            style,
            spread,
            lengths,
            measure,
            reach,
            position: 0,
            max_draws: MAX_DRAWS,
            fuel,
            repeats: u64::MAX,
            aims: Vec::new(),
            last_tree: None,
        }
    }

    fn burn<'s>(&mut self, values: usize, span: &'s Span) -> Drawn<'s, ()> {
        self.fuel = self.fuel.checked_sub(values as u64).ok_or(Stuck(span))?;
        Ok(())
    }

    fn draw(&mut self, steps: Steps, id: Id) -> i64 {
        self.dice.draw(self.spread, steps, id, self.position)
    }

    /// Runs `draw` with values that are free to leave the style.
    fn loosely<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let spread = std::mem::replace(&mut self.spread, Spread::Loose);
        let result = draw(self);
        self.spread = spread;
        result
    }

    /// A length, or an integer that the size depends on.
    fn extent(&mut self, steps: Steps, id: Id) -> i64 {
        let steps = steps.capped(self.reach);
        let (lo, hi) = (steps.lo, steps.hi);
        let longest = if lo.unsigned_abs() > hi.unsigned_abs() { lo } else { hi };
        match (self.lengths, self.spread) {
            (Lengths::Longest | Lengths::Outer, spread) if !matches!(spread, Spread::Loose) => {
                longest
            }
            _ if self.dice.one_in(2) => longest,
            (Lengths::Extreme, spread) if !matches!(spread, Spread::Loose) => steps.simplest(),
            _ if self.measure == Measure::Magnitude => self.draw(steps, id),
            _ => self.loosely(|generator| generator.draw(steps, id)),
        }
    }

    fn int(&mut self, int: &Int, steps: Steps, id: Id) -> i64 {
        if int.sets_length || self.measure == Measure::Magnitude {
            self.extent(steps, id)
        } else {
            self.draw(steps, id)
        }
    }

    fn value<'s>(&mut self, schema: &'s Schema, scope: &Scope) -> Drawn<'s> {
        self.burn(1, &schema.span)?;
        let (id, stuck) = (schema.id(), Stuck(&schema.span));
        Ok(match &schema.kind {
            Kind::Const(value) => value.clone(),
            Kind::Int(int) => Value::Int(self.int(int, int.steps(scope).ok_or(stuck)?, id)),
            Kind::Float(float) => {
                let (ticks, scale) = float.ticks(scope).ok_or(stuck)?;
                Value::Float(self.draw(ticks, id) as f64 / scale)
            }
            Kind::Bool => Value::Bool(self.draw(Steps::positions(2), id) == 1),
            Kind::Str(string) => {
                let lengths = string.len.steps(scope).ok_or(stuck)?;
                self.string(string, lengths, &schema.span)?
            }
            Kind::Char(string) => {
                let letters = string.alphabet.letters();
                Value::Str(letters[self.draw(Steps::positions(letters.len()), id) as usize].into())
            }
            Kind::Text(template) => {
                Value::Str(template.join(&self.record(&template.holes, scope)?))
            }
            Kind::OneOf(choices) => {
                let first = self.draw(Steps::positions(choices.len()), id) as usize;
                let mut order = choices.iter().cycle().skip(first).take(choices.len());
                order.find_map(|choice| self.value(choice, scope).ok()).ok_or(stuck)?
            }
            Kind::Pick(pick) => {
                let items = scope.get(pick.source).and_then(ValueRef::as_list);
                let items = items.filter(|items| !items.is_empty()).ok_or(stuck)?;
                let mut item = items.at(self.draw(Steps::positions(items.len()), id) as usize);
                // At least a third of a tree's entries are nodes.
                while item == ValueRef::Null {
                    item = items.at(self.dice.below(items.len()));
                }
                item.to_value()
            }
            Kind::List(list) => {
                let lengths = list.len.steps(scope).ok_or(stuck)?;
                Value::List(self.list(ListToDraw { list, lengths, span: &schema.span, scope })?)
            }
            Kind::Record(record) => Value::List(self.record(record, scope)?.into()),
        })
    }
}
