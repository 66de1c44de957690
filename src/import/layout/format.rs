//! Takes a sketch from a block that pictures the input, as AtCoder's statements have:
//!
//! ```text
//! N M
//! A_1 A_2 … A_N
//! u_1 v_1
//! ⋮
//! u_M v_M
//! ```
//!
//! Dots stand for the middle of a run, across a line or down the lines alike. What is before and
//! after them shows the item, and the index that changes gives the count.

use super::part::{Kind, List, POSITION, Part, Slot, span};
use super::sketch::{Sketch, Step};
use crate::import::formula::{Name, Term, items};
use crate::spec::Operator;

/// The most names or lines that one item of a run has.
const MAX_PERIOD: usize = 4;

#[derive(Clone, PartialEq)]
enum Node {
    Name(Name),
    Tag(String),
    Dots,
    Line(Vec<Node>),
    Run(Run),
}

#[derive(Clone, PartialEq)]
struct Run {
    /// The first item.
    item: Vec<Node>,
    /// Which of its indices counts, and what that is in the first item and the last.
    axis: usize,
    first: Term,
    last: Term,
    /// Its items have no blank between them.
    is_joined: bool,
    /// Its lines differ in the length of their own run, as a triangle's do.
    is_ragged: bool,
}

/// The first block is the whole input. The others, or else `variants`, spell out a name in it.
pub fn sketch(blocks: &[String], variants: &[Vec<Part>]) -> Option<Sketch> {
    let (whole, others) = blocks.split_first()?;
    let others: Vec<Vec<Node>> = others.iter().filter_map(|it| block(it)).collect();
    let mut writer = Writer { sketch: Sketch::default(), others: &others, variants };
    writer.nodes(&block(whole)?, &[]);
    Some(writer.sketch)
}

fn block(text: &str) -> Option<Vec<Node>> {
    let lines: Vec<_> = text.lines().take(100).map(items).collect::<Option<_>>()?;
    let names = lines.iter().flatten().filter_map(|it| it.0.as_name());
    let run_together: Vec<&String> =
        names.filter(|it| it.indices == [Term::Number(11)]).map(|it| &it.base).collect();
    let node = |term: &Term| match term {
        Term::Dots => Some(Node::Dots),
        Term::Number(number) => Some(Node::Tag(number.to_string())),
        Term::Code(text) => Some(Node::Tag(text.clone())),
        Term::Name(name) if run_together.contains(&&name.base) => Some(Node::Name(apart(name))),
        other => Some(Node::Name((*other.names().first()?).clone())),
    };
    let mut nodes = Vec::new();
    for line in lines.iter().filter(|it| !it.is_empty()) {
        let is_joined = line[1..].iter().any(|it| !it.1 && it.0 != Term::Dots);
        let mut parts: Vec<Node> = line.iter().map(|it| node(&it.0)).collect::<Option<_>>()?;
        parts.dedup_by(|a, b| *a == Node::Dots && *b == Node::Dots);
        if !parts.iter().all(|it| *it == Node::Dots || *it == Node::Tag(".".into())) {
            nodes.push(Node::Line(fold(parts, is_joined)?));
        } else if nodes.last() != Some(&Node::Dots) {
            nodes.push(Node::Dots);
        }
    }
    fold(nodes, false).filter(|it| !it.is_empty())
}

/// `s_{HW}` or `s_{1W}` with its two indices apart.
fn apart(name: &Name) -> Name {
    let indices = match &name.indices[..] {
        [Term::Number(both @ 10..=99)] => vec![Term::Number(both / 10), Term::Number(both % 10)],
        [Term::Binary(Operator::Multiply, row, column)] => vec![*row.clone(), *column.clone()],
        [Term::Name(both)] => match both.base.split_at(both.base.ceil_char_boundary(1)) {
            (row, "") => [&[Term::name(row)], &both.indices[..]].concat(),
            (row, column) => {
                vec![Term::name(row), Term::Name(Name { base: column.into(), ..both.clone() })]
            }
        },
        other => other.to_vec(),
    };
    Name { base: name.base.clone(), indices }
}

impl Node {
    fn names(&self) -> Vec<&Name> {
        match self {
            Self::Name(name) => vec![name],
            Self::Line(nodes) | Self::Run(Run { item: nodes, .. }) => {
                nodes.iter().flat_map(Self::names).collect()
            }
            Self::Tag(_) | Self::Dots => Vec::new(),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        let bases = |node: &Self| {
            let indexed = node.names().into_iter().filter(|it| !it.indices.is_empty());
            let mut bases = Vec::from_iter(indexed.map(|it| it.base.clone()));
            bases.dedup();
            bases
        };
        !bases(self).is_empty() && bases(self) == bases(other)
    }

    /// The ends of the run on this line.
    fn ends(&self) -> Option<(&Term, &Term)> {
        match self {
            Self::Run(run) => Some((&run.first, &run.last)),
            Self::Line(nodes) => nodes.iter().find_map(Self::ends),
            _ => None,
        }
    }
}

/// Makes a run of each stretch that has dots in it.
fn fold(mut nodes: Vec<Node>, is_joined: bool) -> Option<Vec<Node>> {
    while let Some(dots) = nodes.iter().position(|it| *it == Node::Dots) {
        let alike = |a: usize, b: usize, period: usize| {
            a.max(b) + period <= nodes.len()
                && (0..period).all(|at| nodes[a + at].is_like(&nodes[b + at]))
        };
        let period = (1..=MAX_PERIOD.min(dots)).find(|&it| alike(dots - it, dots + 1, it))?;
        let (mut start, mut last) = (dots - period, dots + 1);
        while start >= period && alike(start - period, start, period) {
            start -= period;
        }
        while alike(last, last + period, period) {
            last += period;
        }
        let indices = |at: usize| {
            Some(&nodes[at].names().into_iter().find(|it| !it.indices.is_empty())?.indices)
        };
        let (from, to) = (indices(start)?, indices(last)?);
        let mut changes = from.iter().zip(to).enumerate().filter(|(_, (a, b))| a != b);
        let is_across = matches!(nodes[start], Node::Name(_));
        let (axis, (first, end)) = if is_across { changes.next_back() } else { changes.next() }?;
        let is_plain = |(a, b): (&Term, &Term)| {
            a.names().iter().chain(&b.names()).all(|it| it.indices.is_empty())
        };
        let is_ragged =
            nodes[start].ends().is_none_or(is_plain) && nodes[start].ends() != nodes[last].ends();
        let item = nodes[start..start + period].to_vec();
        let run = Run { item, axis, first: first.clone(), last: end.clone(), is_joined, is_ragged };
        nodes.splice(start..last + period, [Node::Run(run)]);
    }
    Some(nodes)
}

struct Writer<'a> {
    sketch: Sketch,
    others: &'a [Vec<Node>],
    variants: &'a [Vec<Part>],
}

/// The indices at `axes` count through the lists around it, and the rest are its label.
fn slot(name: &Name, axes: &[usize], kind: Kind) -> Slot {
    let fixed = name.indices.iter().enumerate().filter(|it| !axes.contains(&it.0));
    let label =
        Name { base: String::new(), indices: fixed.map(|it| it.1.clone()).collect() }.label();
    Slot {
        base: name.base.clone(),
        label: label.unwrap_or_default(),
        is_indexed: !axes.is_empty(),
        kind,
        ..Slot::default()
    }
}

impl Writer<'_> {
    fn any_of(&mut self, parts: Vec<Part>) {
        self.sketch.options(parts.into_iter().map(|it| vec![Step::Part(it)]).collect());
    }

    fn nodes(&mut self, nodes: &[Node], axes: &[usize]) {
        for node in nodes {
            match node {
                Node::Line(nodes) => self.nodes(nodes, axes),
                Node::Run(run) if matches!(run.item[0], Node::Line(_)) => self.lines(run, axes),
                other => self.any_of(in_line(other, axes)),
            }
        }
    }

    fn lines(&mut self, run: &Run, axes: &[usize]) {
        let (count, first) = span(&run.first, &run.last);
        let axes = [axes, &[run.axis]].concat();
        let names: Vec<&Name> = run.item.iter().flat_map(Node::names).collect();
        // A word such as `query_1` stands for a later block.
        let word = if let [name] = names[..] { name.base.to_lowercase() } else { String::new() };
        let is_cases = word.contains("case") || word.contains("test");
        let taken = if is_cases {
            1
        } else if word.len() > 2 {
            usize::MAX
        } else {
            0
        };
        let others = self.others.split_off(..taken.min(self.others.len())).unwrap_or_default();
        let lines = others.iter().flatten().map(std::slice::from_ref);
        let is_tagged =
            |nodes: &[Node]| matches!(&nodes[0], Node::Line(it) if matches!(it[0], Node::Tag(_)));
        let rows: Vec<&[Node]> = if lines.clone().all(is_tagged) {
            lines.collect()
        } else {
            others.iter().map(|it| &it[..]).collect()
        };
        self.sketch.sure(Step::Open(List {
            first,
            is_cases,
            ..List::new(count, Vec::new(), true)
        }));
        match &rows[..] {
            [] if word.len() > 2 && !self.variants.is_empty() => {
                self.any_of(vec![Part::Choice(self.variants.to_vec())])
            }
            [] if run.is_ragged
                && let [Node::Line(line)] = &run.item[..]
                && let [Node::Run(row)] = &line[..] =>
            {
                let step = |operator| {
                    let last = Term::binary(operator, row.last.clone(), Term::name(POSITION));
                    in_line(&Node::Run(Run { last, ..row.clone() }), &axes)
                };
                self.any_of(
                    [Operator::Subtract, Operator::Add].into_iter().flat_map(step).collect(),
                );
            }
            [] => self.nodes(&run.item, &axes),
            [row] => self.nodes(row, if is_cases { &[] } else { &axes }),
            rows => {
                let row = |nodes: &&[Node]| {
                    let parts = nodes
                        .iter()
                        .flat_map(|it| if let Node::Line(all) = it { &all[..] } else { &[] });
                    parts.filter_map(|it| in_line(it, &[0]).into_iter().next()).collect()
                };
                self.any_of(vec![Part::Choice(rows.iter().map(row).collect())]);
            }
        }
        self.sketch.sure(Step::Close);
    }
}

/// What a piece of a line may be. Blanks inside a formula do not show, so any run may be joined.
fn in_line(node: &Node, axes: &[usize]) -> Vec<Part> {
    match node {
        Node::Tag(tag) => vec![Part::Tag(tag.clone())],
        Node::Name(name) => vec![Part::Value(slot(name, axes, Kind::Token))],
        Node::Run(run) => {
            let (count, first) = span(&run.first, &run.last);
            let inner = [axes, &[run.axis]].concat();
            let item = run.item.iter().filter_map(|it| in_line(it, &inner).into_iter().next());
            let mut parts =
                vec![Part::List(List { first, ..List::new(count.clone(), item.collect(), false) })];
            if let [Node::Name(name)] = &run.item[..] {
                let word = Slot {
                    is_indexed: !axes.is_empty(),
                    ..slot(name, &inner, Kind::Letters(count))
                };
                parts.insert(usize::from(!run.is_joined), Part::Value(word));
            }
            parts
        }
        Node::Dots | Node::Line(_) => Vec::new(),
    }
}
