//! What a check found or decided besides its verdict.

use std::time::Duration;

use super::cause::Oddity;
use super::dispute::{Degeneracy, Disputes, Dropped};
use super::unfinished::{Cutoff, Stage};
use crate::model::{Judge, LineEnds};
use crate::puzzle::compare::{Leeway, Looseness};
use crate::puzzle::{CaseName, CountUnit};
use crate::run::{self, Crash, Fallback, Overflow};

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// How the solution is run.
    Run(run::Note),
    /// A failure at this size did not repeat in a fresh process, so each case got one.
    NotRepeated {
        size: usize,
    },
    /// These failures of earlier checks pass now: the place of each among the remembered, and its size.
    NowPasses(Vec<(usize, usize)>),
    /// Its traced copy did not build, or was wrong or slow on a small case.
    Untraced,
    /// The search ended at an input that an earlier check had found.
    Remembered,
    /// The counterexample does not fail in every run.
    Intermittent,
    /// The program with this name, or else the solution, could not keep its runtime.
    ProcessPerCase(Option<String>, Fallback),
    /// The time ended during this step.
    CutShort(Cutoff, Stage),
    /// Fewer cases ran than usual, as each needs a build.
    RebuildEachCase,
    /// Only the given inputs ran.
    NoGenerator,
    /// No valid input was found above the size `reached`.
    MaximumNotReached {
        reached: usize,
        maximum: usize,
    },
    /// So many cases had no known answer.
    Unverified {
        cases: usize,
        reach: Reach,
    },
    /// Right answers differed from the expected ones in this way.
    Overlooked(Looseness),
    /// With this leeway, it is right on so many cases.
    OnlyFormDiffers {
        leeway: Leeway,
        cases: usize,
    },
    /// Some wrong answers are right with this leeway. The counterexample is not among them.
    FormDiffersToo {
        leeway: Leeway,
    },
    /// It prints the right integer as a real number.
    IntegerAsReal,
    /// Beside a failure: the inputs that were passed over.
    ReferencesDisagree(Disputes),
    Dropped(Dropped),
    /// Beside a failure: the task has many right answers and no checker.
    AnswersUnjudged,
    /// Beside a failure with no warning: its draft has not read what the story implies.
    StoryUnread,
    /// The solution answers this part, and this reference does not.
    ReferenceLacksPart {
        reference: String,
        part: usize,
    },
    /// One program draws the answer to this part, and the other prints it as text.
    DrawnByOne {
        part: usize,
    },
    /// It gives the answers of these references on the user's input, each with its part if there are two.
    Agrees {
        references: Vec<String>,
        answers: Vec<(Option<usize>, String)>,
    },
    /// The solution and its reference print one answer each, and name no part.
    OneAnswerEach,
    /// They differ on every cut of the user's input that was tried.
    NoCutAgrees,
    /// The counterexample is large, and the reference refused most of the cuts that were tried.
    CutsRefused {
        dropped: Dropped,
        tried: usize,
    },
    /// Some large cuts failed alike, and are not trusted to be valid.
    CutsGivenUp,
    /// A cut counted for part 1 even if a program went on to fail in part 2.
    Part2Excused,
    /// The solution's answer is one of the values of a list that this reference prints.
    OneValueOfList {
        reference: String,
        list: String,
    },
    /// Only this reference says that the solution is wrong.
    DiffersFrom(String),
    /// It misses this example's published answer, besides the counterexample's.
    AlsoFails(CaseName),
    /// The counterexample, or else the second input, is one that `reference` may be wrong on.
    Degenerate {
        kind: Degeneracy,
        is_second: bool,
        reference: String,
    },
    /// A sanitizer stops a run whose answer was right.
    LuckyIndex {
        size: usize,
        crash: Crash,
    },
    /// A sanitizer stops the counterexample's run, but nothing ties that to the failure.
    StrayIndex(Crash),
    /// The same for an overflow.
    StrayOverflow(Overflow),
    /// With more time than the limit, the counterexample's run ends after this long.
    EndsLater(Duration),
    /// At about the largest size it takes this long, which a faster machine may bring within the limit.
    NearTimeLimit {
        size: usize,
        time: Duration,
    },
    /// The usual interpreter falls short at this size, so the judge's faster runtime was used.
    NeedsJit {
        judge: Judge,
        shortfall: Shortfall,
        size: usize,
    },
    /// The counterexample fails on that runtime as well.
    FailsOnJitToo,
    /// An input of this size fails on that runtime, and passes on the usual one.
    FailsOnJitAlone {
        size: usize,
    },
    /// The reference of this name has moved to that runtime.
    ReferenceOnJit(String),
    /// That runtime is not here, or cannot run the solution.
    JitUntried(Judge),
    /// The expected answers look like the solution's in so many bits, but no run shows an overflow.
    LooksWrapped {
        reference: String,
        bits: usize,
    },
    /// It fails only this example, whose layout no real input has.
    FailsOffLayoutExample(CaseName),
    /// Cases have the line ends of the user's input. It `takes_usual` ones too, or does not.
    OwnLineEnds {
        line_ends: LineEnds,
        takes_usual: bool,
    },
    /// It fails on the line ends that it assumes as well.
    AssumedLineEnds(LineEnds),
    /// It fails on the size that it assumes, `home`, as well as on `failing`.
    AssumedSize {
        home: usize,
        failing: usize,
    },
    /// It is right on the user's input without this oddity, and still fails on others.
    OddOwnInput(Oddity),
    /// It is right on so many `inputs` like real ones, and on the user's if `has_own`.
    RareFailure {
        inputs: usize,
        size: usize,
        has_own: bool,
    },
    /// A real input has `work` units and would take `time`. Cases got as far as `reached`.
    TimeFollowsWork {
        unit: CountUnit,
        work: u64,
        time: Duration,
        reached: Option<u64>,
    },
    /// The counterexample has `work` units, as a real input does.
    FailingWork {
        unit: CountUnit,
        work: u64,
    },
    /// The user's input would take `needed`, which a time limit of `limit` allows for.
    OwnInputUnchecked {
        needed: Duration,
        limit: Duration,
    },
}

/// What an interpreter ran out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Time,
    NestedCalls,
    /// It may keep the limit, but has time for few cases.
    Speed,
}

/// How far the reference answered in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    NoReference,
    Nothing,
    UpTo(usize),
    /// Some inputs of the maximum size.
    Maximum,
}
