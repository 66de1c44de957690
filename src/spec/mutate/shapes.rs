//! Gives a whole column or list a shape, in a way that works at any size.

use std::cell::Cell;

use super::columns::{self, Column, Holds};
use super::roads::Roads;
use super::{mazes, walk};
use crate::model::Value;
use crate::spec::description::Spec;
use crate::spec::rules::Rule;
use crate::spec::schema::{Bounds, Kind, Schema};
use crate::spec::scope::Id;
use crate::spec::shrink::Dial;
use crate::spec::steps::Steps;

/// A shape for one column or list of a description.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shaping {
    schema: Id,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shape {
    Column(Pattern),
    /// The first item of every row is least and the later ones greatest, as for a query that spans all.
    Spans,
    /// A grid whose cells are this one of its two first values, but for walls if it `winds`.
    Maze {
        open: usize,
        winds: bool,
    },
    Roads(Roads),
    /// A length or a count is so many times smaller.
    Shorter(u64),
    /// A string of half the length that nearly matches the others everywhere: `aaab` among `aaaa`.
    Needle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pattern {
    Least,
    Greatest,
    Middle,
    /// Each is one more than the one before, from the least.
    Rising,
    /// Each is one less, from the greatest.
    Falling,
    /// Within a few of the least, in no order.
    NearLeast,
    NearGreatest,
    /// All least but the last.
    OddLast,
    /// `abacabad…`: a palindrome whose borders nest.
    Ruler,
    /// `abbabaab…`, whose halves have one hash modulo a power of two.
    ThueMorse,
    /// Up to the middle, and down again.
    Peak,
    /// Down to the middle, and up again.
    Valley,
    /// Up to the middle, and the same once more: many different values, each repeated.
    Twice,
}

impl Pattern {
    const SINGLE: &[Self] = &[Self::Least, Self::Greatest, Self::Middle];
    const NUMBERS: &[Self] = &[
        Self::Least,
        Self::Greatest,
        Self::Rising,
        Self::Falling,
        Self::NearLeast,
        Self::NearGreatest,
        Self::Peak,
        Self::Valley,
        Self::Twice,
    ];
    const LETTERS: &[Self] = &[
        Self::Least,
        Self::Greatest,
        Self::NearLeast,
        Self::OddLast,
        Self::Ruler,
        Self::ThueMorse,
    ];

    fn needs_count(self) -> bool {
        matches!(self, Self::OddLast | Self::Peak | Self::Valley | Self::Twice)
    }

    /// The value at a `place` among so many. `index` counts through the whole input.
    fn value(self, steps: Steps, index: usize, (place, count): (u64, u64)) -> i64 {
        let last = steps.last();
        let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let few = ((mixed ^ mixed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32)
            % if last < 100 { 2 } else { 9 };
        let wrapped = place % last.saturating_add(1);
        let peak = (2 * place).min((2 * (count - place)).saturating_sub(1)).min(last);
        steps.at(match self {
            Self::Least => 0,
            Self::Greatest => last,
            Self::Middle => last / 2,
            Self::Rising => wrapped,
            Self::Falling => last - wrapped,
            Self::NearLeast => few.min(last),
            Self::NearGreatest => last.saturating_sub(few),
            Self::OddLast => u64::from(place + 1 == count).min(last),
            Self::ThueMorse => u64::from(place.count_ones() % 2).min(last),
            Self::Peak => peak,
            Self::Valley => last - peak,
            Self::Twice => wrapped % count.div_ceil(2),
            Self::Ruler => u64::from((place + 1).trailing_zeros()).min(last),
        })
    }
}

impl Shaping {
    /// Whether the two are for one column or list, so that only one of them can hold.
    pub fn rivals(self, other: Self) -> bool {
        let is_length = |it: Self| matches!(it.shape, Shape::Shorter(_));
        self.schema == other.schema && is_length(self) == is_length(other)
    }

    pub fn is_least(self) -> bool {
        self.shape == Shape::Column(Pattern::Least)
    }

    pub fn is_shortest(self) -> bool {
        self.shape == Shape::Shorter(u64::MAX)
    }

    /// Whether it builds something that no style does, and no cost at a small size may show.
    pub fn is_structure(self) -> bool {
        !matches!(self.shape, Shape::Column(_) | Shape::Shorter(_))
            || self.shape == Shape::Column(Pattern::ThueMorse)
    }
}

impl Spec {
    /// Every shape that suits a column or a list of this description, the structures first.
    pub fn shapings(&self) -> Vec<Shaping> {
        let mut all = Vec::new();
        self.record.clone().visit(&mut |schema| {
            let shapes = match &schema.kind {
                Kind::List(list) => match &list.rule {
                    Rule::Grid(_) => {
                        Vec::from_iter((0..4).map(|it| Shape::Maze { open: it % 2, winds: it < 2 }))
                    }
                    Rule::Graph(graph) if graph.vertices.is_some() => {
                        let suits = |it: &Roads| *it != Roads::Islands || !graph.connected;
                        Roads::ALL.into_iter().filter(suits).map(Shape::Roads).collect()
                    }
                    Rule::Plain if !list.item.rows().is_empty() => vec![Shape::Spans],
                    _ => return,
                },
                _ => return,
            };
            all.extend(shapes.into_iter().map(|shape| Shaping { schema: schema.id(), shape }));
        });
        let columns = columns::of(self);
        let is_text = |it: &&Column| matches!(it.holds, Holds::Letters(_));
        if columns.iter().filter(is_text).count() > 1 {
            let needles = columns.iter().filter(is_text).filter(|it| it.is_single);
            all.extend(needles.map(|it| Shaping { schema: it.schema, shape: Shape::Needle }));
        }
        // With one length, a shorter one is only a smaller size.
        let lengths = Vec::from_iter(columns.iter().filter(|it| it.is_single && it.is_length));
        for column in lengths.iter().filter(|_| lengths.len() > 1) {
            all.extend(
                [2, 30, u64::MAX]
                    .map(|it| Shaping { schema: column.schema, shape: Shape::Shorter(it) }),
            );
        }
        for column in columns.iter().filter(|it| !(it.is_length && it.holds == Holds::Numbers)) {
            let patterns = match column.holds {
                Holds::Items | Holds::Vertices => &[],
                Holds::Letters(_) => Pattern::LETTERS,
                _ if column.is_single => Pattern::SINGLE,
                Holds::Choices => Pattern::SINGLE,
                Holds::Numbers => Pattern::NUMBERS,
            };
            all.extend(
                patterns
                    .iter()
                    .map(|&it| Shaping { schema: column.schema, shape: Shape::Column(it) }),
            );
        }
        all
    }

    /// The input with these shapes, if that is valid.
    pub fn shape(&self, input: &[Value], shapings: &[Shaping]) -> Option<Vec<Value>> {
        let (mut input, mut patterns) = (input.to_vec(), Vec::new());
        for &Shaping { schema, shape } in shapings {
            let factor = match shape {
                Shape::Shorter(factor) => factor,
                Shape::Needle => {
                    let texts = columns::of(self)
                        .into_iter()
                        .filter(|it| matches!(it.holds, Holds::Letters(_)));
                    patterns.extend(
                        texts
                            .map(|it| (it.schema, Pattern::Least))
                            .chain([(schema, Pattern::OddLast)]),
                    );
                    2
                }
                _ => continue,
            };
            input = self.shortened(&input, schema, factor).unwrap_or(input);
        }
        walk::each(self, &mut input, &mut |schema, value, scope| {
            let own = shapings.iter().find(|it| it.schema == schema.id() && it.is_structure());
            let (Some(own), Kind::List(list), Value::List(items)) = (own, &schema.kind, value)
            else {
                return;
            };
            let shaped = match own.shape {
                Shape::Maze { open, winds } => mazes::maze(list, items, (open, winds), scope),
                Shape::Roads(roads) => {
                    patterns.extend(self.vertices().zip([Pattern::Least, Pattern::Greatest]));
                    roads.edges(list, items, scope)
                }
                Shape::Spans => return patterns.extend(spans(&list.item)),
                Shape::Column(_) | Shape::Shorter(_) | Shape::Needle => None,
            };
            shaped.into_iter().for_each(|shaped| *items = shaped);
        });
        patterns.extend(shapings.iter().filter_map(|it| match it.shape {
            Shape::Column(pattern) => Some((it.schema, pattern)),
            _ => None,
        }));
        if !patterns.is_empty() {
            input = self.patterned(&input, &patterns);
        }
        columns::mended(self, input)
    }

    /// The fields that name one vertex each, as the start and the goal of a path do.
    fn vertices(&self) -> impl Iterator<Item = Id> {
        let is_vertex = |it: &&Schema| matches!(&it.kind, Kind::Int(int) if int.position_in.is_some() && !int.sets_length);
        self.record.members.iter().map(|member| &member.schema).filter(is_vertex).map(Schema::id)
    }

    /// The last pattern for a schema counts.
    fn patterned(&self, input: &[Value], patterns: &[(Id, Pattern)]) -> Vec<Value> {
        let pattern = |dial: &Dial| patterns.iter().rposition(|it| it.0 == dial.schema);
        let mut counts = vec![0; patterns.len()];
        if patterns.iter().any(|it| it.1.needs_count()) {
            columns::dials(self, input).iter().filter_map(pattern).for_each(|it| counts[it] += 1);
        }
        let places = vec![Cell::new(0); patterns.len()];
        columns::turned(self, input, |index, dial| {
            let Some(number) = pattern(dial) else { return dial.value };
            let place = places[number].replace(places[number].get() + 1);
            patterns[number].1.value(dial.steps, index, (place, counts[number].max(place + 1)))
        })
    }
}

/// In each kind of row, integers go in pairs of a least and a greatest, if there is a pair. A pair
/// has one upper bound, and the rest keep their values.
fn spans(item: &Schema) -> Vec<(Id, Pattern)> {
    let mut patterns = Vec::new();
    for (_, row) in item.rows() {
        let ints =
            Vec::from_iter(row.members.iter().filter_map(|member| match &member.schema.kind {
                Kind::Int(int) if !int.sets_length => Some((member.schema.id(), &int.bounds)),
                _ => None,
            }));
        for (at, &(first, bounds)) in ints.iter().enumerate() {
            let is_free = |id: Id| patterns.iter().all(|it: &(Id, Pattern)| it.0 != id);
            let is_end = |it: &&(Id, &Bounds)| {
                is_free(it.0)
                    && (it.1.hi == bounds.hi
                        || it.1.lo.references().iter().any(|it| it.id == first))
            };
            if let Some(&(last, _)) = ints[at + 1..].iter().find(is_end).filter(|_| is_free(first))
            {
                patterns.extend([(first, Pattern::Least), (last, Pattern::Greatest)]);
            }
        }
    }
    patterns
}
