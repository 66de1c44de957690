//! The mountain's tables: the recurrence, the limits that it passes, and the methods' work.

use super::words;
use super::worked::{Limit, Mountain, Step, steps};
use crate::explain::table::Layout::{Flow, Label, Number};
use crate::explain::table::{Rich, Table, Tone};
use crate::explain::{Count, Excerpt, Lang};

/// How much room the recurrence's table takes, in digits of a step's total.
#[derive(Clone, Copy)]
pub struct Detail {
    /// Longer numbers are rounded.
    pub exact: u32,
    /// Longer steps show their results without the working.
    pub worked: u32,
}

pub fn shown_steps(mountain: &Mountain, excerpt: &Excerpt) -> Vec<Step> {
    steps(&mountain.tops).filter(|step| excerpt.shows(step.index)).collect()
}

/// The formulas for `free` and `taken` with the step's numbers put in.
pub fn working(step: &Step) -> [String; 2] {
    let (free, taken, top) = (step.before.free, step.before.taken, u8::from(step.top));
    [format!("{}×{free} + {}×{taken}", 2 + top, 1 + top), format!("{free} + {taken}")]
}

pub fn recurrence(lang: Lang, steps: &[Step], excerpt: &Excerpt, detail: Detail) -> Table {
    let mut table = Table::new([
        (Number, lang.pick("step", "단계")),
        (Number, "top"),
        (Number, "free"),
        (Number, "taken"),
        (Number, lang.pick("total", "합계")),
        (Number, "mod 10007"),
    ]);
    for step in steps {
        if let Some(gap) = excerpt.gap().filter(|gap| gap.end == step.index) {
            table.remark(words::steps_left_out(lang, &gap));
        }
        let total = step.after.total();
        let cell = |working: String, result: Count| {
            let working =
                total.fits(detail.worked).then(|| Rich::toned(Tone::Faint, working + " = "));
            working.unwrap_or_default().and(Tone::Plain, result.within(detail.exact))
        };
        let [free, taken] = working(step);
        let cells = [
            Rich::plain(step.index + 1),
            Rich::plain(u8::from(step.top)),
            cell(free, step.after.free),
            cell(taken, step.after.taken),
            Rich::toned(Tone::Strong, total.within(detail.exact)),
            Rich::plain(step.residue),
        ];
        table.row(Some(step.index), cells);
        for limit in Limit::ALL.into_iter().filter(|limit| limit.is_reached_in(step)) {
            table.remark(format!("↑ {}", words::limit_reached(lang, limit)));
        }
    }
    table
}

pub fn limits(lang: Lang, mountain: &Mountain) -> Table {
    let mut table = Table::new([
        (Label, lang.pick("limit", "한계")),
        (Number, lang.pick("reached in step", "도달 단계")),
        (Number, lang.pick("total there", "그때의 합계")),
        (Flow, lang.pick("from there on", "그때부터 생기는 문제")),
    ]);
    for limit in Limit::ALL {
        let (step, total) = match mountain.reaches(limit) {
            Some(step) => {
                (Rich::toned(Tone::Strong, step.index + 1), Rich::plain(step.after.total()))
            }
            None => (Rich::plain(lang.pick("not reached", "도달 안 함")), Rich::plain("-")),
        };
        let breakage = Rich::plain(words::breakage(lang, limit));
        table.row(None, [Rich::plain(limit.name()), step, total, breakage]);
    }
    table
}

pub fn methods(lang: Lang, mountain: &Mountain) -> Table {
    let mut table = Table::new([
        (Label, lang.pick("method", "방법")),
        (Number, lang.pick("states visited", "방문하는 상태 수")),
        (Number, lang.pick("recursion depth", "재귀 깊이")),
        (Flow, lang.pick("a state is", "상태의 뜻")),
    ]);
    for work in mountain.work() {
        let cells = [
            Rich::toned(Tone::Code, work.method.name()),
            Rich::plain(work.states),
            work.depth.map_or_else(|| Rich::plain(lang.pick("none", "없음")), Rich::plain),
            Rich::plain(words::state(lang, work.method)),
        ];
        table.row(None, cells);
    }
    table
}
