//! What the names in a snippet stand for: `nums[i]`, `grid[i].length`, `ui`, `n`, `Node.val`.

use std::collections::{BTreeMap, BTreeSet};

use crate::import::fact::{Expr, Fact, Kind, Measure, Place, Quantity, Step};
use crate::import::formula::{Chain, Name, Piece, Sentence, Term};
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::Type;

/// A name with its subscripts, for use in patterns.
pub const REFERENCE: &str = r"[A-Za-z_][A-Za-z0-9_]*(?:\[[^\[\]]*\])*(?:\.(?:length|val))?";

/// The most things that one term may stand for.
const MAX_MEANINGS: usize = 16;

pub struct Names<'a> {
    pub table: &'a Table,
    pub kinds: &'a [Fact],
    /// A name may stand for several things, as `ui` does in both `edges` and `queries`.
    pub meanings: BTreeMap<String, Vec<Expr>>,
    /// The lists that have a fixed number of members.
    pub rows: BTreeSet<Place>,
    /// The index of a list's first item.
    pub first_index: i128,
}

/// A parsed snippet. The formula reader knows only names of letters, so each word is `v_k`, where
/// `k` is its position in `words`, and `.length` is a last index.
pub struct Snippet {
    pub piece: Piece,
    words: Vec<String>,
}

impl Snippet {
    pub fn parse(text: &str) -> Option<Self> {
        let is_code = pattern!(r"^[A-Za-z0-9_ \[\]().,+*/%^<>=!|-]+$").is_match(text);
        let text = pattern!(r"\.(?:length|size)\b(?:\(\))?").replace_all(text, "[length]");
        let text = pattern!(r"\bfloor\b|Math\.").replace_all(&text, "");
        let text = text.replace(".val", "[val]");
        let text = pattern!(r"\bsum\(([^()]*)\)").replace_all(&text, "(Σ($1))");
        let text = pattern!(r"\babs\(([^()]*)\)").replace_all(&text, "|$1|");
        let text = pattern!(r"\^([A-Za-z]\w*)").replace_all(&text, "^{$1}");
        let mut words = Vec::new();
        let word = pattern!(r"[0-9]e[0-9]|(?:min|max)\(|([A-Za-z_][A-Za-z0-9_]*)");
        let text = word.replace_all(&text, |found: &regex::Captures| match found.get(1) {
            Some(word) => {
                let known = words.iter().position(|it| it == word.as_str());
                words.extend(known.is_none().then(|| word.as_str().to_owned()));
                format!("v_{{{}}}", known.unwrap_or(words.len() - 1))
            }
            None => found[0].to_owned(),
        });
        let sentence = Sentence::new(&format!("${text}$"));
        let mark = sentence.text.parse().ok().filter(|_| is_code)?;
        Some(Self { piece: sentence.piece(mark)?.clone(), words })
    }

    pub fn chain(&self) -> Option<&Chain> {
        if let Piece::Chain(chain) = &self.piece { Some(chain) } else { None }
    }

    /// A name's word, and its subscripts.
    pub fn split<'t>(&self, name: &'t Name) -> Option<(&str, &'t [Term])> {
        let (first, indices) = name.indices.split_first()?;
        Some((self.words.get(usize::try_from(first.as_number()?).ok()?)?, indices))
    }

    /// The word, if `term` is one with no subscript.
    pub fn word(&self, term: &Term) -> Option<&str> {
        self.split(term.as_name()?).filter(|it| it.1.is_empty()).map(|it| it.0)
    }
}

impl<'a> Names<'a> {
    pub fn new(table: &'a Table, kinds: &'a [Fact]) -> Self {
        let mut names =
            Self { table, kinds, meanings: BTreeMap::new(), rows: BTreeSet::new(), first_index: 0 };
        for (field, name) in table.names.iter().enumerate() {
            names.bind(name.trim_matches('_'), Place::field(field).value().into());
        }
        for list in [Kind::Tree, Kind::Linked]
            .into_iter()
            .flat_map(|it| names.of_kind(it))
            .collect::<Vec<_>>()
        {
            for word in ["Node", "node", "TreeNode", "ListNode"] {
                if !table.names.iter().any(|it| it == word) {
                    names.bind(word, list.value().into());
                }
            }
        }
        names
    }

    pub fn bind(&mut self, word: &str, meaning: Expr) {
        let meanings = self.meanings.entry(word.to_owned()).or_default();
        if !meanings.contains(&meaning) && meanings.len() < MAX_MEANINGS {
            meanings.push(meaning);
        }
    }

    pub fn of_kind(&self, wanted: Kind) -> Vec<Place> {
        let places = self.kinds.iter().filter_map(|it| match it {
            Fact::Is(place, kind) if *kind == wanted => Some(place.clone()),
            _ => None,
        });
        places.collect()
    }

    pub fn fields(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.table.names.len()).map(Place::field)
    }

    pub fn is_text(&self, place: &Place) -> bool {
        self.table.type_at(place) == Some(&Type::Str)
    }

    /// What the snippet `text` stands for, if it is one term.
    pub fn exprs_of(&self, text: &str) -> Option<Vec<Expr>> {
        let snippet = Snippet::parse(text)?;
        let Piece::Term(term) = &snippet.piece else { return None };
        self.exprs(&snippet, term, 0)
    }

    /// The places that `text` names. A string's letter stands for the string.
    pub fn places_of(&self, text: &str) -> Option<Vec<Place>> {
        let place = |expr| match expr {
            Expr::Of(Quantity { place, measure: Measure::Value }) => Some(place),
            _ => None,
        };
        self.exprs_of(text)?.into_iter().map(place).collect()
    }

    /// Each thing that `term` stands for. The item at hand is that of the index `i + offset`.
    pub fn exprs(&self, snippet: &Snippet, term: &Term, offset: i128) -> Option<Vec<Expr>> {
        match term {
            Term::Number(number) => Some(vec![Expr::Number(*number)]),
            Term::Name(name) => {
                let (word, indices) = snippet.split(name)?;
                let index = |it: &Expr| self.subscript(snippet, it.clone(), indices, offset);
                let found = Vec::from_iter(self.meanings.get(word)?.iter().filter_map(index));
                (!found.is_empty()).then_some(found)
            }
            Term::Sum(item) => {
                let [Expr::Of(item)] = &self.exprs(snippet, item, 0)?[..] else { return None };
                let list = Place::field(item.place.field);
                let is_flat = self.table.type_at(&list.each()) == Some(&Type::Int);
                is_flat.then(|| vec![Quantity { place: list, measure: Measure::Sum }.into()])
            }
            Term::Binary(operator, a, b) => {
                let (a, b) = (self.exprs(snippet, a, offset)?, self.exprs(snippet, b, offset)?);
                let both = pairs(&a, &b).into_iter().take(MAX_MEANINGS);
                Some(both.map(|(a, b)| Expr::binary(*operator, a.clone(), b.clone())).collect())
            }
            _ => None,
        }
    }

    /// The letter that counts in an index such as `i + 1`, and what is added to it.
    pub fn counter<'s>(&self, snippet: &'s Snippet, index: &Term) -> Option<(&'s str, i128)> {
        let (base, offset) = index.split();
        let word = snippet.word(base)?;
        let is_free = !self.meanings.contains_key(word) && word != "length";
        (is_free || ["i", "j", "val"].contains(&word)).then_some((word, offset))
    }

    fn subscript(
        &self,
        snippet: &Snippet,
        of: Expr,
        indices: &[Term],
        offset: i128,
    ) -> Option<Expr> {
        let Some((index, rest)) = indices.split_first() else { return Some(of) };
        let Expr::Of(Quantity { place, measure: measure @ (Measure::Value | Measure::Previous) }) =
            of
        else {
            return None;
        };
        let (table, is_field) = (self.table, place.path.is_empty());
        let is_length = |index: &Term| snippet.word(index) == Some("length");
        let first = if is_field { self.first_index } else { 0 };
        let next = match (
            self.counter(snippet, index),
            index.as_number().map(|it| it.saturating_sub(first)),
        ) {
            _ if is_length(index) => {
                (measure == Measure::Value && table.has_length(&place)).then(|| place.length())?
            }
            (Some((_, 0)), _) if self.is_text(&place) && offset == 0 => Quantity { place, measure },
            // A member with an index, as in `start[i + 1]`.
            (Some((_, own)), _)
                if matches!(place.path[..], [Step::Each, Step::At(_)])
                    && !table.is_list(&place) =>
            {
                Quantity { place, measure: neighbour(own, offset)? }
            }
            _ if !table.is_list(&place) => return None,
            (Some((_, own)), _) if is_field => {
                Quantity { place: place.each(), measure: neighbour(own, offset)? }
            }
            (Some((_, 0)), _) => Quantity { place: place.each(), measure },
            (_, Some(0)) if is_field && rest.first().is_some_and(is_length) => place.each().value(),
            (_, Some(at @ 0..100)) if !is_field || self.rows.contains(&place) => {
                Quantity { place: place.then(Step::At(at as usize)), measure }
            }
            (_, Some(at @ 0..100)) if rest.is_empty() => {
                Quantity { place, measure: Measure::Item(at as i64) }
            }
            _ => return None,
        };
        self.subscript(snippet, next.into(), rest, offset)
    }
}

fn neighbour(own: i128, offset: i128) -> Option<Measure> {
    match offset.checked_sub(own)? {
        0 => Some(Measure::Value),
        1 => Some(Measure::Previous),
        _ => None,
    }
}

/// The meanings that go together. In `ui != vi`, those are the members of one list.
pub fn pairs<'e>(a: &'e [Expr], b: &'e [Expr]) -> Vec<(&'e Expr, &'e Expr)> {
    let list = |expr: &Expr| {
        expr.quantities().iter().find(|it| !it.place.path.is_empty()).map(|it| it.place.field)
    };
    let all = Vec::from_iter(a.iter().flat_map(|a| b.iter().map(move |b| (a, b))));
    let is_close = |(a, b): &(&Expr, &Expr)| list(a).is_some() && list(a) == list(b);
    if all.iter().any(is_close) { all.into_iter().filter(is_close).collect() } else { all }
}
