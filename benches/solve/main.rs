//! `cargo bench --bench solve [-- FILTER]`: each solver against its baseline, in the same run.
//!
//! `docs/speed.md` has the figures and the method.

mod baselines;
mod inputs;
mod processes;
mod timing;

use std::hint::black_box;

use puzzlebench::internals::{Origin, Progress, Tuning, solve_scratchcards, solve_tops};
use puzzlebench::{mountain, scratchcards};

use inputs::Layout;
use timing::{race, report};

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let groups: [(&str, fn()); 7] = [
        ("cards", cards),
        ("tops", tops),
        ("exact", exact),
        ("card-files", processes::card_files),
        ("top-files", processes::top_files),
        ("pipes", processes::pipes),
        ("start", processes::start),
    ];
    for (name, group) in groups {
        if filter.as_ref().is_none_or(|filter| filter == name) {
            group();
        }
    }
}

fn back_ends() -> impl Iterator<Item = (&'static str, Tuning)> {
    let tuning = |level| Tuning { simd: Some(level), threads: Some(1), ..Tuning::default() };
    Tuning::back_ends().into_iter().map(move |(name, level)| (name, tuning(level)))
}

fn cards() {
    const CALLS: usize = 400;
    println!("200 cards in process, against a scan with a 100-entry table");
    let text = inputs::cards(200, Layout { id_width: 3, line_end: "\n" });
    let (options, progress) = (scratchcards::Options::new(), Progress::default());
    for (name, tuning) in back_ends().chain([("plain reader", Tuning::plain())]) {
        let ours = || {
            let bytes = black_box(text.as_slice());
            let origin = Origin::bytes(&bytes);
            let solved = solve_scratchcards(origin, &options, tuning, &progress).unwrap();
            [solved.part1, solved.part2].map(|answer| answer.unwrap().to_u64().unwrap())
        };
        let times = race(101, CALLS, ours, || baselines::cards(black_box(&text)));
        report(name, times);
    }
}

fn tops() {
    println!("10^8 tops in process on one thread, against the branchless loop");
    let tops = inputs::tops(100_000_000);
    for (name, tuning) in back_ends() {
        let ours = || solve_tops(&tops, &mountain::Options::new(), tuning).unwrap().to_u64();
        report(name, race(5, 1, ours, || Some(baselines::tops(black_box(&tops)))));
    }
}

fn exact() {
    println!("10^6 tops exactly and in decimal, against the loop on big integers");
    let tops = inputs::tops(1_000_000);
    let ours = || mountain::solve(&tops, &mountain::Options::new().exact()).unwrap().to_string();
    report("default", race(1, 1, ours, || baselines::exact(&tops).to_string()));
}
