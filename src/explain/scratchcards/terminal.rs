//! The scratchcards' explanation in the terminal.

use std::io;

use anstyle::AnsiColor;

use super::chart::Chart;
use super::tables::Describer;
use super::{Scratchcards, words};
use crate::explain::count::FULL_DIGITS;
use crate::explain::subtitle;
use crate::explain::terminal::{FAINT, Terminal};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn write(pile: &Scratchcards, out: &mut Terminal<'_>, source: Option<&str>) -> io::Result<()> {
    let lang = out.lang;
    let excerpt = out.rows(pile.len());
    let describer = Describer { pile, lang, all: out.all };
    out.title(&words::headline(lang, pile))?;
    out.styled(FAINT, &subtitle(source, &words::input(lang, pile.len())))?;

    out.heading(words::points_heading(lang))?;
    out.paragraph(words::points(lang))?;
    out.table(&describer.points_table(&excerpt, 1))?;

    out.heading(words::cascade_heading(lang))?;
    out.paragraph(words::cascade(lang))?;
    out.table(&describer.cascade_table(&excerpt))?;
    out.blank()?;
    out.paragraph(&words::conclusion(lang, pile))?;
    if !(pile.part1() + pile.part2()).fits(FULL_DIGITS) {
        out.paragraph(lang.rounding())?;
    }
    if excerpt.gap().is_some() || excerpt.indices().any(|card| describer.cuts(card)) {
        out.paragraph(lang.see_all())?;
    }
    chart(pile, out)
}

/// Columns of block characters. Each row is labelled with the count at its foot.
fn chart(pile: &Scratchcards, out: &mut Terminal<'_>) -> io::Result<()> {
    const MIN_ROWS: usize = 8;
    let lang = out.lang;
    let scale = Chart::overview(pile, 1).scale(8);
    let ticks: Vec<(f64, String)> = scale.ticks().collect();
    let rows_per_tick = MIN_ROWS.div_ceil(ticks.len());
    let margin = ticks.iter().map(|tick| tick.1.len()).max().unwrap_or(1);
    let room = out.width - margin - 2;
    let chart = Chart::overview(pile, room);
    let eighths_per_decade = (8 * rows_per_tick) as f64 / scale.stride as f64;
    // A lone original gets the lowest block.
    let eighths = |(_, card)| ((chart.log(card) * eighths_per_decade).round() as usize).max(1);
    let heights: Vec<usize> = chart.bars().map(eighths).collect();
    let rows = heights.iter().max().map_or(0, |height| height.div_ceil(8));
    let pitch = (room / heights.len().max(1)).min(4);
    let thickness = if pitch > 2 { pitch - 1 } else { pitch };

    out.heading(words::chart_heading(lang))?;
    out.paragraph(&words::peak(lang, pile))?;
    if chart.group() > 1 {
        out.paragraph(&words::grouping(lang, chart.group()))?;
    }
    out.blank()?;
    let colour = AnsiColor::Cyan.on_default();
    for row in (0..rows).rev() {
        let tick = ticks.get(row / rows_per_tick).filter(|_| row % rows_per_tick == 0);
        let label = tick.map_or("", |tick| &tick.1);
        let block = |height: &usize| {
            format!(
                "{:pitch$}",
                EIGHTHS[height.saturating_sub(8 * row).min(8)].to_string().repeat(thickness)
            )
        };
        let bars: String = heights.iter().map(block).collect();
        out.line(&format!(
            "{FAINT}{label:>margin$} │{FAINT:#}{colour}{}{colour:#}",
            bars.trim_end()
        ))?;
    }
    let mut ids = String::new();
    for (slot, card) in (0..pile.len()).step_by(chart.group()).enumerate() {
        let (id, start) = (pile.id(card).to_string(), slot * pitch);
        let is_due = pitch > 2 || start % 10 == 0;
        if is_due && (ids.is_empty() || start > ids.len()) && start + id.len() <= room {
            ids = format!("{ids:start$}{id}");
        }
    }
    out.line(&format!("{FAINT}{:margin$}  {ids}{FAINT:#}", ""))
}
