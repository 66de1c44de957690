//! The stock sentences on an argument: its letters, its order, and that its items differ.

use super::names::Names;
use super::subjects::{self, Subject};
use super::{chains, values};
use crate::import::fact::{Expr, Fact, Kind, Measure, Place, Quantity, Step};
use crate::import::pattern::pattern;
use crate::model::Type;

pub fn read(names: &Names, clause: &str) -> Option<Vec<Fact>> {
    let clause = plainer(clause);
    let spaced = pattern!(concat!(
        r"(?i)(?:separated by|there is(?: only)?) (?:a single|(?:exactly |only )?one",
        r"|a) space|no two consecutive spaces"
    ));
    if spaced.is_match(&clause) {
        return values::sentences(names, &clause);
    }
    let verb = pattern!(concat!(
        r" (?:is|are|only|consists?|contains?|has|have|does|do|will|also|exists?",
        r"|appears?|can|represents?|starts?|begins?)\b"
    ));
    let at = verb.find(&clause)?.start();
    let (subject, said) = (&clause[..at], &clause[at + 1..]);
    if let Some(facts) = remainder(names, subject, said) {
        return Some(facts);
    }
    if pattern!(r"(?i)(?:each|every) (?:row and )?column|row-?wise and column").is_match(&clause) {
        let grid = names.fields().find(|it| names.table.is_list(&it.each()))?;
        let is_rising = pattern!("sorted in (?:ascending|non-decreasing)").is_match(said);
        return is_rising.then(|| vec![Fact::Is(grid, Kind::SortedGrid)]);
    }
    let subject = subjects::read(names, subject)?;
    let predicate = Predicate { names, subject };
    predicate.facts(said).or_else(|| {
        let (first, second) = said.split_once(" and ")?;
        let second =
            predicate.facts(second).or_else(|| predicate.facts(&format!("is {second}")))?;
        Some([predicate.facts(first.trim_end_matches(','))?, second].concat())
    })
}

/// The sentences that do not start with their subject, reworded so that they do.
fn plainer(clause: &str) -> String {
    let there = pattern!(r"^[Tt]here (?:is|are) (.+?) (?:in|on|among) ((?:the )?\w+)$");
    let clause = there.replace(clause, "$2 contains $1");
    let clause = pattern!("^There are (no leading or trailing spaces)$")
        .replace(&clause, "strings have $1")
        .into_owned();
    let choice = pattern!(r"^(\S+) == (-?[0-9]+) or (\S+) == (-?[0-9]+)$").captures(&clause);
    if let Some(found) = choice.filter(|it| it[1] == it[3]) {
        return format!("{} is {} or {}", &found[1], &found[2], &found[4]);
    }
    let clause = clause.replace("is the value of one of the nodes in", "is in");
    let node = pattern!(r"^(?:Each|Every) node (?:in the tree )?has a (?:unique|distinct) value$");
    node.replace(&clause, "Node.val is unique").into_owned()
}

fn remainder(names: &Names, subject: &str, said: &str) -> Option<Vec<Fact>> {
    let said = pattern!(concat!(
        r"^(?:is|are) (?:an? )?(?:(even|odd)(?: integer| number)?|(?:divisible by",
        r"|multiple of) (\w+))$"
    ))
    .captures(said)?;
    let (by, rest) = match (said.get(1), said.get(2)) {
        (Some(parity), _) => ("2", u8::from(parity.as_str() == "odd")),
        (_, by) => (by?.as_str(), 0),
    };
    let subject = pattern!(r"^[Tt]he length of (\w+)$").replace(subject, "$1.length");
    chains::read(names, &format!("{subject} % {by} == {rest}"))?.remove(0)
}

struct Predicate<'a> {
    names: &'a Names<'a>,
    subject: Subject,
}

impl Predicate<'_> {
    fn each(&self, facts: impl Fn(&Place) -> Option<Vec<Fact>>) -> Option<Vec<Fact>> {
        Some(self.subject.places.iter().map(facts).collect::<Option<Vec<_>>>()?.concat())
    }

    fn facts(&self, said: &str) -> Option<Vec<Fact>> {
        let distinct = pattern!(concat!(
            r"^(?:(?:is|are) (?:all )?(?:pairwise |mutually |two )?(?:unique|distinct",
            r"|different(?: nodes)?)",
            r"|(?:consists? of|contains?|has) (?:only )?(?:pairwise )?(?:unique|distinct) \w+",
            r"|(?:contains?|has|does not contain|does not have) (?:no |any )?",
            r"(?:duplicates?|repeated)(?: \w+)?)$"
        ));
        let sorted = pattern!(concat!(
            r"^(?:is|are) (?:lexicographically )?(sorted ?)?(?:by (\w+) )?(?:in )?",
            r"(?:an? )?(strictly )?",
            r"(?:(non-?)?(increasing|ascending|decreasing|descending))?(?: order)?(?: by (\w+))?$"
        ));
        let member = pattern!(concat!(
            r"^(?:(?:will |also )?(?:exists?|appears?)|(?:is|are)(?: present| values",
            r"| a value| an? \w+)?)",
            r" (?:in|from|one of) (?:the )?(?:array |list )?(\w+)$|^is a subset of (\w+)$"
        ));
        let count = pattern!(concat!(
            r"^(?:contains?|has) (exactly|only|at least) one (?:of each )?(?:character ",
            r"|letter )?('.'(?:,? (?:and )?'.')*)(?: \w+)?$"
        ));
        let shape = pattern!(concat!(
            r"^(?:is|are) (?:an? )?(?:valid )?(binary search tree|BST|complete|perfect",
            r"|full)s?(?: binary tree| tree)?$"
        ));
        let brackets = pattern!(r"^is an? (?:balanced|valid) parenthes[ei]s (?:string|sequence)$");
        if distinct.is_match(said) {
            self.distinct(!said.starts_with(['i', 'a']))
        } else if let Some(found) =
            sorted.captures(said).filter(|it| it.get(1).or(it.get(5)).is_some())
        {
            let is_down = found.get(5).is_some_and(|it| it.as_str().starts_with('d'))
                != found.get(4).is_some();
            let key = found.get(2).or(found.get(6)).map(|it| self.names.places_of(it.as_str()));
            let places = key.unwrap_or_else(|| Some(self.subject.places.clone()))?;
            let facts = places.iter().map(|it| self.sorted(it, is_down, found.get(3).is_some()));
            Some(facts.collect::<Option<Vec<_>>>()?.concat())
        } else if let Some(of) =
            pattern!(r"^(?:is|are) (?:an? )?(?:permutations?|anagram)(?: of (.*))?$").captures(said)
        {
            self.each(|it| self.permutation(it, of.get(1).map_or("", |it| it.as_str())))
        } else if pattern!(
            r"^(?:is|are) (?:sorted and )?(?:non-overlapping|(?:pairwise )?disjoint)$"
        )
        .is_match(said)
        {
            self.each(|it| self.disjoint(it))
        } else if let Some(source) =
            member.captures(said).and_then(|it| self.source(it.extract::<1>().1[0]))
        {
            self.each(|it| Some(vec![Fact::Pick(self.names.table.leaves(it), source)]))
        } else if let Some(found) = count.captures(said) {
            let fact = if &found[1] == "at least" { Fact::AtLeastOnce } else { Fact::Once };
            let letters =
                Vec::from_iter(found[2].split('\'').skip(1).step_by(2).flat_map(str::chars));
            self.each(|it| Some(letters.iter().map(|&letter| fact(it.clone(), letter)).collect()))
        } else if let Some(found) = shape.captures(said) {
            let kind = match &found[1] {
                "complete" => Kind::Complete,
                "perfect" => Kind::Perfect,
                "full" => Kind::Full,
                _ => Kind::Search,
            };
            let trees = self.names.of_kind(Kind::Tree);
            let trees = |of: &Place| {
                Vec::from_iter(trees.iter().filter(|it| it.field == of.field).cloned())
            };
            self.each(|of| Some(vec![Fact::Is(trees(of).pop()?, kind)]))
        } else if brackets.is_match(said) {
            self.each(|it| {
                Some(vec![Fact::Brackets(it.clone()), Fact::Letters(it.clone(), vec!['(', ')'])])
            })
        } else {
            self.each(|it| {
                values::ends(self.names, it, said).or_else(|| values::listed(self.names, it, said))
            })
        }
    }

    fn source(&self, word: &str) -> Option<usize> {
        let trees = self.names.of_kind(Kind::Tree);
        let found =
            if ["tree", "BST"].contains(&word) { Some(trees) } else { self.names.places_of(word) };
        found?
            .first()
            .filter(|it| it.path.is_empty() && self.names.table.is_list(it))
            .map(|it| it.field)
    }

    fn distinct(&self, is_inside: bool) -> Option<Vec<Fact>> {
        let Subject { places, is_tuple, is_of_numbers, .. } = &self.subject;
        let (table, is_inside) = (self.names.table, is_inside || self.subject.is_inside);
        if *is_tuple {
            let rows = places.chunk_by(|a, b| a.field == b.field);
            let is_member = |it: &Place| matches!(it.path[..], [Step::Each, Step::At(_)]);
            let is_whole = places.iter().all(is_member) && rows.clone().all(|it| it.len() > 1);
            return is_whole.then(|| rows.map(|it| Fact::DistinctBy(it.to_vec())).collect());
        }
        if places.len() > 1
            && !is_inside
            && places.iter().all(|it| it.path.is_empty() && !table.is_list(it))
        {
            let earlier = |at| places[..at].iter().map(move |it: &Place| (it, &places[at]));
            let differ =
                |(a, b): (&Place, &Place)| Fact::Differ(a.value().into(), b.value().into());
            return Some((0..places.len()).flat_map(earlier).map(differ).collect());
        }
        self.each(|place| {
            let is_grid = table.is_list(&place.each()) && !self.names.rows.contains(&place.each());
            Some(vec![match place.parent() {
                None if is_grid && *is_of_numbers => Fact::DistinctCells(place.clone()),
                None => table.has_length(place).then(|| Fact::Distinct(place.clone()))?,
                Some(_) if is_inside && table.is_list(place) => Fact::Distinct(place.clone()),
                Some((_, Step::At(_))) => Fact::DistinctBy(vec![place.clone()]),
                Some((list, Step::Each))
                    if list.path.is_empty()
                        || self
                            .names
                            .kinds
                            .iter()
                            .any(|it| matches!(it, Fact::Is(it, _) if *it == list)) =>
                {
                    Fact::Distinct(list)
                }
                Some(_) => Fact::DistinctCells(Place::field(place.field)),
            }])
        })
    }

    fn sorted(&self, place: &Place, is_down: bool, is_strict: bool) -> Option<Vec<Fact>> {
        let (order, distinct) = match place.parent() {
            Some((_, Step::At(_))) => {
                (Fact::SortedBy(place.clone(), is_down), Fact::DistinctBy(vec![place.clone()]))
            }
            parent => {
                let list = if self.names.table.is_list(place) { place.clone() } else { parent?.0 };
                // A list of linked lists is sorted within each of them.
                let inner =
                    self.names.of_kind(Kind::Linked).into_iter().find(|it| it.field == list.field);
                let list = inner.unwrap_or(list);
                let order = if is_down { Fact::Descending } else { Fact::Ascending };
                (order(list.clone()), Fact::Distinct(list))
            }
        };
        Some([order].into_iter().chain(is_strict.then_some(distinct)).collect())
    }

    /// Of the numbers from 0 or 1 on, or of another list, whose items then must differ too.
    fn permutation(&self, list: &Place, of: &str) -> Option<Vec<Fact>> {
        let (table, item) = (self.names.table, Expr::from(list.each().value()));
        table.is_list(list).then_some(())?;
        let mut facts = vec![Fact::Distinct(list.clone())];
        if let Some(source) = self.source(of) {
            let (early, late) =
                (Place::field(source.min(list.field)), Place::field(source.max(list.field)));
            facts.extend([
                Fact::Distinct(Place::field(source)),
                Fact::Pick(late.each(), early.field),
            ]);
            facts.extend(Fact::equal(late.length().into(), early.length().into()));
            return Some(facts);
        }
        let first =
            table.seen(&list.each().value()).map(|it| it.0).filter(|it| (0..=1).contains(it))?;
        let length = Expr::from(list.length());
        let counts = self.names.fields().take(list.field).map(|it| Expr::from(it.value()));
        let mut counts = counts
            .filter(|it| of.contains('n') && self.names.exprs_of("n") == Some(vec![it.clone()]));
        let count = counts.next().filter(|it| table.are_equal(it, &length));
        facts.extend(count.iter().flat_map(|it| Fact::equal(length.clone(), it.clone())));
        facts.push(Fact::AtMost(Expr::Number(first), item.clone()));
        facts.push(Fact::AtMost(item, count.unwrap_or(length).plus(first - 1)));
        Some(facts)
    }

    /// Each interval starts after the one before it has ended.
    fn disjoint(&self, list: &Place) -> Option<Vec<Fact>> {
        let [start, end] = [0, 1].map(|at| Place::field(list.field).each().then(Step::At(at)));
        (self.names.table.type_at(&end) == Some(&Type::Int)).then_some(())?;
        let before = Expr::Of(Quantity { place: end, measure: Measure::Previous });
        let gaps = [1, 0].map(|gap| Fact::AtMost(before.clone().plus(gap), start.value().into()));
        gaps.into_iter().find(|it| self.names.table.keeps(it)).map(|it| vec![it])
    }
}
