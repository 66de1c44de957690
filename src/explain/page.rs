//! The frame of the HTML page, and the parts that both puzzles' pages share.
//!
//! Everything is rendered here, including the panel of every step. The script only chooses which
//! panel to show and which `data-step` elements to highlight, so it does no arithmetic and the
//! page reads well without it.

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use super::figure;
use super::lang::Lang;
use super::table::{Layout, Rich, Row, Table, Tone};

const STYLE: &str = include_str!("assets/page.css");
const SCRIPT: &str = include_str!("assets/page.js");
/// Makes the browser hold the page to fetching nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// A whole page. `facts` are the headline results, each with its label.
pub fn document(
    lang: Lang,
    (title, subtitle): (&str, &str),
    facts: &[(&str, String)],
    body: Markup,
) -> String {
    let body = html! {
        header {
            h1 { (title) }
            p.note { (subtitle) }
            dl.facts { @for (label, value) in facts { div { dt { (label) } dd { (value) } } } }
        }
        main { (body) }
    };
    frame(lang, &format!("{title} · {subtitle}"), "", Some(SCRIPT), body)
}

/// What every page has around its body. `style` follows the shared style sheets. A page with no
/// `script` is not allowed to run any.
pub fn frame(lang: Lang, title: &str, style: &str, script: Option<&str>, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content={ (POLICY) @if script.is_some() { "; script-src 'unsafe-inline'" } };
                title { (title) }
                style { (PreEscaped(figure::STYLE)) (PreEscaped(STYLE)) (PreEscaped(style)) }
            }
            body.puzzlebench {
                (body)
                @if let Some(script) = script { script { (PreEscaped(script)) } }
            }
        }
    };
    page.into_string() + "\n"
}

pub fn paragraph(prose: &str) -> Markup {
    html! { p { (Rich::prose(prose)) } }
}

pub fn note(prose: &str) -> Markup {
    html! { p.note { (Rich::prose(prose)) } }
}

/// Says what a long input's page leaves out.
pub fn omission(prose: &str) -> Markup {
    html! { p.omission { (Rich::prose(prose)) } }
}

/// What one step shows. Steps are named by the position of their triangle or card.
pub struct Panel {
    pub step: usize,
    /// The steps that feed this one, and those that it feeds.
    pub sources: Vec<usize>,
    pub targets: Vec<usize>,
    pub content: Markup,
}

/// A picture, the controls that step through it, and the current step's panel.
pub fn stepper(lang: Lang, picture: Markup, panels: &[Panel]) -> Markup {
    let list = |steps: &[usize]| {
        (!steps.is_empty())
            .then(|| steps.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
    };
    html! {
        div.stepper {
            (picture)
            div #controls hidden {
                button #back type="button" { "← " (lang.pick("Back", "이전")) }
                input #slider type="range" min="0" max=(panels.len().saturating_sub(1)) value="0"
                    autocomplete="off" aria-label=(lang.pick("Step", "단계"));
                button #forward type="button" { (lang.pick("Next", "다음")) " →" }
            }
            div.panels aria-live="polite" {
                @for (i, panel) in panels.iter().enumerate() {
                    div.panel hidden[i > 0] data-panel=(panel.step)
                        data-sources=[list(&panel.sources)] data-targets=[list(&panel.targets)] {
                        (panel.content)
                    }
                }
            }
        }
    }
}

impl Render for Rich {
    fn render(&self) -> Markup {
        html! {
            @for (tone, text) in &self.0 {
                @match tone {
                    Tone::Plain => (text),
                    Tone::Faint => span.faint { (text) },
                    Tone::Strong => b { (text) },
                    Tone::Code => code { (text) },
                    Tone::Match => mark { (text) },
                }
            }
        }
    }
}

impl Render for Table {
    fn render(&self) -> Markup {
        let class = |layout| match layout {
            Layout::Number => None,
            Layout::Label => Some("label"),
            Layout::Flow => Some("flow"),
        };
        html! {
            div.scroll tabindex="0" { table {
                thead { tr {
                    @for &(layout, title) in &self.columns {
                        th scope="col" class=[class(layout)] { (title) }
                    }
                } }
                tbody {
                    @for row in &self.rows {
                        @match row {
                            Row::Remark(text) => tr.remark { td colspan=(self.columns.len()) { (text) } },
                            Row::Cells { step, cells } => tr data-step=[step] {
                                @for (&(layout, title), cell) in self.columns.iter().zip(cells) {
                                    @let label = (layout == Layout::Number).then_some(title);
                                    td class=[class(layout)] data-label=[label] { (cell) }
                                }
                            },
                        }
                    }
                }
            } }
        }
    }
}
