//! The causes that a check can name, each with the evidence for it.

use std::time::Duration;

use dashu_int::IBig;

use crate::check::growth::Growth;
use crate::model::{LineEnds, Variant};
use crate::puzzle::Mistake;
use crate::run::{Crash, Overflow};

#[derive(Clone, Debug)]
pub enum Cause {
    /// The answer lacks a last reduction.
    MissingModulus(Unreduced),
    /// The answer is a remainder with the wrong sign.
    NegativeRemainder(Unreduced),
    /// Numbers wrap or round in this type.
    NarrowType(NumberType, Narrowness),
    /// It acted as the puzzle's wrong solver on so many failing inputs. If it `has_crashed`, that was
    /// where the wrong solver overruns.
    KnownMistake { mistake: Mistake, failures: usize, has_crashed: bool },
    /// The recursion outgrows its `room` at this size. `retry` is a run with more, and how it ended.
    RecursionDepth { size: usize, crash: Crash, room: Room, retry: Option<(Room, Retry)> },
    /// The runtime, or else a sanitizer, stops at a bad index.
    OutOfBounds { crash: Crash, shown: BadIndex },
    /// Each step in size multiplies the time or the memory by `factor`.
    ExponentialTime { measure: CostKind, factor: f64, growth: Growth },
    /// The time grows as the size to this power.
    PolynomialTime { exponent: f64, growth: Growth },
    /// The cost grows with the magnitude of this field, whatever the lengths.
    FollowsValue { field: String, measure: CostKind, growth: Growth },
    /// Memory fills with numbers that were never reduced.
    HugeValues(HugeValues),
    /// `is_always` if the plainest input of the smallest size hangs. Else simpler inputs are instant.
    Hang { waited: Duration, size: usize, is_always: bool },
    /// It is right in a new process, and wrong after so many other cases in one.
    KeptState { earlier: usize },
    /// It is right on so many cases that keep to what it assumes.
    FixedLayout { assumption: Assumption, cases: usize },
}

impl Cause {
    /// What the screen and the JSON call it, in every language.
    pub fn name(&self) -> &'static str {
        match self {
            Self::MissingModulus(_) => "missing-modulus",
            Self::NegativeRemainder(_) => "negative-remainder",
            Self::NarrowType(NumberType::Integer(32), _) => "overflow-32",
            Self::NarrowType(NumberType::Integer(_), _) => "overflow-64",
            Self::NarrowType(NumberType::Float(_), _) => "float-precision",
            Self::KnownMistake { mistake, .. } => match mistake {
                Mistake::HalfPoint => "half-point",
                Mistake::IdAsNumber => "id-as-number",
                Mistake::EmptyToken => "empty-token",
                Mistake::CopiesIgnored => "copies-ignored",
                Mistake::OriginalsOmitted => "originals-omitted",
            },
            Self::RecursionDepth { .. } => "recursion-depth",
            Self::OutOfBounds { .. } => "out-of-bounds",
            Self::ExponentialTime { .. } => "exponential-time",
            Self::PolynomialTime { .. } => "polynomial-time",
            Self::FollowsValue { .. } => "cost-follows-value",
            Self::HugeValues(_) => "huge-values",
            Self::Hang { .. } => "hang",
            Self::KeptState { .. } => "kept-state",
            Self::FixedLayout { .. } => "fixed-layout",
        }
    }
}

/// An answer that is right once it is reduced, as all the `wrong` answers seen were.
#[derive(Clone, Debug)]
pub struct Unreduced {
    pub expected: IBig,
    pub actual: IBig,
    pub modulus: IBig,
    pub wrong: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberType {
    /// An integer of so many bits.
    Integer(usize),
    /// A float with so many bits of precision.
    Float(usize),
}

impl NumberType {
    pub fn bits(self) -> usize {
        let (Self::Integer(bits) | Self::Float(bits)) = self;
        bits
    }
}

/// How runs showed that a number type is too narrow.
#[derive(Clone, Debug)]
pub enum Narrowness {
    /// The answer is the right one wrapped or rounded, as all the `wrong` answers seen were.
    Answer { expected: IBig, actual: IBig, wrong: usize },
    /// Under the modulus, the answer is off by exactly the type's range.
    OffByRange { expected: IBig, actual: IBig, modulus: IBig },
    /// It is right while the unreduced answer fits the type, and wrong once it does not.
    Threshold {
        unreduced: IBig,
        /// What the type makes of that, where this gives the solution's answer.
        wrapped: Option<IBig>,
        /// It was right on `right` inputs under 2^`safe_bits`, the largest of `largest_size`.
        safe_bits: usize,
        right: usize,
        largest_size: usize,
        /// It was wrong on `wrong` of the `tried` inputs past 2^`lost_bits`.
        lost_bits: usize,
        wrong: usize,
        tried: usize,
    },
    /// A sanitizer saw an overflow on all the `failures`, and not this one on `clean` passing inputs.
    Sanitizer { overflow: Overflow, failures: usize, clean: usize },
    /// This variant of the build gets the counterexample right, and breaks no passing input.
    Repaired { variant: Variant, overflow: Option<Overflow> },
    /// The runtime refuses to read this number, and reads narrower ones.
    Reading { number: String, crash: Crash },
}

/// How runs tied a bad index to the failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadIndex {
    /// The run itself stops there.
    Runtime,
    /// The usual build crashes on the line where a sanitizer stops.
    SameLine,
    /// A sanitizer stops there on all the `failing` inputs tried, and on none of the `passing`.
    Contrast { failing: usize, passing: usize },
    /// With spare room around each array, the answer is right.
    Padded,
}

/// What bounds the depth of a recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// The runtime's default stack.
    UsualStack,
    /// A stack of so many bytes.
    Stack(u64),
    /// The runtime's count of nested calls.
    RecursionLimit,
}

/// What the counterexample does with more [`Room`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    Right,
    /// It ends, with an answer that could not be checked.
    Ends,
    Wrong,
    TooDeep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostKind {
    Time,
    Memory,
}

/// How runs showed that memory follows the length of the unreduced answer. Memory is in bytes.
#[derive(Clone, Debug)]
pub enum HugeValues {
    /// `short` and `long` are the digits and the memory of two inputs of this size.
    Measured { exponent: f64, size: usize, short: (f64, f64), long: (f64, f64) },
    /// The memory is `full_at` one size, and `lasts_past` another if the answer is a share `shorter`.
    Filled { memory: u64, full_at: usize, lasts_past: usize, shorter: f64 },
}

/// What a program takes for granted about its input.
#[derive(Clone, Copy, Debug)]
pub enum Assumption {
    /// That it has these line ends.
    LineEnds(LineEnds),
    /// That it lacks this oddity, which the user's own input has.
    Tidy(Oddity),
    /// A bound on the size. It is right at the size `home`, and wrong at `failing`.
    Size { bound: SizeBound, home: usize, failing: usize },
}

/// How the text of the user's input differs from the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    LineEnds(LineEnds),
    BlankLine,
    Spacing,
}

#[derive(Clone, Copy, Debug)]
pub enum SizeBound {
    Exactly(usize),
    AtLeast(usize),
    AtMost(usize),
}
