//! The rows of a pass: its cases, its cost, and the branches that nothing took.

use crate::check::{Law, Note, Report, Usage};
use crate::model::Limits;
use crate::puzzle::Puzzle;
use crate::report::sheet::{self, Keep, Sheet, Topic};
use crate::report::words;
use crate::text::{Words, counted, grouped, say};

const BRANCH_LINES: usize = 5;

pub fn pass(sheet: &mut Sheet, report: &Report, puzzle: &Puzzle) {
    sheet.topic = Topic::Cases;
    if let Some(note) = report.notes.iter().find(|it| matches!(it, Note::Agrees { .. })) {
        return sheet.prose(say!("answers", "답"), words::note(note, puzzle.unit));
    }
    let tally = report.tally;
    let through = tally.exhaustive_through.map(|size| words::size(size, puzzle.unit));
    let but = if tally.dropped > 0 {
        say!(" that was not dropped", ", 버린 입력 제외")
    } else {
        Words::default()
    };
    let through = through
        .map(|size| say!(" (every input through {size}{but})", "({size}까지 전부{but})"))
        .unwrap_or_default();
    let count = |number: usize| grouped(number as u64);
    let random = tally.random - tally.mutated - tally.remembered;
    let kinds = [
        (tally.own, say!("your own", "직접 넣은 입력")),
        (tally.remembered, say!("{n} remembered", "이전 반례 {n}개", n = count(tally.remembered))),
        (tally.examples, counted(tally.examples, say!("example", "예제"))),
        (
            tally.exhaustive,
            say!("{n} small{through}", "작은 입력 {n}개{through}", n = count(tally.exhaustive)),
        ),
        (random, say!("{n} random", "랜덤 입력 {n}개", n = count(random))),
        (tally.extreme, say!("{n} extreme", "극단적인 입력 {n}개", n = count(tally.extreme))),
        (tally.mutated, say!("{n} mutated", "변형한 입력 {n}개", n = count(tally.mutated))),
        (
            tally.maximum,
            say!("{n} of the maximum size", "최대 크기 입력 {n}개", n = count(tally.maximum)),
        ),
    ];
    let kinds: Vec<_> = kinds.into_iter().filter(|kind| kind.0 > 0).map(|kind| kind.1).collect();
    sheet.prose(
        say!("cases", "케이스"),
        say!(
            "{total}: {kinds}",
            "총 {total}개: {kinds}",
            total = count(tally.cases()),
            kinds = Words::join(kinds, ", ")
        ),
    );
    sheet.topic = Topic::Cost;
    if let Some(usage) = report.at_maximum {
        let Limits { time, memory, .. } = report.limits;
        let limits = say!(
            "{time} and {memory}",
            "{time}, {memory}",
            time = words::time(time),
            memory = words::memory(memory)
        );
        sheet.prose(
            say!("largest", "최대 입력"),
            say!(
                "{cost}; the limits are {limits}",
                "{cost} (제한: {limits})",
                cost = cost(usage, puzzle)
            ),
        );
    }
    let growth = match report.growth.map(|growth| growth.law) {
        Some(Law::Polynomial { exponent }) => {
            say!("time grows as size^{exponent:.1}", "실행 시간이 크기^{exponent:.1}에 비례합니다")
        }
        Some(Law::Exponential { factor }) => {
            say!(
                "each step multiplies the time by {factor:.1}",
                "크기가 1 커질 때마다 실행 시간이 {factor:.1}배가 됩니다"
            )
        }
        None => {
            say!("none that stands out from the noise", "측정 오차를 넘는 증가는 보이지 않습니다")
        }
    };
    sheet.prose(say!("growth", "증가율"), growth);
    if !report.by_field.is_empty() {
        let fields = words::by_field(&report.by_field);
        sheet.prose(
            say!("steps", "연산 횟수"),
            say!(
                "grow as {fields}, not counting what libraries do",
                "{fields}에 비례합니다(라이브러리 내부 연산 제외)"
            ),
        );
    }
    sheet.topic = Topic::Lines;
    if let Some(unreached) = report.unreached.as_ref().filter(|it| !it.branches.is_empty()) {
        sheet.prose(say!("untested", "미실행"), words::unreached(unreached));
        let lines = unreached.branches.iter().map(|it| words::branch(it).map(sheet::start_of));
        sheet.block(Words::default(), Words::join(lines, "\n"), Keep::First(BRANCH_LINES));
    }
}

pub fn cost(usage: Usage, puzzle: &Puzzle) -> Words {
    let memory = usage
        .memory
        .map(|bytes| say!(" and {memory}", ", {memory}", memory = words::memory(bytes)));
    let size = words::size(usage.size, puzzle.unit);
    say!(
        "{time}{memory} at {size}",
        "{size}에서 {time}{memory}",
        time = words::time(usage.time),
        memory = memory.unwrap_or_default()
    )
}
