//! The mountain's explanation in the terminal.

use std::io;
use std::ops::Range;

use anstyle::Style;
use textwrap::core::display_width;

use super::ascii::{self, PITCH};
use super::gallery::Kind;
use super::tables::{self, Detail};
use super::words;
use super::worked::Mountain;
use crate::explain::count::FULL_DIGITS;
use crate::explain::terminal::{FAINT, Terminal};
use crate::explain::{Excerpt, subtitle};
use crate::mountain::tiling::Choice;

/// Lines to keep together.
type Picture = Vec<String>;

const ELLIPSIS: &str = " .. ";
const GUTTER: usize = 3;

pub fn write(mountain: &Mountain, out: &mut Terminal<'_>, source: Option<&str>) -> io::Result<()> {
    let lang = out.lang;
    out.title(&words::headline(lang, mountain))?;
    out.styled(FAINT, &subtitle(source, &words::input(&mountain.tops)))?;
    if mountain.gallery.kind == Kind::One {
        return gallery(mountain, out);
    }
    shape(&mountain.tops, out)?;
    cases(out)?;
    recurrence(mountain, out)?;
    out.heading(words::limits_heading(lang))?;
    out.paragraph(&words::limits(lang))?;
    out.table(&tables::limits(lang, mountain))?;
    gallery(mountain, out)?;
    out.heading(words::methods_heading(lang))?;
    out.paragraph(&words::methods(lang, mountain.depth()))?;
    out.table(&tables::methods(lang, mountain))
}

fn shape(tops: &[bool], out: &mut Terminal<'_>) -> io::Result<()> {
    out.heading(words::shape_heading(out.lang))?;
    out.paragraph(&words::shape(out.lang, tops))?;
    let pictures = bands(tops.len(), out, |run| {
        let mut picture = ascii::mountain(tops, None, run.clone());
        picture.push(ruler(run));
        picture
    });
    flow(out, pictures)?;
    say_what_is_cut(tops.len(), out)
}

/// The numbers of the downward triangles in `run`, as many as fit under them.
fn ruler(run: Range<usize>) -> String {
    let mut line = String::new();
    for (slot, i) in run.clone().enumerate() {
        let number = (i + 1).to_string();
        let start = (PITCH * (slot + 1)).saturating_sub(number.len().div_ceil(2));
        if line.is_empty() || start > line.len() {
            line = format!("{line:start$}{number}");
        }
    }
    format!("{FAINT}{line:0$}{FAINT:#}", PITCH * (run.len() + 1))
}

fn cases(out: &mut Terminal<'_>) -> io::Result<()> {
    let lang = out.lang;
    out.heading(words::cases_heading(lang))?;
    out.paragraph(words::cases(lang))?;
    for top in [false, true] {
        out.blank()?;
        out.paragraph(words::case_group(lang, top))?;
        let case = |&choice: &Choice| {
            let mut picture = ascii::mountain(&[top], Some(&[choice]), 0..1);
            picture.push(format!("{} {}", choice.letter(), words::choice(lang, choice)));
            picture
        };
        flow(out, Choice::all(top).iter().map(case).collect())?;
    }
    out.blank()?;
    out.paragraph(words::clash(lang))?;
    flow(out, vec![ascii::clash()])
}

fn recurrence(mountain: &Mountain, out: &mut Terminal<'_>) -> io::Result<()> {
    let lang = out.lang;
    out.heading(words::recurrence_heading(lang))?;
    out.paragraph(words::recurrence(lang))?;
    out.blank()?;
    words::FORMULAS
        .iter()
        .try_for_each(|formula| out.styled(Style::new(), &format!("  {formula}")))?;

    let excerpt = out.rows(mountain.tops.len());
    let steps = tables::shown_steps(mountain, &excerpt);
    // Totals pass 20 digits within 50 steps, so these rows are as wide as any.
    let probe = [&steps[..steps.len().min(50)], &steps[steps.len().saturating_sub(1)..]].concat();
    let detail = [FULL_DIGITS, 12, 8]
        .into_iter()
        .flat_map(|exact| (2..=exact).rev().map(move |worked| Detail { exact, worked }))
        .find(|&detail| out.fits(&tables::recurrence(lang, &probe, &excerpt, detail)))
        .unwrap_or(Detail { exact: FULL_DIGITS, worked: FULL_DIGITS });
    out.table(&tables::recurrence(lang, &steps, &excerpt, detail))?;
    out.blank()?;
    out.paragraph(&words::conclusion(lang, mountain))?;
    if !mountain.count().fits(detail.exact) {
        out.paragraph(lang.rounding())?;
    }
    if excerpt.gap().is_some() {
        out.paragraph(lang.see_all())?;
    }
    Ok(())
}

fn gallery(mountain: &Mountain, out: &mut Terminal<'_>) -> io::Result<()> {
    let (lang, tops, kind) = (out.lang, &mountain.tops, mountain.gallery.kind);
    out.heading(&words::gallery_heading(lang, mountain))?;
    out.paragraph(&words::gallery(lang, kind, true).join(" "))?;
    let mut pictures = Vec::new();
    for exhibit in &mountain.gallery.exhibits {
        let choices = Some(exhibit.tiling.choices());
        let mut bands = bands(tops.len(), out, |run| ascii::mountain(tops, choices, run));
        let label = exhibit.label(out.width.min(PITCH * (tops.len() + 1)));
        if let Some(last) = bands.last_mut().filter(|_| !label.is_empty()) {
            last.push(label);
        }
        pictures.append(&mut bands);
    }
    flow(out, pictures)?;
    say_what_is_cut(tops.len(), out)?;
    if matches!(kind, Kind::Sample { .. }) {
        out.blank()?;
        out.paragraph(words::other_tilings(lang))?;
    }
    Ok(())
}

/// The downward triangles that fit across the terminal in one piece.
fn across(out: &Terminal<'_>) -> usize {
    out.width / PITCH - 1
}

/// The head and tail that fit side by side. The ellipsis and the tail's first upward triangle
/// each take a triangle's room.
fn cut(n: usize, out: &Terminal<'_>) -> Excerpt {
    let room = across(out) - 2;
    Excerpt::new(n, across(out), room - room / 3, room / 3)
}

/// A mountain as one picture of its head and tail, or with `--all` as one for each stretch.
fn bands(n: usize, out: &Terminal<'_>, draw: impl Fn(Range<usize>) -> Picture) -> Vec<Picture> {
    if out.all {
        let across = across(out);
        return (0..n).step_by(across).map(|start| draw(start..n.min(start + across))).collect();
    }
    let join = |head: Picture, tail: Picture| {
        // The middle of the trapezoid is the row above its base.
        let middle = head.iter().rposition(|line| line.contains('_')).unwrap_or(1) - 1;
        let filler = |row| if row == middle { ELLIPSIS } else { "" };
        let lines = head.iter().zip(tail).enumerate();
        lines.map(|(row, (head, tail))| format!("{head}{:PITCH$}{tail}", filler(row))).collect()
    };
    cut(n, out).runs().map(draw).reduce(join).into_iter().collect()
}

fn say_what_is_cut(n: usize, out: &mut Terminal<'_>) -> io::Result<()> {
    let Some(gap) = cut(n, out).gap().filter(|_| !out.all) else { return Ok(()) };
    out.blank()?;
    out.paragraph(&format!("{} {}", words::triangles_left_out(out.lang, &gap), out.lang.see_all()))
}

/// Lays pictures out in a grid, with as many in a row as fit.
fn flow(out: &mut Terminal<'_>, pictures: Vec<Picture>) -> io::Result<()> {
    let cell =
        pictures.iter().flatten().map(|line| display_width(line)).max().unwrap_or(0) + GUTTER;
    for row in pictures.chunks(((out.width + GUTTER) / cell).max(1)) {
        out.blank()?;
        for y in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
            let padded = |picture: &Picture| {
                let line = picture.get(y).map_or("", String::as_str);
                format!("{line}{}", " ".repeat(cell - display_width(line)))
            };
            out.line(&row.iter().map(padded).collect::<String>())?;
        }
    }
    Ok(())
}
