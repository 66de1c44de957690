//! The evidence for each cause, and what to try.

use std::time::Duration;

use super::crashes::crash_message;
use super::quantities::{line_ends, memory, noun, number, size, time};
use crate::check::{
    Assumption, BadIndex, Cause, CostKind, Growth, HugeValues, Law, Narrowness, NumberType, Oddity,
    Retry, Room, SizeBound, Unreduced,
};
use crate::model::{LineEnds, Variant};
use crate::puzzle::{CountUnit, Mistake};
use crate::run::{Crash, Overflow};
use crate::text::grouped;

/// What the runs showed, and what to try.
pub fn cause(cause: &Cause, unit: Option<CountUnit>) -> (String, String) {
    let (evidence, advice) = match cause {
        Cause::MissingModulus(Unreduced { expected, actual, modulus, wrong }) => (
            format!(
                "{} mod {modulus} = {expected}, the right answer{}.",
                number(actual),
                others(*wrong)
            ),
            &*format!("Take % {modulus} after every step, the last one included."),
        ),
        Cause::NegativeRemainder(Unreduced { expected, actual, modulus, wrong }) => (
            format!(
                "{} + {modulus} = {expected}, the right answer{}.",
                number(actual),
                others(*wrong)
            ),
            &*format!(
                "% keeps the sign after a subtraction. Use (x % {modulus} + {modulus}) % {modulus}."
            ),
        ),
        Cause::NarrowType(kind, shown) => (narrowness(*kind, shown, unit), widening(*kind, shown)),
        Cause::KnownMistake { mistake, failures } => {
            let (habit, advice) = known_mistake(*mistake);
            let start = format!("On all {failures} failing inputs tried, its answer is that of");
            (format!("{start} a solver that {habit}."), advice)
        }
        Cause::RecursionDepth { size: depth, crash, room, retry } => {
            return recursion(&size(*depth, unit), *depth < 20, crash, *room, *retry);
        }
        Cause::KeptState { earlier } => (
            format!(
                "It is right on this input in a new process, and fails when {} has run before it. \
                 The judge runs all cases in one process.",
                if *earlier == 1 {
                    "the earlier input".into()
                } else {
                    format!("a series of {earlier} inputs")
                }
            ),
            "Reset global, static and class variables, and default arguments, at the start of each call.",
        ),
        Cause::OutOfBounds { crash, shown } => (
            bad_index(crash, *shown),
            "Compare the largest index used there with the array's length.",
        ),
        Cause::ExponentialTime { measure, factor, growth } => (
            format!(
                "Each {} multiplies its {} by {factor:.1}, {}.",
                unit.map_or("step in size", |unit| noun(unit).0),
                if *measure == CostKind::Time { "time" } else { "memory" },
                span(growth, *measure, unit)
            ),
            "Count the ways rather than walking each one: keep the result for each state in a memo \
             or a table.",
        ),
        Cause::PolynomialTime { exponent, growth } => (
            format!(
                "Its time grows as size^{exponent:.1}, {}.",
                span(growth, CostKind::Time, unit)
            ),
            "Look for work that each step redoes: a nested loop, or a slice, copy or search of the \
             whole list.",
        ),
        Cause::FollowsValue { field, measure, growth } => (
            follows_value(field, *measure, growth),
            "Look for a loop or a table that runs up to this value. A formula, a binary search, \
             or only the values that occur may do in its place.",
        ),
        Cause::HugeValues(shown) => (
            huge_values(shown, unit),
            "Take the modulus before storing each value, not only at the end.",
        ),
        Cause::Hang { waited, size: at, is_always } => (
            match (time(*waited), size(*at, unit)) {
                (waited, at) if *is_always => {
                    format!("It gives no answer in {waited}, even at {at}.")
                }
                (waited, at) => format!(
                    "It gives no answer in {waited} at {at}, and answers every simpler input at once."
                ),
            },
            "Look for a loop whose condition never changes, or a wait for more input.",
        ),
        Cause::FixedLayout { assumption, cases } => fixed_layout(*assumption, *cases, unit),
    };
    (evidence, advice.to_owned())
}

fn others(wrong: usize) -> String {
    if wrong > 1 { format!(", and so for all {wrong} wrong answers seen") } else { String::new() }
}

fn narrowness(kind: NumberType, shown: &Narrowness, unit: Option<CountUnit>) -> String {
    let (bits, is_float) = (kind.bits(), matches!(kind, NumberType::Float(_)));
    match shown {
        Narrowness::Answer { expected, actual, wrong } => {
            let (expected, actual, others) = (number(expected), number(actual), others(*wrong));
            if is_float {
                format!("{actual} is {expected}, which is past 2^{bits}, rounded{others}.")
            } else {
                format!("{actual} differs from {expected} by a multiple of 2^{bits}{others}.")
            }
        }
        Narrowness::OffByRange { expected, actual, modulus } => {
            format!("Modulo {modulus}, {actual} is exactly 2^{bits} away from {expected}.")
        }
        Narrowness::Threshold {
            unreduced,
            wrapped,
            safe_bits,
            right,
            largest_size,
            lost_bits,
            wrong,
            tried,
        } => {
            let detail = match wrapped {
                Some(wrapped) => format!(", which {bits} bits wrap to {wrapped}"),
                None if is_float => ", and its error is that of rounding".to_owned(),
                None => String::new(),
            };
            format!(
                "Before the modulus the answer is {}{detail}. It is right on all {right} inputs \
                 tried where that is under 2^{safe_bits}, even at {}, and wrong on {wrong} of \
                 {tried} where it is past 2^{lost_bits}.",
                number(unreduced),
                size(*largest_size, unit),
            )
        }
        Narrowness::Sanitizer { overflow, failures, clean } => format!(
            "On this input, {}. Every failing input tried overflows ({failures}), and the passing \
             ones most like it do not ({clean}).",
            overflows(overflow)
        ),
        Narrowness::Repaired { variant, overflow } => {
            let seen = overflow.iter().map(|it| format!("On this input, {}. ", overflows(it)));
            let build = match variant {
                Variant::Widened => "with 64-bit integers for the 32-bit ones",
                _ => "whose numbers stop at the largest value and do not wrap",
            };
            format!("{}A build {build} gets it right.", String::from_iter(seen))
        }
        Narrowness::Reading { number: read, crash } => format!(
            "{} in the input does not fit {bits} bits. {} Smaller numbers are read.",
            number(read),
            stops("The run", crash)
        ),
    }
}

pub fn overflows(Overflow { bits, sum, place }: &Overflow) -> String {
    format!("{sum} at {place} does not fit {bits} bits")
}

fn bad_index(crash: &Crash, shown: BadIndex) -> String {
    let sanitized = stops("A build with sanitizers", crash);
    match shown {
        BadIndex::Runtime => stops("The run", crash),
        BadIndex::SameLine => sanitized,
        BadIndex::Contrast { failing, passing } => format!(
            "{sanitized} It does so on every failing input tried ({failing}), and on no passing \
             one ({passing})."
        ),
        BadIndex::Padded => {
            format!("{sanitized} With spare room around each array, the answer is right.")
        }
    }
}

/// It overflows `at` a size, which may be `is_tiny`.
fn recursion(
    at: &str,
    is_tiny: bool,
    crash: &Crash,
    room: Room,
    retry: Option<(Room, Retry)>,
) -> (String, String) {
    let event = match room {
        Room::UsualStack => "The runtime's default stack overflows".into(),
        Room::Stack(bytes) => format!("A stack of {} overflows", memory(bytes)),
        Room::RecursionLimit => "It reaches the recursion limit".into(),
    };
    let outcome = retry.map(|(room, end)| {
        let more = match room {
            Room::Stack(bytes) => memory(bytes),
            Room::UsualStack | Room::RecursionLimit => "that limit lifted".into(),
        };
        let end = match end {
            Retry::Right => "it gives the right answer",
            Retry::Ends => "it ends",
            Retry::Wrong => "it ends, but with a wrong answer",
            Retry::TooDeep => "it still goes too deep",
        };
        format!(" With {more}, {end}.")
    });
    let into_loop = "Turn the recursion into a loop: keep your own stack, or fill a table from the \
                     smallest case up.";
    let endless = "Look for a recursion that never reaches its base case.";
    let advice = match retry.map(|(_, end)| end) {
        Some(Retry::Right | Retry::Ends) if room == Room::RecursionLimit => {
            format!("{into_loop} Or raise the limit with sys.setrecursionlimit.")
        }
        Some(Retry::Right | Retry::Ends) => {
            format!("{into_loop} If your judge gives more stack, set `judge` or `stack_limit`.")
        }
        Some(Retry::TooDeep) if !is_tiny => {
            format!("{endless} If it runs in a thread with a stack of its own, enlarge that.")
        }
        Some(Retry::TooDeep) => endless.into(),
        None if is_tiny => format!("{endless} If it does end, turn it into a loop."),
        Some(Retry::Wrong) | None => into_loop.into(),
    };
    (format!("{event} at {at}: {}.{}", clause(crash), outcome.unwrap_or_default()), advice)
}

fn widening(kind: NumberType, shown: &Narrowness) -> &'static str {
    match (shown, kind) {
        (Narrowness::OffByRange { .. }, _) => {
            "Widen each product before it is taken, and reduce after every step."
        }
        (Narrowness::Threshold { .. }, _) => "Take the modulus at every step, not only at the end.",
        (Narrowness::Reading { .. }, NumberType::Integer(32)) => "Read it into a 64-bit integer.",
        (Narrowness::Reading { .. }, _) => "Read it as a string, or into a big integer.",
        (_, NumberType::Integer(32)) => "Use 64-bit integers, also for the products on the way.",
        (_, NumberType::Integer(_)) => {
            "Use big integers, or reorder the work to keep the values small."
        }
        (_, NumberType::Float(_)) => {
            "Keep to integers: no float division, pow or parse on the way."
        }
    }
}

/// What the wrong solver does, and what to try.
fn known_mistake(mistake: Mistake) -> (&'static str, &'static str) {
    match mistake {
        Mistake::HalfPoint => (
            "gives half a point, 2^-1, to a card with no match",
            "Score a card with no match as 0 before raising 2 to a power.",
        ),
        Mistake::IdAsNumber => (
            "reads the card's id as one of its numbers",
            "Cut each line at the colon before collecting its numbers.",
        ),
        Mistake::EmptyToken => (
            "counts the empty token between two spaces as a match",
            "Split on runs of white space: a one-digit number has two spaces before it.",
        ),
        Mistake::CopiesIgnored => (
            "lets only the original of each card win copies",
            "Add a card's number of instances to each card that it wins, not 1.",
        ),
        Mistake::OriginalsOmitted => (
            "leaves the original cards out of the total",
            "Start with one instance of each card, and count it.",
        ),
    }
}

fn clause(crash: &Crash) -> String {
    crash_message(crash).trim_end().trim_end_matches('.').to_owned()
}

pub fn stops(witness: &str, crash: &Crash) -> String {
    let place = crash.line.as_ref().map(|line| format!(" at {}:{}", line.file, line.number));
    format!("{witness} stops{} with {}.", place.unwrap_or_default(), clause(crash))
}

fn follows_value(field: &str, measure: CostKind, growth: &Growth) -> String {
    let (cost, amount): (_, fn(f64) -> String) = match measure {
        CostKind::Time => ("time", |cost| time(Duration::from_secs_f64(cost))),
        CostKind::Memory => ("memory", |cost| memory(cost as u64)),
    };
    let law = match growth.law {
        Law::Polynomial { exponent } => format!("as {field}^{exponent:.1}"),
        Law::Exponential { factor } => {
            format!("by a factor of {factor:.1} with each step of {field}")
        }
    };
    let [from, to] = [growth.from, growth.to]
        .map(|(at, cost)| format!("{} at {field} = {}", amount(cost), grouped(at as u64)));
    format!("On inputs of the same lengths, its {cost} grows {law}, from {from} to {to}.")
}

fn span(growth: &Growth, measure: CostKind, unit: Option<CountUnit>) -> String {
    let point = |(at, cost): (usize, f64)| match measure {
        CostKind::Time => format!("{} at {}", time(Duration::from_secs_f64(cost)), size(at, unit)),
        CostKind::Memory => format!("{} at {}", memory(cost as u64), size(at, unit)),
    };
    format!("from {} to {}", point(growth.from), point(growth.to))
}

fn huge_values(shown: &HugeValues, unit: Option<CountUnit>) -> String {
    let point = |(digits, bytes): (f64, f64)| {
        format!("{} for {} digits", memory(bytes as u64), grouped(digits as u64))
    };
    match *shown {
        HugeValues::Measured { exponent, size: at, short, long } => format!(
            "Its memory grows as size^{exponent:.1}, and at {} it follows the length of the \
             unreduced answer: {}, {}.",
            size(at, unit),
            point(short),
            point(long)
        ),
        HugeValues::Filled { memory: bytes, full_at, lasts_past, shorter } => format!(
            "Its memory follows the length of the unreduced answer: {} are full at {} where that \
             is longest, and last past {} where it is {:.0}% shorter.",
            memory(bytes),
            size(full_at, unit),
            size(lasts_past, unit),
            shorter * 100.0
        ),
    }
}

fn fixed_layout(
    assumption: Assumption,
    cases: usize,
    unit: Option<CountUnit>,
) -> (String, &'static str) {
    let trim = "Trim the text, and split lines in a way that takes both LF and CRLF.";
    match assumption {
        Assumption::Tidy(oddity) => {
            (format!("{} and on {cases} others.", right_if_tidy(oddity)), trim)
        }
        Assumption::LineEnds(assumed) => {
            let [assumed, usual] = [assumed, LineEnds::USUAL].map(line_ends);
            let right = format!("it is right on all {cases} cases in that form");
            (format!("It assumes {assumed}: {right}, and fails with {usual}."), trim)
        }
        Assumption::Size { bound, home, failing } => {
            let (relation, bound) = match bound {
                SizeBound::Exactly(bound) => ("exactly", bound),
                SizeBound::AtLeast(bound) => ("at least", bound),
                SizeBound::AtMost(bound) => ("at most", bound),
            };
            let [bound, home, failing] = [bound, home, failing].map(|it| size(it, unit));
            let right = format!("it is right on all {cases} cases of {home}");
            (
                format!("It assumes {relation} {bound}: {right}, and fails on {failing}."),
                "Take the size from the input, so that it works for anybody's.",
            )
        }
    }
}

pub fn right_if_tidy(oddity: Oddity) -> String {
    let oddity = match oddity {
        Oddity::LineEnds(ends) => line_ends(ends),
        Oddity::BlankLine => "a blank line",
        Oddity::Spacing => "other spacing",
    };
    format!("Your input has {oddity}. In the usual form, it is right on this input")
}
