//! Notes beside a verdict.

use super::causes::right_if_tidy;
use super::crashes::stops;
use super::number_causes::overflows;
use super::quantities::{self, case_name, line_ends, noun, time};
use super::references::{degenerate, disputes, dropped};
use super::running::{process_per_case, run_note};
use super::unfinished::cut_short;
use super::{inferred, leeway};
use crate::check::{Note, Reach, Shortfall};
use crate::model::LineEnds;
use crate::puzzle::CountUnit;
use crate::text::{Words, counted, grouped, say};

pub fn note(note: &Note, unit: Option<CountUnit>) -> Words {
    let at = |size| quantities::size(size, unit);
    match *note {
        Note::Run(ref note) => run_note(note),
        Note::NotRepeated { size } => say!(
            "A failure at {at} did not repeat, so each case got a process of its own. If the \
             solution uses chance or uninitialised memory, it may still fail now and then.",
            "{at}에서 한 번 실패했지만 재현되지 않아서 케이스마다 프로세스를 새로 띄웠습니다. \
             난수나 초기화하지 않은 메모리를 쓴다면 가끔 실패할 수 있습니다.",
            at = at(size)
        ),
        Note::NowPasses(ref passing) => match passing[..] {
            [(_, size)] => say!(
                "An earlier failure now passes: the input of {at}.",
                "이전 반례({at})를 이제 통과합니다.",
                at = at(size)
            ),
            _ => say!(
                "{count} earlier failures now pass.",
                "이전 반례 {count}개를 이제 통과합니다.",
                count = passing.len()
            ),
        },
        Note::Untraced => say!(
            "Its branches were not counted: the copy that counts them does not work, or is too \
             slow.",
            "분기를 세는 사본이 동작하지 않거나 너무 느려서 분기를 세지 못했습니다."
        ),
        Note::Remembered => say!(
            "It was found from an input that failed in an earlier check of this solution or \
             puzzle. To search without those, give --fresh.",
            "이 풀이나 문제를 전에 검사할 때 나온 반례에서 찾았습니다. 이전 반례 없이 탐색하려면 \
             --fresh 옵션을 붙이세요."
        ),
        Note::Intermittent => say!(
            "It does not fail on this input in every run.",
            "이 입력에서 실행할 때마다 실패하는 것은 아닙니다."
        ),
        Note::ProcessPerCase(ref name, why) => process_per_case(name.as_deref(), why),
        Note::CutShort(cutoff, stage) => cut_short(cutoff, stage),
        Note::RebuildEachCase => {
            say!(
                "Each case needs a rebuild, so fewer ran. Raise --cases for more.",
                "케이스마다 다시 빌드해야 해서 적게 실행했습니다. 더 실행하려면 --cases 값을 \
                 늘리세요."
            )
        }
        Note::NoGenerator => say!(
            "The puzzle has no generator, so only the given inputs ran.",
            "문제에 제너레이터가 없어서 주어진 입력만 실행했습니다."
        ),
        Note::MaximumNotReached { reached, maximum } => say!(
            "No valid input of {maximum} was found, so the limits were tried only up to \
             {reached}. If larger inputs exist, name a generator that makes them.",
            "{maximum}인 올바른 입력을 찾지 못해서, 시간과 메모리 제한은 {reached}까지만 \
             확인했습니다. 더 큰 입력이 있다면 그것을 만드는 제너레이터를 지정하세요.",
            maximum = at(maximum),
            reached = at(reached)
        ),
        Note::Unverified { cases, reach } => {
            unverified(&counted(cases, say!("case", "케이스")), reach, unit)
        }
        Note::Overlooked(ref looseness) => leeway::overlooked(looseness),
        Note::OnlyFormDiffers { leeway, cases } => leeway::only_form_differs(leeway, cases),
        Note::FormDiffersToo { leeway } => leeway::form_differs_too(leeway),
        Note::IntegerAsReal => leeway::integer_as_real(),
        Note::ReferencesDisagree(ref found) => disputes(found),
        Note::Dropped(ref found) => dropped(found, false),
        Note::AnswersUnjudged => {
            say!(
                "This task has many right answers, so only crashes and limits were checked. To \
                 have answers judged too, name a `checker` in puzzle.toml.",
                "정답이 여러 개인 문제라서 런타임 에러와 시간·메모리 제한만 확인했습니다. 답까지 \
                 채점하려면 puzzle.toml에 `checker`를 지정하세요."
            )
        }
        Note::StoryUnread => {
            say!(
                "The input keeps every constraint that was found. One that only the story tells \
                 may have been missed.",
                "이 입력은 찾아낸 제한 사항을 모두 지킵니다. 문제 설명에만 나오는 조건은 놓쳤을 \
                 수 있습니다."
            )
        }
        Note::DiffersFrom(ref reference) => say!(
            "It differs from {reference}, the only reference for this input, so either may be the \
             wrong one.",
            "이 입력의 답을 낸 정답 코드는 {reference} 하나뿐이라서, 어느 쪽이 틀렸는지는 \
             확실하지 않습니다."
        ),
        Note::ReferenceLacksPart { ref reference, part } => say!(
            "No answer to part {part} was found in the output of {reference}, so that part was not \
             checked.",
            "{reference}의 출력에서 파트 {part}의 답을 찾지 못해서, 그 파트는 검사하지 않았습니다."
        ),
        Note::DrawnByOne { part } => say!(
            "One program draws its answer to part {part} and the other prints it as text, so that \
             part was not checked.",
            "파트 {part}의 답을 한 프로그램은 그림으로, 다른 프로그램은 글자로 출력해서, 그 파트는 \
             검사하지 않았습니다."
        ),
        Note::Agrees { ref references, ref answers } => inferred::agrees(references, answers),
        Note::OneAnswerEach => say!(
            "Each program gives one answer. If the puzzle has two parts, make sure that both answer \
             the same.",
            "두 프로그램 모두 답을 하나만 출력합니다. 파트가 둘인 문제라면 같은 \
             파트를 푸는지 확인하세요."
        ),
        Note::NoCutAgrees => say!(
            "They agree on no smaller input that was tried. If either program counts on the size of \
             a real input, this one may show only that.",
            "시도한 작은 입력 가운데 답이 같은 것이 하나도 없습니다. 어느 한 프로그램이 실제 입력의 \
             크기를 가정한다면, 이 반례는 그 때문일 수 있습니다."
        ),
        Note::CutsRefused { ref dropped, tried } => inferred::cuts_refused(dropped, tried),
        Note::CutsGivenUp => inferred::cuts_given_up(),
        Note::OneValueOfList { ref reference, ref list } => {
            inferred::one_value_of_list(reference, list)
        }
        Note::Part2Excused => inferred::part_2_excused(),
        Note::AlsoFails(ref example) => say!(
            "It is wrong on {example} too.",
            "{example}에서도 틀립니다.",
            example = case_name(example)
        ),
        Note::Degenerate { kind, is_second, ref reference } => {
            degenerate(kind, is_second, reference)
        }
        Note::LuckyIndex { size, ref crash } => say!(
            "out-of-bounds: {stop} The answer was right by luck, and may not be under another \
             compiler.",
            "인덱스 범위 초과 (out-of-bounds): {stop} 답은 운 좋게 맞았을 뿐이고, 다른 \
             컴파일러에서는 틀릴 수 있습니다.",
            stop = stops(
                say!(
                    "At {at}, a build with sanitizers",
                    "{at}에서 새니타이저를 켜고 실행하면",
                    at = at(size)
                ),
                crash
            )
        ),
        Note::StrayIndex(ref crash) => say!(
            "{stop} That needs mending too, but the runs do not show that it causes this failure.",
            "{stop} 이것도 고쳐야 하지만, 이번 실패의 원인인지는 확인되지 않았습니다.",
            stop = stops(say!("A build with sanitizers", "새니타이저를 켜고 실행하면"), crash)
        ),
        Note::StrayOverflow(ref overflow) => say!(
            "On this input, {overflow}. The runs do not show that this causes the failure.",
            "이 입력에서 {overflow}. 이것이 실패의 원인인지는 확인되지 않았습니다.",
            overflow = overflows(overflow)
        ),
        Note::EndsLater(after) => {
            say!(
                "It is slow, not stuck: with more time it ends after {after}.",
                "멈춘 것이 아니라 느린 것입니다. 시간을 더 주면 {after} 만에 끝납니다.",
                after = time(after)
            )
        }
        Note::NearTimeLimit { size, time: taken } => say!(
            "This verdict is not sure. At {at} it takes {taken} here, under twice the limit, and \
             the judge's machine may be that much faster.",
            "확실한 판정은 아닙니다. 이 컴퓨터에서는 {at}에서 {taken} 걸려 제한의 두 배가 안 \
             되는데, 채점 서버가 그만큼 더 빠를 수도 있습니다.",
            at = at(size),
            taken = time(taken)
        ),
        Note::NeedsJit { judge, shortfall, size } => say!(
            "It was checked on PyPy, because on CPython it {shortfall} at {at}. The judge {judge} \
             has PyPy, so submit it for that.",
            "CPython으로는 {at}에서{shortfall} PyPy로 검사했습니다. {judge}에는 PyPy가 있으니 \
             PyPy로 제출하세요.",
            shortfall = match shortfall {
                Shortfall::Time => say!("breaks the time limit", " 시간 초과가 나서"),
                Shortfall::NestedCalls =>
                    say!("reaches the recursion limit", " 재귀 깊이 제한에 걸려서"),
                Shortfall::Speed => say!("is slow even", "도 느려서"),
            },
            at = at(size),
            judge = judge.name()
        ),
        Note::FailsOnJitToo => say!(
            "It fails on this input with both CPython and PyPy.",
            "이 입력에서는 CPython과 PyPy 모두 실패합니다."
        ),
        Note::FailsOnJitAlone { size } => say!(
            "On PyPy it fails at {at}, on an input that CPython passes. So it was checked on \
             CPython.",
            "CPython으로는 통과하는 입력({at})이 PyPy로는 실패해서 CPython으로 검사했습니다.",
            at = at(size)
        ),
        Note::ReferenceOnJit(ref name) => {
            say!(
                "{name} is slow on CPython, so it gave some of its answers on PyPy.",
                "{name} 코드가 CPython에서 느려서 일부 답은 PyPy로 구했습니다."
            )
        }
        Note::JitUntried(judge) => say!(
            "This verdict holds only for CPython. The judge {judge} has PyPy, which is often \
             several times faster. To have that tried, install `pypy3` and the packages that the \
             solution imports.",
            "이 판정은 CPython에만 해당합니다. {judge}에는 몇 배씩 빠를 때가 많은 PyPy가 \
             있습니다. PyPy로도 검사하려면 `pypy3`와 풀이에서 import하는 패키지를 설치하세요.",
            judge = judge.name()
        ),
        Note::LooksWrapped { ref reference, bits } => say!(
            "The expected answers are what {bits} bits make of the solution's. No run shows an \
             overflow in {reference}, so either may be the wrong one.",
            "기댓값이 풀이의 답을 {bits}비트에 담은 값과 같습니다. {reference}에서 오버플로가 \
             확인되지는 않아서, 어느 쪽이 틀렸는지는 확실하지 않습니다."
        ),
        Note::FailsOffLayoutExample(ref example) => say!(
            "fixed-layout: it fails {example}, whose layout no real input has, and is right on \
             every case in the real layout.",
            "입력 형식 가정 (fixed-layout): 실제 입력과 형식이 다른 {example}에서는 실패하지만, \
             실제 형식의 케이스는 모두 맞힙니다.",
            example = case_name(example)
        ),
        Note::OwnLineEnds { line_ends: own, takes_usual: true } => {
            say!(
                "Cases have {ends}, as your input does.",
                "케이스는 직접 넣은 입력처럼 {ends}으로 만들었습니다.",
                ends = line_ends(own)
            )
        }
        Note::OwnLineEnds { line_ends: own, takes_usual: false } => {
            let [own, usual] = [own, LineEnds::USUAL].map(line_ends);
            say!(
                "fixed-layout: cases have {own}, as your input does. With {usual} it fails.",
                "입력 형식 가정 (fixed-layout): 케이스는 직접 넣은 입력처럼 {own}으로 \
                 만들었습니다. {usual}에서는 실패합니다."
            )
        }
        Note::AssumedLineEnds(ends) => {
            say!(
                "It assumes {ends}, so cases have that form.",
                "풀이가 {ends}을 가정하고 있어서 케이스도 그렇게 만들었습니다.",
                ends = line_ends(ends)
            )
        }
        Note::AssumedSize { home, failing } => {
            let [home, failing] = [home, failing].map(at);
            say!(
                "It also fails on a plain input of {failing}, so every case keeps {home}.",
                "{failing}인 평범한 입력에서도 실패해서, 모든 케이스를 {home}에 맞췄습니다."
            )
        }
        Note::OddOwnInput(oddity) => say!(
            "{right}, though not on all.",
            "{right}. 다만 모든 입력을 맞히지는 못합니다.",
            right = right_if_tidy(oddity)
        ),
        Note::RareFailure { inputs, size, has_own } => say!(
            "It is right on {own}{inputs} random inputs of {at}, so a real input may never show \
             this.",
            "{own}{at}인 랜덤 입력 {inputs}개는 맞히므로, 실제 입력에서는 드러나지 않을 수도 \
             있습니다.",
            own = if has_own {
                say!("your own input and on ", "직접 넣은 입력과 ")
            } else {
                Words::default()
            },
            at = at(size)
        ),
        Note::TimeFollowsWork { unit, work, time: real, reached } => {
            let stop = match reached {
                Some(reached) if reached == work => Words::default(),
                Some(reached) => say!(
                    " Cases stopped at {reached}.",
                    " 케이스는 {reached}까지만 실행했습니다.",
                    reached = quantities::work(reached, unit)
                ),
                None => {
                    say!(" Cases kept that number low.", " 케이스에서는 이 수를 작게 유지했습니다.")
                }
            };
            let (unit, real, work) = (noun(unit).1, time(real), grouped(work));
            say!(
                "Its time grows with the number of {unit}: about {real} for a real input's \
                 {work}.{stop}",
                "실행 시간이 {unit} 수에 따라 늘어납니다. 실제 입력처럼 그 수가 {work}일 때는 약 \
                 {real} 걸립니다.{stop}"
            )
        }
        Note::FailingWork { unit, work } => {
            say!(
                "The failing input has {work}.",
                "이 반례에서는 {work}까지 나옵니다.",
                work = quantities::work(work, unit)
            )
        }
        Note::OwnInputUnchecked { needed, limit } => say!(
            "Your own input went unchecked, as it would take about {needed}. To wait for it, add \
             --time-limit {limit}.",
            "직접 넣은 입력은 약 {needed} 걸릴 것으로 보여 검사하지 않았습니다. 끝까지 기다리려면 \
             --time-limit {limit} 옵션을 붙이세요.",
            needed = time(needed),
            limit = limit.as_secs()
        ),
    }
}

fn unverified(cases: &Words, reach: Reach, unit: Option<CountUnit>) -> Words {
    let only = say!("only for crashes and limits", "런타임 에러와 시간·메모리 제한만");
    let too_slow = |above: Words| {
        say!(
            "The reference is too slow for some inputs{above}. The answers to {cases} went \
             unverified: those ran {only}.",
            "일부 입력{above}에서는 정답 코드가 너무 느립니다. {cases}는 답을 검증하지 못하고 \
             {only} 확인했습니다."
        )
    };
    match reach {
        Reach::Maximum => too_slow(Words::default()),
        Reach::UpTo(size) => too_slow(say!(
            ", and for all above {size}",
            "과 {size}보다 큰 모든 입력",
            size = quantities::size(size, unit)
        )),
        Reach::Nothing => say!(
            "The reference answered nothing in time, so the answers to {cases} went unverified.",
            "정답 코드가 제시간에 답을 하나도 내지 못해서 {cases}의 답을 검증하지 못했습니다."
        ),
        Reach::NoReference => say!(
            "There is no reference, so answers were checked on the examples only: {cases} ran \
             unverified, {only}. Add --reference with a brute force or an accepted solution.",
            "정답 코드가 없어서 답은 예제로만 확인했습니다. {cases}는 답을 검증하지 못하고 {only} \
             확인했습니다. 완전 탐색 코드나 맞은 코드를 --reference 옵션으로 지정하세요."
        ),
    }
}
