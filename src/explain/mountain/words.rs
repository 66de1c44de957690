//! Every sentence of the mountain's explanation.

use std::ops::Range;

use super::gallery::Kind;
use super::worked::{Limit, Method, Mountain, Step};
use crate::explain::count::FULL_DIGITS;
use crate::explain::lang::{Lang, grouped, say};
use crate::mountain::MODULUS;
use crate::mountain::tiling::Choice;

/// Python's default recursion limit, the lowest among the judge's languages.
const PYTHON_FRAMES: usize = 1000;

pub fn title(lang: Lang) -> &'static str {
    lang.pick("Mountain tiling", "산 모양 타일링")
}

pub fn input(tops: &[bool]) -> String {
    const LISTED: usize = 12;
    let mut listed: Vec<&str> =
        tops.iter().take(LISTED).map(|&t| if t { "1" } else { "0" }).collect();
    listed.extend((tops.len() > LISTED).then_some("…"));
    format!("n = {}, tops = [{}]", tops.len(), listed.join(", "))
}

pub fn headline(lang: Lang, mountain: &Mountain) -> String {
    let (count, answer) = (mountain.count(), mountain.answer);
    if count < Limit::Modulus.value() {
        say!(lang, "{count} ways to tile the mountain", "산을 채우는 방법은 {count}가지")
    } else if count.fits(FULL_DIGITS) {
        say!(
            lang,
            "{count} tilings, or {answer} modulo {MODULUS}",
            "산을 채우는 방법은 {count}가지, {MODULUS}로 나눈 나머지는 {answer}",
        )
    } else {
        say!(
            lang,
            "About {count} tilings, or {answer} modulo {MODULUS}",
            "산을 채우는 방법은 약 {count}가지, {MODULUS}로 나눈 나머지는 {answer}",
        )
    }
}

pub fn shape_heading(lang: Lang) -> &'static str {
    lang.pick("The shape", "산의 모양")
}

pub fn shape(lang: Lang, tops: &[bool]) -> String {
    let (down, up) = (grouped(tops.len()), grouped(tops.len() + 1));
    let peaks = grouped(tops.iter().filter(|&&top| top).count());
    say!(
        lang,
        "The row has {up} upward triangles, with {down} downward between them and {peaks} more on \
         top. Cover it with single triangles and with rhombi, each made of two triangles that \
         share an edge.",
        "정삼각형 {up}개 사이사이에 역삼각형 {down}개가 있고, 그 위에 삼각형 {peaks}개가 얹혀 \
         있습니다. 이 모양을 삼각형 타일과, 삼각형 두 개를 이어 붙인 마름모 타일로 빈틈없이 \
         채웁니다.",
    )
}

pub fn cases_heading(lang: Lang) -> &'static str {
    lang.pick("Seven local cases", "역삼각형 하나의 일곱 가지 경우")
}

pub fn cases(lang: Lang) -> &'static str {
    lang.pick(
        "Every rhombus holds exactly one downward triangle. So a tiling is one choice for each \
         downward triangle, and whatever is left over stays single.",
        "마름모에는 역삼각형이 꼭 하나 들어갑니다. 따라서 역삼각형마다 어느 쪽과 짝지을지만 정하면 \
         타일링 하나가 정해지고, 남는 칸은 삼각형 타일로 채우면 됩니다.",
    )
}

pub fn case_group(lang: Lang, top: bool) -> &'static str {
    if top {
        lang.pick("With a top: four choices", "위에 삼각형이 있으면 네 가지")
    } else {
        lang.pick("Without a top: three choices", "위에 삼각형이 없으면 세 가지")
    }
}

pub fn choice(lang: Lang, choice: Choice) -> &'static str {
    match choice {
        Choice::Alone => lang.pick("alone", "혼자"),
        Choice::Left => lang.pick("left", "왼쪽"),
        Choice::Right => lang.pick("right", "오른쪽"),
        Choice::Up => lang.pick("up", "위쪽"),
    }
}

pub fn clash_group(lang: Lang) -> &'static str {
    lang.pick("Barred", "불가능")
}

pub fn clash_label(lang: Lang) -> &'static str {
    lang.pick("right, then left", "오른쪽 다음 왼쪽")
}

pub fn clash(lang: Lang) -> &'static str {
    lang.pick(
        "Only one thing ties the choices together: “left” is barred after “right”, because both \
         rhombi would need the same upward triangle.",
        "제약은 하나뿐입니다. ‘오른쪽’ 바로 다음에는 ‘왼쪽’을 고를 수 없습니다. 두 마름모가 사이에 \
         있는 정삼각형 하나를 함께 쓸 수는 없기 때문입니다.",
    )
}

pub fn recurrence_heading(lang: Lang) -> &'static str {
    lang.pick("The recurrence, step by step", "점화식 따라가기")
}

pub fn recurrence(lang: Lang) -> &'static str {
    lang.pick(
        "Go from left to right with two counts: `taken`, the ways in which the last downward \
         triangle paired right, and `free`, all the others. Every way can go on with alone, right \
         or (under a top) up, but only a free one with left. Start from free = 1, taken = 0.",
        "왼쪽부터 차례로 두 가지 수를 셉니다. `taken`은 마지막 역삼각형이 오른쪽과 짝지은 경우의 \
         수이고, `free`는 그 밖의 경우의 수입니다. 혼자, 오른쪽, 위쪽(위에 삼각형이 있을 때)은 \
         언제나 고를 수 있지만 왼쪽은 free일 때만 고를 수 있습니다. 처음에는 free = 1, taken = 0입니다.",
    )
}

pub fn counts(lang: Lang) -> &'static str {
    lang.pick(
        "“taken” counts the ways in which the last triangle paired right, and “free” all the others.",
        "taken은 마지막 역삼각형이 오른쪽과 짝지은 경우의 수, free는 그 밖의 경우의 수입니다.",
    )
}

/// Where the total reaches each limit that it does reach.
pub fn limits_reached(lang: Lang, mountain: &Mountain) -> Option<String> {
    let reached = Limit::ALL.into_iter().filter_map(|limit| {
        let (name, step) = (limit.name(), mountain.reaches(limit)?.index + 1);
        Some(say!(lang, "{name} in step {step}", "{step}단계에서 {name}"))
    });
    let list = reached.reduce(|list, next| format!("{list}, {next}"))?;
    Some(say!(lang, "The total reaches {list}.", "합계는 {list}에 도달합니다."))
}

pub const FORMULAS: [&str; 3] = [
    "free′  = (2 + top)×free + (1 + top)×taken",
    "taken′ = free + taken",
    "total  = free′ + taken′",
];

pub fn conclusion(lang: Lang, mountain: &Mountain) -> String {
    let (count, answer) = (mountain.count(), mountain.answer);
    let (sign, digits) = if count.fits(FULL_DIGITS) { ('=', FULL_DIGITS) } else { ('≈', 0) };
    let [free, taken] = [mountain.ways.free, mountain.ways.taken].map(|n| n.within(digits));
    let sum = format!("{free} + {taken} {sign} {count}");
    say!(
        lang,
        "The last total counts the tilings: {sum}. Modulo {MODULUS}, the answer is `{answer}`.",
        "마지막 합계가 전체 경우의 수입니다: {sum}. 답은 이를 {MODULUS}로 나눈 나머지인 `{answer}`입니다.",
    )
}

pub fn step_title(lang: Lang, step: &Step, n: usize) -> String {
    let (number, top) = (step.index + 1, u8::from(step.top));
    say!(lang, "Step {number} of {n}: top = {top}", "{n}단계 중 {number}단계: top = {top}")
}

pub fn steps_left_out(lang: Lang, gap: &Range<usize>) -> String {
    let (first, last) = (gap.start + 1, gap.end);
    say!(lang, "… steps {first} to {last} left out …", "… {first}~{last}단계 생략 …")
}

pub fn triangles_left_out(lang: Lang, gap: &Range<usize>) -> String {
    let (first, last) = (gap.start + 1, gap.end);
    say!(
        lang,
        "Downward triangles {first} to {last} are left out.",
        "{first}~{last}번째 역삼각형은 생략했습니다.",
    )
}

pub fn limits_heading(lang: Lang) -> &'static str {
    lang.pick("Where solutions break", "풀이가 틀리기 시작하는 지점")
}

pub fn limits(lang: Lang) -> String {
    say!(
        lang,
        "The total grows 2.6 to 4 times with each step. Reducing modulo {MODULUS} in every step \
         keeps a solution clear of all these limits.",
        "합계는 한 단계마다 2.6~4배로 늘어납니다. 단계마다 {MODULUS}로 나눈 나머지만 남기면 아래 \
         한계에 걸리지 않습니다.",
    )
}

pub fn breakage(lang: Lang, limit: Limit) -> &'static str {
    match limit {
        Limit::Modulus => {
            lang.pick("a missing modulus starts to matter", "나머지 연산을 빠뜨리면 오답")
        }
        Limit::Int32 => lang.pick("32-bit integers overflow", "32비트 정수 오버플로"),
        Limit::Double => lang.pick("doubles lose digits", "double의 정밀도 손실"),
        Limit::Int64 => lang.pick("64-bit integers overflow", "64비트 정수 오버플로"),
    }
}

pub fn limit_reached(lang: Lang, limit: Limit) -> String {
    let (name, breakage) = (limit.name(), breakage(lang, limit));
    say!(lang, "The total reaches {name}: {breakage}.", "합계가 {name}에 도달: {breakage}")
}

pub fn gallery_heading(lang: Lang, mountain: &Mountain) -> String {
    let (count, exhibits) = (mountain.count(), &mountain.gallery.exhibits);
    let about = if count.fits(FULL_DIGITS) { "" } else { lang.pick("about ", "약 ") };
    let drawn = exhibits.len();
    match (mountain.gallery.kind, exhibits[0].short_number()) {
        (Kind::All, _) => say!(lang, "All {count} tilings", "타일링 {count}가지 전부"),
        (Kind::Sample { .. }, _) => say!(
            lang,
            "A random sample: {drawn} of {about}{count} tilings",
            "무작위 표본: 타일링 {about}{count}가지 중 {drawn}가지",
        ),
        (Kind::One, Some(number)) => say!(
            lang,
            "Tiling {number} of {about}{count}",
            "타일링 {about}{count}가지 중 {number}번째",
        ),
        (Kind::One, None) => say!(
            lang,
            "The chosen tiling, one of {about}{count}",
            "타일링 {about}{count}가지 중 지정한 하나",
        ),
    }
}

/// How to read the tilings, in a sentence or two. `lettered` says that they are spelled out.
pub fn gallery(lang: Lang, kind: Kind, lettered: bool) -> Vec<String> {
    let sample = match kind {
        Kind::Sample { seed } => Some(say!(
            lang,
            "Drawn uniformly at random, with seed {seed}.",
            "모든 타일링에서 같은 확률로 뽑았습니다(시드 {seed}).",
        )),
        Kind::All | Kind::One => None,
    };
    let key = if lettered {
        lang.pick(
            "Each downward triangle pairs left (L), right (R) or up (U), or stays alone (-).",
            "역삼각형은 왼쪽(L), 오른쪽(R), 위쪽(U)과 짝짓거나 혼자(-) 남습니다.",
        )
    } else {
        lang.pick(
            "A blue rhombus pairs left, an orange one right and a purple one up.",
            "파란 마름모는 왼쪽, 주황 마름모는 오른쪽, 보라 마름모는 위쪽과 짝지은 것입니다.",
        )
    };
    sample.into_iter().chain([key.into()]).collect()
}

pub fn other_tilings(lang: Lang) -> &'static str {
    lang.pick(
        "`--seed S` draws another sample, and `--tiling K` draws the K-th tiling.",
        "다른 표본은 `--seed S`로, K번째 타일링은 `--tiling K`로 볼 수 있습니다.",
    )
}

pub fn methods_heading(lang: Lang) -> &'static str {
    lang.pick("Why the methods differ", "풀이 방법에 따른 차이")
}

pub fn state(lang: Lang, method: Method) -> &'static str {
    match method {
        Method::Enumerate => {
            lang.pick("each partial tiling, one by one", "채우는 도중의 타일링 하나하나")
        }
        Method::Memo => {
            lang.pick("a position, and whether left is barred", "위치와, 왼쪽이 막혔는지 여부")
        }
        Method::Dp => lang.pick("a position's pair (free, taken)", "위치별 (free, taken) 한 쌍"),
    }
}

pub fn methods(lang: Lang, depth: usize) -> String {
    let (frames, limit) = (grouped(depth), grouped(PYTHON_FRAMES));
    let python = if depth >= PYTHON_FRAMES {
        say!(
            lang,
            "That is too deep for Python's default limit of {limit}",
            "Python의 기본 재귀 한도({limit})에 걸립니다",
        )
    } else {
        say!(
            lang,
            "Python allows about {limit} by default",
            "Python의 기본 재귀 한도는 약 {limit}입니다"
        )
    };
    say!(
        lang,
        "`enumerate` grows with the answer itself. `memo` solves each state once, but recurses \
         {frames} calls deep here. {python}. `dp` is a loop that keeps two numbers.",
        "`enumerate`는 경우의 수가 늘어나는 만큼 느려집니다. `memo`는 상태마다 한 번만 계산하지만 이 \
         입력에서 재귀 깊이가 {frames}입니다. {python}. `dp`는 수 두 개만 기억하는 반복문입니다.",
    )
}
