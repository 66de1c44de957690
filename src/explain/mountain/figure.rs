//! The mountain's figure: the local cases, the shape over its running counts, and the tilings.

use maud::{Markup, html};

use super::drawing::Drawing;
use super::gallery::Kind;
use super::worked::{Mountain, Step};
use super::{tables, words};
use crate::explain::figure::{Figure, WIDTH, at};
use crate::explain::{Excerpt, Lang, subtitle};
use crate::mountain::tiling::Choice;

/// The counts under the shape are rounded past this many digits.
const DIGITS: u32 = 9;
const LINE: usize = 22;
const WORKING: usize = 350;

pub fn render(mountain: &Mountain, lang: Lang, source: Option<&str>) -> String {
    let subtitle = subtitle(source, &words::input(&mountain.tops));
    let mut figure = Figure::new(lang, &words::headline(lang, mountain), &subtitle);
    if mountain.gallery.kind != Kind::One {
        cases(&mut figure, lang);
        recurrence(&mut figure, lang, mountain);
    }
    gallery(&mut figure, lang, mountain);
    figure.finish()
}

fn cases(figure: &mut Figure, lang: Lang) {
    const SIDE: usize = 36;
    const PITCH: usize = 86;
    let labelled = |drawing: &Drawing<'_>, picture: Markup, label: &str| {
        html! {
            (at(0, 22, picture))
            text.middle x=(drawing.width() / 2) y=(drawing.height() + 40) font-size="12" { (label) }
        }
    };
    let group = |title: &str, pictures: Markup| {
        html! { text.caption y="10" font-size="13" { (title) } (pictures) }
    };
    let choices = |top: bool| {
        let tops = [top];
        let drawing = Drawing::whole(&tops, SIDE).with_headroom();
        let pictures = html! {
            @for (i, &choice) in Choice::all(top).iter().enumerate() {
                (at(i * PITCH, 0, labelled(&drawing, drawing.case(choice), words::choice(lang, choice))))
            }
        };
        group(words::case_group(lang, top), pictures)
    };
    let pair = Drawing::whole(&[false; 2], SIDE).with_headroom();
    let clash =
        group(words::clash_group(lang), labelled(&pair, pair.clash(), words::clash_label(lang)));
    figure.heading(words::cases_heading(lang));
    let row = html! {
        (choices(false))
        (at(3 * PITCH + 44, 0, choices(true)))
        (at(WIDTH - pair.width(), 0, clash))
    };
    figure.block(pair.height() + 52, row);
    figure.caption(words::clash(lang));
}

/// The shape, with each step's numbers in a column under its triangle.
fn recurrence(figure: &mut Figure, lang: Lang, mountain: &Mountain) {
    const LABELS: usize = 44;
    let excerpt = Excerpt::new(mountain.tops.len(), 12, 4, 2);
    let side = ((WIDTH - LABELS) / Drawing::span(&excerpt)).min(76);
    let drawing = Drawing::new(&mountain.tops, excerpt.clone(), side);
    let steps = tables::shown_steps(mountain, &excerpt);
    let column = |step: &Step| {
        let [free, taken, total] =
            [step.after.free, step.after.taken, step.after.total()].map(|n| n.within(DIGITS));
        [u8::from(step.top).to_string(), free, taken, total]
    };
    let longest = steps.iter().flat_map(column).map(|text| text.len()).max().unwrap_or(1);
    let size = (side * 10 / (7 * longest)).min(14);
    let y = |row: usize| drawing.height() + LINE * (row + 1);

    figure.heading(words::recurrence_heading(lang));
    figure.caption(words::counts(lang));
    figure.caption(&words::FORMULAS.join(",\u{2003}"));
    let columns = html! {
        (drawing.shape(false))
        @for step in &steps {
            @for (row, text) in column(step).iter().enumerate() {
                text.middle.mono.strong[row == 3] x=(drawing.x(step.index)) y=(y(row)) font-size=(size) {
                    (text)
                }
            }
        }
    };
    let block = html! {
        @for (row, label) in ["top", "free", "taken", lang.pick("total", "합계")].iter().enumerate() {
            text.caption y=(y(row)) font-size="13" { (label) }
        }
        path.grid d={ "M0 " (y(2) + 7) "h" (LABELS + drawing.width()) } {}
        (at(LABELS, 0, columns))
        @if LABELS + drawing.width() + WORKING <= WIDTH {
            (at(WIDTH - WORKING, (y(3) - LINE * steps.len()) / 2, working(lang, &steps)))
        }
    };
    figure.block(y(3) + 8, block);
    if let Some(gap) = excerpt.gap() {
        figure.caption(&words::triangles_left_out(lang, &gap));
    }
    if let Some(limits) = words::limits_reached(lang, mountain) {
        figure.caption(&limits);
    }
    if !mountain.count().fits(DIGITS) {
        figure.caption(lang.rounding());
    }
}

/// The formulas with each step's numbers put in, [`WORKING`] wide for up to four steps.
fn working(lang: Lang, steps: &[Step]) -> Markup {
    const EDGES: [usize; 3] = [40, 216, WORKING];
    html! {
        @for (title, x) in [lang.pick("step", "단계"), "free", "taken"].into_iter().zip(EDGES) {
            text.caption.end x=(x) font-size="13" { (title) }
        }
        @for step in steps {
            @let y = LINE * (step.index + 1);
            @let results = [step.after.free, step.after.taken];
            text.end.mono x=(EDGES[0]) y=(y) font-size="13" { (step.index + 1) }
            @for ((working, result), x) in tables::working(step).iter().zip(results).zip(&EDGES[1..]) {
                text.end.mono x=(x) y=(y) font-size="13" { tspan.caption { (working) " = " } (result) }
            }
        }
    }
}

fn gallery(figure: &mut Figure, lang: Lang, mountain: &Mountain) {
    const GUTTER: usize = 16;
    const LABEL: usize = 30;
    let (tops, gallery) = (&mountain.tops, &mountain.gallery);
    let one = gallery.kind == Kind::One;
    let excerpt = if one {
        Excerpt::new(tops.len(), 60, 26, 10)
    } else {
        Excerpt::new(tops.len(), 20, 12, 5)
    };
    let span = Drawing::span(&excerpt);
    let (least, most) = match gallery.exhibits.len() {
        1 => (WIDTH, 96),
        2..=24 if span <= 4 => (36, 48),
        _ => (18, 30),
    };
    let across = ((WIDTH + GUTTER) / (span * least + GUTTER)).max(1);
    let pitch = (WIDTH + GUTTER) / across;
    let drawing = Drawing::new(tops, excerpt.clone(), ((pitch - GUTTER) / span).min(most));
    let room = drawing.width() * 3 / 20;
    let labelled = gallery.exhibits.iter().any(|exhibit| !exhibit.label(room).is_empty());
    let row_height = drawing.height() + if labelled { LABEL } else { GUTTER };

    figure.heading(&words::gallery_heading(lang, mountain));
    let lettered = gallery.exhibits.iter().any(|exhibit| exhibit.is_lettered(room));
    words::gallery(lang, gallery.kind, lettered).iter().for_each(|line| figure.caption(line));
    if let Some(gap) = excerpt.gap() {
        figure.caption(&words::triangles_left_out(lang, &gap));
    }
    let grid = html! {
        @for (i, exhibit) in gallery.exhibits.iter().enumerate() {
            "\n"
            (at(i % across * pitch, i / across * row_height, html! {
                (drawing.tiling(exhibit))
                @if labelled {
                    text.caption.middle.mono x=(drawing.width() / 2) y=(drawing.height() + 15)
                        font-size="11" { (exhibit.label(room)) }
                }
            }))
        }
    };
    figure.block(gallery.exhibits.len().div_ceil(across) * row_height - 12, grid);
}
