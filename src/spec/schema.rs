//! A description after parsing: a tree of schemas, with every name resolved.
//!
//! Permutations, grids, trees, graphs and calls are lists with an extra [`Rule`], so reading,
//! printing and shrinking know little of them.

use super::alphabet::Alphabet;
use super::bigint::BigRange;
use super::error::Span;
use super::expr::Expr;
use super::rules::{Cap, Key, Order, Rule};
use super::scope::{Id, Reference, Scope};
use super::steps::Steps;
use crate::model::{Type, Value};

#[derive(Clone, Debug)]
pub struct Schema {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Const(Value),
    Int(Int),
    Float(Float),
    Bool,
    Str(Str),
    /// One letter, which has no length to count. In a grid it has the grid's `once` and `some`.
    Char(Str),
    Text(Template),
    OneOf(Vec<Schema>),
    Pick(Pick),
    List(Box<List>),
    Record(Record),
}

/// A range with both ends included.
#[derive(Clone, Debug)]
pub struct Bounds {
    pub lo: Expr,
    pub hi: Expr,
    /// As the description spells it.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Int {
    pub bounds: Bounds,
    pub step: i64,
    /// A length depends on it, so it follows the size that is asked for and not the style.
    pub sets_length: bool,
    /// Other integers are positions among this many things, such as vertices.
    pub is_count: bool,
    /// It is a position in that list or count, whose first position is the number given.
    pub position_in: Option<(Id, i64)>,
}

#[derive(Clone, Debug)]
pub struct Float {
    pub bounds: Bounds,
    pub decimals: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Length {
    pub bounds: Bounds,
    pub never_zero: bool,
    /// It counts the vertices but the root of a list of parents, so item 0 is about vertex 1.
    pub skips_root: bool,
}

#[derive(Clone, Debug)]
pub struct Str {
    pub alphabet: Alphabet,
    /// The `once` letters, which the alphabet lacks.
    pub marks: Vec<char>,
    /// The letters that occur at least once.
    pub some: Vec<char>,
    pub len: Length,
    pub distinct: bool,
    pub role: Role,
}

/// What a string is, beyond its letters.
#[derive(Clone, Debug)]
pub enum Role {
    Plain,
    /// The grid counts `marks` and `some` over all its rows, and may have a letter for its diagonal.
    GridRow {
        diagonal: Option<char>,
    },
    /// Balanced. The alphabet has each opening bracket, and then its partner.
    Brackets,
    /// A decimal integer, whose length leaves out the sign.
    Number(Box<BigRange>),
}

#[derive(Clone, Debug)]
pub struct Template {
    /// The text before each hole, and then the text after the last.
    pub pieces: Vec<String>,
    pub holes: Record,
    /// For each hole, the width to which an integer is padded with zeros.
    pub widths: Vec<usize>,
    /// As the description spells it.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Pick {
    pub source: Reference,
    pub ty: Type,
    pub spacing: Spacing,
    /// A solution gets the tree's node that has this value.
    pub is_node: bool,
}

/// What a string needs of the line that holds it, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    /// Never empty, and no spaces.
    Word,
    /// Never empty, and spaces only inside.
    Words,
    /// May be empty, but has no space at either end.
    MaybeEmpty,
    /// Every space counts.
    Verbatim,
}

#[derive(Clone, Debug)]
pub struct List {
    pub item: Schema,
    pub len: Length,
    /// Each item starts a line of its own.
    pub per_line: bool,
    /// It is written without its [needless count](Self::has_needless_count).
    pub omits_count: bool,
    /// A solution gets it as a chain of nodes.
    pub is_linked: bool,
    pub distinct: bool,
    pub order: Option<Order>,
    pub caps: Vec<Cap>,
    pub rule: Rule,
    /// The member of each row that `order` is about, if it is not about whole items.
    pub sort_key: Option<Key>,
    /// Each differs from row to row.
    pub keys: Vec<Key>,
    /// Earlier lists with which it shares no item, and their names.
    pub apart: Vec<(Reference, String)>,
    pub frame: Option<Frame>,
}

/// What an item can see of its list. The scope at `level` holds its index, and then the previous
/// item if there is one. For `conditions`, the next level holds the item itself.
#[derive(Clone, Debug)]
pub struct Frame {
    pub level: usize,
    pub index: Id,
    pub has_prev: bool,
    pub conditions: Vec<Condition>,
    /// As for a [`Member`].
    pub hints: Vec<Expr>,
    /// The integers through which an item limits the next, each with its place in the row.
    pub chain: Vec<(Option<usize>, Id)>,
}

/// Named parts in order: the whole input, one of `cases`, a `row`, or the holes of a `text`.
#[derive(Clone, Debug)]
pub struct Record {
    /// How many records enclose this one.
    pub level: usize,
    pub members: Vec<Member>,
    /// Its members lie on lines as the description's do, where a row's share one.
    pub is_block: bool,
}

#[derive(Clone, Debug)]
pub struct Member {
    /// Empty for an unnamed item of a row.
    pub name: String,
    pub schema: Schema,
    pub starts_line: bool,
    /// The conditions that can be decided once this member has its value.
    pub conditions: Vec<Condition>,
    /// What later rules imply for this integer. Only generation heeds them, to avoid dead ends.
    pub hints: Vec<Expr>,
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub test: Expr,
    pub text: String,
    pub span: Span,
}

impl Schema {
    pub fn id(&self) -> Id {
        self.span.start
    }

    /// The type of its values, and whether that is the whole truth: a row that mixes types has
    /// no array type, and counts as a list of strings.
    pub fn ty(&self) -> (Type, bool) {
        match &self.kind {
            Kind::Int(_) | Kind::Const(Value::Int(_)) => (Type::Int, true),
            Kind::Float(_) | Kind::Const(Value::Float(_)) => (Type::Float, true),
            Kind::Bool | Kind::Const(Value::Bool(_)) => (Type::Bool, true),
            Kind::Str(_) | Kind::Char(_) | Kind::Text(_) | Kind::Const(_) => (Type::Str, true),
            Kind::Pick(pick) => (pick.ty.clone(), true),
            Kind::OneOf(choices) => common_type(choices.iter()),
            Kind::List(list) => {
                let (item, uniform) = list.item.ty();
                (Type::list(item), uniform)
            }
            Kind::Record(record) => {
                let (item, uniform) = common_type(record.members.iter().map(|m| &m.schema));
                (Type::list(item), uniform)
            }
        }
    }

    /// This row, or the rows that it chooses from, each with its id.
    pub fn rows(&self) -> Vec<(Id, &Record)> {
        match &self.kind {
            Kind::Record(row) => vec![(self.id(), row)],
            Kind::OneOf(choices) => choices.iter().flat_map(Self::rows).collect(),
            _ => Vec::new(),
        }
    }

    /// Calls `visit` on this schema and every schema inside it.
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut Schema)) {
        visit(self);
        match &mut self.kind {
            Kind::OneOf(choices) => choices.iter_mut().for_each(|choice| choice.visit(visit)),
            Kind::List(list) => list.item.visit(visit),
            Kind::Record(record) | Kind::Text(Template { holes: record, .. }) => {
                record.visit(visit)
            }
            _ => {}
        }
    }
}

impl List {
    pub fn is_binary_tree(&self) -> bool {
        matches!(self.rule, Rule::BinaryTree(_))
    }

    /// The letters of a grid, whether its rows are strings or lists of `char`.
    pub fn grid_letters(&self) -> Option<&Str> {
        match &self.item.kind {
            Kind::Str(string) => Some(string),
            Kind::List(row) => match &row.item.kind {
                Kind::Char(letters) => Some(letters),
                _ => None,
            },
            _ => None,
        }
    }

    /// The lengths that the rows of a grid may have.
    pub fn grid_width(&self) -> Option<&Length> {
        match &self.item.kind {
            Kind::Str(string) => Some(&string.len),
            Kind::List(row) => Some(&row.len),
            _ => None,
        }
    }
}

impl Record {
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut Schema)) {
        self.members.iter_mut().for_each(|member| member.schema.visit(visit));
    }
}

fn common_type<'a>(schemas: impl Iterator<Item = &'a Schema>) -> (Type, bool) {
    schemas
        .map(Schema::ty)
        .reduce(|a, b| match (&a.0, &b.0) {
            _ if a.0 == b.0 => (a.0, a.1 && b.1),
            (Type::List(_), Type::List(_)) => (Type::list(Type::Str), false),
            _ => (Type::Str, false),
        })
        .unwrap_or((Type::Str, false))
}

impl Bounds {
    /// Whether earlier fields decide the one value that it allows.
    pub fn is_exact(&self) -> bool {
        self.lo == self.hi
    }

    pub fn is_constant(&self) -> bool {
        self.lo.references().is_empty() && self.hi.references().is_empty()
    }
}

impl Int {
    /// The values allowed here, unless there are none.
    pub fn steps(&self, scope: &Scope) -> Option<Steps> {
        Steps::new(self.bounds.lo.int(scope)?, self.bounds.hi.int(scope)?, self.step)
    }
}

impl Float {
    pub fn range(&self, scope: &Scope) -> Option<(f64, f64)> {
        Some((self.bounds.lo.float(scope)?, self.bounds.hi.float(scope)?))
    }

    /// The values that are generated here, as whole multiples of one over the scale returned.
    pub fn ticks(&self, scope: &Scope) -> Option<(Steps, f64)> {
        let (lo, hi) = self.range(scope)?;
        let fits = |decimals: &i32| lo.abs().max(hi.abs()) * 10f64.powi(*decimals) < 1e15;
        let varied = |decimals: &i32| (hi - lo) * 10f64.powi(*decimals) >= 1000.0;
        let wanted = self.decimals.map_or((6..15).find(varied).unwrap_or(15), |d| d as i32);
        let scale = 10f64.powi((0..=wanted).rev().find(fits).unwrap_or(0));
        let (mut first, mut last) = ((lo * scale).round() as i128, (hi * scale).round() as i128);
        first = first.saturating_add(i128::from((first as f64) / scale < lo));
        last = last.saturating_sub(i128::from((last as f64) / scale > hi));
        Some((Steps::new(first, last, 1)?, scale))
    }
}

impl Str {
    pub fn new(alphabet: Alphabet, len: Length, role: Role) -> Self {
        Self { alphabet, marks: Vec::new(), some: Vec::new(), len, distinct: false, role }
    }

    /// Its length as the description counts it.
    pub fn measure(&self, text: &str) -> usize {
        let is_signed = matches!(self.role, Role::Number(_)) && text.starts_with('-');
        text.chars().count() - usize::from(is_signed)
    }

    pub fn allows(&self, letter: char) -> bool {
        self.alphabet.position(letter).is_some()
            || self.marks.contains(&letter)
            || matches!(self.role, Role::GridRow { diagonal } if diagonal == Some(letter))
            || matches!((&self.role, letter), (Role::Number(_), '-'))
    }
}

impl Length {
    /// The lengths allowed here, unless there are none.
    pub fn steps(&self, scope: &Scope) -> Option<Steps> {
        Steps::new(self.bounds.lo.int(scope)?.max(0), self.bounds.hi.int(scope)?, 1)
    }
}
