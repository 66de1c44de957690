//! Vertices and edges in SVG, once they have their places.

use maud::{Markup, html};

use crate::report::page::excerpt::shortened;

type Point = [f64; 2];

/// Half a vertex's height.
const RADIUS: f64 = 13.0;
const LETTER_WIDTH: f64 = 7.8;
/// Between the middles of edges that join the same vertices.
const LANE: f64 = 22.0;

#[derive(Default)]
pub struct Sketch {
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    pub is_directed: bool,
    /// How far each edge bends towards the origin, from 0 to 1.
    pub sag: f64,
}

pub struct Node {
    pub label: String,
    pub at: Point,
    pub is_changed: bool,
    /// Some of its edges are not drawn.
    pub has_more: bool,
}

pub struct Link {
    pub ends: [usize; 2],
    pub label: String,
    is_changed: bool,
    /// Its place among the edges with the same ends, and their number.
    pub lane: [usize; 2],
}

/// An edge's path, the place of its label, and its arrow's tip and direction.
struct Course {
    path: String,
    label: Point,
    arrow: (Point, Point),
}

impl Node {
    pub fn width(label: &str) -> f64 {
        (label.chars().count() as f64 * LETTER_WIDTH + 10.0).max(2.0 * RADIUS)
    }
}

impl Link {
    pub fn new(ends: [usize; 2], label: &str, is_changed: bool) -> Self {
        Self { ends, label: shortened(label, 24), is_changed, lane: [0, 1] }
    }
}

impl Sketch {
    pub fn render(&self, label: &str) -> Markup {
        if self.nodes.is_empty() {
            return html! {};
        }
        let courses = Vec::from_iter(self.links.iter().map(|it| (it, self.course(it))));
        let texts = self.nodes.iter().map(|it| (it.at, &it.label));
        let texts = texts.chain(courses.iter().map(|(link, it)| (it.label, &link.label)));
        let (mut least, mut most) = ([f64::MAX; 2], [f64::MIN; 2]);
        for (at, text) in texts {
            for (axis, half) in [Node::width(text) / 2.0, RADIUS].into_iter().enumerate() {
                least[axis] = least[axis].min(at[axis] - half - 4.0).floor();
                most[axis] = most[axis].max(at[axis] + half + 4.0).ceil();
            }
        }
        let [width, height] = [0, 1].map(|it| most[it] - least[it]);
        html! {
            // Past this, shrinking would make the labels too small, so it scrolls instead.
            div.wide tabindex="0" { svg.sketch.mono width=(width) height=(height) font-size="13"
                viewBox=(format!("{} {} {width} {height}", least[0], least[1]))
                style=(format!("min-width:{:.0}px", width * 0.7)) role="img" aria-label=(label) {
                @for (link, course) in &courses {
                    g.edge.changed[link.is_changed] {
                        path d=(course.path) {}
                        @if self.is_directed { path.head d=(arrow(course.arrow)) {} }
                    }
                }
                @for (link, course) in courses.iter().filter(|it| !it.0.label.is_empty()) {
                    @let [x, y] = course.label.map(f64::round);
                    text.middle.halo.strong[link.is_changed] x=(x) y=(y + 4.0) font-size="12" {
                        (link.label)
                    }
                }
                @for node in &self.nodes {
                    @let [x, y] = node.at.map(f64::round);
                    @let width = Node::width(&node.label).round();
                    g.vertex.changed[node.is_changed].more[node.has_more] {
                        rect x=(x - width / 2.0) y=(y - RADIUS) width=(width)
                            height=(2.0 * RADIUS) rx=(RADIUS) {}
                        text.middle x=(x) y=(y + 4.5) { (node.label) }
                    }
                }
            } }
        }
    }

    fn course(&self, link: &Link) -> Course {
        let [from, to] = link.ends.map(|it| self.nodes[it].at);
        let [lane, lanes] = link.lane.map(|it| it as f64);
        if link.ends[0] == link.ends[1] {
            let out = unit(from);
            let (side, reach) = ([-out[1], out[0]], 58.0 + 26.0 * lane);
            let [a, b] = [0.6, -0.6].map(|it| step(step(from, out, reach), side, it * reach));
            let path = format!("M{}C{} {} {}", spell(from), spell(a), spell(b), spell(to));
            return Course { path, label: step(from, out, 0.75 * reach), arrow: self.tip(link, b) };
        }
        // Lanes are counted from one end, whichever way the edge points.
        let way = if link.ends[0] < link.ends[1] { 1.0 } else { -1.0 };
        let along = unit([to[0] - from[0], to[1] - from[1]]);
        // An outer lane would otherwise bulge into the next vertex of the circle.
        let sag = if lanes > 1.0 { self.sag.max(0.3) } else { self.sag };
        let middle = [0, 1].map(|it| from[it].midpoint(to[it]) * (1.0 - sag));
        let pull = step(middle, [-along[1], along[0]], way * LANE * (2.0 * lane + 1.0 - lanes));
        // Edges across a circle meet at their middles, where their labels would too.
        let t = if lanes == 1.0 && middle[0].hypot(middle[1]) < 1.0 { 0.32 } else { 0.5 };
        let label = [0, 1].map(|it| {
            (1.0 - t) * (1.0 - t) * from[it] + 2.0 * t * (1.0 - t) * pull[it] + t * t * to[it]
        });
        let path = format!("M{}Q{} {}", spell(from), spell(pull), spell(to));
        Course { path, label, arrow: self.tip(link, pull) }
    }

    /// Where an edge that comes from the direction of `source` meets its second vertex.
    fn tip(&self, link: &Link, source: Point) -> (Point, Point) {
        let node = &self.nodes[link.ends[1]];
        let along = unit([node.at[0] - source[0], node.at[1] - source[1]]);
        let rim = 1.0 / (2.0 * along[0] / Node::width(&node.label)).hypot(along[1] / RADIUS);
        (step(node.at, along, -rim - 1.0), along)
    }
}

fn arrow((tip, along): (Point, Point)) -> String {
    let [a, b] = [4.0, -4.0].map(|it| step(step(tip, along, -9.0), [-along[1], along[0]], it));
    format!("M{}L{} {}Z", spell(tip), spell(a), spell(b))
}

fn unit([x, y]: Point) -> Point {
    let length = x.hypot(y).max(f64::EPSILON);
    [x / length, y / length]
}

fn step(from: Point, along: Point, length: f64) -> Point {
    [0, 1].map(|it| from[it] + along[it] * length)
}

fn spell([x, y]: Point) -> String {
    format!("{x:.1},{y:.1}")
}
