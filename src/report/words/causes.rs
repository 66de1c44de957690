//! The evidence for each cause, and what to try.

use super::cost_causes::{cost_name, follows_value, huge_values, span};
use super::crashes::{clause, stops};
use super::number_causes::{narrowness, others, widening};
use super::quantities::{line_ends, memory, noun, number, size, time};
use crate::check::{
    Assumption, BadIndex, Cause, CostKind, Oddity, Retry, Room, SizeBound, Unreduced,
};
use crate::model::LineEnds;
use crate::puzzle::{CountUnit, Mistake};
use crate::run::Crash;
use crate::text::{Words, say};

/// What the runs showed, and what to try.
pub fn cause(cause: &Cause, unit: Option<CountUnit>) -> (Words, Words) {
    match cause {
        Cause::MissingModulus(Unreduced { expected, actual, modulus, wrong }) => (
            say!(
                "{actual} mod {modulus} = {expected}, the right answer{others}.",
                "{actual} mod {modulus} = {expected}이므로 나머지를 취하면 정답입니다{others}.",
                actual = number(actual),
                others = others(*wrong)
            ),
            say!(
                "Take % {modulus} after every step, the last one included.",
                "마지막 단계까지 빠짐없이, 계산할 때마다 % {modulus} 연산을 하세요."
            ),
        ),
        Cause::NegativeRemainder(Unreduced { expected, actual, modulus, wrong }) => (
            say!(
                "{actual} + {modulus} = {expected}, the right answer{others}.",
                "{actual} + {modulus} = {expected}이므로 나누는 수를 한 번 더하면 \
                 정답입니다{others}.",
                actual = number(actual),
                others = others(*wrong)
            ),
            say!(
                "% keeps the sign after a subtraction. Use (x % {modulus} + {modulus}) % \
                 {modulus}.",
                "뺄셈 결과가 음수이면 % 연산의 결과도 음수입니다. (x % {modulus} + {modulus}) % \
                 {modulus} 꼴로 쓰세요."
            ),
        ),
        Cause::NarrowType(kind, shown) => (narrowness(*kind, shown, unit), widening(*kind, shown)),
        Cause::KnownMistake { mistake, failures, has_crashed: true } => {
            let (habit, advice) = known_mistake(*mistake);
            (
                say!(
                    "On all {failures} failing inputs tried, it acts as a solver that {habit}. \
                     Where that counts too many matches, the copies run past the last card.",
                    "시도한 반례 {failures}개 모두에서, {habit} 풀이와 똑같이 동작합니다. 맞은 \
                     개수를 더 많이 세는 바람에 복사본이 마지막 카드를 넘어갑니다."
                ),
                advice,
            )
        }
        Cause::KnownMistake { mistake, failures, has_crashed: false } => {
            let (habit, advice) = known_mistake(*mistake);
            (
                say!(
                    "On all {failures} failing inputs tried, its answer is that of a solver that \
                     {habit}.",
                    "시도한 반례 {failures}개 모두에서, {habit} 풀이와 답이 같습니다."
                ),
                advice,
            )
        }
        Cause::RecursionDepth { size: depth, crash, room, retry } => {
            recursion(&size(*depth, unit), *depth < 20, crash, *room, *retry)
        }
        Cause::KeptState { earlier } => (
            say!(
                "It is right on this input in a new process, and fails when {earlier} has run \
                 before it. The judge runs all cases in one process.",
                "새 프로세스에서는 이 입력을 맞히지만, {earlier}을 먼저 실행한 뒤에는 실패합니다. \
                 채점 서버는 모든 테스트 케이스를 한 프로세스에서 실행합니다.",
                earlier = if *earlier == 1 {
                    say!("the earlier input", "앞선 입력")
                } else {
                    say!("a series of {earlier} inputs", "{earlier}개의 입력")
                }
            ),
            say!(
                "Reset global, static and class variables, and default arguments, at the start of \
                 each call.",
                "호출이 시작될 때마다 전역 변수, static 변수, 클래스 변수, 기본 인자를 \
                 초기화하세요."
            ),
        ),
        Cause::OutOfBounds { crash, shown } => (
            bad_index(crash, *shown),
            say!(
                "Compare the largest index used there with the array's length.",
                "그 줄에서 쓰는 가장 큰 인덱스와 배열의 길이를 비교해 보세요."
            ),
        ),
        Cause::ExponentialTime { measure, factor, growth } => (
            say!(
                "Each {step} multiplies its {cost} by {factor:.1}, {span}.",
                "{step}가 1 늘 때마다 {cost}이 {factor:.1}배가 됩니다({span}).",
                step = unit.map_or(say!("step in size", "크기"), |unit| say!(
                    "{noun}",
                    "{noun} 수",
                    noun = noun(unit).0
                )),
                cost = cost_name(*measure),
                span = span(growth, *measure, unit)
            ),
            say!(
                "Count the ways rather than walking each one: keep the result for each state in a \
                 memo or a table.",
                "경우를 하나씩 탐색하지 말고 개수만 세세요. 상태별 결과를 메모이제이션하거나 DP \
                 테이블에 저장하세요."
            ),
        ),
        Cause::PolynomialTime { exponent, growth } => (
            say!(
                "Its time grows as size^{exponent:.1}, {span}.",
                "실행 시간이 크기^{exponent:.1}에 비례합니다({span}).",
                span = span(growth, CostKind::Time, unit)
            ),
            say!(
                "Look for work that each step redoes: a nested loop, or a slice, copy or search \
                 of the whole list.",
                "단계마다 되풀이하는 작업을 찾아보세요. 중첩 반복문이나 리스트 전체의 슬라이싱, \
                 복사, 탐색이 흔한 원인입니다."
            ),
        ),
        Cause::FollowsValue { field, measure, growth } => (
            follows_value(field, *measure, growth),
            say!(
                "Look for a loop or a table that runs up to this value. A formula, a binary \
                 search, or only the values that occur may do in its place.",
                "이 값까지 도는 반복문이나 이 값만큼 잡는 배열을 찾아보세요. 수식이나 이분 \
                 탐색으로 바꾸거나, 실제로 나오는 값만 다루면 될 수 있습니다."
            ),
        ),
        Cause::HugeValues(shown) => (
            huge_values(shown, unit),
            say!(
                "Take the modulus before storing each value, not only at the end.",
                "마지막에만 하지 말고, 값을 저장하기 전에 매번 나머지를 취하세요."
            ),
        ),
        Cause::Hang { waited, size: at, is_always } => (
            match (time(*waited), size(*at, unit)) {
                (waited, at) if *is_always => {
                    say!(
                        "It gives no answer in {waited}, even at {at}.",
                        "{at}에서도 {waited} 동안 답이 나오지 않습니다."
                    )
                }
                (waited, at) => say!(
                    "It gives no answer in {waited} at {at}, and answers every simpler input at \
                     once.",
                    "{at}에서 {waited} 동안 답이 나오지 않습니다. 더 단순한 입력에는 모두 바로 \
                     답합니다."
                ),
            },
            say!(
                "Look for a loop whose condition never changes, or a wait for more input.",
                "조건이 바뀌지 않는 반복문이나 입력을 더 기다리는 곳을 찾아보세요."
            ),
        ),
        Cause::FixedLayout { assumption, cases } => fixed_layout(*assumption, *cases, unit),
    }
}

fn bad_index(crash: &Crash, shown: BadIndex) -> Words {
    let sanitized = stops(say!("A build with sanitizers", "새니타이저를 켜고 실행하면"), crash);
    match shown {
        BadIndex::Runtime => stops(say!("The run", "실행하면"), crash),
        BadIndex::SameLine => sanitized,
        BadIndex::Contrast { failing, passing } => say!(
            "{sanitized} It does so on every failing input tried ({failing}), and on no passing \
             one ({passing}).",
            "{sanitized} 시도한 반례 {failing}개에서는 모두 그렇고, 통과하는 입력 \
             {passing}개에서는 그렇지 않습니다."
        ),
        BadIndex::Padded => {
            say!(
                "{sanitized} With spare room around each array, the answer is right.",
                "{sanitized} 배열마다 앞뒤에 여유 공간을 두면 정답이 나옵니다."
            )
        }
    }
}

/// It overflows `at` a size, which may be `is_tiny`.
fn recursion(
    at: &Words,
    is_tiny: bool,
    crash: &Crash,
    room: Room,
    retry: Option<(Room, Retry)>,
) -> (Words, Words) {
    let event = match room {
        Room::UsualStack => {
            say!("The runtime's default stack overflows", "런타임의 기본 스택이 넘칩니다")
        }
        Room::Stack(bytes) => {
            say!("A stack of {size} overflows", "{size} 스택이 넘칩니다", size = memory(bytes))
        }
        Room::RecursionLimit => say!("It reaches the recursion limit", "재귀 깊이 제한에 걸립니다"),
    };
    let outcome = retry.map(|(room, end)| {
        let more = match room {
            Room::Stack(bytes) => say!("{size}", "스택을 {size}까지 늘리면", size = memory(bytes)),
            Room::UsualStack | Room::RecursionLimit => say!("that limit lifted", "이 제한을 풀면"),
        };
        let end = match end {
            Retry::Right => say!("it gives the right answer", "정답이 나옵니다"),
            Retry::Ends => say!("it ends", "끝까지 실행됩니다"),
            Retry::Wrong => {
                say!("it ends, but with a wrong answer", "끝까지 실행되지만 답이 틀립니다")
            }
            Retry::TooDeep => say!("it still goes too deep", "그래도 재귀가 너무 깊어집니다"),
        };
        say!(" With {more}, {end}.", " {more} {end}.")
    });
    let into_loop = say!(
        "Turn the recursion into a loop: keep your own stack, or fill a table from the smallest \
         case up.",
        "재귀를 반복문으로 바꾸세요. 스택을 직접 관리하거나, 가장 작은 경우부터 DP 테이블을 \
         채우면 됩니다."
    );
    let endless = say!(
        "Look for a recursion that never reaches its base case.",
        "종료 조건에 닿지 못하는 재귀가 있는지 찾아보세요."
    );
    let advice = match retry.map(|(_, end)| end) {
        Some(Retry::Right | Retry::Ends) if room == Room::RecursionLimit => {
            say!(
                "{into_loop} Or raise the limit with sys.setrecursionlimit.",
                "{into_loop} sys.setrecursionlimit으로 제한을 늘려도 됩니다."
            )
        }
        Some(Retry::Right | Retry::Ends) => {
            say!(
                "{into_loop} If your judge gives more stack, set `judge` or `stack_limit`.",
                "{into_loop} 채점 서버의 스택이 더 크다면 `judge`나 `stack_limit`을 지정하세요."
            )
        }
        Some(Retry::TooDeep) if !is_tiny => {
            say!(
                "{endless} If it runs in a thread with a stack of its own, enlarge that.",
                "{endless} 스택을 따로 잡은 스레드에서 실행한다면 그 스택을 늘리세요."
            )
        }
        Some(Retry::TooDeep) => endless,
        None if is_tiny => say!(
            "{endless} If it does end, turn it into a loop.",
            "{endless} 끝나는 재귀가 맞다면 반복문으로 바꾸세요."
        ),
        Some(Retry::Wrong) | None => into_loop,
    };
    (
        say!(
            "{event} at {at}: {crash}.{outcome}",
            "{at}에서 {event}: {crash}.{outcome}",
            crash = clause(crash),
            outcome = outcome.unwrap_or_default()
        ),
        advice,
    )
}

/// What the wrong solver does, and what to try.
fn known_mistake(mistake: Mistake) -> (Words, Words) {
    match mistake {
        Mistake::HalfPoint => (
            say!(
                "gives half a point, 2^-1, to a card with no match",
                "맞힌 번호가 없는 카드에 2^-1, 즉 0.5점을 주는"
            ),
            say!(
                "Score a card with no match as 0 before raising 2 to a power.",
                "2의 거듭제곱을 계산하기 전에, 맞힌 번호가 없는 카드는 0점으로 처리하세요."
            ),
        ),
        Mistake::IdAsNumber => (
            say!("reads the card's id as one of its numbers", "카드의 ID까지 번호로 읽는"),
            say!(
                "Cut each line at the colon before collecting its numbers.",
                "번호를 모으기 전에 각 줄을 콜론에서 자르세요."
            ),
        ),
        Mistake::EmptyToken => (
            say!(
                "counts the empty token between two spaces as a match",
                "공백 두 개 사이의 빈 토큰을 맞힌 번호로 세는"
            ),
            say!(
                "Split on runs of white space: a one-digit number has two spaces before it.",
                "연속한 공백을 하나로 보고 나누세요. 한 자리 수 앞에는 공백이 두 개 있습니다."
            ),
        ),
        Mistake::CopiesIgnored => (
            say!(
                "lets only the original of each card win copies",
                "원본 카드만 복사본을 얻게 하는"
            ),
            say!(
                "Add a card's number of instances to each card that it wins, not 1.",
                "얻는 카드마다 1이 아니라 현재 카드의 장수를 더하세요."
            ),
        ),
        Mistake::OriginalsOmitted => (
            say!("leaves the original cards out of the total", "합계에서 원본 카드를 빼는"),
            say!(
                "Start with one instance of each card, and count it.",
                "카드마다 1장으로 시작하고, 그 1장도 세세요."
            ),
        ),
    }
}

fn fixed_layout(assumption: Assumption, cases: usize, unit: Option<CountUnit>) -> (Words, Words) {
    let trim = say!(
        "Trim the text, and split lines in a way that takes both LF and CRLF.",
        "입력의 앞뒤 공백을 없애고, LF와 CRLF를 모두 처리하는 방법으로 줄을 나누세요."
    );
    match assumption {
        Assumption::Tidy(oddity) => (
            say!(
                "{right} and on {cases} others.",
                "{right}. 다른 입력 {cases}개도 맞힙니다.",
                right = right_if_tidy(oddity)
            ),
            trim,
        ),
        Assumption::LineEnds(assumed) => {
            let [assumed, usual] = [assumed, LineEnds::USUAL].map(line_ends);
            let right = say!(
                "it is right on all {cases} cases in that form",
                "이 형식의 케이스 {cases}개는 모두 맞히지만"
            );
            (
                say!(
                    "It assumes {assumed}: {right}, and fails with {usual}.",
                    "{assumed}을 가정하고 있습니다. {right}, {usual}에서는 실패합니다."
                ),
                trim,
            )
        }
        Assumption::Size { bound, home, failing } => {
            let (relation, bound) = match bound {
                SizeBound::Exactly(bound) => (say!("exactly", "고정"), bound),
                SizeBound::AtLeast(bound) => (say!("at least", "이상"), bound),
                SizeBound::AtMost(bound) => (say!("at most", "이하"), bound),
            };
            let [bound, home, failing] = [bound, home, failing].map(|it| size(it, unit));
            let right = say!(
                "it is right on all {cases} cases of {home}",
                "{home}인 케이스 {cases}개는 모두 맞히지만"
            );
            (
                say!(
                    "It assumes {relation} {bound}: {right}, and fails on {failing}.",
                    "입력이 {bound} {relation}이라고 가정하고 있습니다. {right}, {failing}에서는 \
                     실패합니다."
                ),
                say!(
                    "Take the size from the input, so that it works for anybody's.",
                    "누구의 입력에서나 동작하도록 크기를 입력에서 구하세요."
                ),
            )
        }
    }
}

pub fn right_if_tidy(oddity: Oddity) -> Words {
    let oddity = match oddity {
        Oddity::LineEnds(ends) => line_ends(ends),
        Oddity::BlankLine => say!("a blank line", "빈 줄이 있는 형식"),
        Oddity::Spacing => say!("other spacing", "공백이 보통과 다른 형식"),
    };
    say!(
        "Your input has {oddity}. In the usual form, it is right on this input",
        "직접 넣은 입력은 {oddity}입니다. 보통 형식으로 바꾸면 이 입력을 맞힙니다"
    )
}
