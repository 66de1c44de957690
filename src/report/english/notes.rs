//! Notes beside a verdict.

use super::causes::{overflows, right_if_tidy, stops};
use super::leeway;
use super::quantities::{self, case_name, line_ends, noun, time};
use super::references::{degenerate, differs_from, disputes, dropped};
use super::running::{process_per_case, run_note};
use super::unfinished::cut_short;
use crate::check::{Note, Reach, Shortfall};
use crate::model::LineEnds;
use crate::puzzle::CountUnit;
use crate::text::{grouped, plural};

pub fn note(note: &Note, unit: Option<CountUnit>) -> String {
    let at = |size| quantities::size(size, unit);
    match *note {
        Note::Run(ref note) => run_note(note),
        Note::NotRepeated { size } => format!(
            "A failure at {} did not repeat, so each case got a process of its own. If the solution \
             uses chance or uninitialised memory, it may still fail now and then.",
            at(size)
        ),
        Note::NowPasses(ref passing) => match passing[..] {
            [(_, size)] => format!("An earlier failure now passes: the input of {}.", at(size)),
            _ => format!("{} earlier failures now pass.", passing.len()),
        },
        Note::Untraced => "Its branches were not counted: the copy that counts them does not work, or is too slow.".into(),
        Note::Remembered => "It was found from an input that failed in an earlier check of this solution or \
             puzzle. To search without those, give --fresh.".into(),
        Note::Intermittent => "It does not fail on this input in every run.".into(),
        Note::ProcessPerCase(ref name, why) => process_per_case(name.as_deref(), why),
        Note::CutShort(cutoff, stage) => cut_short(cutoff, stage),
        Note::RebuildEachCase => {
            "Each case needs a rebuild, so fewer ran. Raise --cases for more.".into()
        }
        Note::NoGenerator => "The puzzle has no generator, so only the given inputs ran.".into(),
        Note::MaximumNotReached { reached, maximum } => format!(
            "No valid input of {} was found, so the limits were tried only up to {}. If larger \
             inputs exist, name a generator that makes them.",
            at(maximum),
            at(reached)
        ),
        Note::Unverified { cases, reach } => unverified(&plural(cases as u64, "case"), reach, unit),
        Note::Overlooked(ref looseness) => leeway::overlooked(looseness),
        Note::OnlyFormDiffers { leeway, cases } => leeway::only_form_differs(leeway, cases),
        Note::FormDiffersToo { leeway } => leeway::form_differs_too(leeway),
        Note::IntegerAsReal => leeway::INTEGER_AS_REAL.into(),
        Note::ReferencesDisagree(ref found) => disputes(found),
        Note::Dropped(ref found) => dropped(found, false),
        Note::AnswersUnjudged => {
            "This task has many right answers, so only crashes and limits were \
            checked. To have answers judged too, name a `checker` in puzzle.toml."
                .into()
        }
        Note::StoryUnread => {
            "The input keeps every constraint that was found. One that only the story tells may have \
             been missed."
                .into()
        }
        Note::DiffersFrom(ref reference) => format!(
            "It {}, the only reference for this input, so either may be the wrong one.",
            differs_from(reference)
        ),
        Note::AlsoFails(ref example) => format!("It is wrong on {} too.", case_name(example)),
        Note::Degenerate { kind, is_second, ref reference } => {
            degenerate(kind, is_second, reference)
        }
        Note::LuckyIndex { size, ref crash } => format!(
            "out-of-bounds: {} The answer was right by luck, and may not be under another compiler.",
            stops(&format!("At {}, a build with sanitizers", at(size)), crash)
        ),
        Note::StrayIndex(ref crash) => format!(
            "{} That needs mending too, but the runs do not show that it causes this failure.",
            stops("A build with sanitizers", crash)
        ),
        Note::StrayOverflow(ref overflow) => format!(
            "On this input, {}. The runs do not show that this causes the failure.",
            overflows(overflow)
        ),
        Note::EndsLater(after) => {
            format!("It is slow, not stuck: with more time it ends after {}.", time(after))
        }
        Note::NearTimeLimit { size, time: taken } => format!(
            "This verdict is not sure. At {} it takes {} here, under twice the limit, and the \
             judge's machine may be that much faster.",
            at(size),
            time(taken)
        ),
        Note::NeedsJit { judge, shortfall, size } => format!(
            "It was checked on PyPy, because on CPython it {} at {}. The judge {} has PyPy, so \
             submit it for that.",
            match shortfall {
                Shortfall::Time => "breaks the time limit",
                Shortfall::NestedCalls => "reaches the recursion limit",
                Shortfall::Speed => "is slow even",
            },
            at(size),
            judge.name()
        ),
        Note::FailsOnJitToo => "It fails on this input with both CPython and PyPy.".into(),
        Note::FailsOnJitAlone { size } => format!(
            "On PyPy it fails at {}, on an input that CPython passes. So it was checked on CPython.",
            at(size)
        ),
        Note::ReferenceOnJit(ref name) => {
            format!("{name} is slow on CPython, so it gave some of its answers on PyPy.")
        }
        Note::JitUntried(judge) => format!(
            "This verdict holds only for CPython. The judge {} has PyPy, which is often \
             several times faster. To have that tried, install `pypy3` and the packages that the \
             solution imports.",
            judge.name()
        ),
        Note::LooksWrapped { ref reference, bits } => format!(
            "The expected answers are what {bits} bits make of the solution's. No run shows an \
             overflow in {reference}, so either may be the wrong one."
        ),
        Note::FailsOffLayoutExample(ref example) => format!(
            "fixed-layout: it fails {}, whose layout no real input has, and is right on every case \
             in the real layout.",
            case_name(example)
        ),
        Note::OwnLineEnds { line_ends: own, takes_usual: true } => {
            format!("Cases have {}, as your input does.", line_ends(own))
        }
        Note::OwnLineEnds { line_ends: own, takes_usual: false } => {
            let [own, usual] = [own, LineEnds::USUAL].map(line_ends);
            format!("fixed-layout: cases have {own}, as your input does. With {usual} it fails.")
        }
        Note::AssumedLineEnds(ends) => {
            format!("It assumes {}, so cases have that form.", line_ends(ends))
        }
        Note::AssumedSize { home, failing } => {
            let [home, failing] = [home, failing].map(at);
            format!("It also fails on a plain input of {failing}, so every case keeps {home}.")
        }
        Note::OddOwnInput(oddity) => format!("{}, though not on all.", right_if_tidy(oddity)),
        Note::RareFailure { inputs, size, has_own } => format!(
            "It is right on {}{inputs} random inputs of {}, so a real input may never show this.",
            if has_own { "your own input and on " } else { "" },
            at(size)
        ),
        Note::TimeFollowsWork { unit, work, time: real, reached } => {
            let stop = match reached {
                Some(reached) if reached == work => String::new(),
                Some(reached) => format!(" Cases stopped at {}.", quantities::work(reached, unit)),
                None => " Cases kept that number low.".to_owned(),
            };
            let (unit, real, work) = (noun(unit).1, time(real), grouped(work));
            format!(
                "Its time grows with the number of {unit}: about {real} for a real input's {work}.{stop}"
            )
        }
        Note::FailingWork { unit, work } => {
            format!("The failing input has {}.", quantities::work(work, unit))
        }
        Note::OwnInputUnchecked { needed, limit } => format!(
            "Your own input went unchecked, as it would take about {}. To wait for it, add \
             --time-limit {}.",
            time(needed),
            limit.as_secs()
        ),
    }
}

fn unverified(cases: &str, reach: Reach, unit: Option<CountUnit>) -> String {
    let only = "only for crashes and limits";
    let too_slow = |above: &str| {
        format!(
            "The reference is too slow for some inputs{above}. The answers to {cases} went \
             unverified: those ran {only}."
        )
    };
    match reach {
        Reach::Maximum => too_slow(""),
        Reach::UpTo(size) => {
            too_slow(&format!(", and for all above {}", quantities::size(size, unit)))
        }
        Reach::Nothing => format!(
            "The reference answered nothing in time, so the answers to {cases} went unverified."
        ),
        Reach::NoReference => format!(
            "There is no reference, so answers were checked on the examples only: {cases} ran \
             unverified, {only}. Add --reference with a brute force or an accepted solution."
        ),
    }
}
