//! What the names of a formula stand for in a layout.

use crate::import::fact::{Expr, Measure, Operator, Place, Quantity, Step};
use crate::import::formula::{Name, Term};
use crate::import::layout::Binding;
use crate::import::table::Table;
use crate::model::Type;

/// The names as one line of the statement uses them.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub table: &'a Table,
    pub bindings: &'a [Binding],
    /// The names that the statement has for lengths, as in `|S| = N`.
    pub lengths: &'a [(String, Place)],
    /// The names that some relation of the statement bounds.
    pub bounded: &'a [&'a Name],
    pub line: usize,
    /// The kinds of query that the line is about. Empty for all.
    pub tags: &'a [String],
    /// A name may stand for several values: `x` in each kind of query, `x_i` for `x_1` and `x_2`.
    /// This is the tag or the label of the one that is meant.
    pub key: Option<&'a str>,
    /// The formula has dots, so `a_1` stands for any item.
    pub has_dots: bool,
    /// The largest `k` in an index `i + k`. That item is the one at hand.
    pub offset: i128,
}

/// Which items of a list an index picks.
#[derive(Clone, PartialEq)]
pub enum Index {
    Each,
    Previous,
    /// From 0, or from the end if it is negative.
    At(i64),
}

pub fn depth(binding: &Binding) -> usize {
    binding.place.path.iter().filter(|it| **it == Step::Each).count()
}

/// A name for a value that the statement may not name.
pub fn handle(binding: usize) -> Term {
    Term::name(&format!("@{binding}"))
}

impl<'a> Names<'a> {
    /// All the values that `name` may stand for, whatever the key.
    fn candidates(&self, name: &Name) -> Vec<&'a Binding> {
        if let Some(number) = name.base.strip_prefix('@') {
            return number
                .parse()
                .ok()
                .and_then(|it: usize| self.bindings.get(it))
                .into_iter()
                .collect();
        }
        let in_scope = |it: &&Binding| {
            self.tags.is_empty() || it.tag.as_ref().is_none_or(|tag| self.tags.contains(tag))
        };
        let all = self.bindings.iter().filter(|it| it.slot.base == name.base).filter(in_scope);
        let rank = |it: &Binding| {
            let rest = Name {
                base: String::new(),
                indices: name.indices.iter().skip(depth(it)).cloned().collect(),
            };
            let is_exact = rest.label().as_ref() == Some(&it.slot.label);
            let is_alike = (depth(it) == 0 || it.tag.is_some() && it.slot.label.is_empty())
                == name.indices.is_empty();
            let is_labelled =
                name.label().as_ref() == Some(&it.slot.label) && !it.slot.label.is_empty();
            // Rows may take the names of earlier rows, and a line speaks of the latest.
            let brought = it
                .slot
                .origin
                .map(|it| it.0)
                .filter(|&line| line <= self.line && it.slot.label.is_empty());
            (is_labelled, is_exact && is_alike, is_exact, !it.slot.label.is_empty(), brought)
        };
        let best = all.clone().map(rank).max();
        let is_fixed = name.indices.iter().all(|it| it.as_number().is_some())
            && !name.indices.is_empty()
            && !self.has_dots;
        let is_another =
            |it: &Binding| is_fixed && depth(it) == 0 && !it.slot.label.is_empty() && !rank(it).0;
        all.filter(|it| Some(rank(it)) == best && !is_another(it)).collect()
    }

    fn key_of(binding: &Binding) -> &str {
        binding.tag.as_ref().unwrap_or(&binding.slot.label)
    }

    pub fn knows(&self, name: &Name) -> bool {
        !self.candidates(name).is_empty() || self.named_length(name).is_some()
    }

    fn named_length(&self, name: &Name) -> Option<Quantity> {
        let is_meant = |it: &&(String, Place)| name.indices.is_empty() && it.0 == name.base;
        self.lengths.iter().find(is_meant).map(|it| it.1.length())
    }

    /// These names once for each thing that `terms` stand for.
    pub fn instances<'t>(&self, terms: impl IntoIterator<Item = &'t Term>) -> Vec<Self> {
        let several = terms
            .into_iter()
            .flat_map(Term::names)
            .map(|it| self.candidates(it))
            .filter(|it| it.len() > 1);
        let mut keys: Vec<&str> = several.flatten().map(Self::key_of).collect();
        keys.sort_unstable();
        keys.dedup();
        if keys.is_empty() {
            vec![*self]
        } else {
            keys.into_iter().map(|key| Self { key: Some(key), ..*self }).collect()
        }
    }

    pub fn binding(&self, name: &Name) -> Option<&'a Binding> {
        match self.candidates(name)[..] {
            [only] => Some(only).filter(|it| {
                it.tag.is_none()
                    || self.key.is_none_or(|key| {
                        self.bindings.iter().all(|it| it.tag.as_deref() != Some(key))
                            || Self::key_of(it) == key
                    })
            }),
            ref several => several.iter().copied().find(|it| Some(Self::key_of(it)) == self.key),
        }
    }

    /// Each value that a subject stands for.
    pub fn bindings_of(&self, term: &Term) -> Vec<&'a Binding> {
        term.as_name().map(|name| self.candidates(name)).unwrap_or_default()
    }

    pub fn is_text(&self, binding: &Binding) -> bool {
        self.table.type_at(&binding.place) == Some(&Type::Str)
    }

    /// Whether `name` is a letter of a string, as `S_i` is of `S`.
    pub fn is_letter(&self, name: &Name, binding: &Binding) -> bool {
        self.is_text(binding)
            && binding.slot.label.is_empty()
            && name.indices.len() > depth(binding)
    }

    /// The letter that counts in an index such as `i + 1`, and what is added to it.
    pub fn counter<'t>(&self, index: &'t Term) -> Option<(&'t Name, i128)> {
        let (base, offset) = index.split();
        let is_free = |name: &&Name| {
            name.indices.is_empty() && (name.is_counter() || name.base == "k" || !self.knows(name))
        };
        Some((base.as_name().filter(is_free)?, offset))
    }

    /// What the indices of `name` pick from the lists around its value.
    pub fn index(&self, name: &Name, binding: &Binding) -> Option<Index> {
        let own = &name.indices
            [..name.indices.len().min(depth(binding) + usize::from(self.is_letter(name, binding)))];
        let is_labelled = name.label().as_ref() == Some(&binding.slot.label);
        let Some((first, inner)) = own.split_first().filter(|_| !self.has_dots && !is_labelled)
        else {
            return Some(Index::Each);
        };
        let is_plain = |index: &Term| {
            self.counter(index).is_some_and(|it| it.1 == 0 && Some(it.0) != first.as_name())
        };
        inner.iter().all(is_plain).then_some(())?;
        match (self.counter(first), &binding.ends) {
            (_, Some((_, last)))
                if last == first && !first.as_name().is_some_and(Name::is_counter) =>
            {
                Some(Index::At(-1))
            }
            (Some((_, offset)), _) if offset == self.offset => Some(Index::Each),
            (Some((_, offset)), _) => (offset == self.offset.checked_sub(1)? && inner.is_empty())
                .then_some(Index::Previous),
            (None, ends) => Some(Index::At(
                first
                    .as_number()?
                    .checked_sub(ends.as_ref().map_or(1, |it| it.0))?
                    .try_into()
                    .ok()?,
            )),
        }
    }

    /// The place of every value that `name` runs through.
    pub fn place(&self, name: &Name) -> Option<&'a Place> {
        let binding = self.binding(name)?;
        (self.index(name, binding)? == Index::Each && !self.is_letter(name, binding))
            .then_some(&binding.place)
    }

    fn number(&self, name: &Name) -> Option<Expr> {
        if let Some(length) = self.named_length(name) {
            return Some(length.into());
        }
        let Some(binding) = self.binding(name) else {
            // As in `HW`.
            let mut factors = name
                .base
                .chars()
                .map(|it| self.binding(&Name::plain(&it.to_string())).filter(|it| depth(it) == 0));
            let first =
                factors.next().filter(|_| name.indices.is_empty() && name.base.len() > 1)??;
            return factors.try_fold(first.place.value().into(), |product, factor| {
                Some(Expr::binary(Operator::Multiply, product, factor?.place.value().into()))
            });
        };
        let place = binding.place.clone();
        matches!(self.table.type_at(&place)?, Type::Int | Type::Float).then_some(())?;
        // A number has no items, so what looks like an index is a flattened power.
        if let (0, "", [Term::Number(exponent)]) =
            (depth(binding), &*binding.slot.label, &name.indices[..])
        {
            return (2..=3).contains(exponent).then(|| {
                Expr::binary(Operator::Power, place.value().into(), Expr::Number(*exponent))
            });
        }
        Some(Expr::Of(match self.index(name, binding)? {
            Index::Each => place.value(),
            Index::Previous if depth(binding) == 1 => {
                Quantity { place, measure: Measure::Previous }
            }
            Index::At(at) if place.path == [Step::Each] => {
                Quantity { place: Place::field(place.field), measure: Measure::Item(at) }
            }
            _ => return None,
        }))
    }

    /// `|x|`, if that is a length.
    pub fn length(&self, name: &Name) -> Option<Quantity> {
        let place = self.place(name)?;
        let binding = self.binding(name)?;
        let is_list =
            name.indices.is_empty() && !name.base.starts_with('@') && place.path == [Step::Each];
        match place.parent() {
            _ if self.is_text(binding) => Some(place.length()),
            Some((list, _)) if is_list => Some(list.length()),
            _ => None,
        }
    }

    /// `list` is the value whose index a bare `i` is.
    pub fn expr(&self, term: &Term, list: Option<&Binding>) -> Option<Expr> {
        match term {
            Term::Number(number) => Some(Expr::Number(*number)),
            Term::Name(name)
                if !self.knows(name) && name.base.len() == 1 && name.indices.is_empty() =>
            {
                let first = list?.ends.as_ref()?.0;
                Some(Expr::from(list?.place.position()).plus(first - self.offset))
            }
            Term::Name(name) => self.number(name),
            Term::Bars(inner) => self.length(inner.as_name()?).map(Expr::Of),
            Term::Binary(operator, a, b) => {
                let expr = Expr::binary(*operator, self.expr(a, list)?, self.expr(b, list)?);
                // What is constant and still no number has overflowed.
                (matches!(expr, Expr::Number(_)) || !expr.quantities().is_empty()).then_some(expr)
            }
            _ => None,
        }
    }
}
