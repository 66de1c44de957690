//! Time or memory against size, with the limit and the size at which it breaks.
//!
//! Places across are percentages, so the plot fits any width while its text keeps its size.

use std::time::Duration;

use maud::{Markup, html};

use crate::check::{Law, Report, Usage, Verdict};
use crate::puzzle::Puzzle;
use crate::report::words;
use crate::text::{Lang, Words, grouped, say};

const HEIGHT: f64 = 240.0;
const MEBIBYTE: f64 = 1_048_576.0;
/// A pass with such a typical time at some size gets a plot, though no law fits it.
const SLOW: Duration = Duration::from_millis(50);
const MOST_POINTS: usize = 120;

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Seconds,
    Mebibytes,
}

impl Measure {
    fn of(self, usage: &Usage) -> Option<(f64, f64)> {
        let amount = match self {
            Self::Seconds => usage.time.as_secs_f64().max(1e-6),
            Self::Mebibytes => (usage.memory? as f64 / MEBIBYTE).max(1.0),
        };
        (usage.size > 0).then_some((usage.size as f64, amount))
    }

    fn spell(self, amount: f64) -> Words {
        match self {
            Self::Seconds => words::time(Duration::from_secs_f64(amount)),
            Self::Mebibytes => Words::verbatim(words::memory((amount * MEBIBYTE).round() as u64)),
        }
    }
}

struct Axis {
    least: f64,
    most: f64,
    is_logarithmic: bool,
}

impl Axis {
    fn new(values: impl Iterator<Item = f64> + Clone, is_logarithmic: bool) -> Self {
        let (least, most) = (values.clone().fold(f64::MAX, f64::min), values.fold(0.0, f64::max));
        match is_logarithmic {
            true => {
                Self { least: 10f64.powf(least.log10().floor()), most: most * 1.3, is_logarithmic }
            }
            false => Self { least: 0.0, most: most * 1.05, is_logarithmic },
        }
    }

    /// From 0 to 1.
    fn place(&self, value: f64) -> f64 {
        let scale = |it: f64| if self.is_logarithmic { it.ln() } else { it };
        (scale(value) - scale(self.least)) / (scale(self.most) - scale(self.least))
    }

    fn ticks(&self, most: usize) -> Vec<f64> {
        if self.is_logarithmic {
            let powers = self.least.log10().round() as i32..=self.most.log10().floor() as i32;
            let step = powers.clone().count().div_ceil(most).max(1);
            return powers.step_by(step).map(|it| 10f64.powi(it)).collect();
        }
        let mut steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10f64.powi(power)));
        let step = steps.find(|it| self.most / it < most as f64).unwrap_or(self.most);
        (0..=(self.most / step) as usize).map(|it| it as f64 * step).collect()
    }
}

pub fn render(report: &Report, puzzle: &Puzzle, lang: Lang) -> Markup {
    let is_slow = report.timings.iter().any(|it| it.time >= SLOW);
    let measures: &[Measure] = match report.verdict {
        Verdict::MemoryLimit => &[Measure::Mebibytes, Measure::Seconds],
        Verdict::TimeLimit => &[Measure::Seconds],
        Verdict::Pass if report.growth.is_some() || is_slow => &[Measure::Seconds],
        _ => &[],
    };
    html! { @for &measure in measures { (plot(report, puzzle, measure, lang)) } }
}

fn plot(report: &Report, puzzle: &Puzzle, measure: Measure, lang: Lang) -> Markup {
    // Thinned from the end, since the largest runs say the most.
    let step = report.timings.len().div_ceil(MOST_POINTS).max(1);
    let points = report.timings.iter().rev().step_by(step).filter_map(|it| measure.of(it));
    let points = Vec::from_iter(points);
    if points.is_empty() {
        return html! {};
    }
    let (limit, verdict, title) = match measure {
        Measure::Seconds => (
            report.limits.time.as_secs_f64(),
            Verdict::TimeLimit,
            say!(lang, "Time against size", "입력 크기에 따른 실행 시간"),
        ),
        Measure::Mebibytes => (
            report.limits.memory as f64 / MEBIBYTE,
            Verdict::MemoryLimit,
            say!(lang, "Memory against size", "입력 크기에 따른 메모리"),
        ),
    };
    let broken = report.counterexample.as_ref().filter(|_| report.verdict == verdict);
    let broken = broken.map(|it| it.size.max(1));
    let costliest = report.at_maximum.as_ref().and_then(|it| measure.of(it));
    let all = points.iter().copied().chain(costliest).chain(broken.map(|it| (it as f64, limit)));
    // Either law is a straight line on its own kind of axis.
    let is_exponential = report.growth.is_some_and(|it| matches!(it.law, Law::Exponential { .. }));
    let across = Axis::new(all.clone().map(|it| it.0), !is_exponential);
    let up = Axis::new(all.map(|it| it.1).chain([limit * 1.5]), true);
    let x = |size: f64| format!("{:.1}%", 100.0 * across.place(size));
    let y = |amount: f64| (HEIGHT * (1.0 - up.place(amount))).round();
    let spelled = measure.spell(limit);
    html! {
        figure.plot {
            h3 { (title) }
            div { svg width="100%" height=(HEIGHT) role="img" aria-label=(title) font-size="12" {
                @for tick in up.ticks(8) {
                    line.grid x1="0" x2="100%" y1=(y(tick)) y2=(y(tick)) {}
                    text.caption.end x="-8" y=(y(tick) + 4.0) { (measure.spell(tick).get(lang)) }
                }
                @for tick in across.ticks(6) {
                    line.grid x1=(x(tick)) x2=(x(tick)) y1="0" y2=(HEIGHT) {}
                    text.caption.middle x=(x(tick)) y=(HEIGHT + 18.0) { (size_label(tick)) }
                }
                line.limit x1="0" x2="100%" y1=(y(limit)) y2=(y(limit)) {}
                text.strong.halo x="6" y=(y(limit) - 6.0) {
                    (say!(lang, "limit: {spelled}", "제한: {spelled}"))
                }
                @for pair in points.windows(2) {
                    line.trend x1=(x(pair[0].0)) y1=(y(pair[0].1))
                        x2=(x(pair[1].0)) y2=(y(pair[1].1)) {}
                }
                @for &(size, amount) in &points { circle.bar cx=(x(size)) cy=(y(amount)) r="3" {} }
                @if let Some((size, amount)) = costliest {
                    circle.costliest cx=(x(size)) cy=(y(amount)) r="6" {}
                }
                @if let Some(size) = broken {
                    svg x=(x(size as f64)) y=(y(limit)) { path.broken d="M-6 -6L6 6M-6 6L6 -6" {} }
                }
            } }
            ul.key {
                li.ran { i { "●" } " " (say!(lang, "a run within the limits", "제한 안에 끝난 실행")) }
                @if costliest.is_some() {
                    li {
                        i { "○" } " " (say!(lang, "the costliest at the maximum size", "최대 크기에서 가장 오래 걸린 실행"))
                    }
                }
                @if let Some(size) = broken {
                    @let size = words::size(size, puzzle.unit);
                    li {
                        i.failing { "×" } " " (say!(lang, "over the limit at {size}", "{size}에서 제한 초과"))
                    }
                }
                li {
                    @if is_exponential {
                        (say!(lang, "Size runs across. The upright scale is logarithmic.", "가로축은 크기이고, 세로축은 로그 눈금입니다."))
                    } @else {
                        (say!(lang, "Size runs across. Both scales are logarithmic.", "가로축은 크기이고, 두 축 모두 로그 눈금입니다."))
                    }
                }
            }
        }
    }
}

/// Short enough for six to stand side by side on a phone.
fn size_label(size: f64) -> Markup {
    let power = size.log10().round();
    html! {
        @if size >= 1e4 && 10f64.powf(power) == size {
            "10" tspan dy="-5" font-size="9" { (power) }
        }
        @else { (grouped(size as u64)) }
    }
}
