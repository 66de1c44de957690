//! Goes through the story and the constraints, and takes from each line what it can.

use super::graphs::{self, Graphs};
use super::names::Names;
use super::{calls, chains, implied, learn, predicates, story, wording};
use crate::import::constraints::{Reading, find_records};
use crate::import::fact::{Claim, Expr, Fact, NO_LINE};
use crate::import::pattern::pattern;
use crate::import::problem::Problem;
use crate::text::{Words, say};

/// A clause is split at "and" no more often than this, which bounds the work.
const MAX_SPLITS: usize = 4;

struct Told<'a> {
    text: &'a str,
    clauses: Vec<String>,
    /// It is a constraint or a promise, so all of it must be understood.
    is_strict: bool,
    is_doubtful: bool,
}

/// The lines that say something of the input, and what was made of them.
pub fn read(problem: &Problem) -> (Vec<String>, Reading) {
    let (table, mut reading) = (&problem.examples.table, Reading::default());
    let mut names = Names::new(table, &problem.kinds);
    let is_from_one = problem.story.iter().any(|it| it.contains("1-indexed"))
        && !problem
            .constraints
            .iter()
            .chain(&problem.story)
            .any(|it| it.contains("[0]") || it.contains("0-indexed"));
    names.first_index = is_from_one.into();
    learn::synonyms(&mut names, &problem.constraints, &problem.story);
    for line in problem.constraints.iter().chain(&problem.story) {
        for (member, name) in learn::members(&mut names, line) {
            reading.member_names.entry(member).or_insert(name);
        }
    }
    let strict =
        |text| Told { text, clauses: wording::clauses(text), is_strict: true, is_doubtful: false };
    let mut lines = Vec::from_iter(problem.constraints.iter().map(|it| strict(it)));
    learn_lengths(&mut names, &lines);
    let properties = story::properties(&problem.story);
    for sentence in &problem.story {
        let (clauses, is_doubtful) = story::clauses(&names, sentence);
        let mut told = Told { text: sentence, clauses, is_strict: false, is_doubtful };
        if properties.contains(sentence) || story::is_promise(sentence) {
            let own = strict(sentence);
            told.clauses.retain(|it| !own.clauses.contains(it));
            lines.push(own);
        }
        lines.push(told);
    }
    learn_lengths(&mut names, &lines);
    reading.guesses.extend(guess_count(&mut names, &lines));

    // A sentence on a graph needs the bounds of its vertices, which may come after it.
    let mut kept = Vec::new();
    for _ in 0..2 {
        let claims = std::mem::take(&mut reading.claims);
        let is_directed = graphs::is_directed(&problem.story);
        let has_parents = graphs::has_parents(&problem.story);
        let reader = Reader {
            problem,
            names: &names,
            graphs: Graphs { names: &names, claims: &claims, is_directed, has_parents },
        };
        (kept, reading.is_whole) = (Vec::new(), Vec::new());
        for told in &lines {
            let (mut facts, mut is_whole) = (Vec::new(), !told.is_doubtful);
            for clause in &told.clauses {
                let (own, is_read) = reader.clause(clause, MAX_SPLITS);
                facts.extend(own);
                // Other words of the story that the examples break were not about the input. A list
                // that is called sorted, and is not, still has some order.
                let restricts =
                    clause.contains(" is sorted") || reader.graphs.read(clause).is_some();
                is_whole &= is_read || !told.is_strict && !restricts;
            }
            // The story adds nothing where it says what a constraint does.
            facts.retain(|fact| {
                told.is_strict || reading.claims.iter().all(|it| !is_alike(&it.fact, fact))
            });
            if told.is_strict || !facts.is_empty() || !is_whole {
                reading
                    .claims
                    .extend(facts.into_iter().map(|fact| Claim { line: kept.len(), fact }));
                reading.is_whole.push(is_whole);
                kept.push(told.text.to_owned());
            }
        }
    }
    let kinds = problem.kinds.iter().cloned().chain(implied::facts(&names, &reading.claims));
    let kinds = Vec::from_iter(kinds.map(|fact| Claim { line: NO_LINE, fact }));
    reading.claims.splice(0..0, kinds);
    for (fact, guess) in implied::guesses(&names, &reading.claims) {
        reading.claims.push(Claim { line: NO_LINE, fact });
        reading.guesses.extend(guess);
    }
    reading.records = find_records(table, &[], &reading.claims);
    // A string whose letters are stated is free text, unless it is a time or a date.
    let has_letters = |place| {
        reading.claims.iter().any(|it| matches!(&it.fact, Fact::Letters(it, _) if *it == place))
    };
    reading.records.retain(|it| it.is_one_word() || !has_letters(it.place.clone()));
    (kept, reading)
}

fn is_alike(a: &Fact, b: &Fact) -> bool {
    a == b || matches!((a, b), (Fact::Letters(a, _), Fact::Letters(b, _)) if a == b)
}

fn learn_lengths(names: &mut Names, lines: &[Told]) {
    let clauses = lines.iter().flat_map(|it| &it.clauses);
    let reworded = clauses.clone().filter_map(|it| wording::comparisons(names, it)).flatten();
    let reworded = Vec::from_iter(reworded);
    learn::lengths(names, &Vec::from_iter(clauses.chain(&reworded)));
}

/// An `n` that the constraints bound and nothing defines is taken for the first length.
fn guess_count(names: &mut Names, lines: &[Told]) -> Option<Words> {
    let mut clauses = lines.iter().filter(|it| it.is_strict).flat_map(|it| &it.clauses);
    let is_bounded = clauses.any(|it| pattern!(r"<=? (?:\w, )?n(?:, \w)? <").is_match(it));
    let list = names.fields().find(|it| names.table.has_length(it))?;
    (is_bounded && !names.meanings.contains_key("n")).then(|| {
        names.bind("n", list.length().into());
        say!("n is the length of {list}", "n은 {list}의 길이", list = names.table.names[list.field])
    })
}

struct Reader<'a> {
    problem: &'a Problem,
    names: &'a Names<'a>,
    graphs: Graphs<'a>,
}

impl Reader<'_> {
    /// The facts that the examples keep, and whether they are all that the clause says.
    fn clause(&self, clause: &str, splits: usize) -> (Vec<Fact>, bool) {
        let names = self.names;
        let are_kept = |facts: &Vec<Fact>| facts.iter().all(|it| names.table.keeps(it));
        let design = self.problem.examples.design.as_ref();
        let worded = self.row(clause).or_else(|| predicates::read(names, clause).filter(are_kept));
        if let Some(found) = worded.map(|it| (it, true)).or_else(|| self.graphs.read(clause)) {
            return found;
        }
        let bare = wording::without_quantifier(clause);
        let links = chains::read(names, bare).or_else(|| {
            let comparisons = wording::comparisons(names, bare)?;
            let links = comparisons.iter().map(|it| chains::read(names, it));
            Some(links.collect::<Option<Vec<_>>>()?.concat())
        });
        if let Some(links) = links.filter(|it| it.iter().any(Option::is_some)) {
            let links = Vec::from_iter(
                links.into_iter().map(|it| it.filter(|it| are_kept(it) || self.is_of_parents(it))),
            );
            let is_whole = links.iter().all(Option::is_some);
            return (links.into_iter().flatten().filter(are_kept).flatten().collect(), is_whole);
        }
        if let Some(found) = design.and_then(|it| calls::read(names, it, clause)) {
            return found;
        }
        if wording::is_idle(clause) {
            return (Vec::new(), true);
        }
        // Nothing is taken from under a condition.
        let is_split =
            splits > 0 && !pattern!(r"(?i)\b(?:if|unless|when|either|no two)\b").is_match(clause);
        let joints = pattern!(r",? and (?:that )?|, ").find_iter(clause).take(MAX_SPLITS);
        let halves = joints.filter(|_| is_split).map(|it| {
            let (first, second) = (
                self.clause(&clause[..it.start()], 0),
                self.clause(&clause[it.end()..], splits / 2),
            );
            ([first.0, second.0].concat(), first.1 && second.1)
        });
        halves.max_by_key(|it| (it.1, it.0.len())).unwrap_or_default()
    }

    /// `edges[i] = [ui, vi]` gives the row's length.
    fn row(&self, clause: &str) -> Option<Vec<Fact>> {
        let found =
            learn::row_pattern().captures(clause).filter(|it| it[0].len() == clause.len())?;
        let [row] = self.names.places_of(&found[1])?.try_into().ok()?;
        self.names
            .rows
            .contains(&row)
            .then(|| Fact::length_is(&row, found[2].split(',').count()).into())
    }

    /// `0 <= parent[i]` holds for all but the root, which a tree of parents implies.
    fn is_of_parents(&self, facts: &[Fact]) -> bool {
        let [Fact::AtMost(Expr::Number(0), Expr::Of(item))] = facts else { return false };
        let is_tree =
            |it: &Claim| matches!(&it.fact, Fact::Graph(it) if it.edges.each() == item.place);
        self.graphs.claims.iter().any(is_tree)
    }
}
