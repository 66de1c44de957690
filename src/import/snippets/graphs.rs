//! Sentences on a graph, which rarely name the list that holds it.

use super::names::Names;
use crate::import::fact::{Claim, Expr, Fact, Graph, Place, Step, Trait};
use crate::import::pattern::pattern;
use crate::model::{Type, Value};

pub struct Graphs<'a> {
    pub names: &'a Names<'a>,
    /// Those of the comparisons, which tell how many vertices there are.
    pub claims: &'a [Claim],
    pub is_directed: bool,
    /// The story has each edge of a tree lead from a parent to its child.
    pub has_parents: bool,
}

pub fn has_parents(story: &[String]) -> bool {
    let cue = pattern!(concat!(
        r"is the (?:direct )?(?:parent|boss|supervisor) of|\[par(?:ent)?i?, ",
        r"|\bdirected edge"
    ));
    story.iter().any(|it| cue.is_match(it))
}

pub fn is_directed(story: &[String]) -> bool {
    let says = |pattern: &regex::Regex| story.iter().any(|it| pattern.is_match(it));
    says(pattern!(r"(?i)\b(?:directed|one-way|uni-?directional|DAG|prerequisites?)\b"))
        && !says(pattern!(r"(?i)undirected|bi-?directional|two-way"))
}

/// What the clause says of a graph, if that is all that it says.
fn traits(clause: &str) -> Option<Vec<Trait>> {
    let clause = clause.to_lowercase();
    let phrases = [
        (pattern!(r"(?:valid |rooted |undirected )*trees?\b"), Trait::Tree),
        (pattern!(r"acyclic|\bdag\b|(?:no|not \w+(?: any)?) cycles"), Trait::Acyclic),
        (
            pattern!(r"self[- ]?(?:loops?|edges?)|(?:edge|road) (?:from|to) \w* ?itself"),
            Trait::NoLoops,
        ),
        (
            pattern!(concat!(
                r"(?:repeated|duplicated?|multiple|parallel) (?:edges|roads|connections",
                r"|flights|highways)|at most one (?:direct )?(?:edge|road|connection|highway",
                r"|flight)"
            )),
            Trait::NoRepeats,
        ),
        (
            pattern!(concat!(
                r"\bconnected\b|(?:can reach|travel between|reachable from) (?:any|every)",
                r"|path between (?:any|every|each)"
            )),
            Trait::Connected,
        ),
    ];
    let (mut rest, mut found) = (clause.clone(), Vec::new());
    for (phrase, meaning) in phrases.into_iter().filter(|it| it.0.is_match(&clause)) {
        rest = phrase.replace_all(&rest, " ").into_owned();
        found.push(meaning);
    }
    let filler = pattern!(concat!(
        r"^(?:the|an?|given|input|graph|is|are|there|will|be|that|and|or|of|in|by|to",
        r"|from|subordination|relationships|structure|no|not|does|do|any",
        r"|contains?|has|have|represents?|represented|forms?|edges[0-9]?|parents?|par",
        r"|roads|connections|directed|undirected",
        r"|between|connecting|each|every|pair|two|other|you|may|(?:vertice|node",
        r"|intersection|citie|room|server)s?|city|vertex|)$"
    ));
    let needs_denial = found.contains(&Trait::NoLoops) || found.contains(&Trait::NoRepeats);
    let is_denied = pattern!(r"\bnot?\b|at most one").is_match(&clause);
    (!found.is_empty()
        && rest.split([' ', ',']).all(|it| filler.is_match(it))
        && (is_denied || !needs_denial))
        .then_some(found)
}

impl Graphs<'_> {
    /// The facts, and whether they are all that the clause says. `None` if it is about no graph.
    pub fn read(&self, clause: &str) -> Option<(Vec<Fact>, bool)> {
        let table = self.names.table;
        let has_ends = |it: &Place| {
            table.type_at(&it.each().each()) == Some(&Type::Int)
                && table.seen(&it.each().length()).is_none_or(|it| it.0 == it.1 && it.0 > 1)
                && (self.names.rows.contains(&it.each())
                    || table.names[it.field].starts_with("edge"))
        };
        let is_parents = |it: &Place| {
            table.type_at(&it.each()) == Some(&Type::Int)
                && pattern!("^(?:par|parents?|manager|prev[A-Z].*)$")
                    .is_match(&table.names[it.field])
        };
        let lists = Vec::from_iter(self.names.fields().filter(|it| has_ends(it) || is_parents(it)));
        let is_named =
            |it: &&Place| clause.split([' ', ',']).any(|word| word == table.names[it.field]);
        let is_of_edges = |it: &&Place| table.names[it.field].starts_with("edge");
        let mut meant = Vec::from_iter(lists.iter().filter(is_named));
        if meant.is_empty() {
            meant = lists.iter().filter(is_of_edges).collect();
        }
        if meant.is_empty() {
            meant.push(lists.first()?);
        }
        let traits = traits(clause)?;
        let facts =
            meant.into_iter().flat_map(|list| traits.iter().map(|&it| self.facts(list, it)));
        let facts =
            Vec::from_iter(facts.map(|it| it.filter(|it| it.iter().all(|it| table.keeps(it)))));
        let is_whole = facts.iter().all(Option::is_some);
        let mut facts = Vec::from_iter(facts.into_iter().flatten().flatten());
        let is_rooted = self.direct(&mut facts);
        Some((facts, is_whole && is_rooted))
    }

    /// A `tree` has its edges in any direction. Where they must lead away from the root, it gives
    /// way to rows in which each vertex has one parent, of a lower number. Tells whether that could
    /// be done.
    fn direct(&self, facts: &mut Vec<Fact>) -> bool {
        let (table, mut is_done) = (self.names.table, true);
        for fact in std::mem::take(facts) {
            let Fact::Graph(Graph { edges, vertices, first, is: Trait::Tree }) = &fact else {
                facts.push(fact);
                continue;
            };
            let [parent, child] = [0, 1].map(|end| edges.each().then(Step::At(end)));
            let one_parent = Fact::DistinctBy(vec![child.clone()]);
            let [parent, child] = [parent, child].map(|it| Expr::from(it.value()));
            let is_rooted =
                self.has_parents && table.is_list(&edges.each()) && table.keeps(&one_parent);
            let rising = Fact::AtMost(parent.clone().plus(1), child.clone());
            let is_counted = vertices.quantities().iter().all(|it| it.place.field < edges.field);
            if is_rooted && is_counted && table.keeps(&rising) {
                let first = i128::from(*first);
                let last = Fact::AtMost(child, vertices.clone().plus(first - 1));
                facts.extend([Fact::AtMost(Expr::Number(first), parent), last, rising, one_parent]);
            } else {
                is_done &= !is_rooted;
                facts.push(fact);
            }
        }
        is_done
    }

    fn facts(&self, edges: &Place, wanted: Trait) -> Option<Vec<Fact>> {
        let table = self.names.table;
        let is_tree = |claim: &Claim| match &claim.fact {
            Fact::Graph(graph) => graph.edges == *edges && graph.is == Trait::Tree,
            _ => false,
        };
        if wanted != Trait::Tree && self.claims.iter().any(is_tree) {
            return Some(Vec::new());
        }
        if !table.is_list(&edges.each()) {
            return self.parents(edges).filter(|_| wanted == Trait::Tree);
        }
        let ends = [0, 1].map(|end| edges.each().then(Step::At(end)));
        let [u, v] = [0, 1].map(|end| Expr::from(ends[end].value()));
        match wanted {
            Trait::NoLoops => return Some(vec![Fact::Differ(u, v)]),
            Trait::NoRepeats if self.is_directed => {
                return Some(vec![Fact::DistinctBy(ends.into())]);
            }
            Trait::Connected if self.is_directed => return None,
            Trait::Acyclic if !self.is_directed => return None,
            _ => {}
        }
        let least =
            table.seen(&u.quantities()[0].clone()).zip(table.seen(&v.quantities()[0].clone()));
        let is_end = |it: &Expr| [&u, &v, &edges.each().each().value().into()].contains(&it);
        let starts = self.claims.iter().filter_map(|it| match &it.fact {
            Fact::AtMost(Expr::Number(first @ 0..=1), end) if is_end(end) => Some(*first),
            _ => None,
        });
        let first = starts.min().or(least.map(|(u, v)| u.0.min(v.0).clamp(0, 1)))?;
        let stated = self.claims.iter().filter_map(|it| match &it.fact {
            Fact::AtMost(end, last) if is_end(end) => Some(last.clone().plus(1 - first)),
            _ => None,
        });
        let numbers = self.names.fields().filter(|it| table.type_at(it) == Some(&Type::Int));
        let counts = stated.chain(numbers.take(1).map(|it| it.value().into()));
        let is_earlier = |it: &Expr| {
            it.shifted()
                .is_some_and(|(it, _)| it.place.field < edges.field && it.place.path.is_empty())
        };
        let own = Expr::from(edges.length()).plus(1);
        let counts = counts.filter(is_earlier).chain((wanted == Trait::Tree).then_some(own));
        let graph =
            |vertices| Graph { edges: edges.clone(), vertices, first: first as i64, is: wanted };
        let found = counts.map(graph).find(|it| table.keeps(&Fact::Graph(it.clone())))?;
        let mut facts = Vec::new();
        if wanted == Trait::Tree {
            facts.extend(Fact::equal(edges.length().into(), found.vertices.clone().plus(-1)));
        }
        facts.push(Fact::Graph(found));
        Some(facts)
    }

    /// A tree as the parent of each vertex. If the examples number each parent before its children,
    /// so does the description, which is the surest way to keep the root first.
    fn parents(&self, list: &Place) -> Option<Vec<Fact>> {
        let (table, length) = (self.names.table, Expr::from(list.length()));
        let counts = self.names.fields().take(list.field).map(|it| Expr::from(it.value()));
        let mut counts = counts.filter(|it| {
            self.claims.iter().any(|claim| claim.fact == Fact::AtMost(length.clone(), it.clone()))
        });
        let vertices = counts.next().unwrap_or(length.clone());
        let tree = Fact::Graph(Graph { edges: list.clone(), vertices, first: 0, is: Trait::Tree });
        let ordered = Fact::AtMost(Expr::from(list.each().value()).plus(1), list.position().into());
        let root = Fact::Item {
            of: list.clone(),
            indices: vec![Expr::Number(0)],
            value: Value::Int(-1),
            is: true,
        };
        let root = [ordered, root].into_iter().find(|it| table.keeps(it));
        Some([tree].into_iter().chain(root).collect())
    }
}
