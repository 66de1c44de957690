//! The frame of a stand-alone SVG figure: blocks stacked from the top, on its own background.

use maud::{Markup, PreEscaped, html};

use super::lang::Lang;
use super::terminal::wrap;

/// The colours and type of every drawing, in a figure or on a page.
pub const STYLE: &str = include_str!("assets/drawing.css");
/// The width that blocks may fill.
pub const WIDTH: usize = 800;
const MARGIN: usize = 32;

pub struct Figure {
    lang: Lang,
    title: String,
    blocks: Vec<Markup>,
    height: usize,
}

impl Figure {
    pub fn new(lang: Lang, title: &str, subtitle: &str) -> Self {
        let mut figure = Self { lang, title: title.into(), blocks: Vec::new(), height: MARGIN - 8 };
        figure.text("title", 22, title);
        figure.caption(subtitle);
        figure
    }

    pub fn heading(&mut self, text: &str) {
        self.height += 20;
        self.text("heading", 16, text);
    }

    pub fn caption(&mut self, text: &str) {
        self.text("caption", 13, text);
    }

    /// SVG does not wrap text, so lines are broken for the widest common sans-serif font.
    fn text(&mut self, class: &str, size: usize, text: &str) {
        for line in wrap(text, WIDTH * 100 / (size * 56)) {
            self.height += size * 3 / 2;
            let (x, y) = (MARGIN, self.height - size / 3);
            self.blocks.push(html! { text class=(class) x=(x) y=(y) font-size=(size) { (line) } });
        }
    }

    /// Adds a drawing whose origin is its top left corner.
    pub fn block(&mut self, height: usize, drawing: Markup) {
        self.height += 14;
        self.blocks.push(at(MARGIN, self.height, drawing));
        self.height += height;
    }

    pub fn finish(self) -> String {
        let (width, height) = (WIDTH + 2 * MARGIN, self.height + MARGIN);
        let svg = html! {
            svg.puzzlebench xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) } role="img" xml:lang=(self.lang.tag()) {
                title { (self.title) }
                style { "\n" (PreEscaped(STYLE)) }
                rect.paper width=(width) height=(height) rx="10" {}
                @for block in &self.blocks { "\n" (block) }
            }
        };
        svg.into_string() + "\n"
    }
}

/// Moves a drawing's origin.
pub fn at(x: usize, y: usize, drawing: Markup) -> Markup {
    html! { g transform={ "translate(" (x) " " (y) ")" } { (drawing) } }
}
