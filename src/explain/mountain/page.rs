//! The mountain's page.

use maud::{Markup, html};

use super::drawing::Drawing;
use super::gallery::Kind;
use super::tables::{self, Detail};
use super::words;
use super::worked::{Limit, Mountain, Step};
use crate::explain::count::FULL_DIGITS;
use crate::explain::page::{self, Panel, note, omission, paragraph};
use crate::explain::{Count, Excerpt, Lang, subtitle};
use crate::mountain::tiling::Choice;

pub fn render(mountain: &Mountain, lang: Lang, source: Option<&str>) -> String {
    let facts = [
        (
            lang.pick("Answer, modulo 10007", "답 (10007로 나눈 나머지)"),
            mountain.answer.to_string(),
        ),
        (lang.pick("Tilings", "타일링의 수"), mountain.count().headline(lang)),
    ];
    let body = html! {
        section { (shape(lang, &mountain.tops)) }
        section { (cases(lang)) }
        section { (recurrence(lang, mountain)) }
        section {
            h2 { (words::limits_heading(lang)) }
            (paragraph(&words::limits(lang)))
            (tables::limits(lang, mountain))
        }
        section {
            h2 { (words::methods_heading(lang)) }
            (paragraph(&words::methods(lang, mountain.depth())))
            (tables::methods(lang, mountain))
        }
        section { (gallery(lang, mountain)) }
    };
    let subtitle = subtitle(source, &words::input(&mountain.tops));
    page::document(lang, (words::title(lang), &subtitle), &facts, body)
}

/// An inline picture, with a margin for the strokes along its edges.
pub fn svg(drawing: &Drawing<'_>, label: &str, content: Markup) -> Markup {
    let (width, height) = (drawing.width() + 4, drawing.height() + 4);
    html! {
        svg width=(width) height=(height) viewBox={ "-2 -2 " (width) " " (height) }
            role="img" aria-label=(label) { (content) }
    }
}

/// The choices of one downward triangle, each over its name and `detail`.
fn choices(lang: Lang, top: bool, side: usize, detail: impl Fn(Choice) -> Markup) -> Markup {
    let tops = [top];
    let drawing = Drawing::whole(&tops, side).with_headroom();
    html! {
        div.choices {
            @for &choice in Choice::all(top) {
                @let name = words::choice(lang, choice);
                figure { (svg(&drawing, name, drawing.case(choice))) figcaption { (name) (detail(choice)) } }
            }
        }
    }
}

fn shape(lang: Lang, tops: &[bool]) -> Markup {
    let drawing = Drawing::new(tops, Excerpt::new(tops.len(), 10, 5, 2), 64);
    html! {
        h2 { (words::shape_heading(lang)) }
        (paragraph(&words::shape(lang, tops)))
        div.gallery { figure { (svg(&drawing, words::shape_heading(lang), drawing.shape(false))) } }
    }
}

fn cases(lang: Lang) -> Markup {
    const SIDE: usize = 36;
    let pair = Drawing::whole(&[false; 2], SIDE).with_headroom();
    let clash = words::clash_label(lang);
    html! {
        h2 { (words::cases_heading(lang)) }
        (paragraph(words::cases(lang)))
        div.cases {
            @for top in [false, true] {
                div { h3 { (words::case_group(lang, top)) } (choices(lang, top, SIDE, |_| html! {})) }
            }
            div {
                h3 { (words::clash_group(lang)) }
                div.choices { figure { (svg(&pair, clash, pair.clash())) figcaption { (clash) } } }
            }
        }
        (paragraph(words::clash(lang)))
    }
}

fn recurrence(lang: Lang, mountain: &Mountain) -> Markup {
    let n = mountain.tops.len();
    let excerpt = Excerpt::new(n, 250, 150, 50);
    let steps = tables::shown_steps(mountain, &excerpt);
    let drawing = Drawing::new(&mountain.tops, excerpt.clone(), 64);
    let shape = svg(&drawing, words::shape_heading(lang), drawing.shape(true));
    let panels: Vec<Panel> = steps.iter().map(|step| panel(lang, step, n)).collect();
    let detail = Detail { exact: FULL_DIGITS, worked: 6 };
    html! {
        h2 { (words::recurrence_heading(lang)) }
        (paragraph(words::recurrence(lang)))
        pre { (words::FORMULAS.join("\n")) }
        @if let Some(gap) = excerpt.gap() {
            (omission(&format!("{} {}", words::triangles_left_out(lang, &gap), lang.see_all_elsewhere())))
        }
        (page::stepper(lang, html! { div.scroll.shape.short[n <= 6] { (shape) } }, &panels))
        (tables::recurrence(lang, &steps, &excerpt, detail))
        (paragraph(&words::conclusion(lang, mountain)))
        @if !mountain.count().fits(FULL_DIGITS) { (note(lang.rounding())) }
    }
}

/// How many ways go on with each choice, and the sums that they make.
fn panel(lang: Lang, step: &Step, n: usize) -> Panel {
    let (before, after) = (step.before, step.after);
    let ways = |choice| {
        let count = if choice == Choice::Left { before.free } else { before.total() };
        let sum = if choice == Choice::Right { "→ taken" } else { "→ free" };
        html! { b { (count.within(8)) } span.faint { (sum) } }
    };
    let line = |name: &str, working: &str, result: Count| {
        let sign = if result.fits(FULL_DIGITS) { " = " } else { " ≈ " };
        html! { dt { (name) } dd { span.faint { "= " (working) (sign) } b { (result) } } }
    };
    let [free, taken] = tables::working(step);
    let content = html! {
        h3 { (words::step_title(lang, step, n)) }
        div.working {
            (choices(lang, step.top, 28, ways))
            dl.sums {
                (line("free", &free, after.free))
                (line("taken", &taken, after.taken))
                (line(lang.pick("total", "합계"), &format!("{} + {}", after.free, after.taken), after.total()))
                dt { "mod 10007" } dd { span.faint { "= " } b { (step.residue) } }
            }
        }
        @for limit in Limit::ALL.into_iter().filter(|limit| limit.is_reached_in(step)) {
            p.alert { (words::limit_reached(lang, limit)) }
        }
    };
    Panel { step: step.index, sources: Vec::new(), targets: Vec::new(), content }
}

fn gallery(lang: Lang, mountain: &Mountain) -> Markup {
    let gallery = &mountain.gallery;
    let excerpt = Excerpt::new(mountain.tops.len(), 24, 12, 5);
    let side = if gallery.kind == Kind::One {
        64
    } else if Drawing::span(&excerpt) <= 4 {
        40
    } else {
        20
    };
    let drawing = Drawing::new(&mountain.tops, excerpt.clone(), side);
    let room = (drawing.width() / 7).min(44);
    let lettered = gallery.exhibits.iter().any(|exhibit| exhibit.is_lettered(room));
    let heading = words::gallery_heading(lang, mountain);
    html! {
        h2 { (heading) }
        (paragraph(&words::gallery(lang, gallery.kind, lettered).join(" ")))
        @if let Some(gap) = excerpt.gap() { (omission(&words::triangles_left_out(lang, &gap))) }
        div.gallery {
            @for exhibit in &gallery.exhibits {
                @let label = exhibit.label(room);
                figure {
                    (svg(&drawing, if label.is_empty() { &heading } else { &label }, drawing.tiling(exhibit)))
                    figcaption { (label) }
                }
            }
        }
        @if gallery.kind != Kind::All { (note(words::other_tilings(lang))) }
    }
}
